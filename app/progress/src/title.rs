//! What players are called.

/// What a player is called for their [`Record`](crate::Record), from the worst to the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Title {
    Newcomer,
    Peacemaker,
    Unbeaten,
    PluckyUnderdog,
    KeenApprentice,
    KeenRoller,
    RisingChallenger,
    RowRunner,
    WorthyRival,
    CornerTactician,
    DiceTactician,
    LineWizard,
    LockWizard,
    TableChampion,
    LivingLegend,
}

impl Title {
    /// The title of the same rank for somebody who plays on a score sheet.
    #[must_use]
    pub const fn for_scored_games(self) -> Self {
        match self {
            Self::KeenApprentice => Self::KeenRoller,
            Self::RisingChallenger => Self::RowRunner,
            Self::CornerTactician => Self::DiceTactician,
            Self::LineWizard => Self::LockWizard,
            suits_any_game => suits_any_game,
        }
    }

    /// In English, for the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Newcomer => "Newcomer",
            Self::Peacemaker => "Peacemaker",
            Self::Unbeaten => "Unbeaten",
            Self::PluckyUnderdog => "Plucky Underdog",
            Self::KeenApprentice => "Keen Apprentice",
            Self::KeenRoller => "Keen Roller",
            Self::RisingChallenger => "Rising Challenger",
            Self::RowRunner => "Row Runner",
            Self::WorthyRival => "Worthy Rival",
            Self::CornerTactician => "Corner Tactician",
            Self::DiceTactician => "Dice Tactician",
            Self::LineWizard => "Line Wizard",
            Self::LockWizard => "Lock Wizard",
            Self::TableChampion => "Table Champion",
            Self::LivingLegend => "Living Legend",
        }
    }
}
