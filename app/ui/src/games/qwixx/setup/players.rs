//! The card with a line for each player.

use iced::widget::{Row, column};

use super::{Choices, Message, Page, faces};
use crate::component::prelude::*;
use crate::component::seat::{self, Form, Parts};

type Element = crate::widget::Element<'static, Message>;

pub(super) fn view(choices: &Choices, forms: &[Form], profiles: &[Player], fit: Fit) -> Element {
    let seats = choices.in_use();
    let figures = seats.iter().map(|seat| {
        let figure = seat::figure(&choices.player(seat), Mood::Wave, Fill);
        let name = phrase!("qwixx-setup-figure", seat = seat.index() + 1);
        let figure = Control::new(name, Face::OPTION.radius(14.0), figure).mouse_only();
        figure.on_press(Message::Opened(Page::Faces(seat))).width(Fill).height(Fill).into()
    });
    let lines = seats.iter().map(|seat| {
        let parts = forms[seat.index()].parts(&choices.seats[seat.index()], seat, profiles);
        line(choices, seat, parts, fit)
    });
    let content = column![
        Row::with_children(figures).spacing(8).height(Fill),
        column(lines).spacing(fit.pick(10, 6)),
        footer(choices, fit),
    ];
    surface(Face::CARD, content.spacing(fit.pick(16, 10)).padding(fit.gap()).width(Fill))
}

fn line(choices: &Choices, seat: Seat, parts: Parts<'_>, fit: Fit) -> Element {
    let form = row![container(parts.kind()).width(fit.pick(200, 180)), parts.name()];
    let form = crate::widget::Element::from(form.spacing(8).align_y(Center).width(Fill));
    let face = faces::opener(&choices.seats[seat.index()], seat).width(fit.pick(200, 156));
    let remove = phrase!("remove-seat", seat = seat.index() + 1);
    let remove = icon_button(remove, Icon::Close, Face::KEY, 40.0)
        .on_press_if(choices.in_use().len() > 1, Message::Removed(seat));
    row![form.map(move |it| Message::Seat(seat, it)), face, remove]
        .spacing(8)
        .align_y(Center)
        .into()
}

/// The button for another player. Beside it, several people choose how they share the table.
fn footer(choices: &Choices, fit: Fit) -> Element {
    let caption = |words| label(words, TextStyle::CAPTION).paint(MUTED).whole().width(Fill);
    let add = button(phrase!("qwixx-setup-add"), Icon::Plus, Face::SAND).height(48);
    let add = add.on_press_if(choices.in_use().len() < Seat::LIMIT, Message::Added);
    let is_open = choices.open_table;
    let is_shared = choices.human_count() >= 2;
    let ways = [(true, phrase!("qwixx-setup-open")), (false, phrase!("qwixx-setup-secret"))];
    let ways = segments(phrase!("qwixx-setup-table"), ways, is_open, Message::OpenTableChosen);
    let ways = container(is_shared.then(|| container(ways).max_width(fit.pick(380, 330))));
    let about = match choices.starter() {
        _ if is_shared && is_open => tr!("qwixx-setup-open-about"),
        _ if is_shared => tr!("qwixx-setup-secret-about"),
        Some(seat) => tr!("qwixx-starter-is", name = words::name(&choices.player(seat))),
        None => tr!("qwixx-setup-starter"),
    };
    // Its height is always the same, so that the lines above stay under the pointer.
    let buttons = row![container(ways).width(Fill), add].spacing(8).align_y(Center);
    column![buttons, caption(about)].spacing(2).into()
}
