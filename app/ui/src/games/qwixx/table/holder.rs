//! Who holds the large card, or whose card the keys go to at an open table, and what they have
//! pencilled in on it.

use crisscross_engine::qwixx::{Game, Move, Phase};
use crisscross_engine::{Change, Seat, Seats, Snapshot};

use super::open;
use crate::component::table::Action;

#[derive(Debug, Default)]
pub(super) struct CardHolder {
    /// Who has taken the card, where several people share it.
    holder: Option<Seat>,
    pending: Option<SentMove>,
    /// The clocks that the table was last asked to hold.
    held: Seats,
}

/// The last move sent for one decision. Keys come faster than the table answers, so each builds on
/// this rather than on the snapshot.
#[derive(Debug, Clone, Copy)]
struct SentMove {
    decision: (usize, Phase),
    seat: Seat,
    sent: Move,
}

/// Differs between two moments of a game unless they ask the same decision.
pub(super) fn decision(game: &Game) -> (usize, Phase) {
    (game.turn_number(), game.phase())
}

/// Every seat, going round the table from `first`.
pub(super) fn round_from(first: Seat, game: &Game) -> impl Iterator<Item = Seat> + use<> {
    let count = game.seats().len();
    std::iter::successors(Some(first), move |seat| Some(seat.next(count))).take(count)
}

impl CardHolder {
    /// The seat whose card is the large one.
    pub(super) fn seat(&self, snapshot: &Snapshot, game: &Game) -> Seat {
        let first_of_yours =
            || round_from(game.roller(), game).find(|&seat| snapshot.yours.contains(seat));
        self.due(snapshot, game).or(self.holder).or_else(first_of_yours).unwrap_or(Seat::FIRST)
    }

    /// Whether it is the player of `seat` who is looking, so that their choice may be shown.
    pub(super) fn is_with(&self, seat: Seat, snapshot: &Snapshot) -> bool {
        let is_in_view = open::is_open(snapshot) || self.holder == Some(seat);
        is_in_view && snapshot.yours.contains(seat) || snapshot.yours == seat.into()
    }

    /// Who needs the card next: the roller, then whoever has it, then the others in turn. Someone
    /// with nothing to cross is not called to it, and at an open table nobody is.
    pub(super) fn due(&self, snapshot: &Snapshot, game: &Game) -> Option<Seat> {
        if open::is_open(snapshot) {
            return None;
        }
        let waiting = snapshot.waiting().and(snapshot.yours);
        let has_choice = |&seat: &Seat| {
            waiting.contains(seat) && game.phase() != Phase::Rolling && !game.must_pass(seat)
        };
        let roller = game.roller();
        [roller].into_iter().chain(self.holder).chain(round_from(roller, game)).find(has_choice)
    }

    /// Whether `seat` has taken the card, or been chosen.
    pub(super) fn is_held_by(&self, seat: Seat) -> bool {
        self.holder == Some(seat)
    }

    /// The move of `seat` that the table may not have answered yet.
    pub(super) fn sent(&self, seat: Seat) -> Option<Move> {
        self.pending.filter(|pending| pending.seat == seat).map(|pending| pending.sent)
    }

    pub(super) fn remember(&mut self, game: &Game, seat: Seat, sent: Move) {
        self.pending = Some(SentMove { decision: decision(game), seat, sent });
    }

    pub(super) const fn forget_sent(&mut self) {
        self.pending = None;
    }

    pub(super) const fn give_to(&mut self, seat: Seat) {
        self.holder = Some(seat);
    }

    pub(super) const fn release(&mut self) {
        self.holder = None;
    }

    pub(super) fn on_event(&mut self, change: &Change, snapshot: &Snapshot, game: &Game) {
        let due = self.due(snapshot, game);
        self.holder = self.holder.filter(|&holder| {
            (snapshot.yours.contains(holder) || open::is_open(snapshot))
                && due.is_none_or(|due| due == holder)
        });
        self.pending = self.pending.filter(|pending| {
            !matches!(change, Change::Refused(_))
                && pending.decision == decision(game)
                && snapshot.waiting().contains(pending.seat)
                && self.is_with(pending.seat, snapshot)
        });
    }

    /// Asks the table to run only the clock of whoever is at the card, if that has changed.
    pub(super) fn hold_clocks(&mut self, snapshot: &Snapshot) -> Option<Action> {
        snapshot.setup.timer()?;
        let away = snapshot.yours.iter().filter(|&seat| !self.is_with(seat, snapshot)).collect();
        (std::mem::replace(&mut self.held, away) != away).then_some(Action::HoldClocks(away))
    }
}
