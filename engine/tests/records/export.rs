//! Five in a row for other programs, read back by ourselves and by another's SGF parser.

use crisscross_engine::tictactoe::{psq, sgf};
use crisscross_engine::{Seat, Table, record};
use sgf_parse::unknown_game::Prop;

const MOVES: &str = "a1 t15 b1 c3 c1 d9 d1 f3 e1";

fn game(mode: &str, players: &str) -> Table {
    let text =
        format!("game: tictactoe\nboard: 20x15x5\nmode: {mode}\nplayers: {players}\n{MOVES}");
    record::read(text.as_bytes()).unwrap()
}

#[test]
fn both_formats_come_back_as_the_same_game() {
    for table in ["classic", "exact"].map(|mode| game(mode, "Zoë, Bob")) {
        for file in [sgf(&table), psq(&table)] {
            assert_eq!(
                record::write(&record::read(file.unwrap().as_bytes()).unwrap()),
                record::write(&table)
            );
        }
    }
}

#[test]
fn no_name_can_pass_for_a_move_or_a_result() {
    for name in
        ["a];B[cc", "C:\\", "12 3", "A1,2", "42", "Winner 7", "#1", "-1", "Standard", "(;GM[4])"]
    {
        let table = game("classic", &format!("\"{name}\", Bob 2"));
        for file in [sgf(&table), psq(&table)] {
            assert_eq!(
                record::read(file.unwrap().as_bytes()).unwrap().position(),
                table.position(),
                "{name}"
            );
        }
    }
}

#[test]
fn another_parser_reads_the_sgf() {
    let mut table = game("classic", "\"A]n\\n\", Bob");
    table.next_round().unwrap();
    table.forfeit(Seat::SECOND).unwrap();
    for (table, moves, root) in [
        (game("classic", "\"A]n\\n\", Bob"), 9, ["A]n\\n", "Bob", "B+"]),
        (table, 0, ["Bob", "A]n\\n", "W+R"]),
    ] {
        let trees = sgf_parse::parse(&sgf(&table).unwrap()).unwrap();
        let [sgf_parse::GameTree::Unknown(game)] = &trees[..] else {
            panic!("it is one game, and not Go")
        };
        game.validate().unwrap();
        let text = |name| match game.get_property(name) {
            Some(Prop::PB(text) | Prop::PW(text) | Prop::RE(text)) => text.text.clone(),
            other => panic!("{other:?}"),
        };
        assert_eq!(["PB", "PW", "RE"].map(text), root);
        assert_eq!(game.get_property("SZ"), Some(&Prop::SZ((20, 15))));
        let played = Vec::from_iter(game.main_variation().filter_map(|node| node.get_move()));
        assert_eq!(played.len(), moves);
        assert!(moves == 0 || played[..2] == [&Prop::B("ao".into()), &Prop::W("ta".into())]);
    }
}

#[test]
fn piskvork_is_told_that_both_players_are_people() {
    let file = psq(&game("classic", "Ann, Bob")).unwrap();
    assert!(file.starts_with("Piskvorky 20x15, 0:0, 0\r\n1,15,0\r\n20,1,0\r\n"), "{file}");
}

#[test]
fn other_games_have_neither_format() {
    let table = game("misere", "Ann, Bob");
    assert_eq!((sgf(&table), psq(&table)), (None, None));
}
