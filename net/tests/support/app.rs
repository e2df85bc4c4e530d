//! Our client, with as much of an app around it as remembers what it was told.

use std::net::SocketAddr;
use std::sync::Arc;

use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Change, Move, Snapshot};
use crisscross_net::client::{
    self, Connection, Failure, Handle, Options, Plan, Request, Ticket, Update, Updates,
};
use crisscross_net::{Address, AnywhereStatus, Identity, Invite, OpenGame, Room, Settings};

use super::soon;

pub(crate) struct App {
    handle: Handle,
    updates: Updates,
    pub(crate) seen: Seen,
}

#[derive(Debug, Default)]
pub(crate) struct Seen {
    pub(crate) connection: Option<Connection>,
    pub(crate) invite: Option<Invite>,
    pub(crate) doorway: Option<AnywhereStatus>,
    pub(crate) room: Option<Room>,
    pub(crate) table: Option<Arc<Snapshot>>,
    pub(crate) changes: Vec<Change>,
    pub(crate) games: Option<Vec<OpenGame>>,
    pub(crate) kept: Option<Vec<u8>>,
    /// What was stored when the latest result came.
    pub(crate) kept_at_result: Option<Vec<u8>>,
    pub(crate) notices: Vec<Failure>,
    /// Emotes and departures.
    pub(crate) news: Vec<String>,
    pub(crate) ended: Option<Option<Failure>>,
}

impl App {
    pub(crate) fn with(plan: Plan, options: Options) -> Self {
        let (handle, updates) = client::start(plan, options);
        Self { handle, updates, seen: Seen::default() }
    }

    /// A player who is ready at once, and who starts a full room.
    pub(crate) fn eager(name: &str, plan: Plan) -> Self {
        let mut options = Options::new(Identity::new(name));
        options.ready = true;
        Self::with(plan, options)
    }

    pub(crate) fn patient(name: &str, plan: Plan) -> Self {
        Self::with(plan, Options::new(Identity::new(name)))
    }

    pub(crate) fn embedded(settings: Settings) -> Plan {
        Plan::Host { settings, listen: "127.0.0.1:0".parse().ok() }
    }

    pub(crate) fn on(server: SocketAddr, settings: Settings) -> Plan {
        Plan::HostOnServer { settings, server: server.into() }
    }

    pub(crate) fn joining(token: &str, address: impl Into<Address>) -> Plan {
        Plan::Join {
            invite: Invite::new(token.parse().unwrap(), Some(address.into())),
            server: None,
        }
    }

    /// The plan of a guest whom this player invites.
    pub(crate) async fn invitation(&mut self) -> Plan {
        self.until(|seen| seen.room.is_some()).await;
        Plan::Join { invite: self.seen.invite.clone().unwrap(), server: None }
    }

    /// The plan for coming back, from what the app has stored.
    pub(crate) fn way_back(&self) -> Plan {
        Plan::Rejoin(Ticket::from_bytes(self.seen.kept.as_ref().unwrap()).unwrap())
    }

    pub(crate) fn send(&self, request: Request) {
        self.handle.send(request);
    }

    pub(crate) fn room(&self) -> &Room {
        self.seen.room.as_ref().unwrap()
    }

    pub(crate) fn table(&self) -> &Snapshot {
        self.seen.table.as_ref().unwrap()
    }

    /// Takes in one update.
    pub(crate) async fn step(&mut self) {
        let seen = &mut self.seen;
        match self.updates.next().await.unwrap_or_else(|| panic!("the client has ended: {seen:#?}"))
        {
            Update::Connection(connection) => seen.connection = Some(connection),
            Update::Seated { invite, .. } => seen.invite = Some(invite),
            Update::Doorway(doorway) => seen.doorway = Some(doorway),
            Update::Room(room) => seen.room = Some(room),
            Update::Game(event) => {
                if matches!(event.change, Change::GameOver(_)) {
                    seen.kept_at_result.clone_from(&seen.kept);
                }
                seen.changes.push(event.change);
                seen.table = Some(event.snapshot);
            }
            Update::Emote(seat, emote) => seen.news.push(format!("{} {emote:?}", seat.index())),
            Update::Left(_, name) => seen.news.push(format!("{name} left")),
            Update::Games(games) => seen.games = Some(games),
            Update::Keep(bytes) => seen.kept = Some(bytes),
            Update::Forget => seen.kept = None,
            Update::Notice(failure) => seen.notices.push(failure),
            Update::Ended(failure) => seen.ended = Some(failure),
        }
    }

    pub(crate) async fn until(&mut self, is_so: impl Fn(&Seen) -> bool) {
        while !is_so(&self.seen) {
            soon(&format!("an update after {:?}", self.seen.room), self.step()).await;
        }
    }

    pub(crate) async fn until_room(&mut self, is_so: impl Fn(&Room) -> bool) {
        self.until(|seen| seen.room.as_ref().is_some_and(&is_so)).await;
    }

    pub(crate) async fn until_table(&mut self, is_so: impl Fn(&Snapshot) -> bool) {
        self.until(|seen| seen.table.as_deref().is_some_and(&is_so)).await;
    }

    pub(crate) async fn notice(&mut self) -> Failure {
        self.until(|seen| !seen.notices.is_empty()).await;
        self.seen.notices.remove(0)
    }

    pub(crate) async fn end(&mut self) -> Option<Failure> {
        self.until(|seen| seen.ended.is_some()).await;
        self.seen.ended.clone().unwrap()
    }

    /// Waits for this player's turn, marks a cell, and waits to see it.
    pub(crate) async fn mark(&mut self, x: u8, y: u8) {
        self.until_table(|table| table.waiting() == table.yours && !table.paused).await;
        let before = self.table().position.progress();
        self.send(Request::Play(Move::Mark(Cell { x, y })));
        self.until_table(|table| table.position.progress() > before).await;
    }

    /// Plays a 3x3 round that `self` starts, until it can win at 2,0.
    pub(crate) async fn corner(&mut self, loser: &mut Self) {
        for x in 0..2 {
            self.mark(x, 0).await;
            loser.mark(x, 1).await;
        }
        self.until_table(|table| table.position.progress() == 4).await;
    }

    /// Stops as the X button does.
    pub(crate) async fn suspend(&mut self) {
        self.send(Request::Suspend);
        assert_eq!(self.end().await, None);
    }

    /// Plays a 3x3 round that `self` starts and wins along the top, and sees it end.
    pub(crate) async fn beat(&mut self, loser: &mut Self) {
        self.corner(loser).await;
        self.mark(2, 0).await;
        for app in [self, loser] {
            app.until(|seen| matches!(seen.changes.last(), Some(Change::GameOver(_)))).await;
        }
    }

    /// Plays the move that `pick` chooses among those allowed, until the round is over.
    pub(crate) async fn play_out(&mut self, mut pick: impl FnMut(&[Move]) -> Move) {
        self.until_table(|table| table.winners.is_none()).await;
        while self.table().winners.is_none() {
            let decision = self.table().position.decision();
            let moves = self.table().position.moves(self.room().you);
            if !moves.is_empty() && !self.table().paused {
                self.send(Request::Play(pick(&moves)));
            }
            let paused = self.table().paused;
            self.until_table(|t| {
                t.position.decision() != decision || t.winners.is_some() || t.paused != paused
            })
            .await;
        }
    }
}
