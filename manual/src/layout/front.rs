//! The cover and the contents.

use crisscross_ui::ManualText;
use crisscross_ui::art::{Art, Character, Mood};
use iced::Point;

use super::blocks::Piece;
use super::drawing::{
    Drawing, FELT, GOLD, LIP, MUTED, PAPER, SKY, Shape, Style, rectangle, square,
};
use super::text::PageNumbers;
use super::{COLUMN, Item, MARGIN, PAGE};
use crate::source::Chapter;

pub(super) fn cover() -> Drawing<'static> {
    use Character::{Bo, Bolt, Fae, Marlo, NanaMax, Pip, Vera};

    let mut page = Drawing::default();
    let middle = |y| Point::new(PAGE.width / 2.0, y);
    let write = |page: &mut Drawing<'_>, text: ManualText<'_>, style: Style, y| {
        let (words, room) = (text.to_string(), COLUMN - 20.0);
        let size = style.size * (room / style.width(&words)).min(1.0);
        page.centred(&words, Style { size, ..style }, middle(y));
    };
    page.panel(rectangle(MARGIN, MARGIN, COLUMN, 196.0), 26.0, FELT, None);
    let logo = COLUMN - 80.0;
    let logo = rectangle(MARGIN + 40.0, MARGIN + 34.0, logo, logo / Art::Logo.aspect());
    page.add(logo, Shape::Art(Art::Logo));
    let slogan = Style { size: 17.0, colour: PAPER, ..Style::STRONG };
    write(&mut page, ManualText::Slogan, slogan, MARGIN + 158.0);

    write(&mut page, ManualText::Title, Style { size: 44.0, ..Style::TITLE }, 296.0);
    write(&mut page, ManualText::Subtitle, Style { size: 15.0, ..Style::BODY }, 335.0);
    page.disc(middle(485.0), 236.0, SKY, Some((GOLD, 4.0)));
    page.add(square(middle(483.0), 216.0), Shape::Art(Art::Chibi(Fae, Mood::Wave)));

    let rivals = [Bo, Pip, Marlo, Vera, Bolt, NanaMax];
    let side = COLUMN / rivals.len() as f32;
    for (index, rival) in rivals.into_iter().enumerate() {
        let mood = if index % 2 == 0 { Mood::Cheer } else { Mood::Wave };
        let bounds = rectangle(MARGIN + index as f32 * side, 622.0, side, side);
        page.add(bounds, Shape::Art(Art::Chibi(rival, mood)));
    }
    let version = ManualText::Version(env!("CARGO_PKG_VERSION"));
    write(&mut page, version, Style { colour: MUTED, ..Style::BODY }, 728.0);
    page
}

/// A line for each chapter and section, which leads to it.
pub(super) fn contents<'a, 'b>(chapters: &'b [Chapter], pages: &PageNumbers) -> Vec<Item<'a, 'b>> {
    const INDENT: f32 = 24.0;
    let entry = |title: &str, style: Style| {
        let mut line = Drawing::with_height(style.leading() - 1.0);
        let (y, page) = (line.height / 2.0, pages.get(title).copied().unwrap_or(0).to_string());
        let (end, number) = (INDENT + style.width(title), COLUMN - style.width(&page));
        line.words(title, style, INDENT, y);
        line.words(&page, style, number, y);
        let foot = y + style.baseline();
        line.line(Point::new(end + 6.0, foot), Point::new(number - 6.0, foot), (LIP, 0.4));
        line.add(rectangle(0.0, 0.0, COLUMN, line.height), Shape::Link(title.to_owned()));
        line
    };
    let mut items = Vec::new();
    for (number, chapter) in chapters.iter().enumerate() {
        let style = Style { size: 13.0, ..Style::HEADING };
        let mut line = entry(&chapter.title, style);
        if number > 0 {
            line.words(&number.to_string(), style, 0.0, line.height / 2.0);
        }
        let (mut location, mut piece) = (&chapter.location, Piece::new(line, 5.0));
        for (next, title) in chapter.sections() {
            piece.stays_with_next = true;
            items.push(Item { location, heading: None, piece });
            (location, piece) = (next, Piece::new(entry(title, Style::BODY), 0.0));
        }
        items.push(Item { location, heading: None, piece });
    }
    items
}
