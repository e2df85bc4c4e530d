//! The menu, and the two short ways to a 3 × 3 game.

use iced::widget::column;

use super::custom::{seat_card, start_button};
use super::{Choices, Message, Page, SEATS, story};
use crate::component::prelude::*;
use crate::component::seat::{self, Parts, captioned, figure};
use crate::component::setup;
use crate::games::tictactoe::terms;

pub(super) fn menu(fit: Fit) -> Layer<'static, Message> {
    use Character::{Auburn, Bolt, Cap, Fae, Plaits};
    let option = |title: Phrase, about: String, cast: &[(Character, Mood)], target| {
        let figures =
            cast.iter().map(|&(who, mood)| picture(Art::Chibi(who, mood), Fill, Fill).into());
        let backdrop = Face::flat(cast[0].0.tint().into(), INK, 14.0);
        let content = column![
            surface(backdrop, row(figures).padding([fit.pick(24, 16), 4]).height(Fill)),
            label(&title.text, TextStyle::RESULT),
            container(paragraph(about, TextStyle::BODY, INK).center()).height(56),
        ];
        let face = if target == Page::Solo { Face::GOLD } else { Face::CARD };
        let card = Control::new(title, face.radius(24.0), content.spacing(10).align_x(Center));
        card.on_press(Message::Opened(target)).width(Fill).height(fit.pick(440, 360)).padding(14)
    };
    let (solo, two) = (phrase!("tictactoe-solo"), phrase!("tictactoe-two"));
    let rivals = [(Auburn, Mood::Wave), (Bolt, Mood::Think)];
    let friends = [(Cap, Mood::Cheer), (Plaits, Mood::Wave)];
    let (custom, fae) = (phrase!("tictactoe-custom"), [(Fae, Mood::Wave)]);
    let options = row![
        option(solo.clone(), tr!("tictactoe-solo-about"), &rivals, Page::Solo),
        option(two, tr!("tictactoe-two-about"), &friends, Page::TwoPlayers),
        option(custom, tr!("tictactoe-custom-about"), &fae, Page::Custom),
    ];
    let body = center(container(options.spacing(fit.pick(28, 20))).max_width(1160).padding([0, 8]));
    let top = header(tr!("tictactoe"), tr!("tictactoe-menu-subtitle"), Message::Back);
    let top = row![container(top).width(Fill), setup::with_phones(Message::PhonesPressed)];
    Layer::new("tic tac toe", page(top, body, fit)).focus_on(solo)
}

pub(super) fn levels(last: Level, fit: Fit) -> Layer<'static, Message> {
    let body = setup::rivals(terms::level, story, None, Message::LevelPicked, fit);
    let top = header(tr!("tictactoe-solo-title"), tr!("tictactoe-solo-subtitle"), Message::Back);
    Layer::new("solo", page(top, body, fit)).focus_on(terms::level(last))
}

pub(super) fn names(seats: [Parts<'_>; 2], choices: &Choices, fit: Fit) -> Layer<'static, Message> {
    let cards = SEATS.into_iter().zip(seats).map(|(seat, parts)| {
        let player = choices.seats[seat.index()].person(seat);
        let name = captioned(tr!("seat-name"), parts.human_name());
        let form = column![figure(&player, Mood::Wave, Fill), name].spacing(12);
        seat_card(seat, &player, form.into(), fit)
    });
    let content = column![row(cards).spacing(fit.gap()), start_button().height(fit.pick(68, 56))];
    let body = container(content.spacing(fit.gap())).max_width(fit.pick(800, 680)).max_height(580);
    let top = header(tr!("tictactoe-two"), tr!("tictactoe-two-subtitle"), Message::Back);
    Layer::new("two players", page(top, center(body), fit)).focus_on(seat::name_field(Seat::FIRST))
}
