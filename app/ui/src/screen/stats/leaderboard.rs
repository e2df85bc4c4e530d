//! Everybody, in order of rank.

use std::cmp::Reverse;

use crisscross_progress::{Person, PersonKind, Trophy};
use iced::widget::column;

use super::parts::{self, Pager, heading, or_dash};
use super::{Element, Message, PlayerTab, StatsData, Tab};
use crate::component::prelude::*;
use crate::words::progress::{number, ratio};

const MEDALS: [Paint; 3] = [GOLD, Paint::hex(0xCBD2DC), Paint::hex(0xE8B184)];
const RANK_SIDE: f32 = 32.0;
const ARROW_SIDE: f32 = 18.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Ranking {
    #[default]
    Wins,
    Ratio,
    Level,
    Score,
}

impl Ranking {
    /// Greater for whoever stands higher, and nothing for whoever has no place yet.
    fn sort_key(self, Person { career, .. }: &Person) -> Option<i64> {
        let record = career.record();
        let wins = i64::from(record.wins);
        match self {
            Self::Wins => (record.games() > 0).then_some(wins),
            // One win and no loss is not yet better than fifty wins and one loss.
            Self::Ratio => (record.games() > 0)
                .then(|| record.ratio().map_or(100 * wins + 1, |ratio| ratio as i64)),
            Self::Level => Some(career.experience().0 as i64).filter(|&points| points > 0),
            Self::Score => career.scores().best().map(i64::from),
        }
    }
}

pub(super) fn view(data: StatsData<'_>, ranking: Ranking, page: usize, fit: Fit) -> Element {
    let everybody = data.statistics.profiles().chain(data.statistics.computers());
    let mut ranked: Vec<_> = everybody.map(|person| (ranking.sort_key(person), person)).collect();
    ranked.sort_by_key(|&(sort_key, _)| Reverse(sort_key));

    let pager = Pager::new(page, fit.pick(10, 7), ranked.len());
    let rows = pager.rows(|index| {
        let (sort_key, person) = ranked[index];
        // Equals share a place.
        let rank = sort_key.map(|_| ranked.partition_point(|&(other, _)| other > sort_key));
        let face = parts::stripe(index - pager.shown().start);
        let is_playing = data.player == Some(person.id);
        line(person, rank, if is_playing { Face { fill: GOLD_PALE, ..face } } else { face }, fit)
    });
    let headings = [
        tr!("stats-level"),
        tr!("stats-won"),
        tr!("stats-drawn"),
        tr!("stats-lost"),
        tr!("stats-ratio"),
        tr!("stats-best-score"),
        tr!("stats-trophies"),
    ];
    let headings = cells(headings.map(heading), fit);
    let head = row![space().width(Fill), headings, space().width(ARROW_SIDE)].spacing(10);
    let rankings = [
        (Ranking::Wins, phrase!("stats-rank-wins")),
        (Ranking::Ratio, phrase!("stats-rank-ratio")),
        (Ranking::Level, phrase!("stats-level")),
        (Ranking::Score, phrase!("stats-rank-score")),
    ];
    let who = button(phrase!("stats-who"), Icon::Person, Face::SAND);
    let who = who.height(44).on_press(Message::AskedWho);
    let order = segments(phrase!("stats-rank-by"), rankings, ranking, Message::Ranked);
    let rank_by = label(tr!("stats-rank-by"), TextStyle::LABEL);
    let footer = row![who, space().width(6), rank_by, container(order).width(fit.pick(340, 280))];
    let body = column![head.padding([0, 10]), rows].spacing(4);
    parts::card_with_footer(body, footer.spacing(10).align_y(Center), pager, fit)
}

fn line(person: &Person, rank: Option<usize>, face: Face, fit: Fit) -> Element {
    let (career, record) = (&person.career, person.career.record());
    let medal = rank.and_then(|rank| MEDALS.get(rank).copied()).unwrap_or(CLEAR);
    let rank = rank.map(|rank| label((rank + 1).to_string(), TextStyle::LABEL));
    let figure = |words: String| label(words, TextStyle::BUTTON.sized(18.0)).into();

    let is_profile = person.kind == PersonKind::Profile;
    let trophies = format!("{} / {}", career.trophies().count(), Trophy::ALL.len());
    let figures = [
        parts::level(career.experience().level()),
        figure(number(record.wins)),
        figure(number(record.draws)),
        figure(number(record.losses)),
        figure(ratio(record)),
        figure(or_dash(career.scores().best())),
        figure(or_dash(is_profile.then_some(trophies))),
    ];
    let content = row![
        surface(Face::flat(medal, INK, RANK_SIDE), container(rank).center(RANK_SIDE)),
        parts::identity(person, fit.pick(44.0, 42.0)),
        cells(figures, fit),
        icon(Icon::Forward, ARROW_SIDE).paint(MUTED),
    ];
    let name = person.player.name.as_str();
    let name = match is_profile {
        true => phrase!("stats-player-row", name),
        false => phrase!("stats-computer-row", name),
    };
    let control = Control::new(name, face, content.spacing(10).align_y(Center));
    let control = control.width(Fill).height(Fill).padding([0, 10]).value(parts::tally(record));
    control.on_press(Message::Opened(Tab::Of(person.id, PlayerTab::Overview))).into()
}

fn cells(cells: [Element; 7], fit: Fit) -> Element {
    row(cells.map(|cell| container(cell).center_x(fit.pick(104, 76)).into())).align_y(Center).into()
}
