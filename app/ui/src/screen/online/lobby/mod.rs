//! The lobby: the token, who has come, and what is to be played.

mod invitation;
mod seats;
mod settings;

use crisscross_engine::Seat;
use crisscross_net::{AnywhereStatus, Room, Settings, Stage};
use iced::widget::{Row, center, column, container, row};
use iced::{Center, Fill};

pub(crate) use settings::Change;

use crate::art::Icon;
use crate::fit::Fit;
use crate::games;
use crate::widget::{Control, Face, Layer, TextStyle, button, header, label, page};
use crate::words;

const READY: &str = "I am ready";
/// What to tell the host of a room that [`is_risky`].
pub(super) const RISK: &str = "Your guest uses another program, which may show another board, and \
    then you both wait for ever. Choose sides of up to 7, and a line no longer than the shorter side.";
/// The same, short enough for a notice.
pub(super) const RISK_IN_BRIEF: &str =
    "Your guest may see another board. Choose sides of up to 7, and a line that fits both.";

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Exit,
    CopyToken,
    CopyInvite,
    Ready(bool),
    Start,
    AddComputer,
    Remove(Seat),
    Changed(Change),
}

/// `settings` are the room's, or those that its host has just asked for.
pub(super) fn view(
    room: &Room,
    anywhere: Option<&AnywhereStatus>,
    settings: &Settings,
    fit: Fit,
) -> Layer<'static, Message> {
    let is_ready = room.member(room.you).is_some_and(|you| you.ready);
    let ready = row![seats::tick_box(is_ready), label(READY, TextStyle::BUTTON)];
    let face = if is_ready { Face::GREEN } else { Face::GOLD };
    let ready = Control::new(READY, face, ready.spacing(10).align_y(Center));
    let start =
        button("Start", Icon::Play, Face::GOLD).on_press_if(room.can_start(), Message::Start);
    let buttons = [
        Some(button("Exit", Icon::Exit, Face::GREEN).on_press(Message::Exit)),
        Some(ready.on_press(Message::Ready(!is_ready)).width(Fill)),
        room.is_host().then(|| start.width(Fill)),
    ];
    let buttons =
        buttons.into_iter().flatten().map(|button| button.height(fit.pick(68, 52)).into());
    let left = column![
        invitation::view(room, anywhere, settings, fit),
        seats::view(room, fit),
        Row::with_children(buttons).spacing(fit.gap()),
    ];
    let game = container(settings::view(room, settings, fit)).width(fit.pick(416, 340));
    let body = row![left.spacing(fit.gap()).width(Fill), game].spacing(fit.gap());
    let body = center(container(body).max_width(1400).max_height(760));
    let top = header("Lobby", next_step(room), Message::Exit);
    Layer::new("lobby", page(top, body, fit)).focus_on(if room.can_start() {
        "Start"
    } else {
        READY
    })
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
    let unready: Vec<_> =
        unready.map(|(seat, member)| (seat, words::name(&member.player))).collect();
    match room.member(room.host) {
        _ if room.members().count() < 2 => {
            "Tell a friend the token, and wait for them here.".into()
        }
        _ if is_risky(room) => "Your guest’s program may not know this board.".into(),
        _ if unready.iter().any(|&(seat, _)| seat == room.you) => {
            "Press “I am ready” when the game suits you.".into()
        }
        _ if !unready.is_empty() && room.stage == Stage::Lobby => {
            format!(
                "Waiting for {} to be ready.",
                words::list(unready.into_iter().map(|(_, name)| name))
            )
        }
        _ if room.can_start() => "Everybody is ready. Press Start!".into(),
        Some(host) if !room.is_host() => {
            format!("Waiting for {} to start.", words::name(&host.player))
        }
        _ => "Waiting for everybody to be back.".into(),
    }
}
