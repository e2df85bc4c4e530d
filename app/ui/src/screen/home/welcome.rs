//! The logo, and Fae with her tips.

use iced::widget::column;

use crate::component::prelude::*;
use crate::skin::sketch::{self, swing};

const SECONDS_PER_BOB: f32 = 2.4;

/// The way to the `shelf` stands under Fae's tip, since the menu is full.
pub(super) fn view<Message: 'static>(
    shelf: Option<Element<'static, Message>>,
    context: Context,
) -> Element<'static, Message> {
    let fit = context.fit;
    let slogan = label(tr!("slogan"), TextStyle::BODY.sized(fit.pick(22.0, 18.0)));
    // On a plate of its own, since bright things pass behind it.
    let slogan = surface(Face::flat(BAR, MINT, 22.0), container(slogan).padding([6, 20]));
    column![
        picture(Art::Logo, Fill, fit.pick(160, 118)),
        container(slogan).padding([8, 8]),
        space().height(fit.pick(20, 14)),
        row![fairy(context), column![tip(context), shelf].spacing(fit.pick(22, 14))]
            .spacing(fit.pick(28, 22))
            .align_y(Center),
    ]
    .width(Fill)
    .into()
}

fn fairy<Message: 'static>(Context { fit, loop_time, .. }: Context) -> Element<'static, Message> {
    let side = fit.pick(330, 240);
    drawing(side, side, move |renderer, look, bounds| {
        sketch::draw(renderer, bounds, |sketch| {
            let around = &mut sketch.at((bounds.x, bounds.y), bounds.width);
            let twinkles = [
                ((0.1, 0.2), SKY),
                ((0.93, 0.08), GOLD),
                ((0.2, 0.86), SKY),
                ((0.82, 0.86), GOLD),
                ((0.74, 0.04), PAPER),
            ];
            for (spot, paint) in twinkles {
                let radius = 0.022 + 0.011 * swing(7.0 * spot.0 + loop_time / SECONDS_PER_BOB);
                around.twinkle(spot, radius, look.colour(paint));
            }
        });
        let place = bounds + Vector::new(0.0, 6.0 * swing(loop_time / SECONDS_PER_BOB));
        draw_art(renderer, look, Art::Chibi(Character::Fae, Mood::Wave), place, Radians(0.0), 1.0);
    })
}

fn tip<Message: 'static>(Context { fit, tip, .. }: Context) -> Element<'static, Message> {
    let (title, words) = match tip {
        Some(tip) => (tr!("home-tip"), tip().text),
        None => (tr!("home-fae"), tr!("home-greeting")),
    };
    let heading =
        row![icon(Icon::Bulb, 22.0).paint(BLUE), label(title, TextStyle::LABEL).paint(BLUE)];
    // Room for the longest tip, so that the bubble keeps its size.
    let words = container(paragraph(words, fit.pick(TextStyle::BUTTON, TextStyle::BODY), INK));
    let content = column![heading.spacing(8).align_y(Center), words.center_y(fit.pick(80, 70))];
    let bubble = surface(Face::CARD, content.spacing(4).padding([16, 22]).width(Fill));
    painted(bubble, |renderer, look, bounds| {
        sketch::draw(renderer, bounds.expand(30), |sketch| {
            let mut tail = |down: f32, colour: Color| {
                let root = &mut sketch.at((bounds.x, bounds.center_y() + down), 1.0);
                root.dilated([(-1.0, -12.0), (-1.0, 14.0), (-22.0, 16.0)], 2.0, colour);
            };
            tail(5.0, look.colour(PAPER_LIP));
            tail(0.0, look.colour(PAPER));
        });
    })
}
