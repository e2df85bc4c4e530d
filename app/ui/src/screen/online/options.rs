//! The Options screen's page about playing online.

use std::fmt::Display;
use std::str::FromStr;

use crisscross_engine::Player;
use crisscross_net::{Address, Relay};
use iced::Fill;
use iced::widget::{column, container, row};

use super::appearance;
use super::join::MOST_TYPED;
use crate::art::Icon;
use crate::component::seat;
use crate::fit::Fit;
use crate::palette::{BLUE, INK};
use crate::preferences::online::{Online, unless_empty};
use crate::widget::{Element, Face, Field, TextStyle, label, paragraph, surface, switch};

#[derive(Debug, Clone)]
pub(crate) enum Message {
    You(seat::Message),
    ServerTyped(String),
    RelayTyped(String),
    EmotesShown(bool),
}

#[derive(Debug, Default)]
pub(crate) struct Page {
    form: seat::Form,
}

impl Page {
    pub(crate) fn update(&mut self, message: Message, online: &mut Online) {
        match message {
            Message::You(message) => self.form.update(&mut online.you, message),
            Message::ServerTyped(typed) => online.server = typed.chars().take(MOST_TYPED).collect(),
            Message::RelayTyped(typed) => online.relay = typed.chars().take(MOST_TYPED).collect(),
            Message::EmotesShown(are_shown) => online.mutes_emotes = !are_shown,
        }
    }

    pub(crate) fn view(
        &self,
        online: &Online,
        profiles: &[Player],
        fit: Fit,
    ) -> Element<'static, Message> {
        let kept = match online.server() {
            Ok(Some(server)) => format!("The games that you create are kept on {}.", server.host()),
            _ => "The games that you create are kept on this computer.".to_owned(),
        };
        let helped = match (&online.given_relay, online.relay()) {
            (Some(given), _) => format!("Until Crisscross closes, {} is used.", given.host()),
            (_, Ok(Some(relay))) => format!("Games played Anywhere use only {}.", relay.host()),
            _ => "Games played Anywhere use the public relays.".to_owned(),
        };
        let about = "Most people leave these empty. If your club or family runs a game server, or \
            a relay of its own for games played Anywhere, everybody types its address here.";
        let server = column![
            label("Server and relay", TextStyle::TITLE),
            paragraph(about, fit.pick(TextStyle::BODY, TextStyle::CAPTION), INK),
            address::<Address>("Server address", &online.server, kept, Message::ServerTyped),
            address::<Relay>("Relay address", &online.relay, helped, Message::RelayTyped),
        ];
        let about = "Shows and plays the faces that others send.";
        let emotes =
            switch("Emotes", Icon::Heart, about, !online.mutes_emotes, Message::EmotesShown);
        let you = column![
            label("You", TextStyle::TITLE),
            appearance(self.form, &online.you, profiles).map(Message::You)
        ];
        let card = |content: Element<'static, Message>| {
            surface(Face::CARD, container(content).padding(fit.pick(20, 14)).width(Fill))
        };
        let right =
            column![card(server.spacing(fit.pick(16, 4)).height(Fill).into()), card(emotes.into())];
        row![card(you.spacing(fit.gap()).into()), right.spacing(fit.gap())]
            .spacing(fit.gap())
            .into()
    }
}

/// A field that may stay empty, above what is wrong with it or else its `outcome`.
fn address<T: FromStr<Err: Display>>(
    name: &str,
    typed: &str,
    outcome: String,
    on_input: fn(String) -> Message,
) -> Element<'static, Message> {
    let failure = unless_empty::<T>(typed).err().map(|failure| format!("{failure}."));
    let outcome = failure.is_none().then(|| label(outcome, TextStyle::BADGE).paint(BLUE));
    let field = Field { name: name.into(), value: typed, placeholder: "None", failure };
    column![seat::captioned(name, field.view(on_input, None)), outcome].spacing(4).into()
}
