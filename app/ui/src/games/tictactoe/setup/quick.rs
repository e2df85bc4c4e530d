//! The menu, and the two short ways to a 3 × 3 game.

use crisscross_engine::{Level, Role, Seat};
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Fill, Length};

use super::custom::seat_card;
use super::{Choices, Message, Page, SEATS};
use crate::art::{Art, Character, Icon, Mood};
use crate::component::seat::{self, Parts, captioned, figure};
use crate::fit::Fit;
use crate::games::tictactoe::terms;
use crate::palette::{BLUE, INK, MUTED};
use crate::widget::{
    Control, Element, Face, Layer, TextStyle, button, header, label, page, paragraph, picture,
    surface,
};
use crate::words;

pub(super) fn menu(fit: Fit) -> Layer<'static, Message> {
    use Character::{Auburn, Bolt, Cap, Fae, Plaits};
    let option = |title: &'static str, about: &'static str, cast: &[(Character, Mood)], target| {
        let figures = cast
            .iter()
            .map(|&(character, mood)| picture(Art::Chibi(character, mood), Fill, Fill).into());
        let backdrop = Face::flat(cast[0].0.tint().into(), INK, 14.0);
        let content = column![
            surface(
                backdrop,
                Row::with_children(figures).padding([fit.pick(24, 16), 4]).height(Fill)
            ),
            label(title, TextStyle::RESULT),
            container(paragraph(about, TextStyle::BODY, INK).center()).height(56),
        ];
        let face = if target == Page::Solo { Face::GOLD } else { Face::CARD };
        Control::new(title, face.radius(24.0), content.spacing(10).align_x(Center))
            .on_press(Message::Opened(target))
            .width(Fill)
            .height(fit.pick(440, 360))
            .padding(14)
    };
    let options = row![
        option(
            "Solo",
            "You against the computer.\nChoose from six rivals.",
            &[(Auburn, Mood::Wave), (Bolt, Mood::Think)],
            Page::Solo
        ),
        option(
            "Two players",
            "You and a friend,\nat this computer.",
            &[(Cap, Mood::Cheer), (Plaits, Mood::Wave)],
            Page::TwoPlayers
        ),
        option(
            "Custom",
            "Bigger boards, other rules,\na series, any two players.",
            &[(Fae, Mood::Wave)],
            Page::Custom
        ),
    ];
    let body = center(container(options.spacing(fit.pick(28, 20))).max_width(1160).padding([0, 8]));
    Layer::new(
        "tic tac toe",
        page(header("Tic Tac Toe", "How would you like to play?", Message::Back), body, fit),
    )
    .focus_on("Solo")
}

pub(super) fn levels(last: Level, fit: Fit) -> Layer<'static, Message> {
    let card = |&level: &Level| -> Element<'static, Message> {
        let character = Character::of(Role::Computer(level));
        let backdrop = Face::flat(character.tint().into(), INK, 14.0);
        let title = row![
            label(terms::level(level).text, TextStyle::TITLE.sized(fit.pick(24.0, 20.0))),
            label(level.character(), TextStyle::BADGE).paint(BLUE)
        ];
        let content = column![
            surface(
                backdrop,
                container(picture(Art::Chibi(character, Mood::Wave), Fill, Fill)).padding(6)
            ),
            column![
                title.spacing(10).align_y(Center),
                label(words::about_level(level), TextStyle::CAPTION).paint(MUTED)
            ]
            .align_x(Center),
        ];
        let card =
            Control::new(terms::level(level), Face::CARD, content.spacing(8).align_x(Center));
        card.on_press(Message::LevelPicked(level)).width(Fill).height(Fill).padding(12).into()
    };
    let gap = fit.pick(24, 16);
    let rows = Level::ALL
        .chunks(3)
        .map(|levels| Row::with_children(levels.iter().map(card)).spacing(gap).into());
    let body =
        center(container(Column::with_children(rows).spacing(gap)).max_width(1216).max_height(680));
    let top = header(
        "Choose your rival",
        "The percentage is how often they play with care.",
        Message::Back,
    );
    Layer::new("solo", page(top, body, fit)).focus_on(terms::level(last))
}

pub(super) fn names(seats: [Parts<'_>; 2], choices: &Choices, fit: Fit) -> Layer<'static, Message> {
    let cards = SEATS.into_iter().zip(seats).map(|(seat, parts)| {
        let player = choices.seats[seat.index()].person(seat);
        let form = column![
            figure(&player, Mood::Wave, Length::Fill),
            captioned("Name", parts.human_name())
        ];
        seat_card(seat, &player, form.spacing(12).into(), fit)
            .map(move |message| Message::Seat(seat, message))
    });
    let start = button("Start", Icon::Play, Face::GOLD)
        .on_press(Message::StartPressed)
        .width(Fill)
        .height(fit.pick(68, 56));
    let content = column![Row::with_children(cards).spacing(fit.gap()), start].spacing(fit.gap());
    let body = center(container(content).max_width(fit.pick(800, 680)).max_height(580));
    Layer::new(
        "two players",
        page(header("Two players", "What are your names?", Message::Back), body, fit),
    )
    .focus_on(seat::control(Seat::FIRST, "name"))
}
