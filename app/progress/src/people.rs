//! Everybody who has played, and how names lead to them.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use crisscross_engine::{Level, Name, Player, Portrait, Role, Seat};

use crate::Career;
use crate::entry::Who;

/// Stands for one [`Person`] of a [`Ledger`](crate::Ledger), whatever they are renamed to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PersonId(usize);

impl PersonId {
    /// Their level, if they are one of the computer's characters.
    pub(crate) fn level(self) -> Option<Level> {
        Level::ALL.get(self.0).copied()
    }
}

/// Whose figures are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Somebody who plays at this computer.
    Profile,
    /// The character of one level, under whatever name a seat gave them.
    Computer,
    /// Somebody met online, who is only ever an opponent.
    Guest,
    /// A former profile, who is still an opponent in the games of others.
    Deleted,
}

/// A person or a computer character.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Person {
    /// Who they are.
    pub id: PersonId,
    /// What they are.
    pub kind: Kind,
    /// Their name, and their chibi or level.
    pub player: Player,
    /// The back story that a profile was given, or nothing.
    pub story: String,
    /// Their figures. Those of a guest stay empty.
    pub career: Career,
}

/// Whether two names mean the same profile: letter case and stray spaces make no difference.
pub fn is_same_name(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

fn key(name: &str) -> String {
    // By way of capitals, so that ß meets ss and ς meets σ.
    tidied(name).as_str().to_uppercase().to_lowercase()
}

fn tidied(name: &str) -> Name {
    Name::shortened(name).unwrap_or_else(|| Name::of_seat(Seat::FIRST))
}

#[derive(Debug, Clone)]
pub(crate) struct People {
    /// The computer's characters come first, in the order of their levels.
    all: Vec<Person>,
    profiles: HashMap<String, PersonId>,
    /// Names given up by renaming. A game that was saved under one still finds its player.
    former: HashMap<String, PersonId>,
    guests: HashMap<String, PersonId>,
    /// The key of each spelling met so far, since making one takes longer than counting a game.
    keys: HashMap<String, String>,
}

impl Default for People {
    fn default() -> Self {
        let mut people = Self {
            all: Vec::new(),
            profiles: HashMap::new(),
            former: HashMap::new(),
            guests: HashMap::new(),
            keys: HashMap::new(),
        };
        for level in Level::ALL {
            people.add(Kind::Computer, Player::computer(level));
        }
        people
    }
}

impl People {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Person> {
        self.all.iter()
    }

    pub(crate) fn profile(&self, name: &str) -> Option<PersonId> {
        Name::shortened(name).and_then(|_| self.profiles.get(&key(name)).copied())
    }

    /// The profile that has this name or, failing that, last had it.
    pub(crate) fn answering_to(&self, name: &str) -> Option<PersonId> {
        self.profile(name).or_else(|| self.former.get(&key(name)).copied())
    }

    /// Whoever sat in a seat, who becomes known if they were not.
    pub(crate) fn meet(&mut self, who: &Who) -> PersonId {
        let (kind, name, portrait) = match who {
            Who::Computer(level) => return PersonId(*level as usize),
            Who::Here(name, portrait) => (Kind::Profile, name, *portrait),
            Who::Elsewhere(name, portrait) => (Kind::Guest, name, *portrait),
        };
        let known = |key: &String| match kind {
            Kind::Guest => self.guests.get(key).copied(),
            _ => self.profiles.get(key).or_else(|| self.former.get(key)).copied(),
        };
        if let Some(id) = self.keys.get(name).and_then(known) {
            return id;
        }
        let key = key(name);
        let id = known(&key).unwrap_or_else(|| self.enrol(kind, name, portrait));
        self.keys.insert(name.clone(), key);
        id
    }

    pub(crate) fn dress(&mut self, name: &str, portrait: Portrait) {
        match self.profile(name) {
            Some(id) => self[id].player.role = Role::Human(portrait),
            None => _ = self.enrol(Kind::Profile, name, portrait),
        }
    }

    pub(crate) fn rename(&mut self, name: &str, to: &str) {
        let is_free = |id: &PersonId| self.profile(to).is_none_or(|holder| holder == *id);
        let Some(id) = self.profile(name).filter(is_free) else { return };
        self.profiles.remove(&key(name));
        self.former.insert(key(name), id);
        self.profiles.insert(key(to), id);
        self[id].player.name = tidied(to);
    }

    pub(crate) fn delete(&mut self, name: &str) {
        let Some(id) = self.profiles.remove(&key(name)) else { return };
        self.former.retain(|_, holder| *holder != id);
        let person = &mut self[id];
        (person.kind, person.story, person.career) = (Kind::Deleted, "".into(), Career::default());
    }

    fn enrol(&mut self, kind: Kind, name: &str, portrait: Portrait) -> PersonId {
        let (id, key) =
            (self.add(kind, Player { name: tidied(name), role: Role::Human(portrait) }), key(name));
        if kind == Kind::Guest {
            self.guests.insert(key, id);
        } else {
            self.former.remove(&key);
            self.profiles.insert(key, id);
        }
        id
    }

    fn add(&mut self, kind: Kind, player: Player) -> PersonId {
        let id = PersonId(self.all.len());
        self.all.push(Person { id, kind, player, story: String::new(), career: Career::default() });
        id
    }
}

impl Index<PersonId> for People {
    type Output = Person;

    fn index(&self, id: PersonId) -> &Person {
        &self.all[id.0]
    }
}

impl IndexMut<PersonId> for People {
    fn index_mut(&mut self, id: PersonId) -> &mut Person {
        &mut self.all[id.0]
    }
}
