//! The Options screen's page about playing online.

use iced::Fill;
use iced::widget::{column, container, row};

use super::appearance;
use super::choices::Online;
use super::join::MOST_TYPED;
use crate::art::Icon;
use crate::fit::Fit;
use crate::look::{BLUE, INK};
use crate::screen::setup::seat;
use crate::widget::{Element, Face, Field, Type, label, paragraph, surface, switch};

#[derive(Debug, Clone)]
pub(crate) enum Message {
    You(seat::Message),
    ServerTyped(String),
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
            Message::EmotesShown(are_shown) => online.mutes_emotes = !are_shown,
        }
    }

    pub(crate) fn view(&self, online: &Online, fit: Fit) -> Element<'static, Message> {
        let server = online.server();
        let field = Field {
            name: "Server address".into(),
            value: &online.server,
            placeholder: "None",
            failure: server.as_ref().err().map(|failure| format!("{failure}.")),
        };
        let outcome = match server {
            Ok(Some(server)) => format!("The games that you create are kept on {}.", server.host()),
            _ => "The games that you create are kept on this computer.".to_owned(),
        };
        let about = "On one network, such as your Wi-Fi at home, you need no server: leave this \
            empty. If your club or family runs one, everybody types its address here, and you can \
            play from anywhere.";
        let server = column![
            label("Server", Type::TITLE),
            paragraph(about, Type::BODY, INK),
            seat::captioned("Server address", field.view(Message::ServerTyped, None)),
            label(outcome, Type::LABEL).paint(BLUE),
        ];
        let about = "Shows and plays the faces that others send.";
        let emotes =
            switch("Emotes", Icon::Heart, about, !online.mutes_emotes, Message::EmotesShown);
        let you = column![
            label("You", Type::TITLE),
            appearance(self.form, &online.you).map(Message::You)
        ];
        let card = |content: Element<'static, Message>| {
            surface(Face::CARD, container(content).padding(fit.pick(20, 14)).width(Fill))
        };
        let right =
            column![card(server.spacing(fit.gap()).height(Fill).into()), card(emotes.into())];
        row![card(you.spacing(fit.gap()).into()), right.spacing(fit.gap())]
            .spacing(fit.gap())
            .into()
    }
}
