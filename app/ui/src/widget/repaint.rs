//! Has the software renderer paint the whole window once, where that is quicker than what changed.
//!
//! It compares two frames shape by shape, and paints each changed rectangle separately. One shape
//! more shifts all that follow, and at a Qwixx table painting those takes a second.

use std::cell::RefCell;

use iced::advanced::graphics::damage;
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Renderer as _, Widget, layout, renderer};
use iced::{Fill, Length, Point, Rectangle, Renderer, Size, mouse};
use iced_renderer::fallback;
use iced_tiny_skia::Layer;

use super::{Element, Look};

/// Each rectangle has every shape that touches it painted whole, and through a mask.
const MOST_RECTANGLES: usize = 4;
const LARGEST_SHARE: f32 = 0.4;

/// It shows nothing. It belongs on top of the whole window, where it sees all that was drawn.
pub(crate) fn repainter<'a, Message: 'a>() -> Element<'a, Message> {
    Element::new(Repainter)
}

struct Repainter;

#[derive(Default)]
struct Frames {
    last: Vec<Layer>,
    repaints: u8,
}

impl Frames {
    fn finish(&mut self, renderer: &mut iced_tiny_skia::Renderer, window: Rectangle) {
        let changed = changed(&self.last, renderer.layers(), window);
        let area: f32 = changed.iter().map(Rectangle::area).sum();
        if changed.len() > MOST_RECTANGLES || area > LARGEST_SHARE * window.area() {
            self.repaints = self.repaints.wrapping_add(1);
        }
        self.last = renderer.layers().to_vec();

        // A layer that changes size is changed all over. Rectangles are merged in the order of their
        // middles' distance from the origin, so one around the origin takes in all the others.
        let reach = window.width.max(window.height) + f32::from(self.repaints);
        renderer.with_layer(Rectangle::new(Point::ORIGIN, Size::ZERO).expand(reach), |_| ());
    }
}

/// The rectangles that the software renderer paints to get from one frame to the next.
fn changed(before: &[Layer], after: &[Layer], window: Rectangle) -> Vec<Rectangle> {
    damage::group(damage::diff(before, after, |layer| vec![layer.bounds], Layer::damage), window)
}

/// Which of the two types [`Renderer`] is depends on whether the app is built with wgpu.
trait MaybeSoftware {
    fn software(&mut self) -> Option<&mut iced_tiny_skia::Renderer>;
}

impl MaybeSoftware for iced_tiny_skia::Renderer {
    fn software(&mut self) -> Option<&mut Self> {
        Some(self)
    }
}

impl<Gpu> MaybeSoftware for fallback::Renderer<Gpu, iced_tiny_skia::Renderer> {
    fn software(&mut self) -> Option<&mut iced_tiny_skia::Renderer> {
        if let Self::Secondary(software) = self { Some(software) } else { None }
    }
}

impl<Message> Widget<Message, Look, Renderer> for Repainter {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<RefCell<Frames>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(RefCell::<Frames>::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _look: &Look,
        _style: &renderer::Style,
        layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
    ) {
        if let Some(software) = renderer.software() {
            let frames = tree.state.downcast_ref::<RefCell<Frames>>();
            frames.borrow_mut().finish(software, layout.bounds());
        }
    }
}

#[cfg(test)]
mod tests {
    use iced::{Color, Font};

    use super::*;

    const WINDOW: Rectangle = Rectangle { x: 0.0, y: 0.0, width: 1280.0, height: 800.0 };

    /// What is painted for each frame after the first. A frame has the boxes with these numbers.
    fn painted<const COUNT: usize>(scenes: [&[u8]; COUNT]) -> Vec<Vec<Rectangle>> {
        let mut renderer = iced_tiny_skia::Renderer::new(Font::DEFAULT, 16.into());
        let mut frames = Frames::default();
        let layers = scenes.map(|boxes| {
            renderer.reset(WINDOW);
            for &number in boxes {
                let corner = Point::new(f32::from(number % 4), f32::from(number / 4));
                let corner = Point::new(20.0 + 400.0 * corner.x, 20.0 + 350.0 * corner.y);
                let bounds = Rectangle::new(corner, Size::new(50.0, 50.0));
                renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, Color::WHITE);
            }
            frames.finish(&mut renderer, WINDOW);
            renderer.layers().to_vec()
        });
        layers.windows(2).map(|pair| changed(&pair[0], &pair[1], WINDOW)).collect()
    }

    #[test]
    fn a_small_change_is_painted_alone() {
        let new_box = Rectangle { x: 819.0, y: 19.0, width: 52.0, height: 52.0 };
        assert_eq!(painted([&[0, 1], &[0, 1, 2], &[0, 1, 2]]), [vec![new_box], vec![]]);
    }

    #[test]
    fn a_shape_that_shifts_all_the_others_has_the_window_painted_once() {
        let all = Vec::from_iter(0..12);
        assert_eq!(painted([&all[1..], &all, &all]), [vec![WINDOW], vec![]]);
    }
}
