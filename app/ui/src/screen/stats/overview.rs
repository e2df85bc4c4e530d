//! One player at a glance.

use crisscross_progress::{Period, Person, PersonKind, Variant};
use iced::widget::{Row, column};

use super::parts::{self, LOST, WON, caption};
use super::{Element, Message, StatsData, chart, records};
use crate::component::prelude::*;
use crate::component::seat::figure;
use crate::words::progress::{number, ratio};

/// What the large card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Panel {
    #[default]
    Records,
    Results,
    Scores,
}

pub(super) fn view(
    data: StatsData<'_>,
    person: &Person,
    panel: Panel,
    sheet: Option<Variant>,
    fit: Fit,
) -> Element {
    let (career, record) = (&person.career, person.career.record());
    let tiles = [
        (tr!("stats-won"), number(record.wins), WON),
        (tr!("stats-drawn"), number(record.draws), INK),
        (tr!("stats-lost"), number(record.losses), LOST),
        (tr!("stats-ratio"), ratio(record), INK),
        (tr!("stats-streak"), number(career.streak()), INK),
        (tr!("stats-best-streak"), number(career.best_streak()), INK),
    ];
    let tiles = tiles.map(|(what, value, paint)| tile(what, value, paint, fit));
    let below = large_card(data, person, panel, sheet, fit);
    let figures = column![Row::with_children(tiles).spacing(fit.gap()), below];
    row![about(data, person, fit), figures.spacing(fit.gap())].spacing(fit.gap()).into()
}

fn tile(what: String, value: String, paint: Paint, fit: Fit) -> Element {
    let value = label(value, fit.pick(TextStyle::RESULT, TextStyle::TITLE)).paint(paint);
    let content = column![value, caption(what)];
    surface(
        Face::CARD,
        content.spacing(-4.0).align_x(Center).width(Fill).padding([fit.pick(12, 7), 6]),
    )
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

fn large_card(
    data: StatsData<'_>,
    person: &Person,
    panel: Panel,
    sheet: Option<Variant>,
    fit: Fit,
) -> Element {
    let (statistics, career) = (data.statistics, &person.career);
    let body = match panel {
        Panel::Records => records::view(career, fit),
        Panel::Results => {
            let online = label(tr!("stats-online"), TextStyle::LABEL);
            let online = row![
                icon(Icon::Wifi, 20.0).paint(BLUE),
                online,
                parts::record_bar(career.online())
            ];
            column![chart::results(statistics, career), online.spacing(12).align_y(Center)]
                .spacing(8)
                .into()
        }
        Panel::Scores => {
            let sheet =
                sheet.unwrap_or_else(|| parts::usual_sheet([person].into_iter(), Period::AllTime));
            let choice =
                row![parts::sheet_choice(sheet, fit), parts::footnote(tr!("stats-records-note"))];
            column![
                chart::scores(statistics, career.scores_on(sheet)),
                choice.spacing(8).align_y(Center)
            ]
            .spacing(8)
            .into()
        }
    };
    let panels = [
        (Panel::Records, phrase!("stats-records")),
        (Panel::Results, phrase!("chart-results")),
        (Panel::Scores, phrase!("chart-scores")),
    ];
    let content =
        column![segments(phrase!("stats-show"), panels, panel, Message::PanelChosen), body];
    surface(Face::CARD, content.spacing(fit.pick(12, 8)).padding(fit.pick(16, 12)).width(Fill))
}
