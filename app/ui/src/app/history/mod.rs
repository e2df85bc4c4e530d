//! The app's copy of the statistics, and what it adds to the history.
//!
//! The statistics change only by what comes back from the history, so they never show anything that
//! another copy of the app would not.

mod news;
mod results;

use std::cmp::Reverse;
use std::collections::VecDeque;

use crisscross_engine::{Player, Position, Seat, Snapshot, Table};
use crisscross_progress::{
    Career, Date, Month, MovesLocation, NewEntry, Person, Skipped, Statistics,
};

use super::outbox::Outbox;
use crate::component::honours::{Honour, Honours};
use crate::effect::{Effect, HistoryReply, HistoryRequest};
use crate::screen::stats::StatsData;
use crate::screen::stats::badge::Standing;
use crate::words::tr;

/// How many of a player's latest games are looked through for mistakes.
const RECENT_GAMES: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Awaited {
    /// The statistics, or a game to review.
    Answer,
    Preview(MovesLocation),
    Mistakes(MovesLocation, Seat),
}

/// A past game that has been fetched.
#[derive(Debug)]
pub(super) enum Fetched {
    ToReview(Box<Table>),
    /// For the mistakes of that seat.
    ToSearch(MovesLocation, Box<Table>, Seat),
}

#[derive(Debug, Default)]
pub(super) struct History {
    pub(super) statistics: Statistics,
    /// The profiles for seats to offer, whoever played last coming first.
    pub(super) offered: Vec<Player>,
    /// What had to be left out of the statistics. There is none until that has been read.
    skipped: Option<Skipped>,
    /// The date, as the host last told it.
    pub(super) today: Option<Date>,
    /// For each request that awaits its reply, what it is for.
    unanswered: VecDeque<Awaited>,
    /// How the past game that was previewed last ended.
    preview: Option<(MovesLocation, Position)>,
    results: results::Results,
    news: news::News,
}

impl History {
    pub(super) const fn is_read(&self) -> bool {
        self.skipped.is_some()
    }

    /// Whether every change is back from the history.
    pub(super) fn is_up_to_date(&self) -> bool {
        !self.unanswered.contains(&Awaited::Answer)
    }

    pub(super) fn request(&mut self, request: HistoryRequest, out: &mut Outbox) {
        self.unanswered.push_back(Awaited::Answer);
        out.push(Effect::History(request));
    }

    pub(super) fn add(&mut self, new_entry: NewEntry, out: &mut Outbox) {
        self.request(HistoryRequest::Add(new_entry), out);
    }

    /// Fetches the end of a past game, for [`History::data`].
    pub(super) fn preview(&mut self, moves: MovesLocation, out: &mut Outbox) {
        self.unanswered.push_back(Awaited::Preview(moves));
        out.push(Effect::History(HistoryRequest::Fetch(moves)));
    }

    /// Fetches the latest games of `player` that were won or lost on a board, the last one first.
    pub(super) fn fetch_recent_games(&mut self, player: &Player, out: &mut Outbox) {
        let Some(person) = self.statistics.profile(player.name.as_str()) else { return };
        let games =
            person.career.milestones().iter().rev().map(|it| &self.statistics.games()[it.game]);
        for game in games.filter(|it| !it.game.is_scored()).take(RECENT_GAMES) {
            let seat =
                game.placings.iter().position(|it| it.person == person.id).and_then(Seat::new);
            self.unanswered.push_back(Awaited::Mistakes(game.moves, seat.unwrap_or_default()));
            out.push(Effect::History(HistoryRequest::Fetch(game.moves)));
        }
    }

    /// Returns the past game that this brings, unless that is for a preview.
    pub(super) fn on_reply(&mut self, reply: HistoryReply, out: &mut Outbox) -> Option<Fetched> {
        let awaited = self.unanswered.pop_front().unwrap_or(Awaited::Answer);
        match reply {
            // Damaged moves are mentioned only to somebody who opens the game.
            HistoryReply::Fetched(fetched) => {
                return match awaited {
                    Awaited::Preview(moves) => {
                        self.preview = fetched.ok().map(|table| (moves, table.position().clone()));
                        None
                    }
                    Awaited::Mistakes(moves, seat) => {
                        Some(Fetched::ToSearch(moves, fetched.ok()?, seat))
                    }
                    Awaited::Answer => {
                        let tell = |why: String| out.notices.error(tr!("history-unfetched", why));
                        fetched.map_err(tell).ok().map(Fetched::ToReview)
                    }
                };
            }
            HistoryReply::Grown(entries) => {
                entries.into_iter().for_each(|entry| self.news.count(entry, &mut self.statistics));
            }
            HistoryReply::Read(statistics, skipped) => {
                (self.statistics, self.skipped) = (*statistics, Some(skipped));
                // Ids mean nothing beyond their own statistics.
                self.news.forget();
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
        let news = || profile.into_iter().flat_map(|person| self.news.of(person.id));
        let trophy = |honour| if let Honour::Trophy(trophy) = honour { Some(trophy) } else { None };
        let new_career = Career::default();
        let career = profile.map_or(&new_career, |person| &person.career);
        Standing {
            record: career.record(),
            title: career.earned_title(),
            experience: career.experience(),
            new_trophies: news().filter_map(trophy).collect(),
            has_risen: news().any(|honour| matches!(honour, Honour::Level(_))),
            player,
        }
    }

    /// What the round in `game` has brought its players.
    pub(super) fn honours(&self, game: &Snapshot) -> Honours {
        self.news.honours(game, &self.statistics)
    }

    /// What the stats screen shows while `player` is the one at this computer.
    pub(super) fn data(&self, player: &Player) -> StatsData<'_> {
        StatsData {
            statistics: &self.statistics,
            skipped: self.skipped,
            player: self.profile(player).map(|person| person.id),
            news: self.news.all(),
            month: self.today.map(Month::of),
            preview: self.preview.as_ref(),
        }
    }
}
