//! Playing online: entering a room, following it and leaving it.
//!
//! A game on this computer waits meanwhile, untouched, behind Continue.

use crisscross_engine::{Player, Seats, Snapshot};
use crisscross_net::client::{Options, Plan, Request, Ticket, Update};
use crisscross_net::{Address, AnyInvite, Emote, LongToken, Settings};
use rand::RngExt;

use super::commentary::Commentary;
use super::screens::{OnlineSession, Screen};
use super::{App, Destination, OnlineLaunch, profiles};
use crate::component::seat;
use crate::effect::{Client, Effect, OfferAnswer};
use crate::overlay::menu::Command;
use crate::screen::online::room::{self, Action, AfterLeaving};
use crate::screen::online::{create, join};
use crate::sound::interface;
use crate::words::{errors, tr};

impl App {
    pub(super) fn update_create(&mut self, message: create::Message) {
        let Screen::Create(form) = self.screens.top_mut() else { return };
        match message {
            create::Message::Nearby | create::Message::You(seat::Message::Submitted) => {
                self.host(Destination::Create);
            }
            create::Message::Anywhere => self.host(|it| Destination::CreateAnywhere(it, None)),
            create::Message::You(message) => {
                return form.update(&mut self.preferences.options.online.you, message);
            }
            create::Message::Back => self.screens.back(),
        }
        self.remember();
    }

    fn host(&mut self, destination: fn(Settings) -> Destination) {
        let settings = self.preferences.hosting.settings(&mut self.rng);
        self.launch(OnlineLaunch::new(destination(settings)));
    }

    pub(super) fn update_join(&mut self, message: join::Message) {
        let Screen::Join(screen) = self.screens.top_mut() else { return };
        match screen.update(message, &mut self.preferences.options.online) {
            None => return,
            Some(join::Action::Home) => self.screens.back(),
            Some(join::Action::Join(to)) => self.launch(OnlineLaunch::new(Destination::Join(to))),
        }
        self.remember();
    }

    pub(super) fn open_family_table(&mut self, mut settings: Settings) {
        (settings.is_family_table, settings.allows_watchers) = (true, true);
        settings.seats = *settings.rules.seat_counts().end();
        let launch = OnlineLaunch::new(Destination::Create(settings));
        self.launch(OnlineLaunch { takes_no_seat: true, ..launch });
    }

    pub(super) fn launch(&mut self, launch: OnlineLaunch) {
        let OnlineLaunch { destination, name, ready, takes_no_seat } = launch;
        let plan = match destination {
            Destination::Create(settings) if settings.is_family_table => {
                Plan::Host { settings, listen: None }
            }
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
                let why = errors::relay(why);
                return self.out.notices.error(tr!("net-relay-in-options", why));
            }
            relay => relay.ok().flatten(),
        };
        if self.options().online.key.is_none() {
            self.preferences.options.online.key = Some(self.rng.random());
            self.remember();
        }
        let mut options = Options::new(self.options().online.identity());
        options.identity.name = name.or(options.identity.name);
        (options.ready, options.relay, options.takes_no_seat) = (ready, relay, takes_no_seat);
        self.enter_room(plan, options);
    }

    fn server(&mut self) -> Option<Address> {
        self.options().online.server().unwrap_or_else(|_| {
            self.out.notices.error(tr!("online-wrong-server"));
            None
        })
    }

    fn enter_room(&mut self, plan: Plan, options: Options) -> Client {
        let screen = room::Screen::new(&plan, &options, self.now);
        let client = self.clients.add(plan, options);
        let online = OnlineSession { client, screen, commentary: None };
        self.screens.close(|screen| {
            matches!(screen, Screen::Intro(_) | Screen::Shelf(_) | Screen::Room(_))
        });
        self.screens.push(Screen::Room(Box::new(online)));
        client
    }

    /// Starts the clients that are waiting, once the history has been read.
    pub(super) fn start_clients(&mut self) {
        if !self.history.is_read() {
            return;
        }
        for mut effect in std::mem::take(&mut self.clients.waiting) {
            if let Effect::Connect(_, _, options) = &mut effect {
                self.update_profiles(profiles::Message::Connecting(&mut options.identity));
            }
            self.out.push(effect);
        }
    }

    /// Carries out the answer to the offer with this `number`, which is of a seat.
    pub(super) fn answer_seat_offer(&mut self, number: usize, ticket: Ticket, answer: OfferAnswer) {
        let mut options = Options::default();
        options.relay = self.options().online.relay().ok().flatten();
        self.history.count_online(ticket.result().as_ref(), Some(ticket.room()), &mut self.out);
        match answer {
            OfferAnswer::Continue => {
                let client = self.enter_room(Plan::Rejoin(ticket), options);
                self.out.push(Effect::Resume(number, client));
            }
            OfferAnswer::Later => self.out.push(Effect::Settle(number, answer)),
            // The room is in the ticket, so nobody knows better how the round stands.
            OfferAnswer::Delete if ticket.room().embedded && ticket.room().is_host() => {
                self.history.count_online(
                    ticket.forfeit().as_ref(),
                    Some(ticket.room()),
                    &mut self.out,
                );
                self.out.push(Effect::Settle(number, answer));
            }
            // The others need not wait, and the round may have ended meanwhile.
            OfferAnswer::Delete => {
                let forfeit = ticket.forfeit();
                let client = self.clients.add(Plan::Rejoin(ticket), options);
                self.clients.request(client, Request::Leave, &mut self.out);
                self.history.await_leaving(client, number, forfeit);
            }
        }
    }

    /// Has the list of open games kept up to date just while it may come into view.
    pub(super) fn update_browser(&mut self) {
        let is_wanted = self.screens.online().is_none() && self.screens.join_mut().is_some();
        if is_wanted && self.clients.browser.is_none() {
            let plan = Plan::Browse { nearby: true, server: self.server() };
            self.clients.browser = Some(self.clients.add(plan, Options::default()));
        } else if let Some(browser) = self.clients.browser.take_if(|_| !is_wanted) {
            self.clients.request(browser, Request::Leave, &mut self.out);
        }
    }

    /// Of what a client says after it has been let go of, only results count.
    pub(super) fn on_client_update(&mut self, client: Client, update: Update) {
        self.history.on_client_update(client, &update, &mut self.out);
        if self.screens.online().is_some_and(|it| it.client == client) {
            return self.on_room_update(update);
        }
        match (update, self.screens.join_mut()) {
            _ if self.clients.browser != Some(client) => {}
            (Update::Notice(failure) | Update::Ended(Some(failure)), _) => {
                self.out.notices.error(errors::failure(&failure));
            }
            (update, Some(screen)) => screen.on_update(update),
            (_, None) => {}
        }
    }

    fn on_room_update(&mut self, update: Update) {
        let (skins, is_muted) = (self.options().skins, self.options().online.mutes_emotes);
        let Some(online) = self.screens.online_mut() else { return };
        let update = online.screen.tell_apart(update);
        let (shown, is_game) = (online.screen.snapshot(), matches!(update, Update::Game(_)));
        let yours = shown.map_or(Seats::NONE, |game| game.yours);
        match &update {
            Update::Emote(seat, _) if is_muted && !yours.contains(*seat) => return,
            Update::Emote(_, emote) => self.play([interface::emote(*emote)]),
            Update::Doorway(anywhere) if online.screen.is_new_join_request(anywhere) => {
                self.play([interface::emote(Emote::Hello)]);
                self.show_room();
            }
            // The question has been answered, so leaving the room does not lead back to it.
            Update::Room(room) => {
                let family = online.screen.starting_on_phones(room);
                self.screens.close(|screen| matches!(screen, Screen::Create(_)));
                self.update_profiles(profiles::Message::Seated(&family));
            }
            Update::Game(event) => {
                let is_awaited = |game: &Snapshot| !game.waiting().and(game.yours).is_empty();
                let is_called = is_awaited(&event.snapshot) && !shown.is_some_and(is_awaited);
                let is_new = shown.is_none_or(|game| game.id != event.snapshot.id);
                let was_over = shown.is_some_and(|game| game.winners.is_some());
                let kept = online.commentary.take().filter(|_| !is_new);
                let commentary = kept.unwrap_or_else(|| Commentary::new(event.snapshot.clone()));
                let heard = online.commentary.insert(commentary).on_event(event, skins, self.now);
                self.make_heard(heard);
                // A round that begins will not wait.
                if (is_new || was_over) && event.snapshot.winners.is_none() {
                    self.show_room();
                }
                if is_called && !self.window.idle.is_focused() {
                    self.out.push(Effect::RequestAttention);
                }
                // The token that was typed has done its job, so there is no going back to it.
                self.screens.close(|it| {
                    matches!(it, Screen::Create(_) | Screen::Join(_) | Screen::Setup(_))
                });
            }
            _ => {}
        }
        let Some(online) = self.screens.online_mut() else { return };
        let actions = online.screen.on_update(update, self.now);
        online.commentary.take_if(|_| online.screen.snapshot().is_none());
        actions.into_iter().for_each(|action| self.on_room_action(action));
        if is_game {
            self.update_tips();
        }
        self.offer_profiles();
    }

    /// Tells a family table whom its phones can join as, if that has changed.
    pub(super) fn offer_profiles(&mut self) {
        let online = self.screens.online_mut();
        if let Some(request) = online.and_then(|it| it.screen.offer_profiles(&self.history.offered))
        {
            self.request(request);
        }
    }

    /// Seats one more person at this computer.
    pub(super) fn take_another_seat(&mut self, player: Player) {
        self.update_profiles(profiles::Message::Seated(std::slice::from_ref(&player)));
        self.request(Request::Sit(player));
    }

    pub(super) fn on_seat_kept(&mut self, client: Client, unkept: Option<String>) {
        let Some(online) = self.screens.online_mut().filter(|it| it.client == client) else {
            return;
        };
        if let Some(why) = &unkept {
            self.out.notices.error(tr!("online-seat-unkept", why = &**why));
        }
        online.screen.set_unkept(unkept);
    }

    pub(super) fn update_room(&mut self, message: room::Message) {
        if matches!(message, room::Message::SeeLobby) {
            // The button is in the menu bar, which is always in reach.
            self.show_room();
        }
        let Some(OnlineSession { screen, .. }) = self.screens.online_mut() else { return };
        let hosting = &mut self.preferences.hosting;
        if let Some(action) = screen.update(message, hosting, &mut self.rng, self.now) {
            self.on_room_action(action);
        }
    }

    /// Clears away whatever the player is looking at instead of the room.
    pub(super) fn show_room(&mut self) {
        self.overlays.close_how_to_play();
        self.screens.show_room();
    }

    /// Leaves the room, which may have a question to ask first.
    pub(super) fn leave_room(&mut self, then: AfterLeaving) {
        self.show_room();
        if let Some(action) = self.screens.online_mut().and_then(|it| it.screen.leave(then)) {
            self.on_room_action(action);
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        if let Some(online) = self.screens.online() {
            self.clients.request(online.client, request, &mut self.out);
        }
    }

    /// Keeps any seat for the next start, and looks for no more games.
    pub(super) fn stop_clients(&mut self) {
        self.request(Request::Suspend);
        self.screens.close(|screen| matches!(screen, Screen::Room(_) | Screen::Join(_)));
    }

    fn on_room_action(&mut self, action: Action) {
        match action {
            Action::Request(request) => self.request(request),
            Action::Configure(settings) => {
                self.request(Request::Settings(settings));
                self.remember();
            }
            Action::AddPerson => self.overlays.ask_who_sits(),
            Action::Table(action) => self.on_table_action(action),
            Action::Copy { text, notice } => {
                self.out.notices.news(notice);
                self.out.push(Effect::Copy(text));
            }
            Action::MuteEmotes(are_muted) => {
                self.preferences.options.online.mutes_emotes = are_muted;
                self.remember();
            }
            Action::Tell(words) => self.out.notices.news(words),
            Action::Warn(words) => self.out.notices.error(words),
            Action::Later => {
                self.stop_clients();
                self.notify_of_later();
            }
            Action::Close => self.close(),
            Action::Leave(then) => {
                self.request(Request::Leave);
                self.screens.close(|screen| matches!(screen, Screen::Room(_)));
                match then {
                    AfterLeaving::Back => {}
                    AfterLeaving::New => self.run(Command::New),
                    AfterLeaving::Open(table) => self.open(*table),
                    // The question was about the online game, so one on this computer is kept.
                    AfterLeaving::Exit => self.close(),
                }
            }
        }
    }
}
