//! Tests that need more than loopback: two network namespaces, or a real nginx.
//!
//! Where the machine lacks what a test needs, it is reported as ignored. With `CI` set on Linux it runs
//! regardless, and fails.

#![allow(clippy::unwrap_used, reason = "the helpers of tests are tests too")]

#[path = "../support/mod.rs"]
mod support;

mod discovery;
mod nginx;

use std::process::Command;

use libtest_mimic::{Arguments, Trial};

fn main() {
    if let Some(part) = discovery::part() {
        return block_on(part.play());
    }
    let trial = |name: &str, is_possible: bool, test: fn()| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!is_possible && !support::requires_tools())
    };
    let trials = vec![
        trial(
            "a_token_alone_finds_a_room_in_another_network_namespace",
            discovery::is_possible(),
            discovery::run,
        ),
        trial(
            "an_invite_names_the_address_of_the_default_route",
            discovery::is_possible(),
            discovery::run_with_a_decoy,
        ),
        trial("the_documented_nginx_gives_tls_and_real_addresses", nginx::is_possible(), || {
            block_on(nginx::run())
        }),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn block_on(test: impl Future<Output = ()>) {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(test);
}

/// Whether a program is there, and ends well.
fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// A command whose words hold no spaces.
fn command(words: &str) -> Command {
    let mut words = words.split(' ');
    let mut command = Command::new(words.next().unwrap());
    // Debian keeps `ip` and `nginx` off an ordinary user's path.
    command.args(words).env("PATH", std::env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin");
    command
}
