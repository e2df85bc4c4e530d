//! Released names that have since been replaced.

use crisscross_net::client::Update;
use crisscross_progress::{Date, NewEntry};

// An enum is re-exported, since `use Old::*` does not see through a type alias.
#[deprecated(note = "renamed to `FilePurpose`")]
pub use crate::effect::FilePurpose as Errand;
#[deprecated(note = "renamed to `HistoryReply`")]
pub use crate::effect::HistoryReply as Tidings;
#[deprecated(note = "renamed to `HistoryRequest`")]
pub use crate::effect::HistoryRequest as Chore;
#[deprecated(note = "renamed to `OfferAnswer`")]
pub use crate::effect::OfferAnswer as Verdict;
use crate::rig::Rig;

/// The former name of [`OnlineLaunch`](crate::OnlineLaunch).
#[deprecated(note = "renamed to `OnlineLaunch`")]
pub type Outing = crate::app::OnlineLaunch;

impl Rig {
    /// The former name of [`Rig::set_theme`].
    #[deprecated(note = "renamed to `set_theme`")]
    pub fn wear(&mut self, theme: &str) -> &mut Self {
        self.set_theme(theme)
    }

    /// The former name of [`Rig::receive`].
    #[deprecated(note = "renamed to `receive`")]
    pub fn hear(&mut self, update: Update) -> &mut Self {
        self.receive(update)
    }

    /// The former name of [`Rig::add_history`].
    #[deprecated(note = "renamed to `add_history`")]
    pub fn recall(&mut self, history: &[(Date, NewEntry)]) -> &mut Self {
        self.add_history(history)
    }
}
