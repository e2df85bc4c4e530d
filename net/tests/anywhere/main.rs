//! Games between homes: real clients on iroh, with a stand-in for the relay.
//!
//! The program runs again in a network namespace that has nothing but loopback. Where it cannot
//! make one, the tests are reported as ignored. With `CI` set on Linux they fail instead.

#![allow(clippy::unwrap_used, reason = "the helpers of tests are tests too")]

#[path = "../support/mod.rs"]
mod support;

mod admission;
mod pinning;
mod relay;
mod released;

use std::net::TcpListener;
use std::process::{Command, ExitCode};
use std::sync::LazyLock;
use std::{env, thread};

use crisscross_net::client::{Options, Plan, Request};
use crisscross_net::{Identity, JoinRequest, LongToken, Relay, Settings};
use libtest_mimic::{Arguments, Trial};
use tokio_tungstenite::tungstenite;

use support::App;

const IS_ALONE: &str = "CRISSCROSS_TEST_IS_ALONE";

static RELAY: LazyLock<Relay> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || relay::serve(&listener));
    url.parse().unwrap()
});

macro_rules! trials {
    ($($test:ident),* $(,)?) => {
        vec![$(libtest_mimic::Trial::test(stringify!($test), || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            runtime.block_on($test());
            Ok(())
        })),*]
    };
}
use trials;

fn main() -> ExitCode {
    let is_alone = env::var_os(IS_ALONE).is_some();
    let can_be_alone = || alone().arg("true").output().is_ok_and(|ended| ended.status.success());
    if !is_alone && (support::requires_tools() || can_be_alone()) {
        let ended = alone().arg(env::current_exe().unwrap()).args(env::args().skip(1)).status();
        return if ended.unwrap().success() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let mut arguments = Arguments::from_args();
    // They spend their time waiting. Outside the namespace not even `--ignored` may run them.
    arguments.test_threads.get_or_insert(6);
    (arguments.ignored, arguments.include_ignored) = (false, false);
    let trials = [admission::trials(), pinning::trials(), released::trials()].into_iter().flatten();
    let trials = trials.map(|trial: Trial| trial.with_ignored_flag(!is_alone)).collect();
    libtest_mimic::run(&arguments, trials).exit_code()
}

/// Runs its further arguments in a new network namespace.
fn alone() -> Command {
    let script = "PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec \"$@\"";
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net", "sh", "-c", script, "sh"]).env(IS_ALONE, "1");
    command
}

fn options(name: &str, ready: bool) -> Options {
    let mut options = Options::new(Identity::new(name));
    (options.ready, options.relay) = (ready, Some(RELAY.clone()));
    options
}

fn hosting(settings: Settings, token: LongToken) -> Plan {
    Plan::HostAnywhere { settings, listen: "127.0.0.1:0".parse().ok(), token }
}

/// Ann in her lobby, and her token. If she is `eager`, she lets everybody in and starts.
async fn ann(settings: Settings, eager: bool) -> (App, LongToken) {
    let token = LongToken::random();
    let mut ann = App::with(hosting(settings, token), options("Ann", eager));
    ann.until_room(|_| true).await;
    (ann, token)
}

fn guest(name: &str, token: LongToken) -> App {
    App::with(Plan::JoinAnywhere(token), options(name, true))
}

impl App {
    async fn until_callers(&mut self, count: usize) -> Vec<JoinRequest> {
        self.until(|seen| seen.doorway.as_ref().is_some_and(|at| at.callers.len() == count)).await;
        self.seen.doorway.clone().unwrap().callers
    }

    /// Presses the X button, and gives the way back.
    async fn close(mut self) -> Plan {
        self.send(Request::Suspend);
        assert_eq!(self.end().await, None);
        self.way_back()
    }
}
