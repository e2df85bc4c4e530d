//! The usual shapes of a [`Control`].

use iced::widget::{column, row};
use iced::{Center, Fill};

use super::{Control, Element, Face, Type, icon, label};
use crate::art::Icon;
use crate::fit::Fit;
use crate::look::INK;

/// A button with a word or two, which are also its name.
pub(crate) fn button<'a, Message: Clone + 'a>(
    words: impl Into<String>,
    symbol: impl Into<Option<Icon>>,
    face: Face,
) -> Control<'a, Message> {
    let words = words.into();
    let content =
        row![symbol.into().map(|symbol| icon(symbol, 24.0)), label(&*words, Type::BUTTON)];
    Control::new(words, face, content.spacing(10).align_y(Center)).height(56).padding([0, 18])
}

/// A square button that shows only an icon.
pub(crate) fn icon_button<'a, Message: Clone + 'a>(
    name: impl Into<String>,
    symbol: Icon,
    face: Face,
    side: f32,
) -> Control<'a, Message> {
    Control::new(name, face, icon(symbol, side / 2.0))
        .width(side)
        .height(side + face.lip_height / 2.0)
}

/// A large button that leads to another page: a picture, a title and a line about it.
pub(crate) fn tile<'a, Message: Clone + 'a>(
    title: &'a str,
    about: impl Into<String>,
    picture: impl Into<Element<'a, Message>>,
    face: Face,
    fit: Fit,
) -> Control<'a, Message> {
    let words = column![
        label(title, fit.pick(Type::RESULT, Type::TITLE)),
        label(about, fit.pick(Type::LABEL, Type::CAPTION)).paint(INK),
    ];
    let content = row![picture.into(), words.width(Fill), icon(Icon::Forward, 24.0)];
    Control::new(title, face.radius(20.0), content.spacing(fit.gap()).align_y(Center))
        .width(Fill)
        .height(fit.pick(106, 78))
        .padding([0.0, fit.pick(14.0, 10.0)])
}
