//! Laying the review out.

use iced::widget::column;

use crate::component::prelude::*;
use crate::component::review::controls::graph_name;
use crate::component::review::{Message, Reviewer};
use crate::games;

/// What the page is made of.
pub(super) struct Parts<'a> {
    /// The dice and the card.
    pub(super) picture: Element<'a, Message>,
    pub(super) comment: Element<'a, Message>,
    pub(super) list: Element<'a, Message>,
    pub(super) beside_graph: Option<Element<'a, Message>>,
    /// The words above the graph.
    pub(super) caption: String,
    /// Whether the picture sums the round up, and is no position to play on from.
    pub(super) is_overview: bool,
}

pub(super) fn view<'a>(reviewer: &Reviewer, parts: Parts<'a>, fit: Fit) -> Layer<'a, Message> {
    let Parts { picture, comment, list, beside_graph, caption, is_overview } = parts;
    let place = match reviewer.moment() {
        _ if is_overview => tr!("review-overview"),
        number => tr!("review-turn", number, last = reviewer.review().last()),
    };
    let caption = label(caption, TextStyle::CAPTION).paint(MUTED).whole().width(Fill);
    let graph = column![
        row![caption, label(place, TextStyle::BADGE)].spacing(12).height(20),
        reviewer.graph(reviewer.seat)
    ];
    let beside_graph = beside_graph.map(|it| container(it).width(fit.pick(280, 232)));
    let graph = row![graph.spacing(2), beside_graph].spacing(fit.gap());
    let graph = graph.padding(fit.pick([10, 16], [6, 12])).height(fit.pick(150, 112));
    let left = column![container(picture).height(Fill), surface(Face::CARD, graph)];
    let buttons = reviewer.step_buttons(Face::GREEN, fit.pick(52.0, 44.0), fit.pick(8, 6));
    let right = column![comment, surface(Face::CARD, list), buttons];
    let gap = fit.pick(12, 8);
    let body = row![left.spacing(gap).width(Fill), right.spacing(gap).width(fit.pick(400, 330))];
    let body = container(body.spacing(fit.gap())).max_width(1520).max_height(860);

    let setup = &reviewer.game().setup;
    let about = format!("{} · {}", games::title(setup.rules()), games::options(setup));
    let top = row![
        container(header(tr!("review"), about, Message::Back)).width(Fill),
        reviewer.progress().map(|words| label(words, TextStyle::LABEL).paint(MINT)),
        reviewer.round_list(),
        reviewer.play_on_button(!is_overview, fit),
    ];
    Layer::new("review", page(top.spacing(16).align_y(Center), container(body).center(Fill), fit))
        .focus_on(graph_name())
}
