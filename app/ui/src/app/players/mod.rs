//! Profiles and progress: the app's copy of the ledger, and what it adds to the history.
//!
//! The ledger changes only by what comes back from the history, so it never shows anything that
//! another copy of the app would not.

mod counting;
mod pretend;
mod seating;
mod showing;

use crisscross_engine::{Player, Table};
use crisscross_progress::{Draft, Entry, Ledger, PersonId, Place, Reading, RoundId, Trophy};

pub(crate) use pretend::PretendHistory;

use super::{App, Effect, Page};
use crate::screen::stats::{Tab, who};

/// Something to do with the history. Each is answered by one [`Tidings`], in order.
#[derive(Debug)]
pub enum Chore {
    /// Read all of it.
    Read,
    /// Read what other copies of the app have added.
    CatchUp,
    /// Date this and add it, then catch up.
    Add(Draft),
    /// Open the game whose moves are there.
    Fetch(Place),
}

/// What came of a [`Chore`].
#[derive(Debug)]
pub enum Tidings {
    /// All of the history, and what had to be left out.
    Read(Box<Ledger>, Reading),
    /// The entries since the last tidings.
    Grown(Vec<Entry>),
    /// A past game, or why it cannot be had.
    Fetched(Result<Box<Table>, String>),
}

#[derive(Debug, Default)]
pub(super) struct Players {
    ledger: Ledger,
    /// The profiles for seats to offer, whoever played last coming first.
    pub(super) offered: Vec<Player>,
    /// What had to be left out of the ledger, in words.
    remark: Option<String>,
    is_read: bool,
    unanswered: usize,

    tally: counting::Tally,
    seating: seating::Seating,
    /// The latest round that this app added, and what it brought.
    latest: Option<RoundId>,
    new_trophies: Vec<(PersonId, Trophy)>,
    risen: Vec<PersonId>,

    /// Whether "Who is playing?" is to come when the home screen is next in view.
    is_to_ask: bool,
    question: Option<who::Question>,
}

impl Players {
    pub(super) fn new(is_to_ask: bool) -> Self {
        Self { is_to_ask, ..Self::default() }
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

impl App {
    pub(super) fn ask_history(&mut self, chore: Chore) {
        self.players.unanswered += 1;
        self.effects.push(Effect::History(chore));
    }

    fn add_to_history(&mut self, draft: Draft) {
        self.ask_history(Chore::Add(draft));
    }

    pub(super) fn hear_of_history(&mut self, tidings: Tidings) {
        let players = &mut self.players;
        players.unanswered = players.unanswered.saturating_sub(1);
        match tidings {
            Tidings::Fetched(Ok(table)) => return self.review_past_game(table),
            Tidings::Fetched(Err(why)) => {
                let words = format!("The moves of that game could not be opened. {why}");
                return self.notices.error(words, self.now);
            }
            Tidings::Grown(entries) => entries.into_iter().for_each(|entry| players.take(entry)),
            Tidings::Read(ledger, reading) => {
                (players.ledger, players.remark) = (*ledger, left_out(reading));
                players.is_read = true;
                // Ids mean nothing beyond their own ledger.
                players.forget_news();
                if let Page::Stats(screen) = &mut self.page {
                    screen.open(Tab::Leaderboard, &players.ledger);
                }
            }
        }
        let mut profiles: Vec<_> = players.ledger.profiles().collect();
        profiles
            .sort_by_key(|it| std::cmp::Reverse(it.career.milestones().last().map(|at| at.game)));
        players.offered = profiles.into_iter().map(|person| person.player.clone()).collect();
        players.seating.is_stale = true;
    }

    /// Does what the latest change calls for. It comes before the game's crash copy is brought up
    /// to date, so that a result is stored before the game that led to it is let go.
    pub(super) fn tend_players(&mut self) {
        self.count_rounds();
        self.seat_profiles();
        self.ask_who_if_due();
    }
}

fn left_out(Reading { damaged, newer, .. }: Reading) -> Option<String> {
    match (damaged, newer) {
        (0, 0) => None,
        (1, 0) => Some("One damaged entry is left out.".to_owned()),
        (_, 0) => Some(format!("{damaged} damaged entries are left out.")),
        _ => Some("Entries from a newer Crisscross are left out.".to_owned()),
    }
}
