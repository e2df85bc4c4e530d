//! What every game's set-up page has in common. A page edits the preferences in place, so what was
//! chosen is still there the next time.

use crisscross_engine::{BestOf, Role};
use crisscross_net::Settings;
use iced::widget::column;

use super::prelude::*;
use super::review::Reviewer;
use super::seat;

/// The timers on offer, in seconds.
pub(crate) const TIMERS: [u64; 5] = [15, 30, 60, 120, 300];

/// What a set-up page asks of the app.
#[derive(Debug)]
pub(crate) enum Action {
    Start(Setup),
    /// Starts the guided game.
    Learn,
    /// Opens a family table for this game.
    WithPhones(Settings),
    Review(Box<Reviewer>),
    Puzzles,
    Home,
}

pub(crate) fn with_phones<Message: Clone + 'static>(message: Message) -> Control<'static, Message> {
    corner_button(phrase!("phones-open"), Icon::Phone, message)
}

/// A button beside a page's title, whose words shrink before the title's do.
pub(crate) fn corner_button<Message: Clone + 'static>(
    words: Phrase,
    symbol: Icon,
    message: Message,
) -> Control<'static, Message> {
    let content = row![icon(symbol, 24.0), label(&words.text, TextStyle::BUTTON).whole()];
    let button = Control::new(words, Face::GREEN, content.spacing(8).align_y(Center));
    button.height(50).padding([0, 12]).on_press(message)
}

/// The length of a series, of which the settings file holds the number of `rounds`.
pub(crate) fn series<Message: Clone + 'static>(
    rounds: usize,
    on_choose: fn(BestOf) -> Message,
) -> Element<'static, Message> {
    let lengths = BestOf::ALL.map(|best_of| (best_of, Phrase::verbatim(best_of.rounds())));
    let chosen = BestOf::new(rounds).unwrap_or_default();
    setting(tr!("best-of"), segments(phrase!("best-of"), lengths, chosen, on_choose))
}

/// The body of a page that offers the computer's characters. Each card has a level's `title`, which
/// is also its name, and a `story` of how that level plays the game. `notes` lie over its picture.
pub(crate) fn rivals<Message: Clone + 'static>(
    title: fn(Level) -> Phrase,
    story: fn(Level) -> String,
    notes: impl Fn(Level) -> Option<Element<'static, Message>>,
    chosen: Option<Level>,
    on_pick: impl Fn(Level) -> Message,
    fit: Fit,
) -> Element<'static, Message> {
    let cards = Level::ALL.map(|level| {
        let about = seat::about_level(level, title(level), story(level), fit.pick(24.0, 20.0), 10);
        let content = column![
            stack![
                seat::on_tint(Character::of(Role::Computer(level)), Mood::Wave, 6, Fill),
                notes(level)
            ],
            about.align_x(Center),
        ];
        let card = card(title(level), content.spacing(8).align_x(Center), chosen == Some(level));
        card.on_press(on_pick(level)).padding(12).into()
    });
    let cards = seat::in_rows(cards, 3, fit.pick(24.0, 16.0));
    center(container(cards).max_width(1216).max_height(680)).into()
}

/// One of several large cards to choose from, which share the room that there is.
pub(crate) fn card<'a, Message: Clone + 'a>(
    name: Phrase,
    content: impl Into<Element<'a, Message>>,
    is_chosen: bool,
) -> Control<'a, Message> {
    let chosen = Face { fill: GOLD_PALE, ..Face::CARD.lip(GOLD_LIP, 6.0).outline(GOLD, 4.0) };
    let card = Control::new(name, if is_chosen { chosen } else { Face::CARD }, content);
    card.selected(is_chosen).width(Fill).height(Fill)
}
