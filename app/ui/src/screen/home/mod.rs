//! The home screen: a welcome on the left, and the main menu on the right.

mod menu;
mod welcome;

use iced::widget::column;

use crate::component::prelude::*;
use crate::games::Game;

/// The home screen has no state, so each message is also what its parent is to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    Continue,
    Shelf,
    Play(Game),
    CreateGame,
    JoinGame,
    Stats,
    Options,
    HowToPlay,
    Exit,
}

/// `saved` is the game that waits behind the Continue button, and `shelved` counts the others.
pub(crate) fn view(
    saved: Option<&Snapshot>,
    shelved: usize,
    context: Context,
) -> Layer<'static, Message> {
    let (fit, (menu, first)) = (context.fit, menu::view(saved, context));
    let menu = column![menu, right(key_hints())];
    let menu = menu.spacing(fit.pick(18, 12)).width(fit.pick(380, 340));
    let shelf = (shelved > 0).then(|| menu::shelf(shelved, context));
    let content =
        row![welcome::view(shelf, context), menu].spacing(fit.pick(64, 32)).align_y(Center);
    Layer::new("home", container(content.width(fit.pick(1160, 896))).center(Fill)).focus_on(first)
}

fn key_hints() -> Element<'static, Message> {
    let key = |cap: Element<'static, Message>| {
        surface(Face::flat(BAR, PAPER, 6.0), container(cap).padding([0, 5]).center_y(24))
    };
    let hint = |words| container(label(words, TextStyle::CAPTION).paint(MINT)).padding([0, 4]);
    let arrows = [Icon::Up, Icon::Down].map(|arrow| key(icon(arrow, 14.0).into()));
    let moving = row(arrows).push(hint(tr!("home-key-move")));
    let enter = key(label(tr!("home-key-enter"), TextStyle::BADGE).into());
    let choosing = row![enter, hint(tr!("home-key-choose"))];
    let hints = row([moving, choosing].map(|hint| hint.spacing(4).align_y(Center).into()));
    spoken(hints.spacing(20), String::new, TextRole::Plain)
}
