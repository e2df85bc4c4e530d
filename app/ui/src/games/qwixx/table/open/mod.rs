//! The open table: every card in view in a place of its own, and one button that settles the turn.

mod bars;
mod card;

use iced::widget::{Column, column};

use super::seat_view::SeatView;
use super::view::TableView;
use super::{Message, covers, rivals};
use crate::chibi::Actor;
use crate::component::chibi;
use crate::component::clock::Reading;
use crate::component::prelude::*;

/// Whether all the cards are in view. A room's screen may show them for one person, or for nobody.
pub(super) fn is_open(Snapshot { setup, yours, .. }: &Snapshot) -> bool {
    setup.is_open_table() || (setup.house_rules().open_table && *yours != setup.humans())
}

/// The page, and the name of the control that is most likely wanted next.
pub(super) fn view(
    table: &TableView<'_>,
    is_enlarged: bool,
    clock: Option<Reading>,
) -> (Element<'static, Message>, Phrase) {
    let TableView { seat_view, fit, .. } = *table;
    let seats: Vec<_> = seat_view.game.seats().iter().map(|seat| table.seat(seat)).collect();
    let (top, primary) = bars::top(table);
    let cards = if is_enlarged { enlarged(table, &seats) } else { all_cards(table, &seats) };
    let bottom =
        container(bars::bottom(table, &seats, clock)).padding(Padding::ZERO.top(fit.pick(8, 4)));
    let page = column![top, covered(cards, covers::view(table)), bottom];
    let page = page.spacing(fit.pick(4, 0)).max_width(1600).height(Fill);
    let margins = Padding::new(fit.margin()).top(fit.pick(4, 0)).bottom(fit.pick(10, 6));
    let page = center(container(page).max_height(1000)).padding(margins);

    (page.into(), focus(seat_view, &seats, is_enlarged).unwrap_or(primary))
}

/// The box that has the focus, if any. Enter must not find Next roll while that costs a penalty.
fn focus(seat_view: &SeatView<'_>, seats: &[SeatView<'_>], is_enlarged: bool) -> Option<Phrase> {
    let first_box = |own: &SeatView<'_>| {
        own.first_box().filter(|_| !own.has_pick()).map(|cross| own.box_name(cross))
    };
    let at_risk = seats.iter().find(|own| own.pass_costs());
    let advised = seat_view.advised().next().map(|cross| seat_view.box_name(cross));
    advised.or_else(|| first_box(seat_view).filter(|_| seat_view.is_chosen)).or_else(|| {
        let roller = at_risk?;
        let is_hidden = is_enlarged && roller.seat != seat_view.seat;
        first_box(roller).map(|name| if is_hidden { card::enlarge_name(roller) } else { name })
    })
}

/// The seats run clockwise from the top left.
fn all_cards(table: &TableView<'_>, seats: &[SeatView<'_>]) -> Element<'static, Message> {
    let (fit, gap) = (table.fit, table.fit.pick(12, 6));
    let size = if seats.len() > 4 { card::Size::Small } else { card::Size::Medium };
    let card = |index: usize| card::view(table, &seats[index], size);
    let rows = match seats.len() {
        2 => {
            let aside = container(aside(table)).width(fit.pick(320, 240));
            return row![column![card(0), card(1)].spacing(gap), aside].spacing(fit.gap()).into();
        }
        3 => vec![[card(0), card(1)], [card(2), aside(table)]],
        4 => vec![[card(0), card(1)], [card(3), card(2)]],
        _ => vec![[card(0), card(1)], [card(4), card(2)], [card(3), aside(table)]],
    };
    let rows = rows.into_iter().map(|pair| row(pair).spacing(fit.gap()).height(Fill).into());
    Column::with_children(rows).spacing(gap).into()
}

/// The roller's chibi, the others' remarks and the rules, where the cards leave room.
fn aside(table: &TableView<'_>) -> Element<'static, Message> {
    let TableView { seat_view: SeatView { snapshot, game, .. }, fit, context, .. } = *table;
    let (roller, side, gap) = (game.roller(), fit.pick(68.0, 52.0), fit.pick(12, 6));
    let figure = chibi::player(snapshot, roller, rivals::mood(table, roller), context);
    let figure = surface(Face::CARD, container(figure).padding(fit.pick(10, 6)));
    let others = game.seats().without(roller);
    let is_visited =
        others.iter().any(|seat| context.chibis.remark(Actor::Player(seat), context.now).is_some());
    let guest = match is_visited {
        true => chibi::visitor(snapshot, others, side, context),
        false => chibi::companion(snapshot, side, context),
    };
    let content: Element<'_, _> = match game.seats().len() {
        2 => column![figure, container(guest).height(side), rivals::rules(fit)].spacing(gap).into(),
        count => {
            let talk = column![center(guest), (count == 3).then(|| rivals::rules(fit))];
            row![container(figure).width(fit.pick(170, 110)), talk].spacing(gap).into()
        }
    };
    content.map(Message::Asked)
}

/// One card across the table, with a way to each of the others.
fn enlarged(table: &TableView<'_>, seats: &[SeatView<'_>]) -> Element<'static, Message> {
    let TableView { seat_view, fit, .. } = *table;
    let tabs = seats.iter().map(|own| {
        let player = own.player(own.seat);
        let content = row![
            portrait(player, fit.pick(44.0, 36.0)),
            label(words::called(player), TextStyle::LABEL).width(Fill),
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
