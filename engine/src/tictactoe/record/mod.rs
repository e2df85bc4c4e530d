//! The settings and moves of a Tic Tac Toe record.

mod gomoku;
mod move_list;

pub use self::gomoku::write::{psq, sgf};
use self::gomoku::{psq, sgf};
pub use self::move_list::read_moves;
use super::{Board, Cell, Mode, NamedMode, ParseCellError, Rules, RulesError, Size};
use crate::input::is_number;
use crate::record::{
    Contents, File, Header, KINDS, Line, ParseError, Parsed, Reader, Setting, gives_a_variant,
};
use crate::{Move, Player, Position, Refusal, Seat, Setup, Table};

const BOARD: &str = "board";
const MODE: &str = "mode";
const ROCKS: &str = "rocks";

/// Only a vanishing game can go on for so long.
const MOST_MOVES: usize = 20_000;

pub(super) const READER: Reader = Reader {
    settings: &[
        Setting { key: BOARD, is_implied_by: implies_a_board },
        Setting { key: MODE, is_implied_by: implies_a_mode },
        Setting { key: ROCKS, is_implied_by: implies_rocks },
    ],
    is_like_moves,
    read,
    import,
};

/// What can be wrong with a line of a Tic Tac Toe record, in any format.
#[doc(hidden)]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    Rules(RulesError),
    #[error(transparent)]
    Cell(ParseCellError),
    #[error(transparent)]
    Refused(Refusal),
    #[error("Move {number}: {refusal}")]
    ColumnRefused { number: usize, refusal: Refusal },
    #[error("A record can have up to {most} moves")]
    TooManyMoves { most: usize },
    #[error(
        "In Caro, five in a row with both ends blocked does not win. \
             Crisscross does not have that rule"
    )]
    CaroBlocked,
    #[error("A move is a column, a row and a time, like 10,11,250")]
    PsqMove,
    #[error("This SGF file holds another game. {KINDS}")]
    SgfOtherGame,
    #[error("A board's size is a number, like 15")]
    SgfSize,
    #[error("A move is two letters, like hh")]
    SgfMove,
    #[error("Stones cannot be added or removed in play")]
    SgfSetupInPlay,
    #[error("The players take turns")]
    SgfOutOfTurn,
    #[error("Variations can nest up to {most} deep")]
    SgfTooDeep { most: usize },
    #[error("The game ends here, but moves follow. In a comment, write ] as \\]")]
    SgfEarlyEnd,
    #[error("This does not belong in an SGF file")]
    SgfStrayCharacter,
    #[error("The file ends in the middle of the game")]
    SgfCutShort,
}

/// One line for each move by X and its answer.
pub(super) fn write(board: &Board) -> Contents {
    let rules = board.rules();
    let mut settings =
        vec![(BOARD, rules.size().to_string()), (MODE, rules.named_mode().to_string())];
    if !rules.rocks().is_empty() {
        settings.push((ROCKS, spaced(rules.rocks())));
    }
    Contents { settings, moves: board.moves().chunks(2).map(spaced).collect() }
}

fn spaced(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ")
}

fn read(header: &Header<'_>, lines: &[Line<'_>]) -> Parsed {
    let rules = rules(header)?;
    let size = rules.size();
    play(header.table(crate::Rules::TicTacToe(rules), Some(2))?, size, lines)
}

fn import(file: &File<'_>) -> Option<Parsed> {
    if sgf::is_sgf(file.text) {
        return Some(sgf::read(file.bytes));
    } else if file.has_game_line {
        return None;
    }
    // An SGF file may start with other text, such as the mail that it came in.
    psq::read(file.lines).or_else(|| match sgf::read(file.bytes) {
        Err(ParseError::NoGame) => move_list::read(file.lines),
        read => Some(read),
    })
}

/// A table without rocks for two people. An empty name gives way to that of its seat.
fn new_table(size: Size, mode: Mode, names: [&str; 2]) -> Table {
    table_for(Rules::new(size, mode, &[]).expect("there are no rocks"), names)
}

fn table_for(rules: Rules, [first, second]: [&str; 2]) -> Table {
    let rules = crate::Rules::TicTacToe(rules);
    let players = vec![Player::human(first, Seat::FIRST), Player::human(second, Seat::SECOND)];
    Table::new(Setup::new(rules, players).expect("the game is for two"))
}

fn board(table: &Table) -> Option<&Board> {
    let Position::TicTacToe(game) = table.position() else { return None };
    Some(game.board())
}

/// `table`, after the moves in `lines` on its board of that `size`.
fn play(mut table: Table, size: Size, lines: &[Line<'_>]) -> Parsed {
    for &line in lines {
        for word in words(line) {
            if table.position().progress() == MOST_MOVES {
                return Err(line.error(RecordError::TooManyMoves { most: MOST_MOVES }));
            }
            mark(&mut table, cell(size, line, &word)?)
                .map_err(|why| line.error_at(&word, RecordError::Refused(why)))?;
        }
    }
    Ok(table)
}

/// Plays `cell` for whoever is to move.
fn mark(table: &mut Table, cell: Cell) -> Result<(), Refusal> {
    table.play(table.position().active_seat(), Move::Mark(cell))
}

fn cell(size: Size, line: Line<'_>, word: &str) -> Parsed<Cell> {
    size.parse_cell(word).map_err(|why| line.error_at(word, RecordError::Cell(why)))
}

fn is_like_moves(line: Line<'_>) -> bool {
    let largest = Size::new(Size::MAX_SIDE, Size::MAX_SIDE, Size::MIN_SIDE).unwrap_or_default();
    let words = words(line);
    !words.is_empty() && words.iter().all(|word| largest.parse_cell(word).is_ok())
}

fn implies_a_board(title: Line<'_>) -> bool {
    title.folded().replace(" x ", "x").split(|c: char| !c.is_alphanumeric()).any(|word| {
        let sides = || word.split('x');
        word.contains('x') && sides().all(is_number) && sides().any(|side| side != "3")
    })
}

fn implies_a_mode(title: Line<'_>) -> bool {
    // "Ultimate" is too common a word in titles to count.
    let is_variant = |mode| !matches!(mode, Mode::Classic | Mode::Rocks);
    gives_a_variant(title) || title.words().iter().any(|word| word.parse().is_ok_and(is_variant))
}

fn implies_rocks(title: Line<'_>) -> bool {
    let text = title.folded().replace(" x ", "x");
    text.split_once([':', '=', ' ']).is_some_and(|(label, text)| {
        label.starts_with("ro") && is_like_moves(Line { text, ..title })
    })
}

fn rules(header: &Header<'_>) -> Parsed<Rules> {
    // On no other board does the length of a line go without saying.
    let size = |text: &str| if text == "3x3" { Ok(Size::default()) } else { text.parse() };
    let size = header.parse(BOARD, |text| size(text).map_err(RecordError::Rules))?;
    let game = |text: &str| text.parse::<NamedMode>()?.on(size);
    let game = header.parse(MODE, |text| game(text).map_err(RecordError::Rules))?;
    let (size, mode) =
        game.map_or((size.unwrap_or_default(), None), |(size, mode)| (size, Some(mode)));
    let line = header.value(ROCKS).unwrap_or(Line { number: 0, text: "" });
    let rocks =
        words(line).iter().map(|word| cell(size, line, word)).collect::<Parsed<Vec<_>>>()?;
    let implied = if rocks.is_empty() { Mode::Classic } else { Mode::Rocks };
    Rules::new(size, mode.unwrap_or(implied), &rocks)
        .map_err(|why| line.error(RecordError::Rules(why)))
}

/// One word for each cell. A comma joins two bare numbers, even across spaces; any other comma or
/// semicolon only parts cells. A letter starts a new one, as in `h8i9`.
fn words(line: Line<'_>) -> Vec<String> {
    let mut text = String::new();
    for c in line.moves().replace(" ,", ",").chars() {
        let follows_a_cell = text.ends_with(|last: char| last.is_ascii_digit() || last == ',');
        if c.is_ascii_alphabetic() && follows_a_cell {
            text.push(' ');
        }
        text.push(c);
    }
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', ';']).filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last) if last.strip_suffix(',').is_some_and(is_number) => last.push_str(word),
            _ => words.push(word.to_owned()),
        }
    }
    words.iter().map(|word| word.strip_suffix(',').unwrap_or(word).to_owned()).collect()
}
