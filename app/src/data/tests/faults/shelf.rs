//! The same for games on their way to the shelf and back.

use super::*;
use crate::data::stored_game::StoredGame;
use crate::data::tests::shelf::listed;

/// `table` makes way for a game with one move.
fn replaced(table: &Table) -> Vec<Job> {
    vec![Job::Shelf(ShelfRequest::Put(table.save())), Job::Keep(game("c3").save())]
}

/// The moves in each game that the next start can reach, by its question or its shelf.
fn reachable(path: &Path) -> Vec<usize> {
    let mut next = Instance::start(path);
    next.work(Job::Settle(0, OfferAnswer::Later));
    let (stored, listed) = (stored(path), listed(&mut next.writer).len());
    // Files with the same bytes are listed once.
    let distinct = stored.chunk_by(|one, other| one == other).count();
    assert!((distinct..=stored.len()).contains(&listed) && next.troubles.is_empty());
    stored
}

/// Each with the games that are left if all goes well.
fn scripts() -> [(Script, Vec<usize>); 3] {
    let shelved = local("shelved", BestOf::One, (0, 0), |table| {
        vec![moved(table, (2, 2)), replaced(table), exited()]
    });
    let twice = local("shelved twice", BestOf::One, (0, 0), |table| {
        let put = || vec![Job::Shelf(ShelfRequest::Put(table.save()))];
        vec![put(), vec![Job::Keep(table.save())], put(), exited()]
    });
    let series = local("a series shelved", BestOf::Three, (0, 1), |table| {
        let won = moved(table, (0, 0));
        table.next_round().unwrap();
        vec![won, moved(table, (1, 1)), moved(table, (0, 0)), replaced(table), exited()]
    });
    [(shelved, vec![5]), (twice, vec![4]), (series, vec![2])]
}

#[test]
fn wherever_the_disk_fails_a_shelved_game_is_kept_and_no_round_is_lost() {
    for (script, _) in scripts() {
        for fault in script.faults() {
            let folder = script.run(fault.clone(), false);
            let (kept, counted) = (reachable(folder.path()), counted(folder.path()));
            let is_kept = kept.iter().any(|&moves| moves >= 4);
            let has_moved_on = counted == 1 && script.outcome.1 == 1 && !kept.is_empty();
            assert!(is_kept || has_moved_on, "{} with {fault:?}: {kept:?}", script.name);
        }
    }
}

#[test]
fn once_the_disk_has_recovered_a_shelved_game_is_whole_single_and_not_asked_about() {
    for (script, moves) in scripts() {
        for fault in script.faults() {
            let folder = script.run(fault.clone(), true);
            let outcome = (kept_and_counted(folder.path()), reachable(folder.path()));
            assert_eq!(outcome, (script.outcome, moves.clone()), "{} with {fault:?}", script.name);
        }
    }
}

#[test]
fn wherever_the_disk_fails_changing_places_with_a_shelved_game_keeps_both_and_a_win_counts_once() {
    let shelved = nearly_won(BestOf::One);
    let key = StoredGame::from_bytes(&shelved).unwrap().key;
    for wins in [false, true] {
        let run = |fault| {
            let (folder, disk) = (tempdir().unwrap(), FaultyDisk::new(fault));
            let (running, mut taken) = (game("c3"), Save::load(&shelved).unwrap().table);
            Instance::start(folder.path()).writer.work([Job::Keep(running.save())]);
            RealDisk.write(&folder.path().join("shelf/a.save"), &shelved).unwrap();
            let mut app = Instance::start_in(Folder::on(disk.clone(), folder.path().to_owned()));
            let lists = [
                vec![Job::Settle(0, OfferAnswer::Continue), Job::Keep(running.save())],
                vec![Job::Shelf(ShelfRequest::Take(key, OfferAnswer::Continue))],
                vec![
                    Job::Shelf(ShelfRequest::Put(running.save())),
                    Job::Settle(1, OfferAnswer::Continue),
                    Job::Keep(taken.save()),
                ],
                if wins { moved(&mut taken, (0, 0)) } else { Vec::new() },
            ];
            lists.into_iter().for_each(|jobs| drop(app.writer.work(jobs)));
            (folder, disk.operations.load(Ordering::Relaxed))
        };
        for fault in faults_among(run(Fault::None).1) {
            let (folder, _) = run(fault.clone());
            let outcome = (reachable(folder.path()), counted(folder.path()));
            let is_counted = wins && outcome == (vec![1], 1);
            assert!(is_counted || outcome == (vec![1, 4], 0), "{fault:?}: {outcome:?}");
        }
    }
}
