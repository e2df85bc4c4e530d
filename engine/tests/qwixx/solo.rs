//! The solver of the solo game, and `crisscross-engine qwixx value`.

use std::time::Duration;

use crisscross_engine::qwixx::{Card, Game, Phase, Position, Sheet, Solo, appraise, choose};
use crisscross_engine::{Budget, Level};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::helpers::{A, converse, position};

/// Values that were worked out by a separate solver, the two late cards first.
const KNOWN: [(&str, f64); 7] = [
    ("R11 Y11 G3 B3", -16.0),
    ("R5 7 Y10 G6 B10", 31.983_320),
    ("R7", 90.101_658),
    ("-", 115.483_126),
    ("P1", 106.024_602),
    ("R2", 122.011_343),
    ("R2 3 4 5 6", 132.680_175),
];

fn card(text: &str) -> Card {
    Card::parse(Sheet::Classic, text).unwrap()
}

fn assert_finds(solo: &mut Solo, cases: &[(&str, f64)]) {
    for (text, known) in cases {
        let value = f64::from(solo.value(&card(text)).unwrap());
        assert!((value - known).abs() < 0.001, "{text}: {value}");
    }
}

#[test]
fn the_solver_finds_the_known_values_of_late_cards() {
    assert_finds(&mut Solo::new(), &KNOWN[..2]);
}

/// A network that is trained without nudges avoids perfect rows, and is 12 points off for one.
#[test]
fn mastermind_knows_at_a_glance_what_early_cards_are_worth() {
    for (text, known) in &KNOWN[2..] {
        let rolled = position(Sheet::Classic, text, "3 4 3 3 3 3");
        let game = Game::from_position(&Position { phase: Phase::Colour, crossed: true, ..rolled });
        let (budget, mut rng) = (Budget::new(Duration::ZERO), StdRng::seed_from_u64(1));
        let ranked = appraise(&game.unwrap(), A, &budget, &mut rng);
        let pass = ranked.iter().find(|option| option.choice().colour.is_none()).unwrap();
        assert!((f64::from(pass.worth()) - known).abs() < 1.5, "{text}: {pass:?}");
    }
}

#[test]
#[ignore = "solves the whole game, which takes half a minute of processor time without --release"]
fn the_solver_finds_every_known_value_and_mastermind_gives_little_away() {
    let mut solo = Solo::new();
    assert_finds(&mut solo, &KNOWN);
    let instant = points_lost(&mut solo, Duration::ZERO, 100);
    let thoughtful = points_lost(&mut solo, Duration::MAX, 4);
    assert!(instant < 0.3 && thoughtful < 0.1, "{instant} and {thoughtful}");
}

/// How many points Mastermind's choices give away in a game, on average.
fn points_lost(solo: &mut Solo, time: Duration, games: u8) -> f32 {
    let mut lost = 0.0;
    for seed in 0..games {
        let [mut dice, mut whims] = [(); 2].map(|()| StdRng::seed_from_u64(seed.into()));
        let mut game = Game::new(Sheet::Classic, 1, A);
        while game.phase() != Phase::Over {
            game.roll(game.throw(&mut dice)).unwrap();
            let values = game.choices(A).into_iter().map(|choice| game.card_after(A, choice));
            let best = values.map(|card| solo.value(&card).unwrap()).fold(f32::MIN, f32::max);
            while matches!(game.phase(), Phase::White | Phase::Colour) {
                let action = choose(&game, A, Level::Mastermind, &Budget::new(time), &mut whims);
                game.play(A, action).unwrap();
            }
            lost += best - solo.value(game.card(A)).unwrap();
        }
    }
    lost / f32::from(games)
}

#[test]
fn a_finished_card_is_worth_its_score_and_other_sheets_are_not_solved() {
    let mut solo = Solo::new();
    assert_eq!(solo.value(&card("R2 3 P4")), Some(-17.0));
    assert_eq!(solo.value(&card("R2 3 4 5 6 12 Y2 3 4 5 6 12 G12 P1")), Some(52.0));
    assert_eq!(solo.value(&Card::new(Sheet::Bonus)), None);
}

#[test]
fn the_command_answers_with_a_number_or_a_reason() {
    let answers = converse(&["value"], &["R11 Y11 G3 B3", "R12", "r5 7 y10 g6 b10"]);
    let refusal = r#"{"error":"Red 12 needs five red crosses first"}"#;
    assert_eq!(answers, ["-16.0000", refusal, "31.9833"]);
}
