//! Rounds that ended while one of their players was away. They outlast the seat and the room, so
//! that the player can still learn the result.

use std::collections::VecDeque;

use crate::protocol::Round;
use crate::room::Missed;
use crate::{Secret, Token, limits};

/// What a round's header and players take up, counted in steps.
const OVERHEAD: usize = 64;

/// The oldest make way for the newest.
#[derive(Debug, Default)]
pub(super) struct MissedRounds {
    rounds: VecDeque<(Token, Missed)>,
    steps: usize,
}

impl MissedRounds {
    pub(super) fn add(&mut self, room: &Token, missed: Missed) {
        self.steps += size(&missed.round);
        self.rounds.push_back((room.clone(), missed));
        while self.steps > limits::MISSED_STEPS
            && let Some((_, oldest)) = self.rounds.pop_front()
        {
            self.steps -= size(&oldest.round);
        }
    }

    /// The latest that the holder of `secret` missed in `room`, in the order of play.
    pub(super) fn of(&self, room: &Token, secret: Secret) -> Vec<Round> {
        let own = self.rounds.iter().rev().filter(|(at, it)| it.secret == secret && at == room);
        let mut rounds: Vec<_> =
            own.take(limits::MISSED_ROUNDS).map(|(_, it)| it.round.clone()).collect();
        rounds.reverse();
        rounds
    }
}

fn size(round: &Round) -> usize {
    OVERHEAD + round.header.earlier.len() + round.timeouts.len() + round.state.steps.len()
}
