//! Rules and moves on the wire. Whatever depends on which game is played is dispatched here.

mod qwixx;
mod tictactoe;

use crisscross_engine::qwixx::Move::{Confirm, Pick};
use crisscross_engine::{Move, Position, Refusal, Rules, Seat, Snapshot, Step};
use serde::Serialize;

pub(crate) use tictactoe::CLASSIC_ONLY_ADVICE;
pub use tictactoe::Start;

use crate::protocol::Reason;
use crate::protocol::field::{Field, pair, words};

/// `tictactoe 4x4x3 rocks 0,1 2,2` or `qwixx classic`.
impl Field for Rules {
    fn write(&self) -> String {
        match self {
            Self::TicTacToe(rules) => format!("tictactoe {}", tictactoe::write_rules(rules)),
            Self::Qwixx(sheet) => format!("qwixx {sheet}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match words(text).collect::<Vec<_>>()[..] {
            ["tictactoe", ref rules @ ..] => tictactoe::read_rules(rules).map(Self::TicTacToe),
            ["qwixx", sheet] => sheet.parse().ok().map(Self::Qwixx),
            _ => None,
        }
    }
}

impl Field for Move {
    fn write(&self) -> String {
        match self {
            Self::Mark(cell) => format!("mark {}", cell.write()),
            Self::Roll => "roll".to_owned(),
            Self::Qwixx(chosen) => chosen.write(),
            // A move of a game that has no words here yet. The room refuses it.
            _ => "unknown".to_owned(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match words(text).collect::<Vec<_>>()[..] {
            ["mark", cell] => Field::read(cell).map(Self::Mark),
            ["roll"] => Some(Self::Roll),
            _ => Field::read(text).map(Self::Qwixx),
        }
    }
}

/// `dice 4 1 4 3 - 6`, or a seat and its move.
impl Field for Step {
    fn write(&self) -> String {
        let played = |seat: Seat, chosen: Move| format!("{} {}", seat.write(), chosen.write());
        match *self {
            Self::Roll(dice) => format!("dice {}", dice.faces().to_vec().write()),
            Self::Mark(seat, cell) => played(seat, Move::Mark(cell)),
            Self::Qwixx(seat, chosen) => played(seat, Move::Qwixx(chosen)),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if let Some(faces) = text.strip_prefix("dice ") {
            return qwixx::read_dice(faces).map(Self::Roll);
        }
        match pair(text, ' ')? {
            (seat, Move::Mark(cell)) => Some(Self::Mark(seat, cell)),
            (seat, Move::Qwixx(chosen)) => Some(Self::Qwixx(seat, chosen)),
            _ => None,
        }
    }
}

/// Whether `chosen` only pencils a choice in, so that the room does not answer it.
pub(crate) const fn is_pick(chosen: Move) -> bool {
    matches!(chosen, Move::Qwixx(Pick(_)))
}

/// The step that shows `chosen` as pencilled in, if its game has such a thing.
pub(crate) fn as_pick(seat: Seat, chosen: Move) -> Option<Step> {
    let Move::Qwixx(chosen) = chosen else { return None };
    Some(Step::Qwixx(seat, Pick(chosen.choice())))
}

/// The move that confirms what `seat` has pencilled in, if its game has such a thing.
pub(crate) fn confirmation(position: &Position, seat: Seat) -> Option<Move> {
    let Position::Qwixx(game) = position else { return None };
    Some(Move::Qwixx(Confirm(game.pick(seat))))
}

/// What a client is told when the table refuses its move.
pub(crate) fn reason_for(refusal: Refusal) -> Reason {
    match refusal {
        Refusal::TicTacToe(_) => Reason::InvalidCoords,
        Refusal::Paused => Reason::NotNow,
        _ => Reason::IllegalMove,
    }
}

/// A game's own part of what a page is sent.
#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(crate) enum TableView {
    TicTacToe(Box<tictactoe::view::View>),
    Qwixx(Box<qwixx::view::View>),
}

/// `chooser` is the viewer's seat, if that may move now.
pub(crate) fn table_view(snapshot: &Snapshot, chooser: Option<Seat>) -> TableView {
    match &snapshot.position {
        Position::TicTacToe(game) => {
            TableView::TicTacToe(Box::new(tictactoe::view::View::of(game, chooser)))
        }
        Position::Qwixx(game) => {
            TableView::Qwixx(Box::new(qwixx::view::View::of(game, snapshot.yours, chooser)))
        }
    }
}
