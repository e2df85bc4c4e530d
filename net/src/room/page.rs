//! The `view` frame: all that a page shows and may do, so that it needs no rules of its own.
//!
//! It is made from the device's own snapshot, so it holds no other seat's hidden choice.

use std::time::Duration;

use crisscross_engine::{Clock, Player, Role, Seat, Seats, Snapshot, Viewer, record};
use serde::Serialize;

use super::{DeviceId, Referee};
use crate::protocol::field::Field;
use crate::protocol::{Command, Reply, TurnId};
use crate::{Member, OfferKind, Presence, Room, Stage, games};

#[derive(Serialize)]
struct View {
    token: String,
    stage: String,
    rules: String,
    best_of: usize,
    timer: Option<u128>,
    host: Option<String>,
    is_family_table: bool,
    waits_for_absent: bool,
    /// Whether the receiver is in the room, and not just peeking.
    is_inside: bool,
    you: Option<usize>,
    seats: Vec<Option<MemberView>>,
    watchers: usize,
    /// For a receiver outside: whether it could watch, and whom it could join as.
    may_watch: bool,
    profiles: Vec<ProfileView>,
    offer: Option<OfferView>,
    /// What the receiver may send now, besides moves, emotes and `exit`.
    commands: Vec<String>,
    round: Option<RoundView>,
}

#[derive(Serialize)]
struct PlayerView {
    name: String,
    portrait: Option<u8>,
    level: Option<String>,
}

/// One that is seated stays in the list, so that the others do not move from under a finger.
#[derive(Serialize)]
struct ProfileView {
    #[serde(flatten)]
    player: PlayerView,
    is_seated: bool,
}

#[derive(Serialize)]
struct MemberView {
    #[serde(flatten)]
    player: PlayerView,
    presence: &'static str,
    is_ready: bool,
    has_voted: bool,
    has_resigned: bool,
}

#[derive(Serialize)]
struct OfferView {
    kind: String,
    by: usize,
}

#[derive(Serialize)]
struct RoundView {
    turn: String,
    number: usize,
    waiting: Vec<usize>,
    is_paused: bool,
    clocks: Vec<Option<ClockView>>,
    roll_in: Option<ClockView>,
    /// How often the clock has moved for the receiver.
    timeouts: usize,
    /// By seat: the rounds won in this series, and in all.
    series_wins: Vec<usize>,
    wins: Vec<usize>,
    result: Option<ResultView>,
    table: games::TableView,
}

#[derive(Serialize)]
struct ClockView {
    left: u128,
    is_running: bool,
}

#[derive(Serialize)]
struct ResultView {
    winners: Vec<usize>,
    forfeited: Option<usize>,
    is_agreed_draw: bool,
    series_winners: Option<Vec<usize>>,
    /// The round as a text record.
    record: Option<String>,
}

impl Referee {
    /// What a page is shown before it has joined.
    pub(crate) fn peek(&self) -> Reply {
        let mut view = self.page_view(&self.view(self.host));
        let profile = |player| ProfileView {
            player: PlayerView::of(player),
            is_seated: self.check_name(player).is_err(),
        };
        view.profiles = self.family.iter().map(profile).collect();
        view.may_watch = self.has_room_to_watch();
        view.frame()
    }

    /// Sends a view to each page for which something has changed.
    pub(super) fn send_views(&mut self) {
        for id in self.devices_where(|device| device.needs_view && device.is_phone()) {
            let room = self.view(id);
            let you = room.yours().iter().next();
            let viewer = Viewer::Seats(self.playing_seats(id));
            let snapshot = self.series.as_ref().map(|series| series.table.snapshot(viewer));
            let view = View {
                is_inside: true,
                you: you.map(Seat::index),
                commands: self.commands(id, &room).iter().map(Command::to_string).collect(),
                round: snapshot.map(|snapshot| self.round_view(snapshot, id)),
                ..self.page_view(&room)
            };
            self.send_to(id, view.frame());
        }
        self.devices.iter_mut().for_each(|device| device.needs_view = false);
    }

    fn page_view(&self, room: &Room) -> View {
        let host = self.device(self.host).and_then(|host| host.name.as_ref());
        View {
            token: room.token.write(),
            stage: room.stage.write(),
            rules: room.settings.rules.undrawn().write(),
            best_of: room.settings.best_of.rounds(),
            timer: room.settings.timer.as_ref().map(Duration::as_millis),
            host: host.map(ToString::to_string),
            is_family_table: room.settings.is_family_table,
            waits_for_absent: room.waits_for_absent(),
            is_inside: false,
            you: None,
            seats: room.seats.iter().map(|seat| seat.as_ref().map(MemberView::of)).collect(),
            watchers: room.watchers,
            may_watch: false,
            profiles: Vec::new(),
            offer: room.offer.map(|it| OfferView { kind: it.kind.write(), by: it.by.index() }),
            commands: Vec::new(),
            round: None,
        }
    }

    fn commands(&self, id: DeviceId, room: &Room) -> Vec<Command> {
        let (yours, you) = (room.yours(), room.own_member());
        let is_over = self.require_round_over().is_ok();
        let is_asked = room.offer.is_some_and(|offer| !offer.unanswered.and(yours).is_empty());
        let is_asking = room.offer.is_some_and(|offer| yours.contains(offer.by));
        let offer = |kind| self.check_offer(id, kind).ok().map(|_| Command::Offer(kind));
        let commands = [
            you.filter(|_| room.stage == Stage::Lobby).map(|you| Command::Ready(!you.ready)),
            room.can_start().then_some(Command::Start),
            you.filter(|you| is_over && !you.voted).map(|_| Command::VoteRestart),
            (room.can_claim_win() && !is_over).then_some(Command::Claim),
            self.check_resign(id, room.you).ok().map(|()| Command::Resign(room.you)),
            offer(OfferKind::Draw),
            offer(OfferKind::TakeBack),
            is_asked.then_some(Command::Answer(true)),
            (is_asked || is_asking).then_some(Command::Answer(false)),
        ];
        let absent = self.taken().iter().filter(|&seat| room.can_stand_in(seat));
        commands.into_iter().flatten().chain(absent.map(Command::StandIn)).collect()
    }

    fn round_view(&self, mut snapshot: Snapshot, id: DeviceId) -> RoundView {
        if let Some(series) = &self.series {
            snapshot.tally = series.header(&snapshot).tally(snapshot.winners);
        }
        let Snapshot { setup, tally, yours, .. } = &snapshot;
        let seats = || setup.seats().iter();
        let result = snapshot.winners.map(|winners| ResultView {
            winners: numbers(winners),
            forfeited: snapshot.forfeited.map(Seat::index),
            is_agreed_draw: snapshot.is_agreed_draw(),
            series_winners: tally.series_winners().map(numbers),
            record: snapshot.replayed(0).ok().as_ref().map(record::write),
        });
        let chooser = self.playing_seats(id).and(snapshot.waiting()).iter().next();
        RoundView {
            turn: TurnId { round: self.round, decision: snapshot.position.decision() }.write(),
            number: snapshot.round(),
            waiting: numbers(snapshot.waiting()),
            is_paused: snapshot.paused,
            clocks: seats().map(|seat| snapshot.clocks[seat.index()].map(ClockView::of)).collect(),
            roll_in: snapshot.roll.map(ClockView::of),
            timeouts: snapshot.timeouts.iter().filter(|(_, seat)| yours.contains(*seat)).count(),
            series_wins: seats().map(|seat| tally.series_wins(seat)).collect(),
            wins: seats().map(|seat| tally.wins(seat)).collect(),
            result,
            table: games::table_view(&snapshot, chooser.filter(|_| !snapshot.paused)),
        }
    }
}

impl View {
    fn frame(&self) -> Reply {
        // Nothing in a view can fail to be JSON.
        Reply::View(serde_json::to_string(self).unwrap_or_default())
    }
}

impl PlayerView {
    fn of(player: &Player) -> Self {
        let portrait =
            if let Role::Human(portrait) = player.role { Some(portrait.0) } else { None };
        Self { name: player.name.to_string(), portrait, level: player.level().map(|it| it.write()) }
    }
}

impl MemberView {
    fn of(member: &Member) -> Self {
        Self {
            player: PlayerView::of(&member.player),
            presence: match member.presence {
                Presence::Here => "here",
                Presence::Away { .. } => "away",
                Presence::StoodIn => "stood-in",
            },
            is_ready: member.ready,
            has_voted: member.voted,
            has_resigned: member.has_resigned,
        }
    }
}

impl ClockView {
    const fn of(Clock { left, running }: Clock) -> Self {
        Self { left: left.as_millis(), is_running: running }
    }
}

fn numbers(seats: Seats) -> Vec<usize> {
    seats.iter().map(Seat::index).collect()
}
