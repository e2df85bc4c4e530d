//! Sound and damaged files of version 1 of each format. The release's own are in `tests/anywhere`.

use crisscross_engine::storage::FormatError;
use crisscross_engine::{Name, Seat};
use crisscross_net::client::{Plan, Ticket};
use crisscross_net::server::{Config, Server, ServerError};

use crate::extensions::BOB;
use crate::support::{App, Raw, server_with};

const GUEST: &[u8] = include_bytes!("../samples/guest-v1.ticket");
const HOST: &[u8] = include_bytes!("../samples/host-v1.ticket");
const JOURNAL: &[u8] = include_bytes!("../samples/rooms-v1.journal");
const JOURNAL_TOKEN: &str = "DRYQJH";

#[test]
fn tickets_of_version_1_are_described_and_written_back_unchanged() {
    for (bytes, you) in [(HOST, Seat::FIRST), (GUEST, Seat::SECOND)] {
        let ticket = Ticket::from_bytes(bytes).unwrap();
        assert_eq!(ticket.names().map(Name::as_str).collect::<Vec<_>>(), ["Ann", "Bob"]);
        assert_eq!((ticket.rules().title(), ticket.room().you), ("Tic Tac Toe", you));
        assert_eq!(ticket.to_bytes(), bytes);
    }
}

#[test]
fn a_damaged_ticket_is_refused() {
    for at in 0..HOST.len() {
        let mut damaged = HOST.to_vec();
        damaged[at] ^= 1;
        assert!(Ticket::from_bytes(&damaged).is_err(), "byte {at}");
        assert_eq!(Ticket::from_bytes(&HOST[..at]), Err(FormatError::Damaged));
    }
}

#[tokio::test]
async fn a_hosted_room_of_version_1_reopens() {
    let mut ann = App::patient("", Plan::Rejoin(Ticket::from_bytes(HOST).unwrap()));
    ann.until_table(|table| table.position.progress() == 2).await;
    ann.mark(2, 2).await;
}

#[tokio::test]
async fn a_journal_of_version_1_is_restored_even_with_a_torn_end() {
    let folder = tempfile::tempdir().unwrap();
    let torn = [JOURNAL, &JOURNAL[..40]].concat();
    std::fs::write(folder.path().join("rooms.journal"), &torn).unwrap();
    let server = server_with(|config| config.data_dir = Some(folder.path().into())).await;
    let mut bob = Raw::greet(server.local_addr(), BOB).await;
    assert_eq!(bob.ask(&format!("rejoin:{JOURNAL_TOKEN}")).await, "joined");
    assert!(bob.until("state:1.1:1:playing:").await.ends_with(":0 white -"));
    assert_eq!(std::fs::read(folder.path().join("rooms.damaged")).unwrap(), torn);
}

#[tokio::test]
async fn a_journal_from_a_newer_release_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut newer) = (folder.path().join("rooms.journal"), JOURNAL.to_vec());
    newer[12] = 2;
    std::fs::write(&path, &newer).unwrap();
    let mut config = Config::default();
    config.data_dir = Some(folder.path().into());
    assert!(matches!(
        Server::bind("127.0.0.1:0".parse().unwrap(), config).await,
        Err(ServerError::Newer(_))
    ));
    assert_eq!(std::fs::read(path).unwrap(), newer);
}
