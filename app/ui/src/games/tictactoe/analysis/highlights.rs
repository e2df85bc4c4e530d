//! The moves of a game that mattered most.

use crisscross_engine::tictactoe::{Gain, Purpose, Threat};
use iced::widget::column;

use super::game;
use crate::component::prelude::*;
use crate::component::review::comment::grade_style;
use crate::component::review::highlight::{self, Highlight, Weight};
use crate::component::review::{Message, Reviewer};
use crate::games::tictactoe::advice::Wording;

const COUNT: usize = 3;

pub(super) fn view(reviewer: &Reviewer, fit: Fit) -> Element<'_, Message> {
    let review = reviewer.review();
    let all: Vec<_> =
        (1..=review.last()).filter_map(|moment| highlight_at(reviewer, moment)).collect();
    let list = highlight::list(highlight::weightiest(&all, COUNT), |highlight| {
        let moment = highlight.moment;
        let content = row![
            highlight.sign(fit.pick(24.0, 20.0)),
            label(tr!("tictactoe-review-move", moment), TextStyle::LABEL).width(fit.pick(90, 84)),
            label(reviewer.name(review.mover(moment - 1)), TextStyle::BADGE)
                .width(fit.pick(130, 110)),
            label(&highlight.words, TextStyle::CAPTION).paint(MUTED).whole().width(Fill),
        ];
        highlight.control(reviewer, content.spacing(8).align_y(Center)).height(fit.pick(42, 29))
    });
    let heading = container(highlight::heading()).padding([0, 6]).center_y(fit.pick(36, 26));
    column![heading, list].padding(fit.pick([6, 12], [3, 8])).width(Fill).height(Fill).into()
}

fn highlight_at(reviewer: &Reviewer, moment: usize) -> Option<Highlight> {
    let review = reviewer.review();
    let (grade, played) =
        (review.grade(moment, review.mover(moment - 1))?, review.mark(moment)?.played);
    let weight = match played.purpose {
        _ if grade.is_error() => {
            return Some(Highlight {
                moment,
                weight: Weight::Error(grade),
                words: grade_style(grade).0,
            });
        }
        Purpose::Wins => Weight::Decisive,
        Purpose::Loses => Weight::Setback,
        Purpose::Allows(_) | Purpose::BlocksOneOfTwo(_) => return None,
        _ if played.makes.is_some_and(Threat::is_double) => Weight::Decisive,
        Purpose::Draws
        | Purpose::Blocks
        | Purpose::BlocksAndThreatens(_)
        | Purpose::Threatens(_) => Weight::Good,
        _ if played.effect.is_some_and(|effect| effect.gain == Gain::Board) => Weight::Good,
        _ => return None,
    };
    let words = Wording::new(game(review.end()).board().rules().size()).does_briefly(played);
    Some(Highlight { moment, weight, words })
}
