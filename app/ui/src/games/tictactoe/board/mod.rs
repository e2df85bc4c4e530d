//! The board as a widget.

mod animation;
mod notes;
mod paint;
mod small_boards;
mod trail;

use std::borrow::Cow;

use crisscross_engine::tictactoe::{Board, Cell, Mark, SmallBoards};
use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, keyboard, mouse, touch, window};

pub(crate) use animation::Animation;
pub(crate) use notes::{Notes, letter};

use super::errors;
use crate::key;
use crate::motion::TickRate;
use crate::skin::board::Grid;
use crate::widget::{
    Contact, Description, Element, Focus, Held, Landmark, Look, Role, is_describing,
};
use crate::words::{Phrase, phrase, tr};
use trail::Trail;

pub(crate) fn name() -> Phrase {
    phrase!("tictactoe-board")
}

pub(super) struct BoardView<'a, Message> {
    pub(super) board: Cow<'a, Board>,
    pub(super) on_choose: Option<fn(Cell) -> Message>,
    /// Takes the place of `on_choose` for the pointer.
    pub(super) on_click: Option<fn(Cell) -> Message>,
    pub(super) has_names: bool,
    /// Whether the viewer is to move, and so is shown the mark to come.
    pub(super) accepts_moves: bool,
    /// How far the last move has been shown.
    pub(super) animation: Animation,
    /// Gives a line its whole win effect, and not just the strike, with so much room around it.
    pub(super) celebration_room: Option<f32>,
    /// Lets the board answer to the pointer, and is sent for a press that is no move.
    pub(super) on_touch: Option<Message>,
    /// Without a trail, `on_touch` is the only answer.
    pub(super) leaves_trail: bool,
    /// A cell that refused a mark, and how far its shake has come.
    pub(super) shake: Option<(Cell, f32)>,
    /// The move that the coach recommends, and whose it is.
    pub(super) advised: Option<(Cell, Mark)>,
    /// Whether X is blue and O red, as when the second seat has started.
    pub(super) is_swapped: bool,
    /// With these, the marks are drawn as numbered tiles.
    pub(super) notes: Option<Notes>,
}

#[derive(Default)]
struct State {
    focus: Focus,
    /// The cell that the arrow keys have reached.
    focused: Option<Cell>,
    /// The advice, or the middle of the small board to play in, that `focused` was last moved to.
    advised: Option<Cell>,
    hovered: Option<Cell>,
    held: Held<Cell>,
    trail: Trail,
    caches: paint::Caches,
}

impl<Message> BoardView<'_, Message> {
    /// A board that is only looked at.
    pub(super) fn picture(board: Board) -> Self {
        Self {
            board: Cow::Owned(board),
            on_choose: None,
            on_click: None,
            has_names: false,
            accepts_moves: false,
            animation: Animation::DONE,
            celebration_room: None,
            on_touch: None,
            leaves_trail: false,
            shake: None,
            advised: None,
            is_swapped: false,
            notes: None,
        }
    }

    fn grid(&self, layout: Layout<'_>) -> Grid {
        Grid::new(self.board.rules().size(), layout.bounds(), self.has_names)
    }

    fn focused(&self, state: &State) -> Cell {
        let size = self.board.rules().size();
        let middle = Cell { x: size.width() / 2, y: size.height() / 2 };
        state.focused.filter(|&cell| size.contains(cell)).unwrap_or(middle)
    }

    /// Where a press on `cell` would put a mark. Under gravity that is further down, but a press
    /// on a mark stays a press on that mark.
    fn target(&self, cell: Cell) -> Cell {
        if self.board.get(cell).is_some() { cell } else { self.board.landing(cell) }
    }

    fn accepts(&self, cell: Cell) -> bool {
        self.accepts_moves && self.board.check(cell).is_ok()
    }

    fn describe(&self, cell: Cell, board: &Description) -> Description {
        let text = self.board.rules().size().name(cell);
        let name = Phrase { id: format!("{}/{text}", board.id), text };
        let mut square = Description::new(Role::Cell, name);
        let mut placed = self.notes.iter().flat_map(|notes| &notes.placed);
        let placed = placed.find_map(|&(at, mark)| (at == cell).then_some(mark));
        square.value = Some(match self.board.get(cell).or(placed) {
            Some(mark) if self.board.fading() == Some(cell) => {
                tr!("tictactoe-square-fading", mark = format!("{mark:?}"))
            }
            Some(mark) => format!("{mark:?}"),
            None if self.board.is_rock(cell) => tr!("tictactoe-square-rock"),
            None => tr!("tictactoe-square-empty"),
        });
        square.state.is_enabled = self.accepts(self.target(cell));
        square.detail = match self.board.check(self.target(cell)) {
            Ok(()) if self.target(cell) != cell => Some(tr!(
                "reader-lands",
                square = self.board.rules().size().name(self.target(cell))
            )),
            Err(refusal) if self.accepts_moves && self.board.get(cell).is_none() => {
                Some(errors::refusal(refusal))
            }
            _ => None,
        };
        square
    }

    /// Where the viewer's mark is about to go.
    fn previewed(&self, state: &State) -> Option<Cell> {
        let focused =
            (state.focus == Focus::Visible).then(|| self.board.landing(self.focused(state)));
        state.hovered.map(|cell| self.target(cell)).or(focused).filter(|&cell| self.accepts(cell))
    }
}

impl<Message: Clone> BoardView<'_, Message> {
    /// Answers a pointer that moves over the board, or presses it without making a move.
    fn update_trail(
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
        let required = || Some(SmallBoards::cell(self.board.small_boards()?.required()?, 4));
        let advised = self.advised.map(|(cell, _)| cell).or_else(required);
        if std::mem::replace(&mut state.advised, advised) != advised {
            state.focused = advised.or(state.focused);
        }
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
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
            Landmark::Open.offer(operation);
            for cell in size.cells() {
                let mut square = self.describe(cell, &whole);
                let is_focused = whole.state.is_focused && cell == self.focused(state);
                square.state.is_focused = is_focused;
                square.offer(grid.square(cell), operation);
                // A screen reader may have asked for it.
                if square.state.is_focused && !is_focused {
                    state.focused = Some(cell);
                }
            }
            Landmark::Close.offer(operation);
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
        let (state, grid) = (tree.state.downcast_mut::<State>(), self.grid(layout));
        self.update_trail(&mut state.trail, event, &grid, cursor, shell);
        let Some(on_choose) = self.on_choose else { return };
        let pointed = cursor.position().and_then(|point| grid.cell_at(point));
        let before = (state.hovered, state.focused);
        let clicked = state.held.update(event, cursor, pointed.map(|cell| self.target(cell)));
        let chosen = match event {
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft) => {
                state.hovered = pointed;
                None
            }
            Event::Keyboard(keyboard::Event::KeyPressed {
                key, physical_key, modifiers, ..
            }) if state.focus.is_here() => {
                let from = self.focused(state);
                let is_digit =
                    matches!(key::Key::new(key, *physical_key, *modifiers), Some(key::Key::Pad(_)));
                let step = |by: Vector| {
                    let x = from.x.checked_add_signed(by.x as i8)?;
                    Some(Cell { x, y: from.y.checked_add_signed(by.y as i8)? })
                };
                // At the board's edge the arrow is left for the stage, which moves the focus on.
                if let Some(to) = key::arrow(key)
                    .and_then(step)
                    .filter(|&to| !is_digit && self.board.rules().size().contains(to))
                {
                    (state.focused, state.hovered) = (Some(to), None);
                    shell.capture_event();
                }
                key::presses(key).then_some((from, self.board.landing(from)))
            }
            _ => pointed.zip(clicked),
        };
        if let Some((cell, target)) = chosen {
            state.focused = Some(cell);
            shell.publish(self.on_click.filter(|_| clicked.is_some()).unwrap_or(on_choose)(target));
            shell.capture_event();
        }
        if (state.hovered, state.focused) != before {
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
