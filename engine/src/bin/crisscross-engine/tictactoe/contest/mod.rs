//! `match`: two five-in-a-row programs play each other.

mod entrant;
mod openings;
mod program;
mod score;

use std::fs;
use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use crisscross_engine::tictactoe::{Board, Mode, Rules, Size, Status};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Serialize;

use self::entrant::{Entrant, Statistics};
use self::openings::Opening;
use self::score::{Outcome, Score};
use crate::Failure;
use crate::lines::ignore_broken_pipe;

/// Play two five-in-a-row programs against each other
///
/// Both must speak the Gomocup protocol, as `crisscross-engine brain` does. Each opening is played
/// twice, with sides swapped. Games are listed on standard error as they end, and the first
/// program's score is printed as one line of JSON.
#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// A program's path, or a command with its arguments, such as "crisscross-engine brain"
    first: String,
    /// Its opponent
    second: String,
    /// Width, height and length of a line, which must be 5
    #[arg(long, value_name = "WxHx5", default_value = "15x15x5")]
    board: Size,
    /// Six or more in a row do not win
    #[arg(long)]
    exact: bool,
    /// How many games to play, rounded up to pairs
    #[arg(long, value_name = "N", default_value = "200")]
    games: NonZeroU32,
    /// The milliseconds for each move
    #[arg(long, value_name = "MS", default_value_t = 100)]
    time: u32,
    /// A program that is this many milliseconds late loses the game
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    grace: u32,
    /// The threads for each program
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// One opening a line, as steps from the centre: 0,0, 1,-1 [default: random openings]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Picks the random openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Options {
    const fn mode(&self) -> Mode {
        if self.exact { Mode::Exact } else { Mode::Classic }
    }
}

#[derive(Debug, Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    score: Score,
    programs: [Statistics<'a>; 2],
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    if options.board.line() != 5 {
        return Err(Failure::Usage("The protocol knows only lines of 5".to_owned()));
    }
    let rules = Rules::new(options.board, options.mode(), &[])
        .map_err(|why| Failure::Usage(why.to_string()))?;
    let book = options.openings.as_deref().map(|path| read_book(path, &rules)).transpose()?;
    let mut book = book.iter().flatten().cycle();
    let mut rng = StdRng::seed_from_u64(options.seed);

    let mut entrants =
        [&options.first, &options.second].map(|command| Entrant::new(command, options));
    let mut pairs = Vec::new();
    for _ in 0..options.games.get().div_ceil(2) {
        let opening = book.next().cloned().unwrap_or_else(|| openings::random(&rules, &mut rng));
        let mut game =
            |starter| play(&mut entrants, starter, opening.clone(), 2 * pairs.len() + starter + 1);
        pairs.push([game(0)?, game(1)?]);
    }
    let report =
        Report { score: Score::of(&pairs), programs: entrants.each_ref().map(Entrant::statistics) };
    let json = serde_json::to_string(&report).map_err(io::Error::from);
    ignore_broken_pipe(json.and_then(|json| writeln!(io::stdout(), "{json}")))
}

/// The file's openings that fit the board, and then the same again under each other symmetry.
fn read_book(path: &Path, rules: &Rules) -> Result<Vec<Board>, Failure> {
    let error = |why: String| Failure::Input(format!("{}: {why}", path.display()));
    let text = fs::read_to_string(path).map_err(|why| error(why.to_string()))?;
    let openings = Opening::read_all(&text).map_err(error)?;
    let transformed =
        |symmetry| openings.iter().filter_map(move |opening| opening.game(rules, symmetry));
    let book: Vec<_> = (0..8).flat_map(transformed).collect();
    if book.is_empty() { Err(error("no opening fits the board".to_owned())) } else { Ok(book) }
}

/// Plays on from `board`, with the entrant `starter` as X, and lists the game under its `number`.
fn play(
    entrants: &mut [Entrant; 2],
    starter: usize,
    mut board: Board,
    number: usize,
) -> Result<Outcome, Failure> {
    for entrant in &mut *entrants {
        entrant.prepare().map_err(|why| Failure::Input(format!("{} {why}", entrant.command)))?;
    }
    let (loser, remark) = loop {
        let mover = (starter + board.moves().len()) % 2;
        match board.status() {
            Status::Won(_) => break (Some(mover), String::new()),
            Status::Drawn => break (None, String::new()),
            Status::Playing => {
                if let Err(fault) = entrants[mover].play(&mut board) {
                    break (Some(mover), format!(" ({} {fault})", entrants[mover].command));
                }
            }
        }
    };
    let outcome = loser.map_or(Outcome::Draw, |loser| [Outcome::Loss, Outcome::Win][loser]);
    let moves: Vec<_> = board.moves().iter().map(|&cell| board.rules().size().name(cell)).collect();
    let side = ["X", "O"][starter];
    // The match is worth finishing even if nobody follows it.
    let _ = writeln!(io::stderr(), "{number}: {outcome:?} as {side}{remark}: {}", moves.join(" "));
    Ok(outcome)
}
