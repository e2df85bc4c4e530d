//! Makes the opening book of four in a row.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use crisscross_engine::tictactoe::tuning::BookGenerator;
use crisscross_engine::tictactoe::{Board, Mode, Rules};

/// Hints and the analysis board know every position of up to so many marks.
const COVERED_MARKS: usize = 6;

/// Proves the openings of 7x6x4 under gravity, and writes them as `book.bin`.
#[derive(Debug, Parser)]
struct Options {
    /// Where to write the book
    output: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { output } = Options::parse();
    let empty = Board::new(Rules::new("7x6x4".parse()?, Mode::Gravity, &[])?);
    let mut book = BookGenerator::new(&empty).ok_or("no book for this board")?;
    let save = |book: &BookGenerator, part: &str| {
        eprintln!("{part}: {} bytes", book.bytes().len());
        std::fs::write(&output, book.bytes())
    };

    book.follow(&empty);
    save(&book, "as the starter")?;
    for cell in empty.legal_moves() {
        let mut opened = empty.clone();
        opened.play(cell)?;
        book.follow(&opened);
        save(&book, &format!("against {cell}"))?;
    }
    book.cover(&empty, COVERED_MARKS);
    Ok(save(&book, "with every short opening")?)
}
