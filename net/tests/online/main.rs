//! Servers and clients over real sockets, all on loopback.

#![allow(clippy::unwrap_used, reason = "the helpers of tests are tests too")]

#[path = "../support/mod.rs"]
mod support;

mod client;
mod plain;
