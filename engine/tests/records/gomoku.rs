//! Piskvork's `.psq` files and SGF files.

use super::tidied;

fn record(board: &str, mode: &str, players: &str, moves: &str) -> String {
    format!("game: tictactoe\nboard: {board}\nmode: {mode}\nplayers: {players}\n{moves}")
}

#[test]
fn a_psq_file_counts_from_one_and_may_end_in_names_and_codes() {
    let moves = "Piskvorky 20x15, 11:11, 0\r\n1,1,2\r\n20,15,0\r\n10,8,34055\r\n";
    let game = |players| record("20x15x5", "classic", players, "0,0 19,14\n9,7\n");
    assert_eq!(tidied(moves), game("Player 1, Player 2"));
    assert_eq!(tidied(format!("{moves}-1\r\n")), game("Player 1, Player 2"));
    assert_eq!(tidied(format!("{moves}-1\n0\n")), game("Player 1, Player 2"));
    assert_eq!(tidied(format!("{moves}A17.zip\nB\n-1\n0\n")), game("A17.zip, B"));
    let named = format!("{moves}5star.exe\r\nb.zip\r\n-1\r\n1,Freestyle\r\n");
    assert_eq!(tidied(&named), game("5star.exe, b.zip"));
    assert_eq!(tidied(named.replace("11:11, 0", "11:11, 1")), game("b.zip, 5star.exe"));
}

#[test]
fn an_sgf_game_may_stand_among_other_words() {
    let game = "(;GM[4]SZ[15];B[hh];W[ii])";
    for file in [format!("R12 h8\n{game}"), format!("{game}\n[Game 2]\n(;GM[4];B[aa])")] {
        assert_eq!(tidied(&file), tidied(game), "{file}");
    }
}

#[test]
fn a_psq_file_may_have_a_title_or_have_been_through_a_spreadsheet() {
    let game = record("15x15x5", "classic", "Bob, Ann", "0,0 1,2\n");
    let clean = "Piskvorky 15x15,11:11,1\n1,1,unknown\n2,3,5\n,,\nAnn,,\n\"Bob\",,\n-1,,\n";
    for separator in [",", ";", "\t"] {
        assert_eq!(tidied(format!("Round 1\n{}", clean.replace(',', separator))), game);
    }
}

#[test]
fn the_rule_that_a_file_names_decides_whether_a_line_wins() {
    let is_won = |cells: &str, rule| {
        let moves = cells.replace(' ', "\n");
        let file = format!("Piskvorky 15x15, 0:0, 0\n{moves}\nA\nB\n-1\n1,{rule}");
        let table = crisscross_engine::record::read(file.as_bytes());
        table.map(|table| table.winners().is_some()).ok()
    };
    let starters_six = "1,1 1,9 2,1 3,9 3,1 5,9 5,1 7,9 6,1 9,9 4,1";
    let others_six = &format!("15,15 {starters_six}");
    let half_blocked = "2,1 1,1 3,1 3,9 4,1 5,9 5,1 7,9 6,1";
    let blocked = &half_blocked.replace("3,9", "7,1");
    for (rule, wins) in [
        ("Freestyle20", [Some(true), Some(true), Some(true), Some(true)]),
        ("Standard", [Some(false), Some(false), Some(true), Some(true)]),
        ("Renju", [Some(false), Some(true), Some(true), Some(true)]),
        ("Caro", [Some(true), Some(true), Some(true), None]),
    ] {
        let games = [starters_six, others_six, half_blocked, blocked];
        assert_eq!(games.map(|cells| is_won(cells, rule)), wins, "{rule}");
    }
    assert!(tidied("(;RU[Standard];B[aa])").contains("mode: exact"));
}

#[test]
fn an_sgf_file_is_read_along_its_main_line() {
    let game = record("15x15x5", "classic", "Black, White", "7,7 8,6\n0,14\n");
    for file in [
        "(;GM[1]SZ[15];B[hh];W[ig];B[ao])",
        "\u{feff}(\r\n;SZ[15]GM[4]PB[ ]\r\n;B[hh]C[game: a \\] (;W[aa\\])];W[ig];B[ao];W[])\r\n\0",
        "(;SZ[15];B[hh](;W[ig](;B[ao])(;B[bb]))(;W[aa];B[cc]))",
        "From: a friend (Ann)\n\n(;SiZe[15];Black[hh];White[ig];Black[ao];W[tt]) bye (;B[aa])",
        "(;SZ[15]AB[hh][ao]AW[ig])",
    ] {
        assert_eq!(tidied(file), game, "{file}");
    }
    let white_first = record("20x21x5", "classic", "Bob, Ann", "19,19\n");
    assert_eq!(tidied("(;SZ[20:21]PB[Ann]PW[Bob];W[tt])"), white_first);
}

#[test]
fn an_sgf_file_is_read_in_its_own_encoding() {
    let game = |name| record("9x9x5", "classic", &format!("{name}, White"), "0,0\n");
    // The second bytes of these letters are those of `]` and `\`.
    assert_eq!(tidied(b"(;SZ[9]PB[\x81\x5D\x81\x5C]CA[gb2312];B[aa])"), game("乚乗"));
    assert_eq!(tidied(b"(;SZ[9]PB[\xCD\xF5\xD0\xA1\xC3\xF7];B[aa])"), game("王小明"));
    assert!(tidied(b"(;SZ[9]C[\x81\x5D\x81\x40];B[aa])").ends_with("White\n0,0\n"));
    assert_eq!(tidied(b"(;CA[UTF-8]SZ[9]PB[Zo\xEB];B[aa])"), game("Zoë"));
    assert_eq!(tidied(b"(;CA[Shift_JIS]SZ[9]PB[\x95\x5C];B[aa])"), game("表"));
    assert_eq!(tidied(b"(;SZ[9]PB[Zo\xEB];B[aa])"), game("Zoë"));
    assert_eq!(tidied("(;CA[gb2312]SZ[9]PB[Zoë];B[aa])"), game("Zoë"));
}

#[test]
fn play_that_goes_on_after_six_in_a_row_is_by_the_exact_rule() {
    let six = "(;SZ[9];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ic];B[da]";
    assert!(tidied(format!("{six})")).contains("mode: classic"));
    assert!(tidied(format!("{six};W[ii])")).contains("mode: exact"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    let psq = |moves| format!("Piskvorky 20x20, 0:0, 0\n{moves}");
    for (file, reason) in [
        (psq("1,1,0\n1,1,5"), "line 3: \"1,1,5\": That square is taken"),
        (psq("0,1,0"), "line 2: \"0,1,0\": That square is not on the board"),
        (psq("1,999,0"), "line 2: \"1,999,0\": That square is not on the board"),
        (psq("1,x,0"), "line 2: \"1,x,0\": A move is a column"),
        (psq("1,1,0\noops\n2,2,0"), "line 3: \"oops\": A move is a column"),
        (psq("1,1,0\nl2,8,250\n-1"), "line 3: \"l2,8,250\": A move is a column"),
        (psq("1,1,0\n12\nAnn\nBob\n-1"), "line 3: \"12\": A move is a column"),
        (psq("1,1,0\n12,"), "line 3: \"12,\": A move is a column"),
        (psq("1,1,0\n1,1,0\n2,2,0\nA\nB\n-1"), "line 3: \"1,1,0\": That square is taken"),
        (format!("1,1,0\n{}", psq("2,2,0")), "line 1: Moves go below the header"),
        ("(;SZ[15]\r;B[hh]\r;W[hh])".into(), "line 3: \"hh\": That square is taken"),
        ("(;B[hh]);W[aa])".into(), "line 1: The game ends here, but moves follow"),
        ("(;B[hh]C[([1])](;W[aa])(;W[bb]))".into(), "line 1: The game ends here"),
        ("Piskvorky 40x40, 0:0, 0".into(), "line 1: A side of the board can have 3 to 25"),
        ("(;SZ[15]\n;B[hh]\n;W[hh])".into(), "line 3: \"hh\": That square is taken"),
        ("(;SZ[15];B[hh];W[];B[aa])".into(), "line 1: \"aa\": The players take turns"),
        ("(;SZ[15];B[h8])".into(), "line 1: \"h8\": A move is two letters"),
        ("(;SZ[big])".into(), "line 1: \"big\": A board's size is a number"),
        ("(;GM[6];B[aa])".into(), "line 1: This SGF file holds another game"),
        ("(;B[aa];AE[aa])".into(), "line 1: Stones cannot be added or removed"),
        ("(;SZ[15];B[hh]\n;W[h".into(), "line 2: The file ends in the middle"),
        ("(;SZ[15];B[hh](;W[aa])".into(), "line 1: The file ends in the middle"),
        ("(;C[x]".repeat(100_000), "line 1: Variations can nest up to 1000 deep"),
        ("(".repeat(500_000), "It is not a game record"),
    ] {
        let message = tidied(file);
        assert!(message.starts_with(reason), "{message}");
    }
}
