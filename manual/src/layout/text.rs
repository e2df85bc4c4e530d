//! Breaks running text into lines.

use std::collections::BTreeMap;

use crisscross_ui::ManualText;
use iced::{Point, Rectangle, Vector};

use super::drawing::{BLUE, Drawing, FELT, INK, Shape, Style, WHITE, rectangle};
use crate::fonts::Font;
use crate::source::{Markup, Span};

/// The room on each side of a key's name.
const KEY_PADDING: f32 = 4.5;
const KEY_MARGIN: f32 = 1.0;
const KEY_HEIGHT: f32 = 13.5;
const ARROW: f32 = 7.5;

/// The page of each heading, by its title.
pub(super) type PageNumbers = BTreeMap<String, usize>;

/// A drawing, or why its text does not fit.
pub(super) type Fitted = Result<Drawing<'static>, String>;

/// Sets text, whose links need to know the pages.
#[derive(Clone, Copy)]
pub(super) struct Typesetter<'a>(pub(super) &'a PageNumbers);

/// Letters of one style.
struct Run {
    words: String,
    style: Style,
    kind: RunKind,
}

#[derive(Clone, PartialEq)]
enum RunKind {
    Letters,
    Key,
    Link(String),
}

impl Run {
    fn width(&self) -> f32 {
        let cap = 2.0 * (KEY_PADDING + KEY_MARGIN);
        match self.kind {
            RunKind::Key if arrow(&self.words).is_some() => ARROW + cap,
            RunKind::Key => self.style.width(&self.words) + cap,
            _ => self.style.width(&self.words),
        }
    }
}

/// The width of `runs` at the end of a line, where a space takes no room.
fn width(runs: &[Run]) -> f32 {
    let space = runs.last().filter(|run| run.words.ends_with(' ')).map(|run| run.style.width(" "));
    runs.iter().map(Run::width).sum::<f32>() - space.unwrap_or(0.0)
}

/// Keeps "3 × 3" and the like on one line.
fn bind_sums(words: &str) -> String {
    let bind =
        |words: String, sign| words.replace(&format!(" {sign} "), &format!("\u{A0}{sign}\u{A0}"));
    ['×', '+', '−', '='].into_iter().fold(words.to_owned(), bind)
}

/// The direction of an arrow key, whose cap shows an arrow instead of its name.
fn arrow(key: &str) -> Option<Vector> {
    match key {
        "Left" => Some(Vector::new(-1.0, 0.0)),
        "Right" => Some(Vector::new(1.0, 0.0)),
        "Up" => Some(Vector::new(0.0, -1.0)),
        "Down" => Some(Vector::new(0.0, 1.0)),
        _ => None,
    }
}

fn words(runs: &[Run]) -> impl Iterator<Item = &[Run]> {
    runs.split_inclusive(|run| run.words.ends_with(' '))
}

impl Typesetter<'_> {
    /// The width of the longest word, and of the whole text on one line.
    pub(super) fn widths(self, text: &[Span], style: Style) -> (f32, f32) {
        let runs = self.runs(text, style);
        (words(&runs).map(width).fold(0.0, f32::max), width(&runs))
    }

    pub(super) fn set(self, text: &[Span], style: Style, room: f32) -> Fitted {
        self.align(text, style, room, 0.0)
    }

    pub(super) fn centre(self, text: &[Span], style: Style, room: f32) -> Fitted {
        self.align(text, style, room, 0.5)
    }

    /// `before` is the part of each line's spare room that goes before it.
    fn align(self, text: &[Span], style: Style, room: f32, before: f32) -> Fitted {
        const ROUNDING: f32 = 0.01;
        let (runs, mut drawing) = (self.runs(text, style), Drawing::default());
        let mut rest = runs.as_slice();
        while !rest.is_empty() {
            let (mut length, mut used) = (0, 0.0);
            for word in words(rest) {
                if used + width(word) > room + ROUNDING {
                    break;
                }
                length += word.len();
                used += word.iter().map(Run::width).sum::<f32>();
            }
            if length == 0 {
                return Err(format!("{:?} is too wide for its column", rest[0].words));
            }
            let line;
            (line, rest) = rest.split_at(length);
            let start =
                Point::new((room - width(line)) * before, drawing.height + style.leading() / 2.0);
            draw_line(&mut drawing, line, start);
            drawing.height += style.leading();
        }
        Ok(drawing)
    }

    /// The text in pieces, such that a line may end after any that ends with a space.
    fn runs(self, text: &[Span], plain: Style) -> Vec<Run> {
        let strong = Style { font: Font::ExtraBold, ..plain };
        let mut runs = Vec::new();
        let mut add = |words: &str, style, kind: RunKind| {
            let run = |word: &str| Run { words: word.to_owned(), style, kind: kind.clone() };
            runs.extend(bind_sums(words).split_inclusive(' ').map(run));
        };
        for Span { markup, words } in text {
            match markup {
                Markup::Plain => add(words, plain, RunKind::Letters),
                Markup::Strong => add(words, strong, RunKind::Letters),
                Markup::Button => add(words, Style { colour: FELT, ..strong }, RunKind::Letters),
                Markup::Link => {
                    let page = self.0.get(words).copied().unwrap_or_default();
                    let style = Style { colour: BLUE, ..plain };
                    let link = ManualText::Link { title: words, page }.to_string();
                    add(&link, style, RunKind::Link(words.clone()));
                }
                Markup::Key => {
                    for (index, key) in words.split('+').enumerate() {
                        add(if index == 0 { "" } else { "+" }, plain, RunKind::Letters);
                        let cap = ManualText::KeyCap(key).to_string().replace(' ', "\u{A0}");
                        add(&cap, Style { size: plain.size * 0.85, ..strong }, RunKind::Key);
                    }
                }
            }
        }
        runs
    }
}

fn draw_line(drawing: &mut Drawing<'_>, line: &[Run], Point { mut x, y }: Point) {
    // Runs that look alike are joined, so that a reader can select and search whole phrases.
    for alike in line.chunk_by(|one, next| one.style == next.style && one.kind == next.kind) {
        let Run { style, kind, .. } = &alike[0];
        let words: String = alike.iter().map(|run| run.words.replace('\u{A0}', " ")).collect();
        let bounds = rectangle(x, y - KEY_HEIGHT / 2.0, width(alike), KEY_HEIGHT);
        match kind {
            RunKind::Letters => drawing.words(words.trim_end(), *style, x, y),
            RunKind::Link(title) => {
                drawing.words(words.trim_end(), *style, x, y);
                drawing.add(bounds, Shape::Link(title.clone()));
            }
            RunKind::Key => draw_key(drawing, &words, *style, bounds.shrink([0.0, KEY_MARGIN])),
        }
        x += alike.iter().map(Run::width).sum::<f32>();
    }
}

fn draw_key(drawing: &mut Drawing<'_>, key: &str, style: Style, cap: Rectangle) {
    let edge = Some((INK, 0.7));
    drawing.panel(cap + Vector::new(0.0, 1.3), 3.0, INK, edge);
    drawing.panel(cap, 3.0, WHITE, edge);
    let Some(along) = arrow(key) else { return drawing.centred(key, style, cap.center()) };
    let (tip, across) = (cap.center() + along * (ARROW / 2.0), Vector::new(along.y, along.x));
    for back in [along * ARROW, (along + across) * 3.0, (along - across) * 3.0] {
        drawing.line(tip, tip - back, (INK, 1.3));
    }
}
