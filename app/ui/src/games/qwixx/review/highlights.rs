//! The turns that mattered most to the card in view.

use crisscross_engine::qwixx::Game;
use iced::widget::{column, responsive};

use super::Roll;
use super::outcome::Outcome;
use crate::component::prelude::*;
use crate::component::review::highlight::{self, Highlight, Weight};
use crate::component::review::{Message, Reviewer};

/// As many as there is room for. `end` is the game after its last turn.
pub(super) fn view<'a>(reviewer: &'a Reviewer, end: &Game, fit: Fit) -> Element<'a, Message> {
    let (all, height) = (find(reviewer, end), fit.pick(36.0, 26.0));
    let rows = responsive(move |room| {
        let shown = highlight::weightiest(&all, (room.height / height) as usize);
        highlight::list(shown, |highlight| {
            let number = tr!("qwixx-review-turn", number = highlight.moment);
            let content = row![
                highlight.sign(0.62 * height),
                label(number, TextStyle::BADGE),
                label(&highlight.words, TextStyle::CAPTION).paint(MUTED).whole().width(Fill),
            ];
            highlight.control(reviewer, content.spacing(7).align_y(Center)).height(height)
        })
    });
    column![highlight::heading(), rows].spacing(2).into()
}

fn find(reviewer: &Reviewer, end: &Game) -> Vec<Highlight> {
    let (review, seat) = (reviewer.review(), reviewer.seat);

    let highlights = (1..=review.last()).zip(end.turns()).filter_map(|(moment, &turn)| {
        let roll = Roll::new(&review.position(moment - 1), turn)?;
        let outcome = roll.outcome(seat, turn.choice(seat));
        let (weight, words) = match review.grade(moment, seat) {
            _ if review.is_timed_out(moment, seat) => (Weight::Setback, tr!("qwixx-moment-clock")),
            Some(grade) if grade.is_error() => {
                let better = roll.outcome(seat, review.choice(moment, seat)?.better?);
                (Weight::Error(grade), slip(&outcome, &better))
            }
            _ if outcome.locks => (Weight::Decisive, tr!("qwixx-moment-lock")),
            _ if outcome.is_penalty => (Weight::Setback, tr!("qwixx-moment-penalty")),
            _ if outcome.crosses > 1 => (Weight::Good, tr!("qwixx-moment-two-crosses")),
            _ => return None,
        };
        Some(Highlight { moment, weight, words })
    });
    highlights.collect()
}

/// What went wrong, in a few words.
fn slip(played: &Outcome, better: &Outcome) -> String {
    match played.skips() {
        _ if better.locks && !played.locks => tr!("qwixx-moment-missed-lock"),
        _ if played.locks && !better.locks => tr!("qwixx-moment-early-lock"),
        _ if played.is_penalty => tr!("qwixx-moment-penalty"),
        count if count > better.skips() => tr!("qwixx-moment-skipped", count),
        _ if better.crosses > played.crosses => tr!("qwixx-moment-missed-cross"),
        _ => tr!("qwixx-moment-other-box"),
    }
}
