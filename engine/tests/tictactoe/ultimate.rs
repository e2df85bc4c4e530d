use std::time::{Duration, SystemTime};

use crisscross_engine::tictactoe::{
    Board, Candidates, Cell, Effect, ExplainedMove, Gain, Mark, Mode, Outcome, Puzzle, Refusal,
    Rules, RulesError, Size, SmallBoards, Status, Value, choose, static_score,
};
use crisscross_engine::{Budget, Level, Position, Save, record};
use rand::seq::IndexedRandom;

use crate::support::{after, final_score, seeded, unhurried, value_of, wander};

const A: &str =
    "87 74 45 58 80 07 73 30 02 21 15 57 78 82 27 76 61 13 31 17 71 14 44 41 16 63 38 81 11 18";
const B: &str = "87 77 72 22 20 00 04 43 32 28 82 24 46 63 34 41 13 35 54 40 03 36 62 23 33 30 05 \
                 55 58 85 56 60 80 51 11 14 45 53 37 76 65 50 83 38 84";

fn rules() -> Rules {
    Rules::classic(Size::ULTIMATE)
}

/// A move is its small board and then its place there.
fn at(word: &str) -> Cell {
    let [board, place] = [0, 1].map(|index| usize::from(word.as_bytes()[index] - b'0'));
    SmallBoards::cell(board, place)
}

fn game(moves: &str) -> Board {
    moves.split_whitespace().fold(Board::new(rules()), |board, word| after(&board, at(word)))
}

fn sequences(board: &Board, length: usize) -> usize {
    let moves = board.legal_moves().into_iter();
    match length {
        1 => moves.len(),
        _ => moves.map(|cell| sequences(&after(board, cell), length - 1)).sum(),
    }
}

fn free_cells(board: &Board) -> usize {
    let is_open =
        |cell| board.small_boards().unwrap().status(SmallBoards::locate(cell).0) == Status::Playing;
    Size::ULTIMATE.cells().filter(|&cell| is_open(cell) && board.get(cell).is_none()).count()
}

/// Plain minimax to so many `plies`, at which an open game counts as drawn.
fn score(board: &Board, plies: usize) -> i32 {
    let best =
        || board.legal_moves().into_iter().map(|cell| score_of_move(board, cell, plies)).max();
    final_score(board).or_else(|| (plies > 0).then(best).flatten()).unwrap_or(0)
}

fn score_of_move(board: &Board, cell: Cell, plies: usize) -> i32 {
    let reply = score(&after(board, cell), plies - 1);
    reply.signum() - reply
}

/// Unfinished games that have just come down to so many free cells.
fn endgames(most_free: usize, games: u64) -> impl Iterator<Item = Board> {
    (0..games).filter_map(move |seed| {
        let (mut board, rng) = (Board::new(rules()), &mut seeded(seed));
        while free_cells(&board) > most_free {
            board = after(&board, *board.legal_moves().choose(rng)?);
        }
        (board.status() == Status::Playing).then_some(board)
    })
}

#[test]
fn move_sequences_have_their_known_counts() {
    for (moves, counts) in [
        ("", &[81, 720, 6336, 55_080, 473_256, 4_020_960][..]),
        (A, &[5, 30, 179, 1156, 7262]),
        (B, &[4, 16, 114, 932, 6878]),
    ] {
        let counted: Vec<_> = (1..=counts.len()).map(|it| sequences(&game(moves), it)).collect();
        assert_eq!(counted, counts);
    }
}

#[test]
fn a_move_names_the_next_board_unless_that_is_closed() {
    let sent = game("40");
    assert_eq!(sent.check(at("44")), Err(Refusal::OtherBoard));
    assert_eq!(sent.check(at("40")), Err(Refusal::Taken));
    assert_eq!(sent.small_boards().unwrap().required(), Some(0));

    let free = game("40 04 41 14 42 24");
    assert_eq!(free.small_boards().unwrap().status(4), Status::Won(Mark::X));
    assert_eq!((free.status(), free.legal_moves().len()), (Status::Playing, 69));
    assert_eq!(free.check(at("48")), Err(Refusal::BoardClosed));
}

#[test]
fn only_three_small_boards_in_a_line_win() {
    let (mut wins, mut uneven_draws) = (0, 0);
    for seed in 0..200 {
        let (mut board, rng) = (Board::new(rules()), &mut seeded(seed));
        while let Some(&cell) = board.legal_moves().choose(rng) {
            assert!(board.lines().is_empty());
            board = after(&board, cell);
        }
        let status = |index| board.small_boards().unwrap().status(index);
        let count = |wanted| (0..9).filter(|&index| status(index) == wanted).count();
        if board.status() == Status::Drawn {
            assert!(count(Status::Playing) == 0 && board.lines().is_empty());
            uneven_draws += usize::from(count(Status::Won(Mark::X)) != count(Status::Won(Mark::O)));
        } else {
            let middles: Vec<_> =
                board.lines()[0].cells().step_by(3).map(SmallBoards::locate).collect();
            assert_eq!(middles.len(), 3);
            assert!(
                middles.iter().all(|&(index, place)| place == 4 && status(index) == board.status())
            );
            wins += 1;
        }
    }
    assert!(wins > 100 && uneven_draws > 10, "{wins}, {uneven_draws}");
}

#[test]
fn it_takes_no_twist_and_is_not_the_plain_board_of_its_size() {
    assert_eq!(Rules::new(Size::ULTIMATE, Mode::Gravity, &[]), Err(RulesError::UltimateIsFixed));
    assert_eq!(Rules::drawn(Size::ULTIMATE, Mode::Rocks, &mut seeded(1)), rules());
    assert!(rules().is_ultimate() && !Rules::classic("9x9x3".parse().unwrap()).is_ultimate());
}

#[test]
fn endgames_get_the_value_and_the_length_of_a_plain_minimax() {
    let mut values = Vec::new();
    for board in endgames(9, 150) {
        let (advice, best) =
            (unhurried(&board, Level::Mastermind, &mut seeded(1)), score(&board, 9));
        assert_eq!(advice.value, Some(value_of(best)), "{board:?}");
        assert_eq!(score_of_move(&board, advice.cell, 9), best, "{board:?}");
        assert_eq!(unhurried(&board, Level::Easy, &mut seeded(1)).value, advice.value);
        values.push(value_of(best));
    }
    assert!([Value::Win, Value::Draw, Value::Loss].iter().all(|it| values.contains(it)));
}

#[test]
fn a_value_that_is_proven_early_is_how_the_game_then_ends() {
    let mut decided = 0;
    for mut board in endgames(24, 30) {
        let (mover, rng) = (board.turn(), &mut seeded(2));
        let value = unhurried(&board, Level::Mastermind, rng).value.unwrap();
        while board.status() == Status::Playing {
            board = after(&board, unhurried(&board, Level::Mastermind, rng).cell);
        }
        let end = match value {
            Value::Win => Status::Won(mover),
            Value::Draw => Status::Drawn,
            Value::Loss => Status::Won(mover.other()),
        };
        assert_eq!(board.status(), end);
        decided += usize::from(value != Value::Draw);
    }
    assert!(decided > 5);
}

#[test]
fn a_loss_too_long_to_measure_is_still_put_off() {
    let moves = "4,4 5,4 7,3 4,2 5,8 8,6 8,0 8,2 6,6 0,0 2,2 6,8 0,8 2,6 7,0 3,1 1,3 4,0 4,1 5,5 \
                 7,8 4,6 3,2 2,7 8,4 6,4 0,4 2,4 8,5 7,7 5,3 6,0 0,2 2,8 3,5 5,0 7,1 5,6";
    let board = moves.split(' ').fold(game(""), |board, cell| after(&board, cell.parse().unwrap()));
    for seed in 0..6 {
        let advice = unhurried(&board, Level::Mastermind, &mut seeded(seed));
        assert_eq!((advice.value, score_of_move(&board, advice.cell, 4)), (Some(Value::Loss), 0));
    }
}

#[test]
fn each_level_beats_the_one_below() {
    let rng = &mut seeded(3);
    for levels in Level::ALL.windows(2) {
        let mut half_points = 0;
        for side in [Mark::X, Mark::O].repeat(25) {
            let mut board = Board::new(rules());
            let level = |board: &Board| levels[usize::from(board.turn() == side)];
            while let Some(advice) = choose(&board, level(&board), &Budget::glance(), rng) {
                board.play(advice.cell).unwrap();
            }
            half_points += usize::from(board.status() != Status::Won(side.other()));
            half_points += usize::from(board.status() == Status::Won(side));
        }
        assert!(half_points >= 55, "{half_points}% for {}", levels[1]);
    }
}

#[test]
fn a_spent_budget_still_gives_a_legal_move() {
    let rng = &mut seeded(4);
    for (moves, level) in (0..50).zip(Level::ALL.into_iter().cycle()) {
        let Some(board) = wander(rules(), moves, rng) else { continue };
        let advice = choose(&board, level, &Budget::new(Duration::ZERO), rng).unwrap();
        assert_eq!(board.check(advice.cell), Ok(()));
    }
}

#[test]
fn the_heuristic_likes_a_won_board_and_a_free_move() {
    let score = |moves| static_score(&game(moves)).unwrap();
    assert!(score("40 04 41 14 42") < -50, "O has lost the centre");
    assert!(score("40 04 41 14 42 24") > score("40 04 41 14 42 23") + 50);
}

#[test]
fn the_coach_tells_what_a_move_gains_and_where_it_sends() {
    let effect = |moves, word| ExplainedMove::new(&game(moves), at(word)).unwrap().effect.unwrap();
    let sends = |gain, sends_to, offers_board| Effect { gain, sends_to, offers_board };
    assert_eq!(effect("", "40"), sends(Gain::Nothing, Some(0), false));
    assert_eq!(effect("40 04", "41"), sends(Gain::Pair, Some(1), false));
    assert_eq!(effect("40 04 41", "14"), sends(Gain::Nothing, Some(4), true));
    assert_eq!(effect("40 04 41 14", "42"), sends(Gain::Board, Some(2), false));
    assert_eq!(effect("40 04 41 13 34", "42"), sends(Gain::Block, Some(2), false));
    assert_eq!(effect("40 04 41 14 42", "24"), sends(Gain::Nothing, None, false));
}

#[test]
fn the_best_moves_of_an_endgame_are_those_of_a_plain_minimax() {
    for board in endgames(8, 30) {
        let mut candidates = Candidates::new(board.clone(), Vec::new());
        while !candidates.is_final() {
            candidates = candidates.deepened(&Budget::new(Duration::MAX));
        }
        assert_eq!(candidates.moves().len(), board.legal_moves().len());
        assert_eq!(score_of_move(&board, candidates.moves()[0].play.cell, 9), score(&board, 9));
    }
}

#[test]
fn a_puzzle_has_just_the_solutions_of_a_plain_minimax() {
    for (marks, seed) in [(1, 1), (2, 2), (3, 3)] {
        let puzzle = Puzzle::winning_in(&rules(), marks, seed).unwrap();
        let (board, plies) = (puzzle.board(), 2 * usize::from(marks) - 1);
        assert_eq!(score(board, plies), crate::support::WIN - plies as i32);
        for cell in board.legal_moves() {
            assert_eq!(score_of_move(board, cell, plies) > 0, puzzle.solutions().contains(&cell));
            let is_wrong = matches!(puzzle.outcome(board, marks, cell), Outcome::Wrong { .. });
            assert!(!is_wrong || !puzzle.solutions().contains(&cell));
        }
    }
}

#[test]
fn marks_are_set_up_in_their_own_order_if_the_rules_allow_it() {
    let played = game("40 04 41 14 42 24 88");
    let marks = played.moves().iter().map(|&cell| (cell, played.get(cell).unwrap()));
    let arranged = Board::arranged(&rules(), &marks.collect::<Vec<_>>()).unwrap();
    assert_eq!(arranged, played);
    assert!(Board::arranged(&rules(), &[(at("40"), Mark::X), (at("88"), Mark::O)]).is_err());
}

#[test]
fn records_and_saves_keep_the_game() {
    let text = "game: tictactoe\nboard: 9x9x3\nmode: ultimate\nplayers: Ann, Bob\n3,3 1,1\n4,3\n";
    let table =
        record::read(b"game: tictactoe\nmode: Ultimate\nplayers: Ann, Bob\nd6 b8 e6").unwrap();
    assert_eq!(record::write(&table), text);
    let Position::TicTacToe(round) = table.position() else { unreachable!() };
    assert_eq!(*round.board(), game("40 04 41"));

    let saved = table.save().to_bytes(SystemTime::UNIX_EPOCH);
    for bytes in [&saved[..], include_bytes!("../samples/ultimate.save")] {
        assert_eq!(Save::load(bytes).unwrap().table.position(), table.position());
    }

    let error = |text: String| record::read(text.as_bytes()).unwrap_err().to_string();
    assert!(error(text.replace("4,3", "0,0")).contains("line 6"));
    assert!(error(text.replace("9x9x3", "7x6x4")).contains("always played on 9x9x3"));
}
