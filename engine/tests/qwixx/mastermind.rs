//! Mastermind, and its opinion of choices and rolls.

use std::time::Duration;

use crisscross_engine::qwixx::{Appraisal, Game, Phase, Position, Sheet, appraise, luck};
use crisscross_engine::{Budget, Level, Seat};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::contest::{Bot, Contest};
use crate::helpers::{A, B, choice, rolled, states};

const MASTERMIND: Bot = Bot::Level(Level::Mastermind);
const IMPOSSIBLE: Bot = Bot::Level(Level::Impossible);

/// Mastermind's opinion when it has all the time that it wants.
fn opinion(game: &Game, seat: Seat) -> Vec<Appraisal> {
    appraise(game, seat, &Budget::new(Duration::MAX), &mut StdRng::seed_from_u64(1))
}

#[test]
fn it_beats_the_baseline_on_every_sheet() {
    for sheet in Sheet::ALL {
        let rate = Contest::instant(sheet, &[MASTERMIND, Bot::Baseline]).win_rate(600);
        assert!(rate > 58.0, "{sheet}: {rate}%");
    }
}

#[test]
fn it_outplays_the_next_level_alone_and_in_a_group() {
    for sheet in Sheet::ALL {
        let [own, next] =
            [MASTERMIND, IMPOSSIBLE].map(|bot| Contest::instant(sheet, &[bot]).mean_score(100));
        assert!(own > next + 5.0, "{sheet}: {own} to {next}");
        for seat_count in 3..=Seat::LIMIT {
            let bots = [vec![MASTERMIND], vec![IMPOSSIBLE; seat_count - 1]].concat();
            let rate = Contest::instant(sheet, &bots).win_rate(100);
            assert!(rate > 125.0 / seat_count as f64, "{seat_count} on {sheet}: {rate}%");
        }
    }
}

#[test]
fn it_ends_the_game_only_to_win_it() {
    let lock_against = |rival| {
        let cards = format!("{rival} | R2 3 4 5 6 G12 11 10 9 8 2");
        let opinion = opinion(&rolled(Sheet::Classic, &cards, "6 6 1 1 - 1"), B);
        let lock = opinion.iter().position(|option| option.choice() == choice("R12", "-")).unwrap();
        (lock, opinion[lock].worth().round())
    };
    assert_eq!(lock_against("Y2 3 4 5 B12 11 10 9 8 7 6 5"), (0, 1.0));
    // This rival is behind too, but can lock yellow with the same roll.
    assert_eq!(lock_against("Y2 3 4 5 6 7 8 B12 11 10 9 8 7").1, 0.0);
    let (rank, worth) = lock_against("Y2 3 4 B12 11 10 9 8 7 6 5 4 3");
    assert!(rank > 0 && worth == 0.0);
}

#[test]
fn it_takes_a_fourth_penalty_only_when_that_wins() {
    let passes_against = |rival| {
        let game = rolled(Sheet::Classic, &format!("R2 3 4 5 6 7 8 9 P3 | {rival}"), "1 2 1 1 1 1");
        let game = Game::from_position(&Position { phase: Phase::Colour, ..game.position() });
        opinion(&game.unwrap(), A)[0].choice().colour.is_none()
    };
    assert!(passes_against("Y2 3 4 5 6"));
    assert!(!passes_against("Y2 3 4 5 6 G12 11"));
}

#[test]
fn every_choice_is_ranked_and_the_same_seed_gives_the_same_opinion() {
    for game in states(1).step_by(61) {
        for seat in game.seats().iter() {
            let ranked = opinion(&game, seat);
            assert_eq!(ranked, opinion(&game.seen_by(seat.into()), seat));
            assert!(ranked.is_sorted_by(|a, b| a.worth() >= b.worth()));
            let mut choices = game.choices(seat);
            choices.retain(|choice| game.phase() == Phase::Colour || choice.colour.is_none());
            assert_eq!(ranked.len(), choices.len());
            assert!(choices.iter().all(|&choice| ranked.iter().any(|a| a.choice() == choice)));
        }
    }
}

#[test]
fn a_roll_that_suits_one_player_is_bad_luck_for_the_other() {
    let cards = "R2 3 4 5 6 7 8 Y2 3 4 5 6 12 | G12 11 10 9 8 7 6 5 B12 11 10 9 8 7";
    let game = rolled(Sheet::Classic, cards, "6 6 1 - 1 1");
    let [own, other] = [A, B].map(|seat| luck(&game, seat).unwrap());
    assert!(own > 0.1 && (own + other).abs() < 1e-4, "{own} and {other}");
    assert_eq!(luck(&game, Seat::new(2).unwrap()), None);
    assert_eq!(luck(&Game::new(Sheet::Classic, 2, A), A), None);
}
