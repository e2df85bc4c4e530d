//! Drawing the app.

use iced::Size;
use iced::widget::{column, sensor, stack};

use super::{App, InView, Input, Message, Page};
use crate::Look;
use crate::overlay::menu::{self, Subject};
use crate::screen::online::create;
use crate::screen::table::Terms;
use crate::screen::{Context, home};
use crate::skin::background::Presence;
use crate::widget::{Element, Stage, felt};

impl App {
    /// The window's title.
    pub fn title(&self) -> String {
        match self.snapshot().filter(|_| self.shows_a_game()) {
            Some(game) => format!("{} – Crisscross", game.setup.rules().title()),
            None => "Crisscross".to_owned(),
        }
    }

    /// The scale factor that makes the screens fit the window.
    pub fn zoom(&self) -> f32 {
        self.fit().zoom
    }

    /// The theme to draw with.
    pub fn look(&self) -> Look {
        Look {
            fades_pages: !self.options().reduced_motion,
            density: self.display_scale * self.zoom(),
            ..self.look.clone().wearing(self.options().skins)
        }
    }

    /// Everything in the window.
    pub fn view(&self) -> Element<'_, Message> {
        let (room, online) =
            (self.visit.as_ref().map(|visit| &visit.screen), &self.options().online);
        let context = Context {
            fit: self.fit(),
            now: self.now,
            calm: self.options().reduced_motion,
            chibis: self.poses(),
            ambient: self.ambience.seconds(),
            terms: room.map_or(Terms::OWN, |room| room.terms(self.now)),
            skins: self.options().skins,
            tip: self.tips.shown(),
        };
        let room_in_view = room.filter(|_| self.in_view() == InView::Room);
        let profiles = &self.players.offered;
        let page = match (&self.page, &self.session) {
            _ if let Some(screen) = &self.options_screen => {
                screen.view(self.options(), profiles, context).map(Input::Options)
            }
            _ if let Some(review) = &self.review => review.view(context).map(Input::Review),
            _ if let Some(room) = room_in_view => room.view(context).map(Input::Room),
            (Page::Create(form), _) => {
                create::view(*form, online, profiles, context).map(Input::Create)
            }
            (Page::Join(screen), _) => screen.view(online, profiles, context).map(Input::Join),
            (Page::Intro(screen), _) if self.is_in_intro() => {
                screen.view(context).map(Input::Intro)
            }
            (Page::TicTacToe(screen), _) => {
                screen.view(&self.preferences.tictactoe, profiles, context).map(Input::TicTacToe)
            }
            (Page::Qwixx(screen), _) => {
                screen.view(&self.preferences.qwixx, profiles, context).map(Input::Qwixx)
            }
            (Page::Stats(screen), _) => self.stats_view(screen, context),
            (Page::Table, Some(session)) => {
                session.screen.view(context).map(Input::Table).pending_if(session.awaits_hint())
            }
            (Page::Intro(_) | Page::Home | Page::Table, _) => {
                home::view(self.snapshot().filter(|_| self.has_game_in_progress()), context)
                    .map(Input::Home)
                    .wrap(|page| self.under_the_badge(page))
            }
        };
        let subject = Subject {
            game: self.snapshot(),
            is_on_screen: self.shows_a_game(),
            terms: context.terms,
            can_save: self.table_to_save().is_some(),
            can_type_file_name: self.file_wanted.is_some(),
            is_muted: self.options().is_muted(),
        };
        let presence = if matches!(self.page_in_view(), Some(Page::Home)) {
            Presence::Bright
        } else {
            Presence::Quiet
        };
        let note = room.and_then(|room| room.note(self.now)).map(|note| note.map(Input::Room));
        let bar = (!self.is_in_intro()).then(|| {
            stack![menu::bar(None, subject.is_muted).map(Input::Menu), self.over_the_bar(note)]
        });
        let window = room_in_view
            .and_then(|room| room.cover(online.mutes_emotes, &self.earned_emotes(), self.now));
        let stage = Stage::new(
            page.wrap(|page| column![bar, felt(page, presence, context.ambient)].into()),
            Input::Pressed,
        )
        .on_press(|| Input::Clicked)
        .cover(window.map(|window| window.map(Input::Room)))
        .cover(self.players_cover())
        .cover(self.menu.map(|open| menu::open(open, subject).map(Input::Menu)))
        .cover(
            self.dialog
                .as_ref()
                .map(|dialog| dialog.view(self.snapshot(), profiles).map(Input::Dialog)),
        );

        // The window's own resize events are in units that depend on the zoom, which may have
        // changed by the time they arrive. This measures with the zoom that it was built with.
        // Rounded, or the error of zooming there and back would be measured again for ever.
        let whole = move |length: f32| (length * context.fit.zoom).round();
        let measured =
            move |size: Size| Input::Resized(Size::new(whole(size.width), whole(size.height)));
        let window = sensor(stack![stage, self.notices_view()]).on_resize(measured);
        Element::from(window).map(Message)
    }
}
