//! Playing with phones: the lobby of a family table, and the code that leads to any room's page.

mod code;
mod seats;

use crisscross_net::{Room, Settings};
use iced::widget::{Column, column};

pub(crate) use code::Code;

use super::lobby::{self, Message};
use crate::component::prelude::*;
use crate::component::tip;
use crate::games;
use crate::widget::dialog::{ask, gold, plain};

/// The host's lobby. `settings` are the room's, or those that have just been asked for.
pub(super) fn lobby(
    room: &Room,
    settings: &Settings,
    code: Option<&Code>,
    shows_settings: bool,
    fit: Fit,
) -> Layer<'static, Message> {
    let (left, other) = match code.filter(|_| !shows_settings) {
        Some(code) => (invitation(room, code, fit), (phrase!("room-change-game"), Icon::Sliders)),
        None => {
            (lobby::settings::view(room, settings, fit), (phrase!("phones-show-code"), Icon::Phone))
        }
    };
    let start = button(phrase!("start"), Icon::Play, Face::GOLD).width(fit.pick(280, 190));
    let start = start.height(fit.pick(68, 52)).on_press_if(room.can_start(), Message::Start);
    let (count, ready) =
        (room.members().count(), room.members().filter(|(_, it)| it.ready).count());
    let standing = column![
            (count > 0)
                .then(|| label(tr!("phones-ready-count", ready, count), TextStyle::BUTTON)
                    .paint(PAPER)),
            paragraph(next_step(room), TextStyle::CAPTION, MINT).line_height(1.1).live(),
        ];
    let footer = row![standing.width(Fill), start].spacing(12).align_y(Center);
    let right_side = column![container(seats::view(room, fit)).height(Fill), footer];
    let body = row![container(left).width(fit.pick(540, 380)), right_side.spacing(fit.gap())];
    let body = center(container(body.spacing(fit.pick(24, 16))).max_width(1400).max_height(760));

    let title = tr!("phones-title", game = games::title(&settings.rules));
    let options = games::options_of(&settings.rules, settings.best_of, settings.timer.is_some());
    let other = button(other.0, other.1, Face::GREEN).height(50);
    let top = row![
        container(header(title, options, Message::Exit)).width(Fill),
        other.on_press_if(code.is_some(), Message::ShowSettings(!shows_settings)),
    ];
    let focus = if room.can_start() { phrase!("start") } else { phrase!("phones-play-here") };
    Layer::new("phones lobby", page(top.spacing(12), body, fit)).focus_on(focus)
}

fn next_step(room: &Room) -> String {
    let unready = room.members().filter(|(_, member)| !member.ready);
    let unready: Vec<_> = unready.map(|(_, member)| words::name(&member.player)).collect();
    match room.members().count() {
        ..2 => tr!("phones-too-few"),
        _ if !unready.is_empty() => tr!("lobby-waiting-for-ready", names = words::list(unready)),
        _ if room.can_start() => tr!("lobby-press-start"),
        _ => tr!("lobby-waiting-for-return"),
    }
}

fn invitation(room: &Room, code: &Code, fit: Fit) -> Element<'static, Message> {
    let side = fit.pick(92, 64);
    let help = tip::link(phrase!("phones-trouble")).on_press(Message::Trouble);
    let notes = column![where_to(room, code), help].spacing(2).align_x(Center).width(Fill);
    let fairy = picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
    let content = column![
        label(tr!("phones-point"), TextStyle::RESULT.sized(fit.pick(30.0, 21.0))).whole().center(),
        code.view(),
        row![fairy, notes].align_y(Center),
    ];
    let content = content.spacing(fit.pick(12, 6)).padding(fit.gap()).align_x(Center);
    surface(Face::CARD, content.width(Fill).height(Fill))
}

/// What to type in a browser, and which network that needs.
fn where_to<Message: 'static>(room: &Room, code: &Code) -> Column<'static, Message, Look> {
    let Code { address, link, .. } = code;
    // An app's family table is the only room at its address.
    let typed = match room.embedded && room.settings.is_family_table {
        true => link.split('/').nth(2).unwrap_or(link),
        false => link,
    };
    let (network, paint) = match room.embedded {
        _ if address.is_loopback() => (tr!("phones-no-network"), RED_DARK),
        true => (tr!("phones-same-wifi"), MUTED),
        false => (tr!("phones-anywhere"), MUTED),
    };
    let typed = label(tr!("phones-or-type", address = typed), TextStyle::LABEL).whole().center();
    column![typed, label(network, TextStyle::CAPTION).paint(paint).whole().center()].align_x(Center)
}

/// The code, above any room.
pub(super) fn code_dialog(room: &Room, code: &Code) -> Layer<'static, Option<Message>> {
    let about = paragraph(tr!("phones-code-about"), TextStyle::BODY, INK);
    let words = column![about, where_to(room, code)].spacing(16).width(Fill);
    let body = row![container(code.view()).width(300).height(300), words].spacing(20);
    let buttons = [
        plain(phrase!("phones-trouble"), Some(Message::Trouble)),
        plain(phrase!("phones-copy-link"), Some(Message::CopyLink)),
        gold(phrase!("close"), None),
    ];
    ask("code", tr!("phones-point"), 780.0, body.align_y(Center), buttons)
}

/// What to try when no phone arrives. It shows the code too, so that each address can be tried at once.
pub(super) fn trouble_dialog(room: &Room, code: &Code) -> Layer<'static, Option<Message>> {
    let advice = |symbol, words: String| {
        let words = paragraph(words, TextStyle::BODY.sized(16.0), INK).line_height(1.15);
        row![icon(symbol, 24.0).paint(BLUE), words].spacing(10)
    };
    let advice = column![
        advice(Icon::Wifi, tr!("phones-advice-wifi")),
        advice(Icon::People, tr!("phones-advice-guest")),
        advice(Icon::Shield, tr!("phones-advice-firewall")),
        advice(Icon::Again, tr!("phones-advice-address")),
    ];
    let (number, count) = (code.place + 1, code.address_count());
    let place = label(tr!("phones-address-count", number, count), TextStyle::BADGE).paint(BLUE);
    let code_view = column![container(code.view()).height(220), place, where_to(room, code)];
    let body =
        row![advice.spacing(12).width(Fill), code_view.spacing(4).align_x(Center).width(290)];
    let next = button(phrase!("phones-next-address"), None, Face::SAND);
    let next = next.repeating().on_press_if(count > 1, Some(Message::NextAddress));
    let buttons = [next, gold(phrase!("close"), None)];
    ask("trouble", tr!("phones-trouble"), 880.0, body.spacing(20).align_y(Center), buttons)
}
