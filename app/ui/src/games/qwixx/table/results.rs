//! Qwixx's part of the end screen: everyone from winner to loser, with the sum that put them there.

use std::cmp::Reverse;

use crisscross_engine::qwixx::Card;
use iced::widget::Column;

use super::seat_view::SeatView;
use super::{Message, large_card};
use crate::component::end_screen::{self, EndScreen};
use crate::component::prelude::*;

/// Why the game ended.
pub(super) fn reason(seat_view: &SeatView<'_>) -> String {
    let game = &seat_view.game;
    match game.seats().iter().find(|&seat| game.card(seat).penalties() == Card::PENALTY_LIMIT) {
        _ if let Some(forfeit) = end_screen::forfeit(seat_view.snapshot) => forfeit,
        Some(seat) => tr!("qwixx-end-penalty", name = seat_view.name(seat)),
        None => tr!("qwixx-end-lock"),
    }
}

pub(super) fn view<'a>(
    seat_view: &SeatView<'a>,
    winners: Seats,
    top: Element<'static, Message>,
    context @ Context { fit, capabilities, .. }: Context,
) -> Layer<'a, Message> {
    let standing =
        |seat: Seat| Reverse((winners.contains(seat), seat_view.game.card(seat).score()));
    let mut seats: Vec<_> = seat_view.game.seats().iter().collect();
    seats.sort_by_key(|&seat| standing(seat));
    let lines = seats.iter().map(|&seat| {
        let place = 1 + seats.iter().filter(|&&other| standing(other) < standing(seat)).count();
        capabilities.with_emote(line(seat_view, seat, place, fit), seat, fit.pick(54.0, 42.0))
    });
    let cards = button(phrase!("qwixx-see-cards"), Icon::Grid, Face::GREEN);
    let end = EndScreen {
        snapshot: seat_view.snapshot,
        winners,
        reason: reason(seat_view),
        body: Column::with_children(lines).spacing(fit.pick(8, 6)).into(),
        extra: Some(cards.on_press(Message::ShowCards(true))),
        is_narrow: false,
        on_action: Message::Asked,
    };
    let content = container(end.view(context)).width(fit.pick(960, 820));
    Layer::new("qwixx results", page(top, center(content), fit))
        .focus_on(end_screen::lead(seat_view.snapshot))
}

fn line(seat_view: &SeatView<'_>, seat: Seat, place: usize, fit: Fit) -> Element<'static, Message> {
    let (player, card) = (seat_view.player(seat), seat_view.game.card(seat));
    let side = fit.pick(52.0, 40.0);
    let total = label(words::points(card.score()), fit.pick(TextStyle::RESULT, TextStyle::TITLE));
    let total = container(total).center_x(fit.pick(96, 76)).center_y(side);
    let content = row![
        container(label(place.to_string(), TextStyle::TITLE).paint(MUTED)).center_x(28),
        portrait(player, side),
        label(player.name.as_str(), TextStyle::TITLE).width(Fill),
        (place == 1).then(|| icon(Icon::Crown, 28.0).paint(GOLD_LIP)),
        large_card::penalties(card, 0.4 * side),
        large_card::sum(card, side - 8.0),
        label("=", TextStyle::LABEL).paint(MUTED),
        surface(Face::flat(INK, PAPER, 12.0), total),
    ];
    let face = if place == 1 {
        Face { fill: GOLD_PALE, ..Face::CARD.lip(GOLD_LIP, 5.0).outline(GOLD, 3.0) }
    } else {
        Face { lip_height: 5.0, ..Face::CARD }
    };
    surface(face.radius(16.0), content.spacing(10).align_y(Center).padding([fit.pick(8, 6), 12]))
}
