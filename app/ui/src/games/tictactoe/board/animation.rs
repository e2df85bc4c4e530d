//! What follows a move: the mark arrives, a line is struck through, and the win is celebrated.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Mode};

use crate::skin::sketch::ease_out;

const MARK: Duration = Duration::from_millis(180);
/// For a fall of one cell. Like a real one, it takes twice as long for four.
const FALL: Duration = Duration::from_millis(230);
const STRIKE: Duration = Duration::from_millis(350);
const CELEBRATION: Duration = Duration::from_millis(2200);

/// How far each part has come, from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Animation {
    pub(super) mark: f32,
    /// The part of its fall that the mark still has before it.
    pub(super) height: f32,
    pub(super) strike: f32,
    pub(super) celebration: f32,
}

impl Animation {
    pub(crate) const DONE: Self = Self { mark: 1.0, height: 0.0, strike: 1.0, celebration: 1.0 };

    /// How long it all takes after the last move on `board`.
    pub(crate) fn length(board: &Board) -> Duration {
        arrival(board)
            + if board.lines().is_empty() { Duration::ZERO } else { STRIKE + CELEBRATION }
    }

    /// Where things stand at `time` after the last move on `board`.
    pub(crate) fn at(board: &Board, time: Duration) -> Self {
        let part = |start, length| time.saturating_sub(start).div_duration_f32(length).min(1.0);

        let arrival = arrival(board);
        let arrived = part(Duration::ZERO, arrival);
        let (mark, height) =
            if falls(board) { (1.0, bounce(arrived)) } else { (ease_out(arrived), 0.0) };
        let (strike, celebration) =
            (ease_out(part(arrival, STRIKE)), part(arrival + STRIKE, CELEBRATION));
        Self { mark, height, strike, celebration }
    }
}

const fn falls(board: &Board) -> bool {
    matches!(board.rules().mode(), Mode::Gravity)
}

fn arrival(board: &Board) -> Duration {
    let fallen = board.moves().last().filter(|_| falls(board));
    fallen.map_or(MARK, |cell| FALL.mul_f32((f32::from(cell.y) + 1.0).sqrt()))
}

/// The height of something that is dropped from 1 and bounces once.
fn bounce(time: f32) -> f32 {
    const LANDS: f32 = 0.7;
    if time < LANDS {
        1.0 - (time / LANDS).powi(2)
    } else {
        (time - LANDS) * (1.0 - time) / (LANDS * LANDS)
    }
}
