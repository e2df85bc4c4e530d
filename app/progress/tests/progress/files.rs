use std::path::{Path, PathBuf};
use std::{fs, thread};

use crisscross_engine::Portrait;
use crisscross_engine::storage::Format;
use crisscross_progress::{Entry, History, PuzzleKind, Skipped, Trophy};
use tempfile::{TempDir, tempdir};

use super::*;

const DATE: Date = Date { year: 2026, month: 3, day: 14, hour: 15, minute: 30 };

fn entries_file(data: &Path) -> PathBuf {
    data.join("history/entries.log")
}

fn add(data: &Path, entry: NewEntry) {
    History::new(data).append(&[(DATE, entry)]).unwrap();
}

fn read(data: &Path) -> (Vec<Entry>, Skipped) {
    let mut entries = Vec::new();
    let reading = History::new(data).catch_up(|entry| entries.push(entry)).unwrap();
    (entries, reading)
}

/// A history of three games, its bytes, and where in them the second and third begin.
fn three_games() -> (TempDir, Vec<u8>, [usize; 2]) {
    let data = tempdir().unwrap();
    let games =
        [duel("Ann, Bob", DRAW), classic("Ann, CRISSLOG", TWO_LOCKS), duel("Ann, easy", DRAW)];
    let [first, second, _] = games.map(|game| {
        add(data.path(), local(&game));
        fs::read(entries_file(data.path())).unwrap().len()
    });
    let bytes = fs::read(entries_file(data.path())).unwrap();
    (data, bytes, [first, second])
}

#[test]
fn reading_makes_no_files_and_each_reader_gets_each_entry_once() {
    let data = tempdir().unwrap();
    let mut reader = History::new(data.path());
    let mut news = || {
        let mut count = 0;
        reader.catch_up(|_| count += 1).unwrap();
        count
    };
    assert_eq!((news(), fs::read_dir(&data).unwrap().count()), (0, 0));
    add(data.path(), local(&duel("Ann, Bob", DRAW)));
    add(data.path(), NewEntry::deleted(&name("Bob")));
    assert_eq!([news(), news()], [2, 0]);
}

#[test]
fn an_entry_torn_at_any_byte_costs_itself_and_nothing_written_after_it() {
    let (data, bytes, [second, third]) = three_games();
    let (whole, _) = read(data.path());
    for cut in second + 1..third {
        fs::write(entries_file(data.path()), &bytes[..cut]).unwrap();
        assert_eq!(read(data.path()).0, whole[..1], "cut at {cut}");

        fs::write(entries_file(data.path()), [&bytes[..cut], &bytes[third..]].concat()).unwrap();
        let (entries, reading) = read(data.path());
        assert_eq!(entries, [whole[0].clone(), whole[2].clone()], "cut at {cut}");
        assert_ne!(reading, Skipped::default());
    }
}

#[test]
fn any_altered_byte_costs_its_own_entry_alone() {
    let (data, bytes, starts) = three_games();
    let (whole, _) = read(data.path());
    for (at, flip) in (0..bytes.len()).flat_map(|at| [(at, 0x01), (at, 0xFF)]) {
        let (mut damaged, mut expected) = (bytes.clone(), whole.clone());
        damaged[at] ^= flip;
        expected.remove(starts.iter().filter(|&&start| start <= at).count());
        fs::write(entries_file(data.path()), damaged).unwrap();
        assert_eq!(read(data.path()).0, expected, "byte {at}");
    }
}

#[test]
fn rubbish_and_entries_from_a_newer_release_are_passed_over_and_kept() {
    let (data, bytes, [second, _]) = three_games();
    let newer = Format::new(b"CRISSLOG", 99).seal(&7_u8);
    let length = (newer.len() as u16).to_le_bytes();
    let mixed = [&[0; 5000], &bytes[..second], &length, &newer, &bytes[second..]].concat();
    fs::write(entries_file(data.path()), &mixed).unwrap();
    add(data.path(), NewEntry::deleted(&name("Bob")));

    let (entries, reading) = read(data.path());
    assert_eq!((entries.len(), reading.damaged, reading.newer), (4, 1, 1));
    assert!(fs::read(entries_file(data.path())).unwrap().starts_with(&mixed));
}

#[test]
fn damaged_moves_cost_one_review_and_no_figure() {
    let (data, ..) = three_games();
    let (path, history) = (data.path().join("history/moves.log"), History::new(data.path()));
    let mut moves = fs::read(&path).unwrap();
    moves[20] ^= 1;
    fs::write(path, moves).unwrap();

    let statistics: Statistics = read(data.path()).0.into_iter().collect();
    let places = statistics.games().iter().map(|game| game.moves);
    let opens: Vec<_> = places.map(|it| it.open(&history.moves(it).unwrap()).is_ok()).collect();
    assert_eq!((opens, record(&statistics, "Ann")), (vec![false, true, true], [1, 0, 2]));
}

#[test]
fn writers_at_the_same_time_lose_nothing_and_a_reader_sees_nothing_torn() {
    let (data, shared) = (tempdir().unwrap(), local(&duel("Ann, Bob", SECOND_WINS)));
    let (mut reader, mut statistics) = (History::new(data.path()), Statistics::default());
    let mut catch_up =
        || assert_eq!(reader.catch_up(|it| statistics.add(it)).unwrap(), Skipped::default());
    thread::scope(|scope| {
        let write = || {
            (0..10).for_each(|_| add(data.path(), local(&duel("Ann, Bob", FIRST_WINS))));
            add(data.path(), shared.clone());
        };
        let writers = [(); 3].map(|()| scope.spawn(write));
        while !writers.iter().all(|writer| writer.is_finished()) {
            catch_up();
            thread::yield_now();
        }
    });
    catch_up();
    assert_eq!(record(&statistics, "Ann"), [30, 1, 0]);
    let mut places = statistics.games().iter().map(|game| game.moves);
    assert!(places.all(|place| place.open(&reader.moves(place).unwrap()).is_ok()));
}

#[test]
fn the_sample_of_version_1_loads() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1");
    let (entries, reading) = read(&data);
    let statistics: Statistics = entries.into_iter().collect();
    let [annie] = statistics.profiles().collect::<Vec<_>>()[..] else { panic!("Bob was deleted") };
    assert_eq!((reading, record(&statistics, "Annie")), (Skipped::default(), [2, 0, 1]));
    assert_eq!(annie.player.role, crisscross_engine::Role::Human(Portrait(8)));
    assert_eq!((&*annie.story, annie.career.scores().best()), ("Once upon a time.", Some(56)));
    assert!(
        [Trophy::Fork, Trophy::Locksmith, Trophy::PenPal].iter().all(|&it| annie.career.has(it))
    );

    let qwixx = &statistics.games()[1];
    let table = qwixx.moves.open(&History::new(&data).moves(qwixx.moves).unwrap()).unwrap();
    assert_eq!((qwixx.date, table.position().progress()), (DATE, 12));
}

#[test]
fn only_a_game_with_real_dice_is_written_in_version_2() {
    let version = |game: &Snapshot| {
        let data = tempdir().unwrap();
        add(data.path(), local(game));
        let bytes = fs::read(entries_file(data.path())).unwrap();
        Format::new(b"CRISSLOG", 2).open(&bytes[2..]).unwrap().version()
    };
    let game = classic("Ann, Bob", TWO_LOCKS);
    assert_eq!([version(&game), version(&with_real_dice(game))], [1, 2]);
}

#[test]
fn a_game_of_ultimate_is_written_in_version_3_and_read_back_as_itself() {
    let (data, game) = (tempdir().unwrap(), duel("Ann, Bob", ULTIMATE));
    add(data.path(), local(&game));
    let bytes = fs::read(entries_file(data.path())).unwrap();
    assert_eq!(Format::new(b"CRISSLOG", 3).open(&bytes[2..]).unwrap().version(), 3);
    let statistics: Statistics = read(data.path()).0.into_iter().collect();
    assert_eq!(statistics.games()[0].game.variant(), crisscross_progress::Variant::Ultimate);
}

#[test]
fn the_sample_of_version_2_loads_between_entries_of_version_1() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v2");
    let (entries, skipped) = read(&data);
    let statistics: Statistics = entries.into_iter().collect();
    let real_dice: Vec<_> = statistics.games().iter().map(|game| game.has_real_dice).collect();
    assert_eq!((skipped, real_dice), (Skipped::default(), vec![false, true, false]));
    assert_eq!(record(&statistics, "Ann"), [1, 0, 1]);
    assert_eq!(career(&statistics, "Ann").trophies().count(), 0);

    let moves = statistics.games()[1].moves;
    let table = moves.open(&History::new(&data).moves(moves).unwrap()).unwrap();
    assert_eq!(table.position().score(Seat::FIRST), Some(56));
}

#[test]
fn the_sample_of_version_3_has_every_kind_of_puzzle_and_follows_a_renaming() {
    use PuzzleKind::{Daily, Graded, Lesson, Mistake};
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v3");
    let (entries, skipped) = read(&data);
    let statistics: Statistics = entries.into_iter().collect();
    let puzzles = statistics.puzzles(statistics.profile("Annie").unwrap().id);
    let kinds = [Lesson(0), Graded(4), Graded(5), Daily(20_260_314), Mistake(7, 4)];
    assert_eq!(
        (skipped, kinds.map(|kind| puzzles.solved(kind))),
        (Skipped::default(), [0, 3, 0, 1, 1])
    );
    assert!(puzzles.has_tried(Lesson(0)) && puzzles.rating(Graded(4), 9) == 1);
}
