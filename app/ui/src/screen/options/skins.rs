//! Choosing a theme, and each skin by itself.

use iced::widget::{Row, column, container, row};
use iced::{Center, Fill};

use super::Message;
use super::preview;
use crate::art::Icon;
use crate::component::Context;
use crate::games::preview::{Demo, swatch_board};
use crate::palette::{BLUE, GOLD, PAPER, Paint};
use crate::skin::theme::Theme;
use crate::skin::{Chosen, Skin, Skins};
use crate::widget::{Control, Element, Face, TextStyle, dropdown, icon, label, surface, switch};

pub(super) fn view(demo: Demo, context: Context) -> Element<'static, Message> {
    let Context { fit, skins, .. } = context;
    let lists = [
        list("Marks", Icon::Cross, skins.marks, |marks| Skins { marks, ..skins }),
        list("Win effect", Icon::Sparkle, skins.win, |win| Skins { win, ..skins }),
        list("Board", Icon::Grid, skins.board, |board| Skins { board, ..skins }),
        list("Background", Icon::Dice, skins.background, |background| Skins {
            background,
            ..skins
        }),
        list("Main menu", Icon::Home, skins.menu, |menu| Skins { menu, ..skins }),
        list("Chibi", Icon::Smile, skins.companion, |companion| Skins { companion, ..skins }),
    ];
    let lists = surface(Face::CARD, column(lists).padding([fit.pick(12, 8), fit.pick(20, 14)]));

    let about = skins.board.story;
    let rule = switch(
        "Play by this board’s rule",
        Icon::Book,
        about,
        skins.plays_by_board_rule,
        |plays_by_board_rule| Skins { plays_by_board_rule, ..skins },
    );
    let rule = surface(Face::CARD, container(rule).padding(fit.pick(10, 6)));
    let themes = Chosen::all().map(|theme| swatch(theme, skins).height(fit.pick(84, 62)).into());
    let themes = Element::from(Row::with_children(themes).spacing(fit.gap()));

    let lists = container(lists.map(Message::Dressed)).width(fit.pick(420, 356));
    let shown =
        column![preview::view(demo, context), rule.map(Message::Dressed)].spacing(fit.gap());
    column![themes.map(Message::Dressed), row![lists, shown].spacing(fit.gap())]
        .spacing(fit.gap())
        .into()
}

fn list<S: Skin>(
    name: &str,
    symbol: Icon,
    chosen: Chosen<S>,
    choose: impl Fn(Chosen<S>) -> Skins,
) -> Element<'static, Skins> {
    let skins = Chosen::<S>::all().map(|skin| (skin, skin.title()));
    let title = row![icon(symbol, 22.0).paint(BLUE), label(name, TextStyle::LABEL)];
    let title = title.spacing(8).width(132).align_y(Center);
    row![title, dropdown(name, skins, chosen, choose)].height(Fill).align_y(Center).into()
}

/// A theme's button: its own felt, with its board and marks.
fn swatch(theme: Chosen<Theme>, skins: Skins) -> Control<'static, Skins> {
    let is_worn = skins.theme == theme;
    let content = row![
        swatch_board(theme),
        label(theme.name(), TextStyle::LABEL.sized(18.0)).width(Fill),
        is_worn.then(|| icon(Icon::Check, 18.0).paint(GOLD)),
    ];
    let face = Face::flat(Paint::Fixed(theme.felt.top), PAPER, 14.0)
        .lip(Paint::Fixed(theme.felt.lip), 5.0);
    let face = if is_worn {
        face.outline(GOLD, 3.0)
    } else {
        face.outline(Paint::Fixed(theme.felt.button), 2.0)
    };
    Control::new(theme.name(), face, content.spacing(8).align_y(Center))
        .on_press(skins.wearing(theme))
        .width(Fill)
        .padding([0, 9])
}
