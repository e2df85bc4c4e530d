//! The opening book of four in a row on 7x6: proven values, and the moves to play.
//!
//! An entry is a big-endian word: the lesser of the codes of a position and its mirror image, then
//! two bits of value, then a bit for each column to play. Entries are in ascending order.

#[cfg(any(test, feature = "tuning"))]
pub(super) mod generator;
#[cfg(test)]
mod tests;

use super::bitboards::{Bitboard, Bitboards, Layout};
use crate::tictactoe::computer::{Proof, Square, Value};
use crate::tictactoe::{Board, Mode, Rules};

const WIDTH: usize = 7;
const VALUES: [Value; 3] = [Value::Loss, Value::Draw, Value::Win];
const CODE_SHIFT: usize = WIDTH + 2;

/// Proven positions of one size of board.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::tictactoe::computer) struct Book(&'static [[u8; 8]]);

/// What the book says of one position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Entry {
    value: Value,
    /// The lowest bit is the left column.
    columns: u8,
}

impl Entry {
    const fn mirrored(self) -> Self {
        Self { columns: self.columns.reverse_bits() >> 1, ..self }
    }

    const fn has(self, square: Square) -> bool {
        self.columns >> (square % WIDTH) & 1 == 1
    }
}

impl Book {
    /// The book for `rules`. It is empty for all but the usual game.
    pub(in crate::tictactoe::computer) fn of(rules: &Rules) -> Self {
        let size = rules.size();
        match (size.width(), size.height(), size.line(), rules.mode()) {
            (7, 6, 4, Mode::Gravity) => Self(include_bytes!("book.bin").as_chunks().0),
            _ => Self::default(),
        }
    }

    /// The value of `board`, with the first of `moves` that the book would play.
    pub(in crate::tictactoe::computer) fn proof(
        self,
        board: &Board,
        moves: &[Square],
    ) -> Option<Proof> {
        let layout = Layout::<u64>::new(board.rules())?;
        let entry = self.entry(&layout, layout.position(board))?;
        Some(Proof::new(*moves.iter().find(|&&square| entry.has(square))?, entry.value))
    }

    pub(super) fn value<B: Bitboard>(
        self,
        layout: &Layout<B>,
        position: Bitboards<B>,
    ) -> Option<Value> {
        self.entry(layout, position).map(|entry| entry.value)
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    fn entry<B: Bitboard>(self, layout: &Layout<B>, position: Bitboards<B>) -> Option<Entry> {
        let (code, image) = (position.code(), layout.mirrored(position.code()));
        let code_of = |&bytes: &[u8; 8]| u64::from_be_bytes(bytes) >> CODE_SHIFT;
        let index = self.0.binary_search_by_key(&code.min(image).to_u64()?, code_of).ok()?;
        let word = u64::from_be_bytes(self.0[index]) as usize;
        let entry =
            Entry { value: VALUES[word >> WIDTH & 3], columns: (word % (1 << WIDTH)) as u8 };
        Some(if image < code { entry.mirrored() } else { entry })
    }
}
