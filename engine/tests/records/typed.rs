//! However a record was typed or saved, it reads like the clean one.

use super::{QWIXX, TICTACTOE, tidied};

fn reads_the_same<T: AsRef<[u8]>>(change: impl Fn(&str) -> T) {
    for sample in [TICTACTOE, QWIXX] {
        assert_eq!(tidied(change(sample)), sample);
    }
}

#[test]
fn line_ends_blank_lines_and_tabs_do_not_matter() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\n\n \t\n", " \n\t", "\u{2028}", " # noted: x | y\n"]
    {
        reads_the_same(|text| text.replace('\n', end));
    }
    for space in ["\t", "   ", "\u{A0}", "\u{3000}"] {
        reads_the_same(|text| text.replace(' ', space));
    }
    reads_the_same(|text| text.trim_end().replace(" | ", "|").replace(": ", ":"));
    reads_the_same(|text| text.replace(':', " :") + "\u{1A}");
}

#[test]
fn the_encoding_does_not_matter() {
    for mark in ["", "\u{FEFF}"] {
        reads_the_same(|text| format!("{mark}{text}"));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            reads_the_same(|text| {
                format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
            });
        }
    }
    let windows = |c| if c == '-' { 0x96 } else { c as u8 };
    reads_the_same(|text| text.chars().map(windows).collect::<Vec<_>>());
}

#[test]
fn a_name_in_an_old_encoding_keeps_its_letters() {
    let record = |name| format!("game: qwixx\nsheet: classic\nplayers: {name}\n");
    let western = "Loïc Anaïs Benoît Hélène Søren Åsa Jürgen Iñaki João Þór Æ Straße Conceição";
    for record in western.split(' ').map(record) {
        assert_eq!(tidied(encoding_rs::WINDOWS_1252.encode(&record).0), record);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(tidied(record.encode_utf16().flat_map(order).collect::<Vec<_>>()), record);
        }
    }
    for (name, encoding) in
        [("O’Neil", encoding_rs::WINDOWS_1252), ("Юля", encoding_rs::WINDOWS_1251)]
    {
        assert_eq!(tidied(encoding.encode(&record(name)).0), record(name));
    }
}

#[test]
fn letter_case_matters_only_in_names() {
    reads_the_same(|text| text.to_uppercase().replace("ZOË, BOB", "Zoë, Bob"));
    reads_the_same(|text| text.to_lowercase().replace("zoë, bob", "Zoë, Bob"));
}

#[test]
fn what_word_processors_and_other_keyboards_type_is_understood() {
    for dash in ["–", "—", "−", "‑", "--", "－"] {
        reads_the_same(|text| text.replace('-', dash));
    }
    reads_the_same(|text| text.replace(':', "：").replace(',', "，").replace('|', "｜"));
    reads_the_same(|text| text.replace("4x3x3", "4 × 3 × 3").replace("tictactoe", "Tic-Tac-Toe"));
    reads_the_same(|text| text.replace("Bob", "“Bob”"));
    assert!(tidied("game: qwixx\nsheet: Mixed–Colours\nplayers: A").contains("mixed-colours"));
    assert!(tidied("game: qwixx\nplayers: Ann–Marie").contains("Ann–Marie"));
}

#[test]
fn a_title_above_the_header_is_passed_over() {
    for title in ["Our game", "Game: Friday night", "Date: 1 May\n=====", "2026", "Ann | Bob | 3"] {
        reads_the_same(|text| format!("{title}\n\n{text}"));
    }
    reads_the_same(|text| format!("The ultimate showdown\n\n{text}"));
}

#[test]
fn the_header_may_come_in_any_order_and_leave_defaults_out() {
    reads_the_same(|text| {
        format!("players: Zoë, Bob\n{}", text.replace("players: Zoë, Bob\n", ""))
    });
    reads_the_same(|text| text.replace("sheet: classic\n", "").replace("mode: rocks\n", ""));
}

#[test]
fn cells_may_be_named_numbered_or_listed() {
    let header = TICTACTOE.split_inclusive('\n').take(5).collect::<String>();
    for moves in [
        "b2 A3 b3 c3 b1",
        "1. b2 a3\n2. b3 c3\n3. b1",
        "1.b2 a3 2.b3 c3 3.b1",
        "1) 1,1 0,0\n2)1,0 2,0\n3) 1,2",
        "b2a3b3,c3,b1",
        "b2 a3#and so\nb3 c3 b1",
        "b2, a3, b3; c3 ; b1,",
        "1, 1 0 , 0 1,0, 2,0; 1,2",
    ] {
        assert_eq!(tidied(header.clone() + moves), TICTACTOE, "{moves}");
    }
}

#[test]
fn settings_may_be_spelt_as_people_say_them() {
    let marks = tidied("game: tictactoe\nboard: 3 x 3\nmode: Misère\nplayers: A, B");
    assert_eq!(marks, "game: tictactoe\nboard: 3x3x3\nmode: misere\nplayers: A, B\n");
    assert!(tidied("game: qwixx\nsheet: mixed colors\nplayers: A").contains("mixed-colours"));
    assert!(tidied("game: tictactoe\nboard: 7x6").starts_with("line 2: \"7x6\": A board is"));
}

#[test]
fn a_conjunction_parts_names_only_if_that_fills_the_seats() {
    for between in [" and ", " AND ", " & ", " vs. ", "; ", ";", " - ", " / "] {
        reads_the_same(|text| text.replace("Zoë, ", &format!("Zoë{between}")));
    }
    let players = |list, turn| {
        let record = tidied(format!("game: qwixx\nplayers: {list}\n1 1 1 1 1 1 | {turn} | -"));
        record.lines().nth(2).unwrap().to_owned()
    };
    assert_eq!(players("A, B and C", "- - -"), "players: A, B, C");
    assert_eq!(players("A, B, and C", "- - -"), "players: A, B, C");
    assert_eq!(players("A, B and C", "- -"), "players: A, \"B and C\"");
    assert_eq!(players("A and B", "-"), "players: \"A and B\"");
}

#[test]
fn among_names_a_comment_follows_a_space() {
    reads_the_same(|text| text.replace("Bob", "Bob # and Cat, Dan"));
    reads_the_same(|text| text.replace("Bob", "\"Bob\"#2"));
    assert!(tidied("game: qwixx\nplayers: F#, Bob#2 #3").ends_with("\"F#\", \"Bob#2\"\n"));
}

#[test]
fn a_name_with_nothing_to_see_is_that_of_its_seat() {
    assert!(tidied("game: qwixx\nplayers: Ann, \u{200B}").ends_with("players: Ann, Player 2\n"));
}

#[test]
fn a_result_may_be_noted_above_or_below_the_moves() {
    reads_the_same(|text| format!("{text}Result: 1-0\nScores: Zoë 24, Bob 29"));
    reads_the_same(|text| text.replace("Bob\n", "Bob\nResult: see below\n"));
    assert_eq!(tidied(format!("{TICTACTOE}Winner: Zoë")), TICTACTOE);
    assert_eq!(tidied(format!("{QWIXX}Result: Zoë lost")), QWIXX);
}
