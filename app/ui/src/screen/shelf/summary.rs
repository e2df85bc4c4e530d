//! An unfinished game at a glance, on the shelf and in the questions about it.

use crisscross_engine::BestOf;

use crate::component::prelude::*;
use crate::effect::Unfinished;
use crate::games::{self, Game};
use crate::screen::online;

pub(crate) struct Summary<Message> {
    pub(crate) title: String,
    pub(crate) names: String,
    pub(crate) options: String,
    pub(crate) progress: String,
    /// It fills the room that it is given.
    pub(crate) picture: Element<'static, Message>,
}

impl<Message: 'static> Summary<Message> {
    pub(crate) fn of(game: &Unfinished) -> Self {
        match game {
            Unfinished::Table(_, game) => {
                let seat = game.yours.iter().next().unwrap_or_default();
                let thumbnail = games::position(&game.position).thumbnail(seat);
                Self {
                    title: games::title(game.setup.rules()),
                    names: words::names(game.setup.players()),
                    options: games::options(&game.setup),
                    progress: progress(game),
                    picture: thumbnail.map(|never| match never {}),
                }
            }
            Unfinished::Seat(ticket) => Self {
                title: tr!("offer-online"),
                names: words::list(ticket.names().map(words::full_name)),
                options: online::summary(&ticket.room().settings),
                progress: tr!("shelf-seat-kept"),
                picture: picture(Game::of(ticket.rules()).info().emblem, Fill, Fill).into(),
            },
        }
    }
}

/// Such as "Round 2 · 1–0 · 3 moves made". The series' score is in the order of the names.
fn progress(game: &Snapshot) -> String {
    let in_round = (Game::of(game.setup.rules()).info().progress)(game.position.progress());
    if game.setup.best_of() == BestOf::One {
        return in_round;
    }
    let wins = game.setup.seats().iter().map(|seat| game.tally.series_wins(seat).to_string());
    let (round, score) = (game.round(), wins.collect::<Vec<_>>().join("–"));
    match game.winners {
        Some(_) => tr!("shelf-after-round", round, score),
        None => format!("{} · {in_round}", tr!("shelf-in-round", round, score)),
    }
}
