//! Moves, rounds and rematches.

use crisscross_engine::{Answer, Move, Question, Seat, Seats, Setup, Table, Viewer};

use super::{Device, DeviceId, Occupant, Referee, require};
use crate::protocol::{Reason, Reply, Start, TurnId};
use crate::{Stage, games, limits};

/// The table of one series. A rematch gets a new one, so that a room's log never grows for ever.
#[derive(Debug)]
pub(super) struct Series {
    pub(super) table: Table,
    /// The winners of the rounds at this room's earlier tables.
    pub(super) earlier: Vec<Seats>,
    pub(super) host_is_choosing: bool,
    /// Once the round has ended: the devices for which it has been kept as missed.
    pub(super) missed_by: Option<Vec<DeviceId>>,
}

impl Series {
    /// A round that is over already needs no commit.
    pub(super) fn new(table: Table, earlier: Vec<Seats>) -> Self {
        let missed_by = table.winners().map(|_| Vec::new());
        Self { table, earlier, host_is_choosing: false, missed_by }
    }

    pub(super) fn is_running(&self) -> bool {
        self.table.winners().is_none()
    }

    /// The winners of every round since the room left its lobby.
    pub(super) fn rounds(&self) -> Vec<Seats> {
        [&self.earlier, self.table.snapshot(Viewer::Humans).tally.rounds()].concat()
    }
}

impl Referee {
    pub(super) fn begin_series(&mut self, starter: Seat) {
        self.clear_resignations();
        let players = self.players_at_table();
        let Ok(setup) = Setup::new(self.settings.rules.clone(), players) else { return };
        let setup = setup.with_starter(starter).with_best_of(self.settings.best_of);
        let setup = setup.with_timer(self.settings.timer);
        let table = match self.policy.seed {
            Some(seed) => Table::seeded(setup, seed.wrapping_add(self.round.into())),
            None => Table::new(setup),
        };
        let earlier = self.series.take().map(|series| series.rounds());
        let earlier = earlier.filter(|all| all.len() < limits::TALLIED_ROUNDS).unwrap_or_default();
        self.series = Some(Series::new(table, earlier));
        self.devices.iter_mut().for_each(|device| device.feed = None);
        self.announce_round(starter);
    }

    /// Starts the next round of the series, or else another series with the next seat starting.
    pub(super) fn next_round(&mut self) {
        let Some(Series { table, .. }) = &mut self.series else { return };
        let starter = table.starter().next(self.seats.len());
        if table.is_finished() {
            self.begin_series(starter);
        } else if table.next_round().is_ok() {
            self.announce_round(starter);
        }
    }

    fn announce_round(&mut self, starter: Seat) {
        self.round = self.round.wrapping_add(1);
        self.unannounced = true;
        self.clear_resignations();
        self.devices.iter_mut().for_each(|device| device.voted = false);
        for guest in self.devices_where(|device| device.is_plain() && device.id != self.host) {
            if let Some(start) =
                Start::of(&self.settings.rules, self.seats_of(guest).contains(starter))
            {
                self.send_to(guest, Reply::Start(start));
            }
        }
    }

    /// Gives those who have resigned their seats back.
    pub(super) fn clear_resignations(&mut self) {
        for person in self.seats.iter_mut().flatten().filter_map(Occupant::person_mut) {
            let device = self.devices.iter_mut().find(|device| device.id == person.device);
            if let Some(device) = device.filter(|_| std::mem::take(&mut person.has_resigned)) {
                device.feed = None;
            }
        }
    }

    /// The table and the decision at hand, while a round is being played.
    pub(super) fn running(&self) -> Result<(&Table, TurnId), Reason> {
        let series = self.series.as_ref().filter(|series| series.is_running());
        let table = &series.ok_or(Reason::UnexpectedTurn)?.table;
        Ok((table, TurnId { round: self.round, decision: table.position().decision() }))
    }

    /// The `wanted` seat, or else the first of the device's, if it is waited for.
    fn mover(&self, by: DeviceId, wanted: Option<Seat>) -> Result<Seat, Reason> {
        let mut due = self.running()?.0.waiting().and(self.playing_seats(by)).iter();
        due.find(|&seat| wanted.is_none_or(|wanted| wanted == seat)).ok_or(Reason::NotYourTurn)
    }

    /// A plain client's move, which names no turn.
    pub(super) fn play_plain(&mut self, by: DeviceId, chosen: Option<Move>) -> Result<(), Reason> {
        let (_, turn) = self.running()?;
        self.mover(by, None)?;
        self.play(by, None, turn, chosen.ok_or(Reason::InvalidCoords)?)
    }

    pub(super) fn play(
        &mut self,
        by: DeviceId,
        seat: Option<Seat>,
        turn: TurnId,
        chosen: Move,
    ) -> Result<(), Reason> {
        require(turn == self.running()?.1, Reason::StaleMove)?;
        let seat = self.mover(by, seat)?;
        let series = self.series.as_mut().ok_or(Reason::UnexpectedTurn)?;
        series.table.play(seat, chosen).map_err(games::reason_for)?;
        if chosen != Move::Roll && !games::is_pick(chosen) {
            self.on_decision(by);
        }
        Ok(())
    }

    pub(super) fn list_moves(&mut self, by: DeviceId) -> Result<(), Reason> {
        let (table, turn) = self.running()?;
        let moves = self.mover(by, None).map(|seat| table.position().moves(seat));
        self.send_to(by, Reply::Moves(turn, moves.unwrap_or_default()));
        Ok(())
    }

    /// Ends any running round with `seat` giving it up.
    pub(super) fn forfeit(&mut self, seat: Seat) {
        if self.series.as_mut().is_some_and(|series| series.table.forfeit(seat).is_ok()) {
            self.publish_table();
            // The table may be gone before the next view is due.
            self.send_views();
        }
    }

    pub(super) fn require_round_over(&self) -> Result<(), Reason> {
        let is_over = self.series.as_ref().is_some_and(|series| !series.is_running());
        require(is_over && self.stage() == Stage::Playing, Reason::NotNow)
    }

    pub(super) fn vote(&mut self, by: DeviceId) -> Result<(), Reason> {
        self.require_round_over()?;
        require(self.device(by).is_some_and(|device| !self.is_watcher(device)), Reason::NotNow)?;
        if let Some(device) = self.device_mut(by).filter(|device| !device.voted) {
            device.voted = true;
            self.unannounced = true;
            for other in self.devices_where(|device| device.is_plain() && device.id != by) {
                self.send_to(other, Reply::VoteRestart);
            }
        }
        Ok(())
    }

    /// Plays again once everyone has voted who is not stood in for, or asleep at a family table. A host without a seat speaks
    /// for all who are around that screen.
    pub(super) fn count_votes(&mut self) {
        let is_kept_seat = self.settings.waits_for_absent(self.stage());
        let voters = self.seats_where(|it| !it.is_stood_in() && (it.is_here() || !is_kept_seat));
        let are_agreed =
            !voters.is_empty() && self.seats_where(|it| it.voted).and(voters) == voters;
        let host = self.device(self.host);
        let is_decreed = host.is_some_and(|it| it.voted && self.seats_of(it.id).is_empty());
        let host_is_plain = host.is_some_and(Device::is_plain);
        if !are_agreed && !is_decreed {
            return;
        }
        self.broadcast(Some(&Reply::Restart), None);
        self.devices.iter_mut().for_each(|device| device.voted = false);
        self.unannounced = true;
        match &mut self.series {
            Some(series) if host_is_plain => series.host_is_choosing = true,
            _ => self.next_round(),
        }
    }

    /// What the computer players have to think about, away from the room's thread.
    pub(crate) fn questions(&mut self) -> Vec<Question> {
        let absent = self.seats_where(Device::is_stood_in);
        let questions = self.series.iter_mut().flat_map(|series| series.table.questions());
        questions.map(|question| question.standing_in_for(absent)).collect()
    }

    pub(crate) fn accept(&mut self, answer: Answer) {
        if let Some(series) = &mut self.series {
            series.table.accept(answer);
            self.reconcile();
        }
    }
}
