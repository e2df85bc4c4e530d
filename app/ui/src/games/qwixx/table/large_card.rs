//! The large card: its boxes to press, its penalties and its score.

use crisscross_engine::qwixx::{Card, Cross, Crosses, Row};
use iced::FillPortion;
use iced::widget::column;

use super::Message;
use super::seat_view::SeatView;
use super::view::TableView;
use crate::component::prelude::*;

use crate::games::qwixx::card::square::{State, draw_advice};
use crate::games::qwixx::card::{crosses, portion};
use crate::games::qwixx::{score, terms};

/// What lies on the card besides its crosses.
struct Highlights {
    picked: Crosses,
    at_risk: Crosses,
    white: Crosses,
    refused: Option<Cross>,
}

pub(super) fn view(table: &TableView<'_>) -> Element<'static, Message> {
    let TableView { seat_view, fit, .. } = table;
    let would_skip = table.pointed_at.map(|cross| seat_view.skipped_by(cross)).unwrap_or_default();
    let highlights = Highlights {
        picked: crosses(seat_view.pick).collect(),
        at_risk: seat_view.given_up_by(seat_view.pick).iter().chain(would_skip.iter()).collect(),
        // With the white cross picked, a roller is offered only colour crosses.
        white: match seat_view.pick.white {
            Some(_) if seat_view.seat == seat_view.game.roller() => Crosses::default(),
            _ => seat_view.game.white_crosses(seat_view.seat),
        },
        refused: table.recent.warning(table.context.now).and_then(|warning| warning.cross),
    };
    let sheet = seat_view.game.sheet();
    let rows = sheet.rows().iter().map(|&row| {
        let is_announced = table.recent.announces(row, table.context.now);
        let banner = is_announced.then(|| announcement(lock_news(seat_view, row), *fit));
        let layers = stack![boxes(table, &highlights, row), banner];
        container(layers).height(FillPortion(portion(row))).into()
    });
    let gap = if sheet.has_bonus_rows() { fit.pick(4, 3) } else { fit.pick(7, 5) };
    let content = column![column(rows).spacing(gap), footer(seat_view, *fit)];
    surface(Face::CARD, content.spacing(fit.pick(10, 6)).padding(fit.pick(14, 8)))
}

fn boxes(table: &TableView<'_>, highlights: &Highlights, row: Row) -> Element<'static, Message> {
    let TableView { seat_view, fit, .. } = table;
    let (sheet, card_picture) = (seat_view.game.sheet(), table.card_picture(seat_view.seat));
    let above = match (sheet.has_bonus_rows(), row.is_bonus()) {
        (false, _) => fit.pick(10.0, 9.0),
        (true, false) => fit.pick(6.0, 5.0),
        (true, true) => fit.pick(3.0, 2.0),
    };
    let inset: Vector = Vector::new(fit.pick(3.0, 2.0), above);
    let controls = row.boxes().map(|cross| {
        let mut square = card_picture.square(cross);
        square.state = match square.state {
            _ if highlights.picked.contains(cross) => State::Picked,
            _ if highlights.at_risk.contains(cross) && !seat_view.lit.contains(cross) => {
                State::AtRisk
            }
            state if !seat_view.lit.contains(cross) => state,
            _ if highlights.white.contains(cross) => State::LitWhite,
            _ => State::LitColour,
        };
        let is_advised = square.state.is_lit() && seat_view.advised().any(|own| own == cross);
        let face = square.face(fit.pick(10.0, 8.0), is_advised);
        let stands_out = [highlights.refused, table.pointed_at].contains(&Some(cross));
        let face = if stands_out { face.outline(INK, 3.5) } else { face };
        let content = drawing(Fill, Fill, move |renderer, look, bounds| {
            square.draw(renderer, look, bounds);
            if is_advised {
                draw_advice(renderer, look, bounds);
            }
        });
        let control = Control::new(terms::box_name(sheet, cross), face, content)
            .role(Role::Cell)
            .value(tr!("qwixx-cell", state = words::selector(square.state)))
            .selected(square.is_crossed())
            .on_press(Message::Pressed(cross))
            .width(Fill)
            .height(Fill);
        let control = match square.state {
            state if state.is_lit() => {
                control.on_attention(Message::PointedAt(cross), Message::Left(cross))
            }
            State::Picked if seat_view.may_choose() => control,
            _ => control.mouse_only(),
        };
        let raised = if square.state.is_lit() { inset.y.min(2.0) } else { 0.0 };
        container(control).padding([inset.y - raised, inset.x]).into()
    });
    let cells = row![space().width(Fill)].extend(controls).push(space().width(Fill));
    painted(cells.height(Fill), move |renderer, look, bounds| {
        card_picture.draw_band(renderer, look, (row, bounds));
        if !row.is_bonus() {
            card_picture.draw_lock(renderer, look, (row, bounds), inset);
        }
    })
}

/// Who locked `row`, and what follows from it.
pub(super) fn lock_news(seat_view: &SeatView<'_>, row: Row) -> String {
    let game = &seat_view.game;
    let seats: Seats = game.seats().iter().filter(|&seat| game.card(seat).has_lock(row)).collect();
    let locked = tr!("qwixx-row-locked", count = seats.len(), names = seat_view.names(seats));
    let colour = terms::selector(game.sheet().lock_colour(row));
    format!("{locked} {}", tr!("qwixx-die-leaves", colour))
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
    let name = label(player.name.as_str(), TextStyle::TITLE.sized(fit.pick(20.0, 16.0)));
    let owner = row![portrait(player, height), name];
    let gain = seat_view.has_pick().then(|| {
        let gain = seat_view.game.card_after(seat_view.seat, seat_view.pick).score() - card.score();
        label(tr!("qwixx-score-gain", gain), TextStyle::BADGE.sized(fit.pick(14.0, 12.0)))
    });
    let total = column![
        label(words::points(card.score()), TextStyle::RESULT.sized(fit.pick(32.0, 24.0))),
        gain.map(|gain| gain.paint(GOLD)),
    ];
    let total = container(total.spacing(-4.0).align_x(Center));
    let total = total.center_x(fit.pick(112, 86)).center_y(fit.pick(62, 48));
    let cost = tr!("qwixx-penalties-cost", cost = Card::PENALTY_COST);
    row![
        captioned(tr!("qwixx-card-of"), owner.spacing(6).align_y(Center).into()).width(Fill),
        captioned(cost, score::penalties(card, fit.pick(32.0, 25.0))),
        captioned(tr!("qwixx-score"), score::sum(card, height)),
        surface(Face::flat(INK, PAPER, 14.0), total),
    ]
    .spacing(fit.pick(14, 9))
    .align_y(Center)
    .into()
}
