//! The guided game: what Fae says at each point of it.

use crisscross_engine::qwixx::Cross;
use iced::widget::{column, container, right, row};
use iced::{Center, Fill};

use super::seat_view::{Activity, SeatView};
use crate::art::{Art, Character, Mood};
use crate::component::table::Action;
use crate::component::tip;
use crate::fit::Fit;
use crate::games::qwixx::{has_locked_row, is_one_penalty_from_end};
use crate::palette::{BLUE, INK};
use crate::widget::{Element, TextStyle, label, paragraph, picture, surface};
use crate::words::{phrase, tr};

/// A title, and a few sentences.
type Lesson = (String, String);

/// The turn of the course's last lesson, which stays.
const COURSE_LENGTH: usize = 9;

/// One lesson for each turn, while nothing calls for another.
fn course(turn: usize) -> Lesson {
    match turn {
        ..=1 => (tr!("qwixx-lesson-two-crosses-title"), tr!("qwixx-lesson-two-crosses")),
        2 => (tr!("qwixx-lesson-everybody-title"), tr!("qwixx-lesson-everybody")),
        3 => (tr!("qwixx-lesson-order-title"), tr!("qwixx-lesson-order")),
        4 => (tr!("qwixx-lesson-long-rows-title"), tr!("qwixx-lesson-long-rows")),
        5 => (tr!("qwixx-lesson-roller-title"), tr!("qwixx-lesson-roller")),
        6 => (tr!("qwixx-lesson-odds-title"), tr!("qwixx-lesson-odds")),
        7 => (tr!("qwixx-lesson-padlock-title"), tr!("qwixx-lesson-padlock")),
        8 => (tr!("qwixx-lesson-end-title"), tr!("qwixx-lesson-end")),
        COURSE_LENGTH.. => (tr!("qwixx-lesson-done-title"), tr!("qwixx-lesson-done")),
    }
}

fn lesson(seat_view: &SeatView<'_>) -> (Mood, Lesson) {
    let (game, turn) = (&seat_view.game, seat_view.game.turn_number());
    let would_pass = seat_view.is_told_to_pass();
    let penalty = || (tr!("qwixx-lesson-penalty-title"), tr!("qwixx-lesson-penalty"));
    match seat_view.activity {
        Activity::Rolling if turn == 1 => {
            (Mood::Wave, (tr!("qwixx-lesson-welcome-title"), tr!("qwixx-lesson-welcome")))
        }
        _ if seat_view.is_tumbling => (Mood::Idle, course(turn)),
        Activity::Stuck if seat_view.pass_costs() => (Mood::Sulk, penalty()),
        Activity::Stuck => (
            Mood::Surprised,
            (tr!("qwixx-lesson-nothing-fits-title"), tr!("qwixx-lesson-nothing-fits")),
        ),
        _ if seat_view.lit.iter().any(Cross::locks) => {
            (Mood::Cheer, (tr!("qwixx-lesson-lock-title"), tr!("qwixx-lesson-lock")))
        }
        _ if would_pass && seat_view.pass_costs() => (Mood::Sulk, penalty()),
        Activity::Choosing if turn == 1 && seat_view.has_pick() => {
            (Mood::Cheer, (tr!("qwixx-lesson-pencilled-title"), tr!("qwixx-lesson-pencilled")))
        }
        // The course comes first, since a good player passes often.
        _ if would_pass && turn >= COURSE_LENGTH => {
            (Mood::Think, (tr!("qwixx-lesson-free-pass-title"), tr!("qwixx-lesson-free-pass")))
        }
        _ if is_one_penalty_from_end(game) => (
            Mood::Surprised,
            (tr!("qwixx-lesson-near-end-title"), tr!("qwixx-lesson-last-penalty")),
        ),
        _ if has_locked_row(game) => {
            (Mood::Think, (tr!("qwixx-lesson-near-end-title"), tr!("qwixx-lesson-last-lock")))
        }
        _ => (Mood::Idle, course(turn)),
    }
}

pub(super) fn view(seat_view: &SeatView<'_>, fit: Fit) -> Element<'static, Action> {
    let (mood, (title, words)) = lesson(seat_view);
    let side = fit.pick(72, 56);
    let top = row![
        picture(Art::Chibi(Character::Fae, mood), side, side),
        label(title, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).paint(BLUE),
    ];
    let words = paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), INK).line_height(1.2);
    let stop = phrase!("qwixx-stop-guiding");
    let content = column![
        top.spacing(8).align_y(Center),
        container(words).height(Fill),
        right(tip::link(&stop.text).named(stop).on_press(Action::StopGuiding)),
    ];
    surface(tip::CARD, content.spacing(4).padding(fit.pick(14, 10)).height(fit.pick(244, 222)))
}
