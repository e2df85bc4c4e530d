//! Every kind of ticket, and a server's journal, as version 0.1.0 wrote them.
//!
//! They name fixed ports, and one room announces itself, so they are opened in the namespace.

use std::fs;
use std::path::{Path, PathBuf};

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{Cell, Mode};
use crisscross_engine::{BestOf, Level, Name, Position, Rules, Seat};
use crisscross_net::client::{Failure, Plan, Ticket};
use crisscross_net::protocol::Reason;
use crisscross_net::server::{Config, Server};
use libtest_mimic::Trial;

use crate::options;
use crate::support::App;

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![
        released_tickets_and_a_released_journal_reopen_a_game_on_a_server,
        released_tickets_reopen_a_game_on_one_network,
        released_tickets_reopen_a_game_between_homes,
    ]
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0").join(name)
}

/// Ann the host and Bob the guest, on their way back to the room with `token`.
fn come_back(place: &str, token: &str) -> [App; 2] {
    [("host", Seat::FIRST), ("guest", Seat::SECOND)].map(|(role, seat)| {
        let bytes = fs::read(sample(&format!("{role}-{place}.ticket"))).unwrap();
        let ticket = Ticket::from_bytes(&bytes).unwrap();
        assert_eq!(ticket.names().take(2).map(Name::as_str).collect::<Vec<_>>(), ["Ann", "Bob"]);
        assert_eq!((ticket.room().token.as_str(), ticket.room().you), (token, seat));
        App::with(Plan::Rejoin(ticket), options("", false))
    })
}

async fn misere_goes_on(ann: &mut App, bob: &mut App) {
    ann.mark(0, 0).await;
    bob.mark(4, 3).await;
    let (Rules::TicTacToe(rules), Position::TicTacToe(duel)) =
        (bob.table().setup.rules(), &bob.table().position)
    else {
        panic!("another game");
    };
    assert_eq!((rules.size().to_string(), rules.mode()), ("5x4x3".to_owned(), Mode::Misere));
    assert_eq!(bob.room().settings.best_of, BestOf::Three);
    assert_eq!(duel.board().moves(), [(2, 2), (1, 2), (0, 0), (4, 3)].map(|(x, y)| Cell { x, y }));
}

async fn released_tickets_and_a_released_journal_reopen_a_game_on_a_server() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(sample("rooms.journal"), folder.path().join("rooms.journal")).unwrap();
    let mut config = Config::default();
    config.data_dir = Some(folder.path().into());
    let server = Server::bind("127.0.0.1:7447".parse().unwrap(), config).await.unwrap();

    let mut apps = come_back("on-server", "SBNQV3");
    for app in &mut apps {
        app.until_table(|_| true).await;
        let Position::Qwixx(game) = &app.table().position else { panic!("another game") };
        assert_eq!(game.sheet(), Sheet::MixedNumbers);
        assert_eq!(game.dice().unwrap().faces(), [2, 3, 5, 4, 3, 3].map(Some));
        assert_eq!(app.table().setup.players()[2].level(), Some(Level::Hard));
        assert!(app.room().settings.listed);
    }

    // This room is in the journal too, and so is its closing.
    let mut late = App::patient("Cy", App::joining("4ZPKCS", server.local_addr()));
    assert_eq!(late.end().await, Some(Failure::Declined(Reason::InvalidRoom)));
    assert!(!folder.path().join("rooms.damaged").exists());
}

async fn released_tickets_reopen_a_game_on_one_network() {
    let [mut ann, mut bob] = come_back("nearby", "FQYFEE");
    misere_goes_on(&mut ann, &mut bob).await;
}

async fn released_tickets_reopen_a_game_between_homes() {
    let [mut ann, mut bob] = come_back("anywhere", "7TRYXU");
    misere_goes_on(&mut ann, &mut bob).await;
    assert_eq!(ann.seen.doorway.unwrap().token.to_string(), "Y7NN-C6B2-EEGR-QARPH");
}
