//! Released names that have since been replaced.

use crisscross_net::client::Update;
use crisscross_progress::{Date, NewEntry};

use crate::art::Character;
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

impl Character {
    /// The first thirteen of [`Character::CAST`].
    #[deprecated(note = "use `CAST`, which has everybody")]
    pub const ALL: [Self; 13] = *Self::CAST.first_chunk().expect("the cast only grows");

    /// The first six of [`Character::PLAYABLE`].
    #[deprecated(note = "use `PLAYABLE`, which has everybody")]
    pub const PEOPLE: [Self; 6] = *Self::PLAYABLE.first_chunk().expect("the cast only grows");
}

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
