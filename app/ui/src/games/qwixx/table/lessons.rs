//! The guided game: what Fae says at each point of it.

use crisscross_engine::qwixx::{Card, Choice, Cross, Row};
use iced::widget::{column, container, right, row};
use iced::{Center, Fill};

use super::seat_view::{Activity, SeatView};
use crate::art::{Art, Character, Mood};
use crate::component::table::Action;
use crate::component::tip;
use crate::fit::Fit;
use crate::palette::{BLUE, INK};
use crate::widget::{Element, TextStyle, label, paragraph, picture, surface};

/// A title, and a few sentences.
type Lesson = (&'static str, &'static str);

const WELCOME: Lesson = (
    "Welcome to Qwixx!",
    "The big card is yours. You cross numbers off it, and the more you cross in a row, the more \
     you score. I will mark my choice with a light bulb. Click Roll!",
);
const PENCILLED: Lesson = (
    "Pencilled in",
    "Nothing is final yet. Any boxes that you would jump over are struck out. Click Confirm when \
     you are happy, or Take back to choose again.",
);
const FREE_PASS: Lesson = (
    "Passing is free",
    "When somebody else rolls, you need not cross anything. This white sum is not worth the boxes \
     that it jumps over, so I would click Pass.",
);
const PENALTY: Lesson = (
    "A penalty",
    "Whoever rolls has to cross something, or lose 5 points. Sometimes that is the best there is, \
     and this is one of those times. Click Pass.",
);
const NOTHING_FITS: Lesson = (
    "Nothing fits",
    "The dice make no box that is still open on your card. It happens to everybody, and this time \
     it costs nothing. Click Pass.",
);
const LOCK: Lesson = (
    "You can lock a row!",
    "Cross the last number, and the padlock is yours: it scores as one more cross. The row then \
     shuts for everybody, and its die leaves the game.",
);
const LAST_PENALTY: Lesson = (
    "The end is near",
    "Somebody has three penalties, and a fourth ends the game at once. Boxes that you are saving \
     may never be used, so take points while you can.",
);
const LAST_LOCK: Lesson = (
    "The end is near",
    "One row is locked, and a second lock ends the game. Boxes that you are saving may never be \
     used, so take points while you can.",
);

/// One for each turn, while nothing calls for another. The last stays.
const COURSE: [Lesson; 9] = [
    (
        "Your roll: two crosses",
        "First you may cross the sum of the two white dice, in any row. Then you may add one white \
         die to a colour die, and cross that in its colour. Click a raised box.",
    ),
    (
        "Everybody plays",
        "It is not your roll, but everybody may cross the white sum, in any one row. The colour \
         dice are only for whoever rolled them.",
    ),
    (
        "Left to right",
        "In each row you can only go on to the right. A box that you jump over is lost for good, so \
         small jumps are good and big ones are dear.",
    ),
    (
        "Long rows pay",
        "Each cross in a row scores more than the one before. Three crosses make 6 points, six \
         make 21 and nine make 45.",
    ),
    (
        "The roller must cross",
        "On your own roll you need at least one cross. Without one you take a penalty, which costs \
         5 points.",
    ),
    (
        "Not all boxes are equal",
        "Two dice make 6, 7 and 8 often, but 2 and 12 hardly ever. So jumping over a 2 costs \
         little, and jumping over a 7 costs a lot.",
    ),
    (
        "The padlock",
        "The last number of a row needs five crosses before it. The padlock counts them for you, \
         and springs open when you have enough.",
    ),
    (
        "How it ends",
        "The game ends when two rows are locked, or when somebody takes a fourth penalty. The \
         highest score wins.",
    ),
    (
        "You know it all!",
        "Those are all the rules. I will go on marking my choice, or you can click Stop guiding \
         and play the rest by yourself.",
    ),
];

fn lesson(seat_view: &SeatView<'_>) -> (Mood, Lesson) {
    let (game, turn) = (&seat_view.game, seat_view.game.turn_number());
    let would_pass = seat_view.is_told_to_pass();
    let is_nearly_out = |seat| game.card(seat).penalties() + 1 == Card::PENALTY_LIMIT;
    match seat_view.activity {
        Activity::Rolling if turn == 1 => (Mood::Wave, WELCOME),
        _ if seat_view.is_tumbling => (Mood::Idle, COURSE[turn.clamp(1, COURSE.len()) - 1]),
        Activity::Stuck if seat_view.pass_costs() => (Mood::Sulk, PENALTY),
        Activity::Stuck => (Mood::Surprised, NOTHING_FITS),
        _ if seat_view.lit.iter().any(Cross::locks) => (Mood::Cheer, LOCK),
        _ if would_pass && seat_view.pass_costs() => (Mood::Sulk, PENALTY),
        Activity::Choosing if turn == 1 && seat_view.pick != Choice::default() => {
            (Mood::Cheer, PENCILLED)
        }
        // The course comes first, since a good player passes often.
        _ if would_pass && turn >= COURSE.len() => (Mood::Think, FREE_PASS),
        _ if game.seats().iter().any(is_nearly_out) => (Mood::Surprised, LAST_PENALTY),
        _ if Row::COLOURED.into_iter().any(|row| game.is_locked(row)) => (Mood::Think, LAST_LOCK),
        _ => (Mood::Idle, COURSE[turn.clamp(1, COURSE.len()) - 1]),
    }
}

pub(super) fn view(seat_view: &SeatView<'_>, fit: Fit) -> Element<'static, Action> {
    let (mood, (title, words)) = lesson(seat_view);
    let side = fit.pick(72, 56);
    let top = row![
        picture(Art::Chibi(Character::Fae, mood), side, side),
        label(title, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).paint(BLUE),
    ];
    let words = paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), INK).line_height(1.2);
    let content = column![
        top.spacing(8).align_y(Center),
        container(words).height(Fill),
        right(tip::link("Stop guiding").on_press(Action::StopGuiding)),
    ];
    surface(tip::CARD, content.spacing(4).padding(fit.pick(14, 10)).height(fit.pick(244, 222)))
}
