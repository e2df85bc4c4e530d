//! Profiles and Player stats, with no history, one game and a thousand; and what a game brings.

use std::sync::LazyLock;

use crisscross_engine::qwixx::{Choice, Colour, Move::Confirm, Sheet};
use crisscross_engine::{BestOf, HouseRules, Move, Name, Portrait, Viewer};
use crisscross_progress::{Date, NewEntry, Venue, sample};

use super::qwixx::{played, rolled};
use super::*;

const FIVE: &[&str] = &["human:Ann", "human:Bob", LONG_NAME, "human:Юля", "human:Grandad"];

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
    ("stats-1000-computer", || {
        visit(1000, "Show: With computers|Computer: Captain Vera|Show: Qwixx scores")
    }),
    ("stats-1000-results", || visit(1000, "Player: Ann|Show: Wins and losses")),
    ("stats-1000-month", || visit(1000, "Period: This month|Show: With computers")),
    ("stats-1000-rivals", || visit(1000, "Player: Ann|Rivals")),
    ("stats-1000-trophies", || visit(1000, "Player: Ann|Trophies|Next page")),
    ("stats-1000-games", || visit(1000, "Player: Ann|Games|Next page")),
    ("stats-1000-profile", || visit(1000, "Player: Ann|Profile|Surprise me|Crown")),
    ("stats-1000-delete", || visit(1000, "Player: Ann|Profile|Delete")),
    ("stats-long-overview", || after(long_name(), |rig| rig.click("Back").click("Your stats"))),
    ("stats-long-profile", || after(long_name(), |rig| rig.click("Profile"))),
    ("stats-nobody", || after(home(), |rig| rig.click("Player stats"))),
    ("stats-past-five", || {
        let mut rig = home();
        rig.add_history(&[past(with_real_dice(sheet(Sheet::Bonus, FIVE)), true)]);
        after(rig, |rig| rig.click("Player stats").click(&aliased("Player: Ann")).click("Games"))
    }),
    ("stats-end-alone", || evening(sheet(Sheet::Classic, &FIVE[..1]), &[&[0], &[0]])),
    ("stats-end-nothing", nothing_alone),
    ("stats-end-two", || evening(sheet(Sheet::Classic, &FIVE[..2]), &[&[1], &[0], &[0]])),
    ("stats-end-three", || {
        let setup = sheet(Sheet::Classic, &["human:Ann", "hard", "human:Bob"]);
        evening(setup.with_best_of(BestOf::Five), &[&[1], &[0, 2]])
    }),
    ("stats-end-four", || evening(sheet(Sheet::Classic, &FIVE[..4]), &[&[1], &[0, 1, 3]])),
    ("stats-end-five", || {
        let rounds: &[&[usize]] = &[&[1], &[1], &[1], &[1], &[3], &[0], &[0], &[0], &[0]];
        evening(sheet(Sheet::Classic, FIVE).with_best_of(BestOf::Seven), rounds)
    }),
    ("stats-end-board", || {
        let setup = board("3x3x3", "classic", ["human:Ann", "human:Bob"]);
        let keys = "1 4 2 5 9 6 Enter 1 4 2 5 9 6 Enter 1 2 5 9 7 4 3";
        after(playing(setup.with_best_of(BestOf::Three)), |rig| rig.press(keys))
    }),
    ("stats-end-large-board", || {
        let mut rig = playing(
            board("13x13x5", "classic", ["human:Ann", "human:Bob"]).with_best_of(BestOf::Three),
        );
        "b1 m13 c1 m11 d1 m9 e1 m7 f1".split(' ').for_each(|cell| _ = rig.click(cell));
        after(rig, |rig| rig)
    }),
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

pub(crate) fn sheet(sheet: Sheet, seats: &[&str]) -> Setup {
    setup(Rules::Qwixx(sheet), seats)
}

pub(crate) fn with_real_dice(setup: Setup) -> Setup {
    let mut house_rules = HouseRules::default();
    house_rules.real_dice = true;
    setup.with_house_rules(house_rules)
}

/// A well-played game of Qwixx for the history.
pub(crate) fn past(setup: Setup, is_helped: bool) -> (Date, NewEntry) {
    let table = Table::seeded(setup.clone().with_house_rules(HouseRules::default()), 2);
    let mut game = played(table, usize::MAX).snapshot(Viewer::Humans);
    (game.setup, game.is_assisted) = (setup, is_helped);
    let date = Date { year: 2026, month: 11, day: 30, hour: 19, minute: 5 };
    (date, NewEntry::played(&game, Venue::Here).unwrap())
}

/// For each player of `setup`, a game alone on its sheet with four penalties and nothing else.
pub(crate) fn poor_starts(setup: &Setup) -> Vec<(Date, NewEntry)> {
    let alone = |(seed, player): (u64, &Player)| {
        let setup = Setup::new(setup.rules().clone(), vec![player.clone()]).unwrap();
        let game = passes(Table::seeded(setup, seed), 4).snapshot(Viewer::Humans);
        (Date::default(), NewEntry::played(&game, Venue::Here).unwrap())
    };
    (100..).zip(setup.players()).map(alone).collect()
}

fn passes(table: Table, turns: usize) -> Table {
    (0..turns).fold(table, |table, _| {
        let mut table = rolled(table, [3; 6]);
        table.play(Seat::FIRST, Move::Qwixx(Confirm(Choice::default()))).unwrap();
        table
    })
}

/// The end of a game in which Ann, alone, has passed four times.
pub(crate) fn nothing_alone() -> Rig {
    let table = passes(Table::seeded(sheet(Sheet::Classic, &FIVE[..1]), 1), 3);
    after(at(rolled(table, [3; 6])), |rig| rig.wait(SECOND).click("Pass").wait(3 * SECOND))
}

/// Classic Qwixx with a round for each list of winning seats. They score 56 and the others 43. The
/// first seat has yet to answer the very last roll.
pub(crate) fn nearly_over(setup: Setup, rounds: &[&[usize]]) -> Table {
    let mut table = Table::seeded(setup, 1);
    let crosses = [Colour::Red, Colour::Yellow].map(|it| [2, 3, 4, 5, 6, 12].map(|sum| (it, sum)));
    for (round, winners) in rounds.iter().enumerate() {
        if round > 0 {
            table.next_round().unwrap();
        }
        for &(colour, sum) in crosses.as_flattened() {
            table = rolled(table, [sum / 2, sum - sum / 2, 1, 1, 1, 1]);
            let is_last = (colour, sum) == (Colour::Yellow, 12);
            let held_back = usize::from(is_last && round + 1 == rounds.len());
            for seat in table.setup().seats().iter().skip(held_back) {
                let white = Sheet::Classic.find(colour, sum);
                let white = white.filter(|_| !is_last || winners.contains(&seat.index()));
                table.play(seat, Move::Qwixx(Confirm(Choice { white, colour: None }))).unwrap();
            }
        }
    }
    table
}

/// Answers the last roll of [`nearly_over`], and waits for the results.
pub(crate) fn finish(rig: &mut Rig, locks: bool) -> &mut Rig {
    let has_cover = rig.wait(SECOND).controls().iter().any(|it| it.id.starts_with("qwixx-take"));
    if has_cover {
        rig.click("Take the card");
    }
    if locks { rig.click("Yellow 12").click("Confirm") } else { rig.click("Pass") }.wait(4 * SECOND)
}

/// The results after these `rounds`, for people who have only had [`poor_starts`] before.
pub(crate) fn evening(setup: Setup, rounds: &[&[usize]]) -> Rig {
    let mut rig = at(nearly_over(setup.clone(), rounds));
    finish(rig.add_history(&poor_starts(&setup)), rounds[rounds.len() - 1].contains(&0));
    rig
}
