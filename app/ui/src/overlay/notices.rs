//! Short messages, which get in nobody's way and go by themselves.

use std::time::{Duration, Instant};

use iced::widget::{Column, container, row};
use iced::{Center, Fill, Padding};

use super::menu;

use crate::art::{Art, Character, Icon, Mood};
use crate::look::{BLUE, INK, PAPER, RED, RED_DARK, RED_PALE};
use crate::motion::{Motion, Tempo};
use crate::widget::{Control, Element, Face, Type, icon, paragraph, picture};

const NEWS_TIME: Duration = Duration::from_secs(5);
const ERROR_TIME: Duration = Duration::from_secs(15);
const MOST_SHOWN: usize = 3;

#[derive(Debug, Default)]
pub(crate) struct Notices(Vec<Notice>);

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
    pub(crate) fn news(&mut self, words: impl Into<String>, now: Instant) {
        self.push(Notice {
            words: words.into(),
            is_error: false,
            shown: Motion::new(now, NEWS_TIME),
        });
    }

    pub(crate) fn error(&mut self, words: impl Into<String>, now: Instant) {
        self.push(Notice {
            words: words.into(),
            is_error: true,
            shown: Motion::new(now, ERROR_TIME),
        });
    }

    fn push(&mut self, notice: Notice) {
        self.0.retain(|old| old.words != notice.words);
        self.0.push(notice);
        self.0.drain(..self.0.len().saturating_sub(MOST_SHOWN));
    }

    pub(crate) fn dismiss(&mut self, Dismissed(words): &Dismissed) {
        self.0.retain(|notice| notice.words != *words);
    }

    pub(crate) fn clear_errors(&mut self) {
        self.0.retain(|notice| !notice.is_error);
    }

    /// With only the [strip](Self::strip) to show them in, those behind an error wait their turn.
    pub(crate) fn expire(&mut self, now: Instant, are_cards: bool) {
        let front = self.0.iter().rposition(|notice| notice.is_error).filter(|_| !are_cards);
        for (index, notice) in self.0.iter_mut().enumerate() {
            if front.is_some_and(|front| front != index) {
                notice.shown = notice.shown.restarted(now);
            }
        }
        self.0.retain(|notice| !notice.shown.is_over(now));
    }

    pub(crate) fn tempo(&self) -> Tempo {
        Tempo::ticking_if(!self.0.is_empty())
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All of them as cards, for the home screen, where only the logo lies beneath.
    pub(crate) fn cards(&self) -> Element<'_, Dismissed> {
        let cards =
            self.0.iter().map(|notice| notice.view(16.0, 40.0).width(420).padding(14).into());
        let margins = Padding::new(12.0).top(menu::BAR_HEIGHT + 10.0);
        Column::with_children(cards).spacing(8).padding(margins).into()
    }

    /// The most pressing one, in the menu bar, where it covers no part of a page. It leaves that
    /// much `room` on its right.
    pub(crate) fn strip(&self, room: f32) -> Element<'_, Dismissed> {
        let notice = self.0.iter().max_by_key(|notice| notice.is_error);
        let strip = notice.map(|notice| notice.view(14.0, 28.0).width(Fill).padding([0, 10]));
        container(strip).padding(Padding::ZERO.left(menu::WIDTH).right(room + 6.0).top(1)).into()
    }
}

impl Notice {
    /// With letters of that `size`, beside a picture of that `side`. Fae brings the news.
    fn view(&self, size: f32, side: f32) -> Control<'_, Dismissed> {
        let (fill, edge, symbol) = if self.is_error {
            (RED_PALE, RED, icon(Icon::Warning, side).paint(RED_DARK))
        } else {
            (PAPER, BLUE, picture(Art::Chibi(Character::Fae, Mood::Wave), side, side))
        };
        let words = paragraph(&self.words, Type::BODY.sized(size), INK).line_height(1.1);
        let content =
            row![symbol, container(words).width(Fill).padding([2, 0]), icon(Icon::Close, 18.0)];
        let face = Face::flat(fill, INK, 12.0).outline(edge, 2.0);
        Control::new("Notice", face, content.spacing(10).align_y(Center))
            .mouse_only()
            .on_press(Dismissed(self.words.clone()))
    }
}
