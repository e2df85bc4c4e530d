//! What lies above the screens: the menu bar, dialogs and notices.

pub(crate) mod dialog;
pub(crate) mod how_to_play;
pub(crate) mod menu;
pub(crate) mod notices;
pub(crate) mod who;

use std::mem::discriminant;

use dialog::Dialog;

/// Something that covers the screen and takes its keys.
#[derive(Debug)]
pub(crate) enum Overlay {
    Who(who::Question),
    Menu(menu::Menu),
    Dialog(Dialog),
}

/// The open overlays, from the bottom up. There is at most one of each kind.
#[derive(Debug, Default)]
pub(crate) struct Overlays(Vec<Overlay>);

impl Overlays {
    pub(crate) fn open(&mut self, overlay: Overlay) {
        self.close(|open| discriminant(open) == discriminant(&overlay));
        self.0.push(overlay);
    }

    pub(crate) fn ask(&mut self, dialog: Dialog) {
        self.open(Overlay::Dialog(dialog));
    }

    pub(crate) fn close(&mut self, is_meant: impl Fn(&Overlay) -> bool) {
        self.0.retain(|overlay| !is_meant(overlay));
    }

    pub(crate) fn ask_who(&mut self) {
        self.open(Overlay::Who(who::Question::default()));
    }

    pub(crate) fn ask_who_sits(&mut self) {
        self.open(Overlay::Who(who::Question::for_seat()));
    }

    pub(crate) fn close_who(&mut self) {
        self.close(|overlay| matches!(overlay, Overlay::Who(_)));
    }

    pub(crate) fn close_how_to_play(&mut self) {
        self.close(|overlay| matches!(overlay, Overlay::Dialog(Dialog::HowToPlay(_))));
    }

    pub(crate) fn close_menu(&mut self) {
        self.close(|overlay| matches!(overlay, Overlay::Menu(_)));
    }

    pub(crate) fn all(&self) -> &[Overlay] {
        &self.0
    }

    pub(crate) fn top(&self) -> Option<&Overlay> {
        self.0.last()
    }

    pub(crate) fn top_mut(&mut self) -> Option<&mut Overlay> {
        self.0.last_mut()
    }

    pub(crate) fn take_dialog(&mut self) -> Option<Dialog> {
        match self.0.pop_if(|top| matches!(top, Overlay::Dialog(_)))? {
            Overlay::Dialog(dialog) => Some(dialog),
            _ => None,
        }
    }
}
