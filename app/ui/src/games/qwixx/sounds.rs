//! What is heard of a change at the table.

use crisscross_engine::Seats;
use crisscross_engine::qwixx::{Card, Game, Phase};

use crate::sound::{Sound, table};

pub(super) fn between(before: &Game, after: &Game, yours: Seats) -> Vec<Sound> {
    let grew = |count: fn(&Card) -> usize| {
        after.seats().iter().any(|seat| count(after.card(seat)) > count(before.card(seat)))
    };
    let locked = grew(|card| card.sheet().rows().iter().filter(|&&row| card.has_lock(row)).count());
    let crossed = grew(|card| card.crosses().iter().count());
    let picked = yours.iter().any(|seat| after.pick(seat) != before.pick(seat));
    let rolled = after.phase() == Phase::White
        && (before.phase() != Phase::White || after.turn_number() > before.turn_number());
    let sounds = [
        (locked, table::LOCK),
        (crossed && !locked, table::CROSS),
        (grew(|card| card.penalties().into()), table::PENALTY),
        (picked && !crossed && after.phase() == before.phase(), table::PICK),
        (rolled, table::ROLL),
    ];
    sounds.into_iter().filter_map(|(happened, sound)| happened.then_some(sound)).collect()
}
