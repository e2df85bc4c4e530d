//! The frames that a client sends, and those that a server sends.

use std::fmt;
use std::str::FromStr;

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Level, Move, Name, Player, Seat};

use super::field::{Field, Fields, GivenName, Reader, Writer, keywords};
use super::{Closure, Header, Reason, Start, State, TurnId};
use crate::{Emote, Identity, OfferKind, OpenGame, Room, Secret, Settings, Token, limits};

/// A frame from a client. Reading one fails with the reason to decline it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `host`: opens a room. Giving settings is an extension.
    Host(Option<Settings>),
    /// `join`: asks for a seat. `None` is a token that no room can have.
    Join(Option<Token>),
    /// `msg:start`: the host chooses a classic board, and starts.
    StartClassic(Start),
    /// `msg:turn`: a mark. `None` is no cell, which is refused only after the other checks.
    Turn(Option<Cell>),
    /// `msg:end`: ignored.
    End,
    /// `msg:vote_restart`: asks for the next round.
    VoteRestart,
    /// `exit`: leaves for good.
    Exit,
    /// `hello`: asks for the extensions, which are all the commands below.
    Hello(Hello),
    /// `list`: asks for the open games.
    List,
    /// `rejoin`: takes back the seat that belongs to the secret in `hello`.
    Rejoin(Token),
    /// `ready`: ticks or clears the ready box.
    Ready(bool),
    /// `settings`: the host changes the game.
    Settings(Settings),
    /// `computer`: the host fills an empty seat.
    Computer(Level),
    /// `remove`: the host removes a computer, or a person for good.
    Remove(Seat),
    /// `start`: the host starts the game.
    Start,
    /// `moves`: asks what may be played.
    Moves,
    /// `play`: a move in either game.
    Play(TurnId, Move),
    /// `emote`.
    Emote(Emote),
    /// `claim`: takes the win from an opponent whose grace has run out.
    Claim,
    /// `stand_in`: the host has a computer play for an absent seat at once.
    StandIn(Seat),
    /// `lobby`: after a round, the host takes everyone back to the lobby.
    Lobby,
    /// `missed`: asks for the rounds in that room that ended while the player was away.
    Missed(Token),
    /// `sit`: in the lobby, gives one more seat to a person at the sender's computer.
    Sit(Player),
    /// `stand`: in the lobby, frees one of the sender's seats.
    Stand(Seat),
    /// `play_as`: a move for one of the sender's seats.
    PlayAs(Seat, TurnId, Move),
    /// `resign`: gives the round up for one of the sender's seats.
    Resign(Seat),
    /// `offer`: asks the others to agree to something.
    Offer(OfferKind),
    /// `answer`: says yes or no to an offer. A no withdraws the sender's own.
    Answer(bool),
    /// `family`: the host names the profiles that phones can pick from.
    Family(Vec<Player>),
    /// `views`: asks for [`Reply::View`] in place of `room`, `table` and `state`.
    Views,
    /// `peek`: asks for a view of a room from outside. Without a token, it is the app's family table.
    Peek(Option<Token>),
    /// `ping`: asks for `pong`, since a page cannot see the WebSocket's own pings.
    Ping,
}

/// The fields of `hello`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hello {
    /// The newest version that the client speaks.
    pub version: u32,
    /// Who the player is.
    pub identity: Identity,
    /// What holds the player's seat. Without one, the server draws it.
    pub secret: Option<Secret>,
}

impl Hello {
    /// A greeting in this crate's version.
    pub const fn new(identity: Identity, secret: Option<Secret>) -> Self {
        Self { version: super::VERSION, identity, secret }
    }
}

impl Fields for Hello {
    fn put(&self, frame: Writer) -> Writer {
        let Identity { name, portrait, record, key } = &self.identity;
        frame.put(&self.version).put(name).put(portrait).put(&self.secret).put(key).put(record)
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let (version, name, portrait) = (frame.take()?, frame.optional()?, frame.optional()?);
        let (secret, key, record) = (frame.optional()?, frame.optional()?, frame.optional()?);
        let name = name.and_then(|GivenName(name)| name);
        // A later version may say more.
        while frame.text().is_some() {}
        Some(Self { version, identity: Identity { name, portrait, record, key }, secret })
    }
}

impl Command {
    /// Whether a client may send this without having said `hello`.
    pub const fn is_plain(&self) -> bool {
        matches!(
            self,
            Self::Host(None)
                | Self::Join(_)
                | Self::StartClassic(_)
                | Self::Turn(_)
                | Self::End
                | Self::VoteRestart
                | Self::Exit
        )
    }

    /// The first version of the extensions that has it.
    pub(crate) const fn version(&self) -> u32 {
        match self {
            Self::Sit(_)
            | Self::Stand(_)
            | Self::PlayAs(..)
            | Self::Resign(_)
            | Self::Offer(_)
            | Self::Answer(_)
            | Self::Family(_)
            | Self::Views
            | Self::Peek(_)
            | Self::Ping => 2,
            _ => 1,
        }
    }

    fn read(text: &str) -> Option<Self> {
        let frame = &mut Reader::new(text);
        let command = match frame.text()? {
            "host" if frame.is_done() => Self::Host(None),
            "host" => Self::Host(Some(frame.take()?)),
            "join" => return Some(Self::Join(text.strip_prefix("join:").and_then(Token::read))),
            "msg" => match frame.text()? {
                "start" => Self::StartClassic(frame.take()?),
                "turn" => {
                    let cell = frame.take().zip(frame.take()).filter(|_| frame.is_done());
                    return Some(Self::Turn(cell.map(|(x, y)| Cell { x, y })));
                }
                "end" => return Some(Self::End),
                "vote_restart" => Self::VoteRestart,
                _ => return None,
            },
            "exit" => Self::Exit,
            "hello" => Self::Hello(frame.take()?),
            "list" => Self::List,
            "rejoin" => Self::Rejoin(frame.take()?),
            "ready" => Self::Ready(frame.take()?),
            "settings" => Self::Settings(frame.take()?),
            "computer" => Self::Computer(frame.take()?),
            "remove" => Self::Remove(frame.take()?),
            "start" => Self::Start,
            "moves" => Self::Moves,
            "play" => Self::Play(frame.take()?, frame.take()?),
            "emote" => Self::Emote(frame.take()?),
            "claim" => Self::Claim,
            "stand_in" => Self::StandIn(frame.take()?),
            "lobby" => Self::Lobby,
            "missed" => Self::Missed(frame.take()?),
            "sit" => Self::Sit(frame.take()?),
            "stand" => Self::Stand(frame.take()?),
            "play_as" => Self::PlayAs(frame.take()?, frame.take()?, frame.take()?),
            "resign" => Self::Resign(frame.take()?),
            "offer" => Self::Offer(frame.take()?),
            "answer" => Self::Answer(frame.take()?),
            "family" => {
                Self::Family(frame.take_all().filter(|all| all.len() <= limits::FAMILY_PROFILES)?)
            }
            "views" => Self::Views,
            "peek" => Self::Peek(frame.take()?),
            "ping" => Self::Ping,
            _ => return None,
        };
        frame.is_done().then_some(command)
    }
}

impl FromStr for Command {
    type Err = Reason;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or(Reason::InvalidCommand)
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frame = match self {
            Self::Host(settings) => Writer::new("host").put_all(settings.as_slice()),
            Self::Join(token) => Writer::new("join").put(token),
            Self::StartClassic(start) => Writer::new("msg:start").put(start),
            Self::Turn(cell) => {
                Writer::new("msg:turn").put(&cell.map(|c| c.x)).put(&cell.map(|c| c.y))
            }
            Self::End => Writer::new("msg:end"),
            Self::VoteRestart => Writer::new("msg:vote_restart"),
            Self::Exit => Writer::new("exit"),
            Self::Hello(hello) => Writer::new("hello").put(hello),
            Self::List => Writer::new("list"),
            Self::Rejoin(token) => Writer::new("rejoin").put(token),
            Self::Ready(ready) => Writer::new("ready").put(ready),
            Self::Settings(settings) => Writer::new("settings").put(settings),
            Self::Computer(level) => Writer::new("computer").put(level),
            Self::Remove(seat) => Writer::new("remove").put(seat),
            Self::Start => Writer::new("start"),
            Self::Moves => Writer::new("moves"),
            Self::Play(turn, chosen) => Writer::new("play").put(turn).put(chosen),
            Self::Emote(emote) => Writer::new("emote").put(emote),
            Self::Claim => Writer::new("claim"),
            Self::StandIn(seat) => Writer::new("stand_in").put(seat),
            Self::Lobby => Writer::new("lobby"),
            Self::Missed(token) => Writer::new("missed").put(token),
            Self::Sit(player) => Writer::new("sit").put(player),
            Self::Stand(seat) => Writer::new("stand").put(seat),
            Self::PlayAs(seat, turn, chosen) => {
                Writer::new("play_as").put(seat).put(turn).put(chosen)
            }
            Self::Resign(seat) => Writer::new("resign").put(seat),
            Self::Offer(kind) => Writer::new("offer").put(kind),
            Self::Answer(is_yes) => Writer::new("answer").put(is_yes),
            Self::Family(profiles) => Writer::new("family").put_all(profiles),
            Self::Views => Writer::new("views"),
            Self::Peek(token) => Writer::new("peek").put(token),
            Self::Ping => Writer::new("ping"),
        };
        f.write_str(&frame.0)
    }
}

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
    /// `view`: all that a page shows and may do, as JSON.
    View(String),
    /// `pong`: the answer to `ping`.
    Pong,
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
            "view" => Self::View(frame.rest()),
            "pong" => Self::Pong,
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
            Self::View(json) => return write!(f, "view:{json}"),
            Self::Pong => Writer::new("pong"),
        };
        f.write_str(&frame.0)
    }
}
