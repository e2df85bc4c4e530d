//! Text that wraps over as many lines as it needs.

use iced::advanced::text::{self, Fragment, IntoFragment};
use iced::advanced::widget::text::{self as plain, Format};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Font, Length, Rectangle, Renderer, Size, mouse};

use super::{CutShort, Element, Look, TextStyle, is_describing};
use crate::palette::Paint;
use crate::words::bidi;

type State = plain::State<<Renderer as text::Renderer>::Paragraph>;

/// Like iced's own text, but it can tell when lines are lost for want of height.
pub(crate) struct Paragraph<'a> {
    content: Fragment<'a>,
    format: Format<Font>,
    paint: Paint,
}

pub(crate) fn paragraph<'a>(
    content: impl IntoFragment<'a>,
    style: TextStyle,
    paint: Paint,
) -> Paragraph<'a> {
    let (size, font) = (Some(style.size.into()), Some(style.font));
    let format = Format { size, font, wrapping: text::Wrapping::WordOrGlyph, ..Format::default() };
    Paragraph { content: bidi::drawable(content.into_fragment()), format, paint }
}

impl Paragraph<'_> {
    pub(crate) fn width(self, width: impl Into<Length>) -> Self {
        Self { format: Format { width: width.into(), ..self.format }, ..self }
    }

    pub(crate) fn height(self, height: impl Into<Length>) -> Self {
        Self { format: Format { height: height.into(), ..self.format }, ..self }
    }

    pub(crate) fn line_height(self, height: f32) -> Self {
        Self { format: Format { line_height: height.into(), ..self.format }, ..self }
    }

    pub(crate) fn center(self) -> Self {
        let (align_x, align_y) = (iced::Center.into(), iced::Center.into());
        Self { format: Format { align_x, align_y, ..self.format }, ..self }
    }
}

impl<Message> Widget<Message, Look, Renderer> for Paragraph<'_> {
    fn size(&self) -> Size<Length> {
        Size::new(self.format.width, self.format.height)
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
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        plain::layout(tree.state.downcast_mut(), renderer, limits, &self.content, self.format)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _: &Renderer,
        operation: &mut dyn Operation,
    ) {
        use text::Paragraph as _;
        operation.text(None, layout.bounds(), &self.content);
        if is_describing(operation) {
            let shown = tree.state.downcast_ref::<State>();
            let bounds = Size::new(shown.raw().bounds().width, f32::INFINITY);
            let whole = State::new(text::Text {
                bounds,
                ..shown.as_text().with_content(self.content.to_string())
            });
            // The last line's leading may hang over.
            if whole.min_height() > layout.bounds().height + 3.0 {
                operation.custom(None, layout.bounds(), &mut CutShort);
            }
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
        let own = plain::Style { color: Some(look.colour(self.paint)) };
        let shown = tree.state.downcast_ref::<State>().raw();
        plain::draw(renderer, style, layout.bounds(), shown, own, viewport);
    }
}

impl<'a, Message> From<Paragraph<'a>> for Element<'a, Message> {
    fn from(paragraph: Paragraph<'a>) -> Self {
        Self::new(paragraph)
    }
}
