//! What a server sends.

use std::fmt;
use std::str::FromStr;

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Move, Name, Seat};

use super::field::{Reader, Writer, keywords};
use super::{Closure, Header, Reason, Start, State, TurnId};
use crate::{Emote, OpenGame, Room, Secret, Token, limits};

/// A frame from a server.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `hosted`: the room is open.
    Hosted(Token),
    /// `joined`: a guest has sat down. The guest and the host hear it.
    Joined,
    /// `decline`: a command was refused.
    Decline(Reason),
    /// `msg:start`, to a plain guest.
    Start(Start),
    /// `msg:turn`: the opponent's mark, to a plain client.
    Turn(Cell),
    /// `msg:end`: the result, to a plain client.
    End(Outcome),
    /// `msg:vote_restart`: the opponent's vote, to a plain client.
    VoteRestart,
    /// `msg:restart`: both have voted, to a plain client.
    Restart,
    /// `exit`: the opponent has gone, to a plain client.
    Exit,
    /// `welcome`: the version in use, and the secret that holds any seat this connection takes.
    Welcome(u32, Secret),
    /// `games`: the open games.
    Games(Vec<OpenGame>),
    /// `room`: the room, whenever it changes.
    Room(Room),
    /// `table`: comes before the first `state` of a round or a connection, and when players change.
    Table(Header),
    /// `state`: the round, whenever it changes.
    State(State),
    /// `moves`: what the receiver may play.
    Moves(TurnId, Vec<Move>),
    /// `emote`: from a seat, the receiver's own included.
    Emote(Seat, Emote),
    /// `left`: a person has gone for good.
    Left(Seat, Name),
    /// `closed`: the receiver no longer has a seat.
    Closed(Closure),
    /// `timeouts`: the decisions that the clock has made so far, for the `state` that follows.
    Timeouts(Vec<(usize, Seat)>),
    /// `unsaved`: the result that follows could not be stored.
    Unsaved,
    /// `missed`: ends the answer to the command of that name.
    Missed,
}

/// How a game ended for a plain client.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It won.
    Win,
    /// It lost.
    Lose,
    /// Nobody won.
    Draw,
}

keywords!(Outcome { Win => "win", Lose => "lose", Draw => "draw" });

/// Why a text is not a [`Reply`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ReplyError {
    /// Its first word is not known. A client passes over it, so that servers can grow.
    #[error("the frame is of an unknown kind")]
    Unknown,
    /// Its fields are wrong.
    #[error("the frame is malformed")]
    Malformed,
}

impl Reply {
    fn read(frame: &mut Reader<'_>) -> Option<Result<Self, ReplyError>> {
        Some(Ok(match frame.text()? {
            "hosted" => Self::Hosted(frame.take()?),
            "joined" => Self::Joined,
            "decline" => Self::Decline(frame.take().unwrap_or(Reason::Other)),
            "msg" => match frame.text()? {
                "start" => Self::Start(frame.take()?),
                "turn" => Self::Turn(Cell { x: frame.take()?, y: frame.take()? }),
                "end" => Self::End(frame.take()?),
                "vote_restart" => Self::VoteRestart,
                "restart" => Self::Restart,
                _ => return None,
            },
            "exit" => Self::Exit,
            "welcome" => Self::Welcome(frame.take()?, frame.take()?),
            "games" => {
                Self::Games(frame.take_all().filter(|all| all.len() <= limits::LISTED_GAMES)?)
            }
            "room" => Self::Room(frame.take()?),
            "table" => Self::Table(frame.take()?),
            "state" => Self::State(frame.take()?),
            "moves" => Self::Moves(frame.take()?, frame.take_all()?),
            "emote" => match (frame.take()?, frame.take()) {
                (seat, Some(emote)) => Self::Emote(seat, emote),
                (_, None) => return Some(Err(ReplyError::Unknown)),
            },
            "left" => Self::Left(frame.take()?, frame.take()?),
            "closed" => Self::Closed(frame.take().unwrap_or(Closure::Other)),
            "timeouts" => Self::Timeouts(frame.take_all()?),
            "unsaved" => Self::Unsaved,
            "missed" => Self::Missed,
            _ => return Some(Err(ReplyError::Unknown)),
        }))
    }
}

impl FromStr for Reply {
    type Err = ReplyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(&mut Reader::new(text)).unwrap_or(Err(ReplyError::Malformed))
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = match self {
            Self::Hosted(token) => Writer::new("hosted").put(token),
            Self::Joined => Writer::new("joined"),
            Self::Decline(reason) => Writer::new("decline").put(reason),
            Self::Start(start) => Writer::new("msg:start").put(start),
            Self::Turn(cell) => Writer::new("msg:turn").put(&cell.x).put(&cell.y),
            Self::End(outcome) => Writer::new("msg:end").put(outcome),
            Self::VoteRestart => Writer::new("msg:vote_restart"),
            Self::Restart => Writer::new("msg:restart"),
            Self::Exit => Writer::new("exit"),
            Self::Welcome(version, secret) => Writer::new("welcome").put(version).put(secret),
            Self::Games(games) => Writer::new("games").put_all(games),
            Self::Room(room) => Writer::new("room").put(room),
            Self::Table(header) => Writer::new("table").put(header),
            Self::State(state) => Writer::new("state").put(state),
            Self::Moves(turn, moves) => Writer::new("moves").put(turn).put_all(moves),
            Self::Emote(seat, emote) => Writer::new("emote").put(seat).put(emote),
            Self::Left(seat, name) => Writer::new("left").put(seat).put(name),
            Self::Closed(closure) => Writer::new("closed").put(closure),
            Self::Timeouts(timeouts) => Writer::new("timeouts").put_all(timeouts),
            Self::Unsaved => Writer::new("unsaved"),
            Self::Missed => Writer::new("missed"),
        };
        f.write_str(&frame.0)
    }
}
