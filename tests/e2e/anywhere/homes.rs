//! A small internet in network namespaces, joined to nothing else: homes behind routers, and a relay.
//!
//! Home `N` has a computer at 192.168.`N`.2. Its router is 203.0.113.1`N` to the others, translates
//! addresses, and drops whatever comes unasked.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::IpAddr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::{Process, wait_until};

pub(crate) const RELAY: &str = "203.0.113.1";
/// What the homes have for a name server. Nothing answers there.
pub(crate) const NAME_SERVER: &str = "203.0.113.53";

const FIREWALL: &str = "table ip home {
    chain out { type nat hook postrouting priority 100; oifname wan masquerade; }
    chain in { type filter hook input priority 0; iifname wan ct state new drop; }
    chain through { type filter hook forward priority 0; iifname wan ct state new drop; }
}";

/// A network namespace, which lasts as long as the process in it.
pub(crate) struct Machine(Process);

impl Machine {
    /// `unshare` is a command that makes the namespace.
    fn start(mut unshare: Command) -> Self {
        unshare.args(["sh", "-c", "echo; exec cat"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process::spawn(&mut unshare);
        let started = BufReader::new(process.0.stdout.take().unwrap()).lines().next();
        assert!(started.is_some(), "no network namespace can be made");
        let machine = Self(process);
        machine.run("ip link set lo up");
        machine
    }

    fn another(&self) -> Self {
        Self::start(self.command("unshare --net --mount"))
    }

    /// The same command, to be run here.
    pub(crate) fn enter(&self, command: &Command) -> Command {
        let mut inside = Command::new("nsenter");
        inside.args(["--user", "--preserve-credentials", "--net", "--mount", "--target"]);
        inside.arg(self.0.0.id().to_string()).arg(command.get_program()).args(command.get_args());
        inside.env_clear().env("PATH", crate::support::path());
        inside.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        inside
    }

    /// A command whose words hold no spaces.
    pub(crate) fn command(&self, words: &str) -> Command {
        let mut words = words.split(' ');
        self.enter(Command::new(words.next().unwrap()).args(words))
    }

    pub(crate) fn run(&self, script: &str) {
        let ended = self.command("sh -ec").arg(script).output().unwrap();
        assert!(ended.status.success(), "{script}: {}", String::from_utf8_lossy(&ended.stderr));
    }

    /// `file` takes the place of the system's, and has to outlast this machine.
    pub(crate) fn set_name_server(&self, address: &str, file: &Path) {
        fs::write(file, format!("nameserver {address}\n")).unwrap();
        self.run(&format!("mount --bind {} /etc/resolv.conf", file.display()));
    }

    /// Lays a cable from `port` here to `other_port` there.
    fn join(&self, port: &str, other: &Self, other_port: &str) {
        let pid = other.0.0.id();
        self.run(&format!("ip link add {port} up type veth peer name {other_port} netns {pid}"));
        other.run(&format!("ip link set {other_port} up"));
    }
}

pub(crate) struct Internet {
    pub(crate) backbone: Machine,
    pub(crate) folder: TempDir,
}

impl Internet {
    pub(crate) fn new() -> Self {
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--net", "--mount"]);
        let (backbone, folder) = (Machine::start(unshare), tempfile::tempdir().unwrap());
        // A resolver that runs as a service would ask the real network.
        let switch = folder.path().join("nsswitch.conf");
        fs::write(&switch, "hosts: files dns\n").unwrap();
        backbone.set_name_server(NAME_SERVER, &folder.path().join("resolv.conf"));
        backbone.run(&format!(
            "mount --bind {} /etc/nsswitch.conf
            if [ -d /run/nscd ]; then mount -t tmpfs none /run/nscd; fi
            ip link add internet up type bridge
            ip address add {RELAY}/24 dev internet
            ip address add {NAME_SERVER}/24 dev internet",
            switch.display()
        ));
        Self { backbone, folder }
    }

    /// Gives each name an address on the backbone, which homes that are built later know of.
    pub(crate) fn add_hosts(&self, hosts: &[(&str, &str)]) {
        let file = self.folder.path().join("hosts");
        // The system looks a name up just as it is written, and iroh's end in a dot.
        let lines = hosts.iter().map(|(address, name)| format!("{address} {name}.\n"));
        fs::write(&file, lines.collect::<String>()).unwrap();
        self.backbone.run(&format!("mount --bind {} /etc/hosts", file.display()));
        for (address, _) in hosts {
            self.backbone.run(&format!("ip address add {address}/24 dev internet"));
        }
    }

    pub(crate) fn home(&self, number: u8) -> Home {
        let (router, computer) = (self.backbone.another(), self.backbone.another());
        self.backbone.join(&format!("home{number}"), &router, "wan");
        self.backbone.run(&format!("ip link set home{number} master internet"));
        router.join("lan", &computer, "eth");
        router.run(&format!(
            "ip address add 192.168.{number}.1/24 dev lan
            echo 1 > /proc/sys/net/ipv4/ip_forward
            nft '{FIREWALL}'"
        ));
        let packets = self.folder.path().join(format!("packets{number}"));
        let home =
            Home { _capture: capture(&computer, &packets), packets, router, computer, number };
        home.set_public_address(10 + number);
        home.set_private_address(2);
        home
    }
}

fn capture(computer: &Machine, packets: &Path) -> Process {
    let mut command = computer.enter(&super::part("capture"));
    let process = Process::spawn(command.stdout(File::create(packets).unwrap()));
    wait_until("the capture", || fs::metadata(packets).unwrap().len() > 0);
    process
}

pub(crate) struct Home {
    _capture: Process,
    packets: PathBuf,
    pub(crate) router: Machine,
    pub(crate) computer: Machine,
    number: u8,
}

impl Home {
    pub(crate) fn set_public_address(&self, last: u8) {
        self.router.run(&format!(
            "ip -4 address flush dev wan
            ip address add 203.0.113.{last}/24 dev wan
            ip route add default via {RELAY}"
        ));
    }

    pub(crate) fn set_private_address(&self, last: u8) {
        let number = self.number;
        self.computer.run(&format!(
            "ip -4 address flush dev eth
            ip address add 192.168.{number}.{last}/24 dev eth
            ip route add default via 192.168.{number}.1"
        ));
    }

    /// Has the router drop what nftables' `condition` matches.
    pub(crate) fn block(&self, condition: &str) {
        self.router.run(&format!("nft insert rule ip home through {condition} drop"));
    }

    /// Where the computer has sent packets, beyond its own network.
    pub(crate) fn contacted(&self) -> BTreeSet<String> {
        self.outsiders(1)
    }

    /// Whose packets have got through the router.
    pub(crate) fn heard(&self) -> BTreeSet<String> {
        self.outsiders(0)
    }

    pub(crate) fn names_looked_up(&self) -> BTreeSet<String> {
        self.captured(2)
    }

    fn outsiders(&self, column: usize) -> BTreeSet<String> {
        let is_inside = |address: &String| match address.parse::<IpAddr>().unwrap() {
            any if any.is_multicast() || any.is_unspecified() || any.is_loopback() => true,
            IpAddr::V4(address) => address.octets().starts_with(&[192, 168, self.number]),
            IpAddr::V6(address) => address.is_unicast_link_local(),
        };
        self.captured(column).into_iter().filter(|address| !is_inside(address)).collect()
    }

    fn captured(&self, column: usize) -> BTreeSet<String> {
        let packets = fs::read_to_string(&self.packets).unwrap();
        let lines = packets.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.filter_map(|line| line.split_whitespace().nth(column)).map(str::to_owned).collect()
    }
}
