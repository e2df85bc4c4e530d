//! The table and its saves, through their public interface.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod events;
mod history;
mod house_rules;
mod open;
mod positions;
mod saves;
mod series;
mod timing;

use std::time::Duration;

use crisscross_engine::qwixx::{Choice, Dice, Game, Sheet};
use crisscross_engine::tictactoe::{self, Cell};
use crisscross_engine::{Move, Player, Position, Rules, Seat, Setup, Snapshot, Table, Viewer};

const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::SECOND;
/// Keys of a game that the starter wins, and of a draw.
const STARTER_WINS: &str = "14253";
const DRAW: &str = "123546879";

fn setup(rules: Rules, seats: &[&str]) -> Setup {
    let player = |(index, text): (usize, &&str)| Player::parse(text, Seat::new(index).unwrap());
    Setup::new(rules, seats.iter().enumerate().map(player).map(Result::unwrap).collect()).unwrap()
}

fn three_by_three(seats: [&str; 2]) -> Setup {
    setup(Rules::TicTacToe(tictactoe::Rules::default()), &seats)
}

fn qwixx(seats: &[&str]) -> Setup {
    setup(Rules::Qwixx(Sheet::Classic), seats)
}

fn game(table: &Table) -> &Game {
    let Position::Qwixx(game) = table.position() else { panic!("another game") };
    game
}

fn dice(faces: [u8; 6]) -> Dice {
    Dice::new(faces.map(Some)).unwrap()
}

/// Boxes of the classic sheet, with `-` for a pass.
fn choice(white: &str, colour: &str) -> Choice {
    let cross = |text| (text != "-").then(|| Sheet::Classic.cross(text).unwrap());
    Choice { white: cross(white), colour: cross(colour) }
}

fn two_people() -> Table {
    Table::seeded(three_by_three(["human:Ann", "human:Bob"]), 1)
}

/// The move for a digit key, in reading order.
fn key(digit: u8) -> Move {
    Move::Mark(Cell { x: (digit - 1) % 3, y: (digit - 1) / 3 })
}

fn play_keys(table: &mut Table, keys: &str) {
    for digit in keys.bytes() {
        let mover = table.waiting().iter().next().unwrap();
        table.play(mover, key(digit - b'0')).unwrap();
    }
}

fn seen(table: &Table) -> Snapshot {
    table.snapshot(Viewer::Humans)
}

/// Lets the computers think, and time pass until the table next acts.
fn let_table_act(table: &mut Table) {
    for question in table.questions() {
        table.accept(question.answer());
    }
    table.advance(table.due_in().unwrap_or(Duration::ZERO));
}
