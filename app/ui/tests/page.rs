//! What the phone page takes from the app: its words and its cast.
#![allow(clippy::unwrap_used, reason = "a source that cannot be read should fail the test")]

use std::fs;
use std::path::Path;

use crisscross_engine::{Level, Portrait, Role};
use crisscross_ui::art::{Character, Hat, Rgb};

const APP_WORDS: &str = include_str!("../i18n/en/crisscross.ftl");
const PAGE_WORDS: &str = include_str!("../i18n/en/page.ftl");
const ART: &str = include_str!("../../../net/page/src/art.js");

/// All of the page's files, one after the other.
fn source() -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../net/page/src");
    let files = fs::read_dir(folder).unwrap();
    files.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect()
}

fn ids_in(words: &str) -> Vec<&str> {
    let starts = words.lines().filter(|line| !line.starts_with(['#', ' ']));
    starts.filter_map(|line| line.split_once(" =")).map(|(id, _)| id).collect()
}

/// The id in each call of the page's `tr`.
fn ids_asked_for(source: &str) -> Vec<&str> {
    let is_call = |before: &str| {
        !before.ends_with(|letter: char| letter.is_alphanumeric()) && !before.ends_with("function ")
    };
    let calls = source.match_indices("tr(").filter(|&(at, _)| is_call(&source[..at]));
    let ids = calls.map(|(at, call)| {
        let rest = source[at + call.len()..].trim_start();
        assert!(rest.starts_with('"'), "an id is not written out: {:?}", rest.lines().next());
        rest.split('"').nth(1).unwrap()
    });
    ids.collect()
}

#[test]
fn every_message_of_the_page_is_there_once_and_is_used() {
    let source = source();
    let (asked, own, shared) = (ids_asked_for(&source), ids_in(PAGE_WORDS), ids_in(APP_WORDS));
    assert!(own.len() > 50);
    for id in &own {
        assert_eq!(own.iter().chain(&shared).filter(|&other| other == id).count(), 1, "{id}");
        assert!(asked.contains(id), "{id} is not used");
    }
}

#[test]
fn every_message_that_the_page_asks_for_exists() {
    let source = source();
    let (asked, known) = (ids_asked_for(&source), [ids_in(PAGE_WORDS), ids_in(APP_WORDS)].concat());
    assert!(asked.len() > 100);
    for id in asked {
        assert!(known.contains(&id), "{id} is missing");
    }
}

/// The text of a constant in `art.js`.
fn constant(name: &str) -> &'static str {
    let (_, rest) = ART.split_once(&format!("const {name} = ")).unwrap();
    rest.split_once(';').unwrap().0
}

/// The strings in such a constant.
fn strings(name: &str) -> Vec<&'static str> {
    constant(name).split('"').skip(1).step_by(2).collect()
}

/// The name of a variant's sheet: `NanaMax` is drawn in `nana-max.svg`.
fn sheet_of(variant: impl std::fmt::Debug) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// A character as the page lists it, and its hat.
fn entry(character: Character) -> (String, Option<String>) {
    let Rgb([red, green, blue]) = character.tint();
    let (person, hat) = match character {
        Character::Hatted(person, hat) => (*person, Some(sheet_of(hat))),
        bareheaded => (bareheaded, None),
    };
    (format!("{} #{red:02X}{green:02X}{blue:02X}", sheet_of(person)), hat)
}

#[test]
fn the_page_draws_each_portrait_as_the_app_does() {
    let (people, hats) = (strings("PEOPLE"), strings("HATS"));
    assert_eq!((people.len(), hats.len()), (Character::PLAYABLE.len(), Hat::ALL.len()));
    // The same sums as the page's `characterOf`.
    let figures: usize = constant("BLOCK_FIGURES").parse().unwrap();
    let block = figures * (1 + hats.len());
    for portrait in 0..=u8::MAX {
        let number = usize::from(portrait);
        let place = number % figures;
        let known = people.get(number / block * figures + place);
        let hat = known.and((number % block / figures).checked_sub(1));
        let person = known.copied().unwrap_or(people[place]);
        let drawn = (person.to_owned(), hat.map(|hat| hats[hat].to_owned()));
        assert_eq!(drawn, entry(Character::of(Role::Human(Portrait(portrait)))), "{portrait}");
    }
}

#[test]
fn the_page_draws_the_computer_players_and_the_guide_as_the_app_does() {
    assert_eq!(strings("GUIDE"), [entry(Character::Fae).0]);
    assert_eq!(strings("RIVALS").len(), Level::ALL.len());
    for level in Level::ALL {
        let line = format!("{level}: \"{}\"", entry(Character::of(Role::Computer(level))).0);
        assert!(constant("RIVALS").contains(&line), "{line}");
    }
}
