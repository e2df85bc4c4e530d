//! The computer players.

use std::collections::HashMap;
use std::time::Duration;

use crisscross_engine::qwixx::{Game, Move, Phase, Sheet, choose};
use crisscross_engine::{Budget, Level, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::contest::{Bot, win_rate};
use crate::helpers::{A, B, choice, rolled, states};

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
            let rate = win_rate(sheet, &[Bot::Level(pair[1]), Bot::Level(pair[0])], 300);
            assert!(rate > 53.0, "{pair:?} on {sheet}: {rate}%");
        }
    }
}

#[test]
fn mastermind_beats_the_baseline_on_every_sheet() {
    for sheet in Sheet::ALL {
        let rate = win_rate(sheet, &[Bot::Level(Level::Mastermind), Bot::Baseline], 600);
        assert!(rate > 53.0, "{sheet}: {rate}%");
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

#[test]
fn mastermind_ends_the_game_only_to_win_it() {
    let with_rival = |rival| {
        let cards = format!("{rival} | R2 3 4 5 6 G12 11 10 9 8 2");
        decision(&rolled(Sheet::Classic, &cards, "6 6 1 1 - 1"), B, Level::Mastermind, 1)
    };
    let lock = Move::White(choice("R12", "-").white);
    assert_eq!(with_rival("Y2 3 4 5 B12 11 10 9 8 7 6 5"), lock);
    // This rival is behind too, but can lock yellow with the same roll.
    assert_ne!(with_rival("Y2 3 4 5 6 7 8 B12 11 10 9 8 7"), lock);
}

#[test]
fn mastermind_takes_a_fourth_penalty_that_wins() {
    let mut game = rolled(Sheet::Classic, "R2 3 4 5 6 7 8 9 P3 | Y2 3 4 5", "1 2 1 1 1 1");
    game.play(B, Move::White(None)).unwrap();
    while game.waiting().contains(A) {
        game.play(A, decision(&game, A, Level::Mastermind, 1)).unwrap();
    }
    assert_eq!(game.winners(), A.into());
}
