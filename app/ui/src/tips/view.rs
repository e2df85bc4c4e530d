//! A tip at a table. It is part of the layout, so it can never lie over anything.

use iced::widget::{column, container, responsive, row, space};
use iced::{Center, Fill, Size};

use super::Reply;
use crate::art::{Art, Character, Icon, Mood};
use crate::look::{BLUE, CLEAR, INK, Paint};
use crate::widget::{Control, Element, Face, Type, icon, label, paragraph, picture, surface};

/// What Fae speaks from.
pub(crate) const CARD: Face =
    Face::flat(Paint::hex(0xDCEEFD), INK, 16.0).lip(Paint::hex(0x9DBFE0), 4.0);
const LINK: Face = Face::flat(CLEAR, BLUE, 8.0).on_paper();

/// A quiet button on Fae's card.
pub(crate) fn link<'a, Message: Clone + 'a>(words: &str) -> Control<'a, Message> {
    Control::new(words, LINK, label(words, Type::BADGE.sized(13.0))).height(24).padding([0, 6])
}

/// Fae with a tip, filling the room that she is given, be that a strip or a box.
pub(crate) fn card(words: &'static str) -> Element<'static, Reply> {
    let content = responsive(move |room: Size| {
        let fairy = |side: f32| picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
        let text = |size| paragraph(words, Type::CAPTION.sized(size), INK).line_height(1.15);
        let stop = link("No more tips").on_press(Reply::NoMore);
        let close = Control::new("Close the tip", LINK, icon(Icon::Close, 14.0));
        let close = close.width(24).height(24).on_press(Reply::Thanks);
        if room.width > 4.0 * room.height {
            let size = if room.width > 520.0 { 16.0 } else { 13.0 };
            let parts = row![
                (room.width > 420.0).then(|| fairy(room.height)),
                text(size).width(Fill),
                stop,
                close
            ];
            return Element::from(parts.spacing(4).align_y(Center));
        }
        let (side, size) = if room.height > 100.0 { (76.0, 15.0) } else { (44.0, 13.0) };
        let said = row![fairy(side), text(size).width(Fill)].spacing(4).align_y(Center);
        column![container(said).center_y(Fill), row![stop, space().width(Fill), close]].into()
    });
    surface(CARD, container(content).padding([3, 6]))
}
