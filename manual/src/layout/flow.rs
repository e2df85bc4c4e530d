//! Breaks the chapters into pages.

use iced::{Point, Rectangle, Size};

use super::blocks::{self, Piece};
use super::drawing::{Drawing, LIP, MUTED, Shape, Style};
use super::{Book, COLUMN, Heading, MARGIN, PAGE};
use crate::error::{Location, Result};

/// Where the text ends, above the footer.
const BOTTOM: f32 = PAGE.height - 58.0;
/// A chapter starts on a new page, unless that would leave more than this empty.
const MOST_LEFT_EMPTY: f32 = 230.0;
const BEFORE_CHAPTER: f32 = 36.0;

/// A piece, where it was written, and its title if it is a heading.
pub(super) struct Item<'a, 'b> {
    pub(super) location: &'b Location,
    pub(super) heading: Option<&'b str>,
    pub(super) piece: Piece<'a>,
}

pub(super) struct Flow<'a> {
    pub(super) book: Book<'a>,
    page: Drawing<'a>,
    /// The last chapter on that page, which its footer names.
    chapter: String,
}

impl<'a> Flow<'a> {
    pub(super) fn after(cover: Drawing<'a>) -> Self {
        let book = Book { pages: vec![cover], headings: Vec::new() };
        Self { book, page: Drawing::with_height(MARGIN), chapter: String::new() }
    }

    pub(super) fn add_chapter<'b>(
        &mut self,
        number: Option<usize>,
        title: &'b str,
        location: &'b Location,
        mut items: Vec<Item<'a, 'b>>,
    ) -> Result<()> {
        if BOTTOM - self.page.height <= MOST_LEFT_EMPTY {
            self.end_page();
        }
        let piece = Piece::new(blocks::title(number, title), BEFORE_CHAPTER);
        let piece = Piece { stays_with_next: true, ..piece };
        items.insert(0, Item { location, heading: Some(title), piece });
        for group in items.split_inclusive(|item| !item.piece.stays_with_next) {
            let height: f32 =
                group.iter().map(|one| one.piece.gap + one.piece.drawing.height).sum();
            if self.page.height + height > BOTTOM {
                self.end_page();
            }
            title.clone_into(&mut self.chapter);
            group.iter().try_for_each(|item| self.add(item))?;
        }
        Ok(())
    }

    pub(super) fn end_page(&mut self) {
        let mut page = std::mem::replace(&mut self.page, Drawing::with_height(MARGIN));
        if page.shapes.is_empty() {
            return;
        }
        let (rule, right) = (BOTTOM + 12.0, MARGIN + COLUMN);
        page.line(Point::new(MARGIN, rule), Point::new(right, rule), (LIP, 0.6));
        let style = Style { size: 10.0, colour: MUTED, ..Style::BODY };
        page.words(&format!("Crisscross · {}", self.chapter), style, MARGIN, rule + 12.0);
        let number = (self.book.pages.len() + 1).to_string();
        page.words(&number, Style::STRONG, right - Style::STRONG.width(&number), rule + 12.0);
        self.book.pages.push(page);
    }

    pub(super) fn finish(mut self) -> Book<'a> {
        self.end_page();
        self.book
    }

    fn add(&mut self, Item { location, heading, piece }: &Item<'a, '_>) -> Result<()> {
        let is_first = self.page.shapes.is_empty();
        self.book.headings.extend(heading.map(|title| Heading {
            title: title.to_owned(),
            is_chapter: title == self.chapter,
            page: self.book.pages.len() + 1,
            top: if is_first { 0.0 } else { self.page.height },
        }));
        if let Some(head) = piece.head.as_ref().filter(|_| is_first) {
            self.page.place(head.clone(), MARGIN, MARGIN);
            self.page.height += head.height;
        }
        let top = self.page.height + if is_first { 0.0 } else { piece.gap };
        check_text(&piece.drawing, BOTTOM - top, location)?;
        self.page.height = top + piece.drawing.height;
        self.page.place(piece.drawing.clone(), MARGIN, top);
        Ok(())
    }
}

/// Refuses a `drawing` that would lose some of its text in a column of that `height`.
fn check_text(drawing: &Drawing<'_>, height: f32, location: &Location) -> Result<()> {
    // A picture's number stands a little outside the column.
    const SLACK: f32 = 8.0;
    let room = Rectangle::with_size(Size::new(COLUMN, height)).expand(SLACK);
    for (bounds, shape) in &drawing.shapes {
        let Shape::Words(words, style) = shape else { continue };
        if !bounds.is_within(&room) {
            return Err(location.error(format!("{words:?} runs off the page")));
        }
        if let Some(letter) = words.chars().find(|&letter| !style.font.has(letter)) {
            return Err(location.error(format!("the manual's font has no {letter:?}")));
        }
    }
    Ok(())
}
