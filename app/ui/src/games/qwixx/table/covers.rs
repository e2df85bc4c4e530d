//! What lies over the cards for a moment: the countdown, real dice, the hand-over and a penalty.

use crisscross_engine::qwixx::{Card, Row};
use iced::widget::{column, opaque};

use super::seat_view::Activity;
use super::view::TableView;
use super::{Message, large_card, open};
use crate::component::prelude::*;
use crate::component::seat::figure;

const WASH: Paint = Paint::hex(0x2A070B);
const BRIGHT_RED: u32 = 0xFF5A64;
const BANNER: u32 = 0xB8232F;

/// What covers the cards, if anything.
pub(super) fn view(table: &TableView<'_>) -> Option<Element<'static, Message>> {
    let TableView { seat_view, recent, fit, context, .. } = *table;
    let title = |words: String| label(words, fit.pick(TextStyle::RESULT, TextStyle::TITLE));
    let (seat, words, dimming) = match seat_view.activity {
        Activity::Entering => {
            let roller = seat_view.player(seat_view.game.roller());
            return Some(table.entry.view(&seat_view.game, roller, fit).map(Message::Entry));
        }
        Activity::Countdown if !open::is_open(seat_view.snapshot) => {
            let roller = seat_view.game.roller();
            let heading = match seat_view.is_you(roller) {
                true => tr!("qwixx-you-roll-first"),
                false => tr!("qwixx-rolls-first", name = seat_view.name(roller)),
            };
            let count =
                label(table.roll_in.to_string(), TextStyle::RESULT.sized(fit.pick(72.0, 56.0)));
            let disc =
                surface(Face::flat(INK, GOLD, 60.0), container(count).center(fit.pick(116, 92)));
            (roller, column![title(heading).live(), disc], 0.35)
        }
        Activity::HandOver => {
            // The panel would hide the announcement on the row itself.
            let lock = Row::COLOURED.into_iter().find(|&row| recent.announces(row, context.now));
            let note = lock.map(|row| large_card::lock_news(seat_view, row));
            let note = note.unwrap_or_else(|| tr!("qwixx-no-peeking"));
            let take = button(phrase!("qwixx-take-card"), Icon::Forward, Face::GOLD.on_paper());
            let words = column![
                title(tr!("qwixx-hand-over", name = seat_view.name(seat_view.seat))).live(),
                paragraph(note, TextStyle::BODY, MUTED).center(),
                take.on_press(Message::TakeCard),
            ];
            (seat_view.seat, words, 0.75)
        }
        _ => return None,
    };
    let side = fit.pick(190.0, 150.0);
    let figure = figure(seat_view.player(seat), Mood::Wave, Length::Fixed(side));
    let content =
        row![container(figure).width(side), words.spacing(12).align_x(Center).width(Fill)];
    let panel =
        content.spacing(fit.gap()).align_y(Center).padding(fit.gap()).width(fit.pick(560, 460));
    Some(opaque(painted(center(surface(Face::CARD, panel)), move |renderer, look, bounds| {
        fill(renderer, bounds, 20.0, look.felt.lip.scale_alpha(dimming));
    })))
}

/// A red X of that `side` and "−5", over all the room there is. `strength` fades it, from 1 to 0.
pub(super) fn penalty<'a, Message: 'a>(
    caption: Option<String>,
    side: f32,
    strength: f32,
) -> Element<'a, Message> {
    let faded = |rgb| Paint::Fixed(hex(rgb).scale_alpha(strength));
    let cross = drawing(side, side, move |renderer, look, bounds| {
        draw_art(renderer, look, Art::MarkX, bounds, 0.0.into(), strength);
    });
    let cost = label(format!("−{}", Card::PENALTY_COST), TextStyle::RESULT.sized(0.6 * side));
    let radius = if caption.is_some() { 0.0 } else { 16.0 };
    let caption = caption.map(|words| {
        let words = container(label(words, TextStyle::TITLE)).padding([10, 24]);
        surface(Face::flat(faded(BANNER), faded(0xFFFFFF), 26.0), words)
    });
    let content = column![row![cross, cost.paint(faded(BRIGHT_RED))].align_y(Center), caption];
    painted(center(content.align_x(Center)), move |renderer, look, bounds| {
        fill(renderer, bounds, radius, look.colour(WASH).scale_alpha(0.85 * strength));
    })
}
