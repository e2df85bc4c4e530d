//! Head to head: one player's record against each opponent.

use std::cmp::Reverse;

use crisscross_progress::{Person, Record, Statistics};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::Message;
use super::parts::{self, DRAWN, LOST, Pager, WON, number};
use crate::fit::Fit;
use crate::palette::{INK, MUTED, WHITE};
use crate::widget::{Element, TextStyle, badge, label, surface};

pub(super) fn view(
    statistics: &Statistics,
    person: &Person,
    page: usize,
    fit: Fit,
) -> Element<'static, Message> {
    let mut rivals: Vec<_> = person.career.rivals().collect();
    rivals.sort_by_key(|(_, split)| Reverse(split.total().games()));
    let pager = Pager::new(page, fit.pick(9, 7), rivals.len());
    if rivals.is_empty() {
        let empty = parts::nothing_yet("No rivals yet. Who will be the first?", fit);
        return parts::sheet(empty, parts::footnote(""), pager, fit);
    }
    let columns = |[who, overall, tictactoe, qwixx]: [Element<'static, Message>; 4]| {
        let game = |cell| container(cell).width(fit.pick(280, 212));
        let overall = container(overall).center_x(fit.pick(190, 150));
        let cells = row![container(who).width(Fill), overall, game(tictactoe), game(qwixx)];
        cells.spacing(fit.pick(24, 14)).align_y(Center).padding([0, 12])
    };
    let rows = pager.rows(|index| {
        let (rival, split) = rivals[index];
        let cells = columns([
            parts::identity(&statistics[rival], 42.0),
            standing(split.total()),
            parts::shares(split.tictactoe),
            parts::shares(split.qwixx),
        ]);
        surface(parts::stripe(index - pager.shown().start), cells.height(Fill))
    });
    let headings = ["Against", "Head to head", "Tic Tac Toe", "Qwixx"];
    let head = columns(headings.map(|words| label(words, TextStyle::BADGE).paint(MUTED).into()));
    let note = "In Qwixx, finishing ahead of somebody counts as a win against them.";
    parts::sheet(column![head, rows].spacing(4), parts::footnote(note), pager, fit)
}

fn standing(record: Record) -> Element<'static, Message> {
    let (word, fill, text) = match record.wins.cmp(&record.losses) {
        std::cmp::Ordering::Greater => ("Ahead", WON, WHITE),
        std::cmp::Ordering::Less => ("Behind", LOST, WHITE),
        std::cmp::Ordering::Equal => ("Level", DRAWN, INK),
    };
    badge(format!("{word} {} – {}", number(record.wins), number(record.losses)), fill, text)
}
