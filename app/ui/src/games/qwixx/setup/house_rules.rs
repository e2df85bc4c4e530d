//! The page of house rules.

use iced::widget::{Row, column};

use super::{Choices, Message, Page, Switches};
use crate::component::prelude::*;

type Element = crate::widget::Element<'static, Message>;

/// The button that leads to the page, and tells how many rules are on.
pub(super) fn opener(choices: &Choices) -> Control<'static, Message> {
    let (name, count) = (phrase!("qwixx-house-rules"), choices.house_rule_count());
    let value = tr!("qwixx-house-rules-on", count);
    let pill = (count > 0).then(|| {
        let words = container(label(&value, TextStyle::BADGE)).padding([3, 10]);
        surface(Face::flat(PAPER, INK, 13.0), words)
    });
    let content = row![icon(Icon::Home, 24.0), label(&name.text, TextStyle::BUTTON), pill];
    let button = Control::new(name, Face::GREEN, content.spacing(10).align_y(Center));
    button.value(value).padding([0, 18]).on_press(Message::Opened(Page::HouseRules))
}

pub(super) fn view(choices: &Choices, fit: Fit) -> Layer<'static, Message> {
    let rules = choices.house_rules;
    let rule = |name: Phrase, symbol, about: String, flag: fn(&mut Switches) -> &mut bool| {
        let mut flipped = rules;
        let is_on = *flag(&mut flipped);
        *flag(&mut flipped) = !is_on;
        switch(name, symbol, about, is_on, move |_| Message::Switched(flipped))
            .height(fit.pick(68, 56))
    };
    let wait = if choices.real_dice {
        tr!("qwixx-house-wait-real")
    } else {
        tr!("qwixx-house-wait-about")
    };
    let skip = tr!("qwixx-house-skip-about");
    let (moves, scores) = (tr!("qwixx-house-moves-about"), tr!("qwixx-house-scores-about"));
    let content = column![
        rule(phrase!("qwixx-house-wait"), Icon::Dice, wait, |it| &mut it.dice_wait),
        rule(phrase!("qwixx-house-skip"), Icon::Pencil, skip, |it| &mut it.skip_confirm),
        rule(phrase!("qwixx-house-moves"), Icon::Plus, moves, |it| &mut it.hide_moves),
        rule(phrase!("qwixx-house-scores"), Icon::Cup, scores, |it| &mut it.hide_scores),
        starters(choices, fit),
    ];
    let card = surface(Face::CARD, content.spacing(fit.pick(10, 8)).padding(fit.gap()));
    let done = button(phrase!("qwixx-house-done"), Icon::Check, Face::GOLD).width(Fill);
    let body = column![card, done.height(fit.pick(68, 52)).on_press(Message::Back)];
    let body = center(container(body.spacing(fit.gap())).max_width(860));
    let top = header(tr!("qwixx-house-rules"), tr!("qwixx-house-subtitle"), Message::Back);
    Layer::new("qwixx house rules", page(top, body, fit)).focus_on(phrase!("qwixx-house-wait"))
}

/// Who rolls first: whoever the lot falls on, or one of the players.
fn starters(choices: &Choices, fit: Fit) -> Element {
    let side = fit.pick(64.0, 52.0);
    let option = |starter, name: Phrase, face: Element, words: String| {
        let is_chosen = starter == choices.starter();
        let content = column![face, label(words, TextStyle::LABEL)].spacing(2).align_x(Center);
        Control::new(name, if is_chosen { Face::CHOSEN_ROW } else { Face::WELL }, content)
            .role(Role::Option)
            .selected(is_chosen)
            .on_press(Message::StarterChosen(starter))
            .width(Fill)
            .padding(fit.pick(10, 7))
            .into()
    };
    let dice = container(icon(Icon::Dice, 0.7 * side).paint(BLUE)).center(side).into();
    let lot = option(None, phrase!("qwixx-starter-lot"), dice, tr!("qwixx-starter-lot"));
    let players = choices.in_use().iter().map(|seat| {
        let player = choices.player(seat);
        // Two players may have one name, so the id goes by the seat.
        let id = format!("qwixx-starter/{}", seat.index() + 1);
        let name = Phrase { id, text: tr!("qwixx-starter", name = words::name(&player)) };
        option(Some(seat), name, portrait(&player, side), words::called(&player))
    });
    let options = Row::with_children(std::iter::once(lot).chain(players)).spacing(8);
    column![label(tr!("qwixx-house-starter"), TextStyle::LABEL), options].spacing(6).into()
}
