//! Saves and text records as version 0.1.0 wrote them.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::time::{Duration, SystemTime};

use crisscross_engine::qwixx::{self, Sheet};
use crisscross_engine::tictactoe::{Cell, Mode};
use crisscross_engine::{
    BestOf, GameId, Level, Position, Rules, Save, Seat, Table, Viewer, record,
};

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

fn load(bytes: &[u8]) -> Table {
    let loaded = Save::load(bytes).unwrap();
    assert_eq!(loaded.saved_at, SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_200_000));
    loaded.table
}

fn names(table: &Table) -> Vec<&str> {
    table.setup().players().iter().map(|player| player.name.as_str()).collect()
}

fn assert_tic_tac_toe_round(table: &Table, moves: &[(u8, u8)]) {
    let (Rules::TicTacToe(rules), Position::TicTacToe(duel)) =
        (table.setup().rules(), table.position())
    else {
        panic!("another game");
    };
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| (cell.x, cell.y)).collect::<Vec<_>>();
    assert_eq!((rules.size().to_string(), rules.mode()), ("5x4x3".to_owned(), Mode::Rocks));
    assert_eq!(pairs(rules.rocks()), [(3, 0), (0, 2)]);
    assert_eq!(pairs(duel.board().moves()), moves);
    assert_eq!(table.setup().player(table.starter()).name.as_str(), "Юля");
}

fn two_turns_of_qwixx(table: &Table) -> &qwixx::Game {
    let Position::Qwixx(game) = table.position() else { panic!("another game") };
    assert_eq!((game.sheet(), game.turns().len()), (Sheet::Bonus, 2));
    assert_eq!(names(table), ["Zoë", "Bob", "Captain Vera"]);
    let scores = table.setup().seats().iter().map(|seat| game.card(seat).score());
    assert_eq!(scores.collect::<Vec<_>>(), [6, -4, 1]);
    game
}

/// Its log has a win, a time-out, new rounds, a swap and an undo.
#[test]
fn the_save_of_a_tic_tac_toe_series_opens_whole() {
    let mut table = load(include_bytes!("samples/0.1.0/tictactoe.save"));
    let snapshot = table.snapshot(Viewer::Humans);
    assert_tic_tac_toe_round(&table, &[(1, 1), (0, 0), (2, 1)]);
    assert_eq!(names(&table), ["Zoë", "Юля"]);
    assert_eq!(snapshot.tally.rounds(), [SEATS[1].into(), SEATS[0].into()]);
    assert_eq!((table.setup().best_of(), table.is_assisted()), (BestOf::Five, true));
    assert_eq!(table.setup().timer(), Some(Duration::from_secs(60)));
    assert_eq!(snapshot.clocks[0].unwrap().left, Duration::from_secs(45));
    assert_eq!(table.id(), GameId(17_971_643_333_364_160_609));
    assert_eq!(table.round_id(), GameId(12_430_386_631_533_342_658));
    table.redo().unwrap();
    assert_tic_tac_toe_round(&table, &[(1, 1), (0, 0), (2, 1), (4, 3)]);
}

/// Its log has every kind of choice, a time-out and the guide.
#[test]
fn the_save_of_qwixx_in_mid_turn_opens_whole() {
    let table = load(include_bytes!("samples/0.1.0/qwixx.save"));
    let game = two_turns_of_qwixx(&table);
    assert_eq!(game.dice().unwrap().faces(), [6, 5, 1, 3, 5, 4].map(Some));
    assert_eq!(game.pick(SEATS[0]).white, Sheet::Bonus.cross("G11").ok());
    assert_eq!(table.setup().player(game.roller()).level(), Some(Level::Hard));
    assert!(table.snapshot(Viewer::Humans).is_guided);
}

#[test]
fn the_text_records_open_whole() {
    let table = record::read(include_bytes!("samples/0.1.0/tictactoe.txt")).unwrap();
    assert_tic_tac_toe_round(&table, &[(1, 1), (0, 0), (2, 1)]);
    assert_eq!(names(&table), ["Юля", "Zoë"]);
    two_turns_of_qwixx(&record::read(include_bytes!("samples/0.1.0/qwixx.txt")).unwrap());
}
