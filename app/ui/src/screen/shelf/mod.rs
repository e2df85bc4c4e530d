//! The shelf of unfinished games, a page at a time.

pub(crate) mod summary;

use std::sync::Arc;

use iced::widget::{Column, Row, column};

use crate::component::prelude::*;
use crate::effect::{ShelfKey, Shelved};
use crate::words::progress::date;
use summary::Summary;

const ACROSS: usize = 2;
const PLANKS: usize = 3;
const PER_PAGE: usize = ACROSS * PLANKS;
const WOOD: Paint = Paint::hex(0xC98F52);
const WOOD_LIP: Paint = Paint::hex(0x8A5A2B);

type Element = crate::widget::Element<'static, Message>;

#[derive(Debug, Default)]
pub(crate) struct Screen {
    page: usize,
}

/// A game is named by what it is and not by its place, since the shelf may change at any time.
#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    PageTurned(usize),
    Chose(ShelfKey),
    ThrowAwayPressed(Arc<Shelved>),
}

#[derive(Debug)]
pub(crate) enum Action {
    Back,
    Continue(ShelfKey),
    AskToThrowAway(Arc<Shelved>),
}

impl Screen {
    pub(crate) fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Back => return Some(Action::Back),
            Message::Chose(key) => return Some(Action::Continue(key)),
            Message::ThrowAwayPressed(game) => return Some(Action::AskToThrowAway(game)),
            Message::PageTurned(page) => self.page = page,
        }
        None
    }

    pub(crate) fn view(&self, games: &[Arc<Shelved>], fit: Fit) -> Layer<'static, Message> {
        let last = games.len().saturating_sub(1) / PER_PAGE;
        let shown = self.page.min(last);
        let heading = header(tr!("shelf"), tr!("shelf-count", count = games.len()), Message::Back);
        let top = row![container(heading).width(Fill), pager(shown, last)].align_y(Center);
        let Some(newest) = games.first() else {
            return Layer::new("shelf", page(top, empty(fit), fit));
        };

        let mut cards = games.iter().enumerate().skip(shown * PER_PAGE);
        let planks = (0..PLANKS).map(|_| {
            let places = (0..ACROSS).map(|_| match cards.next() {
                Some((index, game)) => card(index, game, fit),
                None => space().width(Fill).into(),
            });
            let places = Row::with_children(places).spacing(fit.gap()).height(Fill);
            column![places.padding([0.0, fit.gap()]), plank(fit)].into()
        });
        let body = Column::with_children(planks).spacing(fit.pick(16, 8));
        Layer::new("shelf", page(top, body, fit)).focus_on(name(0, newest))
    }
}

fn name(index: usize, game: &Shelved) -> Phrase {
    Phrase { id: format!("shelf-game/{}", game.key.0), text: tr!("shelf-game", number = index + 1) }
}

fn card(index: usize, game: &Arc<Shelved>, fit: Fit) -> Element {
    let summary = Summary::of(&game.game);
    let played = game.date.map(|it| tr!("shelf-played", date = date(it), time = it.time()));
    let value = [&summary.title, &summary.names, &summary.options, &summary.progress];
    let value = value.map(String::as_str).join(". ");
    let caption = |words| label(words, TextStyle::CAPTION).paint(MUTED);
    let words = column![
        label(summary.title, fit.pick(TextStyle::TITLE, TextStyle::BUTTON)),
        label(summary.names, TextStyle::LABEL).whole(),
        caption(summary.options).whole(),
        label(summary.progress, TextStyle::BADGE).paint(BLUE).whole(),
        played.map(caption),
    ];
    let picture = container(summary.picture).center_x(fit.pick(236, 150)).center_y(Fill);
    let picture = surface(Face::BAR.radius(12.0), picture.padding(fit.pick(8, 6)));
    let content = row![picture, words.spacing(fit.pick(3, 0)).width(Fill)];
    let content = content.spacing(fit.pick(16, 10)).align_y(Center);

    let name = name(index, game);
    let throw_away = name.part(&phrase!("shelf-throw-away"));
    let throw_away = icon_button(throw_away, Icon::Trash, Face::GREEN, fit.pick(44.0, 40.0));
    let throw_away = throw_away.on_press(Message::ThrowAwayPressed(Arc::clone(game)));
    let card = Control::new(name, Face::CARD.radius(16.0), content).width(Fill).height(Fill);
    let card = card.padding(fit.pick(12, 8)).value(value).on_press(Message::Chose(game.key));
    row![card, throw_away].spacing(fit.pick(10, 8)).align_y(iced::Bottom).width(Fill).into()
}

fn plank(fit: Fit) -> Element {
    let face = Face::flat(WOOD, INK, 5.0).lip(WOOD_LIP, fit.pick(6.0, 4.0));
    surface(face, space().width(Fill).height(fit.pick(10, 7)))
}

/// The buttons that turn the pages, if there are several.
fn pager(shown: usize, last: usize) -> Option<Element> {
    let turn = |name, symbol, page: Option<usize>| {
        let button = icon_button(name, symbol, Face::GREEN, 48.0).repeating();
        button.on_press_maybe(page.map(Message::PageTurned))
    };
    let pager = row![
        turn(phrase!("shelf-newer"), Icon::Back, shown.checked_sub(1)),
        label(tr!("shelf-page", page = shown + 1, pages = last + 1), TextStyle::LABEL),
        turn(phrase!("shelf-older"), Icon::Forward, (shown < last).then_some(shown + 1)),
    ];
    (last > 0).then(|| pager.spacing(14).align_y(Center).into())
}

fn empty(fit: Fit) -> Element {
    let side = fit.pick(260, 190);
    let fairy = picture(Art::Chibi(Character::Fae, Mood::Wave), side, side);
    let words = container(paragraph(tr!("shelf-empty"), TextStyle::BUTTON, INK));
    let bubble = surface(Face::CARD, words.width(400).padding(24));
    center(column![row![fairy, bubble].spacing(24).align_y(Center), plank(fit)].align_x(Center))
        .into()
}
