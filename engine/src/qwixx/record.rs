//! The turns of a Qwixx record: `dice | white crosses | colour cross`.

use super::{
    Choice, Cross, Dice, DiceError, Game, Move, NotationError, ParseSheetError, Phase, Refusal,
    Sheet, Turn,
};
use crate::game::Playable;
use crate::record::{Contents, Header, Line, Parsed, Reader, Setting, gives_a_variant};
use crate::{Name, Position, Rules, Seat, Table};

const SHEET: &str = "sheet";
const PASS: &str = "-";

pub(super) const READER: Reader = Reader {
    settings: &[Setting { key: SHEET, is_implied_by: implies_a_sheet }],
    is_like_moves: is_like_a_turn,
    read,
    import: |_| None,
};

/// What can be wrong with a line of a Qwixx record.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{}", ParseSheetError)]
    UnknownSheet,
    #[error("A turn has three parts: dice | white crosses | colour cross")]
    TurnParts,
    #[error("A turn starts with six dice: white, white, red, yellow, green and blue")]
    DiceCount,
    #[error("A die is 1 to 6, or - once it has left the game")]
    NotADie,
    #[error("Each player needs one white cross, or - for a pass: that is {players}, not {found}")]
    WhiteCount { players: usize, found: usize },
    #[error("A turn ends with one colour cross, or - for a pass")]
    ColourCount,
    #[error(transparent)]
    Dice(DiceError),
    #[error(transparent)]
    Notation(NotationError),
    #[error(transparent)]
    Refused(crate::Refusal),
    #[error("{cross} by {player}: {refusal}")]
    CrossRefused { cross: String, player: Name, refusal: crate::Refusal },
}

/// One line for each finished turn, with the white crosses in the order of `seats`.
pub(super) fn write(game: &Game, seats: &[Seat]) -> Contents {
    // How a bonus box is named depends on the cards at the time, so the game is played again.
    let mut replay = Game::new(game.sheet(), seats.len(), game.starter());
    let line = |turn| write_turn(&mut replay, turn, seats).expect("a finished turn was legal");
    let moves = game.turns().iter().map(line).collect();
    Contents { settings: vec![(SHEET, game.sheet().to_string())], moves }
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

fn read(header: &Header<'_>, lines: &[Line<'_>]) -> Parsed {
    let sheet = header.parse(SHEET, |text| text.parse().or(Err(RecordError::UnknownSheet)))?;
    let sheet = sheet.unwrap_or_default();
    let seats = lines.first().and_then(|line| Some(words(line.moves().split('|').nth(1)?).len()));
    let mut table = header.table(Rules::Qwixx(sheet), seats)?;
    lines.iter().try_for_each(|&line| read_turn(&mut table, sheet, line))?;
    Ok(table)
}

fn implies_a_sheet(title: Line<'_>) -> bool {
    let is_variant = |sheet: Sheet| sheet != Sheet::Classic;
    let names_one = |word: &String| word == "mixed" || word.parse().is_ok_and(is_variant);
    gives_a_variant(title) || title.words().iter().any(names_one)
}

fn is_like_a_turn(line: Line<'_>) -> bool {
    line.moves().split_once('|').is_some_and(|(faces, _)| dice(line, &words(faces)).is_ok())
}

fn read_turn(table: &mut Table, sheet: Sheet, line: Line<'_>) -> Parsed<()> {
    let text = line.moves();
    let parts: Vec<_> = text.split('|').map(words).collect();
    let [faces, whites, colour] = &parts[..] else {
        return Err(line.error(RecordError::TurnParts));
    };
    let seats = table.setup().seats();
    if whites.len() != seats.len() {
        let (players, found) = (seats.len(), whites.len());
        return Err(line.error(RecordError::WhiteCount { players, found }));
    }
    let &[colour] = &colour[..] else { return Err(line.error(RecordError::ColourCount)) };
    if table.winners().is_some() {
        return Err(line.error(RecordError::Refused(Refusal::GameOver.into())));
    }
    let roller = table.position().active_seat();
    table.roll(dice(line, faces)?).map_err(|why| line.error(RecordError::Refused(why)))?;

    let play = |table: &mut Table, seat, word: &str, action| {
        table.play(seat, crate::Move::Qwixx(action)).map_err(|refusal| {
            let player = table.setup().player(seat).name.clone();
            line.error(RecordError::CrossRefused { cross: word.to_owned(), player, refusal })
        })
    };
    for (seat, &word) in seats.iter().zip(whites) {
        play(table, seat, word, Move::White(cross(sheet, line, word)?))?;
    }
    let choice = Choice { white: None, colour: cross(sheet, line, colour)? };
    if matches!(table.position(), Position::Qwixx(game) if game.phase() == Phase::Colour) {
        play(table, roller, colour, Move::Confirm(choice))
    } else if choice.colour.is_some() {
        Err(line.error_at(colour, RecordError::Refused(Refusal::EndsFirst.into())))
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

fn dice(line: Line<'_>, words: &[&str]) -> Parsed<Dice> {
    let face = |&word: &&str| match word.parse() {
        Ok(face) => Ok(Some(face)),
        Err(_) if is_dash(word) => Ok(None),
        Err(_) => Err(line.error_at(word, RecordError::NotADie)),
    };
    let faces = words.iter().map(face).collect::<Result<Vec<_>, _>>()?;
    let faces = faces.try_into().map_err(|_| line.error(RecordError::DiceCount))?;
    Dice::new(faces).map_err(|why| line.error(RecordError::Dice(why)))
}

fn cross(sheet: Sheet, line: Line<'_>, word: &str) -> Parsed<Option<Cross>> {
    let is_pass = is_dash(word) || word.eq_ignore_ascii_case("pass");
    let cross = (!is_pass).then(|| sheet.cross(word));
    cross.transpose().map_err(|why| line.error(RecordError::Notation(why)))
}
