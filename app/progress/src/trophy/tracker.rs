//! What one player has done towards the trophies.

use crisscross_engine::Level;
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::Mode;

use super::feats::Feat;
use super::{Feats, Trophy, TrophyProgress};
use crate::career::PlayerGame;
use crate::{Game, Outcome, PersonId};

// Trophies are worked out afresh at every start, so a goal that grew would take one back. No goal
// may follow a list that a later release can add to, such as `Mode::ALL`.
const COMPANY: usize = 4;
const RIVALS: usize = 5;
const MODES: usize = 6;
const SHEETS: usize = 4;

/// Counts only the games that can win trophies, and so differs from the player's figures.
#[derive(Debug, Clone, Default)]
pub(crate) struct TrophyTracker {
    games: u32,
    streak: u32,
    best_streak: u32,
    best_score: u32,
    company: Vec<PersonId>,
    beaten: Vec<Level>,
    modes_won: Vec<Mode>,
    sheets: Vec<Sheet>,
    has_played_online: bool,
    has_held_mastermind: bool,
    has_outscored_mastermind: bool,
    feats: Feats,
}

impl TrophyTracker {
    pub(crate) fn add(&mut self, played: &PlayerGame<'_>) {
        // A helped game cannot lengthen a streak, but it can end one.
        if matches!(played.outcome, Some(Outcome::Loss | Outcome::Draw)) {
            self.streak = 0;
        }
        if !played.is_fair() {
            return;
        }
        self.games += 1;
        self.feats = self.feats.and(played.placing.feats);
        if let (Game::Qwixx(sheet), Some(score)) = (played.game.game, played.qwixx_score()) {
            self.best_score = self.best_score.max(score.try_into().unwrap_or(0));
            insert(&mut self.sheets, sheet);
        }
        for rival in played.rivals() {
            let lead = played.placing.rank().cmp(&rival.rank());
            match (rival.person.level(), played.game.game) {
                // Not by `person`, or merging two profiles would take the trophy back.
                (None, _) => self.add_opponent(rival.spelling, played.game.is_online),
                (Some(Level::Mastermind), Game::TicTacToe(..)) => {
                    self.has_held_mastermind |= lead.is_ge();
                }
                (Some(Level::Mastermind), Game::Qwixx(_)) => {
                    self.has_outscored_mastermind |= lead.is_gt();
                }
                (Some(_), _) => {}
            }
        }
        if played.outcome == Some(Outcome::Win) {
            self.streak += 1;
            self.best_streak = self.best_streak.max(self.streak);
            played.computers().for_each(|level| insert(&mut self.beaten, level));
            if let Game::TicTacToe(_, mode) = played.game.game {
                insert(&mut self.modes_won, mode);
            }
        }
    }

    fn add_opponent(&mut self, person: PersonId, is_online: bool) {
        self.has_played_online |= is_online;
        if self.company.len() < COMPANY {
            insert(&mut self.company, person);
        }
    }

    pub(crate) fn progress(&self, trophy: Trophy) -> TrophyProgress {
        let once = |is_done| (u32::from(is_done), 1);
        let feat = |feat| once(self.feats.has(feat));
        let some = |count: usize, of: usize| (count as u32, of as u32);
        let (done, goal) = match trophy {
            Trophy::OffTheMark => (self.best_streak, 1),
            Trophy::HatTrick => (self.best_streak, 3),
            Trophy::OnFire => (self.best_streak, 7),
            Trophy::Regular => (self.games, 50),
            Trophy::GoodCompany => some(self.company.len(), COMPANY),
            Trophy::PenPal => once(self.has_played_online),
            Trophy::LadderClimber => some(self.beaten.len(), RIVALS),
            Trophy::Turnaround => feat(Feat::Turnaround),
            Trophy::Fork => feat(Feat::Fork),
            Trophy::TwoBirds => feat(Feat::TwoLines),
            Trophy::Goalkeeper => feat(Feat::ThreeBlocks),
            Trophy::LastWord => feat(Feat::LastSquare),
            Trophy::Outsider => feat(Feat::AroundTheMiddle),
            Trophy::BigPicture => feat(Feat::LongLine),
            Trophy::AllRounder => some(self.modes_won.len(), MODES),
            Trophy::NanasEqual => once(self.has_held_mastermind),
            Trophy::Locksmith => feat(Feat::TwoLocks),
            Trophy::Spotless => feat(Feat::NoPenalty),
            Trophy::Rainbow => feat(Feat::EveryRow),
            Trophy::Century => (self.best_score, 100),
            Trophy::PhotoFinish => feat(Feat::NarrowWin),
            Trophy::DarkHorse => feat(Feat::Comeback),
            Trophy::Collector => some(self.sheets.len(), SHEETS),
            Trophy::OutKnitted => once(self.has_outscored_mastermind),
        };
        TrophyProgress { done: done.min(goal), goal }
    }
}

fn insert<T: PartialEq>(seen: &mut Vec<T>, new: T) {
    if !seen.contains(&new) {
        seen.push(new);
    }
}
