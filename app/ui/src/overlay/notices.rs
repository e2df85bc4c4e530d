//! Short messages in the corner, which get in nobody's way and go by themselves.

use std::time::{Duration, Instant};

use iced::widget::{Column, right, row};
use iced::{Center, Fill, Padding};

use crate::art::Icon;
use crate::look::{BLUE, INK, RED, RED_DARK, RED_PALE};
use crate::motion::{Motion, Tempo};
use crate::widget::{Control, Element, Face, Type, icon, paragraph};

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

    pub(crate) fn view(&self) -> Element<'_, Dismissed> {
        let cards = self.0.iter().map(|notice| {
            let (face, symbol) = if notice.is_error {
                (
                    Face { fill: RED_PALE, ..Face::CARD.lip(RED_DARK, 4.0).outline(RED, 2.0) },
                    icon(Icon::Warning, 26.0).paint(RED_DARK),
                )
            } else {
                (Face::CARD.lip(BLUE, 4.0).outline(BLUE, 2.0), icon(Icon::Info, 26.0).paint(BLUE))
            };
            let content = row![
                symbol,
                paragraph(&notice.words, Type::BODY.sized(16.0), INK).width(Fill),
                icon(Icon::Close, 18.0)
            ];
            let card =
                Control::new("Notice", face.radius(14.0), content.spacing(12).align_y(Center));
            card.mouse_only()
                .on_press(Dismissed(notice.words.clone()))
                .width(400)
                .padding(14)
                .into()
        });
        right(Column::with_children(cards).spacing(8)).padding(Padding::new(12.0).top(42)).into()
    }
}
