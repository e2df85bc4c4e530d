//! Draws each kind of block, as pieces between which a page may end.

use crisscross_ui::ManualText;
use crisscross_ui::art::{Art, Character, Mood};
use iced::Point;

use super::drawing::{
    BLUE, Drawing, FELT, GOLD, INK, LIP, PAPER, SKY, Shape, Style, WHITE, rectangle, square,
};
use super::text::{Fitted, Typesetter};
use super::{COLUMN, strip, table};
use crate::source::{Block, Text};
use crate::stage::Shots;

/// A drawing as wide as the column, which is never split.
pub(super) struct Piece<'a> {
    pub(super) drawing: Drawing<'a>,
    /// The room above it, except at the top of a page.
    pub(super) gap: f32,
    pub(super) stays_with_next: bool,
    /// What is repeated above it at the top of a page.
    pub(super) head: Option<Drawing<'a>>,
}

impl<'a> Piece<'a> {
    pub(super) const fn new(drawing: Drawing<'a>, gap: f32) -> Self {
        Self { drawing, gap, stays_with_next: false, head: None }
    }
}

pub(super) fn pieces<'a>(
    block: &Block,
    shots: &'a Shots,
    setter: Typesetter<'_>,
) -> Result<Vec<Piece<'a>>, String> {
    Ok(match block {
        Block::Heading(title) => {
            let mut drawing = Drawing::with_height(20.0);
            drawing.words(title, Style::HEADING, 0.0, 11.0);
            vec![Piece { stays_with_next: true, ..Piece::new(drawing, 18.0) }]
        }
        Block::Paragraph(text) => {
            let leads_on = text.last().is_some_and(|span| span.words.ends_with(':'));
            let piece = Piece::new(setter.set(text, Style::BODY, COLUMN)?, 7.0);
            vec![Piece { stays_with_next: leads_on, ..piece }]
        }
        Block::SmallPrint(text) => vec![Piece::new(setter.set(text, Style::SMALL, COLUMN)?, 10.0)],
        Block::List(items) => {
            items.iter().map(|item| bullet(item, setter)).collect::<Result<_, _>>()?
        }
        Block::Aside(mood, text) => vec![Piece::new(aside(*mood, text, setter)?, 10.0)],
        Block::Table(rows) => table::rows(rows, setter)?,
        Block::Strip(steps) => strip::rows(steps, shots, setter)?,
        Block::Sniff(patches) => vec![Piece::new(sniff(patches, setter)?, 14.0)],
        Block::Visit(_) => Vec::new(),
    })
}

/// A chapter's title, after its number if it has one.
pub(super) fn title(number: Option<usize>, title: &str) -> Drawing<'static> {
    let mut drawing = Drawing::with_height(46.0);
    if let Some(number) = number {
        let tile = rectangle(0.0, 0.0, 32.0, 32.0);
        drawing.panel(tile, 9.0, FELT, None);
        let style = Style { colour: WHITE, ..Style::HEADING };
        drawing.centred(&number.to_string(), style, tile.center());
    }
    drawing.words(title, Style::TITLE, if number.is_some() { 44.0 } else { 0.0 }, 16.0);
    drawing.line(Point::new(1.0, 41.0), Point::new(COLUMN - 1.0, 41.0), (GOLD, 2.5));
    drawing
}

fn bullet(item: &Text, setter: Typesetter<'_>) -> Result<Piece<'static>, String> {
    const INDENT: f32 = 16.0;
    let words = setter.set(item, Style::BODY, COLUMN - INDENT)?;
    let mut drawing = Drawing::with_height(words.height);
    drawing.disc(Point::new(5.0, Style::BODY.leading() / 2.0), 5.0, FELT, None);
    drawing.place(words, INDENT, 0.0);
    Ok(Piece::new(drawing, 4.0))
}

/// The fairy beside a speech bubble.
fn aside(mood: Mood, text: &Text, setter: Typesetter<'_>) -> Fitted {
    const FAIRY: f32 = 66.0;
    const LEFT: f32 = FAIRY + 14.0;
    const PADDING: f32 = 13.0;
    let words = setter.set(text, Style::BODY, COLUMN - LEFT - 2.0 * PADDING)?;
    let bubble_height = words.height + 18.0;
    let mut drawing = Drawing::with_height(bubble_height.max(FAIRY));
    let middle = drawing.height / 2.0;
    let fairy = square(Point::new(FAIRY / 2.0, middle), FAIRY);
    drawing.add(fairy, Shape::Art(Art::Chibi(Character::Fae, mood)));

    let edge = (BLUE, 1.0);
    let bubble = rectangle(LEFT, middle - bubble_height / 2.0, COLUMN - LEFT, bubble_height);
    drawing.panel(bubble, 12.0, SKY, Some(edge));
    for (x, side) in [(LEFT - 6.5, 6.0), (LEFT - 14.0, 3.5)] {
        drawing.disc(Point::new(x, middle + 7.0 - side), side, SKY, Some(edge));
    }
    let top = middle - words.height / 2.0;
    drawing.place(words, LEFT + PADDING, top);
    Ok(drawing)
}

/// Round patches on a card, each above its smell.
fn sniff(patches: &[(Art, Text)], setter: Typesetter<'_>) -> Fitted {
    const ACROSS: usize = 3;
    const PATCH: f32 = 104.0;
    const PADDING: f32 = 16.0;
    let width = (COLUMN - 2.0 * PADDING) / ACROSS as f32;
    let (mut content, mut top) = (Drawing::default(), 56.0);
    for row in patches.chunks(ACROSS) {
        let mut tallest = 0.0_f32;
        for (index, (art, smell)) in row.iter().enumerate() {
            let left = PADDING + index as f32 * width;
            let centre = Point::new(left + width / 2.0, top + PATCH / 2.0);
            content.disc(centre, PATCH, GOLD, Some((INK, 1.2)));
            content.disc(centre, PATCH - 14.0, WHITE, None);
            let side = if matches!(art, Art::Portrait(_)) { PATCH - 20.0 } else { 62.0 };
            content.add(square(centre, side), Shape::Art(*art));
            let words = setter.centre(smell, Style::BODY, width - 14.0)?;
            tallest = tallest.max(words.height);
            content.place(words, left + 7.0, top + PATCH + 8.0);
        }
        top += PATCH + 8.0 + tallest + 18.0;
    }
    let mut drawing = Drawing::with_height(top);
    drawing.panel(rectangle(0.0, 0.0, COLUMN, top), 18.0, PAPER, Some((LIP, 1.5)));
    let heading = ManualText::ScratchHere.to_string();
    drawing.centred(&heading, Style::HEADING, Point::new(COLUMN / 2.0, 29.0));
    drawing.place(content, 0.0, 0.0);
    Ok(drawing)
}
