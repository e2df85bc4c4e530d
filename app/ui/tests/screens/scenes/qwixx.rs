use crisscross_engine::qwixx::{self, Choice, Dice, Game, Phase, Sheet};
use crisscross_engine::{Budget, Level, Move, Position};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

const ONE: &[&str] = &["human:Emma"];
const TWO: &[&str] = &["human:Emma", "easy"];
const FOUR: &[&str] = &["human:Emma", "medium", "hard", "idiot"];
const FIVE: &[&str] = &[LONG_NAME, "easy", "hard", "mastermind", "idiot"];
const PEOPLE: &[&str] = &["human:Ann", LONG_NAME, "human:Юля"];
/// White 9, red 7 or 8, yellow 10 or 11, green 6 or 7, blue 5 or 6.
pub(crate) const ROLL: [u8; 6] = [4, 5, 3, 6, 2, 1];
const MINUTES: Option<Duration> = Some(Duration::from_secs(120));

pub(crate) fn table(sheet: Sheet, seats: &[&str]) -> Table {
    Table::seeded(setup(Rules::Qwixx(sheet), seats), 1)
}

pub(crate) fn timed(seats: &[&str]) -> Table {
    Table::seeded(setup(Rules::Qwixx(Sheet::Classic), seats).with_timer(MINUTES), 1)
}

pub(crate) fn game(position: &Position) -> &Game {
    let Position::Qwixx(game) = position else { panic!("this is not Qwixx") };
    game
}

/// `table` with these dice just rolled.
pub(crate) fn rolled(mut table: Table, faces: [u8; 6]) -> Table {
    let mut faces = faces.map(Some);
    for (face, colour) in faces[2..].iter_mut().zip(qwixx::Colour::ALL) {
        *face = face.filter(|_| game(table.position()).has_die(colour));
    }
    table.roll(Dice::new(faces).unwrap()).unwrap();
    table
}

/// `table` after everyone has played well for `turns`, or to the end.
pub(crate) fn played(mut table: Table, turns: usize) -> Table {
    let mut rng = StdRng::seed_from_u64(1);
    while let Some(seat) = table.waiting().iter().next()
        && table.position().progress() < turns
    {
        let (game, budget) = (game(table.position()), Budget::new(Duration::ZERO));
        let next = match game.phase() {
            Phase::Rolling => Move::Roll,
            _ => Move::Qwixx(qwixx::choose(game, seat, Level::Hard, &budget, &mut rng)),
        };
        table.play(seat, next).unwrap();
    }
    table
}

/// `table` after the first seat has crossed red 2 to 6, everyone else only what avoids a penalty,
/// and the dice allow red 12.
pub(crate) fn about_to_lock(mut table: Table) -> Table {
    for sum in 2..=6 {
        table = rolled(table, [1, sum - 1, 1, 1, 1, 1]);
        let roller = game(table.position()).roller();
        for seat in table.waiting().iter() {
            let colour =
                if seat == Seat::FIRST { qwixx::Colour::Red } else { qwixx::Colour::Yellow };
            let white =
                Sheet::Classic.find(colour, sum).filter(|_| seat == Seat::FIRST || seat == roller);
            table
                .play(seat, Move::Qwixx(qwixx::Move::Confirm(Choice { white, colour: None })))
                .unwrap();
        }
    }
    rolled(table, [6, 6, 1, 2, 3, 4])
}

/// Emma has rolled first against Pip, and may cross.
pub(crate) fn own_roll() -> Rig {
    after(at(rolled(table(Sheet::Classic, TWO), ROLL)), |rig| rig)
}

fn midway(sheet: Sheet, seats: &[&str]) -> Rig {
    after(at(rolled(played(table(sheet, seats), 10), ROLL)), |rig| rig)
}

fn page() -> Rig {
    after(home(), |rig| rig.click("Qwixx"))
}

/// The set-up page with five seats, of which two are people's.
fn full_page() -> Rig {
    after(page(), |rig| {
        rig.click("Add a player").click("Add a player").click("Add a player");
        rig.click("Player 3: Human").click("Timed").click("Sheet").click("Mixed colours")
    })
}

fn with_house_rules() -> Rig {
    after(full_page(), |rig| {
        rig.click("Player 1 name").type_text(&aliased(&LONG_NAME["human:".len()..]));
        rig.click("Sheet").click("Bonus points");
        rig.click("Real dice").click("Secret choices").click("House rules");
        rig.click("Do your own sums").click("Hide the scores").click("Pip rolls first")
    })
}

pub(super) const SCENES: &[Scene] = &[
    ("qwixx-first-roll", own_roll),
    ("qwixx-setup", page),
    ("qwixx-setup-full", full_page),
    ("qwixx-setup-rivals", || after(page(), |rig| rig.click("Player 2 level"))),
    ("qwixx-setup-pictures", || after(page(), |rig| rig.click("Player 1 picture"))),
    ("qwixx-setup-house-rules", || after(page(), |rig| rig.click("House rules"))),
    ("qwixx-setup-house-rules-full", with_house_rules),
    ("qwixx-setup-house-rules-on", || after(with_house_rules(), |rig| rig.click("Done"))),
    ("qwixx-countdown", || after(at(table(Sheet::Classic, TWO)), |rig| rig)),
    ("qwixx-roll", || {
        after(at(rolled(played(table(Sheet::Classic, TWO), 7), ROLL)), |rig| {
            rig.press("Enter c").wait(SECOND)
        })
    }),
    ("qwixx-picked", || {
        let mut rig = at(rolled(played(timed(FOUR), 8), ROLL));
        rig.wait(77 * SECOND).press("Enter");
        after(rig, |rig| rig.press("Up"))
    }),
    ("qwixx-refused", || {
        after(at(rolled(table(Sheet::Classic, TWO), [6; 6])), |rig| rig.click("Red 12"))
    }),
    ("qwixx-hand-over", || after(at(rolled(played(timed(PEOPLE), 7), ROLL)), |rig| rig)),
    ("qwixx-last-seconds", || after(at(rolled(timed(TWO), ROLL)), |rig| rig.wait(111 * SECOND))),
    ("qwixx-penalty", || {
        let mut rig = at(rolled(table(Sheet::Classic, ONE), ROLL));
        rig.click("Pass");
        rig
    }),
    ("qwixx-lock", || {
        let mut rig = at(about_to_lock(table(Sheet::Classic, TWO)));
        rig.wait(SECOND).click("Red 12").click("Confirm").wait(SECOND / 4);
        rig
    }),
    ("qwixx-lock-hand-over", || {
        after(at(about_to_lock(table(Sheet::Bonus, &PEOPLE[..2]))), |rig| {
            rig.click("Take the card")
                .click("Pass")
                .click("Take the card")
                .click("Red 12")
                .click("Confirm")
        })
    }),
    ("qwixx-watching", || {
        let table = table(Sheet::Classic, &["easy", "hard", "idiot"]);
        after(at(table), |rig| rig.wait(30 * SECOND).click("Pause"))
    }),
    ("qwixx-results", || at(played(table(Sheet::Classic, TWO), usize::MAX))),
    ("qwixx-results-five", || at(played(table(Sheet::Bonus, FIVE), usize::MAX))),
    ("qwixx-resume", || offering(&["game: qwixx\nplayers: Ann, Bob\n4 1 4 3 1 6 | R5 Y5 | B10"])),
    ("qwixx-sheet-classic-1", || midway(Sheet::Classic, ONE)),
    ("qwixx-sheet-classic-2", || midway(Sheet::Classic, TWO)),
    ("qwixx-sheet-classic-5", || midway(Sheet::Classic, FIVE)),
    ("qwixx-sheet-colours-1", || midway(Sheet::MixedColours, ONE)),
    ("qwixx-sheet-colours-2", || midway(Sheet::MixedColours, TWO)),
    ("qwixx-sheet-colours-5", || midway(Sheet::MixedColours, FIVE)),
    ("qwixx-sheet-numbers-1", || midway(Sheet::MixedNumbers, ONE)),
    ("qwixx-sheet-numbers-2", || midway(Sheet::MixedNumbers, TWO)),
    ("qwixx-sheet-numbers-5", || midway(Sheet::MixedNumbers, FIVE)),
    ("qwixx-sheet-bonus-1", || midway(Sheet::Bonus, ONE)),
    ("qwixx-sheet-bonus-2", || midway(Sheet::Bonus, TWO)),
    ("qwixx-sheet-bonus-4", || midway(Sheet::Bonus, FOUR)),
    ("qwixx-sheet-bonus-5", || midway(Sheet::Bonus, FIVE)),
];
