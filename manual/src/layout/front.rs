//! The cover and the contents.

use crisscross_ui::art::{Art, Character, Mood};
use iced::Point;

use super::blocks::Piece;
use super::drawing::{Drawing, FELT, GOLD, LIP, MUTED, PAPER, SKY, Shape, Type, rectangle, square};
use super::text::PageNumbers;
use super::{COLUMN, Item, MARGIN, PAGE};
use crate::source::Chapter;

pub(super) fn cover() -> Drawing<'static> {
    use Character::{Bo, Bolt, Fae, Marlo, NanaMax, Pip, Vera};

    let mut page = Drawing::default();
    let middle = |y| Point::new(PAGE.width / 2.0, y);
    page.panel(rectangle(MARGIN, MARGIN, COLUMN, 196.0), 26.0, FELT, None);
    let logo = COLUMN - 80.0;
    let logo = rectangle(MARGIN + 40.0, MARGIN + 34.0, logo, logo / Art::Logo.aspect());
    page.add(logo, Shape::Art(Art::Logo));
    let motto = Type { size: 17.0, colour: PAPER, ..Type::STRONG };
    page.centred("Tic Tac Toe and Qwixx, at one table.", motto, middle(MARGIN + 158.0));

    page.centred("How to play", Type { size: 44.0, ..Type::TITLE }, middle(296.0));
    let subtitle = Type { size: 15.0, ..Type::BODY };
    page.centred(
        "A picture guide for the whole family, with Fae the fairy",
        subtitle,
        middle(335.0),
    );
    page.panel(square(middle(485.0), 236.0), 118.0, SKY, Some((GOLD, 4.0)));
    page.add(square(middle(483.0), 216.0), Shape::Art(Art::Chibi(Fae, Mood::Wave)));

    let rivals = [Bo, Pip, Marlo, Vera, Bolt, NanaMax];
    let side = COLUMN / rivals.len() as f32;
    for (index, rival) in rivals.into_iter().enumerate() {
        let mood = if index % 2 == 0 { Mood::Cheer } else { Mood::Wave };
        let bounds = rectangle(MARGIN + index as f32 * side, 622.0, side, side);
        page.add(bounds, Shape::Art(Art::Chibi(rival, mood)));
    }
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    page.centred(version, Type { colour: MUTED, ..Type::BODY }, middle(728.0));
    page
}

/// A line for each chapter and section, which leads to it.
pub(super) fn contents<'a, 'b>(chapters: &'b [Chapter], pages: &PageNumbers) -> Vec<Item<'a, 'b>> {
    const INDENT: f32 = 24.0;
    let entry = |title: &str, style: Type| {
        let mut line = Drawing::with_height(style.leading() - 1.0);
        let (y, page) = (line.height / 2.0, pages.get(title).copied().unwrap_or(0).to_string());
        let (end, number) = (INDENT + style.width(title), COLUMN - style.width(&page));
        line.words(title, style, INDENT, y);
        line.words(&page, style, number, y);
        let foot = y + style.drop();
        line.line(Point::new(end + 6.0, foot), Point::new(number - 6.0, foot), (LIP, 0.4));
        line.add(rectangle(0.0, 0.0, COLUMN, line.height), Shape::Link(title.to_owned()));
        line
    };
    let mut items = Vec::new();
    for (number, chapter) in chapters.iter().enumerate() {
        let style = Type { size: 13.0, ..Type::HEADING };
        let mut line = entry(&chapter.title, style);
        if number > 0 {
            line.words(&number.to_string(), style, 0.0, line.height / 2.0);
        }
        let mut lines = vec![(&chapter.place, Piece::new(line, 5.0))];
        let section = |(place, title)| (place, Piece::new(entry(title, Type::BODY), 0.0));
        lines.extend(chapter.sections().map(section));
        let last = lines.len() - 1;
        items.extend(lines.into_iter().enumerate().map(|(index, (place, piece))| Item {
            place,
            heading: None,
            piece: Piece { stays_with_next: index < last, ..piece },
        }));
    }
    items
}
