//! What lies above and below the open table's cards: the dice and Next roll, and a line of advice.

use crisscross_engine::BestOf;
use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Card, Phase, Row};
use iced::widget::{center_y, column};

use super::super::seat_view::{Activity, SeatView};
use super::super::view::{self, TableView};
use super::super::{Message, large_card, prompt, tray};
use crate::component::clock::Reading;
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::component::tip;
use crate::games::qwixx::score;

/// What Next roll would bring, as far as the people's pencilled crosses tell.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Forecast {
    pub(super) is_penalty: bool,
    /// Whether somebody's lock takes the roller's colour cross away.
    pub(super) is_spoilt: bool,
    is_end: bool,
}

impl Forecast {
    pub(super) fn of(seat_view: &SeatView<'_>) -> Self {
        let SeatView { snapshot, game, .. } = seat_view;
        if !matches!(game.phase(), Phase::White | Phase::Colour) || seat_view.is_tumbling {
            return Self::default();
        }
        let (roller, settled) = (game.roller(), game.settled());
        let is_penalty = settled.card(roller).penalties() > game.card(roller).penalties();
        // A computer's hidden choice looks like a pass.
        let is_known = snapshot.yours.contains(roller);
        Self {
            is_penalty: is_known && is_penalty,
            is_spoilt: is_known && settled.phase() == Phase::Colour,
            is_end: settled.phase() == Phase::Over && (is_known || !is_penalty),
        }
    }
}

/// The bar, and the name of its gold button.
pub(super) fn top(table: &TableView<'_>) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let height = fit.pick(72.0, 54.0);
    let turn = tr!("qwixx-open-turn", turn = seat_view.game.turn_number());
    let title = match seat_view.snapshot.setup.best_of() {
        BestOf::One => tr!("qwixx"),
        _ => tr!("qwixx-open-round", round = seat_view.snapshot.round()),
    };
    let capabilities = table.context.capabilities;
    let second = match capabilities.may_control {
        true => Some(view::undo_button(seat_view.snapshot, !fit.compact)),
        false => capabilities.emote_icon(seat_view.snapshot),
    };
    let (primary, name) = primary_button(table, height);
    let bar = row![
        header(title, turn, Message::Asked(Action::Home)),
        tray::view(table, fit.pick(64.0, 48.0)),
        second.map(|button| Element::from(button.height(height)).map(Message::Asked)),
        primary,
    ];
    (bar.spacing(fit.pick(14, 8)).align_y(Center).into(), name)
}

/// The one gold button. It is Next roll whenever there is anything to cross.
fn primary_button(table: &TableView<'_>, height: f32) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let SeatView { snapshot, game, .. } = seat_view;
    let width = fit.pick(244.0, 190.0);
    if !seat_view.may_settle() {
        let (button, name) = prompt::primary_button(table);
        return (
            container(button.map(|it| it.width(width).height(height))).padding([10, 0]).into(),
            name,
        );
    }
    let (forecast, name) = (Forecast::of(seat_view), seat_view.name(game.roller()));
    let (title, next, note) = if table.context.capabilities.may_control {
        let after = game.roller().next(game.seats().len());
        let next = if forecast.is_spoilt { game.roller() } else { after };
        let note = match forecast {
            Forecast { is_end: true, .. } => tr!("qwixx-open-ends"),
            Forecast { is_spoilt: true, .. } => tr!("qwixx-open-again", name = name.clone()),
            _ => tr!("qwixx-open-rolls-next", name = seat_view.name(next)),
        };
        (phrase!("qwixx-open-next-roll"), next, note)
    } else {
        // In a room it settles only the cards at this computer.
        let own = snapshot.waiting().and(snapshot.yours);
        (phrase!("qwixx-open-done"), own.iter().next().unwrap_or_default(), seat_view.names(own))
    };
    let warning =
        forecast.is_penalty.then(|| tr!("qwixx-open-loses", name, cost = Card::PENALTY_COST));
    let words = column![
        label(&title.text, TextStyle::TITLE.sized(fit.pick(24.0, 19.0))),
        label(&note, TextStyle::BADGE.sized(fit.pick(14.0, 12.0))),
    ];
    let content = row![portrait(snapshot.setup.player(next), height - 20.0), words.spacing(-2.0)];
    let button = Control::new(&title, Face::GOLD, content.spacing(8).align_y(Center));
    // A click as the countdown ends was meant for Start now, which does nothing by then.
    let has_just_begun = game.turn_number() == 1 && table.recent.tumble(table.context.now) < 1.0;
    let message =
        if has_just_begun && !seat_view.is_chosen { Message::Roll } else { Message::NextRoll };
    let button = button.value(warning.clone().unwrap_or(note)).on_press(message);
    let button = button.align_left().padding([0, 8]).width(width).height(height);
    let warning = warning.map(|words| {
        let words = container(label(words, TextStyle::BADGE.sized(13.0))).padding([1, 10]);
        right(surface(Face::flat(RED, WHITE, 10.0).outline(WHITE, 2.0), words))
    });
    // The warning sits on the button's upper edge.
    let button = container(button).padding([10, 0]);
    (container(stack![button, warning]).into(), title)
}

pub(super) fn bottom(
    table: &TableView<'_>,
    seats: &[SeatView<'_>],
    clock: Option<Reading>,
) -> Element<'static, Message> {
    let TableView { seat_view, fit, context, .. } = *table;
    let height = fit.pick(48.0, 40.0);
    let text = |words, paint, is_live| {
        let words = paragraph(words, TextStyle::CAPTION.sized(fit.pick(16.0, 13.0)), paint);
        center_y(words.line_height(1.1).live_if(is_live)).width(Fill).into()
    };
    let is_asking = matches!(seat_view.activity, Activity::Entering | Activity::Paused)
        || seat_view.game.phase() == Phase::Colour;
    let advice: Element<'_, _> = match (status_line(table, seats), context.tip) {
        (Some((words, paint, is_live)), _) => text(words, paint, is_live),
        (None, Some(words)) => tip::card(words).map(|reply| Message::Asked(Action::Tip(reply))),
        (None, None) => text(guidance(table), MINT, is_asking),
    };
    let help = icon_button(phrase!("how-to-play"), Icon::Book, Face::GREEN, height - 4.0);
    let bar = row![help.height(height).on_press(Message::Asked(Action::HowToPlay))];
    let bar = bar.extend(prompt::small_buttons(table, height)).push(clock.map(|it| it.pill(fit)));
    let worth = score::worth(seat_view.game.sheet(), fit, MINT, PAPER);
    bar.push(advice).push(worth).spacing(fit.pick(12, 8)).align_y(Center).height(height).into()
}

/// What is worth saying at this very moment, and whether a screen reader is to announce it.
fn status_line(table: &TableView<'_>, seats: &[SeatView<'_>]) -> Option<(String, Paint, bool)> {
    let TableView { seat_view, recent, context, .. } = *table;
    let lock = Row::COLOURED.into_iter().find(|&row| recent.announces(row, context.now));
    if let Some(warning) = recent.warning(context.now) {
        Some((warning.words.clone(), GOLD, true))
    } else if let Some(row) = lock {
        Some((large_card::lock_news(seat_view, row), GOLD, true))
    } else if let Some((hint, reason)) = prompt::advice(seat_view).filter(|_| is_hinting(table)) {
        Some((format!("{} · {hint} · {reason}", seat_view.name(seat_view.seat)), PAPER, true))
    } else if let Some((seat, cross)) = table.pointed_at {
        // A box tells a screen reader for itself what it gives up.
        Some((prompt::skipped_boxes(seats.get(seat.index())?, cross), MINT, false))
    } else {
        let may_undo = |seat: &Seat| {
            context.capabilities.may_control && seat_view.snapshot.yours.contains(*seat)
        };
        let name = seat_view.name(recent.penalised(context.now).filter(may_undo)?);
        Some((tr!("qwixx-open-penalty-taken", name, cost = Card::PENALTY_COST), GOLD, true))
    }
}

/// A hint that has been followed gives way to the box under the pointer.
fn is_hinting(table: &TableView<'_>) -> bool {
    let seat_view = table.seat_view;
    let is_followed =
        seat_view.hint() == Some(Hint::Crosses(seat_view.pick)) && seat_view.has_pick();
    matches!(seat_view.hint(), Some(Hint::Crosses(_)))
        && !(is_followed && table.pointed_at.is_some())
}

fn guidance(table: &TableView<'_>) -> String {
    let seat_view @ SeatView { game, activity, .. } = table.seat_view;
    match activity {
        Activity::Countdown => {
            tr!(
                "qwixx-open-countdown",
                name = seat_view.name(game.roller()),
                seconds = table.roll_in
            )
        }
        Activity::Rolling | Activity::Entering | Activity::Paused | Activity::Over => {
            let (headline, detail) = prompt::prompt(table);
            format!("{headline} {detail}")
        }
        _ if !table.context.capabilities.may_control && !seat_view.may_settle() => {
            let waiting = seat_view.snapshot.waiting();
            tr!("qwixx-prompt-waiting", count = waiting.len(), names = seat_view.names(waiting))
        }
        _ if game.phase() == Phase::Colour && seat_view.may_settle() => {
            tr!("qwixx-open-guide-again", name = seat_view.name(game.roller()))
        }
        _ => tr!("qwixx-open-guide"),
    }
}
