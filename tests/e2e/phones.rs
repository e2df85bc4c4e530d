//! A family table in a real window, and real browser pages on another machine of its home.

use std::fs;
use std::process::Stdio;

use libtest_mimic::Trial;

use crate::anywhere::NETWORK_TOOLS;
use crate::anywhere::homes::Internet;
use crate::online::printed;
use crate::stats::records;
use crate::support::{DESKTOP_TOOLS, Desktop, Tool, wait_for};

const PLAYER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../net/page/tests/play.js");
const PLAYWRIGHT: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../net/page/node_modules/playwright-core/package.json");
const PHONE_TOOLS: &[Tool] = &[
    ("chromium", "chromium"),
    ("xwd", "x11-apps"),
    ("zbarimg", "zbar-tools"),
    (PLAYWRIGHT, "npm && npm ci --prefix net/page"),
];

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![&[DESKTOP_TOOLS, NETWORK_TOOLS, PHONE_TOOLS].concat();
        two_phones_play_tic_tac_toe_from_the_code_on_the_screen,
        three_phones_play_qwixx_from_the_code_on_the_screen,
    ]
}

/// On the way, one page is frozen, one is reloaded and one is cut off.
fn play(game: &str, names: &[&str]) {
    let (desktop, internet) = (Desktop::start(), Internet::new());
    let (home, data) = (internet.home(1), desktop.home().join("data"));
    let arguments =
        format!("host --phones --no-seat --ready --game {game} --seats {}", names.len());
    let mut app = home.computer.enter(&desktop.app(&data, &arguments));
    let mut window = desktop.launch(app.stdout(Stdio::piped()));
    let [_, token, page] = printed(&mut window.process, ["listening on ", "token: ", "page: "]);
    assert_eq!(page, format!("http://192.168.1.2:7447/#{token}"));

    let picture = desktop.home().join("screen.xwd");
    let scanned = wait_for("the code", || {
        fs::write(&picture, desktop.command("xwd").arg("-root").output().unwrap().stdout).unwrap();
        let read = desktop.command("zbarimg").args(["--quiet", "--raw"]).arg(&picture).output();
        String::from_utf8(read.unwrap().stdout).ok().filter(|text| !text.is_empty())
    });
    assert_eq!(scanned.trim(), page);

    let mut phones = desktop.command("node");
    let ended =
        home.router.enter(phones.args([PLAYER, scanned.trim()]).args(names)).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));

    let has_played = |record: &String| !record.ends_with(" 0 0 0");
    let counted =
        wait_for("the result", || Some(records(&data)).filter(|it| it.iter().any(has_played)));
    for name in names {
        let own = ["1 0 0", "0 1 0", "0 0 1"].map(|record| format!("{name} {record}"));
        assert!(own.iter().any(|record| counted.contains(record)), "{name} in {counted:?}");
    }
    window.close();
}

fn two_phones_play_tic_tac_toe_from_the_code_on_the_screen() {
    play("tictactoe", &["Mum", "Kyle"]);
}

fn three_phones_play_qwixx_from_the_code_on_the_screen() {
    play("qwixx", &["Mum", "Kyle", "Emma"]);
}
