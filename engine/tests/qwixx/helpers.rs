//! Short ways to set games up, and to ask about them.

use std::fmt::Display;
use std::io::Write;
use std::process::{Command, Stdio};

use crisscross_engine::qwixx::{Card, Choice, Dice, Game, Move, Phase, Position, Sheet};
use crisscross_engine::{Seat, Seats};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

pub(crate) const A: Seat = Seat::FIRST;
pub(crate) const B: Seat = Seat::SECOND;

pub(crate) fn dice(text: &str) -> Dice {
    let faces: Vec<_> = text.split(' ').map(|face| face.parse().ok()).collect();
    Dice::new(faces.try_into().expect("six faces")).expect("a roll")
}

/// The white phase of A's turn, with `cards` separated by `|`.
pub(crate) fn position(sheet: Sheet, cards: &str, roll: &str) -> Position {
    Position {
        cards: cards.split('|').map(|card| Card::parse(sheet, card).expect("a card")).collect(),
        roller: A,
        turn_number: 1,
        dice: Some(dice(roll)),
        phase: Phase::White,
        decided: Seats::NONE,
        crossed: false,
    }
}

pub(crate) fn rolled(sheet: Sheet, cards: &str, roll: &str) -> Game {
    Game::from_position(&position(sheet, cards, roll)).expect("a possible position")
}

/// A choice on the classic or the bonus sheet, with `-` for no cross.
pub(crate) fn choice(white: &str, colour: &str) -> Choice {
    let cross = |text| (text != "-").then(|| Sheet::Bonus.cross(text).expect("a box"));
    Choice { white: cross(white), colour: cross(colour) }
}

/// Any move that `seat` may make. It mostly skips few boxes, so that games reach their locks.
pub(crate) fn any_move(game: &Game, seat: Seat, rng: &mut StdRng) -> Move {
    let choices = game.choices(seat);
    let waste = |choice: &&Choice| {
        let crosses = [choice.white, choice.colour].into_iter().flatten();
        let skipped = |cross| game.card(seat).given_up_by(cross).iter().count() as i32;
        let waste = crosses.map(|cross| if cross.locks() { -9 } else { 2 * skipped(cross) - 3 });
        waste.sum::<i32>() + 5 * i32::from(game.costs_penalty(seat, **choice))
    };
    let thrifty = choices.iter().min_by_key(waste).filter(|_| rng.random_ratio(19, 20));
    let choice = *thrifty.or(choices.choose(rng)).expect("a waiting seat can pass");
    match rng.random_range(0..3) {
        0 => Move::Pick(choice),
        1 if game.phase() == Phase::White => Move::White(choice.white),
        _ => Move::Confirm(choice),
    }
}

/// Every state of `count` seeded games for each sheet and number of seats.
pub(crate) fn states(count: u64) -> impl Iterator<Item = Game> {
    let kinds = Sheet::ALL.into_iter().flat_map(|sheet| (1..=5).map(move |seats| (sheet, seats)));
    kinds.zip(0..).flat_map(move |((sheet, seat_count), kind)| {
        (0..count).flat_map(move |number| {
            let mut rng = StdRng::seed_from_u64(kind * count + number);
            std::iter::successors(Some(Game::new(sheet, seat_count, A)), move |game| {
                let (mut game, seat) = (game.clone(), game.waiting().iter().choose(&mut rng)?);
                let step = match game.phase() {
                    Phase::Rolling => game.roll(game.throw(&mut rng)),
                    _ => game.play(seat, any_move(&game, seat, &mut rng)),
                };
                step.expect("a listed move is legal");
                Some(game)
            })
        })
    })
}

/// What `crisscross-engine qwixx`, with these `arguments`, answers to each of `questions`.
pub(crate) fn converse(arguments: &[&str], questions: &[impl Display]) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_crisscross-engine"))
        .arg("qwixx")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input: String = questions.iter().map(|question| format!("{question}\n")).collect();
    engine.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    str::from_utf8(&output.stdout).unwrap().lines().map(str::to_owned).collect()
}
