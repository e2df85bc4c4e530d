//! Frames in both directions, one a line, and invites. What is read must mean the same when written.

#![no_main]

use crisscross_net::Invite;
use crisscross_net::protocol::{Command, Mirror, Reply};

libfuzzer_sys::fuzz_target!(|frames: &str| {
    let mut mirror = Mirror::default();
    for frame in frames.lines() {
        if let Ok(invite) = frame.parse::<Invite>() {
            assert_eq!(invite.to_string().parse(), Ok(invite));
        }
        if let Ok(command) = frame.parse::<Command>() {
            assert_eq!(command.to_string().parse(), Ok(command));
        }
        let Ok(reply) = frame.parse::<Reply>() else { continue };
        assert_eq!(reply.to_string().parse().as_ref(), Ok(&reply));
        match reply {
            Reply::Table(header) => mirror.set_header(header),
            Reply::State(state) => drop(mirror.advance(&state)),
            _ => {}
        }
    }
});
