//! The turns of a Qwixx record: `dice | white crosses | colour cross`.

use super::ReadError;
use super::header::{Header, Key};
use super::text::Line;
use crate::qwixx::{Choice, Cross, Dice, Game, Move, Phase, Refusal, Sheet, Turn};
use crate::{Position, Rules, Seat, Table};

const PASS: &str = "-";

/// One line for each finished turn, with the white crosses in the order of `seats`.
pub(super) fn turns(game: &Game, seats: &[Seat]) -> Vec<String> {
    // How a bonus box is named depends on the cards at the time, so the game is played again.
    let starter = game.turns().first().map_or(Seat::FIRST, Turn::roller);
    let mut replay = Game::new(game.sheet(), seats.len(), starter);
    let line = |turn| write_turn(&mut replay, turn, seats).expect("a finished turn was legal");
    game.turns().iter().map(line).collect()
}

fn write_turn(replay: &mut Game, turn: &Turn, seats: &[Seat]) -> Result<String, Refusal> {
    let or_pass = |cross: Option<String>| cross.unwrap_or_else(|| PASS.to_owned());
    replay.roll(turn.dice())?;
    let mut whites = Vec::new();
    for &seat in seats {
        let [white, _] = replay.notation(seat, turn.choice(seat));
        whites.push(or_pass(white));
        replay.play(seat, Move::White(turn.choice(seat).white))?;
    }
    let rest = Choice { white: None, ..turn.choice(turn.roller()) };
    let [_, colour] = replay.notation(turn.roller(), rest);
    if replay.phase() == Phase::Colour {
        replay.play(turn.roller(), Move::Confirm(rest))?;
    }
    Ok(format!("{} | {} | {}", turn.dice(), whites.join(" "), or_pass(colour)))
}

pub(super) fn read(header: &Header<'_>, lines: &[Line<'_>]) -> Result<Table, ReadError> {
    let sheet = header.parse(Key::Sheet)?.unwrap_or_default();
    let seats = lines.first().and_then(|line| Some(words(line.moves().split('|').nth(1)?).len()));
    let mut table = header.table(Rules::Qwixx(sheet), seats)?;
    lines.iter().try_for_each(|&line| read_turn(&mut table, sheet, line))?;
    Ok(table)
}

pub(super) fn is_like_a_turn(line: Line<'_>) -> bool {
    line.moves().split_once('|').is_some_and(|(faces, _)| dice(line, &words(faces)).is_ok())
}

fn read_turn(table: &mut Table, sheet: Sheet, line: Line<'_>) -> Result<(), ReadError> {
    let text = line.moves();
    let parts: Vec<_> = text.split('|').map(words).collect();
    let [faces, whites, colour] = &parts[..] else {
        return Err(line.error("A turn has three parts: dice | white crosses | colour cross"));
    };
    let seats = table.setup().seats();
    if whites.len() != seats.len() {
        return Err(line.error(format_args!(
            "Each player needs one white cross, or - for a pass: that is {}, not {}",
            seats.len(),
            whites.len()
        )));
    }
    let &[colour] = &colour[..] else {
        return Err(line.error("A turn ends with one colour cross, or - for a pass"));
    };
    if table.winners().is_some() {
        return Err(line.error(Refusal::GameOver));
    }
    let roller = table.waiting().iter().next().unwrap_or_default();
    table.roll(dice(line, faces)?).map_err(|why| line.error(why))?;

    let play = |table: &mut Table, seat, word, action| {
        table.play(seat, crate::Move::Qwixx(action)).map_err(|why| {
            line.error(format_args!("{word} by {}: {why}", table.setup().player(seat).name))
        })
    };
    for (seat, &word) in seats.iter().zip(whites) {
        play(table, seat, word, Move::White(cross(sheet, line, word)?))?;
    }
    let choice = Choice { white: None, colour: cross(sheet, line, colour)? };
    if matches!(table.position(), Position::Qwixx(game) if game.phase() == Phase::Colour) {
        play(table, roller, colour, Move::Confirm(choice))
    } else if choice.colour.is_some() {
        Err(line.error_at(colour, Refusal::EndsFirst))
    } else {
        Ok(())
    }
}

fn words(part: &str) -> Vec<&str> {
    part.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect()
}

/// Two hyphens are how a typewriter makes a long dash.
fn is_dash(word: &str) -> bool {
    word == PASS || word == "--"
}

fn dice(line: Line<'_>, words: &[&str]) -> Result<Dice, ReadError> {
    let face = |&word: &&str| match word.parse() {
        Ok(face) => Ok(Some(face)),
        Err(_) if is_dash(word) => Ok(None),
        Err(_) => Err(line.error_at(word, "A die is 1 to 6, or - once it has left the game")),
    };
    let faces = words.iter().map(face).collect::<Result<Vec<_>, _>>()?;
    let faces = faces.try_into().map_err(|_| {
        line.error("A turn starts with six dice: white, white, red, yellow, green and blue")
    })?;
    Dice::new(faces).map_err(|why| line.error(why))
}

fn cross(sheet: Sheet, line: Line<'_>, word: &str) -> Result<Option<Cross>, ReadError> {
    let is_pass = is_dash(word) || word.eq_ignore_ascii_case("pass");
    (!is_pass).then(|| sheet.cross(word)).transpose().map_err(|why| line.error(why))
}
