//! What the writer is sent, for the effects of the real interface.

use crisscross_engine::record;
use crisscross_net::client::{Options, Plan, Update};
use crisscross_ui::{Client, HistoryRequest, Rig};

use super::*;

struct Fixture {
    rig: Rig,
    shell: Shell,
    queue: mpsc::Receiver<Vec<Job>>,
}

impl Fixture {
    /// At a game that the key 1 wins.
    fn new() -> Self {
        let mut start = Start::default();
        start.table = record::read(b"game: tictactoe\nplayers: Ann, Bob\na1 b1 a2 b2").ok();
        let mut rig = Rig::new(start, App::WINDOW);
        rig.hold_history().take_effects();
        let ((writer, queue), (app, _)) =
            (mpsc::channel(), App::new(Start::default(), Instant::now()));
        Self { rig, shell: Shell::with_app(app, Folder::new("unused".into()), writer), queue }
    }

    /// The one list that the writer gets for what `act` does.
    fn jobs(&mut self, act: impl FnOnce(&mut Rig) -> &mut Rig) -> Vec<Job> {
        let effects = act(&mut self.rig).take_effects();
        drop(self.shell.carry_out_all(Vec::new(), effects));
        self.queue.try_recv().unwrap_or_default()
    }

    fn receive(&mut self, client: Client, update: Update) -> Vec<Job> {
        drop(self.shell.update(Message::Report(Report::Online(client, Box::new(update)))));
        self.queue.try_recv().unwrap_or_default()
    }
}

#[test]
fn a_result_reaches_the_writer_before_the_end_of_its_game_and_in_the_same_list() {
    let jobs = Fixture::new().jobs(|rig| rig.press("1"));
    let is_right = matches!(&jobs[..], [Job::History(HistoryRequest::Add(_)), Job::Keep(save)] if save.is_finished());
    assert!(is_right, "{jobs:?}");
}

#[test]
fn closing_in_spite_of_the_disk_lets_go_of_the_game_and_does_not_delete_it() {
    let ways: [fn(&mut Rig) -> &mut Rig; 2] = [Rig::close, |rig| rig.click("Close anyway")];
    for way in ways {
        let mut fixture = Fixture::new();
        assert!(matches!(fixture.jobs(Rig::close)[..], [Job::Keep(_), Job::Close]));
        let jobs = fixture.jobs(|rig| way(rig.report(Report::CannotKeep("Full.".into()))));
        assert!(matches!(jobs[..], [Job::Abandon, Job::Exit]), "{jobs:?}");
    }
}

#[test]
fn the_end_waits_for_what_the_clients_have_to_keep_and_the_first_way_to_end_holds() {
    let (mut fixture, client) = (Fixture::new(), Client::new(9));
    let plan = Plan::Host { settings: Default::default(), listen: "127.0.0.1:0".parse().ok() };
    let _updates = fixture.shell.clients.start(client, plan, Options::default());

    assert!(matches!(fixture.jobs(Rig::close)[..], [Job::Keep(_)]));
    assert!(fixture.jobs(|rig| rig.press("Ctrl+Q Enter")).is_empty());
    assert!(matches!(fixture.receive(client, Update::Keep(vec![1]))[..], [Job::KeepSeat(..)]));
    assert!(matches!(
        fixture.receive(client, Update::Ended(None))[..],
        [Job::LeaveSeatForLater(_), Job::Close]
    ));
}

#[test]
fn work_that_panics_in_the_background_is_reported() {
    assert!(matches!(reporting_panics(|| panic!("a fault of ours")), Some(Report::Trouble(_))));
}
