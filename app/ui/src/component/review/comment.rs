//! The card on which Fae gives the coach's verdict.

use crisscross_engine::coach::Grade;
use iced::widget::column;

use super::Message;
use crate::component::prelude::*;
use crate::component::tip;

#[derive(Debug, Default)]
pub(crate) struct Comment {
    pub(crate) title: String,
    pub(crate) sentences: Vec<String>,
    /// The grade, and whether it is proven.
    pub(crate) verdict: Option<(Grade, bool)>,
    /// The better move, and what speaks for it.
    pub(crate) better: Option<String>,
    /// Whether the clock made the move, which then has no grade.
    pub(crate) is_timed_out: bool,
}

/// A grade's name, its colour, and that of text on it.
pub(crate) fn grade_style(grade: Grade) -> (String, Paint, Paint) {
    match grade {
        Grade::Best => (tr!("review-grade-best"), GREEN, WHITE),
        Grade::Fine => (tr!("review-grade-fine"), MUTED, WHITE),
        Grade::Mistake => (tr!("review-grade-mistake"), GOLD, INK),
        Grade::Blunder => (tr!("review-grade-blunder"), RED, WHITE),
    }
}

/// A word or two in a small pill.
pub(crate) fn tag<'a, Message: 'a>(
    words: impl Into<String>,
    fill: Paint,
    text: Paint,
) -> Element<'a, Message> {
    let words = container(label(words, TextStyle::BADGE.sized(13.0))).padding([2, 9]);
    surface(Face::flat(fill, text, 11.0), words)
}

/// What stands in place of a grade for a move that the clock made.
pub(crate) fn clock_tag<'a, Message: 'a>() -> Element<'a, Message> {
    tag(tr!("review-timed-out"), MUTED, WHITE)
}

/// A grade, and whether it is proven.
pub(crate) fn verdict_tags<'a, Message: 'a>(grade: Grade, is_proven: bool) -> Element<'a, Message> {
    let (name, fill, text) = grade_style(grade);
    let basis = match is_proven {
        true => tag(tr!("proven"), INK, PAPER),
        false => tag(tr!("review-estimate"), WHITE, INK),
    };
    row![tag(name, fill, text), basis].spacing(6).into()
}

/// How Fae takes a move of that grade.
pub(crate) const fn mood(grade: Option<Grade>) -> Mood {
    match grade {
        None => Mood::Wave,
        Some(Grade::Best) => Mood::Cheer,
        Some(Grade::Fine) => Mood::Idle,
        Some(Grade::Mistake) => Mood::Think,
        Some(Grade::Blunder) => Mood::Surprised,
    }
}

impl Comment {
    /// For a move whose analysis has not arrived.
    pub(crate) fn pending(title: String) -> Self {
        Self { title, sentences: vec![tr!("review-pending")], ..Self::default() }
    }

    pub(crate) fn view(self, height: f32, fit: Fit) -> Element<'static, Message> {
        let mood = mood(self.verdict.map(|(grade, _)| grade));
        let tags = self.verdict.map(|(grade, is_proven)| verdict_tags(grade, is_proven));
        let tags = tags.or_else(|| self.is_timed_out.then(clock_tag));
        let (side, size) = (fit.pick(72, 54), fit.pick(18.0, 15.0));
        let title =
            column![label(self.title, TextStyle::TITLE.sized(fit.pick(21.0, 17.0))).live(), tags];
        let top = row![picture(Art::Chibi(Character::Fae, mood), side, side), title.spacing(3)];
        let text = |words, paint| {
            paragraph(words, TextStyle::BODY.sized(size), paint).line_height(1.2).live()
        };
        let better = self.better.map(|words| {
            let name = phrase!("review-retry");
            let retry = Control::new(&name, Face::KEY, label(&name.text, TextStyle::BADGE));
            let retry = retry.height(fit.pick(40, 34)).padding([0, 10]).on_press(Message::Retry);
            row![text(words, VIOLET).width(Fill), retry].spacing(8).align_y(Center)
        });
        let said = text(self.sentences.join(" "), INK);
        let content = column![top.spacing(8).align_y(Center), said, space().height(Fill), better];
        let content = content.spacing(3).padding(fit.pick(14, 10)).width(Fill);
        surface(tip::CARD, content.height(height))
    }
}
