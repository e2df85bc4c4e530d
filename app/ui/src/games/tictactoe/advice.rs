//! The coach's words for a move.

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{Cell, ExplainedMove, Purpose, Size, Value};

use super::is_three_by_three;
use crate::words::tr;

/// What a move does, in a few words and without a full stop.
pub(super) fn purpose(purpose: Purpose, size: Size) -> String {
    describe(purpose, size, |cell| size.name(cell))
}

/// A number as a word, if it is small.
pub(super) fn spelt(count: impl Into<usize>) -> String {
    tr!("tictactoe-number", count = count.into())
}

fn describe(purpose: Purpose, size: Size, name: impl Fn(Cell) -> String) -> String {
    match purpose {
        Purpose::Wins => tr!("tictactoe-does-win", line = size.line()),
        Purpose::Loses => tr!("tictactoe-does-lose", line = size.line()),
        Purpose::Draws => tr!("tictactoe-does-draw"),
        Purpose::Allows(cell) => tr!("tictactoe-does-allow", square = name(cell)),
        Purpose::BlocksOneOfTwo(cell) => tr!("tictactoe-does-block-one", square = name(cell)),
        Purpose::Forks => tr!("tictactoe-does-fork"),
        Purpose::BlocksAndThreatens(cell) => tr!("tictactoe-does-counter", square = name(cell)),
        Purpose::Blocks => tr!("tictactoe-does-block"),
        Purpose::Threatens(cell) => tr!("tictactoe-does-threaten", square = name(cell)),
        Purpose::Cuts(count) => tr!("tictactoe-does-cut", count, spelt = spelt(count)),
        Purpose::Builds(count) => tr!("tictactoe-does-build", count, spelt = spelt(count)),
        Purpose::Centre => tr!("tictactoe-does-take-centre"),
        Purpose::Corner => tr!("tictactoe-does-take-corner"),
        Purpose::Opens(count) => tr!("tictactoe-does-open", count, spelt = spelt(count)),
        Purpose::StaysSafe(count) => tr!("tictactoe-does-stay-safe", count),
    }
}

/// The two lines above the board while there is a hint.
pub(super) fn hint(hint: Hint, size: Size) -> (String, String) {
    let Hint::Mark(ExplainedMove { cell, purpose, .. }, value) = hint else {
        return (tr!("tictactoe-hint-pending"), tr!("tictactoe-hint-pending-about"));
    };
    // At the table a 3 × 3 board shows no letters and numbers.
    let name = |cell: Cell| match is_three_by_three(size) {
        true => tr!("tictactoe-place", number = 3 * cell.y + cell.x + 1),
        false => size.name(cell),
    };
    let ends_the_game = matches!(purpose, Purpose::Wins | Purpose::Loses | Purpose::Draws);
    let does = describe(purpose, size, name);
    let why = match value {
        _ if ends_the_game => tr!("tictactoe-does", does),
        Some(Value::Win) => tr!("tictactoe-hint-wins", does),
        Some(Value::Draw) => tr!("tictactoe-hint-draws", does),
        Some(Value::Loss) => tr!("tictactoe-hint-loses", does),
        None => tr!("tictactoe-hint-unproven", does),
    };
    (tr!("tictactoe-hint", square = name(cell)), why)
}
