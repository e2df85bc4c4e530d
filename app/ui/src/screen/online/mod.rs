//! Playing with people elsewhere: finding a room, and everything that is shown while in one.

pub(crate) mod create;
pub(crate) mod join;
mod lobby;
pub(crate) mod namesakes;
pub(crate) mod options;
mod phones;
pub(crate) mod room;

use crisscross_engine::{Player, Seat};
use crisscross_net::{Relay, Settings};
use iced::Length;
use iced::widget::column;

use crate::component::seat;
use crate::component::seat_choice::SeatChoice;
use crate::games;
use crate::widget::prelude::*;

/// The form for how the player appears to others.
fn appearance(
    form: seat::Form,
    you: &SeatChoice,
    profiles: &[Player],
) -> Element<'static, seat::Message> {
    let parts = form.parts(you, Seat::FIRST, profiles);
    column![
        seat::figure(&you.person(Seat::FIRST), Mood::Wave, Length::Fill),
        seat::captioned(tr!("your-picture"), parts.portraits(44.0)),
        seat::captioned(tr!("your-name"), parts.human_name()),
    ]
    .spacing(10)
    .into()
}

/// Says who else has a part in a game between homes.
fn about_relay(relay: Option<&Relay>) -> String {
    match relay {
        Some(relay) => tr!("online-relay", relay = relay.host()),
        None => tr!("online-public-relays"),
    }
}

/// A room's game in a few words, such as "Tic Tac Toe · Classic · 3 × 3".
pub(crate) fn summary(settings: &Settings) -> String {
    let options = games::options_of(&settings.rules, settings.best_of, false);
    format!("{} · {options}", games::title(&settings.rules))
}
