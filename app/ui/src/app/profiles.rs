//! Keeping seats and profiles in step: a name in a seat makes a profile, and a profile gives its
//! seats their name and chibi.

use crisscross_engine::{Change, Event, Name, Player, Portrait, Role, Seat, Table};
use crisscross_net::Identity;
use crisscross_progress::{NewEntry, Person, PersonId, Statistics, is_same_name};

use super::history::History;
use super::outbox::Outbox;
use crate::art::Outfit;
use crate::component::seat_choice::SeatChoice;
use crate::preferences::Preferences;
use crate::screen::stats::Edit;

/// Those who have sat down, and have yet to be looked up in the statistics.
#[derive(Debug, Default)]
pub(super) struct Profiles(Vec<Pending>);

#[derive(Debug)]
struct Pending {
    player: Player,
    /// Whether their chibi was picked for them, and is not just the seat's.
    is_picked: bool,
}

#[derive(Debug)]
pub(super) enum Message<'a> {
    /// Something has happened at the table on this computer.
    Table(&'a Event),
    /// These players have been chosen by hand.
    Seated(&'a [Player]),
    /// This is who is playing at this computer.
    PlayedAs(Player),
    /// A client is to start under this identity, which gets the record and chibi of its profile.
    Connecting(&'a mut Identity),
    Edited(PersonId, Edit),
    Deleted(Name),
    StatisticsChanged,
}

impl Profiles {
    pub(super) fn update(
        &mut self,
        message: Message<'_>,
        preferences: &mut Preferences,
        history: &mut History,
        table: Option<&mut Table>,
        out: &mut Outbox,
    ) {
        match message {
            // The names in an opened file may be strangers'.
            Message::Table(Event { change: Change::Current, snapshot, .. }) => {
                let is_fresh = snapshot.position.progress() == 0;
                self.add_pending(if is_fresh { snapshot.setup.players() } else { &[] }, false);
            }
            Message::Table(_) => return,
            Message::Seated(players) => self.add_pending(players, true),
            Message::PlayedAs(player) => {
                seat_first(&player, preferences);
                self.add_pending(&[player], true);
                out.remember(preferences);
            }
            Message::Connecting(identity) => {
                // A nameless client, such as the list of games, must not undo a newly picked chibi.
                let you = &preferences.options.online.you;
                let Some(pending) = introduce(identity, you, &history.statistics) else { return };
                self.0.push(pending);
            }
            Message::Edited(id, edit) => {
                let person = &history.statistics[id];
                for (_, choice) in seats_of(&person.player.name, preferences) {
                    choice.human_name = edit.name.to_string();
                }
                changes(person, edit).into_iter().flatten().for_each(|it| history.add(it, out));
                out.remember(preferences);
            }
            Message::Deleted(name) => {
                history.add(NewEntry::deleted(&name), out);
                for (seat, choice) in seats_of(&name, preferences) {
                    (choice.human_name, choice.portrait) = (String::new(), seat.index() as u8);
                }
                out.remember(preferences);
            }
            Message::StatisticsChanged => {}
        }
        // Until every change is back from the history, the statistics would undo what was just chosen.
        if history.is_up_to_date() {
            self.add_profiles(history, out);
        }
        if history.is_up_to_date() {
            update_choices(preferences, &history.statistics);
            table.into_iter().for_each(|table| update_table(table, &history.statistics));
        }
    }

    fn add_pending(&mut self, players: &[Player], is_picked: bool) {
        self.0.extend(players.iter().map(|player| Pending { player: player.clone(), is_picked }));
    }

    /// Makes profiles of new names, and keeps the chibis that were picked for known ones.
    fn add_profiles(&mut self, history: &mut History, out: &mut Outbox) {
        let mut done: Vec<Name> = Vec::new();
        for Pending { player, is_picked } in self.0.drain(..) {
            let (statistics, name) = (&history.statistics, player.name.as_str());
            let Role::Human(picked) = player.role else { continue };
            let figure = Outfit::of(picked).figure;
            let outfit = match statistics.profile(name).map(|person| person.player.role) {
                _ if done.iter().any(|done| is_same_name(done.as_str(), name)) => continue,
                Some(Role::Human(own)) if is_picked && Outfit::of(own).figure != figure => {
                    Outfit { figure, ..Outfit::of(own) }
                }
                Some(_) => continue,
                // "Player 1" gets a profile by finishing a game, and not by starting one.
                None if is_default(&player.name) && statistics.answering_to(name).is_none() => {
                    continue;
                }
                None => Outfit { figure, hat: None },
            };
            history.add(NewEntry::portrait(&player.name, outfit.portrait()), out);
            done.push(player.name);
        }
    }
}

/// Puts `player` in the first seat of every game, here and online.
fn seat_first(player: &Player, Preferences { games, options, .. }: &mut Preferences) {
    let chosen = SeatChoice::of(player, Seat::FIRST);
    let online = std::slice::from_mut(&mut options.online.you);
    for seats in games.seats_mut().into_iter().chain([online]) {
        let Some((first, others)) = seats.split_first_mut() else { continue };
        // Whoever makes way takes the place that the player had.
        if let Some(own) = others.iter_mut().find(|seat| is_named(seat, &player.name)) {
            (own.human_name, own.portrait) = (first.human_name.clone(), first.portrait);
        }
        (first.human_name, first.portrait) = (chosen.human_name.clone(), chosen.portrait);
    }
}

fn changes(person: &Person, Edit { name, story, outfit }: Edit) -> [Option<NewEntry>; 3] {
    let (old_name, portrait) = (&person.player.name, outfit.portrait());
    [
        (name != *old_name).then(|| NewEntry::renamed(old_name, &name)),
        (person.player.role != Role::Human(portrait)).then(|| NewEntry::portrait(&name, portrait)),
        (story != person.story).then(|| NewEntry::story(&name, &story)),
    ]
}

fn introduce(identity: &mut Identity, you: &SeatChoice, known: &Statistics) -> Option<Pending> {
    let name = identity.name.clone()?;
    let (profile, is_picked) = (known.profile(name.as_str()), is_named(you, &name));
    let own = profile.map(|person| Outfit::of_role(person.player.role));
    let outfit = match (identity.portrait.map(Outfit::of), own) {
        (Some(picked), own) if is_picked => Outfit { hat: own.and_then(|it| it.hat), ..picked },
        (_, Some(own)) => own,
        _ => Outfit { figure: name.as_str().bytes().fold(0, u8::wrapping_add), hat: None },
    };
    let record = profile.map(|person| person.career.record()).unwrap_or_default();
    let (wins, losses, draws) = (record.wins, record.losses, record.draws);
    identity.record = Some(crisscross_net::Record { wins, losses, draws });
    identity.portrait = Some(outfit.portrait());
    Some(Pending { player: Player { name, role: Role::Human(outfit.portrait()) }, is_picked })
}

fn update_choices(preferences: &mut Preferences, statistics: &Statistics) {
    for (seat, choice) in seats(preferences) {
        let profile = statistics.profile(choice.person(seat).name.as_str());
        if let Some(Role::Human(Portrait(portrait))) = profile.map(|it| it.player.role) {
            choice.portrait = portrait;
        }
    }
    // Whoever has given a name for another game or online alone is the player, if nobody else is.
    let [[first, others @ ..], elsewhere @ ..] = preferences.games.seats_mut() else { return };
    let firsts = elsewhere.iter().filter_map(|seats| seats.first());
    let mut firsts = firsts.chain([&preferences.options.online.you]);
    if first.human_name.is_empty()
        && let Some(person) = firsts.find_map(|choice| statistics.profile(&choice.human_name))
        && !others.iter().any(|other| is_named(other, &person.player.name))
    {
        let named = SeatChoice::of(&person.player, Seat::FIRST);
        (first.human_name, first.portrait) = (named.human_name, named.portrait);
    }
}

fn update_table(table: &mut Table, statistics: &Statistics) {
    for seat in table.setup().humans().iter() {
        let seated = table.setup().player(seat);
        if let Some(Person { player, .. }) = statistics.answering_to(seated.name.as_str())
            && player != seated
        {
            // The seat is one of the table's own, so this cannot be refused.
            let _ = table.swap(seat, player.clone());
        }
    }
}

/// Every seat that the preferences remember.
fn seats(preferences: &mut Preferences) -> impl Iterator<Item = (Seat, &mut SeatChoice)> {
    let numbered = |seats| (0..).map_while(Seat::new).zip(seats);
    let online = (Seat::FIRST, &mut preferences.options.online.you);
    // Somebody with no name online is called after a seat that is not known yet.
    let online = Some(online).filter(|(_, you)| !you.human_name.is_empty());
    preferences.games.seats_mut().into_iter().flat_map(numbered).chain(online)
}

fn seats_of<'a>(
    name: &Name,
    preferences: &'a mut Preferences,
) -> impl Iterator<Item = (Seat, &'a mut SeatChoice)> {
    seats(preferences)
        .filter(|(seat, choice)| is_same_name(choice.person(*seat).name.as_str(), name.as_str()))
}

fn is_named(choice: &SeatChoice, name: &Name) -> bool {
    Name::shortened(&choice.human_name).is_some_and(|own| is_same_name(own.as_str(), name.as_str()))
}

fn is_default(name: &Name) -> bool {
    (0..).map_while(Seat::new).any(|seat| *name == Name::of_seat(seat))
}
