//! The five-in-a-row games that other programs save.

pub(super) mod psq;
pub(super) mod sgf;
mod sgf_syntax;

use super::ReadError;
use super::text::Line;
use crate::tictactoe::{Cell, Mode, Rules, Size};
use crate::{Move, Player, Seat, Setup, Table};

const LINE: u8 = 5;

/// What either format says of a game.
#[derive(Debug)]
struct Game<'a> {
    /// Where the board is given.
    header: Line<'a>,
    width: u8,
    height: u8,
    /// The starter first. An empty one gets its seat's name.
    names: [&'a str; 2],
    /// Each move, and how the file writes it.
    moves: Vec<(Cell, Line<'a>)>,
}

impl Game<'_> {
    /// Neither format says dependably whether six in a row wins. If play went on, it did not.
    fn table(&self) -> Result<Table, ReadError> {
        self.played(Mode::Classic).or_else(|error| self.played(Mode::Exact).map_err(|_| error))
    }

    fn played(&self, mode: Mode) -> Result<Table, ReadError> {
        let rules = Size::new(self.width, self.height, LINE)
            .and_then(|size| Rules::new(size, mode, &[]))
            .map_err(|why| self.header.error(why))?;
        let seats = [Seat::FIRST, Seat::SECOND];
        let players = self.names.iter().zip(seats).map(|(name, seat)| Player::human(name, seat));
        let mut table = Setup::new(crate::Rules::TicTacToe(rules), players.collect())
            .map(Table::new)
            .map_err(|why| self.header.error(why))?;
        for (&(cell, line), seat) in self.moves.iter().zip(seats.into_iter().cycle()) {
            table.play(seat, Move::Mark(cell)).map_err(|why| line.error_at(line.text, why))?;
        }
        Ok(table)
    }
}

/// A side or a coordinate. One too large for any board stays so, for the rules to refuse.
fn number(text: &str) -> Option<u8> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}
