//! Head to head: one player's record against each opponent.

use std::cmp::{Ordering, Reverse};

use crisscross_progress::{Person, Record, Statistics};
use iced::widget::column;

use super::Element;
use super::parts::{self, DRAWN, LOST, Pager, WON, heading};
use crate::component::prelude::*;
use crate::games::Game;
use crate::words::progress::number;

pub(super) fn view(statistics: &Statistics, person: &Person, page: usize, fit: Fit) -> Element {
    let mut rivals: Vec<_> = person.career.rivals().collect();
    rivals.sort_by_key(|(_, records)| Reverse(records.total().games()));
    if rivals.is_empty() {
        return parts::nothing_yet(tr!("stats-no-rivals"), fit);
    }
    let pager = Pager::new(page, fit.pick(9, 7), rivals.len());
    let columns = |who, overall, by_game: [Element; Game::ALL.len()]| {
        let overall = container(overall).center_x(fit.pick(190, 150));
        let by_game = by_game.map(|cell| container(cell).width(fit.pick(280, 212)).into());
        let cells = row![container(who).width(Fill), overall].extend(by_game);
        cells.spacing(fit.pick(24, 14)).align_y(Center).padding([0, 12])
    };
    let rows = pager.rows(|index| {
        let (rival, records) = rivals[index];
        let by_game = Game::ALL.map(|game| parts::record_bar((game.info().record)(records)));
        let who = parts::identity(&statistics[rival], 42.0);
        let cells = columns(who, standing(records.total()), by_game);
        surface(parts::stripe(index - pager.shown().start), cells.height(Fill))
    });
    let games = Game::ALL.map(|game| heading((game.info().title)().text));
    let head = columns(heading(tr!("stats-against")), heading(tr!("stats-head-to-head")), games);
    let note = parts::footnote(tr!("stats-rivals-note"));
    parts::card_with_footer(column![head, rows].spacing(4), note, pager, fit)
}

fn standing(record: Record) -> Element {
    let (won, lost) = (number(record.wins), number(record.losses));
    match record.wins.cmp(&record.losses) {
        Ordering::Greater => badge(tr!("stats-ahead", won, lost), WON, WHITE),
        Ordering::Less => badge(tr!("stats-behind", won, lost), LOST, WHITE),
        Ordering::Equal => badge(tr!("stats-even", won, lost), DRAWN, INK),
    }
}
