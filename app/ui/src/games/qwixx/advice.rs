//! The coach's words for a choice.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Card, Choice, Game};

use super::card::{crosses, given_up_by};
use crate::words::{capitalised, count, list};

/// What `seat` does by `choice`, such as "red 4 and blue 10" or "pass".
pub(crate) fn deed(game: &Game, seat: Seat, choice: Choice) -> String {
    match list(crosses(choice).map(|cross| game.sheet().label(cross).to_string())) {
        _ if game.costs_penalty(seat, choice) => "a penalty".to_owned(),
        none if none.is_empty() => "pass".to_owned(),
        boxes => boxes,
    }
}

/// What speaks for `choice`, as a sentence.
pub(crate) fn reason(game: &Game, seat: Seat, choice: Choice) -> String {
    if choice == Choice::default() {
        return for_passing(game, seat);
    }
    if let Some(lock) = crosses(choice).find(|cross| cross.locks()) {
        let lock = game.sheet().label(lock).title();
        return format!("{lock} locks the row, and the lock counts as a cross too.");
    }
    let boxes = capitalised(&deed(game, seat, choice));
    let gives = if crosses(choice).count() == 1 { "gives" } else { "give" };
    let lost = price(game, seat, choice);
    let number = count(lost, "box", "boxes");
    match lost {
        0 => format!("{boxes} {gives} up nothing."),
        1 | 2 => format!("{boxes} {gives} up just {number}."),
        _ if game.costs_penalty(seat, Choice::default()) => {
            format!("{boxes} {gives} up {number}, which beats a penalty.")
        }
        _ => format!("{boxes} {gives} up {number}, but the points count for more now."),
    }
}

fn for_passing(game: &Game, seat: Seat) -> String {
    let choices = game.choices(seat).into_iter().filter(|&choice| crosses(choice).count() == 1);
    let Some(cheapest) = choices.min_by_key(|&choice| price(game, seat, choice)) else {
        return "There is nothing to cross.".to_owned();
    };
    let after = game.card_after(seat, Choice::default());
    let mut rivals = game.seats().without(seat).iter();
    if after.penalties() == Card::PENALTY_LIMIT
        && game.seats().len() > 1
        && rivals.all(|rival| game.card(rival).score() < after.score())
    {
        return "A fourth penalty ends the game while this card is ahead.".to_owned();
    }
    let (name, lost) = (deed(game, seat, cheapest), price(game, seat, cheapest));
    let number = count(lost, "box", "boxes");
    match lost {
        0 => format!("Even {name} would leave worse chances."),
        _ if game.costs_penalty(seat, Choice::default()) => {
            format!("Even {name} gives up {number}, which is worse.")
        }
        _ => format!("Even {name} gives up {number}, and passing is free."),
    }
}

fn price(game: &Game, seat: Seat, choice: Choice) -> usize {
    given_up_by(game.card(seat), choice).iter().count()
}
