//! The review of a game of Qwixx.

mod comparison;
mod highlights;
mod outcome;
mod page;
mod seats;

use crisscross_engine::qwixx::{BoxState, Card, Choice, Game, Row, Turn};
use iced::widget::column;

use super::card::{self, CardPicture, crosses};
use super::{advice, die, terms};
use crate::component::prelude::*;
use crate::component::review::comment::Comment;
use crate::component::review::{Message, Reviewer};
use outcome::Outcome;
use page::Parts;

/// The luck from which a roll, and a whole game's rolls, are called good or bad: in hundredths of
/// the chance to win, or in a lone player's points.
const NOTABLE_ROLL: f32 = 2.0;
const NOTABLE_GAME: f32 = 10.0;

/// A turn, and the game as its players saw it when they chose.
struct Roll {
    turn: Turn,
    game: Game,
}

impl Roll {
    /// `turn`, played from the position `before` it.
    fn new(before: &Position, turn: Turn) -> Option<Self> {
        let Position::Qwixx(before) = before else { return None };
        let mut game = before.clone();
        game.roll(turn.dice()).ok().map(|()| Self { turn, game })
    }

    fn outcome(&self, seat: Seat, choice: Choice) -> Outcome {
        Outcome::of(&self.game, seat, choice)
    }
}

/// What every part of the page is drawn from.
#[derive(Clone, Copy)]
struct TurnView<'a> {
    reviewer: &'a Reviewer,
    /// After the turn in view. The overview, which has no roll, shows how the game ended.
    game: &'a Game,
    roll: Option<&'a Roll>,
    fit: Fit,
}

impl TurnView<'_> {
    /// Nothing while a house rule keeps the scores secret.
    fn score(self, seat: Seat) -> Option<String> {
        let Snapshot { setup, winners, .. } = self.reviewer.game();
        let is_hidden = setup.house_rules().hide_scores && winners.is_none();
        (!is_hidden).then(|| words::points(self.game.card(seat).score()))
    }

    fn played(self, seat: Seat) -> Choice {
        self.roll.map(|roll| roll.turn.choice(seat)).unwrap_or_default()
    }
}

pub(crate) fn view(reviewer: &Reviewer, fit: Fit) -> Layer<'_, Message> {
    let name = reviewer.name(reviewer.seat);
    let (Position::Qwixx(game), Position::Qwixx(end)) =
        (&*reviewer.position, &reviewer.game().position)
    else {
        unreachable!("a round is of one game from start to end")
    };
    let roll = game.turns().last().and_then(|&turn| Roll::new(&reviewer.earlier, turn));
    let game = if roll.is_some() { game } else { end };
    let turn = TurnView { reviewer, game, roll: roll.as_ref(), fit };
    let comment = roll.as_ref().map_or_else(|| overview(reviewer), |roll| comment(reviewer, roll));
    let highlights = highlights::view(reviewer, end, fit);
    // Alone there are no other cards to list.
    let (list, beside_graph, caption) = match game.seats().len() {
        1 => (container(highlights).padding(10).into(), None, tr!("qwixx-review-expected", name)),
        _ => (seats::view(reviewer, turn), Some(highlights), tr!("qwixx-review-chance", name)),
    };
    let parts = Parts {
        picture: column![tray(turn), large_card(turn)].spacing(fit.pick(12, 8)).into(),
        comment: comment.view(fit.pick(226.0, 190.0), fit),
        list,
        beside_graph,
        caption,
        is_overview: roll.is_none(),
    };
    page::view(reviewer, parts, fit)
}

/// The card in view with both choices on it, and under it what each of them does.
fn large_card<'a>(turn: TurnView<'_>) -> Element<'a, Message> {
    let TurnView { reviewer, game, roll, fit } = turn;
    let (seat, played) = (reviewer.seat, turn.played(reviewer.seat));
    let advised =
        reviewer.review().choice(reviewer.moment(), seat).and_then(|verdict| verdict.better);
    let skipped = roll.map(|roll| roll.outcome(seat, played).skipped).unwrap_or_default();
    let rows = CardPicture::of(game, seat).large(played, skipped, advised.unwrap_or_default());
    let below = match roll {
        Some(roll) => comparison::view(reviewer, roll, fit),
        None => totals(game.card(seat), fit),
    };
    let content = column![rows, container(below).height(fit.pick(58, 46))];
    surface(card::PAPER, content.spacing(fit.pick(10, 6)).padding(fit.pick(14, 9)))
}

/// "good", "bad" or "fair", for `luck` in the coach's units.
fn luck_key(reviewer: &Reviewer, luck: f32, notable: f32) -> &'static str {
    let is_alone = reviewer.game().setup.players().len() == 1;
    match luck * if is_alone { 1.0 } else { 100.0 } {
        luck if luck >= notable => "good",
        luck if luck <= -notable => "bad",
        _ => "fair",
    }
}

fn comment(reviewer: &Reviewer, roll: &Roll) -> Comment {
    let (seat, game) = (reviewer.seat, &roll.game);
    let played = roll.turn.choice(seat);
    let (kind, _) = advice::describe(game, seat, played);
    let title =
        tr!("qwixx-review-title", kind, subject = terms::subject(game.sheet(), crosses(played)));
    let verdict = reviewer.review().choice(reviewer.moment(), seat);
    let Some(verdict) = verdict else { return Comment::pending(title) };
    let is_timed_out = reviewer.review().is_timed_out(reviewer.moment(), seat);
    let luck = tr!("qwixx-review-roll", luck = luck_key(reviewer, verdict.luck, NOTABLE_ROLL));
    let sentences = match verdict.better {
        _ if is_timed_out => vec![tr!("qwixx-review-timed-out")],
        _ if verdict.was_forced => vec![tr!("qwixx-review-forced"), luck],
        Some(better) => vec![roll.outcome(seat, better).beats(&roll.outcome(seat, played))],
        None => vec![tr!("qwixx-review-best"), advice::reason(game, seat, played), luck],
    };
    let better = verdict.better.map(|better| {
        let (kind, boxes) = advice::describe(game, seat, better);
        let is_part = crosses(better).all(|own| crosses(played).any(|cross| cross == own));
        let kind = if kind == "cross" && is_part { "alone" } else { kind };
        tr!("qwixx-review-better", kind, boxes)
    });
    let verdict = (!is_timed_out).then_some((verdict.grade, false));
    Comment { title, sentences, verdict, better, is_timed_out }
}

fn overview(reviewer: &Reviewer) -> Comment {
    let name = reviewer.name(reviewer.seat);
    let count = reviewer.mistakes(reviewer.seat.into()).count();
    let found = match reviewer.review().breakdown(reviewer.seat) {
        None => tr!("qwixx-review-pending"),
        Some(breakdown) => {
            let luck = luck_key(reviewer, breakdown.luck, NOTABLE_GAME);
            tr!("qwixx-review-overview", luck, name, count)
        }
    };
    let sentences = vec![found, tr!("qwixx-review-how")];
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}

/// The roll of the turn in view, and the score after it.
fn tray<'a>(turn: TurnView<'_>) -> Element<'a, Message> {
    let TurnView { reviewer, game, roll, fit } = turn;
    let side = fit.pick(60.0, 42.0);
    let words = match roll {
        Some(roll) => tr!("qwixx-review-rolled", name = reviewer.name(roll.turn.roller())),
        None if reviewer.game().winners.is_some() => {
            tr!("qwixx-review-final-card", name = reviewer.name(reviewer.seat))
        }
        None => tr!("qwixx-review-card-so-far", name = reviewer.name(reviewer.seat)),
    };
    let penalties = tr!("qwixx-review-penalties", count = game.card(reviewer.seat).penalties());
    let score = turn.score(reviewer.seat).map(|score| {
        label(tr!("qwixx-review-score", score), fit.pick(TextStyle::TITLE, TextStyle::BUTTON))
    });
    let totals = row![roll.map(|_| label(penalties, TextStyle::CAPTION).paint(MINT)), score];
    // They wrap rather than squeeze out the roller's name.
    let totals = totals.spacing(12).align_y(Center).wrap().vertical_spacing(0);
    let content = row![
        roll.map(|roll| die::still(roll.turn.dice().faces(), side)),
        label(words, TextStyle::LABEL).whole().width(Fill),
        container(totals).max_width(fit.pick(320, 190)),
    ];
    surface(Face::BAR, content.spacing(12).align_y(Center).height(side + 8.0).padding([0, 14]))
}

/// What a card holds, counted.
fn totals<'a>(card: &Card, fit: Fit) -> Element<'a, Message> {
    let boxes = Row::COLOURED.into_iter().flat_map(Row::boxes);
    let skipped = boxes.filter(|&cross| card.state(cross) == BoxState::Skipped).count();
    let locks = Row::COLOURED.into_iter().filter(|&row| card.has_lock(row)).count();
    let totals = [
        (tr!("qwixx-review-total-crosses"), card.crosses().iter().count()),
        (tr!("qwixx-review-total-skipped"), skipped),
        (tr!("qwixx-review-total-locks"), locks),
        (tr!("qwixx-penalties"), card.penalties().into()),
    ];
    let wells = totals.map(|(name, count)| {
        let content = column![
            label(name, TextStyle::CAPTION.sized(fit.pick(14.0, 13.0))).paint(MUTED),
            label(count.to_string(), TextStyle::BUTTON.sized(fit.pick(22.0, 18.0))),
        ];
        surface(comparison::WELL, center(content.spacing(-3.0).align_x(Center)).padding([0, 4]))
    });
    row(wells).spacing(fit.pick(10, 6)).into()
}
