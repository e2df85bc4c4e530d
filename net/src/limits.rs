//! The fixed limits. Those that an operator can change are in the server's `Config`.

use std::time::Duration;

#[expect(deprecated, reason = "the released names")]
pub use crate::compat::{CALLERS, KNOCKS};

/// How often something may happen: `burst` times at once, and then once in each `interval`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate {
    /// How many may come at once.
    pub burst: u32,
    /// The time in which one more is earned.
    pub interval: Duration,
}

/// The longest frame that a server takes. Settings with a rock on every square just fit.
pub const COMMAND_BYTES: usize = 4 << 10;
/// The longest frame that a client takes. The longest game that a room allows just fits.
pub const REPLY_BYTES: usize = 512 << 10;
/// The longest HTTP request, headers included.
pub const REQUEST_BYTES: usize = 16 << 10;
/// The frames that may wait for one client. A client that falls further behind is dropped.
pub const QUEUED_FRAMES: usize = 256;
/// The most games in a list of open ones.
pub const LISTED_GAMES: usize = 100;
/// The changes to a table in one series. Only a game that is spun out on purpose gets there.
pub const TABLE_CHANGES: u64 = 20_000;
/// The finished rounds that a room's tally holds before it starts afresh.
pub const TALLIED_ROUNDS: usize = 1_000;
/// Those who may watch one room.
pub const WATCHERS: usize = 16;
/// The profiles that a family table offers to its phones.
pub const FAMILY_PROFILES: usize = 16;
/// The removed players whom a room remembers.
pub const REMOVED_PLAYERS: usize = 64;
/// The steps, in all rounds together, that a server keeps for players who missed a round's end.
pub(crate) const MISSED_STEPS: usize = 400_000;
/// The most such rounds that one player is told of.
pub(crate) const MISSED_ROUNDS: usize = 8;
/// The newcomers from other homes who may wait for a host's answer at once.
pub const WAITING_JOIN_REQUESTS: usize = 4;

/// Newcomers from other homes whom a host is asked about.
pub const JOIN_REQUESTS: Rate = Rate { burst: 12, interval: Duration::from_secs(5) };
/// Wrong tokens from one address.
pub const GUESSES: Rate = Rate { burst: 20, interval: Duration::from_secs(6) };
/// Emotes and offers from one computer or phone.
pub const EMOTES: Rate = Rate { burst: 3, interval: Duration::from_secs(2) };
/// Commands beyond the rate limit, after which the connection is closed.
pub const FLOOD: Rate = Rate { burst: 2_000, interval: Duration::from_millis(100) };

/// The time to open a connection, or to answer a request for a seat.
pub const HANDSHAKE: Duration = Duration::from_secs(10);
/// The time that a host has to let a newcomer from another home in.
pub const ADMISSION: Duration = Duration::from_secs(120);
/// How long a result waits for the disk. It is well within [`SILENCE`], since pings wait too.
pub(crate) const COMMIT_TIMEOUT: Duration = Duration::from_secs(3);
/// How often each end checks that it has heard from the other.
pub const HEARTBEAT: Duration = Duration::from_secs(2);
/// The silence after which a player's clock is stopped, in case the connection has gone.
pub const QUIET: Duration = Duration::from_secs(4);
/// The silence after which a connection has gone.
pub const SILENCE: Duration = Duration::from_secs(10);
/// The same for a plain client, which cannot come back.
pub const PLAIN_SILENCE: Duration = Duration::from_secs(60);
/// How long a seat is kept for a player who has dropped out, unless the server says otherwise.
pub const GRACE: Duration = Duration::from_secs(120);
/// The longest wait or clock that a frame may state.
pub const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
