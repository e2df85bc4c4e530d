//! The root of the interface. It owns the screens, the overlays, the game on this computer, and
//! the parts that follow a game: statistics, profiles, sound and tips.
//!
//! `App` is written in five files: this one takes it from its start to its closing, `update` routes
//! what happens, `online` does the same for rooms and `coaching` for reviews and puzzles, and `view`
//! draws.

mod clients;
mod coaching;
mod commentary;
mod files;
mod history;
mod idle;
mod online;
mod outbox;
mod profiles;
mod screens;
mod session;
mod start;
mod tips;
mod update;
mod view;

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crisscross_engine::{Event, Player, Seat, Snapshot};
use crisscross_progress::RoundId;
use iced::theme::{Base, Mode};
use iced::{Size, Subscription, time, window};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub(crate) use idle::WindowEvent;
pub use start::{Destination, OnlineLaunch, Start};

use crate::effect::{Effect, HistoryRequest, Report, ShelfRequest, Shelved};
use crate::fit::{self, Fit};
use crate::games::{ReviewMessage, SetupMessage, puzzles};
use crate::key::Key;
use crate::motion::TickRate;
use crate::overlay::dialog::{self, Dialog};
use crate::overlay::notices::{Dismissed, Notices};
use crate::overlay::{Overlay, Overlays, menu, who};
use crate::preferences::{Options, Preferences};
use crate::screen::online::{create, join, room};
use crate::screen::{self, home, intro, shelf, stats, table};
use crate::sound::{Mix, interface};
use crate::widget::Look;
use idle::{IdleClock, Looping};
use outbox::Outbox;
use screens::{Screen, Screens};
use session::Session;
use tips::Place;

/// The whole interface.
#[derive(Debug)]
pub struct App {
    screens: Screens,
    overlays: Overlays,
    session: Option<Session>,
    /// The other unfinished games, as they were last listed.
    shelf: Vec<Arc<Shelved>>,
    pub(crate) preferences: Preferences,
    /// Whether "Who is playing?" is to come when the home screen is next in view.
    is_to_ask_who: bool,

    history: history::History,
    profiles: profiles::Profiles,
    tips: tips::Tips,
    clients: clients::Clients,
    files: files::Files,

    window: Window,
    now: Instant,
    rng: StdRng,
    out: Outbox,
}

#[derive(Debug)]
struct Window {
    /// In the system's units, and the display's pixels for each.
    size: Size,
    display_scale: f32,
    look: Look,
    idle: IdleClock,
}

/// Something that has happened in the interface.
#[derive(Debug, Clone)]
pub struct Message(pub(crate) Input);

// The release had both. They still hold, since the shelved game in a message is only ever read.
impl UnwindSafe for Message {}
impl RefUnwindSafe for Message {}

#[derive(Debug, Clone)]
pub(crate) enum Input {
    Ticked,
    Resized(Size),
    Rescaled(f32),
    Window(WindowEvent),
    CloseRequested,
    Pressed(Key),
    /// Some control was pressed, whichever it was.
    Clicked,
    /// An event of the table, with the number of its [`Feed`](session::Feed).
    Published(u64, Event),
    Intro(intro::Skipped),
    Home(home::Message),
    Setup(SetupMessage),
    Shelf(shelf::Message),
    Options(screen::options::Message),
    Table(table::Message),
    Review(ReviewMessage),
    Puzzles(puzzles::Message),
    Stats(stats::Message),
    Badge(stats::badge::Message),
    Who(who::Message),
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
        Self(Input::Window(WindowEvent::Minimised(is_minimised)))
    }
}

impl App {
    /// The size that a window should open at.
    pub const WINDOW: Size = fit::ROOMY;
    /// The smallest window that every screen fits.
    pub const SMALLEST_WINDOW: Size = fit::SMALLEST_WINDOW;

    /// The interface at its start, and what it first wants done.
    pub fn new(start: Start, now: Instant) -> (Self, Vec<Effect>) {
        let mut app = Self {
            screens: Screens::new(),
            overlays: Overlays::default(),
            session: None,
            shelf: Vec::new(),
            is_to_ask_who: start.asks_who && !start.preferences.has_asked_who,
            history: Default::default(),
            profiles: Default::default(),
            tips: Default::default(),
            clients: Default::default(),
            files: Default::default(),
            window: Window {
                size: start.preferences.window_size(),
                display_scale: 1.0,
                look: Look::default(Mode::Dark),
                idle: IdleClock::new(now),
            },
            preferences: start.preferences,
            now,
            rng: start.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64),
            out: Outbox { effects: Vec::new(), notices: Notices::new(now) },
        };
        app.history.request(HistoryRequest::Read, &mut app.out);
        start.troubles.into_iter().for_each(|trouble| app.out.notices.error(trouble));
        if !start.offers.is_empty() {
            app.overlays.ask(Dialog::Resume(start.offers));
        } else if start.intro && app.options().plays_intro() {
            app.screens.push(Screen::Intro(intro::Screen::default()));
        }
        if let Some(launch) = start.outing {
            app.launch(launch);
        } else if let Some(table) = start.table {
            app.open_file(table);
        }
        app.on_navigation();
        let effects = app.finish();
        (app, effects)
    }

    /// Reacts to `message`, which came at `now`.
    pub fn update(&mut self, Message(input): Message, now: Instant) -> Vec<Effect> {
        self.step(now, |app| {
            if !matches!(input, Input::Ticked) {
                app.window.idle.on_input(now);
            }
            app.on_input(input);
        })
    }

    /// Takes what came of an effect.
    pub fn report(&mut self, report: Report, now: Instant) -> Vec<Effect> {
        self.step(now, |app| app.on_report(report))
    }

    /// The options in force. They change only along with an [`Effect::Remember`].
    pub const fn options(&self) -> &Options {
        self.preferences.options()
    }

    /// The volumes to play at. The music rests at the table, where it would cover the game's own
    /// sounds and keep a still board from costing nothing.
    pub fn mix(&self) -> Mix {
        let options = self.options();
        let is_quiet =
            matches!(self.screens.top(), Screen::Intro(_)) || self.game_in_view().is_some();
        let music = if is_quiet { 0.0 } else { options.music_volume() };
        if options.is_muted() { Mix::SILENT } else { Mix::new(music, options.effects_volume()) }
    }

    /// The table's events, the window's, and the time while anything needs it.
    pub fn subscription(&self) -> Subscription<Message> {
        let events = self.session.as_ref().map(|session| session.feed.subscription());
        let ticks = self.tick_rate().interval().map(|it| time::every(it).map(|_| Input::Ticked));
        let window = iced::event::listen_with(|event, _, _| match event {
            iced::Event::Window(window::Event::CloseRequested) => Some(Input::CloseRequested),
            iced::Event::Window(window::Event::Rescaled(scale)) => Some(Input::Rescaled(scale)),
            _ => None,
        });
        let watching = self.window.idle.subscription(self.looping(), self.now).map(Input::Window);
        Subscription::batch([window, watching].into_iter().chain(events).chain(ticks)).map(Message)
    }

    /// The next event of the table, where no subscription is running.
    pub(crate) fn poll(&self) -> Option<Message> {
        self.session.as_ref()?.feed.poll().map(Message)
    }

    /// The game as its screen knows it: the room's, or else the one on this computer.
    pub(crate) fn snapshot(&self) -> Option<&Snapshot> {
        match self.screens.online() {
            Some(online) => online.screen.snapshot(),
            None => self.session.as_ref().map(|session| session.screen.snapshot()),
        }
    }

    /// How often the app needs the time.
    pub(crate) fn tick_rate(&self) -> TickRate {
        let (now, idle) = (self.now, &self.window.idle);
        let screen = match (self.screens.top(), &self.session) {
            (Screen::Intro(_), _) => Some(TickRate::Moving),
            (Screen::Table, Some(session)) => {
                let due = match session.table.due_in().filter(|_| self.is_at_table()) {
                    Some(time) if time <= Duration::from_secs(1) => TickRate::Due,
                    time => TickRate::ticking_if(time.is_some()),
                };
                Some(session.screen.tick_rate(now).max(due))
            }
            (Screen::Puzzles(screen), _) => Some(screen.tick_rate(now)),
            _ => self.screens.online().map(|online| online.screen.tick_rate(now)),
        };
        let chibis = self.game_in_view().and(self.commentary());
        let chibis = chibis.map(|it| it.remarks.tick_rate(self.options().reduced_motion, now));
        let always = self.out.notices.tick_rate().max(idle.tick_rate(self.looping(), now));
        idle.limit(screen.into_iter().chain(chibis).fold(always, Ord::max))
    }

    fn game_in_view(&self) -> Option<&Snapshot> {
        self.snapshot().filter(|_| matches!(self.screens.top(), Screen::Table | Screen::Room(_)))
    }

    /// Whether the game on this computer has the player's attention. Otherwise its time stands still.
    fn is_at_table(&self) -> bool {
        matches!(self.screens.top(), Screen::Table) && self.overlays.top().is_none()
    }

    /// Who is playing at this computer.
    fn player(&self) -> Player {
        self.preferences.games.player().person(Seat::FIRST)
    }

    fn fit(&self) -> Fit {
        Fit::new(self.window.size, self.options().interface_zoom())
    }

    fn commentary(&self) -> Option<&commentary::Commentary> {
        match self.screens.online() {
            Some(online) => online.commentary.as_ref(),
            None => self.session.as_ref().map(|session| &session.commentary),
        }
    }

    fn commentary_mut(&mut self) -> Option<&mut commentary::Commentary> {
        match self.screens.online_mut() {
            Some(online) => online.commentary.as_mut(),
            None => self.session.as_mut().map(|session| &mut session.commentary),
        }
    }

    fn looping(&self) -> Looping {
        let options = self.options();
        let is_asking = matches!(self.overlays.top(), Some(Overlay::Dialog(_) | Overlay::Who(_)));
        match self.screens.top() {
            _ if options.reduced_motion || is_asking => Looping::Never,
            Screen::Home => Looping::Long,
            Screen::Options(screen) if screen.is_previewing() => Looping::Long,
            _ => Looping::Briefly,
        }
    }

    /// Brings the app up to `now`, makes one change, and gathers the effects of both.
    fn step(&mut self, now: Instant, change: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let place = |app: &Self| (app.screens.place(), app.overlays.all().len());
        let (before, elapsed) = (place(self), now.saturating_duration_since(self.now));
        self.now = now;
        self.advance(elapsed);
        change(self);
        if place(self) != before {
            self.on_navigation();
        }
        self.finish()
    }

    fn advance(&mut self, elapsed: Duration) {
        let (now, skins) = (self.now, self.options().skins);
        self.window.idle.advance(elapsed, self.looping(), now);
        self.out.notices.expire(now, self.has_room_for_cards());
        let mut is_running = self.is_at_table();
        if let Some(online) = self.screens.online_mut() {
            online.screen.advance(elapsed);
            is_running = online.screen.is_live();
        } else if let Some(session) = self.session.as_mut().filter(|_| is_running) {
            session.advance(elapsed);
            // Time alone may have ended a round, which the change to come might undo or leave.
            self.read_table_events();
        }
        if let Some(commentary) = self.commentary_mut().filter(|_| is_running) {
            let heard = commentary.advance(elapsed, skins, now);
            self.make_heard(heard);
        }
        if let Screen::Intro(intro) = self.screens.top_mut() {
            let tune = intro.advance(elapsed).then_some(interface::INTRO);
            if intro.is_over() {
                self.screens.back();
            }
            self.play(tune);
        }
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.start_clients();
        self.flush_session();
        self.ask_for_thinking();
        std::mem::take(&mut self.out.effects)
    }

    /// Passes on all that the game on this computer has published, results before saves.
    fn flush_session(&mut self) {
        self.read_table_events();
        if let Some(session) = &mut self.session {
            session.table.set_thinking_time(self.preferences.options.thinking_time());
            self.out.effects.extend(session.effects());
        }
    }

    fn read_table_events(&mut self) {
        while let Some(session) = &mut self.session
            && let Ok(event) = session.events.try_recv()
        {
            if !session.table.is_practice() {
                self.history.on_table_event(&event, RoundId::at(&session.table), &mut self.out);
                self.update_profiles(profiles::Message::Table(&event));
            }
        }
    }

    /// Starts and stops what goes with the screen in view.
    fn on_navigation(&mut self) {
        self.update_browser();
        self.update_tips();
        // Another window may have changed it, and so may whatever has just been closed.
        if let (Screen::Home | Screen::Shelf(_), None) = (self.screens.top(), self.overlays.top()) {
            self.out.push(Effect::Shelf(ShelfRequest::List));
        }
        // "Who is playing?" holds nothing up: it goes as soon as anything else is asked for.
        match (self.screens.top(), self.overlays.top()) {
            (Screen::Home, None) if std::mem::take(&mut self.is_to_ask_who) => {
                self.overlays.ask_who();
                self.preferences.has_asked_who = true;
                self.remember();
            }
            (Screen::Home | Screen::Stats(_), None | Some(Overlay::Who(_)))
            | (Screen::Intro(_), _)
            | (_, Some(Overlay::Dialog(Dialog::Resume(_)))) => {}
            (Screen::Room(online), Some(Overlay::Who(question)))
                if question.is_for_seat && online.screen.snapshot().is_none() => {}
            _ => {
                self.is_to_ask_who = false;
                self.overlays.close_who();
            }
        }
    }

    fn update_tips(&mut self) {
        let mut tips = std::mem::take(&mut self.tips);
        tips.update(match (self.screens.top(), self.game_in_view()) {
            _ if !self.options().tips => Place::Elsewhere,
            (top, Some(game)) => Place::Table { game, is_local: matches!(top, Screen::Table) },
            (Screen::Home, None) => Place::Home {
                seconds: self.window.idle.seconds(),
                choices: &self.preferences.games,
                career: self.history.profile(&self.player()).map(|person| &person.career),
            },
            _ => Place::Elsewhere,
        });
        self.tips = tips;
    }

    fn update_profiles(&mut self, message: profiles::Message<'_>) {
        let Self { profiles, preferences, history, session, out, .. } = self;
        let table = session.as_mut().map(|session| &mut session.table);
        profiles.update(message, preferences, history, table, out);
    }

    fn on_close_requested(&mut self) {
        // A second try at closing, after being told that the game cannot be kept, is meant.
        if matches!(self.overlays.top(), Some(Overlay::Dialog(Dialog::CannotKeep(_)))) {
            self.close_anyway();
        } else if self.screens.online_mut().is_none_or(|online| online.screen.may_close()) {
            self.close();
        } else {
            self.show_room();
        }
    }

    fn close(&mut self) {
        self.stop_clients();
        self.remember_window();
        // The crash copy has a running clock only to the second.
        self.out.effects.extend(self.session.as_ref().map(|it| Effect::Keep(it.table.save())));
        self.end(Effect::Close);
    }

    /// Closes after the disk has refused the game. An earlier state of it may be there, and stays.
    fn close_anyway(&mut self) {
        self.end(Effect::Abandon);
        self.out.push(Effect::Exit);
    }

    fn exit(&mut self) {
        self.remember_window();
        self.end(Effect::Exit);
    }

    fn end(&mut self, how: Effect) {
        self.flush_session();
        self.out.push(how);
    }

    fn remember_window(&mut self) {
        if !self.options().is_full_screen() && self.window.size != self.preferences.window_size() {
            self.preferences.set_window_size(self.window.size);
            self.remember();
        }
    }

    fn remember(&mut self) {
        self.out.remember(&self.preferences);
    }

    fn make_heard(&mut self, commentary::Heard { sounds, words }: commentary::Heard) {
        self.play(sounds);
        self.out.effects.extend(words.into_iter().map(Effect::Announce));
    }

    fn play(&mut self, sounds: impl IntoIterator<Item = crate::sound::Sound>) {
        let is_heard = !self.options().is_muted();
        self.out.effects.extend(sounds.into_iter().filter(|_| is_heard).map(Effect::Play));
    }
}
