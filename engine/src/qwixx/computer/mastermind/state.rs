//! A game cut down to what decides its future, and cheap to copy.

use crate::Seat;
use crate::qwixx::computer::greedy_white;
use crate::qwixx::grid::Locks;
use crate::qwixx::offer::Offer;
use crate::qwixx::{Card, Colour, Cross, Dice, Game, Row, Sheet};

/// Each seat's white cross.
pub(super) type Whites = [Option<Cross>; Seat::LIMIT];

/// The cards, and whose turn it is. It holds no hidden choice, so none can be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct State {
    cards: [Card; Seat::LIMIT],
    seat_count: usize,
    locks: Locks,
    roller: usize,
}

impl State {
    pub(super) fn of(game: &Game) -> Self {
        let cards = game.seats().iter().map(|seat| *game.card(seat));
        Self::new(game.sheet(), cards, game.roller().index())
    }

    pub(super) fn new(sheet: Sheet, cards: impl Iterator<Item = Card>, roller: usize) -> Self {
        let (blank, locks) = ([Card::new(sheet); Seat::LIMIT], Locks::default());
        let mut state = Self { cards: blank, seat_count: 0, locks, roller };
        for card in cards {
            state.cards[state.seat_count] = card;
            state.seat_count += 1;
            let locked = Row::COLOURED.into_iter().filter(|&row| card.has_lock(row));
            state.locks = locked.fold(state.locks, |locks, row| locks.after(Some(row.last())));
        }
        state
    }

    pub(super) fn cards(&self) -> &[Card] {
        &self.cards[..self.seat_count]
    }

    pub(super) const fn locks(&self) -> Locks {
        self.locks
    }

    pub(super) const fn roller(&self) -> usize {
        self.roller
    }

    pub(super) fn is_over(&self) -> bool {
        self.locks.end_game() || self.cards().iter().any(Card::ends_game)
    }

    pub(super) fn has_die(&self, colour: Colour) -> bool {
        !self.locks.contains(self.cards[0].sheet().row_of_die(colour))
    }

    pub(super) const fn offer(&self, seat: usize, dice: Dice) -> Offer {
        Offer { card: self.cards[seat], locks: self.locks, dice }
    }

    /// The state after the white action, as `chooser` should expect it. If that action ends the
    /// game, the others will have seen it coming, and take the most points on offer.
    pub(super) fn after_white(&self, dice: Dice, whites: &Whites, chooser: usize) -> Self {
        let ends = whites.iter().fold(self.locks, |locks, &white| locks.after(white)).end_game();
        let mut after = *self;
        for (seat, &white) in whites[..self.seat_count].iter().enumerate() {
            let is_greedy = ends && seat != chooser && !white.is_some_and(Cross::locks);
            after.cross(seat, if is_greedy { greedy_white(self.offer(seat, dice)) } else { white });
        }
        after
    }

    /// The state after the colour action of a roller who has `crossed` the white sum, or has not.
    pub(super) fn after_colour(mut self, crossed: bool, colour: Option<Cross>) -> Self {
        let penalty = !crossed && colour.is_none() && !self.locks.end_game();
        self.cross(self.roller, colour);
        self.cards[self.roller] = self.cards[self.roller].penalised(penalty.into());
        self.roller = if self.roller + 1 == self.seat_count { 0 } else { self.roller + 1 };
        self
    }

    const fn cross(&mut self, seat: usize, cross: Option<Cross>) {
        self.cards[seat] = self.cards[seat].with(cross);
        self.locks = self.locks.after(cross);
    }
}
