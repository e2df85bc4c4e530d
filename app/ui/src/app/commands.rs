//! Carrying out what keys, menus, dialogs and the table's screen ask for.

use crisscross_engine::Rules;

use super::{App, Effect, Errand, InView, Input, Offer, Page, Unfinished, Verdict};
use crate::key::Key;
use crate::overlay::dialog::{self, Dialog};
use crate::overlay::menu::{Command, Menu};
use crate::preferences::SeatChoice;
use crate::screen::online::{create, join, room};
use crate::screen::table::{self, Action, Terms};
use crate::screen::{review, setup};

impl App {
    /// Gives a key to whatever is on top.
    pub(super) fn press(&mut self, key: Key) {
        self.skip_intro();
        match (&self.dialog, self.command_for(key)) {
            // These discard nothing by themselves, so they work even during a question.
            (_, Some(command @ (Command::Manual | Command::ToggleMute))) => self.run(command),
            (Some(Dialog::Resume(_) | Dialog::About), Some(Command::Exit)) => {
                self.run(Command::Exit)
            }
            (Some(dialog), _) => {
                if let Some(message) = dialog.message_for(key) {
                    self.answer(message);
                }
            }
            (None, Some(command)) => self.run(command),
            (None, None) => match (self.menu, &self.page, key) {
                (Some(_), _, Key::Escape | Key::F10) => self.menu = None,
                (None, _, Key::F10) => self.menu = Some(Menu::File),
                (None, ..) if self.in_view() == InView::Options => {
                    self.options_screen.take_if(|_| key == Key::Escape);
                }
                (None, ..) if self.in_view() == InView::Review => {
                    self.update_review(review::Message::Pressed(key))
                }
                (None, ..) if self.in_view() == InView::Room => {
                    self.update_visit(room::Message::Pressed(key))
                }
                (None, Page::Create(_), Key::Escape) => self.update_create(create::Message::Back),
                (None, Page::Join(_), Key::Escape) => self.update_join(join::Message::Back),
                (None, Page::TicTacToe(_), Key::Escape) => {
                    self.react(Input::TicTacToe(setup::tictactoe::Message::Back))
                }
                (None, Page::Qwixx(_), Key::Escape) => {
                    self.react(Input::Qwixx(setup::qwixx::Message::Back));
                }
                (None, Page::Table, _) => self.react(Input::Table(table::Message::Pressed(key))),
                _ => {}
            },
        }
    }

    fn command_for(&self, key: Key) -> Option<Command> {
        let shown = self.snapshot().filter(|_| matches!(self.page_in_view(), Some(Page::Table)));
        match key {
            Key::F1 => Some(Command::Manual),
            Key::Command('n') => Some(Command::New),
            Key::Command('o') => Some(Command::Open),
            Key::Command('s') => Some(Command::SaveAs),
            Key::Command('r') => self
                .snapshot()
                .filter(|game| self.shows_a_game() && game.position.progress() > 0)
                .map(|_| Command::Table(Action::Review)),
            Key::Command('m') => Some(Command::ToggleMute),
            Key::Command(',') => Some(Command::Options),
            Key::Command('q') => Some(Command::Exit),
            Key::Command('z') => shown.map(|_| Command::Table(Action::Undo)),
            Key::Command('y') | Key::ShiftCommand('z') => {
                shown.map(|_| Command::Table(Action::Redo))
            }
            Key::Command('p') => shown
                .filter(|game| Terms::OWN.can_pause(game))
                .map(|game| Command::Table(Action::SetPaused(!game.paused))),
            _ => None,
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        self.menu = None;
        // These lead to another page, or to a question that the page beneath has to ask.
        if matches!(command, Command::New | Command::Table(Action::Home))
            || (command == Command::Exit && self.visit.is_some())
        {
            self.uncover();
        }
        match command {
            Command::SaveAs if self.table_to_save().is_some() => self.choose_file(Errand::Save),
            Command::Export if self.table_to_save().is_some() => self.choose_file(Errand::Export),
            _ if self.run_online(command) => {}
            Command::New if self.is_qwixx_at_hand() => {
                self.page = Page::Qwixx(setup::qwixx::Screen::default())
            }
            Command::New => self.page = Page::TicTacToe(setup::tictactoe::Screen::default()),
            Command::Open => self.choose_file(Errand::Open),
            Command::SaveAs | Command::Export => {
                self.notices.news("There is no game to save yet.", self.now);
            }
            Command::TypeFileName => {
                if let Some((errand, path)) = self.file_wanted.clone() {
                    self.ask_file_name(errand, &path);
                }
            }
            Command::Options => self.open_options(),
            Command::ToggleMute => self.toggle_mute(),
            Command::Exit if self.has_moves_to_lose() => self.dialog = Some(Dialog::Exit),
            Command::Exit => self.exit(),
            Command::Learn => self.start_guided(),
            Command::Restart if self.snapshot().is_some_and(|game| game.is_guided) => {
                self.start_guided()
            }
            Command::Restart => {
                if let Some(setup) =
                    self.session.as_ref().map(|session| session.table.setup().clone())
                {
                    self.start(setup);
                }
            }
            // The screen may have a pick to take back first, and knows who holds the card.
            Command::Table(action @ (Action::Undo | Action::Hint(_))) => {
                self.react(Input::Table(table::Message::Asked(action)))
            }
            Command::Table(action) => self.act(action),
            Command::Manual => self.effects.push(Effect::ShowManual),
            Command::SaveManual => self.choose_file(Errand::Manual),
            Command::About => self.dialog = Some(Dialog::About),
        }
    }

    /// Whether Qwixx is the game being set up or, failing that, the one last played.
    fn is_qwixx_at_hand(&self) -> bool {
        match self.page {
            Page::Qwixx(_) => true,
            Page::TicTacToe(_) => false,
            _ => self.snapshot().is_some_and(|game| matches!(game.setup.rules(), Rules::Qwixx(_))),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match (action, &mut self.session) {
            (Action::Home, _) => self.page = Page::Home,
            (Action::HowToPlay, _) => self.run(Command::Manual),
            (Action::Poke(actor), _) => self.poke(actor),
            (Action::Sound(sound), _) => self.play(sound),
            (Action::Review, _) => self.review_table(),
            (Action::Tip(reply), _) => self.answer_tip(reply),
            (Action::Emote, _) | (_, None) => {}
            // The screen hears of a refused move as an event. The other refusals are of keys
            // pressed when there is nothing to undo, and the like, which call for no word.
            (Action::Play(seat, asked), Some(session)) => {
                if let Some(seat) = seat.or(session.human_to_act()) {
                    let _ = session.table.play(seat, asked);
                }
            }
            (Action::Hint(seat), Some(session)) => {
                if let Some(seat) = seat.or(session.human_to_act()) {
                    session.ask_for_hint(seat);
                }
            }
            (Action::StopGuiding, Some(session)) => session.table.set_guided(false),
            (Action::Undo, Some(session)) => drop(session.table.undo()),
            (Action::Redo, Some(session)) => drop(session.table.redo()),
            (Action::NextRound, Some(session)) => drop(session.table.next_round()),
            (Action::SetPaused(paused), Some(session)) => session.table.set_paused(paused),
            (Action::HoldClocks(seats), Some(session)) => session.table.hold_clocks(seats),
            (Action::Swap(seat), Some(session)) => {
                let choice = SeatChoice::of(session.table.setup().player(seat), seat);
                self.dialog =
                    Some(Dialog::Swap { seat, choice, form: setup::seat::Form::default() });
            }
        }
    }

    fn settle(&mut self, offer: Offer, verdict: Verdict) {
        match offer.game {
            Unfinished::Seat(ticket) => self.settle_seat(offer.number, *ticket, verdict),
            Unfinished::Table(table, _) => {
                self.effects.push(Effect::Settle(offer.number, verdict));
                if verdict == Verdict::Continue {
                    self.sit_down(*table);
                }
            }
        }
        if verdict == Verdict::Later {
            self.tell_of_later();
        }
    }

    /// The home screen shows no sign of a game that was put off, so it could seem lost.
    pub(super) fn tell_of_later(&mut self) {
        self.notices.news("That game is offered again when Crisscross next starts.", self.now);
    }

    pub(super) fn answer(&mut self, message: dialog::Message) {
        let Some(dialog) = self.dialog.take() else { return };
        let action;
        (self.dialog, action) = dialog.update(message);
        match action {
            None => {}
            Some(dialog::Action::Answer(offer, verdict)) => self.settle(offer, verdict),
            Some(dialog::Action::Open(table)) => self.sit_down(*table),
            Some(dialog::Action::Exit) => self.exit(),
            Some(dialog::Action::CloseAnyway) => self.close_anyway(),
            Some(dialog::Action::KeepAndClose) => self.close(),
            Some(dialog::Action::SaveAs) => self.run(Command::SaveAs),
            Some(dialog::Action::Swap(seat, player)) => {
                if let Some(session) = &mut self.session
                    && let Err(refusal) = session.table.swap(seat, player)
                {
                    self.notices.error(format!("{refusal}."), self.now);
                }
            }
            Some(dialog::Action::UseFile { errand, path, may_replace }) => {
                self.use_file(errand, path, may_replace)
            }
        }
    }
}
