//! Servers and clients over real sockets, all on loopback.

#![allow(clippy::unwrap_used, reason = "the helpers of tests are tests too")]

#[path = "../support/mod.rs"]
mod support;

mod binary;
mod bot;
mod breaks;
mod client;
mod distrust;
mod durability;
mod extensions;
mod heartbeat;
mod limits;
mod page;
mod plain;
mod results;
mod samples;
