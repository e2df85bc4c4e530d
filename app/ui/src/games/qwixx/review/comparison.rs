//! The player's choice and the coach's, side by side. Each has the sign that it has on the card.

use crisscross_engine::qwixx::Choice;
use iced::widget::column;

use super::Roll;
use crate::component::prelude::*;
use crate::component::review::{Message, Reviewer};
use crate::games::qwixx::advice;
use crate::games::qwixx::card::square::draw_cross;

/// A panel on the card's paper, whatever colour that has.
pub(super) const WELL: Face =
    Face::flat(WHITE, INK, 12.0).outline(Paint::Print(|print| print.lip), 1.0);

pub(super) fn view<'a>(reviewer: &Reviewer, roll: &Roll, fit: Fit) -> Element<'a, Message> {
    let (seat, side) = (reviewer.seat, fit.pick(36.0, 28.0));
    let describe = |choice: Choice| {
        let (kind, boxes) = advice::describe(&roll.game, seat, choice);
        (kind, boxes, roll.outcome(seat, choice).summary())
    };
    let panel = |face, sign: Element<'a, Message>, title: String, detail: String| {
        let title = label(title, TextStyle::LABEL.sized(fit.pick(17.0, 14.0))).whole();
        let detail = label(detail, TextStyle::CAPTION.sized(fit.pick(15.0, 13.0))).paint(MUTED);
        let content = row![sign, column![title, detail].spacing(-2.0)];
        let content = content.spacing(fit.pick(10, 6)).align_y(Center);
        surface(face, container(content).width(Fill).center_y(Fill).padding([0, fit.pick(10, 6)]))
    };

    let (kind, boxes, detail) = describe(roll.turn.choice(seat));
    let cross = drawing(side, side, |renderer, look, bounds| {
        draw_cross(renderer, look, GOLD, bounds.shrink(0.18 * bounds.width));
    });
    let title = tr!("qwixx-review-played", name = reviewer.name(seat), kind, boxes);
    let played = panel(WELL, surface(Face::flat(INK, GOLD, 8.0), cross), title, detail);

    let verdict = reviewer.review().choice(reviewer.moment(), seat);
    let (face, title, detail) = match verdict.map(|verdict| (verdict.better, verdict.was_forced)) {
        None => (WELL, tr!("qwixx-review-thinking"), tr!("qwixx-review-one-moment")),
        Some((_, true)) => (WELL, tr!("qwixx-review-agrees"), tr!("qwixx-review-no-choice")),
        Some((None, _)) => (WELL, tr!("qwixx-review-agrees"), tr!("qwixx-review-none-better")),
        Some((Some(better), _)) => {
            let (kind, boxes, detail) = describe(better);
            (WELL.outline(VIOLET, 2.0), tr!("qwixx-review-advised", kind, boxes), detail)
        }
    };
    let bulb = container(icon(Icon::Bulb, 0.62 * side)).center(side);
    let advised = panel(face, surface(Face::flat(VIOLET, WHITE, side / 2.0), bulb), title, detail);
    row![played, advised].spacing(fit.pick(10, 6)).into()
}
