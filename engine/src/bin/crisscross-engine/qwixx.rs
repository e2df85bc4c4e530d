//! `qwixx advise` and `qwixx value`: what a computer player would cross, and what a card is worth.

use std::error::Error;
use std::time::Duration;

use crisscross_engine::qwixx::{Card, Dice, Game, Phase, Position, Refusal, Sheet, Solo, choose};
use crisscross_engine::{Budget, Level, Seat, Seats};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;

use crate::Failure;
use crate::lines::answer_each_line;

/// Ask the Qwixx players
#[derive(Debug, clap::Subcommand)]
pub(crate) enum Command {
    Advise(Advise),
    /// Answer Qwixx cards with the expected final score of perfect solo play
    ///
    /// Reads one classic card a line, such as "R2 3 4 G12 P1" (red 2, 3 and 4, green 12 and one
    /// penalty) or "-" for an empty one, and answers with a number or with {"error":"..."}.
    ///
    /// All that can follow the card is solved and remembered. That takes a few seconds for an empty
    /// card, after which any other is answered at once.
    Value,
}

/// Answer Qwixx positions with the box to cross
///
/// Reads one JSON question a line, such as
/// {"cards":["R2 3","G12 P1"],"seat":0,"roller":0,"dice":[4,1,4,3,1,6],"action":"white","crossed":false}
/// and answers each at once with {"cross":"R5"}, with {"cross":null} for a pass, or with
/// {"error":"..."}.
///
/// The dice are white, white, red, yellow, green and blue; a removed die is null. For the action
/// "colour", the cards hold this turn's white crosses, and "crossed" says whether the roller made one.
#[derive(Debug, clap::Args)]
pub(crate) struct Advise {
    /// classic, mixed-colours, mixed-numbers or bonus
    #[arg(long, default_value_t)]
    sheet: Sheet,
    /// idiot, easy, medium, hard, impossible or mastermind
    #[arg(long, default_value_t = Level::Mastermind)]
    level: Level,
    /// The most milliseconds for each answer
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u64,
    /// Makes the answers repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Debug, Deserialize)]
struct Question {
    cards: Vec<String>,
    seat: usize,
    roller: usize,
    dice: [Option<u8>; 6],
    action: Action,
    #[serde(default)]
    crossed: bool,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    White,
    Colour,
}

pub(crate) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Advise(options) => advise(options),
        Command::Value => value(),
    }
}

fn value() -> Result<(), Failure> {
    let mut solo = Solo::new();
    answer_each_line(|line| -> Result<_, Box<dyn Error>> {
        let value = solo.value(&Card::parse(Sheet::Classic, line)?);
        Ok(format!("{:.4}", value.ok_or("Only the classic sheet is solved")?))
    })
}

fn advise(options: &Advise) -> Result<(), Failure> {
    let mut rng = options.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
    answer_each_line(|line| -> Result<_, Box<dyn Error>> {
        let budget = Budget::new(Duration::from_millis(options.time));
        let (game, seat) = serde_json::from_str::<Question>(line)?.game(options.sheet)?;
        let choice = choose(&game, seat, options.level, &budget, &mut rng).choice();
        // This is what refuses a question from a seat that has nothing to choose.
        game.check(seat, choice)?;
        let [white, colour] = game.notation(seat, choice);
        Ok(serde_json::json!({ "cross": white.or(colour) }))
    })
}

impl Question {
    fn game(&self, sheet: Sheet) -> Result<(Game, Seat), Box<dyn Error>> {
        let seat = |index| Seat::new(index).ok_or(Refusal::NoSuchSeat);
        let card = |(index, text): (usize, &String)| {
            Card::parse(sheet, text).map_err(|why| format!("card {index}: {why}"))
        };
        let position = Position {
            cards: self.cards.iter().enumerate().map(card).collect::<Result<_, _>>()?,
            roller: seat(self.roller)?,
            turn_number: 1,
            dice: Some(Dice::new(self.dice)?),
            phase: match self.action {
                Action::White => Phase::White,
                Action::Colour => Phase::Colour,
            },
            decided: Seats::NONE,
            crossed: self.crossed,
        };
        Ok((Game::from_position(&position)?, seat(self.seat)?))
    }
}
