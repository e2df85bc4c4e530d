//! What the app wants heard, and the chibis and intro that make some of it.

use std::time::Duration;

use crisscross_engine::Event;

use super::{App, Effect, Page};
use crate::chibi::{Actor, Companion, Poses};
use crate::sound::{Mix, SkinSounds, Sound, interface};

impl App {
    /// The volumes to play at. The music rests at the table, where it would cover the game's own
    /// sounds and keep a still board from costing nothing.
    pub fn mix(&self) -> Mix {
        let options = self.options();
        match self.page {
            _ if options.is_muted() => Mix::SILENT,
            Page::Table | Page::Intro(_) => Mix::new(0.0, options.effects_volume()),
            _ => Mix::new(options.music_volume(), options.effects_volume()),
        }
    }

    pub(super) fn play(&mut self, sound: Sound) {
        if !self.options().is_muted() {
            self.effects.push(Effect::Play(sound));
        }
    }

    /// Gives an event of the running game to its listener and its chibis.
    pub(super) fn listen(&mut self, event: &Event) {
        let skin = self.skin_sounds();
        let Some(session) = &mut self.session else { return };
        session.cast.follow(event, self.now);
        for sound in session.listener.follow(event, skin) {
            self.play(sound);
        }
    }

    pub(super) fn poke(&mut self, actor: Actor) {
        let (companion, now) = (self.companion(), self.now);
        let session = self.session.as_mut();
        if let Some(voice) = session.and_then(|session| session.cast.poke(actor, companion, now)) {
            self.play(voice);
        }
    }

    /// Plays what falls due with time alone.
    pub(super) fn play_due(&mut self, elapsed: Duration) {
        let (is_at_table, companion) = (self.is_at_table(), self.companion());
        let due = match (&mut self.page, &mut self.session) {
            (Page::Intro(intro), _) if self.dialog.is_none() => {
                let tune = intro.advance(elapsed).then_some(interface::INTRO);
                if intro.is_over() {
                    self.page = Page::Home;
                }
                [tune, None]
            }
            (_, Some(session)) if is_at_table => {
                [session.listener.tick(elapsed), session.cast.due(companion, self.now)]
            }
            _ => return,
        };
        due.into_iter().flatten().for_each(|sound| self.play(sound));
    }

    /// Whether the intro is in view. It waits behind the question about the last game.
    pub(super) fn is_in_intro(&self) -> bool {
        matches!(self.page, Page::Intro(_)) && self.dialog.is_none()
    }

    pub(super) fn skip_intro(&mut self) {
        if self.is_in_intro() {
            self.page = Page::Home;
        }
    }

    pub(super) fn poses(&self) -> Poses {
        let session = self.session.as_ref();
        session.map(|session| session.cast.poses(self.companion())).unwrap_or_default()
    }

    fn companion(&self) -> Companion {
        *self.options().skins.companion
    }

    /// The sounds of the mark and win effect in use, which the listener plays at the right time.
    fn skin_sounds(&self) -> SkinSounds {
        let skins = self.options().skins;
        SkinSounds { mark: skins.marks.sound, win: skins.win.sound }
    }
}
