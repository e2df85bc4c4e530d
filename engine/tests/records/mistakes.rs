//! An illegal or unclear record is refused, with the line and the cause.

use crisscross_engine::record::{self, ReadError};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{QWIXX, TICTACTOE, tidied};

/// Checks that `sample`, with `right` changed to `wrong`, gets a message that starts with `why`.
fn refuses(sample: &str, mistakes: &[(&str, &str, &str)]) {
    for (right, wrong, why) in mistakes {
        for end in ["\n", "\r\n", "\r"] {
            let message = tidied(sample.replacen(right, wrong, 1).replace('\n', end));
            assert!(message.starts_with(why), "{wrong}: {message}");
        }
    }
}

#[test]
fn an_illegal_mark_is_named() {
    refuses(
        TICTACTOE,
        &[
            ("1,0 2,0", "\n# again\n1,0 1,1", "line 9: \"1,1\": That square is taken"),
            ("2,0", "3,0", "line 7: \"3,0\": There is a rock on that square"),
            ("2,0", "4,0", "line 7: \"4,0\": That square is not on the board"),
            ("2,0", "2 0", "line 7: \"2\": A square is written like 1,2"),
            ("1,0 2,0", "1.1, 0.0", "line 7: \"1.1\": A square is written like 1,2"),
            ("1,0 2,0", "1,0,2,0", "line 7: \"1,0,2,0\": A square is written like 1,2"),
            ("1,2", "1,2 2,2", "line 8: \"2,2\": The game is over"),
        ],
    );
}

#[test]
fn an_illegal_or_unclear_turn_is_named() {
    refuses(
        QWIXX,
        &[
            ("R12 G12", "R12 Y12", "line 7: Y12 by Bob: Yellow 12 needs five yellow crosses first"),
            ("| R3", "| R4", "line 4: R4 by Zoë: Neither white die makes 4 with the red die"),
            ("| Y7", "| R9", "line 7: R9 by Bob: Red 9 is in a locked row"),
            ("R2 Y2", "R2+ Y2", "line 4: This sheet has no bonus boxes"),
            ("R2 Y2", "R2 2", "line 4: \"2\" is not a box"),
            ("R5 -", "R5", "line 6: Each player needs one white cross, or - for a pass"),
            (" | R3", "", "line 4: A turn has three parts"),
            ("| R3", "|", "line 4: A turn ends with one colour cross"),
            ("3 5 -", "3 5 1", "line 8: The red die left the game when its row was locked"),
            ("3 5 -", "3 5", "line 8: A turn starts with six dice"),
            ("1 1 2", "1 1 -", "line 4: The red die is still in the game"),
            ("1 1 2", "1 1 7", "line 4: A die shows 1 to 6, not 7"),
            ("1 1 2", "1 l 2", "line 4: \"l\": A die is 1 to 6"),
            ("Y12 | -", "Y12 | B8", "line 9: \"B8\": A second locked row ends the game before"),
            ("Y12 | -", "Y12 | -\n1 1 - - 1 1 | - - | -", "line 10: The game is over"),
        ],
    );
}

#[test]
fn a_faulty_header_is_named() {
    refuses(
        QWIXX,
        &[
            ("game: qwixx", "", "It is not a game record"),
            ("qwixx", "chess", "line 1: \"chess\": The game is tictactoe or qwixx"),
            ("sheet", "shet", "line 2: This game's header has only: sheet, players"),
            ("sheet", "mode", "line 2: This game's header has only: sheet, players"),
            ("classic", "mixed", "line 2: \"mixed\": a sheet is classic,"),
            (
                "classic",
                "classic\nsheet: bonus",
                "line 3: \"sheet\": This was already given on line 2",
            ),
            ("players: Zoë, Bob", "", "It needs a line such as \"players: Ann, Bob\""),
            ("Zoë,", "Zoë,,", "line 3: A name is missing"),
            ("Zoë", "\"Zoë", "line 3: Double quotes go round a whole name"),
            ("Zoë", "A, B, C, D, E", "line 3: Qwixx is for 1 to 5 players, not 6"),
            ("| R3", "| R3\nsheet: bonus", "line 5: The header goes above the moves"),
            ("| R3", "| R3\ngame: qwixx", "line 5: A record holds only one game"),
            ("game", "1 1 1 1 1 1 | - - | -\ngame", "line 1: Moves go below the header"),
        ],
    );
    refuses(
        TICTACTOE,
        &[
            ("4x3x3", "4x3x5", "line 2: \"4x3x5\": A line needs at least 3 marks"),
            ("4x3x3", "1 2x3x3", "line 2: \"1 2x3x3\": A board is written as"),
            ("mode: rocks", "mode: exact", "line 4: Only the rocks mode has rocks"),
            ("3,0", "9,0", "line 4: \"9,0\": That square is not on the board"),
            ("game", "2,2\ngame", "line 1: Moves go below the header"),
        ],
    );
}

#[test]
fn a_title_that_may_be_a_setting_is_refused() {
    let marks = "game: tictactoe\nplayers: Ann, Bob\nb2";
    let dice = "game: qwixx\nplayers: Ann, Bob";
    for (record, titles, advice) in [
        (
            marks,
            &["Misère", "mode = gravity", "mdoe: exact", "Rule: a line loses"][..],
            "\"mode:\"",
        ),
        (marks, &["Size: 4x4x4", "bord 7 × 6 × 4", "Our 4x4 game"], "\"board:\""),
        (marks, &["rock: 0,0", "Rocks a1 c3"], "\"rocks:\""),
        (dice, &["Mixed colours", "shet: bonus", "Variant: big points"], "\"sheet:\""),
        (dice, &["First: Bob"], "List the starter first"),
    ] {
        for title in titles {
            let message = tidied(format!("Our game\n{title}\n{record}"));
            assert!(message.starts_with("line 2: ") && message.contains(advice), "{message}");
            assert_eq!(tidied(format!("# {title}\n{record}")), tidied(record));
        }
    }
    for title in ["Rules: classic", "Our 3x3 game", "First: Ann", "Dad rocks", "Bonus round", ";;;"]
    {
        assert_eq!(tidied(format!("{title}\n{marks}")), tidied(marks), "{title}");
    }
}

#[test]
fn a_result_that_the_moves_contradict_is_refused() {
    for result in ["Result: Bob wins", "Winner: BOB", "Result: a draw"] {
        let why = format!("line 9: \"{result}\": The moves give another result");
        assert!(tidied(format!("{TICTACTOE}{result}")).starts_with(&why), "{result}");
    }
}

#[test]
fn another_programs_file_is_told_which_kinds_do_open() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut noise = |length| (0..length).map(|_| rng.random()).collect::<Vec<u8>>();
    let texts = [
        "",
        "[Event \"Casual\"]\n\n1. e4 e5 2. Nf3 Nc6 1-0",
        "Game: chess\n1. e4 e5",
        "(;GM[6];W[66])",
        "{\"moves\": [[1, 1], [0, 0]]}",
        "for (;;) { b[i] = 0; }",
        "%PDF-1.7\n1 0 obj",
    ];
    let binaries = [noise(200_000), noise(record::MAX_BYTES + 1)];
    for file in texts.map(|text| text.as_bytes().to_vec()).into_iter().chain(binaries) {
        let message = tidied(file);
        assert!(message.contains("Crisscross opens its own saves and text records"), "{message}");
    }
}

#[test]
fn a_quoted_word_cannot_turn_the_message_around() {
    let message = tidied("(;B[\u{202E}abc])");
    assert!(message.starts_with("line 1: \"abc\": A move is two letters"), "{message}");
}

#[test]
fn a_record_may_reach_the_size_limit_but_not_pass_it() {
    let padded = QWIXX.to_owned() + &"#".repeat(record::MAX_BYTES - QWIXX.len());
    assert_eq!(tidied(&padded), QWIXX);
    assert_eq!(record::read((padded + "#").as_bytes()).err(), Some(ReadError::TooLarge));
}

#[test]
fn an_endless_vanishing_game_is_cut_short() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut text = "game: tictactoe\nboard: 25x25x25\nmode: vanishing\nplayers: A, B\n".to_owned();
    // Each pass over the columns uses the next of three bands of rows, to keep clear of old marks.
    for count in 0..20_001 {
        let y = count / 25 % 3 * 8 + rng.random_range(0..8);
        text += &format!("{},{y}\n", count % 25);
    }
    assert_eq!(tidied(text), "line 20005: A record can have up to 20000 moves");
}

#[test]
fn a_damaged_record_is_refused_in_one_short_line_or_is_a_sound_game() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut refused = 0;
    for sample in [TICTACTOE, QWIXX].repeat(3000) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let likely = *b"0126 \n|,:-+#\"Rb".choose(&mut rng).unwrap();
            bytes[rng.random_range(0..sample.len())] =
                if rng.random() { likely } else { rng.random() };
        }
        match record::read(&bytes) {
            Ok(table) => assert_eq!(tidied(record::write(&table)), record::write(&table)),
            Err(why) => {
                let why = why.to_string();
                assert!(why.len() < 300 && !why.contains(char::is_control), "{why:?}");
                refused += 1;
            }
        }
    }
    assert!(refused > 3000);
}

#[test]
fn names_that_unmarked_utf_16_would_garble_are_refused() {
    for names in ["Юля, Bob", "Łucja, Bob", "علي, Bob"] {
        let text = format!("game: tictactoe\nplayers: {names}\nb2");
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let error = crisscross_engine::record::read(&bytes).unwrap_err().to_string();
        assert!(error.contains("line 2") && error.contains("UTF-8"), "{error}");
    }
}
