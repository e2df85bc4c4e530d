//! The two lines above the board: whose turn it is, or how the round ended.

use crisscross_engine::coach::Hint;
use crisscross_engine::tictactoe::Mode;
use crisscross_engine::{BestOf, Duel, Seat, Seats, Snapshot};
use iced::Center;
use iced::widget::column;

use super::advice;
use crate::fit::Fit;
use crate::look::{GOLD, MINT, PAPER};
use crate::screen::words;
use crate::widget::{Element, Type, label};

pub(super) fn view<'a, Message: 'a>(
    snapshot: &Snapshot,
    duel: &Duel,
    hint: Option<Hint>,
    warning: Option<&str>,
    fit: Fit,
) -> Element<'a, Message> {
    let (headline, detail) = match snapshot.winners {
        Some(winners) => result(snapshot, duel, winners),
        None if let Some(hint) = hint => advice::hint(hint, duel.board().rules().size()),
        None => (turn(snapshot, duel), words::rule(duel.board().rules())),
    };
    column![
        label(headline, fit.pick(Type::RESULT, Type::TITLE)).paint(if snapshot.winners.is_some() {
            GOLD
        } else {
            PAPER
        }),
        label(warning.unwrap_or(&detail), Type::LABEL).paint(if warning.is_some() {
            GOLD
        } else {
            MINT
        }),
    ]
    .align_x(Center)
    .into()
}

fn turn(snapshot: &Snapshot, duel: &Duel) -> String {
    let mover = snapshot.setup.player(duel.seat(duel.board().turn()));
    match mover.level() {
        _ if snapshot.paused => "Paused".to_owned(),
        Some(_) => format!("{} is thinking…", words::name(mover)),
        None => format!("{}’s turn", words::name(mover)),
    }
}

fn result(snapshot: &Snapshot, duel: &Duel, winners: Seats) -> (String, String) {
    let name =
        |winners: Seats| winners.iter().next().map(|seat| words::name(snapshot.setup.player(seat)));
    let round = snapshot.round();
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| snapshot.tally.series_wins(seat));
    let score = format!("{}–{}", first.max(second), first.min(second));

    if snapshot.setup.best_of() == BestOf::One {
        let headline =
            name(winners).map_or("It’s a draw!".to_owned(), |name| format!("{name} wins!"));
        return (headline, reason(snapshot, duel, winners));
    }
    let this_round = name(winners)
        .map_or(format!("Round {round} is a draw"), |name| format!("{name} wins round {round}"));
    match snapshot.tally.series_winners().map(name) {
        Some(Some(champion)) => (
            format!("{champion} wins the series!"),
            format!("{this_round}. The series ends {score}."),
        ),
        Some(None) => {
            ("The series is tied!".to_owned(), format!("{this_round}. The series ends {score}."))
        }
        None if first == second => {
            (format!("{this_round}!"), format!("The series is level at {score}."))
        }
        None => {
            let leader = if first > second { Seat::FIRST } else { Seat::SECOND };
            let leader = words::name(snapshot.setup.player(leader));
            (format!("{this_round}!"), format!("{leader} leads {score}."))
        }
    }
}

fn reason(snapshot: &Snapshot, duel: &Duel, winners: Seats) -> String {
    let (rules, name) = (duel.board().rules(), |seat| words::name(snapshot.setup.player(seat)));
    let line = rules.size().line();
    match (snapshot.forfeited, winners.iter().next(), rules.mode()) {
        (Some(seat), ..) => format!("{} left the game.", name(seat)),
        (None, Some(winner), Mode::Misere) => {
            format!("{} made {line} in a row.", name(winner.next(2)))
        }
        (None, Some(_), _) => format!("{line} in a row. Another game?"),
        (None, None, Mode::Vanishing)
            if !duel
                .board()
                .rules()
                .size()
                .cells()
                .all(|cell| duel.board().get(cell).is_some()) =>
        {
            "The same position came up three times.".to_owned()
        }
        (None, None, _) => "The board is full. Another game?".to_owned(),
    }
}
