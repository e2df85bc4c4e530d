//! Reading and writing frames.

use crisscross_net::protocol::{Command, Mirror, Reply};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// One frame of each kind, a line each. The fuzzer starts from the same file.
const FRAMES: &str = include_str!("samples/frames.txt");

#[test]
fn every_kind_of_frame_is_written_as_it_was_read() {
    for frame in FRAMES.lines() {
        let command = frame.parse::<Command>().map(|command| command.to_string());
        let reply = frame.parse::<Reply>().map(|reply| reply.to_string());
        assert!(command.as_deref() == Ok(frame) || reply.as_deref() == Ok(frame), "{frame}");
    }
}

#[test]
fn whatever_is_read_from_a_mangled_frame_means_the_same_when_written_again() {
    let mut rng = StdRng::seed_from_u64(1);
    let frames: Vec<_> = FRAMES.lines().collect();
    let marks: Vec<_> = ": ,.-%=()0149é\n".chars().collect();
    let (mut mirror, mut read) = (Mirror::default(), 0);
    for _ in 0..30_000 {
        let mut letters: Vec<_> = frames.choose(&mut rng).unwrap().chars().collect();
        let at = rng.random_range(0..letters.len());
        letters.splice(
            at..at + rng.random_range(0..2),
            marks.choose(&mut rng).copied().filter(|_| rng.random()),
        );
        let frame: String = letters.into_iter().collect();
        if let Ok(command) = frame.parse::<Command>() {
            assert_eq!(command.to_string().parse(), Ok(command), "{frame}");
        }
        let Ok(reply) = frame.parse::<Reply>() else { continue };
        assert_eq!(reply.to_string().parse().as_ref(), Ok(&reply), "{frame}");
        match reply {
            Reply::Table(header) => mirror.set_header(header),
            Reply::State(state) => read += usize::from(mirror.advance(&state).is_ok()),
            _ => {}
        }
    }
    assert!(read > 0, "no state got as far as the rules");
}

#[test]
fn a_released_peers_name_with_nothing_to_see_is_the_default_one() {
    let Ok(Command::Hello(hello)) = "hello:1:\u{200B}".parse() else { panic!("it is refused") };
    assert_eq!(hello.identity.name, None);
    let left: Reply = "left:0:\u{200B}".parse().unwrap();
    assert_eq!(left.to_string(), "left:0:Player%201");
}
