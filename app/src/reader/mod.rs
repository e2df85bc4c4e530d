//! The link to the system's screen reader. Until one asks for the window, nothing is done here.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(not(any(windows, target_os = "macos")))]
mod unix;
#[cfg(windows)]
mod windows;

use std::cell::RefCell;
use std::time::Duration;

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use crisscross_ui::{App, Narrator, Outline};
use iced::advanced::widget::operate;
use iced::futures::channel::mpsc::{UnboundedSender, unbounded};
use iced::{Event, Subscription, Task, keyboard, mouse, window};

#[cfg(target_os = "macos")]
use macos::Adapter;
#[cfg(not(any(windows, target_os = "macos")))]
use unix::Adapter;
#[cfg(windows)]
use windows::Adapter;

/// Whether the window may be shown only after [`attach`].
pub(crate) const NEEDS_HIDDEN_WINDOW: bool = cfg!(any(windows, target_os = "macos"));

/// Long enough for a key's frame to be drawn, and too short to notice.
const SETTLING: Duration = Duration::from_millis(40);
/// The time between outlines while something keeps moving.
const BUSY_INTERVAL: Duration = Duration::from_millis(120);

thread_local! {
    /// It cannot leave the window's thread, so no message can carry it.
    static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) };
}

#[derive(Debug, Default)]
pub(crate) struct Reader {
    /// There is one for as long as a screen reader listens.
    narrator: Option<Narrator>,
    is_window_focused: bool,
    is_outlining: bool,
    /// Whether the screen may have changed since the last outline was asked for.
    is_stale: bool,
}

#[derive(Debug)]
pub(crate) enum Message {
    Activated,
    Deactivated,
    Requested(ActionRequest),
    WindowFocused(bool),
    /// The widgets may have changed without a word to the app, as when the focus moves.
    Handled,
    Settled,
    Outlined(Box<Outline>),
}

/// Offers the window to screen readers. The first task does so, and the second then carries what
/// they ask for.
pub(crate) fn attach() -> (Task<()>, Task<Message>) {
    let (sender, messages) = unbounded();
    let attaching = window::oldest().and_then(move |id| {
        let link = Link(sender.clone());
        let attaching = window::run(id, |window| ADAPTER.set(Adapter::new(window, link)));
        let showing = NEEDS_HIDDEN_WINDOW.then(|| window::set_mode(id, window::Mode::Windowed));
        attaching.chain(showing.unwrap_or_else(Task::none))
    });
    (attaching, Task::stream(messages))
}

impl Reader {
    pub(crate) fn update(&mut self, message: Message, app: &App) -> Task<Message> {
        match (message, &mut self.narrator) {
            (Message::Activated, narrator) => {
                *narrator = Some(Narrator::default());
                // The window may have got the focus before there was an adapter to tell.
                with_adapter(|adapter| adapter.set_focused(self.is_window_focused));
            }
            (Message::Deactivated, narrator) => *narrator = None,
            (Message::WindowFocused(is_focused), _) => {
                self.is_window_focused = is_focused;
                with_adapter(|adapter| adapter.set_focused(is_focused));
            }
            (Message::Requested(request), Some(narrator)) => {
                let done = narrator.perform(request).map_or_else(Task::none, operate);
                // Only a message makes iced draw the frame in which the request takes effect.
                return done.discard().chain(Task::done(Message::Handled));
            }
            (Message::Settled, _) => {
                return operate(Outline::of(app)).map(|it| Message::Outlined(Box::new(it)));
            }
            (Message::Outlined(outline), narrator) => {
                for update in narrator.iter_mut().flat_map(|it| it.update(&outline)) {
                    with_adapter(|adapter| adapter.update(update));
                }
                self.is_outlining = false;
                return if self.is_stale {
                    self.refresh_after(BUSY_INTERVAL)
                } else {
                    Task::none()
                };
            }
            (Message::Handled | Message::Requested(_), _) => {}
        }
        self.refresh()
    }

    /// Tells the screen reader, soon, of whatever has changed.
    pub(crate) fn refresh(&mut self) -> Task<Message> {
        self.refresh_after(SETTLING)
    }

    fn refresh_after(&mut self, delay: Duration) -> Task<Message> {
        self.is_stale = self.is_outlining;
        if self.narrator.is_none() || std::mem::replace(&mut self.is_outlining, true) {
            return Task::none();
        }
        Task::perform(async move { tokio::time::sleep(delay).await }, |()| Message::Settled)
    }

    pub(crate) fn announce(&mut self, words: String) {
        if let Some(narrator) = &mut self.narrator {
            narrator.announce(words);
        }
    }

    pub(crate) fn subscription(&self) -> Subscription<Message> {
        let focus = iced::event::listen_with(|event, _, _| match event {
            Event::Window(window::Event::Focused) => Some(Message::WindowFocused(true)),
            Event::Window(window::Event::Unfocused) => Some(Message::WindowFocused(false)),
            _ => None,
        });
        let input = self.narrator.is_some().then(|| {
            iced::event::listen_with(|event, _, _| match event {
                Event::Keyboard(keyboard::Event::KeyPressed { .. })
                | Event::Mouse(mouse::Event::ButtonReleased(_))
                | Event::Touch(_) => Some(Message::Handled),
                _ => None,
            })
        });
        Subscription::batch(input.into_iter().chain([focus]))
    }
}

fn with_adapter(act: impl FnOnce(&mut Adapter)) {
    ADAPTER.with_borrow_mut(|adapter| adapter.as_mut().map(act));
}

/// Passes on what AccessKit says, from whichever thread it says it on.
#[derive(Clone)]
struct Link(UnboundedSender<Message>);

impl Link {
    fn send(&self, message: Message) {
        // Nobody is listening only when the program is ending anyway.
        drop(self.0.unbounded_send(message));
    }
}

impl ActivationHandler for Link {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.send(Message::Activated);
        None
    }
}

impl ActionHandler for Link {
    fn do_action(&mut self, request: ActionRequest) {
        self.send(Message::Requested(request));
    }
}

impl DeactivationHandler for Link {
    fn deactivate_accessibility(&mut self) {
        self.send(Message::Deactivated);
    }
}
