//! The other players' cards, and the rules or Fae's lesson where they leave room for it.

use crisscross_engine::qwixx::{Card, Phase};
use iced::widget::{Column, column};

use super::holder::round_from;
use super::seat_view::{Activity, SeatView};
use super::view::TableView;
use super::{covers, lessons};
use crate::component::chibi;
use crate::component::prelude::*;
use crate::component::table::Action;
use crate::games::qwixx::card::PAPER as CARD_PAPER;
use crate::games::qwixx::{score, speech, terms};

type Element = crate::widget::Element<'static, Action>;

pub(super) fn view(table: &TableView<'_>) -> Element {
    let TableView { seat_view, fit, context, .. } = *table;
    let rivals: Vec<_> = round_from(seat_view.seat, &seat_view.game).skip(1).collect();
    let is_tight = rivals.len() > fit.pick(3, 2);
    let figure = |seat| chibi::player(seat_view.snapshot, seat, mood(table, seat), context);
    let guide =
        |fit| if seat_view.snapshot.is_guided { lessons::view(seat_view, fit) } else { rules(fit) };
    let content = match rivals[..] {
        [] => {
            column![surface(Face::CARD, container(figure(seat_view.seat)).padding(12)), guide(fit)]
        }
        [seat] => {
            column![rival(table, seat, false, featured(seat_view, fit).map(figure)), guide(fit)]
        }
        _ => Column::with_children(rivals.iter().map(|&seat| rival(table, seat, is_tight, None))),
    };
    content.spacing(if is_tight { fit.pick(8, 5) } else { fit.pick(12, 8) }).into()
}

/// Whose figure there is room for.
pub(super) fn featured(seat_view: &SeatView<'_>, fit: Fit) -> Option<Seat> {
    let seats = seat_view.game.seats().len();
    (seats <= fit.pick(2, 1)).then(|| seat_view.seat.next(seats))
}

pub(super) fn mood(table: &TableView<'_>, seat: Seat) -> Mood {
    let (seat_view, last_turn) = (table.seat_view, table.last_turn(seat));
    match (seat_view.snapshot.winners, seat_view.activity) {
        (Some(winners), _) if winners.contains(seat) => Mood::Cheer,
        (Some(_), _) => Mood::Sulk,
        (_, Activity::Countdown) => Mood::Wave,
        (_, Activity::Rolling) if last_turn.is_some_and(|it| it.penalty) => Mood::Sulk,
        (_, Activity::Rolling) if last_turn.is_some_and(|it| it.crosses.iter().count() > 1) => {
            Mood::Cheer
        }
        (_, Activity::Rolling | Activity::Paused) => Mood::Idle,
        _ if seat != seat_view.seat && seat_view.snapshot.waiting().contains(seat) => Mood::Think,
        _ => Mood::Idle,
    }
}

fn rival(table: &TableView<'_>, seat: Seat, is_tight: bool, figure: Option<Element>) -> Element {
    let TableView { seat_view, fit, .. } = *table;
    let (player, card) = (seat_view.player(seat), seat_view.game.card(seat));
    let name = |size| label(words::called(player), TextStyle::TITLE.sized(size)).whole();
    let score = |size| label(seat_view.score(seat), TextStyle::TITLE.sized(size));
    let rows = || speech::card(card, |row| seat_view.game.is_locked(row));
    let small_card = spoken(table.card_with_fresh(seat).view(), rows, TextRole::Plain);
    let content = if is_tight {
        let top = row![
            portrait(player, fit.pick(28.0, 22.0)),
            name(fit.pick(17.0, 15.0)).width(Fill),
            score::wins(seat_view.snapshot, seat),
            status(table, seat, !fit.compact, fit.pick(24.0, 20.0)),
            score::penalties(card, fit.pick(14.0, 12.0)),
            container(score(fit.pick(20.0, 17.0))).align_right(fit.pick(38, 32)),
        ];
        let content = column![top.spacing(5).align_y(Center), small_card];
        content.spacing(fit.pick(4, 2)).padding(fit.pick([7, 10], [4, 7]))
    } else {
        let certainty = words::certainty(seat_view.snapshot, seat);
        let level = player.level().map(|level| {
            [words::level(level).text].into_iter().chain(certainty).collect::<Vec<_>>().join(" · ")
        });
        let about = last_turn_words(table, seat).or(level);
        let small = |words: String| label(words, TextStyle::CAPTION.sized(13.0)).paint(MUTED);
        let top = row![
            figure.is_none().then(|| portrait(player, fit.pick(46.0, 38.0))),
            column![name(fit.pick(20.0, 18.0)), about.map(small)].spacing(-2.0).width(Fill),
            status(table, seat, true, fit.pick(30.0, 26.0)),
        ];
        let bottom = row![
            small(tr!("qwixx-penalties")),
            score::penalties(card, 17.0),
            space().width(Fill),
            score::wins(seat_view.snapshot, seat),
            small(tr!("qwixx-score")),
            score(22.0),
        ];
        let rows = seat_view.game.sheet().rows().len() as f32;
        let height = if figure.is_some() { Length::Fixed(rows * 28.0) } else { Fill };
        column![
            figure,
            top.spacing(8).align_y(Center).height(fit.pick(46, 40)),
            container(small_card).height(height),
            bottom.spacing(8).align_y(Center),
        ]
        .spacing(5)
        .padding(Padding::new(fit.pick(12.0, 10.0)).top(10).bottom(4))
    };
    let face = if is_tight { CARD_PAPER.radius(14.0).lip(CARD_PAPER.lip, 4.0) } else { CARD_PAPER };
    let flash = table.penalty().filter(|&(penalised, _)| penalised == seat);
    let flash = flash.map(|(_, strength)| covers::penalty(None, 90.0, strength));
    let card = stack![surface(face, content.height(Fill)), flash];
    table.context.capabilities.with_emote(card, seat, if is_tight { 64.0 } else { 96.0 })
}

/// What a player did with the latest roll, unless they are still at it.
pub(super) fn last_turn_words(table: &TableView<'_>, seat: Seat) -> Option<String> {
    let (game, last_turn) = (&table.seat_view.game, table.last_turn(seat)?);
    let boxes = terms::boxes(game.sheet(), last_turn.crosses.iter());
    match last_turn.penalty {
        _ if !last_turn.crosses.is_empty() => Some(tr!("qwixx-rival-crossed", boxes)),
        _ if game.phase() == Phase::Colour && game.roller() == seat => None,
        true => Some(tr!("qwixx-rival-penalty")),
        false => Some(tr!("qwixx-rival-passed")),
    }
}

/// The badge that tells whether the table is waiting for `seat`.
fn status(table: &TableView<'_>, seat: Seat, has_words: bool, height: f32) -> Option<Element> {
    let SeatView { snapshot, game, .. } = table.seat_view;
    let (is_rolling, is_waited_for) =
        (game.phase() == Phase::Rolling, snapshot.waiting().contains(seat));
    let absence = table.context.capabilities.seats[seat.index()].absence;
    let (symbol, words, fill, text) = match snapshot.winners {
        _ if let Some(absence) = absence => (Icon::Warning, absence(), INK, PAPER),
        Some(winners) if winners.contains(seat) => (Icon::Crown, tr!("winner"), GOLD, INK),
        None if is_rolling && is_waited_for => (Icon::Dice, tr!("qwixx-rival-rolling"), GOLD, INK),
        _ if is_rolling || snapshot.winners.is_some() => return None,
        _ if is_waited_for => (Icon::Dots, tr!("qwixx-rival-choosing"), SAND, MUTED),
        _ => (Icon::Check, tr!("qwixx-rival-done"), BUTTON, PAPER),
    };
    let words = label(words, TextStyle::BADGE.sized((height / 2.0).max(13.0)));
    let content = row![icon(symbol, 0.62 * height), has_words.then_some(words)];
    // A longer word shrinks, so that the name beside it stays whole.
    let widest = if absence.is_none() && table.fit.compact { 102.0 } else { f32::INFINITY };
    let content = container(content.spacing(5).align_y(Center)).center_y(height).max_width(widest);
    Some(surface(Face::flat(fill, text, height / 2.0), content.padding([0.0, 0.33 * height])))
}

pub(super) fn rules(fit: Fit) -> Element {
    let size = fit.pick(15.0, 13.0);
    let rule = |symbol, words: String| {
        let words = paragraph(words, TextStyle::CAPTION.sized(size), MINT).line_height(1.2);
        row![icon(symbol, 1.4 * size).paint(GOLD), words].spacing(10)
    };
    let rules = column![
        rule(Icon::People, tr!("qwixx-rule-white")),
        rule(Icon::Dice, tr!("qwixx-rule-colour")),
        rule(Icon::Forward, tr!("qwixx-rule-order")),
        rule(Icon::Warning, tr!("qwixx-rule-penalty", cost = Card::PENALTY_COST)),
        rule(Icon::Lock, tr!("qwixx-rule-end")),
    ];
    surface(Face::BAR, rules.spacing(fit.pick(9, 6)).padding(fit.gap()).width(Fill))
}
