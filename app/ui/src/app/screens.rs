//! Which screen is in view, and which ones Back leads to.

use std::mem::{Discriminant, discriminant};

use crisscross_engine::Table;

use super::commentary::Commentary;
use super::session::Session;
use crate::component::seat;
use crate::effect::{Client, FilePurpose};
use crate::games::{ReviewScreen, SetupPage, Topic, puzzles};
use crate::preferences::Preferences;
use crate::screen::online::{join, room};
use crate::screen::{intro, options, shelf, stats};

#[derive(Debug)]
pub(super) enum Screen {
    Intro(intro::Screen),
    Home,
    Setup(SetupPage),
    Shelf(shelf::Screen),
    /// Its state is the [`Session`]'s, which waits behind Continue while other screens are shown.
    Table,
    Create(seat::Form),
    Join(join::Screen),
    Room(Box<OnlineSession>),
    Review(ReviewScreen),
    Puzzles(Box<puzzles::Screen>),
    Stats(stats::Screen),
    Options(options::Screen),
}

/// The counterpart of a [`Session`], for a table that is elsewhere.
#[derive(Debug)]
pub(super) struct OnlineSession {
    pub(super) client: Client,
    pub(super) screen: room::Screen,
    /// There is one while there is a table.
    pub(super) commentary: Option<Commentary>,
}

/// A stack with the home screen at its bottom. The top one is in view.
#[derive(Debug)]
pub(super) struct Screens(Vec<Screen>);

impl Screens {
    pub(super) fn new() -> Self {
        Self(vec![Screen::Home])
    }

    pub(super) fn top(&self) -> &Screen {
        &self.0[self.0.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut Screen {
        self.0.last_mut().expect("the home screen is never closed")
    }

    /// Differs after any move through the screens.
    pub(super) fn place(&self) -> (usize, Discriminant<Screen>) {
        (self.0.len(), discriminant(self.top()))
    }

    /// The one that is in view, and then those beneath it.
    pub(super) fn iter(&self) -> impl Iterator<Item = &Screen> {
        self.0.iter().rev()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.0.iter_mut().rev()
    }

    pub(super) fn push(&mut self, screen: Screen) {
        self.0.push(screen);
    }

    pub(super) fn back(&mut self) {
        self.0.pop_if(|top| !matches!(top, Screen::Home));
    }

    pub(super) fn go_home(&mut self) {
        self.0.truncate(1);
    }

    /// Goes to `screen`, from which Back leads home.
    pub(super) fn go(&mut self, screen: Screen) {
        self.go_home();
        self.push(screen);
    }

    pub(super) fn close(&mut self, is_meant: impl Fn(&Screen) -> bool) {
        self.0.retain(|screen| matches!(screen, Screen::Home) || !is_meant(screen));
    }

    pub(super) fn has_table(&self) -> bool {
        self.iter().any(|screen| matches!(screen, Screen::Table))
    }

    /// The room that the player is in, whatever lies above it.
    pub(super) fn online(&self) -> Option<&OnlineSession> {
        self.iter().find_map(|it| if let Screen::Room(it) = it { Some(&**it) } else { None })
    }

    pub(super) fn online_mut(&mut self) -> Option<&mut OnlineSession> {
        self.iter_mut()
            .find_map(|it| if let Screen::Room(it) = it { Some(&mut **it) } else { None })
    }

    pub(super) fn join_mut(&mut self) -> Option<&mut join::Screen> {
        self.iter_mut().find_map(|it| if let Screen::Join(it) = it { Some(it) } else { None })
    }

    pub(super) fn review_mut(&mut self) -> Option<&mut ReviewScreen> {
        self.iter_mut().find_map(|it| if let Screen::Review(it) = it { Some(it) } else { None })
    }

    pub(super) fn puzzles_mut(&mut self) -> Option<&mut puzzles::Screen> {
        self.iter_mut()
            .find_map(|it| if let Screen::Puzzles(it) = it { Some(&mut **it) } else { None })
    }

    /// What `use_table` makes of the game to write for that `purpose`: the line under review, or
    /// else the game at the table. An online game has no file until it has ended.
    pub(super) fn with_table_to_write<T>(
        &self,
        session: Option<&Session>,
        purpose: FilePurpose,
        use_table: impl FnOnce(&Table) -> T,
    ) -> Option<T> {
        let reviewer = self
            .iter()
            .find_map(|it| if let Screen::Review(it) = it { Some(it.reviewer()) } else { None });
        // A save of the table's game is to go on with, so it has the whole series.
        match (
            reviewer.filter(|it| purpose != FilePurpose::Save || !it.is_of_the_table()),
            self.online(),
        ) {
            (Some(reviewer), _) => reviewer.with_table(use_table),
            (None, Some(online)) => online.screen.finished_round().map(use_table),
            (None, None) => session.map(|it| use_table(&it.table)),
        }
    }

    /// The game that is being played, reviewed or set up, if any.
    pub(super) fn topic(&self, session: Option<&Session>, chosen: &Preferences) -> Option<Topic> {
        self.iter().find_map(|screen| match screen {
            Screen::Table => Some(Topic::of(session?.table.setup())),
            Screen::Review(screen) => Some(Topic::of(&screen.reviewer().game().setup)),
            Screen::Setup(page) => Some(page.topic(&chosen.games, chosen.options.skins)),
            Screen::Room(online) => match online.screen.snapshot() {
                Some(game) => Some(Topic::of(&game.setup)),
                None => Some(Topic::of_rules(online.screen.settings()?.rules.clone())),
            },
            _ => None,
        })
    }

    /// Closes whatever lies above the room, if the player is in one.
    pub(super) fn show_room(&mut self) {
        if let Some(index) = self.0.iter().position(|screen| matches!(screen, Screen::Room(_))) {
            self.0.truncate(index + 1);
        }
    }
}
