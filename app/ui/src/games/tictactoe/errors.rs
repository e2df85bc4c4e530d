//! Why a mark is refused, and what is wrong with a line of a record.

#![deny(clippy::wildcard_enum_match_arm)]

use crisscross_engine::tictactoe::{ParseCellError, RecordError, Refusal, RulesError, Size};

use crate::games;
use crate::words::errors::untranslated;
use crate::words::tr;

pub(in crate::games) fn refusal(error: Refusal) -> String {
    match error {
        Refusal::GameOver => tr!("refusal-game-over"),
        Refusal::OffBoard => tr!("tictactoe-refusal-off-board"),
        Refusal::Taken => tr!("tictactoe-refusal-taken"),
        Refusal::Rock => tr!("tictactoe-refusal-rock"),
        Refusal::Fading => tr!("tictactoe-refusal-fading"),
        Refusal::ColumnFull => tr!("tictactoe-refusal-column-full"),
        Refusal::Floating => tr!("tictactoe-refusal-floating"),
        Refusal::OtherBoard => tr!("ultimate-refusal-other-board"),
        Refusal::BoardClosed => tr!("ultimate-refusal-board-closed"),
        _ => untranslated(error),
    }
}

fn rules(error: RulesError) -> String {
    let fewest = Size::MIN_SIDE;
    match error {
        RulesError::Notation => tr!("tictactoe-rules-notation"),
        RulesError::Side => tr!("tictactoe-rules-side", fewest, most = Size::MAX_SIDE),
        RulesError::Line { longest } => tr!("tictactoe-rules-line", fewest, longest),
        RulesError::UnknownMode => tr!("tictactoe-rules-unknown-mode"),
        RulesError::UnwantedRocks => tr!("tictactoe-rules-unwanted-rocks"),
        RulesError::RockOffBoard(cell) => {
            tr!("tictactoe-rules-rock-off-board", square = cell.to_string())
        }
        RulesError::NoRoom => tr!("tictactoe-rules-no-room"),
        RulesError::UltimateIsFixed => tr!("ultimate-rules-fixed"),
        _ => untranslated(error),
    }
}

pub(in crate::games) fn record(error: &RecordError) -> String {
    match *error {
        RecordError::Rules(error) => rules(error),
        RecordError::Cell(error) => match error {
            ParseCellError::Notation => tr!("tictactoe-record-square"),
            ParseCellError::OffBoard => refusal(Refusal::OffBoard),
            _ => untranslated(error),
        },
        RecordError::Refused(ref refusal) => games::refusal(refusal),
        RecordError::ColumnRefused { number, ref refusal } => {
            tr!("tictactoe-record-column-refused", number, why = games::refusal(refusal))
        }
        RecordError::TooManyMoves { most } => tr!("tictactoe-record-too-many-moves", most),
        RecordError::CaroBlocked => tr!("tictactoe-record-caro-blocked"),
        RecordError::PsqMove => tr!("tictactoe-record-psq-move"),
        RecordError::SgfOtherGame => tr!("tictactoe-record-sgf-other-game"),
        RecordError::SgfSize => tr!("tictactoe-record-sgf-size"),
        RecordError::SgfMove => tr!("tictactoe-record-sgf-move"),
        RecordError::SgfSetupInPlay => tr!("tictactoe-record-sgf-setup-in-play"),
        RecordError::SgfOutOfTurn => tr!("tictactoe-record-sgf-out-of-turn"),
        RecordError::SgfTooDeep { most } => tr!("tictactoe-record-sgf-too-deep", most),
        RecordError::SgfEarlyEnd => tr!("tictactoe-record-sgf-early-end"),
        RecordError::SgfStrayCharacter => tr!("tictactoe-record-sgf-stray-character"),
        RecordError::SgfCutShort => tr!("tictactoe-record-sgf-cut-short"),
    }
}

#[test]
fn the_english_is_the_engines() {
    use RecordError::*;
    use Refusal::*;
    use RulesError::*;
    use crisscross_engine::record::HeaderError;
    use crisscross_engine::{Refusal as Table, Setup, tictactoe};

    let mut errors = vec![CaroBlocked, PsqMove, SgfOtherGame, SgfSize, SgfMove, SgfSetupInPlay];
    errors.extend([SgfOutOfTurn, SgfEarlyEnd, SgfStrayCharacter, SgfCutShort]);
    errors.extend([TooManyMoves { most: 9 }, SgfTooDeep { most: 9 }]);
    errors.push(ColumnRefused { number: 7, refusal: ColumnFull.into() });
    errors.extend([ParseCellError::Notation, ParseCellError::OffBoard].map(Cell));
    errors.extend([Notation, Side, UnknownMode, UnwantedRocks, NoRoom, UltimateIsFixed].map(Rules));
    errors.extend([Line { longest: 4 }, RockOffBoard(tictactoe::Cell { x: 8, y: 9 })].map(Rules));
    errors.extend(
        [GameOver, OffBoard, Taken, Rock, Fading, Floating, OtherBoard, BoardClosed]
            .map(|it| Refused(it.into())),
    );
    errors.extend([Table::NotYourTurn, Table::GameOver, Table::RoundNotOver].map(Refused));
    errors.extend([Table::Paused, Table::OutOfPlace, Table::NoSuchSeat].map(Refused));
    errors.push(Refused(Table::NoSuchMove));
    for error in errors {
        assert_eq!(record(&error), untranslated(error));
    }
    let nobody = Setup::new(crisscross_engine::Rules::TicTacToe(Default::default()), Vec::new())
        .unwrap_err();
    let cause = HeaderError::PlayerCount(nobody).into();
    assert_eq!(games::record_error(&cause), untranslated(cause));
}
