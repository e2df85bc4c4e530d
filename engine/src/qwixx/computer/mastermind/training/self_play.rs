//! Games of self-play, and a training sample from each of their turns.

use rand::{Rng, RngExt};

use crate::Seat;
use crate::qwixx::computer::mastermind::{CrossPairs, Evaluator, Network, State, Values, add};
use crate::qwixx::{Card, Cross, Game, Row, Sheet};

/// TD(λ): how much of the next state's error is passed back, so that results spread sooner.
const LAMBDA: f32 = 0.2;
/// The share of turns after which a card is [`perturbed`].
const EXPLORATION_RATE: f64 = 0.15;
/// The chance that a perturbation skips one more box.
const SKIP_CHANCE: f64 = 0.45;

/// A state, and the values that it should have.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sample {
    pub(super) state: State,
    pub(super) target: Values,
}

/// Plays a game, and makes a sample of each turn.
pub(super) fn play_game(
    network: &Network,
    sheet: Sheet,
    seat_count: usize,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let mut state = State::of(&Game::new(sheet, seat_count, Seat::FIRST));
    let (mut evaluator, mut turns) = (Evaluator::new(network), Vec::new());
    while !state.is_over() {
        let played = evaluator.play_turn(&state, rng).state;
        let is_perturbed = !played.is_over() && rng.random_bool(EXPLORATION_RATE);
        turns.push((state, if is_perturbed { 0.0 } else { LAMBDA }));
        state = if is_perturbed { perturbed(&played, rng) } else { played };
    }
    let mut correction = Values::default();
    let sample = |(state, lambda)| {
        let mut target = evaluator.expectimax(&state, CrossPairs::Promising);
        add(&mut target, lambda, &correction);
        correction = target;
        add(&mut correction, -1.0, &evaluator.values(&state));
        Sample { state, target }
    };
    turns.into_iter().rev().map(sample).collect()
}

/// Exploration: the state with a random penalty or cross on one card. A network that only followed
/// its own advice would never come to the cards that it underrates, and never learn better.
fn perturbed(state: &State, rng: &mut impl Rng) -> State {
    let mut cards = state.cards().to_vec();
    let card = &mut cards[rng.random_range(0..state.cards().len())];
    let rows = card.sheet().rows();
    *card = match rows.get(rng.random_range(0..=rows.len())) {
        None => card.penalised(1),
        Some(&row) if state.locks().contains(row) => *card,
        Some(&row) => card.with(any_cross(card, row, rng)),
    };
    State::new(card.sheet(), cards.into_iter(), state.roller())
}

/// A box of `row` that some roll would let `card` cross: often the lock, or else a near one.
fn any_cross(card: &Card, row: Row, rng: &mut impl Rng) -> Option<Cross> {
    let is_possible = |&cross: &Cross| match (row.is_bonus(), cross.locks()) {
        (true, _) => card.crossed_beside(cross).next().is_some(),
        (_, locks) => !locks || card.crosses_in(row) >= Card::CROSSES_TO_LOCK,
    };
    let mut open = row.boxes().skip(card.next_column(row).into()).filter(is_possible);
    let lock = open.clone().next_back().filter(|cross| cross.locks() && rng.random_ratio(1, 4));
    lock.or_else(|| open.find(|_| !rng.random_bool(SKIP_CHANCE)))
}

impl Sample {
    /// Data augmentation: the sample in one of its mirror images. With the classic numbers and
    /// colours there are eight: red and yellow can swap, green and blue can, and so can the two
    /// pairs.
    pub(super) fn mirrored(self, rng: &mut impl Rng) -> Self {
        let sheet = self.state.cards()[0].sheet();
        if !matches!(sheet, Sheet::Classic | Sheet::Bonus) {
            return self;
        }
        let [upper, lower, pairs] = [(); 3].map(|()| rng.random_range(0..2));
        let (red, green) = (2 * pairs + upper, 2 - 2 * pairs + lower);
        let rows = [red, red ^ 1, green, green ^ 1, 4 + pairs, 5 - pairs];
        let mirror = |card: &Card| {
            let moved = |cross: Cross| Cross::new(rows[usize::from(cross.row())], cross.column());
            let blank = Card::new(sheet).penalised(card.penalties());
            card.crosses().iter().map(moved).fold(blank, Card::with)
        };
        let cards = self.state.cards().iter().map(mirror);
        Self { state: State::new(sheet, cards, self.state.roller()), ..self }
    }
}
