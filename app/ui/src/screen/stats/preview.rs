//! One past game at a glance: how the board or the best card ended, and who came where.

use std::cmp::Reverse;

use crisscross_progress::{PastGame, Placing, Statistics};
use iced::widget::{column, sensor};

use super::games::result;
use super::parts::caption;
use super::{Element, Message, StatsData};
use crate::component::prelude::*;
use crate::games::{self, Game};

/// The game with this `index` in the history.
pub(super) fn view(data: StatsData<'_>, index: usize, fit: Fit) -> Element {
    let game = &data.statistics.games()[index];
    let rules = games::past_rules(game.game);
    let mut seats: Vec<_> = Seats::all(game.placings.len()).iter().zip(&game.placings).collect();
    seats.sort_by_key(|(_, placing)| Reverse((placing.came_first, placing.score)));

    // The emblem stands in until the moves are fetched, and for good if they are damaged.
    let ending = data.preview.filter(|(moves, _)| *moves == game.moves).zip(seats.first());
    let ending: Element = match ending {
        Some(((_, end), &(best, _))) => games::position(end).thumbnail(best).map(|it| match it {}),
        None => picture(Game::of(&rules).info().emblem, 96, 96).into(),
    };
    let moves = game.moves;
    let ending = sensor(center(ending)).key(index).on_show(move |_| Message::PreviewShown(moves));

    let title = column![
        label(result(data.statistics, game), fit.pick(TextStyle::TITLE, TextStyle::BUTTON)).whole(),
        caption(games::title(&rules)),
    ];
    let lines = seats.iter().map(|(_, placing)| line(data.statistics, game, placing, fit));
    let content = column![title.align_x(Center), ending, column(lines).spacing(fit.pick(6, 4))];
    let content = content.spacing(fit.pick(14, 8)).align_x(Center).padding(fit.gap());
    surface(Face::CARD, content.width(fit.pick(372, 280)).height(Fill))
}

fn line(statistics: &Statistics, game: &PastGame, placing: &Placing, fit: Fit) -> Element {
    let player = &statistics[placing.person].player;
    let has_won = placing.came_first && game.placings.len() > 1;
    let content = row![
        portrait(player, fit.pick(40.0, 32.0)),
        label(words::called(player), fit.pick(TextStyle::BUTTON, TextStyle::LABEL)).width(Fill),
        has_won.then(|| icon(Icon::Crown, 22.0).paint(GOLD_LIP)),
        game.game.is_scored().then(|| label(words::points(placing.score), TextStyle::BUTTON)),
    ];
    let face = Face::flat(if has_won { GOLD_PALE } else { SAND }, INK, 12.0);
    surface(face, content.spacing(8).align_y(Center).padding([4, 10]))
}
