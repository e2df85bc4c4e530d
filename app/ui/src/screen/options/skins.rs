//! Choosing a theme, and each skin by itself.

use iced::widget::column;

use super::{Message, preview};
use crate::component::prelude::*;
use crate::games::card_preview;
use crate::games::preview::{Demo, swatch_board};
use crate::skin::theme::Theme;
use crate::skin::{Chosen, Skin};

pub(super) fn view(demo: Demo, context: Context) -> Element<'static, Message> {
    let Context { fit, skins, .. } = context;
    let Skins { marks, win, board, background, menu, companion, .. } = skins;
    let with_background = |background| Skins { background, ..skins };
    let with_companion = |companion| Skins { companion, ..skins };
    let with_card = |card| Skins { card: Some(card), ..skins };
    let with_crosses = |crosses| Skins { crosses: Some(crosses), ..skins };
    let with_dice = |dice| Skins { dice: Some(dice), ..skins };
    let lists = column![
        list(phrase!("options-marks"), Icon::Ring, marks, |marks| Skins { marks, ..skins }),
        list(phrase!("options-win"), Icon::Sparkle, win, |win| Skins { win, ..skins }),
        list(phrase!("options-board"), Icon::Grid, board, |board| Skins { board, ..skins }),
        list(phrase!("options-card"), Icon::Copy, skins.card(), with_card),
        list(phrase!("options-crosses"), Icon::Cross, skins.crosses(), with_crosses),
        list(phrase!("options-dice"), Icon::Dice, skins.dice(), with_dice),
        list(phrase!("options-background"), Icon::Palette, background, with_background),
        list(phrase!("options-menu"), Icon::Home, menu, |menu| Skins { menu, ..skins }),
        list(phrase!("options-chibi"), Icon::Smile, companion, with_companion),
    ];
    let lists = surface(
        Face::CARD,
        lists.spacing(fit.pick(6, 4)).padding([fit.pick(14, 8), fit.pick(20, 14)]),
    );

    let (name, about) = (phrase!("options-board-rule"), (board.about_rule)());
    let on_flip = |plays_by_board_rule| Skins { plays_by_board_rule, ..skins };
    let rule = switch(name, Icon::Book, about, skins.plays_by_board_rule, on_flip);
    let rule = surface(Face::CARD, container(rule).padding(fit.pick(10, 6)));
    let themes = Chosen::all().map(|theme| swatch(theme, skins, fit).into());
    let themes = Element::from(row(themes).spacing(fit.gap()));

    let lists = container(lists.map(Message::SkinsChosen)).width(fit.pick(390, 340));
    let shown =
        column![preview::view(demo, context), rule.map(Message::SkinsChosen)].spacing(fit.gap());
    let below = row![lists, shown].spacing(fit.gap());
    column![themes.map(Message::SkinsChosen), below].spacing(fit.gap()).into()
}

fn list<S: Skin>(
    name: Phrase,
    symbol: Icon,
    chosen: Chosen<S>,
    choose: impl Fn(Chosen<S>) -> Skins,
) -> Element<'static, Skins> {
    let skins = Chosen::<S>::all().map(|skin| (skin, skin.title()));
    let title = row![icon(symbol, 22.0).paint(BLUE), label(&name.text, TextStyle::LABEL)];
    let title = title.spacing(8).width(132).align_y(Center);
    row![title, dropdown(name, skins, chosen, choose)].height(Fill).align_y(Center).into()
}

/// A theme's button: its own felt, with its board, its card and one of its dice.
fn swatch(theme: Chosen<Theme>, skins: Skins, fit: Fit) -> Control<'static, Skins> {
    let (name, is_chosen, side) = (theme.title(), skins.theme == theme, fit.pick(44.0, 33.0));
    let pictures = row![swatch_board(theme, side), card_preview::swatch(theme, side)];
    let title = row![
        label(&name.text, TextStyle::LABEL.sized(fit.pick(18.0, 15.0))),
        is_chosen.then(|| icon(Icon::Check, 16.0).paint(GOLD)),
    ];
    let content = column![pictures.spacing(6).align_y(Center), title.spacing(6).align_y(Center)];
    let [top, lip, edge] = [theme.felt.top, theme.felt.lip, theme.felt.button].map(Paint::Fixed);
    let face = Face::flat(top, PAPER, 14.0).lip(lip, 5.0);
    let face = if is_chosen { face.outline(GOLD, 3.0) } else { face.outline(edge, 2.0) };
    let button = Control::new(name, face, content.spacing(1).align_x(Center)).role(Role::Option);
    let button = button.width(Fill).height(fit.pick(92, 70)).padding([0, 6]);
    button.selected(is_chosen).on_press(skins.wearing(theme))
}
