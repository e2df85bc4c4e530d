//! How the levels fare against each other, and what they overlook.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Status, choose};
use crisscross_engine::{Budget, Level};
use rand::rngs::StdRng;

use crate::{Outcome, new_game};

const GAMES: u32 = 400;
const MASTERMIND_GAMES: u32 = 100;
const TRIES: u32 = 4000;

pub(crate) fn levels(rng: &mut StdRng) -> Outcome {
    println!("Percent of the points for Easy to Mastermind, each against the level below");
    let budget = || Budget::new(Duration::from_millis(20));
    let four = Mode::ALL.map(|mode| ("7x6x4", mode));
    let five = Mode::ALL.map(|mode| ("15x15x5", mode));
    for game in [("3x3x3", Mode::Classic)].into_iter().chain(four).chain(five) {
        print!("| {} {} |", game.0, game.1);
        for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
            let is_slow = stronger == Level::Mastermind && game.0 != "3x3x3";
            let games = if is_slow { MASTERMIND_GAMES } else { GAMES };
            // These fill the board, and take ten times as long.
            let games = if game == ("15x15x5", Mode::Misere) { games / 10 } else { games };
            print!(" {:.0} |", score(game, [stronger, weaker], budget, games, rng)?);
        }
        println!();
    }
    Ok(())
}

pub(crate) fn glance(rng: &mut StdRng) -> Outcome {
    let levels = [Level::Impossible, Level::Mastermind];
    let points = score(("15x15x5", Mode::Classic), levels, Budget::glance, GAMES, rng)?;
    println!("Impossible against Mastermind at a glance, on 15x15x5: {points:.0}");
    Ok(())
}

pub(crate) fn ultimate(rng: &mut StdRng) -> Outcome {
    println!("Ultimate: Easy to Mastermind against the level below, and Mastermind at a glance");
    let (game, budget) = (("ultimate", Mode::Classic), || Budget::new(Duration::from_millis(20)));
    for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let games = if stronger == Level::Mastermind { MASTERMIND_GAMES } else { GAMES };
        print!("| {:.0} ", score(game, [stronger, weaker], budget, games, rng)?);
    }
    let levels = [Level::Mastermind, Level::Impossible];
    println!("| {:.0} |", score(game, levels, Budget::glance, GAMES, rng)?);
    Ok(())
}

/// The percentage of the points that the first of `levels` takes. They take turns to start.
fn score(
    (size, mode): (&str, Mode),
    levels: [Level; 2],
    budget: fn() -> Budget,
    games: u32,
    rng: &mut StdRng,
) -> Outcome<f64> {
    /// A game of vanishing marks that lasts this long counts as drawn.
    const MOST_MOVES: usize = 300;
    let mut half_points = 0;
    for side in [Mark::X, Mark::O].into_iter().cycle().take(games as usize) {
        let mut board = new_game(size, mode, rng)?;
        let level = |board: &Board| levels[usize::from(board.turn() != side)];
        while board.moves().len() < MOST_MOVES
            && let Some(advice) = choose(&board, level(&board), &budget(), rng)
        {
            board.play(advice.cell)?;
        }
        half_points += match board.status() {
            Status::Won(winner) => 2 * u32::from(winner == side),
            _ => 1,
        };
    }
    Ok(50.0 * f64::from(half_points) / f64::from(games))
}

pub(crate) fn slips(rng: &mut StdRng) -> Outcome {
    println!("Percent of tries in which Easy to Impossible miss the defence");
    let (five, four) = (("15x15x5", Mode::Classic), ("7x6x4", Mode::Gravity));
    for (name, (size, mode), moves, defences) in [
        ("A four in a row", five, "f8 e8 g8 g10 h8 j6 i8", "j8"),
        ("A four on a diagonal", five, "f6 e5 g7 g10 h8 j6 i9", "j10"),
        ("A four with a gap", five, "f8 e8 g8 g10 i8 j6 j8", "h8"),
        ("An open three", five, "g8 g10 h8 j6 i8", "f8 j8"),
        ("The trap of Four in a row", four, "d1 d2 e1", "c1 f1"),
    ] {
        let mut board = new_game(size, mode, rng)?;
        let size = board.rules().size();
        let cells = |names: &str| -> Result<Vec<Cell>, _> {
            names.split(' ').map(|name| size.parse_cell(name)).collect()
        };
        cells(moves)?.into_iter().try_for_each(|cell| board.play(cell))?;
        let defences = cells(defences)?;
        print!("| {name} |");
        for &level in &Level::ALL[1..5] {
            let tries =
                (0..TRIES).filter_map(|_| choose(&board, level, &Budget::new(Duration::ZERO), rng));
            let missed = tries.filter(|advice| !defences.contains(&advice.cell)).count();
            print!(" {:.1} |", 100.0 * missed as f64 / f64::from(TRIES));
        }
        println!();
    }
    Ok(())
}
