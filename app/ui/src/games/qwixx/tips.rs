//! What Fae may say about Qwixx, and when.

use crisscross_engine::qwixx::{BoxState, Card, Game, Row};
use crisscross_engine::{Seats, Snapshot};
use crisscross_progress::Career;

use super::{has_locked_row, is_one_penalty_from_end};
use crate::component::tip::{Tip, applying};
use crate::games::Choices;
use crate::words::phrase;

pub(super) fn at_home(choices: &Choices, career: Option<&Career>) -> Option<Tip> {
    let has_played = career.is_some_and(|career| career.scores().best().is_some());
    (!has_played && !choices.has_learnt_qwixx).then_some(|| phrase!("qwixx-tip-learn"))
}

pub(super) fn urgent(game: &Game, snapshot: &Snapshot) -> Vec<Tip> {
    if snapshot.winners.is_some() {
        return applying([(snapshot.is_guided, || phrase!("qwixx-tip-review"))]);
    }
    let rivals = game.seats().iter().filter(|&seat| !snapshot.yours.contains(seat)).collect();
    let may_lock = |card: &Card| {
        let is_ready = |row| card.crosses_in(row) >= Card::CROSSES_TO_LOCK && !game.is_locked(row);
        Row::COLOURED.into_iter().any(is_ready)
    };
    applying([
        (is_one_penalty_from_end(game), || phrase!("qwixx-tip-three-penalties")),
        (has_locked_row(game), || phrase!("qwixx-tip-one-lock")),
        (any_card(game, snapshot.yours, may_lock), || phrase!("qwixx-tip-may-lock")),
        (any_card(game, rivals, may_lock), || phrase!("qwixx-tip-rival-may-lock")),
    ])
}

pub(super) fn quiet(game: &Game, snapshot: &Snapshot) -> Vec<Tip> {
    if snapshot.winners.is_some() {
        return Vec::new();
    }
    let skips_many = |card: &Card| {
        let boxes = Row::COLOURED.into_iter().flat_map(Row::boxes);
        let skipped = boxes.filter(|&cross| card.state(cross) == BoxState::Skipped).count();
        game.seats().len() > 1 && skipped >= 6 + 2 * card.crosses().iter().count()
    };
    let has_penalty = |card: &Card| card.penalties() > 0;
    applying([
        (any_card(game, snapshot.yours, skips_many), || phrase!("qwixx-tip-big-jumps")),
        (any_card(game, snapshot.yours, has_penalty), || phrase!("qwixx-tip-penalty")),
        (game.turn_number() >= 12, || phrase!("qwixx-tip-long-rows")),
    ])
}

fn any_card(game: &Game, seats: Seats, test: impl Fn(&Card) -> bool) -> bool {
    game.seats().and(seats).iter().any(|seat| test(game.card(seat)))
}
