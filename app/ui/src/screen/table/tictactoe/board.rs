//! The board as a widget.

use std::borrow::Cow;
use std::cell::RefCell;
use std::f32::consts::TAU;

use crisscross_engine::tictactoe::{Board, Cell, Line};
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::text::{self, Renderer as _};
use iced::advanced::widget::{Id, Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, renderer};
use iced::widget::canvas::{Cache, Frame};
use iced::{Event, Length, Rectangle, Renderer, Size, Vector, keyboard, mouse, touch};

use super::grid::Grid;
use super::marks;
use crate::look::{GOLD, GOLD_PALE, MUTED, PAPER_LIP, RED_PALE, SAND};
use crate::widget::{Element, Face, Focus, Type, fill, outline};
use crate::{Look, key};

pub(super) const NAME: &str = "The board";

pub(crate) struct BoardView<'a, Message> {
    board: Cow<'a, Board>,
    on_choose: Option<fn(Cell) -> Message>,
    has_names: bool,
    is_inviting: bool,
    mark_progress: f32,
    strike_progress: f32,
    shake: Option<(Cell, f32)>,
}

#[derive(Default)]
struct State {
    focus: Focus,
    /// The cell that the arrow keys have reached.
    keyed: Option<Cell>,
    hovered: Option<Cell>,
    /// The marks that stand still, and what they were drawn for.
    settled: Cache,
    settled_for: RefCell<Option<(Board, Grid, Vec<Cell>)>>,
}

impl<'a, Message> BoardView<'a, Message> {
    /// A board that is only looked at.
    pub(crate) fn still(board: Board) -> Self {
        Self::new(Cow::Owned(board), None)
    }

    pub(super) fn live(board: &'a Board, on_choose: fn(Cell) -> Message) -> Self {
        Self::new(Cow::Borrowed(board), Some(on_choose))
    }

    fn new(board: Cow<'a, Board>, on_choose: Option<fn(Cell) -> Message>) -> Self {
        Self {
            board,
            on_choose,
            has_names: false,
            is_inviting: false,
            mark_progress: 1.0,
            strike_progress: 1.0,
            shake: None,
        }
    }

    pub(super) fn named_cells(self, has_names: bool) -> Self {
        Self { has_names, ..self }
    }

    /// Whether the viewer is to move, and so is shown the mark to come.
    pub(super) fn inviting(self, is_inviting: bool) -> Self {
        Self { is_inviting, ..self }
    }

    /// How far the last mark and the strike have been drawn, from 0 to 1.
    pub(super) fn progress(self, (mark_progress, strike_progress): (f32, f32)) -> Self {
        Self { mark_progress, strike_progress, ..self }
    }

    /// A cell that refused a mark, and how far its shake has come.
    pub(super) fn shaking(self, shake: Option<(Cell, f32)>) -> Self {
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

    fn draw_cells(&self, renderer: &mut Renderer, look: &Look, grid: &Grid) {
        Face::CARD
            .radius(grid.radius)
            .lip(PAPER_LIP, grid.lip)
            .draw(renderer, look, grid.card, 0.0);
        let lines = if self.strike_progress > 0.0 { self.board.lines() } else { Vec::new() };
        let in_line: Vec<Cell> = lines.into_iter().flat_map(Line::cells).collect();
        let last = self.board.moves().last().copied();
        for cell in self.board.rules().size().cells() {
            let paint = match self.shake {
                Some((shaken, _)) if shaken == cell => RED_PALE,
                _ if in_line.contains(&cell) => GOLD,
                _ if Some(cell) == last => GOLD_PALE,
                _ => SAND,
            };
            fill(renderer, grid.square(cell), grid.cell_radius(), look.colour(paint));
        }
        if let Some(last) = last {
            outline(
                renderer,
                grid.square(last),
                grid.cell_radius(),
                (grid.pitch * 0.03).max(1.5),
                look.colour(GOLD),
            );
        }
    }

    fn draw_names(renderer: &mut Renderer, look: &Look, grid: &Grid) {
        for (name, centre) in grid.names() {
            let line = Type::BADGE.sized((grid.pitch * 0.62).min(15.0)).line(name);
            let line = text::Text {
                align_x: text::Alignment::Center,
                align_y: iced::Center.into(),
                bounds: Size::new(30.0, 30.0),
                ..line
            };
            renderer.fill_text(line, centre, look.colour(MUTED), grid.card);
        }
    }

    fn draw_marks(&self, renderer: &mut Renderer, look: &Look, grid: &Grid, state: &State) {
        let (board, room) = (&*self.board, grid.card);
        let last = board.moves().last().copied();
        let moving: Vec<Cell> = last
            .into_iter()
            .chain(self.shake.map(|(cell, _)| cell).filter(|&cell| Some(cell) != last))
            .collect();
        let draw = |frame: &mut Frame, cell: Cell, square: Rectangle, progress: f32| match board
            .get(cell)
        {
            Some(mark) => {
                marks::draw(frame, look, mark, square, progress, board.fading() == Some(cell))
            }
            None if board.is_rock(cell) => marks::draw_rock(frame, look, square),
            None => {}
        };

        let wanted = Some((board.clone(), *grid, moving.clone()));
        if state.settled_for.replace(wanted.clone()) != wanted {
            state.settled.clear();
        }
        let settled = state.settled.draw_with_bounds(renderer, room, |frame| {
            for cell in board.rules().size().cells().filter(|cell| !moving.contains(cell)) {
                draw(frame, cell, grid.square(cell), 1.0);
            }
        });
        renderer.draw_geometry(settled);

        let mut frame = Frame::with_bounds(renderer, room);
        for cell in moving {
            let sway = self
                .shake
                .filter(|&(shaken, _)| shaken == cell)
                .map_or(0.0, |(_, t)| (3.0 * TAU * t).sin() * (1.0 - t));
            let square = grid.square(cell) + Vector::new(0.07 * grid.pitch * sway, 0.0);
            draw(
                &mut frame,
                cell,
                square,
                if Some(cell) == last { self.mark_progress } else { 1.0 },
            );
        }
        let aimed = if state.focus == Focus::Visible {
            state.hovered.or(Some(self.keyed(state)))
        } else {
            state.hovered
        };
        if let Some(cell) = aimed
            .map(|cell| board.landing(cell))
            .filter(|&cell| self.is_inviting && board.check(cell).is_ok())
        {
            marks::draw(&mut frame, look, board.turn(), grid.square(cell), 1.0, true);
        }
        for line in board.lines().into_iter().filter(|_| self.strike_progress > 0.0) {
            marks::draw_strike(
                &mut frame,
                look,
                grid.square(line.from),
                grid.square(line.to),
                self.strike_progress,
            );
        }
        renderer.draw_geometry(frame.into_geometry());
    }
}

impl<Message> Widget<Message, Look, Renderer> for BoardView<'_, Message> {
    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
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
        if self.on_choose.is_some() {
            let (grid, size, id) = (self.grid(layout), self.board.rules().size(), Id::new(NAME));
            tree.state.downcast_mut::<State>().focus.offer(&id, grid.card, operation);
            operation.text(Some(&id), grid.card, NAME);
            size.cells().for_each(|cell| operation.text(None, grid.square(cell), &size.name(cell)));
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
        let Some(on_choose) = self.on_choose else { return };
        let state = tree.state.downcast_mut::<State>();
        let pointed = cursor.position().and_then(|point| self.grid(layout).cell_at(point));
        let before = (state.hovered, state.keyed);
        let chosen = match event {
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft) => {
                state.hovered = pointed;
                None
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
            | Event::Touch(touch::Event::FingerPressed { .. }) => pointed,
            Event::Keyboard(keyboard::Event::KeyPressed {
                key,
                physical_key,
                modifiers,
                repeat,
                ..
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
                (key::presses(key) && !repeat).then_some(from)
            }
            _ => None,
        };
        if let Some(cell) = chosen {
            state.keyed = Some(cell);
            shell.publish(on_choose(self.board.landing(cell)));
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
        let (state, grid) = (tree.state.downcast_ref::<State>(), self.grid(layout));
        self.draw_cells(renderer, look, &grid);
        if self.has_names {
            Self::draw_names(renderer, look, &grid);
        }
        self.draw_marks(renderer, look, &grid, state);
        state.focus.draw_ring(
            renderer,
            look,
            grid.square(self.keyed(state)),
            grid.cell_radius(),
            -1.0,
            true,
        );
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
            Some(cell)
                if self.is_inviting && self.board.check(self.board.landing(cell)).is_ok() =>
            {
                mouse::Interaction::Pointer
            }
            _ => mouse::Interaction::None,
        }
    }
}

impl<'a, Message: 'a> From<BoardView<'a, Message>> for Element<'a, Message> {
    fn from(board: BoardView<'a, Message>) -> Self {
        Self::new(board)
    }
}
