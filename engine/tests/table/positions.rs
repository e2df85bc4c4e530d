//! What rules and positions say of themselves, whichever game they hold.

use crisscross_engine::qwixx::{self, Sheet};
use crisscross_engine::tictactoe::{self, Mode, Size};
use crisscross_engine::{Level, Move, Player, Position, Rules, Seat, Seats, Setup, Table, Viewer};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn table(rules: Rules, seat_count: usize, seed: u64) -> Table {
    let setup = Setup::new(rules, vec![Player::computer(Level::Easy); seat_count]).unwrap();
    Table::seeded(setup.with_starter(Seat::SECOND), seed)
}

#[test]
fn the_steps_of_what_a_seat_sees_lead_to_just_that() {
    let qwixx = Sheet::ALL.map(|sheet| (Rules::Qwixx(sheet), 3));
    let duel = (Rules::TicTacToe(tictactoe::Rules::default()), 2);
    let mut rng = StdRng::seed_from_u64(1);
    for (rules, count) in qwixx.iter().chain([&duel]).cycle().take(50) {
        let start = Position::start(rules, *count, Seat::SECOND);
        let mut table = table(rules.clone(), *count, rng.random());
        while let Some(&seat) = table.waiting().iter().collect::<Vec<_>>().choose(&mut rng) {
            let position = table.position();
            let moves = position.moves(seat);
            let asked = match (*moves.choose(&mut rng).unwrap(), rng.random_range(0..3)) {
                (Move::Qwixx(chosen), 0) => Move::Qwixx(qwixx::Move::Pick(chosen.choice())),
                (Move::Qwixx(chosen), 1) if position.decision() % 3 == 1 => {
                    Move::Qwixx(qwixx::Move::White(chosen.choice().white))
                }
                (asked, _) => asked,
            };
            assert_eq!(position.check(seat, asked), Ok(()));
            assert_eq!(position.beginning(), start);
            table.play(seat, asked).unwrap();
            for viewer in Seats::all(*count).iter() {
                let (seen, mut replayed) =
                    (table.snapshot(Viewer::Seat(viewer)).position, start.clone());
                seen.steps().into_iter().for_each(|step| replayed.apply(step).unwrap());
                assert_eq!(replayed, seen);
            }
        }
    }
}

#[test]
fn only_the_active_seat_has_a_choice_in_a_game_of_turns() {
    let table = table(Rules::TicTacToe(tictactoe::Rules::default()), 2, 1);
    let (rules, position) = (table.setup().rules(), table.position());
    assert!(!rules.is_simultaneous() && !rules.is_scored() && !rules.has_stand_ins());
    assert_eq!((position.active_seat(), position.score(Seat::FIRST)), (Seat::SECOND, None));
    assert!(position.has_choice(Seat::SECOND) && !position.has_choice(Seat::FIRST));
}

#[test]
fn everybody_has_a_choice_after_the_roll_of_a_simultaneous_game() {
    let mut table = table(Rules::Qwixx(Sheet::Classic), 2, 1);
    let rules = table.setup().rules();
    assert!(rules.is_simultaneous() && rules.is_scored() && rules.has_stand_ins());
    assert!(!table.position().has_choice(Seat::SECOND), "a roll is no choice");
    table.play(Seat::SECOND, Move::Roll).unwrap();
    let position = table.position();
    assert_eq!((position.active_seat(), position.score(Seat::FIRST)), (Seat::SECOND, Some(0)));
    assert!(position.has_choice(Seat::SECOND) && position.has_choice(Seat::FIRST));
}

#[test]
fn redrawing_changes_only_what_is_random() {
    let size = Size::new(9, 9, 4).unwrap();
    let chosen = Rules::TicTacToe(tictactoe::Rules::new(size, Mode::Rocks, &[]).unwrap());
    let rng = &mut StdRng::seed_from_u64(1);
    let drawn = chosen.redrawn(rng);
    assert_ne!(drawn.redrawn(rng), drawn);
    assert_eq!(drawn.undrawn(), chosen);
}
