//! Tic Tac Toe through its public face: the rules, the computer players and `analyse`.

#![expect(clippy::unwrap_used, reason = "the tests' helpers may panic just as the tests do")]

mod analyse;
mod counts;
mod ladder;
mod mastermind;
mod notation;
mod proofs;
mod rules;
mod support;
