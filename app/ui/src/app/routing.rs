//! Handing each input to the screen or overlay that it is for.

use super::{App, Input, Page};
use crate::overlay::dialog::Dialog;
use crate::overlay::menu::{self, Command};
use crate::screen::online::join;
use crate::screen::{home, intro, setup, stats};

impl App {
    pub(super) fn react(&mut self, input: Input) {
        match input {
            Input::Ticked => {}
            Input::Resized(size) => self.window = size,
            Input::Noticed(sign) => self.ambience.notice(sign, self.now),
            Input::Rescaled(scale) => self.display_scale = scale,
            // A second try at closing, after being told that the game cannot be kept, is meant.
            Input::CloseRequested if matches!(self.dialog, Some(Dialog::CannotKeep(_))) => {
                self.close_anyway()
            }
            Input::CloseRequested => {
                if self.visit.as_mut().is_none_or(|visit| visit.screen.may_close()) {
                    self.close();
                } else {
                    self.uncover();
                }
            }
            Input::Pressed(key) => {
                if !self.press_for_players(key) {
                    self.press(key);
                }
            }
            Input::Clicked => self.play(crate::sound::interface::CLICK),
            Input::Published(feed, event) => {
                if self.visit.is_none()
                    && self.session.as_ref().is_some_and(|session| session.feed.number == feed)
                {
                    self.listen(&event);
                }
                let session = self.session.as_mut().filter(|session| session.feed.number == feed);
                if let Some(action) =
                    session.and_then(|session| session.screen.follow(event, self.now))
                {
                    self.act(action);
                }
            }
            Input::Intro(intro::Skipped) => self.skip_intro(),
            Input::Home(message) => match message {
                home::Message::Continue => self.page = Page::Table,
                home::Message::TicTacToe => {
                    self.page = Page::TicTacToe(setup::tictactoe::Screen::default())
                }
                home::Message::Qwixx => self.page = Page::Qwixx(setup::qwixx::Screen::default()),
                home::Message::Stats => self.open_stats(stats::Tab::default()),
                home::Message::Options => self.open_options(),
                home::Message::CreateGame => self.create_game(),
                home::Message::JoinGame => self.page = Page::Join(join::Screen::default()),
                home::Message::HowToPlay => self.run(Command::Manual),
                home::Message::Exit => self.run(Command::Exit),
            },
            Input::TicTacToe(message) => {
                if let Page::TicTacToe(screen) = &mut self.page {
                    let rule = self.preferences.options.skins.rule();
                    let action = screen.update(
                        message,
                        &mut self.preferences.tictactoe,
                        rule,
                        &mut self.rng,
                    );
                    self.leave_setup(action);
                }
            }
            Input::Qwixx(message) => {
                if let Page::Qwixx(screen) = &mut self.page {
                    let action = screen.update(message, &mut self.preferences.qwixx, &mut self.rng);
                    self.leave_setup(action);
                }
            }
            Input::Options(message) => self.change_options(message),
            Input::Review(message) => self.update_review(message),
            Input::Stats(message) => self.update_stats(message),
            Input::Badge(message) => self.update_badge(message),
            Input::Who(message) => self.answer_who(message),
            Input::Create(message) => self.update_create(message),
            Input::Join(message) => self.update_join(message),
            Input::Room(message) => self.update_visit(message),
            Input::Table(message) => {
                if let Some(action) = self
                    .session
                    .as_mut()
                    .and_then(|session| session.screen.update(message, self.now))
                {
                    self.act(action);
                }
            }
            Input::Menu(menu::Message::Opened(menu)) => self.menu = Some(menu),
            Input::Menu(menu::Message::Closed) => self.menu = None,
            Input::Menu(menu::Message::Chose(command)) => self.run(command),
            Input::Dialog(message) => self.answer(message),
            Input::Dismissed(notice) => self.notices.dismiss(&notice),
        }
    }

    fn leave_setup(&mut self, action: Option<setup::Action>) {
        let Some(action) = action else { return };
        self.remember();
        match action {
            setup::Action::Start(setup) => {
                self.welcome(&setup);
                self.start(setup);
            }
            setup::Action::Learn => self.start_guided(),
            setup::Action::Home => self.page = Page::Home,
        }
    }
}
