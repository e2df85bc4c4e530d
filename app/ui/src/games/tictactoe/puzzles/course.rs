//! Fae's short course on the basic shapes, with which each board's puzzles begin.

use crisscross_engine::tictactoe::{Goal, Puzzle};
use crisscross_progress::PuzzleKind;

use crate::games::tictactoe::preset::{Preset, played};
use crate::words::tr;

#[derive(Debug)]
pub(super) struct Lesson {
    /// What a player's progress knows it by, which never changes.
    pub(super) number: u8,
    pub(super) preset: Preset,
    goal: Goal,
    moves: &'static str,
    pub(super) words: fn() -> String,
}

/// No lesson takes more marks than this.
const MOST_MARKS: u8 = 3;

const fn lesson(
    number: u8,
    preset: Preset,
    goal: Goal,
    moves: &'static str,
    words: fn() -> String,
) -> Lesson {
    Lesson { number, preset, goal, moves, words }
}

#[rustfmt::skip]
pub(super) static ALL: [Lesson; 11] = [
    lesson(0, Preset::Classic, Goal::Win, "a1 a2 b1 b2", || tr!("puzzle-lesson-line")),
    lesson(1, Preset::Classic, Goal::Defend, "b2 a3 b3", || tr!("puzzle-lesson-block")),
    lesson(2, Preset::Classic, Goal::Win, "b2 b3 a3 c1", || tr!("puzzle-lesson-fork")),
    lesson(3, Preset::Four, Goal::Win, "d1 d2 f1 d3", || tr!("puzzle-lesson-floor")),
    lesson(4, Preset::Four, Goal::Win, "d1 d2 c1 e1 c2 c3 d3 d4 e2 e3", || tr!("puzzle-lesson-two-threats")),
    lesson(5, Preset::Four, Goal::Win, "d1 d2 c1 e1 d3 c2 c3 c4 d4 e2", || tr!("puzzle-lesson-stacked")),
    lesson(6, Preset::Four, Goal::Defend, "e1 d1 e2 b1 e3 e4 d2 d3", || tr!("puzzle-lesson-foresee")),
    lesson(7, Preset::Five, Goal::Win, "g9 f10 g10 g11 d8 h12 h9", || tr!("puzzle-lesson-open-four")),
    lesson(8, Preset::Five, Goal::Win, "g8 h8 h7 i6 g7 i7 g9 g10 i8 f9", || tr!("puzzle-lesson-four-three")),
    lesson(9, Preset::Five, Goal::Win, "g9 h11 h10 i11 g11 i12 i10 f9", || tr!("puzzle-lesson-double-three")),
    lesson(10, Preset::Five, Goal::Defend, "g8 h8 g9 g10 h9 f9 f7 i10 d5 e6 e8 h5 h10 h11 k8 i11 g11 i9", || tr!("puzzle-lesson-right-end")),
];

pub(super) fn lessons(preset: Preset) -> impl Iterator<Item = &'static Lesson> {
    ALL.iter().filter(move |lesson| lesson.preset == preset)
}

impl Lesson {
    pub(super) fn puzzle(&self) -> Option<(PuzzleKind, Puzzle)> {
        let puzzle = Puzzle::new(&played(&self.preset.rules(), self.moves), self.goal, MOST_MARKS)?;
        Some((PuzzleKind::Lesson(self.number), puzzle))
    }
}

#[cfg(test)]
mod tests {
    use crisscross_engine::tictactoe::{ExplainedMove, Threat};

    use super::*;

    #[test]
    fn every_lesson_is_a_proven_puzzle_whose_solution_has_the_shape_that_it_teaches() {
        use Threat::{Double, DoubleThree, FourThree, OpenFour, Stacked};
        let shapes = ALL.each_ref().map(|lesson| {
            let (_, puzzle) = lesson.puzzle().unwrap_or_else(|| panic!("{lesson:?}"));
            let solution = ExplainedMove::new(puzzle.board(), puzzle.solutions()[0]).unwrap();
            if lesson.goal == Goal::Win { solution.makes } else { solution.stops }
        });
        let taught = [
            Double,
            OpenFour,
            Double,
            Stacked,
            Stacked,
            OpenFour,
            FourThree,
            DoubleThree,
            OpenFour,
        ];
        assert_eq!((&shapes[..2], &shapes[2..]), (&[None; 2][..], &taught.map(Some)[..]));
    }
}
