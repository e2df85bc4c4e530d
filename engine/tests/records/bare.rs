//! Lists of moves with no header.

use super::tidied;

#[test]
fn named_cells_are_five_in_a_row_and_digits_four_in_a_row() {
    let record = |board, mode, moves| {
        format!(
            "game: tictactoe\nboard: {board}\nmode: {mode}\nplayers: Player 1, Player 2\n{moves}"
        )
    };
    for file in ["h8i9a15", "H8, I9, A15\r\n", "# Mine\n1. h8 i9\n2. a15"] {
        assert_eq!(tidied(file), record("15x15x5", "classic", "7,7 8,6\n0,0\n"), "{file}");
    }
    for file in ["441", "4 4\n1\n"] {
        assert_eq!(tidied(file), record("7x6x4", "gravity", "3,5 3,4\n0,5\n"), "{file}");
    }
}

#[test]
fn a_list_that_may_be_of_another_game_is_no_record() {
    for file in
        ["b2 a3 b3", "1,1 0,0", "159", "3.14", "4455 2", "4455\n3321", "My game\nh8i9", "x86 notes"]
    {
        assert!(tidied(file).starts_with("It is not a game record"), "{file}");
    }
}

#[test]
fn a_wrong_move_is_named() {
    for (file, why) in [
        ("h8i9\nh8", "line 2: \"h8\": That square is taken"),
        ("h8p9", "line 1: \"p9\": That square is not on the board"),
        ("h8i9\nthe end", "line 2: \"the\": A square is written like 1,2"),
        ("4444444", "line 1: Move 7: That column is full"),
    ] {
        assert_eq!(tidied(file), why);
    }
}
