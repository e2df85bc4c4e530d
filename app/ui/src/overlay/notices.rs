//! Short messages in the corner, which get in nobody's way and go by themselves.

use std::time::{Duration, Instant};

use iced::widget::{Column, right, row};
use iced::{Center, Fill, Padding, Right};

use crate::art::{Art, Character, Icon, Mood};
use crate::look::{BLUE, INK, RED, RED_DARK, RED_PALE};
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

    pub(crate) fn expire(&mut self, now: Instant) {
        self.0.retain(|notice| !notice.shown.is_over(now));
    }

    pub(crate) fn tempo(&self) -> Tempo {
        Tempo::ticking_if(!self.0.is_empty())
    }

    /// Fae brings the news. At a table, `beside_game` is the width that keeps it off the board.
    pub(crate) fn view(&self, beside_game: Option<f32>) -> Element<'_, Dismissed> {
        let cards = self.0.iter().map(|notice| {
            let (face, symbol) = if notice.is_error {
                (
                    Face { fill: RED_PALE, ..Face::CARD.lip(RED_DARK, 4.0).outline(RED, 2.0) },
                    icon(Icon::Warning, 26.0).paint(RED_DARK),
                )
            } else {
                (
                    Face::CARD.lip(BLUE, 4.0).outline(BLUE, 2.0),
                    picture(Art::Chibi(Character::Fae, Mood::Wave), 40, 40),
                )
            };
            let narrow = beside_game.filter(|_| !notice.is_error);
            let (size, gap) = if narrow.is_some() { (14.0, 6) } else { (16.0, 12) };
            let content = row![
                symbol,
                paragraph(&notice.words, Type::BODY.sized(size), INK).width(Fill),
                icon(Icon::Close, 18.0)
            ];
            let card =
                Control::new("Notice", face.radius(14.0), content.spacing(gap).align_y(Center));
            card.mouse_only()
                .on_press(Dismissed(notice.words.clone()))
                .width(narrow.unwrap_or(400.0))
                .padding(gap as f32 + 2.0)
                .into()
        });
        right(Column::with_children(cards).spacing(8).align_x(Right))
            .padding(Padding::new(12.0).top(42))
            .into()
    }
}
