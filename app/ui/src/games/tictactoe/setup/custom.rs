//! The Custom page: both seats, the board and the series.

use crisscross_engine::tictactoe::{Mark, Mode};
use crisscross_engine::{BestOf, Player, Seat};
use iced::widget::{Row, center, column, container, row};
use iced::{Center, Fill, Length, border};

use super::{Choices, Message, SEATS, board};
use crate::art::{Icon, Mood};
use crate::component::seat::{Parts, captioned, figure};
use crate::fit::Fit;
use crate::games::tictactoe::marks;
use crate::games::tictactoe::terms;
use crate::palette::WHITE;
use crate::widget::{
    Element, Face, Layer, TextStyle, button, header, icon, label, page, segments, setting, surface,
};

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
            parts.stacked(Some(Length::Fill), terms::level)
        } else {
            let looks = if choice.is_computer {
                parts.level_rows(terms::level)
            } else {
                column![
                    figure(&player, Mood::Wave, Length::Fill),
                    captioned("Picture", parts.portraits(56.0))
                ]
                .spacing(12)
                .into()
            };
            column![parts.kind(), looks, captioned("Name", parts.name())].spacing(12).into()
        };
        seat_card(seat, &player, form, fit).map(move |message| Message::Seat(seat, message))
    });

    let lengths = BestOf::ALL.map(|best_of| (best_of, best_of.rounds().to_string()));
    let best_of = BestOf::new(choices.best_of).unwrap_or_default();
    let options = column![
        board::preview(choices.board, rule.unwrap_or(choices.mode), fit),
        board::options(choices.board, choices.mode, rule, fit, Message::BoardChosen),
        setting("Best of", segments("Best of", lengths, best_of, Message::BestOfChosen)),
    ];
    let start = button("Start", Icon::Play, Face::GOLD)
        .on_press(Message::StartPressed)
        .width(Fill)
        .height(fit.pick(68, 52));
    let game =
        column![surface(Face::CARD, options.spacing(fit.pick(8, 4)).padding(fit.gap())), start];

    let body = Row::with_children(cards)
        .push(game.spacing(fit.gap()).width(fit.pick(416, 366)))
        .spacing(fit.gap());
    let top = header("Tic Tac Toe", "Choose your players and board", Message::Back);
    Layer::new("custom", page(top, center(container(body).max_width(1400).max_height(760)), fit))
        .focus_on("Start")
}

/// A card in the colour of the mark that `seat` starts with.
pub(super) fn seat_card<'a, Message: 'a>(
    seat: Seat,
    player: &Player,
    form: Element<'a, Message>,
    fit: Fit,
) -> Element<'a, Message> {
    let (mark, order) =
        if seat == Seat::FIRST { (Mark::X, "Moves first") } else { (Mark::O, "Moves second") };
    let title = row![
        icon(marks::icon(mark), 32.0),
        label(player.name.as_str(), TextStyle::TITLE).width(Fill),
        (!fit.compact).then(|| label(order, TextStyle::BADGE)),
    ];
    let band = Face::flat(marks::paint(mark), WHITE, 0.0).radius(border::top(20.0));
    let title = title.spacing(12).align_y(Center).height(fit.pick(60, 48)).padding([0, 20]);
    surface(
        Face::CARD,
        column![surface(band, title), container(form).padding(fit.gap()).height(Fill)].width(Fill),
    )
}
