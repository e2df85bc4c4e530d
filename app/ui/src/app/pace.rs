//! How much is moving, and so how often the app needs the time.

use super::ambience::Liveliness;
use super::{App, Page};
use crate::motion::Tempo;
use crate::skin::Chosen;

impl App {
    pub(super) fn liveliness(&self) -> Liveliness {
        let is_asking = self.dialog.is_some() || self.is_asking_who();
        match self.page_in_view() {
            _ if self.options().reduced_motion || is_asking => Liveliness::Calm,
            Some(Page::Home) => Liveliness::Lively,
            _ if self.options_screen.as_ref().is_some_and(|it| it.is_previewing()) => {
                Liveliness::Lively
            }
            _ if self.shows_a_game() && self.options().skins.background != Chosen::default() => {
                Liveliness::Lively
            }
            _ => Liveliness::Settling,
        }
    }

    pub(crate) fn tempo(&self) -> Tempo {
        let table =
            self.session.as_ref().filter(|_| matches!(self.page, Page::Table)).map(|session| {
                let is_waiting = self.is_at_table() && session.table.due_in().is_some();
                session.screen.tempo(self.now).max(Tempo::ticking_if(is_waiting))
            });
        let table = table.or(self.is_in_intro().then_some(Tempo::Moving));
        let table = table.or(self.visit.as_ref().map(|visit| visit.screen.tempo(self.now)));
        let chibis = self.audience().filter(|_| self.shows_a_game());
        let table =
            table.max(chibis.map(|them| them.cast.tempo(self.options().reduced_motion, self.now)));
        let loops = self.ambience.tempo(self.liveliness(), self.now);
        self.ambience.limit(table.unwrap_or(Tempo::Still).max(self.notices.tempo()).max(loops))
    }
}
