//! The player's ratio and title, at the top middle of the window.

use crisscross_engine::Player;
use crisscross_progress::{Experience, Record, Trophy};
use iced::widget::{column, container, row, space};
use iced::{Center, Padding};

use super::parts::{self, number};
use crate::art::{Art, Character, Icon};
use crate::palette::{BAR, BUTTON, CLEAR, GOLD, INK, MINT, PAPER};
use crate::widget::{Control, Element, Face, TextStyle, icon, label, picture, surface};
use crate::words;

/// How one player stands.
#[derive(Debug)]
pub(crate) struct Standing {
    pub(crate) player: Player,
    pub(crate) record: Record,
    pub(crate) experience: Experience,
    /// What the latest game brought.
    pub(crate) new_trophies: Vec<Trophy>,
    pub(crate) has_risen: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    Overview,
    Trophies,
    AskWho,
}

impl Standing {
    /// One line for the menu bar. The keyboard passes it by, and has Player stats instead.
    pub(crate) fn slim(&self, is_pressable: bool) -> Element<'static, Message> {
        let chip = |name: &str, face, content: Element<'static, Message>, message| {
            let content = container(content).center_y(26).padding([0, 8]);
            if is_pressable {
                Control::new(name, face, content).mouse_only().on_press(message).into()
            } else {
                surface(face, content)
            }
        };
        let standing = row![
            picture(Art::Portrait(Character::of(self.player.role)), 24, 24),
            label(words::name(&self.player), TextStyle::BADGE),
            label(self.record.ratio_in_words(), TextStyle::LABEL).paint(GOLD),
            label(self.record.title(), TextStyle::CAPTION).paint(MINT),
        ];
        let standing = standing.spacing(8).align_y(Center).into();
        let news = self.news().map(|(words, message)| {
            let content = row![icon(Icon::Cup, 16.0), label(words, TextStyle::BADGE)];
            chip(
                "News",
                Face::flat(GOLD, INK, 13.0),
                content.spacing(6).align_y(Center).into(),
                message,
            )
        });
        row![chip("Your stats", Face::flat(CLEAR, PAPER, 13.0), standing, Message::Overview), news]
            .spacing(4)
            .into()
    }

    /// A plate for the home screen, which asks who is playing.
    pub(crate) fn large(&self) -> Element<'static, Message> {
        let Record { wins, losses, .. } = self.record;
        let name = row![
            label(words::name(&self.player), TextStyle::LABEL),
            parts::level(self.experience.level())
        ];
        let who = column![
            name.spacing(8).align_y(Center),
            label(self.record.title(), TextStyle::CAPTION).paint(MINT)
        ];
        let ratio = row![
            label(self.record.ratio_in_words(), TextStyle::TITLE.sized(20.0)).paint(GOLD),
            label("win/loss", TextStyle::CAPTION.sized(13.0)).paint(MINT),
        ];
        let tally = format!("{} won · {} lost", number(wins), number(losses));
        let content = row![
            picture(Art::Portrait(Character::of(self.player.role)), 46, 46),
            who,
            surface(Face::flat(BUTTON, PAPER, 1.0), space().width(2).height(34)),
            column![ratio.spacing(6).align_y(Center), label(tally, TextStyle::CAPTION).paint(MINT)]
                .spacing(-3.0),
            icon(Icon::Down, 18.0).paint(MINT),
        ];
        Control::new(
            "Change player",
            Face::flat(BAR, PAPER, 28.0),
            content.spacing(14).align_y(Center),
        )
        .on_press(Message::AskWho)
        .height(56)
        .padding(Padding::ZERO.left(5).right(18))
        .into()
    }

    fn news(&self) -> Option<(String, Message)> {
        Some(match self.new_trophies[..] {
            [] if self.has_risen => {
                (format!("Level {}!", self.experience.level()), Message::Overview)
            }
            [] => return None,
            [trophy] => (format!("{}!", trophy.title()), Message::Trophies),
            ref several => (format!("{} new trophies!", several.len()), Message::Trophies),
        })
    }
}
