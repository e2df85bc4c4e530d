use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::Range;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::generator::BookGenerator;
use super::*;
use crate::tictactoe::computer::connect_four::solver::BitboardSolver;
use crate::tictactoe::computer::testing::board;
use crate::tictactoe::computer::{Limits, Mastermind, Position};
use crate::tictactoe::{Mark, Status};

const FOUR: &str = "7x6x4 gravity";
/// What half a core searches in a second.
const NODES: u64 = 1_400_000;

/// Mastermind's turns in a game against random moves that do not lose at once, each with its value.
fn turns(side: Mark, rng: &mut StdRng) -> (Vec<(Board, Option<Value>)>, Status) {
    let (mut board, mut turns) = (board(FOUR, ""), Vec::new());
    let mut mastermind = Mastermind::new();
    mastermind.set_threads(NonZeroUsize::MIN);
    while board.status() == Status::Playing {
        let cell = if board.turn() == side {
            let advice = mastermind.decide(&board, &Limits::unlimited().max_nodes(NODES), rng);
            turns.push((board.clone(), advice.value));
            advice.cell
        } else {
            let position = Position::new(&board);
            position.grid().cell(*position.candidates().choose(rng).unwrap())
        };
        board.play(cell).unwrap();
    }
    (turns, board.status())
}

#[test]
fn it_is_in_order_and_within_a_megabyte() {
    let Book(entries) = Book::of(board(FOUR, "").rules());
    assert!(entries.is_sorted() && (1000..=125_000).contains(&entries.len()));
}

#[test]
fn every_move_is_proven_and_the_starter_always_wins() {
    let (mut rng, mut openings) = (StdRng::seed_from_u64(1), HashSet::new());
    for side in [Mark::X, Mark::O].repeat(30) {
        let (turns, status) = turns(side, &mut rng);
        let values: Option<Vec<_>> = turns.iter().map(|(_, value)| *value).collect();
        let rank = |value: &Value| VALUES.iter().position(|other| other == value);
        assert!(values.as_ref().is_some_and(|it| it.is_sorted_by_key(rank)), "{turns:?}");
        assert!(side == Mark::O || turns[0].1 == Some(Value::Win));
        assert!(turns.iter().all(|turn| turn.1 != Some(Value::Win)) || status == Status::Won(side));
        openings.extend((side == Mark::X).then(|| turns[2].0.moves()[..3].to_vec()));
    }
    assert!(openings.len() > WIDTH, "some reply has more than one answer");
}

/// The position that is filed under `code`.
fn decoded(layout: &Layout<u64>, code: u64) -> Bitboards<u64> {
    // A column with n marks has a code of at least 2^n - 1.
    let filled = |x: usize| (1_u64 << ((code >> (7 * x) & 127) + 1).ilog2()) - 1;
    let occupied = (0..WIDTH).map(|x| filled(x) << (7 * x)).sum::<u64>();
    let own = code - occupied;
    Bitboards { own, occupied, opponent_threats: layout.completions(own ^ occupied) & !occupied }
}

/// Checks the value and the moves of each of `entries` without a book, and gives the values.
fn prove_afresh(book: Book, entries: impl Iterator<Item = Bitboards<u64>>) -> Vec<Value> {
    let mut solver =
        BitboardSolver::<u64>::new(&board(FOUR, ""), 1 << 22, Book::default()).unwrap();
    let check = |position| {
        solver.root = position;
        let (layout, entry) = (&solver.layout, book.entry(&solver.layout, position).unwrap());
        let is_safe =
            |&square: &Square| layout.non_losing_moves(position) & layout.bit(square) != 0;
        let safe: Vec<_> = (0..42).filter(is_safe).collect();
        let chosen = safe.iter().filter(|&&square| entry.has(square)).map(|&square| vec![square]);
        assert!(chosen.clone().count() == entry.columns.count_ones() as usize && entry.columns > 0);
        for mut moves in chosen.chain([safe.clone()]) {
            assert_eq!(solver.value(Limits::unlimited(), &mut moves).unwrap().value, entry.value);
        }
        entry.value
    };
    entries.map(check).collect()
}

fn positions(book: Book) -> impl Iterator<Item = Bitboards<u64>> {
    let layout = Layout::new(board(FOUR, "").rules()).unwrap();
    book.0.iter().map(move |&bytes| decoded(&layout, u64::from_be_bytes(bytes) >> CODE_SHIFT))
}

#[test]
fn a_sample_is_proven_afresh() {
    let (book, rng) = (Book::of(board(FOUR, "").rules()), &mut StdRng::seed_from_u64(2));
    let mut sample = |marks: Range<u32>, count| {
        positions(book).filter(|it| marks.contains(&it.occupied.count_ones())).sample(rng, count)
    };
    let values = prove_afresh(book, [sample(4..8, 4), sample(8..42, 40)].into_iter().flatten());
    assert!(VALUES.iter().all(|value| values.contains(value)), "{values:?}");
}

#[test]
fn the_generator_makes_sound_entries() {
    let start = board(FOUR, "d1 d2 d3 d4 d5 c1 c2 c3 c4 g1 g2 g3 g4");
    let mut generator = BookGenerator::new(&start).unwrap();
    generator.follow(&start);
    generator.cover(&start, 1);
    let made = Book(generator.bytes().leak().as_chunks().0);
    assert!(made.0.is_sorted() && prove_afresh(made, positions(made)).len() > 1);
}
