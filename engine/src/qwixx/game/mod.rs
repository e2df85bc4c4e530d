//! A game from its first roll to its end.

mod choices;
mod playable;
mod position;

use std::sync::Arc;

use rand::Rng;

pub(crate) use self::playable::INFO;
pub use self::position::{Position, PositionError};
use super::grid::Locks;
use super::{Card, Choice, Colour, Cross, Dice, Move, Phase, Refusal, Row, Sheet, Turn};
use crate::{Seat, Seats};

/// The state of one game. A refused roll or move changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// The cards beyond `seat_count` stay empty.
    cards: [Card; Seat::LIMIT],
    seat_count: usize,
    locks: Locks,
    roller: Seat,
    phase: Phase,
    dice: Option<Dice>,
    open_turn: OpenTurn,
    turns: Arc<Vec<Turn>>,
    /// The turns played before those in `turns`, in a game built from a [`Position`].
    unrecorded_turns: usize,
}

/// What has been chosen since the roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
struct OpenTurn {
    /// The choices that are not on the cards yet, confirmed or not.
    picks: [Choice; Seat::LIMIT],
    /// Who has confirmed in the white phase.
    decided: Seats,
    /// Whether the roller's confirmed choice is for the whole turn.
    planned: bool,
    /// The white crosses, once they are on the cards.
    revealed: [Option<Cross>; Seat::LIMIT],
    roller_crossed: bool,
}

impl Game {
    /// A game in which `starter` is about to roll. A `seat_count` outside 1 to [`Seat::LIMIT`] is
    /// brought into that range, and the first seat starts if `starter` is not at the table.
    pub fn new(sheet: Sheet, seat_count: usize, starter: Seat) -> Self {
        let seat_count = seat_count.clamp(1, Seat::LIMIT);
        Self {
            cards: [Card::new(sheet); Seat::LIMIT],
            seat_count,
            locks: Locks::default(),
            roller: if starter.index() < seat_count { starter } else { Seat::FIRST },
            phase: Phase::Rolling,
            dice: None,
            open_turn: OpenTurn::default(),
            turns: Arc::default(),
            unrecorded_turns: 0,
        }
    }

    /// The design of every card.
    pub const fn sheet(&self) -> Sheet {
        self.cards[0].sheet()
    }

    /// Everyone at the table.
    pub fn seats(&self) -> Seats {
        Seats::all(self.seat_count)
    }

    /// Where the turn stands.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is, or was when the game ended.
    pub const fn roller(&self) -> Seat {
        self.roller
    }

    /// The number of this turn, counted from 1, or of the last once the game is over.
    pub fn turn_number(&self) -> usize {
        self.unrecorded_turns + self.turns.len() + usize::from(self.phase != Phase::Over)
    }

    /// The finished turns, oldest first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Who has to act before the game can go on.
    pub fn waiting(&self) -> Seats {
        match self.phase {
            Phase::Rolling | Phase::Colour => self.roller.into(),
            Phase::White => self.open_turn.decided.iter().fold(self.seats(), Seats::without),
            Phase::Over => Seats::NONE,
        }
    }

    /// The latest roll, as it fell. [`Game::has_die`] says whether a die has left since.
    pub const fn dice(&self) -> Option<Dice> {
        self.dice
    }

    /// Whether the die of `colour` is still in the game.
    pub fn has_die(&self, colour: Colour) -> bool {
        !self.is_locked(self.sheet().row_of_die(colour))
    }

    /// Whether anyone has locked `row`.
    pub const fn is_locked(&self, row: Row) -> bool {
        self.locks.contains(row)
    }

    /// The card of `seat`, without any choice that is still hidden.
    pub const fn card(&self, seat: Seat) -> &Card {
        &self.cards[seat.index()]
    }

    /// What `seat` has picked or confirmed, but is not on its card yet.
    pub const fn pick(&self, seat: Seat) -> Choice {
        self.open_turn.picks[seat.index()]
    }

    /// Those with the highest score once the game is over, and until then nobody.
    pub fn winners(&self) -> Seats {
        let score = |seat| self.card(seat).score();
        let best = self.seats().iter().map(score).max().filter(|_| self.phase == Phase::Over);
        self.seats().iter().filter(|&seat| Some(score(seat)) == best).collect()
    }

    /// The game as `viewers` may see it: they know who else has decided, but not on what.
    #[must_use]
    pub fn seen_by(&self, viewers: Seats) -> Self {
        let mut seen = self.clone();
        for seat in self.seats().iter().filter(|&seat| !viewers.contains(seat)) {
            seen.open_turn.picks[seat.index()] = Choice::default();
        }
        seen.open_turn.planned &= viewers.contains(self.roller);
        seen
    }

    /// Throws the dice that are still in the game, for [`Game::roll`].
    pub fn throw(&self, rng: &mut impl Rng) -> Dice {
        Dice::throw(rng, |colour| self.has_die(colour))
    }

    /// Starts the turn with `dice`.
    ///
    /// # Errors
    /// If no roll is due, or these are not the dice that are still in the game.
    pub fn roll(&mut self, dice: Dice) -> Result<(), Refusal> {
        match self.phase {
            Phase::Rolling => self.check_dice(dice)?,
            Phase::White | Phase::Colour => return Err(Refusal::AlreadyRolled),
            Phase::Over => return Err(Refusal::GameOver),
        }
        self.dice = Some(dice);
        self.phase = Phase::White;
        Ok(())
    }

    /// Makes a move for `seat`. The last white choice to be confirmed reveals them all.
    ///
    /// # Errors
    /// If the move breaks a rule. That never depends on anyone else's hidden choice.
    pub fn play(&mut self, seat: Seat, action: Move) -> Result<(), Refusal> {
        let choice = action.choice();
        self.check(seat, choice)?;
        match (action, self.phase) {
            (Move::Pick(_), _) => self.open_turn.picks[seat.index()] = choice,
            (Move::White(_), Phase::Colour) => return Err(Refusal::WhiteIsOver),
            (Move::Confirm(_), Phase::Colour) => self.finish_turn(choice.colour),
            (Move::Confirm(_) | Move::White(_), _) => {
                self.open_turn.picks[seat.index()] = choice;
                self.open_turn.decided = self.open_turn.decided.with(seat);
                self.open_turn.planned |= seat == self.roller && action == Move::Confirm(choice);
                if self.waiting().is_empty() {
                    self.reveal();
                }
            }
        }
        Ok(())
    }

    pub(super) const fn locks(&self) -> Locks {
        self.locks
    }

    fn check_dice(&self, dice: Dice) -> Result<(), Refusal> {
        let check = |colour| match (self.has_die(colour), dice.face(colour)) {
            (true, None) => Err(Refusal::DieMissing(colour)),
            (false, Some(_)) => Err(Refusal::DieGone(colour)),
            _ => Ok(()),
        };
        Colour::ALL.into_iter().try_for_each(check)
    }

    fn reveal(&mut self) {
        let OpenTurn { picks, planned, .. } = self.open_turn;
        let plan = self.pick(self.roller);
        let foreseen = self.locks.after(plan.white);
        for seat in self.seats().iter() {
            self.cross(seat, picks[seat.index()].white);
        }
        self.phase = Phase::Colour;
        self.open_turn = OpenTurn {
            revealed: picks.map(|pick| pick.white),
            roller_crossed: plan.white.is_some(),
            ..OpenTurn::default()
        };
        if self.locks.end_game() {
            self.finish_turn(None);
        } else if planned && self.locks == foreseen {
            self.finish_turn(plan.colour);
        }
    }

    fn finish_turn(&mut self, colour: Option<Cross>) {
        let OpenTurn { revealed, roller_crossed, .. } = std::mem::take(&mut self.open_turn);
        let roller = self.roller;
        let penalty = !roller_crossed && colour.is_none() && !self.locks.end_game();
        self.cross(roller, colour);
        self.cards[roller.index()] = self.card(roller).penalised(penalty.into());
        let turn = self.dice.map(|dice| Turn { roller, dice, whites: revealed, colour, penalty });
        Arc::make_mut(&mut self.turns).extend(turn);
        if self.has_ended() {
            self.phase = Phase::Over;
        } else {
            self.phase = Phase::Rolling;
            self.roller = roller.next(self.seat_count);
        }
    }

    fn cross(&mut self, seat: Seat, cross: Option<Cross>) {
        self.cards[seat.index()] = self.card(seat).with(cross);
        self.locks = self.locks.after(cross);
    }

    fn has_ended(&self) -> bool {
        self.locks.end_game() || self.cards.iter().any(Card::ends_game)
    }
}
