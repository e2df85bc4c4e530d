//! The coach's words for a choice.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Card, Choice, Game};

use super::card::{crosses, given_up_by};
use super::terms;
use crate::words::tr;

/// What a message selects a choice by, and the boxes that it crosses.
pub(super) fn describe(game: &Game, seat: Seat, choice: Choice) -> (&'static str, String) {
    let kind = match crosses(choice).next() {
        _ if game.costs_penalty(seat, choice) => "penalty",
        None => "pass",
        Some(_) => "cross",
    };
    (kind, terms::boxes(game.sheet(), crosses(choice)))
}

/// What speaks for `choice`, as a sentence.
pub(super) fn reason(game: &Game, seat: Seat, choice: Choice) -> String {
    if choice == Choice::default() {
        return reason_to_pass(game, seat);
    }
    if let Some(lock) = crosses(choice).find(|cross| cross.locks()) {
        return tr!("qwixx-advice-lock", subject = terms::subject(game.sheet(), [lock]));
    }
    let subject = terms::subject(game.sheet(), crosses(choice));
    let crosses = crosses(choice).count();
    match skipped_count(game, seat, choice) {
        0 => tr!("qwixx-advice-free", subject, crosses),
        count @ (1 | 2) => tr!("qwixx-advice-cheap", subject, crosses, count),
        count if game.costs_penalty(seat, Choice::default()) => {
            tr!("qwixx-advice-beats-penalty", subject, crosses, count)
        }
        count => tr!("qwixx-advice-points", subject, crosses, count),
    }
}

fn reason_to_pass(game: &Game, seat: Seat) -> String {
    let choices = game.choices(seat).into_iter().filter(|&choice| crosses(choice).count() == 1);
    let Some(cheapest) = choices.min_by_key(|&choice| skipped_count(game, seat, choice)) else {
        return tr!("qwixx-advice-nothing");
    };
    let after = game.card_after(seat, Choice::default());
    let mut rivals = game.seats().without(seat).iter();
    if after.penalties() == Card::PENALTY_LIMIT
        && game.seats().len() > 1
        && rivals.all(|rival| game.card(rival).score() < after.score())
    {
        return tr!("qwixx-advice-end-ahead");
    }
    let boxes = terms::boxes(game.sheet(), crosses(cheapest));
    match skipped_count(game, seat, cheapest) {
        0 => tr!("qwixx-advice-worse-chances", boxes),
        count if game.costs_penalty(seat, Choice::default()) => {
            tr!("qwixx-advice-worse-than-penalty", boxes, count)
        }
        count => tr!("qwixx-advice-free-pass", boxes, count),
    }
}

fn skipped_count(game: &Game, seat: Seat, choice: Choice) -> usize {
    given_up_by(game.card(seat), choice).iter().count()
}
