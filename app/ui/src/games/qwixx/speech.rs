//! The game in words, for a screen reader.

use crisscross_engine::qwixx::{BoxState, Card, Colour, Cross, Dice, Game, Phase, Row};

use super::card::crosses;
use super::terms;
use crate::component::prelude::*;
use crate::component::table::Readout;

/// The crosses, penalties and locks since `before`. A roll is announced as the dice land.
pub(super) fn since(before: &Game, game: &Game, setup: &Setup) -> Vec<String> {
    let moves = game.seats().iter().filter_map(|seat| {
        let (old, new) = (before.card(seat), game.card(seat));
        let crossed = new.crosses().iter().filter(|&cross| !old.crosses().contains(cross));
        what_was_done(game, setup.player(seat), crossed, new.penalties() > old.penalties())
    });
    let locked =
        Row::COLOURED.into_iter().filter(|&it| game.is_locked(it) && !before.is_locked(it));
    moves.chain(locked.map(|row| terms::lock_news(game, setup, row))).collect()
}

pub(super) fn read_out(readout: Readout, game: &Game, snapshot: &Snapshot, seat: Seat) -> String {
    let setup = &snapshot.setup;
    let name = |seat| words::name(setup.player(seat));
    match readout {
        Readout::LastMove => {
            let Some(turn) = game.turns().last() else { return tr!("reader-no-move") };
            words::sentences(game.seats().iter().map(|seat| {
                let is_penalty = turn.penalty() && turn.roller() == seat;
                what_was_done(game, setup.player(seat), crosses(turn.choice(seat)), is_penalty)
                    .unwrap_or_else(|| tr!("reader-passed", name = name(seat)))
            }))
        }
        Readout::Turn if snapshot.winners.is_some() => tr!("refusal-game-over"),
        Readout::Turn => roll(game, setup, true)
            .unwrap_or_else(|| tr!("qwixx-prompt-about-to-roll", name = name(game.roller()))),
        Readout::Scores => words::sentences(game.seats().iter().map(|seat| {
            let (name, card) = (name(seat), game.card(seat));
            if setup.house_rules().hide_scores && snapshot.winners.is_none() {
                return tr!("reader-named-value", name, value = penalties(card));
            }
            let score = tr!("reader-score", name, score = words::points(card.score()));
            words::sentences(
                [score].into_iter().chain((card.penalties() > 0).then(|| penalties(card))),
            )
        })),
        Readout::Part(index) => {
            let row = Row::COLOURED[index % Row::COLOURED.len()];
            self::row(game.card(seat), row, game.is_locked(row))
        }
    }
}

/// The dice on the table, if any. Whoever did not roll them needs only the white ones.
pub(super) fn roll(game: &Game, setup: &Setup, has_colours: bool) -> Option<String> {
    let dice = game.dice().filter(|_| game.phase() != Phase::Rolling)?;
    let (name, [first, second]) = (words::name(setup.player(game.roller())), dice.white());
    let white = match setup.house_rules().hide_moves {
        true => tr!("reader-rolled-unadded", name, first, second),
        false => tr!("reader-rolled", name, first, second, sum = dice.white_sum()),
    };
    Some(words::sentences([white].into_iter().chain(has_colours.then(|| coloured(dice)))))
}

fn coloured(dice: Dice) -> String {
    let die = |colour: Colour| {
        Some(tr!("reader-die", colour = words::selector(colour), face = dice.face(colour)?))
    };
    Vec::from_iter(Colour::ALL.into_iter().filter_map(die)).join(", ") + "."
}

/// Every row of a card.
pub(super) fn card(card: &Card, is_locked: impl Fn(Row) -> bool) -> String {
    words::sentences(card.sheet().rows().iter().map(|&it| row(card, it, is_locked(it))))
}

fn row(card: &Card, row: Row, is_locked: bool) -> String {
    let sheet = card.sheet();
    let number = |cross: Cross| match sheet.colour(cross) == sheet.lock_colour(row) {
        true => sheet.number(cross).to_string(),
        false => terms::label(sheet.label(cross)),
    };
    let in_state = |state| row.boxes().filter(move |&cross| card.state(cross) == state).map(number);
    let crossed: Vec<_> = in_state(BoxState::Crossed).collect();
    let (colour, count) = (terms::selector(sheet.lock_colour(row)), crossed.len());
    let name = tr!("reader-row-name", colour);
    let crossed = tr!("reader-row", name, count, numbers = words::list(crossed));
    let next = in_state(BoxState::Open).next().map(|number| tr!("reader-row-next", number));
    let rest = if is_locked { Some(tr!("reader-row-locked")) } else { next };
    words::sentences([crossed].into_iter().chain(rest))
}

/// What each row scores.
pub(super) fn points(card: &Card) -> String {
    words::sentences(Row::COLOURED.map(|row| {
        let name = tr!("reader-row-name", colour = terms::selector(card.sheet().lock_colour(row)));
        tr!("reader-score", name, score = card.points(row))
    }))
}

pub(super) fn penalties(card: &Card) -> String {
    tr!("reader-penalties", count = card.penalties())
}

/// Nothing for a pass.
fn what_was_done(
    game: &Game,
    player: &Player,
    crossed: impl Iterator<Item = Cross>,
    is_penalty: bool,
) -> Option<String> {
    let (name, boxes) = (words::name(player), terms::boxes(game.sheet(), crossed));
    match is_penalty {
        true => Some(tr!("reader-penalty", name)),
        false => (!boxes.is_empty()).then(|| tr!("reader-crossed", name, boxes)),
    }
}
