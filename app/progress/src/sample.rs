//! A made-up family's history, for pictures, tests and benchmarks.

use std::time::Duration;

use crisscross_engine::{
    Budget, GameId, Level, Move, Player, Portrait, Position, Role, Seat, Setup, Table, Viewer,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Date, NewEntry, RoundId, Venue, games};

/// Each with how well they play.
const FAMILY: [(&str, u8, Level); 4] = [
    ("Ann", 0, Level::Impossible),
    ("Bob", 1, Level::Medium),
    ("Grandad", 5, Level::Hard),
    ("Юля", 2, Level::Easy),
];
const FRIEND: (&str, u8, Level) = ("Zoe", 4, Level::Hard);

/// That many games, spread over one year. Ann is in the first, and in most. The first thousand are
/// really played, and any more repeat them. The same count always gives the same games.
pub fn history(games: usize) -> Vec<(Date, NewEntry)> {
    let mut rng = StdRng::seed_from_u64(7);
    let played: Vec<_> = (0..games.min(1000)).filter_map(|number| game(number, &mut rng)).collect();
    let dated = |(number, entry): (usize, &NewEntry)| {
        let day = number * 12 * 28 / games;
        let (month, day) = (1 + (day / 28) as u8, 1 + (day % 28) as u8);
        let date = Date { year: 2026, month, day, hour: 16, minute: (number * 7 % 60) as u8 };
        (date, entry.clone().counted_as(RoundId { table: GameId(!(number as u64)), number: 0 }))
    };
    played.iter().cycle().take(games).enumerate().map(dated).collect()
}

fn game(number: usize, rng: &mut StdRng) -> Option<NewEntry> {
    let person = |(name, portrait, skill): (&str, u8, Level)| {
        let role = Role::Human(Portrait(portrait));
        (Player { role, ..Player::human(name, Seat::FIRST) }, skill)
    };
    // Mastermind thinks against the clock, so another level stands in for her.
    let computer = |level: Level| (Player::computer(level), level.min(Level::Impossible));
    let first = if number % 3 < 2 { 0 } else { rng.random_range(1..FAMILY.len()) };
    let is_online = number % 11 == 7;
    let mut seats = vec![person(FAMILY[first])];
    seats.push(match number % 5 {
        _ if is_online => person(FRIEND),
        1 | 3 => person(FAMILY[(first + rng.random_range(1..FAMILY.len())) % FAMILY.len()]),
        0 => computer(Level::Easy),
        _ => computer(*Level::ALL.choose(rng)?),
    });
    let (third, rules) = games::sample(number, rng)?;
    seats.extend(third.map(computer));

    let (players, skills): (_, Vec<_>) = seats.into_iter().unzip();
    let mut table = Table::seeded(Setup::new(rules, players).ok()?, rng.random());
    while let Some(seat) = table.waiting().iter().next() {
        table.play(seat, choose(table.position(), seat, skills[seat.index()], rng)?).ok()?;
    }
    let viewer = if is_online { Viewer::Seat(Seat::FIRST) } else { Viewer::Humans };
    let mut game = table.snapshot(viewer);
    game.is_assisted = !is_online && number % 9 == 5;
    NewEntry::played(&game, if is_online { Venue::Online } else { Venue::Here })
}

fn choose(position: &Position, seat: Seat, level: Level, rng: &mut StdRng) -> Option<Move> {
    if position.awaits_roll() {
        return Some(Move::Roll);
    }
    Some(position.computer_move(seat, level, &Budget::new(Duration::from_secs(3600)), rng)?.0)
}
