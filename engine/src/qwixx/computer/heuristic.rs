//! The evaluation of the levels below Mastermind: the final lead, estimated from the cards alone.
//!
//! The weights here and in `row_values` were chosen by trial against the benchmark's baseline bot.
//! They count on fewer turns than a game really has, since a rival can end it at any time.

use super::greedy_white;
use super::row_values::{RowValues, chance, crosses_for, points};
use crate::Seat;
use crate::qwixx::grid::Locks;
use crate::qwixx::offer::Offer;
use crate::qwixx::{Card, Choice, Game, Phase, Row};

/// The turns that a card is counted on to last, for each unit of its open chance.
const TURNS_PER_OPEN_CHANCE: f32 = 1.25;
/// The same, for each of its free penalty boxes.
const TURNS_PER_PENALTY: f32 = 1.5;
/// The chance in each turn that a row with five crosses takes the second lock.
const SECOND_LOCK_CHANCE: f32 = 0.04;
/// A lead is divided by this power of the turns that are left.
const LEAD_EXPONENT: f32 = 0.25;
/// Keeps the lead at the very end finite, yet above all others.
const TURNS_EPSILON: f32 = 0.01;
/// A bonus row's crosses to come are its open chance, times this, times a power of the turns left.
const BONUS_YIELD: f32 = 0.65;
const BONUS_EXPONENT: f32 = 0.7;

/// The cards as they would be after one choice.
pub(super) struct Afterstate {
    own: Card,
    rivals: Vec<Card>,
    locks: Locks,
}

impl Afterstate {
    /// Uses no pick, only what is on the cards.
    pub(super) fn new(game: &Game, seat: Seat, choice: Choice) -> Self {
        let mut after = Self {
            own: game.card_after(seat, choice),
            rivals: game.seats().without(seat).iter().map(|rival| *game.card(rival)).collect(),
            locks: game.locks().after(choice.white).after(choice.colour),
        };
        if let (true, Phase::White, Some(dice)) = (after.is_over(), game.phase(), game.dice()) {
            for card in &mut after.rivals {
                *card = card.with(greedy_white(Offer { card: *card, locks: game.locks(), dice }));
            }
        }
        after
    }

    /// How well the chooser stands if its final score is misjudged by `error`. Among rivals it is
    /// the lead, which counts for more the nearer the end is; alone it is the final score.
    pub(super) fn evaluate(&self, error: f32) -> f32 {
        let turns_left = self.turns_left();
        let own = self.final_score(&self.own, turns_left) + error;
        let rivals = self.rivals.iter().map(|card| self.final_score(card, turns_left));
        rivals
            .reduce(f32::max)
            .map_or(own, |rival| (own - rival) / (TURNS_EPSILON + turns_left).powf(LEAD_EXPONENT))
    }

    fn is_over(&self) -> bool {
        self.locks.end_game() || self.own.ends_game()
    }

    fn seat_count(&self) -> usize {
        self.rivals.len() + 1
    }

    fn open_rows(&self) -> impl Iterator<Item = Row> {
        Row::COLOURED.into_iter().filter(|&row| !self.locks.contains(row))
    }

    /// The game is shorter the fuller the cards are, and once a second lock would end it.
    fn turns_left(&self) -> f32 {
        if self.is_over() {
            return 0.0;
        }
        let cards = || self.rivals.iter().chain([&self.own]);
        let lasts = |card: &Card| {
            let spare = f32::from(Card::PENALTY_LIMIT - card.penalties());
            TURNS_PER_OPEN_CHANCE * self.open_chance(card) + TURNS_PER_PENALTY * spare
        };
        let turns = cards().map(lasts).fold(f32::MAX, f32::min);
        if self.locks == Locks::default() {
            return turns;
        }
        let ready = cards()
            .flat_map(|card| self.open_rows().map(|row| card.crosses_in(row)))
            .filter(|&crosses| crosses >= Card::CROSSES_TO_LOCK)
            .count();
        1.0 / (1.0 / turns + SECOND_LOCK_CHANCE * ready as f32)
    }

    /// The chances of all the boxes that are still open, added up: 4 on an empty card.
    fn open_chance(&self, card: &Card) -> f32 {
        self.open_rows().map(|row| open_chance_in(card, row)).sum()
    }

    fn final_score(&self, card: &Card, turns_left: f32) -> f32 {
        if self.is_over() {
            return card.score() as f32;
        }
        let rows = Row::COLOURED.map(|row| self.final_points(card, row, turns_left));
        // The less is open on a card, the more of its owner's rolls end in a penalty.
        let to_come = turns_left / self.seat_count() as f32 * (-self.open_chance(card)).exp();
        let penalties = f32::from(card.penalties()) + to_come;
        rows.iter().sum::<f32>() - Card::PENALTY_COST as f32 * penalties
    }

    fn final_points(&self, card: &Card, row: Row, turns_left: f32) -> f32 {
        let own = if self.locks.contains(row) {
            points(f32::from(card.crosses_in(row) + u8::from(card.has_lock(row))))
        } else {
            RowValues::of(card.sheet(), self.seat_count()).expected(card, row, turns_left)
        };
        if !card.sheet().has_bonus_rows() {
            return own;
        }
        let to_come =
            BONUS_YIELD * open_chance_in(card, row.bonus()) * turns_left.powf(BONUS_EXPONENT);
        let bonus = f32::from(card.crosses_in(row.bonus())) + to_come;
        points((crosses_for(own) + bonus).min(Card::SCORING_LIMIT.into()))
    }
}

fn open_chance_in(card: &Card, row: Row) -> f32 {
    let open = row.boxes().skip(card.next_column(row).into());
    open.map(|cross| chance(card.sheet().number(cross))).sum()
}
