//! The page of a room: the loading card, the lobby or the table.

use std::time::Instant;

use crisscross_engine::Seats;
use crisscross_net::{Member, Participation, Presence, Room, Stage};

use super::{Message, Screen};
use crate::component::Context;
use crate::component::table::{Capabilities, Rematch, SeatStatus};
use crate::motion::TickRate;
use crate::screen::online::{lobby, phones};
use crate::widget::prelude::*;

impl Screen {
    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        let is_counted_down =
            |presence| matches!(presence, Presence::Away { grace } if !grace.is_zero());
        let is_waiting = if self.is_live() {
            self.room.as_ref().is_some_and(|room| !room.waits_for_absent())
                && self.others().any(|(_, member)| is_counted_down(member.presence))
        } else {
            self.room.is_some() && !self.is_closed && !self.is_long_outage(now)
        };
        let table = self.table.as_ref().map_or(TickRate::Still, |table| table.tick_rate(now));
        // Clocks that are cut off from their room stand still, and need no ticks.
        let table =
            if table == TickRate::Ticking && !self.is_live() { TickRate::Still } else { table };
        table.max(TickRate::ticking_if(is_waiting || self.emotes.are_changing(now)))
    }

    /// What the room has on offer at its table.
    pub(crate) fn capabilities(&self, now: Instant) -> Capabilities {
        let is_playing = !self.is_closed && !self.has_lost_its_table() && self.you().is_some();
        let is_free = |room: &Room| room.offer.is_none() && !room.has_plain_client();
        let mut capabilities = Capabilities {
            may_control: false,
            has_emotes: is_playing,
            may_resign: is_playing,
            may_offer: self.room.as_ref().is_some_and(is_free),
            has_code: self.code.is_some() && !self.is_closed,
            rematch: self.rematch(),
            ..Capabilities::LOCAL
        };
        let Some(room) = &self.room else { return capabilities };
        for seat in Seats::all(room.seats.len()).iter() {
            let presence = room.member(seat).map(|member| member.presence);
            let absence: Option<fn() -> String> = match presence {
                // Whoever has the seat now did not play this round.
                Some(_) if self.has_lost_its_table() => None,
                _ if room.member(seat).is_some_and(|it| it.has_resigned) => {
                    Some(|| tr!("room-seat-resigned"))
                }
                Some(Presence::Here) => None,
                Some(Presence::Away { .. }) => Some(|| tr!("away")),
                Some(Presence::StoodIn) => Some(|| tr!("room-seat-stand-in")),
                None => Some(|| tr!("room-seat-left")),
            };
            capabilities.seats[seat.index()] =
                SeatStatus { absence, emote: self.emotes.of(seat, now) };
        }
        capabilities
    }

    fn rematch(&self) -> Rematch {
        let Some(room) = &self.room else { return Rematch::Closed };
        let others = || self.others().map(|(_, member)| member);
        let is_awaited = |other: &Member| match other.presence {
            Presence::Here => true,
            Presence::StoodIn => false,
            _ => !room.waits_for_absent(),
        };
        let unready = others().filter(|other| !other.voted && is_awaited(other));
        let ready =
            others().filter(|other| other.voted && other.presence == Presence::Here).count();
        let has_voted = room.own_member().is_some_and(|you| you.voted);
        match room.stage {
            _ if self.is_closed => Rematch::Closed,
            Stage::Lobby => Rematch::Closed,
            _ if room.participation == Participation::Watching => Rematch::Watching,
            Stage::HostChoosing => Rematch::Asked(1),
            _ if has_voted => Rematch::Asked(unready.count()),
            _ if ready > 0 => Rematch::Offered(ready),
            _ => Rematch::Open,
        }
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'_, Message> {
        match (&self.table, &self.room) {
            (Some(table), _) => table.view(context).map(Message::Table),
            (None, Some(room)) => {
                let settings = self.asked.as_ref().unwrap_or(&room.settings);
                let (code, fit) = (self.code.as_ref(), context.fit);
                let lobby = match self.hosts_family_table() {
                    true => phones::lobby(room, settings, code, self.shows_settings, fit),
                    false => {
                        lobby::view(room, self.anywhere.as_ref(), settings, code.is_some(), fit)
                    }
                };
                lobby.map(Message::Lobby)
            }
            (None, None) => self.loading(context.fit),
        }
    }
}
