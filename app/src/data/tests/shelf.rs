//! The shelf, with several copies of the app and a disk that refuses.

use crisscross_ui::{ShelfKey, ShelfReply};

use super::*;

impl Instance {
    fn shelve(&mut self, table: &Table) -> &mut Self {
        self.writer.work([Job::Keep(table.save()), Job::Shelf(ShelfRequest::Put(table.save()))]);
        self
    }

    fn shelf(&mut self) -> Vec<ShelfKey> {
        listed(&mut self.writer)
    }

    /// The number of the offer, if the game is still there.
    fn take(&mut self, key: ShelfKey) -> Option<usize> {
        let replies =
            self.writer.work([Job::Shelf(ShelfRequest::Take(key, OfferAnswer::Continue))]);
        replies.into_iter().find_map(|reply| match reply {
            Reply::Report(Report::Shelf(ShelfReply::Taken(offer, _))) => Some(offer.number()),
            _ => None,
        })
    }

    fn answer_newest(&mut self, answer: OfferAnswer) -> &mut Self {
        let newest = self.shelf()[0];
        let number = self.take(newest).unwrap();
        self.work(Job::Settle(number, answer));
        self
    }
}

pub(super) fn listed(writer: &mut Writer) -> Vec<ShelfKey> {
    let keys = |reply| match reply {
        Reply::Report(Report::Shelf(ShelfReply::Listed(games))) => {
            Some(games.iter().map(|game| game.key).collect())
        }
        _ => None,
    };
    writer.work([Job::Shelf(ShelfRequest::List)]).into_iter().find_map(keys).unwrap()
}

#[test]
fn shelved_games_outlive_every_ending_and_are_not_asked_about() {
    for ending in [Some(Job::Close), Some(Job::Exit), None] {
        let folder = tempdir().unwrap();
        let mut app = Instance::start(folder.path());
        app.shelve(&game("b2")).shelve(&game("b2 a1")).writer.work(ending);
        drop(app);
        let mut next = Instance::start(folder.path());
        assert_eq!((next.offers, next.shelf().len()), (0, 2));
    }
}

#[test]
fn the_last_played_comes_first_and_once_taken_it_is_the_running_game() {
    let folder = tempdir().unwrap();
    store_in_order(folder.path(), [("shelf/b.save", "b2"), ("shelf/a.save", "b2 a1")]);
    let mut app = Instance::start(folder.path());
    assert_eq!(app.answer_newest(OfferAnswer::Continue).shelf().len(), 1);
    drop(app);
    assert_eq!(stored_in(&folder.path().join("running")), [2]);
    assert_eq!(Instance::start(folder.path()).offers, 1, "after a kill it is asked about");
}

#[test]
fn a_game_that_is_put_off_is_on_the_shelf_and_is_still_asked_about_next_time() {
    let folder = tempdir().unwrap();
    Instance::playing(folder.path(), "b2").work(Job::Close);
    let mut app = Instance::start(folder.path());
    assert_eq!(app.shelf(), [], "the question has it");
    app.work(Job::Settle(0, OfferAnswer::Later));
    assert_eq!(app.answer_newest(OfferAnswer::Later).shelf().len(), 1);
    assert_eq!(Instance::start(folder.path()).offers, 1);
    app.answer_newest(OfferAnswer::Delete);
    assert!(stored(folder.path()).is_empty());
}

#[test]
fn a_seat_that_is_left_for_later_is_listed_unasked() {
    let folder = tempdir().unwrap();
    let mut app = Instance::start(folder.path());
    app.work(Job::KeepSeat(CLIENT, ticket()));
    let reply = app.work(Job::LeaveSeatForLater(CLIENT));
    let Some(Reply::Report(Report::Shelf(ShelfReply::Listed(games)))) = reply else { panic!() };
    let number = app.take(games[0].key).unwrap();
    app.writer.work([Job::Resume(number, CLIENT), Job::ForgetSeat(CLIENT)]);
    assert_eq!((app.shelf(), Instance::start(folder.path()).offers), (vec![], 0));
}

#[test]
fn two_copies_share_the_shelf_and_only_one_gets_a_game() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Instance::start(folder.path()));
    let keys = first.shelve(&game("b2")).shelf();
    assert_eq!(second.shelf(), keys);
    let number = second.take(keys[0]).unwrap();
    assert_eq!(first.take(keys[0]), None);
    second.work(Job::Settle(number, OfferAnswer::Later));
    assert!(first.take(keys[0]).is_some());
}

#[test]
fn an_old_listing_cannot_reach_the_game_that_has_taken_anothers_file() {
    let folder = tempdir().unwrap();
    let mut looking = Instance::start(folder.path());
    Instance::playing(folder.path(), "b2").work(Job::Close);
    let old = looking.shelf()[0];
    let mut other = Instance::start(folder.path());
    let next = Job::Keep(game("b2 a1").save());
    other.writer.work([Job::Settle(0, OfferAnswer::Continue), next, Job::Close]);
    assert_eq!((looking.take(old), looking.shelf().len()), (None, 1));
}

#[test]
fn copies_of_one_game_do_not_pile_up_but_every_other_game_stays() {
    let folder = tempdir().unwrap();
    let mut app = Instance::start(folder.path());
    let saved = game("b2 a1");
    app.shelve(&saved).shelve(&saved).shelve(&game("b2 a1"));
    assert_eq!(stored(folder.path()), [2]);

    let mut undone = game("b2 a1 c3");
    undone.undo().unwrap();
    let strangers = record::read(b"game: tictactoe\nplayers: Cat, Dan\nb2 a1").unwrap();
    app.shelve(&undone).shelve(&saved).shelve(&strangers).shelve(&game("b2 a3"));
    assert_eq!(stored(folder.path()), [2; 4], "the one with a move to redo is among them");
}

#[test]
fn a_damaged_file_on_the_shelf_is_set_aside_and_the_others_are_listed() {
    let folder = tempdir().unwrap();
    let mut app = Instance::start(folder.path());
    app.shelve(&game("b2"));
    fs::write(folder.path().join("shelf/a.save"), b"CRISSAVE\x01\0cut").unwrap();
    let said = app.work(Job::Shelf(ShelfRequest::List));
    assert!(matches!(said, Some(Reply::Report(Report::Trouble(it))) if it.contains("damaged")));
    assert!(folder.path().join("set-aside/1-a.save").exists() && app.shelf().len() == 1);
}

#[test]
fn a_game_that_the_disk_refuses_stays_within_reach_and_stops_the_program_ending() {
    let folder = tempdir().unwrap();
    let blocked = folder.path().join("data");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut app = Instance::start(&blocked);
    app.shelve(&game("b2")).answer_newest(OfferAnswer::Later);
    for end in [Job::Close, Job::Exit] {
        let said = app.work(end);
        assert!(
            matches!(said, Some(Reply::Report(Report::CannotKeep(it))) if it.contains("shelf"))
        );
    }
    app.shelve(&game("b2 a1")).shelve(&game("b2 a1 c3")).answer_newest(OfferAnswer::Delete);
    assert_eq!(app.answer_newest(OfferAnswer::Continue).shelf().len(), 1);

    fs::remove_file(&blocked).unwrap();
    assert!(matches!(app.work(Job::Close), Some(Reply::Finished)));
    assert_eq!((stored(&blocked), stored_in(&blocked.join("shelf"))), (vec![1, 2], vec![1]));
}

#[test]
fn a_finished_game_in_the_shelfs_folder_is_counted_and_not_listed() {
    let folder = tempdir().unwrap();
    store_in_order(folder.path(), [("shelf/a.save", "a1 b1 a2 b2 a3"), ("shelf/b.save", "b2")]);
    let mut app = Instance::start(folder.path());
    let read = app.work(Job::History(HistoryRequest::Read));
    let Some(Reply::Report(Report::History(HistoryReply::Read(all, _)))) = read else { panic!() };
    assert_eq!((all.games().len(), app.shelf().len()), (1, 1));
}
