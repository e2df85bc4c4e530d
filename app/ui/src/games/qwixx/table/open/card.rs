//! One seat's card at the open table, under a line that says how its turn stands.

use crisscross_engine::qwixx::{Card, Phase};
use iced::widget::{column, mouse_area};

use super::super::boxes::Boxes;
use super::super::seat_view::{Activity, SeatView};
use super::super::view::TableView;
use super::super::{Message, covers, rivals};
use super::bars::Forecast;
use crate::component::prelude::*;
use crate::games::qwixx::card::{self, crosses};
use crate::games::qwixx::{score, terms};

/// How much of the table's height a card has: a third, a half or all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Medium,
    Large,
}

pub(super) fn view(
    table: &TableView<'_>,
    seat_view: &SeatView<'_>,
    size: Size,
) -> Element<'static, Message> {
    let (fit, SeatView { game, seat, .. }) = (table.fit, seat_view);
    // The heading's height, and the space round a box.
    let (heading_height, inset) = match size {
        Size::Small => fit.pick((32.0, 3.0), (24.0, 2.0)),
        Size::Medium => fit.pick((44.0, 5.0), (32.0, 4.0)),
        Size::Large => fit.pick((56.0, 14.0), (44.0, 10.0)),
    };
    let inset: f32 = if game.sheet().has_bonus_rows() { (0.55_f32 * inset).floor() } else { inset };
    let boxes = Boxes::new(table, seat_view);
    let (box_inset, radius) = (Vector::new(inset.clamp(1.5, 2.0), inset), 4.0 + inset.min(6.0));
    let rows = game.sheet().rows().iter().map(|&row| boxes.row(row, box_inset, radius));
    let content = column![
        heading(table, seat_view, heading_height, size),
        column(rows).spacing(inset.min(4.0)).height(Fill),
    ];
    let margin = (heading_height / 5.0).floor();
    let face = card::PAPER.radius(10.0 + margin).lip(card::PAPER.lip, 0.6 * margin);
    let face = match *seat == game.roller() && seat_view.activity != Activity::Over {
        true => Face { fill: GOLD_PALE, ..face.lip(GOLD_LIP, face.lip_height).outline(GOLD, 3.0) },
        false => face,
    };
    let padding = Padding::new(margin + 1.0).top(0.5 * margin + 1.0).bottom(margin);
    let card = surface(face, content.spacing(0.5 * margin).padding(padding).width(Fill));
    let flash = table.penalty().filter(|&(penalised, _)| penalised == *seat);
    let card = stack![card, flash.map(|(_, strength)| covers::penalty(None, 90.0, strength))];
    table.context.capabilities.with_emote(card, *seat, 80.0)
}

pub(super) fn enlarge_name(seat_view: &SeatView<'_>) -> Phrase {
    seat_view.card_name().part(&phrase!("qwixx-open-enlarge"))
}

fn heading(
    table: &TableView<'_>,
    seat_view: &SeatView<'_>,
    height: f32,
    size: Size,
) -> Element<'static, Message> {
    let SeatView { snapshot, ref game, seat, .. } = *seat_view;
    let (player, text) = (seat_view.player(seat), (0.36 * height).max(13.0).round());
    let side = (0.7 * height).max(20.0).round();
    // The digit that points the letter keys and the hint at this card, as a click on the name does.
    let (ground, ink) = if seat == table.seat_view.seat && !snapshot.yours.is_empty() {
        (INK, PAPER)
    } else {
        (CLEAR, MUTED)
    };
    let digit = container(label((seat.index() + 1).to_string(), TextStyle::BADGE)).center(18);
    let name = label(words::called(player), TextStyle::TITLE.sized(text + 3.0)).whole().heading();
    let die = (seat == game.roller()).then(|| {
        surface(Face::flat(INK, GOLD, 6.0), container(icon(Icon::Dice, 0.72 * side)).center(side))
    });
    let status = status(table, seat_view).map(|(symbol, words, ground, ink)| {
        let words =
            label(words, TextStyle::TITLE.sized(text)).whole().live_if(seat_view.has_pick());
        let content = row![icon(symbol, text + 2.0), words].spacing(5).align_y(Center);
        surface(
            Face::flat(ground, ink, side / 2.0),
            container(content).center_y(side).padding([0, 9]),
        )
    });
    let enlarge = (size != Size::Large).then(|| {
        let face = Face::flat(CLEAR, MUTED, 8.0).on_paper();
        let enlarge = Control::new(enlarge_name(seat_view), face, icon(Icon::Lens, 0.72 * side));
        enlarge.on_press(Message::Enlarged(seat)).width(side + 4.0).height(height)
    });
    let is_at_risk = seat == game.roller() && Forecast::of(seat_view).is_penalty;
    row![
        spoken(surface(Face::flat(ground, ink, 5.0), digit), String::new, TextRole::Plain),
        mouse_area(portrait(player, height)).on_press(Message::Chose(seat)),
        mouse_area(container(name).max_width(6.4 * text)).on_press(Message::Chose(seat)),
        score::wins(snapshot, seat),
        die,
        container(status).width(Fill),
        score::penalties_with_risk(game.card(seat), (0.45 * height).max(13.0).round(), is_at_risk),
        total(seat_view, text, side + 2.0),
        enlarge,
    ]
    .spacing((height / 6.0).floor())
    .align_y(Center)
    .into()
}

fn total(seat_view: &SeatView<'_>, text: f32, height: f32) -> Element<'static, Message> {
    let gain = seat_view
        .gain()
        .map(|gain| label(format!("+{gain}"), TextStyle::TITLE.sized(text)).paint(GOLD));
    let score = label(seat_view.score(seat_view.seat), TextStyle::TITLE.sized(text + 5.0));
    let content = container(row![score, gain].spacing(3).align_y(Center));
    let total = surface(
        Face::flat(INK, PAPER, 0.3 * height),
        content.center_x(4.9 * text).center_y(height),
    );
    spoken(
        total,
        || tr!("qwixx-review-score", score = seat_view.score(seat_view.seat)),
        TextRole::Plain,
    )
}

/// An icon, a few words, and the colours of the ground and of both.
type Status = (Icon, String, Paint, Paint);

fn status(table: &TableView<'_>, seat_view: &SeatView<'_>) -> Option<Status> {
    let SeatView { snapshot, ref game, seat, pick, activity, .. } = *seat_view;
    let (is_roller, cost) = (seat == game.roller(), Card::PENALTY_COST);
    let quiet = |symbol, words| Some((symbol, words, SAND, MUTED));
    let alert = |words| Some((Icon::Warning, words, RED_PALE, RED_DARK));
    let invite = |words| Some((Icon::Dots, words, BLUE_PALE, INK));
    let is_spoilt = || is_roller && Forecast::of(seat_view).is_spoilt;
    let capabilities = table.context.capabilities;
    let is_choosing = matches!(game.phase(), Phase::White | Phase::Colour);
    let is_awaited = snapshot.waiting().contains(seat);
    match activity {
        _ if let Some(absence) = capabilities.seats[seat.index()].absence => alert(absence()),
        // In a room each card is settled by itself.
        _ if !capabilities.may_control
            && is_choosing
            && !is_awaited
            && snapshot.winners.is_none() =>
        {
            Some((Icon::Check, tr!("qwixx-rival-done"), GREEN, WHITE))
        }
        Activity::Over => {
            snapshot.winners?.contains(seat).then(|| (Icon::Crown, tr!("winner"), GOLD, INK))
        }
        _ if !snapshot.yours.contains(seat) => match rivals::last_turn_words(table, seat) {
            _ if is_awaited && is_choosing && !capabilities.may_control => {
                invite(tr!("qwixx-rival-choosing"))
            }
            _ if is_awaited && snapshot.is_settling => {
                quiet(Icon::Dots, tr!("qwixx-rival-choosing"))
            }
            last if snapshot.setup.humans().contains(seat) => quiet(Icon::Pencil, last?),
            last => quiet(Icon::Robot, last?),
        },
        _ if !seat_view.may_choose() || seat_view.is_tumbling => None,
        _ if is_spoilt() => alert(tr!("qwixx-open-spoilt")),
        _ if seat_view.has_pick() => {
            let boxes = crosses(pick).map(|cross| terms::title(game.sheet().label(cross)).text);
            Some((Icon::Pencil, boxes.collect::<Vec<_>>().join(" · "), GREEN, WHITE))
        }
        Activity::Stuck if !seat_view.hides_moves() && seat_view.pass_costs() => {
            alert(tr!("qwixx-open-stuck-penalty", cost))
        }
        Activity::Stuck if !seat_view.hides_moves() => quiet(Icon::Dash, tr!("qwixx-open-stuck")),
        _ if game.phase() == Phase::Colour => invite(tr!("qwixx-open-choose-again")),
        _ if is_roller => alert(tr!("qwixx-open-cross-or-lose", cost)),
        _ if seat_view.hides_moves() => invite(tr!("qwixx-open-may-cross")),
        _ => invite(tr!("qwixx-open-may-cross-sum", sum = game.dice()?.white_sum())),
    }
}
