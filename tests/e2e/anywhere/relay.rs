//! The relay on the small internet: iroh's own if it is installed, and else a stand-in.

#[path = "../../../net/tests/anywhere/relay.rs"]
mod stand_in;

use std::fs;
use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{Command, Stdio};

// The stand-in takes the library from whichever module holds it.
use ::tungstenite;

use super::homes::{Internet, RELAY};
use crate::support::{Process, missing, wait_until};

/// QUIC address discovery tells each home its public address, without which none goes direct.
const CONFIG: &str = r#"
http_bind_addr = "ADDRESS:80"
enable_quic_addr_discovery = true
enable_metrics = false

[tls]
cert_mode = "Manual"
manual_cert_path = "FOLDER/relay.crt"
manual_key_path = "FOLDER/relay.key"
"#;

pub(super) fn is_real() -> bool {
    missing(&[("iroh-relay", "")]).is_empty()
}

pub(super) fn stand_in_for_ever() {
    stand_in::serve(&TcpListener::bind((RELAY, 80)).unwrap());
}

pub(super) fn url() -> String {
    url_of(RELAY)
}

pub(super) fn url_of(host: &str) -> String {
    format!("{}://{host}", if is_real() { "https" } else { "http" })
}

/// The relay's certificate, which is signed by itself.
pub(super) fn certificate(internet: &Internet) -> PathBuf {
    internet.folder.path().join("relay.crt")
}

/// The stand-in can only be at [`RELAY`].
pub(super) fn start(internet: &Internet, address: &str) -> Process {
    let mut command = if is_real() { real(internet, address) } else { super::part("relay") };
    let mut command = internet.backbone.enter(command.env("RUST_LOG", "off"));
    let relay = Process::spawn(command.stdout(Stdio::null()));
    wait_until("the relay", || {
        !internet
            .backbone
            .command(&format!("ss -Hltn src {address}"))
            .output()
            .unwrap()
            .stdout
            .is_empty()
    });
    relay
}

fn real(internet: &Internet, address: &str) -> Command {
    let folder = internet.folder.path();
    let config = folder.join(format!("{address}.toml"));
    let text = CONFIG.replace("FOLDER", folder.to_str().unwrap()).replace("ADDRESS", address);
    fs::write(&config, text).unwrap();
    if !certificate(internet).exists() {
        internet.backbone.run(&format!(
            "cd {}
            openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=relay \
                -addext 'subjectAltName=IP:{RELAY},DNS:*.relay.n0.iroh.link' \
                -addext basicConstraints=CA:FALSE -keyout relay.key -out relay.crt",
            folder.display()
        ));
    }
    let mut command = Command::new("iroh-relay");
    command.arg("--config-path").arg(config);
    command
}
