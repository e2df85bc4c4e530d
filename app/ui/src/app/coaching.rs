//! Opening reviews and puzzles, and doing what they ask.

use crisscross_engine::Table;
use crisscross_engine::coach::Finding;
use crisscross_engine::record::Origin;
use crisscross_progress::NewEntry;

use super::App;
use super::history::Fetched;
use super::screens::Screen;
use crate::component::review::{self, Reviewer, Source};
use crate::effect::{Effect, HistoryRequest, WorkMessage};
use crate::games::{ReviewMessage, ReviewScreen, puzzles};
use crate::overlay::menu::Command;
use crate::words::tr;

impl App {
    /// A save is played on, and a record is looked at. One of our own records is played on too,
    /// where that takes the place of no game, since people type them to finish a game from paper.
    pub(super) fn open_file(&mut self, table: Table) {
        let is_busy = self.has_moves_to_lose() || self.screens.online().is_some();
        match table.origin() {
            Origin::Record if !is_busy || table.position().progress() == 0 => self.open(table),
            Origin::Played => self.open(table),
            Origin::Record | Origin::Import => self.open_review(Reviewer::of_stored(table)),
        }
    }

    /// Reviews the rounds at the table. A look at one that goes on is as good as a hint, so online
    /// it is left out.
    pub(super) fn review_table(&mut self) {
        let Some(game) = self.game_in_view().cloned() else { return };
        let (is_over, has_moves) = (game.winners.is_some(), game.position.progress() > 0);
        let mut rounds = match (self.screens.online(), &mut self.session) {
            (Some(online), _) => {
                let mut rounds = online.screen.earlier_rounds().to_vec();
                rounds.extend(is_over.then_some(game));
                rounds
            }
            (None, Some(session)) => {
                if has_moves && !is_over {
                    session.table.mark_assisted();
                }
                let mut rounds = session.table.earlier_rounds();
                rounds.extend((has_moves || is_over).then_some(game));
                rounds
            }
            (None, None) => return,
        };
        if let Some(latest) = rounds.pop() {
            self.open_review(Reviewer::new(Source::Table, rounds, latest));
        }
    }

    pub(super) fn open_review(&mut self, reviewer: Reviewer) {
        self.screens.close(|screen| matches!(screen, Screen::Review(_) | Screen::Intro(_)));
        self.screens.push(Screen::Review(ReviewScreen::new(reviewer)));
    }

    pub(super) fn update_review(&mut self, message: ReviewMessage) {
        let you = self.player();
        match self.screens.review_mut().and_then(|it| it.update(message, &you, &mut self.rng)) {
            None => {}
            Some(review::Action::Back) => self.screens.back(),
            Some(review::Action::Export) => self.run(Command::Export),
            Some(review::Action::Play(table)) => {
                self.out.notices.news(tr!("review-practice"));
                self.open(*table);
            }
        }
    }

    pub(super) fn on_finding(&mut self, finding: &Finding) {
        if finding.has_failed() {
            self.out.notices.error(tr!("review-failed"));
        }
        self.screens.review_mut().into_iter().for_each(|it| it.reviewer_mut().accept(finding));
    }

    pub(super) fn on_fetched(&mut self, fetched: Fetched) {
        match fetched {
            Fetched::ToReview(table) if matches!(self.screens.top(), Screen::Stats(_)) => {
                self.open_review(Reviewer::of_stored(*table));
            }
            Fetched::ToSearch(moves, table, seat)
                if let Some(screen) = self.screens.puzzles_mut() =>
            {
                screen.add_game(moves, &table, seat);
            }
            _ => {}
        }
    }

    pub(super) fn open_puzzles(&mut self) {
        let player = self.player();
        let progress =
            self.history.profile(&player).map(|it| self.history.statistics.puzzles(it.id));
        self.screens
            .push(Screen::Puzzles(Box::new(puzzles::Screen::new(progress.unwrap_or_default()))));
        // Its answer brings today's date.
        self.history.request(HistoryRequest::CatchUp, &mut self.out);
        self.history.fetch_recent_games(&player, &mut self.out);
    }

    pub(super) fn update_puzzles(&mut self, message: puzzles::Message) {
        let skins = self.options().skins;
        let Some(screen) = self.screens.puzzles_mut() else { return };
        for action in screen.update(message, skins, self.now, &mut self.rng) {
            match action {
                puzzles::Action::Back => self.screens.back(),
                puzzles::Action::Play(sound) => self.play([sound]),
                puzzles::Action::Announce(words) => self.out.effects.push(Effect::Announce(words)),
                puzzles::Action::Analyse(reviewer) => self.open_review(*reviewer),
                puzzles::Action::Record(kind, result) => {
                    self.history.add(NewEntry::puzzle(&self.player(), kind, result), &mut self.out);
                }
            }
        }
    }

    /// Passes on what a review or the puzzles want thought about.
    pub(super) fn ask_for_thinking(&mut self) {
        let effects = &mut self.out.effects;
        if let Some(screen) = self.screens.review_mut() {
            effects.extend(screen.reviewer_mut().next_study().map(Effect::Study));
            effects.extend(screen.next_job().map(|job| Effect::work(job.map(WorkMessage::Review))));
        }
        let jobs = self.screens.puzzles_mut().map(puzzles::Screen::take_jobs).unwrap_or_default();
        effects.extend(jobs.into_iter().map(|job| Effect::work(job.map(WorkMessage::Puzzles))));
    }
}
