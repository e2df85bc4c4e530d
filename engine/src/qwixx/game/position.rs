//! A game in mid-course, without the turns that led there.

use super::{Game, OpenTurn};
use crate::qwixx::{Card, Colour, Dice, Phase, Refusal};
use crate::{Seat, Seats};

/// All that everyone at the table can see. It may come from anywhere: [`Game::from_position`]
/// checks it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    /// One card for each seat. In [`Phase::Colour`] they hold this turn's white crosses.
    pub cards: Vec<Card>,
    /// Whose turn it is.
    pub roller: Seat,
    /// As [`Game::turn_number`] counts.
    pub turn_number: usize,
    /// The latest roll.
    pub dice: Option<Dice>,
    /// Where the turn stands.
    pub phase: Phase,
    /// In [`Phase::White`], who has confirmed a choice. Ignored in other phases.
    pub decided: Seats,
    /// In [`Phase::Colour`], whether the roller crossed the white sum. Ignored in other phases.
    pub crossed: bool,
}

/// Why no game is in a [`Position`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are no cards, or too many.
    #[error("Qwixx is played with one to five cards")]
    CardCount,
    /// The cards are of different sheets.
    #[error("Everyone plays on the same sheet")]
    MixedSheets,
    /// The turn number is 0, or beyond the longest game.
    #[error("No game has a turn {0}")]
    TurnNumber(usize),
    /// The phase says that the game is over, but the cards do not.
    #[error("A game ends only with two locked rows or a fourth penalty")]
    NotOver,
    /// The white phase waits for nobody.
    #[error("The white crosses are shown as soon as everyone has chosen")]
    AllDecided,
    /// The position breaks a rule of play.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Game {
    /// Every turn crosses a box or a penalty, and no card has more than 70 of those.
    const TURN_LIMIT: usize = 70 * Seat::LIMIT;

    /// The game in `position`, with no finished turns on record.
    ///
    /// Those who have decided count as having passed. To restore a choice that you know, leave
    /// its seat out of [`Position::decided`] and [play](Game::play) it.
    ///
    /// # Errors
    /// If the parts of the position contradict each other or the rules.
    pub fn from_position(position: &Position) -> Result<Self, PositionError> {
        let &Position { ref cards, roller, turn_number, dice, phase, .. } = position;
        if !(1..=Seat::LIMIT).contains(&cards.len()) {
            return Err(PositionError::CardCount);
        }
        let sheet = cards[0].sheet();
        if cards.iter().any(|card| card.sheet() != sheet) {
            return Err(PositionError::MixedSheets);
        }
        if !(1..=Self::TURN_LIMIT).contains(&turn_number) {
            return Err(PositionError::TurnNumber(turn_number));
        }
        let decided = if phase == Phase::White { position.decided } else { Seats::NONE };
        if decided.with(roller).iter().any(|seat| seat.index() >= cards.len()) {
            return Err(Refusal::NoSuchSeat.into());
        }

        let roller_crossed = position.crossed && phase == Phase::Colour;
        let mut game = Self {
            phase,
            dice,
            open_turn: OpenTurn { decided, roller_crossed, ..OpenTurn::default() },
            unrecorded_turns: turn_number - usize::from(phase != Phase::Over),
            ..Self::new(sheet, cards.len(), roller)
        };
        game.cards[..cards.len()].copy_from_slice(cards);
        for cross in cards.iter().flat_map(|card| card.crosses().iter()) {
            game.locks = game.locks.after(Some(cross));
        }
        game.check_phase()?;
        Ok(game)
    }

    /// What everyone at the table can see.
    pub fn position(&self) -> Position {
        Position {
            cards: self.cards[..self.seat_count].to_vec(),
            roller: self.roller,
            turn_number: self.turn_number(),
            dice: self.dice,
            phase: self.phase,
            decided: self.open_turn.decided,
            crossed: self.open_turn.roller_crossed,
        }
    }

    fn check_phase(&self) -> Result<(), PositionError> {
        match (self.phase, self.dice) {
            (Phase::Over, _) if !self.has_ended() => Err(PositionError::NotOver),
            (Phase::Over, _) => Ok(()),
            _ if self.has_ended() => Err(Refusal::GameOver.into()),
            (Phase::White | Phase::Colour, None) => Err(Refusal::NotRolled.into()),
            (Phase::White, _) if self.waiting().is_empty() => Err(PositionError::AllDecided),
            (Phase::White, Some(dice)) => Ok(self.check_dice(dice)?),
            // A row may have been locked since the roll, so its die may still be showing.
            (_, Some(dice)) => Colour::ALL
                .into_iter()
                .find(|&colour| self.has_die(colour) && dice.face(colour).is_none())
                .map_or(Ok(()), |colour| Err(Refusal::DieMissing(colour).into())),
            (Phase::Rolling, None) => Ok(()),
        }
    }
}
