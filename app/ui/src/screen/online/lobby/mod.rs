//! The lobby: the token, who has come, and what is to be played.

mod invitation;
mod seats;
pub(super) mod settings;

use crisscross_engine::Seat;
use crisscross_net::{AnywhereStatus, Participation, Room, Settings, Stage};
use iced::widget::{center, column, container, row};

pub(crate) use settings::Change;

use crate::games;
use crate::widget::Role;
use crate::widget::prelude::*;

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Exit,
    CopyToken,
    CopyInvite,
    CopyLink,
    ShowCode,
    /// No phone finds the room.
    Trouble,
    NextAddress,
    /// At a family table, the settings take the code's place.
    ShowSettings(bool),
    Ready(bool),
    Start,
    AddComputer,
    AddPerson,
    Remove(Seat),
    Changed(Change),
}

/// `settings` are the room's, or those that its host has just asked for.
pub(super) fn view(
    room: &Room,
    anywhere: Option<&AnywhereStatus>,
    settings: &Settings,
    has_code: bool,
    fit: Fit,
) -> Layer<'static, Message> {
    let is_ready = room.own_member().is_some_and(|you| you.ready);
    let ready = row![seats::tick_box(is_ready), label(tr!("lobby-ready"), TextStyle::BUTTON)];
    let face = if is_ready { Face::GREEN } else { Face::GOLD };
    let ready = Control::new(phrase!("lobby-ready"), face, ready.spacing(10).align_y(Center));
    let ready = ready.role(Role::Switch).selected(is_ready);
    let start = button(phrase!("start"), Icon::Play, Face::GOLD)
        .on_press_if(room.can_start(), Message::Start);
    let buttons = [
        Some(button(phrase!("exit"), Icon::Exit, Face::GREEN).on_press(Message::Exit)),
        room.own_member().map(|_| ready.on_press(Message::Ready(!is_ready)).width(Fill)),
        room.is_host().then(|| start.width(Fill)),
    ];
    let buttons =
        buttons.into_iter().flatten().map(|button| button.height(fit.pick(68, 52)).into());
    let left = column![
        invitation::view(room, anywhere, settings, fit),
        seats::view(room, fit),
        row(buttons).spacing(fit.gap()),
    ];
    let game = container(settings::view(room, settings, fit)).width(fit.pick(416, 340));
    let body = row![left.spacing(fit.gap()).width(Fill), game].spacing(fit.gap());
    let body = center(container(body).max_width(1400).max_height(760));
    let top = header(tr!("lobby-title"), next_step(room), Message::Exit);
    let code = button(phrase!("phones-show-code"), Icon::Phone, Face::GREEN).height(50);
    let top = row![container(top).width(Fill), has_code.then(|| code.on_press(Message::ShowCode))];
    let focused = if room.can_start() { phrase!("start") } else { phrase!("lobby-ready") };
    Layer::new("lobby", page(top, body, fit)).focus_on(focused)
}

/// Whether the viewer hosts a plain guest on a board that the existing browser client would, without
/// a word, replace by another.
pub(super) fn is_risky(room: &Room) -> bool {
    room.is_host()
        && room.has_plain_client()
        && games::rules(&room.settings.rules).misleads_plain_clients()
}

/// What everybody is waiting for.
fn next_step(room: &Room) -> String {
    let unready = room.members().filter(|(_, member)| !member.ready);
    let unready: Vec<_> = unready.map(|(_, member)| words::name(&member.player)).collect();
    let is_watching = room.participation == Participation::Watching;
    match room.host_member() {
        _ if is_watching && room.is_full() => tr!("lobby-watching"),
        _ if is_watching => tr!("lobby-watching-free"),
        _ if room.members().count() < 2 => tr!("lobby-alone"),
        _ if is_risky(room) => tr!("lobby-risky"),
        _ if room.own_member().is_some_and(|you| !you.ready) => tr!("lobby-press-ready"),
        _ if !unready.is_empty() && room.stage == Stage::Lobby => {
            tr!("lobby-waiting-for-ready", names = words::list(unready))
        }
        _ if room.can_start() => tr!("lobby-press-start"),
        Some(host) if !room.is_host() => {
            tr!("lobby-waiting-for-start", name = words::name(&host.player))
        }
        None if !room.is_host() => tr!("lobby-waiting-for-host"),
        _ => tr!("lobby-waiting-for-return"),
    }
}
