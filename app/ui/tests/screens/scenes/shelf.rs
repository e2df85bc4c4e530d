use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{BestOf, Move};
use crisscross_ui::Report;

use super::*;

pub(super) const SCENES: &[Scene] = &[
    ("shelf-home", || after(with_games(3), |rig| rig.wait(6 * SECOND))),
    ("shelf-notice", || {
        after(two_people(), |rig| rig.press("5").click("Game").click("Start over"))
    }),
    ("shelf-one", || shelf(1)),
    ("shelf-full", || shelf(40)),
    ("shelf-throw-away", || after(shelf(6), |rig| rig.click("Game 2: Throw away"))),
    ("shelf-empty", || after(shelf(1), |rig| rig.click("Game 1: Throw away").click("Throw away"))),
];

/// `setup` after marks on those cells.
pub(crate) fn marked(setup: Setup, cells: &[(u8, u8)]) -> Table {
    let mut table = Table::seeded(setup, 1);
    for &(x, y) in cells {
        if table.winners().is_some() {
            table.next_round().unwrap();
        }
        table.play(table.waiting().iter().next().unwrap(), Move::Mark(Cell { x, y })).unwrap();
    }
    table
}

fn game(number: usize) -> Table {
    let two = ["human:Ann", "human:Bob"];
    let series = board("3x3x3", "classic", two).with_best_of(BestOf::Five);
    let five = ["human:Ann", "human:Bob", "human:Emma", "human:Юля", "human:Grandad"];
    match number % 6 {
        0 => marked(series, &[(0, 0), (1, 0), (0, 1), (1, 1), (0, 2), (1, 1), (2, 0)]),
        1 => qwixx::played(qwixx::table(Sheet::Classic, &["human:Emma", "human:Grandad"]), 8),
        2 => marked(board("7x6x4", "gravity", ["human:Emma", "hard"]), &[(3, 5), (4, 5), (3, 4)]),
        3 => qwixx::played(qwixx::table(Sheet::Bonus, &five), 11),
        4 => marked(board("15x15x5", "rocks", [LONG_NAME, "human:Юля"]), &[(7, 7)]),
        _ => qwixx::played(qwixx::timed(&["human:Ann", "human:Bob"]), 3),
    }
}

/// File > Open, with `table` in the file.
pub(crate) fn open(rig: &mut Rig, table: Table) -> &mut Rig {
    rig.report(Report::Read("game".into(), Ok(Box::new(table))))
}

/// The home screen, with so many games on the shelf and one more behind Continue.
pub(crate) fn with_games(count: usize) -> Rig {
    let mut rig = home();
    for number in (0..count).rev().chain([0]) {
        open(&mut rig, game(number));
    }
    after(rig, |rig| rig.press("Esc"))
}

pub(crate) fn shelf(count: usize) -> Rig {
    after(with_games(count), |rig| rig.wait(6 * SECOND).click("Shelf"))
}
