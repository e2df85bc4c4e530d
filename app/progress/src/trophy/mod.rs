//! Trophies: what each is called, and what it asks.

mod tracker;

pub(crate) use tracker::{Feats, TrophyTracker};

use crate::games::Trackers;

/// Declares the trophies once, so that the list of them cannot miss one. A number in
/// brackets is the bit that stores a trophy among a round's [`Feats`], and never changes.
macro_rules! trophies {
    ($($name:ident $(($bit:literal))?: $title:literal, $task:literal;)*) => {
        /// A prize for interesting play.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Trophy {
            $(#[doc = $task] $name,)*
        }

        impl Trophy {
            /// Every trophy, in the order in which to show them.
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];

            /// Its name on screen.
            pub const fn title(self) -> &'static str {
                match self {
                    $(Self::$name => $title,)*
                }
            }

            /// What it takes, in a short sentence.
            pub const fn task(self) -> &'static str {
                match self {
                    $(Self::$name => $task,)*
                }
            }

            const fn bit(self) -> u32 {
                match self {
                    $(Self::$name => 0 $(| 1 << $bit)?,)*
                }
            }
        }
    };
}

trophies! {
    OffTheMark: "Off the mark", "Win a game.";
    HatTrick: "Hat trick", "Win three games in a row.";
    OnFire: "On fire", "Win seven games in a row.";
    Regular: "Part of the furniture", "Finish fifty games.";
    GoodCompany: "Good company", "Play with four different people.";
    PenPal: "Pen pal", "Finish an online game with a friend.";
    LadderClimber: "Ladder climber", "Beat five different computer rivals.";
    Turnaround(0): "Turnaround", "Win a series after losing its first round.";

    Fork(1): "Fork in the road", "Win by making two threats at once.";
    TwoBirds(2): "Two birds", "Finish two lines with one mark.";
    Goalkeeper(3): "Goalkeeper", "Block three winning moves, then win.";
    LastWord(4): "The last word", "Win with the very last free square.";
    Outsider(5): "Outsider", "Win on 3 × 3 after your rival takes the middle.";
    BigPicture(6): "The big picture", "Make five in a row on 13 × 13 or larger.";
    AllRounder: "All-rounder", "Win Tic Tac Toe under all six rules.";
    NanasEqual: "Nana’s equal", "Draw with Mastermind in Tic Tac Toe, or win.";

    Locksmith(7): "Locksmith", "Lock two rows in one game of Qwixx.";
    Spotless(8): "Spotless", "Win Qwixx without a penalty.";
    Rainbow(9): "Rainbow", "Get six crosses in each of the four rows.";
    Century: "Century", "Score 100 points in Qwixx.";
    PhotoFinish(10): "Photo finish", "Win Qwixx by one or two points.";
    DarkHorse(11): "Dark horse", "Win Qwixx after falling 15 points behind.";
    Collector: "Collector", "Finish Qwixx on all four sheets.";
    OutKnitted: "Out-knitted", "Beat Mastermind at Qwixx.";
}

impl Trophy {
    /// Trophies are worked out afresh at every start, so a goal that grew would take one back. No
    /// goal may follow a list that a later release can add to, such as `Mode::ALL`.
    pub(crate) fn progress(self, tracker: &TrophyTracker) -> TrophyProgress {
        use Trophy::*;
        let Trackers { tictactoe, qwixx } = &tracker.by_game;
        let once = |is_done| (u32::from(is_done), 1);
        let (done, goal) = match self {
            OffTheMark => (tracker.best_streak, 1),
            HatTrick => (tracker.best_streak, 3),
            OnFire => (tracker.best_streak, 7),
            Regular => (tracker.games, 50),
            GoodCompany => (tracker.people.len() as u32, 4),
            PenPal => once(tracker.has_played_online),
            LadderClimber => (tracker.beaten.len() as u32, 5),
            AllRounder => (tictactoe.modes_won.len() as u32, 6),
            NanasEqual => once(tictactoe.has_held_mastermind),
            Century => (qwixx.best_score, 100),
            Collector => (qwixx.sheets.len() as u32, 4),
            OutKnitted => once(qwixx.has_outscored_mastermind),
            Turnaround | Fork | TwoBirds | Goalkeeper | LastWord | Outsider | BigPicture
            | Locksmith | Spotless | Rainbow | PhotoFinish | DarkHorse => {
                once(tracker.feats.has(self))
            }
        };
        TrophyProgress { done: done.min(goal), goal }
    }
}

/// How near a trophy is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct TrophyProgress {
    /// How much is done, up to the goal.
    pub done: u32,
    /// How much it takes.
    pub goal: u32,
}

impl TrophyProgress {
    /// Whether the trophy is won.
    pub const fn is_complete(self) -> bool {
        self.done == self.goal
    }
}
