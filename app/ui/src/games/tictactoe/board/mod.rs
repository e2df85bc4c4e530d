//! The board as a widget.

mod paint;
mod progress;
mod trail;

use std::borrow::Cow;

use crisscross_engine::tictactoe::{Board, Cell, Mark};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, keyboard, mouse, touch, window};

pub(crate) use progress::Progress;

use crate::key;
use crate::motion::TickRate;
use crate::skin::board::Grid;
use crate::widget::{Contact, Element, Focus, Held, Look};
use crate::widget::{Description, Role, is_describing};
use crate::words::{Phrase, phrase, tr};
use trail::Trail;

pub(crate) fn name() -> Phrase {
    phrase!("tictactoe-board")
}

pub(crate) struct BoardView<'a, Message> {
    board: Cow<'a, Board>,
    on_choose: Option<fn(Cell) -> Message>,
    has_names: bool,
    is_inviting: bool,
    progress: Progress,
    party_room: Option<f32>,
    on_touch: Option<Message>,
    leaves_trail: bool,
    shake: Option<(Cell, f32)>,
    advised: Option<(Cell, Mark)>,
}

#[derive(Default)]
struct State {
    focus: Focus,
    /// The cell that the arrow keys have reached.
    keyed: Option<Cell>,
    /// The advice that `keyed` was last moved to.
    advised: Option<Cell>,
    hovered: Option<Cell>,
    held: Held<Cell>,
    trail: Trail,
    still: paint::Still,
}

impl<'a, Message> BoardView<'a, Message> {
    /// A board that is only looked at.
    pub(crate) fn still(board: Board) -> Self {
        Self::new(Cow::Owned(board), None)
    }

    pub(crate) fn live(board: &'a Board, on_choose: fn(Cell) -> Message) -> Self {
        Self::new(Cow::Borrowed(board), Some(on_choose))
    }

    fn new(board: Cow<'a, Board>, on_choose: Option<fn(Cell) -> Message>) -> Self {
        Self {
            board,
            on_choose,
            has_names: false,
            is_inviting: false,
            progress: Progress::DONE,
            party_room: None,
            on_touch: None,
            leaves_trail: false,
            shake: None,
            advised: None,
        }
    }

    /// The move that the coach recommends, and whose it is.
    pub(crate) fn advising(self, advised: Option<(Cell, Mark)>) -> Self {
        Self { advised, ..self }
    }

    pub(crate) fn named_cells(self, has_names: bool) -> Self {
        Self { has_names, ..self }
    }

    /// Whether the viewer is to move, and so is shown the mark to come.
    pub(crate) fn inviting(self, is_inviting: bool) -> Self {
        Self { is_inviting, ..self }
    }

    /// How far the last move has been shown.
    pub(crate) fn progress(self, progress: Progress) -> Self {
        Self { progress, ..self }
    }

    /// Gives a line its whole win effect, and not just the strike, with so much room around it.
    pub(crate) fn celebrating(self, room: f32) -> Self {
        Self { party_room: Some(room), ..self }
    }

    /// Lets the board answer to the pointer, and sends `message` for a press that is no move.
    /// While `reduced_motion`, the message is the only answer.
    pub(crate) fn on_touch(self, message: Message, reduced_motion: bool) -> Self {
        Self { on_touch: Some(message), leaves_trail: !reduced_motion, ..self }
    }

    /// A cell that refused a mark, and how far its shake has come.
    pub(crate) fn shaking(self, shake: Option<(Cell, f32)>) -> Self {
        Self { shake: shake.filter(|&(_, progress)| progress < 1.0), ..self }
    }

    fn grid(&self, layout: Layout<'_>) -> Grid {
        Grid::new(self.board.rules().size(), layout.bounds(), self.has_names)
    }

    fn keyed(&self, state: &State) -> Cell {
        let size = self.board.rules().size();
        state
            .keyed
            .filter(|&cell| size.contains(cell))
            .unwrap_or(Cell { x: size.width() / 2, y: size.height() / 2 })
    }

    /// Where a press on `cell` would put a mark. Under gravity that is further down, but a press
    /// on a mark stays a press on that mark.
    fn target(&self, cell: Cell) -> Cell {
        if self.board.get(cell).is_some() { cell } else { self.board.landing(cell) }
    }

    fn accepts(&self, cell: Cell) -> bool {
        self.is_inviting && self.board.check(cell).is_ok()
    }

    fn describe(&self, cell: Cell, board: &Description) -> Description {
        let text = self.board.rules().size().name(cell);
        let name = Phrase { id: format!("{}/{text}", board.id), text };
        let mut square = Description::new(Role::Cell, name);
        square.value = Some(match self.board.get(cell) {
            Some(mark) if self.board.fading() == Some(cell) => {
                tr!("tictactoe-square-fading", mark = format!("{mark:?}"))
            }
            Some(mark) => format!("{mark:?}"),
            None if self.board.is_rock(cell) => tr!("tictactoe-square-rock"),
            None => tr!("tictactoe-square-empty"),
        });
        square.state.is_enabled = self.accepts(self.target(cell));
        square
    }

    /// Where the viewer's mark is about to go.
    fn aimed(&self, state: &State) -> Option<Cell> {
        let keyed = (state.focus == Focus::Visible).then(|| self.board.landing(self.keyed(state)));
        state.hovered.map(|cell| self.target(cell)).or(keyed).filter(|&cell| self.accepts(cell))
    }
}

impl<Message: Clone> BoardView<'_, Message> {
    fn feel(
        &self,
        trail: &mut Trail,
        event: &Event,
        grid: &Grid,
        cursor: mouse::Cursor,
        shell: &mut Shell<'_, Message>,
    ) {
        let Some(on_touch) = &self.on_touch else { return };
        let is_press = match event {
            &Event::Window(window::Event::RedrawRequested(now)) => {
                trail.age(now);
                if let Some(frame) = TickRate::Looping.interval().filter(|_| !trail.is_empty()) {
                    shell.request_redraw_at(now + frame);
                }
                return;
            }
            _ if Contact::of(event) == Some(Contact::Down) => true,
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }) => false,
            _ => return,
        };
        let Some(place) = cursor.position_over(grid.card) else { return };
        let is_move = grid.cell_at(place).is_some_and(|cell| self.accepts(self.target(cell)));
        if is_press && !is_move {
            shell.publish(on_touch.clone());
        }
        // A trail that is already there asks for its own frames.
        let was_empty = trail.is_empty();
        if self.leaves_trail && trail.touch(place, is_press) && was_empty {
            shell.request_redraw();
        }
    }
}

impl<Message: Clone> Widget<Message, Look, Renderer> for BoardView<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn diff(&self, tree: &mut Tree) {
        let state = tree.state.downcast_mut::<State>();
        let advised = self.advised.map(|(cell, _)| cell);
        if std::mem::replace(&mut state.advised, advised) != advised {
            state.keyed = advised.or(state.keyed);
        }
    }

    fn layout(
        &mut self,
        _tree: &mut Tree,
        _renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        _renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        if self.on_choose.is_none() {
            return;
        }
        let (grid, size) = (self.grid(layout), self.board.rules().size());
        let state = tree.state.downcast_mut::<State>();
        let mut whole = Description::new(Role::Grid, name());
        state.focus.offer(&mut whole, grid.card, operation);
        if is_describing(operation) {
            for cell in size.cells() {
                let mut square = self.describe(cell, &whole);
                square.state.is_focused = whole.state.is_focused && cell == self.keyed(state);
                square.offer(grid.square(cell), operation);
            }
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _renderer: &Renderer,
        _clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        _viewport: &Rectangle,
    ) {
        let state = tree.state.downcast_mut::<State>();
        self.feel(&mut state.trail, event, &self.grid(layout), cursor, shell);
        let Some(on_choose) = self.on_choose else { return };
        let pointed = cursor.position().and_then(|point| self.grid(layout).cell_at(point));
        let before = (state.hovered, state.keyed);
        let clicked = state.held.update(event, cursor, pointed.map(|cell| self.target(cell)));
        let chosen = match event {
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft) => {
                state.hovered = pointed;
                None
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key, physical_key, modifiers, ..
            }) if state.focus.is_here() => {
                let from = self.keyed(state);
                let is_digit =
                    matches!(key::Key::new(key, *physical_key, *modifiers), Some(key::Key::Pad(_)));
                let step = |by: Vector| {
                    Some(Cell {
                        x: from.x.checked_add_signed(by.x as i8)?,
                        y: from.y.checked_add_signed(by.y as i8)?,
                    })
                };
                // At the board's edge the arrow is left for the stage, which moves the focus on.
                if let Some(to) = key::arrow(key)
                    .and_then(step)
                    .filter(|&to| !is_digit && self.board.rules().size().contains(to))
                {
                    (state.keyed, state.hovered) = (Some(to), None);
                    shell.capture_event();
                }
                key::presses(key).then_some((from, self.board.landing(from)))
            }
            _ => pointed.zip(clicked),
        };
        if let Some((cell, target)) = chosen {
            state.keyed = Some(cell);
            shell.publish(on_choose(target));
            shell.capture_event();
        }
        if (state.hovered, state.keyed) != before {
            shell.request_redraw();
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
        self.paint(renderer, look, &self.grid(layout), tree.state.downcast_ref(), layout.bounds());
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        _layout: Layout<'_>,
        _cursor: mouse::Cursor,
        _viewport: &Rectangle,
        _renderer: &Renderer,
    ) -> mouse::Interaction {
        match tree.state.downcast_ref::<State>().hovered {
            Some(cell) if self.accepts(self.target(cell)) => mouse::Interaction::Pointer,
            _ => mouse::Interaction::None,
        }
    }
}

impl<'a, Message: Clone + 'a> From<BoardView<'a, Message>> for Element<'a, Message> {
    fn from(board: BoardView<'a, Message>) -> Self {
        Self::new(board)
    }
}
