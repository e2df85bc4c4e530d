//! What the latest round has brought: the difference that its entry made to the statistics.

use std::cmp::Reverse;
use std::collections::HashSet;

use crisscross_engine::{GameId, Position, Seats, Snapshot};
use crisscross_progress::{Entry, Person, PersonId, RoundId, Statistics, Variant};

use crate::component::honours::{Honour, Honours};

#[derive(Debug, Default)]
pub(super) struct News {
    /// The latest round that this app added, and how it ended.
    latest: Option<(RoundId, Ending)>,
    honours: Vec<(PersonId, Honour)>,
}

/// Tells the ending that was counted from another that an undo has led to.
#[derive(Debug)]
struct Ending {
    table: GameId,
    rounds: Vec<Seats>,
    position: Position,
    /// The seats that it was counted for.
    counted: Seats,
}

impl Ending {
    fn is_that_of(&self, game: &Snapshot) -> bool {
        self.table == game.id
            && self.rounds == game.tally.rounds()
            && self.position == game.position
    }
}

impl News {
    /// Notes that `round`, which has ended in `game`, is on its way to the history.
    pub(super) fn expect(&mut self, round: RoundId, game: &Snapshot) {
        let (rounds, position) = (game.tally.rounds().to_vec(), game.position.clone());
        self.latest =
            Some((round, Ending { table: game.id, rounds, position, counted: game.yours }));
        self.forget();
    }

    pub(super) fn forget(&mut self) {
        self.honours.clear();
    }

    /// Adds `entry` to `statistics`. If it is the expected round, what it changes is news.
    pub(super) fn count(&mut self, entry: Entry, statistics: &mut Statistics) {
        if self.latest.as_ref().is_none_or(|(round, _)| entry.round() != Some(*round)) {
            return statistics.add(entry);
        }
        let before: Vec<_> = statistics.profiles().flat_map(held_by).collect();
        statistics.add(entry);
        let is_news = |&(person, honour): &(PersonId, Honour)| match honour {
            _ if before.contains(&(person, honour)) => false,
            // A first score on a sheet beats nothing, and one without points is nothing to cheer.
            Honour::Best(sheet, score) => {
                let is_old_best = |&(id, old): &(PersonId, Honour)| {
                    id == person && matches!(old, Honour::Best(own, _) if own == sheet)
                };
                score > 0 && before.iter().any(is_old_best)
            }
            Honour::Level(level) => level > 1,
            Honour::Series | Honour::Trophy(_) => true,
        };
        self.honours.extend(statistics.profiles().flat_map(held_by).filter(is_news));
    }

    pub(super) fn all(&self) -> &[(PersonId, Honour)] {
        &self.honours
    }

    pub(super) fn of(&self, person: PersonId) -> impl Iterator<Item = Honour> {
        self.honours.iter().filter(move |(id, _)| *id == person).map(|&(_, honour)| honour)
    }

    /// The news by seat, if `game` shows the ending that brought it.
    pub(super) fn honours(&self, game: &Snapshot, statistics: &Statistics) -> Honours {
        let mut honours = Honours::default();
        let ending = self.latest.as_ref().map(|(_, it)| it).filter(|it| it.is_that_of(game));
        let Some((winners, ending)) = game.winners.zip(ending) else { return honours };
        // Whoever holds several seats is honoured at the best.
        let mut seats: Vec<_> = ending.counted.and(game.setup.humans()).iter().collect();
        seats.sort_by_key(|&seat| Reverse((winners.contains(seat), game.position.score(seat))));
        let mut honoured = HashSet::new();
        for seat in seats {
            if let Some(person) = statistics.answering_to(game.setup.player(seat).name.as_str())
                && honoured.insert(person.id)
            {
                self.of(person.id).for_each(|honour| honours.add(seat, honour));
            }
        }
        honours
    }
}

/// Somebody's best scores, level and trophies.
fn held_by(Person { id, career, .. }: &Person) -> impl Iterator<Item = (PersonId, Honour)> {
    let best = |&sheet: &Variant| Some(Honour::Best(sheet, career.scores_on(sheet).best()?));
    let bests = Variant::SHEETS.iter().filter_map(best);
    let level = Honour::Level(career.experience().level());
    bests.chain([level]).chain(career.trophies().map(Honour::Trophy)).map(|honour| (*id, honour))
}
