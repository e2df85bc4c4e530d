//! The names of Two players.

use iced::widget::column;

use super::custom::{seat_card, start_button};
use super::{Choices, Message, SEATS};
use crate::component::prelude::*;
use crate::component::seat::{self, Parts, captioned, figure};

/// `game` is the name of what is about to be played.
pub(super) fn view(
    seats: [Parts<'_>; 2],
    choices: &Choices,
    game: String,
    fit: Fit,
) -> Layer<'static, Message> {
    let cards = SEATS.into_iter().zip(seats).map(|(seat, parts)| {
        let player = choices.seats[seat.index()].person(seat);
        let name = captioned(tr!("seat-name"), parts.human_name());
        let form = column![figure(&player, Mood::Wave, Fill), name].spacing(12);
        seat_card(seat, &player, form.into(), fit)
    });
    let content = column![row(cards).spacing(fit.gap()), start_button().height(fit.pick(68, 56))];
    let body = container(content.spacing(fit.gap())).max_width(fit.pick(800, 680)).max_height(580);
    let top = header(tr!("tictactoe-two"), tr!("tictactoe-two-subtitle", game), Message::Back);
    Layer::new("two players", page(top, center(body), fit)).focus_on(seat::name_field(Seat::FIRST))
}
