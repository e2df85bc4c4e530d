//! Mastermind: a proof if one can be had in time, and otherwise the best move found.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::clock::Clock;
use super::position::{Outlook, Plies, Position, Spot};
use super::solver::Solver;
use super::threats::Threats;
use super::{Proof, Value, cycles, search};
use crate::tictactoe::{Mode, Size};

/// With this many free cells or fewer, a position is solved exactly.
const ENDGAME: Plies = 12;
/// With this many free cells or fewer, a proof is worth most of the time.
const PROVABLE: Plies = 49;
/// The positions to spend on making sure that no quick win is missed.
const QUICK_LOOK: u64 = 30_000;
/// How many moves the heuristic search chooses from.
const SHORTLIST: usize = 25;

/// The move to make, and the position's value if that was proven.
pub(super) fn decide(
    position: &mut Position,
    clock: &Clock,
    rng: &mut impl Rng,
) -> (Spot, Option<Value>) {
    let mut moves = position.moves_for(position.outlook());
    // Every search takes the first of equally good moves, so this is what varies the play.
    moves.shuffle(rng);
    if !is_endgame(position) {
        // A proof comes much sooner from a promising move, so only near rivals change places.
        moves.sort_by_cached_key(|&spot| {
            -i64::from(position.promise(spot)) * rng.random_range(100..120)
        });
    }
    let proof =
        prove_cheaply(position, &moves, clock).or_else(|| think(position, &mut moves, clock));
    proof.map_or_else(|| (moves[0], None), |proof| (proof.spot, Some(proof.value)))
}

/// The proofs that take next to no time: what can be seen at a glance, and endgames.
/// `moves` are those of the position's outlook, in any order.
pub(super) fn prove_cheaply(
    position: &mut Position,
    moves: &[Spot],
    clock: &Clock,
) -> Option<Proof> {
    let value = match position.outlook() {
        Outlook::Win { .. } => Value::Win,
        Outlook::Loss { .. } => Value::Loss,
        Outlook::Draw => Value::Draw,
        _ if !is_endgame(position) => return None,
        _ if position.mode() == Mode::Vanishing => return cycles::solve(position, moves),
        _ => {
            // 3x3 takes under a millisecond, and must be perfect however busy the computer is.
            let is_tiny = position.grid().size() == Size::default();
            let clock = if is_tiny { Clock::endless() } else { clock.share(95) };
            return Solver::new().solve_shortest(position, moves, clock);
        }
    };
    Some(Proof { spot: moves[0], value })
}

fn is_endgame(position: &Position) -> bool {
    position.moves_left().map_or(position.grid().size() == Size::default(), |left| left <= ENDGAME)
}

/// Tries each kind of search in turn. Without a proof, it leaves the best move first in `moves`.
fn think(position: &mut Position, moves: &mut Vec<Spot>, clock: &Clock) -> Option<Proof> {
    let mut threats = Threats::new();
    if let Some(proof) = prove(position, moves, &mut threats, clock) {
        return Some(proof);
    }
    moves.sort_by_key(|&spot| -position.promise(spot));
    if position.is_plain()
        && let Some(spot) = drop_refuted(position, moves, &mut threats, &clock.share(35))
    {
        return Some(Proof { spot, value: Value::Loss });
    }
    moves.truncate(SHORTLIST);
    if moves.len() > 1 {
        search::put_best_first(position, moves, &mut threats, clock.clone());
    }
    None
}

fn prove(
    position: &mut Position,
    moves: &mut Vec<Spot>,
    threats: &mut Threats,
    clock: &Clock,
) -> Option<Proof> {
    let mut solver = Solver::new();
    let Some(moves_left) = position.moves_left() else {
        return solver.solve_shortest(position, moves, clock.share(40));
    };
    let quick_look = clock.share(if moves_left <= PROVABLE { 10 } else { 3 }).at_most(QUICK_LOOK);
    if let Some(proof) = solver.solve_shortest(position, moves, quick_look) {
        return Some(proof);
    }
    if position.is_plain()
        && let Some((spot, _)) = threats.find(position, clock.share(12))
    {
        return Some(Proof { spot, value: Value::Win });
    }
    solver.solve(position, moves, clock.share(if moves_left <= PROVABLE { 70 } else { 2 }))
}

/// Drops moves that lose to a chain of threats, until a shortlist of others stands at the front.
/// If all of them lose, it gives the one that holds out longest.
fn drop_refuted(
    position: &mut Position,
    moves: &mut Vec<Spot>,
    threats: &mut Threats,
    clock: &Clock,
) -> Option<Spot> {
    let mut longest = None;
    let mut kept = 0;
    moves.retain(|&spot| {
        if kept == SHORTLIST || clock.is_spent() {
            return true;
        }
        let chain = position.after(spot, |next| threats.find(next, clock.share(10)));
        match chain {
            Some((_, plies)) if longest.is_none_or(|(most, _)| plies > most) => {
                longest = Some((plies, spot));
            }
            Some(_) => {}
            None => kept += 1,
        }
        chain.is_none()
    });
    longest.filter(|_| moves.is_empty()).map(|(_, spot)| spot)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::tictactoe::computer::ladder;
    use crate::tictactoe::computer::testing::{board, position, random_games};
    use crate::tictactoe::{Mark, Status};

    /// A limit that does not depend on the machine's speed.
    fn effort() -> Clock {
        Clock::endless().at_most(10_000)
    }

    #[test]
    fn it_beats_a_ladder_that_never_slips_on_large_boards_in_every_mode() {
        let mut rng = StdRng::seed_from_u64(1);
        for (rules, opening) in [
            ("15x15x5 classic", ""),
            ("15x15x5 exact", ""),
            ("15x15x5 rocks g7 j9 e11", ""),
            ("7x6x4 gravity", ""),
            ("7x6x4 vanishing", ""),
            // From a lopsided start, the ladder cannot hold a draw by mirroring.
            ("7x7x4 misere", "a1 b1"),
        ] {
            let mut wins = 0;
            for side in [Mark::X, Mark::O].repeat(2) {
                let mut board = board(rules, opening);
                while board.status() == Status::Playing && board.moves().len() < 150 {
                    let mut position = Position::new(&board);
                    let spot = if board.turn() == side {
                        decide(&mut position, &effort(), &mut rng).0
                    } else {
                        *ladder::moves(&board, &position).choose(&mut rng).unwrap()
                    };
                    board.play(position.grid().cell(spot)).unwrap();
                }
                wins += usize::from(board.status() == Status::Won(side));
            }
            assert!(wins >= 3, "{wins} of 4 on {rules}");
        }
    }

    #[test]
    fn it_opens_near_the_centre_of_a_large_board() {
        let mut empty = position("25x25x5 classic", "");
        let (spot, _) = decide(&mut empty, &effort(), &mut StdRng::seed_from_u64(2));
        let cell = empty.grid().cell(spot);
        assert!(cell.x.abs_diff(12) + cell.y.abs_diff(12) <= 4, "{cell}");
    }

    #[test]
    fn a_hurried_value_is_the_one_that_the_solver_finds_at_leisure() {
        let mut rng = StdRng::seed_from_u64(3);
        let (mut proven, mut open) = (0, 0);
        for board in random_games(&["5x5x4", "4x5x3"], 4).filter(|board| board.moves().len() > 3) {
            let mut position = Position::new(&board);
            if position
                .moves_left()
                .is_none_or(|left| left <= ENDGAME || (left > 16 && !position.is_plain()))
            {
                continue;
            }
            match decide(&mut position, &Clock::endless().at_most(1000), &mut rng).1 {
                None => open += 1,
                Some(value) => {
                    let mut moves = position.moves_for(position.outlook());
                    let proof =
                        prove_cheaply(&mut position, &moves, &Clock::endless()).or_else(|| {
                            Solver::new().solve(&mut position, &mut moves, Clock::endless())
                        });
                    assert_eq!(Some(value), proof.map(|proof| proof.value), "{board:?}");
                    proven += 1;
                }
            }
        }
        assert!(proven > 50 && open > 10, "{proven} proven, {open} open");
    }
}
