//! Everything that follows from the history.

use std::collections::HashMap;
use std::mem;
use std::ops::Index;

use crisscross_engine::Seat;

use crate::career::PlayerGame;
use crate::history::v1::{Action, Participant, Round, Who};
use crate::people::People;
use crate::trophy::Feats;
use crate::{
    Career, Date, Entry, Game, MovesLocation, Outcome, Person, PersonId, PersonKind, PuzzleKind,
    PuzzleProgress, PuzzleResult, RoundId,
};

/// The players and their figures, kept up to date entry by entry.
#[derive(Debug, Clone, Default)]
pub struct Statistics {
    people: People,
    games: Vec<PastGame>,
    /// Where each round is in `games`.
    counted: HashMap<RoundId, usize>,
    /// Each with the spelling that it was tried under.
    puzzles: Vec<(PersonId, PuzzleKind, PuzzleResult)>,
}

/// A finished round.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PastGame {
    /// When it ended.
    pub date: Date,
    /// What was played.
    pub game: Game,
    /// Whether it was played in a room.
    pub is_online: bool,
    /// Whether a hint, an undo or the like was used.
    pub is_aided: bool,
    /// Whether people threw dice of their own.
    pub has_real_dice: bool,
    /// Whether somebody gave it up.
    pub is_forfeited: bool,
    /// How each seat fared.
    pub placings: Vec<Placing>,
    /// Where its moves are kept.
    pub moves: MovesLocation,
}

/// How one seat fared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placing {
    /// Who sat there at the end.
    pub person: PersonId,
    /// Whether they won, alone or in a tie.
    pub came_first: bool,
    /// Their score, and 0 in a game without scores.
    pub score: i32,
    /// The spelling that they played under, which `person` follows from.
    pub(crate) spelling: PersonId,
    pub(crate) feats: Feats,
}

impl PastGame {
    /// How it ended for `person`, or nothing if they had no opponent. Whoever held several seats
    /// is judged by the best.
    pub fn outcome(&self, person: PersonId) -> Option<Outcome> {
        self.rivals_of(person).next()?;
        let has_won = self.placings.iter().any(|seat| seat.person == person && seat.came_first);
        Some(has_won.cmp(&self.rivals_of(person).any(|seat| seat.came_first)).into())
    }

    /// The best seat of each person but `person`.
    pub(crate) fn rivals_of(&self, person: PersonId) -> impl Iterator<Item = &Placing> {
        self.best_seats().map(|(_, seat)| seat).filter(move |seat| seat.person != person)
    }

    /// The best seat of each person, with its index.
    fn best_seats(&self) -> impl Iterator<Item = (usize, &Placing)> {
        let seats = || self.placings.iter().enumerate();
        seats().filter(move |&(index, seat)| {
            !seats().any(|(other_index, other)| {
                other.person == seat.person && (other.rank(), index) > (seat.rank(), other_index)
            })
        })
    }
}

impl Placing {
    /// Greater for whoever did better.
    pub(crate) const fn rank(&self) -> (bool, i32) {
        (self.came_first, self.score)
    }
}

impl Statistics {
    /// Takes the next entry of the history into account. A round that is known already keeps the
    /// result that it had.
    pub fn add(&mut self, Entry { date, action }: Entry) {
        match action {
            Action::SetPortrait { name, portrait } => self.people.set_portrait(&name, portrait),
            Action::SetStory { name, story } => self.people.set_story(&name, &story),
            Action::Renamed { name, to } => self.people.rename(&name, &to),
            Action::Deleted { name } => self.people.delete(&name),
            Action::Played(round) => self.count(date, &round, false),
            Action::PlayedWithRealDice(round) => self.count(date, &round, true),
            Action::Puzzle { name, portrait, kind, result } => {
                let spelling = self.people.resolve(&Who::Here(name, portrait), Seat::FIRST);
                self.puzzles.push((spelling, kind, result));
            }
        }
        if self.people.take_regrouped() {
            self.count_again();
        }
    }

    /// The profiles, oldest first.
    pub fn profiles(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.kind == PersonKind::Profile)
    }

    /// The computer's characters, weakest first.
    pub fn computers(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().take_while(|person| person.kind == PersonKind::Computer)
    }

    /// The profile of that name, however it is written: see [`is_same_name`](crate::is_same_name).
    pub fn profile(&self, name: &str) -> Option<&Person> {
        self.people.profile(name).map(|id| &self[id])
    }

    /// The profile that a game under this name would count for, which may have been renamed since.
    pub fn answering_to(&self, name: &str) -> Option<&Person> {
        self.people.answering_to(name).map(|id| &self[id])
    }

    /// Every game, oldest first.
    pub fn games(&self) -> &[PastGame] {
        &self.games
    }

    /// The puzzles that `person` has tried.
    #[doc(hidden)]
    pub fn puzzles(&self, person: PersonId) -> PuzzleProgress {
        let own =
            self.puzzles.iter().filter(|&&(spelling, ..)| self.people.owner(spelling) == person);
        PuzzleProgress(own.map(|&(_, kind, result)| (kind, result)).collect())
    }

    /// Whether that round has been counted.
    pub fn has(&self, round: RoundId) -> bool {
        self.counted.contains_key(&round)
    }

    fn count(&mut self, date: Date, round: &Round, has_real_dice: bool) {
        match self.counted.get(&round.id()) {
            None => {
                let game = self.past_game(date, round, has_real_dice);
                self.counted.insert(round.id(), self.games.len());
                self.push(game);
            }
            Some(&index) if round.is_online => self.count_other_side(index, round),
            Some(_) => {}
        }
    }

    fn push(&mut self, game: PastGame) {
        for (seat, _) in game.best_seats() {
            self.credit(&game, self.games.len(), seat);
        }
        self.games.push(game);
    }

    /// Streaks and trophies depend on the order of the games, so careers cannot be added or parted.
    fn count_again(&mut self) {
        self.people.iter_mut().for_each(|person| person.career = Career::default());
        for mut game in mem::take(&mut self.games) {
            for placing in &mut game.placings {
                placing.person = self.people.owner(placing.spelling);
            }
            self.push(game);
        }
    }

    /// Two copies of the app that share a history can play each other online. Each then tells of
    /// the same round, with the other's player as a guest.
    fn count_other_side(&mut self, index: usize, round: &Round) {
        let was_guest = |(told, known): (&Participant, &Placing)| {
            matches!(told.who, Who::Here(..)) && self[known.person].kind == PersonKind::Guest
        };
        let mut seats = round.seats.iter().zip(&self.games[index].placings);
        let Some(seat) = seats.position(was_guest) else { return };
        let PastGame { date, has_real_dice, .. } = self.games[index];
        let game = self.past_game(date, round, has_real_dice);
        let person = game.placings[seat].person;
        if self.games[index].placings.iter().all(|known| known.person != person) {
            self.credit(&game, index, seat);
            self.games[index].placings[seat] = game.placings[seat];
        }
    }

    fn past_game(&mut self, date: Date, round: &Round, has_real_dice: bool) -> PastGame {
        let placings = round.seats.iter().enumerate().map(|(index, participant)| {
            let Participant { ref who, came_first, score, feats } = *participant;
            let spelling = self.people.resolve(who, Seat::new(index).unwrap_or_default());
            let person = self.people.owner(spelling);
            Placing { person, came_first, score, spelling, feats: Feats(feats) }
        });
        let Round { game, is_online, is_aided, is_forfeited, .. } = *round;
        let (placings, moves) = (placings.collect(), round.moves());
        PastGame { date, game, is_online, is_aided, has_real_dice, is_forfeited, placings, moves }
    }

    fn credit(&mut self, game: &PastGame, index: usize, seat: usize) {
        let placing = game.placings[seat];
        let person = &mut self.people[placing.person];
        if matches!(person.kind, PersonKind::Profile | PersonKind::Computer) {
            let outcome = game.outcome(placing.person);
            let played = PlayerGame { game, index, placing, outcome };
            person.career.add(&played, person.kind == PersonKind::Profile);
        }
    }
}

impl Index<PersonId> for Statistics {
    type Output = Person;

    fn index(&self, id: PersonId) -> &Person {
        &self.people[id]
    }
}

impl FromIterator<Entry> for Statistics {
    fn from_iter<Entries: IntoIterator<Item = Entry>>(entries: Entries) -> Self {
        let mut statistics = Self::default();
        entries.into_iter().for_each(|entry| statistics.add(entry));
        statistics
    }
}
