//! What lies over the cards for a moment: the countdown, the hand-over and a penalty.

use crisscross_engine::qwixx::{Card, Row};
use iced::widget::{center, column, container, opaque, row};
use iced::{Center, Fill, Length};

use super::sight::Step;
use super::view::Scene;
use super::{Message, card};
use crate::art::{Art, Icon, Mood};
use crate::look::{GOLD, INK, MUTED, PAPER, Paint, RED};
use crate::screen::setup::seat::figure;
use crate::widget::{
    Element, Face, Type, button, draw_art, drawing, fill, label, painted, paragraph, surface,
};

pub(super) const TAKE_CARD: &str = "Take the card";
const WASH: Paint = Paint::hex(0x2A070B);
const BRIGHT_RED: Paint = Paint::hex(0xFF5A64);

/// What covers the large card, if anything.
pub(super) fn view(scene: &Scene<'_>) -> Option<Element<'static, Message>> {
    let Scene { sight, fit, .. } = *scene;
    let title = |words: String| label(words, fit.pick(Type::RESULT, Type::TITLE));
    let (seat, words, dimming) = match sight.step {
        Step::Countdown => {
            let roller = sight.game.roller();
            let who = if sight.is_you(roller) {
                "You roll".to_owned()
            } else {
                format!("{} rolls", sight.name(roller))
            };
            let count = label(scene.roll_in.to_string(), Type::RESULT.sized(fit.pick(72.0, 56.0)));
            let disc =
                surface(Face::flat(INK, GOLD, 60.0), container(count).center(fit.pick(116, 92)));
            (roller, column![title(format!("{who} first")), disc], 0.35)
        }
        Step::HandOver => {
            // The panel would hide the announcement on the row itself.
            let lock = Row::COLOURED.into_iter().find(|&row| scene.news.announces(row, scene.now));
            let note = lock
                .map_or("Everyone else, no peeking!".to_owned(), |row| card::lock_news(sight, row));
            let words = column![
                title(format!("Over to {}", sight.name(sight.seat))),
                paragraph(note, Type::BODY, MUTED).center(),
                button(TAKE_CARD, Icon::Forward, Face::GOLD.on_paper()).on_press(Message::TakeCard),
            ];
            (sight.seat, words, 0.75)
        }
        _ => return None,
    };
    let side = fit.pick(190.0, 150.0);
    let figure = figure(sight.snapshot.setup.player(seat), Mood::Wave, Length::Fixed(side));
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
    let faded = |paint| match paint {
        Paint::Fixed(colour) => Paint::Fixed(colour.scale_alpha(strength)),
        felt @ Paint::Felt(_) => felt,
    };
    let cross = drawing(side, side, move |renderer, look, bounds| {
        draw_art(renderer, look, Art::MarkX, bounds, 0.0.into(), strength);
    });
    let cost = label(format!("−{}", Card::PENALTY_COST), Type::RESULT.sized(0.6 * side));
    let radius = if caption.is_some() { 0.0 } else { 16.0 };
    let caption = caption.map(|words| {
        let words = container(label(words, Type::TITLE)).padding([10, 24]);
        surface(Face::flat(faded(RED), faded(PAPER), 26.0), words)
    });
    let content = column![row![cross, cost.paint(faded(BRIGHT_RED))].align_y(Center), caption];
    painted(center(content.align_x(Center)), move |renderer, look, bounds| {
        fill(renderer, bounds, radius, look.colour(WASH).scale_alpha(0.85 * strength));
    })
}
