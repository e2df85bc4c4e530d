//! What every game tells the rest of the interface.

use std::convert::Infallible;

use crisscross_engine::Rules;
use crisscross_progress::{Career, Record, RecordByGame, Variant};

use super::Choices;
use crate::chibi::Reaction;
use crate::component::prelude::*;
use crate::component::table::Readout;
use crate::component::tip::Tip;
use crate::sound::Sound;

/// What holds for a game however it is played.
pub(crate) struct Info {
    pub(crate) title: fn() -> Phrase,
    /// The line under its title on the home screen.
    pub(crate) tagline: fn() -> String,
    pub(crate) emblem: Art,
    pub(crate) symbol: Icon,
    pub(crate) level_title: fn(Level) -> Phrase,
    /// What a timer of that length allows, such as "30 seconds a move".
    pub(crate) timer: fn(String) -> String,
    /// Its part of a player's wins, draws and losses.
    pub(crate) record: fn(RecordByGame) -> Record,
    /// Its ways of playing that have figures of their own.
    pub(crate) variants: &'static [Variant],
    /// What Fae says of it on the home screen, to the player with this career.
    pub(crate) home_tip: fn(&Choices, Option<&Career>) -> Option<Tip>,
    pub(crate) lesson: Option<Lesson>,
    /// A round's [progress](Position::progress) in words, such as "Turn 9".
    pub(crate) progress: fn(usize) -> String,
    /// Tells the user of a screen reader which key gives which [`Readout`].
    pub(crate) readout_keys: fn() -> String,
}

/// What How to play is about: a game's rules, and the customs of the table.
#[derive(Debug, Clone)]
pub(crate) struct Topic {
    pub(crate) rules: Rules,
    pub(crate) is_open_table: bool,
    pub(crate) has_real_dice: bool,
}

impl Topic {
    pub(crate) const fn of_rules(rules: Rules) -> Self {
        Self { rules, is_open_table: false, has_real_dice: false }
    }

    pub(crate) fn of(setup: &Setup) -> Self {
        Self {
            rules: setup.rules().clone(),
            is_open_table: setup.is_open_table(),
            has_real_dice: setup.house_rules().real_dice,
        }
    }
}

/// One card of How to play.
pub(crate) struct HelpCard {
    pub(crate) heading: String,
    pub(crate) words: String,
    /// It lies on a dark panel of about 480 by 310.
    pub(crate) picture: Element<'static, Infallible>,
}

impl HelpCard {
    pub(crate) fn new(
        heading: String,
        words: String,
        picture: impl Into<Element<'static, Infallible>>,
    ) -> Self {
        Self { heading, words, picture: picture.into() }
    }
}

/// A game against a gentle rival, with Fae to explain it.
pub(crate) struct Lesson {
    /// What the Help menu calls it.
    pub(crate) title: fn() -> Phrase,
    pub(crate) start: fn(&mut Choices) -> Option<Setup>,
}

/// How a game's rules are shown and changed. It is implemented for what [`Rules`] holds.
pub(crate) trait RulesView {
    /// The name by which these rules are known, if that is not just their game's.
    fn own_title(&self) -> Option<String> {
        None
    }

    /// In a few words, such as "Classic · 3 × 3".
    fn summary(&self) -> String;

    /// The host's controls in a lobby, from the top. What is random in the rules that they give is
    /// drawn afterwards.
    fn lobby_controls(&self, fit: Fit) -> Vec<Element<'static, Rules>>;

    /// What a guest sees in their place.
    fn lobby_facts(&self, fit: Fit) -> Vec<Element<'static, Rules>>;

    /// Whether a plain client would, without a word, play by other rules.
    fn misleads_plain_clients(&self) -> bool {
        false
    }
}

/// How a game's position is shown, heard and remarked on. It is implemented for what [`Position`]
/// holds.
pub(crate) trait PositionView {
    /// A small picture of it, as `seat` sees it.
    fn thumbnail(&self, seat: Seat) -> Element<'static, Infallible>;

    /// The sounds of coming here from `before`, other than by an undo.
    fn sounds(&self, before: &Position, yours: Seats, skins: Skins) -> Vec<Sound>;

    /// What a screen reader says of coming here from `before`, other than by an undo.
    fn announcements(&self, before: &Position, setup: &Setup) -> Vec<String>;

    /// What it says when it is asked, by the player of `seat`.
    fn read_out(&self, readout: Readout, snapshot: &Snapshot, seat: Seat) -> String;

    /// What a chibi might say of what `seat` has done since `before`.
    fn reaction(&self, before: &Position, seat: Seat) -> Option<Reaction>;

    /// The tips that are worth knowing at once, the most pressing first.
    fn urgent_tips(&self, snapshot: &Snapshot) -> Vec<Tip>;

    /// The tips that can wait for a quiet moment.
    fn quiet_tips(&self, snapshot: &Snapshot) -> Vec<Tip>;
}
