use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::qwixx::{self, Choice, Dice, Sheet};
use crate::{Move, Position, Rules, Seat, Seats, Step, tictactoe};

#[test]
fn the_steps_of_what_a_seat_sees_lead_to_just_that() {
    let qwixx = Sheet::ALL.map(|sheet| (Rules::Qwixx(sheet), 3));
    let duel = (Rules::TicTacToe(tictactoe::Rules::default()), 2);
    let mut rng = StdRng::seed_from_u64(1);
    for (rules, count) in qwixx.iter().chain([&duel]).cycle().take(50) {
        let start = Position::start(rules, *count, Seat::SECOND);
        let mut position = start.clone();
        while let Some(&seat) = position.waiting().iter().collect::<Vec<_>>().choose(&mut rng) {
            let asked =
                match (*position.moves(seat).choose(&mut rng).unwrap(), rng.random_range(0..3)) {
                    (Move::Qwixx(chosen), 0) => Move::Qwixx(qwixx::Move::Pick(chosen.choice())),
                    (Move::Qwixx(chosen), 1) if position.decision() % 3 == 1 => {
                        Move::Qwixx(qwixx::Move::White(chosen.choice().white))
                    }
                    (asked, _) => asked,
                };
            assert_eq!(position.check(seat, asked), Ok(()));
            position.apply(position.game().step(seat, asked, &mut rng).unwrap()).unwrap();
            for viewer in Seats::all(*count).iter() {
                let (seen, mut replayed) = (position.game().seen_by(viewer.into()), start.clone());
                seen.steps().into_iter().for_each(|step| replayed.apply(step).unwrap());
                assert_eq!(replayed, seen);
            }
        }
    }
}

#[test]
fn a_stand_in_crosses_the_cheapest_box_rather_than_take_a_penalty() {
    let mut position = Position::start(&Rules::Qwixx(Sheet::Classic), 2, Seat::FIRST);
    position.apply(Step::Roll(Dice::new([3, 4, 1, 6, 2, 2].map(Some)).unwrap())).unwrap();
    let confirm = |colour| Move::Qwixx(qwixx::Move::Confirm(Choice { white: None, colour }));
    let red_four = Sheet::Classic.cross("R4").ok();
    assert_eq!(position.game().stand_in_move(Seat::FIRST, confirm(None)), Some(confirm(red_four)));
    assert_eq!(position.game().stand_in_move(Seat::SECOND, confirm(None)), None);
}
