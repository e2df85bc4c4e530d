//! Chibis on screen. Each keeps, bubble and all, to the room that it is given.

use std::f32::consts::{PI, TAU};

use iced::Size;
use iced::widget::{bottom_center, center_x, column, responsive};

use super::prelude::*;
use super::table::Action;
use crate::chibi::{self, Actor, Remark};

type Element = crate::widget::Element<'static, Action>;
type Figure = Control<'static, Action>;

/// How long a bob takes, in seconds.
const BOB: f32 = 2.4;
const ON_FELT: Face = Face::flat(CLEAR, PAPER, 14.0);
const TAIL: f32 = 14.0;
/// A card keeps its badge in this much of a figure's top.
const BADGE_ROOM: f32 = 46.0;

/// The figure of `seat` on its tint, filling its room. It is in `mood` unless it is reacting.
pub(crate) fn player(snapshot: &Snapshot, seat: Seat, mood: Mood, context: Context) -> Element {
    let (actor, character) = (Actor::Player(seat), Character::of(snapshot.setup.player(seat).role));
    let remark = context.chibis.remark(actor, context.now);
    let art = Art::Chibi(character, remark.map_or(mood, Remark::mood));
    let face = Face::flat(character.tint().into(), INK, 14.0).on_paper();
    let figure = pokable(actor, words::seat_name(seat), face, art, context);
    let bubble = remark.map(|remark| {
        responsive(move |room: Size| {
            let (bubble, headroom) = (bubble(remark, context), room.height - room.width);
            if headroom > BADGE_ROOM {
                let padding = Padding::new(8.0).top(BADGE_ROOM.max(headroom - 56.0));
                center_x(column![bubble, tail(0.0)].align_x(Center)).padding(padding).into()
            } else {
                bottom_center(column![tail(PI), bubble].align_x(Center)).padding(4).into()
            }
        })
    });
    stack![figure, bubble].into()
}

/// The player's companion, in a square of that `side`, with room for its bubble on the left.
pub(crate) fn companion(snapshot: &Snapshot, side: f32, context: Context) -> Element {
    let (companion, actor) = (context.chibis.companion, Actor::Companion);
    let remark = context.chibis.remark(actor, context.now);
    let ending =
        snapshot.winners.map(|winners| chibi::result(snapshot, snapshot.yours, winners).mood());
    let art = companion.art(remark.map(Remark::mood).or(ending).unwrap_or(Mood::Idle));
    let name = tr!("companion-name", companion = companion.name());
    let figure = pokable(actor, name, ON_FELT, art, context);
    beside_bubble(figure, remark, side, context)
}

/// For players who have no figure on screen: whoever of `seats` is speaking drops in to do so.
pub(crate) fn visitor(snapshot: &Snapshot, seats: Seats, side: f32, context: Context) -> Element {
    let speaking = |seat| Some((seat, context.chibis.remark(Actor::Player(seat), context.now)?));
    let Some((seat, remark)) = seats.iter().find_map(speaking) else {
        return space().width(Fill).into();
    };
    let art = Art::Chibi(Character::of(snapshot.setup.player(seat).role), remark.mood());
    let figure = pokable(Actor::Player(seat), words::seat_name(seat), ON_FELT, art, context);
    beside_bubble(figure.mouse_only(), Some(remark), side, context)
}

fn beside_bubble(figure: Figure, remark: Option<Remark>, side: f32, context: Context) -> Element {
    let speech: Element = match remark {
        Some(remark) => {
            let bubble = container(bubble(remark, context)).align_right(Fill);
            row![bubble, tail(-PI / 2.0)].align_y(Center).into()
        }
        None => space().width(Fill).into(),
    };
    row![speech, figure.width(side).height(side)].align_y(Center).into()
}

fn pokable(actor: Actor, name: String, face: Face, art: Art, context: Context) -> Figure {
    let Context { now, reduced_motion, loop_time, chibis, .. } = context;
    let remark = chibis.remark(actor, now).filter(|remark| remark.mood() != Mood::Sulk);
    let hop = remark.map_or(0.0, |remark| (PI * remark.hop.linear(now)).sin());
    // Each is at another point of its bob, or they would look like one machine.
    let bob = 0.5 + 0.5 * (TAU * (loop_time / BOB + 0.37 * actor.index() as f32)).sin();
    let lift = if reduced_motion { 0.0 } else { 0.02 * bob + 0.05 * hop };
    let figure = drawing(Fill, Fill, move |renderer, look, room| {
        let side = 0.95 * room.width.min(room.height);
        // In a tall room it stands low, under its bubble.
        let floor = room.y + room.height - 0.15 * (room.height - side);
        let place = Rectangle { y: floor - side * (1.0 + lift), height: side, ..room };
        draw_art(renderer, look, art, place, Radians(0.0), 1.0);
    });
    let name = Phrase { id: format!("chibi/{}", actor.index()), text: tr!("chibi-poke", name) };
    let control = Control::new(name, face, figure);
    control.on_press(Action::Poke(actor)).without_click().width(Fill).height(Fill)
}

fn bubble(remark: Remark, Context { fit, .. }: Context) -> Element {
    let words =
        paragraph(remark.line(), fit.pick(TextStyle::LABEL, TextStyle::BADGE), INK).center();
    surface(Face::flat(WHITE, INK, 14.0), container(words).padding(fit.pick([8, 12], [6, 8])))
}

/// A bubble's point, which is downwards until it is turned.
fn tail(turn: f32) -> Element {
    drawing(TAIL, TAIL, move |renderer, look, place| {
        draw_art(renderer, look, Art::BubbleTail, place.expand(2.0), Radians(turn), 1.0);
    })
}
