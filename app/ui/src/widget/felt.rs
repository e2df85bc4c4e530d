//! The table that every page lies on.

use std::time::{Duration, Instant};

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

const PAGE_TURN: Duration = Duration::from_millis(200);
const FRAME: Duration = Duration::from_millis(16);

/// `content` on the felt, out of which it fades when it is first shown.
pub(crate) fn felt<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    presence: Presence,
    loop_time: f32,
) -> Element<'a, Message> {
    let content = container(content).width(Fill).height(Fill);
    stack![backdrop(presence, loop_time), content, Element::new(PageFade)].into()
}

/// The felt and the background that moves on it, `seconds` into its loop.
pub(crate) fn backdrop<'a, Message: 'a>(presence: Presence, seconds: f32) -> Element<'a, Message> {
    Element::new(Backdrop { presence, seconds })
}

struct Backdrop {
    presence: Presence,
    seconds: f32,
}

type Background = Cached<(Skins, Presence, f32)>;

impl<Message> Widget<Message, Look, Renderer> for Backdrop {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Background>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Background::default())
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Fill, Fill)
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
        let (bounds, felt) = (layout.bounds(), &look.felt);
        draw_gradient(renderer, look, bounds, 1.0);
        let key = (look.skins, self.presence, self.seconds);
        tree.state.downcast_ref::<Background>().draw(renderer, bounds, key, |sketch| {
            look.skins.background.draw(sketch, bounds, felt, self.presence, self.seconds);
        });
    }
}

/// Flat strips look like the gradient, and cost the software renderer a fraction of it.
fn draw_gradient(renderer: &mut Renderer, look: &Look, bounds: Rectangle, opacity: f32) {
    const STRIPS: u8 = 32;
    let edge = |strip: u8| {
        let exact = bounds.y + bounds.height * f32::from(strip) / f32::from(STRIPS);
        (exact * look.density).round() / look.density
    };
    for strip in 0..STRIPS {
        let colour = mix(look.felt.top, look.felt.bottom, f32::from(strip) / f32::from(STRIPS - 1));
        let place = Rectangle { y: edge(strip), height: edge(strip + 1) - edge(strip), ..bounds };
        fill(renderer, place, 0.0, colour.scale_alpha(opacity));
    }
}

/// Covers a new page and thins away. It hides nothing from the pointer, so nobody waits for it.
struct PageFade;

#[derive(Default)]
struct FadeState {
    motion: Option<Motion>,
    lifted: f32,
}

impl FadeState {
    fn follow(&mut self, now: Instant) {
        self.lifted = self.motion.get_or_insert(Motion::new(now, PAGE_TURN)).eased(now);
    }
}

impl<Message> Widget<Message, Look, Renderer> for PageFade {
    fn size(&self) -> Size<Length> {
        Size::new(Fill, Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<FadeState>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(FadeState::default())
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
        if let &Event::Window(window::Event::RedrawRequested(now)) = event {
            let state = tree.state.downcast_mut::<FadeState>();
            state.follow(now);
            if state.lifted < 1.0 {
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
        let (lifted, bounds) = (tree.state.downcast_ref::<FadeState>().lifted, layout.bounds());
        if look.fades_pages && lifted < 1.0 {
            renderer
                .with_layer(bounds, |renderer| draw_gradient(renderer, look, bounds, 1.0 - lifted));
        }
    }
}
