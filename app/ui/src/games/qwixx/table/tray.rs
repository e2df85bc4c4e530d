//! The dice, and the white sum.

use crisscross_engine::qwixx::{Colour, Phase, Row};
use iced::padding;
use iced::widget::{self, column};

use super::view::TableView;
use crate::art::DieColour;
use crate::component::prelude::*;
use crate::games::qwixx::card::colours::RowColours;
use crate::games::qwixx::die::Die;

pub(super) fn view<'a, Message: 'a>(table: &TableView<'_>) -> Element<'a, Message> {
    let TableView { seat_view, recent, fit, context, .. } = *table;
    let (game, side) = (&seat_view.game, fit.pick(84.0, 60.0));
    let tumble = if context.reduced_motion { 1.0 } else { recent.tumble(context.now) };
    let is_used = game.phase() == Phase::Rolling;
    let die = |index: usize, colour, departure| {
        let face = game.dice().and_then(|dice| dice.faces()[index]);
        let seed = 5 * index + 3 * (game.turn_number() - usize::from(is_used));
        let die = Die { colour, face, seed, tumble, departure, is_used };
        drawing(side, side, move |renderer, look, bounds| die.draw(renderer, look, bounds))
    };
    let coloured = (2..).zip(Colour::ALL).zip(Row::COLOURED).map(|((index, colour), row)| {
        let colours = RowColours::of(Some(colour));
        let departure = match game.has_die(colour) {
            true => 0.0,
            false if context.reduced_motion => 1.0,
            false => recent.departure(row, context.now),
        };
        let shape = icon(colours.shape, fit.pick(20.0, 16.0)).paint(colours.bright);
        let die = row![shape, die(index, colours.die, departure)].align_y(Center);
        container(die).center_x(Fill).into()
    });

    let sum = game.dice().filter(|_| !is_used && tumble >= 1.0).map(|dice| dice.white_sum());
    let paint = if sum.is_some() { WHITE } else { MINT };
    let sum = sum.map_or("?".to_owned(), |sum| sum.to_string());
    let sum = label(sum, TextStyle::RESULT.sized(fit.pick(48.0, 34.0)));
    let small = TextStyle::TITLE.sized(fit.pick(16.0, 13.0));
    let caption = tr!("qwixx-white-sum");
    let caption = column(caption.lines().map(|line| label(line, small).into()));
    let white_sum = row![container(sum).center_x(fit.pick(60, 44)), caption.spacing(-2.0)];
    let white_sum = container(white_sum.spacing(2).align_y(Center).padding(padding::right(10)))
        .center_x(fit.pick(140, 108));
    let pill = Face::flat(CLEAR, paint, side / 2.0).outline(paint, 3.0);
    let sign = |sign| label(sign, TextStyle::TITLE).paint(MINT);
    let divider = drawing(2, 0.7 * side, |renderer, look, line| {
        fill(renderer, line, 1.0, look.colour(BUTTON));
    });
    let content = row![
        die(0, DieColour::White, 0.0),
        sign("+"),
        die(1, DieColour::White, 0.0),
        sign("="),
        space().width(4),
        surface(pill, white_sum.center_y(fit.pick(68, 48))),
        space().width(fit.pick(12, 8)),
        divider,
        space().width(4),
        widget::Row::with_children(coloured).width(Fill),
    ];
    surface(Face::BAR, content.spacing(3).align_y(Center).padding([fit.pick(8, 3), 10]))
}
