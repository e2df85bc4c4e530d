//! Victory by continuous fours (VCF), which is cheap to find: each four leaves the opponent a
//! single move.
//!
//! A chain that is found is a proof. Only a full search that ends within its limits rules one out.

use std::collections::HashSet;

use super::ShapeBoard;
use super::shape::{Shape, ShapePair};
use crate::tictactoe::computer::{Limits, Plies, Searchable, Square, ThreatState};

/// A four that makes less than this hardly ever leads on to another.
const MIN_FOLLOW_UP: ShapePair = ShapePair::of(Shape::Four, Shape::Two);

/// This keeps the positions that a full search remembers within a few megabytes.
const MOST_FOURS_TO_TRY: u32 = 200_000;

/// One search for a chain of fours.
struct VcfSearch {
    /// The lowest pair to start with.
    first: ShapePair,
    fours_to_try: u32,
    /// Only a full search has these. Any other tries just the fours that build on the last one.
    full: Option<(Limits, HashSet<u64>)>,
}

impl ShapeBoard {
    /// The length of a chain, if a search that is cheap enough for every leaf finds one.
    pub(super) fn quick_vcf(&mut self) -> Option<Plies> {
        let first = ShapePair::of(Shape::Four, Shape::Three);
        VcfSearch { first, fours_to_try: 24, full: None }
            .search(self, None, 12)
            .map(|(_, plies)| plies)
    }

    /// The first move and the length of the shortest chain that can be found. The likely chains are
    /// tried whatever the `limits`, and then all others within them.
    pub(crate) fn shortest_vcf(&mut self, limits: &Limits) -> Option<(Square, Plies)> {
        let likely = || VcfSearch { first: ShapePair::FOUR, fours_to_try: 300, full: None };
        let full = || {
            let full = Some((limits.clone(), HashSet::new()));
            VcfSearch { first: ShapePair::FOUR, fours_to_try: MOST_FOURS_TO_TRY, full }
        };
        self.shortest_by(likely).or_else(|| self.shortest_by(full))
    }

    fn shortest_by(&mut self, search: impl Fn() -> VcfSearch) -> Option<(Square, Plies)> {
        let mut within = |fours| match self.threat_state() {
            ThreatState::Forced(block) => Some((block, search().try_four(self, block, fours)?)),
            ThreatState::ForkThreat | ThreatState::Quiet => search().search(self, None, fours),
            ThreatState::Won(_) | ThreatState::Lost(_) | ThreatState::Drawn => None,
        };
        let any @ (_, plies) = within(u8::MAX)?;
        (1..=u8::try_from(plies / 2).unwrap_or(u8::MAX)).find_map(within).or(Some(any))
    }
}

impl VcfSearch {
    /// The first move and the length of a chain of at most so many `fours` before the fork. `last`
    /// is the four before it.
    fn search(
        &mut self,
        board: &mut ShapeBoard,
        mut last: Option<Square>,
        fours: u8,
    ) -> Option<(Square, Plies)> {
        if let Some((limits, seen)) = &mut self.full {
            if limits.count_node().is_err() {
                self.fours_to_try = 0;
            }
            // The same fours in another order have led nowhere.
            seen.insert(board.key()).then_some(())?;
            last = None;
        }
        board.cpu.run(
            #[inline(always)]
            || {
                let min = if last.is_some() { MIN_FOLLOW_UP } else { self.first };
                for square in board.squares(board.turn(), min) {
                    if last.is_none_or(|last| board.are_in_line(last, square))
                        && let Some(plies) = self.try_four(board, square, fours)
                    {
                        return Some((square, plies));
                    }
                }
                None
            },
        )
    }

    /// The length of a chain that starts with the four on `square`.
    fn try_four(&mut self, board: &mut ShapeBoard, square: Square, fours: u8) -> Option<Plies> {
        let fours = fours.checked_sub(1)?;
        self.fours_to_try = self.fours_to_try.checked_sub(1)?;
        board.with_move(square, |board| match board.threat_state() {
            ThreatState::Lost(plies) => Some(plies + 1),
            ThreatState::Forced(block) => board.with_move(block, |board| {
                let plies = match board.threat_state() {
                    ThreatState::Won(plies) => plies,
                    ThreatState::Forced(reply) => self.try_four(board, reply, fours + 1)?,
                    ThreatState::ForkThreat | ThreatState::Quiet => {
                        self.search(board, Some(square), fours)?.1
                    }
                    ThreatState::Lost(_) | ThreatState::Drawn => return None,
                };
                Some(plies + 2)
            }),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::tictactoe::Cell;
    use crate::tictactoe::computer::testing::board;
    use crate::tictactoe::computer::{Position, Weights};

    /// Whether the player to move wins by fours alone, going only by the squares that make a line.
    fn has_chain(position: &mut Position, failed: &mut HashSet<u64>) -> bool {
        let (own, other) = (position.turn(), position.turn().other());
        let moves = match position.completions(other)[..] {
            _ if !position.completions(own).is_empty() => return true,
            [] => position.legal_moves(),
            [block] => vec![block],
            _ => return false,
        };
        let mut wins_after = |position: &mut Position| match position.completions(own)[..] {
            [] => false,
            [block] => {
                position.with_move(block, |it| failed.insert(it.key()) && has_chain(it, failed))
            }
            _ => true,
        };
        moves.into_iter().any(|square| position.with_move(square, &mut wins_after))
    }

    #[test]
    fn it_finds_just_the_chains_that_a_plain_search_finds() {
        let rng = &mut StdRng::seed_from_u64(1);
        let (mut chains, mut unlikely, mut all) = (0, 0, 0);
        for rules in ["15x15x5 classic", "15x15x5 exact"].repeat(100) {
            // Marks are scattered about the middle, except where they would make a fork possible.
            let mut game = board(rules, "");
            for _ in 0..60 {
                let cell = Cell { x: rng.random_range(3..12), y: rng.random_range(3..12) };
                let mut next = game.clone();
                let shapes =
                    next.play(cell).ok().and_then(|()| ShapeBoard::new(&next, &Weights::TUNED));
                let Some(mut shapes) = shapes.filter(|it| it.threat_state() == ThreatState::Quiet)
                else {
                    continue;
                };
                game = next;
                let is_found = shapes.shortest_vcf(&Limits::unlimited()).is_some();
                assert_eq!(
                    is_found,
                    has_chain(&mut Position::new(&game), &mut HashSet::new()),
                    "{game:?}"
                );
                let is_likely = shapes.shortest_vcf(&Limits::unlimited().max_nodes(0)).is_some();
                chains += u32::from(is_found);
                unlikely += u32::from(is_found && !is_likely);
                all += 1;
            }
        }
        assert!(all > 5000 && chains > 500 && unlikely > 0, "{all}, {chains}, {unlikely}");
    }

    #[test]
    fn a_chain_may_go_on_from_an_earlier_four_than_the_last() {
        let moves = "6,9 9,6 7,8 9,7 11,5 10,6 4,8 6,7 9,10 7,7 6,10 8,8 8,7 9,9 6,8 0,0 10,10";
        let mut shapes =
            ShapeBoard::new(&board("15x15x5 classic", moves), &Weights::TUNED).unwrap();
        assert_eq!(shapes.shortest_vcf(&Limits::unlimited().max_nodes(0)), None);
        assert!(shapes.shortest_vcf(&Limits::unlimited()).is_some_and(|(_, plies)| plies <= 13));
    }
}
