//! Version 2 of the save format: version 1, then the house rules and the rolls that were seen.
//!
//! Its log counts an undo's steps from the start of the round, and tells help apart from undoing.

use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Loaded, Save, v1};
use crate::table::Entry;
use crate::{HouseRules, Step};

#[derive(Serialize, Deserialize)]
pub(super) struct File {
    game: v1::File,
    open_table: bool,
    real_dice: bool,
    dice_wait: bool,
    undo_past_roll: bool,
    skip_confirm: bool,
    hide_moves: bool,
    hide_scores: bool,
    rolls: Vec<(u64, v1::Entry)>,
}

impl File {
    pub(super) fn store(save: &Save, now: SystemTime) -> Self {
        let rules = save.setup.house_rules();
        let roll = |&(at, roll)| (at as u64, v1::Entry::store(&Entry::Step(roll)));
        Self {
            game: v1::File::store(save, now),
            open_table: rules.open_table,
            real_dice: rules.real_dice,
            dice_wait: rules.dice_wait,
            undo_past_roll: rules.undo_past_roll,
            skip_confirm: rules.skip_confirm,
            hide_moves: rules.hide_moves,
            hide_scores: rules.hide_scores,
            rolls: save.rolls.iter().map(roll).collect(),
        }
    }

    pub(super) fn restore(self) -> Option<Loaded> {
        let roll = |(at, roll): (u64, v1::Entry)| match roll.restore()? {
            Entry::Step(roll @ Step::Roll(_)) => Some((at.try_into().ok()?, roll)),
            _ => None,
        };
        let mut loaded = self.game.restore(Some)?;
        loaded.table.remember_rolls(self.rolls.into_iter().map(roll).collect::<Option<_>>()?);
        loaded.table.set_house_rules(HouseRules {
            open_table: self.open_table,
            real_dice: self.real_dice,
            dice_wait: self.dice_wait,
            undo_past_roll: self.undo_past_roll,
            skip_confirm: self.skip_confirm,
            hide_moves: self.hide_moves,
            hide_scores: self.hide_scores,
        });
        Some(loaded)
    }
}

/// The log of a version 1 file, whose undos count their steps from the latest roll and are all help.
pub(super) fn migrate(log: Vec<Entry>) -> Option<Vec<Entry>> {
    let mut migrated = Vec::with_capacity(log.len());
    let (mut played, mut latest_roll) = (0_usize, 0);
    for mut entry in log {
        match &mut entry {
            Entry::Step(step) => {
                played = played.checked_add(1)?;
                if matches!(step, Step::Roll(_)) {
                    latest_roll = played;
                }
            }
            Entry::Seek(count) => {
                played = count.checked_add(latest_roll)?;
                *count = played;
                migrated.push(Entry::Assist);
            }
            Entry::NextRound(_) => (played, latest_roll) = (0, 0),
            _ => {}
        }
        migrated.push(entry);
    }
    Some(migrated)
}
