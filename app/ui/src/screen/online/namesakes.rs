//! Telling apart players of one name: the second Sam becomes "Sam 2", with another figure.
//!
//! Only this computer's view changes, so it works in any room. People who play as this
//! computer's profiles are never the ones to change.

use crisscross_engine::{Name, Player, Role, Seat, Seats, Setup};
use crisscross_net::Room;
use crisscross_progress::is_same_name;
use unicode_segmentation::UnicodeSegmentation;

use crate::art::{Character, Outfit};
use crate::words;

/// What is kept of a name, so that its number is not cut off where names are shortened.
const STEM_LETTERS: usize = 12;

pub(super) fn in_room(mut room: Room) -> Room {
    let own: Vec<_> = room.members().map(|(seat, _)| room.family().contains(seat)).collect();
    let players = room.members().map(|(_, member)| member.player.clone()).collect();
    for (member, player) in room.seats.iter_mut().flatten().zip(told_apart(players, &own)) {
        member.player = player;
    }
    room
}

/// `own` are the seats that keep their names.
pub(crate) fn in_setup(setup: &Setup, own: Seats) -> Setup {
    let own: Vec<_> = setup.seats().iter().map(|seat| own.contains(seat)).collect();
    let renamed = Setup::new(setup.rules().clone(), told_apart(setup.players().to_vec(), &own));
    renamed.map_or_else(
        |_| setup.clone(),
        |new| {
            new.with_starter(setup.starter())
                .with_best_of(setup.best_of())
                .with_timer(setup.timer())
        },
    )
}

fn told_apart(mut players: Vec<Player>, own: &[bool]) -> Vec<Player> {
    let given = players.clone();
    for index in (0..players.len()).filter(|&index| !own[index]) {
        let comes_first = |&other: &usize| other < index || own[other];
        let namesakes: Vec<_> = (0..given.len())
            .filter(comes_first)
            .filter(|&other| read_alike(&given[other], &given[index]))
            .collect();
        if namesakes.is_empty() {
            continue;
        }
        let mut player = numbered(&given[index], &players).unwrap_or_else(|| given[index].clone());
        if namesakes.iter().any(|&other| figure(&players[other]) == figure(&player))
            && let Role::Human(portrait) = &mut player.role
            && let Some(figure) = unused_figure(&players)
        {
            *portrait = Outfit { figure, ..Outfit::of(*portrait) }.portrait();
        }
        players[index] = player;
    }
    players
}

/// In English, since the numbered names go into the history.
fn read_alike(one: &Player, other: &Player) -> bool {
    words::Language::default().during(|| is_same_name(&words::name(one), &words::name(other)))
}

/// `player` with the lowest number that none of `players` has.
fn numbered(player: &Player, players: &[Player]) -> Option<Player> {
    let stem: String = player.name.as_str().graphemes(true).take(STEM_LETTERS).collect();
    let names = (2..=Seat::LIMIT + 1).filter_map(|it| Name::shortened(&format!("{stem} {it}")));
    names
        .map(|name| Player { name, role: player.role })
        .find(|numbered| !players.iter().any(|other| read_alike(other, numbered)))
}

fn figure(player: &Player) -> Option<u8> {
    player.level().is_none().then(|| Outfit::of_role(player.role).figure)
}

fn unused_figure(players: &[Player]) -> Option<u8> {
    let mut figures = 0..Character::PLAYABLE.len() as u8;
    figures.find(|&unused| players.iter().all(|player| figure(player) != Some(unused)))
}

#[cfg(test)]
mod tests {
    use crisscross_engine::Level;

    use super::*;

    #[test]
    fn namesakes_get_the_same_numbers_in_every_language() {
        let mut players = vec![Player::human("Пип", Seat::FIRST), Player::computer(Level::Easy)];
        players.extend([Level::Hard; 3].map(Player::computer));
        for language in words::Language::all() {
            let renamed = language.during(|| told_apart(players.clone(), &[false; 5]));
            let names = Vec::from_iter(renamed.iter().map(|player| player.name.as_str()));
            assert_eq!(names, ["Пип", "Pip", "Captain Vera", "Captain Vera 2", "Captain Vera 3"]);
        }
    }
}
