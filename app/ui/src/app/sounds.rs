//! What the app wants heard.

use crisscross_engine::Event;

use super::{App, Effect};
use crate::sound::{SkinSounds, Sound};

impl App {
    pub(super) fn play(&mut self, sound: Sound) {
        if !self.options().is_muted() {
            self.effects.push(Effect::Play(sound));
        }
    }

    /// Gives an event of the running game to its listener.
    pub(super) fn listen(&mut self, event: &Event) {
        let skin = self.skin_sounds();
        let Some(session) = &mut self.session else { return };
        for sound in session.listener.follow(event, skin, self.now) {
            self.play(sound);
        }
    }

    /// Plays what falls due with time alone.
    pub(super) fn play_due(&mut self) {
        let (is_at_table, now) = (self.is_at_table(), self.now);
        let Some(session) = self.session.as_mut().filter(|_| is_at_table) else { return };
        if let Some(tick) = session.listener.tick(now) {
            self.play(tick);
        }
    }

    /// The sounds of the mark and win effect in use, which the listener plays at the right time.
    fn skin_sounds(&self) -> SkinSounds {
        let skins = self.options().skins;
        SkinSounds { mark: skins.marks.sound, win: skins.win.sound }
    }
}
