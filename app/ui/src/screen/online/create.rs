//! Asks a host for their name, if Crisscross does not know it yet.

use iced::Fill;
use iced::widget::{center, column, container};

use super::{appearance, name_field};
use crate::art::Icon;
use crate::preferences::SeatChoice;
use crate::screen::Context;
use crate::screen::setup::seat;
use crate::widget::{Element, Face, Layer, button, header, page, surface};

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    /// Submitting the form creates the game.
    You(seat::Message),
}

pub(crate) fn view(
    form: seat::Form,
    you: &SeatChoice,
    context: Context,
) -> Layer<'static, Message> {
    let fit = context.fit;
    let card = surface(Face::CARD, container(appearance(form, you)).padding(fit.gap()));
    let create =
        button("Create game", Icon::Create, Face::GOLD).width(Fill).height(fit.pick(68, 56));
    let body = column![card, create.on_press(seat::Message::Submitted)].spacing(fit.gap());
    let body = Element::from(center(container(body).width(440).max_height(560)));
    let top = header("Create game", "How will the others know you?", Message::Back);
    Layer::new("create game", page(top, body.map(Message::You), fit)).focus_on(name_field())
}
