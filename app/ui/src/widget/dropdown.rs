//! A drop-down list that works by keyboard too, which iced's own does not.

use iced::advanced::widget::{Operation, Tree};
use iced::advanced::{Clipboard, Layout, Shell, layout, overlay, renderer};
use iced::widget::{Column, container, row};
use iced::{Event, Rectangle, Renderer, Size, mouse};

use super::choice::well;
use super::decorator::{Decorator, Overlay, decorated};
use super::pointer::is_press;
use super::prelude::*;
use super::press::Press;
use super::{LayerRole, Role, Stage};
use crate::key::Key;

const ROW_HEIGHT: f32 = 38.0;
const PADDING: f32 = 8.0;

#[derive(Clone)]
enum Inner<Message> {
    Opened,
    Chose(Message),
    Key(Key),
}

/// The chosen option, which opens a list of all of them. The left and right arrows step through
/// the options without opening it.
pub(crate) fn dropdown<'a, T: Copy + PartialEq, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    options: impl IntoIterator<Item = (T, impl Into<Phrase>)>,
    chosen: T,
    on_choose: impl Fn(T) -> Message,
) -> Element<'a, Message> {
    let options: Vec<(T, Phrase)> =
        options.into_iter().map(|(value, words)| (value, words.into())).collect();
    let index = options.iter().position(|(value, _)| *value == chosen).unwrap_or(0);
    let words = options.get(index).map(|(_, words)| words.clone()).unwrap_or_default();
    let choose =
        |index: usize| options.get(index).map(|(value, _)| Inner::Chose(on_choose(*value)));

    let shown =
        row![label(&words.text, TextStyle::LABEL).whole().width(Fill), icon(Icon::Down, 20.0)]
            .align_y(Center);
    let closed = well(name, shown).padding([0, 14]).role(Role::Dropdown).value(&words.text);
    let closed = closed.on_arrows(index.checked_sub(1).and_then(choose), choose(index + 1));
    let rows = options.iter().enumerate().map(|(row, (_, words))| {
        let face = if row == index { Face::CHOSEN } else { Face::OPTION };
        let option = Control::new(words, face, label(&words.text, TextStyle::LABEL).whole());
        let option = option.role(Role::Option).selected(row == index).on_press_maybe(choose(row));
        option.align_left().width(Fill).height(ROW_HEIGHT).padding([0, 10]).into()
    });
    opening(closed.on_press(Inner::Opened).into(), rows.collect(), words)
}

/// `field`, with a button called `name` that opens a list of things to fill it with. Each option is
/// its words, a small picture and its message. Without options there is no button.
pub(crate) fn suggestions<'a, Message: Clone + 'a>(
    name: impl Into<Phrase>,
    field: Element<'a, Message>,
    options: impl IntoIterator<Item = (Phrase, Art, Message)>,
) -> Element<'a, Message> {
    let options: Vec<_> = options.into_iter().collect();
    let first = options.first().map(|(words, ..)| words.clone());
    let opener =
        icon_button(name, Icon::Down, Face::KEY, 42.0).role(Role::Dropdown).on_press(Inner::Opened);
    let closed = row![field.map(Inner::Chose), first.is_some().then_some(opener)].spacing(6);
    let rows = options.into_iter().map(|(words, art, message)| {
        let content = row![picture(art, 30, 30), label(&words.text, TextStyle::LABEL)];
        let option = Control::new(words, Face::OPTION, content.spacing(8).align_y(Center));
        let option = option.role(Role::Option).on_press(Inner::Chose(message));
        option.align_left().width(Fill).height(ROW_HEIGHT).padding([0, 6]).into()
    });
    opening(closed.into(), rows.collect(), first.unwrap_or_default())
}

/// `closed`, which opens a list of `rows` with the focus on the one called `focused`.
fn opening<'a, Message: Clone + 'a>(
    closed: Element<'a, Inner<Message>>,
    rows: Vec<Element<'a, Inner<Message>>>,
    focused: Phrase,
) -> Element<'a, Message> {
    let list_height = rows.len() as f32 * ROW_HEIGHT + 2.0 * PADDING;
    let card = Face::CARD.radius(14.0).lip(PAPER_LIP, 0.0).outline(PAPER_LIP, 2.0);
    let list = surface(card, container(Column::with_children(rows)).padding(PADDING));
    // A stage of its own gives the open list the keyboard, as it does a dialog.
    let list =
        Stage::new(Layer::new("list", list).role(LayerRole::List).focus_on(focused), Inner::Key)
            .into();
    decorated(closed, Dropdown { list, list_height })
}

struct Dropdown<'a, Message> {
    list: Element<'a, Inner<Message>>,
    list_height: f32,
}

#[derive(Default)]
struct State {
    /// The list's widgets exist only while it is open.
    open: Option<Tree>,
    press: Press,
}

/// Runs `update` on an inner widget, and passes on all that it asks of the shell but its messages.
fn intercept<Own, Message>(
    shell: &mut Shell<'_, Message>,
    update: impl FnOnce(&mut Shell<'_, Own>),
) -> Vec<Own> {
    let mut messages = Vec::new();
    let mut inner = Shell::new(&mut messages);
    update(&mut inner);
    shell.request_redraw_at(inner.redraw_request());
    // A field inside needs these to take typing, by an input method too.
    shell.request_input_method(inner.input_method());
    if inner.is_layout_invalid() {
        shell.invalidate_layout();
    }
    if inner.is_event_captured() {
        shell.capture_event();
    }
    messages
}

impl<Message> Decorator<Message> for Dropdown<'_, Message> {
    type Inner = Inner<Message>;
    type State = State;

    fn diff(&self, state: &mut State) {
        state.open.iter_mut().for_each(|list| list.diff(&self.list));
    }

    fn operate(&mut self, state: &mut State, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, &mut state.press);
    }

    fn update(
        &self,
        state: &mut State,
        shell: &mut Shell<'_, Message>,
        pass_on: impl FnOnce(&mut Shell<'_, Self::Inner>),
    ) {
        for message in intercept(shell, pass_on) {
            match message {
                Inner::Opened => state.open = Some(Tree::new(&self.list)),
                Inner::Chose(message) => shell.publish(message),
                Inner::Key(_) => {}
            }
        }
    }

    fn overlay<'a>(
        &'a mut self,
        State { open, press }: &'a mut State,
        anchor: Rectangle,
        _: Overlay<'a, Self::Inner>,
    ) -> Overlay<'a, Message> {
        open.as_ref()?;
        let (list, height) = (&mut self.list, self.list_height);
        Some(overlay::Element::new(Box::new(List { list, open, press, anchor, height })))
    }
}

struct List<'a, 'b, Message> {
    list: &'b mut Element<'a, Inner<Message>>,
    open: &'b mut Option<Tree>,
    press: &'b mut Press,
    anchor: Rectangle,
    height: f32,
}

impl<Message> overlay::Overlay<Message, Look, Renderer> for List<'_, '_, Message> {
    fn layout(&mut self, renderer: &Renderer, window: Size) -> layout::Node {
        let Some(tree) = self.open else { return layout::Node::default() };
        let below = self.anchor.y + self.anchor.height + PADDING / 2.0;
        let above = (self.anchor.y - self.height - PADDING / 2.0).max(0.0);
        let y = if below + self.height <= window.height { below } else { above };
        let limits = layout::Limits::new(Size::ZERO, Size::new(self.anchor.width, self.height));
        self.list.as_widget_mut().layout(tree, renderer, &limits).move_to([self.anchor.x, y])
    }

    fn operate(&mut self, layout: Layout<'_>, renderer: &Renderer, operation: &mut dyn Operation) {
        if let Some(tree) = self.open {
            self.list.as_widget_mut().operate(tree, layout, renderer, operation);
        }
    }

    fn update(
        &mut self,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
    ) {
        let Some(tree) = self.open else { return };
        let is_click = is_press(event);
        let mut closes = is_click && !cursor.is_over(layout.bounds());
        let list = self.list.as_widget_mut();
        for message in intercept(shell, |shell| {
            list.update(tree, event, layout, cursor, renderer, clipboard, shell, &layout.bounds());
        }) {
            closes |= matches!(message, Inner::Chose(_) | Inner::Key(Key::Escape));
            if let Inner::Chose(message) = message {
                *self.press = Press(true);
                shell.publish(message);
            }
        }
        if is_click || matches!(event, Event::Keyboard(_)) {
            shell.capture_event();
        }
        if closes {
            *self.open = None;
            shell.request_redraw();
        }
    }

    fn draw(
        &self,
        renderer: &mut Renderer,
        look: &Look,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
    ) {
        if let Some(tree) = &self.open {
            let viewport = &layout.bounds();
            self.list.as_widget().draw(tree, renderer, look, style, layout, cursor, viewport);
        }
    }

    fn mouse_interaction(
        &self,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
    ) -> mouse::Interaction {
        let is_over = cursor.is_over(layout.bounds());
        if is_over { mouse::Interaction::Pointer } else { mouse::Interaction::None }
    }
}
