//! Fills the pages.

mod blocks;
mod drawing;
mod front;
mod strip;
mod table;
mod text;

use crisscross_ui::ManualText::Contents;
use iced::{Point, Rectangle, Size};

use blocks::{Piece, pieces};
pub(crate) use drawing::{Drawing, Pen, Shape, Style};
use drawing::{LIP, MUTED};
pub(crate) use strip::picture_width;
use text::{PageNumbers, Typesetter};

use crate::error::{Error, Location, Result};
use crate::source::{Block, Chapter, Markup};
use crate::stage::Shots;

/// As wide as A4 and as tall as Letter, so that it prints on either at full size.
pub(crate) const PAGE: Size = Size::new(595.0, 792.0);
const MARGIN: f32 = 48.0;
const COLUMN: f32 = PAGE.width - 2.0 * MARGIN;
/// Where the text ends, above the footer.
const BOTTOM: f32 = PAGE.height - 58.0;

#[derive(Debug, Default)]
pub(crate) struct Book<'a> {
    pub(crate) pages: Vec<Drawing<'a>>,
    pub(crate) headings: Vec<Heading>,
}

#[derive(Debug)]
pub(crate) struct Heading {
    pub(crate) title: String,
    pub(crate) is_chapter: bool,
    /// Counted from 1, as printed.
    pub(crate) page: usize,
    pub(crate) top: f32,
}

/// The cover, the first chapter on one page, the contents, and the other chapters.
pub(crate) fn book<'a>(chapters: &[Chapter], shots: &'a Shots) -> Result<Book<'a>> {
    const MOST_PASSES: usize = 5;
    check_titles(chapters)?;
    // Links show page numbers, whose width can in turn move a heading to another page.
    let mut numbers = PageNumbers::new();
    for _ in 0..MOST_PASSES {
        let book = lay_out(chapters, shots, &numbers)?;
        let found = book.headings.iter().map(|one| (one.title.clone(), one.page)).collect();
        if found == numbers {
            return Ok(book);
        }
        numbers = found;
    }
    Err(Error::new(Contents, "the page numbers never settle"))
}

/// Each title must be used once, and each link must name one.
fn check_titles(chapters: &[Chapter]) -> Result<()> {
    let headings = chapters.iter().map(|one| (&one.location, &*one.title));
    let contents = Contents.to_string();
    let mut titles = vec![&*contents];
    for (location, title) in headings.chain(chapters.iter().flat_map(Chapter::sections)) {
        if titles.contains(&title) {
            return Err(location.error(format!("another heading is also called {title:?}")));
        }
        titles.push(title);
    }
    for (location, block) in chapters.iter().flat_map(|chapter| &chapter.blocks) {
        let mut links = block.spans().filter(|span| span.markup == Markup::Link);
        if let Some(link) = links.find(|link| !titles.contains(&link.words.as_str())) {
            return Err(location.error(format!("no heading is called {:?}", link.words)));
        }
    }
    Ok(())
}

fn lay_out<'a>(chapters: &[Chapter], shots: &'a Shots, numbers: &PageNumbers) -> Result<Book<'a>> {
    let mut book = Book { pages: vec![front::cover()], headings: Vec::new() };
    for (number, chapter) in chapters.iter().enumerate() {
        let items = items(chapter, shots, Typesetter(numbers))?;
        let location = &chapter.location;
        book.add_chapter((number > 0).then_some(number), &chapter.title, location, &items)?;
        if number == 0 {
            if book.pages.len() > 2 {
                return Err(location.error("the quick start must fit one page"));
            }
            let entries = front::contents(chapters, numbers);
            book.add_chapter(None, &Contents.to_string(), location, &entries)?;
        }
    }
    Ok(book)
}

fn items<'a, 'b>(
    chapter: &'b Chapter,
    shots: &'a Shots,
    setter: Typesetter<'_>,
) -> Result<Vec<Item<'a, 'b>>> {
    /// Enough to tell the text that follows a strip from its captions.
    const AFTER_STRIP: f32 = 13.0;
    let (mut items, mut before) = (Vec::<Item<'_, '_>>::new(), None);
    for (location, block) in &chapter.blocks {
        let mut pieces = pieces(block, shots, setter).map_err(|what| location.error(what))?;
        let Some(first) = pieces.first_mut() else { continue };
        match (before.replace(block), block, items.last_mut()) {
            (Some(Block::Strip(_)), ..) => first.gap = first.gap.max(AFTER_STRIP),
            (Some(Block::Paragraph(_)), Block::Strip(_) | Block::Table(_), Some(introduction)) => {
                introduction.piece.stays_with_next = true;
            }
            _ => {}
        }
        let heading = if let Block::Heading(title) = block { Some(&**title) } else { None };
        items.extend(pieces.into_iter().map(|piece| Item { location, heading, piece }));
    }
    Ok(items)
}

/// A piece, where it was written, and its title if it is a heading.
struct Item<'a, 'b> {
    location: &'b Location,
    heading: Option<&'b str>,
    piece: Piece<'a>,
}

impl<'a> Book<'a> {
    fn add_chapter(
        &mut self,
        number: Option<usize>,
        title: &str,
        location: &Location,
        items: &[Item<'a, '_>],
    ) -> Result<()> {
        let mut page = Drawing::with_height(MARGIN);
        self.add_heading(title, true, 0.0);
        append(&mut page, blocks::title(number, title), location)?;
        for group in items.split_inclusive(|item| !item.piece.stays_with_next) {
            let height: f32 =
                group.iter().map(|one| one.piece.gap + one.piece.drawing.height).sum();
            if page.height + height > BOTTOM {
                self.add_page(std::mem::replace(&mut page, Drawing::with_height(MARGIN)), title);
            }
            for Item { location, heading, piece } in group {
                if page.height > MARGIN {
                    page.height += piece.gap;
                }
                if let Some(title) = heading {
                    self.add_heading(title, false, page.height - piece.gap);
                }
                append(&mut page, piece.drawing.clone(), location)?;
            }
        }
        self.add_page(page, title);
        Ok(())
    }

    fn add_heading(&mut self, title: &str, is_chapter: bool, top: f32) {
        let page = self.pages.len() + 1;
        self.headings.push(Heading { title: title.to_owned(), is_chapter, page, top });
    }

    fn add_page(&mut self, mut page: Drawing<'a>, chapter: &str) {
        let (rule, right) = (BOTTOM + 12.0, MARGIN + COLUMN);
        page.line(Point::new(MARGIN, rule), Point::new(right, rule), (LIP, 0.6));
        let style = Style { size: 10.0, colour: MUTED, ..Style::BODY };
        page.words(&format!("Crisscross · {chapter}"), style, MARGIN, rule + 12.0);
        let number = (self.pages.len() + 1).to_string();
        page.words(&number, Style::STRONG, right - Style::STRONG.width(&number), rule + 12.0);
        self.pages.push(page);
    }
}

/// Adds `drawing` under what is on `page`, unless some of its text would be lost.
fn append<'a>(page: &mut Drawing<'a>, drawing: Drawing<'a>, location: &Location) -> Result<()> {
    // A picture's number stands a little outside the column.
    const SLACK: f32 = 8.0;
    let top = page.height;
    let room = Rectangle::with_size(Size::new(COLUMN, BOTTOM - top)).expand(SLACK);
    for (bounds, shape) in &drawing.shapes {
        let Shape::Words(words, style) = shape else { continue };
        if !bounds.is_within(&room) {
            return Err(location.error(format!("{words:?} runs off the page")));
        }
        if let Some(letter) = words.chars().find(|&letter| !style.font.has(letter)) {
            return Err(location.error(format!("the manual's font has no {letter:?}")));
        }
    }
    page.height += drawing.height;
    page.place(drawing, MARGIN, top);
    Ok(())
}
