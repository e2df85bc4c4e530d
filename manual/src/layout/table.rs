//! Tables, whose columns are as wide as their words need.

use iced::Point;

use super::COLUMN;
use super::blocks::Piece;
use super::drawing::{Drawing, LIP, SAND, Shape, Style, rectangle};
use super::text::Typesetter;
use crate::source::Cell;

const ART: f32 = 38.0;
const SIDE_PADDING: f32 = 8.0;
const TOP_PADDING: f32 = 4.0;

const fn style(row: usize) -> Style {
    if row == 0 { Style::STRONG } else { Style::BODY }
}

/// A page may end between two rows, but leaves neither of the outer ones alone.
pub(super) fn rows<'a>(
    rows: &[Vec<Cell>],
    setter: Typesetter<'_>,
) -> Result<Vec<Piece<'a>>, String> {
    let (widths, mut pieces) = (widths(rows, setter), Vec::<Piece<'_>>::new());
    for (index, row) in rows.iter().enumerate() {
        let cell = |(cell, &width): (&Cell, &f32)| match cell {
            Cell::Text(text) => setter.set(text, style(index), width),
            Cell::Art(art) => {
                let mut drawing = Drawing::with_height(ART);
                drawing.add(rectangle(0.0, 0.0, ART, ART), Shape::Art(*art));
                Ok(drawing)
            }
        };
        let cells: Vec<_> = row.iter().zip(&widths).map(cell).collect::<Result<_, _>>()?;
        let height = cells.iter().map(|cell| cell.height).fold(0.0, f32::max) + 2.0 * TOP_PADDING;
        let mut line = Drawing::with_height(height);
        if index == 0 {
            line.panel(rectangle(0.0, 0.0, COLUMN, height), 6.0, SAND, None);
        } else {
            line.line(Point::new(0.0, height), Point::new(COLUMN, height), (LIP, 0.6));
        }
        let mut left = SIDE_PADDING;
        for (cell, width) in cells.into_iter().zip(&widths) {
            let above = (height - cell.height) / 2.0;
            line.place(cell, left, above);
            left += width + 2.0 * SIDE_PADDING;
        }
        let below = rows.len() - 1 - index;
        line.height += if below == 0 { TOP_PADDING } else { 0.0 };
        pieces.push(Piece {
            stays_with_next: below == 1 || (index < 2 && below > 0),
            head: pieces.first().map(|head| head.drawing.clone()),
            ..Piece::new(line, if index == 0 { 10.0 } else { 0.0 })
        });
    }
    Ok(pieces)
}

/// A narrow column keeps its words on one line. The wide ones share what is left.
fn widths(rows: &[Vec<Cell>], setter: Typesetter<'_>) -> Vec<f32> {
    let mut needs = vec![(0.0_f32, 0.0_f32); rows.first().map_or(0, Vec::len)];
    let room = COLUMN - 2.0 * SIDE_PADDING * needs.len() as f32;
    for (index, row) in rows.iter().enumerate() {
        for (cell, (least, most)) in row.iter().zip(&mut needs) {
            let (word, line) =
                cell.text().map_or((ART, ART), |text| setter.widths(text, style(index)));
            (*least, *most) = (least.max(word), most.max(line));
        }
    }
    let fair_share = room / needs.len() as f32;
    for (least, most) in needs.iter_mut().filter(|(_, most)| *most <= fair_share) {
        *least = *most;
    }
    let (least, most) = needs.iter().fold((0.0, 0.0), |sum, need| (sum.0 + need.0, sum.1 + need.1));
    let width = |&(own_least, own_most): &(f32, f32)| {
        if most <= room {
            own_most + (room - most) / needs.len() as f32
        } else if least < room {
            own_least + (own_most - own_least) * (room - least) / (most - least)
        } else {
            own_least * room / least
        }
    };
    needs.iter().map(width).collect()
}
