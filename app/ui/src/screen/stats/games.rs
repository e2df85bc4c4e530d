//! Past games, newest first. One is previewed beside the list, and each opens in review.

use crisscross_progress::{Outcome, PastGame, Person, Placing, Statistics};
use iced::widget::column;

use super::parts::{self, DRAWN, LOST, Pager, WON, caption};
use super::{Element, Message, StatsData, preview};
use crate::component::prelude::*;
use crate::games::{self, Game};
use crate::words::progress::date;

/// The games of `person`, or else everybody's.
pub(super) fn view(
    data: StatsData<'_>,
    person: Option<&Person>,
    pointed_at: Option<usize>,
    page: usize,
    fit: Fit,
) -> Element {
    let statistics = data.statistics;
    let own = person.map(|person| person.career.milestones());
    let length = own.map_or(statistics.games().len(), <[_]>::len);
    if length == 0 {
        return parts::nothing_yet(tr!("stats-no-games"), fit);
    }
    let pager = Pager::new(page, fit.pick(10, 7), length);
    let index = |row: usize| own.map_or(length - 1 - row, |own| own[length - 1 - row].game);
    let chosen = pointed_at.filter(|&game| pager.shown().any(|row| index(row) == game));
    let chosen = chosen.unwrap_or_else(|| index(pager.shown().start));
    let rows = pager.rows(|row| {
        let game = &statistics.games()[index(row)];
        let face = parts::stripe(row - pager.shown().start);
        let face = if index(row) == chosen { Face { fill: GOLD_PALE, ..face } } else { face };
        let name = phrase!("stats-game-row", number = length - row);
        let control = Control::new(name, face, line(statistics, game, person, fit))
            .on_attention(Message::PointedAt(Some(index(row))), Message::PointedAt(None));
        let control = control.width(Fill).height(Fill).padding([0, 10]);
        control.value(result(statistics, game)).on_press(Message::Reviewed(game.moves)).into()
    });
    let note = container(label(tr!("stats-games-note"), TextStyle::CAPTION).whole().paint(MUTED));
    let list = parts::card_with_footer(rows, note.padding([0, 8]), pager, fit);
    row![list, preview::view(data, chosen, fit)].spacing(fit.gap()).into()
}

fn line(statistics: &Statistics, game: &PastGame, person: Option<&Person>, fit: Fit) -> Element {
    let rules = games::past_rules(game.game);
    let view = games::rules(&rules);
    let about = view
        .own_title()
        .map_or_else(|| view.summary(), |title| format!("{title} · {}", view.summary()));
    let two_lines = |top: String, bottom: String| {
        column![label(top, TextStyle::LABEL).whole(), caption(bottom)].spacing(-1.0)
    };
    let faces = game.placings.iter().map(|seat| portrait(&statistics[seat.person].player, 30.0));
    let outcome = person.and_then(|person| game.outcome(person.id)).map(|outcome| match outcome {
        Outcome::Win => badge(tr!("stats-game-won"), WON, WHITE),
        Outcome::Loss => badge(tr!("stats-game-lost"), LOST, WHITE),
        Outcome::Draw => badge(tr!("stats-game-drawn"), DRAWN, INK),
    });
    row![
        picture(Game::of(&rules).info().emblem, 40, 40),
        two_lines(result(statistics, game), about).width(Fill),
        column(tags(game)).spacing(2).align_x(Center),
        (!fit.compact).then(|| row(faces).spacing(-6.0)),
        person.map(|_| container(outcome).center_x(76)),
        two_lines(date(game.date), game.date.time()).width(104),
        (!fit.compact).then(|| icon(Icon::Forward, 18.0).paint(MUTED)),
    ]
    .spacing(fit.pick(12, 8))
    .align_y(Center)
    .into()
}

/// What was unusual about a game.
fn tags(game: &PastGame) -> impl Iterator<Item = Element> {
    let tags = [
        game.is_aided.then(|| (tr!("stats-game-aided"), VIOLET_PALE)),
        game.has_real_dice.then(|| (tr!("stats-game-real-dice"), RED_PALE)),
        game.is_online.then(|| (tr!("stats-game-online"), BLUE_PALE)),
    ];
    tags.into_iter().flatten().map(|(words, fill)| {
        let words = container(label(words, TextStyle::BADGE.sized(13.0))).padding([2, 9]);
        surface(Face::flat(fill, INK, 11.0), words)
    })
}

pub(super) fn result(statistics: &Statistics, game: &PastGame) -> String {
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
