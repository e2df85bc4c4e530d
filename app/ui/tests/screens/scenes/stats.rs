//! Profiles and Player stats: with no history, one game, and a thousand.

use std::sync::LazyLock;

use crisscross_engine::{Name, Portrait};
use crisscross_progress::{Date, NewEntry, sample};

use super::*;

pub(super) const SCENES: &[Scene] = &[
    ("stats-0-who", first_start),
    ("stats-0-leaderboard", || visit(0, "")),
    ("stats-0-past", || visit(0, "Past games")),
    ("stats-0-overview", || visit(0, "Player: Ann")),
    ("stats-0-rivals", || visit(0, "Player: Ann|Rivals")),
    ("stats-0-trophies", || visit(0, "Player: Ann|Trophies")),
    ("stats-0-profile", || visit(0, "Player: Ann|Profile|Crown")),
    ("stats-1-news", || after(two_people(), |rig| rig.press("1 2 5 9 7 4 3"))),
    ("stats-1-leaderboard", || visit(1, "")),
    ("stats-1-overview", || visit(1, "Player: Ann")),
    ("stats-1-rivals", || visit(1, "Player: Ann|Rivals")),
    ("stats-1-games", || visit(1, "Player: Ann|Games")),
    ("stats-1-trophies", || after(two_people(), |rig| rig.press("1 2 5 9 7 4 3").click("News"))),
    ("stats-1000-home", || family(1000)),
    ("stats-1000-who", || after(family(1000), |rig| rig.click("Change player"))),
    ("stats-1000-names", || after(family(1000), |rig| rig.click("Qwixx").click("Player 1 names"))),
    ("stats-1000-leaderboard", || visit(1000, "")),
    ("stats-1000-past", || visit(1000, "Past games")),
    ("stats-1000-overview", || visit(1000, "Player: Ann")),
    ("stats-1000-computer", || visit(1000, "Computer: Captain Vera|Chart: Qwixx scores")),
    ("stats-1000-rivals", || visit(1000, "Player: Ann|Rivals")),
    ("stats-1000-trophies", || visit(1000, "Player: Ann|Trophies|Next page")),
    ("stats-1000-games", || visit(1000, "Player: Ann|Games|Next page")),
    ("stats-1000-profile", || visit(1000, "Player: Ann|Profile|Surprise me|Crown")),
    ("stats-1000-delete", || visit(1000, "Player: Ann|Profile|Delete")),
    ("stats-long-overview", || after(long_name(), |rig| rig.click("Back").click("Your stats"))),
    ("stats-long-profile", || after(long_name(), |rig| rig.click("Profile"))),
];

pub(crate) fn first_start() -> Rig {
    let mut start = Start::default();
    start.asks_who = true;
    Rig::new(start, App::WINDOW)
}

/// The home screen after that many games, with Ann at the computer.
pub(crate) fn family(games: usize) -> Rig {
    static HISTORY: LazyLock<Vec<(Date, NewEntry)>> = LazyLock::new(|| sample::history(1000));
    let history = if games == 1000 { &*HISTORY } else { &sample::history(games) };
    let mut rig = first_start();
    let name = |text: &str| Name::new(text).unwrap();
    let renamed = PEOPLE.into_iter().filter(|person| aliased(person) != *person);
    let renamed =
        renamed.map(|it| (Date::default(), NewEntry::renamed(&name(it), &name(&aliased(it)))));
    rig.add_history(&history.iter().cloned().chain(renamed).collect::<Vec<_>>());
    rig.type_text(&aliased("Ann")).press("Enter");
    rig
}

/// Player stats after that many games and some `clicks`, with bars between.
pub(crate) fn visit(games: usize, clicks: &str) -> Rig {
    let mut rig = family(games);
    rig.click("Player stats");
    clicks.split_terminator('|').for_each(|label| _ = rig.click(&aliased(label)));
    rig
}

/// The page of somebody with the widest name and story that there can be.
fn long_name() -> Rig {
    let name = Name::new(aliased(LONG_NAME).trim_start_matches("human:")).unwrap();
    let drafts =
        [NewEntry::portrait(&name, Portrait(29)), NewEntry::story(&name, &"WWWЖ ".repeat(40))];
    let mut rig = home();
    rig.add_history(&drafts.map(|new_entry| (Date::default(), new_entry))).click("Player stats");
    rig.click(&format!("Player: {name}")).click("That’s me");
    rig
}
