//! The emotes on show, and how many the player may still send.

use std::time::{Duration, Instant};

use crisscross_engine::Seat;
use crisscross_net::Emote;
use crisscross_net::limits::EMOTES;

use crate::motion::Motion;
use crate::words::{Phrase, phrase};

const SHOWN_FOR: Duration = Duration::from_secs(3);

#[derive(Debug)]
pub(super) struct Emotes {
    shown: [Option<(Emote, Motion)>; Seat::LIMIT],
    /// When every emote sent so far has been earned back. The room has the same limit.
    refilled_at: Instant,
}

impl Emotes {
    pub(super) const fn new(now: Instant) -> Self {
        Self { shown: [None; Seat::LIMIT], refilled_at: now }
    }

    pub(super) fn show(&mut self, seat: Seat, emote: Emote, now: Instant) {
        self.shown[seat.index()] = Some((emote, Motion::new(now, SHOWN_FOR)));
    }

    pub(super) fn of(&self, seat: Seat, now: Instant) -> Option<Emote> {
        let (emote, motion) = self.shown[seat.index()]?;
        (!motion.is_over(now)).then_some(emote)
    }

    pub(super) fn may_send(&self, now: Instant) -> bool {
        self.refilled_at <= now + EMOTES.interval * (EMOTES.burst - 1)
    }

    /// Counts an emote as sent, unless it is one too many.
    pub(super) fn spend(&mut self, now: Instant) -> bool {
        let may_send = self.may_send(now);
        if may_send {
            self.refilled_at = self.refilled_at.max(now) + EMOTES.interval;
        }
        may_send
    }

    /// Whether time alone will change what is shown.
    pub(super) fn are_changing(&self, now: Instant) -> bool {
        !self.may_send(now) || self.shown.iter().flatten().any(|(_, shown)| !shown.is_over(now))
    }
}

pub(super) fn caption(emote: Emote) -> Phrase {
    match emote {
        Emote::Hello => phrase!("emote-hello"),
        Emote::Laugh => phrase!("emote-laugh"),
        Emote::Wow => phrase!("emote-wow"),
        Emote::Think => phrase!("emote-think"),
        Emote::Oops => phrase!("emote-oops"),
        Emote::WellPlayed => phrase!("emote-well-played"),
        Emote::Love => phrase!("emote-love"),
        Emote::Cool => phrase!("emote-cool"),
        Emote::Party => phrase!("emote-party"),
        Emote::Sleepy => phrase!("emote-sleepy"),
    }
}
