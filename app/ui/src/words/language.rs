//! The Fluent messages, and the language that they are read in.

use std::cell::Cell;
use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use rust_embed::RustEmbed;

/// The message with this id, filled in: `tr!("end-scores", name, score = 12)`. The id and the
/// names of the arguments are checked against the English file when compiling.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::words::language::current(),
            $id $(, $name = $crate::words::tr!(@value $name $($value)?))*
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

pub(crate) static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(load);

thread_local! {
    /// One for each thread, so that tests in different languages can run side by side.
    static CURRENT: Cell<&'static FluentLanguageLoader> = Cell::new(&ENGLISH);
}

pub(crate) fn current() -> &'static FluentLanguageLoader {
    CURRENT.get()
}

/// Has this thread speak `language`, and returns the one that it spoke.
pub(crate) fn set(language: &'static FluentLanguageLoader) -> &'static FluentLanguageLoader {
    CURRENT.replace(language)
}

pub(crate) fn load() -> FluentLanguageLoader {
    let loader = FluentLanguageLoader::new("crisscross", "en".parse().expect("it is a language"));
    loader.load_fallback_language(&Embedded).expect("the file is checked when compiling");
    // Only names can read from the right, and `words::name` isolates those that do.
    loader.set_use_isolating(false);
    loader
}

#[derive(RustEmbed)]
#[folder = "i18n"]
struct Embedded;
