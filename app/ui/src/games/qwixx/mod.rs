//! Qwixx, on any sheet.

mod advice;
mod card;
mod choices;
mod die;
pub(super) mod errors;
pub(super) mod how_to_play;
mod lobby;
pub(crate) mod preview;
pub(super) mod review;
mod score;
pub(super) mod setup;
mod sounds;
mod speech;
pub(super) mod table;
mod terms;
mod tips;

use std::convert::Infallible;

use crisscross_engine::qwixx::{Card, Game, Row};

pub(super) use choices::Choices;

use super::{Info, Lesson, PositionView};
use crate::art::personality::Occasion;
use crate::chibi::Reaction;
use crate::component::prelude::*;
use crate::component::table::Readout;
use crate::component::tip::Tip;
use crate::sound::Sound;
use card::CardPicture;

pub(super) const INFO: Info = Info {
    title: || phrase!("qwixx"),
    tagline: || tr!("qwixx-tagline"),
    emblem: Art::QwixxTile,
    symbol: Icon::Dice,
    level_title: words::level,
    timer: |time| tr!("qwixx-timer", time),
    record: |records| records.qwixx,
    variants: crisscross_progress::Variant::SHEETS,
    home_tip: tips::at_home,
    lesson: Some(Lesson { title: || phrase!("qwixx-learn"), start: setup::start_lesson }),
    progress: |turns| tr!("qwixx-progress", turn = turns + 1),
    readout_keys: || tr!("reader-keys-qwixx"),
};

fn has_locked_row(game: &Game) -> bool {
    Row::COLOURED.into_iter().any(|row| game.is_locked(row))
}

fn is_one_penalty_from_end(game: &Game) -> bool {
    game.seats().iter().any(|seat| game.card(seat).penalties() + 1 == Card::PENALTY_LIMIT)
}

impl PositionView for Game {
    fn thumbnail(&self, seat: Seat) -> Element<'static, Infallible> {
        container(CardPicture::of(self, seat).view()).max_height(130).into()
    }

    fn sounds(&self, before: &Position, yours: Seats, _: Skins) -> Vec<Sound> {
        let Position::Qwixx(before) = before else { return Vec::new() };
        sounds::between(before, self, yours)
    }

    fn announcements(&self, before: &Position, setup: &Setup) -> Vec<String> {
        let Position::Qwixx(before) = before else { return Vec::new() };
        speech::since(before, self, setup)
    }

    fn read_out(&self, readout: Readout, snapshot: &Snapshot, seat: Seat) -> String {
        speech::read_out(readout, self, snapshot, seat)
    }

    fn reaction(&self, before: &Position, seat: Seat) -> Option<Reaction> {
        let Position::Qwixx(before) = before else { return None };
        let gain = |count: fn(&Card) -> usize| {
            count(self.card(seat)).saturating_sub(count(before.card(seat)))
        };
        let locks = gain(|card| card.crosses().iter().filter(|cross| cross.locks()).count());
        match gain(|card| card.crosses().iter().count()) {
            _ if gain(|card| card.penalties().into()) > 0 => Some((Occasion::Oops, 1)),
            _ if locks > 0 => Some((Occasion::Pleased, 1)),
            crosses => (crosses > 1).then_some((Occasion::Pleased, 3)),
        }
    }

    fn urgent_tips(&self, snapshot: &Snapshot) -> Vec<Tip> {
        tips::urgent(self, snapshot)
    }

    fn quiet_tips(&self, snapshot: &Snapshot) -> Vec<Tip> {
        tips::quiet(self, snapshot)
    }
}
