//! The home screen: a welcome on the left, and the main menu on the right.

pub(crate) mod menu;
mod welcome;

use crisscross_engine::Snapshot;
use iced::widget::{column, container, right, row};
use iced::{Center, Fill};

use crate::art::Icon;
use crate::component::Context;
use crate::games::{self, Game, Info};
use crate::palette::{BAR, MINT, PAPER};
use crate::widget::{Element, Face, Layer, TextStyle, icon, label, surface};
use crate::words;
use menu::{Emblem, Entry, Group};

/// The home screen has no state, so each message is also what its parent is to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    Continue,
    Play(Game),
    CreateGame,
    JoinGame,
    Stats,
    Options,
    HowToPlay,
    Exit,
}

/// The main menu, from the top. The first entry is the gold one.
fn entries(kept: Option<&Snapshot>) -> Vec<Entry<Message>> {
    let resume = kept.map(|game| {
        let about =
            format!("{}: {}", games::title(game.setup.rules()), words::names(game.setup.players()));
        Entry::game("Continue", about, Emblem::Icon(Icon::Play), Message::Continue)
    });
    let games = Game::ALL.map(|game| {
        let Info { title, tagline, emblem, .. } = game.info();
        Entry::game(title(), tagline(), Emblem::Art(*emblem), Message::Play(game))
    });
    let always = [
        Entry::small(Group::Online, "Create game", Icon::Create, Message::CreateGame),
        Entry::small(Group::Online, "Join game", Icon::People, Message::JoinGame),
        Entry::small(Group::More, "Player stats", Icon::Chart, Message::Stats),
        Entry::small(Group::More, "Options", Icon::Sliders, Message::Options),
        Entry::small(Group::More, "How to play", Icon::Book, Message::HowToPlay),
        Entry::small(Group::More, "Exit", Icon::Exit, Message::Exit),
    ];
    resume.into_iter().chain(games).chain(always).collect()
}

/// `kept` is the game that waits behind the Continue button.
pub(crate) fn view(kept: Option<&Snapshot>, context: Context) -> Layer<'static, Message> {
    let (fit, entries) = (context.fit, entries(kept));
    let lead = entries.first().map(|entry| entry.title.clone()).unwrap_or_default();
    let menu = column![menu::view(entries, context), right(key_hints())];
    let menu = menu.spacing(fit.pick(18, 12)).width(fit.pick(380, 340));
    let content = row![welcome::view(context), menu].spacing(fit.pick(64, 32)).align_y(Center);
    Layer::new("home", container(content.width(fit.pick(1160, 896))).center(Fill)).focus_on(lead)
}

fn key_hints() -> Element<'static, Message> {
    let key = |cap: Element<'static, Message>| {
        surface(Face::flat(BAR, PAPER, 6.0), container(cap).padding([0, 5]).center_y(24))
    };
    let hint = |words| container(label(words, TextStyle::CAPTION).paint(MINT)).padding([0, 4]);
    let arrows = [Icon::Up, Icon::Down].map(|arrow| key(icon(arrow, 14.0).into()));
    let moving = row(arrows).push(hint("Move"));
    let choosing = row![key(label("Enter", TextStyle::BADGE).into()), hint("Choose")];
    row([moving, choosing].map(|hint| hint.spacing(4).align_y(Center).into())).spacing(20).into()
}
