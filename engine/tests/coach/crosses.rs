use std::time::Duration;

use crisscross_engine::coach::Grade;
use crisscross_engine::qwixx::{self, Choice, Phase, Sheet};
use crisscross_engine::{Budget, Level, Move, Player, Position, Rules, Setup};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

/// A whole game between computers of these levels.
fn played(sheet: Sheet, levels: &[Level], seed: u64) -> Table {
    let players = levels.iter().copied().map(Player::computer).collect();
    let mut table = Table::seeded(Setup::new(Rules::Qwixx(sheet), players).unwrap(), seed);
    let (mut rng, budget) = (StdRng::seed_from_u64(seed), Budget::new(Duration::ZERO));
    while let Some(seat) = table.waiting().iter().next() {
        let Position::Qwixx(game) = table.position() else { unreachable!() };
        let next = match game.phase() {
            Phase::Rolling => Move::Roll,
            _ => Move::Qwixx(qwixx::choose(game, seat, levels[seat.index()], &budget, &mut rng)),
        };
        table.play(seat, next).unwrap();
    }
    table
}

#[test]
fn crossing_red_11_on_an_empty_card_is_a_blunder_and_green_or_blue_11_was_better() {
    let review =
        analysed(&crossed("Ann, Bob", &["1 1 1 1 6 6 | R2 R2 | Y2", "5 6 1 1 1 1 | G11 R11 | -"]));
    assert_eq!((errors(&review, ANN), errors(&review, BOB)), (vec![], vec![2]));
    let verdict = review.choice(2, BOB).unwrap();
    assert_eq!(verdict.grade, Grade::Blunder);
    let elevens = ["G11", "B11"].map(|name| Sheet::Classic.cross(name).ok());
    assert!(elevens.contains(&verdict.better.unwrap().white), "{verdict:?}");
    let chance = |moment| review.standing(moment, BOB).unwrap().worth();
    assert!((chance(1) + verdict.luck - verdict.cost - chance(2)).abs() < 0.03);
}

#[test]
fn a_needless_penalty_costs_a_lone_player_more_than_its_five_points() {
    let verdict = analysed(&crossed("Ann", &["1 1 1 1 6 6 | - | -"])).choice(1, ANN).unwrap();
    assert!(verdict.cost > 10.0 && verdict.luck > 0.0, "{verdict:?}");
    assert!(verdict.better.is_some_and(|it| it.white.is_some() && it.colour.is_some()));
}

#[test]
fn a_bad_roll_is_bad_luck_and_no_mistake() {
    let verdict =
        analysed(&crossed("Ann, Bob", &["3 4 4 4 3 3 | - - | -"])).choice(1, ANN).unwrap();
    assert!(verdict.luck < -0.03 && !verdict.grade.is_error(), "{verdict:?}");
}

#[test]
fn luck_and_choices_account_for_a_lone_players_score() {
    for seed in 0..3 {
        let table = played(Sheet::Classic, &[Level::Easy], seed);
        let Position::Qwixx(game) = table.position() else { unreachable!() };
        let breakdown = analysed(&table).breakdown(ANN).unwrap();
        assert!((breakdown.end - game.card(ANN).score() as f32).abs() < 0.01);
        assert!(breakdown.rest().abs() < 0.2 * breakdown.cost, "{breakdown:?}");
    }
}

#[test]
fn every_choice_gets_a_verdict_and_the_idiots_cost_most() {
    let levels = [Level::Mastermind, Level::Idiot, Level::Mastermind];
    for sheet in Sheet::ALL {
        let review = analysed(&played(sheet, &levels, 1));
        let cost = |seat| review.breakdown(seat).unwrap().cost;
        assert!(cost(BOB) > cost(ANN) && errors(&review, ANN).is_empty(), "{sheet}");
    }
}

#[test]
fn a_roller_is_not_blamed_for_a_cross_that_a_rivals_lock_took_away() {
    let turns = [
        "1 1 1 1 6 6 | Y2 R2 | -",
        "1 2 1 1 6 6 | Y3 R3 | -",
        "2 2 1 1 6 6 | Y4 R4 | -",
        "2 3 1 1 6 6 | Y5 R5 | -",
        "3 3 1 1 6 6 | Y6 R6 | -",
        "5 6 1 1 6 6 | - G11 | -",
        "6 6 1 6 1 6 | G12 R12 | B12",
    ];
    let verdict = analysed(&crossed("Ann, Bob", &turns)).choice(7, ANN).unwrap();
    assert!(verdict.better.is_none_or(|better| better != verdict.played), "{verdict:?}");
    assert!(verdict.better.and_then(|it| it.colour).is_none_or(|cross| cross.row() != 0));
}

#[test]
fn trying_again_keeps_the_roll_and_playing_on_waits_for_the_next() {
    let table = crossed("Ann, Bob", &["1 1 1 1 6 6 | R2 R2 | Y2", "5 6 1 1 1 1 | G11 R11 | -"]);
    let (review, players) = (unanalysed(&table), table.setup().players().to_vec());
    let again = review.retry(2, players.clone(), 1).unwrap();
    let Position::Qwixx(game) = again.position() else { unreachable!() };
    assert_eq!((game.dice().unwrap().white_sum(), game.pick(BOB)), (11, Choice::default()));
    assert_eq!(game.card(BOB).to_string(), "R2");
    assert_eq!(review.play_on(2, players, 1).unwrap().position(), table.position());
}
