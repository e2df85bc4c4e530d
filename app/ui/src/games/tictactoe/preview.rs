//! The boards on which Options shows the skins off.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Size};

use super::board::{Animation, BoardView};
use crate::component::Context;
use crate::skin::Chosen;
use crate::skin::board::Grid;
use crate::skin::theme::Theme;
use crate::widget::{Element, sketched};

/// A win for X that is also one under gravity.
const MOVES: [(u8, u8); 7] = [(1, 2), (0, 2), (0, 1), (2, 2), (2, 1), (0, 0), (1, 1)];
const SECONDS_PER_MOVE: f32 = 0.7;
const SECONDS_AFTER_WIN: f32 = 4.0;
const LAST_MOVE: f32 = (MOVES.len() - 1) as f32 * SECONDS_PER_MOVE;

/// A game that plays itself. It holds where it began on the clock for loops.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Demo(f32);

impl Demo {
    pub(crate) fn at_the_win(loop_time: f32) -> Self {
        Self(loop_time - LAST_MOVE - 0.01)
    }

    /// The board, and whether the game on it is won.
    pub(crate) fn view<Message: Clone + 'static>(
        self,
        on_touch: Message,
        context: Context,
    ) -> (Element<'static, Message>, bool) {
        let (animation, board) = self.position(context);
        let is_won = !board.lines().is_empty();
        let board = BoardView {
            animation,
            celebration_room: Some(context.fit.pick(24.0, 16.0)),
            on_touch: Some(on_touch),
            leaves_trail: !context.reduced_motion,
            ..BoardView::picture(board)
        };
        (board.into(), is_won)
    }

    fn position(self, context: Context) -> (Animation, Board) {
        let Context { loop_time, reduced_motion, skins, .. } = context;
        let time = if reduced_motion {
            LAST_MOVE + SECONDS_AFTER_WIN
        } else {
            (loop_time - self.0).rem_euclid(LAST_MOVE + SECONDS_AFTER_WIN)
        };
        let played = ((time / SECONDS_PER_MOVE) as usize).min(MOVES.len() - 1);
        let mode = skins.rule().filter(|&mode| mode == Mode::Gravity).unwrap_or_default();
        let mut board = Board::new(Rules::new(Size::default(), mode, &[]).unwrap_or_default());
        for &(x, y) in &MOVES[..=played] {
            let refusal = board.play(Cell { x, y });
            debug_assert_eq!(refusal, Ok(()));
        }
        let since = Duration::from_secs_f32((time - played as f32 * SECONDS_PER_MOVE).max(0.0));
        (Animation::at(&board, since), board)
    }
}

/// A theme's board and marks, for its button.
pub(crate) fn swatch_board<Message: 'static>(
    theme: Chosen<Theme>,
    side: f32,
) -> Element<'static, Message> {
    sketched(side, theme, move |sketch, _, bounds| {
        let grid = Grid::new(Size::default(), bounds, false);
        (theme.board.draw)(sketch, &grid);
        for (cell, mark) in grid.cells().step_by(2).zip([Mark::X, Mark::O, Mark::X, Mark::O]) {
            theme.marks.draw(&mut grid.cell(sketch, cell), mark, theme.board.inks, 1.0);
        }
    })
}
