//! Telling apart players of one name: the second Sam becomes "Sam 2", with another figure.
//!
//! Only this computer's view changes, so it works in any room. The viewer is never the one to
//! change, since their name is that of their profile.

use crisscross_engine::{Name, Player, Role, Seat, Setup, Snapshot};
use crisscross_net::Room;
use crisscross_progress::is_same_name;
use unicode_segmentation::UnicodeSegmentation;

use crate::art::{Character, Outfit};
use crate::words;

/// What is kept of a name, so that its number is not cut off where names are shortened.
const STEM_LETTERS: usize = 12;

pub(super) fn in_room(mut room: Room) -> Room {
    let you = room.seats[..room.you.index().min(room.seats.len())].iter().flatten().count();
    let players = room.members().map(|(_, member)| member.player.clone()).collect();
    for (member, player) in room.seats.iter_mut().flatten().zip(told_apart(players, you)) {
        member.player = player;
    }
    room
}

pub(crate) fn in_game(game: &Snapshot) -> Snapshot {
    let (mut game, old) = (game.clone(), &game.setup);
    let you = game.yours.iter().next().map_or(0, Seat::index);
    if let Ok(setup) = Setup::new(old.rules().clone(), told_apart(old.players().to_vec(), you)) {
        game.setup =
            setup.with_starter(old.starter()).with_best_of(old.best_of()).with_timer(old.timer());
    }
    game
}

fn told_apart(mut players: Vec<Player>, you: usize) -> Vec<Player> {
    let given = players.clone();
    for index in (0..players.len()).filter(|&index| index != you) {
        let comes_first = |&other: &usize| other < index || other == you;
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

fn read_alike(one: &Player, other: &Player) -> bool {
    is_same_name(&words::name(one), &words::name(other))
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
