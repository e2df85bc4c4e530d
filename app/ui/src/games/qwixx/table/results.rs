//! Qwixx's part of the end screen: everyone from winner to loser, with the sum that put them there
//! and what the game brought them. Any room that is left shows how the game went.

use std::cmp::Reverse;

use crisscross_engine::BestOf;
use crisscross_engine::qwixx::{Card, Game, Row};
use iced::Size;
use iced::widget::{Column, column, responsive};

use super::Message;
use crate::component::end_screen::{self, EndScreen};
use crate::component::honours;
use crate::component::prelude::*;
use crate::games::qwixx::card::CardPicture;
use crate::games::qwixx::score;

const HIGHLIGHTS_HEIGHT: f32 = 30.0;
/// Below this, the numbers on a card cannot be read.
const LEAST_CARD: Size = Size::new(270.0, 100.0);

/// Why the game ended.
pub(super) fn reason(snapshot: &Snapshot, game: &Game) -> String {
    match game.seats().iter().find(|&seat| game.card(seat).penalties() == Card::PENALTY_LIMIT) {
        _ if let Some(forfeit) = end_screen::forfeit(snapshot) => forfeit,
        Some(seat) => tr!("qwixx-end-penalty", name = words::name(snapshot.setup.player(seat))),
        None => tr!("qwixx-end-lock"),
    }
}

pub(super) fn view<'a>(
    snapshot: &'a Snapshot,
    game: &Game,
    winners: Seats,
    top: Element<'static, Message>,
    context @ Context { fit, capabilities, .. }: Context,
) -> Layer<'a, Message> {
    let standing = |seat: Seat| Reverse((winners.contains(seat), game.card(seat).score()));
    let mut seats: Vec<_> = game.seats().iter().collect();
    seats.sort_by_key(|&seat| standing(seat));
    let lines = seats.iter().map(|&seat| {
        let place = 1 + seats.iter().filter(|&&other| standing(other) < standing(seat)).count();
        let line = line(snapshot, game.card(seat), seat, place, context);
        capabilities.with_emote(line, seat, fit.pick(54.0, 42.0))
    });
    let lines = Column::with_children(lines).spacing(fit.pick(6, 4));
    let cards = button(phrase!("qwixx-see-cards"), Icon::Grid, Face::GREEN);
    let end = EndScreen {
        snapshot,
        winners,
        reason: reason(snapshot, game),
        body: column![lines, summary(snapshot, game, &seats, fit)].into(),
        extra: Some(cards.on_press(Message::ShowCards(true))),
        is_narrow: false,
        on_action: Message::Asked,
    };
    let content =
        container(end.view(context)).width(fit.pick(1080, 900)).max_height(fit.pick(720, 600));
    Layer::new("qwixx results", page(top, center(content), fit))
        .focus_on(end_screen::lead(snapshot))
}

fn line(
    snapshot: &Snapshot,
    card: &Card,
    seat: Seat,
    place: usize,
    context: Context,
) -> Element<'static, Message> {
    let (fit, player, seats) = (context.fit, snapshot.setup.player(seat), snapshot.setup.seats());
    let honours = |seat| context.honours.of(snapshot, seat);
    let honoured = seats.iter().filter(|&seat| !honours(seat).is_empty()).count();
    // Honours take half a line each, and the page holds five lines at their full height.
    let is_tight = 2 * seats.len() + honoured > 10;
    let (side, padding) =
        if is_tight { fit.pick((38.0, 4), (30.0, 3)) } else { fit.pick((52.0, 8), (40.0, 6)) };
    let has_won = place == 1 && seats.len() > 1;
    let standing = standing(snapshot, seat, fit);

    let total = label(words::points(card.score()), TextStyle::RESULT.sized(0.6 * side));
    let total = container(total).center_x(fit.pick(96, 76)).center_y(side);
    let rank = (seats.len() > 1).then(|| label(place.to_string(), TextStyle::BUTTON).paint(MUTED));
    let sum = row![
        rank.map(|rank| container(rank).center_x(24)),
        portrait(player, side),
        label(words::called(player), TextStyle::TITLE.sized(f32::min(24.0, 0.66 * side)))
            .width(Fill),
        has_won.then(|| icon(Icon::Crown, 0.6 * side).paint(GOLD_LIP)),
        standing,
        score::penalties(card, fit.pick(20.0, 15.0)),
        score::sum(card, if is_tight { side - 2.0 } else { side - 8.0 }),
        label("=", TextStyle::LABEL).paint(MUTED),
        surface(Face::flat(INK, PAPER, 12.0), total),
    ];
    let content = column![sum.spacing(10).align_y(Center), honours::view(&honours(seat), 5, fit)];
    let face = if has_won {
        Face { fill: GOLD_PALE, ..Face::CARD.lip(GOLD_LIP, 4.0).outline(GOLD, 3.0) }
    } else {
        Face { lip_height: 4.0, ..Face::CARD }
    };
    surface(face.radius(16.0), content.spacing(fit.pick(3, 2)).padding([padding, 12]))
}

/// The rounds that `seat` has won in this series and, after Play again, at this table.
fn standing(snapshot: &Snapshot, seat: Seat, fit: Fit) -> Option<Element<'static, Message>> {
    let (tally, is_series) = (&snapshot.tally, snapshot.setup.best_of() != BestOf::One);
    let pips = is_series.then(|| end_screen::pips(snapshot, seat, GOLD_LIP, fit.pick(20.0, 15.0)));
    let wins = (tally.rounds().len() > tally.series().len()).then(|| {
        let count = tally.wins(seat);
        let words =
            if is_series { tr!("qwixx-wins-in-all", count) } else { tr!("qwixx-wins", count) };
        let words = container(label(words, TextStyle::BADGE)).padding([3, 8]);
        surface(Face::flat(BLUE_PALE, INK, 12.0), words)
    });
    (snapshot.setup.players().len() > 1).then(|| row![pips, wins].spacing(8).align_y(Center).into())
}

/// The final cards of `seats` above a few highlights, as far as there is room for them.
fn summary<'a>(
    snapshot: &'a Snapshot,
    game: &Game,
    seats: &[Seat],
    fit: Fit,
) -> Element<'a, Message> {
    let cards: Vec<_> = seats.iter().map(|&seat| (seat, CardPicture::of(game, seat))).collect();
    let (highlights, gap) = (highlights(snapshot, game), fit.pick(12.0, 8.0));
    responsive(move |room| {
        let width = (room.width + gap) / cards.len() as f32 - gap;
        let height = room.height - HIGHLIGHTS_HEIGHT - 2.0 * gap;
        let cards = (width >= LEAST_CARD.width && height >= LEAST_CARD.height).then(|| {
            let size = Size::new(width.min(4.0 * height), height.min(width / 2.4));
            row(cards
                .iter()
                .map(|&(seat, card)| final_card(snapshot.setup.player(seat), card, size)))
            .spacing(gap)
        });
        let highlights = (room.height >= HIGHLIGHTS_HEIGHT + gap).then(|| {
            let chips = highlights.iter().map(|(symbol, words)| {
                let content = row![icon(*symbol, 18.0).paint(GOLD), label(words, TextStyle::BADGE)];
                let content = content.spacing(6).align_y(Center).height(HIGHLIGHTS_HEIGHT);
                surface(Face::flat(BAR, MINT, 15.0), content.padding([0, 12]))
            });
            row(chips).spacing(gap)
        });
        let content = column![cards, highlights].spacing(gap).align_x(Center);
        center(content).padding(Padding::ZERO.top(gap)).into()
    })
    .into()
}

fn final_card(player: &Player, card: CardPicture, size: Size) -> Element<'static, Message> {
    let content = row![portrait(player, 30.0), card.view()].spacing(6).padding(8);
    surface(
        Face::CARD.radius(16.0),
        content.width(size.width).height(size.height - Face::CARD.lip_height),
    )
}

fn highlights(snapshot: &Snapshot, game: &Game) -> Vec<(Icon, String)> {
    // Nobody stands out where two have as many.
    let most = |count: fn(&Card) -> usize| {
        let most =
            game.seats().iter().map(|seat| count(game.card(seat))).max().filter(|&it| it > 0)?;
        let mut seats = game.seats().iter().filter(|&seat| count(game.card(seat)) == most);
        let name = words::name(snapshot.setup.player(seats.next()?));
        seats.next().is_none().then_some((name, most))
    };
    let crosses = most(|card| card.crosses().iter().count());
    let locks = most(|card| Row::COLOURED.into_iter().filter(|&row| card.has_lock(row)).count());
    let players = game.seats().len();
    let highlights = [
        Some((Icon::Dice, tr!("qwixx-highlight-rolls", count = game.turns().len()))),
        crosses.map(|(name, count)| {
            (Icon::Cross, tr!("qwixx-highlight-crosses", players, name, count))
        }),
        locks.map(|(name, count)| (Icon::Lock, tr!("qwixx-highlight-locks", name, count))),
    ];
    highlights.into_iter().flatten().collect()
}
