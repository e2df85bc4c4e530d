//! Writing a game of five in a row for other programs.

use super::LINE;
use crate::record::{Line, seat_order, tells_of_a_result};
use crate::tictactoe::record::board;
use crate::tictactoe::{Board, Mode};
use crate::{Table, Viewer};

/// The game's board, if the other programs have its rules.
fn gomoku(table: &Table) -> Option<&Board> {
    board(table).filter(|board| {
        board.rules().size().line() == LINE
            && matches!(board.rules().mode(), Mode::Classic | Mode::Exact)
    })
}

const fn rule(board: &Board) -> &'static str {
    if matches!(board.rules().mode(), Mode::Exact) { "Standard" } else { "Freestyle" }
}

/// The players' names, the starter's first.
fn names(table: &Table) -> Vec<&str> {
    seat_order(table).into_iter().map(|seat| table.setup().player(seat).name.as_str()).collect()
}

/// Whether the starter has won, once the game is over and not drawn.
fn has_starter_won(table: &Table) -> Option<bool> {
    table
        .winners()
        .filter(|winners| !winners.is_empty())
        .map(|winners| winners.contains(table.starter()))
}

/// The table's latest round in SGF, if it is five in a row. X is Black.
pub fn sgf(table: &Table) -> Option<String> {
    let (board, escaped) =
        (gomoku(table)?, |name: &str| name.replace('\\', "\\\\").replace(']', "\\]"));
    let (size, names) = (board.rules().size(), names(table));
    let sides = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let rule = rule(board);
    let how = if table.snapshot(Viewer::Humans).forfeited.is_some() { "R" } else { "" };
    let result = table.winners().map(|_| match has_starter_won(table) {
        Some(true) => format!("RE[B+{how}]"),
        Some(false) => format!("RE[W+{how}]"),
        None => "RE[0]".to_owned(),
    });
    let moves = ['B', 'W'].into_iter().cycle().zip(board.moves()).map(|(colour, cell)| {
        format!(";{colour}[{}{}]\n", char::from(b'a' + cell.x), char::from(b'a' + cell.y))
    });
    Some(format!(
        "(;FF[4]GM[4]CA[UTF-8]AP[Crisscross:{}]SZ[{sides}]RU[{rule}]PB[{}]PW[{}]{}\n{})\n",
        env!("CARGO_PKG_VERSION"),
        escaped(names[0]),
        escaped(names[1]),
        result.unwrap_or_default(),
        moves.collect::<String>(),
    ))
}

/// The table's latest round as Piskvork saves one, if it is five in a row.
pub fn psq(table: &Table) -> Option<String> {
    let (board, size) = gomoku(table).map(|board| (board, board.rules().size()))?;
    // 0:0 says that both players are people, so that Piskvork does not play on. The first starts.
    let header = format!("Piskvorky {}x{}, 0:0, 0", size.width(), size.height());
    let moves = board.moves().iter().map(|cell| format!("{},{},0", cell.x + 1, cell.y + 1));
    // The format has no quoting, so a name that would pass for a move or a result is left out.
    let names = names(table).into_iter().zip(["Black", "White"]).map(|(name, colour)| {
        let is_safe = name.starts_with(char::is_alphabetic)
            && !tells_of_a_result(Line { number: 0, text: name });
        if is_safe { name.replace([',', ';'], " ") } else { colour.to_owned() }
    });
    let result = has_starter_won(table).map_or(0, |has_won| if has_won { 1 } else { 2 });
    let rule = rule(board);
    let end = ["-1".to_owned(), format!("{result},{rule}")];
    Some(
        [header]
            .into_iter()
            .chain(moves)
            .chain(names)
            .chain(end)
            .map(|line| line + "\r\n")
            .collect(),
    )
}
