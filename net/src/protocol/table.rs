//! The state of a table as fields.

use crisscross_engine::{Change, Clock, GameId, Seat, Seats, Setup, Step};

use super::field::{Field, Fields, Marked, Reader, Writer, fields, joined, pair};
use crate::limits;

/// Names one decision of one round. A move carries it, so a late or repeated one does no harm.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TurnId {
    /// Counts every round that the room has begun, and every move that it has taken back.
    pub round: u32,
    /// As [`crisscross_engine::Position::decision`] counts.
    pub decision: usize,
}

/// What stays the same through a round, unless a seat changes hands.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The table. Each series has its own.
    pub id: GameId,
    /// The first of `yours`, if there are any.
    pub you: Seat,
    /// The seats that the receiver plays.
    pub yours: Seats,
    /// Whether a move of this round has been taken back.
    pub is_assisted: bool,
    /// Who started this round.
    pub starter: Seat,
    /// The winners of the earlier rounds between these players.
    pub earlier: Vec<Seats>,
    /// The game and its present players.
    pub setup: Setup,
}

/// Whether a round goes on, and how it ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// It stands still until an absent host is back.
    Paused,
    /// The rules have ended it with these winners, or the players with a draw.
    Over(Seats),
    /// This seat gave it up, or stayed away too long.
    Forfeited(Seat),
}

/// A round after a change, as one seat may see it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The decision at hand.
    pub turn: TurnId,
    /// Who may act.
    pub waiting: Seats,
    /// Whether the round goes on.
    pub status: Status,
    /// What has happened. It holds no [`Change::Refused`].
    pub changes: Vec<Change>,
    /// Each seat's time for this decision.
    pub clocks: Vec<Option<Clock>>,
    /// The time until the dice roll themselves.
    pub roll: Option<Clock>,
    /// How many of the steps that the receiver already has still stand.
    pub kept: usize,
    /// The steps that follow those.
    pub steps: Vec<Step>,
}

joined!(TurnId { round, decision } by ".");

/// A decision, and a seat whose time ran out at it.
impl Field for (usize, Seat) {
    fn write(&self) -> String {
        format!("{} {}", self.0, self.1.write())
    }

    fn read(text: &str) -> Option<Self> {
        pair(text, ' ')
    }
}

impl Field for GameId {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

/// Milliseconds, in brackets while the clock stands still.
impl Field for Clock {
    fn write(&self) -> String {
        if self.running { self.left.write() } else { format!("({})", self.left.write()) }
    }

    fn read(text: &str) -> Option<Self> {
        let stopped = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        Some(Self { left: Field::read(stopped.unwrap_or(text))?, running: stopped.is_none() })
    }
}

impl Field for Status {
    fn write(&self) -> String {
        match self {
            Self::Playing => "playing".to_owned(),
            Self::Paused => "paused".to_owned(),
            Self::Over(winners) => format!("over {}", winners.write()),
            Self::Forfeited(seat) => format!("forfeited {}", seat.write()),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once(' ').unwrap_or((text, "")) {
            ("playing", "") => Some(Self::Playing),
            ("paused", "") => Some(Self::Paused),
            ("over", winners) => Field::read(winners).map(Self::Over),
            ("forfeited", seat) => Field::read(seat).map(Self::Forfeited),
            _ => None,
        }
    }
}

impl Field for Change {
    fn write(&self) -> String {
        match self {
            Self::Current => "current".to_owned(),
            Self::BoardChanged => "board".to_owned(),
            Self::Turn(seats) => format!("turn={}", seats.write()),
            Self::GameOver(winners) => format!("over={}", winners.write()),
            Self::TimedOut(seat) => format!("timeout={}", seat.write()),
            _ => "table".to_owned(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once('=').unwrap_or((text, "")) {
            ("current", _) => Some(Self::Current),
            ("board", _) => Some(Self::BoardChanged),
            ("turn", seats) => Field::read(seats).map(Self::Turn),
            ("over", winners) => Field::read(winners).map(Self::GameOver),
            ("timeout", seat) => Field::read(seat).map(Self::TimedOut),
            _ => Some(Self::TableChanged),
        }
    }
}

impl Fields for Header {
    fn put(&self, frame: Writer) -> Writer {
        let setup = &self.setup;
        let yours = Marked::new(self.yours).flag("assisted", self.is_assisted);
        let frame = frame.put(&self.id).put(&yours).put(&self.starter).put(&self.earlier);
        let frame = frame.put(setup.rules()).put(&setup.best_of()).put(&setup.timer());
        frame.put(&setup.starter()).put_all(setup.players())
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let (id, marked, starter): (_, Marked<Seats>, _) =
            (frame.take()?, frame.take()?, frame.take()?);
        let (yours, is_assisted) = (marked.value, marked.has("assisted"));
        let you = yours.iter().next().unwrap_or_default();
        let earlier: Vec<Seats> = frame.take()?;
        let (rules, best_of, timer, opener) =
            (frame.take()?, frame.take()?, frame.take()?, frame.take()?);
        let setup = Setup::new(rules, frame.take_all()?).ok()?;
        let setup = setup.with_best_of(best_of).with_timer(timer).with_starter(opener);

        let is_seated = |seats: &Seats| seats.and(setup.seats()) == *seats;
        let is_consistent = earlier.len() <= 2 * limits::TALLIED_ROUNDS
            && earlier.iter().chain([&yours, &Seats::from(starter)]).all(is_seated);
        is_consistent.then_some(Self { id, you, yours, is_assisted, starter, earlier, setup })
    }
}

fields!(State { turn, waiting, status, changes, clocks, roll, kept; steps });
