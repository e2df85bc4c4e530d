//! One line of text that always fits, and the styles of all text.

use iced::advanced::text::{self, Paragraph as _, Renderer as _};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::font::Weight;

use iced::{Font, Length, Rectangle, Renderer, Size, Vector, alignment, mouse};
use unicode_segmentation::UnicodeSegmentation;

use super::CutShort;
use super::{Element, Look};
use crate::fonts;
use crate::palette::Paint;
use crate::words::bidi;

type Paragraph = <Renderer as text::Renderer>::Paragraph;

const LINE_HEIGHT: f32 = 1.3;
/// A line that is too long shrinks this far before it loses letters.
const LEAST_SCALE: f32 = 0.8;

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
            align_y: alignment::Vertical::Top,
            shaping: text::Shaping::Advanced,
            wrapping: text::Wrapping::None,
        }
    }
}

/// One line of text. Short of room it shrinks a little and then ends in an ellipsis, so that no
/// name can break a layout.
pub(crate) struct Label {
    content: String,
    style: TextStyle,
    paint: Option<Paint>,
    width: Length,
}

pub(crate) fn label(content: impl Into<String>, style: TextStyle) -> Label {
    let content = bidi::drawable(content.into().into()).replace('\n', " ");
    Label { content, style, paint: None, width: Length::Shrink }
}

#[derive(Default)]
struct State {
    made_for: Option<(String, TextStyle, f32)>,
    line: Paragraph,
    is_cut: bool,
}

impl Label {
    /// Gives it a colour other than that of the text around it.
    pub(crate) fn paint(self, paint: Paint) -> Self {
        Self { paint: Some(paint), ..self }
    }

    pub(crate) fn width(self, width: impl Into<Length>) -> Self {
        Self { width: width.into(), ..self }
    }

    /// The line, and whether it has lost letters.
    fn fitted(&self, room: f32) -> (Paragraph, bool) {
        let mut line = Paragraph::with_text(self.style.line(&*self.content));
        if line.min_width() <= room {
            return (line, false);
        }
        let style =
            self.style.sized(self.style.size * (0.99 * room / line.min_width()).max(LEAST_SCALE));
        line = Paragraph::with_text(style.line(&*self.content));
        let is_cut = line.min_width() > room;
        let mut cuts = self.content.grapheme_indices(true).map(|(start, _)| start);
        while line.min_width() > room
            && let Some(cut) = cuts.next_back()
        {
            line =
                Paragraph::with_text(style.line(&*format!("{}…", self.content[..cut].trim_end())));
        }
        (line, is_cut)
    }
}

impl<Message> Widget<Message, Look, Renderer> for Label {
    fn size(&self) -> Size<Length> {
        Size::new(self.width, Length::Shrink)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        _renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let state = tree.state.downcast_mut::<State>();
        layout::sized(limits, self.width, Length::Shrink, |limits| {
            let room = limits.max().width;
            let made_for = Some((self.content.clone(), self.style, room));
            if state.made_for != made_for {
                let (line, is_cut) = self.fitted(room);
                *state = State { made_for, line, is_cut };
            }
            Size::new(state.line.min_width(), (self.style.size * LINE_HEIGHT).round())
        })
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        operation.text(None, layout.bounds(), &self.content);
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
        let line = &tree.state.downcast_ref::<State>().line;
        let position = layout.position()
            + Vector::new(0.0, (layout.bounds().height - line.min_height()) / 2.0);
        let colour = self.paint.map_or(style.text_color, |paint| look.colour(paint));
        renderer.fill_paragraph(line, position, colour, *viewport);
    }
}

impl<Message> From<Label> for Element<'_, Message> {
    fn from(label: Label) -> Self {
        Self::new(label)
    }
}
