//! Fills the pages.

mod blocks;
mod drawing;
mod flow;
mod front;
mod strip;
mod table;
mod text;

use crisscross_ui::ManualText::Contents;
use iced::Size;

use blocks::pieces;
pub(crate) use drawing::{Drawing, Pen, Shape, Style};
use flow::{Flow, Item};
pub(crate) use strip::picture_width;
use text::{PageNumbers, Typesetter};

use crate::error::{Error, Result};
use crate::source::{Block, Chapter, Markup};
use crate::stage::Shots;

/// As wide as A4 and as tall as Letter, so that it prints on either at full size.
pub(crate) const PAGE: Size = Size::new(595.0, 792.0);
const MARGIN: f32 = 48.0;
const COLUMN: f32 = PAGE.width - 2.0 * MARGIN;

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
    let mut flow = Flow::after(front::cover());
    for (number, chapter) in chapters.iter().enumerate() {
        let items = items(chapter, shots, Typesetter(numbers))?;
        let location = &chapter.location;
        flow.add_chapter((number > 0).then_some(number), &chapter.title, location, items)?;
        if number == 0 {
            flow.end_page();
            if flow.book.pages.len() > 2 {
                return Err(location.error("the quick start must fit one page"));
            }
            let entries = front::contents(chapters, numbers);
            flow.add_chapter(None, &Contents.to_string(), location, entries)?;
        }
    }
    Ok(flow.finish())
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
            (
                Some(Block::Paragraph(_)),
                Block::Strip(_) | Block::Table(_) | Block::Sniff(_),
                Some(introduction),
            ) => {
                introduction.piece.stays_with_next = true;
            }
            _ => {}
        }
        let heading = if let Block::Heading(title) = block { Some(&**title) } else { None };
        items.extend(pieces.into_iter().map(|piece| Item { location, heading, piece }));
    }
    Ok(items)
}
