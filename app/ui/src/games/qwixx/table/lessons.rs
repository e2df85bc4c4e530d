//! The guided game: what Fae says at each point of it.

use crisscross_engine::qwixx::Cross;
use iced::widget::{column, container, right, row};

use super::seat_view::{Activity, SeatView};
use crate::component::table::Action;
use crate::component::tip;
use crate::games::qwixx::{has_locked_row, is_one_penalty_from_end};
use crate::widget::prelude::*;

/// Fae's mood, a title, and a few sentences.
type Lesson = (Mood, String, String);

/// The turn of the course's last lesson, which stays.
const COURSE_LENGTH: usize = 9;

/// One lesson for each turn, while nothing calls for another.
fn course(turn: usize) -> Lesson {
    match turn {
        ..=1 => (Mood::Idle, tr!("qwixx-lesson-crosses-title"), tr!("qwixx-lesson-crosses")),
        2 => (Mood::Idle, tr!("qwixx-lesson-everybody-title"), tr!("qwixx-lesson-everybody")),
        3 => (Mood::Idle, tr!("qwixx-lesson-order-title"), tr!("qwixx-lesson-order")),
        4 => (Mood::Idle, tr!("qwixx-lesson-long-rows-title"), tr!("qwixx-lesson-long-rows")),
        5 => (Mood::Idle, tr!("qwixx-lesson-roller-title"), tr!("qwixx-lesson-roller")),
        6 => (Mood::Idle, tr!("qwixx-lesson-odds-title"), tr!("qwixx-lesson-odds")),
        7 => (Mood::Idle, tr!("qwixx-lesson-padlock-title"), tr!("qwixx-lesson-padlock")),
        8 => (Mood::Idle, tr!("qwixx-lesson-end-title"), tr!("qwixx-lesson-end")),
        COURSE_LENGTH.. => (Mood::Idle, tr!("qwixx-lesson-done-title"), tr!("qwixx-lesson-done")),
    }
}

fn lesson(seat_view: &SeatView<'_>) -> Lesson {
    let (game, turn) = (&seat_view.game, seat_view.game.turn_number());
    let would_pass = seat_view.is_told_to_pass();
    let penalty = || (Mood::Sulk, tr!("qwixx-lesson-penalty-title"), tr!("qwixx-lesson-penalty"));
    match seat_view.activity {
        Activity::Rolling if turn == 1 => {
            (Mood::Wave, tr!("qwixx-lesson-welcome-title"), tr!("qwixx-lesson-welcome"))
        }
        _ if seat_view.is_tumbling => course(turn),
        Activity::Stuck if seat_view.pass_costs() => penalty(),
        Activity::Stuck => (
            Mood::Surprised,
            tr!("qwixx-lesson-nothing-fits-title"),
            tr!("qwixx-lesson-nothing-fits"),
        ),
        _ if seat_view.lit.iter().any(Cross::locks) => {
            (Mood::Cheer, tr!("qwixx-lesson-lock-title"), tr!("qwixx-lesson-lock"))
        }
        _ if would_pass && seat_view.pass_costs() => penalty(),
        Activity::Choosing if turn == 1 && seat_view.has_pick() => {
            (Mood::Cheer, tr!("qwixx-lesson-pencilled-title"), tr!("qwixx-lesson-pencilled"))
        }
        // The course comes first, since a good player passes often.
        _ if would_pass && turn >= COURSE_LENGTH => {
            (Mood::Think, tr!("qwixx-lesson-free-pass-title"), tr!("qwixx-lesson-free-pass"))
        }
        _ if is_one_penalty_from_end(game) => {
            (Mood::Surprised, tr!("qwixx-lesson-near-end-title"), tr!("qwixx-lesson-last-penalty"))
        }
        _ if has_locked_row(game) => {
            (Mood::Think, tr!("qwixx-lesson-near-end-title"), tr!("qwixx-lesson-last-lock"))
        }
        _ => course(turn),
    }
}

pub(super) fn view(seat_view: &SeatView<'_>, fit: Fit) -> Element<'static, Action> {
    let (mood, title, words) = lesson(seat_view);
    let side = fit.pick(72, 56);
    let top = row![
        picture(Art::Chibi(Character::Fae, mood), side, side),
        label(title, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).paint(BLUE).whole(),
    ];
    let words = paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), INK).line_height(1.2);
    let stop = phrase!("qwixx-stop-guiding");
    let content = column![
        top.spacing(8).align_y(Center),
        container(words).height(Fill),
        right(tip::link(stop).on_press(Action::StopGuiding)),
    ];
    surface(tip::CARD, content.spacing(4).padding(fit.pick(14, 10)).height(fit.pick(244, 222)))
}
