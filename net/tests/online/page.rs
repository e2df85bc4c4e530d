//! Serving the page, and what a page may ask before it has a seat.

use crisscross_net::client::{Options, Plan, Ticket};
use crisscross_net::{Identity, Participation, limits};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::limits::http;
use crate::support::{App, Raw, qwixx, server, server_with};

const FAMILY_TICKET: &[u8] = include_bytes!("../samples/family-v2.ticket");
const MUM: &str = "hello:2:Mum:4:0123456789abcdef0123456789abcdef";

async fn phone(at: std::net::SocketAddr) -> Raw {
    let mut phone = Raw::connect(at).await;
    assert!(phone.ask(MUM).await.starts_with("welcome:2:"));
    phone.say("views").await;
    phone
}

fn address(app: &App) -> std::net::SocketAddr {
    let address = app.seen.invite.as_ref().and_then(|it| it.address.as_ref()).unwrap();
    ([127, 0, 0, 1], address.port()).into()
}

async fn family_table() -> App {
    let (mut settings, mut options) = (qwixx(2), Options::new(Identity::new("Grandpa")));
    (settings.is_family_table, options.takes_no_seat) = (true, true);
    let mut host = App::with(App::embedded(settings), options);
    host.until_room(|room| room.participation == Participation::Hosting).await;
    host
}

#[tokio::test]
async fn the_page_is_served_under_a_strict_policy_and_only_once_to_a_browser_that_has_it() {
    let server = server().await;
    let answer = http(server.local_addr(), "GET /?from=camera HTTP/1.1\r\n\r\n").await;
    assert!(answer.starts_with("HTTP/1.1 200 ") && answer.contains("<!doctype html>"));
    let header = |name| answer.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    let policy = header("Content-Security-Policy: ");
    assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));

    let again = format!("GET / HTTP/1.1\r\nIf-None-Match: {}\r\n\r\n", header("Etag: "));
    assert!(http(server.local_addr(), &again).await.starts_with("HTTP/1.1 304 "));
}

#[tokio::test]
async fn a_file_counts_as_a_connection_but_the_health_check_does_not() {
    let server = server_with(|config| config.max_per_address = 1).await;
    let _first = Raw::connect(server.local_addr()).await;
    for (path, status) in [("/", "429"), ("/art.json", "429"), ("/health", "200")] {
        let answer = http(server.local_addr(), &format!("GET {path} HTTP/1.1\r\n\r\n")).await;
        assert!(answer.starts_with(&format!("HTTP/1.1 {status} ")), "{path}");
    }
}

#[tokio::test]
async fn peeking_at_wrong_tokens_is_guessing_and_needs_version_2() {
    let server = server_with(|config| config.max_rate = 50).await;
    let mut older = Raw::greet(server.local_addr(), "Ann").await;
    assert_eq!(older.refusal("peek:AAAAAA").await, "invalid command");
    let mut phone = phone(server.local_addr()).await;
    for _ in 0..limits::GUESSES.burst {
        assert_eq!(phone.refusal("peek:AAAAAA").await, "room id is invalid");
    }
    assert_eq!(phone.refusal("peek:AAAAAA").await, "too many guesses");
}

#[tokio::test]
async fn only_a_family_table_is_found_without_its_token() {
    let mut private = App::patient("Ann", App::embedded(qwixx(2)));
    private.until_room(|_| true).await;
    assert_eq!(phone(address(&private)).await.refusal("peek:-").await, "room id is invalid");

    let host = family_table().await;
    let view = phone(address(&host)).await.ask("peek:-").await;
    assert!(view.contains(host.room().token.as_str()) && view.contains(r#""host":"Grandpa""#));

    let at = address(&host);
    for (origin, is_found) in
        [(format!("http://{at}"), true), ("https://example.org".into(), false)]
    {
        let mut request = format!("ws://{at}").into_client_request().unwrap();
        request.headers_mut().insert("Origin", origin.parse().unwrap());
        let stream = TcpStream::connect(at).await.unwrap();
        let mut page = Raw(tokio_tungstenite::client_async(request, stream).await.unwrap().0);
        page.ask(MUM).await;
        assert_eq!(page.ask("peek:-").await.starts_with("view:"), is_found, "{origin}");
    }
}

#[tokio::test]
async fn a_family_table_of_version_2_reopens_with_its_phone_and_its_pencilled_cross() {
    let mut host = App::patient("", Plan::Rejoin(Ticket::from_bytes(FAMILY_TICKET).unwrap()));
    host.until_table(|table| table.yours.is_empty()).await;
    assert_eq!((host.room().is_host(), host.room().family().len()), (true, 1));
    let mut mum = phone(address(&host)).await;
    assert_eq!(mum.ask(&format!("rejoin:{}", host.room().token)).await, "joined");
    assert!(mum.until("view:").await.contains(r#""picked":[""#));
}
