//! The commands of the Gomocup protocol, as text from a manager.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::time::Duration;

use crisscross_engine::tictactoe::{Cell, ParseCellError};

/// What a manager asks of a brain.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Start {
        width: u8,
        height: u8,
    },
    Restart,
    Begin,
    Turn(Cell),
    /// The lines up to `DONE` are the marks.
    Board,
    TakeBack(Cell),
    /// `None` for a key or a value that means nothing here.
    Info(Option<Info>),
    About,
    End,
    Unknown,
}

/// A setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Info {
    TurnTime(Duration),
    /// Zero for no limit.
    GameTime(Duration),
    TimeLeft(Duration),
    /// In bytes, and zero for no limit.
    Memory(usize),
    /// 0 for five or more, 1 for exactly five, and other numbers for other games.
    Rule(u32),
    Threads(NonZeroUsize),
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let (word, rest) = first_word(line);
        let cell = || rest.parse().map_err(|why: ParseCellError| why.to_string());
        let side = |text: &str| text.trim().parse().map_err(|_| "That is no size of a board");
        Ok(match word.as_str() {
            "start" => Self::Start { width: side(rest)?, height: side(rest)? },
            "rectstart" => {
                let (width, height) = rest.split_once(',').unwrap_or_default();
                Self::Start { width: side(width)?, height: side(height)? }
            }
            "restart" => Self::Restart,
            "begin" => Self::Begin,
            "turn" => Self::Turn(cell()?),
            "board" => Self::Board,
            "takeback" => Self::TakeBack(cell()?),
            "info" => Self::Info(Info::read(rest)),
            "about" => Self::About,
            "end" => Self::End,
            _ => Self::Unknown,
        })
    }
}

impl Info {
    fn read(text: &str) -> Option<Self> {
        let (key, value) = first_word(text);
        // The time left falls below zero when a brain has overstepped.
        let number = u64::try_from(value.parse::<i128>().ok()?.max(0)).unwrap_or(u64::MAX);
        let (time, count) =
            (Duration::from_millis(number), number.try_into().unwrap_or(usize::MAX));
        Some(match key.as_str() {
            "timeout_turn" => Self::TurnTime(time),
            "timeout_match" => Self::GameTime(time),
            "time_left" => Self::TimeLeft(time),
            "max_memory" => Self::Memory(count),
            "rule" => Self::Rule(number.try_into().unwrap_or(u32::MAX)),
            "thread_num" => Self::Threads(NonZeroUsize::new(count)?),
            _ => return None,
        })
    }
}

/// The first word in lower case, and the rest.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim())
}
