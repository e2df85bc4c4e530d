//! One side of a match.

use std::time::{Duration, Instant};

use crisscross_engine::tictactoe::{Board, Cell, Mode};
use serde::Serialize;

use super::Options;
use super::program::{Fault, Program};

/// How long a program may take to get ready for a game.
const START_TIME: Duration = Duration::from_secs(20);

/// A program, kept running from game to game, and how it has behaved.
#[derive(Debug)]
pub(super) struct Entrant<'a> {
    pub(super) command: &'a str,
    options: &'a Options,
    program: Option<Program>,
    /// Whether it knows the game up to the opponent's last move.
    is_following: bool,
    times: Vec<Duration>,
    forfeits: u32,
}

/// How a program used its time, and how many games it lost by a fault.
#[derive(Debug, Serialize)]
pub(super) struct Statistics<'a> {
    command: &'a str,
    mean_ms: u128,
    slowest_ms: u128,
    forfeits: u32,
}

impl<'a> Entrant<'a> {
    pub(super) const fn new(command: &'a str, options: &'a Options) -> Self {
        Self {
            command,
            options,
            program: None,
            is_following: false,
            times: Vec::new(),
            forfeits: 0,
        }
    }

    /// Gets ready for a game, by running the program afresh if it cannot restart.
    pub(super) fn prepare(&mut self) -> Result<(), Fault> {
        self.is_following = false;
        if self.program.as_mut().is_some_and(|old| old.confirm("RESTART", START_TIME).is_ok()) {
            return Ok(());
        }
        self.program = None;
        let Options { board, time, threads, .. } = self.options;
        let start = match (board.width(), board.height()) {
            (width, height) if width == height => format!("START {width}"),
            (width, height) => format!("RECTSTART {width},{height}"),
        };
        let mut program = Program::launch(self.command)?;
        program.confirm(&start, START_TIME)?;
        // Some programs take 0 for no time at all, so the game's limit is one that is never met.
        let (ample, rule) = (i32::MAX, u8::from(self.options.mode() == Mode::Exact));
        program.send(&format!(
            "INFO timeout_turn {time}\nINFO timeout_match {ample}\nINFO time_left {ample}\n\
             INFO max_memory {}\nINFO rule {rule}\nINFO thread_num {threads}",
            256 << 20
        ))?;
        // Settings can take a while to apply, which must not count against the first move.
        match program.confirm("RESTART", START_TIME) {
            Ok(()) | Err(Fault::Answer(_)) => {}
            Err(fault) => return Err(fault),
        }
        self.program = Some(program);
        Ok(())
    }

    /// Makes the program's move on `board`. After a fault, the program is stopped.
    pub(super) fn play(&mut self, board: &mut Board) -> Result<(), Fault> {
        self.try_to_play(board).inspect_err(|_| {
            self.forfeits += 1;
            self.program = None;
        })
    }

    fn try_to_play(&mut self, board: &mut Board) -> Result<(), Fault> {
        let question = match board.moves().last() {
            None => "BEGIN".to_owned(),
            Some(last) if self.is_following => format!("TURN {last}"),
            Some(_) => {
                let owner = |cell| if board.get(cell) == Some(board.turn()) { 1 } else { 2 };
                let marks = board.moves().iter().map(|&cell| format!("{cell},{}\n", owner(cell)));
                format!("BOARD\n{}DONE", marks.collect::<String>())
            }
        };
        let timeout =
            Duration::from_millis(u64::from(self.options.time) + u64::from(self.options.grace));
        let program = self.program.as_mut().ok_or(Fault::Gone)?;
        program.wait_until_ready();
        let asked = Instant::now();
        let answer = program.ask_for_move(&question, timeout)?;
        self.times.push(asked.elapsed());
        self.is_following = true;
        let is_legal = answer.parse().is_ok_and(|cell: Cell| board.play(cell).is_ok());
        if is_legal { Ok(()) } else { Err(Fault::Answer(answer)) }
    }

    pub(super) fn statistics(&self) -> Statistics<'a> {
        let total: Duration = self.times.iter().sum();
        Statistics {
            command: self.command,
            mean_ms: total.as_millis() / self.times.len().max(1) as u128,
            slowest_ms: self.times.iter().max().map_or(0, Duration::as_millis),
            forfeits: self.forfeits,
        }
    }
}
