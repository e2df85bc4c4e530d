//! A drawing that the software renderer paints again only when it changes.

use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Length, Rectangle, Renderer, Size, mouse};

use super::{Element, Look};
use crate::skin::Skins;
use crate::skin::sketch::{Cached, Sketch};

/// What `draw` does may depend on the skins, its place and `key` alone.
pub(crate) fn sketched<'a, Message: 'a>(
    side: impl Into<Length>,
    key: impl Copy + PartialEq + 'static,
    draw: impl Fn(&mut Sketch<'_>, &Look, Rectangle) + 'a,
) -> Element<'a, Message> {
    Element::new(Sketched { side: side.into(), key, draw })
}

struct Sketched<Key, Draw> {
    side: Length,
    key: Key,
    draw: Draw,
}

impl<Message, Key, Draw> Widget<Message, Look, Renderer> for Sketched<Key, Draw>
where
    Key: Copy + PartialEq + 'static,
    Draw: Fn(&mut Sketch<'_>, &Look, Rectangle),
{
    fn size(&self) -> Size<Length> {
        Size::new(self.side, self.side)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Cached<(Key, Skins)>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Cached::<(Key, Skins)>::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.side, self.side)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        look: &Look,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        let (cached, bounds) = (tree.state.downcast_ref::<Cached<(Key, Skins)>>(), layout.bounds());
        let key = (self.key, look.skins);
        cached.draw(renderer, bounds, key, |sketch| (self.draw)(sketch, look, bounds));
    }
}
