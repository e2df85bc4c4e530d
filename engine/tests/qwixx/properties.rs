//! What holds in every state of seeded games, on every sheet and at every size of table.

use crisscross_engine::Seats;
use crisscross_engine::qwixx::{Card, Choice, Cross, Game, Move, Phase, Row};

use crate::helpers::states;

/// No cross, and every box of the largest sheet.
fn conceivable() -> impl Iterator<Item = Option<Cross>> {
    let boxes = (0..6).flat_map(|row| (0..11).map(move |column| Cross::new(row, column)));
    [None].into_iter().chain(boxes)
}

#[test]
fn the_seeded_games_reach_every_phase_and_both_endings() {
    let states: Vec<Game> = states(2).collect();
    let locks = |game: &Game| Row::COLOURED.into_iter().filter(|&row| game.is_locked(row)).count();
    for phase in [Phase::Rolling, Phase::White, Phase::Colour, Phase::Over] {
        assert!(states.iter().any(|game| game.phase() == phase && locks(game) == 1), "{phase:?}");
    }
    assert!(states.iter().any(|game| locks(game) == 2));
}

#[test]
fn a_choice_is_accepted_exactly_when_it_is_listed() {
    for game in states(2).step_by(3) {
        for seat in Seats::all(5).iter() {
            let whites = conceivable().map(|white| Choice { white, colour: None });
            let accepted: Vec<Choice> = whites
                .filter(|&white| game.check(seat, white).is_ok())
                .flat_map(|white| conceivable().map(move |colour| Choice { colour, ..white }))
                .filter(|&choice| {
                    let mut tried = game.clone();
                    let is_accepted = tried.play(seat, Move::Confirm(choice)).is_ok();
                    assert_eq!(tried != game, is_accepted);
                    is_accepted
                })
                .collect();
            assert_eq!(accepted, game.choices(seat), "{game:?}");
        }
    }
}

#[test]
fn no_choice_depends_on_what_others_have_hidden() {
    for game in states(2) {
        let rebuilt = Game::from_position(&game.position()).unwrap();
        assert_eq!(rebuilt.position(), game.position());
        for seat in game.seats().iter() {
            assert_eq!(game.seen_by(seat.into()).choices(seat), game.choices(seat));
            assert_eq!(rebuilt.choices(seat), game.choices(seat));
        }
    }
}

#[test]
fn every_card_is_read_back_from_its_text() {
    for game in states(5).filter(|game| game.phase() != Phase::White) {
        for card in game.seats().iter().map(|seat| game.card(seat)) {
            assert_eq!(Card::parse(game.sheet(), &card.to_string()).as_ref(), Ok(card));
        }
    }
}

#[test]
fn the_finished_turns_replay_to_the_same_game_in_the_strict_order() {
    for game in states(10).filter(|game| game.phase() == Phase::Over) {
        let mut again = Game::new(game.sheet(), game.seats().len(), game.turns()[0].roller());
        for turn in game.turns() {
            again.roll(turn.dice()).unwrap();
            for seat in game.seats().iter() {
                again.play(seat, Move::White(turn.choice(seat).white)).unwrap();
            }
            if again.phase() == Phase::Colour {
                let (roller, choice) = (turn.roller(), turn.choice(turn.roller()));
                let rest = Choice { white: None, ..choice };
                let foretold = again.card_after(roller, rest);
                again.play(roller, Move::Confirm(rest)).unwrap();
                assert_eq!(*again.card(roller), foretold);
            }
        }
        assert_eq!(again, game);
    }
}
