//! Choosing a board and its rule.

use crisscross_engine::tictactoe::{Board, Cell, Mode, Rules, Size};
use iced::widget::column;

use crate::component::prelude::*;
use crate::games::tictactoe::board::BoardView;
use crate::games::tictactoe::preset::Preset;
use crate::games::tictactoe::{example_rules, terms, ultimate};
use crate::widget::Stepper;

/// The settings for a board. Shrinking it shortens the line, so every choice is a playable one.
/// With an `imposed` rule, which is that of the board's skin, `mode` is kept for another day.
pub(crate) fn options<Message: Clone + 'static>(
    size: Size,
    mode: Mode,
    imposed: Option<Mode>,
    fit: Fit,
    on_choose: fn(Size, Mode) -> Message,
) -> Element<'static, Message> {
    let (width, height, line) = (size.width(), size.height(), size.line());
    let longest = width.max(height);
    let mode = if size.is_ultimate() && imposed.is_none() { Mode::Classic } else { mode };
    let resized = move |(width, height, line): (u8, u8, u8)| {
        Size::new(width, height, line.min(width.max(height))).unwrap_or(size)
    };
    let stepper = |name, value, highest_allowed, sides: &dyn Fn(u8) -> _| {
        let stepper =
            Stepper { name, value, range: Size::MIN_SIDE..=Size::MAX_SIDE, highest_allowed };
        stepper.view(|value| on_choose(resized(sides(value)), mode))
    };

    let preset = |it: Preset| ((it.size(), imposed.map_or(it.mode(), |_| mode)), it.name());
    let mut presets = Vec::from(Preset::ALL.map(preset));
    if presets.iter().all(|(preset, _)| *preset != (size, mode)) {
        presets.push(((size, mode), phrase!("tictactoe-preset-own")));
    }
    let on_preset = |(size, mode)| on_choose(size, mode);
    let presets = dropdown(phrase!("tictactoe-preset"), presets, (size, mode), on_preset);
    if size.is_ultimate() {
        let about =
            paragraph(tr!("ultimate-about"), TextStyle::BODY.sized(fit.pick(17.0, 15.0)), MUTED);
        let about = container(about.center()).center_x(Fill).center_y(fit.pick(216, 200));
        return column![setting(tr!("tictactoe-preset"), presets), about]
            .spacing(fit.pick(8, 4))
            .into();
    }
    let modes = Mode::ALL.map(|mode| (mode, terms::mode(mode)));
    let modes = || dropdown(phrase!("tictactoe-rule"), modes, mode, |mode| on_choose(size, mode));
    let is_blocked = line == longest && longest < Size::MAX_SIDE;
    let why = is_blocked.then(|| tr!("tictactoe-line-too-long", line = line + 1));
    column![
        setting(tr!("tictactoe-preset"), presets),
        stepper(phrase!("tictactoe-width"), width, Size::MAX_SIDE, &|it| (it, height, line)),
        stepper(phrase!("tictactoe-height"), height, Size::MAX_SIDE, &|it| (width, it, line)),
        stepper(phrase!("tictactoe-line"), line, longest, &|it| (width, height, it)),
        setting("", label(why.unwrap_or_default(), TextStyle::CAPTION).paint(MUTED).whole()),
        setting(tr!("tictactoe-rule"), imposed.map_or_else(modes, locked)),
    ]
    .spacing(fit.pick(8, 4))
    .into()
}

fn locked<Message: 'static>(mode: Mode) -> Element<'static, Message> {
    let why = label(tr!("tictactoe-rule-locked"), TextStyle::CAPTION).paint(MUTED);
    let words = column![label(terms::mode(mode).text, TextStyle::LABEL), why].width(Fill);
    row![words, icon(Icon::Lock, 20.0).paint(MUTED)].height(44).align_y(Center).into()
}

/// A small picture of the board with one line on it, beside its rule in words.
pub(crate) fn preview<Message: Clone + 'static>(
    size: Size,
    mode: Mode,
    fit: Fit,
) -> Element<'static, Message> {
    let rules = example_rules(size, mode);
    let rule = paragraph(terms::rule(&rules), TextStyle::BADGE, GOLD).center();
    let title = label(terms::board(size), fit.pick(TextStyle::RESULT, TextStyle::TITLE));
    let about = column![title, rule].align_x(Center).width(fit.pick(140, 190));
    let content =
        row![center(BoardView::picture(example(rules))), about].spacing(10).align_y(Center);
    surface(Face::BAR.radius(14.0), content.padding(fit.pick(12, 8)).height(Fill))
}

/// X makes a line along the board's longer side, while O follows beside it.
fn example(rules: Rules) -> Board {
    if rules.is_ultimate() {
        return ultimate::example(usize::MAX);
    }
    let size = rules.size();
    let mut board = Board::new(rules);
    let (bottom, start) = (size.height() - 1, (size.width().max(size.height()) - size.line()) / 2);
    for step in start..start + size.line() {
        for side in [0, 1] {
            let cell = if size.width() >= size.height() {
                Cell { x: step, y: bottom - side }
            } else {
                Cell { x: side, y: bottom - step }
            };
            if board.play(board.landing(cell)).is_err() {
                return board;
            }
        }
    }
    board
}
