//! Drawing the app.

use crisscross_engine::{Player, Seat, Snapshot};
use iced::widget::{center_x, column, container, right, row, sensor, space, stack};
use iced::{Center, Fill, Padding, Size};

use super::screens::Screen;
use super::{App, Input, Message};
use crate::component::Context;
use crate::component::table::Capabilities;
use crate::games;
use crate::overlay::Overlay;
use crate::overlay::menu::{self, Subject};
use crate::screen::home;
use crate::screen::online::create;
use crate::screen::stats::rewards;
use crate::skin::background::Presence;
use crate::widget::{Element, Layer, Look, Stage, felt, repainter};
use crate::words::tr;

/// What a notice in the menu bar leaves for a room's note.
const NOTE_BESIDE_NOTICE: f32 = 300.0;

impl App {
    /// The window's title.
    pub fn title(&self) -> String {
        match self.game_in_view() {
            Some(game) => tr!("window-title-in-game", game = games::title(game.setup.rules())),
            None => tr!("window-title"),
        }
    }

    /// The scale factor that makes the screens fit the window.
    pub fn zoom(&self) -> f32 {
        self.fit().zoom
    }

    /// The window's size, in units of layout.
    pub(crate) fn room(&self) -> Size {
        self.fit().size
    }

    /// The theme to draw with.
    pub fn look(&self) -> Look {
        Look {
            fades_pages: !self.options().reduced_motion,
            density: self.window.display_scale * self.zoom(),
            ..self.window.look.clone().wearing(self.options().skins)
        }
    }

    /// Everything in the window.
    pub fn view(&self) -> Element<'_, Message> {
        let (context, top) = (self.context(), self.screens.top());
        let presence = if matches!(top, Screen::Home) { Presence::Bright } else { Presence::Quiet };
        let bar = (!matches!(top, Screen::Intro(_))).then(|| {
            stack![menu::bar(None, self.options().is_muted()).map(Input::Menu), self.over_the_bar()]
        });
        let screen = self.screen_view(context);
        let screen =
            screen.wrap(|page| column![bar, felt(page, presence, context.loop_time)].into());
        let overlays =
            self.overlays.all().iter().map(|overlay| self.overlay_view(overlay, context));
        let stage = Stage::new(screen, Input::Pressed)
            .on_press(|| Input::Clicked)
            .cover(self.screen_dialog().into_iter().chain(overlays));

        // The window's own resize events are in units that depend on the zoom, which may have
        // changed by the time they arrive. This measures with the zoom that it was built with.
        // Rounded, or the error of zooming there and back would be measured again for ever.
        let whole = move |length: f32| (length * context.fit.zoom).round();
        let measured =
            move |size: Size| Input::Resized(Size::new(whole(size.width), whole(size.height)));
        let window = sensor(stack![stage, self.notices_view(), repainter()]).on_resize(measured);
        Element::from(window).map(Message)
    }

    fn context(&self) -> Context {
        let (options, online) = (self.options(), self.screens.online());
        let poses = self.commentary().map(|it| it.remarks.poses(*options.skins.companion));
        Context {
            fit: self.fit(),
            now: self.now,
            reduced_motion: options.reduced_motion,
            chibis: poses.unwrap_or_default(),
            loop_time: self.window.idle.seconds(),
            capabilities: online.map_or(Capabilities::LOCAL, |it| it.screen.capabilities(self.now)),
            is_practice: online.is_none()
                && self.session.as_ref().is_some_and(|it| it.table.is_practice()),
            skins: options.skins,
            honours: self.game_in_view().map(|it| self.history.honours(it)).unwrap_or_default(),
            tip: self.tips.shown(),
        }
    }

    fn screen_view(&self, context: Context) -> Layer<'_, Input> {
        let (profiles, online) = (&self.history.offered, &self.options().online);
        let (session, games, options) = (&self.session, &self.preferences.games, self.options());
        match self.screens.top() {
            Screen::Intro(screen) => screen.view(context).map(Input::Intro),
            Screen::Setup(page) => {
                let career = self.history.profile(&self.player()).map(|person| &person.career);
                page.view(games, profiles, career, context).map(Input::Setup)
            }
            Screen::Shelf(screen) => screen.view(&self.shelf, context.fit).map(Input::Shelf),
            Screen::Table if let Some(session) = session => {
                session.screen.view(context).map(Input::Table).pending_if(session.is_screen_stale())
            }
            Screen::Create(form) => {
                create::view(*form, online, profiles, context).map(Input::Create)
            }
            Screen::Join(screen) => screen.view(online, profiles, context).map(Input::Join),
            Screen::Room(online) => online.screen.view(context).map(Input::Room),
            Screen::Review(screen) => screen.view(context).map(Input::Review),
            Screen::Puzzles(screen) => screen.view(context).map(Input::Puzzles),
            Screen::Stats(screen) => {
                screen.view(self.history.data(&self.player()), context).map(Input::Stats)
            }
            Screen::Options(screen) => screen.view(options, profiles, context).map(Input::Options),
            Screen::Home | Screen::Table => {
                let kept = session.as_ref().filter(|session| !session.table.is_finished());
                let badge = (self.has_large_badge() && self.history.is_read()).then(|| {
                    let badge = self.history.standing(self.player()).large().map(Input::Badge);
                    center_x(badge).padding(Padding::ZERO.top(16))
                });
                let kept = kept.map(|session| session.screen.snapshot());
                let home = home::view(kept, self.shelf.len(), context);
                home.map(Input::Home).wrap(|page| stack![page, badge].into())
            }
        }
    }

    /// A question that belongs to the screen in view, and goes with it.
    fn screen_dialog(&self) -> Option<Layer<'static, Input>> {
        Some(match self.screens.top() {
            Screen::Room(online) => {
                let profile = self.history.profile(&self.person_in_view());
                let earned = profile.map(|it| rewards::emotes(&it.career)).unwrap_or_default();
                let are_muted = self.options().online.mutes_emotes;
                online.screen.dialog_view(are_muted, &earned, self.now)?.map(Input::Room)
            }
            Screen::Stats(screen) => screen.cover(&self.history.statistics)?.map(Input::Stats),
            _ => return None,
        })
    }

    fn overlay_view<'a>(&self, overlay: &'a Overlay, context: Context) -> Layer<'a, Input> {
        let profiles = &self.history.offered;
        match overlay {
            Overlay::Who(question) if question.is_for_seat => {
                let room = self.screens.online().map(|online| &online.screen);
                let is_free = |it: &&Player| room.is_none_or(|room| !room.has_seated(&it.name));
                let free: Vec<_> = profiles.iter().filter(is_free).cloned().collect();
                question.view(&free).map(Input::Who)
            }
            Overlay::Who(question) => question.view(profiles).map(Input::Who),
            Overlay::Dialog(dialog) => {
                dialog.view(self.snapshot(), profiles, context.fit).map(Input::Dialog)
            }
            Overlay::Menu(open) => {
                let subject = Subject {
                    game: self.game_in_view(),
                    capabilities: context.capabilities,
                    can_save: self.can_save(),
                    can_type_file_name: self.files.asked.is_some(),
                    is_muted: self.options().is_muted(),
                };
                menu::open(*open, subject).map(Input::Menu)
            }
        }
    }

    /// The notices, which lie above everything.
    fn notices_view(&self) -> Element<'_, Input> {
        let notices = &self.out.notices;
        let room = if self.screens.online().is_some() { NOTE_BESIDE_NOTICE } else { 0.0 };
        if self.has_room_for_cards() { notices.cards() } else { notices.strip(room) }
            .map(Input::Dismissed)
    }

    pub(super) fn has_room_for_cards(&self) -> bool {
        matches!(self.screens.top(), Screen::Home) && self.overlays.top().is_none()
    }

    /// Whether the badge is the home screen's large one, and not in the menu bar.
    fn has_large_badge(&self) -> bool {
        matches!(self.screens.top(), Screen::Home) && !self.fit().compact
    }

    /// What lies over the menu bar: the badge in the middle, and a room's note beside it. A note of
    /// trouble needs all of the room.
    fn over_the_bar(&self) -> Element<'static, Input> {
        let room = self.screens.online().map(|online| &online.screen);
        let note = room.and_then(|room| room.note(self.now)).map(|note| note.map(Input::Room));
        if !self.out.notices.is_empty() && !self.has_room_for_cards() {
            return right(container(note).width(NOTE_BESIDE_NOTICE)).into();
        }
        let is_troubled = room.is_some_and(|room| room.is_troubled(self.now));
        let has_badge = self.history.is_read() && !is_troubled && !self.has_large_badge();
        // An online round that has begun will not wait.
        let is_pressable =
            room.and_then(|room| room.snapshot()).is_none_or(|it| it.winners.is_some());
        let badge = has_badge.then(|| {
            self.history
                .standing(self.person_in_view())
                .slim(is_pressable, self.fit())
                .map(Input::Badge)
        });
        let before = if has_badge { space().width(Fill) } else { space().width(menu::WIDTH) };
        row![before, badge, container(note).width(Fill)].height(Fill).align_y(Center).into()
    }

    /// Whose badge is shown: the person who is to move, or else the player at this computer.
    pub(super) fn person_in_view(&self) -> Player {
        let online = self.screens.online().and_then(|online| online.screen.you());
        let game = self.game_in_view().or(self.snapshot().filter(|_| self.screens.has_table()));
        let seated = game.and_then(|game| Some(game.setup.player(human_to_move(game)?)));
        online.or(seated).cloned().unwrap_or_else(|| self.player())
    }
}

/// The person whose turn it is, or will be next; after the end, one who has won.
fn human_to_move(game: &Snapshot) -> Option<Seat> {
    let (humans, count) = (game.yours.and(game.setup.humans()), game.setup.players().len());
    let is_simultaneous = game.setup.rules().is_simultaneous();
    let first = if is_simultaneous { game.position.active_seat() } else { Seat::FIRST };
    let round = std::iter::successors(Some(first), |seat| Some(seat.next(count))).take(count);
    let leading = game.winners.unwrap_or_else(|| game.waiting()).and(humans);
    [leading, humans].into_iter().find_map(|seats| round.clone().find(|&seat| seats.contains(seat)))
}
