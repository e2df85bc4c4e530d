//! The app's copy of the statistics, and what it adds to the history.
//!
//! The statistics change only by what comes back from the history, so they never show anything that
//! another copy of the app would not.

mod results;

use std::cmp::Reverse;

use crisscross_engine::{Player, Snapshot, Table};
use crisscross_progress::{
    Entry, NewEntry, Person, PersonId, RoundId, Skipped, Statistics, Trophy,
};

use super::outbox::Outbox;
use crate::component::honours::Honours;
use crate::effect::{Effect, HistoryReply, HistoryRequest};
use crate::screen::stats::StatsData;
use crate::screen::stats::badge::Standing;
use crate::words::tr;

#[derive(Debug, Default)]
pub(super) struct History {
    pub(super) statistics: Statistics,
    /// The profiles for seats to offer, whoever played last coming first.
    pub(super) offered: Vec<Player>,
    /// What had to be left out of the statistics. There is none until that has been read.
    skipped: Option<Skipped>,
    unanswered: usize,
    results: results::Results,
    /// The latest round that this app added, and what it brought.
    latest: Option<RoundId>,
    new_trophies: Vec<(PersonId, Trophy)>,
    risen: Vec<PersonId>,
}

impl History {
    pub(super) const fn is_read(&self) -> bool {
        self.skipped.is_some()
    }

    /// Whether every change is back from the history.
    pub(super) const fn is_up_to_date(&self) -> bool {
        self.unanswered == 0
    }

    pub(super) fn request(&mut self, request: HistoryRequest, out: &mut Outbox) {
        self.unanswered += 1;
        out.push(Effect::History(request));
    }

    pub(super) fn add(&mut self, new_entry: NewEntry, out: &mut Outbox) {
        self.request(HistoryRequest::Add(new_entry), out);
    }

    /// Returns the past game that was asked for, if this brings it.
    pub(super) fn on_reply(&mut self, reply: HistoryReply, out: &mut Outbox) -> Option<Box<Table>> {
        self.unanswered = self.unanswered.saturating_sub(1);
        match reply {
            HistoryReply::Fetched(fetched) => {
                let tell = |why: String| out.notices.error(tr!("history-unfetched", why));
                return fetched.map_err(tell).ok();
            }
            HistoryReply::Grown(entries) => entries.into_iter().for_each(|entry| self.take(entry)),
            HistoryReply::Read(statistics, skipped) => {
                (self.statistics, self.skipped) = (*statistics, Some(skipped));
                // Ids mean nothing beyond their own statistics.
                self.forget_news();
            }
        }
        let mut profiles: Vec<_> = self.statistics.profiles().collect();
        profiles.sort_by_key(|it| Reverse(it.career.milestones().last().map(|at| at.game)));
        self.offered = profiles.into_iter().map(|person| person.player.clone()).collect();
        None
    }

    pub(super) fn profile(&self, player: &Player) -> Option<&Person> {
        self.statistics.profile(player.name.as_str())
    }

    /// What the badge shows of `player`.
    pub(super) fn standing(&self, player: Player) -> Standing {
        let profile = self.profile(&player);
        let id = profile.map(|person| person.id);
        let new_trophies = self.new_trophies.iter().filter(|(winner, _)| Some(*winner) == id);
        Standing {
            record: profile.map(|person| person.career.record()).unwrap_or_default(),
            experience: profile.map(|person| person.career.experience()).unwrap_or_default(),
            new_trophies: new_trophies.map(|&(_, trophy)| trophy).collect(),
            has_risen: id.is_some_and(|id| self.risen.contains(&id)),
            player,
        }
    }

    /// What the round in `game` has brought its players.
    pub(super) fn honours(&self, _game: &Snapshot) -> Honours {
        Honours::default()
    }

    /// What the stats screen shows while `player` is the one at this computer.
    pub(super) fn data(&self, player: &Player) -> StatsData<'_> {
        StatsData {
            statistics: &self.statistics,
            skipped: self.skipped,
            player: self.profile(player).map(|person| person.id),
            new_trophies: &self.new_trophies,
        }
    }

    fn take(&mut self, entry: Entry) {
        if entry.round().is_none_or(|round| self.latest != Some(round)) {
            return self.statistics.add(entry);
        }
        let won = |statistics: &Statistics| -> Vec<_> {
            let profiles = statistics.profiles();
            profiles.flat_map(|it| it.career.trophies().map(|trophy| (it.id, trophy))).collect()
        };
        let levels = |statistics: &Statistics| -> Vec<_> {
            statistics.profiles().map(|it| (it.id, it.career.experience().level())).collect()
        };
        let (won_before, levels_before) = (won(&self.statistics), levels(&self.statistics));
        self.statistics.add(entry);
        self.new_trophies
            .extend(won(&self.statistics).into_iter().filter(|it| !won_before.contains(it)));
        let changed = levels(&self.statistics).into_iter().filter(|it| !levels_before.contains(it));
        self.risen.extend(changed.filter(|&(_, level)| level > 1).map(|(id, _)| id));
    }

    fn forget_news(&mut self) {
        self.new_trophies.clear();
        self.risen.clear();
    }
}
