use crisscross_engine::tictactoe::Mark;
use crisscross_engine::{BestOf, Position, Refusal, Seats};

use super::*;

fn series(best_of: BestOf, rounds: &[&str]) -> Table {
    let mut table =
        Table::seeded(three_by_three(["human:Ann", "human:Bob"]).with_best_of(best_of), 1);
    for (index, keys) in rounds.iter().enumerate() {
        if index > 0 {
            table.next_round().unwrap();
        }
        play_keys(&mut table, keys);
    }
    table
}

#[test]
fn in_a_rematch_the_other_player_starts_as_x_and_the_tally_follows_the_person() {
    let mut table = series(BestOf::One, &[STARTER_WINS, ""]);
    let Position::TicTacToe(duel) = table.position() else { unreachable!() };
    assert_eq!((table.waiting(), duel.mark(BOB), table.winners()), (BOB.into(), Mark::X, None));

    play_keys(&mut table, DRAW);
    let tally = seen(&table).tally;
    assert_eq!([tally.wins(ANN), tally.losses(ANN), tally.draws()], [1, 0, 1]);
    assert_eq!([tally.wins(BOB), tally.losses(BOB)], [0, 1]);
}

#[test]
fn a_series_ends_as_soon_as_the_leader_cannot_be_caught() {
    let open = series(BestOf::Five, &[STARTER_WINS, DRAW, STARTER_WINS]);
    assert!(!open.is_finished(), "two behind with two to play can still tie");
    let decided = series(BestOf::Five, &[STARTER_WINS, DRAW, STARTER_WINS, DRAW]);
    assert_eq!(seen(&decided).tally.series_winners(), Some(ANN.into()));
}

#[test]
fn draws_use_up_rounds_so_a_series_can_tie() {
    let mut table = series(BestOf::Three, &[STARTER_WINS, STARTER_WINS, DRAW]);
    assert_eq!(seen(&table).tally.series_winners(), Some(Seats::NONE));

    table.next_round().unwrap();
    let next = seen(&table);
    assert_eq!((next.round(), next.tally.series_wins(ANN), next.tally.wins(ANN)), (1, 0, 1));
}

#[test]
fn the_game_stops_at_a_win_and_no_round_is_skipped() {
    assert_eq!(series(BestOf::One, &[STARTER_WINS]).play(BOB, key(9)), Err(Refusal::GameOver));
    assert_eq!(series(BestOf::Three, &["1"]).next_round(), Err(Refusal::RoundNotOver));
}

#[test]
fn a_forfeit_gives_the_round_to_the_other_for_good() {
    let mut table = series(BestOf::One, &["15"]);
    table.forfeit(ANN).unwrap();
    assert_eq!((table.winners(), table.waiting()), (Some(BOB.into()), Seats::NONE));
    assert_eq!(table.undo(), Err(Refusal::GameOver));
}

#[test]
fn an_agreed_draw_ends_a_round_for_good_and_is_saved_but_qwixx_has_none() {
    let mut table = two_people();
    table.play(ANN, key(5)).and_then(|()| table.agree_draw()).unwrap();
    assert!(
        table.undo().is_err() && table.play(BOB, key(1)).is_err() && table.agree_draw().is_err()
    );
    let bytes = table.save().to_bytes(std::time::SystemTime::UNIX_EPOCH);
    let seen = crisscross_engine::Save::load(&bytes).unwrap().table.snapshot(Viewer::Humans);
    assert!(seen.is_agreed_draw() && seen.tally.draws() == 1);
    assert_eq!(seen.replayed(1).unwrap().winners(), seen.winners);
    assert!(Table::seeded(qwixx(&["human:Ann", "human:Bob"]), 1).agree_draw().is_err());
}
