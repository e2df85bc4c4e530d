//! The app's side of the coach and the fairy: reviews, the guided game and tips.

use crisscross_engine::coach::Finding;
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{Level, Player, Rules, Seat, Setup, Table};
use rand::RngExt;

use super::{App, Effect, Page};
use crate::screen::review::{Action, Message, Screen};
use crate::tips::{Place, Reply, Sitting};

impl App {
    /// Reviews the round at the table. While it goes on, that is as good as a hint.
    pub(super) fn review_table(&mut self) {
        let Some(game) = self.snapshot().cloned() else { return };
        if game.winners.is_none() {
            match (&self.visit, &mut self.session) {
                (None, Some(session)) => session.table.mark_assisted(),
                _ => return,
            }
        }
        self.review = Some(Screen::new(&game));
    }

    pub(super) fn update_review(&mut self, message: Message) {
        let Some(screen) = &mut self.review else { return };
        match screen.update(message, &mut self.rng) {
            None => {}
            Some(Action::Back) => self.review = None,
            Some(Action::Play(table)) => self.open(*table),
        }
    }

    pub(super) fn hear_finding(&mut self, finding: Finding) {
        if finding.has_failed() {
            self.notices.error("Something went wrong, so the review leaves a move out.", self.now);
        }
        if let Some(screen) = &mut self.review {
            screen.accept(finding);
        }
    }

    /// Starts a game of Qwixx against a gentle rival, with Fae to explain it.
    pub(super) fn start_guided(&mut self) {
        let learner = self.preferences.qwixx.seats[0].person(Seat::FIRST);
        let players = vec![learner, Player::computer(Level::Easy)];
        if let Ok(setup) = Setup::new(Rules::Qwixx(Sheet::Classic), players) {
            let mut table = Table::seeded(setup, self.rng.random());
            table.set_guided(true);
            self.preferences.has_learnt_qwixx = true;
            self.remember();
            self.open(table);
        }
    }

    pub(super) fn answer_tip(&mut self, reply: Reply) {
        self.tips.dismiss();
        if reply == Reply::NoMore {
            self.preferences.options.tips = false;
            self.remember();
            self.notices
                .news("No more tips, then. You can ask for them again in Options.", self.now);
        }
    }

    /// Keeps the analysis going and the tips up to date. It is called after every change.
    pub(super) fn tend_coach(&mut self) {
        // An online round that has begun will not wait.
        let online = self.visit.as_ref().and_then(|visit| visit.screen.snapshot());
        if online.is_some_and(|game| game.winners.is_none()) {
            self.review = None;
        }
        self.effects.extend(self.review.as_mut().and_then(Screen::next_study).map(Effect::Study));

        let mut tips = std::mem::take(&mut self.tips);
        tips.follow(self.place_for_tips());
        self.tips = tips;
    }

    fn place_for_tips(&self) -> Place<'_> {
        match self.snapshot().filter(|_| self.shows_a_game()) {
            _ if !self.options().tips => Place::Elsewhere,
            Some(game) => Place::Table(Sitting { game, is_local: self.visit.is_none() }),
            None if matches!(self.page_in_view(), Some(Page::Home)) => Place::Home {
                seconds: self.ambience.seconds(),
                knows_qwixx: self.preferences.has_learnt_qwixx || self.has_played_qwixx(),
            },
            None => Place::Elsewhere,
        }
    }
}
