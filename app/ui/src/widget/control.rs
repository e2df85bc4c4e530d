//! Anything that can be pressed, by mouse, finger or keyboard.

use std::time::{Duration, Instant};

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::{
    Alignment, Event, Length, Padding, Rectangle, Renderer, Size, Vector, keyboard, mouse, window,
};

use super::press::Press;
use super::{
    Contact, Description, Element, Face, Focus, Held, Landmark, Look, Repeats, Role, fill,
};
use crate::key;
use crate::words::Phrase;

const HOVER_LIFT: f32 = 2.0;
const HOVER_TIME: Duration = Duration::from_millis(120);
const FRAME: Duration = Duration::from_millis(16);

/// A face with content on it. Without a message to send it is disabled.
pub(crate) struct Control<'a, Message> {
    description: Description,
    content: Element<'a, Message>,
    face: Face,
    on_press: Option<Message>,
    /// What the left and right arrows send, for a control that uses them itself.
    on_arrows: Option<[Option<Message>; 2]>,
    on_attention: Option<[Message; 2]>,
    takes_focus: bool,
    clicks: bool,
    repeats: bool,
    size: Size<Length>,
    padding: Padding,
    align: Alignment,
}

#[derive(Default)]
struct State {
    focus: Focus,
    press: Press,
    held: Held<String>,
    hovered: bool,
    attended: bool,
    /// From 0 at rest to 1 under the pointer.
    hover: f32,
    last_frame: Option<Instant>,
}

impl<'a, Message: Clone> Control<'a, Message> {
    /// A button, until it is given another [role](Self::role). `name` is unique on its screen.
    pub(crate) fn new(
        name: impl Into<Phrase>,
        face: Face,
        content: impl Into<Element<'a, Message>>,
    ) -> Self {
        Self {
            description: Description::new(Role::Button, name.into()),
            content: content.into(),
            face,
            on_press: None,
            on_arrows: None,
            on_attention: None,
            takes_focus: true,
            clicks: true,
            repeats: false,
            size: Size::new(Length::Shrink, Length::Shrink),
            padding: Padding::ZERO,
            align: Alignment::Center,
        }
    }

    /// Gives it another name than its words, where several on a screen say the same.
    pub(crate) fn named(mut self, name: impl Into<Phrase>) -> Self {
        Phrase { id: self.description.id, text: self.description.name } = name.into();
        self
    }

    pub(super) fn name(&self) -> Phrase {
        Phrase { id: self.description.id.clone(), text: self.description.name.clone() }
    }

    pub(crate) fn role(mut self, role: Role) -> Self {
        self.description.role = role;
        self
    }

    /// Says in words what it holds, or is set to.
    pub(crate) fn value(mut self, value: impl Into<String>) -> Self {
        self.description.value = Some(value.into());
        self
    }

    /// Tells a screen reader more than its value does.
    pub(crate) fn detail(mut self, detail: impl FnOnce() -> Option<String>) -> Self {
        self.description.detail = super::spoken::if_narrated(detail);
        self
    }

    pub(super) const fn range(mut self, least: u8, most: u8) -> Self {
        self.description.range = Some((least, most));
        self
    }

    /// Says whether it is on, or the chosen one. Its face has to show that too.
    pub(crate) fn selected(mut self, is_selected: bool) -> Self {
        self.description.state.is_selected = is_selected;
        self
    }

    pub(crate) fn on_press(self, message: Message) -> Self {
        self.on_press_if(true, message)
    }

    pub(crate) fn on_press_if(self, enabled: bool, message: Message) -> Self {
        self.on_press_maybe(enabled.then_some(message))
    }

    pub(crate) fn on_press_maybe(self, on_press: Option<Message>) -> Self {
        Self { on_press, ..self }
    }

    /// Keeps the left and right arrows for itself, rather than letting them move the focus.
    pub(crate) fn on_arrows(self, left: Option<Message>, right: Option<Message>) -> Self {
        Self { on_arrows: Some([left, right]), ..self }
    }

    /// Tells when the pointer or the focus ring arrives, and when it leaves.
    pub(crate) fn on_attention(self, gained: Message, lost: Message) -> Self {
        Self { on_attention: Some([gained, lost]), ..self }
    }

    /// For a part of a larger control, which takes the focus in its place.
    pub(crate) fn mouse_only(self) -> Self {
        Self { takes_focus: false, ..self }
    }

    /// For a control whose message leads to a sound of its own.
    pub(crate) fn without_click(self) -> Self {
        Self { clicks: false, ..self }
    }

    /// For a control that takes one step at a time, so that both halves of a double click count.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) fn width(mut self, width: impl Into<Length>) -> Self {
        self.size.width = width.into();
        self
    }

    /// The height, lip included.
    pub(crate) fn height(mut self, height: impl Into<Length>) -> Self {
        self.size.height = height.into();
        self
    }

    pub(crate) fn padding(self, padding: impl Into<Padding>) -> Self {
        Self { padding: padding.into(), ..self }
    }

    pub(crate) fn align_left(self) -> Self {
        Self { align: Alignment::Start, ..self }
    }

    const fn is_enabled(&self) -> bool {
        self.on_press.is_some() || self.on_arrows.is_some()
    }

    fn on_event(
        &self,
        state: &mut State,
        event: &Event,
        is_clicked: bool,
        shell: &mut Shell<'_, Message>,
    ) {
        let sent = match event {
            _ if is_clicked => self.on_press.as_ref(),
            _ if state.held.is_held() && Contact::of(event).is_some() => None,
            Event::Keyboard(keyboard::Event::KeyPressed { key, .. }) if state.focus.is_here() => {
                match (key::arrow(key), &self.on_arrows) {
                    (Some(arrow), Some([left, _])) if arrow.x < 0.0 => left.as_ref(),
                    (Some(arrow), Some([_, right])) if arrow.x > 0.0 => right.as_ref(),
                    _ if key::presses(key) => self.on_press.as_ref(),
                    _ => return,
                }
            }
            _ => return,
        };
        if let Some(message) = sent {
            state.press = Press(self.clicks);
            shell.publish(message.clone());
        }
        shell.capture_event();
        shell.request_redraw();
    }
}

impl State {
    fn animate(&mut self, now: Instant, shell: &mut Shell<'_, impl Sized>) {
        let step = self.last_frame.map_or(FRAME, |last| now - last).div_duration_f32(HOVER_TIME);
        self.hover = (self.hover + if self.hovered { step } else { -step }).clamp(0.0, 1.0);
        self.last_frame = (self.hover != f32::from(self.hovered)).then_some(now);
        if self.last_frame.is_some() {
            shell.request_redraw_at(now + FRAME);
        }
    }
}

impl<Message: Clone> Widget<Message, Look, Renderer> for Control<'_, Message> {
    fn size(&self) -> Size<Length> {
        self.size
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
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
        let padding = self.padding.bottom(self.padding.bottom + self.face.lip_height);
        let (content, own) = (self.content.as_widget_mut(), &mut tree.children[0]);
        let measure = |limits: &layout::Limits| content.layout(own, renderer, &limits.loose());
        let align = |node: layout::Node, room| node.align(self.align, Alignment::Center, room);
        layout::positioned(limits, self.size.width, self.size.height, padding, measure, align)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let state = tree.state.downcast_mut::<State>();
        self.description.state.is_enabled = self.is_enabled();
        if self.takes_focus && self.is_enabled() {
            state.focus.offer(&mut self.description, layout.bounds(), operation);
        } else {
            state.focus = Focus::Elsewhere;
            self.description.offer(layout.bounds(), operation);
        }
        if self.repeats {
            operation.custom(
                Some(&self.description.id.clone().into()),
                layout.bounds(),
                &mut Repeats,
            );
        }
        operation.custom(None, layout.bounds(), &mut state.press);

        let own = &mut tree.children[0];
        Landmark::Open.offer(operation);
        self.content.as_widget_mut().operate(own, layout.child(0), renderer, operation);
        Landmark::Close.offer(operation);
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
        let (content, own) = (self.content.as_widget_mut(), &mut tree.children[0]);
        content.update(own, event, layout.child(0), cursor, renderer, clipboard, shell, viewport);

        let state = tree.state.downcast_mut::<State>();
        let hovered = cursor.is_over(layout.bounds()) && self.on_press.is_some();
        let under = (hovered && !shell.is_event_captured()).then(|| self.description.id.clone());
        let is_clicked = state.held.update(event, cursor, under).is_some();
        if std::mem::replace(&mut state.hovered, hovered) != hovered {
            shell.request_redraw();
        }
        if let Event::Window(window::Event::RedrawRequested(now)) = event {
            state.animate(*now, shell);
            let attended =
                self.on_attention.is_some() && (hovered || state.focus == Focus::Visible);
            if std::mem::replace(&mut state.attended, attended) != attended
                && let Some([gained, lost]) = &self.on_attention
            {
                shell.publish(if attended { gained } else { lost }.clone());
            }
        } else if !shell.is_event_captured() {
            self.on_event(state, event, is_clicked, shell);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        look: &Look,
        _style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_ref::<State>(), layout.bounds());
        let face = if self.is_enabled() { self.face } else { self.face.disabled(look) };
        let has_lip = face.lip_height > 0.0;
        let lift = match (has_lip, state.held.is_held() && state.hovered) {
            (false, _) => (face.lip_height - self.face.lip_height) / 2.0,
            (true, true) => 1.0 - face.lip_height,
            (true, false) => HOVER_LIFT * state.hover,
        };
        // Whole pixels keep the text sharp while it moves.
        let lift = look.snap(lift);
        let text_color = look.colour(face.text);

        face.draw(renderer, look, bounds, if has_lip { lift } else { 0.0 });
        if !has_lip && state.hover > 0.0 {
            fill(renderer, bounds, face.radius, text_color.scale_alpha(0.1 * state.hover));
        }
        let (content, own) = (self.content.as_widget(), &tree.children[0]);
        renderer.with_translation(Vector::new(0.0, -lift), |renderer| {
            let style = renderer::Style { text_color };
            content.draw(own, renderer, look, &style, layout.child(0), cursor, viewport);
        });
        let gap = if face.lip_height >= 5.0 { 4.0 } else { 0.0 };
        state.focus.draw_ring(renderer, look, bounds, face.radius.top_left, gap, face.on_paper);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        if self.on_press.is_some() && cursor.is_over(layout.bounds()) {
            return mouse::Interaction::Pointer;
        }
        let (content, own) = (self.content.as_widget(), &tree.children[0]);
        content.mouse_interaction(own, layout.child(0), cursor, viewport, renderer)
    }
}

impl<'a, Message: Clone + 'a> From<Control<'a, Message>> for Element<'a, Message> {
    fn from(control: Control<'a, Message>) -> Self {
        Self::new(control)
    }
}
