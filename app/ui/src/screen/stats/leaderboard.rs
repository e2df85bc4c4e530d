//! The family in order of rank, for this month or all time.

use std::cmp::Reverse;

use crisscross_progress::{Period, Person, PersonKind, Totals, Trophy, Variant};
use iced::widget::column;

use super::parts::{self, Pager, heading, or_dash};
use super::{Element, Message, PlayerTab, StatsData, Tab};
use crate::component::prelude::*;
use crate::words::progress::{number, ratio, variant};

const MEDALS: [Paint; 3] = [GOLD, Paint::hex(0xCBD2DC), Paint::hex(0xE8B184)];
const RANK_SIDE: f32 = 32.0;
const ARROW_SIDE: f32 = 18.0;

/// Who is ranked, by what, and over which games.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Choices {
    ranking: Ranking,
    is_this_month: bool,
    has_computers: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Ranking {
    #[default]
    Wins,
    Ratio,
    Level,
    Score,
}

/// One person's figures in the period that is shown.
struct Entrant<'a> {
    person: &'a Person,
    period: Period,
    totals: Totals,
    /// On the sheet that is shown.
    best: Option<i32>,
}

impl Ranking {
    /// Greater for whoever stands higher, and nothing for whoever has no place yet.
    fn sort_key(self, Entrant { person, totals, best, .. }: &Entrant<'_>) -> Option<i64> {
        let record = totals.record();
        let wins = i64::from(record.wins);
        match self {
            Self::Wins => (record.games() > 0).then_some(wins),
            // One win and no loss is not yet better than fifty wins and one loss.
            Self::Ratio => (record.games() > 0)
                .then(|| record.ratio().map_or(100 * wins + 1, |ratio| ratio as i64)),
            Self::Level => Some(person.career.experience().0 as i64).filter(|&points| points > 0),
            Self::Score => best.map(i64::from),
        }
    }
}

pub(super) fn view(
    data: StatsData<'_>,
    choices: Choices,
    sheet: Option<Variant>,
    page: usize,
    fit: Fit,
) -> Element {
    let statistics = data.statistics;
    let period =
        data.month.filter(|_| choices.is_this_month).map_or(Period::AllTime, Period::Month);
    let sheet = sheet.unwrap_or_else(|| parts::usual_sheet(statistics.profiles(), period));
    let people =
        statistics.profiles().chain(statistics.computers().filter(|_| choices.has_computers));
    let entrants = people.map(|person| {
        let totals = person.career.totals(period);
        Entrant { person, period, totals, best: totals.of(sheet).best }
    });
    let mut ranked: Vec<_> = entrants.map(|it| (choices.ranking.sort_key(&it), it)).collect();
    ranked.sort_by_key(|&(sort_key, _)| Reverse(sort_key));

    // A small family gets taller rows, and not an empty half of the card.
    let pager = Pager::new(page, ranked.len().clamp(fit.pick(6, 5), fit.pick(10, 6)), ranked.len());
    let rows = pager.rows(|index| {
        let (sort_key, entrant) = &ranked[index];
        // Equals share a place.
        let rank = sort_key.map(|_| ranked.partition_point(|(other, _)| other > sort_key));
        let face = parts::stripe(index - pager.shown().start);
        let is_playing = data.player == Some(entrant.person.id);
        line(entrant, rank, if is_playing { Face { fill: GOLD_PALE, ..face } } else { face }, fit)
    });
    let table = match ranked.is_empty() {
        true => parts::fairy(tr!("stats-no-players"), fit),
        false => column![headings(sheet, fit), rows].spacing(2).into(),
    };
    let body = column![filters(choices, sheet, fit), table].spacing(fit.pick(8, 4));
    parts::card_with_footer(body, footer(choices, fit), pager, fit)
}

fn filters(choices: Choices, sheet: Variant, fit: Fit) -> Element {
    let periods = [(false, phrase!("stats-all-time")), (true, phrase!("stats-this-month"))];
    let period =
        segments(phrase!("stats-period"), periods, choices.is_this_month, |is_this_month| {
            Message::Ranked(Choices { is_this_month, ..choices })
        });
    let circles = [(false, phrase!("stats-family")), (true, phrase!("stats-with-computers"))];
    let circle = segments(phrase!("stats-show"), circles, choices.has_computers, |has_computers| {
        Message::Ranked(Choices { has_computers, ..choices })
    });
    let filters = row![
        container(period).width(fit.pick(290, 250)),
        container(circle).width(fit.pick(360, 320)),
        right(parts::sheet_choice(sheet, fit)),
    ];
    filters.spacing(fit.gap()).align_y(Center).into()
}

fn headings(sheet: Variant, fit: Fit) -> Element {
    let sheet = label(variant(sheet).text, TextStyle::CAPTION.sized(12.0)).whole().center();
    let best = column![heading(tr!("stats-best-score")), sheet.paint(MUTED)];
    let headings = [
        heading(tr!("stats-level")),
        heading(tr!("stats-won")),
        heading(tr!("stats-drawn")),
        heading(tr!("stats-lost")),
        heading(tr!("stats-ratio")),
        best.spacing(-3.0).align_x(Center).into(),
        heading(tr!("stats-trophies")),
    ];
    let head = row![space().width(Fill), cells(headings, fit), space().width(ARROW_SIDE)];
    head.spacing(10).padding([0, 10]).into()
}

fn footer(choices: Choices, fit: Fit) -> Element {
    let rankings = [
        (Ranking::Wins, phrase!("stats-rank-wins")),
        (Ranking::Ratio, phrase!("stats-rank-ratio")),
        (Ranking::Level, phrase!("stats-level")),
        (Ranking::Score, phrase!("stats-rank-score")),
    ];
    let who = button(phrase!("stats-who"), Icon::Person, Face::SAND);
    let who = who.height(44).on_press(Message::AskedWho);
    let order = segments(phrase!("stats-rank-by"), rankings, choices.ranking, |ranking| {
        Message::Ranked(Choices { ranking, ..choices })
    });
    let rank_by = label(tr!("stats-rank-by"), TextStyle::LABEL);
    let footer = row![who, space().width(6), rank_by, container(order).width(fit.pick(340, 280))];
    footer.spacing(10).align_y(Center).into()
}

fn line(entrant: &Entrant<'_>, rank: Option<usize>, face: Face, fit: Fit) -> Element {
    let Entrant { person, period, ref totals, best } = *entrant;
    let record = totals.record();
    let medal = rank.and_then(|rank| MEDALS.get(rank).copied()).unwrap_or(CLEAR);
    let rank = rank.map(|rank| label((rank + 1).to_string(), TextStyle::LABEL));
    let figure = |words: String| label(words, TextStyle::BUTTON.sized(18.0)).into();

    let is_profile = person.kind == PersonKind::Profile;
    let trophies = match period {
        Period::AllTime => format!("{} / {}", totals.trophies(), Trophy::ALL.len()),
        _ => totals.trophies().to_string(),
    };
    let figures = [
        parts::level(person.career.experience().level()),
        figure(number(record.wins)),
        figure(number(record.draws)),
        figure(number(record.losses)),
        figure(ratio(record)),
        figure(or_dash(best)),
        figure(or_dash(is_profile.then_some(trophies))),
    ];
    let content = row![
        surface(Face::flat(medal, INK, RANK_SIDE), container(rank).center(RANK_SIDE)),
        parts::identity(person, fit.pick(44.0, 42.0)),
        cells(figures, fit),
        icon(Icon::Forward, ARROW_SIDE).paint(MUTED),
    ];
    let (stored, name) = (person.player.name.as_str(), words::called(&person.player));
    let name = match is_profile {
        true => Phrase { id: format!("player/{stored}"), text: tr!("stats-player-row", name) },
        false => Phrase { id: format!("computer/{stored}"), text: tr!("stats-computer-row", name) },
    };
    let control = Control::new(name, face, content.spacing(10).align_y(Center));
    let control = control.width(Fill).height(Fill).padding([0, 10]).value(parts::tally(record));
    control.on_press(Message::Opened(Tab::Of(person.id, PlayerTab::Overview))).into()
}

fn cells(cells: [Element; 7], fit: Fit) -> Element {
    row(cells.map(|cell| container(cell).center_x(fit.pick(104, 80)).into())).align_y(Center).into()
}
