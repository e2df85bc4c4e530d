//! Decides which chibi reacts to a table's events, and when.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crisscross_engine::{Event, Seat, Snapshot};
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::cues;
use crate::art::personality::{Occasion, Personality};
use crate::art::{Character, Companion, Mood};
use crate::motion::{Motion, TickRate};
use crate::sound::Sound;

/// A remark waits for the sound of what it remarks on, and for the remark before it.
const DELAY: Duration = Duration::from_millis(900);
const HOP: Duration = Duration::from_millis(450);
/// Long enough for a child to read a line.
const BUBBLE: Duration = Duration::from_millis(3000);
/// After anybody has spoken, small talk waits this long.
const QUIET: Duration = Duration::from_secs(10);

/// One of the chibis at a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Actor {
    Player(Seat),
    Companion,
}

impl Actor {
    const COUNT: usize = Seat::LIMIT + 1;

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Player(seat) => seat.index(),
            Self::Companion => Seat::LIMIT,
        }
    }
}

/// A chibi saying a line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Remark {
    personality: &'static Personality,
    occasion: Occasion,
    /// Which of the occasion's lines it is.
    index: usize,
    pub(crate) hop: Motion,
    shown: Motion,
}

impl Remark {
    /// Another language may have fewer lines than the one that it was picked in.
    pub(crate) fn line(self) -> String {
        let lines = self.personality.lines(self.occasion);
        lines.into_iter().cycle().nth(self.index).unwrap_or_default()
    }

    pub(crate) const fn mood(self) -> Mood {
        self.occasion.mood()
    }
}

/// What the chibis are doing, for views.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Poses {
    pub(crate) companion: Companion,
    remarks: [Option<Remark>; Actor::COUNT],
}

impl Poses {
    pub(crate) fn is_anyone_speaking(&self, now: Instant) -> bool {
        self.remarks.iter().flatten().any(|remark| !remark.shown.is_over(now))
    }

    pub(crate) fn remark(&self, actor: Actor, now: Instant) -> Option<Remark> {
        self.remarks[actor.index()].filter(|remark| !remark.shown.is_over(now))
    }
}

/// The chibis of one table. What they say follows from its id and events alone.
#[derive(Debug)]
pub(crate) struct Remarks {
    snapshot: Arc<Snapshot>,
    remarks: [Option<Remark>; Actor::COUNT],
    planned: Vec<(Instant, Actor, Occasion)>,
    quiet_until: Option<Instant>,
    rng: StdRng,
}

impl Remarks {
    pub(crate) fn new(snapshot: Arc<Snapshot>) -> Self {
        let rng = StdRng::seed_from_u64(snapshot.id.0);
        Self { snapshot, remarks: Default::default(), planned: Vec::new(), quiet_until: None, rng }
    }

    /// `react` tells what a move means to whoever made it.
    pub(crate) fn on_event(&mut self, event: &Event, react: cues::React, now: Instant) {
        let before = std::mem::replace(&mut self.snapshot, Arc::clone(&event.snapshot));
        // Nobody goes on about a round that has since ended, or begun again.
        if before.winners != self.snapshot.winners {
            self.planned.clear();
            self.remarks = Default::default();
        }
        for cue in cues::of(&event.change, &before, &self.snapshot, react) {
            let may_chat = self.quiet_until.is_none_or(|until| now >= until);
            let is_free = self.planned.iter().all(|&(_, actor, _)| actor != cue.actor);
            if is_free && (cue.one_in == 1 || (may_chat && self.rng.random_ratio(1, cue.one_in))) {
                let at = self.planned.last().map_or(now, |&(last, ..)| last) + DELAY;
                self.planned.push((at, cue.actor, cue.occasion));
                self.quiet_until = Some(at + QUIET);
            }
        }
    }

    /// Begins the next remark, if it is due. One that was missed by much is dropped.
    pub(crate) fn due(&mut self, companion: Companion, now: Instant) -> Option<Sound> {
        self.planned.retain(|&(at, ..)| now < at + BUBBLE);
        let (_, actor, occasion) = self.planned.extract_if(.., |(at, ..)| *at <= now).next()?;
        self.speak(actor, occasion, companion, now)
    }

    pub(crate) fn poke(
        &mut self,
        actor: Actor,
        companion: Companion,
        now: Instant,
    ) -> Option<Sound> {
        self.planned.retain(|&(_, planned, _)| planned != actor);
        self.speak(actor, Occasion::Poked, companion, now)
    }

    fn speak(
        &mut self,
        actor: Actor,
        occasion: Occasion,
        companion: Companion,
        now: Instant,
    ) -> Option<Sound> {
        let players = self.snapshot.setup.players();
        let personality = match actor {
            Actor::Player(seat) => Personality::of(Character::of(players.get(seat.index())?.role)),
            Actor::Companion => companion.personality(),
        };
        let (lines, last) =
            (personality.lines(occasion), self.remarks[actor.index()].map(Remark::line));
        let fresh = (0..lines.len()).filter(|&index| lines.get(index) != last.as_ref());
        let index = fresh.choose(&mut self.rng).unwrap_or(0);
        let (hop, shown) = (Motion::new(now, HOP), Motion::new(now, BUBBLE));
        self.remarks[actor.index()] = Some(Remark { personality, occasion, index, hop, shown });
        Some(personality.say(lines.get(index)?))
    }

    pub(crate) const fn poses(&self, companion: Companion) -> Poses {
        Poses { companion, remarks: self.remarks }
    }

    pub(crate) fn tick_rate(&self, reduced_motion: bool, now: Instant) -> TickRate {
        let remarks = || self.remarks.iter().flatten();
        let is_talking = remarks().any(|remark| !remark.shown.is_over(now));
        TickRate::of(remarks().filter(|_| !reduced_motion).map(|remark| remark.hop), now)
            .min(TickRate::Looping)
            .max(TickRate::ticking_if(is_talking || !self.planned.is_empty()))
    }
}
