//! One player at a glance.

use crisscross_progress::{Person, PersonKind, Record};
use iced::widget::{Row, column};

use super::chart::{self, ChartKind};
use super::parts::{self, LOST, WON, caption, or_dash};
use super::{Element, Message, StatsData};
use crate::component::prelude::*;
use crate::component::seat::figure;
use crate::games::{Game, Info};
use crate::words::progress::{decimal, number, ratio};

pub(super) fn view(data: StatsData<'_>, person: &Person, chart: ChartKind, fit: Fit) -> Element {
    let (career, record) = (&person.career, person.career.record());
    let tiles = [
        (tr!("stats-won"), number(record.wins), WON),
        (tr!("stats-drawn"), number(record.draws), INK),
        (tr!("stats-lost"), number(record.losses), LOST),
        (tr!("stats-ratio"), ratio(record), INK),
        (tr!("stats-streak"), number(career.streak()), INK),
        (tr!("stats-best-streak"), number(career.best_streak()), INK),
    ];
    let tiles = tiles.map(|(what, value, paint)| tile(what, value, paint, Face::CARD, fit));
    let below = row![by_game(person, fit), chart::view(data.statistics, career, chart, fit)];
    let figures = column![Row::with_children(tiles).spacing(fit.gap()), below.spacing(fit.gap())];
    row![about(data, person, fit), figures.spacing(fit.gap())].spacing(fit.gap()).into()
}

fn tile(what: String, value: String, paint: Paint, face: Face, fit: Fit) -> Element {
    let value = label(value, fit.pick(TextStyle::RESULT, TextStyle::TITLE)).paint(paint);
    let content = column![value, caption(what)];
    surface(face, content.spacing(-4.0).align_x(Center).width(Fill).padding([fit.pick(12, 7), 6]))
}

fn about(data: StatsData<'_>, person: &Person, fit: Fit) -> Element {
    let experience = person.career.experience();
    let (gained, needed) = experience.within_level();
    let level = row![
        label(tr!("stats-level-number", level = experience.level()), TextStyle::BUTTON),
        right(caption(format!("{} / {}", number(gained), number(needed)))),
    ];
    let story = match (person.player.level(), person.story.as_str()) {
        (Some(level), _) => tr!("story", level = words::selector(level)),
        (None, "") => tr!("stats-no-story"),
        (None, story) => story.to_owned(),
    };
    let can_take_over = person.kind == PersonKind::Profile && data.player != Some(person.id);
    let play_as = button(phrase!("stats-play-as"), Icon::Person, Face::SAND).width(Fill).height(46);
    let content = column![
        figure(&person.player, Mood::Wave, Length::Fill),
        column![level.align_y(Center), parts::progress_bar(gained, needed, GOLD_LIP, 12.0)]
            .spacing(4),
        paragraph(story, fit.pick(TextStyle::BODY.sized(16.0), TextStyle::CAPTION), INK),
        can_take_over.then(|| play_as.on_press(Message::PlayedAs(person.id))),
    ];
    let content = content.spacing(fit.pick(14, 8)).padding(fit.gap());
    surface(Face::CARD, content.width(fit.pick(300, 236)))
}

fn by_game(Person { career, .. }: &Person, fit: Fit) -> Element {
    let line = |title: String, symbol, record: Record| {
        let title =
            row![icon(symbol, 20.0).paint(BLUE), label(title, TextStyle::BUTTON.sized(18.0))];
        column![title.spacing(8).align_y(Center), parts::record_bar(record)].spacing(2)
    };
    let score = |what, value| tile(what, value, INK, Face::WELL, fit);
    let best = score(tr!("stats-best-score"), or_dash(career.scores().best()));
    let average = or_dash(career.scores().average().map(|mean| decimal(mean, 1)));
    let scores = row![best, score(tr!("stats-average"), average)];
    let games = Game::ALL.map(|game| {
        let Info { title, symbol, record, .. } = game.info();
        line(title().text, *symbol, record(career.by_game())).into()
    });
    let gap = || Element::from(space().height(Fill));
    let content = column(games.into_iter().flat_map(|line| [gap(), line]).skip(1)).extend([
        container(scores.spacing(8)).padding([fit.pick(14, 10), 0]).into(),
        gap(),
        line(tr!("stats-online"), Icon::Wifi, career.online()).into(),
        gap(),
    ]);
    surface(Face::CARD, content.padding(fit.pick(20, 14)).width(fit.pick(290, 244)))
}
