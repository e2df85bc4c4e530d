//! The Options screen's page about playing online.

use crisscross_engine::Player;
use crisscross_net::Relay;
use iced::widget::{column, container, row};

use super::appearance;
use super::join::MOST_TYPED;
use crate::component::seat;
use crate::preferences::online::{Online, unless_empty};
use crate::widget::Field;
use crate::widget::prelude::*;
use crate::words::errors;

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
            Ok(Some(server)) => tr!("online-options-on-server", server = server.host()),
            _ => tr!("online-options-here"),
        };
        let helped = match (&online.given_relay, online.relay()) {
            (Some(given), _) => tr!("online-options-given-relay", relay = given.host()),
            (_, Ok(Some(relay))) => tr!("online-options-own-relay", relay = relay.host()),
            _ => tr!("online-options-public-relays"),
        };
        let about = tr!("online-options-about");
        let server = online.server().map(|_| kept).map_err(errors::address);
        let relay = unless_empty::<Relay>(&online.relay).map(|_| helped).map_err(errors::relay);
        let server = column![
            label(tr!("online-options-title"), TextStyle::TITLE),
            paragraph(about, fit.pick(TextStyle::BODY, TextStyle::CAPTION), INK),
            address(phrase!("online-options-server"), &online.server, server, Message::ServerTyped),
            address(phrase!("online-options-relay"), &online.relay, relay, Message::RelayTyped),
        ];
        let (name, about) = (phrase!("online-options-emotes"), tr!("online-options-emotes-about"));
        let emotes = switch(name, Icon::Heart, about, !online.mutes_emotes, Message::EmotesShown);
        let you = column![
            label(tr!("online-options-you"), TextStyle::TITLE),
            appearance(self.form, &online.you, profiles).map(Message::You)
        ];
        let card = |content: Element<'static, Message>| {
            surface(Face::CARD, container(content).padding(fit.pick(20, 14)).width(Fill))
        };
        let right =
            column![card(server.spacing(fit.pick(16, 4)).height(Fill).into()), card(emotes.into())];
        let left = card(you.spacing(fit.gap()).into());
        row![left, right.spacing(fit.gap())].spacing(fit.gap()).into()
    }
}

/// A field that may stay empty, above its `outcome`: what comes of it, or what is wrong with it.
fn address(
    name: Phrase,
    typed: &str,
    outcome: Result<String, String>,
    on_input: fn(String) -> Message,
) -> Element<'static, Message> {
    let (failure, placeholder) = (outcome.clone().err(), &tr!("online-options-none"));
    let field = Field { name: name.clone(), value: typed, placeholder, failure };
    let outcome = outcome.ok().map(|words| label(words, TextStyle::BADGE).paint(BLUE));
    column![seat::captioned(&name.text, field.view(on_input, None)), outcome].spacing(4).into()
}
