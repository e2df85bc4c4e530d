//! Wins, losses and draws, and the title that they earn.

use std::cmp::Ordering;

use crate::Title;

/// How a game ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// They alone came first.
    Win,
    /// Somebody did better.
    Loss,
    /// Nobody won, or they shared the first place.
    Draw,
}

impl From<Ordering> for Outcome {
    fn from(against_rival: Ordering) -> Self {
        match against_rival {
            Ordering::Greater => Self::Win,
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
        }
    }
}

/// How some games ended for one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, derive_more::Add)]
pub struct Record {
    /// Games won.
    pub wins: u32,
    /// Games lost.
    pub losses: u32,
    /// Games drawn.
    pub draws: u32,
}

impl Record {
    /// How many games there were.
    pub const fn games(self) -> u64 {
        self.wins as u64 + self.losses as u64 + self.draws as u64
    }

    /// Wins for each loss, in hundredths and rounded down, once there is a loss.
    pub const fn ratio(self) -> Option<u64> {
        (100 * self.wins as u64).checked_div(self.losses as u64)
    }

    /// The ratio to show: "1.75", "3 : 0" with no losses, and a dash with no wins either.
    pub fn ratio_in_words(self) -> String {
        match (self.ratio(), self.wins) {
            (Some(ratio), _) => format!("{}.{:02}", ratio / 100, ratio % 100),
            (None, 0) => "–".to_owned(),
            (None, wins) => format!("{wins} : 0"),
        }
    }

    /// The title that follows from the ratio.
    pub fn title(self) -> &'static str {
        self.earned_title().name()
    }

    /// The same as data, for an interface to put into words.
    #[doc(hidden)]
    pub const fn earned_title(self) -> Title {
        match self.ratio() {
            None if self.games() == 0 => Title::Newcomer,
            None if self.wins == 0 => Title::Peacemaker,
            None => Title::Unbeaten,
            Some(0..25) => Title::PluckyUnderdog,
            Some(25..50) => Title::KeenApprentice,
            Some(50..80) => Title::RisingChallenger,
            Some(80..125) => Title::WorthyRival,
            Some(125..200) => Title::CornerTactician,
            Some(200..300) => Title::LineWizard,
            Some(300..500) => Title::TableChampion,
            Some(500..) => Title::LivingLegend,
        }
    }

    pub(crate) const fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Loss => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }
}
