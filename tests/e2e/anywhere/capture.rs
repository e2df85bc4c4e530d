//! A packet capture. `tcpdump` will not run in a user namespace, where it cannot change its groups.

use std::io::Read;
use std::net::IpAddr;

use socket2::{Domain, Socket, Type};

const AF_PACKET: i32 = 17;
const EVERY_PROTOCOL: u16 = 3;
const UDP: u8 = 17;
const DNS: [u8; 2] = 53u16.to_be_bytes();
/// The headers of UDP and DNS.
const BEFORE_THE_NAME: usize = 8 + 12;

/// Prints an empty line, and then a line for every IP packet on any interface: its sender, its
/// receiver, and any name that it looks up.
pub(super) fn print_for_ever() {
    let protocol = i32::from(EVERY_PROTOCOL.to_be()).into();
    let mut socket = Socket::new(Domain::from(AF_PACKET), Type::DGRAM, Some(protocol)).unwrap();
    println!();
    let mut buffer = [0; 512];
    loop {
        let length = socket.read(&mut buffer).unwrap();
        if let Some(line) = describe(&buffer[..length]) {
            println!("{line}");
        }
    }
}

fn describe(packet: &[u8]) -> Option<String> {
    fn ip<const BYTES: usize>(bytes: &[u8]) -> Option<IpAddr>
    where
        IpAddr: From<[u8; BYTES]>,
    {
        bytes.first_chunk().copied().map(IpAddr::from)
    }
    let (from, to, protocol, header) = match packet.first()? >> 4 {
        4 => (ip::<4>(&packet[12..])?, ip::<4>(&packet[16..])?, packet[9], (packet[0] & 15) * 4),
        6 => (ip::<16>(&packet[8..])?, ip::<16>(&packet[24..])?, packet[6], 40),
        _ => return None,
    };
    let (payload, mut name) = (&packet[header.into()..], String::new());
    if protocol == UDP && payload[2..4] == DNS {
        let mut rest = &payload[BEFORE_THE_NAME..];
        while let Some((&length @ 1.., labels)) = rest.split_first() {
            let label;
            (label, rest) = labels.split_at(length.into());
            name = name + &String::from_utf8_lossy(label) + ".";
        }
    }
    Some(format!("{from} {to} {name}"))
}
