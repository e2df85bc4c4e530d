//! The parts of a review that are Qwixx's own.

use crisscross_engine::coach::Grade;
use crisscross_engine::qwixx::{Breakdown, Choice, ChoiceVerdict, Dice, Game, Turn};
use crisscross_engine::{Position, Seat};
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Fill};

use super::advice;
use super::card::CardPicture;
use crate::art::{Art, Character, DieColour};
use crate::component::review::comment::{Comment, clock_tag, looks, tag};
use crate::component::review::{Message, Parts, Reviewer};
use crate::fit::Fit;
use crate::palette::{MINT, MUTED};
use crate::widget::{Control, Element, Face, TextStyle, label, picture, surface};
use crate::words::{capitalised, count, points};

/// What worths are counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Unit {
    Chance,
    Points,
}

impl Unit {
    fn whole(self, worth: f32) -> i32 {
        (worth * if self == Self::Chance { 100.0 } else { 1.0 }).round() as i32
    }

    /// Such as "12%" or "12 points".
    fn amount(self, worth: f32) -> String {
        match (self, self.whole(worth)) {
            (Self::Chance, whole) => format!("{}%", points(whole)),
            (Self::Points, whole @ (-1 | 1)) => format!("{} point", points(whole)),
            (Self::Points, whole) => format!("{} points", points(whole)),
        }
    }

    fn signed(self, worth: f32) -> String {
        format!("{}{}", if self.whole(worth) > 0 { "+" } else { "" }, self.amount(worth))
    }
}

/// The turn in view, and the game as its players saw it when they chose.
struct Roll {
    turn: Turn,
    game: Game,
}

pub(super) fn parts<'a>(reviewer: &'a Reviewer, game: &Game, fit: Fit) -> Parts<'a> {
    let (seat, name) = (reviewer.seat, reviewer.name(reviewer.seat));
    let unit = if game.seats().len() == 1 { Unit::Points } else { Unit::Chance };
    let roll = game.turns().last().and_then(|&turn| {
        let Position::Qwixx(earlier) = &*reviewer.earlier else { return None };
        let mut game = earlier.clone();
        game.roll(turn.dice()).ok().map(|()| Roll { turn, game })
    });
    let verdict = reviewer.review.choice(reviewer.moment, seat);
    let paper = CardPicture::of(game, seat).large(
        roll.as_ref().map(|roll| roll.turn.choice(seat)).unwrap_or_default(),
        verdict.and_then(|verdict| verdict.better).unwrap_or_default(),
    );
    let breakdown = reviewer.review.breakdown(seat);
    let card = column![paper, account(breakdown, unit, fit)].spacing(fit.pick(10, 6));
    let picture = column![
        tray(reviewer, game, roll.as_ref(), fit),
        surface(Face::CARD, card.padding(fit.pick(14, 8))),
    ];
    let lines =
        game.seats().iter().map(|seat| line(reviewer, game, roll.as_ref(), seat, unit, fit));
    Parts {
        picture: picture.spacing(fit.pick(12, 8)).into(),
        comment: match &roll {
            Some(roll) => comment(reviewer, roll, verdict, unit),
            None => overview(reviewer, breakdown, unit),
        },
        list: Column::with_children(lines).spacing(2).padding(8).height(Fill).into(),
        seat,
        caption: match unit {
            Unit::Chance => format!("{name}’s chance to win"),
            Unit::Points => format!("The score that {name} can expect"),
        },
        unit: "Turn",
    }
}

fn comment(
    reviewer: &Reviewer,
    roll: &Roll,
    verdict: Option<ChoiceVerdict>,
    unit: Unit,
) -> Comment {
    let (seat, game) = (reviewer.seat, &roll.game);
    let title = capitalised(&advice::deed(game, seat, roll.turn.choice(seat)));
    let Some(verdict) = verdict else { return Comment::pending(title) };
    let (cost, luck) = (unit.amount(verdict.cost), unit.amount(verdict.luck.abs()));
    let is_timed_out = reviewer.review.is_timed_out(reviewer.moment, seat);
    let choice = match (verdict.grade, unit) {
        _ if is_timed_out => "The time ran out, so the clock settled this turn.".to_owned(),
        _ if verdict.was_forced => "There was nothing to cross.".to_owned(),
        (Grade::Best, _) => "It looks as good as any choice.".to_owned(),
        (_, Unit::Chance) => format!("It cost about {cost} in chances to win."),
        (_, Unit::Points) => format!("It cost about {cost} of the final score."),
    };
    let dice = match unit.whole(verdict.luck) {
        0 => "The roll was an average one.".to_owned(),
        1.. => format!("The roll was lucky, by about {luck}."),
        _ => format!("The roll was unlucky, by about {luck}."),
    };
    let better = verdict.better.map(|better| {
        let (deed, reason) = (advice::deed(game, seat, better), advice::reason(game, seat, better));
        let is_part = |of: Choice| {
            [Choice { white: None, ..of }, Choice { colour: None, ..of }].contains(&better)
        };
        if better != Choice::default() && is_part(verdict.played) {
            format!("Probably better: {deed} alone.")
        } else if reason.to_lowercase().starts_with(&deed) {
            format!("Probably better: {reason}")
        } else {
            format!("Probably better: {deed}. {reason}")
        }
    });
    let verdict = (!is_timed_out).then_some((verdict.grade, false));
    Comment { title, sentences: vec![choice, dice], verdict, better, is_timed_out }
}

fn overview(reviewer: &Reviewer, breakdown: Option<Breakdown>, unit: Unit) -> Comment {
    let name = reviewer.name(reviewer.seat);
    let mistakes = count(reviewer.mistakes(reviewer.seat.into()).count(), "mistake", "mistakes");
    let mut sentences = match breakdown {
        None => vec!["I am going through the turns…".to_owned()],
        Some(breakdown) => {
            let dice = match unit.whole(breakdown.luck) {
                -9..=9 => "fair",
                10.. => "kind",
                _ => "unkind",
            };
            vec![
                format!("The dice were {dice} to {name}, who seems to have made {mistakes}."),
                format!(
                    "About {} of the result was luck.",
                    Unit::Chance.amount(breakdown.share_of_luck())
                ),
            ]
        }
    };
    sentences.push("Step through the game with the arrows, or drag along the graph.".to_owned());
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}

/// The roll of the turn in view, and the score after it.
fn tray<'a>(
    reviewer: &Reviewer,
    game: &Game,
    roll: Option<&Roll>,
    fit: Fit,
) -> Element<'a, Message> {
    use DieColour::{Blue, Green, Red, White, Yellow};
    let side = fit.pick(60.0, 42.0);
    let faces = roll.map(|roll| roll.turn.dice()).map_or([None; 6], Dice::faces);
    let dice = [White, White, Red, Yellow, Green, Blue].into_iter().zip(faces);
    let dice =
        dice.filter_map(|(colour, face)| Some(picture(Art::Die(colour, face?), side, side).into()));
    let words = roll.map_or("Before the first roll".to_owned(), |roll| {
        format!("{} rolled", reviewer.name(roll.turn.roller()))
    });
    let card = game.card(reviewer.seat);
    let content = row![
        Row::with_children(dice).spacing(2),
        label(words, TextStyle::LABEL).width(Fill),
        label(count(card.penalties().into(), "penalty", "penalties"), TextStyle::CAPTION)
            .paint(MINT),
        label(
            format!("Score {}", points(card.score())),
            fit.pick(TextStyle::TITLE, TextStyle::BUTTON)
        ),
    ];
    surface(Face::BAR, content.spacing(12).align_y(Center).height(side + 8.0).padding([0, 14]))
}

/// How the whole game went for the card in view: a sum from its first prospects to its result.
fn account<'a>(breakdown: Option<Breakdown>, unit: Unit, fit: Fit) -> Element<'a, Message> {
    let entry = |name: &str, figure: &dyn Fn(Breakdown) -> String| {
        let content = column![
            label(name, TextStyle::CAPTION.sized(fit.pick(14.0, 12.0))).paint(MUTED),
            label(
                breakdown.map_or("…".to_owned(), figure),
                fit.pick(TextStyle::BUTTON, TextStyle::LABEL)
            ),
        ];
        surface(Face::WELL, content.spacing(-3.0).padding([3, 4]).width(Fill).align_x(Center))
    };
    row![
        entry("At the start", &|it| unit.amount(it.start)),
        entry("All the dice", &|it| unit.signed(it.luck)),
        // Alone, whatever was not the dice was the player.
        entry("Own choices", &|it| {
            unit.signed(if unit == Unit::Points { it.rest() } else { 0.0 } - it.cost)
        }),
        breakdown
            .filter(|it| it.clock > 0.0)
            .map(|_| entry("The clock", &|it| unit.signed(-it.clock))),
        (unit == Unit::Chance).then(|| entry("Rivals’ choices", &|it| unit.signed(it.rest()))),
        entry("In the end", &|it| unit.amount(it.end)),
    ]
    .spacing(fit.pick(8, 5))
    .into()
}

/// What `seat` did with the roll, and what that cost. Pressing it shows their card.
fn line<'a>(
    reviewer: &Reviewer,
    game: &Game,
    roll: Option<&Roll>,
    seat: Seat,
    unit: Unit,
    fit: Fit,
) -> Element<'a, Message> {
    let player = reviewer.game.setup.player(seat);
    let height = if game.seats().len() > 3 { fit.pick(46.0, 32.0) } else { fit.pick(56.0, 48.0) };
    let deed = roll.map(|roll| advice::deed(&roll.game, seat, roll.turn.choice(seat)));
    let verdict =
        reviewer.review.choice(reviewer.moment, seat).filter(|it| it.grade != Grade::Best);
    let cost = verdict.map(|verdict| {
        let (_, fill, text) = looks(verdict.grade);
        tag(unit.signed(-verdict.cost), fill, text)
    });
    let cost = reviewer.review.is_timed_out(reviewer.moment, seat).then(clock_tag).or(cost);
    let content = row![
        picture(Art::Portrait(Character::of(player.role)), height - 8.0, height - 8.0),
        container(label(reviewer.name(seat), TextStyle::LABEL)).max_width(96),
        label(deed.unwrap_or_default(), TextStyle::CAPTION).paint(MUTED).width(Fill),
        cost.unwrap_or_else(|| space().into()),
    ];
    let face = if seat == reviewer.seat { Face::CHOSEN_ROW } else { Face::OPTION };
    let name = format!("Card {}", seat.index() + 1);
    let line = Control::new(name, face, content.spacing(8).align_y(Center));
    line.on_press(Message::SeatChosen(seat)).width(Fill).height(height).padding([0, 8]).into()
}
