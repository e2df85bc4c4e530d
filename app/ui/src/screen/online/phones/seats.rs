//! A line for each seat of a family table.

use crisscross_net::{Member, Presence, Room};
use iced::widget::column;

use super::Message;
use crate::component::prelude::*;

type Element = crate::widget::Element<'static, Message>;

pub(super) fn view(room: &Room, fit: Fit) -> Element {
    let seats = Seats::all(room.seats.len());
    let first_free = seats.iter().find(|&seat| room.member(seat).is_none());
    let lines = seats.iter().map(|seat| {
        let line = match room.member(seat) {
            Some(member) => taken(room, seat, member, fit),
            None => free(seat, first_free == Some(seat), fit),
        };
        container(line).height(Fill).into()
    });
    let tallest = fit.pick(128.0, 104.0) * seats.len() as f32;
    container(column(lines).spacing(fit.pick(12, 6))).max_height(tallest).into()
}

fn number(seat: Seat) -> Element {
    container(label((seat.index() + 1).to_string(), TextStyle::LABEL)).center_x(16).into()
}

fn taken(room: &Room, seat: Seat, member: &Member, fit: Fit) -> Element {
    let is_here = room.yours().contains(seat);
    let (symbol, place) = match member.player.level() {
        Some(level) => (Icon::Robot, words::level(level).text),
        None if member.presence != Presence::Here && member.is_on_phone => {
            (Icon::Phone, tr!("phones-seat-asleep"))
        }
        None if member.presence != Presence::Here => (Icon::Warning, tr!("away")),
        None if is_here => (Icon::Monitor, tr!("phones-seat-here")),
        None if member.is_on_phone => (Icon::Phone, tr!("phones-seat-phone")),
        None => (Icon::Monitor, tr!("phones-seat-elsewhere")),
    };
    let place =
        row![icon(symbol, 18.0).paint(MUTED), label(place, TextStyle::CAPTION).paint(MUTED)];
    let name = label(words::called(&member.player), fit.pick(TextStyle::TITLE, TextStyle::BUTTON));
    let about = column![name, place.spacing(6).align_y(Center)].spacing(-2.0).width(Fill);

    let (words, symbol, ground, ink) = match member.ready {
        true => (tr!("lobby-seat-ready"), Icon::Check, GREEN, WHITE),
        false => (tr!("lobby-seat-unready"), Icon::Dots, SAND, MUTED),
    };
    let side = fit.pick(44.0, 34.0);
    let disc =
        surface(Face::flat(ground, ink, side), container(icon(symbol, 0.6 * side)).center(side));
    let words = label(words, TextStyle::LABEL).paint(if member.ready { GREEN } else { MUTED });
    let tick = row![words, disc].spacing(8).padding(4).align_y(Center);
    let remove =
        icon_button(phrase!("remove-seat", seat = seat.index() + 1), Icon::Close, Face::KEY, 36.0);
    let face = portrait(&member.player, fit.pick(68.0, 48.0));
    let content = row![number(seat), face, about, tick, remove.on_press(Message::Remove(seat))];
    let content = content.spacing(fit.pick(12, 8)).padding([0, fit.pick(16, 10)]);
    surface(Face::CARD, content.align_y(Center).height(Fill))
}

fn free(seat: Seat, has_buttons: bool, fit: Fit) -> Element {
    let side = fit.pick(68.0, 48.0);
    let disc = container(icon(Icon::Phone, 0.5 * side)).center(side);
    let about = column![
        label(tr!("lobby-free-seat"), fit.pick(TextStyle::TITLE, TextStyle::LABEL))
            .paint(PAPER)
            .whole(),
        (!has_buttons || !fit.compact)
            .then(|| label(tr!("phones-scan"), TextStyle::CAPTION).whole()),
    ];
    let add = |name: Phrase, symbol, message| {
        let content = row![icon(symbol, 20.0), label(&name.text, TextStyle::BADGE).whole()];
        let add = Control::new(name, Face::GREEN, content.spacing(6).align_y(Center));
        has_buttons
            .then(|| add.width(fit.pick(150, 136)).height(48).padding([0, 8]).on_press(message))
    };
    let content = row![
        number(seat),
        surface(Face::flat(BAR, MINT, side), disc),
        about.spacing(-2.0).width(Fill),
        add(phrase!("phones-play-here"), Icon::Person, Message::AddPerson),
        add(phrase!("phones-add-rival"), Icon::Robot, Message::AddComputer),
    ];
    let content = content.spacing(fit.pick(12, 8)).padding([0, fit.pick(16, 10)]);
    surface(
        Face::flat(CLEAR, MINT, 20.0).outline(BUTTON, 3.0),
        content.align_y(Center).height(Fill),
    )
}
