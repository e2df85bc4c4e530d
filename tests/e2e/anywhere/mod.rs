//! Games between real windows in two homes, each behind its router.

mod capture;
pub(crate) mod homes;
mod name_server;
mod relay;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crisscross_net::LongToken;
use libtest_mimic::Trial;

use crate::online::{App, play_to_the_end, printed};
use crate::support::{DESKTOP_TOOLS, Desktop, Process, Tool, binary, wait_until};
use homes::{Home, Internet, NAME_SERVER, RELAY};
use name_server::Ipv6Answer;

pub(crate) const NETWORK_TOOLS: &[Tool] =
    &[("nsenter", "util-linux"), ("ip", "iproute2"), ("nft", "nftables"), ("openssl", "openssl")];

const PART: &str = "CRISSCROSS_TEST_PART";
const ANNS_ROUTER: &str = "203.0.113.11";
const BOBS_ROUTER: &str = "203.0.113.12";
const UDP: &str = "meta l4proto udp";
/// The default relays, and where the small internet may have relays of those names.
const DEFAULT_RELAYS: [(&str, &str); 4] = [
    ("203.0.113.101", "aps1-1.relay.n0.iroh.link"),
    ("203.0.113.102", "euc1-1.relay.n0.iroh.link"),
    ("203.0.113.103", "use1-1.relay.n0.iroh.link"),
    ("203.0.113.104", "usw1-1.relay.n0.iroh.link"),
];

pub(crate) fn trials() -> Vec<Trial> {
    let tools = &[DESKTOP_TOOLS, NETWORK_TOOLS].concat();
    let with_any_relay = crate::trials![tools;
        with_udp_blocked_the_host_lets_a_guest_in_and_they_play_through_the_relay,
        nothing_leaves_the_home_until_anywhere_is_chosen_and_offline_it_says_so,
        a_link_local_name_server_finds_the_relay,
        a_name_server_that_never_answers_for_ipv6_finds_the_relay,
    ];
    let with_the_real_relay = crate::trials![tools;
        two_homes_play_directly_and_contact_nobody_else,
        a_direct_game_survives_the_relay_dying,
        a_relayed_game_waits_for_the_relay_to_come_back,
        a_game_survives_new_addresses_in_both_homes,
        a_second_host_with_the_same_token_cannot_take_over,
        by_default_homes_that_are_near_different_relays_find_each_other,
    ];
    // It takes too long to build for CI to insist on it.
    if !relay::is_real() {
        eprintln!(
            "skipping most trials between homes: docs/anywhere.md says how to get iroh-relay"
        );
    }
    let unless_missing = |trial: Trial| {
        let is_skipped = trial.has_ignored_flag() || !relay::is_real();
        trial.with_ignored_flag(is_skipped)
    };
    with_any_relay.into_iter().chain(with_the_real_relay.into_iter().map(unless_missing)).collect()
}

/// This program again, to play a part in a namespace.
fn part(name: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(PART, name);
    command
}

/// Never returns if this process was started by [`part`].
pub(crate) fn play_any_part() {
    match env::var(PART).as_deref() {
        Ok("capture") => capture::print_for_ever(),
        Ok("relay") => relay::stand_in_for_ever(),
        Ok("name server") => name_server::serve_for_ever(Ipv6Answer::Empty),
        Ok("IPv4 name server") => name_server::serve_for_ever(Ipv6Answer::Never),
        _ => {}
    }
}

struct World {
    anns: Home,
    bobs: Home,
    internet: Internet,
    desktop: Desktop,
}

impl World {
    /// Also gives the running relay.
    fn new() -> (Self, Process) {
        let internet = Internet::new();
        let (anns, bobs, relay) =
            (internet.home(1), internet.home(2), relay::start(&internet, RELAY));
        (Self { anns, bobs, internet, desktop: Desktop::start() }, relay)
    }

    fn open(&self, home: &Home, name: &str, arguments: &str) -> App<'_> {
        self.open_at(&binary("crisscross"), home, name, arguments)
    }

    fn open_at(&self, program: &Path, home: &Home, name: &str, arguments: &str) -> App<'_> {
        let data = self.desktop.home().join(name);
        let mut app = home.computer.enter(&self.desktop.app_at(program, &data, arguments));
        app.env("SSL_CERT_FILE", relay::certificate(&self.internet));
        App { window: self.desktop.launch(app.stdout(Stdio::piped()).stderr(Stdio::piped())), data }
    }

    /// Also gives the token.
    fn host(&self, home: &Home, name: &str, arguments: &str) -> (App<'_>, String) {
        let call = format!("host --internet --name {name} --relay {} {arguments}", relay::url());
        let mut app = self.open(home, name, &call);
        let token = token_of(&mut app);
        (app, token)
    }

    fn guest(&self, name: &str, token: &str) -> App<'_> {
        let call = format!("join {token} --name {name} --ready --relay {}", relay::url());
        self.open(&self.bobs, name, &call)
    }

    /// Starts the app again with no arguments, and continues its game.
    fn come_back(&self, home: &Home, name: &str) -> App<'_> {
        let app = self.open(home, name, "");
        app.window.press("y");
        app
    }

    /// Ann and Bob at the table, and their token.
    fn playing(&self) -> (App<'_>, App<'_>, String) {
        let (ann, token) = self.host(&self.anns, "Ann", "--ready");
        let bob = self.guest("Bob", &token);
        ann.until_all_play();
        bob.until_all_play();
        (ann, bob, token)
    }

    fn until_direct(&self) {
        wait_until("a direct path", || {
            self.anns.heard().contains(BOBS_ROUTER) && self.bobs.heard().contains(ANNS_ROUTER)
        });
    }

    /// Each home may also have tried the other's inner address, in case they share a network.
    fn assert_nobody_else_was_contacted(&self) {
        for (home, other) in
            [(&self.anns, [BOBS_ROUTER, "192.168.2.2"]), (&self.bobs, [ANNS_ROUTER, "192.168.1.2"])]
        {
            let mut contacted = home.contacted();
            contacted.retain(|address| !other.contains(&address.as_str()));
            assert_eq!(contacted, only(RELAY));
        }
    }
}

fn token_of(host: &mut App<'_>) -> String {
    // Unlike reading its output, this gives up.
    host.until("the lobby", |_| true);
    let [_, token] = printed(&mut host.window.process, ["listening on ", "token: "]);
    token
}

fn only(address: &str) -> BTreeSet<String> {
    [address.to_owned()].into()
}

fn finish(ann: &App<'_>, bob: &App<'_>) {
    play_to_the_end([(ann, "1 2 3 Return"), (bob, "7 8 9")]);
}

/// A whole game through the relay, between two builds of the app.
pub(crate) fn play_between(host: &Path, guest: &Path) {
    let (world, _relay) = World::new();
    // A release may draw with lavapipe unless it is told otherwise.
    let options = format!("--ready --software-rendering --relay {}", relay::url());
    let mut ann = world.open_at(host, &world.anns, "Ann", &format!("host --internet {options}"));
    let call = format!("join {} {options}", token_of(&mut ann));
    let bob = world.open_at(guest, &world.bobs, "Bob", &call);
    finish(ann.until_all_play(), bob.until_all_play());
}

fn two_homes_play_directly_and_contact_nobody_else() {
    let (world, _relay) = World::new();
    let (ann, bob, _) = world.playing();
    world.until_direct();
    finish(&ann, &bob);
    world.assert_nobody_else_was_contacted();
}

fn with_udp_blocked_the_host_lets_a_guest_in_and_they_play_through_the_relay() {
    let (world, _relay) = World::new();
    world.anns.block(UDP);
    world.bobs.block(UDP);
    let (ann, token) = world.host(&world.anns, "Ann", "");
    let bob = world.guest("Bob", &token);
    // Enter is Let in and Start whenever those are on offer, and else turns Ann's tick over.
    wait_until("the game", || {
        ann.window.press("Return");
        ann.has_room(|room| room.stage == crisscross_net::Stage::Playing)
    });
    finish(&ann, bob.until_all_play());
    assert_eq!((world.anns.heard(), world.bobs.heard()), (only(RELAY), only(RELAY)));
    world.assert_nobody_else_was_contacted();
}

fn a_direct_game_survives_the_relay_dying() {
    let (world, relay) = World::new();
    let (ann, bob, _) = world.playing();
    world.until_direct();
    drop(relay);
    finish(&ann, &bob);
    world.assert_nobody_else_was_contacted();
}

fn a_relayed_game_waits_for_the_relay_to_come_back() {
    let (world, relay) = World::new();
    world.bobs.block(UDP);
    let (ann, bob, _) = world.playing();
    drop(relay);
    ann.until_somebody_is_away();
    let _relay = relay::start(&world.internet, RELAY);
    finish(ann.until_all_play(), &bob);
}

fn a_game_survives_new_addresses_in_both_homes() {
    let (world, _relay) = World::new();
    let (ann, bob, _) = world.playing();
    world.until_direct();
    // Ann's computer is not told of hers. Bob's is, as when a laptop changes its Wi-Fi.
    world.anns.set_public_address(21);
    world.bobs.set_public_address(22);
    world.bobs.set_private_address(3);
    finish(&ann, &bob);
}

fn a_second_host_with_the_same_token_cannot_take_over() {
    let (world, _relay) = World::new();
    let (ann, bob, token) = world.playing();

    // Eve puts the token in place of her own in her saved room, and reopens that.
    let eves = world.internet.home(3);
    let (eve, own) = world.host(&eves, "Eve", "");
    eve.window.close();
    let mut saved = fs::read(eve.data.join("resume.save")).unwrap();
    let at = saved.windows(own.len()).position(|bytes| bytes == own.as_bytes()).unwrap();
    saved[at..][..own.len()].copy_from_slice(token.as_bytes());
    let checksum = crc32fast::hash(&saved[14..]);
    saved[10..14].copy_from_slice(&checksum.to_le_bytes());
    fs::write(eve.data.join("resume.save"), saved).unwrap();

    // Her best chance is while Ann is away, and Bob is looking for his host.
    ann.window.close();
    let mut eve = world.come_back(&eves, "Eve");
    assert_eq!(token_of(&mut eve), token);
    let _newcomer = world.guest("Cat", &token);
    wait_until("a newcomer to prove that the token leads to Eve", || {
        eve.window.press("Return");
        eve.has_room(|room| room.is_full())
    });
    bob.window.close();
    let bob = world.come_back(&world.bobs, "Bob");

    let ann = world.come_back(&world.anns, "Ann");
    finish(ann.until_all_play(), &bob);
    assert!(eve.has_room(|room| room.members().all(|(_, one)| one.player.name.as_str() != "Bob")));
}

fn by_default_homes_that_are_near_different_relays_find_each_other() {
    let internet = Internet::new();
    internet.add_hosts(&DEFAULT_RELAYS);
    let _relays = DEFAULT_RELAYS.map(|(address, _)| relay::start(&internet, address));
    let (anns, bobs) = (internet.home(1), internet.home(2));
    // Ann reaches only the first relay, which is the only one whose probes fail for Bob.
    anns.block("ip daddr 203.0.113.102-203.0.113.104");
    bobs.block("ip daddr 203.0.113.101 meta l4proto udp");
    let world = World { anns, bobs, internet, desktop: Desktop::start() };

    let mut ann = world.open(&world.anns, "Ann", "host --internet --ready");
    let token = token_of(&mut ann);
    let bob = world.open(&world.bobs, "Bob", &format!("join {token} --ready"));
    finish(ann.until_all_play(), bob.until_all_play());
    let mut contacted = world.bobs.contacted();
    contacted.retain(|address| ![ANNS_ROUTER, "192.168.1.2"].contains(&address.as_str()));
    assert_eq!(contacted, DEFAULT_RELAYS.map(|(address, _)| address.to_owned()).into());
}

fn nothing_leaves_the_home_until_anywhere_is_chosen_and_offline_it_says_so() {
    let (world, _relay) = World::new();
    let mut ann = world.open(&world.anns, "Ann", "host --ready");
    let token = token_of(&mut ann);
    let bob = world.open(&world.anns, "Bob", &format!("join {token} --ready"));
    bob.until_all_play();
    assert_eq!(world.anns.contacted(), BTreeSet::new());

    // With no relay given, the public ones are looked for. This internet has no names.
    let calls = ["host --internet".to_owned(), format!("join {}", LongToken::random())];
    for mut app in
        [("Cat", 0), ("Dan", 1)].map(|(name, at)| world.open(&world.bobs, name, &calls[at]))
    {
        let mut errors = BufReader::new(app.window.process.0.stderr.take().unwrap()).lines();
        let told = errors.find(|line| line.as_ref().unwrap().starts_with("crisscross: "));
        let told = told.unwrap().unwrap();
        assert!(
            told.contains("The internet cannot be reached") && told.contains("update"),
            "{told}"
        );
    }
    assert_eq!(world.bobs.contacted(), only(NAME_SERVER));
    let relays = DEFAULT_RELAYS.map(|(_, name)| format!("{name}."));
    assert_eq!(world.bobs.names_looked_up(), relays.into());
}

/// Ann's router plays `part`, and her computer knows it as `address`. Bob needs no names.
fn the_relay_is_found_by_name(part_name: &str, address: &str) {
    let (world, _relay) = World::new();
    let Home { router, computer, .. } = &world.anns;
    router.run("ip address add fe80::53/64 dev lan nodad");
    computer.run("ip address add fe80::2/64 dev eth nodad");
    computer.set_name_server(address, &world.internet.folder.path().join("anns.conf"));
    let mut server = Process::spawn(router.enter(&part(part_name)).stdout(Stdio::piped()));
    printed(&mut server, ["listening"]);

    let url = relay::url_of(DEFAULT_RELAYS[0].1);
    let mut ann = world.open(&world.anns, "Ann", &format!("host --internet --ready --relay {url}"));
    let bob = world.guest("Bob", &token_of(&mut ann));
    bob.until_all_play();
}

fn a_link_local_name_server_finds_the_relay() {
    the_relay_is_found_by_name("name server", "fe80::53%eth");
}

fn a_name_server_that_never_answers_for_ipv6_finds_the_relay() {
    the_relay_is_found_by_name("IPv4 name server", "192.168.1.1");
}
