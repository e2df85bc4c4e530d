//! The table as the person at one card may see it.

use crisscross_engine::coach::Hint;
use crisscross_engine::qwixx::{BoxState, Choice, Cross, Crosses, Game, Move, Phase, Refusal, Row};
use crisscross_engine::{Player, Seat, Seats, Snapshot};

use super::holder::CardHolder;
use super::open;
use crate::games;
use crate::games::qwixx::card::{crosses, given_up_by};
use crate::games::qwixx::terms;
use crate::words::{self, Phrase, tr};

/// What the screen is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Activity {
    /// Nothing has happened yet.
    Countdown,
    Rolling,
    /// Real dice have to be entered.
    Entering,
    /// The next person has to take the card.
    HandOver,
    Choosing,
    /// There is nothing to cross, so only a pass is left.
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
    /// Whose card it is.
    pub(super) seat: Seat,
    pub(super) activity: Activity,
    pub(super) pick: Choice,
    /// The boxes that invite a cross.
    pub(super) lit: Crosses,
    /// Whether the dice have yet to land, so that nothing may give their faces away.
    pub(super) is_tumbling: bool,
    /// Whether the player has gone to this card, by taking it or choosing it.
    pub(super) is_chosen: bool,
}

impl<'a> SeatView<'a> {
    /// At the card that the keys go to.
    pub(super) fn new(snapshot: &'a Snapshot, game: &Game, holder: &CardHolder) -> Self {
        Self::at(holder.seat(snapshot, game), snapshot, game, holder)
    }

    pub(super) fn at(seat: Seat, snapshot: &'a Snapshot, game: &Game, holder: &CardHolder) -> Self {
        let (is_here, sent) = (holder.is_with(seat, snapshot), holder.sent(seat));
        let has_decided = !game.waiting().contains(seat) || matches!(sent, Some(Move::Confirm(_)));
        let activity = match game.phase() {
            _ if snapshot.winners.is_some() => Activity::Over,
            _ if snapshot.paused => Activity::Paused,
            Phase::Rolling if snapshot.setup.house_rules().real_dice => Activity::Entering,
            Phase::Rolling if game.turn_number() == 1 && snapshot.roll.is_some() => {
                Activity::Countdown
            }
            Phase::Rolling => Activity::Rolling,
            _ if !is_here && holder.due(snapshot, game).is_some() => Activity::HandOver,
            _ if !is_here || has_decided || snapshot.is_settling => Activity::Waiting,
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
        Self {
            snapshot,
            game,
            seat,
            activity,
            pick,
            lit,
            is_tumbling: false,
            is_chosen: holder.is_held_by(seat),
        }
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

    /// What tells this card's controls from those of the others at an open table.
    pub(super) fn card_name(&self) -> Phrase {
        Phrase { id: format!("qwixx-card/{}", self.seat.index() + 1), text: self.name(self.seat) }
    }

    pub(super) fn box_name(&self, cross: Cross) -> Phrase {
        let name = terms::box_name(self.game.sheet(), cross);
        if open::is_open(self.snapshot) { self.card_name().part(&name) } else { name }
    }

    pub(super) fn hides_scores(&self) -> bool {
        self.snapshot.setup.house_rules().hide_scores && self.snapshot.winners.is_none()
    }

    /// The score of `seat`, as far as it may be shown.
    pub(super) fn score(&self, seat: Seat) -> String {
        if self.hides_scores() {
            "?".to_owned()
        } else {
            words::points(self.game.card(seat).score())
        }
    }

    /// What the pick would add to the score, if that may be shown.
    pub(super) fn gain(&self) -> Option<i32> {
        let gain =
            self.game.card_after(self.seat, self.pick).score() - self.game.card(self.seat).score();
        (self.has_pick() && !self.hides_scores()).then_some(gain)
    }

    pub(super) const fn hides_moves(&self) -> bool {
        self.snapshot.setup.house_rules().hide_moves
    }

    /// The boxes to raise, and at an open table those that a pencilled cross could move to.
    pub(super) fn shown_moves(&self) -> (Crosses, Crosses) {
        let none = Crosses::default();
        if self.hides_moves() {
            (self.advised().filter(|&cross| self.lit.contains(cross)).collect(), none)
        } else if open::is_open(self.snapshot) && self.has_pick() && self.may_choose() {
            let raised = if may_pair(&self.game, self.seat) { self.lit } else { none };
            let is_other = |&cross: &Cross| {
                !raised.contains(cross) && crosses(self.pick).all(|own| own != cross)
            };
            (
                raised,
                lit(&self.game, self.seat, Choice::default()).iter().filter(is_other).collect(),
            )
        } else {
            (self.lit, none)
        }
    }

    /// Where the focus begins: on the best box to cross, unless that is for the player to find.
    pub(super) fn first_box(&self) -> Option<Cross> {
        if !self.hides_moves() {
            return self.cheapest(|_| true);
        }
        let rows =
            Row::COLOURED.into_iter().filter(|&row| self.may_choose() && !self.game.is_locked(row));
        rows.flat_map(Row::boxes)
            .find(|&cross| self.game.card(self.seat).state(cross) == BoxState::Open)
    }

    /// Whether Next roll can be pressed.
    pub(super) fn may_settle(&self) -> bool {
        let Snapshot { yours, paused, is_settling, .. } = self.snapshot;
        let is_asked = !self.snapshot.waiting().and(*yours).is_empty();
        open::is_open(self.snapshot)
            && is_asked
            && !paused
            && !is_settling
            && self.game.phase() != Phase::Rolling
    }

    /// Whether `choice` needs no Confirm, because of the house rule and since nothing can be added.
    pub(super) fn is_final(&self, choice: Choice) -> bool {
        let setup = &self.snapshot.setup;
        let may_add =
            may_pair(&self.game, self.seat) && !lit(&self.game, self.seat, choice).is_empty();
        setup.house_rules().skip_confirm
            && !open::is_open(self.snapshot)
            && choice != Choice::default()
            && !may_add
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
        let toggled = self.game.toggled(self.seat, cross).map(|choice| self.paired(choice));
        match self.activity {
            Activity::Choosing | Activity::Stuck => Some(toggled),
            Activity::Rolling | Activity::Waiting if self.snapshot.yours.contains(self.seat) => {
                toggled.err().map(Err)
            }
            _ => None,
        }
    }

    /// A refusal in words, which do no sums for those who do their own.
    pub(super) fn why(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::NotWhiteSum { .. } if self.hides_moves() => tr!("qwixx-add-up-again"),
            refusal => games::refusal(&refusal.into()),
        }
    }

    /// Why the colour cross has gone, if `pressed` has made a `choice` without it.
    pub(super) fn why_displaced(&self, pressed: Cross, choice: Choice) -> Option<String> {
        let is_displaced = choice == Choice { white: Some(pressed), colour: None };
        let colour = self.pick.colour.filter(|&colour| is_displaced && colour != pressed)?;
        let [white, colour] = [pressed, colour].map(|it| terms::label(self.game.sheet().label(it)));
        Some(tr!("qwixx-white-first", white, colour))
    }

    /// At an open table a roller crosses in any order. So a first cross that a colour die makes too
    /// becomes the colour cross, rather than giving way to a white one.
    fn paired(&self, choice: Choice) -> Choice {
        let both = Choice { colour: self.pick.white, ..choice };
        let moves_white =
            choice.white.is_some() && choice.colour.is_none() && self.pick.colour.is_none();
        let is_allowed = open::is_open(self.snapshot) && self.game.check(self.seat, both).is_ok();
        if moves_white && is_allowed { both } else { choice }
    }

    /// The open boxes that `choice` would pass over.
    pub(super) fn given_up_by(&self, choice: Choice) -> Crosses {
        given_up_by(self.game.card(self.seat), choice)
    }

    /// The boxes that a press on `cross` would give up, beyond those that the pick already does.
    pub(super) fn skipped_by(&self, cross: Cross) -> Crosses {
        let already = self.given_up_by(self.pick);
        let choice = self.paired(self.game.toggled(self.seat, cross).unwrap_or_default());
        self.given_up_by(choice).iter().filter(|&lost| !already.contains(lost)).collect()
    }

    /// Of the lit boxes that are `wanted`, the one that gives up least.
    pub(super) fn cheapest(&self, wanted: impl Fn(Cross) -> bool) -> Option<Cross> {
        let candidates = self.lit.iter().filter(|&cross| wanted(cross));
        candidates.min_by_key(|&cross| self.skipped_by(cross).iter().count())
    }
}

/// Whether `seat` may make two crosses.
fn may_pair(game: &Game, seat: Seat) -> bool {
    seat == game.roller() && game.phase() == Phase::White
}

/// A roller who has picked one of two crosses is shown what goes with it. Anyone else is shown
/// everything that they could pick.
fn lit(game: &Game, seat: Seat, pick: Choice) -> Crosses {
    let picked: Crosses = crosses(pick).collect();

    let fits = |choice: &Choice| match (pick.white, pick.colour) {
        _ if !may_pair(game, seat) => true,
        (None, None) => crosses(*choice).count() == 1,
        (white, colour) => {
            white.is_none_or(|_| choice.white == white)
                && colour.is_none_or(|_| choice.colour == colour)
        }
    };
    let choices = game.choices(seat).into_iter().filter(fits);
    choices.flat_map(crosses).filter(|&cross| !picked.contains(cross)).collect()
}
