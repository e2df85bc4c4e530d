//! The baseline bot: a simple, fixed player that the levels are measured against.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{BoxState, Card, Choice, Cross, Game, Move, Phase, Row};

/// Ends the game only when that wins, otherwise locks when it can, and otherwise leaves the card
/// with the highest [`worth`].
pub(crate) fn choose(game: &Game, seat: Seat) -> Move {
    let rank = |choice: Choice| {
        let card = game.card_after(seat, choice);
        let is_open = |row| !game.is_locked(row) && !card.has_lock(row);
        let open_rows: Vec<Row> = Row::COLOURED.into_iter().filter(|&row| is_open(row)).collect();
        let ends = open_rows.len() <= 2 || card.penalties() == Card::PENALTY_LIMIT;
        let mut rivals = game.seats().without(seat).iter();
        let wins = rivals.all(|rival| card.score() > game.card(rival).score());
        let locks = [choice.white, choice.colour].into_iter().flatten().any(Cross::locks);
        ((ends && wins, !ends, locks), worth(&card, &open_rows), choice)
    };
    let ranked = game.choices(seat).into_iter().map(rank);
    let best = ranked.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let (.., choice) = best.expect("a waiting seat can pass");
    if game.phase() == Phase::Colour { Move::Confirm(choice) } else { Move::White(choice.white) }
}

fn worth(card: &Card, open_rows: &[Row]) -> f64 {
    let crosses = |row| f64::from(card.scoring_crosses(row));
    let prospect = |&row: &Row| {
        let next = row.boxes().find(|&cross| card.state(cross) == BoxState::Open)?;
        let chance = f64::from(6 - card.sheet().number(next).abs_diff(7)) / 36.0;
        Some(chance * (crosses(row) + 1.0))
    };
    let boxes = card.sheet().rows().iter().flat_map(|row| row.boxes());
    let skipped = boxes.filter(|&cross| card.state(cross) == BoxState::Skipped).count();
    0.4909 * open_rows.iter().filter_map(prospect).sum::<f64>()
        - 0.8692 * f64::from(card.penalties())
        + 0.01846 * Row::COLOURED.into_iter().map(|row| crosses(row).powi(2)).sum::<f64>()
        - 0.0560 * skipped as f64
}
