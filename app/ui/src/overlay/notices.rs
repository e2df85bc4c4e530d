//! Short messages, which get in nobody's way and go by themselves.

use std::time::{Duration, Instant};

use iced::Padding;
use iced::widget::{Column, container, row};

use super::menu;
use crate::motion::{Motion, TickRate};
use crate::widget::prelude::*;

const NEWS_TIME: Duration = Duration::from_secs(5);
const ERROR_TIME: Duration = Duration::from_secs(15);
const MOST_SHOWN: usize = 3;

#[derive(Debug)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    now: Instant,
}

#[derive(Debug)]
struct Notice {
    words: String,
    is_error: bool,
    shown: Motion,
}

/// The notice with these words was clicked away.
#[derive(Debug, Clone)]
pub(crate) struct Dismissed(String);

impl Notices {
    pub(crate) const fn new(now: Instant) -> Self {
        Self { shown: Vec::new(), now }
    }

    pub(crate) fn news(&mut self, words: String) {
        self.push(Notice { words, is_error: false, shown: Motion::new(self.now, NEWS_TIME) });
    }

    pub(crate) fn error(&mut self, words: String) {
        self.push(Notice { words, is_error: true, shown: Motion::new(self.now, ERROR_TIME) });
    }

    fn push(&mut self, notice: Notice) {
        self.shown.retain(|old| old.words != notice.words);
        self.shown.push(notice);
        self.shown.drain(..self.shown.len().saturating_sub(MOST_SHOWN));
    }

    pub(crate) fn dismiss(&mut self, Dismissed(words): &Dismissed) {
        self.shown.retain(|notice| notice.words != *words);
    }

    pub(crate) fn clear_errors(&mut self) {
        self.shown.retain(|notice| !notice.is_error);
    }

    /// With only the [strip](Self::strip) to show them in, those behind an error wait their turn.
    pub(crate) fn expire(&mut self, now: Instant, are_cards: bool) {
        self.now = now;
        let front = self.shown.iter().rposition(|notice| notice.is_error).filter(|_| !are_cards);
        for (index, notice) in self.shown.iter_mut().enumerate() {
            if front.is_some_and(|front| front != index) {
                notice.shown = notice.shown.restarted(now);
            }
        }
        self.shown.retain(|notice| !notice.shown.is_over(now));
    }

    pub(crate) fn tick_rate(&self) -> TickRate {
        TickRate::ticking_if(!self.shown.is_empty())
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// All of them as cards, for the home screen, where only the logo lies beneath.
    pub(crate) fn cards(&self) -> Element<'_, Dismissed> {
        let cards = self.shown.iter().enumerate().map(|(index, it)| it.view(index, 16.0, 40.0));
        let cards =
            cards.zip(&self.shown).map(|(card, it)| it.as_text(card.width(420).padding(14)));
        let margins = Padding::new(12.0).top(menu::BAR_HEIGHT + 10.0);
        Column::with_children(cards).spacing(8).padding(margins).into()
    }

    /// The most pressing one, in the menu bar, where it covers no part of a page. It leaves that
    /// much `room` on its right.
    pub(crate) fn strip(&self, room: f32) -> Element<'_, Dismissed> {
        let notice = self.shown.iter().max_by_key(|notice| notice.is_error);
        let strip =
            notice.map(|it| it.as_text(it.view(0, 14.0, 28.0).width(Fill).padding([0, 10])));
        container(strip).padding(Padding::ZERO.left(menu::WIDTH).right(room + 6.0).top(1)).into()
    }
}

impl Notice {
    /// It lies outside the stage, where a screen reader's taps do not reach, and goes by itself.
    fn as_text<'a>(&self, card: Control<'a, Dismissed>) -> Element<'a, Dismissed> {
        spoken(card, || self.words.clone(), TextRole::Cover)
    }

    /// With letters of that `size`, beside a picture of that `side`. Fae brings the news.
    fn view(&self, index: usize, size: f32, side: f32) -> Control<'_, Dismissed> {
        let (fill, edge, symbol) = if self.is_error {
            (RED_PALE, RED, icon(Icon::Warning, side).paint(RED_DARK))
        } else {
            (PAPER, BLUE, picture(Art::Chibi(Character::Fae, Mood::Wave), side, side))
        };
        let words =
            paragraph(&self.words, TextStyle::BODY.sized(size), INK).line_height(1.1).live();
        let content =
            row![symbol, container(words).width(Fill).padding([2, 0]), icon(Icon::Close, 18.0)];
        let face = Face::flat(fill, INK, 12.0).outline(edge, 2.0);
        let name = Phrase { id: format!("notice/{index}"), text: tr!("notice") };
        let card = Control::new(name, face, content.spacing(10).align_y(Center));
        card.value(&self.words).mouse_only().on_press(Dismissed(self.words.clone()))
    }
}
