//! The player's ratio and title, at the top middle of the window.

use crisscross_progress::{Experience, Record, Title, Trophy};
use iced::widget::{Row, column};

use super::parts;
use crate::component::honours;
use crate::component::prelude::*;
use crate::words::progress::{number, ratio, title};

/// How one player stands.
#[derive(Debug)]
pub(crate) struct Standing {
    pub(crate) player: Player,
    pub(crate) record: Record,
    pub(crate) title: Title,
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
    pub(crate) fn slim(&self, is_pressable: bool, fit: Fit) -> Element<'static, Message> {
        let chip = |name, value, face, content: Row<'static, Message, Look>, message| {
            let content = container(content.align_y(Center)).center_y(26).padding([0, 8]);
            if is_pressable {
                Control::new(name, face, content).value(value).mouse_only().on_press(message).into()
            } else {
                surface(face, content)
            }
        };
        // Above a game, a bare "1 : 0" passes for its score.
        let unit = (!fit.compact && self.record.wins.max(self.record.losses) > 0)
            .then(|| label(tr!("badge-ratio"), TextStyle::CAPTION.sized(13.0)).paint(GOLD));
        let standing = row![
            portrait(&self.player, 24.0),
            label(words::name(&self.player), TextStyle::BADGE),
            row![label(ratio(self.record), TextStyle::LABEL).paint(GOLD), unit]
                .spacing(4)
                .align_y(Center),
            label(title(self.title), TextStyle::CAPTION).paint(MINT),
        ];
        let (name, face) = (phrase!("badge-stats"), Face::flat(CLEAR, PAPER, 13.0));
        let standing = chip(name, ratio(self.record), face, standing.spacing(8), Message::Overview);
        let news = self.news().map(|(words, message)| {
            let content = row![icon(Icon::Cup, 16.0), label(&words, TextStyle::BADGE)].spacing(6);
            chip(phrase!("badge-news"), words, Face::flat(GOLD, INK, 13.0), content, message)
        });
        row![standing, news].spacing(4).into()
    }

    /// A plate for the home screen, which asks who is playing.
    pub(crate) fn large(&self) -> Element<'static, Message> {
        let Record { wins, losses, .. } = self.record;
        let name = label(words::name(&self.player), TextStyle::LABEL);
        let name = row![name, parts::level(self.experience.level())].spacing(8).align_y(Center);
        let win_loss = row![
            label(ratio(self.record), TextStyle::TITLE.sized(20.0)).paint(GOLD),
            label(tr!("badge-ratio"), TextStyle::CAPTION.sized(13.0)).paint(MINT),
        ];
        let tally = tr!("badge-tally", won = number(wins), lost = number(losses));
        let tally = label(tally, TextStyle::CAPTION).paint(MINT);
        let content = row![
            portrait(&self.player, 46.0),
            column![name, label(title(self.title), TextStyle::CAPTION).paint(MINT)],
            surface(Face::flat(BUTTON, PAPER, 1.0), space().width(2).height(34)),
            column![win_loss.spacing(6).align_y(Center), tally].spacing(-3.0),
            icon(Icon::Down, 18.0).paint(MINT),
        ];
        let face = Face::flat(BAR, PAPER, 28.0);
        let content = content.spacing(14).align_y(Center);
        let plate = Control::new(phrase!("badge-change-player"), face, content).height(56);
        let plate =
            plate.value(words::called(&self.player)).padding(Padding::ZERO.left(5).right(18));
        plate.on_press(Message::AskWho).into()
    }

    fn news(&self) -> Option<(String, Message)> {
        Some(match self.new_trophies[..] {
            [] if self.has_risen => {
                (tr!("badge-new-level", level = self.experience.level()), Message::Overview)
            }
            [] => return None,
            [trophy] => {
                let (_, trophy, _) = honours::describe(trophy);
                (tr!("badge-new-trophy", trophy), Message::Trophies)
            }
            ref several => (tr!("badge-new-trophies", count = several.len()), Message::Trophies),
        })
    }
}
