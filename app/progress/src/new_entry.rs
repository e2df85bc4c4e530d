//! Entries that have yet to be dated and stored.

use std::time::SystemTime;

use crisscross_engine::{Name, Player, Portrait, Role, Snapshot};

use crate::history::v1::{Action, Participant, Round, Scope, Who};
use crate::trophy::Feats;
use crate::{Date, Entry, Game, PuzzleKind, PuzzleResult, RoundId};

/// Something to add to the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NewEntry {
    action: Action,
    moves: Vec<u8>,
}

/// Where a round was played, which its snapshot does not tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    /// At this computer.
    Here,
    /// In a room.
    Online,
}

impl NewEntry {
    /// The most characters in a back story.
    pub const LONGEST_STORY: usize = 160;

    /// Makes a profile if there is none of that name, and gives it a chibi.
    pub fn portrait(name: &Name, portrait: Portrait) -> Self {
        Self::of(Action::SetPortrait { name: name.to_string(), portrait: portrait.0 })
    }

    /// Gives a profile a back story, which is cut to [`NewEntry::LONGEST_STORY`].
    pub fn story(name: &Name, story: &str) -> Self {
        let letters = story.trim().chars().filter(|letter| !letter.is_control());
        let story = letters.take(Self::LONGEST_STORY).collect();
        Self::of(Action::SetStory { name: name.to_string(), story })
    }

    /// Renames a profile, unless another has that name.
    pub fn renamed(name: &Name, to: &Name) -> Self {
        Self::of(Action::Renamed { name: Scope::whole_profile(name), to: to.to_string() })
    }

    /// Deletes a profile. Its games still count for those who played against it.
    pub fn deleted(name: &Name) -> Self {
        Self::of(Action::Deleted { name: Scope::whole_profile(name) })
    }

    /// A puzzle that `player` has finished with, which makes their profile if there is none.
    #[doc(hidden)]
    pub fn puzzle(player: &Player, kind: PuzzleKind, result: PuzzleResult) -> Self {
        let portrait = if let Role::Human(portrait) = player.role { portrait.0 } else { 0 };
        Self::of(Action::Puzzle { name: player.name.to_string(), portrait, kind, result })
    }

    /// The round in `game`, if it is over. People in the viewer's seats play as their profiles.
    pub fn played(game: &Snapshot, venue: Venue) -> Option<Self> {
        let winners = game.winners?;
        let participant = |seat| {
            let player = game.setup.player(seat);
            let name = player.name.to_string();
            let who = match player.role {
                Role::Human(portrait) if game.yours.contains(seat) => Who::Here(name, portrait.0),
                Role::Human(portrait) => Who::Elsewhere(name, portrait.0),
                Role::Computer(level) => Who::Computer(level),
            };
            let (score, Feats(feats)) =
                (game.position.score(seat).unwrap_or(0), Feats::of(game, seat));
            Participant { who, came_first: winners.contains(seat), score, feats }
        };
        let id = RoundId::of(game);
        // Moves that cannot be told again cost the review, but not the result.
        let table = game.replayed(id.table.0 ^ u64::from(id.number));
        let moves = table.map(|it| it.save().to_bytes(SystemTime::UNIX_EPOCH)).unwrap_or_default();
        let round = Round {
            table: id.table.0,
            number: id.number,
            game: Game::of(game.setup.rules()),
            is_online: venue == Venue::Online,
            is_aided: game.is_assisted,
            is_forfeited: game.forfeited.is_some(),
            seats: game.setup.seats().iter().map(participant).collect(),
            offset: 0,
            length: moves.len() as u32,
            checksum: crc32fast::hash(&moves),
        };
        let action = match game.setup.house_rules().real_dice {
            true => Action::PlayedWithRealDice(round),
            false => Action::Played(round),
        };
        Some(Self { action, moves })
    }

    /// Has a round count as `id`, and not as [`RoundId::of`] its snapshot.
    #[must_use]
    pub const fn counted_as(mut self, id: RoundId) -> Self {
        if let Some(round) = self.action.round_mut() {
            (round.table, round.number) = (id.table.0, id.number);
        }
        self
    }

    const fn of(action: Action) -> Self {
        Self { action, moves: Vec::new() }
    }

    /// A save of the whole round, or nothing if this is about a profile.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// The entry, once its [moves](Self::moves) have been stored at `offset`.
    pub fn entry(&self, date: Date, offset: u64) -> Entry {
        let mut action = self.action.clone();
        if let Some(round) = action.round_mut() {
            round.offset = offset;
        }
        Entry { date, action }
    }
}
