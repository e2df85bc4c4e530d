//! The cards of How to play. Their boards are made up to suit the mode and the length of the line.

use std::time::Duration;

use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Rules, Size};

use super::board::{Animation, BoardView};
use super::{Choices, example_rules, setup, terms, ultimate};
use crate::games::{HelpCard, Topic};
use crate::skin::Skins;
use crate::words::{self, tr};

type Picture = BoardView<'static, std::convert::Infallible>;

pub(crate) fn topic(page: &setup::Screen, choices: &Choices, skins: Skins) -> Topic {
    let (size, mode) = page.game(choices, skins.rule());
    let rules = example_rules(size, mode);
    Topic::of_rules(crisscross_engine::Rules::TicTacToe(rules))
}

pub(crate) fn cards(rules: &Rules) -> Vec<HelpCard> {
    if rules.is_ultimate() {
        return ultimate::cards();
    }
    let (size, line) = (rules.size(), rules.size().line());
    let mode = &*words::selector(rules.mode());
    let mut cards = vec![
        HelpCard::new(
            tr!("tictactoe-help-turns"),
            tr!("tictactoe-help-turns-about"),
            Picture::picture(opening(rules)),
        ),
        HelpCard::new(
            tr!("tictactoe-help-line", line),
            tr!("tictactoe-help-line-about", mode, line),
            Picture::picture(played(square(line, rules.mode()), race(line, rules.mode()))),
        ),
        HelpCard::new(
            terms::mode(rules.mode()).text,
            tr!("tictactoe-help-mode", mode, line),
            twist(rules),
        ),
    ];
    if rules.mode() != Mode::Misere {
        let (heading, words) = (tr!("tictactoe-help-block"), tr!("tictactoe-help-block-about"));
        cards.push(HelpCard::new(heading, words, block(line, rules.mode())));
    }
    // Under Vanishing the board need never fill.
    if rules.mode() != Mode::Vanishing {
        let (heading, words) = (tr!("tictactoe-help-draw"), tr!("tictactoe-help-draw-about"));
        cards.push(HelpCard::new(heading, words, Picture::picture(drawn_game(size))));
    }
    cards
}

/// An empty board with some room around a line of that length.
fn roomy(line: u8, mode: Mode) -> Board {
    let side = (line + 2).min(Size::MAX_SIDE);
    board(Size::new(side, side, line).unwrap_or_default(), mode)
}

/// The same, but three in a row keeps the board that everybody knows.
fn square(line: u8, mode: Mode) -> Board {
    if line == Size::MIN_SIDE { board(Size::default(), mode) } else { roomy(line, mode) }
}

/// Without rocks, which might lie in the way of the example.
fn board(size: Size, mode: Mode) -> Board {
    Board::new(Rules::new(size, mode, &[]).unwrap_or_else(|_| Rules::classic(size)))
}

fn played(mut board: Board, moves: impl IntoIterator<Item = (u8, u8)>) -> Board {
    for (x, y) in moves {
        let refusal = board.play(board.landing(Cell { x, y }));
        debug_assert_eq!(refusal, Ok(()));
    }
    board
}

/// X's moves and O's, in turn.
fn in_turn(
    own: impl IntoIterator<Item = (u8, u8)>,
    other: impl IntoIterator<Item = (u8, u8)>,
) -> Vec<(u8, u8)> {
    let mut other = other.into_iter();
    own.into_iter().flat_map(|cell| [Some(cell), other.next()]).flatten().collect()
}

/// The player's own board, after three moves near its middle.
fn opening(rules: &Rules) -> Board {
    let (mut board, size) = (Board::new(rules.clone()), rules.size());
    let (x, y) = (size.width() / 2, size.height() / 2);
    for (x, y) in [(x, y), (x - 1, y - 1), (x + 1, y - 1)] {
        let distance = |cell: &Cell| cell.x.abs_diff(x) + cell.y.abs_diff(y);
        let nearest = board.legal_moves().into_iter().min_by_key(distance);
        board = played(board, nearest.map(|cell| (cell.x, cell.y)));
    }
    board
}

/// Moves with which X makes a line from a corner, just ahead of O.
fn race(line: u8, mode: Mode) -> Vec<(u8, u8)> {
    if mode == Mode::Gravity {
        in_turn((0..line).map(|x| (x, 0)), (0..line - 1).map(|x| (x, 0)))
    } else {
        in_turn((0..line).map(|step| (step, step)), (1..line).map(|x| (x, 0)))
    }
}

/// X is one short of a line, and O is shown where to stop it.
fn block(line: u8, mode: Mode) -> Picture {
    let moves = race(line, mode);
    let board = played(square(line, mode), moves[..moves.len() - 2].iter().copied());
    let advised = moves.last().map(|&(x, y)| (board.landing(Cell { x, y }), Mark::O));
    Picture { advised, ..Picture::picture(board) }
}

/// What is special about the mode.
fn twist(rules: &Rules) -> Picture {
    const FALLING: Duration = Duration::from_millis(170);
    let (mode, line) = (rules.mode(), rules.size().line());
    let zigzag = |length, top: u8, first| (0..length).map(move |x| (x, top + (x + first) % 2));
    Picture::picture(match mode {
        Mode::Classic | Mode::Exact => {
            // The gap is filled last, so that no shorter line comes first.
            let line = line.min(Size::MAX_SIDE - 1);
            let (middle, row) = (line / 2 + 1, [0].into_iter().chain(2..=line).chain([1]));
            let around = (0..line).map(|x| (x + 1, middle - 1 + 2 * (x % 2)));
            played(roomy(line, mode), in_turn(row.map(|x| (x, middle)), around))
        }
        Mode::Misere => {
            let moves = in_turn(zigzag(line, 0, 0), (0..line).map(|x| (x, 2)));
            played(square(line, mode), moves)
        }
        Mode::Vanishing => {
            played(square(line, mode), in_turn(zigzag(line, 0, 0), zigzag(line, 0, 1)))
        }
        Mode::Rocks => Board::new(rules.clone()),
        Mode::Gravity => {
            let board = played(roomy(line, mode), [1, 2, 2, 1, 2, 3].map(|x| (x, 0)));
            return Picture {
                animation: Animation::at(&board, FALLING),
                ..Picture::picture(board)
            };
        }
    })
}

/// A full board without a line. A small one serves for every longer line.
fn drawn_game(size: Size) -> Board {
    if size.line() == Size::MIN_SIDE {
        let moves = [(1, 1), (0, 0), (2, 0), (0, 2), (0, 1), (2, 1), (1, 0), (1, 2), (2, 2)];
        return played(board(Size::default(), Mode::Classic), moves);
    }
    let size = Size::new(4, 4, 4).unwrap_or_default();
    let (own, other): (Vec<_>, Vec<_>) =
        size.cells().map(|cell| (cell.x, cell.y)).partition(|(x, y)| (x / 2 + y) % 2 == 0);
    played(board(size, Mode::Classic), in_turn(own, other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mode_and_line_has_pictures_that_show_what_their_cards_say() {
        for (mode, line) in
            Mode::ALL.into_iter().flat_map(|mode| (3..=25).map(move |it| (mode, it)))
        {
            let sides = [(line, line), (line, 3), (3, line)];
            for (width, height) in sides {
                let rules = example_rules(Size::new(width, height, line).unwrap(), mode);
                assert!((3..=6).contains(&cards(&rules).len()));
                let twist = twist(&rules).board;
                let has_line = matches!(mode, Mode::Classic | Mode::Misere);
                assert_eq!(!twist.lines().is_empty(), has_line, "{mode} {line}");
                assert_eq!(twist.fading().is_some(), mode == Mode::Vanishing);
                let drawn = drawn_game(rules.size());
                assert!(drawn.lines().is_empty() && drawn.legal_moves().is_empty());
            }
            let won = played(square(line, mode), race(line, mode));
            assert_eq!(won.lines()[0].cells().count(), usize::from(line));
        }
    }
}
