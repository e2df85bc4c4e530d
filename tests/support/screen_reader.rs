//! A screen reader's side of AT-SPI, on a session bus of its own.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::{Arc, Mutex};

use zbus::blocking::{Connection, MessageIterator, Proxy, connection};
use zbus::zvariant::{OwnedObjectPath, OwnedValue};

use super::{Desktop, Process, Tool, wait_for};

pub(crate) const READER_TOOLS: &[Tool] =
    &[("dbus-daemon", "dbus"), ("/usr/share/dbus-1/services/org.a11y.Bus.service", "at-spi2-core")];

/// The name of its program on the bus, and its path there.
type Object = (String, OwnedObjectPath);

pub(crate) struct ScreenReader {
    /// Of the session bus, for `DBUS_SESSION_BUS_ADDRESS`.
    pub(crate) address: String,
    bus: Connection,
    announced: Arc<Mutex<String>>,
    /// The accessibility bus and its registry end with it.
    _session: Process,
}

#[derive(Debug, Clone)]
pub(crate) struct Node {
    object: Object,
    pub(crate) name: String,
    pub(crate) description: String,
}

impl ScreenReader {
    pub(crate) fn start(desktop: &Desktop) -> Self {
        let mut daemon = desktop.command("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]);
        let mut session = Process::spawn(daemon.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut output = BufReader::new(session.0.stdout.take().unwrap());
        let mut address = String::new();
        output.read_line(&mut address).unwrap();
        // What the daemon starts prints here too, and would die of a closed pipe.
        std::thread::spawn(move || output.lines().count());

        let connect = |to: &str| connection::Builder::address(to).unwrap().build().unwrap();
        let (address, session_bus) = (address.trim().to_owned(), connect(address.trim()));
        let launcher = |interface| {
            Proxy::new(&session_bus, "org.a11y.Bus", "/org/a11y/bus", interface).unwrap()
        };
        for property in ["IsEnabled", "ScreenReaderEnabled"] {
            launcher("org.a11y.Status").set_property(property, true).unwrap();
        }
        let bus =
            connect(&launcher("org.a11y.Bus").call::<_, _, String>("GetAddress", &()).unwrap());

        let rule = "type='signal',member='Announcement'";
        let signals = MessageIterator::for_match_rule(rule, &bus, None).unwrap();
        let announced = Arc::new(Mutex::new(String::new()));
        let heard = announced.clone();
        std::thread::spawn(move || {
            for signal in signals.map_while(Result::ok) {
                let (.., words, _): (String, i32, i32, OwnedValue, HashMap<String, OwnedValue>) =
                    signal.body().deserialize().unwrap();
                *heard.lock().unwrap() += &(String::try_from(words).unwrap() + " ");
            }
        });
        Self { address, bus, announced, _session: session }
    }

    fn proxy(&self, (name, path): &Object, interface: &str) -> zbus::Result<Proxy<'static>> {
        zbus::blocking::proxy::Builder::new(&self.bus)
            .destination(name.clone())?
            .path(path.clone())?
            .interface(format!("org.a11y.atspi.{interface}"))?
            .cache_properties(zbus::proxy::CacheProperties::No)
            .build()
    }

    /// Fails if a node goes while it is being read.
    fn read(&self, object: Object, nodes: &mut Vec<Node>) -> zbus::Result<()> {
        let proxy = self.proxy(&object, "Accessible")?;
        let (name, description) = (proxy.get_property("Name")?, proxy.get_property("Description")?);
        nodes.push(Node { object, name, description });
        let children: Vec<Object> = proxy.call("GetChildren", &())?;
        children.into_iter().try_for_each(|child| self.read(child, nodes))
    }

    /// Waits for a node that is `wanted`.
    pub(crate) fn find(&self, what: &str, wanted: impl Fn(&Node) -> bool) -> Node {
        wait_for(what, || {
            let root = "/org/a11y/atspi/accessible/root".try_into().unwrap();
            let mut nodes = Vec::new();
            self.read(("org.a11y.atspi.Registry".into(), root), &mut nodes).ok()?;
            nodes.into_iter().find(&wanted)
        })
    }

    pub(crate) fn press(&self, node: &Node) {
        let action = self.proxy(&node.object, "Action").unwrap();
        assert!(action.call::<_, _, bool>("DoAction", &0).unwrap(), "{node:?}");
    }

    /// Presses the first control with this name, once there is one.
    pub(crate) fn click(&self, name: &str) -> &Self {
        let has_action = |node: &Node| {
            let count = |action: Proxy<'_>| action.get_property::<i32>("NActions");
            self.proxy(&node.object, "Action").and_then(count).is_ok_and(|count| count > 0)
        };
        self.press(&self.find(name, |node| node.name == name && has_action(node)));
        self
    }

    /// Waits until `words` have been announced, and forgets everything up to them.
    pub(crate) fn hear(&self, words: &str) -> &Self {
        wait_for(words, || {
            let mut announced = self.announced.lock().unwrap();
            announced.find(words).map(|start| drop(announced.drain(..start + words.len())))
        });
        self
    }
}
