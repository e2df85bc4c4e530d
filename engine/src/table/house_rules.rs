//! How the people at one computer like to play.

/// The customs of a table. None of them changes what is legal or what it scores, and all are off
/// by default.
///
/// ```
/// use crisscross_engine::HouseRules;
///
/// let mut house_rules = HouseRules::default();
/// house_rules.real_dice = true;
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub struct HouseRules {
    /// Where two or more people choose at once, they pencil their choices in view of each other,
    /// and one of them [settles](crate::Table::settle) the turn for all.
    pub open_table: bool,
    /// People throw dice of their own, and tell the table [what fell](crate::Move::Rolled).
    pub real_dice: bool,
    /// A person's dice never roll by themselves.
    pub dice_wait: bool,
    /// Undo may go back past a roll. The same dice then come again.
    pub undo_past_roll: bool,
    /// For screens: a choice is final as soon as nothing can be added to it.
    pub skip_confirm: bool,
    /// For screens: the legal moves are not pointed out.
    pub hide_moves: bool,
    /// For screens: no score is shown before the end.
    pub hide_scores: bool,
}

impl HouseRules {
    /// Those of a table at one computer, unless its players choose others.
    pub fn usual() -> Self {
        Self { open_table: true, undo_past_roll: true, ..Self::default() }
    }

    /// These, or the usual ones in place of the default, which is what records, online games and
    /// older saves have.
    #[doc(hidden)]
    pub fn or_usual(self) -> Self {
        if self == Self::default() { Self::usual() } else { self }
    }
}
