//! The card with the moves, their variations and the graph.

use std::ops::RangeInclusive;

use crisscross_engine::coach::Grade;
use iced::widget::{Row, column, responsive};

use super::game;
use crate::component::prelude::*;
use crate::component::review::{Message, Reviewer};
use crate::games::tictactoe::marks;

/// Moves of one line that share a row.
struct Run {
    line: usize,
    moments: RangeInclusive<usize>,
}

pub(super) fn view(reviewer: &Reviewer, fit: Fit) -> Element<'_, Message> {
    let place = match reviewer.moment() {
        number if number == reviewer.first() => tr!("review-start"),
        number if reviewer.line() > 0 => tr!("tictactoe-review-variation-place", number),
        number => tr!("tictactoe-review-place", number, last = reviewer.review().last()),
    };
    let progress =
        reviewer.progress().map(|words| label(words, TextStyle::CAPTION.sized(12.0)).paint(MUTED));
    let place = column![label(place, TextStyle::LABEL).whole(), progress].spacing(-3.0).width(Fill);
    let buttons = reviewer.step_buttons(Face::KEY, fit.pick(36.0, 30.0), 4);
    let heading =
        row![place, container(buttons).width(fit.pick(300, 264))].spacing(6).align_y(Center);
    let (across, height) = (fit.pick(6, 5), fit.pick(28.0, 24.0));
    let list = responsive(move |room| {
        let runs = runs(reviewer, across);
        if runs.is_empty() {
            return center(paragraph(tr!("tictactoe-moves-empty"), TextStyle::CAPTION, MUTED))
                .into();
        }
        // Turning by pages keeps a row under the pointer.
        let length = ((room.height / height) as usize).max(1);
        let is_current =
            |run: &Run| run.line == reviewer.line() && run.moments.contains(&reviewer.moment());
        let first = runs.iter().position(is_current).unwrap_or(0) / length * length;
        let first = first.min(runs.len().saturating_sub(length));
        let width = room.width / across as f32;
        column(
            runs.iter().skip(first).take(length).map(|run| run_view(reviewer, run, width, height)),
        )
        .into()
    });
    let graph = container(reviewer.graph(Seat::FIRST)).height(fit.pick(76, 56));
    column![heading.height(fit.pick(40, 34)), list, graph]
        .spacing(2)
        .padding(fit.pick([8, 12], [4, 10]))
        .into()
}

/// The game in rows, each followed by the variations that leave it there.
fn runs(reviewer: &Reviewer, across: usize) -> Vec<Run> {
    let rows = |line: usize, after: usize, across: usize| {
        let last = reviewer.lines()[line].last();
        (after + 1..=last)
            .step_by(across)
            .map(move |first| Run { line, moments: first..=last.min(first + across - 1) })
    };
    let main = &reviewer.lines()[0];
    let mut runs: Vec<_> =
        rows(0, reviewer.first(), across).map(|run| (*run.moments.start(), run)).collect();
    for (line, review) in reviewer.lines().iter().enumerate().skip(1) {
        let shared = review.last_shared(main);
        runs.extend(rows(line, shared, across - 1).map(|run| (shared + 1, run)));
    }
    runs.sort_by_key(|&(place, _)| place);
    runs.into_iter().map(|(_, run)| run).collect()
}

fn run_view<'a>(reviewer: &Reviewer, run: &Run, width: f32, height: f32) -> Element<'a, Message> {
    let chips = run
        .moments
        .clone()
        .map(|moment| container(chip(reviewer, run.line, moment)).width(width).padding(1.5).into());
    let chips = Row::with_children(chips).height(height);
    if run.line == 0 {
        return chips.into();
    }
    let begins =
        *run.moments.start() == reviewer.lines()[run.line].last_shared(&reviewer.lines()[0]) + 1;
    let sign = begins.then(|| {
        label(tr!("tictactoe-review-variation"), TextStyle::BADGE.sized(12.0)).paint(VIOLET)
    });
    surface(
        Face::flat(VIOLET_WASH, INK, 8.0),
        row![container(sign).center_x(width).center_y(height), chips],
    )
}

fn chip<'a>(reviewer: &Reviewer, line: usize, moment: usize) -> Control<'a, Message> {
    let review = &reviewer.lines()[line];
    let (end, mover) = (game(review.end()), review.mover(moment - 1));
    let square = end.board().rules().size().name(end.board().moves()[moment - 1]);
    let sign = match review.grade(moment, mover) {
        Some(Grade::Blunder) => "??",
        Some(Grade::Mistake) => "?",
        _ => "",
    };
    let is_timed_out = review.is_timed_out(moment, mover);
    let symbol = if is_timed_out { Icon::Clock } else { marks::icon(end.mark(mover)) };
    let content = row![
        label(moment.to_string(), TextStyle::CAPTION.sized(11.0)).paint(MUTED),
        icon(symbol, 13.0).paint(marks::paint(mover)),
        label(format!("{square}{sign}"), TextStyle::BADGE).whole().paint(if sign.is_empty() {
            INK
        } else {
            RED_DARK
        }),
    ];
    let is_current = (line, moment) == (reviewer.line(), reviewer.moment());
    let face = match line {
        _ if is_current => Face::CHOSEN_ROW.outline(INK, 2.0),
        _ if !sign.is_empty() => Face::flat(RED_PALE, INK, 8.0).on_paper(),
        0 => Face::WELL,
        _ => Face::flat(WHITE, INK, 8.0).on_paper(),
    };
    let name = match line {
        0 => phrase!("tictactoe-review-move", moment),
        _ => phrase!("tictactoe-review-variation-move", moment, line),
    };
    let chip =
        Control::new(name, face.radius(8.0), content.spacing(3).align_y(Center)).role(Role::Option);
    let chip = chip.selected(is_current).value(square).on_press(Message::WentInto(line, moment));
    let chip = chip.align_left().width(Fill).height(Fill).padding([0, 5]);
    // The keys reach the rest of a line from its end, by way of the graph.
    if line > 0 && moment == review.last() { chip } else { chip.mouse_only() }
}
