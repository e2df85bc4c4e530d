//! Every scene in each language, and in the pseudo-language, which is longer than English and has
//! accents on most letters.

use std::collections::{BTreeSet, HashSet};

use crisscross_engine::Level;
use crisscross_ui::chibi::Companion;
use crisscross_ui::{App, Language, Rig};

use crate::layout::{cut_short, misplaced};
use crate::{scenes, screen_reader};

/// The stored name of a seat, and what the scenes type.
const UNTRANSLATED: &str = "Player Zoe Wolfeschlegelsteinhausen Wolfeschlege";
const FILE: &str = "Tic Tac Toe.crisscross";

/// Whether `text` has a word of two or more plain letters that is nobody's name.
fn has_english(text: &str) -> bool {
    let characters = Level::ALL.map(Level::character);
    let companions = Companion::ALL.iter().map(|companion| companion.called());
    let known = scenes::PEOPLE
        .into_iter()
        .chain(characters)
        .chain(companions)
        .chain([UNTRANSLATED])
        .chain(Language::all().map(Language::name));
    let known: Vec<_> = known.flat_map(str::split_whitespace).collect();
    // Tokens, addresses and files are typed, and have digits or dots among their letters.
    let words = text.split_whitespace().map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    let words = words.filter(|word| !word.contains(|c: char| c.is_ascii_digit() || c == '.'));
    words.flat_map(|word| word.split(|c: char| !c.is_alphabetic())).any(|word| {
        word.len() > 1
            && word.is_ascii()
            && word.contains(char::is_lowercase)
            && !known.contains(&word)
    })
}

#[test]
fn every_screen_is_translated_fits_the_smallest_window_and_has_a_sound_tree() {
    let mut faults = BTreeSet::new();
    Rig::speak_pseudo_language();
    for (name, stage) in scenes::all() {
        let mut rig = stage();
        rig.resize(App::SMALLEST_WINDOW, 1.0);
        let mut ids = HashSet::new();
        let mut texts = rig.drawn_texts();
        for control in rig.controls() {
            if !control.id.is_ascii() && !scenes::PEOPLE.iter().any(|it| control.id.contains(it)) {
                faults.insert(format!("{name}: the id {:?} is translated", control.id));
            }
            if !ids.insert(control.id.clone()) {
                faults.insert(format!("{name}: the id {:?} is used twice", control.id));
            }
            texts.push(control.name);
            texts.extend(control.value.filter(|_| control.role != crisscross_ui::Role::TextField));
        }
        let english = texts.into_iter().filter(|text| has_english(&text.replace(FILE, "")));
        faults.extend(english.map(|text| format!("{name}: {text:?} is in English")));
        faults.extend(cut_short(&mut rig).map(|text| format!("{name}: {text:?} is cut short")));

        // Staging takes most of the time, so the same rig goes on to the real languages.
        for language in Language::all() {
            let lost = language.during(|| {
                let cut = Vec::from_iter(cut_short(&mut rig));
                [cut, misplaced(&mut rig, App::SMALLEST_WINDOW)].concat()
            });
            faults.extend(
                lost.iter().map(|text| format!("{language:?} {name}: {text:?} does not fit")),
            );
        }
        faults
            .extend(screen_reader::faults(&mut rig).iter().map(|fault| format!("{name}: {fault}")));
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}
