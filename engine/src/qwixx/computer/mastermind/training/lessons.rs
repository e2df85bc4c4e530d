//! Games of a network against itself, and what they have to teach.

use rand::{Rng, RngExt};

use crate::Seat;
use crate::qwixx::computer::mastermind::{Model, Pairs, State, Worths, add};
use crate::qwixx::{Card, Cross, Game, Row, Sheet};

/// How much of the correction to the next state is passed back, which speeds the news of the end.
const TRACE: f32 = 0.2;
/// The share of turns after which a card is [`nudged`].
const NUDGES: f64 = 0.15;
/// The chance that a nudge skips one more box.
const SKIPS: f64 = 0.45;

/// A state, and the worths that it should have.
#[derive(Debug, Clone, Copy)]
pub(super) struct Lesson {
    pub(super) state: State,
    pub(super) target: Worths,
}

/// Plays a game, and makes a lesson of each turn.
pub(super) fn from_a_game(
    model: &mut Model,
    sheet: Sheet,
    seat_count: usize,
    rng: &mut impl Rng,
) -> Vec<Lesson> {
    let mut state = State::of(&Game::new(sheet, seat_count, Seat::FIRST));
    let mut turns = Vec::new();
    while !state.is_over() {
        let played = model.play_turn(&state, rng).state;
        let is_nudged = !played.is_over() && rng.random_bool(NUDGES);
        turns.push((state, if is_nudged { 0.0 } else { TRACE }));
        state = if is_nudged { nudged(&played, rng) } else { played };
    }
    let mut correction = Worths::default();
    let lesson = |(state, trace)| {
        let mut target = model.look_ahead(&state, Pairs::Promising);
        add(&mut target, trace, &correction);
        correction = target;
        add(&mut correction, -1.0, &model.worths(&state));
        Lesson { state, target }
    };
    turns.into_iter().rev().map(lesson).collect()
}

/// The state with a penalty or a cross out of the blue on one card. A network that only followed
/// its own advice would never come to the cards that it underrates, and never learn better.
fn nudged(state: &State, rng: &mut impl Rng) -> State {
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
    lock.or_else(|| open.find(|_| !rng.random_bool(SKIPS)))
}

impl Lesson {
    /// The lesson in one of its mirror images. With the classic numbers and colours there are
    /// eight: red and yellow can swap, green and blue can, and so can the two pairs.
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
