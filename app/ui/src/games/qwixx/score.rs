//! The figures on a card: its penalties, what crosses are worth, and how its score adds up.

use crisscross_engine::BestOf;
use crisscross_engine::qwixx::{Card, Row, Sheet};
use iced::widget::{self, column};

use super::card::colours::RowColours;
use super::speech;
use crate::component::prelude::*;

/// The four penalty boxes.
pub(super) fn penalties<'a, Message: 'a>(card: &Card, side: f32) -> Element<'a, Message> {
    penalties_with_risk(card, side, false)
}

/// The same, with the next box tinted if it `is_at_risk`.
pub(super) fn penalties_with_risk<'a, Message: 'a>(
    card: &Card,
    side: f32,
    is_at_risk: bool,
) -> Element<'a, Message> {
    let boxes = (0..Card::PENALTY_LIMIT).map(|index| {
        let is_taken = index < card.penalties();
        let (fill, edge) = if is_taken || is_at_risk && index == card.penalties() {
            (RED_PALE, RED)
        } else {
            (WHITE, MUTED)
        };
        let face = Face::flat(fill, RED, side / 4.0).outline(edge, (side / 14.0).max(1.2));
        surface(face, container(is_taken.then(|| icon(Icon::Cross, 0.66 * side))).center(side))
    });
    let boxes = widget::Row::with_children(boxes).spacing((side / 7.0).round());
    spoken(boxes, || speech::penalties(card), TextRole::Plain)
}

/// Each row's points, less the penalties, in chips of that `height`.
pub(super) fn sum<'a, Message: 'a>(card: &Card, height: f32) -> Element<'a, Message> {
    let style = TextStyle::TITLE.sized(height / 2.0);
    let chip = |fill, text: Paint, shape: Option<Icon>, points: i32| {
        let width = height * if shape.is_some() { 1.55 } else { 1.0 };
        let content =
            row![shape.map(|shape| icon(shape, 0.42 * height)), label(points.to_string(), style)];
        let content = container(content.spacing(height / 10.0).align_y(Center));
        surface(Face::flat(fill, text, height / 4.0), content.center_x(width).center_y(height))
    };
    let sign = |sign: &str| label(sign, TextStyle::CAPTION).paint(MUTED).into();
    let rows = Row::COLOURED.into_iter().zip(["+", "+", "+", "−"]).flat_map(|(row, then)| {
        let colours = RowColours::of(card.sheet().lock_colour(row));
        [chip(colours.tint, colours.dark, Some(colours.shape), card.points(row)), sign(then)]
    });
    let lost = chip(SAND, INK, None, Card::PENALTY_COST * i32::from(card.penalties()));
    let chips = widget::Row::with_children(rows).push(lost).spacing(2).align_y(Center);
    spoken(chips, || speech::points(card), TextRole::Plain)
}

/// What each number of crosses in a row scores, as the paper game prints it.
pub(super) fn worth<'a, Message: 'a>(
    sheet: Sheet,
    fit: Fit,
    quiet: Paint,
    strong: Paint,
) -> Element<'a, Message> {
    let pair = |above: String, below: String, style: TextStyle| {
        let above = label(above, TextStyle::BADGE.sized(fit.pick(13.0, 12.0))).paint(quiet);
        column![above, label(below, style.sized(fit.pick(15.0, 13.0))).paint(strong)].spacing(-4.0)
    };
    let captions = pair(tr!("qwixx-worth-crosses"), tr!("qwixx-worth-points"), TextStyle::BADGE);
    let figures = (1..=sheet.most_scoring_crosses()).map(|count| {
        let pair = pair(count.to_string(), Card::worth(count).to_string(), TextStyle::TITLE);
        pair.align_x(Center).width(fit.pick(20, 14) + 6 * Card::worth(count).ilog10() + 4).into()
    });
    // How to play says the same in words.
    spoken(row![captions.padding([0, 4])].extend(figures), String::new, TextRole::Plain)
}

/// A crown and the number of rounds that `seat` has won: of this series, or of all single games.
pub(super) fn wins<'a, Message: 'a>(
    snapshot: &Snapshot,
    seat: Seat,
) -> Option<Element<'a, Message>> {
    let wins = match snapshot.setup.best_of() {
        BestOf::One => snapshot.tally.wins(seat),
        _ => snapshot.tally.series_wins(seat),
    };
    let content =
        || row![icon(Icon::Crown, 16.0).paint(GOLD_LIP), label(wins.to_string(), TextStyle::LABEL)];
    (wins > 0).then(|| content().spacing(2).align_y(Center).into())
}
