//! Entries that have yet to be dated and stored.

use std::time::SystemTime;

use crisscross_engine::tictactoe::Mark;
use crisscross_engine::{
    BestOf, Move, Name, Portrait, Position, Refusal, Role, Seat, Snapshot, Step, Table,
};

use crate::entry::{Deed, Round, Scope, Sitter, Who};
use crate::trophy::Feats;
use crate::{Date, Entry, Game, Place, RoundId};

/// Something to add to the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    deed: Deed,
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

impl Draft {
    /// The most characters in a back story.
    pub const LONGEST_STORY: usize = 160;

    /// Makes a profile if there is none of that name, and gives it a chibi.
    pub fn dressed(name: &Name, portrait: Portrait) -> Self {
        Self::of(Deed::Dressed { name: name.to_string(), portrait })
    }

    /// Gives a profile a back story, which is cut to [`Draft::LONGEST_STORY`].
    pub fn told(name: &Name, story: &str) -> Self {
        let letters = story.trim().chars().filter(|letter| !letter.is_control());
        let story = letters.take(Self::LONGEST_STORY).collect();
        Self::of(Deed::Told { name: name.to_string(), story })
    }

    /// Renames a profile, unless another has that name.
    pub fn renamed(name: &Name, to: &Name) -> Self {
        Self::of(Deed::Renamed {
            name: name.to_string(),
            to: to.to_string(),
            scope: Scope::Profile,
        })
    }

    /// Deletes a profile. Its games still count for those who played against it.
    pub fn deleted(name: &Name) -> Self {
        Self::of(Deed::Deleted { name: name.to_string(), scope: Scope::Profile })
    }

    /// The round in `game`, if it is over. People in the viewer's seats play as their profiles.
    pub fn played(game: &Snapshot, venue: Venue) -> Option<Self> {
        let winners = game.winners?;
        let sitter = |seat| {
            let player = game.setup.player(seat);
            let name = player.name.to_string();
            Sitter {
                who: match player.role {
                    Role::Human(portrait) if game.yours.contains(seat) => Who::Here(name, portrait),
                    Role::Human(portrait) => Who::Elsewhere(name, portrait),
                    Role::Computer(level) => Who::Computer(level),
                },
                came_first: winners.contains(seat),
                score: match &game.position {
                    Position::TicTacToe(_) => 0,
                    Position::Qwixx(qwixx) => qwixx.card(seat).score(),
                },
                feats: Feats::of(game, seat),
            }
        };
        // Moves that cannot be told again cost the review, but not the result.
        let moves = replayed(game).map(|table| table.save().to_bytes(SystemTime::UNIX_EPOCH));
        let moves = moves.unwrap_or_default();
        let round = Round {
            id: RoundId::of(game),
            game: Game::of(game.setup.rules()),
            is_online: venue == Venue::Online,
            is_aided: game.is_assisted,
            is_forfeited: game.forfeited.is_some(),
            sitters: game.setup.seats().iter().map(sitter).collect(),
            moves: Place {
                offset: 0,
                length: moves.len() as u32,
                checksum: crc32fast::hash(&moves),
            },
        };
        Some(Self { deed: Deed::Played(round), moves })
    }

    /// Has a round count as `id`, and not as [`RoundId::of`] its snapshot.
    #[must_use]
    pub const fn counted_as(mut self, id: RoundId) -> Self {
        if let Deed::Played(round) = &mut self.deed {
            round.id = id;
        }
        self
    }

    const fn of(deed: Deed) -> Self {
        Self { deed, moves: Vec::new() }
    }

    /// A save of the whole round, or nothing if this is about a profile.
    pub fn moves(&self) -> &[u8] {
        &self.moves
    }

    /// The entry, once its [moves](Self::moves) have been stored at `offset`.
    pub fn entry(&self, date: Date, offset: u64) -> Entry {
        let mut deed = self.deed.clone();
        if let Deed::Played(round) = &mut deed {
            round.moves.offset = offset;
        }
        Entry { date, deed }
    }
}

/// The round alone, at an untimed table of its own. A snapshot is all that an online game gives.
fn replayed(game: &Snapshot) -> Result<Table, Refusal> {
    let starter = match &game.position {
        Position::TicTacToe(duel) => duel.seat(Mark::X),
        Position::Qwixx(qwixx) => qwixx.turns().first().map_or(qwixx.roller(), |it| it.roller()),
    };
    let setup = game.setup.clone().with_starter(starter).with_best_of(BestOf::One);
    let RoundId { table, number } = RoundId::of(game);
    let mut table = Table::seeded(setup.with_timer(None), table.0 ^ u64::from(number));
    for step in game.position.steps() {
        if let Step::Mark(seat, _) | Step::Qwixx(seat, _) = step
            && game.timeouts.contains(&(table.position().decision(), seat))
        {
            table.time_out(seat)?;
        }
        match step {
            Step::Mark(seat, cell) => table.play(seat, Move::Mark(cell))?,
            Step::Roll(dice) => table.roll(dice)?,
            Step::Qwixx(seat, chosen) => table.play(seat, Move::Qwixx(chosen))?,
        }
    }
    game.forfeited.into_iter().try_for_each(|seat: Seat| table.forfeit(seat))?;
    Ok(table)
}
