//! The page of a room: the loading card, the lobby or the table.

use std::time::Instant;

use crisscross_engine::Seats;
use crisscross_net::{Presence, Stage};

use super::{Message, Screen};
use crate::component::Context;
use crate::component::table::{Capabilities, Rematch, SeatStatus};
use crate::motion::TickRate;
use crate::screen::online::lobby;
use crate::widget::prelude::*;

impl Screen {
    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        let is_counted_down =
            |presence| matches!(presence, Presence::Away { grace } if !grace.is_zero());
        let is_waiting = if self.is_live() {
            self.others().any(|(_, member)| is_counted_down(member.presence))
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
        let mut capabilities = Capabilities {
            may_control: false,
            has_emotes: !self.is_closed && !self.has_lost_its_table(),
            rematch: self.rematch(),
            ..Capabilities::LOCAL
        };
        let Some(room) = &self.room else { return capabilities };
        for seat in Seats::all(room.seats.len()).iter() {
            let presence = room.member(seat).map(|member| member.presence);
            let absence: Option<fn() -> String> = match presence {
                // Whoever has the seat now did not play this round.
                Some(_) if self.has_lost_its_table() => None,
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
        let unready = others().filter(|other| !other.voted && other.presence != Presence::StoodIn);
        let ready =
            others().filter(|other| other.voted && other.presence == Presence::Here).count();
        let has_voted = room.member(room.you).is_some_and(|you| you.voted);
        match room.stage {
            _ if self.is_closed => Rematch::Closed,
            Stage::Lobby => Rematch::Closed,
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
                lobby::view(room, self.anywhere.as_ref(), settings, context.fit).map(Message::Lobby)
            }
            (None, None) => self.loading(context.fit),
        }
    }
}
