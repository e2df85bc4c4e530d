//! Moves, rounds and rematches.

use crisscross_engine::{Answer, Move, Question, Seat, Seats, Setup, Table, Viewer};

use super::{Occupant, Person, Referee, require};
use crate::protocol::{Reason, Reply, Start, TurnId};
use crate::{Stage, games, limits};

/// The table of one series. A rematch gets a new one, so that a room's log never grows for ever.
#[derive(Debug)]
pub(super) struct Series {
    pub(super) table: Table,
    /// The winners of the rounds at this room's earlier tables.
    pub(super) earlier: Vec<Seats>,
    pub(super) host_is_choosing: bool,
    /// Once the round has ended: the seats for which it has been kept as missed.
    pub(super) missed_by: Option<Seats>,
}

impl Series {
    /// A round that is over already needs no commit.
    pub(super) fn new(table: Table, earlier: Vec<Seats>) -> Self {
        let missed_by = table.winners().map(|_| Seats::NONE);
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
        let players = self.seats.iter().flatten().map(Occupant::player_at_table).collect();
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
        self.people_mut().for_each(|person| person.feed = None);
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
        self.people_mut().for_each(|person| person.voted = false);
        for guest in self.seats_where(Person::is_plain).without(self.host).iter() {
            if let Some(start) = Start::of(&self.settings.rules, guest == starter) {
                self.send_to(guest, Reply::Start(start));
            }
        }
    }

    /// The table and the decision at hand, while a round is being played.
    fn running(&mut self) -> Result<(&mut Table, TurnId), Reason> {
        let series = self.series.as_mut().filter(|series| series.is_running());
        let table = &mut series.ok_or(Reason::UnexpectedTurn)?.table;
        let turn = TurnId { round: self.round, decision: table.position().decision() };
        Ok((table, turn))
    }

    /// A plain client's move, which names no turn.
    pub(super) fn play_plain(&mut self, seat: Seat, chosen: Option<Move>) -> Result<(), Reason> {
        let (table, turn) = self.running()?;
        require(table.waiting().contains(seat), Reason::NotYourTurn)?;
        self.play(seat, turn, chosen.ok_or(Reason::InvalidCoords)?)
    }

    pub(super) fn play(&mut self, seat: Seat, turn: TurnId, chosen: Move) -> Result<(), Reason> {
        let (table, at_hand) = self.running()?;
        require(turn == at_hand, Reason::StaleMove)?;
        require(table.waiting().contains(seat), Reason::NotYourTurn)?;
        table.play(seat, chosen).map_err(games::reason_for)
    }

    pub(super) fn list_moves(&mut self, seat: Seat) -> Result<(), Reason> {
        let (table, turn) = self.running()?;
        let moves = table.position().moves(seat);
        self.send_to(seat, Reply::Moves(turn, moves));
        Ok(())
    }

    /// Ends any running round with `seat` giving it up.
    pub(super) fn forfeit(&mut self, seat: Seat) {
        if self.running().is_ok_and(|(table, _)| table.forfeit(seat).is_ok()) {
            self.publish_table();
        }
    }

    pub(super) fn require_round_over(&self) -> Result<(), Reason> {
        let is_over = self.series.as_ref().is_some_and(|series| !series.is_running());
        require(is_over && self.stage() == Stage::Playing, Reason::NotNow)
    }

    pub(super) fn vote(&mut self, seat: Seat) -> Result<(), Reason> {
        self.require_round_over()?;
        if let Some(person) = self.person_mut(seat).filter(|person| !person.voted) {
            person.voted = true;
            self.unannounced = true;
            for other in self.seats_where(Person::is_plain).without(seat).iter() {
                self.send_to(other, Reply::VoteRestart);
            }
        }
        Ok(())
    }

    /// Plays again once everyone has voted who is not stood in for.
    pub(super) fn count_votes(&mut self) {
        let voters = self.seats_where(|person| !person.is_stood_in());
        if voters.is_empty() || self.seats_where(|person| person.voted).and(voters) != voters {
            return;
        }
        self.broadcast(Some(&Reply::Restart), None);
        self.people_mut().for_each(|person| person.voted = false);
        self.unannounced = true;
        let host_is_plain = self.person(self.host).is_some_and(Person::is_plain);
        match &mut self.series {
            Some(series) if host_is_plain => series.host_is_choosing = true,
            _ => self.next_round(),
        }
    }

    /// What the computer players have to think about, away from the room's thread.
    pub(crate) fn questions(&mut self) -> Vec<Question> {
        let absent = self.seats_where(Person::is_stood_in);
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
