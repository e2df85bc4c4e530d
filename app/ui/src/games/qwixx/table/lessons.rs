//! The guided game: what Fae says at each point of it.

use crisscross_engine::qwixx::Cross;
use iced::widget::column;

use super::seat_view::{Activity, SeatView};
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::tip;
use crate::games::qwixx::{has_locked_row, is_one_penalty_from_end};

/// One lesson for each turn, while nothing calls for another. The last one stays.
const COURSE: [&str; 9] =
    ["crosses", "everybody", "order", "long-rows", "roller", "odds", "padlock", "end", "done"];

/// Fae's mood, and what the messages select the lesson by.
fn lesson(seat_view: &SeatView<'_>) -> (Mood, &'static str) {
    let (game, turn) = (&seat_view.game, seat_view.game.turn_number());
    let would_pass = seat_view.is_told_to_pass();
    let course = (Mood::Idle, COURSE[turn.clamp(1, COURSE.len()) - 1]);
    match seat_view.activity {
        Activity::Rolling if turn == 1 => (Mood::Wave, "welcome"),
        _ if seat_view.is_tumbling => course,
        Activity::Stuck if seat_view.pass_costs() => (Mood::Sulk, "penalty"),
        Activity::Stuck => (Mood::Surprised, "nothing-fits"),
        _ if seat_view.lit.iter().any(Cross::locks) => (Mood::Cheer, "lock"),
        _ if would_pass && seat_view.pass_costs() => (Mood::Sulk, "penalty"),
        Activity::Choosing if turn == 1 && seat_view.has_pick() => (Mood::Cheer, "pencilled"),
        // The course comes first, since a good player passes often.
        _ if would_pass && turn >= COURSE.len() => (Mood::Think, "free-pass"),
        _ if is_one_penalty_from_end(game) => (Mood::Surprised, "last-penalty"),
        _ if has_locked_row(game) => (Mood::Think, "last-lock"),
        _ => course,
    }
}

pub(super) fn view(seat_view: &SeatView<'_>, fit: Fit) -> Element<'static, Action> {
    let (mood, lesson) = lesson(seat_view);
    let (title, words) = (tr!("qwixx-lesson-title", lesson), tr!("qwixx-lesson", lesson));
    let side = fit.pick(72, 56);
    let top = row![
        picture(Art::Chibi(Character::Fae, mood), side, side),
        label(title, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).paint(BLUE).whole(),
    ];
    let words = paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), INK).line_height(1.2);
    let stop = tip::link(phrase!("qwixx-stop-guiding")).on_press(Action::StopGuiding);
    let top = top.spacing(8).align_y(Center);
    let content = column![top, container(words).height(Fill), right(stop)];
    surface(tip::CARD, content.spacing(4).padding(fit.pick(14, 10)).height(fit.pick(244, 222)))
}
