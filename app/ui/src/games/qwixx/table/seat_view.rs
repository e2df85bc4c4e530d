//! The table as the person at the large card may see it.

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{Choice, Cross, Crosses, Game, Move, Phase, Refusal};
use crisscross_engine::{Player, Seat, Seats, Snapshot};

use super::holder::CardHolder;
use crate::games::qwixx::card::{crosses, given_up_by};
use crate::words;

/// What the screen is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    /// Nothing has happened yet.
    Countdown,
    Rolling,
    /// The next person has to take the card.
    HandOver,
    Choosing,
    /// There is nothing to cross, and the table is about to pass.
    Stuck,
    /// Others have yet to choose.
    Waiting,
    Paused,
    Over,
}

pub(super) struct SeatView<'a> {
    pub(super) snapshot: &'a Snapshot,
    /// It may hold the picks of others at this computer. Draw only `pick`.
    pub(super) game: Game,
    /// Whose card is the large one.
    pub(super) seat: Seat,
    pub(super) activity: Activity,
    pub(super) pick: Choice,
    /// The boxes that invite a cross.
    pub(super) lit: Crosses,
    /// Whether the dice have yet to land, so that nothing may give their faces away.
    pub(super) is_tumbling: bool,
}

impl<'a> SeatView<'a> {
    pub(super) fn new(snapshot: &'a Snapshot, game: &Game, holder: &CardHolder) -> Self {
        let seat = holder.seat(snapshot, game);
        let (is_here, sent) = (holder.is_with(seat, snapshot), holder.sent(seat));
        let has_decided = !game.waiting().contains(seat) || matches!(sent, Some(Move::Confirm(_)));
        let activity = match game.phase() {
            _ if snapshot.winners.is_some() => Activity::Over,
            _ if snapshot.paused => Activity::Paused,
            Phase::Rolling if game.turn_number() == 1 && !snapshot.is_guided => Activity::Countdown,
            Phase::Rolling => Activity::Rolling,
            _ if !is_here && holder.due(snapshot, game).is_some() => Activity::HandOver,
            _ if !is_here || has_decided => Activity::Waiting,
            _ if game.must_pass(seat) => Activity::Stuck,
            _ => Activity::Choosing,
        };
        let mut game = game.clone();
        if let Some(sent) = sent {
            // If the rules refuse it here, so will the table, and the earlier pick stands.
            let _ = game.play(seat, Move::Pick(sent.choice()));
        }
        let pick = if is_here { game.pick(seat) } else { Choice::default() };
        let is_choosing = activity == Activity::Choosing;
        let lit = if is_choosing { lit(&game, seat, pick) } else { Crosses::default() };
        Self { snapshot, game, seat, activity, pick, lit, is_tumbling: false }
    }

    /// The same while the dice are in the air.
    pub(super) fn tumbling(self) -> Self {
        Self { lit: Crosses::default(), is_tumbling: true, ..self }
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        self.snapshot.setup.player(seat)
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        words::name(self.player(seat))
    }

    pub(super) fn names(&self, seats: Seats) -> String {
        words::list(seats.iter().map(|seat| self.name(seat)))
    }

    /// Whether `seat` can be called "you": several people at one computer go by their names.
    pub(super) fn is_you(&self, seat: Seat) -> bool {
        self.snapshot.yours == seat.into()
    }

    pub(super) fn has_pick(&self) -> bool {
        self.pick != Choice::default()
    }

    pub(super) const fn may_choose(&self) -> bool {
        matches!(self.activity, Activity::Choosing | Activity::Stuck)
    }

    pub(super) fn may_roll(&self) -> bool {
        let (yours, humans) = (self.snapshot.yours, self.snapshot.setup.humans());
        match self.activity {
            // People elsewhere are counting down too.
            Activity::Countdown => humans.and(yours) == humans,
            Activity::Rolling => yours.contains(self.game.roller()),
            _ => false,
        }
    }

    /// The coach's hint, which only the person at the card gets to see.
    pub(super) fn hint(&self) -> Option<Hint> {
        let hint = self.snapshot.hints[self.seat.index()];
        hint.filter(|_| self.activity == Activity::Choosing && !self.is_tumbling)
    }

    /// The boxes of the hint that have yet to be picked, in the order to pick them.
    pub(super) fn advised(&self) -> impl Iterator<Item = Cross> {
        let advised = match self.hint() {
            Some(Hint::Crosses(choice)) => choice,
            _ => Choice::default(),
        };
        crosses(advised).filter(|&cross| crosses(self.pick).all(|picked| picked != cross))
    }

    /// Whether the hint is to pass, or a guide is waiting for the only thing that can be done.
    pub(super) fn is_told_to_pass(&self) -> bool {
        let is_advised = self.hint() == Some(Hint::Crosses(Choice::default()));
        let is_waited_for =
            self.activity == Activity::Stuck && self.snapshot.is_guided && !self.is_tumbling;
        !self.has_pick() && (is_advised || is_waited_for)
    }

    pub(super) fn pass_costs(&self) -> bool {
        self.game.costs_penalty(self.seat, Choice::default())
    }

    /// The pick after a press on `cross`, or the rule against it. Nothing if the card is out of reach.
    pub(super) fn toggled(&self, cross: Cross) -> Option<Result<Choice, Refusal>> {
        let toggled = self.game.toggled(self.seat, cross);
        match self.activity {
            Activity::Choosing | Activity::Stuck => Some(toggled),
            Activity::Rolling | Activity::Waiting if self.snapshot.yours.contains(self.seat) => {
                toggled.err().map(Err)
            }
            _ => None,
        }
    }

    /// The open boxes that `choice` would pass over.
    pub(super) fn given_up_by(&self, choice: Choice) -> Crosses {
        given_up_by(self.game.card(self.seat), choice)
    }

    /// The boxes that a press on `cross` would give up, beyond those that the pick already does.
    pub(super) fn skipped_by(&self, cross: Cross) -> Crosses {
        let already = self.given_up_by(self.pick);
        let choice = self.game.toggled(self.seat, cross).unwrap_or_default();
        self.given_up_by(choice).iter().filter(|&lost| !already.contains(lost)).collect()
    }

    /// Of the lit boxes that are `wanted`, the one that gives up least.
    pub(super) fn cheapest(&self, wanted: impl Fn(Cross) -> bool) -> Option<Cross> {
        let candidates = self.lit.iter().filter(|&cross| wanted(cross));
        candidates.min_by_key(|&cross| self.skipped_by(cross).iter().count())
    }
}

/// A roller who has picked one of two crosses is shown what goes with it. Anyone else is shown
/// everything that they could pick.
fn lit(game: &Game, seat: Seat, pick: Choice) -> Crosses {
    let picked: Crosses = crosses(pick).collect();
    let may_pair = seat == game.roller() && game.phase() == Phase::White;
    let fits = |choice: &Choice| match (pick.white, pick.colour) {
        _ if !may_pair => true,
        (None, None) => crosses(*choice).count() == 1,
        (white, colour) => {
            white.is_none_or(|_| choice.white == white)
                && colour.is_none_or(|_| choice.colour == colour)
        }
    };
    let choices = game.choices(seat).into_iter().filter(fits);
    choices.flat_map(crosses).filter(|&cross| !picked.contains(cross)).collect()
}
