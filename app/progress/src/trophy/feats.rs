//! What is remarkable about one round. It is worked out once, from the moves, and stored.

use std::iter;

use crisscross_engine::qwixx::{self, Row};
use crisscross_engine::tictactoe::{Board, Cell, Mark, Mode, Size};
use crisscross_engine::{Position, Seat, Snapshot};

/// The number of each is its stored bit, so the list grows only at its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Feat {
    Turnaround,
    Fork,
    TwoLines,
    ThreeBlocks,
    LastSquare,
    AroundTheMiddle,
    LongLine,
    TwoLocks,
    NoPenalty,
    EveryRow,
    NarrowWin,
    Comeback,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Feats(pub(crate) u32);

impl Feats {
    /// Those of `seat` in a round that is over.
    pub(crate) fn of(game: &Snapshot, seat: Seat) -> Self {
        if game.forfeited.is_some() {
            return Self::default();
        }
        let has_won = game.winners == Some(seat.into()) && game.setup.seats().len() > 1;
        let lost_the_first =
            game.tally.series().first().is_some_and(|won| !won.is_empty() && !won.contains(seat));
        let took_the_series = game.tally.series_winners() == Some(seat.into());
        let in_the_round = match &game.position {
            Position::TicTacToe(duel) if has_won => of_winner(duel.board(), duel.mark(seat)),
            Position::TicTacToe(_) => Self::default(),
            Position::Qwixx(qwixx) => of_card(qwixx, seat, has_won),
        };
        in_the_round.and(Self::among([(Feat::Turnaround, lost_the_first && took_the_series)]))
    }

    pub(super) const fn has(self, feat: Feat) -> bool {
        self.0 >> feat as u32 & 1 == 1
    }

    pub(super) const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    fn among(feats: impl IntoIterator<Item = (Feat, bool)>) -> Self {
        Self(feats.into_iter().map(|(feat, is_done)| u32::from(is_done) << feat as u32).sum())
    }
}

fn of_winner(end: &Board, mark: Mark) -> Feats {
    let (size, mode) = (end.rules().size(), end.rules().mode());
    // There, it is the loser who makes the line.
    if mode == Mode::Misere {
        return Feats::default();
    }
    let rival = if mark == Mark::X { Mark::O } else { Mark::X };
    let (mut board, mut blocks, mut threats) = (Board::new(end.rules().clone()), 0, 0);
    // Where marks vanish, three in a row may be no threat at all.
    let moves = if mode == Mode::Vanishing { &[] } else { end.moves() };
    for (number, &cell) in moves.iter().enumerate() {
        if number + 2 == moves.len() {
            let cells = board.legal_moves().into_iter();
            threats = cells.filter(|&cell| would_win(&board, cell, mark)).count();
        }
        blocks += usize::from(board.turn() == mark && would_win(&board, cell, rival));
        if board.play(cell).is_err() {
            break;
        }
    }
    let is_full = size.cells().all(|cell| end.get(cell).is_some() || end.is_rock(cell));
    let gave_up_the_middle = size == Size::default() && end.get(Cell { x: 1, y: 1 }) == Some(rival);
    Feats::among([
        (Feat::Fork, threats >= 2),
        (Feat::TwoLines, end.lines().len() >= 2),
        (Feat::ThreeBlocks, blocks >= 3),
        (Feat::LastSquare, is_full),
        (Feat::AroundTheMiddle, gave_up_the_middle),
        (Feat::LongLine, size.width().min(size.height()) >= 13 && size.line() >= 5),
    ])
}

/// Whether `mark` in the free `cell` would make a line, whoever is to move.
fn would_win(board: &Board, cell: Cell, mark: Mark) -> bool {
    let (size, is_exact) = (board.rules().size(), board.rules().mode() == Mode::Exact);
    let run = |across: i8, down: i8| {
        let next = |cell: &Cell| {
            let (x, y) = (cell.x.checked_add_signed(across)?, cell.y.checked_add_signed(down)?);
            Some(Cell { x, y }).filter(|&next| size.contains(next) && board.get(next) == Some(mark))
        };
        iter::successors(next(&cell), next).count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, down)| {
        let (length, line) = (1 + run(across, down) + run(-across, -down), size.line().into());
        length == line || (length > line && !is_exact)
    })
}

fn of_card(game: &qwixx::Game, seat: Seat, has_won: bool) -> Feats {
    let card = game.card(seat);
    let locks = Row::COLOURED.into_iter().filter(|&row| card.has_lock(row)).count();
    Feats::among([
        (Feat::TwoLocks, locks >= 2),
        (Feat::NoPenalty, has_won && card.penalties() == 0),
        (Feat::EveryRow, Row::COLOURED.into_iter().all(|row| card.crosses_in(row) >= 6)),
        (Feat::NarrowWin, has_won && lead(game, seat) <= 2),
        (Feat::Comeback, has_won && worst_lead(game, seat) <= -15),
    ])
}

/// How far `seat` is ahead of the best of the others.
fn lead(game: &qwixx::Game, seat: Seat) -> i32 {
    let best = game.seats().without(seat).iter().map(|rival| game.card(rival).score()).max();
    game.card(seat).score() - best.unwrap_or(0)
}

/// The least lead that `seat` had between two turns.
fn worst_lead(end: &qwixx::Game, seat: Seat) -> i32 {
    let starter = end.turns().first().map_or(Seat::FIRST, |turn| turn.roller());
    let mut position = Position::Qwixx(qwixx::Game::new(end.sheet(), end.seats().len(), starter));
    let leads = Position::Qwixx(end.clone()).steps().into_iter().filter_map(|step| {
        position.apply(step).ok()?;
        match &position {
            Position::Qwixx(game) if game.phase() == qwixx::Phase::Rolling => {
                Some(lead(game, seat))
            }
            _ => None,
        }
    });
    leads.min().unwrap_or(0)
}
