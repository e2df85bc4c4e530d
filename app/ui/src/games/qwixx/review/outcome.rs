//! What a choice does to a card, and why one choice is better than another.

use std::cmp::Ordering::{Greater, Less};

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Card, Choice, Cross, Crosses, Game, Row, Sheet};

use crate::games::qwixx::card::{crosses, given_up_by};
use crate::words::tr;

/// So many locked rows end the game.
const LOCKS_TO_END: usize = 2;

/// What a choice does, if nobody else locks a row with the same roll.
#[derive(Debug)]
pub(super) struct Outcome {
    sheet: Sheet,
    pub(super) crosses: usize,
    pub(super) skipped: Crosses,
    pub(super) locks: bool,
    pub(super) is_penalty: bool,
    ends_game: bool,
    /// The points that it adds.
    gain: i32,
}

impl Outcome {
    pub(super) fn of(game: &Game, seat: Seat, choice: Choice) -> Self {
        let (before, after) = (game.card(seat), game.card_after(seat, choice));
        let is_locked = |&row: &Row| game.is_locked(row) || after.has_lock(row);
        let locked = Row::COLOURED.into_iter().filter(is_locked).count();
        Self {
            sheet: game.sheet(),
            crosses: crosses(choice).count(),
            skipped: given_up_by(before, choice),
            locks: crosses(choice).any(Cross::locks),
            is_penalty: game.costs_penalty(seat, choice),
            ends_game: locked >= LOCKS_TO_END || after.penalties() >= Card::PENALTY_LIMIT,
            gain: after.score() - before.score(),
        }
    }

    pub(super) fn skips(&self) -> usize {
        self.skipped.iter().count()
    }

    /// In a few words, such as "Skips two boxes".
    pub(super) fn summary(&self) -> String {
        match self.crosses {
            _ if self.is_penalty => tr!("qwixx-review-costs-penalty", cost = Card::PENALTY_COST),
            0 => tr!("qwixx-review-costs-nothing"),
            _ if self.locks => tr!("qwixx-review-locks", count = self.skips()),
            _ => tr!("qwixx-review-skips", count = self.skips()),
        }
    }

    /// The plainest difference that speaks for the coach's choice over what was `played`.
    pub(super) fn beats(&self, played: &Self) -> String {
        let (fewer, more) = (
            played.skips().saturating_sub(self.skips()),
            self.skips().saturating_sub(played.skips()),
        );
        let cost = Card::PENALTY_COST;
        match (self.crosses.cmp(&played.crosses), played.is_penalty) {
            _ if self.ends_game && !played.ends_game => tr!("qwixx-why-end"),
            _ if played.ends_game && !self.ends_game => tr!("qwixx-why-play-on"),
            _ if self.locks && !played.locks => tr!("qwixx-why-lock"),
            _ if played.locks && !self.locks => tr!("qwixx-why-no-lock"),
            (_, true) => tr!("qwixx-why-no-penalty", cost, count = more),
            _ if self.is_penalty && fewer > 0 => tr!("qwixx-why-penalty", cost, count = fewer),
            (Less, _) if fewer > 0 => tr!("qwixx-why-fewer-crosses", count = fewer),
            _ if fewer > 0 => tr!("qwixx-why-fewer-skips", count = fewer),
            (Greater, _) => tr!("qwixx-why-more-crosses", count = more),
            _ if self.gain > played.gain => {
                tr!("qwixx-why-long-row", gain = self.gain, count = played.gain)
            }
            _ if self.ways_lost() < played.ways_lost() => tr!("qwixx-why-rare-numbers"),
            _ => tr!("qwixx-why-later"),
        }
    }

    /// In how many ways two dice make the numbers that it skips.
    fn ways_lost(&self) -> u32 {
        let ways = |cross| u32::from(6 - self.sheet.number(cross).abs_diff(7));
        self.skipped.iter().map(ways).sum()
    }
}

#[cfg(test)]
mod tests {
    use crisscross_engine::qwixx::Dice;
    use crisscross_engine::{Position, record};

    use super::*;
    use crate::games::qwixx::terms;

    /// Why `better` beats `played` for Ann, who is alone and has just rolled after `turns`.
    fn why(turns: &str, roll: [u8; 6], played: &str, better: &str) -> String {
        let text = format!("game: qwixx\nplayers: Ann\n{}", turns.replace(", ", "\n"));
        let table = record::read(text.as_bytes()).unwrap();
        let Position::Qwixx(mut game) = table.position().clone() else { panic!("another game") };
        game.roll(Dice::new(roll.map(Some)).unwrap()).unwrap();
        let outcome = |wanted: &str| {
            let named = |&choice: &Choice| terms::boxes(game.sheet(), crosses(choice)) == wanted;
            let choice = game.choices(Seat::FIRST).into_iter().find(named).expect(wanted);
            Outcome::of(&game, Seat::FIRST, choice)
        };
        outcome(better).beats(&outcome(played))
    }

    #[test]
    fn each_reason_states_a_true_difference_between_the_two_choices() {
        let two_red = "1 1 2 1 1 1 | R2 | R3";
        let five_red = "1 1 2 1 1 1 | R2 | R3, 2 2 3 1 1 1 | R4 | R5, 3 3 1 1 1 1 | R6 | -";
        let three_penalties = ["1 1 1 1 1 1 | - | -"; 3].join(", ");
        let (low, sixes) = ([1, 2, 3, 4, 5, 6], [6; 6]);
        for (turns, roll, played, better, expected) in [
            ("", low, "red 5", "red 3", "My choice skips two boxes fewer"),
            ("", low, "", "red 3", "A penalty costs 5 points, which is worse than skipping one"),
            ("", sixes, "", "green 12", "there was a cross that skips nothing"),
            ("", low, "green 3", "", "Skipping nine boxes loses more"),
            ("", low, "red 3 and blue 7", "red 3", "five boxes are too many"),
            ("", low, "red 3", "red 3 and red 4", "One more cross was there for free"),
            ("", low, "red 3", "red 3 and red 5", "worth skipping one box"),
            ("", low, "red 3", "yellow 3", "better chances"),
            (two_red, [1, 1, 3, 6, 6, 6], "yellow 2", "red 4", "earns 3 points instead of one"),
            (five_red, sixes, "green 12", "red 12", "Locking a row earns an extra cross"),
            (five_red, sixes, "red 12", "green 12", "too soon"),
            (&three_penalties, low, "", "red 3", "better to play on"),
            (&three_penalties, low, "red 3", "", "would have ended the game"),
        ] {
            let said = why(turns, roll, played, better);
            assert!(said.contains(expected), "{better:?} over {played:?}: {said}");
        }
    }
}
