//! The languages, and the one that is being spoken.

use std::cell::Cell;
use std::fmt;
use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::FluentLanguageLoader;
use rust_embed::RustEmbed;

/// The message with this id, filled in: `tr!("end-scores", name, score = 12)`. The id and the
/// names of the arguments are checked against the English file when compiling.
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $crate::words::Language::spoken().messages(),
            $id $(, $name = $crate::words::tr!(@value $name $($value)?))*
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

const ENGLISH: &str = "en";

static SPOKEN: RwLock<Option<Language>> = RwLock::new(None);

thread_local! {
    /// A thread with a `Rig` has a language of its own, so that tests can run side by side.
    static SPOKEN_HERE: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(RustEmbed)]
#[folder = "i18n"]
struct Embedded;

/// A language that has a folder in `i18n/`.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Language(&'static Folder);

struct Folder {
    code: String,
    name: String,
    /// They are parsed when they are first needed.
    messages: OnceLock<FluentLanguageLoader>,
}

impl Folder {
    fn of_file(path: &str) -> Option<Self> {
        let code = path.strip_suffix("/crisscross.ftl")?.to_owned();
        let file = Embedded::get(path)?.data;
        // Listing the languages must not cost parsing them all.
        let mut lines = str::from_utf8(&file).ok()?.lines();
        let name = lines.find_map(|line| line.strip_prefix("language-name = "))?.to_owned();
        Some(Self { code, name, messages: OnceLock::new() })
    }
}

impl Language {
    /// In the order of their names.
    pub fn all() -> impl Iterator<Item = Self> {
        static ALL: LazyLock<Vec<Folder>> = LazyLock::new(|| {
            let mut all: Vec<_> = Embedded::iter().filter_map(|it| Folder::of_file(&it)).collect();
            all.sort_by(|one, other| one.name.cmp(&other.name));
            all
        });
        ALL.iter().map(Self)
    }

    /// The language of a tag or a locale's name, such as `de`, `de-AT` or `de_DE.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The name of its folder, such as `de`.
    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// What it calls itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        &self.0.name
    }

    /// The text of its short guide, which the manual's build makes a PDF of.
    pub fn guide(self) -> Option<String> {
        String::from_utf8(Embedded::get(&format!("{}/guide.txt", self.code()))?.data.into()).ok()
    }

    /// The one that words are in just now.
    pub fn spoken() -> Self {
        let everywhere = || *SPOKEN.read().unwrap_or_else(PoisonError::into_inner);
        SPOKEN_HERE.get().or_else(everywhere).unwrap_or_default()
    }

    /// Has words be in this language from now on: on every thread, unless this one has its own.
    pub fn speak(self) {
        if SPOKEN_HERE.get().is_some() {
            self.speak_on_this_thread();
        } else {
            *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) = Some(self);
        }
    }

    /// Gives this thread a language of its own.
    pub fn speak_on_this_thread(self) {
        SPOKEN_HERE.set(Some(self));
    }

    /// What `work` gives while this thread speaks this language.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN_HERE.replace(Some(self));
        let result = work();
        SPOKEN_HERE.set(before);
        result
    }

    pub(crate) fn messages(self) -> &'static FluentLanguageLoader {
        self.0.messages.get_or_init(|| load(self.code()))
    }

    /// English with all its text put through `transform`. It is never freed.
    pub(crate) fn transformed(transform: fn(&str) -> std::borrow::Cow<'_, str>) -> Self {
        let messages = load(ENGLISH);
        messages.with_bundles_mut(|bundle| bundle.set_transform(Some(transform)));
        let folder =
            Folder { code: ENGLISH.into(), name: String::new(), messages: messages.into() };
        Self(Box::leak(Box::new(folder)))
    }
}

fn load(code: &str) -> FluentLanguageLoader {
    let id = |code: &str| code.parse().expect("a folder is named for its language");
    let loader = FluentLanguageLoader::new("crisscross", id(ENGLISH));
    loader.load_languages(&Embedded, &[id(code)]).expect("tests read every file");
    // Only names can read from the right, and `words::name` isolates those that do.
    loader.set_use_isolating(false);
    loader
}

impl Default for Language {
    fn default() -> Self {
        static DEFAULT: LazyLock<Language> =
            LazyLock::new(|| Language::of_tag(ENGLISH).expect("English is embedded"));
        *DEFAULT
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
