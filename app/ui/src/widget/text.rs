//! Text that fits its room: a label of one line, or a paragraph that wraps.

use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::alignment::Vertical;
use iced::font::Weight;
use iced::{Font, Length, Rectangle, Renderer, Size, mouse};
use unicode_segmentation::UnicodeSegmentation;

use super::{CutShort, Element, Landmark, Look, TextRole};
use crate::fonts;
use crate::palette::Paint;
use crate::words::bidi;

type Paragraph = <Renderer as text::Renderer>::Paragraph;

const LINE_HEIGHT: f32 = 1.3;
/// Text that is too long shrinks this far before it loses letters.
const LEAST_SCALE: f32 = 0.8;
/// And this far, where it is to lose none.
const LEAST_WHOLE_SCALE: f32 = 0.66;

/// A size and weight of text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct TextStyle {
    pub(crate) size: f32,
    pub(crate) font: Font,
}

impl TextStyle {
    pub(crate) const BADGE: Self = Self::new(14.0, Weight::ExtraBold);
    pub(crate) const CAPTION: Self = Self::new(14.0, Weight::Bold);
    pub(crate) const BODY: Self = Self::new(17.0, Weight::Bold);
    pub(crate) const LABEL: Self = Self::new(16.0, Weight::ExtraBold);
    pub(crate) const BUTTON: Self = Self::new(20.0, Weight::ExtraBold);
    pub(crate) const TITLE: Self = Self::new(24.0, Weight::Black);
    pub(crate) const RESULT: Self = Self::new(32.0, Weight::Black);

    const fn new(size: f32, weight: Weight) -> Self {
        Self { size, font: fonts::nunito(weight) }
    }

    pub(crate) const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// One line, unbounded, with its top left corner at the origin.
    pub(crate) fn line<Content>(self, content: Content) -> text::Text<Content> {
        text::Text {
            content,
            bounds: Size::INFINITE,
            size: self.size.into(),
            line_height: LINE_HEIGHT.into(),
            font: self.font,
            // With `Left`, iced sets right-to-left text against the far edge, which is at infinity.
            align_x: text::Alignment::Default,
            align_y: Vertical::Top,
            shaping: text::Shaping::Advanced,
            wrapping: text::Wrapping::None,
        }
    }
}

pub(crate) struct Text {
    made_of: Content,
    paint: Option<Paint>,
    role: TextRole,
    size: Size<Length>,
}

#[derive(Clone, PartialEq)]
struct Content {
    words: String,
    style: TextStyle,
    line_height: f32,
    is_centred: bool,
    lines: Lines,
}

#[derive(Clone, Copy, PartialEq)]
enum Lines {
    One,
    Whole,
    Any,
}

/// One line. Short of room it shrinks a little and then ends in an ellipsis, so that no name can
/// break a layout.
pub(crate) fn label(words: impl Into<String>, style: TextStyle) -> Text {
    Text::new(words.into().replace('\n', " "), style, Lines::One)
}

/// As many lines as it needs. Short of height it shrinks a little.
pub(crate) fn paragraph(words: impl Into<String>, style: TextStyle, paint: Paint) -> Text {
    Text::new(words.into(), style, Lines::Any).paint(paint)
}

#[derive(Default)]
struct State {
    made_for: Option<(Content, Size)>,
    shaped: Paragraph,
    is_cut: bool,
}

impl Text {
    fn new(words: String, style: TextStyle, lines: Lines) -> Self {
        let words = bidi::drawable(words);
        let made_of = Content { words, style, line_height: LINE_HEIGHT, is_centred: false, lines };
        Self {
            made_of,
            paint: None,
            role: TextRole::Plain,
            size: Size::new(Length::Shrink, Length::Shrink),
        }
    }

    /// Gives it a colour other than that of the text around it.
    pub(crate) fn paint(self, paint: Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }

    /// Tells a screen reader that it heads a page, a dialog or a part of one.
    pub(crate) fn heading(self) -> Self {
        Self { role: TextRole::Heading, ..self }
    }

    /// Has a screen reader announce it when it appears or changes.
    pub(crate) fn live(self) -> Self {
        self.live_if(true)
    }

    pub(crate) fn live_if(self, is_live: bool) -> Self {
        Self { role: if is_live { TextRole::Live } else { self.role }, ..self }
    }

    pub(crate) fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    pub(crate) fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    pub(crate) const fn line_height(mut self, line_height: f32) -> Self {
        self.made_of.line_height = line_height;
        self
    }

    pub(crate) const fn center(mut self) -> Self {
        self.made_of.is_centred = true;
        self
    }

    /// Lets a label take two small lines, or else shrink further, rather than be cut short.
    pub(crate) const fn whole(mut self) -> Self {
        self.made_of.lines = Lines::Whole;
        self
    }
}

impl Content {
    /// It as it is drawn in `room`, and whether some of it is lost.
    fn fitted(&self, room: Size) -> (Paragraph, bool) {
        if self.lines == Lines::Any {
            let sizes = [1.0, 0.93, 0.86, LEAST_SCALE, 0.73, LEAST_WHOLE_SCALE].into_iter();
            let unbroken = self.unbroken_scale(room.width);
            let is_broken = unbroken < LEAST_WHOLE_SCALE;
            let sizes = sizes.filter(|&scale| scale <= unbroken || is_broken);
            let mut tries = sizes.map(|scale| self.wrapped(scale, self.line_height, room.width));
            // The last line's leading may hang over.
            return match tries.find(|it| it.min_height() <= room.height + 3.0) {
                Some(whole) => (whole, is_broken),
                None => (self.wrapped(LEAST_WHOLE_SCALE, 1.0, room.width), true),
            };
        }
        let mut line = Paragraph::with_text(self.style.line(&*self.words));
        if line.min_width() <= room.width {
            return (line, false);
        }
        let (scale, is_whole) = (0.99 * room.width / line.min_width(), self.lines != Lines::One);
        if is_whole && scale < LEAST_SCALE && self.words.contains([' ', '-']) {
            let wrapped = self.wrapped(LEAST_SCALE, 1.0, room.width);
            if wrapped.min_height() < (2.0 * self.style.size).min(room.height + 3.0)
                && self.unbroken_scale(room.width) >= LEAST_SCALE
            {
                return (wrapped, false);
            }
        }
        let least =
            if is_whole && scale >= LEAST_WHOLE_SCALE { LEAST_WHOLE_SCALE } else { LEAST_SCALE };
        let style = self.style.sized(scale.max(least) * self.style.size);
        line = Paragraph::with_text(style.line(&*self.words));
        let is_cut = line.min_width() > room.width;
        let mut cuts = self.words.grapheme_indices(true).map(|(start, _)| start);
        while line.min_width() > room.width
            && let Some(cut) = cuts.next_back()
        {
            let shortened = format!("{}…", self.words[..cut].trim_end());
            line = Paragraph::with_text(style.line(&*shortened));
        }
        (line, is_cut)
    }

    /// The largest scale at which no word is broken in two. Paths and tokens may be.
    fn unbroken_scale(&self, width: f32) -> f32 {
        let words = self.words.split_whitespace().filter(|word| !word.contains(['/', '\\', '-']));
        // No letter is wider than it is tall, so most words need no measuring.
        let long = words.filter(|word| word.chars().count() as f32 * self.style.size > width);
        let widths = long.map(|word| Paragraph::with_text(self.style.line(word)).min_width());
        width / widths.fold(width, f32::max)
    }

    fn wrapped(&self, scale: f32, line_height: f32, width: f32) -> Paragraph {
        let line = self.style.sized(scale * self.style.size).line(&*self.words);
        Paragraph::with_text(text::Text {
            bounds: Size::new(width, f32::INFINITY),
            line_height: line_height.into(),
            align_x: if self.is_centred { text::Alignment::Center } else { line.align_x },
            wrapping: text::Wrapping::WordOrGlyph,
            ..line
        })
    }
}

impl<Message> Widget<Message, Look, Renderer> for Text {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, tree: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        let (state, content) = (tree.state.downcast_mut::<State>(), &self.made_of);
        layout::sized(limits, self.size.width, self.size.height, |limits| {
            let room = limits.max();
            if state.made_for.as_ref().is_none_or(|(old, then)| (old, *then) != (content, room)) {
                let (shaped, is_cut) = content.fitted(room);
                *state = State { made_for: Some((content.clone(), room)), shaped, is_cut };
            }
            // A label keeps its height when it shrinks.
            let (shaped, full) = (state.shaped.min_bounds(), content.style.size * LINE_HEIGHT);
            let is_one_line = content.lines != Lines::Any && shaped.height <= full + 1.0;
            Size { height: if is_one_line { full.round() } else { shaped.height }, ..shaped }
        })
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.made_of.words);
        Landmark::Text(self.role).offer(operation);
        if tree.state.downcast_ref::<State>().is_cut {
            operation.custom(None, layout.bounds(), &mut CutShort);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        look: &Look,
        style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let shaped = &tree.state.downcast_ref::<State>().shaped;
        let is_from_top = self.made_of.lines == Lines::Any && !self.made_of.is_centred;
        let align_y = if is_from_top { Vertical::Top } else { Vertical::Center };
        let position = layout.bounds().anchor(shaped.min_bounds(), shaped.align_x(), align_y);
        let colour = self.paint.map_or(style.text_color, |paint| look.colour(paint));
        renderer.fill_paragraph(shaped, position, colour, *viewport);
    }
}

impl<Message> From<Text> for Element<'_, Message> {
    fn from(text: Text) -> Self {
        Self::new(text)
    }
}
