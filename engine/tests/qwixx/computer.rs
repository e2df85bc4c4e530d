//! The computer players.

use std::collections::HashMap;
use std::time::Duration;

use crisscross_engine::qwixx::{Game, Move, Phase, Sheet, choose};
use crisscross_engine::{Budget, Level, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::contest::{Bot, Contest};
use crate::helpers::{A, rolled, states};

fn decision(game: &Game, seat: Seat, level: Level, seed: u64) -> Move {
    choose(game, seat, level, &Budget::new(Duration::ZERO), &mut StdRng::seed_from_u64(seed))
}

#[test]
fn every_level_settles_legally_and_cannot_see_hidden_choices() {
    let choosing = states(2).filter(|game| matches!(game.phase(), Phase::White | Phase::Colour));
    for (game, level) in choosing.zip(Level::ALL.into_iter().cycle()) {
        for seat in game.waiting().iter() {
            let action = decision(&game, seat, level, 1);
            assert_eq!(action, decision(&game.seen_by(seat.into()), seat, level, 1));
            assert!(!matches!(action, Move::Pick(_)));
            assert_eq!(game.clone().play(seat, action), Ok(()));
        }
    }
}

#[test]
fn each_level_beats_the_one_below_on_every_sheet() {
    for sheet in Sheet::ALL {
        for pair in Level::ALL.windows(2) {
            let bots = [pair[1], pair[0]].map(Bot::Level);
            let rate = Contest::instant(sheet, &bots).win_rate(300);
            assert!(rate > 53.0, "{pair:?} on {sheet}: {rate}%");
        }
    }
}

#[test]
fn idiot_picks_evenly_among_the_rows_and_the_pass() {
    let game = rolled(Sheet::Classic, "- | -", "3 4 1 2 5 6");
    let mut counts = HashMap::new();
    (0..1000)
        .for_each(|seed| *counts.entry(decision(&game, A, Level::Idiot, seed)).or_insert(0) += 1);
    assert_eq!(counts.len(), 5);
    assert!(counts.values().all(|count| (150..250).contains(count)), "{counts:?}");
}
