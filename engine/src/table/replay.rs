//! Playing rounds over again: those in a table's log, and that of a snapshot, which is all that an
//! online game gives.

use super::Entry;
use crate::{BestOf, HouseRules, Refusal, Snapshot, Table, Viewer};

impl Table {
    /// How each round before the present one ended, the first one first.
    #[doc(hidden)]
    pub fn earlier_rounds(&self) -> Vec<Snapshot> {
        let mut table = Self { id: self.id, ..Self::seeded(self.initial_setup.clone(), 0) };
        let mut rounds = Vec::new();
        for entry in &self.log {
            if matches!(entry, Entry::NextRound(_)) {
                rounds.push(table.snapshot(Viewer::Humans));
            }
            // These entries have been through the rules before.
            let _ = table.apply(entry);
        }
        rounds
    }
}

impl Snapshot {
    /// The round alone, at a table of its own without a timer or house rules. Its id follows from
    /// `seed`.
    ///
    /// # Errors
    /// If the snapshot's parts do not fit each other.
    #[doc(hidden)]
    pub fn replayed(&self, seed: u64) -> Result<Table, Refusal> {
        let setup = self.setup.clone().with_starter(self.position.starter());
        let setup = setup.with_best_of(BestOf::One).with_timer(None);
        let mut table = Table::seeded(setup.with_house_rules(HouseRules::default()), seed);
        if self.is_assisted {
            table.mark_assisted();
        }
        for step in self.position.steps() {
            if let Some((seat, _)) = step.played()
                && self.timeouts.contains(&(table.position().decision(), seat))
            {
                table.time_out(seat)?;
            }
            table.take_step(step)?;
        }
        self.forfeited.into_iter().try_for_each(|seat| table.forfeit(seat))?;
        if self.is_agreed_draw() {
            table.agree_draw()?;
        }
        Ok(table)
    }
}
