//! The open table: every card in view in a place of its own, and one button that settles the turn.

mod bars;
mod card;

use iced::widget::{Column, column};

use super::seat_view::SeatView;
use super::view::TableView;
use super::{Message, covers, rivals};
use crate::component::chibi;
use crate::component::clock::Reading;
use crate::component::prelude::*;

/// The page, and the name of the control that is most likely wanted next.
pub(super) fn view(
    table: &TableView<'_>,
    is_enlarged: bool,
    clock: Option<Reading>,
) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let seats: Vec<_> = seat_view.game.seats().iter().map(|seat| table.seat(seat)).collect();
    let (top, lead) = bars::top(table);
    let cards = if is_enlarged { enlarged(table, &seats) } else { all_cards(table, &seats) };
    let bottom =
        container(bars::bottom(table, &seats, clock)).padding(Padding::ZERO.top(fit.pick(8, 4)));
    let page = column![top, stack![cards, covers::view(table)], bottom];
    let page = page.spacing(fit.pick(4, 0)).max_width(1600).height(Fill);
    let margins = Padding::new(fit.margin()).top(fit.pick(4, 0)).bottom(fit.pick(10, 6));
    let page = center(container(page).max_height(1000)).padding(margins);

    // Enter must not find the button while that would cost a penalty.
    let wants_cross = !seat_view.has_pick() && (seat_view.pass_costs() || seat_view.is_chosen);
    let first_box = seat_view.advised().next().or(seat_view.first_box().filter(|_| wants_cross));
    (page.into(), first_box.map_or(lead, |cross| seat_view.box_name(cross)))
}

/// The seats run clockwise from the top left.
fn all_cards(table: &TableView<'_>, seats: &[SeatView<'_>]) -> Element<'static, Message> {
    let (fit, gap) = (table.fit, table.fit.pick(12, 6));
    let size = if seats.len() > 4 { card::Size::Small } else { card::Size::Medium };
    let card = |index: usize| card::view(table, &seats[index], size);
    let rows = match seats.len() {
        2 => {
            let aside = container(aside(table, true)).width(fit.pick(320, 240));
            return row![column![card(0), card(1)].spacing(gap), aside].spacing(fit.gap()).into();
        }
        3 => vec![[card(0), card(1)], [card(2), aside(table, true)]],
        4 => vec![[card(0), card(1)], [card(3), card(2)]],
        _ => vec![[card(0), card(1)], [card(4), card(2)], [card(3), aside(table, false)]],
    };
    let rows = rows.into_iter().map(|pair| row(pair).spacing(fit.gap()).height(Fill).into());
    Column::with_children(rows).spacing(gap).into()
}

/// The chibis and the rules, where the cards leave room.
fn aside(table: &TableView<'_>, has_rules: bool) -> Element<'static, Message> {
    let TableView { seat_view: SeatView { snapshot, game, .. }, fit, context, .. } = *table;
    let side = fit.pick(76.0, 52.0);
    let visitor = chibi::visitor(snapshot, game.seats(), side, context);
    let companion = chibi::companion(snapshot, side, context);
    let chibis: Element<'_, _> = match game.seats().len() {
        2 => column![companion, container(visitor).height(side)].into(),
        _ => row![visitor, companion].into(),
    };
    let content = column![center(chibis), has_rules.then(|| rivals::rules(fit))];
    Element::from(content.width(Fill).height(Fill)).map(Message::Asked)
}

/// One card across the table, with a way to each of the others.
fn enlarged(table: &TableView<'_>, seats: &[SeatView<'_>]) -> Element<'static, Message> {
    let TableView { seat_view, fit, .. } = *table;
    let tabs = seats.iter().map(|own| {
        let player = own.player(own.seat);
        let content = row![
            portrait(player, fit.pick(44.0, 36.0)),
            label(player.name.as_str(), TextStyle::LABEL).width(Fill),
            own.has_pick().then(|| icon(Icon::Pencil, 18.0)),
        ];
        let is_shown = own.seat == seat_view.seat;
        let face = if is_shown { Face::SAND } else { Face::GREEN };
        let tab = Control::new(card::enlarge_name(own), face, content.spacing(6).align_y(Center));
        let tab = tab.selected(is_shown).on_press(Message::Enlarged(own.seat)).padding([0, 8]);
        tab.width(Fill).height(fit.pick(72, 58)).into()
    });
    let all = button(phrase!("qwixx-open-all-cards"), Icon::Grid, Face::GREEN).width(Fill);
    let side = Column::with_children(tabs).push(space().height(Fill));
    let side = side.push(all.on_press(Message::Shrunk)).spacing(8).width(fit.pick(220, 180));
    row![card::view(table, seat_view, card::Size::Large), side].spacing(fit.gap()).into()
}
