//! Sets of places in a 3x3: the cells of a small board, or the small boards of the large one.

/// One bit for each place, in reading order.
pub(in crate::tictactoe) type Nine = u16;

pub(in crate::tictactoe) const ALL: Nine = 0x1FF;

/// Each starts at its left end, or at the top of a column.
pub(in crate::tictactoe) const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [6, 4, 2]];

/// For each set, the places that would make a line with two others of it.
static COMPLETIONS: [Nine; 512] = {
    let (mut table, mut index) = ([0; _], 0);
    while index < 512 * LINES.len() * 3 {
        let (set, line, gap) = (index / 24, LINES[index / 3 % 8], index % 3);
        if has(set as Nine, line[(gap + 1) % 3]) && has(set as Nine, line[(gap + 2) % 3]) {
            table[set] |= 1 << line[gap];
        }
        index += 1;
    }
    table
};

#[inline(always)]
pub(in crate::tictactoe) const fn has(set: Nine, place: usize) -> bool {
    set >> place & 1 == 1
}

/// The places that would make a line with `set`, whether they are free or not.
#[inline(always)]
pub(in crate::tictactoe) fn completions(set: Nine) -> Nine {
    COMPLETIONS[usize::from(set & ALL)]
}

#[inline(always)]
pub(in crate::tictactoe) fn has_line(set: Nine) -> bool {
    completions(set) & set != 0
}

#[inline(always)]
pub(in crate::tictactoe) fn places(mut set: Nine) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(place)
    })
}
