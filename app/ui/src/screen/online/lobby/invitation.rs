//! The token, and who can come in with it.

use crisscross_net::{AnywhereStatus, Room, Settings};
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill};

use super::{Change, Message};
use crate::art::Icon;
use crate::fit::Fit;
use crate::palette::{GOLD, MINT};
use crate::screen::online::helpers;
use crate::widget::{
    Control, Element, Face, Look, TextStyle, icon, label, paragraph, segments, surface,
};

const TITLE: &str = "This game’s token";

pub(super) fn view(
    room: &Room,
    anywhere: Option<&AnywhereStatus>,
    settings: &Settings,
    fit: Fit,
) -> Element<'static, Message> {
    let (token, about) = match (anywhere, settings.listed) {
        (None, true) => {
            (short(room, fit), "It shows under Open games, for anybody to join.".into())
        }
        (None, false) => (short(room, fit), "Only somebody with the token can join.".into()),
        (Some(anywhere), _) if !room.is_host() => {
            (long(anywhere, fit), "The host lets each newcomer in.".into())
        }
        (Some(anywhere), true) => {
            (long(anywhere, fit), "On this network it also shows under Open games.".into())
        }
        (Some(anywhere), false) => {
            (long(anywhere, fit), format!("On this network, {} is enough.", room.token))
        }
    };
    let listing = room.is_host().then(|| {
        let kinds = [(false, "Private"), (true, "Listed")];
        let choose = |is_listed| Message::Changed(Change::Listed(is_listed));
        container(segments("Who can join", kinds, settings.listed, choose)).width(210)
    });
    let content = column![
        token,
        row![listing, paragraph(about, TextStyle::CAPTION, MINT)].spacing(12).align_y(Center),
    ];
    surface(
        Face::BAR,
        content.spacing(fit.pick(8, 4)).padding([fit.pick(16, 10), fit.pick(24, 16)]),
    )
}

fn short(room: &Room, fit: Fit) -> Column<'static, Message, Look> {
    let token =
        label(room.token.as_str(), TextStyle::RESULT.sized(fit.pick(80.0, 56.0))).paint(GOLD);
    let token = column![label(TITLE, TextStyle::LABEL).paint(MINT), token];
    let copies = column![
        copy("Copy token", Icon::Copy, fit).on_press(Message::CopyToken),
        copy("Copy invite", Icon::Link, fit).on_press(Message::CopyInvite),
    ];
    column![row![token.spacing(-6.0).width(Fill), copies.spacing(8)].align_y(Center)]
}

fn long(anywhere: &AnywhereStatus, fit: Fit) -> Column<'static, Message, Look> {
    let (symbol, paint, state) = if anywhere.is_open {
        (Icon::Globe, MINT, helpers(anywhere.relay.as_ref()))
    } else {
        (Icon::Warning, GOLD, "Friends elsewhere cannot reach you just now.".to_owned())
    };
    let title = label(TITLE, TextStyle::LABEL).paint(MINT).width(Fill);
    let copy = copy("Copy token", Icon::Copy, fit).on_press(Message::CopyToken);
    let state =
        row![icon(symbol, 16.0).paint(paint), label(state, TextStyle::CAPTION).paint(paint)];
    column![
        row![title, copy].align_y(Center),
        // Any larger, and a token of wide letters could not shrink enough to be shown whole.
        label(anywhere.token.to_string(), TextStyle::RESULT.sized(fit.pick(43.0, 32.0)))
            .paint(GOLD),
        state.spacing(6).align_y(Center),
    ]
}

fn copy(words: &str, symbol: Icon, fit: Fit) -> Control<'static, Message> {
    let content =
        row![icon(symbol, 20.0), label(words, TextStyle::LABEL)].spacing(8).align_y(Center);
    Control::new(words, Face::GREEN, content).width(160).height(fit.pick(50, 40))
}
