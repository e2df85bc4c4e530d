//! The token, and who can come in with it.

use crisscross_net::{AnywhereStatus, Room, Settings};
use iced::widget::{Column, column, container, row};

use super::{Change, Message};
use crate::screen::online::about_relay;
use crate::widget::prelude::*;

pub(super) fn view(
    room: &Room,
    anywhere: Option<&AnywhereStatus>,
    settings: &Settings,
    fit: Fit,
) -> Element<'static, Message> {
    let token = anywhere.map_or_else(|| short(room, fit), |anywhere| long(anywhere, fit));
    let about = match (anywhere.is_some(), settings.listed) {
        (false, true) => tr!("lobby-listed-about"),
        (false, false) => tr!("lobby-private-about"),
        (true, _) if !room.is_host() => tr!("lobby-anywhere-guest"),
        (true, true) => tr!("lobby-anywhere-listed"),
        (true, false) => tr!("lobby-anywhere-private", token = room.token.as_str()),
    };
    let listing = room.is_host().then(|| {
        let kinds = [(false, phrase!("lobby-private")), (true, phrase!("lobby-listed"))];
        let choose = |is_listed| Message::Changed(Change::Listed(is_listed));
        container(segments(phrase!("lobby-who-can-join"), kinds, settings.listed, choose))
            .width(210)
    });
    let about = row![listing, paragraph(about, TextStyle::CAPTION, MINT)].spacing(12);
    let content = column![token, about.align_y(Center)].spacing(fit.pick(8, 4));
    surface(Face::BAR, content.padding([fit.pick(16, 10), fit.pick(24, 16)]))
}

fn short(room: &Room, fit: Fit) -> Column<'static, Message, Look> {
    let token =
        label(room.token.as_str(), TextStyle::RESULT.sized(fit.pick(80.0, 56.0))).paint(GOLD);
    let token = column![label(tr!("lobby-token"), TextStyle::LABEL).paint(MINT), token];
    let copies = column![
        copy(phrase!("lobby-copy-token"), Icon::Copy, fit).on_press(Message::CopyToken),
        copy(phrase!("lobby-copy-invite"), Icon::Link, fit).on_press(Message::CopyInvite),
    ];
    column![row![token.spacing(-6.0).width(Fill), copies.spacing(8)].align_y(Center)]
}

fn long(anywhere: &AnywhereStatus, fit: Fit) -> Column<'static, Message, Look> {
    let (symbol, paint, state) = if anywhere.is_open {
        (Icon::Globe, MINT, about_relay(anywhere.relay.as_ref()))
    } else {
        (Icon::Warning, GOLD, tr!("lobby-unreachable"))
    };
    let title = label(tr!("lobby-token"), TextStyle::LABEL).paint(MINT).width(Fill);
    let copy = copy(phrase!("lobby-copy-token"), Icon::Copy, fit).on_press(Message::CopyToken);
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

fn copy(words: Phrase, symbol: Icon, fit: Fit) -> Control<'static, Message> {
    let content =
        row![icon(symbol, 20.0), label(&words.text, TextStyle::LABEL)].spacing(8).align_y(Center);
    Control::new(words, Face::GREEN, content).width(160).height(fit.pick(50, 40))
}
