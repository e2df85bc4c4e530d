//! Everybody who has played, and how names lead to them.
//!
//! Version 0.1 kept a profile for each spelling of a name, and its entries rename or delete just
//! one. So each spelling has a [`Person`] of its own, and the oldest owns the games of them all.

use std::collections::HashMap;
use std::mem;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crisscross_engine::{Level, Name, Player, Portrait, Role, Seat};

use crate::Career;
use crate::history::v1::{Scope, Who};

/// Stands for one [`Person`] of a [`Statistics`](crate::Statistics), whatever they are renamed to.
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
pub enum PersonKind {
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
    pub kind: PersonKind,
    /// Their name, and their chibi or level.
    pub player: Player,
    /// The back story that a profile was given, or nothing.
    pub story: String,
    /// Their figures. Those of a guest stay empty.
    pub career: Career,
}

/// Whether two names mean the same profile. Letter case, stray spaces, invisible characters and
/// the way in which an accent is encoded make no difference.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let key = |name| Player::human(name, Seat::FIRST).name.key();
    key(one) == key(other)
}

/// What a name in the history comes to.
#[derive(Debug, Clone)]
struct Spelling {
    name: Name,
    /// The [`Name::key`], which all spellings of a profile share.
    key: String,
    /// The stored text in small letters, which tells them apart.
    text: String,
}

/// The spellings of one name, oldest first: each one's person, and its [`Spelling::text`].
type Group = Vec<(PersonId, String)>;

#[derive(Debug, Clone)]
pub(crate) struct People {
    /// The computer's characters come first, in the order of their levels.
    all: Vec<Person>,
    /// For each of `all`, whom its games count for.
    owners: Vec<PersonId>,
    is_regrouped: bool,
    profiles: HashMap<String, Group>,
    guests: HashMap<String, Group>,
    /// Names given up by renaming. A game that was saved under one still finds its player.
    former: HashMap<String, PersonId>,
    /// Each stored name met so far, since tidying one takes longer than counting a game.
    spellings: HashMap<String, Arc<Spelling>>,
}

impl Default for People {
    fn default() -> Self {
        let mut people = Self {
            all: Vec::new(),
            owners: Vec::new(),
            is_regrouped: false,
            profiles: HashMap::new(),
            guests: HashMap::new(),
            former: HashMap::new(),
            spellings: HashMap::new(),
        };
        for level in Level::ALL {
            people.add(PersonKind::Computer, Player::computer(level));
        }
        people
    }
}

impl People {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Person> {
        self.all.iter().filter(|person| self.owner(person.id) == person.id)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.all.iter_mut()
    }

    /// Whom the games of `spelling` count for.
    pub(crate) fn owner(&self, spelling: PersonId) -> PersonId {
        self.owners[spelling.0]
    }

    /// Whether any spelling has changed its owner since the last call.
    pub(crate) fn take_regrouped(&mut self) -> bool {
        mem::take(&mut self.is_regrouped)
    }

    pub(crate) fn profile(&self, name: &str) -> Option<PersonId> {
        Some(self.profiles.get(&Name::shortened(name)?.key())?.first()?.0)
    }

    /// The profile that has this name or, failing that, last had it.
    pub(crate) fn answering_to(&self, name: &str) -> Option<PersonId> {
        let former = || self.former(&Player::human(name, Seat::FIRST).name.key());
        self.profile(name).or_else(|| former().map(|id| self.owner(id)))
    }

    /// The spelling of whoever sat in `seat`, who becomes known if they were not.
    pub(crate) fn resolve(&mut self, who: &Who, seat: Seat) -> PersonId {
        let (kind, name, portrait) = match who {
            Who::Computer(level) => return PersonId(*level as usize),
            Who::Here(name, portrait) => (PersonKind::Profile, name, *portrait),
            Who::Elsewhere(name, portrait) => (PersonKind::Guest, name, *portrait),
        };
        let spelling =
            self.spelling(name).unwrap_or_else(|| self.remember(name, Name::of_seat(seat)));
        let is_given_up = kind == PersonKind::Profile && !self.profiles.contains_key(&spelling.key);
        let former = is_given_up.then(|| self.former(&spelling.key)).flatten();
        former.unwrap_or_else(|| self.enrol(kind, &spelling, portrait))
    }

    pub(crate) fn set_portrait(&mut self, name: &str, portrait: u8) {
        let Some(spelling) = self.spelling(name) else { return };
        self.enrol(PersonKind::Profile, &spelling, portrait);
        self.edit(&spelling, |person| person.player.role = Role::Human(Portrait(portrait)));
    }

    pub(crate) fn set_story(&mut self, name: &str, story: &str) {
        let Some(spelling) = self.spelling(name) else { return };
        self.edit(&spelling, |person| story.clone_into(&mut person.story));
    }

    pub(crate) fn rename(&mut self, name: &str, to: &str) {
        let (name, scope) = Scope::split(name);
        let Some(from) = self.spelling(name) else { return };
        let to = self.spelling(to).unwrap_or_else(|| self.remember(to, from.name.clone()));
        let mut holders = self.profiles.get(&to.key).into_iter().flatten();
        let is_taken = match scope {
            Scope::Profile => to.key != from.key && holders.next().is_some(),
            Scope::Spelling => to.text != from.text && holders.any(|(_, text)| *text == to.text),
        };
        if is_taken {
            return;
        }
        let renamed = self.remove(&from, scope);
        let Some(&(first, _)) = renamed.first() else { return };
        self.former.insert(from.key.clone(), first);
        let mut group = self.profiles.remove(&to.key).unwrap_or_default();
        for (id, _) in renamed {
            self[id].player.name = to.name.clone();
            group.push((id, to.text.clone()));
        }
        group.sort();
        self.put(&to.key, group);
    }

    pub(crate) fn delete(&mut self, name: &str) {
        let (name, scope) = Scope::split(name);
        let Some(spelling) = self.spelling(name) else { return };
        let deleted = self.remove(&spelling, scope);
        self.regroup(&deleted);
        for (id, _) in deleted {
            let person = &mut self[id];
            (person.kind, person.story, person.career) =
                (PersonKind::Deleted, "".into(), Career::default());
        }
    }

    /// None for a name with nothing to see, until a seat or a renaming has given it one.
    fn spelling(&mut self, stored: &str) -> Option<Arc<Spelling>> {
        let known = self.spellings.get(stored).cloned();
        known.or_else(|| Some(self.remember(stored, Name::shortened(stored)?)))
    }

    fn remember(&mut self, stored: &str, name: Name) -> Arc<Spelling> {
        let text = stored.to_uppercase().to_lowercase();
        let spelling = Arc::new(Spelling { key: name.key(), name, text });
        self.spellings.insert(stored.to_owned(), Arc::clone(&spelling));
        spelling
    }

    fn former(&self, key: &str) -> Option<PersonId> {
        self.former.get(key).copied().filter(|&id| self[id].kind == PersonKind::Profile)
    }

    fn edit(&mut self, spelling: &Spelling, change: impl Fn(&mut Person)) {
        for (id, _) in self.profiles.get(&spelling.key).into_iter().flatten() {
            change(&mut self.all[id.0]);
        }
    }

    /// Takes a profile, or one spelling of it, off the list.
    fn remove(&mut self, spelling: &Spelling, scope: Scope) -> Group {
        let group = self.profiles.remove(&spelling.key).unwrap_or_default().into_iter();
        let (removed, rest) =
            group.partition(|(_, text)| scope == Scope::Profile || *text == spelling.text);
        self.put(&spelling.key, rest);
        removed
    }

    fn put(&mut self, key: &str, profile: Group) {
        self.regroup(&profile);
        if !profile.is_empty() {
            self.profiles.insert(key.to_owned(), profile);
        }
    }

    fn regroup(&mut self, group: &Group) {
        for (id, _) in group {
            let owner = group[0].0;
            self.is_regrouped |= mem::replace(&mut self.owners[id.0], owner) != owner;
        }
    }

    /// The person for `spelling`, who is added if there is none.
    fn enrol(&mut self, kind: PersonKind, spelling: &Spelling, portrait: u8) -> PersonId {
        let mut known = self.groups(kind).get(&spelling.key).into_iter().flatten();
        if let Some(&(id, _)) = known.find(|(_, text)| *text == spelling.text) {
            return id;
        }
        let role = Role::Human(Portrait(portrait));
        let id = self.add(kind, Player { name: spelling.name.clone(), role });
        let group = self.groups(kind).entry(spelling.key.clone()).or_default();
        group.push((id, spelling.text.clone()));
        let owner = group[0].0;
        self.owners[id.0] = owner;
        if kind == PersonKind::Profile {
            self.former.remove(&spelling.key);
        }
        id
    }

    fn groups(&mut self, kind: PersonKind) -> &mut HashMap<String, Group> {
        if kind == PersonKind::Guest { &mut self.guests } else { &mut self.profiles }
    }

    fn add(&mut self, kind: PersonKind, player: Player) -> PersonId {
        let id = PersonId(self.all.len());
        self.all.push(Person { id, kind, player, story: String::new(), career: Career::default() });
        self.owners.push(id);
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
