//! What lies above the pages: the menu bar, dialogs and notices.

pub(crate) mod dialog;
pub(crate) mod menu;
pub(crate) mod notices;
