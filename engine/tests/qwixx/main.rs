//! Qwixx, through the engine's public interface.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod advise;
mod baseline;
mod cards;
mod cases;
mod computer;
mod contest;
mod dice;
mod files;
mod helpers;
mod mastermind;
mod positions;
mod properties;
mod solo;
mod turns;
