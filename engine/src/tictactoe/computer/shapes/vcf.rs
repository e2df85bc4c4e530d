//! Victory by continuous fours (VCF), which is cheap to find: each four leaves the opponent a
//! single move.
//!
//! A chain that is found is a proof. Finding none proves nothing.

use super::ShapeBoard;
use super::shape::{Shape, ShapePair};
use crate::tictactoe::computer::{Plies, Searchable, Square, ThreatState};

/// A four that makes less than this hardly ever leads on to another.
const MIN_FOLLOW_UP: ShapePair = ShapePair::of(Shape::Four, Shape::Two);

/// One search for a chain of fours.
struct VcfSearch {
    /// The lowest pair to start with.
    first: ShapePair,
    fours_to_try: u32,
}

impl ShapeBoard {
    /// The length of a chain, if a search that is cheap enough for every leaf finds one.
    pub(super) fn quick_vcf(&mut self) -> Option<Plies> {
        let first = ShapePair::of(Shape::Four, Shape::Three);
        VcfSearch { first, fours_to_try: 24 }.search(self, None, 12).map(|(_, plies)| plies)
    }

    /// The first move and the length of the shortest chain that a longer search finds, if the mover
    /// has a choice.
    pub(crate) fn shortest_vcf(&mut self) -> Option<(Square, Plies)> {
        const LONGEST: u8 = 40;
        if !matches!(self.threat_state(), ThreatState::ForkThreat | ThreatState::Quiet) {
            return None;
        }
        let mut within = |fours| {
            VcfSearch { first: ShapePair::FOUR, fours_to_try: 300 }.search(self, None, fours)
        };
        within(LONGEST)?;
        (1..=LONGEST).find_map(within)
    }
}

impl VcfSearch {
    /// The first move and the length of a chain of at most so many `fours` before the fork, each in
    /// line with the `last`.
    fn search(
        &mut self,
        board: &mut ShapeBoard,
        last: Option<Square>,
        fours: u8,
    ) -> Option<(Square, Plies)> {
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
