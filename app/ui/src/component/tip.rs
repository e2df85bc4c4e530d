//! Fae's tips. At a table one is part of the layout, so it can never lie over anything. It has room
//! for about 70 letters, and never gives a move away: that is what marks a game as assisted.

use iced::Size;
use iced::widget::{column, responsive};

use super::prelude::*;

/// Something that Fae may say, once.
pub(crate) type Tip = fn() -> Phrase;

/// Those of `tips` whose condition holds.
pub(crate) fn applying<const COUNT: usize>(tips: [(bool, Tip); COUNT]) -> Vec<Tip> {
    tips.into_iter().filter_map(|(applies, tip)| applies.then_some(tip)).collect()
}

/// What the player says to a tip.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Thanks,
    NoMore,
}

/// What Fae speaks from.
pub(crate) const CARD: Face =
    Face::flat(Paint::hex(0xDCEEFD), INK, 16.0).lip(Paint::hex(0x9DBFE0), 4.0);
const LINK: Face = Face::flat(CLEAR, BLUE, 8.0).on_paper();

/// A quiet button on Fae's card.
pub(crate) fn link<'a, Message: Clone + 'a>(name: Phrase) -> Control<'a, Message> {
    let words = label(&name.text, TextStyle::BADGE.sized(13.0));
    Control::new(name, LINK, words).height(24).padding([0, 6])
}

/// Fae with a tip, filling the room that she is given, be that a strip or a box.
pub(crate) fn card(tip: Tip) -> Element<'static, Reply> {
    let content = responsive(move |room: Size| {
        let fairy = |side: f32| picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
        let text =
            |size| paragraph(tip().text, TextStyle::CAPTION.sized(size), INK).line_height(1.15);
        let stop = link(phrase!("tip-card-stop")).on_press(Reply::NoMore);
        let close = Control::new(phrase!("tip-card-close"), LINK, icon(Icon::Close, 14.0));
        let close = close.width(24).height(24).on_press(Reply::Thanks);
        if room.width > 4.0 * room.height {
            let size = if room.width > 520.0 { 16.0 } else { 13.0 };
            let fairy = (room.width > 420.0).then(|| fairy(room.height));
            let parts = row![fairy, text(size).width(Fill), stop, close];
            return Element::from(parts.spacing(4).align_y(Center));
        }
        let (side, size) = if room.height > 100.0 { (76.0, 15.0) } else { (44.0, 13.0) };
        let said = row![fairy(side), text(size).width(Fill)].spacing(4).align_y(Center);
        column![container(said).center_y(Fill), row![stop, space().width(Fill), close]].into()
    });
    surface(CARD, container(content).padding([3, 6]))
}
