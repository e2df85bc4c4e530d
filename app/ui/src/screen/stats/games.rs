//! Past games, newest first. Each opens in review.

use crisscross_progress::{Outcome, PastGame, Person, Placing, Statistics};
use iced::widget::column;

use super::parts::{self, DRAWN, LOST, Pager, WON, caption};
use super::{Element, Message, StatsData};
use crate::component::prelude::*;
use crate::games::{self, Game};
use crate::words::progress::date;

/// The games of `person`, or else everybody's.
pub(super) fn view(data: StatsData<'_>, person: Option<&Person>, page: usize, fit: Fit) -> Element {
    let statistics = data.statistics;
    let own = person.map(|person| person.career.milestones());
    let length = own.map_or(statistics.games().len(), <[_]>::len);
    if length == 0 {
        return parts::nothing_yet(tr!("stats-no-games"), fit);
    }
    let pager = Pager::new(page, fit.pick(10, 7), length);
    let rows = pager.rows(|row| {
        let nth = length - 1 - row;
        let game = &statistics.games()[own.map_or(nth, |own| own[nth].game)];
        let face = parts::stripe(row - pager.shown().start);
        let name = phrase!("stats-game-row", number = nth + 1);
        let control = Control::new(name, face, line(statistics, game, person, fit));
        let control = control.width(Fill).height(Fill).padding([0, 10]);
        control.value(result(statistics, game)).on_press(Message::Reviewed(game.moves)).into()
    });
    parts::card_with_footer(rows, parts::footnote(tr!("stats-games-note")), pager, fit)
}

fn line(statistics: &Statistics, game: &PastGame, person: Option<&Person>, fit: Fit) -> Element {
    let rules = games::past_rules(game.game);
    let two_lines = |top: String, bottom: String| {
        column![label(top, TextStyle::LABEL), caption(bottom)].spacing(-1.0)
    };
    let outcome = person.and_then(|person| game.outcome(person.id)).map(|outcome| match outcome {
        Outcome::Win => badge(tr!("stats-game-won"), WON, WHITE),
        Outcome::Loss => badge(tr!("stats-game-lost"), LOST, WHITE),
        Outcome::Draw => badge(tr!("stats-game-drawn"), DRAWN, INK),
    });
    row![
        picture(Game::of(&rules).info().emblem, 40, 40),
        two_lines(games::title(&rules), games::rules(&rules).summary()).width(fit.pick(200, 150)),
        two_lines(result(statistics, game), players(statistics, game)).width(Fill),
        game.is_aided.then(|| badge(tr!("stats-game-aided"), GOLD_PALE, INK)),
        game.is_online.then(|| badge(tr!("stats-game-online"), BLUE_PALE, INK)),
        person.map(|_| container(outcome).center_x(76)),
        two_lines(date(game.date), game.date.time()).width(104),
        icon(Icon::Forward, 18.0).paint(MUTED),
    ]
    .spacing(12)
    .align_y(Center)
    .into()
}

fn result(statistics: &Statistics, game: &PastGame) -> String {
    let name = |seat: &Placing| words::name(&statistics[seat.person].player);
    let winners: Vec<_> = game.placings.iter().filter(|seat| seat.came_first).map(name).collect();
    match (&game.placings[..], &winners[..]) {
        ([alone], _) => tr!("stats-result-alone", name = name(alone)),
        (_, []) => tr!("stats-result-draw"),
        (_, [name]) if game.is_forfeited => tr!("stats-result-walkover", name),
        (_, [name]) => tr!("stats-result-win", name),
        _ => tr!("stats-result-tie", names = words::list(winners)),
    }
}

fn players(statistics: &Statistics, game: &PastGame) -> String {
    let name = |seat: &Placing| words::name(&statistics[seat.person].player);
    let seats = game.placings.iter();
    if game.game.is_scored() {
        seats.map(|seat| format!("{} {}", name(seat), seat.score)).collect::<Vec<_>>().join(" · ")
    } else {
        seats.map(name).reduce(|one, other| tr!("stats-versus", one, other)).unwrap_or_default()
    }
}
