//! Online screens, staged with the updates that a client would send.

use std::sync::Arc;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{BestOf, Change, Event, Move, Name, Viewer};
use crisscross_net::client::{Connection, Failure, Update};
use crisscross_net::{
    AnywhereStatus, Emote, JoinRequest, JoinRequestId, Member, OpenGame, Presence, Record, Room,
    Settings, Stage,
};

use super::*;

const TWO: &[&str] = &["human:Ann", "human:Bob"];
const FIVE: &[&str] = &["human:Ann", LONG_NAME, "human:Юля", "hard", "human:Grandad"];
const LONG_TOKEN: &str = "K7MQ-3XW4-HT9C-2PDAN";
const AWAY: Presence = Presence::Away { grace: Duration::from_secs(104) };

pub(super) const SCENES: &[Scene] = &[
    ("online-create", || after(home(), |rig| rig.click("Create game"))),
    ("online-options", || {
        after(home(), |rig| {
            rig.click("Options").click("Online").click("Server address").type_text("ftp://club")
        })
    }),
    ("online-join-empty", || {
        after(home(), |rig| rig.click("Join game").type_text("abc").press("Enter"))
    }),
    ("online-join-list", || after(home(), |rig| rig.click("Join game").receive(open_games()))),
    ("online-connecting", connecting),
    ("online-anywhere-join", || after(home(), |rig| rig.click("Join game").type_text(LONG_TOKEN))),
    ("online-anywhere-slip", || {
        after(home(), |rig| rig.click("Join game").type_text("K7MQ-3XW4-TH9C-2PDAN"))
    }),
    ("online-anywhere-knocking", || {
        let host = Player::parse(&aliased(LONG_NAME), Seat::FIRST).unwrap().name;
        after(home(), |rig| {
            rig.click("Join game").type_text(LONG_TOKEN).press("Enter");
            rig.receive(Update::Connection(Connection::Knocking(host)))
        })
    }),
    ("online-anywhere-offline", || {
        after(home(), |rig| {
            rig.click("Create game").click("Anywhere");
            rig.receive(Update::Ended(Some(Failure::NoRelay(None))))
        })
    }),
    ("online-anywhere-lobby", || doorway(|_| {})),
    ("online-anywhere-shut", || {
        // No token is wider than this one.
        let widest = ('0'..='Z').find_map(|last| format!("{}{last}", "W".repeat(16)).parse().ok());
        doorway(|doorway| (doorway.token, doorway.is_open) = (widest.unwrap(), false))
    }),
    ("online-anywhere-knock", || {
        let player = Player::parse(&aliased(LONG_NAME), Seat::SECOND).unwrap();
        doorway(|doorway| doorway.callers.push(JoinRequest { id: JoinRequestId(1), player }))
    }),
    ("online-lobby-alone", || lobby(Settings::default(), &TWO[..1], |_| {})),
    ("online-lobby-host", || lobby(Settings::default(), TWO, |room| ready(room, 2))),
    ("online-lobby-guest", || lobby(Settings::default(), TWO, |room| room.you = Seat::SECOND)),
    ("online-lobby-qwixx", || lobby(qwixx(), &FIVE[..4], |room| ready(room, 1))),
    ("online-lobby-qwixx-guest", || lobby(qwixx(), FIVE, |room| room.you = Seat::SECOND)),
    ("online-computer", || after(lobby(qwixx(), TWO, |_| {}), |rig| rig.click("Add a computer"))),
    ("online-remove", || after(lobby(qwixx(), TWO, |_| {}), |rig| rig.click("Remove Player 2"))),
    ("online-emote", || {
        after(duel("b2", |_| {}), |rig| rig.receive(Update::Emote(Seat::SECOND, Emote::Wow)))
    }),
    ("online-emotes", || after(duel("b2", |_| {}), |rig| rig.press("e"))),
    ("online-earned-emotes", || {
        let history = crisscross_progress::sample::history(100);
        after(duel("b2", |_| {}), |rig| rig.add_history(&history).press("e"))
    }),
    ("online-trophies", || duel("a1 b1 a2 b2 a3", |_| {})),
    ("online-away", || duel("b2", |room| second(room).presence = AWAY)),
    ("online-overdue", || {
        duel("b2", |room| second(room).presence = Presence::Away { grace: Duration::ZERO })
    }),
    ("online-waiting", || {
        let waiting =
            Update::Connection(Connection::WaitingFor(Name::new(&aliased("Bob")).unwrap()));
        after(duel("b2", |_| {}), |rig| rig.receive(waiting).wait(2 * SECOND))
    }),
    ("online-rematch", || duel("a1 a2 b1 b2 c1", |room| second(room).voted = true)),
    ("online-rematch-asked", || {
        duel("a1 a2 b1 b2 c1", |room| room.seats[0].as_mut().unwrap().voted = true)
    }),
    ("online-left", || {
        let failure = Failure::HostLeft(Name::new(&aliased("Bob")).unwrap());
        after(duel("b2", |_| {}), |rig| rig.receive(Update::Ended(Some(failure))))
    }),
    ("online-exit", || after(duel("b2", |_| {}), |rig| rig.press("Ctrl+Q"))),
    ("online-qwixx", || {
        let mut table = Table::seeded(setup(qwixx().rules, FIVE), 1);
        table.play(Seat::FIRST, Move::Roll).unwrap();
        let rig = at_table(qwixx(), FIVE, &table, |room| second(room).presence = AWAY);
        after(rig, |rig| rig.receive(Update::Emote(Seat::new(2).unwrap(), Emote::Laugh)))
    }),
];

fn qwixx() -> Settings {
    let mut settings = Settings::new(Rules::Qwixx(Sheet::Classic));
    (settings.seats, settings.best_of, settings.timer) = (5, BestOf::Three, Some(60 * SECOND));
    settings
}

fn open_games() -> Update {
    let game = |number: usize| {
        let host = Player::parse(&aliased(FIVE[number % 3]), Seat::FIRST).unwrap().name;
        let (taken, settings) = [(1, Settings::default()), (3, qwixx())][number % 2].clone();
        OpenGame::new(format!("K7MQ3{number}").parse().unwrap(), host, taken, settings)
    };
    Update::Games((2..9).map(game).collect())
}

fn connecting() -> Rig {
    after(home(), |rig| rig.click("Join game").type_text("k7mq3x").press("Enter"))
}

fn doorway(adjust: impl FnOnce(&mut AnywhereStatus)) -> Rig {
    let mut doorway = AnywhereStatus::new(LONG_TOKEN.parse().unwrap(), None);
    adjust(&mut doorway);
    after(lobby(qwixx(), TWO, |_| {}), |rig| rig.receive(Update::Doorway(doorway)))
}

fn ready(room: &mut Room, count: usize) {
    room.seats.iter_mut().flatten().take(count).for_each(|member| member.ready = true);
}

fn second(room: &mut Room) -> &mut Member {
    room.seats[1].as_mut().unwrap()
}

fn lobby(settings: Settings, seats: &[&str], adjust: impl FnOnce(&mut Room)) -> Rig {
    let mut room = Room::new("WM7Q3X".parse().unwrap(), settings);
    for (index, text) in seats.iter().enumerate() {
        let mut member =
            Member::new(Player::parse(&aliased(text), Seat::new(index).unwrap()).unwrap());
        member.ready = member.player.level().is_some();
        let (wins, losses) = [(42, 24), (1234, 2345), (0, 0), (0, 0), (3, 0)][index];
        member.record = (!member.ready).then_some(Record { wins, losses, draws: 0 });
        room.seats[index] = Some(member);
    }
    adjust(&mut room);
    after(connecting(), |rig| {
        rig.receive(Update::Connection(Connection::Connected)).receive(Update::Room(room))
    })
}

fn at_table(settings: Settings, seats: &[&str], table: &Table, adjust: fn(&mut Room)) -> Rig {
    let rig = lobby(settings, seats, |room| {
        room.stage = Stage::Playing;
        adjust(room);
    });
    let snapshot = Arc::new(table.snapshot(Viewer::Seat(Seat::FIRST)));
    after(rig, |rig| rig.receive(Update::Game(Event::new(Change::Current, snapshot))))
}

fn duel(moves: &str, adjust: fn(&mut Room)) -> Rig {
    let record = format!("game: tictactoe\nplayers: Ann, Bob\n{moves}");
    let table = crisscross_engine::record::read(aliased(&record).as_bytes()).unwrap();
    at_table(Settings::default(), TWO, &table, adjust)
}
