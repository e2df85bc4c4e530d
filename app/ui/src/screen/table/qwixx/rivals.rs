//! The other players' cards, and the rules or Fae's lesson where they leave room for it.

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Card, Phase};
use iced::widget::{Column, column, container, row, space, stack};
use iced::{Center, Fill, Length};

use super::hand::round_from;
use super::news::Deed;
use super::sight::{Sight, Step};
use super::view::Scene;
use super::{card, covers, lessons};
use crate::art::{Art, Character, Icon, Mood};
use crate::chibi;
use crate::fit::Fit;
use crate::look::{BUTTON, GOLD, INK, MINT, MUTED, PAPER, PAPER_LIP, SAND};
use crate::screen::table::Action;
use crate::screen::{Context, words};
use crate::widget::{Element, Face, Type, icon, label, paragraph, picture, surface};

pub(super) fn view(scene: &Scene<'_>, context: Context) -> Element<'static, Action> {
    let Scene { sight, fit, .. } = *scene;
    let rivals: Vec<_> = round_from(sight.seat, &sight.game).skip(1).collect();
    let is_tight = rivals.len() > fit.pick(3, 2);
    let figure = |seat| chibi::player(sight.snapshot, seat, mood(scene, seat), context);
    let guide = |fit| if sight.snapshot.is_guided { lessons::view(sight, fit) } else { rules(fit) };
    let content = match rivals[..] {
        [] => column![surface(Face::CARD, container(figure(sight.seat)).padding(12)), guide(fit)],
        [seat] => column![rival(scene, seat, false, featured(sight, fit).map(figure)), guide(fit)],
        _ => Column::with_children(rivals.iter().map(|&seat| rival(scene, seat, is_tight, None))),
    };
    content.spacing(if is_tight { fit.pick(8, 5) } else { fit.pick(12, 8) }).into()
}

/// Whose figure there is room for.
pub(super) fn featured(sight: &Sight<'_>, fit: Fit) -> Option<Seat> {
    let seats = sight.game.seats().len();
    (seats <= fit.pick(2, 1)).then(|| sight.seat.next(seats))
}

fn mood(scene: &Scene<'_>, seat: Seat) -> Mood {
    let (sight, deed) = (scene.sight, scene.deed(seat));
    match (sight.snapshot.winners, sight.step) {
        (Some(winners), _) if winners.contains(seat) => Mood::Cheer,
        (Some(_), _) => Mood::Sulk,
        (_, Step::Countdown) => Mood::Wave,
        (_, Step::Rolling) if deed.is_some_and(|deed| deed.penalty) => Mood::Sulk,
        (_, Step::Rolling) if deed.is_some_and(|deed| deed.crosses.iter().count() > 1) => {
            Mood::Cheer
        }
        (_, Step::Rolling | Step::Paused) => Mood::Idle,
        _ if seat != sight.seat && sight.snapshot.waiting().contains(seat) => Mood::Think,
        _ => Mood::Idle,
    }
}

fn rival<'a, Message: 'a>(
    scene: &Scene<'_>,
    seat: Seat,
    is_tight: bool,
    figure: Option<Element<'a, Message>>,
) -> Element<'a, Message> {
    let Scene { sight, fit, .. } = *scene;
    let (player, card) = (sight.snapshot.setup.player(seat), sight.game.card(seat));
    let portrait = |side| picture(Art::Portrait(Character::of(player.role)), side, side);
    let name = |size| label(player.name.as_str(), Type::TITLE.sized(size));
    let score = |size| label(card::points(card.score()), Type::TITLE.sized(size));
    let paper = scene.paper(seat).view();
    let content = if is_tight {
        let top = row![
            portrait(fit.pick(28, 22)),
            name(fit.pick(17.0, 15.0)).width(Fill),
            state(scene, seat, !fit.compact, fit.pick(24.0, 20.0)),
            card::penalties(card, fit.pick(14.0, 12.0)),
            container(score(fit.pick(20.0, 17.0))).align_right(fit.pick(38, 32)),
        ];
        column![top.spacing(5).align_y(Center), paper]
            .spacing(fit.pick(4, 2))
            .padding(fit.pick([7, 10], [4, 7]))
    } else {
        let sure = words::certainty(scene.sight.snapshot, seat);
        let level = player
            .level()
            .map(|level| [level.title()].into_iter().chain(sure).collect::<Vec<_>>().join(" · "));
        let about = scene.deed(seat).and_then(|deed| told(scene, seat, deed)).or(level);
        let small = |words: &str| label(words, Type::CAPTION.sized(13.0)).paint(MUTED);
        let top = row![
            figure.is_none().then(|| portrait(fit.pick(46, 38))),
            column![name(fit.pick(20.0, 18.0)), about.as_deref().map(small)]
                .spacing(-2.0)
                .width(Fill),
            state(scene, seat, true, fit.pick(30.0, 26.0)),
        ];
        let bottom = row![
            small("Penalties"),
            card::penalties(card, 17.0),
            space().width(Fill),
            small("Score"),
            score(22.0),
        ];
        let rows = sight.game.sheet().rows().len() as f32;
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
    let flash = scene.penalty().filter(|&(payer, _)| payer == seat);
    let flash = flash.map(|(_, strength)| covers::penalty(None, 90.0, strength));
    let card = stack![surface(face, content.height(Fill)), flash];
    scene.terms.dress(card, seat, if is_tight { 64.0 } else { 96.0 })
}

/// What a player did with the latest roll, unless they are still at it.
fn told(scene: &Scene<'_>, seat: Seat, deed: Deed) -> Option<String> {
    let game = &scene.sight.game;
    let boxes = words::list(deed.crosses.iter().map(|cross| game.sheet().label(cross).to_string()));
    let what = match deed {
        _ if !boxes.is_empty() => boxes,
        _ if game.phase() == Phase::Colour && game.roller() == seat => return None,
        Deed { penalty: true, .. } => "a penalty".to_owned(),
        Deed { penalty: false, .. } => "passed".to_owned(),
    };
    Some(format!("Last: {what}"))
}

/// The badge that tells whether the table is waiting for `seat`.
fn state<'a, Message: 'a>(
    scene: &Scene<'_>,
    seat: Seat,
    has_words: bool,
    height: f32,
) -> Option<Element<'a, Message>> {
    let (snapshot, game) = (scene.sight.snapshot, &scene.sight.game);
    let is_waited_for = snapshot.waiting().contains(seat);
    let absence = scene.terms.manners[seat.index()].absence;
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
        has_words.then(|| label(words, Type::BADGE.sized((height / 2.0).max(13.0))))
    ];
    let content = container(content.spacing(5).align_y(Center)).center_y(height);
    Some(surface(Face::flat(fill, text, height / 2.0), content.padding([0.0, 0.33 * height])))
}

fn rules<'a, Message: 'a>(fit: Fit) -> Element<'a, Message> {
    let size = fit.pick(15.0, 13.0);
    let rule = |symbol, words: String| {
        let words = paragraph(words, Type::CAPTION.sized(size), MINT).line_height(1.2);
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
