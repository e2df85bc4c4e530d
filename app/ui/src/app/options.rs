//! The app's side of the Options screen.

use super::{App, Page};
use crate::screen::options::{Action, Message, Screen};
use crate::skin::Chosen;
use crate::skin::theme::Theme;

impl App {
    pub(crate) fn wear(&mut self, theme: Chosen<Theme>) {
        let skins = &mut self.preferences.options.skins;
        *skins = skins.wearing(theme);
    }

    pub(super) fn open_options(&mut self) {
        self.page = Page::Options(Screen::new(self.ambience.seconds()));
    }

    pub(super) fn change_options(&mut self, message: Message) {
        let Page::Options(screen) = &mut self.page else { return };
        match screen.update(message, &mut self.preferences.options, self.ambience.seconds()) {
            None => {}
            Some(Action::Home) => self.page = Page::Home,
            Some(Action::Remember(sound)) => {
                self.remember();
                if let Some(sound) = sound {
                    self.play(sound);
                }
            }
            Some(Action::Play(sound)) => self.play(sound),
        }
    }
}
