//! Rooms in which anything may happen in any order.

use std::collections::BTreeMap;

use crisscross_engine::Viewer;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::protocol::Mirror;

/// The last two end much, and so are sent less often.
const COMMANDS: &[&str] = &[
    "ready:1",
    "ready:1",
    "start",
    "start",
    "msg:vote_restart",
    "msg:vote_restart",
    "msg:start:3:3:3:1",
    "claim",
    "lobby",
    "stand_in:1",
    "computer:idiot",
    "settings:qwixx bonus:3:3:20000:1",
    "settings:tictactoe 3x3x3 classic:2:3:-:0",
    "settings:tictactoe 3x4x3 gravity:2:1:9000:0",
    "settings:qwixx classic:3:1:-:0 watchers family",
    "settings:tictactoe 3x3x3 classic:2:3:-:0 watchers",
    "sit:Kid 3",
    "stand:0",
    "stand:1",
    "resign:1",
    "offer:draw",
    "offer:take-back",
    "answer:1",
    "answer:1",
    "answer:0",
    "remove:1",
    "exit",
];

/// What one connection has made of the frames that it was sent.
#[derive(Default)]
struct Observer {
    is_plain: bool,
    room: Option<crate::Room>,
    mirror: Mirror,
    table: Option<Snapshot>,
}

impl Observer {
    fn receive(&mut self, frame: &str) {
        let is_for_all = ["hosted:", "joined"].iter().any(|start| frame.starts_with(start));
        assert!(
            is_for_all || self.is_plain == (frame.starts_with("msg:") || frame == "exit"),
            "{frame}"
        );
        match frame.parse().expect(frame) {
            Reply::Room(room) => self.room = Some(room),
            Reply::Table(header) => self.mirror.set_header(header),
            Reply::Timeouts(timeouts) => self.mirror.set_timeouts(timeouts),
            Reply::State(state) => self.table = Some(self.mirror.advance(&state).expect(frame)),
            _ => {}
        }
    }

    fn check(&self, room: &Referee, id: DeviceId) {
        let without_times = |mut view: crate::Room| {
            let away = view
                .seats
                .iter_mut()
                .flatten()
                .filter(|m| matches!(m.presence, Presence::Away { .. }));
            away.for_each(|member| member.presence = Presence::Away { grace: GRACE });
            view
        };
        assert_eq!(self.room.clone().map(without_times), Some(without_times(room.view(id))));
        if let Some(truth) = room.whole_round(room.playing_seats(id)) {
            let truth = truth.snapshot().unwrap();
            let position =
                room.series.as_ref().unwrap().table.snapshot(Viewer::Seats(truth.yours)).position;
            assert_eq!(truth.position, position);
            let ours = self.table.clone().unwrap();
            let essence = |table: Snapshot| {
                (
                    table.id,
                    table.setup,
                    table.position,
                    table.tally,
                    table.paused,
                    table.timeouts,
                    table.yours,
                    table.is_assisted,
                )
            };
            let mut truth = truth;
            truth.is_assisted &= !room.device(id).unwrap().is_older();
            assert_eq!(essence(ours), essence(truth));
        }
    }
}

/// Runs one room, and gives the number of rounds that it began.
fn run(seed: u64) -> u32 {
    let rng = &mut StdRng::seed_from_u64(seed);
    let policy = Policy { seed: Some(seed), embedded: seed % 3 == 1, ..ON_SERVER };
    let host = Client { secret: client(0).secret.filter(|_| seed % 3 != 2), ..client(0) };
    let mut room = Referee::open("ABCDEF".parse().unwrap(), Settings::default(), policy, &host);
    let mut observers =
        BTreeMap::from([(0, Observer { is_plain: host.secret.is_none(), ..Observer::default() })]);
    for step in 1..1500 {
        let id = *observers.keys().collect::<Vec<_>>().choose(rng).copied().unwrap_or(&0);
        let is_seated = observers.get(&id).map(|observer| observer.is_plain);
        match (rng.random_range(0..100), is_seated) {
            (0..8, _) | (_, None) => {
                let (id, is_plain) = (10 * step + rng.random_range(0..5), rng.random_ratio(1, 5));
                let dialect = if id % 10 == 4 { Dialect::Version1 } else { Dialect::Version2 };
                let guest = Client {
                    secret: client(id).secret.filter(|_| !is_plain),
                    dialect,
                    ..client(id)
                };
                if room.join(&guest).is_ok() {
                    observers.insert(id, Observer { is_plain, ..Observer::default() });
                }
            }
            (8, _) => {
                room.disconnect(PeerId(id));
                observers.remove(&id);
            }
            (9..12, _) => room.wait(SECOND * *[1, 3, 10, 130].choose(rng).unwrap()),
            (12..50, Some(is_plain)) => {
                let choices =
                    if rng.random_ratio(1, 8) { COMMANDS } else { &COMMANDS[..COMMANDS.len() - 2] };
                let command: Command = choices.choose(rng).unwrap().parse().unwrap();
                let said = room.output.len();
                let is_known = if is_plain {
                    command.is_plain()
                } else {
                    id % 10 != 4 || command.version() == 1
                };
                if is_known && room.handle(PeerId(id), command).is_err() {
                    assert_eq!(room.output.len(), said, "a refused command changes nothing");
                }
            }
            _ if room.series.is_some() && !room.table().paused => room.play_last_move(id),
            _ => {}
        }
        for output in room.take_output() {
            match output {
                Output::Send(PeerId(id), reply) => {
                    observers.get_mut(&id).unwrap().receive(&reply.to_string())
                }
                Output::Release(PeerId(id)) => drop(observers.remove(&id).unwrap()),
            }
        }
        if room.is_closed() {
            assert!(observers.is_empty());
            break;
        }
        for (&id, observer) in observers.iter().filter(|(_, observer)| !observer.is_plain) {
            let room_frame = observer.room.as_ref().unwrap();
            assert!(id % 10 != 4 || (room_frame.yours().len() == 1 && room_frame.is_host_seated));
            observer.check(&room, room.device_on(PeerId(id)).unwrap());
        }
        if let Some(bytes) = room.to_bytes(SystemTime::UNIX_EPOCH).filter(|_| step % 50 == 0) {
            Referee::from_bytes(&bytes, policy).unwrap();
        }
    }
    room.round
}

#[test]
fn whatever_happens_every_client_has_the_room_s_state_and_hears_only_its_own_dialect() {
    let rounds: u32 = (0..90).map(run).sum();
    assert!(rounds > 150, "only {rounds} rounds were played");
}
