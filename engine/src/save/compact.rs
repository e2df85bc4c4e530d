//! Compacts a log, leaving out the moves that were undone.
//!
//! An undo or a redo replays the round from its start, so a log with many of them would take time
//! in the square of its length to load.

use crate::table::Entry;

/// A log that leads to the same table, with at most one undo or redo in each round.
/// Moves that were undone and replaced are left out. `None` if `log` goes to a move that it lacks.
pub(super) fn compact(log: Vec<Entry>) -> Option<Vec<Entry>> {
    let mut kept: Vec<Option<Entry>> = Vec::with_capacity(log.len());
    // Where in `kept` the steps of the timeline are, and the seek that no step has followed.
    let (mut steps, mut seek) = (Vec::new(), None);
    let mut played = 0;
    for (index, entry) in log.into_iter().enumerate() {
        let outdated = match entry {
            Entry::NextRound(_) => {
                (steps, seek, played) = (Vec::new(), None, 0);
                None
            }
            Entry::Step(_) => {
                steps.drain(played..).for_each(|replaced: usize| kept[replaced] = None);
                steps.push(index);
                played += 1;
                seek.take()
            }
            Entry::Seek(count) => {
                played = Some(count).filter(|&count| count <= steps.len())?;
                seek.replace(index)
            }
            _ => None,
        };
        if let Some(outdated) = outdated {
            kept[outdated] = None;
        }
        kept.push(Some(entry));
    }
    // A time-out belongs to the move that the clock then made.
    for index in 0..kept.len() {
        let has_move = matches!(kept.get(index + 1), Some(Some(Entry::Step(_))));
        kept[index].take_if(|entry| matches!(entry, Entry::TimeOut(_)) && !has_move);
    }
    let mut log: Vec<_> = kept.into_iter().flatten().collect();
    log.dedup_by(|next, entry| *next == Entry::Assist && *entry == Entry::Assist);
    Some(log)
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::tictactoe::{self, Cell, Mode, Size};
    use crate::{Player, Rules, Save, Seat, Setup, Step, Table};

    const MOVES: usize = 20_000;
    const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

    /// A long vanishing game, with `detour(moves so far, the last of them)` after every tenth move.
    fn save(detour: impl Fn(usize, Entry) -> Vec<Entry>) -> Save {
        let size = Size::new(25, 25, 25).expect("the largest board");
        let rules = tictactoe::Rules::new(size, Mode::Vanishing, &[]).expect("no rocks");
        let players = SEATS.map(|seat| Player::human("", seat)).into();
        let setup = Setup::new(Rules::TicTacToe(rules), players).expect("two players");
        let (mut save, mut rng) = (Table::new(setup).save(), StdRng::seed_from_u64(1));
        for count in 0..MOVES {
            // Each pass over the columns uses the next of three bands, to keep clear of old marks.
            let y = (count / 25 % 3 * 8) as u8 + rng.random_range(0..8);
            let step = Entry::Step(Step::Mark(SEATS[count % 2], Cell { x: (count % 25) as u8, y }));
            save.log.push(step.clone());
            if count % 10 == 9 {
                save.log.extend(detour(count + 1, step));
            }
        }
        save
    }

    fn load(save: &Save) -> Table {
        Save::load(&save.to_bytes(SystemTime::UNIX_EPOCH)).expect("a legal game").table
    }

    #[test]
    fn no_pattern_of_undos_and_redos_has_a_move_played_more_than_twice() {
        let detours: [fn(usize, Entry) -> Vec<Entry>; 3] = [
            |count, last| vec![Entry::Seek(count - 1), last],
            |count, _| vec![Entry::Seek(0), Entry::TimeOut(Seat::FIRST), Entry::Seek(count)],
            |count, last| vec![Entry::Seek(count - 1), last, Entry::Seek(1), Entry::Seek(count)],
        ];
        let straight = load(&save(|_, _| Vec::new()));
        assert_eq!(straight.position().progress(), MOVES);
        for save in detours.map(save) {
            let plays = |entry: &Entry| match entry {
                Entry::Step(_) => 1,
                &Entry::Seek(count) => count,
                _ => 0,
            };
            let table = load(&save);
            assert!(table.save().log.iter().map(plays).sum::<usize>() <= 2 * MOVES);
            assert!(table.position() == straight.position());
        }
    }

    #[test]
    fn a_time_out_stays_with_its_move_and_a_seek_needs_its_moves() {
        let mark = |x| Entry::Step(Step::Mark(Seat::FIRST, Cell { x, y: 0 }));
        let late = Entry::TimeOut(Seat::FIRST);
        let log = vec![late.clone(), mark(0), Entry::Seek(0), late.clone(), mark(1)];
        assert_eq!(compact(log), Some(vec![late, mark(1)]));
        assert_eq!(compact(vec![mark(0), Entry::Seek(2), Entry::Seek(0)]), None);
    }
}
