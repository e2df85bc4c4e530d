//! The words and the examples of Ultimate.

use std::convert::Infallible;

use crisscross_engine::tictactoe::{
    Board, Effect, ExplainedMove, Gain, Purpose, Size, SmallBoards,
};

use super::board::BoardView;
use super::preset::{Preset, played};
use crate::games::HelpCard;
use crate::words::{selector, tr};

/// X wins the centre with the fifth move, and a diagonal with the last.
const GAME: &str = "f6 h8 d4 b2 e5 g1 a3 b8 c7 i3 g8 a6 b7 e3 f7 i1 h1 f3 h7 d3 a7 b3 f8 h6 e9 d8 \
                    b6 d7 a2 c6 i9 i7 h3 f9 h9 d9 h2";

/// The example game, after at most so many `moves`.
pub(super) fn example(moves: usize) -> Board {
    played(&Preset::Ultimate.rules(), &Vec::from_iter(GAME.split(' ').take(moves)).join(" "))
}

pub(super) fn cards() -> Vec<HelpCard> {
    let picture = |moves| BoardView::<Infallible>::picture(example(moves));
    let third = example(3).moves().last().map(|&cell| (cell, example(2).turn()));
    vec![
        HelpCard::new(tr!("ultimate-help-nine"), tr!("ultimate-help-nine-about"), picture(1)),
        HelpCard::new(
            tr!("ultimate-help-send"),
            tr!("ultimate-help-send-about"),
            BoardView { advised: third, ..picture(2) },
        ),
        HelpCard::new(tr!("ultimate-help-take"), tr!("ultimate-help-take-about"), picture(21)),
        HelpCard::new(tr!("ultimate-help-free"), tr!("ultimate-help-free-about"), picture(8)),
        HelpCard::new(
            tr!("ultimate-help-win"),
            tr!("ultimate-help-win-about"),
            picture(usize::MAX),
        ),
    ]
}

/// A small board's name, such as "the top left".
pub(super) fn place(board: impl Into<usize>) -> String {
    tr!("tictactoe-place", number = board.into() + 1)
}

/// Where the next mark must be made.
pub(super) fn prompt(boards: &SmallBoards, is_first_move: bool) -> String {
    match boards.required() {
        None if is_first_move => tr!("ultimate-play-first"),
        Some(board) => tr!("ultimate-play-in", place = place(board)),
        None => tr!("ultimate-play-anywhere"),
    }
}

/// What a move does that neither ends the game nor loses it at once, without a full stop.
pub(super) fn does(Effect { gain, sends_to, offers_board }: Effect) -> String {
    let gain = selector(gain);
    match sends_to.map(place) {
        Some(place) if offers_board => tr!("ultimate-does-offer", gain, place),
        Some(place) => tr!("ultimate-does-send", gain, place),
        None => tr!("ultimate-does-free", gain),
    }
}

/// The most telling part of that, for a list.
pub(super) fn does_briefly(Effect { gain, sends_to, offers_board }: Effect) -> String {
    match (gain, sends_to.map(place)) {
        (Gain::Board, _) => tr!("ultimate-brief-board"),
        (_, None) => tr!("ultimate-brief-free"),
        (_, Some(place)) if offers_board => tr!("ultimate-brief-offer", place),
        (_, Some(place)) => tr!("ultimate-brief-send", place),
    }
}

/// Where a mistake sent the `other` player, and what their `reply` does there.
pub(super) fn fault(to: Option<u8>, reply: ExplainedMove, other: &str) -> String {
    let prize = match reply.effect {
        _ if reply.purpose == Purpose::Wins => "game",
        Some(Effect { gain: Gain::Board, .. }) => "board",
        _ => "move",
    };
    let reply = Size::ULTIMATE.name(reply.cell);
    match to.map(place) {
        Some(place) => tr!("ultimate-fault-sends", other, place, reply, prize),
        None => tr!("ultimate-fault-frees", other, reply, prize),
    }
}
