//! The two lines above the board: whose turn it is, or the hint.

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::{Game, Mode};
use iced::widget::column;

use crate::component::prelude::*;
use crate::games::tictactoe::{advice, terms, ultimate};

/// `shown` is how many of the moves are on the board.
pub(super) fn view<'a, Message: 'a>(
    snapshot: &Snapshot,
    game: &Game,
    hint: Option<Hint>,
    warning: Option<&str>,
    shown: usize,
    fit: Fit,
) -> Element<'a, Message> {
    let rules = game.board().rules();
    let last = game.board().moves().len();
    let (headline, detail) = match hint {
        _ if shown < last => {
            (tr!("tictactoe-review-place", number = shown, last), tr!("tictactoe-looking-back"))
        }
        Some(hint) => advice::hint(hint, rules.size()),
        None if let Some(boards) = game.board().small_boards() => {
            (turn(snapshot, game), ultimate::prompt(boards, last == 0))
        }
        None => (turn(snapshot, game), terms::rule(rules)),
    };
    let (detail, paint) = warning.map_or((&*detail, MINT), |warning| (warning, GOLD));
    let headline = label(headline, fit.pick(TextStyle::RESULT, TextStyle::TITLE)).paint(PAPER);
    column![headline.live(), label(detail, TextStyle::LABEL).whole().paint(paint).live()]
        .align_x(Center)
        .into()
}

fn turn(snapshot: &Snapshot, game: &Game) -> String {
    let mover = snapshot.setup.player(game.seat(game.board().turn()));
    match mover.level() {
        _ if snapshot.paused => tr!("paused"),
        Some(_) => tr!("tictactoe-is-thinking", name = words::name(mover)),
        None => tr!("tictactoe-turn", name = words::name(mover)),
    }
}

/// Why the rules ended the round.
pub(super) fn reason(snapshot: &Snapshot, game: &Game, winners: Seats) -> String {
    let (board, size) = (game.board(), game.board().rules().size());
    match (winners.iter().next(), board.rules().mode()) {
        (Some(_), _) if size.is_ultimate() => tr!("ultimate-end-line"),
        (None, _) if size.is_ultimate() => tr!("ultimate-end-closed"),
        (Some(winner), Mode::Misere) => {
            let name = words::name(snapshot.setup.player(winner.next(2)));
            tr!("tictactoe-end-misere", name, line = size.line())
        }
        (Some(_), _) => tr!("tictactoe-end-line", line = size.line()),
        (None, Mode::Vanishing) if size.cells().any(|cell| board.get(cell).is_none()) => {
            tr!("tictactoe-end-repetition")
        }
        (None, _) => tr!("tictactoe-end-full"),
    }
}
