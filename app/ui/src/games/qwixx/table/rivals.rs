//! The other players' cards, and the rules or Fae's lesson where they leave room for it.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Card, Phase};
use iced::widget::{Column, column, container, row, space, stack};
use iced::{Center, Fill, Length};

use super::holder::round_from;
use super::recent::LastTurn;
use super::seat_view::{Activity, SeatView};
use super::view::TableView;
use super::{covers, large_card, lessons};
use crate::art::{Art, Character, Icon, Mood};
use crate::component::Context;
use crate::component::chibi;
use crate::component::table::Action;
use crate::fit::Fit;
use crate::palette::{BUTTON, GOLD, INK, MINT, MUTED, PAPER, PAPER_LIP, SAND};
use crate::widget::{Element, Face, TextStyle, icon, label, paragraph, picture, surface};
use crate::words;

pub(super) fn view(table: &TableView<'_>, context: Context) -> Element<'static, Action> {
    let TableView { seat_view, fit, .. } = *table;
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

fn mood(table: &TableView<'_>, seat: Seat) -> Mood {
    let (seat_view, deed) = (table.seat_view, table.deed(seat));
    match (seat_view.snapshot.winners, seat_view.activity) {
        (Some(winners), _) if winners.contains(seat) => Mood::Cheer,
        (Some(_), _) => Mood::Sulk,
        (_, Activity::Countdown) => Mood::Wave,
        (_, Activity::Rolling) if deed.is_some_and(|deed| deed.penalty) => Mood::Sulk,
        (_, Activity::Rolling) if deed.is_some_and(|deed| deed.crosses.iter().count() > 1) => {
            Mood::Cheer
        }
        (_, Activity::Rolling | Activity::Paused) => Mood::Idle,
        _ if seat != seat_view.seat && seat_view.snapshot.waiting().contains(seat) => Mood::Think,
        _ => Mood::Idle,
    }
}

fn rival<'a, Message: 'a>(
    table: &TableView<'_>,
    seat: Seat,
    is_tight: bool,
    figure: Option<Element<'a, Message>>,
) -> Element<'a, Message> {
    let TableView { seat_view, fit, .. } = *table;
    let (player, card) = (seat_view.snapshot.setup.player(seat), seat_view.game.card(seat));
    let portrait = |side| picture(Art::Portrait(Character::of(player.role)), side, side);
    let name = |size| label(player.name.as_str(), TextStyle::TITLE.sized(size));
    let score = |size| label(words::points(card.score()), TextStyle::TITLE.sized(size));
    let paper = table.paper(seat).view();
    let content = if is_tight {
        let top = row![
            portrait(fit.pick(28, 22)),
            name(fit.pick(17.0, 15.0)).width(Fill),
            state(table, seat, !fit.compact, fit.pick(24.0, 20.0)),
            large_card::penalties(card, fit.pick(14.0, 12.0)),
            container(score(fit.pick(20.0, 17.0))).align_right(fit.pick(38, 32)),
        ];
        column![top.spacing(5).align_y(Center), paper]
            .spacing(fit.pick(4, 2))
            .padding(fit.pick([7, 10], [4, 7]))
    } else {
        let sure = words::certainty(table.seat_view.snapshot, seat);
        let level = player.level().map(|level| {
            [words::level(level).text].into_iter().chain(sure).collect::<Vec<_>>().join(" · ")
        });
        let about = table.deed(seat).and_then(|deed| told(table, seat, deed)).or(level);
        let small = |words: &str| label(words, TextStyle::CAPTION.sized(13.0)).paint(MUTED);
        let top = row![
            figure.is_none().then(|| portrait(fit.pick(46, 38))),
            column![name(fit.pick(20.0, 18.0)), about.as_deref().map(small)]
                .spacing(-2.0)
                .width(Fill),
            state(table, seat, true, fit.pick(30.0, 26.0)),
        ];
        let bottom = row![
            small("Penalties"),
            large_card::penalties(card, 17.0),
            space().width(Fill),
            small("Score"),
            score(22.0),
        ];
        let rows = seat_view.game.sheet().rows().len() as f32;
        let paper = container(paper).height(if figure.is_some() {
            Length::Fixed(rows * 28.0)
        } else {
            Fill
        });
        column![
            figure,
            top.spacing(8).align_y(Center).height(fit.pick(46, 40)),
            paper,
            bottom.spacing(8).align_y(Center),
        ]
        .spacing(5)
        .padding(iced::Padding::new(fit.pick(12.0, 10.0)).top(10).bottom(4))
    };
    let face = if is_tight { Face::CARD.radius(14.0).lip(PAPER_LIP, 4.0) } else { Face::CARD };
    let flash = table.penalty().filter(|&(payer, _)| payer == seat);
    let flash = flash.map(|(_, strength)| covers::penalty(None, 90.0, strength));
    let card = stack![surface(face, content.height(Fill)), flash];
    table.capabilities.with_emote(card, seat, if is_tight { 64.0 } else { 96.0 })
}

/// What a player did with the latest roll, unless they are still at it.
fn told(table: &TableView<'_>, seat: Seat, deed: LastTurn) -> Option<String> {
    let game = &table.seat_view.game;
    let boxes = words::list(deed.crosses.iter().map(|cross| game.sheet().label(cross).to_string()));
    let what = match deed {
        _ if !boxes.is_empty() => boxes,
        _ if game.phase() == Phase::Colour && game.roller() == seat => return None,
        LastTurn { penalty: true, .. } => "a penalty".to_owned(),
        LastTurn { penalty: false, .. } => "passed".to_owned(),
    };
    Some(format!("Last: {what}"))
}

/// The badge that tells whether the table is waiting for `seat`.
fn state<'a, Message: 'a>(
    table: &TableView<'_>,
    seat: Seat,
    has_words: bool,
    height: f32,
) -> Option<Element<'a, Message>> {
    let (snapshot, game) = (table.seat_view.snapshot, &table.seat_view.game);
    let is_waited_for = snapshot.waiting().contains(seat);
    let absence = table.capabilities.seats[seat.index()].absence;
    let (symbol, words, fill, text) = match (snapshot.winners, game.phase()) {
        _ if let Some(absence) = absence => (Icon::Warning, absence, INK, PAPER),
        (Some(winners), _) => {
            winners.contains(seat).then_some((Icon::Crown, "Winner", GOLD, INK))?
        }
        (_, Phase::Rolling) => is_waited_for.then_some((Icon::Dice, "Rolling", GOLD, INK))?,
        _ if is_waited_for => (Icon::Dots, "Choosing", SAND, MUTED),
        _ => (Icon::Check, "Done", BUTTON, PAPER),
    };
    let content = row![
        icon(symbol, 0.62 * height),
        has_words.then(|| label(words, TextStyle::BADGE.sized((height / 2.0).max(13.0))))
    ];
    let content = container(content.spacing(5).align_y(Center)).center_y(height);
    Some(surface(Face::flat(fill, text, height / 2.0), content.padding([0.0, 0.33 * height])))
}

fn rules<'a, Message: 'a>(fit: Fit) -> Element<'a, Message> {
    let size = fit.pick(15.0, 13.0);
    let rule = |symbol, words: String| {
        let words = paragraph(words, TextStyle::CAPTION.sized(size), MINT).line_height(1.2);
        row![icon(symbol, 1.4 * size).paint(GOLD), words].spacing(10).into()
    };
    let rules = [
        rule(Icon::People, "Everyone may cross the white sum.".into()),
        rule(Icon::Dice, "The roller may also cross one white die plus one colour die.".into()),
        rule(Icon::Forward, "Cross from left to right. A skipped box is lost.".into()),
        rule(
            Icon::Warning,
            format!("A roller who crosses nothing loses {} points.", Card::PENALTY_COST),
        ),
        rule(Icon::Lock, "Two locked rows, or a fourth penalty, end the game.".into()),
    ];
    surface(
        Face::BAR,
        Column::with_children(rules).spacing(fit.pick(9, 6)).padding(fit.gap()).width(Fill),
    )
}
