//! The live preview: a game that plays itself, with every chosen skin in it.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Cell, Mode, Rules, Size};
use iced::widget::{column, container, row, stack};
use iced::{Center, Fill};

use super::Message;
use crate::art::{Icon, Mood};
use crate::look::BAR;
use crate::screen::Context;
use crate::screen::table::tictactoe::{BoardView, Progress};
use crate::skin::background::Presence;
use crate::skin::menu::Rank;
use crate::widget::{Element, Type, backdrop, icon, label, outline, painted, picture};

/// A win for X that is also one under gravity.
const MOVES: [(u8, u8); 7] = [(1, 2), (0, 2), (0, 1), (2, 2), (2, 1), (0, 0), (1, 1)];
const SECONDS_PER_MOVE: f32 = 0.7;
const SECONDS_AFTER_WIN: f32 = 4.0;
const LAST_MOVE: f32 = (MOVES.len() - 1) as f32 * SECONDS_PER_MOVE;
const RIM: f32 = 6.0;

/// Where the game began on the clock for loops.
#[derive(Debug, Clone, Copy)]
pub(super) struct Demo(f32);

impl Demo {
    pub(super) fn at_the_win(ambient: f32) -> Self {
        Self(ambient - LAST_MOVE - 0.01)
    }

    fn position(self, Context { ambient, calm, skins, .. }: Context) -> (Board, Progress) {
        let time = if calm {
            LAST_MOVE + SECONDS_AFTER_WIN
        } else {
            (ambient - self.0).rem_euclid(LAST_MOVE + SECONDS_AFTER_WIN)
        };
        let played = ((time / SECONDS_PER_MOVE) as usize).min(MOVES.len() - 1);
        let mode = skins.rule().filter(|&mode| mode == Mode::Gravity).unwrap_or_default();
        let mut board = Board::new(Rules::new(Size::default(), mode, &[]).unwrap_or_default());
        for &(x, y) in &MOVES[..=played] {
            let refusal = board.play(Cell { x, y });
            debug_assert_eq!(refusal, Ok(()));
        }
        let since = Duration::from_secs_f32((time - played as f32 * SECONDS_PER_MOVE).max(0.0));
        let progress = Progress::at(&board, since);
        (board, progress)
    }
}

pub(super) fn view(demo: Demo, context: Context) -> Element<'static, Message> {
    let Context { fit, skins, ambient, .. } = context;
    let (board, progress) = demo.position(context);
    let mood = if board.lines().is_empty() { Mood::Think } else { Mood::Cheer };
    let board = BoardView::still(board).progress(progress).celebrating(fit.pick(24.0, 16.0));
    let board = board.on_touch(Message::Touched(skins.board.sound), context.calm);

    let sample = |words, symbol, rank| {
        let content =
            row![icon(symbol, 22.0), label(words, Type::LABEL)].spacing(8).align_y(Center);
        container(skins.menu.plate(rank, content, [0, 16].into())).height(fit.pick(54, 44))
    };
    let side = column![
        sample("Play", Icon::Play, Rank::Leading),
        sample("More", Icon::Dots, Rank::Small),
        picture(skins.companion.art(mood), Fill, Fill),
    ];
    let content =
        row![container(board).padding([4, 8]), side.spacing(10).width(fit.pick(200, 150))];
    let framed =
        painted(content.spacing(fit.gap()).padding(fit.pick(28, 20)), |renderer, look, bounds| {
            outline(renderer, bounds, 20.0, 1.5 * RIM, look.colour(BAR));
        });
    let ground = container(backdrop(Presence::Bright, ambient)).padding(RIM);
    stack![ground, framed].into()
}
