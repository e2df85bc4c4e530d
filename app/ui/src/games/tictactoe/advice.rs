//! The coach's words for a move.

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{Cell, ExplainedMove, Purpose, Size, Value};

use super::is_three_by_three;
use crate::words::count;

/// What a move does, in a few words and without a full stop.
pub(crate) fn purpose(purpose: Purpose, size: Size) -> String {
    describe(purpose, size, |cell| size.name(cell))
}

fn describe(purpose: Purpose, size: Size, name: impl Fn(Cell) -> String) -> String {
    let lines = |lines: u8| count(lines.into(), "line", "lines");
    match purpose {
        Purpose::Wins => format!("Makes {} in a row", size.line()),
        Purpose::Loses => format!("Makes {} in a row, and loses", size.line()),
        Purpose::Draws => "Ends in a draw".to_owned(),
        Purpose::Allows(cell) => format!("Allows a win at {}", name(cell)),
        Purpose::BlocksOneOfTwo(cell) => format!("Blocks, but {} is open", name(cell)),
        Purpose::Forks => "Makes two threats at once".to_owned(),
        Purpose::BlocksAndThreatens(cell) => format!("Blocks, and threatens {}", name(cell)),
        Purpose::Blocks => "Blocks a winning line".to_owned(),
        Purpose::Threatens(cell) => format!("Threatens to win at {}", name(cell)),
        Purpose::Cuts(1) => "Blocks a line".to_owned(),
        Purpose::Cuts(cut) => format!("Blocks {} at once", lines(cut)),
        Purpose::Builds(1) => "Builds on a line".to_owned(),
        Purpose::Builds(built) => format!("Builds {} at once", lines(built)),
        Purpose::Centre => "Takes the centre".to_owned(),
        Purpose::Corner => "Takes a corner".to_owned(),
        Purpose::Opens(0) => "Waits".to_owned(),
        Purpose::Opens(open) => format!("Has room for {}", lines(open)),
        Purpose::StaysSafe(0) => "Leaves no safe square".to_owned(),
        Purpose::StaysSafe(safe @ 1..=3) => {
            format!("Leaves {}", count(safe.into(), "safe square", "safe squares"))
        }
        Purpose::StaysSafe(_) => "Makes no line".to_owned(),
    }
}

/// The two lines above the board while there is a hint.
pub(super) fn hint(hint: Hint, size: Size) -> (String, String) {
    let Hint::Mark(ExplainedMove { cell, purpose: does, .. }, value) = hint else {
        return ("Thinking of a hint…".to_owned(), "It takes a second at most.".to_owned());
    };
    let outlook = match value {
        _ if matches!(does, Purpose::Wins | Purpose::Loses | Purpose::Draws) => "",
        Some(Value::Win) => " You can force a win.",
        Some(Value::Draw) => " It holds the draw.",
        Some(Value::Loss) => " Now hope for a slip.",
        None => " It looks best.",
    };
    let name = |cell| place(cell, size);
    (format!("Hint: {}", name(cell)), format!("{}.{outlook}", describe(does, size, name)))
}

/// A cell as a player at the table knows it. There a 3 × 3 board shows no letters and numbers.
fn place(cell: Cell, size: Size) -> String {
    const PLACES: [[&str; 3]; 3] = [
        ["top left", "top middle", "top right"],
        ["middle left", "centre", "middle right"],
        ["bottom left", "bottom middle", "bottom right"],
    ];
    if is_three_by_three(size) {
        format!("the {}", PLACES[usize::from(cell.y)][usize::from(cell.x)])
    } else {
        size.name(cell)
    }
}
