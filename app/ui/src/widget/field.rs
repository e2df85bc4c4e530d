//! A line of text to type.

use iced::widget::{column, row, text_input};

use super::painted::described;
use super::prelude::*;
use super::{Description, Role};
use crate::words::bidi;

/// A text field, which shows under itself what is wrong with it.
pub(crate) struct Field<'a> {
    pub(crate) name: Phrase,
    pub(crate) value: &'a str,
    pub(crate) placeholder: &'a str,
    pub(crate) failure: Option<String>,
}

impl Field<'_> {
    pub(crate) fn view<'a, Message: Clone + 'a>(
        self,
        on_input: impl Fn(String) -> Message + 'a,
        on_submit: Option<Message>,
    ) -> Element<'a, Message> {
        let input = text_input(self.placeholder, &bidi::one_paragraph(self.value))
            .id(self.name.id.clone())
            .on_input(on_input)
            .on_submit_maybe(on_submit)
            .font(TextStyle::BUTTON.font)
            .size(18)
            .padding([10, 14])
            .class(self.failure.is_some());
        let mut description = Description::new(Role::TextField, self.name);
        description.value = Some(self.value.to_owned());
        let failure = self.failure.map(|words| {
            let words = paragraph(words, TextStyle::CAPTION, RED_DARK).live();
            row![icon(Icon::Warning, 18.0).paint(RED_DARK), words].spacing(6).align_y(Center)
        });
        column![described(input, description), failure].spacing(4).into()
    }
}
