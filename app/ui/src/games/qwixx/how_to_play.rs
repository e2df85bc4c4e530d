//! The cards of How to play. Their pictures are of little games on the player's own sheet.

use std::convert::Infallible;

use crisscross_engine::Rules;
use crisscross_engine::qwixx::{Choice, Colour, Cross, Dice, Game, Move, Phase, Row, Sheet};
use iced::widget::{self, column};

use super::card::colours::RowColours;
use super::card::square::{Square, State};
use super::card::{self, CardPicture};
use super::die::Die;
use super::{Choices, score, terms};
use crate::art::DieColour;
use crate::component::prelude::*;
use crate::games::{HelpCard, Topic};

type Picture = Element<'static, Infallible>;

const MOST_CARDS: usize = 6;
/// The roll that the pictures are about: two white dice, then red, yellow, green and blue.
const ROLL: [u8; 6] = [4, 1, 3, 2, 6, 5];
/// Boxes by their row and column: those of a game that has just begun, and of a full row.
const EARLY: [(u8, u8); 5] = [(0, 0), (1, 1), (3, 0), (3, 2), (0, 1)];
const LOCKING: [(u8, u8); 9] =
    [(1, 1), (3, 0), (3, 2), (0, 0), (0, 1), (0, 3), (0, 5), (0, 7), (0, 10)];

pub(crate) fn topic(choices: &Choices) -> Topic {
    Topic {
        rules: Rules::Qwixx(choices.sheet),
        is_open_table: choices.open_table && choices.human_count() > 1,
        has_real_dice: choices.real_dice && choices.allows_real_dice(),
    }
}

pub(crate) fn cards(sheet: Sheet, topic: &Topic) -> Vec<HelpCard> {
    let mut cards = vec![
        HelpCard::new(
            tr!("qwixx-help-sheet", name = terms::sheet(sheet).text),
            tr!("qwixx-help-sheet-about", sheet = words::selector(sheet)),
            order(sheet),
        ),
        HelpCard::new(tr!("qwixx-help-white"), tr!("qwixx-help-white-about"), white_sum(sheet)),
        HelpCard::new(tr!("qwixx-help-roller"), tr!("qwixx-help-roller-about"), roller(sheet)),
        HelpCard::new(tr!("qwixx-help-lock"), tr!("qwixx-help-lock-about"), lock(sheet)),
    ];
    let open = topic.is_open_table.then(|| {
        HelpCard::new(tr!("qwixx-help-open"), tr!("qwixx-help-open-about"), open_table(sheet))
    });
    let real = topic
        .has_real_dice
        .then(|| HelpCard::new(tr!("qwixx-help-real"), tr!("qwixx-help-real-about"), real_dice()));
    let customs: Vec<_> = open.into_iter().chain(real).collect();
    // It is the one to spare, since the app does the sums.
    if cards.len() + customs.len() < MOST_CARDS {
        let (heading, words) = (tr!("qwixx-help-score"), tr!("qwixx-help-score-about"));
        cards.push(HelpCard::new(heading, words, scoring(sheet)));
    }
    cards.extend(customs);
    cards
}

fn boxes(places: &[(u8, u8)]) -> impl Iterator<Item = Cross> {
    places.iter().filter_map(|&(row, column)| Cross::new(row, column))
}

/// A game for one, in which the white dice have made each of `crosses` in turn.
fn crossed(sheet: Sheet, crosses: impl IntoIterator<Item = Cross>) -> Game {
    let mut game = Game::new(sheet, 1, Seat::FIRST);
    for cross in crosses {
        let sum = sheet.number(cross);
        let Ok(dice) = Dice::new([sum / 2, sum - sum / 2, 1, 1, 1, 1].map(Some)) else { continue };
        let choice = Move::Confirm(Choice { white: Some(cross), colour: None });
        let refusal = game.roll(dice).and_then(|()| game.play(Seat::FIRST, choice));
        debug_assert!(refusal.is_ok() && game.phase() == Phase::Rolling);
    }
    game
}

/// The card after `crosses`, of which the last stands out.
fn card(sheet: Sheet, crosses: impl IntoIterator<Item = Cross>) -> Picture {
    let crosses: Vec<_> = crosses.into_iter().collect();
    let last = Choice { white: crosses.last().copied(), colour: None };
    let card = CardPicture::of(&crossed(sheet, crosses), Seat::FIRST).large(
        last,
        Default::default(),
        Choice::default(),
    );
    let height = if sheet.has_bonus_rows() { 290 } else { 230 };
    on_paper(container(card).height(height))
}

fn on_paper(content: impl Into<Picture>) -> Picture {
    surface(card::PAPER.radius(14.0), container(content).padding(8))
}

fn order(sheet: Sheet) -> Picture {
    let bonus = Row::BONUS[0].boxes().nth(3).filter(|_| sheet.has_bonus_rows());
    card(sheet, boxes(&EARLY).chain(boxes(&[(0, 3)])).chain(bonus))
}

fn lock(sheet: Sheet) -> Picture {
    card(sheet, boxes(&LOCKING))
}

fn scoring(sheet: Sheet) -> Picture {
    let game = crossed(sheet, boxes(&LOCKING));
    let (own, small) = (game.card(Seat::FIRST), CardPicture::of(&game, Seat::FIRST).view());
    let total = label(format!("= {}", own.score()), TextStyle::RESULT);
    let sum = row![score::sum(own, 40.0), total].spacing(8).align_y(Center);
    on_paper(column![container(small).max_height(190), sum].spacing(12).align_x(Center))
}

fn die(index: usize, side: f32) -> Picture {
    let colour = index.checked_sub(2).and_then(|index| Colour::ALL.get(index).copied());
    let colour = colour.map_or(DieColour::White, |colour| RowColours::of(Some(colour)).die);
    let (face, seed) = (Some(ROLL[index]), 5 * index);
    let die = Die { colour, face, seed, tumble: 1.0, departure: 0.0, is_used: false };
    drawing(side, side, move |renderer, look, bounds| die.draw(renderer, look, bounds))
}

/// Two dice of the [`ROLL`], and what they make.
fn addition(one: usize, other: usize) -> Picture {
    let sign = |sign| label(sign, TextStyle::RESULT).paint(MINT);
    let sum = label((ROLL[one] + ROLL[other]).to_string(), TextStyle::RESULT.sized(52.0));
    let parts = row![die(one, 88.0), sign("+"), die(other, 88.0), sign("="), sum];
    parts.spacing(14).align_y(Center).into()
}

/// One box of the large card, on its row's colour.
fn square(sheet: Sheet, colour: Colour, number: u8, state: State) -> Picture {
    let square = sheet.find(colour, number).map(|cross| Square { sheet, cross, state });
    let band = Face::flat(RowColours::of(Some(colour)).band, INK, 16.0);
    let square = drawing(60, 64, move |renderer, look, place| {
        let Some(square) = square else { return };
        let face = square.face(10.0, false);
        face.draw(renderer, look, place, 0.0);
        square.draw(renderer, look, Rectangle { height: place.height - face.lip_height, ..place });
    });
    surface(band, container(square).padding(14))
}

fn white_sum(sheet: Sheet) -> Picture {
    let lit = Colour::ALL.map(|colour| square(sheet, colour, ROLL[0] + ROLL[1], State::LitWhite));
    let arrow = icon(Icon::Down, 32.0).paint(MINT);
    column![addition(0, 1), arrow, row(lit).spacing(16)].spacing(16).align_x(Center).into()
}

fn roller(sheet: Sheet) -> Picture {
    let line = |other, colour, state| {
        let square = square(sheet, colour, ROLL[0] + ROLL[other], state);
        let sum = container(addition(0, other)).width(Fill);
        row![sum, icon(Icon::Forward, 28.0).paint(MINT), square].spacing(10).align_y(Center)
    };
    let (white, green) =
        (line(1, Colour::Red, State::LitWhite), line(4, Colour::Green, State::LitColour));
    column![white, green].spacing(36).into()
}

fn key(name: impl Into<String>) -> Picture {
    let name = container(label(name, TextStyle::BUTTON)).padding([0, 12]).center_y(34);
    surface(Face::KEY, name)
}

/// Two people's cards, each with a cross in pencil, and the keys.
fn open_table(sheet: Sheet) -> Picture {
    let seat = |number: &str, crosses, colour| {
        let card = CardPicture::of(&crossed(sheet, boxes(crosses)), Seat::FIRST).view();
        let pencilled = square(sheet, colour, ROLL[0] + ROLL[1], State::Picked);
        let pencil = icon(Icon::Pencil, 26.0).paint(MINT);
        let parts = row![key(number), on_paper(container(card).height(96)), pencil, pencilled];
        parts.spacing(10).align_y(Center)
    };
    let words = container(label(tr!("qwixx-help-next-roll"), TextStyle::BUTTON)).padding([8, 18]);
    let keys = [tr!("key-red"), tr!("key-yellow"), tr!("key-green"), tr!("key-blue")];
    let keys = row(keys.map(key)).spacing(6);
    let settle =
        row![keys, space().width(Fill), key(tr!("key-next-roll")), surface(Face::GOLD, words)];
    let (first, second) =
        (seat("1", &EARLY[..], Colour::Red), seat("2", &EARLY[1..4], Colour::Green));
    column![first, second, settle.spacing(10).align_y(Center)].spacing(12).into()
}

/// The dice, each above the key that tells its face.
fn real_dice() -> Picture {
    let typed = (0..ROLL.len()).map(|index| {
        column![die(index, 68.0), key(ROLL[index].to_string())].spacing(14).align_x(Center).into()
    });
    let dice = widget::Row::with_children(typed).spacing(12);
    column![dice, key(tr!("home-key-enter"))].spacing(28).align_x(Center).into()
}
