//! Handing each input, key and report to whatever it is for, and doing what that asks in return.

use std::sync::Arc;

use crisscross_engine::{Event, Setup, Table};
use crisscross_net::client::Request;
use rand::RngExt;

use super::files::Draft;
use super::screens::Screen;
use super::session::Session;
use super::{App, Input, files, profiles};
use crate::component::review;
use crate::component::seat_choice::SeatChoice;
use crate::component::table::Action;
use crate::component::{setup, tip};
use crate::effect::{
    Effect, FilePurpose, HistoryReply, HistoryRequest, Offer, OfferAnswer, Report, ShelfReply,
    ShelfRequest, Unfinished, WorkMessage, Worked,
};
use crate::games::{self, Game, ReviewMessage, SetupMessage, SetupPage, puzzles};
use crate::key::Key;
use crate::overlay::dialog::{self, Dialog};
use crate::overlay::menu::{self, Command, Menu};
use crate::overlay::{Overlay, how_to_play, who};
use crate::screen::online::room::{self, AfterLeaving};
use crate::screen::online::{create, join};
use crate::screen::stats::{self, PlayerTab, Tab, badge};
use crate::screen::{home, options, shelf, table};
use crate::sound::interface;
use crate::words::tr;

impl App {
    pub(super) fn on_input(&mut self, input: Input) {
        match input {
            Input::Ticked if matches!(self.screens.top(), Screen::Home) => self.update_tips(),
            Input::Ticked => {}
            Input::Resized(size) => self.window.size = size,
            Input::Rescaled(scale) => self.window.display_scale = scale,
            Input::Window(event) => self.window.idle.on_window_event(event, self.now),
            Input::CloseRequested => self.on_close_requested(),
            Input::Pressed(key) => self.on_key(key),
            Input::Clicked => self.play([interface::CLICK]),
            Input::Published(feed, event) => self.on_table_event(feed, event),
            Input::Table(message) => {
                self.session.iter_mut().for_each(|it| it.input.push_back(message.clone()));
                self.update_table();
            }
            Input::Intro(_) => self.screens.close(|screen| matches!(screen, Screen::Intro(_))),
            Input::Home(message) => self.update_home(message),
            Input::Setup(message) => self.update_setup(message),
            Input::Shelf(message) => self.update_shelf(message),
            Input::Options(message) => self.update_options(message),
            Input::Review(message) => self.update_review(message),
            Input::Puzzles(message) => self.update_puzzles(message),
            Input::Stats(message) => self.update_stats(message),
            Input::Create(message) => self.update_create(message),
            Input::Join(message) => self.update_join(message),
            Input::Room(message) => self.update_room(message),
            Input::Badge(badge::Message::AskWho) => self.overlays.ask_who(),
            Input::Badge(badge::Message::Overview) => self.open_stats(Some(PlayerTab::Overview)),
            Input::Badge(badge::Message::Trophies) => self.open_stats(Some(PlayerTab::Trophies)),
            Input::Who(message) => self.update_who(message),
            Input::Menu(menu::Message::Opened(menu)) => self.overlays.open(Overlay::Menu(menu)),
            Input::Menu(menu::Message::Closed) => self.overlays.close_menu(),
            Input::Menu(menu::Message::Chose(command)) => self.run(command),
            Input::Dialog(message) => self.update_dialog(message),
            Input::Dismissed(notice) => self.out.notices.dismiss(&notice),
        }
    }

    fn on_table_event(&mut self, feed: u64, event: Event) {
        let Some(session) = self.session.as_mut().filter(|it| it.feed.number == feed) else {
            return;
        };
        let heard = session.commentary.on_event(&event, self.preferences.options.skins, self.now);
        let action = session.screen.on_event(event, self.now);
        self.make_heard(heard);
        self.update_tips();
        action.into_iter().for_each(|action| self.on_table_action(action));
        self.update_table();
    }

    fn update_table(&mut self) {
        while let Some(session) = &mut self.session
            && let Some(message) = session.next_input()
        {
            let action = session.screen.update(message, self.now);
            action.into_iter().for_each(|action| self.on_table_action(action));
        }
    }

    /// A dialog has the first say, then a shortcut, then the other overlays, and then the screen.
    fn on_key(&mut self, key: Key) {
        self.screens.close(|screen| matches!(screen, Screen::Intro(_)));
        let is_local = matches!(self.screens.top(), Screen::Table);
        let command = Command::of(key, self.game_in_view(), is_local);
        let is_escape = key == Key::Escape;
        let input = match (self.overlays.top(), command) {
            (Some(Overlay::Dialog(dialog)), _) if !dialog.lets_through(command) => {
                dialog.message_for(key).map(Input::Dialog)
            }
            (_, Some(command)) => return self.run(command),
            (Some(Overlay::Menu(_)), _) if is_escape || key == Key::Function(10) => {
                Some(Input::Menu(menu::Message::Closed))
            }
            _ if key == Key::Function(10) => Some(Input::Menu(menu::Message::Opened(Menu::File))),
            (Some(Overlay::Who(_)), _) if is_escape => Some(Input::Who(who::Message::Passed)),
            (Some(_), _) => None,
            (None, _) => match self.screens.top() {
                Screen::Table => Some(Input::Table(table::Message::Pressed(key))),
                Screen::Room(_) => Some(Input::Room(room::Message::Pressed(key))),
                Screen::Review(_) => {
                    Some(Input::Review(ReviewMessage::Asked(review::Message::Pressed(key))))
                }
                Screen::Puzzles(_) => Some(Input::Puzzles(puzzles::Message::Pressed(key))),
                _ if !is_escape => None,
                Screen::Intro(_) | Screen::Home => None,
                Screen::Setup(_) => Some(Input::Setup(SetupMessage::Back)),
                Screen::Shelf(_) => Some(Input::Shelf(shelf::Message::Back)),
                Screen::Create(_) => Some(Input::Create(create::Message::Back)),
                Screen::Join(_) => Some(Input::Join(join::Message::Back)),
                Screen::Stats(_) => Some(Input::Stats(stats::Message::Back)),
                Screen::Options(_) => Some(Input::Options(options::Message::Back)),
            },
        };
        input.into_iter().for_each(|input| self.on_input(input));
    }

    pub(super) fn run(&mut self, command: Command) {
        self.overlays.close_menu();
        let is_online = self.screens.online().is_some();
        let can_save = self.can_save();
        match command {
            Command::New if is_online => self.leave_room(AfterLeaving::New),
            Command::New => {
                let set_up = |screen: &Screen| {
                    if let Screen::Setup(page) = screen { Some(page.game()) } else { None }
                };
                let played = self.snapshot().map(|game| Game::of(game.setup.rules()));
                let game = self.screens.iter().find_map(set_up).or(played).unwrap_or_default();
                self.screens.go(Screen::Setup(SetupPage::new(game)));
            }
            Command::Open => self.choose_file(FilePurpose::Open),
            Command::SaveAs if can_save => self.choose_file(FilePurpose::Save),
            Command::Export if self.draft(FilePurpose::ExportSgf).is_some() => {
                self.overlays.ask(Dialog::Export)
            }
            Command::Export if can_save => self.choose_file(FilePurpose::Export),
            Command::SaveAs | Command::Export => {
                let why = if is_online { tr!("file-online") } else { tr!("file-no-game-yet") };
                self.out.notices.news(why);
            }
            Command::TypeFileName => {
                if let Some((purpose, path)) = &self.files.asked {
                    self.overlays.ask(Dialog::name_file(*purpose, path));
                }
            }
            Command::Options if matches!(self.screens.top(), Screen::Options(_)) => {}
            Command::Options => {
                self.screens.push(Screen::Options(options::Screen::new(self.window.idle.seconds())))
            }
            Command::ToggleMute => {
                self.preferences.options.mute ^= true;
                self.remember();
            }
            Command::Exit if is_online => self.leave_room(AfterLeaving::Exit),
            Command::Exit if self.has_moves_to_lose() => self.overlays.ask(Dialog::Exit),
            Command::Exit => self.exit(),
            Command::Learn(game) => self.start_lesson(game),
            Command::Restart => match self.snapshot() {
                Some(game) if game.is_guided => self.start_lesson(Game::of(game.setup.rules())),
                Some(game) => self.start(game.setup.clone(), false),
                None => {}
            },
            Command::Table(Action::Home) if is_online => self.leave_room(AfterLeaving::Back),
            // The screen may have a pick to take back first, and knows who holds the card.
            Command::Table(action) if is_online => {
                self.update_room(room::Message::Table(table::Message::Asked(action)))
            }
            Command::Table(action @ (Action::Undo | Action::Hint(_))) => {
                self.on_input(Input::Table(table::Message::Asked(action)))
            }
            Command::Table(action) => self.on_table_action(action),
            Command::HowToPlay => self.show_how_to_play(),
            Command::Manual => self.out.push(Effect::ShowManual),
            Command::SaveManual => self.choose_file(FilePurpose::Manual),
            Command::About => self.overlays.ask(Dialog::About),
        }
    }

    pub(super) fn on_report(&mut self, report: Report) {
        let Self { overlays, out, .. } = self;
        match report {
            Report::Answered(answer) => {
                if answer.is_fallback() {
                    out.notices.error(tr!("computer-failed"));
                }
                if let Some(session) = &mut self.session {
                    session.table.accept(answer);
                }
            }
            Report::Studied(finding) => self.on_finding(&finding),
            Report::FileChosen(purpose, path) => {
                let draft = self.files.on_chosen(purpose).or_else(|| self.draft(purpose));
                self.use_file(files::use_file(purpose, path, true, draft));
            }
            Report::FileDialogAsked(purpose, path) => self.files.asked = Some((purpose, path)),
            Report::NoFileDialog(purpose, path) => overlays.ask(Dialog::name_file(purpose, &path)),
            Report::Read(_, Ok(table)) => {
                overlays.take_dialog();
                self.open_file(*table);
            }
            Report::Read(path, Err(why)) => files::on_unread(&path, why, overlays, out),
            Report::Written(path, outcome) => files::on_written(&path, outcome, overlays, out),
            Report::Online(client, update) => self.on_client_update(client, *update),
            Report::SeatKept(client, outcome) => self.on_seat_kept(client, outcome.err()),
            Report::History(reply) => self.on_history_reply(reply),
            Report::Today(date) => {
                self.history.today = Some(date);
                self.screens.puzzles_mut().into_iter().for_each(|it| it.set_today(date));
            }
            Report::Worked(Worked(WorkMessage::Review(message))) => self.update_review(message),
            Report::Worked(Worked(WorkMessage::Puzzles(message))) => self.update_puzzles(message),
            Report::Shelf(reply) => self.on_shelf_reply(reply),
            Report::CannotKeep(why) => overlays.ask(Dialog::CannotKeep(why)),
            Report::Saved => {
                overlays.close(|it| matches!(it, Overlay::Dialog(Dialog::CannotKeep(_))));
                out.notices.clear_errors();
                out.notices.news(tr!("all-saved"));
            }
            Report::News(words) => out.notices.news(words),
            Report::Trouble(words) => out.notices.error(words),
        }
    }

    pub(super) fn on_table_action(&mut self, action: Action) {
        match (action, &mut self.session) {
            (Action::Home, _) => self.screens.go_home(),
            (Action::HowToPlay, _) => self.show_how_to_play(),
            (Action::Sound(sound), _) => self.play([sound]),
            (Action::Poke(actor), _) => {
                let (companion, now) = (*self.options().skins.companion, self.now);
                let voice =
                    self.commentary_mut().and_then(|it| it.remarks.poke(actor, companion, now));
                self.play(voice);
            }
            (Action::ReadOut(readout, seat), _) => {
                let words = self
                    .game_in_view()
                    .map(|game| games::position(&game.position).read_out(readout, game, seat));
                self.out.effects.extend(words.map(Effect::Announce));
            }
            (Action::Review, _) => self.review_table(),
            (Action::Tip(reply), _) => {
                self.tips.dismiss();
                if reply == tip::Reply::NoMore {
                    self.preferences.options.tips = false;
                    self.remember();
                    self.out.notices.news(tr!("tips-off"));
                }
            }
            (Action::Resign, _) => {
                let is_online = self.screens.online().is_some();
                if let Some(game) = self.game_in_view().cloned().map(Box::new) {
                    self.overlays.ask(Dialog::Resign { game, is_online });
                }
            }
            (Action::Swap(seat), Some(session)) => {
                let choice = SeatChoice::of(session.table.setup().player(seat), seat);
                self.overlays.ask(Dialog::Swap { seat, choice, form: Default::default() });
            }
            (action, session) => session.iter_mut().for_each(|session| session.act(action)),
        }
    }

    fn update_home(&mut self, message: home::Message) {
        match message {
            home::Message::Continue => self.screens.go(Screen::Table),
            home::Message::Shelf => self.screens.go(Screen::Shelf(Default::default())),
            home::Message::Play(game) => self.screens.go(Screen::Setup(SetupPage::new(game))),
            home::Message::CreateGame => self.screens.go(Screen::Create(Default::default())),
            home::Message::JoinGame => self.screens.go(Screen::Join(Default::default())),
            home::Message::Stats => self.open_stats(None),
            home::Message::Options => self.run(Command::Options),
            home::Message::HowToPlay => self.show_how_to_play(),
            home::Message::Exit => self.run(Command::Exit),
        }
    }

    fn update_shelf(&mut self, message: shelf::Message) {
        let Screen::Shelf(screen) = self.screens.top_mut() else { return };
        match screen.update(message) {
            None => {}
            Some(shelf::Action::Back) => self.screens.back(),
            Some(shelf::Action::Continue(key)) => {
                self.out.push(Effect::Shelf(ShelfRequest::Take(key, OfferAnswer::Continue)));
            }
            Some(shelf::Action::AskToThrowAway(game)) => self.overlays.ask(Dialog::ThrowAway(game)),
        }
    }

    fn on_shelf_reply(&mut self, reply: ShelfReply) {
        let is_at_shelf =
            matches!((self.screens.top(), self.overlays.top()), (Screen::Shelf(_), None));
        match reply {
            ShelfReply::Listed(games) => self.shelf = games.into_iter().map(Arc::new).collect(),
            // The disk was slow, and the player has turned to something else.
            ShelfReply::Taken(offer, OfferAnswer::Continue) if !is_at_shelf => {
                self.out.push(Effect::Settle(offer.number, OfferAnswer::Later));
                self.out.push(Effect::Shelf(ShelfRequest::List));
            }
            ShelfReply::Taken(offer, answer) => self.answer_offer(offer, answer),
        }
    }

    /// About the game at hand, or else whichever the player then chooses.
    fn show_how_to_play(&mut self) {
        let chosen = &self.preferences;
        let of_game = |game| SetupPage::new(game).topic(&chosen.games, chosen.options.skins);
        let topics = match self.screens.topic(self.session.as_ref(), chosen) {
            Some(topic) => vec![topic],
            None => Game::ALL.map(of_game).into(),
        };
        self.overlays.ask(Dialog::HowToPlay(how_to_play::Screen::new(topics)));
    }

    fn update_setup(&mut self, message: SetupMessage) {
        let Screen::Setup(page) = self.screens.top_mut() else { return };
        let (game, skins) = (page.game(), self.preferences.options.skins);
        let choices = &mut self.preferences.games;
        let Some(action) = page.update(message, choices, skins, &mut self.rng) else { return };
        self.remember();
        match action {
            setup::Action::Start(setup) => {
                self.update_profiles(profiles::Message::Seated(setup.players()));
                self.start(setup, false);
            }
            setup::Action::Learn => self.start_lesson(game),
            setup::Action::WithPhones(settings) => self.open_family_table(settings),
            setup::Action::Review(reviewer) => self.open_review(*reviewer),
            setup::Action::Puzzles => self.open_puzzles(),
            setup::Action::Home => self.screens.back(),
        }
    }

    fn update_options(&mut self, message: options::Message) {
        let Screen::Options(screen) = self.screens.top_mut() else { return };
        match screen.update(message, &mut self.preferences.options, self.window.idle.seconds()) {
            None => {}
            Some(options::Action::Back) => self.screens.back(),
            Some(options::Action::Remember(sound)) => {
                self.remember();
                self.play(sound);
            }
            Some(options::Action::Play(sound)) => self.play([sound]),
        }
    }

    /// Opens that `side` of the player in view, or else the leaderboard.
    fn open_stats(&mut self, side: Option<PlayerTab>) {
        let profile = self.history.profile(&self.person_in_view());
        let tab =
            profile.zip(side).map(|(person, side)| Tab::Of(person.id, side)).unwrap_or_default();
        self.screens.close(|screen| !matches!(screen, Screen::Table | Screen::Room(_)));
        let screen = stats::Screen::new(tab, self.screens.has_table(), &self.history.statistics);
        self.screens.push(Screen::Stats(screen));
        self.history.request(HistoryRequest::CatchUp, &mut self.out);
    }

    fn update_stats(&mut self, message: stats::Message) {
        let Screen::Stats(screen) = self.screens.top_mut() else { return };
        let Some(action) = screen.update(message, &self.history.statistics) else { return };
        let message = match action {
            stats::Action::Leave => return self.screens.back(),
            stats::Action::AskWho => return self.overlays.ask_who(),
            stats::Action::Review(place) => {
                return self.history.request(HistoryRequest::Fetch(place), &mut self.out);
            }
            stats::Action::Preview(place) => return self.history.preview(place, &mut self.out),
            stats::Action::PlayAs(player) => profiles::Message::PlayedAs(player),
            stats::Action::Edit(id, edit) => profiles::Message::Edited(id, edit),
            stats::Action::Delete(name) => profiles::Message::Deleted(name),
        };
        self.update_profiles(message);
    }

    fn on_history_reply(&mut self, reply: HistoryReply) {
        let is_read_anew = matches!(reply, HistoryReply::Read(..));
        if let Some(fetched) = self.history.on_reply(reply, &mut self.out) {
            self.on_fetched(fetched);
        }
        for screen in self.screens.iter_mut().filter(|_| is_read_anew) {
            if let Screen::Stats(screen) = screen {
                screen.open(Tab::Leaderboard, &self.history.statistics);
            }
        }

        self.update_profiles(profiles::Message::StatisticsChanged);
        self.offer_profiles();
    }

    fn update_who(&mut self, message: who::Message) {
        let Some(Overlay::Who(question)) = self.overlays.top_mut() else { return };
        let Some(answer) = question.update(message) else { return };
        let is_for_seat = question.is_for_seat;
        if !matches!(answer, who::Answer::Language(_)) {
            self.overlays.close_who();
        }
        match answer {
            who::Answer::Player(player) if is_for_seat => self.take_another_seat(player),
            who::Answer::Player(player) => {
                self.update_profiles(profiles::Message::PlayedAs(player))
            }
            who::Answer::Language(language) => {
                self.preferences.options.choose_language(language);
                self.remember();
            }
            who::Answer::Nobody => {}
        }
    }

    fn update_dialog(&mut self, message: dialog::Message) {
        let Some(dialog) = self.overlays.take_dialog() else { return };
        let (next, action) = dialog.update(message);
        next.into_iter().for_each(|dialog| self.overlays.ask(dialog));
        let Some(action) = action else { return };
        match action {
            dialog::Action::Answer(offer, answer) => self.answer_offer(offer, answer),
            dialog::Action::ThrowAway(key) => {
                self.out.push(Effect::Shelf(ShelfRequest::Take(key, OfferAnswer::Delete)));
            }
            dialog::Action::ShowManual => self.run(Command::Manual),
            dialog::Action::Exit => self.exit(),
            dialog::Action::CloseAnyway => self.close_anyway(),
            dialog::Action::KeepAndClose => self.close(),
            dialog::Action::ChooseFile(purpose) => self.choose_file(purpose),
            dialog::Action::CopyMoves => self.copy_moves(),
            dialog::Action::SaveAs => self.run(Command::SaveAs),
            dialog::Action::Swap(seat, player) => {
                match self.session.as_mut().map(|it| it.swap(seat, player.clone())) {
                    Some(Err(refusal)) => self.out.notices.error(games::refusal(&refusal)),
                    _ => self.update_profiles(profiles::Message::Seated(&[player])),
                }
            }
            dialog::Action::Resign(seat) if self.screens.online().is_some() => {
                self.request(Request::Resign(seat));
            }
            dialog::Action::Resign(seat) => self.session.iter_mut().for_each(|it| it.resign(seat)),
            dialog::Action::UseFile { purpose, path, may_replace } => {
                self.use_file(files::use_file(purpose, path, may_replace, self.draft(purpose)));
            }
        }
    }

    fn answer_offer(&mut self, offer: Offer, answer: OfferAnswer) {
        match offer.game {
            Unfinished::Seat(ticket) => self.answer_seat_offer(offer.number, *ticket, answer),
            Unfinished::Table(table, _) if answer == OfferAnswer::Continue => {
                self.start_session(*table, Some(offer.number));
            }
            Unfinished::Table(..) => self.out.push(Effect::Settle(offer.number, answer)),
        }
        if answer == OfferAnswer::Later {
            self.notify_of_later();
        }
    }

    pub(super) fn notify_of_later(&mut self) {
        self.out.notices.news(tr!("offer-later-notice"));
    }

    fn choose_file(&mut self, purpose: FilePurpose) {
        // A clock must not run down behind the system's dialog.
        self.session.iter_mut().for_each(Session::stop_clocks);
        let draft = self.draft(purpose);
        self.out.push(self.files.choose(purpose, draft));
    }

    fn draft(&self, purpose: FilePurpose) -> Option<Draft> {
        self.screens
            .with_table_to_write(self.session.as_ref(), purpose, |it| Draft::of(purpose, it))?
    }

    fn copy_moves(&mut self) {
        let (session, purpose) = (self.session.as_ref(), FilePurpose::Export);
        if let Some(Some(moves)) =
            self.screens.with_table_to_write(session, purpose, games::move_names)
        {
            self.out.notices.news(tr!("export-copied"));
            self.out.push(Effect::Copy(moves));
        }
    }

    pub(super) fn can_save(&self) -> bool {
        self.screens.with_table_to_write(self.session.as_ref(), FilePurpose::Save, |_| ()).is_some()
    }

    fn use_file(&mut self, effect: Option<Effect>) {
        match effect {
            Some(effect) => self.out.push(effect),
            None => files::on_failed(tr!("file-no-game"), false, &mut self.overlays, &mut self.out),
        }
    }

    fn start_lesson(&mut self, game: Game) {
        let lesson = game.info().lesson.as_ref();
        if let Some(setup) = lesson.and_then(|lesson| (lesson.start)(&mut self.preferences.games)) {
            self.remember();
            self.start(setup, true);
        }
    }

    fn start(&mut self, setup: Setup, is_guided: bool) {
        let mut table = Table::seeded(setup, self.rng.random());
        if is_guided {
            table.set_guided(true);
        }
        self.open(table);
    }

    pub(super) fn has_moves_to_lose(&self) -> bool {
        self.session.as_ref().is_some_and(Session::has_moves_to_lose)
    }

    /// Goes to `table`, once any room has been left.
    pub(super) fn open(&mut self, table: Table) {
        if self.screens.online().is_some() {
            self.leave_room(AfterLeaving::Open(Box::new(table)));
        } else {
            self.start_session(table, None);
        }
    }

    /// Shelves the game in progress, and takes up `table`, which may be that of an `offer`.
    pub(super) fn start_session(&mut self, table: Table, offer: Option<usize>) {
        let last = self.session.as_ref().map(|session| session.feed.number);
        match &self.session {
            Some(session) if session.has_moves_to_lose() => {
                let game = games::title(session.table.setup().rules());
                self.out.push(Effect::Shelf(ShelfRequest::Put(session.table.save())));
                self.out.notices.news(tr!("shelf-put-notice", game));
            }
            Some(_) => self.out.push(Effect::Forget),
            None => {}
        }
        // Only now may the offer's file become the crash copy.
        self.out.effects.extend(offer.map(|number| Effect::Settle(number, OfferAnswer::Continue)));
        self.session = Some(Session::new(table, last.map_or(0, |last| last + 1)));
        // The room stays on top: only a start that asks for both has one here.
        if self.screens.online().is_none() {
            self.screens.go(Screen::Table);
        }
    }
}
