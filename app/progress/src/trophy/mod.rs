//! Trophies: what each is called, and what it asks.

mod feats;
mod tracker;

pub(crate) use feats::Feats;
pub(crate) use tracker::TrophyTracker;

/// Declares the trophies once, so that the list of them cannot miss one.
macro_rules! trophies {
    ($($name:ident: $title:literal, $task:literal;)*) => {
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
    Turnaround: "Turnaround", "Win a series after losing its first round.";

    Fork: "Fork in the road", "Win by making two threats at once.";
    TwoBirds: "Two birds", "Finish two lines with one mark.";
    Goalkeeper: "Goalkeeper", "Block three winning moves, then win.";
    LastWord: "The last word", "Win with the very last free square.";
    Outsider: "Outsider", "Win on 3 × 3 after your rival takes the middle.";
    BigPicture: "The big picture", "Make five in a row on 13 × 13 or larger.";
    AllRounder: "All-rounder", "Win Tic Tac Toe under all six rules.";
    NanasEqual: "Nana’s equal", "Draw with Mastermind in Tic Tac Toe, or win.";

    Locksmith: "Locksmith", "Lock two rows in one game of Qwixx.";
    Spotless: "Spotless", "Win Qwixx without a penalty.";
    Rainbow: "Rainbow", "Get six crosses in each of the four rows.";
    Century: "Century", "Score 100 points in Qwixx.";
    PhotoFinish: "Photo finish", "Win Qwixx by one or two points.";
    DarkHorse: "Dark horse", "Win Qwixx after falling 15 points behind.";
    Collector: "Collector", "Finish Qwixx on all four sheets.";
    OutKnitted: "Out-knitted", "Beat Mastermind at Qwixx.";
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
