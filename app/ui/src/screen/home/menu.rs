//! Lays the main menu's entries out, in the player's menu skin.

use iced::widget::{Column, Row, column, container, row, space, stack};
use iced::{Center, Fill, Padding};

use crate::art::{Art, Icon};
use crate::component::Context;
use crate::palette::MINT;
use crate::skin::menu::Rank;
use crate::widget::{Control, Element, Face, TextStyle, icon, label, picture, surface};
use crate::words::Phrase;

/// Small buttons beyond this many stand in pairs, so that the whole menu fits the smallest window.
const MOST_IN_ONE_COLUMN: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    /// Large tiles.
    Games,
    /// Small buttons under the heading "Play online".
    Online,
    More,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Emblem {
    Art(Art),
    Icon(Icon),
}

pub(crate) struct Entry<Message> {
    group: Group,
    pub(super) title: Phrase,
    about: String,
    emblem: Emblem,
    message: Message,
}

impl<Message: Clone + 'static> Entry<Message> {
    pub(crate) fn game(
        title: impl Into<Phrase>,
        about: impl Into<String>,
        emblem: Emblem,
        message: Message,
    ) -> Self {
        Self { group: Group::Games, title: title.into(), about: about.into(), emblem, message }
    }

    pub(crate) fn small(
        group: Group,
        title: impl Into<Phrase>,
        symbol: Icon,
        message: Message,
    ) -> Self {
        Self {
            group,
            title: title.into(),
            about: String::new(),
            emblem: Emblem::Icon(symbol),
            message,
        }
    }

    fn tile(&self, rank: Rank, Context { fit, skins, .. }: Context) -> Control<'static, Message> {
        let side = fit.pick(72.0, 52.0);
        let emblem: Element<'_, Message> = match self.emblem {
            Emblem::Art(art) => picture(art, side, side).into(),
            Emblem::Icon(symbol) => {
                let symbol = container(icon(symbol, side / 2.0)).center(side);
                // In one layer, iced would draw a shaped button over this tile.
                stack![space().width(side).height(side), surface(Face::BAR.radius(14.0), symbol)]
                    .into()
            }
        };
        let words = column![
            label(&self.title.text, fit.pick(TextStyle::RESULT, TextStyle::TITLE)),
            label(&*self.about, fit.pick(TextStyle::LABEL, TextStyle::CAPTION)),
        ];
        let content = row![emblem, words.width(Fill), icon(Icon::Forward, 24.0)];
        let content = content.spacing(fit.gap()).align_y(Center);
        let padding = Padding::ZERO.left(fit.pick(16, 14)).right(18);
        let tile = skins.menu.button(&self.title, rank, content, padding);
        tile.height(fit.pick(106, 78)).on_press(self.message.clone())
    }

    /// A small button, which has its row to itself or is one of a pair.
    pub(crate) fn button(&self, is_paired: bool, context: Context) -> Control<'static, Message> {
        let Context { fit, skins, .. } = context;
        let emblem = match self.emblem {
            Emblem::Art(art) => picture(art, 24, 24),
            Emblem::Icon(symbol) => icon(symbol, 24.0),
        };
        let (inset, gap, style) = if is_paired {
            (fit.pick(16, 14), 8, TextStyle::BUTTON.sized(fit.pick(19.0, 17.0)))
        } else {
            (fit.pick(40, 28), fit.pick(40, 26), TextStyle::BUTTON)
        };
        let content = row![emblem, label(&self.title.text, style)].spacing(gap).align_y(Center);
        let padding = Padding::ZERO.left(inset).right(14);
        let button = skins.menu.button(&self.title, Rank::Small, content, padding);
        button.height(fit.pick(59, 50)).on_press(self.message.clone())
    }
}

pub(super) fn view<Message: Clone + 'static>(
    entries: Vec<Entry<Message>>,
    context: Context,
) -> Element<'static, Message> {
    let gap = context.fit.pick(14, 10);
    let of = |group| entries.iter().filter(|entry| entry.group == group).collect::<Vec<_>>();
    let (online, more) = (of(Group::Online), of(Group::More));
    let per_row = if online.len() + more.len() > MOST_IN_ONE_COLUMN { 2 } else { 1 };
    let rows = |entries: &[&Entry<Message>]| {
        let rows = entries.chunks(per_row).map(|row| {
            let buttons = row.iter().map(|entry| entry.button(row.len() > 1, context).into());
            Row::with_children(buttons).spacing(gap).into()
        });
        Column::with_children(rows).spacing(gap)
    };
    let tiles = of(Group::Games).into_iter().enumerate().map(|(index, entry)| {
        entry.tile(if index == 0 { Rank::Leading } else { Rank::Game }, context).into()
    });
    let heading = row![
        icon(Icon::Wifi, 18.0).paint(MINT),
        label("Play online", TextStyle::LABEL).paint(MINT)
    ];
    column![
        Column::with_children(tiles).spacing(gap),
        (!online.is_empty())
            .then(|| column![heading.spacing(8).align_y(Center), rows(&online)].spacing(8)),
        rows(&more),
    ]
    .spacing(context.fit.pick(22, 14))
    .into()
}
