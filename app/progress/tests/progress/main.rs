//! From finished games to figures and trophies, and through the files.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod counting;
mod files;
mod profiles;
mod ranks;
mod records;
mod spellings;
mod trophies;

use std::sync::atomic::{AtomicU64, Ordering};

use crisscross_engine::qwixx::{self, Choice, Colour, Dice, Phase};
use crisscross_engine::{
    GameId, HouseRules, Move, Name, Player, Position, Rules, Seat, Setup, Snapshot, Table, Viewer,
    record,
};
use crisscross_progress::{Career, Date, NewEntry, Statistics, Venue};

const ULTIMATE: &str = "mode: ultimate\nf6 h8 d4 b2 e5 g1 a3 b8 c7 i3 g8 a6 b7 e3 f7 i1 h1 f3 h7 \
                        d3 a7 b3 f8 h6 e9 d8 b6 d7 a2 c6 i9 i7 h3 f9 h9 d9 h2";
const FIRST_WINS: &str = "a1 b1 a2 b2 a3";
const SECOND_WINS: &str = "a1 b1 a2 b2 c3 b3";
const DRAW: &str = "b2 a1 c1 a3 a2 c2 b1 b3 c3";
/// Both cross the same, but only the first locks: 56 points to 20.
const TWO_LOCKS: &str = "R2 R3 R4 R5 R6 R12/- Y2 Y3 Y4 Y5 Y6 Y12/-";

/// Seats as the command line gives them, except that a person is just a name.
fn players(seats: &str) -> Vec<Player> {
    let player = |(index, text)| {
        let seat = Seat::new(index).unwrap();
        Player::parse(text, seat).unwrap_or_else(|_| Player::human(text, seat))
    };
    seats.split(", ").enumerate().map(player).collect()
}

/// The end of a game at a table of its own.
fn ended(table: &Table) -> Snapshot {
    static TABLES: AtomicU64 = AtomicU64::new(0);
    let mut game = table.snapshot(Viewer::Humans);
    game.id = GameId(TABLES.fetch_add(1, Ordering::Relaxed));
    game
}

/// Tic Tac Toe from the lines of a text record.
fn duel(seats: &str, lines: &str) -> Snapshot {
    let text = format!("game: tictactoe\nplayers: A, B\n{lines}");
    let mut table = record::read(text.as_bytes()).unwrap();
    for (seat, player) in table.setup().seats().iter().zip(players(seats)) {
        table.swap(seat, player).unwrap();
    }
    ended(&table)
}

/// Qwixx with white crosses alone. A turn is one box that all cross, or one for each seat with
/// slashes between; `-` passes.
fn dice_game(seats: &str, sheet: qwixx::Sheet, turns: &str) -> Snapshot {
    let mut table = Table::new(Setup::new(Rules::Qwixx(sheet), players(seats)).unwrap());
    let game = |table: &Table| match table.position() {
        Position::Qwixx(game) => game.clone(),
        Position::TicTacToe(_) => unreachable!(),
    };
    for turn in turns.split(' ') {
        let crosses = || turn.split('/').map(|cross| sheet.cross(cross).ok());
        let sum = crosses().flatten().next().map_or(7, |cross| sheet.number(cross));
        let [red, yellow, green, blue] =
            Colour::ALL.map(|colour| game(&table).has_die(colour).then_some(1));
        let faces = [Some(sum / 2), Some(sum - sum / 2), red, yellow, green, blue];
        table.roll(Dice::new(faces).unwrap()).unwrap();
        for (seat, cross) in table.setup().seats().iter().zip(crosses().cycle()) {
            table.play(seat, Move::Qwixx(qwixx::Move::White(cross))).unwrap();
        }
        if game(&table).phase() == Phase::Colour {
            let pass = Move::Qwixx(qwixx::Move::Confirm(Choice::default()));
            table.play(game(&table).roller(), pass).unwrap();
        }
    }
    ended(&table)
}

fn classic(seats: &str, turns: &str) -> Snapshot {
    dice_game(seats, qwixx::Sheet::Classic, turns)
}

fn with_real_dice(mut game: Snapshot) -> Snapshot {
    let mut house_rules = HouseRules::default();
    house_rules.real_dice = true;
    game.setup = game.setup.with_house_rules(house_rules);
    game
}

fn local(game: &Snapshot) -> NewEntry {
    NewEntry::played(game, Venue::Here).unwrap()
}

/// `game` as the player in `seat` saw it in a room.
fn online(game: &Snapshot, seat: Seat) -> NewEntry {
    let mut game = game.clone();
    game.yours = seat.into();
    NewEntry::played(&game, Venue::Online).unwrap()
}

fn statistics(entries: impl IntoIterator<Item = NewEntry>) -> Statistics {
    entries.into_iter().map(|entry| entry.entry(Date::default(), 0)).collect()
}

fn after(games: impl IntoIterator<Item = Snapshot>) -> Statistics {
    statistics(games.into_iter().map(|game| local(&game)))
}

fn career<'a>(statistics: &'a Statistics, name: &str) -> &'a Career {
    let computer = || statistics.computers().find(|person| person.player.name.as_str() == name);
    &statistics.profile(name).or_else(computer).unwrap().career
}

/// Wins, losses and draws.
fn record(statistics: &Statistics, name: &str) -> [u32; 3] {
    let record = career(statistics, name).record();
    [record.wins, record.losses, record.draws]
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}
