//! Online games between real windows, and with a plain client. All stays on loopback.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crisscross_engine::Rules;
use crisscross_net::client::Ticket;
use crisscross_net::{Presence, Room, Stage};
use libtest_mimic::Trial;
use tungstenite::{Message, WebSocket};

use crate::stats::records;
use crate::support::{DESKTOP_TOOLS, Desktop, Process, Window, binary, wait_for, wait_until};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS;
        two_windows_play_tic_tac_toe_to_the_end,
        two_windows_play_qwixx_to_the_end,
        the_app_hosts_a_plain_client,
        the_app_joins_a_plain_client,
        x_and_a_kill_keep_the_seats_of_guest_and_host,
        x_and_then_no_is_a_loss,
        wrong_calls_and_a_taken_port_say_why,
    ]
}

/// One person's app.
pub(crate) struct App<'a> {
    pub(crate) window: Window<'a>,
    pub(crate) data: PathBuf,
}

impl<'a> App<'a> {
    fn open(desktop: &'a Desktop, name: &str, arguments: &str) -> Self {
        let data = desktop.home().join(name);
        Self { window: desktop.launch(desktop.app(&data, arguments).stdout(Stdio::piped())), data }
    }

    /// Ann's, hosting. Also gives where it listens and its token.
    fn host(desktop: &'a Desktop) -> (Self, String, String) {
        let mut ann = Self::open(desktop, "ann", "host --listen 127.0.0.1:0 --name Ann --ready");
        let [address, token] = printed(&mut ann.window.process, ["listening on ", "token: "]);
        (ann, address, token)
    }

    fn guest(desktop: &'a Desktop, address: &str, token: &str) -> Self {
        Self::open(
            desktop,
            "bob",
            &format!("join {token} --server ws://{address} --name Bob --ready"),
        )
    }

    /// Whether the room, as the app has stored it, passes `test`.
    pub(crate) fn has_room(&self, test: impl Fn(&Room) -> bool) -> bool {
        running(&self.data).iter().any(|ticket| test(ticket.room()))
    }

    pub(crate) fn until(&self, what: &str, test: impl Fn(&Room) -> bool) -> &Self {
        wait_until(what, || self.has_room(&test));
        self
    }

    pub(crate) fn until_somebody_is_away(&self) -> &Self {
        self.until("an absence", |room| {
            room.members().any(|(_, member)| member.presence != Presence::Here)
        })
    }

    pub(crate) fn until_all_play(&self) -> &Self {
        self.until("the game", |room| {
            room.stage == Stage::Playing
                && room.members().all(|(_, member)| member.presence == Presence::Here)
        })
    }
}

pub(crate) fn printed<const LINES: usize>(
    process: &mut Process,
    starts: [&str; LINES],
) -> [String; LINES] {
    let mut lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
    starts.map(|start| lines.next().unwrap().unwrap().strip_prefix(start).unwrap().to_owned())
}

fn ticket(path: &Path) -> Option<Ticket> {
    Ticket::from_bytes(&fs::read(path).ok()?).ok()
}

fn running(data: &Path) -> Vec<Ticket> {
    let files = fs::read_dir(data.join("running")).into_iter().flatten().flatten();
    files.filter_map(|entry| ticket(&entry.path())).collect()
}

/// Has each app press its keys again and again until its player has asked for a rematch, which
/// can be done only once the game is over. A key that is out of turn, or spent, does nothing.
pub(crate) fn play_to_the_end([(ann, anns_keys), (bob, bobs_keys)]: [(&App<'_>, &str); 2]) {
    let has_voted = |app: &App<'_>| {
        let voted = |room: &Room| room.member(room.you).is_some_and(|you| you.voted);
        running(&app.data).iter().any(|ticket| voted(ticket.room()))
    };
    // Only Ann's keys may include Enter, or the rematch would begin.
    let deadline = std::time::Instant::now() + Duration::from_secs(180);
    while !has_voted(ann) {
        assert!(std::time::Instant::now() < deadline, "the game does not end");
        ann.window.press(anns_keys);
        bob.window.press(bobs_keys);
    }
    bob.until("Ann’s vote", |room| room.member(room.host).is_some_and(|host| host.voted));
}

fn two_windows_play_tic_tac_toe_to_the_end() {
    let desktop = Desktop::start();
    let (ann, address, token) = App::host(&desktop);
    let bob = App::guest(&desktop, &address, &token);
    play_to_the_end([(ann.until_all_play(), "1 2 3 Return"), (bob.until_all_play(), "7 8 9")]);

    // After a finished game there is nothing to ask about, and nothing to come back to.
    bob.window.end_with("ctrl+q");
    assert!(running(&bob.data).is_empty() && !bob.data.join("resume.save").exists());
    ann.until("the lobby", |room| room.stage == Stage::Lobby && !room.is_full());
    // Ann's Enter marks cells too, so who wins depends on timing.
    let counted = [records(&ann.data), records(&bob.data)].concat().join(", ");
    assert!(["Ann 1 0 0, Bob 0 1 0", "Ann 0 1 0, Bob 1 0 0"].contains(&&*counted), "{counted}");
}

fn two_windows_play_qwixx_to_the_end() {
    let desktop = Desktop::start();
    let (ann, address, token) = App::host(&desktop);
    ann.until("the lobby", |_| true);
    wait_until("a game of Qwixx", || {
        ann.window.click(1140, 158);
        running(&ann.data).iter().any(|ticket| matches!(ticket.rules(), Rules::Qwixx(_)))
    });
    let bob = App::guest(&desktop, &address, &token);
    ann.until("two ready players", |room| room.members().filter(|(_, it)| it.ready).count() == 2);
    wait_until("Start", || {
        // Quicker clicks would count as one, and the first may come before Start is drawn.
        std::thread::sleep(Duration::from_secs(1));
        ann.window.click(680, 740);
        running(&ann.data).iter().any(|ticket| ticket.room().stage == Stage::Playing)
    });
    // Ann rolls, crosses and confirms with Enter. Bob passes, until his fourth penalty.
    play_to_the_end([(&ann, "Return"), (bob.until_all_play(), "p")]);
    wait_until("Bob’s loss", || records(&bob.data) == ["Bob 0 1 0"]);
}

/// A client that never says `hello`.
struct Plain(WebSocket<TcpStream>);

impl Plain {
    fn connect(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Self(tungstenite::client(format!("ws://{address}"), stream).unwrap().0)
    }

    fn say(&mut self, frame: &str) -> &mut Self {
        self.0.send(Message::text(frame)).unwrap();
        self
    }

    fn hear(&mut self) -> String {
        wait_for("a frame", || match self.0.read().unwrap() {
            Message::Text(text) => Some(text.to_string()),
            _ => None,
        })
    }

    /// Has the app press `key` until its move arrives: it may not have drawn its turn yet.
    fn hear_key(&mut self, app: &App<'_>, key: &str) -> String {
        let patience = self.0.get_ref().read_timeout().unwrap();
        self.0.get_ref().set_read_timeout(Some(Duration::from_millis(200))).unwrap();
        let frame = wait_for("the app’s answer", || {
            app.window.press(key);
            self.0.read().ok().filter(Message::is_text).map(|text| text.to_string())
        });
        self.0.get_ref().set_read_timeout(patience).unwrap();
        frame
    }

    /// Loses to the app's top row, with the app to move.
    fn lose_to(&mut self, app: &App<'_>) {
        for (x, key) in ["1", "2", "3"].into_iter().enumerate() {
            assert_eq!(self.hear_key(app, key), format!("msg:turn:{x}:0"));
            if x < 2 {
                self.say(&format!("msg:turn:{x}:2"));
            }
        }
        assert_eq!(self.hear(), "msg:end:lose");
        assert_eq!(self.hear_key(app, "Return"), "msg:vote_restart");
        assert_eq!(self.say("msg:vote_restart").hear(), "msg:restart");
    }
}

fn the_app_hosts_a_plain_client() {
    let desktop = Desktop::start();
    let (ann, address, token) = App::host(&desktop);
    let mut plain = Plain::connect(&address);
    assert_eq!(plain.say(&format!("join:{token}")).hear(), "joined");
    assert_eq!(plain.hear(), "msg:start:3:3:3:0");
    plain.lose_to(&ann);
    assert_eq!(plain.hear(), "msg:start:3:3:3:1");
    assert_eq!(plain.say("msg:turn:1:1").hear_key(&ann, "1"), "msg:turn:0:0");

    ann.window.end_with("ctrl+q Return");
    assert_eq!(plain.hear(), "exit");
    assert!(running(&ann.data).is_empty() && !ann.data.join("resume.save").exists());
}

fn the_app_joins_a_plain_client() {
    let mut server = Command::new(binary("crisscross-server"));
    server.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Process::spawn(&mut server);
    let [address] = printed(&mut server, ["listening on "]);
    let mut plain = Plain::connect(&address);
    let token = plain.say("host").hear().replace("hosted:", "");

    let desktop = Desktop::start();
    let bob = App::guest(&desktop, &address, &token);
    assert_eq!(plain.hear(), "joined");
    plain.say("msg:start:3:3:3:1").lose_to(&bob);
    assert_eq!(plain.say("msg:start:3:3:3:1").hear_key(&bob, "5"), "msg:turn:1:1");
}

fn x_and_a_kill_keep_the_seats_of_guest_and_host() {
    let desktop = Desktop::start();
    let (ann, address, token) = App::host(&desktop);
    let bob = App::guest(&desktop, &address, &token);
    let come_back = |name| {
        let app = App::open(&desktop, name, "");
        app.window.press("y");
        app
    };

    bob.until_all_play();
    bob.window.close();
    assert!(ticket(&bob.data.join("resume.save")).is_some());
    ann.until_somebody_is_away();
    let bob = come_back("bob");
    ann.until_all_play();

    ann.window.close();
    let mut ann = come_back("ann");
    assert_eq!(printed(&mut ann.window.process, ["listening on ", "token: "]), [address, token]);
    ann.until_all_play();

    bob.window.kill();
    ann.until_somebody_is_away();
    let bob = come_back("bob");
    play_to_the_end([(ann.until_all_play(), "1 2 3 Return"), (&bob, "7 8 9")]);
}

fn x_and_then_no_is_a_loss() {
    let desktop = Desktop::start();
    let (ann, address, token) = App::host(&desktop);
    let bob = App::guest(&desktop, &address, &token);
    wait_until("the table", || running(&bob.data).iter().any(|ticket| ticket.forfeit().is_some()));
    bob.window.close();
    ann.until_somebody_is_away();

    let bob = App::open(&desktop, "bob", "");
    bob.window.press("n");
    wait_until("the ticket to go", || !bob.data.join("resume.save").exists());
    assert_eq!(records(&bob.data), ["Bob 0 1 0"]);
    wait_until("Ann’s win", || records(&ann.data) == ["Ann 1 0 0"]);
}

fn wrong_calls_and_a_taken_port_say_why() {
    let desktop = Desktop::start();
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let at_taken_port = format!("host --listen {}", taken.local_addr().unwrap());
    for (arguments, code, why) in [
        ("join ABC", 2, "six letters"),
        ("join K7MQ-3XW4-TH9C-2PDAN", 2, "has a slip in it"),
        ("join K7MQ-3XW4-HT9C-2PDAN --server ws://127.0.0.1:1", 2, "needs no server"),
        ("host --internet --server ws://127.0.0.1:1", 2, "cannot be used with"),
        ("--relay ftp://localhost", 2, "address looks like https://"),
        ("join ABCDEF --server ftp://localhost", 2, "An address looks like"),
        ("host --server ws://127.0.0.1:1 --listen 127.0.0.1:0", 2, "cannot be used with"),
        (&at_taken_port, 1, "cannot listen on"),
    ] {
        let output = desktop.app(desktop.home(), arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(why), "{arguments}");
    }
}
