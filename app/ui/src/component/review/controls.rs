//! The controls that the review of every game has.

use crisscross_engine::coach::Standing;

use super::graph::{self, Graph, Plot};
use super::{Message, Reviewer};
use crate::component::prelude::*;

pub(crate) use graph::name as graph_name;

impl Reviewer {
    /// The line under a review's title, or how far the analysis has come.
    pub(crate) fn progress(&self) -> Option<String> {
        let (all, left) = (self.review().last() + 1 - self.first, self.review().remaining());
        (left > 0).then(|| tr!("review-progress", percent = 100 * all.saturating_sub(left) / all))
    }

    /// The choice of a round, if there are several.
    pub(crate) fn round_list(&self) -> Option<Element<'static, Message>> {
        let number =
            |game: &Snapshot| game.tally.rounds().len() + usize::from(game.winners.is_none());
        let rounds = self
            .rounds
            .iter()
            .map(|game| phrase!("review-round", number = number(game)))
            .enumerate();
        let list = || dropdown(phrase!("review-rounds"), rounds, self.round, Message::RoundChosen);
        (self.rounds.len() > 1).then(|| container(list()).width(132).into())
    }

    pub(crate) fn play_on_button(
        &self,
        is_position_shown: bool,
        fit: Fit,
    ) -> Control<'static, Message> {
        button(phrase!("review-play-on"), Icon::Play, Face::GOLD)
            .on_press_if(is_position_shown && self.position.winners().is_none(), Message::PlayOn)
            .height(fit.pick(54, 50))
    }

    /// The arrow buttons leave the focus on the graph, whose keys do the same.
    pub(crate) fn step_buttons(
        &self,
        face: Face,
        side: f32,
        gap: u32,
    ) -> Element<'static, Message> {
        let (first, moment, last) = (self.first, self.moment, self.review().last());
        let step = |name, symbol, to: usize| {
            let step = icon_button(name, symbol, face, side).mouse_only().repeating();
            step.on_press_if(to != moment, Message::WentTo(to))
        };
        let wide =
            |name: Phrase| Control::new(&name, face, label(&name.text, TextStyle::LABEL).whole());
        let next = match self.line {
            0 => wide(phrase!("review-next-mistake")).repeating().on_press_if(
                self.next_mistake().is_some_and(|to| to != moment),
                Message::NextMistake,
            ),
            _ => wide(phrase!("review-to-game"))
                .on_press(Message::WentInto(0, self.review().last_shared(&self.lines[0]))),
        };
        row![
            step(phrase!("review-to-start"), Icon::First, first),
            step(phrase!("review-step-back"), Icon::Back, moment.saturating_sub(1).max(first)),
            step(phrase!("review-step-forward"), Icon::Forward, last.min(moment + 1)),
            step(phrase!("review-to-end"), Icon::Last, last),
            next.width(Fill).height(side + face.lip_height / 2.0).padding([0, 4]),
        ]
        .spacing(gap)
        .into()
    }

    /// How things stood for `seat` along the line in view.
    pub(crate) fn graph(&self, seat: Seat) -> Element<'static, Message> {
        let (review, setup, first) = (self.review(), &self.game().setup, self.first);
        let standings: Vec<_> =
            (first..=review.last()).map(|moment| review.standing(moment, seat)).collect();
        let worths = || standings.iter().flatten().map(|standing| standing.worth());
        let range = if setup.players().len() == 1 {
            worths().fold((f32::MAX, f32::MIN), |(low, high), it| (low.min(it - 5.0), high.max(it)))
        } else {
            (0.0, 1.0)
        };
        let point = |standing: Standing| graph::Point {
            height: ((standing.worth() - range.0) / (range.1 - range.0)).clamp(0.0, 1.0),
            is_proven: matches!(standing, Standing::Proven(_)),
        };
        let plot = Plot {
            points: standings.iter().map(|standing| standing.map(point)).collect(),
            mistakes: self
                .mistakes(self.watched())
                .map(|(moment, grade)| (moment - first, grade))
                .collect(),
            is_two_sided: !setup.rules().is_scored(),
        };
        Element::new(Graph { plot, moment: self.moment - first })
            .map(move |moment| Message::WentTo(first + moment))
    }
}
