//! What the compiler does not check of the Fluent files.
#![allow(clippy::unwrap_used, reason = "a source that cannot be read should fail the test")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use crisscross_ui::{Language, fonts};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const TABLE_KEYS: [&str; 9] =
    ["red", "yellow", "green", "blue", "confirm", "pass", "hint", "next-roll", "enlarge"];

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

/// What a message is made of, with the messages that it refers to.
#[derive(Default)]
struct Parts {
    text: String,
    shown: BTreeSet<&'static str>,
    selectors: BTreeSet<&'static str>,
    /// The keys of its variants, but for numbers and plurals.
    keys: BTreeSet<&'static str>,
    references: BTreeSet<&'static str>,
}

impl Parts {
    fn of(id: &str, messages: &Messages) -> Self {
        let mut parts = Self::default();
        parts.add(&messages[id], messages);
        parts
    }

    fn add(&mut self, pattern: &Pattern<&'static str>, messages: &Messages) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        for element in &pattern.elements {
            let expression = match element {
                PatternElement::TextElement { value } => {
                    self.text += value;
                    continue;
                }
                PatternElement::Placeable { expression } => expression,
            };
            match expression {
                Expression::Inline(StringLiteral { value }) => self.text += value,
                Expression::Inline(VariableReference { id }) => {
                    self.shown.insert(id.name);
                }
                Expression::Inline(MessageReference { id, attribute: None }) => {
                    self.references.insert(id.name);
                    self.add(&messages[id.name], messages);
                }
                Expression::Select { selector: VariableReference { id }, variants } => {
                    self.selectors.insert(id.name);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = &variant.key
                            && !PLURALS.contains(name)
                        {
                            self.keys.insert(name);
                        }
                        self.add(&variant.value, messages);
                    }
                }
                other => panic!("the phone page could not show {other:?}"),
            }
        }
    }

    fn arguments(&self) -> BTreeSet<&'static str> {
        &self.shown | &self.selectors
    }
}

fn read(language: Language, files: &[&str]) -> Messages {
    let mut messages = Messages::new();
    for file in files {
        let path = format!("{}/i18n/{language:?}/{file}", env!("CARGO_MANIFEST_DIR"));
        let parsed = fluent_syntax::parser::parse(&*fs::read_to_string(&path).unwrap().leak());
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let twin = messages.insert(message.id.name, message.value.unwrap());
            assert!(twin.is_none(), "{path} has {} twice", message.id.name);
        }
    }
    messages
}

fn messages(language: Language) -> Messages {
    read(language, &["crisscross.ftl", "page.ftl"])
}

fn references(messages: &Messages) -> BTreeSet<&'static str> {
    messages.keys().flat_map(|id| Parts::of(id, messages).references).collect()
}

fn source(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { source(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used_and_is_given_its_arguments() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source: String = source.split_whitespace().collect();
    let english = read(Language::default(), &["crisscross.ftl"]);
    let references = references(&english);
    assert!(english.len() > 500);
    for id in english.keys().filter(|&&id| id != "language-name") {
        let is_used = source.contains(&format!("\"{id}\"")) || references.contains(id);
        assert!(is_used, "{id} is not used");
        let is_bare = source.contains(&format!("!(\"{id}\")"));
        let needs_none = Parts::of(id, &english).arguments().is_empty();
        assert!(!is_bare || needs_none, "{id} is used without its arguments");
    }
}

#[test]
fn every_language_has_the_english_messages_with_their_arguments_and_keys() {
    assert!(Language::all().count() >= 6);
    let (english, mut faults) = (messages(Language::default()), Vec::new());
    for language in Language::all() {
        let own = messages(language);
        let helpers = references(&own);
        let mut fault = |id: &str, what: &str| faults.push(format!("{language:?}: {id} {what}"));
        for id in own.keys().filter(|&id| !english.contains_key(id) && !helpers.contains(id)) {
            fault(id, "is not used");
        }
        for id in english.keys() {
            if !own.contains_key(id) {
                fault(id, "is missing");
                continue;
            }
            let (model, parts) = (Parts::of(id, &english), Parts::of(id, &own));
            if !parts.arguments().is_subset(&model.arguments()) {
                fault(id, "has an argument that it is not given");
            }
            // A count that English spells out may be shown in digits, or not at all.
            let needed = &model.shown - &model.selectors;
            if needed.difference(&parts.arguments()).any(|&argument| argument != "spelt") {
                fault(id, "leaves an argument out");
            }
            if parts.keys != model.keys {
                fault(id, "has other keys");
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_fonts_have_every_letter() {
    let faces = fonts::FILES.iter().map(|file| ttf_parser::Face::parse(file, 0).unwrap());
    let faces: Vec<_> = faces.collect();
    for language in Language::all() {
        let own = messages(language);
        for id in own.keys() {
            for letter in Parts::of(id, &own).text.chars().filter(|&letter| letter != '\n') {
                let is_there = faces.iter().all(|face| face.glyph_index(letter).is_some());
                assert!(is_there, "{language:?}: {id} has {letter:?}");
            }
        }
    }
}

#[test]
fn no_letter_key_has_two_jobs_or_takes_one_from_english() {
    let key = |messages: &Messages, job: &str| Parts::of(&format!("key-{job}"), messages).text;
    let english = messages(Language::default());
    let others = ["yes", "no", "emote", "next-mistake"];
    let released: Vec<_> = TABLE_KEYS.iter().chain(&others).map(|job| key(&english, job)).collect();
    for language in Language::all() {
        let own = messages(language);
        for job in TABLE_KEYS.into_iter().chain(others) {
            let letter = key(&own, job);
            assert_eq!(letter.chars().count(), 1, "{language:?}: {job}");
            let is_free = letter == key(&english, job) || !released.contains(&letter);
            assert!(is_free, "{language:?}: {letter} has another job than {job}");
        }
        let at_table = BTreeSet::from(TABLE_KEYS.map(|job| key(&own, job)));
        assert_eq!(at_table.len(), TABLE_KEYS.len(), "{language:?}");
        assert_ne!(key(&own, "yes"), key(&own, "no"), "{language:?}");
    }
}
