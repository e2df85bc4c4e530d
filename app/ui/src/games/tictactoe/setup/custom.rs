//! The Custom page: both seats, the board and the series.

use crisscross_engine::tictactoe::{Mark, Mode};
use iced::border;
use iced::widget::column;

use super::{Choices, Message, SEATS, board, story};
use crate::component::prelude::*;
use crate::component::seat::{self, Parts, captioned, figure};
use crate::component::setup;
use crate::games::tictactoe::{marks, terms};

pub(super) fn view(
    seats: [Parts<'_>; 2],
    choices: &Choices,
    rule: Option<Mode>,
    fit: Fit,
) -> Layer<'static, Message> {
    let cards = SEATS.into_iter().zip(seats).map(|(seat, parts)| {
        let choice = &choices.seats[seat.index()];
        let player = choice.player(seat);
        let form = if fit.compact {
            parts.stacked(Some(Fill), terms::level)
        } else {
            let options = if choice.is_computer {
                parts.level_rows(terms::level, story)
            } else {
                let portraits = captioned(tr!("seat-picture"), parts.portraits(56.0));
                column![figure(&player, Mood::Wave, Fill), portraits].spacing(12).into()
            };
            let name = captioned(tr!("seat-name"), parts.name());
            column![parts.kind(), options, name].spacing(12).into()
        };
        seat_card(seat, &player, form, fit)
    });

    let options = column![
        board::preview(choices.board, rule.unwrap_or(choices.mode), fit),
        board::options(choices.board, choices.mode, rule, fit, Message::BoardChosen),
        setup::series(choices.best_of, Message::BestOfChosen),
    ];
    let options = surface(Face::CARD, options.spacing(fit.pick(8, 4)).padding(fit.gap()));
    let game = column![options, start_button().height(fit.pick(68, 52))];

    let body = row(cards).push(game.spacing(fit.gap()).width(fit.pick(416, 366)));
    let body = container(body.spacing(fit.gap())).max_width(1400).max_height(760);
    let top = header(tr!("tictactoe"), tr!("tictactoe-custom-subtitle"), Message::Back);
    Layer::new("custom", page(top, center(body), fit)).focus_on(phrase!("start"))
}

pub(super) fn start_button() -> Control<'static, Message> {
    button(phrase!("start"), Icon::Play, Face::GOLD).on_press(Message::StartPressed).width(Fill)
}

/// A card in the colour of `seat`, with the mark that it starts with.
pub(super) fn seat_card(
    seat: Seat,
    player: &Player,
    form: Element<'static, seat::Message>,
    fit: Fit,
) -> Element<'static, Message> {
    let (mark, order) = match seat {
        Seat::FIRST => (Mark::X, tr!("tictactoe-moves-first")),
        _ => (Mark::O, tr!("tictactoe-moves-second")),
    };
    let title = row![
        marks::symbol(mark, false, fit.pick(40.0, 34.0)),
        label(words::called(player), TextStyle::TITLE).width(Fill),
        (!fit.compact).then(|| label(order, TextStyle::BADGE)),
    ];
    let band = Face::flat(marks::paint(seat), WHITE, 0.0).radius(border::top(20.0));
    let title = title.spacing(12).align_y(Center).height(fit.pick(60, 48)).padding([0, 20]);
    let form = container(form.map(move |message| Message::Seat(seat, message))).padding(fit.gap());
    surface(Face::CARD, column![surface(band, title), form.height(Fill)].width(Fill))
}
