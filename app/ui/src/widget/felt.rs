//! The table that every page lies on.

use std::time::Duration;

use iced::advanced::renderer::Headless as _;
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::widget::{container, stack};
use iced::{Event, Fill, Length, Rectangle, Renderer, Size, mouse, window};

use super::{Element, Look, fill};
use crate::motion::Motion;
use crate::palette::mix;
use crate::skin::Skins;
use crate::skin::background::Presence;
use crate::skin::sketch::Cached;

const FADE_TIME: Duration = Duration::from_millis(200);
const FRAME: Duration = Duration::from_millis(16);

/// `content` on the felt, out of which it fades when it is first shown.
pub(crate) fn felt<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    presence: Presence,
    loop_time: f32,
) -> Element<'a, Message> {
    let content = container(content).width(Fill).height(Fill);
    let is_costly = presence == Presence::Quiet;
    let backdrop = Element::new(Felt::Backdrop { presence, seconds: loop_time, is_costly });
    stack![backdrop, content, Element::new(Felt::PageFade)].into()
}

/// A sample of the home screen's felt and background, `seconds` into its loop.
pub(crate) fn backdrop<'a, Message: 'a>(seconds: f32) -> Element<'a, Message> {
    Element::new(Felt::Backdrop { presence: Presence::Bright, seconds, is_costly: true })
}

enum Felt {
    Backdrop {
        presence: Presence,
        seconds: f32,
        /// Whether cards lie on it, which the software renderer would paint again as it moves.
        is_costly: bool,
    },
    /// Covers a new page and thins away. It hides nothing from the pointer, so nobody waits for it.
    PageFade,
}

#[derive(Default)]
struct State {
    background: Cached<(Skins, Presence, f32)>,
    fade: Option<Motion>,
    /// From 0 to 1, when the page is in full view.
    faded: f32,
}

impl<Message> Widget<Message, Look, Renderer> for Felt {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        _layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _viewport: &Rectangle,
    ) {
        if let (Self::PageFade, &Event::Window(window::Event::RedrawRequested(now))) = (self, event)
        {
            let State { fade, faded, .. } = tree.state.downcast_mut();
            *faded = fade.get_or_insert(Motion::new(now, FADE_TIME)).eased(now);
            if *faded < 1.0 {
                shell.request_redraw_at(now + FRAME);
            }
        }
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
        let (State { background, faded, .. }, bounds) =
            (tree.state.downcast_ref(), layout.bounds());
        if let Self::Backdrop { presence, seconds, is_costly } = *self {
            let seconds = if is_costly && renderer.name() == "tiny-skia" { 0.0 } else { seconds };
            draw_gradient(renderer, look, bounds, 1.0);
            background.draw(renderer, bounds, (look.skins, presence, seconds), |sketch| {
                look.skins.background.draw(sketch, bounds, &look.felt, presence, seconds);
            });
        } else if look.fades_pages && *faded < 1.0 {
            renderer.with_layer(bounds, |it| draw_gradient(it, look, bounds, 1.0 - faded));
        }
    }
}

/// Flat strips look like the gradient, and cost the software renderer a fraction of it.
fn draw_gradient(renderer: &mut Renderer, look: &Look, bounds: Rectangle, opacity: f32) {
    const STRIPS: u8 = 32;
    let edge =
        |strip: u8| look.snap(bounds.y + bounds.height * f32::from(strip) / f32::from(STRIPS));
    for strip in 0..STRIPS {
        let colour = mix(look.felt.top, look.felt.bottom, f32::from(strip) / f32::from(STRIPS - 1));
        let place = Rectangle { y: edge(strip), height: edge(strip + 1) - edge(strip), ..bounds };
        fill(renderer, place, 0.0, colour.scale_alpha(opacity));
    }
}
