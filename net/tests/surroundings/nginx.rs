//! A real nginx with TLS in front of the server, set up as `docs/server.md` says.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;

use crisscross_net::client::{Failure, Options, Plan};
use crisscross_net::server::Transport;
use crisscross_net::{Address, Identity, Settings};
use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::{ClientConfig, RootCertStore, crypto};
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::support::{App, Process, Raw, eventually};
use crate::{command, succeeds};

/// An address of its own, so that no other test is given the port before nginx has it.
const FRONT: &str = "127.0.0.80";

pub(crate) fn is_possible() -> bool {
    cfg!(target_os = "linux")
        && succeeds(&mut command("nginx -v"))
        && succeeds(&mut command("openssl version"))
}

fn start_nginx(folder: &Path, front: SocketAddr, server: SocketAddr) -> Process {
    let key = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
    let leaf = format!("-addext subjectAltName=IP:{FRONT} -addext basicConstraints=CA:FALSE");
    for rest in [
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        &format!(
            "-subj /CN=server -keyout privkey.pem -out fullchain.pem -CA ca.pem -CAkey ca.key {leaf}"
        ),
    ] {
        assert!(succeeds(command(&format!("{key} {rest}")).current_dir(folder)));
    }

    let docs = include_str!("../../../docs/server.md");
    let mut site = docs.split("```nginx\n").nth(1).unwrap().split("```").next().unwrap().to_owned();
    for (documented, ours) in [
        ("listen 443", format!("listen {front}")),
        ("127.0.0.1:7447", server.to_string()),
        ("/etc/letsencrypt/live/games.example.org", folder.display().to_string()),
    ] {
        assert!(site.contains(documented));
        site = site.replace(documented, &ours);
    }
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|use_| format!("{use_}_temp_path {use_};"));
    let top = "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}";
    let config = format!("{top}\nhttp {{ access_log off; {}\n{site} }}", temporary.concat());
    std::fs::write(folder.join("nginx.conf"), config).unwrap();
    Process::start(command("nginx -e error.log -c nginx.conf -p").arg(folder))
}

/// A plain client at `ip`, which claims in its own header to be somewhere else.
async fn connect_from(
    ip: &str,
    front: SocketAddr,
    authority: &Path,
) -> Result<Raw<impl Transport>, Error> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(
        rustls_native_certs::load_certs_from_paths(Some(authority), None).certs,
    );
    #[allow(deprecated, reason = "it is the provider that the client uses")]
    let config = ClientConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()));
    let config =
        config.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots);
    let socket = TcpSocket::new_v4()?;
    socket.bind(SocketAddr::new(ip.parse().unwrap(), 0))?;
    let connector = TlsConnector::from(Arc::new(config.with_no_client_auth()));
    let stream = connector.connect(front.ip().into(), socket.connect(front).await?).await?;
    let mut request = format!("wss://{front}").into_client_request()?;
    request.headers_mut().insert("X-Forwarded-For", "127.0.0.9".parse().unwrap());
    Ok(Raw(tokio_tungstenite::client_async(request, stream).await?.0))
}

pub(crate) async fn run() {
    let folder = tempfile::tempdir().unwrap();
    let (bans, authority) = (folder.path().join("bans"), folder.path().join("ca.pem"));
    std::fs::write(&bans, "127.0.0.2\n").unwrap();
    let arguments = [
        "--trusted-proxy",
        "127.0.0.1",
        "--max-per-address",
        "2",
        "--ban-file",
        bans.to_str().unwrap(),
    ];
    let (_server, address) = Process::server("127.0.0.1:0", &arguments);
    let front = TcpListener::bind((FRONT, 0)).unwrap().local_addr().unwrap();
    let _nginx = start_nginx(folder.path(), front, address);
    eventually("nginx", async || TcpStream::connect(front).await.is_ok()).await;

    let url: Address = format!("wss://{front}").parse().unwrap();
    let plan = Plan::HostOnServer { settings: Settings::default(), server: url.clone() };
    assert_eq!(App::eager("Ann", plan.clone()).end().await, Some(Failure::Insecure(url)));
    // A malformed certificate in the file costs nothing but itself.
    let malformed = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    std::fs::write(&authority, std::fs::read_to_string(&authority).unwrap() + malformed).unwrap();
    let mut options = Options::new(Identity::new("Ann"));
    (options.ready, options.extra_roots) = (true, Some(authority.clone()));
    let mut ann = App::with(plan, options.clone());
    let mut bob = App::with(ann.invitation().await, options);
    ann.beat(&mut bob).await;

    let connect = |ip| connect_from(ip, front, &authority);
    assert_eq!(connect("127.0.0.2").await.unwrap().ask("host").await, "decline:banned");
    let mut both = [connect("127.0.0.3").await.unwrap(), connect("127.0.0.3").await.unwrap()];
    assert!(
        matches!(connect("127.0.0.3").await, Err(Error::Http(answer)) if answer.status() == 429)
    );
    both[0].host("host").await;
    connect("127.0.0.4").await.unwrap().host("host").await;
}
