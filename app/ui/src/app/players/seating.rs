//! Keeping seats and profiles in step: a name in a seat makes a profile, and a profile gives its
//! seats their name and chibi.

use crisscross_engine::{Name, Player, Portrait, Role, Seat, Setup};
use crisscross_progress::{Draft, Person, PersonId, is_same_name};

use crate::app::{App, Effect};
use crate::art::Outfit;
use crate::preferences::{Preferences, SeatChoice};
use crate::screen::stats::Edit;

#[derive(Debug, Default)]
pub(super) struct Seating {
    /// The session's number and players, as last seen.
    table: Option<(u64, Vec<Player>)>,
    /// Those who have sat down, and have yet to be looked up in the ledger.
    arrivals: Vec<Arrival>,
    /// Connections wait for the ledger, since a player's record is the first thing they send.
    held: Vec<Effect>,
    /// Whether seats may differ from their profiles.
    pub(super) is_stale: bool,
}

#[derive(Debug)]
struct Arrival {
    player: Player,
    /// Whether their chibi was picked for them, and is not just the seat's.
    is_dressed: bool,
}

impl App {
    /// The person in the first seat is the one who is playing at this computer.
    pub(super) fn player(&self) -> Player {
        self.preferences.tictactoe.seats[0].person(Seat::FIRST)
    }

    /// Puts `player` in the first seat of every game, here and online.
    pub(super) fn play_as(&mut self, player: Player) {
        let chosen = SeatChoice::of(&player, Seat::FIRST);
        let Preferences { tictactoe, qwixx, options, .. } = &mut self.preferences;
        let online = std::slice::from_mut(&mut options.online.you);
        for seats in [&mut tictactoe.seats[..], &mut qwixx.seats[..], online] {
            let Some((first, others)) = seats.split_first_mut() else { continue };
            // Whoever makes way takes the place that the player had.
            if let Some(own) = others.iter_mut().find(|seat| is_named(seat, &player.name)) {
                (own.human_name, own.portrait) = (first.human_name.clone(), first.portrait);
            }
            (first.human_name, first.portrait) = (chosen.human_name.clone(), chosen.portrait);
        }
        self.players.seating.arrivals.push(Arrival { player, is_dressed: true });
        self.remember();
    }

    /// Takes note of the people in a game that has just been set up by hand.
    pub(in crate::app) fn welcome(&mut self, setup: &Setup) {
        let arrivals = setup.players().iter().cloned();
        let arrivals = arrivals.map(|player| Arrival { player, is_dressed: true });
        self.players.seating.arrivals.extend(arrivals);
    }

    pub(super) fn edit_profile(&mut self, id: PersonId, Edit { name, story, outfit }: Edit) {
        let Person { player, story: old_story, .. } = &self.players.ledger[id];
        let (old_name, portrait) = (player.name.clone(), outfit.portrait());
        let drafts = [
            (name != old_name).then(|| Draft::renamed(&old_name, &name)),
            (player.role != Role::Human(portrait)).then(|| Draft::dressed(&name, portrait)),
            (story != *old_story).then(|| Draft::told(&name, &story)),
        ];
        drafts.into_iter().flatten().for_each(|draft| self.add_to_history(draft));
        for (seat, choice) in choices(&mut self.preferences) {
            if is_same_name(choice.person(seat).name.as_str(), old_name.as_str()) {
                choice.human_name = name.to_string();
            }
        }
        self.remember();
    }

    pub(super) fn delete_profile(&mut self, name: &Name) {
        self.add_to_history(Draft::deleted(name));
        for (seat, choice) in choices(&mut self.preferences) {
            if is_same_name(choice.person(seat).name.as_str(), name.as_str()) {
                (choice.human_name, choice.portrait) = (String::new(), seat.index() as u8);
            }
        }
        self.remember();
    }

    pub(super) fn seat_profiles(&mut self) {
        self.watch_table();
        self.introduce();
        // Until every change is back from the history, the ledger would undo what was just chosen.
        if self.players.unanswered == 0 {
            self.enrol();
        }
        if self.players.unanswered == 0 && std::mem::take(&mut self.players.seating.is_stale) {
            self.dress_choices();
            self.dress_table();
        }
    }

    /// Notices who has sat down at this computer's table.
    fn watch_table(&mut self) {
        let (Some(session), seating) = (&mut self.session, &mut self.players.seating) else {
            return;
        };
        let (table, number) = (&mut session.table, session.feed.number);
        let now = table.setup().players();
        let before = match &seating.table {
            Some((seen, before)) if *seen == number && before == now => return,
            Some((seen, before)) if *seen == number => Some(before),
            _ => None,
        };
        let (now, is_fresh) = (now.to_vec(), table.position().progress() == 0);
        for (seat, player) in now.iter().enumerate() {
            match before.and_then(|before| before.get(seat)) {
                Some(was) if was == player => continue,
                // A win over Mastermind must not be had by seating her for the last move.
                Some(was)
                    if was.level() != player.level() && !is_fresh && table.winners().is_none() =>
                {
                    table.mark_assisted();
                }
                Some(_) => {}
                None if is_fresh => {}
                // The names in an opened file may be strangers'.
                None => continue,
            }
            seating.arrivals.push(Arrival { player: player.clone(), is_dressed: before.is_some() });
        }
        (seating.table, seating.is_stale) = (Some((number, now)), true);
    }

    /// Makes profiles of new names, and keeps the chibis that were picked for known ones.
    fn enrol(&mut self) {
        let mut done: Vec<Name> = Vec::new();
        for Arrival { player, is_dressed } in std::mem::take(&mut self.players.seating.arrivals) {
            let (ledger, name) = (&self.players.ledger, player.name.as_str());
            let Role::Human(picked) = player.role else { continue };
            let figure = Outfit::of(picked).figure;
            let outfit = match ledger.profile(name).map(|person| person.player.role) {
                _ if done.iter().any(|done| is_same_name(done.as_str(), name)) => continue,
                Some(Role::Human(own)) if is_dressed && Outfit::of(own).figure != figure => {
                    Outfit { figure, ..Outfit::of(own) }
                }
                Some(_) => continue,
                // "Player 1" gets a profile by finishing a game, and not by starting one.
                None if is_default(&player.name) && ledger.answering_to(name).is_none() => continue,
                None => Outfit { figure, hat: None },
            };
            self.add_to_history(Draft::dressed(&player.name, outfit.portrait()));
            done.push(player.name);
        }
    }

    fn dress_choices(&mut self) {
        let ledger = &self.players.ledger;
        for (seat, choice) in choices(&mut self.preferences) {
            let profile = ledger.profile(choice.person(seat).name.as_str());
            if let Some(Role::Human(Portrait(portrait))) = profile.map(|it| it.player.role) {
                choice.portrait = portrait;
            }
        }
        // Whoever has given a name for Qwixx or online alone is the player, if nobody else is.
        let Preferences { tictactoe, qwixx, options, .. } = &mut self.preferences;
        let [first, second] = &mut tictactoe.seats;
        let profile = |choice: &SeatChoice| ledger.profile(&choice.human_name);
        if first.human_name.is_empty()
            && let Some(person) = profile(&qwixx.seats[0]).or_else(|| profile(&options.online.you))
            && !is_named(second, &person.player.name)
        {
            let named = SeatChoice::of(&person.player, Seat::FIRST);
            (first.human_name, first.portrait) = (named.human_name, named.portrait);
        }
    }

    fn dress_table(&mut self) {
        let (ledger, Some(session)) = (&self.players.ledger, &mut self.session) else { return };
        for seat in session.table.setup().humans().iter() {
            let seated = session.table.setup().player(seat);
            if let Some(Person { player, .. }) = ledger.answering_to(seated.name.as_str())
                && player != seated
            {
                // The seat is one of the table's own, so this cannot be refused.
                let _ = session.table.swap(seat, player.clone());
            }
        }
        let players = session.table.setup().players().to_vec();
        self.players.seating.table = Some((session.feed.number, players));
    }

    /// Gives each new connection the record and chibi of the profile that it is named for.
    fn introduce(&mut self) {
        let (ledger, seating) = (&self.players.ledger, &mut self.players.seating);
        if !self.players.is_read {
            let is_online =
                |it: &mut Effect| matches!(it, Effect::Connect(..) | Effect::Request(..));
            return seating.held.extend(self.effects.extract_if(.., is_online));
        }
        self.effects.splice(..0, seating.held.drain(..));
        for effect in &mut self.effects {
            let Effect::Connect(_, _, options) = effect else { continue };
            let identity = &mut options.identity;
            let Some(name) = identity.name.clone() else { continue };
            let profile = ledger.profile(name.as_str());
            let own = profile.map(|person| Outfit::of_role(person.player.role));
            let is_dressed = is_named(&self.preferences.options.online.you, &name);
            let outfit = match (identity.portrait.map(Outfit::of), own) {
                (Some(picked), own) if is_dressed => {
                    Outfit { hat: own.and_then(|it| it.hat), ..picked }
                }
                (_, Some(own)) => own,
                _ => Outfit { figure: name.as_str().bytes().fold(0, u8::wrapping_add), hat: None },
            };
            let record = profile.map(|person| person.career.record()).unwrap_or_default();
            let (wins, losses, draws) = (record.wins, record.losses, record.draws);
            identity.record = Some(crisscross_net::Record { wins, losses, draws });
            identity.portrait = Some(outfit.portrait());
            let player = Player { name, role: Role::Human(outfit.portrait()) };
            seating.arrivals.push(Arrival { player, is_dressed });
        }
    }
}

/// Every seat that the preferences remember.
fn choices(preferences: &mut Preferences) -> impl Iterator<Item = (Seat, &mut SeatChoice)> {
    let seats = || (0..).map_while(Seat::new);
    let online = (Seat::FIRST, &mut preferences.options.online.you);
    let qwixx = seats().zip(&mut preferences.qwixx.seats);
    // Somebody with no name online is called after a seat that is not known yet.
    let online = Some(online).filter(|(_, you)| !you.human_name.is_empty());
    seats().zip(&mut preferences.tictactoe.seats).chain(qwixx).chain(online)
}

fn is_named(choice: &SeatChoice, name: &Name) -> bool {
    Name::shortened(&choice.human_name).is_some_and(|own| is_same_name(own.as_str(), name.as_str()))
}

fn is_default(name: &Name) -> bool {
    (0..).map_while(Seat::new).any(|seat| *name == Name::of_seat(seat))
}
