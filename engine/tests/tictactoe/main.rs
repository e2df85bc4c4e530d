//! Tic Tac Toe through its public face: the rules, the computer players and their commands.

#![expect(clippy::unwrap_used, reason = "the tests' helpers may panic just as the tests do")]

mod analyse;
mod arranging;
mod brain;
mod candidates;
mod counts;
mod ladder;
mod mastermind;
mod notation;
mod proofs;
mod puzzles;
mod rivals;
mod rules;
mod support;
mod ultimate;
