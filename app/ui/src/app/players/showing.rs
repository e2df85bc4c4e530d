//! The app's side of the badge, the question "Who is playing?" and the Player stats screen.

use crisscross_engine::{Player, Position, Seat, Snapshot, Table, Viewer};
use crisscross_progress::Person;
use iced::widget::{center_x, container, right, row, space, stack};
use iced::{Center, Fill, Padding};

use super::Chore;
use crate::app::{App, InView, Input, Page};
use crate::art::Emote;
use crate::key::Key;
use crate::overlay::dialog::Dialog;
use crate::overlay::menu;
use crate::screen::stats::badge::{self, Standing};
use crate::screen::stats::{self, Action, Books, Side, Tab, rewards, who};
use crate::screen::{Context, review};
use crate::widget::{Element, Layer};

/// What a notice in the menu bar leaves for a room's note.
const NOTE_BESIDE_NOTICE: f32 = 300.0;

impl App {
    /// Whose badge is shown: the person who is to move, or else the player at this computer.
    fn person_in_view(&self) -> Player {
        let room = self.visit.as_ref().and_then(|visit| visit.screen.you()).cloned();
        let is_from_table = matches!(&self.page, Page::Stats(screen) if screen.is_from_table);
        let is_behind = matches!(self.page, Page::Table) || is_from_table;
        let game = self.snapshot().filter(|_| self.shows_a_game() || is_behind);
        let seated = game.and_then(|game| Some(game.setup.player(human_to_move(game)?).clone()));
        room.or(seated).unwrap_or_else(|| self.player())
    }

    fn profile_in_view(&self) -> Option<&Person> {
        self.players.ledger.profile(self.person_in_view().name.as_str())
    }

    fn standing(&self) -> Standing {
        let (players, profile) = (&self.players, self.profile_in_view());
        let id = profile.map(|person| person.id);
        let new_trophies = players.new_trophies.iter().filter(|(winner, _)| Some(*winner) == id);
        Standing {
            player: self.person_in_view(),
            record: profile.map(|person| person.career.record()).unwrap_or_default(),
            experience: profile.map(|person| person.career.experience()).unwrap_or_default(),
            new_trophies: new_trophies.map(|&(_, trophy)| trophy).collect(),
            has_risen: id.is_some_and(|id| players.risen.contains(&id)),
        }
    }

    /// The emotes that the player has beyond those of everybody.
    pub(in crate::app) fn earned_emotes(&self) -> Vec<Emote> {
        self.profile_in_view().map(|person| rewards::emotes(&person.career)).unwrap_or_default()
    }

    /// Whether the badge is the home screen's large one, and not in the menu bar.
    fn has_large_badge(&self) -> bool {
        matches!(self.page_in_view(), Some(Page::Home)) && !self.fit().compact
    }

    pub(in crate::app) fn has_played_qwixx(&self) -> bool {
        self.profile_in_view().is_some_and(|person| person.career.scores().best().is_some())
    }

    /// The notices, which lie above everything.
    pub(in crate::app) fn notices_view(&self) -> Element<'_, Input> {
        let room = if self.visit.is_some() { NOTE_BESIDE_NOTICE } else { 0.0 };
        let notices =
            if self.has_room_for_cards() { self.notices.cards() } else { self.notices.strip(room) };
        notices.map(Input::Dismissed)
    }

    pub(in crate::app) fn has_room_for_cards(&self) -> bool {
        matches!(self.page_in_view(), Some(Page::Home))
            && self.is_page_on_top()
            && !self.is_asking_who()
    }

    /// What lies over the menu bar: the badge in the middle, and a room's `note` beside it. A note
    /// of trouble needs all of the room.
    pub(in crate::app) fn over_the_bar<'a>(
        &self,
        note: Option<Element<'a, Input>>,
    ) -> Element<'a, Input> {
        let is_troubled =
            self.visit.as_ref().is_some_and(|visit| visit.screen.is_troubled(self.now));
        if !self.notices.is_empty() && !self.has_room_for_cards() {
            return right(container(note).width(NOTE_BESIDE_NOTICE)).into();
        }
        let has_badge = self.players.is_read && !is_troubled && !self.has_large_badge();
        // An online round that has begun will not wait.
        let is_pressable =
            self.visit.is_none() || self.snapshot().is_none_or(|it| it.winners.is_some());
        let badge = has_badge.then(|| self.standing().slim(is_pressable).map(Input::Badge));
        let before = if has_badge { space().width(Fill) } else { space().width(menu::WIDTH) };
        row![before, badge, container(note).width(Fill)].height(Fill).align_y(Center).into()
    }

    /// `page`, under the large badge if it is to have one.
    pub(in crate::app) fn under_the_badge<'a>(
        &self,
        page: Element<'a, Input>,
    ) -> Element<'a, Input> {
        let badge = (self.has_large_badge() && self.players.is_read).then(|| {
            center_x(self.standing().large().map(Input::Badge)).padding(Padding::ZERO.top(16))
        });
        stack![page, badge].into()
    }

    pub(in crate::app) fn update_badge(&mut self, message: badge::Message) {
        let side = match message {
            badge::Message::AskWho => {
                return self.players.question = Some(who::Question::default());
            }
            badge::Message::Overview => Side::Overview,
            badge::Message::Trophies => Side::Trophies,
        };
        let tab = self.profile_in_view().map(|person| Tab::Of(person.id, side));
        self.open_stats(tab.unwrap_or_default());
    }

    pub(in crate::app) fn open_stats(&mut self, tab: Tab) {
        let mut screen = stats::Screen::default();
        screen.is_from_table = match &self.page {
            Page::Stats(open) => open.is_from_table,
            page => matches!(page, Page::Table),
        };
        screen.open(tab, &self.players.ledger);
        self.uncover();
        self.page = Page::Stats(screen);
        self.ask_history(Chore::CatchUp);
    }

    pub(in crate::app) fn update_stats(&mut self, message: stats::Message) {
        let Page::Stats(screen) = &mut self.page else { return };
        match screen.update(message, &self.players.ledger) {
            None => {}
            Some(Action::Leave) if screen.is_from_table => self.page = Page::Table,
            Some(Action::Leave) => self.page = Page::Home,
            Some(Action::AskWho) => self.players.question = Some(who::Question::default()),
            Some(Action::PlayAs(player)) => self.play_as(player),
            Some(Action::Review(place)) => self.ask_history(Chore::Fetch(place)),
            Some(Action::Edit(id, edit)) => self.edit_profile(id, edit),
            Some(Action::Delete(name)) => self.delete_profile(&name),
        }
    }

    pub(super) fn review_past_game(&mut self, table: Box<Table>) {
        if matches!(self.page, Page::Stats(_)) {
            let screen = self.review.insert(review::Screen::new(&table.snapshot(Viewer::Humans)));
            screen.past_game = Some(table);
        }
    }

    pub(in crate::app) fn stats_view(
        &self,
        screen: &stats::Screen,
        context: Context,
    ) -> Layer<'static, Input> {
        let players = &self.players;
        let books = Books {
            ledger: &players.ledger,
            remark: if players.is_read { players.remark.as_deref() } else { Some("Counting…") },
            player: players.ledger.profile(self.player().name.as_str()).map(|person| person.id),
            new_trophies: &players.new_trophies,
        };
        screen.view(books, context).map(Input::Stats)
    }

    /// The question about a profile that is open, if one is.
    pub(in crate::app) fn players_cover(&self) -> Option<Layer<'static, Input>> {
        match (&self.players.question, self.page_in_view()) {
            (Some(question), _) => Some(question.view(&self.players.offered).map(Input::Who)),
            (None, Some(Page::Stats(screen))) => {
                Some(screen.cover(&self.players.ledger)?.map(Input::Stats))
            }
            (None, _) => None,
        }
    }

    fn is_page_on_top(&self) -> bool {
        self.in_view() == InView::Page && self.dialog.is_none() && self.menu.is_none()
    }

    pub(in crate::app) const fn is_asking_who(&self) -> bool {
        self.players.question.is_some()
    }

    /// The question holds nothing up: it goes as soon as anything else is asked for.
    pub(super) fn ask_who_if_due(&mut self) {
        if !self.is_page_on_top() || !matches!(self.page, Page::Home | Page::Stats(_)) {
            self.players.question = None;
            let is_resuming = matches!(self.dialog, Some(Dialog::Resume(_)));
            self.players.is_to_ask &= is_resuming || matches!(self.page, Page::Intro(_));
        } else if std::mem::take(&mut self.players.is_to_ask) {
            self.players.question = Some(who::Question::default());
            self.preferences.has_asked_who = true;
            self.remember();
        }
    }

    pub(in crate::app) fn answer_who(&mut self, message: who::Message) {
        let question = self.players.question.as_mut();
        let Some(answer) = question.and_then(|question| question.update(message)) else { return };
        self.players.question = None;
        if let who::Answer::Player(player) = answer {
            self.play_as(player);
        }
    }

    /// Takes Esc if it is meant for the question or the stats, and says whether it did.
    pub(in crate::app) fn press_for_players(&mut self, key: Key) -> bool {
        match self.page {
            _ if key != Key::Escape || !self.is_page_on_top() => return false,
            _ if self.players.question.is_some() => self.answer_who(who::Message::Passed),
            Page::Stats(_) => self.update_stats(stats::Message::Back),
            _ => return false,
        }
        true
    }
}

/// The person whose turn it is, or will be next; after the end, one who has won.
fn human_to_move(game: &Snapshot) -> Option<Seat> {
    let (humans, count) = (game.yours.and(game.setup.humans()), game.setup.players().len());
    let first = match &game.position {
        Position::Qwixx(qwixx) => qwixx.roller(),
        Position::TicTacToe(_) => Seat::FIRST,
    };
    let round = std::iter::successors(Some(first), |seat| Some(seat.next(count))).take(count);
    let leading = game.winners.unwrap_or_else(|| game.waiting()).and(humans);
    [leading, humans].into_iter().find_map(|seats| round.clone().find(|&seat| seats.contains(seat)))
}
