//! Static evaluation for the rules that have no [shapes](super::super::shapes).
//!
//! It adds up each side's open lines, giving more points to those that miss fewer marks.
//! `docs/mastermind.md` explains it with an example, which a test here keeps true.

use super::Position;
use crate::tictactoe::Mark;

/// The extra points of an open line that misses 1, 2, 3 or 4 marks.
const BONUS: [i32; 4] = [120, 60, 20, 3];

/// Under gravity, the points for a column whose lowest winning cell comes up on its owner's turn.
const PARITY_THREAT: i32 = 200;

/// Where lines lose, the points for a cell that only one side can safely mark.
const SPARE_CELL: i32 = 200;

/// The score for the player to move: above 0 if they seem to stand better.
pub(super) fn evaluate(position: &Position) -> i32 {
    let mover = position.turn();
    let (own, other) = (points(position, mover), points(position, mover.other()));
    if position.properties().line_loses {
        other - own + SPARE_CELL * spare_cells(position)
    } else if position.properties().has_gravity {
        own - other + PARITY_THREAT * parity_threats(position)
    } else {
        // The mover gets to use their lines first.
        own + own / 2 - other
    }
}

/// One point for each mark in each open line, and a bonus for lines that are nearly complete.
fn points(position: &Position, mark: Mark) -> i32 {
    let line = position.grid().line();
    let line_points =
        |missing: usize| (line - missing) as i32 + BONUS.get(missing - 1).unwrap_or(&0);
    (1..line).map(|missing| position.open_lines(mark, missing) * line_points(missing)).sum()
}

/// How many more free cells the mover can mark without making a line than the opponent can.
fn spare_cells(position: &Position) -> i32 {
    let barred = |mark| position.completions(mark).len() as i32;
    barred(position.turn().other()) - barred(position.turn())
}

/// Odd and even threats: the mover's that are on the right rows, less the opponent's.
///
/// Nobody plays under a cell that wins for the opponent until the other columns are full, so the
/// number of cells elsewhere settles whose turn it is when that cell comes up.
fn parity_threats(position: &Position) -> i32 {
    if position.open_lines(Mark::X, 1) + position.open_lines(Mark::O, 1) == 0 {
        return 0;
    }
    let size = position.grid().size();
    let owner_of_column = |lowest_free: usize| {
        (0..=usize::from(position.grid().cell(lowest_free).y)).rev().find_map(|y| {
            let square = lowest_free % usize::from(size.width()) + y * usize::from(size.width());
            let due = Mark::after(size.area() - 1 - y);
            position.completes(due, square).then_some(due)
        })
    };
    let owners = position.legal_moves().into_iter().filter_map(owner_of_column);
    owners.map(|owner| if owner == position.turn() { 1 } else { -1 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::computer::testing::{position, random_games};
    use crate::tictactoe::{Board, Cell, Mode};

    #[test]
    fn the_example_in_the_docs_adds_up() {
        let example = position("3x3x3 classic", "b2 a3 c1");
        assert_eq!(points(&example, Mark::X), 5 * 61);
        assert_eq!(points(&example, Mark::O), 2 * 61);
        assert_eq!(evaluate(&example), 122 + 61 - 305);
    }

    #[test]
    fn an_empty_board_is_level_in_every_mode() {
        for mode in Mode::ALL {
            assert_eq!(evaluate(&position(&format!("7x6x4 {mode}"), "")), 0, "{mode}");
        }
    }

    #[test]
    fn the_centre_beats_a_corner_which_beats_a_side() {
        let after = |cell| points(&position("3x3x3 classic", cell), Mark::X);
        assert_eq!(["b2", "a1", "b1"].map(after), [4 * 61, 3 * 61, 2 * 61]);
    }

    #[test]
    fn a_line_is_worth_more_with_each_mark() {
        // Only rows fit this board, and O stays out of X's.
        let moves = |marks| (0..marks).map(|x| format!("{x},0 {x},2 ")).collect::<String>();
        let line_points = |marks| points(&position("7x3x7 classic", &moves(marks)), Mark::X);
        assert_eq!([1, 2, 3, 4, 5, 6].map(line_points), [1, 2, 6, 24, 65, 126]);
    }

    #[test]
    fn a_blocked_line_is_worth_nothing() {
        assert_eq!(points(&position("5x3x5 classic", "a1 a3 b1 e1"), Mark::X), 0);
        assert_eq!(points(&position("5x3x5 rocks e1", "a1 a3 b1"), Mark::X), 0);
    }

    #[test]
    fn a_line_that_would_be_too_long_counts_only_in_classic() {
        let line_points = |rules| points(&position(rules, "a1 a3 f1"), Mark::X);
        assert_eq!(["6x3x5 classic", "6x3x5 exact"].map(line_points), [2 * 4, 0]);
    }

    #[test]
    fn lines_count_against_their_owner_where_they_lose() {
        assert_eq!(evaluate(&position("3x3x3 misere", "b2 a3 c1")), 305 - 122);
        assert_eq!(spare_cells(&position("3x3x3 misere", "a1 a3 b1")), 1);
        assert_eq!(spare_cells(&position("3x3x3 misere", "a1 a3 b1 c2")), -1);
    }

    #[test]
    fn a_mark_that_is_about_to_vanish_does_not_count() {
        let line_points = |rules, moves| points(&position(rules, moves), Mark::X);
        assert_eq!(
            line_points("3x3x3 vanishing", "b2 a3 c1 a2 b3"),
            line_points("3x3x3 classic", "c1 a3 b3 a2")
        );
    }

    #[test]
    fn under_gravity_odd_rows_suit_x_and_even_rows_suit_o() {
        let threats = |moves| parity_threats(&position("7x6x4 gravity", moves));
        // O needs d2, with X to move; then X needs d2, which is the wrong row; then X needs d3.
        assert_eq!(threats("a1 b1 c1 a2 g1 b2 g2 c2"), -1);
        assert_eq!(threats("b1 a1 a2 c1 b2 g1 c2"), 0);
        assert_eq!(threats("a1 b1 c1 a2 b2 c2 a3 g1 b3 g2 c3 f1"), 1);
    }

    #[test]
    fn a_mirrored_game_scores_the_same() {
        for board in random_games(&["6x5x4", "9x9x5"], 10).filter(|b| b.rules().rocks().is_empty())
        {
            let mut mirrored = Board::new(board.rules().clone());
            for cell in board.moves() {
                mirrored
                    .play(Cell { x: board.rules().size().width() - 1 - cell.x, ..*cell })
                    .unwrap();
            }
            assert_eq!(evaluate(&Position::new(&mirrored)), evaluate(&Position::new(&board)));
        }
    }
}
