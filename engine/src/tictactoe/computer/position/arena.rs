//! The search's view of a position, for the rules that have no shapes.

use super::{Outlook, Plies, Position, Spot};
use crate::tictactoe::Size;
use crate::tictactoe::computer::arena::{Arena, LIKELIER, Situation};
use crate::tictactoe::computer::heuristic;

impl Arena for Position {
    /// Open lines are too rough a guide.
    const SWING: Option<i32> = None;

    fn play(&mut self, spot: Spot) {
        self.play(spot);
    }

    fn take_back(&mut self) {
        self.take_back();
    }

    fn key(&self) -> u64 {
        self.key()
    }

    fn key_after(&self, spot: Spot) -> u64 {
        self.keys_after(spot).plain()
    }

    fn situation(&self) -> Situation {
        match self.outlook() {
            Outlook::Win { plies, .. } => Situation::Won(plies),
            Outlook::Loss { plies, .. } => Situation::Lost(plies),
            Outlook::Draw => Situation::Drawn,
            Outlook::Forced(spot) => Situation::Forced(spot),
            Outlook::Among(_) if self.properties.is_gomoku_like => Situation::Pressed,
            Outlook::Among(_) | Outlook::Quiet => Situation::Quiet,
        }
    }

    fn score(&self) -> i32 {
        heuristic::score(self)
    }

    fn allows(&self, spot: Spot) -> bool {
        spot < self.grid.size().area()
            && self.playable.contains(spot)
            && !self.prospect(self.turn(), spot).completes()
    }

    fn each_move(&self, mut visit: impl FnMut(Spot, i32)) {
        // Under gravity, every column.
        let breadth = if self.properties.has_gravity { Size::MAX_SIDE.into() } else { 14 };
        for (rank, spot) in (0..).zip(self.best_first(self.moves_for(self.outlook()), breadth)) {
            visit(spot, -rank * LIKELIER / 4);
        }
    }

    fn quick_win(&mut self) -> Option<Plies> {
        None
    }
}
