//! The large card: its boxes to press, its penalties and its score.

use crisscross_engine::qwixx::{Card, Row};
use iced::FillPortion;
use iced::widget::column;

use super::Message;
use super::boxes::Boxes;
use super::seat_view::SeatView;
use super::view::TableView;
use crate::component::prelude::*;
use crate::games::qwixx::card::{self, portion};
use crate::games::qwixx::{score, terms};

pub(super) fn view(table: &TableView<'_>) -> Element<'static, Message> {
    let TableView { seat_view, fit, .. } = *table;
    let (sheet, boxes) = (seat_view.game.sheet(), Boxes::new(table, seat_view));
    let rows = sheet.rows().iter().map(|&row| {
        let above = match (sheet.has_bonus_rows(), row.is_bonus()) {
            (false, _) => fit.pick(10.0, 8.0),
            (true, false) => fit.pick(6.0, 4.0),
            (true, true) => fit.pick(3.0, 2.0),
        };
        let band = boxes.row(row, Vector::new(fit.pick(3.0, 2.0), above), fit.pick(10.0, 8.0));
        let is_announced = table.recent.announces(row, table.context.now);
        let banner = is_announced.then(|| announcement(lock_news(seat_view, row), fit));
        container(stack![band, banner]).height(FillPortion(portion(row))).into()
    });
    let gap = if sheet.has_bonus_rows() { fit.pick(4, 3) } else { fit.pick(7, 5) };
    let worth = score::worth(sheet, fit, MUTED, INK);
    let content = column![column(rows).spacing(gap), worth, footer(seat_view, fit)];
    surface(card::PAPER, content.spacing(fit.pick(6, 3)).padding(fit.pick(14, 8)).align_x(Center))
}

pub(super) fn lock_news(seat_view: &SeatView<'_>, row: Row) -> String {
    terms::lock_news(&seat_view.game, &seat_view.snapshot.setup, row)
}

/// It lies on the locked row, where it hides nothing that can still be crossed.
fn announcement(words: String, fit: Fit) -> Element<'static, Message> {
    let content =
        row![icon(Icon::Lock, 24.0), label(words, fit.pick(TextStyle::BUTTON, TextStyle::LABEL))];
    let face = Face::flat(INK, GOLD, 22.0).outline(GOLD, 3.0);
    let banner = surface(face, content.spacing(10).align_y(Center).padding([8, 20]));
    center(banner).padding([0, 12]).into()
}

fn footer(seat_view: &SeatView<'_>, fit: Fit) -> Element<'static, Message> {
    let (card, player) = (seat_view.game.card(seat_view.seat), seat_view.player(seat_view.seat));
    let height = fit.pick(40.0, 30.0);
    let captioned = |caption: String, content: Element<'static, Message>| {
        let caption = label(caption, TextStyle::CAPTION.sized(fit.pick(14.0, 13.0))).paint(MUTED);
        column![caption, container(content).center_y(height)].spacing(fit.pick(4, 1))
    };
    let name = label(words::called(player), TextStyle::TITLE.sized(fit.pick(20.0, 16.0))).whole();
    let owner =
        row![portrait(player, height), score::wins(seat_view.snapshot, seat_view.seat), name];
    let gain = seat_view.gain().map(|gain| {
        label(tr!("qwixx-score-gain", gain), TextStyle::BADGE.sized(fit.pick(14.0, 12.0)))
    });
    let total = column![
        label(seat_view.score(seat_view.seat), TextStyle::RESULT.sized(fit.pick(32.0, 24.0))),
        gain.map(|gain| gain.paint(GOLD)),
    ];
    let total = container(total.spacing(-4.0).align_x(Center));
    let total = total.center_x(fit.pick(112, 86)).center_y(fit.pick(62, 48));
    let cost = tr!("qwixx-penalties-cost", cost = Card::PENALTY_COST);
    row![
        captioned(tr!("qwixx-card-of"), owner.spacing(6).align_y(Center).into()).width(Fill),
        captioned(cost, score::penalties(card, fit.pick(32.0, 25.0))),
        (!seat_view.hides_scores())
            .then(|| captioned(tr!("qwixx-score"), score::sum(card, height))),
        surface(Face::flat(INK, PAPER, 14.0), total),
    ]
    .spacing(fit.pick(14, 9))
    .align_y(Center)
    .into()
}
