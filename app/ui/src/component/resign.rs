//! The question before somebody resigns.

use iced::widget::{Row, column};

use super::prelude::*;
use crate::widget::dialog::{ask, danger, gold, say};

/// The people at this computer who are still in the round.
pub(crate) fn seats(game: &Snapshot) -> Seats {
    let is_open = game.winners.is_none() && game.setup.players().len() > 1;
    if is_open { game.yours.and(game.setup.humans()) } else { Seats::NONE }
}

/// Whether the round goes on for others, with a computer in the seat of whoever resigns.
pub(crate) fn plays_on(game: &Snapshot, is_online: bool) -> bool {
    game.setup.players().len() > 2 && (is_online || game.setup.humans().len() > 1)
}

pub(crate) fn view<Message: Clone + 'static>(
    game: &Snapshot,
    is_online: bool,
    on_resign: fn(Seat) -> Message,
    on_cancel: Message,
) -> Layer<'static, Message> {
    let cost =
        say(if plays_on(game, is_online) { tr!("resign-plays-on") } else { tr!("resign-loses") });
    let (seats, stay) = (seats(game), gold(phrase!("resign-cancel"), on_cancel));
    if let (1, Some(seat)) = (seats.len(), seats.iter().next()) {
        let resign = danger(phrase!("resign"), on_resign(seat));
        return ask("resign", tr!("resign-title"), 620.0, cost, [resign, stay]);
    }
    let people = seats.iter().map(|seat| {
        let player = game.setup.player(seat);
        let text = tr!("resign-who", name = words::name(player));
        let name = Phrase { id: format!("resign-who/{}", seat.index() + 1), text };
        let content =
            column![portrait(player, 64.0), label(words::called(player), TextStyle::LABEL)];
        let card = Control::new(name, Face::SAND, content.spacing(2).align_x(Center));
        card.width(Fill).height(112).padding([0, 6]).on_press(on_resign(seat)).into()
    });
    let body = column![cost, Row::with_children(people).spacing(10)].spacing(16);
    ask("resign", tr!("resign-title-who"), 680.0, body, [stay])
}
