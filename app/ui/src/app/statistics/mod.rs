//! The app's copy of the ledger, and what it adds to the history.
//!
//! The ledger changes only by what comes back from the history, so it never shows anything that
//! another copy of the app would not.

mod results;

use std::cmp::Reverse;

use crisscross_engine::{Player, Table};
use crisscross_progress::{Draft, Entry, Ledger, Person, PersonId, Reading, RoundId, Trophy};

use super::outbox::Outbox;
use crate::effect::{Effect, HistoryReply, HistoryRequest};
use crate::screen::stats::StatsData;
use crate::screen::stats::badge::Standing;
use crate::words::tr;

#[derive(Debug, Default)]
pub(super) struct Statistics {
    pub(super) ledger: Ledger,
    /// The profiles for seats to offer, whoever played last coming first.
    pub(super) offered: Vec<Player>,
    /// What had to be left out of the ledger. There is none until that has been read.
    reading: Option<Reading>,
    unanswered: usize,
    results: results::Results,
    /// The latest round that this app added, and what it brought.
    latest: Option<RoundId>,
    new_trophies: Vec<(PersonId, Trophy)>,
    risen: Vec<PersonId>,
}

impl Statistics {
    pub(super) const fn is_read(&self) -> bool {
        self.reading.is_some()
    }

    /// Whether every change is back from the history.
    pub(super) const fn is_up_to_date(&self) -> bool {
        self.unanswered == 0
    }

    pub(super) fn request(&mut self, request: HistoryRequest, out: &mut Outbox) {
        self.unanswered += 1;
        out.push(Effect::History(request));
    }

    pub(super) fn add(&mut self, draft: Draft, out: &mut Outbox) {
        self.request(HistoryRequest::Add(draft), out);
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
            HistoryReply::Read(ledger, reading) => {
                (self.ledger, self.reading) = (*ledger, Some(reading));
                // Ids mean nothing beyond their own ledger.
                self.forget_news();
            }
        }
        let mut profiles: Vec<_> = self.ledger.profiles().collect();
        profiles.sort_by_key(|it| Reverse(it.career.milestones().last().map(|at| at.game)));
        self.offered = profiles.into_iter().map(|person| person.player.clone()).collect();
        None
    }

    pub(super) fn profile(&self, player: &Player) -> Option<&Person> {
        self.ledger.profile(player.name.as_str())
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

    /// What the stats screen shows while `player` is the one at this computer.
    pub(super) fn data(&self, player: &Player) -> StatsData<'_> {
        StatsData {
            ledger: &self.ledger,
            reading: self.reading,
            player: self.profile(player).map(|person| person.id),
            new_trophies: &self.new_trophies,
        }
    }

    fn take(&mut self, entry: Entry) {
        if entry.round().is_none_or(|round| self.latest != Some(round)) {
            return self.ledger.add(entry);
        }
        let won = |ledger: &Ledger| -> Vec<_> {
            let profiles = ledger.profiles();
            profiles.flat_map(|it| it.career.trophies().map(|trophy| (it.id, trophy))).collect()
        };
        let levels = |ledger: &Ledger| -> Vec<_> {
            ledger.profiles().map(|it| (it.id, it.career.experience().level())).collect()
        };
        let (won_before, levels_before) = (won(&self.ledger), levels(&self.ledger));
        self.ledger.add(entry);
        self.new_trophies
            .extend(won(&self.ledger).into_iter().filter(|it| !won_before.contains(it)));
        let changed = levels(&self.ledger).into_iter().filter(|it| !levels_before.contains(it));
        self.risen.extend(changed.filter(|&(_, level)| level > 1).map(|(id, _)| id));
    }

    fn forget_news(&mut self) {
        self.new_trophies.clear();
        self.risen.clear();
    }
}
