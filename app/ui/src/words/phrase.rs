//! Words that keep their identity in every language.

/// Like [`tr!`](super::tr), for the name of a control. Its arguments become part of the id, so
/// they are numbers, players' names and selectors, and never translated words.
macro_rules! phrase {
    ($id:literal) => {
        $crate::words::Phrase { id: $id.to_owned(), text: $crate::words::tr!($id) }
    };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        let ($($name,)+) = ($($crate::words::tr!(@value $name $($value)?),)+);
        $crate::words::Phrase {
            id: [$id.to_owned(), $($name.to_string()),+].join("/"),
            text: $crate::words::tr!($id $(, $name)+),
        }
    }};
}
pub(crate) use phrase;

/// A text, with an id that is the same in every language.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub(crate) id: String,
    pub(crate) text: String,
}

impl Phrase {
    /// For what no language changes: a number, a square's name or a player's.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        let text = text.to_string();
        Self { id: text.clone(), text }
    }

    /// The name of one `part` of the control that has this name.
    pub(crate) fn part(&self, part: &Self) -> Self {
        Self {
            id: format!("{}/{}", self.id, part.id),
            text: super::tr!("control-part", whole = &*self.text, part = &*part.text),
        }
    }
}

impl From<&Self> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}
