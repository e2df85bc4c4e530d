//! A question or a message, on a card above a dimmed page.

use iced::widget::{Row, center, column, container};
use iced::{Color, Fill};

use super::{Control, Element, Face, TextStyle, fill, painted, paragraph, surface};
use crate::palette::INK;

/// The card, with `buttons` sharing its last row.
pub(crate) fn dialog<'a, Message: Clone + 'a>(
    title: impl Into<String>,
    width: f32,
    body: impl Into<Element<'a, Message>>,
    buttons: impl IntoIterator<Item = Control<'a, Message>>,
) -> Element<'a, Message> {
    let buttons = Row::with_children(buttons.into_iter().map(|button| button.width(Fill).into()));
    let content = column![
        paragraph(title.into(), TextStyle::TITLE.sized(28.0), INK),
        body.into(),
        buttons.spacing(16)
    ];
    let card =
        surface(Face::CARD.radius(24.0), container(content.spacing(20)).width(width).padding(28));
    painted(center(card), |renderer, look, bounds| {
        fill(renderer, bounds, 0.0, Color { a: 0.72, ..look.felt.lip });
    })
}
