use crisscross_engine::qwixx::{self, Choice, Cross, Dice, Game, Phase};
use crisscross_engine::{Certainty, Position, Refusal};

use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn game(table: &Table) -> &Game {
    let Position::Qwixx(game) = table.position() else { unreachable!() };
    game
}

fn timed_table_after_rolling_twos() -> Table {
    let mut table =
        Table::seeded(qwixx(&["human:Ann", "human:Bob"]).with_timer(Some(120 * SECOND)), 1);
    table.roll(Dice::new([Some(2); 6]).unwrap()).unwrap();
    table
}

fn time_left(table: &Table, seat: Seat) -> Duration {
    seen(table).clocks[seat.index()].unwrap().left
}

#[test]
fn the_dice_roll_themselves_after_five_seconds_at_first_and_then_after_three() {
    let mut table = Table::seeded(qwixx(&["human:Ann"]), 1);
    for wait in [5, 3] {
        table.advance((wait - 1) * SECOND);
        assert_eq!(game(&table).phase(), Phase::Rolling);
        table.advance(SECOND);
        assert_eq!(game(&table).phase(), Phase::White);
        table.play(ANN, Move::Qwixx(qwixx::Move::Confirm(Choice::default()))).unwrap();
    }
}

#[test]
fn only_the_roller_may_roll() {
    let mut table = Table::seeded(qwixx(&["human:Ann", "human:Bob"]), 1);
    assert_eq!(table.play(BOB, Move::Roll), Err(Refusal::NotYourTurn));
}

#[test]
fn at_zero_a_picked_cross_is_confirmed_and_anyone_else_passes() {
    let mut table = timed_table_after_rolling_twos();
    table.advance(100 * SECOND);
    let red_four = Choice { white: Cross::new(0, 2), colour: None };
    table.play(BOB, Move::Qwixx(qwixx::Move::Pick(red_four))).unwrap();
    assert_eq!(time_left(&table, BOB), 20 * SECOND, "picking does not wind the clock up");

    table.advance(20 * SECOND);

    assert_eq!([ANN, BOB].map(|seat| game(&table).card(seat).score()), [-5, 1]);
    assert_eq!(table.due_in(), Some(3 * SECOND));
}

#[test]
fn a_clock_stands_still_while_held_or_paused() {
    let mut table = timed_table_after_rolling_twos();
    table.hold_clocks(BOB.into());
    table.advance(10 * SECOND);
    table.set_paused(true);
    table.advance(500 * SECOND);

    assert_eq!([ANN, BOB].map(|seat| time_left(&table, seat).as_secs()), [110, 120]);
    assert_eq!(table.due_in(), None);
}

#[test]
fn a_timed_game_is_loaded_paused_with_its_roll_and_its_time() {
    let mut table = timed_table_after_rolling_twos();
    table.advance(45 * SECOND);
    let loaded = saves::reload(&table);
    assert!(seen(&loaded).paused);
    assert_eq!((loaded.position(), time_left(&loaded, ANN)), (table.position(), 75 * SECOND));
}

#[test]
fn someone_with_nothing_to_cross_passes_without_being_asked() {
    let mut table = Table::seeded(qwixx(&["human:Ann", "human:Bob"]), 1);
    let confirm = |white| Move::Qwixx(qwixx::Move::Confirm(Choice { white, colour: None }));
    for row in [2, 3] {
        table.roll(Dice::new([Some(3); 6]).unwrap()).unwrap();
        for seat in [ANN, BOB] {
            table.play(seat, confirm(Cross::new(row, 6))).unwrap();
        }
    }
    // Twelve is behind them in green and blue, and needs five crosses in red and yellow.
    table.roll(Dice::new([6, 6, 1, 1, 1, 1].map(Some)).unwrap()).unwrap();
    let_table_act(&mut table);
    assert_eq!(table.waiting(), ANN.into(), "the roller still has the coloured dice");
}

#[test]
fn two_computers_play_one_move_at_a_time_and_not_while_paused() {
    let mut table = Table::seeded(three_by_three(["idiot", "easy"]), 1);
    let answer = table.questions().pop().unwrap().answer();
    table.accept(answer);
    assert_eq!(table.position().progress(), 0, "the move waits so that it can be watched");

    table.set_paused(true);
    table.advance(60 * SECOND);
    assert_eq!(table.position().progress(), 0);

    table.set_paused(false);
    table.advance(60 * SECOND);
    assert_eq!(table.position().progress(), 1);
}

#[test]
fn computers_alone_finish_a_game_of_qwixx() {
    let mut table = Table::seeded(qwixx(&["idiot", "easy", "hard"]), 1);
    for _ in 0..1000 {
        let_table_act(&mut table);
    }
    assert!(table.is_finished());
}

#[test]
fn mastermind_says_whether_its_move_is_proven_until_it_is_undone() {
    for (board, expected) in [("3x3x3", Certainty::Proven), ("15x15x5", Certainty::BestFound)] {
        let rules = Rules::TicTacToe(tictactoe::Rules::classic(board.parse().unwrap()));
        let mut table = Table::seeded(setup(rules, &["human:Ann", "mastermind"]), 1);
        table.set_thinking_time(Duration::from_millis(5));
        play_keys(&mut table, "5");
        let_table_act(&mut table);
        assert_eq!(seen(&table).certainty[..2], [None, Some(expected)]);
        table.undo().unwrap();
        assert_eq!(seen(&table).certainty[1], None);
    }
}

#[test]
fn the_clocks_moves_are_remembered_through_saves_and_redo_but_not_once_replaced() {
    let setup = three_by_three(["human:Ann", "human:Bob"]).with_timer(Some(10 * SECOND));
    let mut table = Table::seeded(setup, 1);
    play_keys(&mut table, "5");
    table.advance(10 * SECOND);
    let timeouts = |table: &Table| Vec::from_iter(seen(table).timeouts);
    assert_eq!([timeouts(&table), timeouts(&saves::reload(&table))], [[(1, BOB)]; 2]);

    table.undo().and_then(|()| table.undo()).unwrap();
    assert_eq!(timeouts(&table), []);
    table.redo().and_then(|()| table.redo()).unwrap();
    assert_eq!(timeouts(&table), [(1, BOB)]);

    table.undo().unwrap();
    play_keys(&mut table, "1");
    assert_eq!([timeouts(&table), timeouts(&saves::reload(&table))], [[]; 2]);
    table.advance(10 * SECOND);
    table.forfeit(BOB).and_then(|()| table.next_round()).unwrap();
    play_keys(&mut table, "142");
    assert_eq!(timeouts(&table), []);
}
