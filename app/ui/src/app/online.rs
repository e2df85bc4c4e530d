//! Playing online: the visit to a room, and the clients that it and the list of games need.
//!
//! A visit fills the window, unless Options, a review or the stats lie above it. `App::page` is
//! otherwise where leaving leads, and a game on this computer waits, untouched, behind Continue.

use std::net::SocketAddr;

use crisscross_engine::Name;
use crisscross_net::client::{Options, Plan, Request, Ticket, Update};
use crisscross_net::{Address, AnyInvite, Emote, LongToken, Relay, Settings};
use rand::RngExt;

use super::sounds::Audience;
use super::{App, Client, Effect, Page, Verdict};
use crate::overlay::menu::Command;
use crate::preferences::Preferences;
use crate::screen::online::room::{self, Action, Then};
use crate::screen::online::{create, join};
use crate::screen::setup::seat;
use crate::screen::table;
use crate::sound::interface;

/// An online game to go straight to.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outing {
    /// Which game.
    pub destination: Destination,
    /// A name in place of the remembered one.
    pub name: Option<Name>,
    /// Whether the ready box is kept ticked. A host then starts as soon as all are ready.
    pub ready: bool,
}

/// Where an [`Outing`] leads.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Destination {
    /// A new room: on the server in the options if there is one, and else in this app.
    Create(Settings),
    /// A new room in this app, which listens there.
    CreateHere(Settings, SocketAddr),
    /// A new room in this app, which friends in other homes can reach too. It may be told where to
    /// listen for those on this network.
    CreateAnywhere(Settings, Option<SocketAddr>),
    /// A new room on that server.
    CreateOn(Settings, Address),
    /// Somebody's room. A bare short token is looked for nearby, and on the server in the options.
    Join(AnyInvite),
}

impl Preferences {
    /// Uses `relay` in place of the one in the options, without remembering it.
    pub fn use_relay(&mut self, relay: Relay) {
        self.options.online.given_relay = Some(relay);
    }
}

impl Outing {
    /// Goes there as the remembered player, not yet ready.
    pub const fn new(destination: Destination) -> Self {
        Self { destination, name: None, ready: false }
    }
}

/// The counterpart of a [`Session`](super::session::Session), for a table that is elsewhere.
#[derive(Debug)]
pub(super) struct Visit {
    client: Client,
    pub(super) screen: room::Screen,
    /// There is one while there is a table.
    pub(super) audience: Option<Audience>,
}

impl App {
    /// Create game on the home screen.
    pub(super) fn create_game(&mut self) {
        self.page = Page::Create(seat::Form::default());
    }

    fn host(&mut self, destination: fn(Settings) -> Destination) {
        let settings = self.preferences.hosting.settings(&mut self.rng);
        self.set_out(Outing::new(destination(settings)));
    }

    pub(super) fn update_create(&mut self, message: create::Message) {
        let Page::Create(form) = &mut self.page else { return };
        match message {
            create::Message::Nearby | create::Message::You(seat::Message::Submitted) => {
                self.host(Destination::Create);
            }
            create::Message::Anywhere => {
                self.host(|settings| Destination::CreateAnywhere(settings, None));
            }
            create::Message::You(message) => {
                return form.update(&mut self.preferences.options.online.you, message);
            }
            create::Message::Back => self.page = Page::Home,
        }
        self.remember();
    }

    pub(super) fn update_join(&mut self, message: join::Message) {
        let Page::Join(screen) = &mut self.page else { return };
        match screen.update(message, &mut self.preferences.options.online) {
            None => return,
            Some(join::Action::Home) => self.page = Page::Home,
            Some(join::Action::Join(invite)) => {
                self.set_out(Outing::new(Destination::Join(invite)))
            }
        }
        self.remember();
    }

    pub(super) fn set_out(&mut self, Outing { destination, name, ready }: Outing) {
        let plan = match destination {
            Destination::Create(settings) => match self.server() {
                Some(server) => Plan::HostOnServer { settings, server },
                None => Plan::Host { settings, listen: None },
            },
            Destination::CreateHere(settings, at) => Plan::Host { settings, listen: Some(at) },
            Destination::CreateOn(settings, server) => Plan::HostOnServer { settings, server },
            Destination::CreateAnywhere(settings, listen) => {
                Plan::HostAnywhere { settings, listen, token: LongToken::random() }
            }
            Destination::Join(AnyInvite::Room(invite)) => {
                Plan::Join { invite, server: self.server() }
            }
            Destination::Join(AnyInvite::Anywhere(token)) => Plan::JoinAnywhere(token),
        };
        let relay = match self.options().online.relay() {
            // Whoever names a relay does not want the public ones, so they are no fall-back.
            Err(why) if matches!(plan, Plan::HostAnywhere { .. } | Plan::JoinAnywhere(_)) => {
                let words = format!("The relay in Options is not right. {why}.");
                return self.notices.error(words, self.now);
            }
            relay => relay.ok().flatten(),
        };
        if self.options().online.key.is_none() {
            self.preferences.options.online.key = Some(self.rng.random());
            self.remember();
        }
        let mut options = Options::new(self.options().online.identity());
        options.identity.name = name.or(options.identity.name);
        (options.ready, options.relay) = (ready, relay);
        self.begin_visit(plan, options);
    }

    fn server(&mut self) -> Option<Address> {
        self.options().online.server().unwrap_or_else(|_| {
            let words = "The server address in Options is not right, so only this network is used.";
            self.notices.error(words, self.now);
            None
        })
    }

    fn connect(&mut self, plan: Plan, options: Options) -> Client {
        let client = self.next_client();
        self.sessions_opened += 1;
        self.effects.push(Effect::Connect(client, Box::new(plan), options));
        client
    }

    const fn next_client(&self) -> Client {
        Client::new(self.sessions_opened + 1)
    }

    fn begin_visit(&mut self, plan: Plan, options: Options) {
        let screen = room::Screen::new(&plan, &options, self.now);
        let client = self.connect(plan, options);
        if matches!(self.page, Page::Intro(_)) {
            self.page = Page::Home;
        }
        self.visit = Some(Visit { client, screen, audience: None });
    }

    /// Carries out the answer to the offer with this `number`, which is of a seat.
    pub(super) fn settle_seat(&mut self, number: usize, ticket: Ticket, verdict: Verdict) {
        let mut options = Options::default();
        options.relay = self.options().online.relay().ok().flatten();
        ticket.result().iter().for_each(|game| self.count_online_round(game));
        match verdict {
            Verdict::Continue => {
                self.effects.push(Effect::Resume(number, self.next_client()));
                self.begin_visit(Plan::Rejoin(ticket), options);
            }
            Verdict::Later => self.effects.push(Effect::Settle(number, verdict)),
            // The room is in the ticket, so nobody knows better how the round stands.
            Verdict::Delete if ticket.room().embedded && ticket.room().is_host() => {
                ticket.forfeit().iter().for_each(|game| self.count_online_round(game));
                self.effects.push(Effect::Settle(number, verdict));
            }
            // The others need not wait, and the round may have ended meanwhile.
            Verdict::Delete => {
                let forfeit = ticket.forfeit();
                let client = self.connect(Plan::Rejoin(ticket), options);
                self.effects.push(Effect::Request(client, Request::Leave));
                self.await_goodbye(client, number, forfeit);
            }
        }
    }

    /// Has the list of open games kept up to date just while it is in view.
    pub(super) fn tend_browser(&mut self) {
        let is_wanted = matches!(self.page, Page::Join(_)) && self.visit.is_none();
        if is_wanted && self.browser.is_none() {
            let plan = Plan::Browse { nearby: true, server: self.server() };
            self.browser = Some(self.connect(plan, Options::default()));
        } else if let Some(browser) = self.browser.take_if(|_| !is_wanted) {
            self.effects.push(Effect::Request(browser, Request::Leave));
        }
    }

    /// Hears a client. Of what one says after it has been let go of, only results count.
    pub(super) fn hear_client(&mut self, client: Client, update: Update) {
        self.count_update(client, &update);
        if self.browser == Some(client) {
            match (update, &mut self.page) {
                (Update::Notice(failure) | Update::Ended(Some(failure)), _) => {
                    self.notices.error(failure.to_string(), self.now);
                }
                (update, Page::Join(screen)) => screen.follow(update),
                _ => {}
            }
            return;
        }
        let is_muted = self.options().online.mutes_emotes;
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.client == client) else {
            return;
        };
        let update = visit.screen.tell_apart(update);
        let shown = visit.screen.snapshot();
        match &update {
            Update::Emote(seat, _)
                if is_muted && shown.is_none_or(|game| !game.yours.contains(*seat)) =>
            {
                return;
            }
            Update::Emote(_, emote) => self.play(interface::emote(*emote)),
            Update::Doorway(doorway) if visit.screen.is_new_knock(doorway) => {
                self.play(interface::emote(Emote::Hello));
                self.uncover();
            }
            Update::Game(event) => {
                let is_new = shown.is_none_or(|game| game.id != event.snapshot.id);
                let was_over = shown.is_some_and(|game| game.winners.is_some());
                if is_new {
                    visit.audience = Some(Audience::new(event.snapshot.clone()));
                }
                // A round that begins will not wait.
                if (is_new || was_over) && event.snapshot.winners.is_none() {
                    self.uncover();
                }
                // The token that was typed has done its job, so there is no going back to it.
                self.page = Page::Home;
                self.listen(event);
            }
            _ => {}
        }
        // The question has been answered, so leaving the room does not lead back to it.
        if matches!((&update, &self.page), (Update::Room(_), Page::Create(_))) {
            self.page = Page::Home;
        }
        let Some(visit) = &mut self.visit else { return };
        let actions = visit.screen.follow(update, self.now);
        visit.audience.take_if(|_| visit.screen.snapshot().is_none());
        actions.into_iter().for_each(|action| self.act_online(action));
    }

    pub(super) fn hear_of_seat(&mut self, client: Client, unkept: Option<String>) {
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.client == client) else {
            return;
        };
        if let Some(why) = &unkept {
            let words =
                format!("You can play on, but you cannot come back if Crisscross closes. {why}");
            self.notices.error(words, self.now);
        }
        visit.screen.set_unkept(unkept);
    }

    pub(super) fn update_visit(&mut self, message: room::Message) {
        if matches!(message, room::Message::SeeLobby) {
            // The button is in the menu bar, which is always in reach.
            self.uncover();
        }
        let Some(Visit { screen, .. }) = &mut self.visit else { return };
        let hosting = &mut self.preferences.hosting;
        if let Some(action) = screen.update(message, hosting, &mut self.rng, self.now) {
            self.act_online(action);
        }
    }

    /// Carries out `command` if it means something else during a visit, and says whether it did.
    pub(super) fn run_online(&mut self, command: Command) -> bool {
        match command {
            _ if self.visit.is_none() => return false,
            Command::New => self.leave_room(Then::New),
            Command::Exit => self.leave_room(Then::Exit),
            Command::SaveAs | Command::Export => {
                let words =
                    "An online game keeps itself. If Crisscross closes, start it again to go back.";
                self.notices.news(words, self.now);
            }
            Command::Table(table::Action::Home) => self.leave_room(Then::Back),
            Command::Table(action) => {
                self.update_visit(room::Message::Table(table::Message::Asked(action)));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn leave_room(&mut self, then: Then) {
        if let Some(action) = self.visit.as_mut().and_then(|visit| visit.screen.leave(then)) {
            self.act_online(action);
        }
    }

    fn request(&mut self, request: Request) {
        self.effects
            .extend(self.visit.as_ref().map(|visit| Effect::Request(visit.client, request)));
    }

    /// Keeps any seat for the next start, and looks for no more games.
    pub(super) fn stop_clients(&mut self) {
        self.end_visit(Request::Suspend);
        if matches!(self.page, Page::Join(_)) {
            self.page = Page::Home;
        }
    }

    /// Ends any visit with `request`.
    fn end_visit(&mut self, request: Request) {
        self.request(request);
        self.visit = None;
    }

    fn act_online(&mut self, action: Action) {
        match action {
            Action::Request(request) => self.request(request),
            Action::Configure(settings) => {
                self.request(Request::Settings(settings));
                self.remember();
            }
            Action::Table(action) => self.act(action),
            Action::Copy { what, text } => {
                self.notices.news(format!("The {what} is copied: {text}"), self.now);
                self.effects.push(Effect::Copy(text));
            }
            Action::MuteEmotes(are_muted) => {
                self.preferences.options.online.mutes_emotes = are_muted;
                self.remember();
            }
            Action::Tell(words) => self.notices.news(words, self.now),
            Action::Warn(words) => self.notices.error(words, self.now),
            Action::Later => {
                self.stop_clients();
                self.tell_of_later();
            }
            Action::Close => self.close(),
            Action::Leave(then) => {
                self.end_visit(Request::Leave);
                match then {
                    Then::Back => {}
                    Then::New => self.run(Command::New),
                    Then::Open(table) => self.open(*table),
                    // The question was about the online game, so one on this computer is kept.
                    Then::Exit => self.close(),
                }
            }
        }
    }
}
