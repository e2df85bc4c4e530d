//! The real interface without a window, driven by its labels, for tests and the manual's pictures.

mod history;
mod input;
mod listening;
mod pseudo;
mod shelf;
mod survey;

use std::time::{Duration, Instant};

use crisscross_engine::Snapshot;
use crisscross_net::client::Update;
use crisscross_progress::{Date, NewEntry};
use iced::advanced::clipboard;
use iced::advanced::graphics::text::font_system;
use iced::advanced::renderer::{Headless, Style};
use iced::futures::FutureExt;
use iced::theme::Base;
use iced::{Event, Point, Rectangle, Renderer, Size, mouse, window};
use iced_runtime::user_interface::{Cache, UserInterface};

use crate::accessibility::Narrator;
use crate::app::{App, Input, Message, Start, WindowEvent};
use crate::effect::{Client, Effect, HistoryRequest, Report};
use crate::fonts;
use crate::skin::theme::Theme;
use crate::skin::{Chosen, Skin};
use crate::sound::{Mix, Sound};
use crate::widget::{Description, Look};
use crate::words::Language;
use history::PretendHistory;
use shelf::PretendShelf;
use survey::{Item, Survey};

/// A picture of the whole window.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Screenshot {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes for each pixel, row by row.
    pub rgba: Vec<u8>,
}

/// An [`App`] with a pretend window, mouse, keyboard and clock.
///
/// Things are found by their label: a text on screen, or the name of a control. Only the top layer
/// counts, so what a dialog covers cannot be found. Computer players answer at once, and move as
/// time passes. The history and the shelf are kept in memory. Every other effect is collected for
/// [`Rig::take_effects`].
///
/// With `CRISSCROSS_UNSTEADY_HANDS` set, every click is a double click and every key is held down,
/// except where that is meant to take more steps. It should make no difference to any test.
///
/// # Panics
/// Being for tests, its methods panic on a label that is not on screen or a key they do not know.
///
/// ```
/// use crisscross_ui::{App, Rig, Start};
///
/// let mut rig = Rig::new(Start::default(), App::WINDOW);
/// rig.click("Tic Tac Toe").click("Two players").type_text("Ann").press("Enter");
/// assert!(rig.shows("Ann’s turn"));
/// ```
pub struct Rig {
    app: App,
    renderer: Renderer,
    cache: Cache,
    window: Size,
    scale: f32,
    pointer: Option<Point>,
    now: Instant,
    effects: Vec<Effect>,
    client: Option<Client>,
    delays_events: bool,
    holds_studies: bool,
    holds_history: bool,
    holds_shelf: bool,
    is_unsteady: bool,
    sounds: Vec<Sound>,
    narrator: Narrator,
    history: PretendHistory,
    shelf: PretendShelf,
}

impl Rig {
    /// Starts the app in a window of that size. Without a seed in `start`, it takes 0.
    pub fn new(mut start: Start, window: Size) -> Self {
        for &font in fonts::FILES {
            font_system().write().expect("no thread panics over fonts").load_font(font.into());
        }
        let renderer = <Renderer as Headless>::new(fonts::DEFAULT, 16.into(), Some("tiny-skia"))
            .now_or_never()
            .flatten()
            .expect("the software renderer needs nothing to start");
        start.seed.get_or_insert(0);
        Language::spoken().speak_on_this_thread();
        let (now, shelf) = (Instant::now(), PretendShelf::new(&start.offers));
        let (app, effects) = App::new(start, now);
        let mut rig = Self {
            app,
            renderer,
            cache: Cache::new(),
            window,
            scale: 1.0,
            pointer: None,
            now,
            effects: Vec::new(),
            client: None,
            delays_events: false,
            holds_studies: false,
            holds_history: false,
            holds_shelf: false,
            is_unsteady: std::env::var_os("CRISSCROSS_UNSTEADY_HANDS").is_some(),
            sounds: Vec::new(),
            narrator: Narrator::default(),
            history: PretendHistory::default(),
            shelf,
        };
        rig.carry_out(effects).resize(window, 1.0);
        rig
    }

    /// Gives the window another size, on a display with `scale` pixels for each unit.
    pub fn resize(&mut self, window: Size, scale: f32) -> &mut Self {
        (self.window, self.scale) = (window, scale);
        self.send(Message::rescaled(scale));
        self.send(Message(Input::Resized(window))).settle()
    }

    /// Every label on screen with its place, in pixels of a screenshot.
    pub fn labels(&mut self) -> Vec<(String, Rectangle)> {
        let density = self.density();
        let items = self.survey().items.into_iter();
        items.map(|item| (item.label().to_owned(), item.bounds * density)).collect()
    }

    /// Every control and square on screen, as it describes itself.
    #[doc(hidden)]
    pub fn controls(&mut self) -> Vec<Description> {
        self.survey().items.into_iter().filter_map(|item| item.description).collect()
    }

    /// The control with this name or id.
    #[doc(hidden)]
    pub fn control(&mut self, name: &str) -> Description {
        self.find(name).description.expect("that label is a control's")
    }

    /// Every text on screen as it is drawn, with the marks that keep it in order.
    #[doc(hidden)]
    pub fn drawn_texts(&mut self) -> Vec<String> {
        self.survey().drawn
    }

    /// Every text on screen that is cut short for want of room.
    #[doc(hidden)]
    pub fn texts_cut_short(&mut self) -> Vec<String> {
        self.survey().cut_short
    }

    /// Whether some label contains `words`.
    pub fn shows(&mut self, words: &str) -> bool {
        self.labels().iter().any(|(label, _)| label.contains(words))
    }

    /// Where the thing with exactly this label, or this id, is, in pixels of a screenshot. A control goes
    /// before a text of the same words, and the page before the menu bar.
    pub fn place(&mut self, label: &str) -> Rectangle {
        self.find(label).bounds * self.density()
    }

    /// Presses the window's X button.
    pub fn close(&mut self) -> &mut Self {
        self.send(Message(Input::CloseRequested)).settle()
    }

    /// Minimises the window, until it is given the focus again.
    pub fn minimise(&mut self) -> &mut Self {
        self.send(Message::minimised(true))
    }

    /// Gives the window the keyboard's focus, or takes it away.
    pub fn set_focused(&mut self, is_focused: bool) -> &mut Self {
        self.send(Message(Input::Window(WindowEvent::Focused(is_focused))))
    }

    /// The names of the themes, the default first.
    pub fn themes() -> impl Iterator<Item = &'static str> {
        Theme::all().map(Theme::name)
    }

    /// Puts on one of the [`themes`](Self::themes) without leaving the screen.
    pub fn set_theme(&mut self, theme: &str) -> &mut Self {
        let Some(theme) = Chosen::<Theme>::all().find(|known| known.name() == theme) else {
            panic!("there is no theme called {theme:?}");
        };
        let skins = &mut self.app.preferences.options.skins;
        *skins = skins.wearing(theme);
        self.settle()
    }

    /// Lets time pass, ticking as often as the app asks to be.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.now + time;
        while self.now < end {
            let interval = self.app.tick_rate().interval();
            self.now = interval.map_or(end, |interval| end.min(self.now + interval));
            self.send(Message(Input::Ticked));
        }
        // The time for a double click runs out with the second frame after it.
        self.settle().settle()
    }

    /// Keeps the table's events from the screen, as a slow connection would, or lets them through.
    pub fn delay_events(&mut self, delays: bool) -> &mut Self {
        self.delays_events = delays;
        self.carry_out(Vec::new()).settle()
    }

    /// Leaves a review's analysis, and the work for puzzles, among the effects from now on, rather than doing it at once.
    pub const fn hold_studies(&mut self) -> &mut Self {
        self.holds_studies = true;
        self
    }

    /// Leaves what is to be done with the history among the effects from now on.
    #[doc(hidden)]
    pub const fn hold_history(&mut self) -> &mut Self {
        self.holds_history = true;
        self
    }

    /// Leaves what is to be done with the shelf among the effects from now on.
    #[doc(hidden)]
    pub const fn hold_shelf(&mut self) -> &mut Self {
        self.holds_shelf = true;
        self
    }

    /// Tells the app what came of an effect.
    pub fn report(&mut self, report: Report) -> &mut Self {
        self.answer(report);
        self.settle()
    }

    /// Adds to the history, and has the app read all of it again.
    pub fn add_history(&mut self, history: &[(Date, NewEntry)]) -> &mut Self {
        history.iter().for_each(|(date, new_entry)| _ = self.history.add(*date, new_entry));
        self.carry_out(vec![Effect::History(HistoryRequest::Read)]).settle()
    }

    /// The network client that the app last asked for. None is started.
    pub fn client(&self) -> Client {
        self.client.expect("the app has asked for a client")
    }

    /// Tells the app `update`, as that client would.
    pub fn receive(&mut self, update: Update) -> &mut Self {
        self.report(Report::Online(self.client(), Box::new(update)))
    }

    /// The effects since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// The volumes in force.
    pub fn mix(&self) -> Mix {
        self.app.mix()
    }

    /// The sounds since the last call. They are not among the effects.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    /// The game as the screen knows it.
    pub fn game(&self) -> Option<&Snapshot> {
        self.app.snapshot()
    }

    /// Whether the app asks for no ticks, and so costs nothing while it is left alone.
    pub fn is_still(&self) -> bool {
        self.app.tick_rate().interval().is_none()
    }

    /// Draws the window, but no text cursor, since iced blinks that by the real clock.
    pub fn screenshot(&mut self) -> Screenshot {
        let (look, cursor, density) = (self.app.look(), self.cursor(), self.density());
        // A picture is of the page itself, however lately it was turned to.
        let look = Look { fades_pages: false, ..look };
        let (base, frame) = (look.base(), self.frame());
        self.with_interface(|interface, renderer| {
            let events = [Event::Window(window::Event::Unfocused), frame];
            interface.update(&events, cursor, renderer, &mut clipboard::Null, &mut Vec::new());
            interface.draw(renderer, &look, &Style { text_color: base.text_color }, cursor);
        });
        let Size { width, height } = self.window * self.scale;
        let (width, height) = (width.round() as u32, height.round() as u32);
        // Below a scale of 1, iced paints only that part of a screenshot. So ask for more, and crop.
        let padded = |side: u32| (side as f32 / density.min(1.0)).ceil() as u32;
        let canvas = Size::new(padded(width), padded(height));
        let pixels = self.renderer.screenshot(canvas, density, base.background_color);
        let rows = pixels.chunks(4 * canvas.width as usize).take(height as usize);
        let rgba = rows.map(|row| &row[..4 * width as usize]).collect::<Vec<_>>().concat();
        Screenshot { width, height, rgba }
    }

    fn density(&self) -> f32 {
        self.scale * self.app.zoom()
    }

    fn cursor(&self) -> mouse::Cursor {
        self.pointer.map_or(mouse::Cursor::Unavailable, mouse::Cursor::Available)
    }

    fn frame(&self) -> Event {
        Event::Window(window::Event::RedrawRequested(self.now))
    }

    fn with_interface<T>(
        &mut self,
        act: impl FnOnce(&mut UserInterface<'_, Message, Look, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let (room, cache) =
            (self.window * (1.0 / self.app.zoom()), std::mem::take(&mut self.cache));
        let mut interface = UserInterface::build(self.app.view(), room, cache, &mut self.renderer);
        let result = act(&mut interface, &mut self.renderer);
        self.cache = interface.into_cache();
        result
    }

    /// The thing that has `label` in English, as it is in the language being spoken.
    fn find(&mut self, label: &str) -> Item {
        let id = |item: &Item| item.description.as_ref().map(|it| it.id.clone());
        let mut own = self.survey();
        let is_id = own.items.iter().any(|item| id(item).as_deref() == Some(label));
        if is_id || Language::spoken() == Language::default() {
            return own.items.swap_remove(own.find(label));
        }
        let english = Language::default().during(|| self.survey());
        let index = english.find(label);
        let wanted = id(&english.items[index]);
        let same = own.items.iter().position(|item| wanted.is_some() && id(item) == wanted);
        own.items.swap_remove(same.unwrap_or(index))
    }

    fn survey(&mut self) -> Survey {
        let mut labels = Survey::default();
        self.with_interface(|interface, renderer| interface.operate(renderer, &mut labels));
        labels
    }

    /// Hands events to the widgets, and their messages to the app. Returns whether there were any.
    fn feed(&mut self, events: &[Event]) -> bool {
        let (cursor, mut messages) = (self.cursor(), Vec::new());
        self.with_interface(|interface, renderer| {
            interface.update(events, cursor, renderer, &mut clipboard::Null, &mut messages)
        });
        let any = !messages.is_empty();
        messages.into_iter().for_each(|message| _ = self.send(message));
        any
    }

    fn settle(&mut self) -> &mut Self {
        const MOST_FRAMES: usize = 1000;
        let has_settled = (0..MOST_FRAMES).any(|_| !self.feed(&[self.frame()]));
        assert!(has_settled, "the screen sends messages on every frame");
        self
    }

    fn send(&mut self, message: Message) -> &mut Self {
        let effects = self.app.update(message, self.now);
        self.carry_out(effects)
    }

    fn answer(&mut self, report: Report) {
        let effects = self.app.report(report, self.now);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> &mut Self {
        for effect in effects {
            match effect {
                Effect::Connect(client, ..) => self.client = Some(client),
                Effect::Settle(number, answer) => self.shelf.settle(number, answer),
                _ => {}
            }
            match effect {
                Effect::Think(question) => self.answer(Report::Answered(question.answer())),
                Effect::Study(study) if !self.holds_studies => {
                    self.answer(Report::Studied(study.carry_out()));
                }
                Effect::Work(work) if !self.holds_studies && !work.0.is_optional => {
                    self.answer(work.carry_out())
                }
                Effect::History(request) if !self.holds_history => {
                    if matches!(request, HistoryRequest::CatchUp) {
                        self.answer(Report::Today(history::TODAY));
                    }
                    let reply = self.history.answer(request);
                    self.answer(Report::History(reply));
                }
                Effect::Shelf(request) if !self.holds_shelf => {
                    let reply = self.shelf.answer(request);
                    reply.into_iter().for_each(|reply| self.answer(Report::Shelf(reply)));
                }
                Effect::Play(sound) => self.sounds.push(sound),
                Effect::Announce(words) => self.narrator.announce(words),
                other => self.effects.push(other),
            }
        }
        if !self.delays_events
            && let Some(event) = self.app.poll()
        {
            self.send(event);
        }
        self
    }
}
