//! The app's side of the Options screen.

use super::App;
use crate::screen::options::{Action, Message, Screen};
use crate::skin::Chosen;
use crate::skin::theme::Theme;

impl App {
    pub(crate) fn wear(&mut self, theme: Chosen<Theme>) {
        let skins = &mut self.preferences.options.skins;
        *skins = skins.wearing(theme);
    }

    pub(super) fn open_options(&mut self) {
        self.options_screen.get_or_insert_with(|| Screen::new(self.ambience.seconds()));
    }

    pub(super) fn toggle_mute(&mut self) {
        self.preferences.options.mute ^= true;
        self.remember();
    }

    pub(super) fn change_options(&mut self, message: Message) {
        let Some(screen) = &mut self.options_screen else { return };
        match screen.update(message, &mut self.preferences.options, self.ambience.seconds()) {
            None => {}
            Some(Action::Back) => self.options_screen = None,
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
