//! Has the software renderer paint the whole window once, where that is quicker than what changed.
//!
//! It compares two frames shape by shape, and paints each changed rectangle separately. One shape
//! more shifts all that follow, and at a Qwixx table painting those takes a second.

use std::cell::RefCell;

use iced::advanced::graphics::{Text, damage};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Renderer as _, Widget, layout, renderer};
use iced::alignment::Vertical;
use iced::{Fill, Length, Point, Rectangle, Renderer, Size, mouse};
use iced_renderer::fallback;
use iced_tiny_skia::Layer;

use super::{Element, Look};

/// Each rectangle has every shape that touches it painted whole, and through a mask.
const MOST_RECTANGLES: usize = 4;
const LARGEST_SHARE: f32 = 0.4;

/// It shows nothing. It belongs on top of the whole window, where it sees all but the overlays.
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
        let layers = renderer.layers();
        let rectangles = changed(&self.last, layers, window);
        let area: f32 = rectangles.iter().map(Rectangle::area).sum();
        let is_costly = rectangles.len() > MOST_RECTANGLES || area > LARGEST_SHARE * window.area();
        if is_costly || !centred_text(&self.last).eq(centred_text(layers)) {
            self.repaints = self.repaints.wrapping_add(1);
        }
        self.last = layers.to_vec();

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

/// Where this changes, the renderer would paint only what is right of and below its middle.
fn centred_text(layers: &[Layer]) -> impl Iterator<Item = &Text> {
    let texts = layers.iter().flat_map(|layer| &layer.text).flat_map(|item| item.as_slice());
    texts.filter(|text| matches!(text, Text::Cached { align_y: Vertical::Center, .. }))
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
    use iced::advanced::text::{self, Renderer as _};
    use iced::{Color, Font};

    use super::*;
    use crate::widget::TextStyle;

    const WINDOW: Rectangle = Rectangle { x: 0.0, y: 0.0, width: 1280.0, height: 800.0 };

    /// What is painted for each frame after the first.
    fn painted<Scene>(
        scenes: [Scene; 3],
        draw: fn(&mut iced_tiny_skia::Renderer, Scene),
    ) -> Vec<Vec<Rectangle>> {
        let mut renderer = iced_tiny_skia::Renderer::new(Font::DEFAULT, 16.into());
        let mut frames = Frames::default();
        let layers = scenes.map(|scene| {
            renderer.reset(WINDOW);
            draw(&mut renderer, scene);
            frames.finish(&mut renderer, WINDOW);
            renderer.layers().to_vec()
        });
        layers.windows(2).map(|pair| changed(&pair[0], &pair[1], WINDOW)).collect()
    }

    fn boxes(renderer: &mut iced_tiny_skia::Renderer, numbers: &[u8]) {
        for &number in numbers {
            let corner = Point::new(f32::from(number % 4), f32::from(number / 4));
            let corner = Point::new(20.0 + 400.0 * corner.x, 20.0 + 350.0 * corner.y);
            let bounds = Rectangle::new(corner, Size::new(50.0, 50.0));
            renderer.fill_quad(renderer::Quad { bounds, ..Default::default() }, Color::WHITE);
        }
    }

    fn words(renderer: &mut iced_tiny_skia::Renderer, words: &str) {
        let (bounds, align_y) = (Size::new(50.0, 20.0), Vertical::Center);
        let line = text::Text { bounds, align_y, ..TextStyle::BADGE.line(words.to_owned()) };
        renderer.fill_text(line, WINDOW.center(), Color::WHITE, WINDOW);
    }

    #[test]
    fn a_change_of_centred_text_has_the_window_painted_once() {
        assert_eq!(painted(["2/5", "3/5", "3/5"], words), [vec![WINDOW], vec![]]);
    }

    #[test]
    fn a_small_change_is_painted_alone() {
        let new_box = Rectangle { x: 819.0, y: 19.0, width: 52.0, height: 52.0 };
        assert_eq!(painted([&[0, 1][..], &[0, 1, 2], &[0, 1, 2]], boxes), [vec![new_box], vec![]]);
    }

    #[test]
    fn a_shape_that_shifts_all_the_others_has_the_window_painted_once() {
        let all = Vec::from_iter(0..12);
        assert_eq!(painted([&all[1..], &all, &all], boxes), [vec![WINDOW], vec![]]);
    }
}
