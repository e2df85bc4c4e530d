//! Hints and reviews, through their public interface.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod crosses;
mod explanations;
mod hints;
mod marks;
mod timeouts;

use crisscross_engine::coach::Review;
use crisscross_engine::{Seat, Table, Viewer, record};

const ANN: Seat = Seat::FIRST;
const BOB: Seat = Seat::SECOND;

/// Ann and Bob after `moves`, under `rules` such as `7x6x4 gravity`.
fn marked(rules: &str, moves: &str) -> Table {
    let (board, mode) = rules.split_once(' ').unwrap_or((rules, "classic"));
    let text = format!("game: tictactoe\nboard: {board}\nmode: {mode}\nplayers: Ann, Bob\n{moves}");
    record::read(text.as_bytes()).unwrap()
}

fn crossed(players: &str, turns: &[&str]) -> Table {
    record::read(format!("game: qwixx\nplayers: {players}\n{}", turns.join("\n")).as_bytes())
        .unwrap()
}

fn unanalysed(table: &Table) -> Review {
    Review::new(&table.snapshot(Viewer::Humans))
}

fn analysed(table: &Table) -> Review {
    let mut review = unanalysed(table);
    while let Some(study) = review.next_study(0) {
        review.accept(study.carry_out());
    }
    assert_eq!(review.remaining(), 0);
    review
}

/// The moments at which `seat` made a mistake or worse.
fn errors(review: &Review, seat: Seat) -> Vec<usize> {
    let is_error = |&moment: &usize| review.grade(moment, seat).is_some_and(|it| it.is_error());
    (0..=review.last()).filter(is_error).collect()
}
