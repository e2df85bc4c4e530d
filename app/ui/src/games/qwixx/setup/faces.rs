//! Choosing who sits in a seat by their face: a rival for a computer, and a picture for a person.

use super::{Message, Page};
use crate::art::Outfit;
use crate::component::prelude::*;
use crate::component::seat::{self, PORTRAITS_ACROSS};
use crate::component::seat_choice::SeatChoice;
use crate::component::setup;

/// The button that leads to the page, with the face that is chosen now.
pub(super) fn opener(choice: &SeatChoice, seat: Seat) -> Control<'static, Message> {
    let (caption, value) = if choice.is_computer {
        (words::level(choice.level).text, words::level(choice.level).text)
    } else {
        (tr!("qwixx-setup-change"), (choice.outfit().figure + 1).to_string())
    };
    let content = row![
        portrait(&choice.player(seat), 36.0),
        label(caption, TextStyle::LABEL).whole().width(Fill),
        icon(Icon::Forward, 16.0),
    ];
    Control::new(opener_name(choice, seat), Face::WELL, content.spacing(6).align_y(Center))
        .value(value)
        .on_press(Message::Opened(Page::Faces(seat)))
        .height(44)
        .padding([0, 6])
}

/// Its id is the same for both kinds of player, or a change of kind would move the focus.
pub(super) fn opener_name(choice: &SeatChoice, seat: Seat) -> Phrase {
    let seat = seat.index() + 1;
    let name = phrase!("seat-pictures", seat);
    if choice.is_computer { Phrase { text: tr!("seat-levels", seat), ..name } } else { name }
}

pub(super) fn view(choice: &SeatChoice, seat: Seat, fit: Fit) -> Layer<'static, Message> {
    if choice.is_computer { rivals(choice.level, seat, fit) } else { pictures(choice, seat, fit) }
}

fn rivals(chosen: Level, seat: Seat, fit: Fit) -> Layer<'static, Message> {
    let story = |level| tr!("qwixx-level-about", level = words::selector(level));
    let on_pick = |level| Message::Seat(seat, seat::Message::LevelChosen(level));
    let body = setup::rivals(words::level, story, |_| None, Some(chosen), on_pick, fit);
    let top = header(tr!("qwixx-rivals-title"), tr!("qwixx-rivals-subtitle"), Message::Back);
    Layer::new("qwixx rivals", page(top, body, fit)).focus_on(words::level(chosen))
}

fn pictures(choice: &SeatChoice, seat: Seat, fit: Fit) -> Layer<'static, Message> {
    let (outfit, group) = (choice.outfit(), opener_name(choice, seat));
    let name = |figure: u8| group.part(&Phrase::verbatim(figure + 1));
    let cards = (0..Character::PLAYABLE.len() as u8).map(|figure| {
        let content = seat::on_tint(Outfit { figure, ..outfit }.character(), Mood::Wave, 0, Fill);
        let card = setup::card(name(figure), content, figure == outfit.figure).padding(8);
        card.on_press(Message::Seat(seat, seat::Message::PortraitChosen(figure))).into()
    });
    let cards = seat::in_rows(cards, PORTRAITS_ACROSS, fit.gap());
    let body = center(container(cards).max_width(1216).max_height(fit.pick(520, 410)));
    let subtitle = tr!("qwixx-pictures-subtitle", name = words::name(&choice.player(seat)));
    let top = header(tr!("qwixx-pictures-title"), subtitle, Message::Back);
    Layer::new("qwixx pictures", page(top, body, fit)).focus_on(name(outfit.figure))
}
