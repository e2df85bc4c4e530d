//! How to play: a few pictured cards about one game.

use iced::widget::{Row, column};

use crate::component::prelude::*;
use crate::games::{self, Game, HelpCard, Topic};
use crate::widget::dialog::{dialog, gold, plain};

const WIDTH: f32 = 920.0;

#[derive(Debug)]
pub(crate) struct Screen {
    /// If there are several, the player chooses first.
    topics: Vec<Topic>,
    /// The topic and the card in view.
    place: Option<(usize, usize)>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    /// To that topic and card, or else to the choice of a game.
    Turned(Option<(usize, usize)>),
    ManualPressed,
    Closed,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Action {
    ShowManual,
    Close,
}

impl Screen {
    pub(crate) fn new(topics: Vec<Topic>) -> Self {
        Self { place: (topics.len() == 1).then_some((0, 0)), topics }
    }

    pub(crate) const fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Turned(place) => self.place = place,
            Message::ManualPressed => return Some(Action::ShowManual),
            Message::Closed => return Some(Action::Close),
        }
        None
    }

    pub(crate) fn view(&self, fit: Fit) -> Layer<'static, Message> {
        match self.place {
            Some((topic, card)) => self.card_view(topic, card, fit),
            None => self.choice_view(),
        }
    }

    fn choice_view(&self) -> Layer<'static, Message> {
        let title = |topic: &Topic| (Game::of(&topic.rules).info().title)();
        let tiles = self.topics.iter().enumerate().map(|(index, topic)| {
            let info = Game::of(&topic.rules).info();
            let content = column![
                picture(info.emblem, 150, 150),
                label(title(topic).text, TextStyle::TITLE),
                label((info.tagline)(), TextStyle::LABEL).paint(MUTED),
            ];
            let content = content.spacing(6).align_x(Center);
            let tile = Control::new(title(topic), Face::SAND.radius(20.0), content);
            tile.width(Fill).height(270).on_press(Message::Turned(Some((index, 0)))).into()
        });
        let body = Row::with_children(tiles).spacing(16);
        let content = dialog(tr!("help-which-game"), 680.0, body, ways_out());
        let first = self.topics.first().map(title).unwrap_or_default();
        Layer::new("how to play which", content).focus_on(first)
    }

    fn card_view(&self, topic: usize, shown: usize, fit: Fit) -> Layer<'static, Message> {
        let about = &self.topics[topic];
        let mut cards = games::how_to_play(about);
        let count = cards.len();
        let turn = |card| Message::Turned(Some((topic, card)));
        let to_choice = (self.topics.len() > 1).then_some(Message::Turned(None));
        let previous = shown.checked_sub(1).map(turn).or(to_choice);
        let next = (shown + 1 < count).then(|| turn(shown + 1));

        let back = button(phrase!("help-previous"), None, Face::SAND).on_press_maybe(previous);
        // It keeps its id on the last card, and so the focus stays where it is.
        let name = phrase!("help-next");
        let on = match next {
            Some(next) => gold(name.clone(), next).repeating(),
            None => gold(Phrase { text: tr!("help-done"), ..name.clone() }, Message::Closed),
        };
        let back = if shown > 0 { back.repeating() } else { back };
        let buttons = ways_out().into_iter().chain([back, on]);
        let buttons = buttons.map(|button| button.on_arrows(previous, next));

        let body = card(cards.swap_remove(shown), shown, count, fit);
        let title = tr!("help-title", game = games::title(&about.rules));
        Layer::new("how to play", dialog(title, WIDTH, body, buttons)).focus_on(name)
    }
}

fn ways_out() -> [Control<'static, Message>; 2] {
    let manual = button(phrase!("help-manual"), Icon::Book, Face::SAND);
    [manual.on_press(Message::ManualPressed), plain(phrase!("close"), Message::Closed)]
}

fn card(card: HelpCard, shown: usize, count: usize, fit: Fit) -> Element<'static, Message> {
    let picture = container(card.picture.map(|never| match never {}));
    let picture = surface(Face::BAR, picture.center_x(520).center_y(Fill).padding(18));
    let words = column![
        label(tr!("help-place", card = shown + 1, count), TextStyle::BADGE).paint(BLUE),
        paragraph(card.heading, TextStyle::TITLE, INK).live(),
        paragraph(card.words, TextStyle::BODY.sized(18.0), INK).live(),
    ];
    let dot = |index| {
        let (paint, width) = if index == shown { (BLUE, 28) } else { (PAPER_LIP, 10) };
        surface(Face::flat(paint, INK, 5.0), space().width(width).height(10))
    };
    let dots = Row::with_children((0..count).map(dot)).spacing(6);
    let side = column![container(words.spacing(8)).center_y(Fill), dots].width(Fill);
    row![picture, side].spacing(24).height(fit.pick(400, 350)).into()
}
