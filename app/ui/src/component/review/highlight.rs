//! The moments of a round that mattered most, to click on.

use crisscross_engine::coach::Grade;
use iced::widget::column;

use super::comment::grade_style;
use super::{Message, Reviewer};
use crate::component::prelude::*;

#[derive(Debug)]
pub(crate) struct Highlight {
    pub(crate) moment: usize,
    pub(crate) weight: Weight,
    /// What happened, in a few words.
    pub(crate) words: String,
}

/// Why a moment matters, from least to most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Good,
    /// Something bad that was no mistake.
    Setback,
    Decisive,
    Error(Grade),
}

/// The `count` that matter most, in the order in which they happened. Of equals the later win.
pub(crate) fn weightiest(all: &[Highlight], count: usize) -> Vec<&Highlight> {
    let mut sorted: Vec<_> = all.iter().collect();
    sorted.sort_by_key(|highlight| highlight.weight);
    let mut kept = sorted.split_off(all.len().saturating_sub(count));
    kept.sort_by_key(|highlight| highlight.moment);
    kept
}

pub(crate) fn heading<'a>() -> Element<'a, Message> {
    label(tr!("review-highlights"), TextStyle::CAPTION).paint(MUTED).into()
}

/// One below the other, or a line that says that there are none.
pub(crate) fn list<'a>(
    highlights: Vec<&Highlight>,
    view: impl Fn(&Highlight) -> Control<'a, Message>,
) -> Element<'a, Message> {
    if highlights.is_empty() {
        return center(paragraph(tr!("review-no-highlights"), TextStyle::CAPTION, MUTED)).into();
    }
    column(highlights.into_iter().map(|highlight| view(highlight).into())).into()
}

impl Highlight {
    /// A disc whose colour and symbol tell what kind of moment it is.
    pub(crate) fn sign<'a>(&self, side: f32) -> Element<'a, Message> {
        let (symbol, fill, text) = match self.weight {
            Weight::Good => (Icon::Check, GREEN, WHITE),
            Weight::Setback => (Icon::Minus, MUTED, WHITE),
            Weight::Decisive => (Icon::Star, GREEN, WHITE),
            Weight::Error(grade) => {
                let (_, fill, text) = grade_style(grade);
                (Icon::Close, fill, text)
            }
        };
        let symbol = container(icon(symbol, 0.62 * side)).center(side);
        surface(Face::flat(fill, text, side / 2.0), symbol)
    }

    /// `content` as a control that goes to the moment.
    pub(crate) fn control<'a>(
        &self,
        reviewer: &Reviewer,
        content: impl Into<Element<'a, Message>>,
    ) -> Control<'a, Message> {
        let is_current = self.moment == reviewer.moment();
        let face = if is_current { Face::CHOSEN_ROW.radius(10.0) } else { Face::OPTION };
        let control =
            Control::new(phrase!("review-highlight", number = self.moment), face, content);
        let control = control.role(Role::Option).selected(is_current).value(&self.words);
        control.on_press(Message::WentTo(self.moment)).width(Fill).padding([0, 6])
    }
}
