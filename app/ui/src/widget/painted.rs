//! Content with something drawn behind it: cards, badges, and plain drawings.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, overlay, renderer};
use iced::widget::{container, space};
use iced::{Event, Length, Padding, Rectangle, Renderer, Size, Vector, mouse};

use super::Description;
use super::{Element, Face, Look, TextStyle, label};
use crate::palette::Paint;

type Painter<'a> = Box<dyn Fn(&mut Renderer, &Look, Rectangle) + 'a>;

struct Painted<'a, Message> {
    content: Element<'a, Message>,
    painter: Painter<'a>,
    text: Option<Paint>,
    description: Option<Description>,
}

/// `content`, over whatever `painter` draws in its bounds.
pub(crate) fn painted<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    painter: impl Fn(&mut Renderer, &Look, Rectangle) + 'a,
) -> Element<'a, Message> {
    Element::new(Painted {
        content: content.into(),
        painter: Box::new(painter),
        text: None,
        description: None,
    })
}

/// An area that `painter` draws in.
pub(crate) fn drawing<'a, Message: 'a>(
    width: impl Into<Length>,
    height: impl Into<Length>,
    painter: impl Fn(&mut Renderer, &Look, Rectangle) + 'a,
) -> Element<'a, Message> {
    painted(space().width(width).height(height), painter)
}

/// `content` on a face, which gives it the colour of its text. The lip is added below.
pub(crate) fn surface<'a, Message: 'a>(
    face: Face,
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    Element::new(Painted {
        content: container(content).padding(Padding::ZERO.bottom(face.lip_height)).into(),
        painter: Box::new(move |renderer, look, bounds| face.draw(renderer, look, bounds, 0.0)),
        text: Some(face.text),
        description: None,
    })
}

/// One of iced's own widgets, which cannot describe itself.
pub(super) fn described<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    description: Description,
) -> Element<'a, Message> {
    let (content, painter) = (content.into(), Box::new(|_: &mut Renderer, _: &Look, _| {}));
    Element::new(Painted { content, painter, text: None, description: Some(description) })
}

/// A word or two in a pill.
pub(crate) fn badge<'a, Message: 'a>(
    words: impl Into<String>,
    fill: Paint,
    text: Paint,
) -> Element<'a, Message> {
    surface(
        Face::flat(fill, text, 14.0),
        container(label(words, TextStyle::BADGE)).padding([5, 12]),
    )
}

impl<Message> Widget<Message, Look, Renderer> for Painted<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Painted<'static, ()>>()
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.description.iter_mut().for_each(|it| it.offer(layout.bounds(), operation));
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        self.content.as_widget_mut().update(
            &mut tree.children[0],
            event,
            layout,
            cursor,
            renderer,
            clipboard,
            shell,
            viewport,
        );
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        look: &Look,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        (self.painter)(renderer, look, layout.bounds());
        let style = renderer::Style {
            text_color: self.text.map_or(style.text_color, |text| look.colour(text)),
        };
        self.content.as_widget().draw(
            &tree.children[0],
            renderer,
            look,
            &style,
            layout,
            cursor,
            viewport,
        );
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Look, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}
