//! The dice, and the white sum.

use crisscross_engine::qwixx::{Colour, Phase, Row};
use iced::padding;
use iced::widget::{self, column};

use super::Message;
use super::seat_view::Activity;
use super::view::TableView;
use crate::art::DieColour;
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::games::qwixx::card::colours::RowColours;
use crate::games::qwixx::die::Die;
use crate::games::qwixx::speech;

/// The tray, with dice of that `side`.
pub(super) fn view(table: &TableView<'_>, side: f32) -> Element<'static, Message> {
    let TableView { seat_view, recent, fit, context, .. } = *table;
    let (game, part) = (&seat_view.game, |part: f32| (part * side).round());
    let is_entering = seat_view.activity == Activity::Entering;
    let tumble = if context.reduced_motion { 1.0 } else { recent.tumble(context.now) };
    let is_used = game.phase() == Phase::Rolling;
    let die = |index: usize, colour, departure| {
        let rolled = game.dice().and_then(|dice| dice.faces()[index]);
        let face = if is_entering { table.entry.faces[index] } else { rolled };
        let seed = 5 * index + 3 * (game.turn_number() - usize::from(is_used));
        let die = Die { colour, face, seed, tumble, departure, is_used: is_used && !is_entering };
        drawing(side, side, move |renderer, look, bounds| die.draw(renderer, look, bounds))
    };
    let coloured = (2..).zip(Colour::ALL).zip(Row::COLOURED).map(|((index, colour), row)| {
        let colours = RowColours::of(Some(colour));
        let departure = match game.has_die(colour) {
            true => 0.0,
            false if context.reduced_motion => 1.0,
            false => recent.departure(row, context.now),
        };
        let shape = icon(colours.shape, part(0.25)).paint(colours.bright);
        let die = row![shape, die(index, colours.die, departure)].align_y(Center);
        container(die).center_x(Fill).into()
    });

    let sum = game
        .dice()
        .filter(|_| !is_used && tumble >= 1.0 && !seat_view.hides_moves())
        .map(|dice| dice.white_sum());
    let paint = if sum.is_some() { WHITE } else { MINT };
    let sum = sum.map_or("?".to_owned(), |sum| sum.to_string());
    let sum = label(sum, TextStyle::RESULT.sized(part(0.57)));
    let small = TextStyle::TITLE.sized(part(0.19).max(12.0));
    let caption = tr!("qwixx-white-sum");
    let caption = column(caption.lines().map(|line| label(line, small).into()));
    let white_sum = row![container(sum).center_x(part(0.72)), caption.spacing(-2.0)];
    let white_sum =
        container(white_sum.spacing(2).align_y(Center).padding(padding::right(10).left(4)))
            .center_x(part(1.3) + 34.0);
    let pill = Face::flat(CLEAR, paint, side / 2.0).outline(paint, 3.0);
    let sign = |sign| label(sign, TextStyle::TITLE).paint(MINT);
    let divider = drawing(2, 0.7 * side, |renderer, look, line| {
        fill(renderer, line, 1.0, look.colour(BUTTON));
    });
    let correct = seat_view.snapshot.setup.house_rules().real_dice.then(|| {
        let correct = icon_button(
            phrase!("qwixx-entry-correct"),
            Icon::Pencil,
            Face::GREEN,
            part(0.6).max(32.0),
        );
        correct.on_press_if(
            !is_used && seat_view.activity != Activity::Over,
            Message::Asked(Action::TakeBackRoll),
        )
    });
    let content = row![
        die(0, DieColour::White, 0.0),
        sign("+"),
        die(1, DieColour::White, 0.0),
        sign("="),
        space().width(4),
        surface(pill, white_sum.center_y(part(0.81))),
        space().width(part(0.14)),
        divider,
        space().width(4),
        widget::Row::with_children(coloured).width(Fill),
        correct,
    ];
    let tray = surface(Face::BAR, content.spacing(3).align_y(Center).padding([fit.pick(8, 3), 10]));
    let (snapshot, has_landed) = (seat_view.snapshot, !seat_view.is_tumbling && !is_entering);
    let roll = || speech::roll(game, &snapshot.setup, snapshot.yours.contains(game.roller()));
    spoken(
        tray,
        || roll().filter(|_| has_landed && snapshot.winners.is_none()).unwrap_or_default(),
        TextRole::Live,
    )
}
