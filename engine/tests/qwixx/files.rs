//! Any game comes back from its save, and from its record.

use std::time::SystemTime;

use crisscross_engine::qwixx::{Game, Phase, Sheet};
use crisscross_engine::{Move, Player, Position, Rules, Save, Seats, Setup, Table, record};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::helpers::any_move;

fn game(table: &Table) -> &Game {
    let Position::Qwixx(game) = table.position() else { unreachable!() };
    game
}

/// Shows `check` every state of seeded games, with picks, plans and undos, and any starter.
fn in_every_state(mut check: impl FnMut(&Table)) {
    for (seed, sheet) in (0..40).zip(Sheet::ALL.into_iter().cycle()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let seats = Seats::all(1 + seed as usize % 5);
        let players = seats.iter().map(|seat| Player::human("", seat)).collect();
        let setup = Setup::new(Rules::Qwixx(sheet), players).unwrap();
        let mut table =
            Table::seeded(setup.with_starter(seats.iter().choose(&mut rng).unwrap()), seed);
        while let Some(seat) = table.waiting().iter().choose(&mut rng) {
            if !rng.random_ratio(1, 20) || table.undo().is_err() {
                let action = match game(&table).phase() {
                    Phase::Rolling => Move::Roll,
                    _ => Move::Qwixx(any_move(game(&table), seat, &mut rng)),
                };
                table.play(seat, action).unwrap();
            }
            check(&table);
        }
    }
}

#[test]
fn any_game_replays_from_its_save_to_the_same_state_even_mid_turn() {
    in_every_state(|table| {
        let loaded = Save::load(&table.save().to_bytes(SystemTime::UNIX_EPOCH)).unwrap();
        assert_eq!(loaded.table.position(), table.position());
    });
}

#[test]
fn a_record_holds_the_finished_turns_with_the_starter_first() {
    in_every_state(|table| {
        let text = record::write(table);
        if matches!(game(table).phase(), Phase::White | Phase::Colour) {
            assert_eq!(text.lines().count(), 3 + game(table).turns().len());
            return;
        }
        let read = record::read(text.as_bytes()).unwrap();
        for (was, is) in record::seat_order(table).into_iter().zip(read.setup().seats().iter()) {
            assert_eq!(read.setup().player(is).name, table.setup().player(was).name);
            assert_eq!(game(&read).card(is), game(table).card(was));
        }
        assert_eq!((game(&read).phase(), record::write(&read)), (game(table).phase(), text));
    });
}
