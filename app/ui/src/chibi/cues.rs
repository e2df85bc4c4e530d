//! What in a table's events the chibis might remark on.

use crisscross_engine::{Change, Position, Seat, Seats, Snapshot};

use super::Actor;
use crate::art::personality::Occasion;

/// What a move gives occasion to say, and once in how many times that is said.
pub(crate) type Reaction = (Occasion, u32);
/// The reaction of a seat to the change from one position to the next.
pub(crate) type React = fn(Seat, &Position, &Position) -> Option<Reaction>;

/// A chance to speak.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cue {
    pub(super) actor: Actor,
    pub(super) occasion: Occasion,
    /// It is taken once in so many times.
    pub(super) one_in: u32,
}

/// The cues in a change, in the order that they would be spoken.
pub(super) fn of(change: &Change, before: &Snapshot, after: &Snapshot, react: React) -> Vec<Cue> {
    let cue = |actor, occasion, one_in| Cue { actor, occasion, one_in };
    // People are not given words in the middle of a game: their companion speaks up for them.
    let speaker =
        |seat| if after.yours.contains(seat) { Actor::Companion } else { Actor::Player(seat) };
    // Words from the chibi of a person elsewhere would be taken for theirs.
    let is_elsewhere = |seat| after.setup.humans().contains(seat) && !after.yours.contains(seat);
    let others =
        after.setup.seats().iter().filter(|&it| !after.yours.contains(it) && !is_elsewhere(it));
    let mut cues = match *change {
        Change::Current if after.position.progress() == 0 && after.tally.rounds().is_empty() => {
            let hosts = others.take(1).map(Actor::Player).chain([Actor::Companion]);
            hosts.map(|actor| cue(actor, Occasion::Greeting, 1)).collect()
        }
        Change::BoardChanged if after.winners.is_none() => {
            let reactions = after.setup.seats().iter().filter_map(|seat| {
                react(seat, &before.position, &after.position)
                    .map(|(occasion, one_in)| cue(speaker(seat), occasion, one_in))
            });
            reactions.collect()
        }
        Change::Turn(seats) => {
            seats.iter().map(|seat| cue(speaker(seat), Occasion::Thinking, 8)).collect()
        }
        Change::Refused(_) => vec![cue(Actor::Companion, Occasion::Oops, 3)],
        Change::TimedOut(seat) => vec![cue(speaker(seat), Occasion::Oops, 1)],
        Change::GameOver(winners) => {
            let player = others.chain(winners.iter()).next().unwrap_or_default();
            let of = |actor, side| cue(actor, result(after, side, winners), 1);
            vec![of(Actor::Player(player), player.into()), of(Actor::Companion, after.yours)]
        }
        _ => Vec::new(),
    };
    cues.retain(|cue| !matches!(cue.actor, Actor::Player(seat) if is_elsewhere(seat)));
    cues
}

/// How a round ended for `side`. Those who only watch are glad for whoever wins.
pub(crate) fn result(game: &Snapshot, side: Seats, winners: Seats) -> Occasion {
    let is_alone = game.setup.players().len() == 1;
    match winners {
        _ if is_alone && game.position.score(Seat::FIRST) <= Some(0) => Occasion::Lost,
        Seats::NONE => Occasion::Drew,
        _ if side.is_empty() || !side.and(winners).is_empty() => Occasion::Won,
        _ => Occasion::Lost,
    }
}
