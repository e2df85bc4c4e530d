//! What the app wants heard, and the chibis and intro that make some of it.

use std::sync::Arc;
use std::time::Duration;

use crisscross_engine::{Event, Snapshot};

use super::{App, Effect, Page};
use crate::chibi::{Actor, Cast, Companion, Poses};
use crate::sound::{Listener, Mix, SkinSounds, Sound, interface};

/// Those who follow a table besides its screen, wherever that table is.
#[derive(Debug)]
pub(super) struct Audience {
    listener: Listener,
    pub(super) cast: Cast,
}

impl Audience {
    pub(super) fn new(snapshot: Arc<Snapshot>) -> Self {
        Self { listener: Listener::default(), cast: Cast::new(snapshot) }
    }
}

impl App {
    /// That of the online game during a visit, and else of the game on this computer.
    pub(super) fn audience(&self) -> Option<&Audience> {
        match &self.visit {
            Some(visit) => visit.audience.as_ref(),
            None => self.session.as_ref().map(|session| &session.audience),
        }
    }

    fn audience_mut(&mut self) -> Option<&mut Audience> {
        match &mut self.visit {
            Some(visit) => visit.audience.as_mut(),
            None => self.session.as_mut().map(|session| &mut session.audience),
        }
    }

    /// The volumes to play at. The music rests at the table, where it would cover the game's own
    /// sounds and keep a still board from costing nothing.
    pub fn mix(&self) -> Mix {
        let options = self.options();
        match self.page {
            _ if options.is_muted() => Mix::SILENT,
            Page::Intro(_) => Mix::new(0.0, options.effects_volume()),
            _ if self.shows_a_game() => Mix::new(0.0, options.effects_volume()),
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
        let (skin, now) = (self.skin_sounds(), self.now);
        let Some(audience) = self.audience_mut() else { return };
        audience.cast.follow(event, now);
        for sound in audience.listener.follow(event, skin) {
            self.play(sound);
        }
    }

    pub(super) fn poke(&mut self, actor: Actor) {
        let (companion, now) = (self.companion(), self.now);
        let audience = self.audience_mut();
        if let Some(voice) = audience.and_then(|audience| audience.cast.poke(actor, companion, now))
        {
            self.play(voice);
        }
    }

    /// Plays what falls due with time alone.
    pub(super) fn play_due(&mut self, elapsed: Duration) {
        let is_live = self.visit.as_ref().is_some_and(|visit| visit.screen.is_live());
        let (is_running, companion, now) =
            (self.is_at_table() || is_live, self.companion(), self.now);
        let due = match &mut self.page {
            Page::Intro(intro) if self.dialog.is_none() => {
                let tune = intro.advance(elapsed).then_some(interface::INTRO);
                if intro.is_over() {
                    self.page = Page::Home;
                }
                [tune, None]
            }
            _ if is_running => {
                let Some(audience) = self.audience_mut() else { return };
                [audience.listener.tick(elapsed), audience.cast.due(companion, now)]
            }
            _ => return,
        };
        due.into_iter().flatten().for_each(|sound| self.play(sound));
    }

    /// Whether the intro is in view.
    pub(super) fn is_in_intro(&self) -> bool {
        matches!(self.page, Page::Intro(_)) && self.dialog.is_none()
    }

    pub(super) fn skip_intro(&mut self) {
        if self.is_in_intro() {
            self.page = Page::Home;
        }
    }

    pub(super) fn poses(&self) -> Poses {
        self.audience().map(|audience| audience.cast.poses(self.companion())).unwrap_or_default()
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
