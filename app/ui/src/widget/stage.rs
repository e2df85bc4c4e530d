//! The root widget: a page with overlays above it, and the keyboard.

use std::collections::VecDeque;

use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, overlay, renderer};
use iced::keyboard::key::Named;
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, keyboard, mouse, window};

use super::double_click::{self, DoubleClick};
use super::focus::{Focus, FocusScan, LayerFocus, Stop};
use super::pointer::{Contact, Pointer, is_press, touch};
use super::press::Press;
use super::{Element, Landmark, LayerRole, Look, PendingGesture};
use crate::key::{self, Key, arrow};
use crate::words::Phrase;

/// A page, or an overlay that covers it.
pub(crate) struct Layer<'a, Message> {
    name: &'static str,
    /// Without one, it is a page at the bottom of its stage and a dialog above that.
    role: Option<LayerRole>,
    content: Element<'a, Message>,
    preferred: Option<Id>,
    refocus: bool,
    is_pending: bool,
}

impl<'a, Message: 'a> Layer<'a, Message> {
    /// When another `name` takes this layer's place, its widgets and focus start afresh.
    pub(crate) fn new(name: &'static str, content: impl Into<Element<'a, Message>>) -> Self {
        Self {
            name,
            role: None,
            content: content.into(),
            preferred: None,
            refocus: false,
            is_pending: false,
        }
    }

    pub(crate) fn role(self, role: LayerRole) -> Self {
        Self { role: Some(role), ..self }
    }

    /// Names the control that has the focus at first. Naming another later moves the focus there.
    pub(crate) fn focus_on(self, control: impl Into<Phrase>) -> Self {
        Self { preferred: Some(control.into().id.into()), ..self }
    }

    /// Moves the focus back to that control whenever `condition` changes.
    pub(crate) fn refocus_if(self, condition: bool) -> Self {
        Self { refocus: condition, ..self }
    }

    /// Makes Enter and Space wait, while what they would press is about to appear.
    pub(crate) fn pending_if(self, is_pending: bool) -> Self {
        Self { is_pending: self.is_pending || is_pending, ..self }
    }

    /// Puts something around the content.
    pub(crate) fn wrap<Outer>(
        self,
        wrap: impl FnOnce(Element<'a, Message>) -> Element<'a, Outer>,
    ) -> Layer<'a, Outer> {
        let Self { name, role, content, preferred, refocus, is_pending } = self;
        Layer { name, role, content: wrap(content), preferred, refocus, is_pending }
    }

    pub(crate) fn map<Outer: 'a>(self, map: impl Fn(Message) -> Outer + 'a) -> Layer<'a, Outer> {
        self.wrap(|content| content.map(map))
    }
}

/// Draws its layers in order. Only the top one gets the mouse and the keyboard.
pub(crate) struct Stage<'a, Message> {
    layers: Vec<Layer<'a, Message>>,
    on_key: fn(Key) -> Message,
    on_press: Option<fn() -> Message>,
    /// Whether a message has gone out since this view was built, so that it may be out of date.
    stale: bool,
}

#[derive(Default)]
struct State {
    layers: Vec<LayerFocus>,
    mouse_was_last: bool,
    pointer: Pointer,
    double_click: DoubleClick,
    /// It is told with the next frame, so that it holds up no keys.
    press: Press,
    /// Keys typed faster than the screen changes wait for the screen that they were meant for. So
    /// do a screen reader's gestures.
    typed_ahead: VecDeque<Event>,
}

impl<'a, Message> Stage<'a, Message> {
    /// `on_key` gets Esc, and every key that neither moves the focus nor is used by a control.
    pub(crate) fn new(page: Layer<'a, Message>, on_key: fn(Key) -> Message) -> Self {
        Self { layers: vec![page], on_key, on_press: None, stale: false }
    }

    /// `on_press` tells of every press of a control, after the control's own message.
    pub(crate) fn on_press(self, on_press: fn() -> Message) -> Self {
        Self { on_press: Some(on_press), ..self }
    }

    pub(crate) fn cover(mut self, overlays: impl IntoIterator<Item = Layer<'a, Message>>) -> Self {
        self.layers.extend(overlays);
        self
    }

    fn top(&self) -> usize {
        self.layers.len() - 1
    }

    /// Tells every control whether it has the focus.
    fn show_focus(&mut self, tree: &mut Tree, layout: Layout<'_>, renderer: &Renderer) {
        let (state, top) = (tree.state.downcast_mut::<State>(), self.top());
        let focus = if state.mouse_was_last { Focus::Quiet } else { Focus::Visible };
        for (index, (layer, layer_focus)) in
            self.layers.iter_mut().zip(&mut state.layers).enumerate()
        {
            let (tree, layout) = (&mut tree.children[index], layout.child(index));
            let mut scan = |current: &Option<Stop>| {
                let target = current.as_ref().filter(|_| index == top).map(|stop| stop.id.clone());
                let mut scan =
                    FocusScan { target, focus, stops: Vec::new(), repeating: Vec::new() };
                layer.content.as_widget_mut().operate(tree, layout, renderer, &mut scan);
                (scan.stops, scan.repeating)
            };
            (layer_focus.stops, layer_focus.repeating) = scan(&layer_focus.current);
            layer_focus.revalidate(layer.preferred.as_ref(), layer.refocus);
            scan(&layer_focus.current);
        }
    }

    /// Whether `key` has to wait for another view than this one.
    fn holds(&self, key: &Event) -> bool {
        // A tap is not split between two views.
        self.stale && Contact::of(key) != Some(Contact::Up) || self.awaits_content(key)
    }

    fn awaits_content(&self, key: &Event) -> bool {
        self.layers[self.top()].is_pending
            && matches!(key, Event::Keyboard(keyboard::Event::KeyPressed { key, .. }) if key::presses(key))
    }

    /// Gives `event` to the layer at `index`.
    fn pass(&mut self, index: usize, tree: &mut Tree, event: &Event, input: &mut Input<Message>) {
        let Input { layout, cursor, renderer, clipboard, shell } = input;
        let (own, place) = (&mut tree.children[index], layout.child(index));
        let content = self.layers[index].content.as_widget_mut();
        content.update(own, event, place, *cursor, renderer, *clipboard, shell, &layout.bounds());
    }

    fn handle(&mut self, tree: &mut Tree, event: &Event, mut input: Input<Message>) {
        let top = self.top();
        let pressed = match event {
            Event::Keyboard(keyboard::Event::KeyPressed {
                key, physical_key, modifiers, ..
            }) => Key::new(key, *physical_key, *modifiers).map(|short| (short, key, *modifiers)),
            _ => None,
        };
        if let Some((short, key, _)) = pressed {
            let layer = &mut tree.state.downcast_mut::<State>().layers[top];
            if !is_repeat(event) {
                layer.typing_in = layer.field();
            }
            let is_typing = layer.typing_in.is_some() && layer.typing_in == layer.field();
            if is_repeat(event) && !key::may_repeat(short, key, is_typing) {
                return;
            }
        }
        // A text field would keep Esc for itself.
        if !matches!(pressed, Some((Key::Escape, ..))) {
            self.pass(top, tree, event, &mut input);
        }
        if !matches!(event, Event::Mouse(mouse::Event::CursorMoved { .. })) {
            let mut press = Press::default();
            self.operate(tree, input.layout, input.renderer, &mut press);
            tree.state.downcast_mut::<State>().press.0 |= press.0;
        }

        let state = tree.state.downcast_mut::<State>();
        let layer = &mut state.layers[top];
        if let Some((short, key, modifiers)) = pressed {
            let moves_focus = match key {
                _ if input.shell.is_event_captured() => true,
                // Without Num Lock, the number pad's digits arrive as arrows.
                _ if matches!(short, Key::Pad(_)) => false,
                keyboard::Key::Named(Named::Tab) => {
                    layer.tab(modifiers.shift());
                    true
                }
                _ => arrow(key).map(|direction| layer.arrow(direction)).is_some(),
            };
            if moves_focus {
                state.mouse_was_last = false;
            } else {
                input.shell.publish((self.on_key)(short));
            }
        } else if is_press(event) {
            layer.point_at(input.cursor);
            state.mouse_was_last = true;
            // Whoever has gone on with the mouse no longer means the Enter that is waiting.
            state.typed_ahead.retain(|key| !self.awaits_content(key));
        } else {
            return;
        }
        self.show_focus(tree, input.layout, input.renderer);
        input.shell.request_redraw();
    }
}

const fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Keyboard(keyboard::Event::KeyPressed { repeat: true, .. }))
}

/// What a layer needs, besides an event, to be updated.
struct Input<'a, 'b, Message> {
    layout: Layout<'a>,
    cursor: mouse::Cursor,
    renderer: &'a Renderer,
    clipboard: &'a mut dyn Clipboard,
    shell: &'a mut Shell<'b, Message>,
}

impl<Message> Widget<Message, Look, Renderer> for Stage<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        let layers = self.layers.iter().map(|layer| LayerFocus::new(layer.name));
        tree::State::new(State { layers: layers.collect(), ..State::default() })
    }

    fn children(&self) -> Vec<Tree> {
        self.layers.iter().map(|layer| Tree::new(&layer.content)).collect()
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        let pairs = state.layers.iter().zip(&self.layers);
        let kept = pairs.take_while(|(old, new)| old.name == new.name).count();
        state.layers.truncate(kept);
        tree.children.truncate(kept);
        for (child, layer) in tree.children.iter_mut().zip(&self.layers) {
            child.diff(&layer.content);
        }
        for layer in &self.layers[kept..] {
            state.layers.push(LayerFocus::new(layer.name));
            tree.children.push(Tree::new(&layer.content));
        }
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        let layers = self.layers.iter_mut().zip(&mut tree.children);
        let nodes = layers.map(|(layer, tree)| {
            layer.content.as_widget_mut().layout(tree, renderer, &limits.loose())
        });
        let node = layout::Node::with_children(limits.max(), nodes.collect());
        self.show_focus(tree, Layout::new(&node), renderer);
        node
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        let top = self.top();
        let Layer { name, role, content, .. } = &mut self.layers[top];
        let usual = if top == 0 { LayerRole::Page } else { LayerRole::Dialog };
        Landmark::Layer(name, role.unwrap_or(usual)).offer(operation);
        content.as_widget_mut().operate(
            &mut tree.children[top],
            layout.child(top),
            renderer,
            operation,
        );

        let mut pending = PendingGesture::default();
        operation.custom(None, layout.bounds(), &mut pending);
        if let Some((place, gesture)) = pending.0 {
            let state = tree.state.downcast_mut::<State>();
            state.layers[top].point_at(mouse::Cursor::Available(place));
            state.mouse_was_last = false;
            state.typed_ahead.extend(gesture.events(place));
            self.show_focus(tree, layout, renderer);
        }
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
        _viewport: &Rectangle,
    ) {
        fn waiting(tree: &mut Tree) -> &mut VecDeque<Event> {
            &mut tree.state.downcast_mut::<State>().typed_ahead
        }
        let pointer = &mut tree.state.downcast_mut::<State>().pointer;
        let cursor = pointer.update(event, cursor, layout.bounds().size());
        let is_frame = matches!(event, Event::Window(window::Event::RedrawRequested(_)));
        if matches!(event, Event::Keyboard(_)) && (self.holds(event) || !waiting(tree).is_empty()) {
            // Repeats that piled up would go on after the key is let go.
            if !is_repeat(event) {
                waiting(tree).push_back(event.clone());
            }
        } else {
            while let Some(key) = waiting(tree).pop_front_if(|key| is_frame && !self.holds(key)) {
                // A shell of its own, since one that has captured an event stays so.
                let mut messages = Vec::new();
                let own = &mut Shell::new(&mut messages);
                let cursor =
                    touch(&key).map_or(cursor, |(_, place)| mouse::Cursor::Available(place));
                self.handle(tree, &key, Input { layout, cursor, renderer, clipboard, shell: own });
                self.stale |= !messages.is_empty();
                messages.into_iter().for_each(|message| shell.publish(message));
            }
            // Covered layers still need frames: iced's text fields look disabled without one.
            for index in (0..self.top()).filter(|_| is_frame) {
                let cursor = mouse::Cursor::Unavailable;
                let mut input = Input { layout, cursor, renderer, clipboard, shell };
                self.pass(index, tree, event, &mut input);
            }
            self.handle(tree, event, Input { layout, cursor, renderer, clipboard, shell });
            if is_frame
                && std::mem::take(&mut tree.state.downcast_mut::<State>().press.0)
                && let Some(on_press) = self.on_press
            {
                shell.publish(on_press());
            }
            self.stale |= !shell.is_empty();
        }
        if waiting(tree).front().is_some_and(|key| !self.awaits_content(key)) {
            shell.request_redraw();
        }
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
        for (index, (layer, tree)) in self.layers.iter().zip(&tree.children).enumerate() {
            let cursor = if index == self.top() { cursor } else { mouse::Cursor::Unavailable };
            let (content, place) = (layer.content.as_widget(), layout.child(index));
            renderer.with_layer(layout.bounds(), |renderer| {
                content.draw(tree, renderer, look, style, place, cursor, viewport);
            });
        }
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        let top = self.top();
        let (content, own) = (self.layers[top].content.as_widget(), &tree.children[top]);
        content.mouse_interaction(own, layout.child(top), cursor, viewport, renderer)
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Look, Renderer>> {
        let top = self.top();
        let (content, own) = (self.layers[top].content.as_widget_mut(), &mut tree.children[top]);
        let list = content.overlay(own, layout.child(top), renderer, viewport, translation);
        let State { layers, double_click: state, .. } = tree.state.downcast_mut();
        let repeating = &layers[top].repeating;
        Some(overlay::Element::new(Box::new(double_click::Filter { state, repeating, list })))
    }
}

impl<'a, Message: 'a> From<Stage<'a, Message>> for Element<'a, Message> {
    fn from(stage: Stage<'a, Message>) -> Self {
        Self::new(stage)
    }
}
