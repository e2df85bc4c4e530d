//! The list of languages.

use crate::widget::prelude::*;
use crate::words::Language;

/// Each is called what it calls itself, so that people find theirs from any other.
pub(crate) fn list<'a, Message: Clone + 'a>(
    on_choose: impl Fn(Language) -> Message,
) -> Element<'a, Message> {
    let options = Language::all().map(|language| {
        let id = format!("language/{}", language.code());
        (language, Phrase { id, text: language.name().to_owned() })
    });
    dropdown(phrase!("language"), options, Language::spoken(), on_choose)
}
