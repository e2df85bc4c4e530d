//! What is written is read back. The Qwixx tests do the same for their game.

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Board, Mode, Size};
use crisscross_engine::{Move, Player, Position, Rules, Seat, Setup, Table, record};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn board(table: &Table) -> &Board {
    let Position::TicTacToe(duel) = table.position() else { unreachable!() };
    duel.board()
}

fn table(rules: Rules, names: [&str; 2]) -> Table {
    let players = vec![Player::human(names[0], Seat::FIRST), Player::human(names[1], Seat::SECOND)];
    Table::new(Setup::new(rules, players).unwrap())
}

#[test]
fn the_latest_round_of_tic_tac_toe_comes_back_in_every_mode_with_its_starter_first() {
    for (seed, mode) in (0..120).zip(Mode::ALL.into_iter().cycle()) {
        let mut rng = StdRng::seed_from_u64(seed);
        let size = Size::new(rng.random_range(3..12), rng.random_range(3..12), 3).unwrap();
        let rules = Rules::TicTacToe(tictactoe::Rules::drawn(size, mode, &mut rng));
        let mut table = table(rules, ["Ann", "Bob"]);
        for _ in 0..rng.random_range(0..60) {
            match (table.waiting().iter().next(), board(&table).legal_moves().choose(&mut rng)) {
                (Some(seat), Some(&cell)) => table.play(seat, Move::Mark(cell)).unwrap(),
                _ => table.next_round().unwrap(),
            }
        }
        let read = record::read(record::write(&table).as_bytes()).unwrap();
        assert_eq!(board(&read), board(&table));
        assert_eq!(read.setup().players()[0].name, table.setup().player(table.starter()).name);
    }
}

#[test]
fn any_name_survives() {
    let names = [
        "Smith, Ann",
        "#1",
        "A | B",
        "\"Big\" Al",
        "Al \"B\"",
        "\"",
        "\"\"",
        ",",
        "“Jo”",
        "„Jo“",
        "a: b",
        "game: qwixx",
        "-",
        "Ann–Marie",
        "Юля",
        "小明，２",
        "＃",
        "👩\u{200D}🚀",
        "O'Neil\\",
        "C# Club",
        "Bob #1",
        "Tom and Jerry",
        "and Cat",
        "A;B",
        "Result: Bob wins",
        "(;B[aa])",
        "علي",
        "דנה, 2",
    ];
    for name in names {
        let table = table(Rules::Qwixx(Sheet::Classic), [name, name]);
        let read = record::read(record::write(&table).as_bytes()).unwrap();
        let names: Vec<_> = read.setup().players().iter().map(|p| p.name.as_str()).collect();
        assert_eq!(names, [name, name]);
    }
}

#[test]
fn names_made_of_what_a_record_gives_meaning_to_survive() {
    let pieces = [
        "#", "＃", ",", "，", ";", ":", "|", "\"", "“", "”", "„", "-", "&", " ", " ", "and", "vs",
        "A", "b2", "علي", "\u{301}", "\u{200D}", "\u{202E}", "\n",
    ];
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..3000 {
        let names = [(); 2].map(|()| {
            let count = rng.random_range(1..6);
            (0..count).map(|_| *pieces.choose(&mut rng).unwrap()).collect::<String>()
        });
        for rules in [Rules::Qwixx(Sheet::Classic), Rules::TicTacToe(tictactoe::Rules::default())] {
            let table = table(rules, [&names[0], &names[1]]);
            let read = record::read(record::write(&table).as_bytes());
            assert_eq!(read.map(|it| it.setup().clone()).as_ref(), Ok(table.setup()), "{names:?}");
        }
    }
}

#[test]
fn a_record_gets_a_new_id_each_time_unless_it_is_seeded() {
    let [mut one, mut other] = [(); 2].map(|()| record::read(crate::QWIXX.as_bytes()).unwrap());
    assert_ne!(one.round_id(), other.round_id());
    one.reseed(7);
    other.reseed(7);
    assert_eq!(one.round_id(), other.round_id());
}

#[test]
fn a_resignation_and_an_agreed_draw_survive() {
    let second_round = || {
        let mut table = table(Rules::TicTacToe(tictactoe::Rules::default()), ["Ann", "Bob"]);
        table.forfeit(Seat::FIRST).unwrap();
        table.next_round().unwrap();
        table
    };
    let winners = |table: &Table| -> Vec<_> {
        let seats = table.winners().expect("the round is over");
        seats.iter().map(|seat| table.setup().player(seat).name.to_string()).collect()
    };
    let (mut resigned, mut drawn) = (second_round(), second_round());
    resigned.forfeit(Seat::FIRST).unwrap();
    drawn.agree_draw().unwrap();

    let text = record::write(&resigned);
    assert!(text.ends_with("players: Bob, Ann\nresult: player 2 resigned\n"), "{text}");
    assert_eq!(winners(&record::read(text.as_bytes()).unwrap()), ["Bob"]);
    assert!(winners(&record::read(record::write(&drawn).as_bytes()).unwrap()).is_empty());
}
