//! The usual shapes of a [`Control`].

use iced::widget::row;

use super::prelude::*;

/// A button with a word or two, which are also its name.
pub(crate) fn button<'a, Message: Clone + 'a>(
    words: impl Into<Phrase>,
    symbol: impl Into<Option<Icon>>,
    face: Face,
) -> Control<'a, Message> {
    let words = words.into();
    let content =
        row![symbol.into().map(|symbol| icon(symbol, 24.0)), label(&words.text, TextStyle::BUTTON)];
    Control::new(words, face, content.spacing(10).align_y(Center)).height(56).padding([0, 18])
}

/// A square button that shows only an icon.
pub(crate) fn icon_button<'a, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    symbol: Icon,
    face: Face,
    side: f32,
) -> Control<'a, Message> {
    let height = side + face.lip_height / 2.0;
    Control::new(name, face, icon(symbol, side / 2.0)).width(side).height(height)
}
