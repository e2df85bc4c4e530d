//! The root of the interface: which page is shown, what lies above it, and the game in progress.

mod ambience;
mod attention;
mod coach;
mod commands;
mod effect;
mod files;
mod online;
mod options;
mod pace;
mod players;
mod routing;
mod session;
mod sounds;
mod view;

use std::path::PathBuf;
use std::time::Instant;

use crisscross_engine::{Event, Setup, Snapshot, Table};
use iced::theme::{Base, Mode};
use iced::{Size, Subscription, time, window};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub(crate) use ambience::Sign;
pub(crate) use effect::Unfinished;
pub use effect::{Client, Effect, Errand, Offer, Report, Verdict};
pub use files::explain;
pub use online::{Destination, Outing};
pub(crate) use players::PretendHistory;
pub use players::{Chore, Tidings};

use crate::fit::Fit;
use crate::key::Key;
use crate::motion::Tempo;
use crate::overlay::dialog::{self, Dialog};
use crate::overlay::menu::{self, Menu};
use crate::overlay::notices::{Dismissed, Notices};
use crate::screen::online::{create, join, room};
use crate::screen::{self, home, intro, setup, stats, table};
use crate::tips::Tips;
use crate::{Look, Options, Preferences};
use ambience::Ambience;
use online::Visit;
use players::Players;
use session::Session;

/// How the interface begins.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Start {
    /// What was remembered.
    pub preferences: Preferences,
    /// A game to go straight to.
    pub table: Option<Table>,
    /// An online game to go straight to.
    pub outing: Option<Outing>,
    /// Unfinished games to ask about, the likeliest first.
    pub offers: Vec<Offer>,
    /// What went wrong while starting.
    pub troubles: Vec<String>,
    /// Whether to begin with the intro, unless the options or a game say otherwise.
    pub intro: bool,
    /// Whether to ask "Who is playing?", unless that has been asked before or a game comes first.
    pub asks_who: bool,
    /// Makes everything random follow from this, for tests and pictures.
    pub seed: Option<u64>,
}

/// The whole interface.
#[derive(Debug)]
pub struct App {
    page: Page,
    session: Option<Session>,
    visit: Option<Visit>,
    /// It lies above the page or the visit, which is where Back leads.
    review: Option<screen::review::Screen>,
    /// It lies above all of those, so that it can be opened from anywhere.
    options_screen: Option<screen::options::Screen>,
    tips: Tips,
    /// The client that lists the open games.
    browser: Option<Client>,
    /// Numbers sessions and clients alike.
    sessions_opened: u64,
    menu: Option<Menu>,
    dialog: Option<Dialog>,
    /// What the system's file dialog was last asked for, in case it never came.
    file_wanted: Option<(Errand, PathBuf)>,
    /// What that dialog is to write. The window stays usable behind it, and may turn to another game.
    contents_wanted: Option<(Errand, Vec<u8>)>,
    notices: Notices,
    preferences: Preferences,
    players: Players,

    now: Instant,
    ambience: Ambience,
    /// The window's size in the system's units, and the display's pixels for each.
    window: Size,
    display_scale: f32,
    look: Look,
    rng: StdRng,
    effects: Vec<Effect>,
}

#[derive(Debug)]
enum Page {
    Intro(intro::Screen),
    Home,
    TicTacToe(setup::tictactoe::Screen),
    Qwixx(setup::qwixx::Screen),
    Stats(stats::Screen),
    Create(setup::seat::Form),
    Join(join::Screen),
    /// Its state is the session's, which outlives a visit to other pages.
    Table,
}

/// What fills the window, beneath any menu or dialog.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum InView {
    Options,
    Review,
    Room,
    Page,
}

/// Something that has happened in the interface.
#[derive(Debug, Clone)]
pub struct Message(pub(crate) Input);

#[derive(Debug, Clone)]
pub(crate) enum Input {
    Ticked,
    Resized(Size),
    Rescaled(f32),
    Noticed(Sign),
    CloseRequested,
    Pressed(Key),
    /// Some control was pressed, whichever it was.
    Clicked,
    Published(u64, Event),
    Intro(intro::Skipped),
    Home(home::Message),
    TicTacToe(setup::tictactoe::Message),
    Qwixx(setup::qwixx::Message),
    Options(screen::options::Message),
    Table(table::Message),
    Review(screen::review::Message),
    Stats(stats::Message),
    Badge(stats::badge::Message),
    Who(stats::who::Message),
    Create(create::Message),
    Join(join::Message),
    Room(room::Message),
    Menu(menu::Message),
    Dialog(dialog::Message),
    Dismissed(Dismissed),
}

impl Message {
    /// The display has this many pixels for each of the system's units.
    pub const fn rescaled(scale: f32) -> Self {
        Self(Input::Rescaled(scale))
    }

    /// Whether the window is minimised, which iced tells only when asked.
    pub const fn minimised(is_minimised: bool) -> Self {
        Self(Input::Noticed(Sign::Minimised(is_minimised)))
    }
}

impl App {
    /// The size that a window should open at.
    pub const WINDOW: Size = Size::new(1280.0, 800.0);
    /// The smallest window that every screen fits.
    pub const SMALLEST_WINDOW: Size = Size::new(800.0, 500.0);

    /// The interface at its start, and what it first wants done.
    pub fn new(start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let has_intro =
            start.intro && start.preferences.options().plays_intro() && start.offers.is_empty();
        let window = start.preferences.window_size();
        let mut app = Self {
            page: if has_intro { Page::Intro(intro::Screen::default()) } else { Page::Home },
            session: None,
            visit: None,
            review: None,
            options_screen: None,
            tips: Tips::default(),
            browser: None,
            sessions_opened: 0,
            menu: None,
            dialog: (!start.offers.is_empty()).then_some(Dialog::Resume(start.offers)),
            file_wanted: None,
            contents_wanted: None,
            notices: Notices::default(),
            players: Players::new(start.asks_who && !start.preferences.has_asked_who),
            preferences: start.preferences,
            now,
            ambience: Ambience::new(now),
            window,
            display_scale: 1.0,
            look: Look::default(Mode::Dark),
            rng: start.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64),
            effects: Vec::new(),
        };
        let effects = app.step(now, |app| {
            app.ask_history(Chore::Read);
            for trouble in start.troubles {
                app.notices.error(trouble, now);
            }
            if let Some(outing) = start.outing {
                app.set_out(outing);
            } else if let Some(table) = start.table {
                app.sit_down(table);
            }
        });
        (app, effects)
    }

    /// Reacts to `message`, which came at `now`.
    pub fn update(&mut self, Message(input): Message, now: Instant) -> Vec<Effect> {
        let is_tick = matches!(input, Input::Ticked);
        // The background moves all over the window, so a loop too has all of it painted once.
        if !is_tick || self.tempo() >= Tempo::Looping {
            self.look.repaints = self.look.repaints.wrapping_add(1);
        }
        self.step(now, |app| {
            if !is_tick {
                app.ambience.stir(now);
            }
            app.react(input);
        })
    }

    /// The options in force. They change only along with an [`Effect::Remember`].
    pub const fn options(&self) -> &Options {
        self.preferences.options()
    }

    /// Hears what came of an effect.
    pub fn report(&mut self, report: Report, now: Instant) -> Vec<Effect> {
        self.step(now, |app| app.hear(report))
    }

    /// The table's events, the window's, and the time while anything needs it.
    pub fn subscription(&self) -> Subscription<Message> {
        let events = self.session.as_ref().map(|session| session.feed.subscription());
        let events = events.map(|events| events.map(|(feed, event)| Input::Published(feed, event)));
        let ticks =
            self.tempo().interval().map(|interval| time::every(interval).map(|_| Input::Ticked));
        let window = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Input::CloseRequested),
            iced::Event::Window(window::Event::Rescaled(scale)) => Some(Input::Rescaled(scale)),
            _ => None,
        });
        let signs = self.ambience.signs(self.liveliness(), self.now).map(Input::Noticed);
        Subscription::batch([window, signs].into_iter().chain(events).chain(ticks)).map(Message)
    }

    /// The next event of the table, where no subscription is running.
    pub(crate) fn poll(&self) -> Option<Message> {
        let (feed, event) = self.session.as_ref()?.feed.poll()?;
        Some(Message(Input::Published(feed, event)))
    }

    /// The game as the screen knows it.
    pub(crate) fn snapshot(&self) -> Option<&Snapshot> {
        match &self.visit {
            Some(visit) => visit.screen.snapshot(),
            None => self.session.as_ref().map(|session| session.screen.snapshot()),
        }
    }

    fn fit(&self) -> Fit {
        Fit::new(self.window, self.options().interface_zoom())
    }

    const fn in_view(&self) -> InView {
        if self.options_screen.is_some() {
            InView::Options
        } else if self.review.is_some() {
            InView::Review
        } else if self.visit.is_some() && !matches!(self.page, Page::Stats(_)) {
            InView::Room
        } else {
            InView::Page
        }
    }

    /// The page, unless something else fills the window.
    fn page_in_view(&self) -> Option<&Page> {
        (self.in_view() == InView::Page).then_some(&self.page)
    }

    /// Closes whatever lies above the page or the room.
    fn uncover(&mut self) {
        (self.options_screen, self.review) = (None, None);
        if self.visit.is_some() && matches!(self.page, Page::Stats(_)) {
            self.page = Page::Home;
        }
    }

    /// Whether the game is in view. While it is not, its time stands still.
    fn is_at_table(&self) -> bool {
        let is_covered = self.dialog.is_some() || self.menu.is_some();
        matches!(self.page_in_view(), Some(Page::Table)) && !is_covered
    }

    /// Whether the page is a table, on this computer or elsewhere.
    fn shows_a_game(&self) -> bool {
        (self.in_view() == InView::Room || matches!(self.page_in_view(), Some(Page::Table)))
            && self.snapshot().is_some()
    }

    fn has_game_in_progress(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.table.is_finished())
    }

    /// Whether throwing the game away would cost anything, and so has to be asked about.
    fn has_moves_to_lose(&self) -> bool {
        self.has_game_in_progress() && self.session.as_ref().is_some_and(Session::has_begun)
    }

    /// Brings the app up to `now`, makes one change, and gathers the effects of both.
    fn step(&mut self, now: Instant, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let elapsed = now.saturating_duration_since(std::mem::replace(&mut self.now, now));
        if self.is_at_table()
            && let Some(session) = &mut self.session
        {
            session.advance(elapsed);
        }
        self.visit.iter_mut().for_each(|visit| visit.screen.advance(elapsed));
        self.ambience.advance(elapsed, self.liveliness(), now);
        self.notices.expire(now, self.has_room_for_cards());
        self.play_due(elapsed);
        // Time alone may have ended a round, which the change might undo or leave.
        self.count_rounds();
        let was_awaited = self.is_awaited_online();
        change(self);
        self.call_if_awaited(was_awaited);
        self.tend_browser();
        self.tend_coach();
        self.tend_players();
        self.flush_session();
        std::mem::take(&mut self.effects)
    }

    fn remember(&mut self) {
        self.effects.push(Effect::Remember(Box::new(self.preferences.clone())));
    }

    fn flush_session(&mut self) {
        if let Some(session) = &mut self.session {
            session.table.set_thinking_time(self.preferences.options.thinking_time());
            self.effects.extend(session.effects());
        }
    }

    fn start(&mut self, setup: Setup) {
        let table = Table::seeded(setup, self.rng.random());
        self.open(table);
    }

    /// Goes to `table`, asking first if that would discard a game.
    fn open(&mut self, table: Table) {
        if self.visit.is_some() {
            self.uncover();
            self.leave_room(room::Then::Open(Box::new(table)));
        } else if self.has_moves_to_lose() {
            self.dialog = Some(Dialog::Replace(Box::new(table)));
        } else {
            self.sit_down(table);
        }
    }

    fn sit_down(&mut self, table: Table) {
        if self.session.is_some() {
            self.effects.push(Effect::Forget);
        }
        self.sessions_opened += 1;
        self.session = Some(Session::new(table, self.sessions_opened));
        self.uncover();
        self.page = Page::Table;
    }

    fn close(&mut self) {
        self.stop_clients();
        self.remember_window();
        // The crash copy has a running clock only to the second.
        self.effects
            .extend(self.session.as_ref().map(|session| Effect::Keep(session.table.save())));
        self.end(Effect::Close);
    }

    fn end(&mut self, how: Effect) {
        self.flush_session();
        self.effects.push(how);
    }

    /// Closes after the disk has refused the game. An earlier state of it may be there, and stays.
    fn close_anyway(&mut self) {
        self.end(Effect::Abandon);
        self.effects.push(Effect::Exit);
    }

    fn exit(&mut self) {
        self.remember_window();
        self.end(Effect::Exit);
    }

    fn remember_window(&mut self) {
        if !self.options().is_full_screen() && self.window != self.preferences.window_size() {
            self.preferences.set_window_size(self.window);
            self.remember();
        }
    }
}
