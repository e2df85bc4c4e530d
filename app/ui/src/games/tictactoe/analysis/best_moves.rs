//! The best few moves: as a list, and under gravity as a value over each column.

use crisscross_engine::coach::Standing;
use crisscross_engine::tictactoe::{Candidate, Purpose, Status, Value};
use iced::widget::{column, pin, responsive};

use super::{Message, Screen, game};
use crate::component::prelude::*;
use crate::component::review::comment::tag;
use crate::games::tictactoe::advice::Wording;
use crate::games::tictactoe::board::{BoardView, letter};
use crate::skin::board::Grid;

/// How many are listed.
pub(super) const COUNT: usize = 3;

pub(super) fn view(screen: &Screen, fit: Fit) -> Element<'_, Message> {
    let (reviewer, board) = (&screen.reviewer, screen.board());
    let name = reviewer.name(reviewer.position.active_seat());
    let is_over = board.status() != Status::Playing;
    let title = if is_over { tr!("tictactoe-best-none") } else { tr!("tictactoe-best", name) };
    let thinking = (screen.pass.is_some())
        .then(|| label(tr!("tictactoe-best-thinking"), TextStyle::CAPTION).paint(MUTED));
    let heading = row![
        label(title, TextStyle::TITLE.sized(fit.pick(20.0, 16.0))).width(Fill),
        thinking,
        advice_switch(screen.shows_advice),
    ];
    let note = match screen.best_moves() {
        _ if screen.is_trying() => Some(tr!("tictactoe-best-hidden")),
        [] if is_over => Some(tr!("tictactoe-best-over")),
        _ => None,
    };
    let list: Element<'_, _> = match note {
        Some(note) => center(paragraph(note, TextStyle::CAPTION, MUTED).center()).into(),
        None => column(
            screen.best_moves().iter().enumerate().map(|(rank, it)| line(screen, rank, it, fit)),
        )
        .into(),
    };
    let heading = heading.spacing(10).align_y(Center).padding([0, 8]).height(fit.pick(36, 26));
    column![heading, list].padding(fit.pick([6, 12], [3, 8])).height(Fill).into()
}

fn advice_switch<'a>(is_on: bool) -> Control<'a, Message> {
    let name = phrase!("tictactoe-best-shown");
    let words = label(&name.text, TextStyle::CAPTION).paint(MUTED);
    let content = row![words, crate::widget::lever(is_on, 22.0)].spacing(8).align_y(Center);
    let switch = Control::new(name, Face::OPTION, content).role(Role::Switch).selected(is_on);
    switch.padding([2, 4]).on_press(Message::AdviceShown(!is_on))
}

/// Pointing at it shows its line, and pressing it plays it.
fn line<'a>(screen: &Screen, rank: usize, candidate: &Candidate, fit: Fit) -> Element<'a, Message> {
    let (cell, wording) = (candidate.play.cell, Wording::new(screen.board().rules().size()));
    let key = candidate.win.as_ref().and_then(|win| win.key);
    let is_quiet =
        !matches!(candidate.play.purpose, Purpose::Allows(_) | Purpose::BlocksOneOfTwo(_));
    let does = match (candidate.standing, key) {
        (Standing::Proven(Value::Win), Some((key, threat))) if key != cell => {
            tr!("tictactoe-best-leads-to", threat = wording.threat(threat))
        }
        (Standing::Proven(Value::Loss), Some((_, threat))) if is_quiet => {
            tr!("tictactoe-best-allows", threat = wording.threat(threat))
        }
        _ => wording.does_briefly(candidate.play),
    };
    let played = game(screen.reviewer.review().end()).board().moves().get(screen.reviewer.moment());
    let played = played.filter(|_| screen.reviewer.line() == 0 && !screen.reviewer.is_scratch());
    let side = fit.pick(26.0, 22.0);
    let disc = surface(
        Face::flat(VIOLET, WHITE, side),
        container(label(letter(rank), TextStyle::BADGE)).center(side),
    );
    let ((fill, text), value) = (colours(candidate.standing), value(candidate, "long"));
    let content = row![
        disc,
        label(wording.square(cell), TextStyle::BUTTON.sized(fit.pick(20.0, 17.0)))
            .width(fit.pick(42, 36)),
        label(&does, TextStyle::CAPTION).whole().width(Fill),
        (played == Some(&cell)).then(|| tag(tr!("tictactoe-best-played"), SAND, MUTED)),
        tag(&value, fill, text),
    ];
    let is_chosen = screen.chosen_move().is_some_and(|chosen| chosen.play.cell == cell);
    let face = if is_chosen {
        Face::flat(VIOLET_WASH, INK, 12.0).outline(VIOLET, 2.0).on_paper()
    } else {
        Face::OPTION
    };
    Control::new(
        phrase!("tictactoe-best-move", letter = letter(rank)),
        face,
        content.spacing(8).align_y(Center),
    )
    .value(words::list([wording.square(cell), does, value]))
    .on_press(Message::Clicked(cell))
    .on_attention(Message::Chose(Some(cell)), Message::Chose(None))
    .width(Fill)
    .height(fit.pick(42, 29))
    .padding([0, 8])
    .into()
}

/// What a move comes to for its player. `room` is "long", "short" or "tiny".
fn value(candidate: &Candidate, room: &str) -> String {
    let marks = candidate.win.as_ref().map_or(0, |win| win.marks);
    match candidate.standing {
        Standing::Proven(Value::Win) => tr!("tictactoe-value-win", room, marks),
        Standing::Proven(Value::Loss) => tr!("tictactoe-value-loss", room, marks),
        Standing::Proven(Value::Draw) => tr!("tictactoe-value-draw", room),
        Standing::Estimated(worth) => {
            tr!("tictactoe-value-estimate", room, percent = (100.0 * worth).round())
        }
    }
}

const fn colours(standing: Standing) -> (Paint, Paint) {
    match standing {
        Standing::Proven(Value::Win) => (GREEN, WHITE),
        Standing::Proven(Value::Draw) => (MUTED, WHITE),
        Standing::Proven(Value::Loss) => (RED_PALE, RED_DARK),
        Standing::Estimated(_) => (SAND, INK),
    }
}

/// `board` under a strip that has the value of each of `moves` over its column.
pub(super) fn above_columns<'a>(
    board: BoardView<'a, Message>,
    moves: &'a [Candidate],
    fit: Fit,
) -> Element<'a, Message> {
    const WORDS_FIT: f32 = 46.0;
    let (size, height) = (board.board.rules().size(), fit.pick(28.0, 24.0));
    let strip = height + 6.0;
    let values = responsive(move |room| {
        let grid = Grid::new(
            size,
            Rectangle { x: 0.0, y: strip, width: room.width, height: room.height - strip },
            true,
        );
        let pill = |candidate: &Candidate| {
            let ((fill, text), square) =
                (colours(candidate.standing), grid.square(candidate.play.cell));
            let words = value(candidate, if square.width < WORDS_FIT { "tiny" } else { "short" });
            let words =
                label(words, TextStyle::BADGE.sized((0.5 * square.width).min(15.0))).whole();
            let pill = surface(
                Face::flat(fill, text, 10.0),
                container(words).center_x(square.width).center_y(height),
            );
            pin(pill).x(square.x).y(grid.card.y - strip).into()
        };
        stack(moves.iter().map(pill)).width(Fill).height(Fill).into()
    });
    stack![container(board).padding(Padding::ZERO.top(strip)), values].into()
}
