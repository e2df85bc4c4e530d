//! mDNS between two network namespaces that are joined to each other and to nothing else.
//!
//! This program runs again in each: the guest's makes the host's, and lays the cable.

use std::io::{BufRead, Write};
use std::process::Command;

use crisscross_engine::Name;
use crisscross_net::Settings;
use crisscross_net::client::{Connection, Failure, Plan, Request};
use crisscross_net::protocol::Reason;

use crate::support::{App, Process, eventually};
use crate::{command, succeeds};

const PART: &str = "CRISSCROSS_TEST_PART";
const NEW_NETWORK: &str = "unshare --map-root-user --net";

pub(crate) enum Part {
    Guest,
    Host,
    Inviter,
}

pub(crate) fn is_possible() -> bool {
    succeeds(&mut command(&format!("{NEW_NETWORK} ip link add guest type veth peer name host")))
}

pub(crate) fn run() {
    assert!(again(NEW_NETWORK, "guest").status().unwrap().success());
}

pub(crate) fn run_with_a_decoy() {
    assert!(again(NEW_NETWORK, "inviter").status().unwrap().success());
}

fn again(unshare: &str, part: &str) -> Command {
    let mut again = command(unshare);
    again.arg(std::env::current_exe().unwrap()).env(PART, part);
    again
}

/// The part that this process has, if it has one.
pub(crate) fn part() -> Option<Part> {
    Some(match std::env::var(PART).ok()?.as_str() {
        "host" => Part::Host,
        "inviter" => Part::Inviter,
        _ => Part::Guest,
    })
}

impl Part {
    pub(crate) async fn play(self) {
        match self {
            Self::Guest => guest().await,
            Self::Host => host().await,
            Self::Inviter => inviter().await,
        }
    }
}

fn ip(arguments: &str) {
    assert!(succeeds(&mut command(&format!("ip {arguments}"))), "ip {arguments}");
}

async fn plug_in(device: &str, address: &str) {
    ip("link set lo up");
    ip(&format!("address add {address}/24 dev {device}"));
    ip(&format!("link set {device} up"));
    let is_up =
        |interface: &if_addrs::Interface| interface.name == device && interface.is_oper_up();
    eventually("the link", async || if_addrs::get_if_addrs().unwrap().iter().any(is_up)).await;
}

fn listed() -> Settings {
    let mut settings = Settings::default();
    settings.listed = true;
    settings
}

async fn host() {
    let cue = || std::io::stdin().lock().lines().next().unwrap().unwrap();
    println!("alone");
    cue();
    plug_in("host", "192.168.77.1").await;
    let mut private =
        App::patient("Cy", Plan::Host { settings: Settings::default(), listen: None });
    let mut ann = App::eager("Ann", Plan::Host { settings: listed(), listen: None });
    for app in [&mut private, &mut ann] {
        app.invitation().await;
        println!("{}", app.seen.invite.as_ref().unwrap());
    }
    ann.mark(0, 0).await;
    ann.until_table(|table| table.position.progress() == 2).await;
    let _squatter = lose_port(&mut ann).await;
    cue();
    let mut ann = App::patient("", ann.way_back());
    ann.mark(1, 0).await;
    cue();
}

fn by_token(token: &str) -> Plan {
    Plan::Join { invite: token.to_lowercase().parse().unwrap(), server: None }
}

/// Closes the host's window, and gives the socket of another program that has taken its port.
async fn lose_port(host: &mut App) -> std::net::TcpListener {
    host.send(Request::Suspend);
    host.end().await;
    let port = host.seen.invite.as_ref().unwrap().address.as_ref().unwrap().port();
    std::net::TcpListener::bind(("0.0.0.0", port)).unwrap()
}

/// Two windows on one computer with no network find each other, even after both were closed.
async fn unplugged() {
    ip("link set lo up");
    let mut ann = App::patient("Ann", Plan::Host { settings: Settings::default(), listen: None });
    ann.invitation().await;
    let mut bob = App::patient("Bob", by_token(ann.room().token.as_str()));
    bob.invitation().await;
    bob.send(Request::Suspend);
    bob.end().await;
    let _squatter = lose_port(&mut ann).await;
    let _ann = App::patient("", ann.way_back());
    App::patient("", bob.way_back()).until_room(|room| room.is_full()).await;
}

/// A computer with VirtualBox's adapter, whose address looks more like a home's than the real one.
async fn inviter() {
    for (device, address) in [("decoy", "192.168.56.1"), ("wifi", "172.20.10.2")] {
        ip(&format!("link add {device} type veth peer name {device}-end"));
        ip(&format!("link set {device}-end up"));
        plug_in(device, address).await;
    }
    let invited_to = async || {
        let mut ann = App::patient("Ann", Plan::Host { settings: listed(), listen: None });
        ann.invitation().await;
        ann.seen.invite.unwrap().address.unwrap().host().to_owned()
    };
    assert_eq!(invited_to().await, "192.168.56.1", "with no route, only its looks can tell");
    ip("route add default via 172.20.10.1");
    assert_eq!(invited_to().await, "172.20.10.2");
}

async fn guest() {
    unplugged().await;
    let mut host = Process::start(&mut again("unshare --net", "host"));
    assert_eq!(host.line(), "alone");
    ip(&format!("link add guest type veth peer name host netns {}", host.child.id()));
    let mut cue = host.child.stdin.take().unwrap();
    writeln!(cue).unwrap();
    plug_in("guest", "192.168.77.2").await;

    // A room on loopback does not announce itself, so not even its own computer finds it.
    let mut hidden = App::patient("Di", App::embedded(listed()));
    hidden.invitation().await;
    let mut seeker = App::patient("Ed", by_token(hidden.room().token.as_str()));

    let (private, invite) = (host.line(), host.line());
    let mut browser = App::patient("", Plan::Browse { nearby: true, server: None });
    browser.until(|seen| seen.games.as_ref().is_some_and(|games| !games.is_empty())).await;
    let games = browser.seen.games.as_ref().unwrap();
    assert_eq!(
        games.iter().map(|game| game.invite.to_string()).collect::<Vec<_>>(),
        [invite.as_str()]
    );
    assert!(invite.contains("@192.168.77.1:"));
    App::patient("Flo", by_token(&private[..6])).until_room(|room| room.is_full()).await;
    assert_eq!(
        App::patient("Gil", by_token(&private[..6])).end().await,
        Some(Failure::Declined(Reason::RoomFull))
    );

    let mut bob = App::eager("Bob", by_token(&invite[..6]));
    bob.mark(1, 1).await;
    browser.until(|seen| seen.games == Some(Vec::new())).await;

    // The host closes the window, and comes back on another port.
    bob.until(|seen| seen.connection == Some(Connection::WaitingFor(Name::new("Ann").unwrap())))
        .await;
    writeln!(cue).unwrap();
    bob.until_table(|table| table.position.progress() == 3).await;
    assert_eq!(seeker.end().await, Some(Failure::NotFound));
    writeln!(cue).unwrap();
    assert!(host.child.wait().unwrap().success());
}
