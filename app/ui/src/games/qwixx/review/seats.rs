//! Everybody's card at the turn in view, and what they did with the roll.

use iced::Size;
use iced::widget::{column, responsive};

use super::TurnView;
use crate::component::prelude::*;
use crate::component::review::comment::{clock_tag, grade_style, tag};
use crate::component::review::{Message, Reviewer};
use crate::games::qwixx::advice;
use crate::games::qwixx::card::{CardPicture, crosses};

/// From this height a seat has its card under its name, and below the next no card at all.
const TALL: f32 = 100.0;
const LEAST_FOR_A_CARD: f32 = 48.0;

struct Entry {
    seat: Seat,
    card: CardPicture,
    choice: Option<String>,
    score: Option<String>,
}

pub(super) fn view<'a>(reviewer: &'a Reviewer, turn: TurnView<'_>) -> Element<'a, Message> {
    let entry = |seat| Entry {
        seat,
        card: CardPicture::of(turn.game, seat).with_fresh(crosses(turn.played(seat)).collect()),
        choice: turn.roll.map(|roll| {
            let (kind, boxes) = advice::describe(&roll.game, seat, turn.played(seat));
            tr!("qwixx-review-choice", kind, boxes)
        }),
        score: turn.score(seat),
    };
    let entries: Vec<_> = turn.game.seats().iter().map(entry).collect();
    let rows = responsive(move |room| {
        let size = Size::new(room.width, room.height / entries.len() as f32);
        column(entries.iter().map(|entry| entry.view(reviewer, size))).into()
    });
    container(rows).padding(8).into()
}

impl Entry {
    /// Pressing it shows this seat's card large.
    fn view<'a>(&self, reviewer: &Reviewer, size: Size) -> Element<'a, Message> {
        let Self { seat, card, .. } = *self;
        let face = portrait(reviewer.game().setup.player(seat), (size.height - 8.0).min(34.0));
        let name = label(reviewer.name(seat), TextStyle::LABEL).whole();
        let score = self.score.as_ref().map(|score| label(score, TextStyle::TITLE.sized(18.0)));
        let choice = self
            .choice
            .as_ref()
            .map(|choice| label(choice, TextStyle::CAPTION).paint(MUTED).whole().width(Fill));
        let content: Element<'a, Message> = if (LEAST_FOR_A_CARD..TALL).contains(&size.height) {
            let top = row![name.width(Fill), score].spacing(4).align_y(Center);
            let words = column![top, choice].spacing(-3.0).width(Fill);
            let card = container(card.view()).width(0.42 * size.width);
            row![face, words, card].spacing(6).align_y(Center).into()
        } else {
            let name = container(name).max_width(64);
            let choice = container(choice).width(Fill);
            let top = row![face, name, choice, self.tag(reviewer), score].height(34);
            let card = (size.height >= TALL).then(|| card.view());
            column![top.spacing(7).align_y(Center), card].spacing(3).into()
        };
        let is_chosen = seat == reviewer.seat;
        let face = if is_chosen { Face::CHOSEN_ROW } else { Face::OPTION };
        let line =
            Control::new(phrase!("qwixx-review-card", seat = seat.index() + 1), face, content);
        let line = line.role(Role::Option).selected(is_chosen).value(reviewer.name(seat));
        let above = (0.08 * size.height).min(8.0);
        let line = line.width(Fill).height(size.height).padding([above, 8.0]);
        line.on_press(Message::SeatChosen(seat)).into()
    }

    /// Nothing for a choice that was sound.
    fn tag<'a>(&self, reviewer: &Reviewer) -> Option<Element<'a, Message>> {
        let (review, moment) = (reviewer.review(), reviewer.moment());
        let error = review.grade(moment, self.seat).filter(|grade| grade.is_error());
        let error = error.map(grade_style).map(|(name, fill, text)| tag(name, fill, text));
        review.is_timed_out(moment, self.seat).then(clock_tag).or(error)
    }
}
