//! A pseudo-language, which shows up text that does not come from the Fluent files, and layouts
//! that have no room for a longer language.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::Rig;
use crate::words::Language;

const PLAIN: &str = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
/// The bundled fonts have all of these.
const ACCENTED: &str = "áçďéğĥíĵķłñóřšţúŵýžÁÇĎÉĞĤÍĴĶŁÑÓŘŠŢÚŴÝŽ";

static PSEUDO: LazyLock<Language> = LazyLock::new(|| Language::transformed(pseudo));

/// Accents most letters, and doubles four vowels, which adds about a quarter.
fn pseudo(text: &str) -> Cow<'_, str> {
    let letters = text.chars().flat_map(|letter| {
        let accented = PLAIN.find(letter).and_then(|index| ACCENTED.chars().nth(index));
        std::iter::repeat_n(accented.unwrap_or(letter), 1 + usize::from("aeou".contains(letter)))
    });
    Cow::Owned(letters.collect())
}

impl Rig {
    /// Has every rig on this thread speak the pseudo-language from now on. Things are still found
    /// by their English labels.
    #[doc(hidden)]
    pub fn speak_pseudo_language() {
        PSEUDO.speak_on_this_thread();
    }
}
