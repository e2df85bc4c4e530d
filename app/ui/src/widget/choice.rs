//! Choosing one of a few values in place. Each control is one stop for the focus, and the left and
//! right arrows change its value.

use std::ops::RangeInclusive;

use iced::Rectangle;
use iced::widget::{container, row};

use super::Role;
use super::prelude::*;

const HEIGHT: f32 = 44.0;
/// How many values a stepper shows at once.
const SHOWN: u8 = 4;

/// A control with its name to the left.
pub(crate) fn setting<'a, Message: 'a>(
    name: impl Into<String>,
    control: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let name = label(name, TextStyle::LABEL).width(100);
    row![name, container(control).width(Fill)].align_y(Center).into()
}

/// A setting that is only shown.
pub(crate) fn fact<'a, Message: 'a>(
    name: impl Into<String>,
    value: impl Into<String>,
) -> Element<'a, Message> {
    let value = container(label(value, TextStyle::LABEL)).padding([0, 14]).center_y(HEIGHT);
    setting(name, surface(Face::WELL, value.width(Fill)))
}

/// All the options side by side, with the chosen one dark.
pub(crate) fn segments<'a, T: Copy + PartialEq, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    options: impl IntoIterator<Item = (T, impl Into<Phrase>)>,
    chosen: T,
    on_choose: impl Fn(T) -> Message,
) -> Element<'a, Message> {
    let name = name.into();
    let options: Vec<(T, Phrase)> =
        options.into_iter().map(|(value, words)| (value, words.into())).collect();
    let index = options.iter().position(|(value, _)| *value == chosen);
    let at = |index: usize| options.get(index).map(|(value, _)| on_choose(*value));
    let left = index.and_then(|index| at(index.checked_sub(1)?));
    let right = at(index.map_or(0, |index| index + 1));
    let parts = options.iter().map(|(value, words)| {
        option(&name, words, *value == chosen).on_press(on_choose(*value)).into()
    });
    let value = index.map_or("", |index| &options[index].1.text);
    well(&name, row(parts).spacing(4)).role(Role::Choice).value(value).on_arrows(left, right).into()
}

/// A number with minus and plus. The ends disable, and values can be blocked.
pub(crate) struct Stepper {
    pub(crate) name: Phrase,
    pub(crate) value: u8,
    pub(crate) range: RangeInclusive<u8>,
    /// Values above this are shown, but struck out.
    pub(crate) highest_allowed: u8,
}

impl Stepper {
    pub(crate) fn view<'a, Message: Clone + 'a>(
        self,
        on_choose: impl Fn(u8) -> Message,
    ) -> Element<'a, Message> {
        let Self { name, value, range, highest_allowed } = self;
        let choose = |value: u8| {
            (range.contains(&value) && value <= highest_allowed).then(|| on_choose(value))
        };
        let steps = [value.checked_sub(1), value.checked_add(1)].map(|to| to.and_then(choose));
        let last = value.saturating_add(1).max(range.start() + SHOWN - 1).min(*range.end());
        let values = (last.saturating_sub(SHOWN - 1).max(*range.start())..=last).map(|shown| {
            let part = option(&name, &Phrase::verbatim(shown), shown == value)
                .on_press_maybe(choose(shown));
            if shown > highest_allowed { struck(part) } else { part.into() }
        });
        let slider = slider(&name, values, steps, None).range(*range.start(), *range.end());
        setting(&name.text, slider.value(value.to_string()))
    }
}

fn struck<'a, Message: Clone + 'a>(part: Control<'a, Message>) -> Element<'a, Message> {
    painted(part, |renderer, look, bounds| {
        let (x, y) = (bounds.center_x() - 13.0, bounds.center_y() - 1.0);
        let line = Rectangle { x, y, width: 26.0, height: 2.0 };
        fill(renderer, line, 1.0, look.colour(MUTED).scale_alpha(0.6));
    })
}

fn option<'a, Message: Clone + 'a>(
    group: &Phrase,
    words: &Phrase,
    is_chosen: bool,
) -> Control<'a, Message> {
    let face = if is_chosen { Face::CHOSEN } else { Face::OPTION };
    let option = Control::new(group.part(words), face, label(&words.text, TextStyle::LABEL));
    option.role(Role::Option).selected(is_chosen).width(Fill).height(Fill).mouse_only()
}

/// The frame of a control that holds a value.
pub(super) fn well<'a, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    content: impl Into<Element<'a, Message>>,
) -> Control<'a, Message> {
    Control::new(name, Face::WELL, content).width(Fill).height(HEIGHT).padding(4)
}

/// `values` between a minus and a plus, which send `less` and `more`, as the arrows do.
pub(super) fn slider<'a, Message: Clone + 'a>(
    name: &Phrase,
    values: impl IntoIterator<Item = Element<'a, Message>>,
    [less, more]: [Option<Message>; 2],
    readout: Option<Element<'a, Message>>,
) -> Control<'a, Message> {
    let key = |what, symbol, message: &Option<Message>| {
        let key = Control::new(name.part(&what), Face::KEY, icon(symbol, 20.0));
        key.width(36).height(Fill).mouse_only().repeating().on_press_maybe(message.clone())
    };
    let parts = row![key(phrase!("control-less"), Icon::Minus, &less)].extend(values);
    let parts = parts.push(key(phrase!("control-more"), Icon::Plus, &more)).push(readout);
    well(name, parts.spacing(4).align_y(Center)).role(Role::Slider).on_arrows(less, more)
}
