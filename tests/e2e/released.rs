//! The released programs against today's. `.ci/promises play` runs these.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crisscross_engine::Rules;
use libtest_mimic::Trial;

use crate::anywhere::{self, NETWORK_TOOLS};
use crate::online::{App, play_to_the_end, printed};
use crate::stats::records;
use crate::support::{DESKTOP_TOOLS, Desktop, Process, binary, wait_for};

/// Names the folder that holds the released binaries.
const RELEASED: &str = "CRISSCROSS_RELEASED";

pub(crate) fn trials() -> Vec<Trial> {
    if env::var_os(RELEASED).is_none() {
        return Vec::new();
    }
    crate::trials![&[DESKTOP_TOOLS, NETWORK_TOOLS].concat();
        tic_tac_toe_in_the_hosts_app,
        qwixx_in_the_hosts_app,
        tic_tac_toe_on_the_released_server,
        tic_tac_toe_on_todays_server,
        tic_tac_toe_between_homes,
    ]
}

fn released(name: &str) -> PathBuf {
    Path::new(&env::var_os(RELEASED).unwrap()).join(name)
}

/// Gives `play` a host's and a guest's program, both ways round.
fn in_both_roles(play: impl Fn(&Path, &Path)) {
    let (old, new) = (released("crisscross"), binary("crisscross"));
    for (host, guest) in [(&old, &new), (&new, &old)] {
        eprintln!("{} hosts {}", host.display(), guest.display());
        play(host, guest);
    }
}

fn open<'a>(desktop: &'a Desktop, program: &Path, name: &str, arguments: &str) -> App<'a> {
    let data = desktop.home().join(name);
    // The release would draw with lavapipe, which is slow.
    let arguments = format!("{arguments} --name {name} --ready --software-rendering");
    let mut command = desktop.app_at(program, &data, &arguments);
    App { window: desktop.launch(command.stdout(Stdio::piped())), data }
}

/// Also gives the arguments with which a guest joins.
fn host_here<'a>(desktop: &'a Desktop, program: &Path) -> (App<'a>, String) {
    let mut ann = open(desktop, program, "Ann", "host --listen 127.0.0.1:0");
    ann.until("the lobby", |_| true);
    let [address, token] = printed(&mut ann.window.process, ["listening on ", "token: "]);
    (ann, format!("join {token} --server ws://{address}"))
}

/// Plays to the end, and checks that both apps have counted the same result.
fn finish(players: [(&App<'_>, &str); 2]) {
    play_to_the_end(players.map(|(app, keys)| (app.until_all_play(), keys)));
    let [anns, bobs] = players.map(|(app, _)| {
        wait_for("the result", || records(&app.data).pop().filter(|it| !it.ends_with("0 0 0")))
    });
    let agreed =
        [["Ann 1 0 0", "Bob 0 1 0"], ["Ann 0 1 0", "Bob 1 0 0"], ["Ann 0 0 1", "Bob 0 0 1"]];
    assert!(agreed.contains(&[&anns, &bobs]), "{anns}, {bobs}");
}

fn finish_tic_tac_toe(ann: &App<'_>, bob: &App<'_>) {
    finish([(ann, "1 2 3 Return"), (bob, "7 8 9")]);
}

fn tic_tac_toe_in_the_hosts_app() {
    in_both_roles(|host, guest| {
        let desktop = Desktop::start();
        let (ann, join) = host_here(&desktop, host);
        finish_tic_tac_toe(&ann, &open(&desktop, guest, "Bob", &join));
    });
}

fn qwixx_in_the_hosts_app() {
    in_both_roles(|host, guest| {
        let desktop = Desktop::start();
        // With two seats, the game starts as soon as Bob is there.
        let (data, settings) =
            (desktop.home().join("Ann"), r#"{"version": 1, "hosting": {"qwixx_seats": 2}}"#);
        fs::create_dir(&data).unwrap();
        fs::write(data.join("settings.json"), settings).unwrap();
        let (ann, join) = host_here(&desktop, host);
        // The choice of game comes next after "I am ready".
        ann.window.press("Tab Right");
        ann.until("a game of Qwixx", |room| matches!(room.settings.rules, Rules::Qwixx(_)));
        // Ann rolls, crosses and confirms with Enter. Bob passes, until his fourth penalty.
        finish([(&ann, "Return"), (&open(&desktop, guest, "Bob", &join), "p")]);
    });
}

fn tic_tac_toe_on(server: &Path) {
    let mut server = Command::new(server);
    server.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Process::spawn(&mut server);
    let [address] = printed(&mut server, ["listening on "]);
    in_both_roles(|host, guest| {
        let desktop = Desktop::start();
        let mut ann = open(&desktop, host, "Ann", &format!("host --server ws://{address}"));
        ann.until("the lobby", |_| true);
        let [token] = printed(&mut ann.window.process, ["token: "]);
        let join = format!("join {token} --server ws://{address}");
        finish_tic_tac_toe(&ann, &open(&desktop, guest, "Bob", &join));
    });
}

fn tic_tac_toe_on_the_released_server() {
    tic_tac_toe_on(&released("crisscross-server"));
}

fn tic_tac_toe_on_todays_server() {
    tic_tac_toe_on(&binary("crisscross-server"));
}

fn tic_tac_toe_between_homes() {
    in_both_roles(anywhere::play_between);
}
