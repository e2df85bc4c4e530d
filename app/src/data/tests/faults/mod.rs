//! What can become of a game, on a disk that fails or stalls at each operation in turn.

mod shelf;

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Barrier, Mutex, mpsc};

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{BestOf, Move};
use crisscross_progress::{Date, History, Statistics};

use super::*;
use crate::data::disk::{Disk, RealDisk};

#[derive(Debug, Clone)]
enum Fault {
    None,
    /// The operations with these numbers fail, and do nothing.
    Refuses(Range<usize>),
    /// That one does its work, but cannot make sure of it.
    FailsToSync(usize),
    /// That one waits for the barrier twice: to say that it has begun, and to go on.
    Stalls(usize, Arc<Barrier>),
    /// Only the history is refused.
    RefusesHistory,
}

#[derive(Debug)]
struct FaultyDisk {
    fault: Mutex<Fault>,
    operations: AtomicUsize,
}

impl FaultyDisk {
    fn new(fault: Fault) -> Arc<Self> {
        Arc::new(Self { fault: Mutex::new(fault), operations: AtomicUsize::new(0) })
    }

    fn recover(&self) {
        *self.fault.lock().unwrap() = Fault::None;
    }

    fn operate(&self, syncs: bool, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let (number, full) =
            (self.operations.fetch_add(1, Ordering::Relaxed), io::ErrorKind::StorageFull);
        let fault = self.fault.lock().unwrap().clone();
        match fault {
            Fault::Refuses(numbers) if numbers.contains(&number) => Err(full.into()),
            Fault::FailsToSync(at) if at == number && syncs => work().and(Err(full.into())),
            Fault::Stalls(at, barrier) if at == number => {
                barrier.wait();
                barrier.wait();
                work()
            }
            _ => work(),
        }
    }
}

impl Disk for FaultyDisk {
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.operate(true, || RealDisk.write(path, bytes))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.operate(false, || RealDisk.rename(from, to))
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        self.operate(false, || RealDisk.delete(path))
    }

    fn append(&self, history: &History, entries: &[(Date, NewEntry)]) -> io::Result<()> {
        if matches!(*self.fault.lock().unwrap(), Fault::RefusesHistory) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.operate(true, || RealDisk.append(history, entries))
    }
}

const ALWAYS: usize = usize::MAX;

/// What happens to one game that an earlier start has left, as the lists that the shell sends.
struct Script {
    name: &'static str,
    left: Vec<u8>,
    jobs: Box<dyn Fn() -> Vec<Vec<Job>>>,
    /// How many games are kept and counted if all goes well.
    outcome: (usize, usize),
}

/// A game in which Ann wins at a3.
fn nearly_won(best_of: BestOf) -> Vec<u8> {
    let mut table = Table::new(game("").setup().clone().with_best_of(best_of));
    [(0, 2), (1, 2), (0, 1), (1, 1)].into_iter().for_each(|cell| play(&mut table, cell));
    table.save().to_bytes(SystemTime::now())
}

fn play(table: &mut Table, (x, y): (u8, u8)) {
    table.play(table.waiting().iter().next().unwrap(), Move::Mark(Cell { x, y })).unwrap();
}

/// Yes, and then `jobs` about the table.
fn local(
    name: &'static str,
    best_of: BestOf,
    outcome: (usize, usize),
    jobs: fn(&mut Table) -> Vec<Vec<Job>>,
) -> Script {
    let left = nearly_won(best_of);
    let bytes = left.clone();
    let jobs = move || {
        let mut table = Save::load(&bytes).unwrap().table;
        let yes = vec![Job::Settle(0, OfferAnswer::Continue), Job::Keep(table.save())];
        [yes].into_iter().chain(jobs(&mut table)).collect()
    };
    Script { name, left, jobs: Box::new(jobs), outcome }
}

fn moved(table: &mut Table, cell: (u8, u8)) -> Vec<Job> {
    play(table, cell);
    table.winners().map(|_| result(table)).into_iter().chain([Job::Keep(table.save())]).collect()
}

/// X, and X again if that is refused.
fn closed(table: &Table) -> Vec<Job> {
    vec![Job::Keep(table.save()), Job::Close, Job::Abandon, Job::Exit]
}

/// Exit, and Close anyway if that is refused.
fn exited() -> Vec<Job> {
    vec![Job::Exit, Job::Abandon, Job::Exit]
}

fn local_scripts() -> Vec<Script> {
    vec![
        local("no move", BestOf::One, (1, 0), |table| vec![closed(table)]),
        local("a move", BestOf::One, (1, 0), |table| vec![moved(table, (2, 2)), closed(table)]),
        local("a win and X", BestOf::One, (0, 1), |table| {
            vec![moved(table, (0, 0)), closed(table)]
        }),
        local("a win and Exit", BestOf::One, (0, 1), |table| vec![moved(table, (0, 0)), exited()]),
        local("a win and another game", BestOf::One, (0, 1), |table| {
            vec![moved(table, (0, 0)), vec![Job::Forget], exited()]
        }),
    ]
}

fn series() -> Script {
    local("a round of a series", BestOf::Three, (1, 1), |table| {
        let won = moved(table, (0, 0));
        table.next_round().unwrap();
        vec![won, moved(table, (1, 1)), closed(table)]
    })
}

fn online_scripts() -> Vec<Script> {
    let (left, ended) = (ticket(), nearly_won(BestOf::One));
    let result = move || moved(&mut Save::load(&ended).unwrap().table, (0, 0)).remove(0);
    let (ticket, loss) = (left.clone(), result.clone());
    let played = move || {
        let lists = [
            Job::Resume(0, CLIENT),
            Job::KeepSeat(CLIENT, ticket.clone()),
            result(),
            Job::ForgetSeat(CLIENT),
            Job::LeaveSeatForLater(CLIENT),
        ];
        lists.into_iter().map(|job| vec![job]).chain([exited()]).collect()
    };
    let declined = move || vec![vec![loss(), Job::Settle(0, OfferAnswer::Delete)], exited()];
    vec![
        Script {
            name: "a result online",
            left: left.clone(),
            jobs: Box::new(played),
            outcome: (0, 1),
        },
        Script { name: "No to a seat", left, jobs: Box::new(declined), outcome: (0, 1) },
    ]
}

impl Script {
    fn start(&self, disk: &Arc<FaultyDisk>) -> (tempfile::TempDir, Writer) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("resume.save"), &self.left).unwrap();
        let writer = Instance::start_in(Folder::on(disk.clone(), folder.path().to_owned())).writer;
        (folder, writer)
    }

    /// Runs to the end, with a disk that is mended just before the last list if it `recovers`.
    fn run(&self, fault: Fault, recovers: bool) -> tempfile::TempDir {
        let disk = FaultyDisk::new(fault);
        let ((folder, mut writer), mut lists) = (self.start(&disk), (self.jobs)());
        let last = lists.pop().unwrap();
        lists.into_iter().for_each(|jobs| drop(writer.work(jobs)));
        if recovers {
            disk.recover();
        }
        assert!(matches!(writer.work(last).pop(), Some(Reply::Finished)));
        folder
    }

    fn operations(&self) -> usize {
        let disk = FaultyDisk::new(Fault::None);
        let (_folder, mut writer) = self.start(&disk);
        (self.jobs)().into_iter().for_each(|jobs| drop(writer.work(jobs)));
        disk.operations.load(Ordering::Relaxed)
    }

    fn faults(&self) -> impl Iterator<Item = Fault> {
        faults_among(self.operations())
    }
}

/// A refusal that never ends leaves just what a kill at its beginning would.
fn faults_among(operations: usize) -> impl Iterator<Item = Fault> {
    let at = |number| {
        [
            Fault::Refuses(number..number + 1),
            Fault::Refuses(number..ALWAYS),
            Fault::FailsToSync(number),
        ]
    };
    (0..operations).flat_map(at).chain([Fault::None, Fault::RefusesHistory])
}

/// How many games the next start offers, and how many it has counted.
fn kept_and_counted(path: &Path) -> (usize, usize) {
    let mut next = Instance::start(path);
    assert_eq!(next.troubles, [""; 0]);
    next.work(Job::History(HistoryRequest::Read));
    (next.offers, counted(path))
}

fn counted(path: &Path) -> usize {
    let mut statistics = Statistics::default();
    History::new(path).catch_up(|entry| statistics.add(entry)).unwrap();
    statistics.games().len()
}

#[test]
fn wherever_the_disk_fails_a_game_is_either_kept_or_counted() {
    for script in local_scripts() {
        for fault in script.faults() {
            let (kept, counted) = kept_and_counted(script.run(fault.clone(), false).path());
            assert_eq!(kept + counted, 1, "{} with {fault:?}", script.name);
        }
    }
}

#[test]
fn wherever_the_disk_fails_an_online_game_is_kept_until_it_is_counted() {
    for script in online_scripts() {
        for fault in script.faults() {
            // A seat that outlives its result tells it again, and the history takes it once.
            let outcome = kept_and_counted(script.run(fault.clone(), false).path());
            assert!(matches!(outcome, (1, 0 | 1) | (0, 1)), "{} with {fault:?}", script.name);
        }
    }
}

#[test]
fn a_series_is_never_kept_beyond_a_round_that_is_not_counted() {
    let script = series();
    for fault in script.faults() {
        let folder = script.run(fault.clone(), false);
        let (kept, counted) = kept_and_counted(folder.path());
        assert!(kept == 1 && (counted == 1 || stored(folder.path()) == [4]), "{fault:?}");
    }
}

#[test]
fn a_finished_series_is_kept_until_all_of_its_rounds_are_counted() {
    let script = local("two rounds", BestOf::Three, (0, 2), |table| {
        let mut lists = vec![moved(table, (0, 0))];
        table.next_round().unwrap();
        let cells = [(1, 1), (0, 0), (2, 1), (1, 0), (2, 2), (2, 0)];
        lists.extend(cells.map(|cell| moved(table, cell)));
        assert!(table.is_finished());
        lists.push(exited());
        lists
    });
    for fault in script.faults() {
        let outcome = kept_and_counted(script.run(fault.clone(), false).path());
        assert!(matches!(outcome, (1, 0 | 1) | (0, 2) | (1, 2)), "{outcome:?} with {fault:?}");
    }
}

#[test]
fn once_the_disk_has_recovered_it_is_as_if_it_had_never_failed() {
    for script in local_scripts().into_iter().chain([series()]).chain(online_scripts()) {
        let moves = stored(script.run(Fault::None, true).path());
        for fault in script.faults() {
            let folder = script.run(fault.clone(), true);
            let outcome =
                (stored(folder.path()), counted(folder.path()), kept_and_counted(folder.path()));
            assert_eq!(
                outcome,
                (moves.clone(), script.outcome.1, script.outcome),
                "{} with {fault:?}",
                script.name
            );
        }
    }
}

#[test]
fn wherever_the_disk_stalls_nothing_that_follows_the_end_is_written() {
    for script in local_scripts().into_iter().chain([series()]).chain(online_scripts()) {
        for number in 0..script.operations() {
            let barrier = Arc::new(Barrier::new(2));
            let (folder, mut writer) =
                script.start(&FaultyDisk::new(Fault::Stalls(number, barrier.clone())));
            // The lists before the stall go one at a time, and the rest pile up behind it.
            let (probe, mut lists) = (FaultyDisk::new(Fault::None), (script.jobs)().into_iter());
            let (_twin_folder, mut twin) = script.start(&probe);
            for jobs in (script.jobs)() {
                twin.work(jobs);
                if probe.operations.load(Ordering::Relaxed) > number {
                    break;
                }
                writer.work(lists.next().unwrap());
            }
            let (sender, replies) = mpsc::channel();
            let queue = writer.spawn(move |reply| sender.send(reply).unwrap());
            queue.send(lists.next().unwrap()).unwrap();
            barrier.wait();
            lists
                .chain([vec![Job::Keep(game("c3").save())]])
                .for_each(|jobs| queue.send(jobs).unwrap());
            barrier.wait();
            assert!(matches!(replies.iter().last(), Some(Reply::Finished)));
            assert_eq!(
                kept_and_counted(folder.path()),
                script.outcome,
                "{} at {number}",
                script.name
            );
        }
    }
}

#[test]
fn a_result_is_stored_by_itself_once_there_is_room() {
    let (script, disk) = (&local_scripts()[2], FaultyDisk::new(Fault::Refuses(1..ALWAYS)));
    let (folder, mut writer) = script.start(&disk);
    (script.jobs)().into_iter().take(2).for_each(|jobs| drop(writer.work(jobs)));
    for end in [Job::Close, Job::Exit] {
        assert!(matches!(writer.work([end]).pop(), Some(Reply::Report(Report::CannotKeep(_)))));
    }

    disk.recover();
    let (sender, replies) = mpsc::channel();
    let _queue = writer.spawn(move |reply| sender.send(reply).unwrap());
    assert!(matches!(replies.recv(), Ok(Reply::Report(Report::Saved))));
    assert_eq!((counted(folder.path()), stored(folder.path())), (1, vec![]));
}

#[test]
fn a_game_that_has_not_changed_closes_on_a_full_disk_without_a_question() {
    let script = &local_scripts()[0];
    let (folder, mut writer) = script.start(&FaultyDisk::new(Fault::Refuses(1..ALWAYS)));
    let replies = writer.work((script.jobs)().into_iter().flatten());
    assert!(matches!(replies[..], [Reply::Finished]) && stored(folder.path()) == [4]);
}

#[test]
fn yes_in_a_folder_that_cannot_be_changed_tells_the_true_cause() {
    let script = &local_scripts()[0];
    let (_folder, mut writer) = script.start(&FaultyDisk::new(Fault::Refuses(0..ALWAYS)));
    let replies = writer.work((script.jobs)().remove(0));
    let [Reply::Report(Report::Trouble(words))] = &replies[..] else { panic!("{replies:?}") };
    assert_eq!(words, "You can play on, but this game is not being saved. The disk is full.");
}

#[test]
fn a_ticket_is_confirmed_when_it_is_on_disk_and_no_sooner() {
    let disk = FaultyDisk::new(Fault::Refuses(0..ALWAYS));
    let (_folder, mut writer) = local_scripts()[0].start(&disk);
    let confirms = |replies: Vec<Reply>| {
        replies.iter().any(|it| matches!(it, Reply::SeatStored(CLIENT, ticket) if ticket == b"7"))
    };
    assert!(!confirms(writer.work([Job::KeepSeat(CLIENT, b"7".into())])));
    disk.recover();
    assert!(confirms(writer.work([])) && !confirms(writer.work([])));
}
