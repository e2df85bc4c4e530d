//! Histories from version 0.1, which kept a profile for each spelling of a name.

use std::fs;

use crisscross_engine::Portrait;
use crisscross_progress::{History, PersonKind, Skipped, Trophy, is_same_name};

use super::*;

const COMPOSED: &str = "Zo\u{EB}";
const DECOMPOSED: &str = "Zoe\u{308}";
const INVISIBLE: &str = "\u{200B}";

/// A history on disk, written as version 0.1 wrote it.
struct Released(tempfile::TempDir, Vec<u8>);

impl Released {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), Vec::new())
    }

    /// Adds `draft`, with each placeholder in its stored bytes changed to a name.
    fn add(mut self, entry: NewEntry, names: &[(&str, &str)]) -> Self {
        const BODY: usize = 16;
        let data = tempfile::tempdir().unwrap();
        History::new(data.path()).append(&[(Date::default(), entry)]).unwrap();
        let mut frame = fs::read(data.path().join("history/entries.log")).unwrap();
        let stored = |text: &str| [&[text.len() as u8], text.as_bytes()].concat();
        for (placeholder, name) in names {
            let old = stored(placeholder);
            let at = frame.windows(old.len()).rposition(|it| it == old).unwrap();
            frame.splice(at..at + old.len(), stored(name));
        }
        let (length, checksum) = (frame.len() as u16 - 2, crc32fast::hash(&frame[BODY..]));
        frame[..2].copy_from_slice(&length.to_le_bytes());
        frame[BODY - 4..BODY].copy_from_slice(&checksum.to_le_bytes());
        self.1.extend(frame);
        self
    }

    fn won(self, winner: &str, loser: &str) -> Self {
        self.add(local(&duel("One, Two", FIRST_WINS)), &[("One", winner), ("Two", loser)])
    }

    fn dressed(self, profile: &str) -> Self {
        self.add(NewEntry::portrait(&name("One"), Portrait(3)), &[("One", profile)])
    }

    fn renamed(self, profile: &str, to: &str) -> Self {
        self.add(NewEntry::renamed(&name("One"), &name("Two")), &[("One ", profile), ("Two", to)])
    }

    fn deleted(self, profile: &str) -> Self {
        self.add(NewEntry::deleted(&name("One")), &[("One ", profile)])
    }

    /// The ledger, after this version has added `drafts`.
    fn and(self, entries: impl IntoIterator<Item = NewEntry>) -> Statistics {
        fs::create_dir(self.0.path().join("history")).unwrap();
        fs::write(self.0.path().join("history/entries.log"), self.1).unwrap();
        let (mut history, mut statistics) = (History::new(self.0.path()), Statistics::default());
        let entries: Vec<_> = entries.into_iter().map(|entry| (Date::default(), entry)).collect();
        history.append(&entries).unwrap();
        assert_eq!(history.catch_up(|entry| statistics.add(entry)).unwrap(), Skipped::default());
        statistics
    }
}

/// Two wins under one spelling and a loss under the other.
fn both() -> Released {
    Released::new().won(COMPOSED, "Bob").won("Bob", DECOMPOSED).won(COMPOSED, "Bob")
}

/// Each profile, with its wins and losses.
fn standings(statistics: &Statistics) -> Vec<(&str, u32, u32)> {
    let records = statistics.profiles().map(|it| (it.player.name.as_str(), it.career.record()));
    records.map(|(name, record)| (name, record.wins, record.losses)).collect()
}

#[test]
fn spellings_that_look_the_same_are_one_name() {
    for other in [DECOMPOSED, "ZOE\u{308}", "Zo\u{200D}ë\u{FE0F}", "\u{200F}Zoë\u{200B}"] {
        assert!(is_same_name(COMPOSED, other), "{other:?}");
    }
    assert!(!is_same_name(COMPOSED, "Zoe"));
}

#[test]
fn both_spellings_are_one_profile_with_all_their_games() {
    let statistics = both().and([local(&duel("Zoë, Bob", FIRST_WINS))]);
    assert_eq!(standings(&statistics), [("Zoë", 3, 1), ("Bob", 1, 3)]);
    assert_eq!((career(&statistics, "Bob").rivals().len(), statistics.games().len()), (1, 4));
}

#[test]
fn deleting_one_of_the_two_kept_the_other() {
    let statistics = both().deleted(DECOMPOSED).and([]);
    assert_eq!(standings(&statistics), [("Zoë", 2, 0), ("Bob", 1, 2)]);
    assert_eq!(statistics[statistics.games()[1].placings[1].person].kind, PersonKind::Deleted);

    let statistics = both().deleted(COMPOSED).won("Bob", DECOMPOSED).and([]);
    assert_eq!(standings(&statistics), [("Bob", 2, 2), ("Zoë", 0, 2)]);
}

#[test]
fn renaming_one_of_the_two_kept_them_apart() {
    let history = both().renamed(COMPOSED, "Zed").won("Zed", "Bob");
    let statistics = history.and([local(&duel("Zoë, Bob", FIRST_WINS))]);
    assert_eq!(standings(&statistics), [("Zed", 3, 0), ("Bob", 1, 4), ("Zoë", 1, 1)]);
}

#[test]
fn renaming_to_the_other_spelling_merged_them() {
    let history = Released::new().won(COMPOSED, "Bob").won("Zed", "Bob").renamed("Zed", DECOMPOSED);
    assert_eq!(standings(&history.and([])), [("Zoë", 2, 0), ("Bob", 0, 2)]);
}

#[test]
fn the_merged_profile_is_renamed_and_deleted_whole() {
    let renamed = NewEntry::renamed(&name("Zoë"), &name("Zed"));
    let statistics = both().and([renamed, local(&duel("Zoë, Bob", FIRST_WINS))]);
    assert_eq!(standings(&statistics), [("Zed", 3, 1), ("Bob", 1, 3)]);
    assert_eq!(standings(&both().and([NewEntry::deleted(&name("Zoë"))])), [("Bob", 1, 2)]);
}

#[test]
fn merging_two_rivals_takes_no_trophy_back() {
    let rivals = [COMPOSED, DECOMPOSED, "Bob", "Cat"].into_iter();
    let statistics =
        rivals.fold(Released::new(), |history, rival| history.won("Ann", rival)).and([]);
    assert!(career(&statistics, "Ann").has(Trophy::GoodCompany));
}

#[test]
fn a_name_with_nothing_to_see_is_that_of_its_first_seat() {
    let history =
        || Released::new().dressed(INVISIBLE).won("Player 1", INVISIBLE).won(INVISIBLE, "Player 1");
    assert_eq!(standings(&history().and([])), [("Player 1", 1, 1), ("Player 2", 1, 1)]);
    let renamed = history().renamed(INVISIBLE, "Ann").and([]);
    assert_eq!(standings(&renamed), [("Player 1", 1, 1), ("Ann", 1, 1)]);

    let hidden = Released::new().won("Ann", "Bob").renamed("Ann", INVISIBLE).won(INVISIBLE, "Bob");
    assert_eq!(standings(&hidden.and([])), [("Ann", 2, 0), ("Bob", 0, 2)]);
}
