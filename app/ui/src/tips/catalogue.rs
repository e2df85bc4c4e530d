//! Everything that Fae may say, and when. A tip at a table has room for about 70 letters, and never
//! gives a move away: that is what marks a game as assisted.

use crisscross_engine::qwixx::{BoxState, Card, Game, Row};
use crisscross_engine::tictactoe::{Board, Mode, Size};
use crisscross_engine::{BestOf, Level, Position, Seat};

use super::Sitting;

pub(super) struct Tip {
    pub(super) words: &'static str,
    pub(super) applies: fn(Sitting<'_>) -> bool,
}

const fn tip(words: &'static str, applies: fn(Sitting<'_>) -> bool) -> Tip {
    Tip { words, applies }
}

pub(super) const NEW_TO_QWIXX: &str =
    "New to Qwixx? Choose it, click Learn with Fae, and I will show you how.";

pub(super) const AT_HOME: [&str; 6] = [
    "Make two threats at once. Your rival can only block one!",
    NEW_TO_QWIXX,
    "Fancy a beach or a chalkboard? Try the themes under Options.",
    "Close the window whenever you like. I will keep your game.",
    "After a game, click Review to see where it was won and lost.",
    "Run the mouse over a board, or tap its frame, and see what stirs.",
];

/// What is worth knowing at once, the most pressing first.
pub(super) const NEWS: &[Tip] = &[
    tip("That was Qwixx! Review shows what was luck and what was you.", |at| {
        at.game.is_guided && at.is_over()
    }),
    tip("Curious where it turned? Review shows you, move by move.", |at| {
        at.game
            .winners
            .is_some_and(|won| !won.is_empty() && won.and(at.game.yours) != at.game.yours)
    }),
    tip("Too easy? Swap in a stronger rival, from the Game menu.", |at| {
        let tally = &at.game.tally;
        let dominates = |seat| tally.wins(seat) >= 3 && tally.losses(seat) == 0;
        let has_better = at.rival().is_some_and(|level| level < Level::Mastermind);
        at.is_local && at.is_over() && has_better && at.game.yours.iter().any(dominates)
    }),
    tip("Careful players always draw on 3 × 3. Try a bigger board!", |at| {
        let is_plain = at.board().is_some_and(|board| *board.rules() == Default::default());
        is_plain && at.is_over() && at.game.tally.draws() >= 2
    }),
    tip("This round could decide the series!", |at| {
        let (length, tally) = (at.game.setup.best_of(), &at.game.tally);
        let is_close = |seat| tally.series_wins(seat) == length.rounds() / 2;
        length != BestOf::One && !at.is_over() && at.game.setup.seats().iter().any(is_close)
    }),
    tip("Three penalties! One more ends the game at once.", |at| {
        at.any_card(|_, card| card.penalties() + 1 == Card::PENALTY_LIMIT)
    }),
    tip("One row is locked. A second lock ends the game.", |at| {
        at.qwixx().is_some_and(|game| Row::COLOURED.into_iter().any(|row| game.is_locked(row)))
    }),
    tip("Five crosses! Now the last number can lock that row.", |at| {
        at.any_card(|seat, card| at.game.yours.contains(seat) && at.may_lock(card))
    }),
    tip("A rival has five crosses in a row, and may soon lock it.", |at| {
        at.any_card(|seat, card| !at.game.yours.contains(seat) && at.may_lock(card))
    }),
];

/// What can wait for a quiet moment.
pub(super) const ADVICE: &[Tip] = &[
    tip("Stuck? Hint shows you the best move, and tells you why.", |at| {
        let has_lost = at.game.yours.iter().any(|seat| at.game.tally.losses(seat) >= 2);
        at.is_local && !at.is_over() && has_lost && !at.game.is_assisted
    }),
    tip("A game with hints or undo wins no trophies against the computer.", |at| {
        at.game.is_assisted && !at.is_over() && at.rival().is_some()
    }),
    tip("The pale mark is about to vanish, so do not count on it.", |at| {
        at.board().is_some_and(|board| board.fading().is_some())
    }),
    tip("Every mark is a step for your rival. Look at the square above!", |at| {
        at.is_under_way_in(Mode::Gravity)
    }),
    tip("Spread your marks out, so that no two share a line.", |at| {
        at.is_under_way_in(Mode::Misere)
    }),
    tip("A line that grows too long is worth nothing here.", |at| at.is_under_way_in(Mode::Exact)),
    tip("A line that runs into a rock needs no blocking at that end.", |at| {
        at.is_under_way_in(Mode::Rocks)
    }),
    tip("Three in a row with both ends open must be blocked at once.", |at| {
        let is_five = at.board().is_some_and(|board| board.rules().size().line() == 5);
        is_five && at.is_under_way_in(Mode::Classic)
    }),
    tip("The keys 1 to 9 mark the squares too, in reading order.", |at| {
        let is_small = at.board().is_some_and(|board| board.rules().size() == Size::default());
        is_small && !at.is_over() && at.game.tally.rounds().len() >= 2
    }),
    tip("Big jumps are dear. When others roll, passing is free.", |at| {
        let skipped = |card: &Card| {
            let boxes = Row::COLOURED.into_iter().flat_map(Row::boxes);
            boxes.filter(|&cross| card.state(cross) == BoxState::Skipped).count()
        };
        let is_hasty = |card: &Card| skipped(card) >= 6 + 2 * card.crosses().iter().count();
        at.game.setup.players().len() > 1
            && at.any_card(|seat, card| at.game.yours.contains(seat) && is_hasty(card))
    }),
    tip("A penalty costs 5 points, but a really big jump can cost more.", |at| {
        at.any_card(|seat, card| at.game.yours.contains(seat) && card.penalties() > 0)
    }),
    tip("One long row scores more than two short ones.", |at| {
        at.qwixx().is_some_and(|game| game.turn_number() >= 12)
    }),
];

impl<'a> Sitting<'a> {
    const fn is_over(self) -> bool {
        self.game.winners.is_some()
    }

    /// The strongest computer at the table.
    fn rival(self) -> Option<Level> {
        self.game.setup.players().iter().filter_map(|player| player.level()).max()
    }

    const fn board(self) -> Option<&'a Board> {
        match &self.game.position {
            Position::TicTacToe(duel) => Some(duel.board()),
            Position::Qwixx(_) => None,
        }
    }

    fn is_under_way_in(self, mode: Mode) -> bool {
        let fits = |board: &Board| board.rules().mode() == mode && board.moves().len() >= 4;
        !self.is_over() && self.board().is_some_and(fits)
    }

    /// The game of Qwixx, while it goes on.
    const fn qwixx(self) -> Option<&'a Game> {
        match &self.game.position {
            Position::Qwixx(game) if !self.is_over() => Some(game),
            _ => None,
        }
    }

    fn any_card(self, test: impl Fn(Seat, &Card) -> bool) -> bool {
        self.qwixx().is_some_and(|game| game.seats().iter().any(|seat| test(seat, game.card(seat))))
    }

    fn may_lock(self, card: &Card) -> bool {
        let is_open = |row| self.qwixx().is_some_and(|game| !game.is_locked(row));
        let is_ready = |row| card.crosses_in(row) >= Card::CROSSES_TO_LOCK && is_open(row);
        Row::COLOURED.into_iter().any(is_ready)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tip_at_a_table_fits_its_card() {
        for Tip { words, .. } in NEWS.iter().chain(ADVICE) {
            assert!(words.chars().count() <= 70, "{words}");
        }
    }
}
