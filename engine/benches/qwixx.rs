//! Prints how well the Qwixx players do: `cargo bench -p crisscross-engine --bench qwixx`.
//!
//! Names from [`PARTS`] after `--` pick those parts. All games are seeded, and none of their dice
//! come up in training, which has a generator of its own.

#[path = "../tests/qwixx/baseline.rs"]
mod baseline;
#[path = "../tests/qwixx/contest.rs"]
mod contest;

use std::time::{Duration, Instant};

use contest::{Bot, Contest};
use crisscross_engine::qwixx::{Card, Game, Sheet, Solo, luck};
use crisscross_engine::{Level, Seat};

const PARTS: [(&str, fn()); 6] = [
    ("solver", solver),
    ("ladder", ladder),
    ("tables", tables),
    ("solo", solo),
    ("millisecond", millisecond),
    ("second", second),
];

const DUELS: usize = 20_000;
const OTHER_GAMES: usize = 2_500;
const SLOW_GAMES: usize = 400;

const MASTERMIND: Bot = Bot::Level(Level::Mastermind);
const DUEL: Contest = Contest::instant(Sheet::Classic, &[MASTERMIND, Bot::Baseline]);

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            part();
        }
    }
}

fn solver() {
    let started = Instant::now();
    let value = Solo::new().value(&Card::new(Sheet::Classic)).expect("a classic card");
    println!("An empty card is worth {value:.4}, solved in {:.1?}", started.elapsed());
}

/// Each level against the one below.
fn ladder() {
    for pair in Level::ALL[..Level::ALL.len() - 1].windows(2) {
        print_wins(pair[1], 1, Bot::Level(pair[0]));
    }
}

/// Mastermind at each size of table.
fn tables() {
    for rival in [Bot::Level(Level::Impossible), Bot::Baseline] {
        (1..Seat::LIMIT).for_each(|rivals| print_wins(Level::Mastermind, rivals, rival));
    }
}

fn solo() {
    for level in [Level::Impossible, Level::Mastermind] {
        let score = |sheet| Contest::instant(sheet, &[Bot::Level(level)]).mean_score(OTHER_GAMES);
        let scores = Sheet::ALL.map(|sheet| format!("{:.1}", score(sheet)));
        println!("| {} | {} |", level.title(), scores.join(" | "));
    }
}

fn millisecond() {
    let rate = Contest { time: Duration::from_millis(1), ..DUEL }.win_rate(DUELS);
    let error = 1.96 * (rate * (100.0 - rate) / DUELS as f64).sqrt();
    println!("Mastermind wins {rate:.1}% ± {error:.1} of {DUELS} games against the baseline");
}

/// Few games can be played this slowly, so each result has its luck taken off. Luck is nothing on
/// average, whatever the model gets wrong: the mean stays true, and the error is far smaller.
fn second() {
    let (contest, started) = (Contest { time: Duration::from_secs(1), ..DUEL }, Instant::now());
    let (mut wins, mut sum, mut squares) = (0, 0.0, 0.0);
    for number in 0..SLOW_GAMES {
        let mut lucky = 0.0;
        let rolled = |game: &Game| lucky += luck(game, Seat::FIRST).expect("a roll");
        let won = u8::from(contest.play(number, rolled).winners() == Seat::FIRST.into());
        let earned = 100.0 * f64::from(f32::from(won) - lucky);
        (wins, sum, squares) = (wins + usize::from(won), sum + earned, squares + earned * earned);
    }
    let (games, each) = (SLOW_GAMES as f64, started.elapsed() / SLOW_GAMES as u32);
    let (rate, error) = (sum / games, 1.96 * (squares - sum * sum / games).sqrt() / games);
    println!(
        "Mastermind wins {wins} of {SLOW_GAMES} games against the baseline, in {each:.0?} each"
    );
    println!("With luck taken off, that is {rate:.1}% ± {error:.1}");
}

/// A table row of how often `level` beats this many of `rival`, on each sheet.
fn print_wins(level: Level, rivals: usize, rival: Bot) {
    let bots = [vec![Bot::Level(level)], vec![rival; rivals]].concat();
    let games = if rivals == 1 { DUELS } else { OTHER_GAMES };
    let rate = |sheet| format!("{:.1}%", Contest::instant(sheet, &bots).win_rate(games));
    let name = match rival {
        Bot::Level(level) => level.title(),
        Bot::Baseline => "Baseline",
    };
    println!("| {} | {rivals} x {name} | {} |", level.title(), Sheet::ALL.map(rate).join(" | "));
}
