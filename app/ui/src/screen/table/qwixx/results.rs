//! The end screen: everyone from winner to loser, with the sum that put them there.

use std::cmp::Reverse;

use crisscross_engine::qwixx::Card;
use crisscross_engine::{BestOf, Seat, Seats};
use iced::widget::{Column, Row, center, column, container, row};
use iced::{Center, Fill};

use super::sight::Sight;
use super::{Message, card};
use crate::art::{Art, Character, Icon, Mood};
use crate::fit::Fit;
use crate::look::{GOLD, GOLD_LIP, GOLD_PALE, INK, MINT, MUTED, PAPER};
use crate::screen::table::{Action, Terms};
use crate::screen::words;
use crate::widget::{Element, Face, Layer, Type, button, icon, label, page, picture, surface};

/// Why the game ended.
pub(super) fn reason(sight: &Sight<'_>) -> String {
    let game = &sight.game;
    let is_out = |&seat: &Seat| game.card(seat).penalties() == Card::PENALTY_LIMIT;
    match (sight.snapshot.forfeited, game.seats().iter().find(is_out)) {
        (Some(seat), _) => format!("{} left the game.", sight.name(seat)),
        (None, Some(seat)) => format!("{} took a fourth penalty.", sight.name(seat)),
        (None, None) => "A second row was locked.".to_owned(),
    }
}

fn headline(sight: &Sight<'_>, winners: Seats) -> String {
    let names = words::list(winners.iter().map(|seat| sight.name(seat)));
    match winners.len() {
        _ if sight.game.seats().len() == 1 => {
            let score = card::points(sight.game.card(Seat::FIRST).score());
            format!("{} scores {score}!", sight.name(Seat::FIRST))
        }
        1 => format!("{names} wins!"),
        2 => format!("{names} share the win!"),
        count => format!("{count} players share the win!"),
    }
}

/// How a series stands, if this round is part of one.
fn series(sight: &Sight<'_>) -> Option<String> {
    let (tally, length) = (&sight.snapshot.tally, sight.snapshot.setup.best_of());
    let names = |seats: Seats| words::list(seats.iter().map(|seat| sight.name(seat)));
    Some(match tally.series_winners() {
        _ if length == BestOf::One => return None,
        Some(winners) if winners.len() == 1 => format!("{} wins the series!", names(winners)),
        Some(_) => "The series is tied!".to_owned(),
        None => {
            let wins = sight.game.seats().iter().map(|seat| (seat, tally.series_wins(seat)));
            let wins = wins.filter(|&(_, wins)| wins > 0);
            let wins = wins.map(|(seat, wins)| format!("{} {wins}", sight.name(seat)));
            format!("Rounds won so far: {}.", words::list(wins))
        }
    })
}

pub(super) fn view(
    sight: &Sight<'_>,
    winners: Seats,
    top: Element<'static, Message>,
    terms: Terms,
    fit: Fit,
) -> Layer<'static, Message> {
    let standing = |seat: Seat| Reverse((winners.contains(seat), sight.game.card(seat).score()));
    let mut seats: Vec<_> = sight.game.seats().iter().collect();
    seats.sort_by_key(|&seat| standing(seat));
    let lines = seats.iter().map(|&seat| {
        let place = 1 + seats.iter().filter(|&&other| standing(other) < standing(seat)).count();
        terms.dress(line(sight, seat, place, fit), seat, fit.pick(54.0, 42.0))
    });

    let side = if seats.len() > 3 { fit.pick(130, 76) } else { fit.pick(210, 150) };
    let figures = winners.iter().take(2).map(|seat| {
        let character = Character::of(sight.snapshot.setup.player(seat).role);
        picture(Art::Chibi(character, Mood::Cheer), side, side).into()
    });
    let words = column![
        label(headline(sight, winners), Type::RESULT.sized(fit.pick(44.0, 32.0))).paint(GOLD),
        label(reason(sight), Type::BODY).paint(MINT),
        series(sight).map(|words| label(words, Type::BODY)),
    ];
    let is_decided = sight.snapshot.tally.series_winners().is_some();
    let again = if is_decided { "Play again" } else { "Next round" };
    let buttons = [
        button("Home", Icon::Home, Face::GREEN).on_press(Message::Asked(Action::Home)),
        button("See the cards", Icon::Grid, Face::GREEN).on_press(Message::LookBack(true)),
        button("Review", Icon::Lens, Face::GREEN)
            .on_press_if(terms.can_review(sight.snapshot), Message::Asked(Action::Review)),
        terms.rematch_button(again, Icon::Again, Message::Asked(Action::NextRound)),
    ];
    let buttons = buttons.map(|button| button.width(Fill).height(fit.pick(62, 52)).into());
    let content = column![
        Row::with_children(figures).push(words).spacing(12).align_y(Center),
        Column::with_children(lines).spacing(fit.pick(8, 6)),
        Row::with_children(buttons).spacing(fit.gap()),
    ];
    let content = content.spacing(fit.pick(18, 12)).align_x(Center).width(fit.pick(960, 820));
    Layer::new("qwixx results", page(top, center(content), fit)).focus_on(again)
}

fn line(sight: &Sight<'_>, seat: Seat, place: usize, fit: Fit) -> Element<'static, Message> {
    let (player, card) = (sight.snapshot.setup.player(seat), sight.game.card(seat));
    let side = fit.pick(52.0, 40.0);
    let total = container(label(card::points(card.score()), fit.pick(Type::RESULT, Type::TITLE)));
    let content = row![
        container(label(place.to_string(), Type::TITLE).paint(MUTED)).center_x(28),
        picture(Art::Portrait(Character::of(player.role)), side, side),
        label(player.name.as_str(), Type::TITLE).width(Fill),
        (place == 1).then(|| icon(Icon::Crown, 28.0).paint(GOLD_LIP)),
        card::penalties(card, 0.4 * side),
        card::sum(card, side - 8.0),
        label("=", Type::LABEL).paint(MUTED),
        surface(Face::flat(INK, PAPER, 12.0), total.center_x(fit.pick(96, 76)).center_y(side)),
    ];
    let face = if place == 1 {
        Face { fill: GOLD_PALE, ..Face::CARD.lip(GOLD_LIP, 5.0).outline(GOLD, 3.0) }
    } else {
        Face { lip_height: 5.0, ..Face::CARD }
    };
    surface(face.radius(16.0), content.spacing(10).align_y(Center).padding([fit.pick(8, 6), 12]))
}
