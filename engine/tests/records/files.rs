//! Files as people and other programs have written them.

use std::path::Path;

use crisscross_engine::record;

fn open(name: &str) -> Result<crisscross_engine::Table, record::OpenError> {
    record::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/records").join(name))
}

#[test]
fn each_gives_its_players_moves_and_winner() {
    const UNNAMED: [&str; 2] = ["Player 1", "Player 2"];
    for (file, players, moves, winner) in [
        ("and-between-names.txt", ["Zoë", "Bob"], 5, Some(1)),
        ("hash-in-name.txt", ["Zoë", "C# Club"], 5, Some(1)),
        ("numbered-moves.txt", ["Zoë", "Bob"], 5, Some(1)),
        ("result-line.txt", ["Zoë", "Bob"], 5, Some(1)),
        ("pass-in-words.txt", ["Zoë", "Bob"], 6, Some(1)),
        ("semicolons.psq", ["Zoë", "Bob"], 9, Some(0)),
        ("result-for-names.psq", UNNAMED, 9, Some(0)),
        ("six-then-time-loss.psq", ["Ann", "Bob"], 11, None),
        ("last-move-taken.psq", ["Ann", "Bob"], 3, None),
        ("gm5.sgf", ["Black", "White"], 3, None),
        ("resign.sgf", ["Ann", "Bob"], 7, None),
        ("bare-moves.txt", UNNAMED, 9, Some(0)),
        ("bare-columns.txt", UNNAMED, 7, Some(0)),
    ] {
        let table = open(file).unwrap_or_else(|why| panic!("{file}: {why}"));
        let names: Vec<_> = table.setup().players().iter().map(|it| it.name.as_str()).collect();
        let winners = table.winners().map(|it| it.iter().map(|seat| seat.index()).collect());
        let expected = (players.to_vec(), moves, winner.map(|seat| vec![seat]));
        assert_eq!((names, table.position().progress(), winners), expected, "{file}");
    }
    assert_eq!(record::write(&open("pass-in-words.txt").unwrap()), crate::QWIXX);
}

#[test]
fn an_unclear_one_is_refused_with_its_line_and_cause() {
    for (file, why) in [
        ("rule-above-header.txt", "line 1: \"Rules: misere\": If this gives the mode"),
        ("misspelt-sheet.txt", "line 1: \"shet: mixed-numbers\": If this gives the sheet"),
        ("mistyped-move.psq", "line 10: \"12.8,250\": A move is a column, a row and a time"),
        ("bracket-in-comment.sgf", "line 2: The game ends here, but moves follow"),
        ("caro-blocked-five.psq", "line 10: \"7,3,5\": In Caro, five in a row with both ends"),
    ] {
        let message = open(file).unwrap_err().to_string();
        assert!(message.starts_with(why), "{file}: {message}");
    }
}

#[test]
fn a_mistake_comes_as_data_and_the_message_is_printed_from_it() {
    use crisscross_engine::record::{Cause, LoadError, ParseError};
    use crisscross_engine::tictactoe::{RecordError, Refusal};

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "game: tictactoe\nplayers: Ann, Bob\nb2 b2").unwrap();
    let Err(LoadError::Record(error)) = record::load(file.path()) else { panic!("no mistake") };
    let cause = Cause::TicTacToe(RecordError::Refused(Refusal::Taken.into()));
    assert_eq!(error, ParseError::Line { number: 3, quote: Some("b2".to_owned()), cause });
    let message = record::open(file.path()).unwrap_err().to_string();
    assert_eq!(message, "line 3: \"b2\": That square is taken");
}
