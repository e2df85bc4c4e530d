//! The one widget that adds something to a child of the same bounds, and leaves the rest to it.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, overlay, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, mouse};

use super::{Element, Look};

pub(super) type Overlay<'a, Message> = Option<overlay::Element<'a, Message, Look, Renderer>>;

/// What is added. Each method runs just before the child's of the same name.
pub(super) trait Decorator<Message> {
    /// The child's messages.
    type Inner;
    type State: Default + 'static;

    fn diff(&self, _state: &mut Self::State) {}

    fn operate(
        &mut self,
        state: &mut Self::State,
        bounds: Rectangle,
        operation: &mut dyn Operation,
    );

    /// Unlike the rest, this runs after the child's `operate`.
    fn operated(&self, _operation: &mut dyn Operation) {}

    /// `pass_on` gives the event to the child.
    fn update(
        &self,
        state: &mut Self::State,
        shell: &mut Shell<'_, Message>,
        pass_on: impl FnOnce(&mut Shell<'_, Self::Inner>),
    );

    fn draw(&self, _: &mut Renderer, _: &Look, _bounds: Rectangle, _: &mut renderer::Style) {}

    /// `own` is the child's.
    fn overlay<'a>(
        &'a mut self,
        state: &'a mut Self::State,
        bounds: Rectangle,
        own: Overlay<'a, Self::Inner>,
    ) -> Overlay<'a, Message>;
}

pub(super) fn decorated<'a, Message: 'a, D: Decorator<Message> + 'a>(
    child: impl Into<Element<'a, D::Inner>>,
    decorator: D,
) -> Element<'a, Message> {
    Element::new(Decorated { child: child.into(), decorator })
}

struct Decorated<'a, Inner, D> {
    child: Element<'a, Inner>,
    decorator: D,
}

impl<Message, D: Decorator<Message>> Widget<Message, Look, Renderer>
    for Decorated<'_, D::Inner, D>
{
    fn size(&self) -> Size<Length> {
        self.child.as_widget().size()
    }

    fn tag(&self) -> tree::Tag {
        // A state of `()` would pass for any of iced's widgets that have none.
        tree::Tag::of::<Decorated<'static, (), D::State>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(D::State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.child)]
    }

    fn diff(&self, tree: &mut Tree) {
        self.decorator.diff(tree.state.downcast_mut());
        tree.diff_children(std::slice::from_ref(&self.child));
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.child.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.decorator.operate(tree.state.downcast_mut(), layout.bounds(), operation);
        self.child.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
        self.decorator.operated(operation);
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
        let (child, own) = (self.child.as_widget_mut(), &mut tree.children[0]);
        self.decorator.update(tree.state.downcast_mut(), shell, |shell| {
            child.update(own, event, layout, cursor, renderer, clipboard, shell, viewport);
        });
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
        let (own, mut style) = (&tree.children[0], *style);
        self.decorator.draw(renderer, look, layout.bounds(), &mut style);
        self.child.as_widget().draw(own, renderer, look, &style, layout, cursor, viewport);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let own = &tree.children[0];
        self.child.as_widget().mouse_interaction(own, layout, cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Overlay<'b, Message> {
        let (child, own) = (self.child.as_widget_mut(), &mut tree.children[0]);
        let own = child.overlay(own, layout, renderer, viewport, translation);
        self.decorator.overlay(tree.state.downcast_mut(), layout.bounds() + translation, own)
    }
}
