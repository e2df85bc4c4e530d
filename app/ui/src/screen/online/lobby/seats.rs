//! A card for each seat of a lobby.

use crisscross_engine::{Seat, Seats};
use crisscross_net::{Member, Presence, Room};
use crisscross_progress::Record;
use iced::Length;
use iced::widget::{center, column, container, right, row, stack};

use super::Message;
use crate::component::seat::figure;
use crate::widget::Role;
use crate::widget::prelude::*;
use crate::words::progress;

pub(super) fn view(room: &Room, fit: Fit) -> Element<'static, Message> {
    let seats = Seats::all(room.seats.len());
    let first_empty = seats.iter().find(|&seat| room.member(seat).is_none());
    let cards = seats.iter().map(|seat| match room.member(seat) {
        Some(member) => taken(room, seat, member, fit),
        None => empty(first_empty == Some(seat), room.is_host()),
    });
    row(cards).spacing(fit.pick(12, 8)).height(Fill).into()
}

pub(super) fn tick_box(is_ticked: bool) -> Element<'static, Message> {
    let face = Face::flat(if is_ticked { BLUE } else { WHITE }, WHITE, 6.0);
    let tick = container(is_ticked.then(|| icon(Icon::Check, 18.0))).center(24);
    surface(face.outline(if is_ticked { WHITE } else { INK }, 2.0), tick)
}

fn taken(room: &Room, seat: Seat, member: &Member, fit: Fit) -> Element<'static, Message> {
    let (mood, state) = match (member.presence, member.ready) {
        (Presence::Here, true) => (Mood::Cheer, tr!("lobby-seat-ready")),
        (Presence::Here, false) => (Mood::Wave, tr!("lobby-seat-unready")),
        _ => (Mood::Sulk, tr!("away")),
    };
    let (is_yours, is_host) =
        (room.yours().contains(seat), room.is_host_seated && seat == room.host);
    let role = match (member.player.level(), is_yours, is_host) {
        (Some(level), ..) => words::level(level).text,
        (None, true, _) if seat != room.you => tr!("phones-seat-here"),
        (None, false, false) if member.is_on_phone => tr!("phones-seat-phone"),
        (None, true, true) => tr!("lobby-you-host"),
        (None, true, false) => tr!("lobby-you"),
        (None, false, true) => tr!("lobby-host"),
        (None, false, false) => tr!("lobby-guest"),
    };
    let crown = is_host.then(|| {
        surface(Face::flat(GOLD, INK, 14.0), container(icon(Icon::Crown, 18.0)).center(28))
    });
    let is_removable = if is_yours { seat != room.you } else { room.is_host() };
    let remove = is_removable.then(|| {
        let name = phrase!("remove-seat", seat = seat.index() + 1);
        let button = if room.seats.len() > fit.pick(4, 3) {
            icon_button(name, Icon::Close, Face::KEY, 30.0)
        } else {
            let words = label(tr!("remove"), TextStyle::BADGE);
            Control::new(name, Face::KEY, words).height(32).padding([0, 10])
        };
        button.on_press(Message::Remove(seat))
    });
    let tick =
        row![tick_box(member.ready), label(state, TextStyle::BADGE)].spacing(6).align_y(Center);
    let tick: Element<'_, _> = if is_yours && seat == room.you {
        let own = Control::new(phrase!("lobby-your-tick"), Face::OPTION, tick).mouse_only();
        own.role(Role::Switch).selected(member.ready).on_press(Message::Ready(!member.ready)).into()
    } else {
        tick.into()
    };
    let has_records = room.members().any(|(_, member)| member.record.is_some());
    let standing = has_records.then(|| standing(member, room));
    let name = label(words::called(&member.player), fit.pick(TextStyle::TITLE, TextStyle::BUTTON));
    let role = label(role, TextStyle::CAPTION).whole().paint(MUTED);
    let content = column![
        stack![figure(&member.player, mood, Length::Fill), row![crown, right(remove)].padding(5)],
        column![name.whole().center(), role, standing].spacing(-2.0).align_x(Center),
        tick,
    ];
    surface(Face::CARD, content.spacing(6).padding(fit.pick(12, 8)).align_x(Center).width(Fill))
}

/// Their ratio and title, by their own account. The line is kept for those who gave none, so that
/// all cards look alike. A record does not say what they play most, so the title suits the room's game.
fn standing(member: &Member, room: &Room) -> Element<'static, Message> {
    let record =
        member.record.map(|it| Record { wins: it.wins, losses: it.losses, draws: it.draws });
    let ratio = record.filter(|record| record.wins > 0 || record.losses > 0);
    let ratio = label(ratio.map(progress::ratio).unwrap_or_default(), TextStyle::BADGE);
    let title = record.map(Record::earned_title);
    let title =
        title.map(|it| if room.settings.rules.is_scored() { it.for_scored_games() } else { it });
    let title = label(title.map(progress::title).unwrap_or_default(), TextStyle::BADGE);
    let title = title.paint(BLUE).whole().center();
    if room.seats.len() <= 3 {
        row![ratio, title].spacing(6).into()
    } else {
        column![title, ratio].spacing(-2.0).align_x(Center).into()
    }
}

fn empty(is_next: bool, is_host: bool) -> Element<'static, Message> {
    let add = |name: Phrase, symbol, message| {
        let words = label(&name.text, TextStyle::BADGE).whole().center();
        let content = column![icon(symbol, 22.0), words].align_x(Center);
        let add = Control::new(name, Face::GREEN, content).width(Fill).height(68).padding([0, 6]);
        container(add.on_press(message)).max_width(170)
    };
    let content = column![
        (!is_next).then(|| icon(Icon::Person, 48.0).paint(BUTTON)),
        label(tr!("lobby-free-seat"), TextStyle::LABEL),
        is_next.then(|| add(phrase!("lobby-add-person"), Icon::Person, Message::AddPerson)),
        (is_next && is_host).then(|| add(
            phrase!("lobby-add-computer"),
            Icon::Robot,
            Message::AddComputer
        )),
    ];
    let face = Face::flat(CLEAR, MINT, 20.0).outline(BUTTON, 3.0);
    surface(face, center(content.spacing(10).align_x(Center)).padding(8))
}
