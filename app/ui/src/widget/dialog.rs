//! A question or a message, on a card above a dimmed page.

use iced::Color;
use iced::widget::{center, column, container, row};

use super::prelude::*;

/// A [`dialog`] as a layer called `name`. Its last button has the focus.
pub(crate) fn ask<'a, Message: Clone + 'a, const COUNT: usize>(
    name: &'static str,
    title: String,
    width: f32,
    body: impl Into<Element<'a, Message>>,
    buttons: [Control<'a, Message>; COUNT],
) -> Layer<'a, Message> {
    let focused = buttons.last().map(Control::name).unwrap_or_default();
    Layer::new(name, dialog(title, width, body, buttons)).focus_on(focused)
}

/// The answer that leads on.
pub(crate) fn gold<'a, M: Clone + 'a>(name: Phrase, message: M) -> Control<'a, M> {
    button(name, None, Face::GOLD.on_paper()).on_press(message)
}

/// An answer that throws something away.
pub(crate) fn danger<'a, M: Clone + 'a>(name: Phrase, message: M) -> Control<'a, M> {
    button(name, None, Face::DANGER).on_press(message)
}

pub(crate) fn plain<'a, M: Clone + 'a>(name: Phrase, message: M) -> Control<'a, M> {
    button(name, None, Face::SAND).on_press(message)
}

/// A body that is only words.
pub(crate) fn say<'a, Message: 'a>(words: String) -> Element<'a, Message> {
    paragraph(words, TextStyle::BODY, INK).into()
}

/// The card, with `buttons` sharing its last row.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    title: impl Into<String>,
    width: f32,
    body: impl Into<Element<'a, Message>>,
    buttons: impl IntoIterator<Item = Control<'a, Message>>,
) -> Element<'a, Message> {
    let buttons = row(buttons.into_iter().map(|button| button.width(Fill).into()));
    let title = paragraph(title, TextStyle::TITLE.sized(28.0), INK).heading();
    let content = column![title, body.into(), buttons.spacing(16)].spacing(20);
    let card = surface(Face::CARD.radius(24.0), container(content).width(width).padding(28));
    painted(center(card), |renderer, look, bounds| {
        fill(renderer, bounds, 0.0, Color { a: 0.72, ..look.felt.lip });
    })
}
