mod faults;
mod shelf;

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crisscross_engine::storage::{Format, MAX_BYTES};
use crisscross_engine::{Table, Viewer, record};
use crisscross_progress::{NewEntry, RoundId, Venue};
use crisscross_ui::HistoryReply;
use tempfile::tempdir;

use super::*;

fn game(moves: &str) -> Table {
    record::read(format!("game: tictactoe\nplayers: Ann, Bob\n{moves}").as_bytes()).unwrap()
}

fn result(table: &Table) -> Job {
    let new_entry = NewEntry::played(&table.snapshot(Viewer::Humans), Venue::Here).unwrap();
    Job::History(HistoryRequest::Add(new_entry.counted_as(RoundId::at(table))))
}

/// A copy of the app. Dropping it is a kill.
struct Instance {
    writer: Writer,
    offers: usize,
    troubles: Vec<String>,
}

impl Instance {
    fn start(path: &Path) -> Self {
        Self::start_in(Folder::new(path.to_owned()))
    }

    fn start_in(folder: Folder) -> Self {
        let mut troubles = Vec::new();
        let mut writer = Writer::new(folder, &mut troubles);
        let offers = writer.offers(&mut troubles).len();
        Self { writer, offers, troubles }
    }

    fn playing(path: &Path, moves: &str) -> Self {
        let mut app = Self::start(path);
        app.work(Job::Settle(0, OfferAnswer::Later));
        assert!(app.work(Job::Keep(game(moves).save())).is_none());
        app
    }

    /// The last reply to `job`.
    fn work(&mut self, job: Job) -> Option<Reply> {
        self.writer.work([job]).pop()
    }
}

/// Stores two games, each given by its file and its moves, the older first.
fn store_in_order(folder: &Path, games: [(&str, &str); 2]) {
    ["running", "shelf"].into_iter().for_each(|name| fs::create_dir(folder.join(name)).unwrap());
    for (seconds, (name, moves)) in (1..).zip(games) {
        let time = UNIX_EPOCH + Duration::from_secs(seconds);
        fs::write(folder.join(name), game(moves).save().to_bytes(time)).unwrap();
    }
}

/// The number of moves in each game under `folder`, fewest first.
fn stored(folder: &Path) -> Vec<usize> {
    let mut moves = ["", "running", "shelf"].map(|name| stored_in(&folder.join(name))).concat();
    moves.sort_unstable();
    moves
}

fn stored_in(folder: &Path) -> Vec<usize> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let games = entries.filter_map(|entry| record::open(&entry.unwrap().path()).ok());
    games.map(|table| table.position().progress()).collect()
}

#[test]
fn closing_leaves_resume_save_and_nothing_running() {
    let folder = tempdir().unwrap();
    assert!(matches!(
        Instance::playing(folder.path(), "b2").work(Job::Close),
        Some(Reply::Finished)
    ));
    assert_eq!(record::open(&folder.path().join("resume.save")).unwrap().position().progress(), 1);
    assert_eq!(fs::read_dir(folder.path().join("running")).unwrap().count(), 0);
}

#[test]
fn exit_and_a_finished_game_leave_nothing_to_offer() {
    let folder = tempdir().unwrap();
    Instance::playing(folder.path(), "b2").work(Job::Exit);
    Instance::playing(folder.path(), "a1").work(Job::Keep(game("a1 b1 a2 b2 a3").save()));
    assert_eq!(Instance::start(folder.path()).offers, 0);
}

#[test]
fn a_kill_right_after_yes_loses_nothing() {
    let folder = tempdir().unwrap();
    Instance::playing(folder.path(), "b2 a1").work(Job::Close);
    Instance::start(folder.path()).work(Job::Settle(0, OfferAnswer::Continue));
    assert!(!folder.path().join("resume.save").exists());
    assert_eq!((Instance::start(folder.path()).offers, stored(folder.path())), (1, vec![2]));
}

#[test]
fn no_deletes_the_game_and_says_so_while_later_keeps_it() {
    let folder = tempdir().unwrap();
    Instance::playing(folder.path(), "b2").work(Job::Close);
    Instance::start(folder.path()).work(Job::Settle(0, OfferAnswer::Later));
    assert_eq!(stored(folder.path()), [1]);
    let said = Instance::start(folder.path()).work(Job::Settle(0, OfferAnswer::Delete));
    assert!(matches!(said, Some(Reply::Report(Report::News(_)))));
    assert!(stored(folder.path()).is_empty());
}

#[test]
fn the_newest_game_is_offered_first_wherever_it_is_kept() {
    for (old, new) in [("resume.save", "running/a.save"), ("running/a.save", "resume.save")] {
        let folder = tempdir().unwrap();
        store_in_order(folder.path(), [(old, "b2"), (new, "b2 a1")]);
        Instance::start(folder.path()).work(Job::Settle(0, OfferAnswer::Delete));
        assert_eq!(stored(folder.path()), [1], "{new} is the newer");
    }
}

#[test]
fn two_copies_neither_steal_nor_overwrite_each_others_game() {
    let folder = tempdir().unwrap();
    let mut first = Instance::playing(folder.path(), "b2");
    let mut second = Instance::playing(folder.path(), "b2 a1");
    assert_eq!(second.offers, 0);

    first.work(Job::Close);
    second.work(Job::Close);
    assert_eq!(stored(folder.path()), [1, 2]);

    let asking = Instance::start(folder.path());
    assert_eq!((asking.offers, Instance::start(folder.path()).offers), (2, 0));
}

#[test]
fn a_write_cut_short_by_a_power_failure_leaves_the_last_whole_copy() {
    let folder = tempdir().unwrap();
    drop(Instance::playing(folder.path(), "b2"));
    let torn = &game("b2 a1").save().to_bytes(SystemTime::now())[..20];
    fs::write(folder.path().join("running/.0123456789abcdef.save.Xy12Zw"), torn).unwrap();
    let next = Instance::start(folder.path());
    assert_eq!((next.offers, next.troubles.len()), (1, 0));
}

#[test]
fn files_that_are_no_good_are_set_aside_whole_with_a_plain_message() {
    let folder = tempdir().unwrap();
    let valid = game("b2").save().to_bytes(SystemTime::now());
    let cases = [
        ("resume.save", valid[..valid.len() - 1].to_vec(), "damaged"),
        ("resume.save", Vec::new(), "damaged"),
        ("resume.save", vec![7; MAX_BYTES + 9], "too large"),
        ("resume.save", Format::new(b"CRISSAVE", 99).seal(&0_u8), "newer version"),
        ("settings.json", b"{\"version\": 1, ".to_vec(), "damaged"),
        ("settings.json", b"{\"version\": 99}".to_vec(), "newer version"),
    ];
    for (name, bytes, words) in &cases {
        fs::write(folder.path().join(name), bytes).unwrap();
        let app = Instance::start(folder.path());
        assert!(
            matches!(&app.troubles[..], [trouble] if trouble.contains(words)),
            "{:?}",
            app.troubles
        );
        assert!(!folder.path().join(name).exists());
    }
    let set_aside = fs::read_dir(folder.path().join("set-aside")).unwrap();
    let kept: Vec<_> = set_aside.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    assert!(kept.len() == cases.len() && cases.iter().all(|(_, bytes, _)| kept.contains(bytes)));
}

#[test]
fn a_disk_that_refuses_is_mentioned_once_and_stops_the_window_closing_until_it_recovers() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut app = Instance::start(&blocked);

    assert!(matches!(
        app.work(Job::Keep(game("b2").save())),
        Some(Reply::Report(Report::Trouble(_)))
    ));
    assert!(app.work(Job::Keep(game("b2 a1").save())).is_none());
    assert!(matches!(app.work(Job::Close), Some(Reply::Report(Report::CannotKeep(_)))));

    fs::remove_file(&blocked).unwrap();
    assert!(matches!(app.work(Job::Close), Some(Reply::Finished)));
    assert_eq!(stored(&blocked), [2]);
}

const CLIENT: Client = Client::new(1);

/// The ticket of a room that has just been opened.
fn ticket() -> Vec<u8> {
    use crisscross_net::client::{self, Plan, Update};

    let plan = Plan::Host { settings: Default::default(), listen: "127.0.0.1:0".parse().ok() };
    let (_handle, mut updates) = client::start(plan, Default::default());
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
        loop {
            if let Update::Keep(ticket) = updates.next().await.unwrap() {
                return ticket;
            }
        }
    })
}

#[test]
fn a_seat_is_kept_beside_a_game_until_it_is_left_for_good() {
    let folder = tempdir().unwrap();
    let mut app = Instance::playing(folder.path(), "b2");
    app.work(Job::KeepSeat(CLIENT, ticket()));
    assert_eq!(Instance::start(folder.path()).offers, 0, "both are locked");
    app.work(Job::LeaveSeatForLater(CLIENT));
    app.work(Job::Close);

    let mut app = Instance::start(folder.path());
    assert_eq!(app.offers, 2);
    app.work(Job::Resume(0, CLIENT));
    drop(app);

    let mut app = Instance::start(folder.path());
    assert_eq!(app.offers, 2, "a kill right after Yes loses nothing");
    app.work(Job::Settle(0, OfferAnswer::Later));
    app.work(Job::KeepSeat(CLIENT, ticket()));
    app.work(Job::ForgetSeat(CLIENT));
    app.work(Job::LeaveSeatForLater(CLIENT));
    assert_eq!((Instance::start(folder.path()).offers, stored(folder.path())), (2, vec![1]));
}

#[test]
fn a_damaged_ticket_is_set_aside() {
    let (folder, mut ticket) = (tempdir().unwrap(), ticket());
    ticket.pop();
    fs::write(folder.path().join("resume.save"), ticket).unwrap();
    let app = Instance::start(folder.path());
    assert_eq!((app.offers, app.troubles.len()), (0, 1));
    assert!(folder.path().join("set-aside/1-resume.save").exists());
}

#[test]
fn a_disk_that_refuses_a_seat_is_reported_once_and_so_is_its_recovery() {
    let (folder, ticket) = (tempdir().unwrap(), ticket());
    let obstacle = folder.path().join("running");
    fs::write(&obstacle, "").unwrap();
    let mut app = Instance::start(folder.path());
    let mut keep = || {
        let replies = app.writer.work([Job::KeepSeat(CLIENT, ticket.clone())]);
        replies.into_iter().find_map(|reply| match reply {
            Reply::Report(Report::SeatKept(_, outcome)) => Some(outcome.is_ok()),
            _ => None,
        })
    };
    assert_eq!([keep(), keep()], [Some(false), None]);
    fs::remove_file(obstacle).unwrap();
    assert_eq!([keep(), keep()], [Some(true), None]);
}

#[test]
fn results_that_the_disk_refuses_are_shown_at_once_and_stored_when_it_recovers() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("history");
    fs::write(&obstacle, "").unwrap();
    let mut app = Instance::start(folder.path());
    let mut add = || {
        let mut replies = app.writer.work([result(&game("a1 b1 a2 b2 a3"))]);
        let Some(Reply::Report(Report::History(reply))) = replies.pop() else { panic!() };
        (reply, replies.iter().any(|reply| matches!(reply, Reply::Report(Report::Trouble(_)))))
    };
    assert!(matches!(add(), (HistoryReply::Grown(entries), true) if entries.len() == 1));
    assert!(matches!(add(), (HistoryReply::Grown(entries), false) if entries.len() == 1));
    fs::remove_file(obstacle).unwrap();
    assert!(
        matches!(add(), (HistoryReply::Read(statistics, _), false) if statistics.games().len() == 3)
    );
}

#[test]
fn a_seat_that_is_given_up_late_is_deleted_though_the_next_game_has_been_taken_up() {
    let folder = tempdir().unwrap();
    store_in_order(folder.path(), [("running/a.save", "b2 a1"), ("resume.save", "b2")]);
    let mut app = Instance::start(folder.path());
    app.writer.work([Job::Settle(1, OfferAnswer::Continue), Job::Settle(0, OfferAnswer::Delete)]);
    assert_eq!(stored(folder.path()), [2]);
}

fn settings(options: &str) -> Box<Preferences> {
    let text = format!(r#"{{"version": 1, "options": {{{options}}}}}"#);
    Box::new(Preferences::from_bytes(text.as_bytes()).unwrap())
}

#[test]
fn two_windows_can_each_change_a_setting() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Instance::start(folder.path()));
    first.work(Job::Remember(settings(r#""mute": true"#)));
    second.work(Job::Remember(settings(r#""intro": false"#)));
    first.work(Job::Remember(settings(r#""mute": true, "tips": false"#)));
    let all = settings(r#""mute": true, "tips": false, "intro": false"#);
    assert_eq!(Instance::start(folder.path()).writer.preferences(), *all);
}

#[test]
fn a_wrong_setting_is_named_and_the_others_hold() {
    let folder = tempdir().unwrap();
    let text = r#"{"version": 1, "options": {"music_percent": 300, "mute": true}}"#;
    fs::write(folder.path().join("settings.json"), format!("\u{FEFF}{text}")).unwrap();
    let app = Instance::start(folder.path());
    assert!(matches!(&app.troubles[..], [trouble] if trouble.ends_with("options.music_percent.")));
    assert_eq!(app.writer.preferences(), *settings(r#""mute": true"#));
}
