//! The guided game: what Fae says at each point of it.

use crisscross_engine::qwixx::{Cross, Phase};
use iced::widget::column;

use super::seat_view::{Activity, SeatView};
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::tip;
use crate::games::qwixx::{has_locked_row, is_one_penalty_from_end};

/// The lessons of the first turns: before the roll, and after it. Nothing takes their place.
///
/// The table waits for the learner's every choice, and for their rolls in the odd turns. No game
/// ends before the fifth turn's choice, so the locks are taught by then.
const COURSE: [(&str, &str); 7] = [
    ("welcome", "crosses"),
    ("everybody", "everybody"),
    ("roller", "order"),
    ("padlock", "padlock"),
    ("locking", "end"),
    ("long-rows", "long-rows"),
    ("odds", "done"),
];

/// Fae's mood, and what the messages select the lesson by.
fn lesson(seat_view: &SeatView<'_>) -> (Mood, &'static str) {
    let turn = seat_view.game.turn_number();
    match (COURSE.get(turn - 1), seat_view.activity) {
        (_, Activity::Over) => (Mood::Idle, "end"),
        (None, _) => remark(seat_view),
        (Some(&(before, _)), Activity::Rolling) if turn == 1 => (Mood::Wave, before),
        (_, Activity::Choosing) if turn == 1 && seat_view.has_pick() => (Mood::Cheer, "pencilled"),
        (Some(&(before, after)), _) => {
            (Mood::Idle, if seat_view.game.phase() == Phase::Rolling { before } else { after })
        }
    }
}

/// After the course, Fae speaks of whatever the moment calls for.
fn remark(seat_view: &SeatView<'_>) -> (Mood, &'static str) {
    let would_pass = seat_view.is_told_to_pass();
    match seat_view.activity {
        _ if would_pass && seat_view.pass_costs() => (Mood::Sulk, "penalty"),
        Activity::Stuck if would_pass => (Mood::Surprised, "nothing-fits"),
        _ if seat_view.lit.iter().any(Cross::locks) => (Mood::Cheer, "lock"),
        _ if would_pass => (Mood::Think, "free-pass"),
        _ if is_one_penalty_from_end(&seat_view.game) => (Mood::Surprised, "last-penalty"),
        _ if has_locked_row(&seat_view.game) => (Mood::Think, "last-lock"),
        _ => (Mood::Idle, "done"),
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
    let words =
        paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), INK).line_height(1.2).live();
    let stop = tip::link(phrase!("qwixx-stop-guiding")).on_press(Action::StopGuiding);
    let top = top.spacing(8).align_y(Center);
    let content = column![top, container(words).height(Fill), right(stop)];
    surface(tip::CARD, content.spacing(4).padding(fit.pick(14, 10)).height(fit.pick(244, 222)))
}
