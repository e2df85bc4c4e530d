//! A whole round, as the frames that tell it to a player who knows nothing of it.

use crisscross_engine::{Seat, Seats, Snapshot, Step};

use super::{Header, Mirror, Reply, State, Status, TurnId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Round {
    pub(crate) header: Header,
    pub(crate) timeouts: Vec<(usize, Seat)>,
    /// It has all of the steps.
    pub(crate) state: State,
}

impl Round {
    /// Reads what [`Round::frames`] gave, if the rules allow such a round.
    pub(crate) fn from_frames(frames: Vec<Reply>) -> Option<Self> {
        let [Reply::Table(header), Reply::Timeouts(timeouts), Reply::State(state)] =
            <[Reply; 3]>::try_from(frames).ok()?
        else {
            return None;
        };
        Some(Self { header, timeouts, state }).filter(|round| round.snapshot().is_some())
    }

    pub(crate) fn frames(&self) -> [Reply; 3] {
        let Self { header, timeouts, state } = self.clone();
        [Reply::Table(header), Reply::Timeouts(timeouts), Reply::State(state)]
    }

    pub(crate) fn snapshot(&self) -> Option<Snapshot> {
        let mut mirror = Mirror::default();
        mirror.set_header(self.header.clone());
        mirror.set_timeouts(self.timeouts.clone());
        mirror.advance(&self.state).ok()
    }

    pub(crate) const fn is_over(&self) -> bool {
        matches!(self.state.status, Status::Over(_) | Status::Forfeited(_))
    }

    /// The round once the player has given it up, unless a stand-in plays on for them.
    pub(crate) fn forfeited(mut self) -> Option<Self> {
        let has_one_seat = self.header.yours.len() == 1;
        if self.is_over() || self.header.setup.rules().has_stand_ins() || !has_one_seat {
            return None;
        }
        (self.state.status, self.state.waiting) = (Status::Forfeited(self.header.you), Seats::NONE);
        self.state.clocks.fill(None);
        Some(self)
    }

    /// The start of the next round, if this one was played out and its series goes on.
    pub(crate) fn next(mut self) -> Option<Self> {
        let Status::Over(winners) = self.state.status else { return None };
        if self.header.tally(Some(winners)).series_winners().is_some() {
            return None;
        }
        let Self { header, timeouts, state } = &mut self;
        header.earlier.push(winners);
        header.is_assisted = false;
        header.starter = header.starter.next(header.setup.players().len());
        state.turn = TurnId { round: state.turn.round.wrapping_add(1), decision: 0 };
        (state.status, state.waiting) = (Status::Playing, header.starter.into());
        state.steps.clear();
        timeouts.clear();
        Some(self)
    }

    /// Whether this could be what became of `earlier`, with no move or result taken back.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        // Choices that are made at once are told in another form when their turn is settled.
        let fixed = |round: &Self| -> Vec<Step> {
            let steps = round.state.steps.iter().copied();
            let in_turn = !round.header.setup.rules().is_simultaneous();
            steps.filter(|step| in_turn || matches!(step, Step::Roll(_))).collect()
        };
        let (now, then) = (self.state.turn, earlier.state.turn);
        now.round > then.round
            || (now.round == then.round
                && self.header.id == earlier.header.id
                && now.decision >= then.decision
                && (self.is_over() || !earlier.is_over())
                && fixed(self).starts_with(&fixed(earlier)))
    }
}
