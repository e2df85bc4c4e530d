//! What the table does by itself as time passes: rolls, forced passes, time-outs, and the moves of
//! computer players. It reads no clock: its owner says how much time has gone by.

use std::time::Duration;

use rand::RngExt;

use super::question::{Asked, Reply};
use super::{Answer, Change, Clock, Entry, Question, Table};
use crate::coach::Hint;
use crate::{Budget, Cancel, Certainty, Move, Refusal, Seat, Seats};

const FIRST_ROLL: Duration = Duration::from_secs(5);
const HUMAN_ROLL: Duration = Duration::from_secs(3);
const COMPUTER_ROLL: Duration = Duration::from_millis(1500);
/// Long enough to see the dice and read why there is nothing to cross.
const FORCED_PASS: Duration = Duration::from_millis(2500);
/// Long enough for the person's own mark to be drawn first.
const COMPUTER_REPLY: Duration = Duration::from_millis(350);
/// Slow enough to follow two computers, or to see the dice settle.
const COMPUTER_MOVE: Duration = Duration::from_millis(900);
/// The longest that somebody waits for a hint.
const HINT_TIME: Duration = Duration::from_secs(1);

/// What one seat has been asked to decide.
#[derive(Debug, Default)]
pub(super) struct OpenDecision {
    waited: Duration,
    pub(super) time_left: Option<Duration>,
    thinking: Thinking,
    pub(super) hint: Option<Hint>,
}

#[derive(Debug, Default)]
enum Thinking {
    #[default]
    NotAsked,
    Asked {
        id: u64,
        _cancel: Cancel,
    },
    Answered(Move, Certainty),
}

/// Something that the table will do for a seat.
enum Due {
    Play(Move),
    TimeOut,
    /// The turn of an open table is settled.
    Settle,
}

impl Table {
    /// How long Mastermind may think about a decision, unless it is told otherwise.
    pub const THINKING_TIME: Duration = Duration::from_secs(1);

    /// Gives Mastermind this long for each decision that it has not been asked yet.
    pub const fn set_thinking_time(&mut self, time: Duration) {
        self.thinking_time = time;
    }

    /// The decisions that computer players have not been asked yet, and the hints that the coach
    /// has not. Call it after every change.
    pub fn questions(&mut self) -> Vec<Question> {
        let position = self.timeline.position();
        if position.awaits_roll() {
            return Vec::new();
        }
        let mut questions = Vec::new();
        for seat in self.setup.seats().iter() {
            if let Some(decision) = &mut self.decisions[seat.index()]
                && matches!(decision.thinking, Thinking::NotAsked)
            {
                let (asked, time) = match (self.setup.player(seat).level(), decision.hint) {
                    (Some(level), _) => (Asked::Move(level), self.thinking_time),
                    (None, Some(Hint::Pending)) => (Asked::Hint, HINT_TIME),
                    (None, _) => continue,
                };
                let budget =
                    if time == Budget::GLANCE { Budget::glance() } else { Budget::new(time) };
                let id = self.rng.random();
                decision.thinking = Thinking::Asked { id, _cancel: budget.cancel_on_drop() };
                let position = position.game().seen_by(seat.into());
                questions.push(Question { id, seat, asked, position, budget, stands_in: false });
            }
        }
        questions
    }

    /// Takes a computer's answer, to be played at a pace that people can follow. An answer to a
    /// question that is no longer open, or to another table's, is dropped.
    pub fn accept(&mut self, answer: Answer) {
        if let Some(decision) = &mut self.decisions[answer.seat.index()]
            && matches!(decision.thinking, Thinking::Asked { id, .. } if id == answer.id)
        {
            match answer.reply {
                Some(Reply::Move(chosen, certainty)) => {
                    decision.thinking = Thinking::Answered(chosen, certainty);
                    self.advance(Duration::ZERO);
                }
                Some(Reply::Hint(hint)) => {
                    decision.hint = Some(hint);
                    self.announce(&[Change::TableChanged]);
                }
                None if decision.hint.take().is_some() => {
                    decision.thinking = Thinking::NotAsked;
                    self.announce(&[Change::TableChanged]);
                }
                None => {}
            }
        }
    }

    /// How long until [`Table::advance`] has something to do, if ever.
    pub fn due_in(&self) -> Option<Duration> {
        self.waiting().iter().filter_map(|seat| self.due(seat)).map(|(wait, _)| wait).min()
    }

    /// Lets `elapsed` pass, and does what has fallen due. Decisions that this opens start with
    /// their full time, so a computer that wakes from sleep does not race through the game.
    pub fn advance(&mut self, elapsed: Duration) {
        if self.paused {
            return;
        }
        let second_before = self.seconds_left();
        for seat in self.waiting().iter() {
            let running = self.clock(seat).is_some_and(|clock| clock.running);
            if let Some(decision) = &mut self.decisions[seat.index()] {
                decision.waited = decision.waited.saturating_add(elapsed);
                if running && let Some(left) = &mut decision.time_left {
                    *left = left.saturating_sub(elapsed);
                }
            }
        }
        while let Some((seat, due)) = self.due_now() {
            let revision = self.revision;
            if !self.perform(seat, due) || self.revision == revision {
                break;
            }
        }
        if self.seconds_left() != second_before {
            self.publish_save();
        }
    }

    /// Stops or restarts everything that happens with time. No move is taken during a pause.
    pub fn set_paused(&mut self, paused: bool) {
        if self.paused != paused {
            self.paused = paused;
            self.announce(&[Change::TableChanged]);
        }
    }

    /// Stops the clocks of exactly these seats, whose players are not at their cards.
    pub fn hold_clocks(&mut self, seats: Seats) {
        if self.held != seats {
            self.held = seats;
            self.announce(&[Change::TableChanged]);
        }
    }

    /// Notes that the next move of `seat` is the clock's, for a round that is replayed.
    ///
    /// # Errors
    /// If the round is over, or the table has no such seat.
    #[doc(hidden)]
    pub fn time_out(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.apply(&Entry::TimeOut(seat))?;
        self.log.push(Entry::TimeOut(seat));
        self.announce(&[Change::TimedOut(seat)]);
        Ok(())
    }

    fn due_now(&self) -> Option<(Seat, Due)> {
        self.waiting().iter().find_map(|seat| match self.due(seat)? {
            (Duration::ZERO, due) => Some((seat, due)),
            _ => None,
        })
    }

    fn seconds_left(&self) -> u64 {
        self.decisions.iter().flatten().filter_map(|d| d.time_left).map(|left| left.as_secs()).sum()
    }

    /// Returns whether it could be done.
    fn perform(&mut self, seat: Seat, due: Due) -> bool {
        if let Some(OpenDecision { thinking: Thinking::Answered(_, certainty), .. }) =
            self.decisions[seat.index()]
        {
            self.certainty[seat.index()] = Some(certainty);
        }
        let outcome = match due {
            Due::Play(chosen) => self.play(seat, chosen),
            Due::TimeOut => self.time_out(seat).and_then(|()| {
                let chosen = self.timeline.position().game().timeout_move(seat, &mut self.rng);
                self.play(seat, chosen.ok_or(Refusal::NotYourTurn)?)
            }),
            Due::Settle => self.take_settling_steps(),
        };
        if outcome.is_err() {
            // These moves come from the rules, so this is a fault of ours. Asking afresh keeps the
            // game going, where leaving the decision due would spin.
            self.decisions[seat.index()] = Some(self.new_decision(seat));
        }
        outcome.is_ok()
    }

    fn due(&self, seat: Seat) -> Option<(Duration, Due)> {
        let decision = self.decisions[seat.index()].as_ref().filter(|_| !self.paused)?;
        let after = |wait: Duration, chosen| {
            Some((wait.saturating_sub(decision.waited), Due::Play(chosen)))
        };
        if let Some(roll) = self.roll_clock() {
            Some((roll.left, Due::Play(Move::Roll)))
        } else if let Thinking::Answered(chosen, _) = decision.thinking {
            let is_reply = !self.setup.rules().is_simultaneous() && !self.setup.humans().is_empty();
            let pace = if is_reply { COMPUTER_REPLY } else { COMPUTER_MOVE };
            // An open table goes at the pace of its people.
            after(if self.setup.is_open_table() { Duration::ZERO } else { pace }, chosen)
        } else if self.setup.is_open_table() {
            self.settles_in(seat).map(|wait| (wait, Due::Settle))
        } else if let Some(pass) =
            self.position().game().forced_move(seat).filter(|_| !self.guides(seat))
        {
            after(FORCED_PASS, pass)
        } else {
            self.clock(seat).filter(|clock| clock.running).map(|clock| (clock.left, Due::TimeOut))
        }
    }

    pub(super) fn roll_clock(&self) -> Option<Clock> {
        let roller = self.waiting().iter().next().filter(|_| self.position().awaits_roll())?;
        let house_rules = self.setup.house_rules();
        let wait = match self.setup.player(roller).level() {
            _ if self.guides(roller) || house_rules.real_dice => return None,
            None if house_rules.dice_wait => return None,
            _ if self.position().progress() == 0 => FIRST_ROLL,
            _ if self.setup.is_open_table() => Duration::ZERO,
            Some(_) => COMPUTER_ROLL,
            None => HUMAN_ROLL,
        };
        let waited = self.decisions[roller.index()].as_ref()?.waited;
        Some(Clock { left: wait.saturating_sub(waited), running: !self.paused })
    }

    pub(super) fn clock(&self, seat: Seat) -> Option<Clock> {
        let left = self.decisions[seat.index()].as_ref()?.time_left?;
        Some(Clock { left, running: !self.paused && !self.held.contains(seat) })
    }

    fn new_decision(&self, seat: Seat) -> OpenDecision {
        let is_timed = self.setup.humans().contains(seat) && !self.position().awaits_roll();
        OpenDecision {
            time_left: self.setup.timer().filter(|_| is_timed),
            hint: (self.guides(seat) && self.position().has_choice(seat)).then_some(Hint::Pending),
            ..OpenDecision::default()
        }
    }

    /// Gives each waiting seat a decision: the one it had if it is in `kept`, else a new one.
    pub(super) fn renew_decisions(&mut self, kept: Seats) {
        let waiting = self.waiting();
        for seat in self.setup.seats().iter() {
            let old = self.decisions[seat.index()].take().filter(|_| kept.contains(seat));
            self.decisions[seat.index()] =
                waiting.contains(seat).then(|| old.unwrap_or_else(|| self.new_decision(seat)));
        }
    }
}
