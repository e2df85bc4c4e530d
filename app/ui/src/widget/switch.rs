//! Controls for what is on or off, and for what is louder or softer.

use iced::Rectangle;
use iced::widget::{column, container, row};

use super::Role;
use super::choice::{slider, well};
use super::prelude::*;

/// A row that is pressed to turn something on or off, with a line `about` it.
pub(crate) fn switch<'a, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    symbol: Icon,
    about: impl Into<String>,
    is_on: bool,
    on_flip: impl Fn(bool) -> Message,
) -> Control<'a, Message> {
    let name = name.into();
    let about = label(about, TextStyle::CAPTION).whole().paint(MUTED);
    let words = column![label(&name.text, TextStyle::LABEL), about];
    let state = if is_on { tr!("control-on") } else { tr!("control-off") };
    let state = label(state, TextStyle::BADGE).paint(MUTED);
    let content =
        row![icon(symbol, 24.0).paint(BLUE), words.width(Fill), state, lever(is_on, 28.0)];
    let switch = well(name, content.spacing(12).align_y(Center)).height(56).padding([0, 14]);
    switch.role(Role::Switch).selected(is_on).on_press(on_flip(!is_on))
}

/// The picture of a switch.
pub(crate) fn lever<'a, Message: 'a>(is_on: bool, height: f32) -> Element<'a, Message> {
    drawing(2.0 * height - 4.0, height, move |renderer, look, track| {
        fill(renderer, track, height / 2.0, look.colour(if is_on { BLUE } else { PAPER_LIP }));
        let x = if is_on { track.x + track.width - height } else { track.x };
        let knob = Rectangle { x, width: height, ..track }.shrink(3);
        fill(renderer, knob, height / 2.0 - 3.0, look.colour(WHITE));
    })
}

/// A percentage in steps of ten, as bars that rise. The left and right arrows change it.
pub(crate) fn volume<'a, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    percent: u8,
    on_choose: impl Fn(u8) -> Message,
) -> Element<'a, Message> {
    const STEP: u8 = 10;
    let (name, percent) = (name.into(), percent.min(100));
    let less = (percent > 0).then(|| on_choose(percent.saturating_sub(STEP)));
    let more = (percent < 100).then(|| on_choose((percent + STEP).min(100)));
    let bars = (STEP..=100).step_by(STEP.into()).map(|level| {
        let bar = drawing(Fill, Fill, move |renderer, look, room| {
            let height = room.height * (0.2 + 0.008 * f32::from(level));
            let bar = Rectangle { y: room.y + room.height - height, height, ..room };
            fill(renderer, bar, 3.0, look.colour(if level <= percent { BLUE } else { PAPER_LIP }));
        });
        let bar = Control::new(name.part(&words::percent(level)), Face::OPTION.radius(4.0), bar);
        bar.mouse_only().padding([4, 3]).width(Fill).height(Fill).on_press(on_choose(level)).into()
    });
    let value = words::percent(percent).text;
    let readout = container(label(&value, TextStyle::BADGE)).center_x(44);
    slider(&name, [row(bars).into()], [less, more], Some(readout.into()))
        .range(0, 100)
        .value(value)
        .into()
}
