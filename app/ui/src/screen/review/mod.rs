//! Laying a review out.

mod graph;

use crisscross_engine::coach::Standing;
use iced::widget::column;

use crate::component::prelude::*;
use crate::component::review::{Message, Parts, Reviewer};
use crate::games;
use graph::{Graph, Plot};

impl Reviewer {
    pub(crate) fn view(&self, Context { fit, .. }: Context) -> Layer<'_, Message> {
        let Parts { picture, comment, list, beside_graph, seat, caption, unit, is_overview } =
            games::position(&self.position).review(self, fit);
        let place = match self.moment {
            _ if is_overview => tr!("review-overview"),
            0 => tr!("review-start"),
            number => tr!("review-place", unit, number, last = self.review.last()),
        };
        let caption = label(caption, TextStyle::CAPTION).paint(MUTED).whole().width(Fill);
        let graph = column![
            row![caption, label(place, TextStyle::BADGE)].spacing(12).height(20),
            Element::new(Graph { plot: self.plot(seat), moment: self.moment }),
        ];
        let beside_graph = beside_graph.map(|it| container(it).width(fit.pick(280, 232)));
        let graph = row![graph.spacing(2), beside_graph].spacing(fit.gap());
        let graph = graph.padding(fit.pick([10, 16], [6, 12])).height(fit.pick(150, 112));
        let left = column![container(picture).height(Fill), surface(Face::CARD, graph)];
        let right = column![comment, surface(Face::CARD, list), self.buttons(fit)];
        let gap = fit.pick(12, 8);
        let body =
            row![left.spacing(gap).width(Fill), right.spacing(gap).width(fit.pick(400, 330))];
        let body = container(body.spacing(fit.gap())).max_width(1520).max_height(860);
        Layer::new("review", page(self.top(is_overview, fit), container(body).center(Fill), fit))
            .focus_on(graph::name())
    }

    fn top(&self, is_overview: bool, fit: Fit) -> Element<'_, Message> {
        let setup = &self.game.setup;
        let about = format!("{} · {}", games::title(setup.rules()), games::options(setup));
        let (all, left) = (self.review.last() + 1, self.review.remaining());
        let progress = tr!("review-progress", percent = 100 * (all - left) / all);
        let progress = (left > 0).then(|| label(progress, TextStyle::LABEL).paint(MINT));
        let play_on = button(phrase!("review-play-on"), Icon::Play, Face::GOLD)
            .on_press_if(!is_overview && self.position.winners().is_none(), Message::PlayOn)
            .height(fit.pick(54, 50));
        let title = container(header(tr!("review"), about, Message::Back)).width(Fill);
        row![title, progress, play_on].spacing(16).align_y(Center).into()
    }

    /// The arrow buttons leave the focus on the graph, whose keys do the same.
    fn buttons(&self, fit: Fit) -> Element<'_, Message> {
        let (moment, last, side) = (self.moment, self.review.last(), fit.pick(52.0, 44.0));
        let step = |name, symbol, to: usize| {
            let step = icon_button(name, symbol, Face::GREEN, side).mouse_only().repeating();
            step.on_press_if(to != moment, Message::WentTo(to))
        };
        let name = phrase!("review-next-mistake");
        let next = Control::new(&name, Face::GREEN, label(&name.text, TextStyle::LABEL))
            .repeating()
            .on_press_if(self.next_mistake().is_some_and(|to| to != moment), Message::NextMistake);
        row![
            step(phrase!("review-to-start"), Icon::First, 0),
            step(phrase!("review-step-back"), Icon::Back, moment.saturating_sub(1)),
            step(phrase!("review-step-forward"), Icon::Forward, last.min(moment + 1)),
            step(phrase!("review-to-end"), Icon::Last, last),
            next.width(Fill).height(side + Face::GREEN.lip_height / 2.0),
        ]
        .spacing(fit.pick(8, 6))
        .into()
    }

    fn plot(&self, seat: Seat) -> Plot {
        let standings: Vec<_> =
            (0..=self.review.last()).map(|moment| self.review.standing(moment, seat)).collect();
        let worths = || standings.iter().flatten().map(|standing| standing.worth());
        let range = if self.game.setup.players().len() == 1 {
            worths().fold((f32::MAX, f32::MIN), |(low, high), it| (low.min(it - 5.0), high.max(it)))
        } else {
            (0.0, 1.0)
        };
        let point = |standing: Standing| graph::Point {
            height: ((standing.worth() - range.0) / (range.1 - range.0)).clamp(0.0, 1.0),
            is_proven: matches!(standing, Standing::Proven(_)),
        };
        Plot {
            points: standings.iter().map(|standing| standing.map(point)).collect(),
            mistakes: self.mistakes(self.watched()).collect(),
            is_two_sided: !self.game.setup.rules().is_scored(),
        }
    }
}
