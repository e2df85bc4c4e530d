//! A name server to which every name is the relay's.

use std::net::{Ipv4Addr, UdpSocket};

use super::homes::RELAY;

const HEADER: usize = 12;
/// A question ends with its type and class. These ask for an IPv4 address.
const TYPE_A: [u8; 4] = [0, 1, 0, 1];
/// The flags of an answer without error.
const ANSWER: [u8; 2] = [0x81, 0x80];
/// Points back to the name in the question.
const SAME_NAME: [u8; 2] = [0xc0, HEADER as u8];
/// A minute to live, and four bytes to follow.
const LIFE_AND_LENGTH: [u8; 6] = [0, 0, 0, 60, 0, 4];

/// What a question for an IPv6 address gets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ipv6Answer {
    Empty,
    Never,
}

pub(super) fn serve_for_ever(ipv6: Ipv6Answer) {
    let socket = UdpSocket::bind("[::]:53").unwrap();
    println!("listening");
    let mut query = [0; 512];
    loop {
        let (_, asker) = socket.recv_from(&mut query).unwrap();
        let name_length = query[HEADER..].iter().position(|&byte| byte == 0).unwrap() + 1;
        let question = &query[HEADER..][..name_length + TYPE_A.len()];
        let is_for_ipv4 = question.ends_with(&TYPE_A);
        let counts = [0, 1, 0, is_for_ipv4.into(), 0, 0, 0, 0];
        let mut answer = [&query[..2], &ANSWER, &counts, question].concat();
        if is_for_ipv4 {
            let address = RELAY.parse::<Ipv4Addr>().unwrap().octets();
            answer.extend([&SAME_NAME[..], &TYPE_A, &LIFE_AND_LENGTH, &address].concat());
        }
        if is_for_ipv4 || ipv6 == Ipv6Answer::Empty {
            socket.send_to(&answer, asker).unwrap();
        }
    }
}
