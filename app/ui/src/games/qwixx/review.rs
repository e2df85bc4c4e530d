//! The parts of a review that are Qwixx's own.

use crisscross_engine::coach::Grade;
use crisscross_engine::qwixx::{Breakdown, Dice, Game, Turn};
use iced::widget::{Column, Row, column};

use super::card::{CardPicture, crosses};
use super::{advice, terms};
use crate::art::DieColour;
use crate::component::prelude::*;
use crate::component::review::comment::{Comment, clock_tag, grade_style, tag};
use crate::component::review::{Message, Parts, Reviewer};
use crate::words::points;

/// What the value of a position is counted in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Unit {
    Chance,
    Points,
}

impl Unit {
    fn whole(self, value: f32) -> i32 {
        (value * if self == Self::Chance { 100.0 } else { 1.0 }).round() as i32
    }

    /// Such as "12%" or "12 points".
    fn amount(self, value: f32) -> String {
        self.with_sign("", value)
    }

    fn signed(self, value: f32) -> String {
        self.with_sign(if self.whole(value) > 0 { "+" } else { "" }, value)
    }

    fn with_sign(self, sign: &str, value: f32) -> String {
        let number = format!("{sign}{}", points(self.whole(value)));
        match self {
            Self::Chance => tr!("percent", percent = number),
            Self::Points => tr!("qwixx-points", points = number, count = self.whole(value).abs()),
        }
    }
}

/// The turn in view, and the game as its players saw it when they chose.
struct Roll {
    turn: Turn,
    game: Game,
}

/// What the tray and the seats' rows are drawn from.
#[derive(Clone, Copy)]
struct TurnView<'a> {
    reviewer: &'a Reviewer,
    game: &'a Game,
    roll: Option<&'a Roll>,
    unit: Unit,
    fit: Fit,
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
    let played = roll.as_ref().map(|roll| roll.turn.choice(seat)).unwrap_or_default();
    let advised = verdict.and_then(|verdict| verdict.better).unwrap_or_default();
    let large_card = CardPicture::of(game, seat).large(played, advised);
    let breakdown = reviewer.review.breakdown(seat);
    let card = column![large_card, breakdown_row(breakdown, unit, fit)].spacing(fit.pick(10, 6));
    let turn = TurnView { reviewer, game, roll: roll.as_ref(), unit, fit };
    let picture = column![tray(turn), surface(Face::CARD, card.padding(fit.pick(14, 8)))];
    let lines = game.seats().iter().map(|seat| seat_row(turn, seat));
    Parts {
        picture: picture.spacing(fit.pick(12, 8)).into(),
        comment: match &roll {
            Some(roll) => comment(reviewer, roll, unit),
            None => overview(reviewer, breakdown, unit),
        },
        list: Column::with_children(lines).spacing(2).padding(8).height(Fill).into(),
        seat,
        caption: match unit {
            Unit::Chance => tr!("qwixx-review-chance", name),
            Unit::Points => tr!("qwixx-review-expected", name),
        },
        unit: "turn",
    }
}

fn comment(reviewer: &Reviewer, roll: &Roll, unit: Unit) -> Comment {
    let (seat, game) = (reviewer.seat, &roll.game);
    let played = roll.turn.choice(seat);
    let (kind, _) = advice::describe(game, seat, played);
    let title =
        tr!("qwixx-review-title", kind, subject = terms::subject(game.sheet(), crosses(played)));
    let verdict = reviewer.review.choice(reviewer.moment, seat);
    let Some(verdict) = verdict else { return Comment::pending(title) };
    let (cost, luck) = (unit.amount(verdict.cost), unit.amount(verdict.luck.abs()));
    let is_timed_out = reviewer.review.is_timed_out(reviewer.moment, seat);
    let choice = match (verdict.grade, unit) {
        _ if is_timed_out => tr!("qwixx-review-timed-out"),
        _ if verdict.was_forced => tr!("qwixx-review-forced"),
        (Grade::Best, _) => tr!("qwixx-review-best"),
        (_, Unit::Chance) => tr!("qwixx-review-cost-chance", amount = cost),
        (_, Unit::Points) => tr!("qwixx-review-cost-points", amount = cost),
    };
    let dice = match unit.whole(verdict.luck) {
        0 => tr!("qwixx-review-average"),
        1.. => tr!("qwixx-review-lucky", amount = luck),
        _ => tr!("qwixx-review-unlucky", amount = luck),
    };
    let better = verdict.better.map(|it| advice::improvement(game, seat, verdict.played, it));
    let verdict = (!is_timed_out).then_some((verdict.grade, false));
    Comment { title, sentences: vec![choice, dice], verdict, better, is_timed_out }
}

fn overview(reviewer: &Reviewer, breakdown: Option<Breakdown>, unit: Unit) -> Comment {
    let name = reviewer.name(reviewer.seat);
    let count = reviewer.mistakes(reviewer.seat.into()).count();
    let mut sentences = match breakdown {
        None => vec![tr!("qwixx-review-pending")],
        Some(breakdown) => {
            let luck = match unit.whole(breakdown.luck) {
                -9..=9 => "fair",
                10.. => "good",
                _ => "bad",
            };
            let amount = Unit::Chance.amount(breakdown.share_of_luck());
            vec![tr!("qwixx-review-overview", luck, name, count), tr!("qwixx-review-luck", amount)]
        }
    };
    sentences.push(tr!("qwixx-review-how"));
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}

/// The roll of the turn in view, and the score after it.
fn tray<'a>(TurnView { reviewer, game, roll, fit, .. }: TurnView<'_>) -> Element<'a, Message> {
    use DieColour::{Blue, Green, Red, White, Yellow};
    let side = fit.pick(60.0, 42.0);
    let faces = roll.map(|roll| roll.turn.dice()).map_or([None; 6], Dice::faces);
    let dice = [White, White, Red, Yellow, Green, Blue].into_iter().zip(faces);
    let dice =
        dice.filter_map(|(colour, face)| Some(picture(Art::Die(colour, face?), side, side).into()));
    let words = match roll {
        Some(roll) => tr!("qwixx-review-rolled", name = reviewer.name(roll.turn.roller())),
        None => tr!("qwixx-review-before"),
    };
    let card = game.card(reviewer.seat);
    let score = tr!("qwixx-review-score", score = points(card.score()));
    let penalties =
        label(tr!("qwixx-review-penalties", count = card.penalties()), TextStyle::CAPTION);
    let totals =
        row![penalties.paint(MINT), label(score, fit.pick(TextStyle::TITLE, TextStyle::BUTTON))];
    // They wrap rather than squeeze out the roller's name.
    let totals = totals.spacing(12).align_y(Center).wrap().vertical_spacing(0);
    let content = row![
        Row::with_children(dice).spacing(2),
        label(words, TextStyle::LABEL).width(Fill),
        container(totals).max_width(fit.pick(320, 190)),
    ];
    surface(Face::BAR, content.spacing(12).align_y(Center).height(side + 8.0).padding([0, 14]))
}

/// How the whole game went for the card in view: a sum from its first prospects to its result.
fn breakdown_row<'a>(breakdown: Option<Breakdown>, unit: Unit, fit: Fit) -> Element<'a, Message> {
    let entry = |name: String, figure: &dyn Fn(Breakdown) -> String| {
        let figure = breakdown.map_or("…".to_owned(), figure);
        let content = column![
            label(name, TextStyle::CAPTION.sized(fit.pick(14.0, 12.0))).paint(MUTED),
            label(figure, fit.pick(TextStyle::BUTTON, TextStyle::LABEL)),
        ];
        surface(Face::WELL, content.spacing(-3.0).padding([3, 4]).width(Fill).align_x(Center))
    };
    row![
        entry(tr!("qwixx-review-start"), &|it| unit.amount(it.start)),
        entry(tr!("qwixx-review-dice"), &|it| unit.signed(it.luck)),
        // Alone, whatever was not the dice was the player.
        entry(tr!("qwixx-review-own"), &|it| {
            unit.signed(if unit == Unit::Points { it.rest() } else { 0.0 } - it.cost)
        }),
        breakdown
            .filter(|it| it.clock > 0.0)
            .map(|_| entry(tr!("qwixx-review-clock"), &|it| unit.signed(-it.clock))),
        (unit == Unit::Chance)
            .then(|| entry(tr!("qwixx-review-rivals"), &|it| unit.signed(it.rest()))),
        entry(tr!("qwixx-review-end"), &|it| unit.amount(it.end)),
    ]
    .spacing(fit.pick(8, 5))
    .into()
}

/// What `seat` did with the roll, and what that cost. Pressing it shows their card.
fn seat_row<'a>(turn: TurnView<'_>, seat: Seat) -> Element<'a, Message> {
    let TurnView { reviewer, game, roll, unit, fit } = turn;
    let height = if game.seats().len() > 3 { fit.pick(46.0, 32.0) } else { fit.pick(56.0, 48.0) };
    let choice = roll.map(|roll| advice::describe(&roll.game, seat, roll.turn.choice(seat)));
    let choice = choice.map(|(kind, boxes)| tr!("qwixx-review-choice", kind, boxes));
    let verdict =
        reviewer.review.choice(reviewer.moment, seat).filter(|it| it.grade != Grade::Best);
    let cost = verdict.map(|verdict| {
        let (_, fill, text) = grade_style(verdict.grade);
        tag(unit.signed(-verdict.cost), fill, text)
    });
    let cost = reviewer.review.is_timed_out(reviewer.moment, seat).then(clock_tag).or(cost);
    let content = row![
        portrait(reviewer.game.setup.player(seat), height - 8.0),
        container(label(reviewer.name(seat), TextStyle::LABEL)).max_width(96),
        container(label(choice.unwrap_or_default(), TextStyle::CAPTION).paint(MUTED).whole())
            .width(Fill),
        cost.unwrap_or_else(|| space().into()),
    ];
    let face = if seat == reviewer.seat { Face::CHOSEN_ROW } else { Face::OPTION };
    let name = phrase!("qwixx-review-card", seat = seat.index() + 1);
    let line = Control::new(name, face, content.spacing(8).align_y(Center)).role(Role::Option);
    let line = line.selected(seat == reviewer.seat).value(reviewer.name(seat));
    line.on_press(Message::SeatChosen(seat)).width(Fill).height(height).padding([0, 8]).into()
}
