//! `crisscross-server` as a process.

use std::io::Read;
use std::process::Command;

use crisscross_net::Settings;
use crisscross_net::client::Connection;
use serde_json::Value;

use crate::client::duel;
use crate::limits::http;
use crate::support::{App, Process, Raw, eventually, reserved_address};

const ANY_PORT: &str = "127.0.0.1:0";

fn run(arguments: &[&str]) -> (Option<i32>, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_crisscross-server")).args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_wrong_call_exits_2_and_bad_input_exits_1() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("bans"), "# trolls\n127.0.0.2\n\nnonsense\n").unwrap();
    let (_running, taken) = Process::server(ANY_PORT, &["--data-dir", &path("data")]);
    for (arguments, code, words) in [
        (&["--help"][..], 0, "--max-per-address"),
        (&["--version"], 0, env!("CARGO_PKG_VERSION")),
        (&["--listen", ANY_PORT, "--dance"], 2, "--dance"),
        (&["--listen", ANY_PORT, "--max-rate", "fast"], 2, "fast"),
        (&["--listen", &taken.to_string()], 1, "cannot listen on"),
        (&["--listen", ANY_PORT, "--ban-file", &path("none")], 1, "none"),
        (&["--listen", ANY_PORT, "--ban-file", &path("bans")], 1, "line 4"),
        (&["--listen", ANY_PORT, "--data-dir", &path("bans")], 1, "cannot use"),
        (&["--listen", ANY_PORT, "--data-dir", &path("data")], 1, "another server"),
    ] {
        let (status, said) = run(arguments);
        assert!(
            status == Some(code) && said.contains(words),
            "{arguments:?} gave {status:?}: {said}"
        );
    }
}

#[tokio::test]
#[cfg_attr(windows, ignore = "it sends a signal")]
async fn it_answers_health_checks_logs_json_and_stops_cleanly() {
    let (mut server, address) = Process::server(ANY_PORT, &[]);
    for request in ["GET /health HTTP/1.1\r\nHost: x\r\n\r\n", "GET /health?probe HTTP/1.0\r\n\r\n"]
    {
        let answer = http(address, request).await;
        assert!(
            answer["HTTP/1.x".len()..].starts_with(" 200 OK\r\n")
                && answer.ends_with("\r\n\r\nok\n"),
            "{answer}"
        );
    }
    let secret = "0123456789abcdef".repeat(2);
    let mut client = Raw::greet(address, &format!("a\"%3A%0A%1Bb:1:{secret}")).await;
    let token = client.host("host").await;
    client.receive().await;
    assert!(server.stop("TERM").success());
    let farewell = futures_util::StreamExt::next(&mut client.0).await.unwrap().unwrap();
    assert!(farewell.is_close() || farewell.is_ping(), "{farewell:?}");

    let mut logs = String::new();
    server.child.stderr.take().unwrap().read_to_string(&mut logs).unwrap();
    assert!(!logs.contains(&token) && !logs.contains(&secret));
    let lines: Vec<Value> = logs.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let messages: Vec<_> = lines.iter().map(|line| line["message"].as_str().unwrap()).collect();
    assert_eq!(messages, ["listening", "connected", "hosted", "disconnected", "stopped"]);
    assert_eq!([&lines[1]["address"], &lines[2]["name"]], ["127.0.0.1", "a\": b"]);
}

#[tokio::test]
async fn the_ban_file_bans_hosting_and_joining_and_is_read_again() {
    let bans = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&bans, "192.0.2.1 # a troll\r\n2001:db8::1\n").unwrap();
    let (_server, address) = Process::server(
        ANY_PORT,
        &[
            "--max-rate",
            "0",
            "--trusted-proxy",
            "127.0.0.1",
            "--ban-file",
            bans.path().to_str().unwrap(),
        ],
    );
    let mut host = Raw::connect(address).await;
    let join = format!("join:{}", host.host("host").await);
    let mut troll = Raw::try_connect(address, Some("192.0.2.1")).await.unwrap();
    for frame in ["host", &join, "join:nonsense!"] {
        assert_eq!(troll.ask(frame).await, "decline:banned");
    }
    std::fs::write(&bans, "").unwrap();
    eventually("the ban to be lifted", async || troll.ask(&join).await == "joined").await;
}

#[tokio::test]
#[cfg_attr(windows, ignore = "it sends a signal")]
async fn games_survive_a_stop_and_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["--data-dir", folder.path().to_str().unwrap()];
    let (mut server, address) = Process::server(&reserved_address().to_string(), &arguments);
    let (mut ann, mut bob) = duel(App::on(address, Settings::default())).await;
    ann.mark(0, 0).await;
    assert!(server.stop("TERM").success());
    bob.until(|seen| seen.connection == Some(Connection::Reconnecting)).await;

    (server, _) = Process::server(&address.to_string(), &arguments);
    bob.mark(0, 1).await;
    ann.mark(1, 0).await;
    // A copy of the folder is what a kill would leave, so it shows when the move is safe.
    eventually("the move to be written", async || {
        let copy = tempfile::tempdir().unwrap();
        std::fs::copy(folder.path().join("rooms.journal"), copy.path().join("rooms.journal"))
            .unwrap();
        let reader =
            crate::support::server_with(|config| config.data_dir = Some(copy.path().into())).await;
        reader.snapshot(&ann.room().token, ann.room().you).unwrap().position.progress() == 3
    })
    .await;
    server.stop("KILL");

    let _server = Process::server(&address.to_string(), &arguments);
    bob.mark(1, 1).await;
    ann.mark(2, 0).await;
    assert_eq!(ann.table().winners, Some(ann.table().yours));
}

#[tokio::test]
async fn a_result_that_was_told_survives_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().to_str().unwrap();
    for _ in 0..5 {
        let (mut server, address) = Process::server(ANY_PORT, &["--data-dir", data]);
        let (mut ann, mut bob) = duel(App::on(address, Settings::default())).await;
        ann.corner(&mut bob).await;
        ann.mark(2, 0).await;
        server.child.kill().and_then(|()| server.child.wait()).unwrap();

        let back = crate::support::server_with(|config| config.data_dir = Some(data.into())).await;
        let table = back.snapshot(&ann.room().token, ann.room().you).unwrap();
        assert_eq!(table.winners, Some(ann.table().yours));
        back.shut_down().await.unwrap();
    }
}
