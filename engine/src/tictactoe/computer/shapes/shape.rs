//! What a mark would make: a shape in each direction, and the pair of the best two.
//!
//! Shapes are named as in five in a row. What defines them is how many marks they still miss, so
//! where a line has four, two marks already make a "three".

use std::sync::LazyLock;

/// What a mark on a free cell would make in one direction, from worst to best.
///
/// A shape is *open* if it has a free cell at each end, so that one mark cannot stop it, and *wide*
/// if it is open in more ways than one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Nothing,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub(crate) const COUNT: usize = Self::Five as usize + 1;
    /// The bits that hold one shape.
    pub(super) const BITS: u32 = 4;
    pub(super) const MASK: u64 = (1 << Self::BITS) - 1;
}

/// The best two of a cell's four shapes. Pairs are numbered by the best, then by the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ShapePair(pub(super) u8);

impl ShapePair {
    pub(super) const FIVE: Self = Self::of(Shape::Five, Shape::Nothing);
    /// From here on, a mark threatens a line in two places at once.
    pub(super) const FORK: Self = Self::of(Shape::Four, Shape::Four);
    /// From here on, a mark threatens a line.
    pub(crate) const FOUR: Self = Self::of(Shape::Four, Shape::Nothing);
    /// From here on, a mark threatens at least a fork.
    pub(crate) const OPEN_THREE: Self = Self::of(Shape::OpenThree, Shape::Nothing);
    /// How many pairs there are that do not make a line.
    pub(crate) const COUNT: usize = Self::FIVE.index();

    pub(super) const fn of(best: Shape, second: Shape) -> Self {
        Self::numbered(best as u8, second as u8)
    }

    const fn numbered(best: u8, second: u8) -> Self {
        Self(best * (best + 1) / 2 + second)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number of its better shape.
    #[inline(always)]
    pub(super) const fn best(self) -> usize {
        const BEST: [u8; 64] = {
            let (mut table, mut number, mut best) = ([0; _], 0, 0);
            while number < table.len() {
                best += (ShapePair::numbered(best + 1, 0).index() == number) as u8;
                (table[number], number) = (best, number + 1);
            }
            table
        };
        BEST[self.index() % BEST.len()] as usize
    }

    /// The pair's number for every four shapes, packed in 16 bits.
    pub(super) fn table() -> &'static [u8; 1 << 16] {
        static TABLE: LazyLock<[u8; 1 << 16]> = LazyLock::new(|| {
            let mut table = [0; _];
            for number in 0..Shape::COUNT.pow(4) {
                let mut shapes =
                    [0, 1, 2, 3].map(|digit| number / Shape::COUNT.pow(digit) % Shape::COUNT);
                let packed = shapes.iter().fold(0, |packed, shape| packed << Shape::BITS | shape);
                shapes.sort_unstable();
                table[packed] = ShapePair::numbered(shapes[3] as u8, shapes[2] as u8).0;
            }
            table
        });
        &TABLE
    }
}

/// What makes a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Goal {
    pub(super) line: u32,
    pub(super) is_exact: bool,
}

impl Goal {
    /// The shortest line that has shapes. Below it, nearly every mark is a threat.
    pub(super) const SHORTEST: u32 = 4;
    /// The longest line that has shapes. Beyond it, the first few marks would count for nothing.
    pub(super) const LONGEST: u32 = 6;

    /// How many cells away a mark can change a shape.
    pub(super) const fn reach(self) -> u32 {
        self.line - 1 + self.is_exact as u32
    }
}

/// Some cells in a row as one side sees them, one bit each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Segment {
    pub(super) own: u32,
    /// The cells that are free or that side's own.
    pub(super) unblocked: u32,
}

impl Segment {
    /// The bit of the cell that a segment was taken around, with room for two reaches below it.
    pub(super) const MIDDLE: u32 = 2 * Goal::LONGEST + 1;

    /// What a mark on the cell at bit `at` would make.
    #[inline(always)]
    pub(super) fn shape(self, goal: Goal, at: u32) -> Shape {
        if (self.unblocked & !self.own) >> at & 1 == 0 {
            return Shape::Nothing;
        }
        let (mut fewest, mut ways_open, mut before) = (u32::MAX, 0, 0_u32);
        for gaps in self.gaps(goal, at) {
            let missing = gaps.map_or(u32::MAX, u32::count_ones);
            if missing < fewest {
                (fewest, ways_open) = (missing, 0);
            }
            // Two neighbouring windows that miss as many marks, but not the same ones.
            ways_open += u32::from(
                missing == fewest && before.count_ones() == fewest && Some(before) != gaps,
            );
            before = gaps.unwrap_or(0);
        }
        match (fewest, ways_open) {
            (0, _) => Shape::Five,
            (1, _) if self.threats_after(goal, at).count_ones() > 1 => Shape::OpenFour,
            (1, _) => Shape::Four,
            (2, 0) => Shape::Three,
            (2, 1) => Shape::OpenThree,
            (2, _) => Shape::WideThree,
            (3, 0) => Shape::Two,
            (3, 1) => Shape::OpenTwo,
            (3, _) => Shape::WideTwo,
            _ => Shape::Nothing,
        }
    }

    /// The cells that would complete a line, after a mark on the cell at bit `at`.
    #[inline(always)]
    pub(super) fn threats_after(self, goal: Goal, at: u32) -> u32 {
        let single = self.gaps(goal, at).flatten().filter(|gaps| gaps.is_power_of_two());
        single.fold(0, |threats, gap| threats | gap)
    }

    /// For each window that covers bit `at`: its other free cells, if it is open.
    #[inline(always)]
    fn gaps(self, goal: Goal, at: u32) -> impl Iterator<Item = Option<u32>> {
        let last = ((1 << goal.line) - 1) << at;
        (0..goal.line).map(move |back| {
            let window: u32 = last >> back;
            let ends = (window << 1 | window >> 1) & !window;
            let is_open = window & !self.unblocked == 0 && !(goal.is_exact && ends & self.own != 0);
            is_open.then_some(window & !self.own & !(1 << at))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shape of a mark on `*`, in a row of own `X`, free `.` and blocked `O`.
    fn shape(row: &str, line: u32, is_exact: bool) -> Shape {
        let bits = |wanted: &str| {
            row.chars().rev().fold(0, |bits, cell| bits << 1 | u32::from(wanted.contains(cell)))
                << 8
        };
        let at = bits("*").trailing_zeros();
        Segment { own: bits("X"), unblocked: bits("X.*") }.shape(Goal { line, is_exact }, at)
    }

    #[test]
    fn rows_have_the_shapes_that_players_call_them() {
        for (row, expected) in [
            ("....*....", Shape::Nothing),
            ("OXX*XO", Shape::Nothing),
            ("OX*....", Shape::Two),
            ("..X...*..", Shape::Two),
            ("..X..*..", Shape::OpenTwo),
            ("...X*...", Shape::WideTwo),
            ("O.XX*.O", Shape::Three),
            ("..X.*.X..", Shape::Three),
            ("..XX.*..", Shape::OpenThree),
            ("O.XX*..", Shape::OpenThree),
            ("..XX*..", Shape::WideThree),
            (".XX.*X.", Shape::Four),
            ("XX*X.X", Shape::Four),
            (".XX*X.", Shape::OpenFour),
            ("X.X*X.X", Shape::OpenFour),
            ("XXX*XX", Shape::Five),
        ] {
            assert_eq!(shape(row, 5, false), expected, "{row}");
        }
    }

    #[test]
    fn shapes_follow_the_goal() {
        assert_eq!(shape("XXX*XX", 5, true), Shape::Nothing);
        assert_eq!(shape(".XX*X.X", 5, true), Shape::Four);
        assert_eq!(shape(".XX*.", 4, false), Shape::OpenFour);
        assert_eq!(shape(".XX*X..", 6, false), Shape::OpenThree);
    }
}
