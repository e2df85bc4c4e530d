//! Why a cross is refused, and what is wrong with a line of a record.

#![deny(clippy::wildcard_enum_match_arm)]

use crisscross_engine::qwixx::{DiceError, NotationError, RecordError, Refusal};

use super::terms::{self, selector};
use crate::games;
use crate::words::errors::untranslated;
use crate::words::{full_name, tr};

pub(in crate::games) fn refusal(error: &Refusal) -> String {
    let subject = |label| terms::title(label).text;
    match *error {
        Refusal::GameOver => tr!("refusal-game-over"),
        Refusal::NotRolled => tr!("qwixx-refusal-not-rolled"),
        Refusal::AlreadyRolled => tr!("qwixx-refusal-already-rolled"),
        Refusal::DieMissing(die) => tr!("qwixx-refusal-die-missing", colour = selector(Some(die))),
        Refusal::DieGone(die) => tr!("qwixx-refusal-die-gone", colour = selector(Some(die))),
        Refusal::NoSuchSeat => tr!("qwixx-refusal-no-such-seat"),
        Refusal::AlreadyChosen => tr!("qwixx-refusal-already-chosen"),
        Refusal::NotRoller => tr!("qwixx-refusal-not-roller"),
        Refusal::WhiteIsOver => tr!("qwixx-refusal-white-is-over"),
        Refusal::EndsFirst => tr!("qwixx-refusal-ends-first"),
        Refusal::NoBonusRows => tr!("qwixx-refusal-no-bonus-rows"),
        Refusal::Locked(label) => tr!("qwixx-refusal-locked", label = subject(label)),
        Refusal::Crossed(label) => tr!("qwixx-refusal-crossed", label = subject(label)),
        Refusal::Skipped(label) => tr!("qwixx-refusal-skipped", label = subject(label)),
        Refusal::TooFewCrosses { last, colour } => {
            tr!("qwixx-refusal-too-few-crosses", label = subject(last), colour = selector(colour))
        }
        Refusal::NothingBeside(label) => {
            tr!("qwixx-refusal-nothing-beside", label = subject(label))
        }
        Refusal::NotWhiteSum { label, sum } => {
            tr!("qwixx-refusal-not-white-sum", sum, label = terms::label(label))
        }
        Refusal::NotColourSum { colour, number } => {
            tr!("qwixx-refusal-not-colour-sum", number, colour = selector(Some(colour)))
        }
        _ => untranslated(error),
    }
}

pub(in crate::games) fn record(error: &RecordError) -> String {
    match error {
        RecordError::UnknownSheet => tr!("qwixx-record-unknown-sheet"),
        RecordError::TurnParts => tr!("qwixx-record-turn-parts"),
        RecordError::DiceCount => tr!("qwixx-record-dice-count"),
        RecordError::NotADie => tr!("qwixx-record-not-a-die"),
        RecordError::WhiteCount { players, found } => {
            tr!("qwixx-record-white-count", players = *players, found = *found)
        }
        RecordError::ColourCount => tr!("qwixx-record-colour-count"),
        RecordError::Dice(error) => match error {
            DiceError::Face(face) => tr!("qwixx-dice-face", face = *face),
            DiceError::WhiteMissing => tr!("qwixx-dice-white-missing"),
            _ => untranslated(error),
        },
        RecordError::Notation(error) => match error {
            NotationError::NotABox(text) => tr!("qwixx-notation-not-a-box", text = &**text),
            NotationError::Repeated(text) => tr!("qwixx-notation-repeated", text = &**text),
            NotationError::Penalties => tr!("qwixx-notation-penalties"),
            NotationError::Impossible(error) => refusal(error),
            _ => untranslated(error),
        },
        RecordError::Refused(refusal) => games::refusal(refusal),
        RecordError::CrossRefused { cross, player, refusal } => {
            let (name, why) = (full_name(player), games::refusal(refusal));
            tr!("qwixx-record-cross-refused", cross = &**cross, name, why)
        }
    }
}

#[test]
fn the_english_is_the_engines() {
    use RecordError::*;
    use Refusal::*;
    use crisscross_engine::qwixx::{Colour, Row, Sheet};
    use crisscross_engine::record::HeaderError;
    use crisscross_engine::{Name, Seat, Setup};

    let mut refusals = vec![GameOver, NotRolled, AlreadyRolled, NoSuchSeat, AlreadyChosen];
    refusals.extend([NotRoller, WhiteIsOver, EndsFirst, NoBonusRows]);
    for colour in Colour::ALL {
        refusals.extend([DieMissing(colour), DieGone(colour), NotColourSum { colour, number: 7 }]);
    }
    for row in Row::COLOURED.into_iter().chain(Row::BONUS) {
        let label = Sheet::Bonus.label(row.last());
        refusals.extend([Locked, Crossed, Skipped, NothingBeside].map(|refusal| refusal(label)));
        refusals.push(NotWhiteSum { label, sum: 4 });
        refusals.push(TooFewCrosses { last: label, colour: label.colour() });
    }
    let mut errors = vec![UnknownSheet, TurnParts, DiceCount, NotADie, ColourCount];
    errors.extend([DiceError::Face(7), DiceError::WhiteMissing].map(Dice));
    errors.extend(
        [NotationError::NotABox, NotationError::Repeated].map(|error| Notation(error("R1".into()))),
    );
    errors.extend([NotationError::Penalties, NotRolled.into()].map(Notation));
    let (cross, player) = ("R5".into(), Name::of_seat(Seat::FIRST));
    errors.push(CrossRefused { cross, player, refusal: NotRoller.into() });
    errors.push(WhiteCount { players: 2, found: 3 });
    for error in errors.into_iter().chain(refusals.into_iter().map(|it| Refused(it.into()))) {
        assert_eq!(record(&error), untranslated(error));
    }
    let nobody =
        Setup::new(crisscross_engine::Rules::Qwixx(Sheet::Classic), Vec::new()).unwrap_err();
    let cause = HeaderError::PlayerCount(nobody).into();
    assert_eq!(games::record_error(&cause), untranslated(cause));
}
