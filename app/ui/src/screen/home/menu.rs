//! The main menu, in the player's menu skin.

use iced::widget::column;

use super::Message;
use crate::component::prelude::*;
use crate::games::{self, Game, Info};
use crate::skin::menu::Rank;

type Element = crate::widget::Element<'static, Message>;

/// A large button, which leads to a game.
struct Tile {
    title: Phrase,
    about: String,
    emblem: Element,
    message: Message,
}

/// The menu, and the name of its first entry, which is the gold one.
pub(super) fn view(saved: Option<&Snapshot>, context: Context) -> (Element, Phrase) {
    let (fit, tiles) = (context.fit, tiles(saved, context.fit.pick(72.0, 52.0)));
    let (gap, first) = (fit.pick(14, 10), tiles[0].title.clone());
    let tiles = tiles.into_iter().enumerate().map(|(index, tile)| {
        tile.view(if index == 0 { Rank::Leading } else { Rank::Game }, context).into()
    });
    // Small buttons stand in pairs, so that the whole menu fits the smallest window.
    let pair = |left, right| row![button(left, context), button(right, context)].spacing(gap);
    let heading = label(tr!("home-online"), TextStyle::LABEL).paint(MINT);
    let heading = row![icon(Icon::Wifi, 18.0).paint(MINT), heading].spacing(8).align_y(Center);
    let create = (phrase!("home-create"), Icon::Create, Message::CreateGame);
    let join = (phrase!("home-join"), Icon::People, Message::JoinGame);
    let online = column![heading, pair(create, join)];
    let stats = (phrase!("home-stats"), Icon::Chart, Message::Stats);
    let options = (phrase!("options"), Icon::Sliders, Message::Options);
    let help = (phrase!("how-to-play"), Icon::Book, Message::HowToPlay);
    let exit = (phrase!("exit"), Icon::Exit, Message::Exit);
    let more = column![pair(stats, options), pair(help, exit)].spacing(gap);
    let menu = column![column(tiles).spacing(gap), online.spacing(8), more];
    (menu.spacing(fit.pick(22, 14)).into(), first)
}

/// The button that leads to the shelf, which has `count` games on it.
pub(super) fn shelf(count: usize, context: Context) -> Element {
    let emblem = icon(Icon::Folder, context.fit.pick(48.0, 38.0)).into();
    let (title, about) = (phrase!("shelf"), tr!("shelf-count", count));
    Tile { title, about, emblem, message: Message::Shelf }.view(Rank::Small, context).into()
}

fn tiles(saved: Option<&Snapshot>, side: f32) -> Vec<Tile> {
    let resume = saved.map(|Snapshot { setup, .. }| {
        let (game, names) = (games::title(setup.rules()), words::names(setup.players()));
        let symbol = container(icon(Icon::Play, side / 2.0)).center(side);
        // In one layer, iced would draw a shaped button over this surface.
        let emblem =
            stack![space().width(side).height(side), surface(Face::BAR.radius(14.0), symbol)];
        let (title, about) = (phrase!("home-continue"), tr!("home-saved-game", game, names));
        Tile { title, about, emblem: emblem.into(), message: Message::Continue }
    });
    let games = Game::ALL.map(|game| {
        let Info { title, tagline, emblem, .. } = game.info();
        let emblem = picture(*emblem, side, side).into();
        Tile { title: title(), about: tagline(), emblem, message: Message::Play(game) }
    });
    resume.into_iter().chain(games).collect()
}

impl Tile {
    fn view(self, rank: Rank, Context { fit, skins, .. }: Context) -> Control<'static, Message> {
        let words = column![
            label(&self.title.text, fit.pick(TextStyle::RESULT, TextStyle::TITLE)),
            label(&self.about, fit.pick(TextStyle::LABEL, TextStyle::CAPTION)),
        ];
        let content = row![self.emblem, words.width(Fill), icon(Icon::Forward, 24.0)];
        let content = content.spacing(fit.gap()).align_y(Center);
        let padding = Padding::ZERO.left(fit.pick(16, 14)).right(18);
        let tile = skins.menu.button(self.title, rank, content, padding);
        tile.value(self.about).height(fit.pick(106, 78)).on_press(self.message)
    }
}

fn button((name, symbol, message): (Phrase, Icon, Message), context: Context) -> Element {
    let Context { fit, skins, .. } = context;
    let words = label(&name.text, TextStyle::BUTTON.sized(fit.pick(19.0, 17.0))).whole();
    let content = row![icon(symbol, 24.0), words].spacing(8).align_y(Center);
    let padding = Padding::ZERO.left(fit.pick(16, 14)).right(14);
    let button = skins.menu.button(name, Rank::Small, content, padding);
    button.height(fit.pick(59, 50)).on_press(message).into()
}
