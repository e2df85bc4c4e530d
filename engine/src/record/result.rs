//! A line such as `Result: Bob wins`. The result follows from the moves, so this only checks them,
//! unless the players ended the round themselves.

use super::{HeaderError, Line, Parsed};
use crate::{Seat, Seats, Table, Viewer};

const WIN: [&str; 4] = ["win", "wins", "won", "winner"];
const DRAW: [&str; 4] = ["draw", "drawn", "tie", "tied"];
const AGREED_DRAW: &str = "result: agreed draw";

/// By place in the list of players, because two of them may have one name.
fn resignation(place: usize) -> String {
    format!("result: player {} resigned", place + 1)
}

/// The line that says how the players ended the round, if they did. `seats` are in the record's order.
pub(super) fn write(table: &Table, seats: &[Seat]) -> Option<String> {
    let snapshot = table.snapshot(Viewer::Humans);
    let place = seats.iter().position(|&seat| Some(seat) == snapshot.forfeited);
    let draw = snapshot.is_agreed_draw().then(|| AGREED_DRAW.to_owned());
    place.map(resignation).or(draw)
}

/// Ends the round if `line` is one that [`write`] makes, and otherwise checks it.
pub(super) fn read(line: Line<'_>, table: &mut Table) -> Parsed<()> {
    let says = |text: &str| line.words() == Line { text, ..line }.words();
    let ended = match table.setup().seats().iter().find(|&seat| says(&resignation(seat.index()))) {
        Some(seat) => table.forfeit(seat),
        None if says(AGREED_DRAW) => table.agree_draw(),
        None => return check(line, table),
    };
    ended.or_else(|_| check(line, table))
}

pub(super) fn is_result(line: Line<'_>) -> bool {
    let labels = ["result", "winner", "score", "scores"];
    line.labelled().is_some_and(|(label, _)| labels.contains(&label.as_str()))
}

/// As [`is_result`], or in words alone, such as `Black wins`.
pub(crate) fn tells_of_a_result(line: Line<'_>) -> bool {
    let is_last_word = |word: &String| ["wins", "won", "draw"].contains(&word.as_str());
    is_result(line) || line.words().last().is_some_and(is_last_word)
}

/// Refuses a result that a finished game contradicts: a move or a header line must be wrong.
fn check(line: Line<'_>, table: &Table) -> Parsed<()> {
    let Some(winners) = table.winners() else { return Ok(()) };
    let (words, setup) = (line.words(), table.setup());
    let is_named = |&seat: &_| {
        let name = Line { text: setup.player(seat).name.as_str(), ..line }.words();
        name.is_empty() || words.windows(name.len()).any(|part| part == name)
    };
    let named: Seats = setup.seats().iter().filter(is_named).collect();
    let says = |any: [&str; 4]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_wrong = match named.len() {
        0 => says(DRAW) && winners.len() == 1 && setup.seats().len() > 1,
        1 => says(WIN) && named.iter().all(|seat| !winners.contains(seat)),
        _ => false,
    };
    if is_wrong { Err(line.error_at(&line.plain(), HeaderError::WrongResult)) } else { Ok(()) }
}
