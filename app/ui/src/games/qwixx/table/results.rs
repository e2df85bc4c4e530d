//! Qwixx's part of the end screen: everyone from winner to loser, with the sum that put them there.

use std::cmp::Reverse;

use crisscross_engine::qwixx::{Card, Game};
use iced::widget::Column;

use super::Message;
use crate::component::end_screen::{self, EndScreen};
use crate::component::prelude::*;
use crate::games::qwixx::score;

/// Why the game ended.
pub(super) fn reason(snapshot: &Snapshot, game: &Game) -> String {
    match game.seats().iter().find(|&seat| game.card(seat).penalties() == Card::PENALTY_LIMIT) {
        _ if let Some(forfeit) = end_screen::forfeit(snapshot) => forfeit,
        Some(seat) => tr!("qwixx-end-penalty", name = words::name(snapshot.setup.player(seat))),
        None => tr!("qwixx-end-lock"),
    }
}

pub(super) fn view<'a>(
    snapshot: &'a Snapshot,
    game: &Game,
    winners: Seats,
    top: Element<'static, Message>,
    context @ Context { fit, capabilities, .. }: Context,
) -> Layer<'a, Message> {
    let standing = |seat: Seat| Reverse((winners.contains(seat), game.card(seat).score()));
    let mut seats: Vec<_> = game.seats().iter().collect();
    seats.sort_by_key(|&seat| standing(seat));
    let lines = seats.iter().map(|&seat| {
        let place = 1 + seats.iter().filter(|&&other| standing(other) < standing(seat)).count();
        capabilities.with_emote(
            line(snapshot.setup.player(seat), game.card(seat), place, fit),
            seat,
            fit.pick(54.0, 42.0),
        )
    });
    let cards = button(phrase!("qwixx-see-cards"), Icon::Grid, Face::GREEN);
    let end = EndScreen {
        snapshot,
        winners,
        reason: reason(snapshot, game),
        body: Column::with_children(lines).spacing(fit.pick(8, 6)).into(),
        extra: Some(cards.on_press(Message::ShowCards(true))),
        is_narrow: false,
        on_action: Message::Asked,
    };
    let content = container(end.view(context)).width(fit.pick(960, 820));
    Layer::new("qwixx results", page(top, center(content), fit))
        .focus_on(end_screen::lead(snapshot))
}

fn line(player: &Player, card: &Card, place: usize, fit: Fit) -> Element<'static, Message> {
    let side = fit.pick(52.0, 40.0);
    let total = label(words::points(card.score()), fit.pick(TextStyle::RESULT, TextStyle::TITLE));
    let total = container(total).center_x(fit.pick(96, 76)).center_y(side);
    let content = row![
        container(label(place.to_string(), TextStyle::TITLE).paint(MUTED)).center_x(28),
        portrait(player, side),
        label(player.name.as_str(), TextStyle::TITLE).width(Fill),
        (place == 1).then(|| icon(Icon::Crown, 28.0).paint(GOLD_LIP)),
        score::penalties(card, 0.4 * side),
        score::sum(card, side - 8.0),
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
