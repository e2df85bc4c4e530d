use std::time::SystemTime;

use crisscross_engine::storage::{self, Format, FormatError};
use crisscross_engine::tictactoe::{Mode, Size};
use crisscross_engine::{BestOf, HouseRules, Level, Name, Save};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const TICTACTOE_V1: &[u8] = include_bytes!("../samples/tictactoe-v1.save");
const QWIXX_V1: &[u8] = include_bytes!("../samples/qwixx-v1.save");
const HEADER: usize = 14;

pub(crate) fn reload(table: &Table) -> Table {
    Save::load(&table.save().to_bytes(SystemTime::UNIX_EPOCH)).unwrap().table
}

#[test]
fn the_version_1_tic_tac_toe_sample_loads_whole() {
    let loaded = Save::load(TICTACTOE_V1).unwrap();
    let snapshot = seen(&loaded.table);
    let Position::TicTacToe(duel) = &snapshot.position else { unreachable!() };

    assert_eq!(loaded.saved_at, SystemTime::UNIX_EPOCH + Duration::from_secs(1_798_192_800));
    assert_eq!(duel.board().moves(), [Cell { x: 1, y: 1 }, Cell { x: 0, y: 0 }]);
    assert_eq!(snapshot.tally.rounds(), [ANN.into(), BOB.into()]);
    assert_eq!((snapshot.setup.best_of(), snapshot.can_redo), (BestOf::Five, true));
    let second = snapshot.setup.player(BOB);
    assert_eq!((second.name.as_str(), second.level()), ("Юля", Some(Level::Hard)));
}

#[test]
fn the_version_1_qwixx_sample_loads_whole() {
    let snapshot = seen(&Save::load(QWIXX_V1).unwrap().table);
    let Position::Qwixx(game) = &snapshot.position else { unreachable!() };

    assert_eq!((game.sheet(), game.roller()), (Sheet::Bonus, BOB));
    assert_eq!([ANN, BOB].map(|seat| game.card(seat).score()), [2, 0]);
    assert_eq!(game.dice().unwrap().faces(), [2, 3, 1, 1, 1, 1].map(Some));
    assert_eq!(game.pick(ANN).white.map(|cross| (cross.row(), cross.column())), Some((4, 3)));
    assert_eq!(snapshot.clocks[0].unwrap().left, Duration::from_secs(90));
}

#[test]
fn any_tic_tac_toe_history_comes_back_from_its_save() {
    for seed in 0..200 {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(3..7), rng.random_range(3..7), 3).unwrap();
        let rules = tictactoe::Rules::drawn(size, *Mode::ALL.choose(&mut rng).unwrap(), &mut rng);
        let setup = setup(Rules::TicTacToe(rules), &["human:Ann", "idiot"]);
        let mut table =
            Table::seeded(setup.with_best_of(*BestOf::ALL.choose(&mut rng).unwrap()), seed);
        for _ in 0..rng.random_range(0..150) {
            let seat = *[ANN, BOB].choose(&mut rng).unwrap();
            let cell = Cell { x: rng.random_range(0..7), y: rng.random_range(0..7) };
            // Refused attempts are part of the trial: they must leave no trace.
            let _ = match rng.random_range(0..30) {
                0 => table.undo(),
                1 => table.redo(),
                2 => table.swap(seat, Player::human("Юля", seat)),
                3..6 => table.next_round(),
                _ => table.play(seat, Move::Mark(cell)),
            };
        }
        let (mut before, after) = (seen(&table), seen(&reload(&table)));
        before.revision = after.revision;
        assert_eq!(after, before, "seed {seed}");
    }
}

/// Undoes and then redoes as far as it goes, and lists every position on the way.
fn timeline(table: &mut Table) -> Vec<Position> {
    let mut positions = vec![table.position().clone()];
    for seek in [Table::undo, Table::redo] {
        while seek(table).is_ok() {
            positions.push(table.position().clone());
        }
    }
    positions
}

#[test]
fn any_mix_of_undos_redos_and_time_outs_comes_back_with_all_that_can_be_redone() {
    let vanishing = tictactoe::Rules::new(Size::default(), Mode::Vanishing, &[]).unwrap();
    let games = [Rules::TicTacToe(vanishing), Rules::Qwixx(Sheet::Classic)];
    for (seed, rules) in (0..200).zip(games.into_iter().cycle()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut house_rules = HouseRules::default();
        (house_rules.open_table, house_rules.undo_past_roll, house_rules.real_dice) = rng.random();
        let setup = setup(rules, &["human:Ann", "human:Bob"]).with_house_rules(house_rules);
        let mut table = Table::seeded(setup.with_timer(Some(Duration::from_secs(5))), seed);
        for _ in 0..rng.random_range(0..100) {
            let seat = *[ANN, BOB].choose(&mut rng).unwrap();
            let chosen = table.position().moves(seat).choose(&mut rng).copied();
            let _ = match rng.random_range(0..60) {
                0..10 => table.undo(),
                10..16 => table.redo(),
                16..22 => table.next_round(),
                22 => table.forfeit(seat),
                28..34 => table.settle(),
                34 => table.take_back_roll(),
                23..28 => {
                    let_table_act(&mut table);
                    Ok(())
                }
                _ => table.play(seat, chosen.unwrap_or(Move::Roll)),
            };
        }
        let mut loaded = reload(&table);
        let summary = |it: &Table| (seen(it).tally, it.is_assisted(), it.round_id(), it.winners());
        assert_eq!(summary(&loaded), summary(&table), "seed {seed}");
        assert_eq!(timeline(&mut loaded), timeline(&mut table), "seed {seed}");
    }
}

#[test]
fn a_stored_name_with_nothing_to_see_becomes_the_default() {
    let mut table = Table::new(qwixx(&["human:Ann", "human:@@@", "human:Cat"]));
    let renamed = Player { name: Name::new("@@@").unwrap(), ..Player::computer(Level::Easy) };
    table.swap(Seat::new(2).unwrap(), renamed).unwrap();
    let mut bytes = table.save().to_bytes(SystemTime::UNIX_EPOCH);
    while let Some(at) = bytes.windows(3).rposition(|it| it == b"@@@") {
        bytes[at..at + 3].copy_from_slice("\u{200B}".as_bytes());
    }
    let checksum = crc32fast::hash(&bytes[HEADER..]);
    bytes[HEADER - 4..HEADER].copy_from_slice(&checksum.to_le_bytes());

    let table = Save::load(&bytes).unwrap().table;
    let names: Vec<_> = table.setup().players().iter().map(|it| it.name.as_str()).collect();
    assert_eq!(names, ["Ann", "Player 2", "Pip"]);
}

#[test]
fn a_round_keeps_its_id_in_a_save_and_each_copy_draws_its_own_for_the_next() {
    let mut table = Save::load(TICTACTOE_V1).unwrap().table;
    table.forfeit(BOB).unwrap();
    let mut copy = reload(&table);
    assert_eq!(copy.round_id(), table.round_id());

    table.next_round().unwrap();
    copy.next_round().unwrap();
    assert_ne!(copy.round_id(), table.round_id());
    assert_eq!((reload(&copy).round_id(), copy.id()), (copy.round_id(), table.id()));
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    for sample in [TICTACTOE_V1, QWIXX_V1] {
        for length in 0..sample.len() {
            assert_eq!(Save::load(&sample[..length]).err(), Some(FormatError::Damaged));
        }
        for bit in 0..sample.len() * 8 {
            let mut bytes = sample.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            assert!(Save::load(&bytes).is_err(), "bit {bit}");
        }
    }
}

#[test]
fn newer_oversized_and_foreign_files_are_told_apart() {
    let error = |bytes: &[u8]| Save::load(bytes).err();
    assert_eq!(error(&Format::new(b"CRISSAVE", 3).seal(&0_u8)), Some(FormatError::Newer));
    assert_eq!(error(&vec![0; storage::MAX_BYTES + 1]), Some(FormatError::TooLarge));
    assert_eq!(error(b"Dear diary"), Some(FormatError::Foreign));
}

#[test]
fn garbage_with_a_right_checksum_is_refused_or_is_a_sound_game() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut refused = 0;
    for sample in [TICTACTOE_V1, QWIXX_V1].repeat(2000) {
        let mut bytes = sample.to_vec();
        for _ in 0..rng.random_range(1..4) {
            bytes[rng.random_range(HEADER..sample.len())] =
                *[0, 1, 2, 5, 30, 253, 255].choose(&mut rng).unwrap();
        }
        let checksum = crc32fast::hash(&bytes[HEADER..]);
        bytes[HEADER - 4..HEADER].copy_from_slice(&checksum.to_le_bytes());
        match Save::load(&bytes) {
            Ok(loaded) => assert_eq!(reload(&loaded.table).position(), loaded.table.position()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 2000);
}
