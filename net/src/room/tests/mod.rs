//! What a room does as time passes. The tests over sockets cover its commands.

mod family;
mod offers;
mod random;

use std::time::SystemTime;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{BestOf, Position, Rules, Snapshot};

use super::*;
use crate::protocol::TurnId;
use crate::{Identity, Presence, Secret};

const SECOND: Duration = Duration::from_secs(1);
const GRACE: Duration = Duration::from_secs(120);
const IDLE: Duration = Duration::from_secs(36_000);
const ON_SERVER: Policy = Policy { embedded: false, grace: GRACE, idle: IDLE, seed: Some(1) };
const EMBEDDED: Policy = Policy { embedded: true, ..ON_SERVER };

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// The player of seat `id % 10`, whose later connections are 10 greater each.
fn client(id: u64) -> Client {
    let secret = Some(Secret((id % 10).into()));
    Client { peer: PeerId(id), identity: Identity::default(), secret, dialect: Dialect::Version2 }
}

fn qwixx(seats: usize, timer: Option<Duration>) -> Settings {
    Settings { seats, timer, ..Settings::new(Rules::Qwixx(Sheet::Classic)) }
}

impl Referee {
    fn lobby(settings: Settings, policy: Policy) -> Self {
        let guests = 1..settings.seats as u64;
        let mut room = Self::open("ABCDEF".parse().unwrap(), settings, policy, &client(0));
        guests.for_each(|id| room.join(&client(id)).unwrap());
        room
    }

    fn started(settings: Settings, policy: Policy) -> Self {
        let mut room = Self::lobby(settings, policy);
        (0..room.seats.len() as u64).for_each(|id| room.send(id, "ready:1").unwrap());
        room.send(0, "start").unwrap();
        room
    }

    fn send(&mut self, id: u64, frame: &str) -> Result<(), Reason> {
        self.handle(PeerId(id), frame.parse().unwrap())
    }

    /// Makes the last of the moves that `id` may make, if there is one.
    fn play_last_move(&mut self, id: u64) {
        let position = self.table().position;
        let turn = TurnId { round: self.round, decision: position.decision() };
        let seats =
            self.playing_seats(self.device_on(PeerId(id)).unwrap()).and(self.table().waiting());
        let due =
            seats.iter().next_back().and_then(|seat| Some((seat, position.moves(seat).pop()?)));
        if let Some((seat, chosen)) = due {
            self.handle(PeerId(id), Command::PlayAs(seat, turn, chosen)).unwrap();
        }
    }

    fn table(&self) -> Snapshot {
        self.snapshot(self.host_seat()).unwrap()
    }

    fn host_seat(&self) -> Seat {
        self.view(self.host).host
    }

    fn presence(&self, index: usize) -> Option<Presence> {
        Some(self.member(seat(index))?.presence)
    }

    fn sent_to(&mut self, id: u64) -> Vec<String> {
        let frames = self.take_output().into_iter().filter_map(|output| match output {
            Output::Send(peer, reply) if peer == PeerId(id) => Some(reply.to_string()),
            _ => None,
        });
        frames.collect()
    }

    /// Lets `time` pass as a driver would, stopping at whatever falls due.
    fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() && !self.closed {
            self.questions().into_iter().for_each(|question| self.accept(question.answer()));
            let step = self.due_in().map_or(time, |due| due.min(time));
            self.advance(step);
            time -= step;
        }
    }
}

#[test]
fn an_opponent_may_wait_on_after_the_grace_and_the_player_still_returns() {
    let mut room = Referee::started(Settings::default(), ON_SERVER);
    room.disconnect(PeerId(1));
    room.wait(GRACE - SECOND);
    assert_eq!(room.presence(1), Some(Presence::Away { grace: SECOND }));
    assert_eq!(room.send(0, "claim"), Err(Reason::NotNow));
    room.take_output();
    room.wait(10 * GRACE);
    assert!(matches!(&room.sent_to(0)[..], [told] if told.ends_with("away=0")));
    room.rejoin(&client(11)).unwrap();
    assert_eq!(room.send(0, "claim"), Err(Reason::NotNow));
}

#[test]
fn a_claim_between_two_rounds_wins_the_next() {
    let settings = Settings { best_of: BestOf::Three, ..Settings::default() };
    let mut room = Referee::started(settings, ON_SERVER);
    (0..7).for_each(|turn| room.play_last_move(turn % 2));
    room.disconnect(PeerId(1));
    room.wait(GRACE);
    room.take_output();
    room.send(0, "claim").unwrap();
    assert!(room.sent_to(0).iter().any(|frame| frame.starts_with("state:2.0:-:forfeited 1:")));
    assert_eq!(room.stage(), Stage::Lobby);
}

#[test]
fn a_plain_opponent_hears_exit_only_when_the_grace_has_run_out() {
    let mut room =
        Referee::open("ABCDEF".parse().unwrap(), Settings::default(), ON_SERVER, &client(0));
    room.join(&Client { secret: None, ..client(1) }).unwrap();
    room.send(0, "ready:1").and_then(|()| room.send(0, "start")).unwrap();
    room.disconnect(PeerId(0));
    room.wait(GRACE - SECOND);
    assert_eq!(room.sent_to(1), ["joined", "msg:start:3:3:3:0"]);
    room.wait(SECOND);
    assert_eq!(room.sent_to(1), ["exit"]);
}

#[test]
fn an_absent_roller_never_times_out_and_gets_the_seat_back_from_the_stand_in() {
    let mut room = Referee::started(qwixx(2, Some(5 * SECOND)), ON_SERVER);
    room.play_last_move(0);
    room.disconnect(PeerId(0));
    room.wait(GRACE - SECOND);
    assert_eq!(room.table().waiting(), seat(0).into(), "the other seat has timed out");
    room.wait(5 * SECOND);
    assert_eq!(
        (room.presence(0), room.table().setup.humans()),
        (Some(Presence::StoodIn), seat(1).into())
    );
    let Position::Qwixx(game) = room.table().position else { unreachable!() };
    assert!(!game.turns()[0].penalty());

    room.rejoin(&client(10)).unwrap();
    assert_eq!(room.table().setup.humans().len(), 2);
    assert_eq!(room.host_seat(), seat(1), "the role has passed on");
}

#[test]
fn a_clock_stops_while_its_connection_misses_heartbeats() {
    let mut room =
        Referee::started(Settings { timer: Some(5 * SECOND), ..Settings::default() }, ON_SERVER);
    room.set_quiet(PeerId(0), true);
    room.wait(8 * SECOND);
    assert_eq!(room.table().position.progress(), 0);
    room.set_quiet(PeerId(0), false);
    room.wait(5 * SECOND);
    assert_eq!(room.table().position.progress(), 1);
}

#[test]
fn a_rematch_waits_for_the_absent_but_not_for_their_stand_ins() {
    let mut room = Referee::started(qwixx(3, None), ON_SERVER);
    while room.table().winners.is_none() {
        (0..3).for_each(|id| room.play_last_move(id));
    }
    room.disconnect(PeerId(2));
    (0..2).for_each(|id| room.send(id, "msg:vote_restart").unwrap());
    assert_eq!(room.round, 1);
    room.send(0, "stand_in:2").unwrap();
    assert_eq!((room.round, room.table().setup.humans().len()), (2, 2));
}

#[test]
fn the_next_seat_takes_over_a_qwixx_room_but_only_on_a_server() {
    let mut room = Referee::started(qwixx(3, None), ON_SERVER);
    room.disconnect(PeerId(1));
    room.send(0, "exit").unwrap();
    assert_eq!(room.host_seat(), seat(2), "the next who is here");
    assert_eq!(room.rejoin(&client(10)), Err(Reason::SeatGone));
    assert!(room.table().setup.player(seat(0)).level().is_some());

    let mut room = Referee::started(qwixx(3, None), EMBEDDED);
    room.send(0, "exit").unwrap();
    assert!(room.is_closed());
}

#[test]
fn a_host_keeps_the_role_when_empty_seats_are_taken_away() {
    let mut room = Referee::lobby(qwixx(4, None), ON_SERVER);
    [0, 1].into_iter().for_each(|id| room.send(id, "exit").unwrap());
    [2, 3].into_iter().for_each(|id| room.send(id, "ready:1").unwrap());
    room.send(2, "start").unwrap();
    assert_eq!(
        (room.device_on(PeerId(2)), room.host_seat(), room.settings.seats),
        (Some(room.host), seat(0), 2)
    );
}

#[test]
fn everything_stands_still_while_the_host_of_an_embedded_room_is_away() {
    let mut room = Referee::started(qwixx(3, Some(5 * SECOND)), EMBEDDED);
    room.play_last_move(0);
    [0, 2].into_iter().for_each(|id| room.disconnect(PeerId(id)));
    let before = room.table();
    assert_eq!((room.due_in(), before.paused), (None, true));
    room.wait(2 * IDLE);
    assert_eq!((room.table(), room.presence(2)), (before, Some(Presence::Away { grace: GRACE })));
    room.rejoin(&client(10)).unwrap();
    assert!(!room.table().paused);
}

#[test]
fn a_deserted_lobby_lasts_for_the_grace_and_a_deserted_game_until_it_is_idle() {
    let mut lobby = Referee::lobby(qwixx(2, None), ON_SERVER);
    let mut game = Referee::started(qwixx(2, None), ON_SERVER);
    for room in [&mut lobby, &mut game] {
        (0..2).for_each(|id| room.disconnect(PeerId(id)));
        room.wait(IDLE - SECOND);
    }
    assert!(lobby.is_closed());
    assert_eq!(game.table().position.decision(), 0);
    game.wait(SECOND);
    assert!(game.is_closed());
}

#[test]
fn an_older_connection_cannot_take_the_seat_from_a_newer() {
    let mut room = Referee::lobby(Settings::default(), ON_SERVER);
    room.rejoin(&client(21)).unwrap();
    assert_eq!(room.rejoin(&client(11)), Err(Reason::NotNow));
    assert_eq!(room.send(1, "ready:1"), Err(Reason::NotInRoom));
    assert_eq!(room.send(21, "ready:1"), Ok(()));
}

#[test]
fn a_game_that_is_spun_out_is_closed() {
    let mut room = Referee::started(qwixx(2, None), ON_SERVER);
    room.play_last_move(0);
    let pick = Move::Qwixx(crisscross_engine::qwixx::Move::Pick(Default::default()));
    let pick = Command::Play(TurnId { round: 1, decision: 1 }, pick);
    let tries = 0..2 * limits::TABLE_CHANGES;
    let taken = tries.take_while(|_| room.handle(PeerId(1), pick.clone()).is_ok()).count();
    assert_eq!(taken as u64, limits::TABLE_CHANGES);
    assert_eq!(room.sent_to(0).last().unwrap(), "closed:too long");
}

#[test]
fn a_stored_room_keeps_its_hidden_choices_its_clocks_and_its_bans() {
    let mut room = Referee::started(qwixx(3, Some(30 * SECOND)), ON_SERVER);
    room.send(0, "remove:2").unwrap();
    room.play_last_move(0);
    room.play_last_move(1);
    room.advance(7 * SECOND);

    let mut back =
        Referee::from_bytes(&room.to_bytes(SystemTime::UNIX_EPOCH).unwrap(), ON_SERVER).unwrap();
    assert_eq!(back.join(&client(12)), Err(Reason::Banned));
    (10..12).for_each(|id| back.rejoin(&client(id)).unwrap());
    for seat in [seat(0), seat(1)] {
        let (mut before, after) = (room.snapshot(seat).unwrap(), back.snapshot(seat).unwrap());
        before.revision = after.revision;
        let view = |room: &Referee| room.view(room.person(seat).unwrap().device);
        assert_eq!((view(&back), after), (view(&room), before));
    }
}
