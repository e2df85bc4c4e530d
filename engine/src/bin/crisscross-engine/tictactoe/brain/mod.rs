//! `brain`: Mastermind as a five-in-a-row program, for managers such as Piskvork.

mod command;
mod marks;

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use crisscross_engine::Budget;
use crisscross_engine::tictactoe::{Cell, Mastermind, Mode, Refusal, Rules, Size};

use self::command::{Command, Info};
use self::marks::{Marks, Owner};
use crate::Failure;
use crate::lines::{ignore_broken_pipe, read_line};

/// A line to send, or why there is none.
type Reply = Fallible<String>;
type Fallible<T> = Result<T, Box<dyn Error>>;

/// Whether the program was started under a name that managers take for a brain's.
pub(crate) fn is_named_as_brain() -> bool {
    let program = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")
}

pub(crate) fn run() -> Result<(), Failure> {
    ignore_broken_pipe(Brain::new().serve(&mut io::stdin().lock(), io::stdout().lock()))
}

struct Brain {
    mastermind: Mastermind,
    /// `None` until a game is started.
    marks: Option<Marks>,
    /// `None` for rules that it does not know.
    mode: Option<Mode>,
    times: TimeLimits,
}

impl Brain {
    fn new() -> Self {
        let mut mastermind = Mastermind::new();
        // Tournaments allow one core unless they say otherwise.
        mastermind.set_threads(NonZeroUsize::MIN);
        Self { mastermind, marks: None, mode: Some(Mode::Classic), times: TimeLimits::default() }
    }

    fn serve(&mut self, input: &mut impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = read_line(input)? {
            if line.as_deref() == Ok("") {
                continue;
            }
            let reply = match line.and_then(|line| line.parse()) {
                Ok(Command::End) => break,
                Ok(Command::Info(info)) => {
                    info.into_iter().for_each(|info| self.on_info(info));
                    continue;
                }
                Ok(Command::Start { width, height }) => self.start(width, height),
                Ok(Command::Restart) => self.restart(),
                Ok(Command::Begin) => self.make_move(),
                Ok(Command::Turn(cell)) => self.answer(cell),
                Ok(Command::Board) => self.read_board(input)?.and_then(|()| self.make_move()),
                Ok(Command::TakeBack(cell)) => self.take_back(cell),
                Ok(Command::About) => {
                    Ok(format!(r#"name="Crisscross", version="{}""#, env!("CARGO_PKG_VERSION")))
                }
                Ok(Command::Unknown) => Ok("UNKNOWN command".to_owned()),
                Err(why) => Err(why.into()),
            };
            writeln!(output, "{}", reply.unwrap_or_else(|why| format!("ERROR {why}")))?;
            output.flush()?;
        }
        Ok(())
    }

    fn on_info(&mut self, info: Info) {
        match info {
            Info::TurnTime(time) => self.times.turn = time,
            Info::GameTime(time) => self.times.game = Some(time),
            Info::TimeLeft(time) => self.times.left = Some(time),
            Info::Memory(0) => self.mastermind.set_memory(usize::MAX),
            Info::Memory(bytes) => self.mastermind.set_memory(bytes),
            Info::Rule(rule) => {
                self.mode = [Mode::Classic, Mode::Exact].get(rule as usize).copied()
            }
            Info::Threads(threads) => self.mastermind.set_threads(threads),
        }
    }

    fn marks(&mut self) -> Result<&mut Marks, &'static str> {
        self.marks.as_mut().ok_or("No game has been started")
    }

    fn start(&mut self, width: u8, height: u8) -> Reply {
        self.marks = Some(Marks::new(Size::new(width, height, 5)?));
        self.restart()
    }

    fn restart(&mut self) -> Reply {
        let marks = self.marks()?;
        *marks = Marks::new(marks.size);
        self.times.used = Duration::ZERO;
        self.times.left = None;
        Ok("OK".to_owned())
    }

    fn take_back(&mut self, cell: Cell) -> Reply {
        self.marks()?.remove(cell).ok_or("That square is free")?;
        Ok("OK".to_owned())
    }

    fn answer(&mut self, cell: Cell) -> Reply {
        self.marks()?.place(cell, Owner::Opponent)?;
        self.make_move()
    }

    /// Reads marks up to `DONE`, even past a faulty one, and takes them if all are sound.
    fn read_board(&mut self, input: &mut impl BufRead) -> io::Result<Fallible<()>> {
        let mut marks = self.marks().map(|old| Marks::new(old.size)).map_err(Box::from);
        while let Some(line) = read_line(input)? {
            marks = match line {
                Ok(line) if line.eq_ignore_ascii_case("done") => {
                    return Ok(marks.map(|marks| self.marks = Some(marks)));
                }
                Ok(line) if line.is_empty() => marks,
                line => marks.and_then(|marks| with_mark(marks, &line?)),
            };
        }
        Ok(Err("The board ends without DONE".into()))
    }

    fn make_move(&mut self) -> Reply {
        let time = self.times.for_move();
        let budget = Budget::new(time);
        let mode = self.mode.ok_or("Only rules 0 (five or more) and 1 (exactly five) are known")?;
        let marks = self.marks()?;
        let board = marks.game(Rules::new(marks.size, mode, &[])?)?;
        let advice = self.mastermind.choose(&board, &budget, &mut rand::rng());
        let cell = advice.ok_or(Refusal::GameOver)?.cell;
        self.marks()?.place(cell, Owner::Brain)?;
        self.times.spend(time - budget.left());
        Ok(cell.to_string())
    }
}

/// Adds the mark of a line such as `7,7,1`.
fn with_mark(mut marks: Marks, line: &str) -> Fallible<Marks> {
    let (cell, owner) = match line.rsplit_once(',').map(|(cell, owner)| (cell, owner.trim())) {
        Some((cell, "1")) => (cell, Owner::Brain),
        Some((cell, "2")) => (cell, Owner::Opponent),
        _ => return Err("A mark is written like 7,7,1 or 7,7,2".into()),
    };
    marks.place(cell.parse()?, owner)?;
    Ok(marks)
}

/// The limits on a brain's time.
#[derive(Debug)]
struct TimeLimits {
    turn: Duration,
    /// Zero for no limit, whatever is said to be left.
    game: Option<Duration>,
    /// What the manager last said was left of the game's time.
    left: Option<Duration>,
    used: Duration,
}

impl Default for TimeLimits {
    fn default() -> Self {
        Self { turn: Duration::from_secs(1), game: None, left: None, used: Duration::ZERO }
    }
}

impl TimeLimits {
    /// What is left of the game's time is always spread over this many more moves.
    const MOVES_TO_COME: u32 = 15;

    fn for_move(&self) -> Duration {
        let left = self.left.or_else(|| Some(self.game?.saturating_sub(self.used)));
        let limit = left.filter(|_| self.game != Some(Duration::ZERO));
        limit.map_or(self.turn, |left| self.turn.min(left / Self::MOVES_TO_COME))
    }

    fn spend(&mut self, time: Duration) {
        self.used += time;
        self.left = self.left.map(|left| left.saturating_sub(time));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_gets_the_time_of_a_turn_or_its_share_of_the_game() {
        let seconds = |infos: &[&str], spent| {
            let mut brain = Brain::new();
            for info in infos {
                let Ok(Command::Info(Some(info))) = format!("INFO {info}").parse() else {
                    panic!("{info}")
                };
                brain.on_info(info);
            }
            brain.times.spend(Duration::from_secs(spent));
            brain.times.for_move().as_secs()
        };
        let turn = "timeout_turn 9000";
        assert_eq!(seconds(&[], 0), 1);
        assert_eq!(seconds(&[turn, "timeout_match 900000"], 0), 9);
        assert_eq!(seconds(&[turn, "timeout_match 90000"], 30), 4);
        assert_eq!(seconds(&[turn, "timeout_match 900000", "time_left 45000"], 15), 2);
        assert_eq!(seconds(&[turn, "time_left -20"], 0), 0);
        assert_eq!(seconds(&[turn, "timeout_match 0", "time_left 0"], 0), 9);
    }
}
