//! Reading what is on screen.

use std::any::Any;

use iced::Rectangle;
use iced::advanced::widget::Id;
use iced::advanced::widget::operation::{Focusable, Operation};

use crate::overlay::menu::BAR_HEIGHT;
use crate::widget::{CutShort, Description, Repeats, Role, WantsDetail};
use crate::words::bidi::is_direction_control;

/// Every text and control of the top layer, in reading order.
#[derive(Default)]
pub(super) struct Survey {
    pub(super) items: Vec<Item>,
    /// The texts with the marks that keep them in order.
    pub(super) drawn: Vec<String>,
    /// Those texts that end in an ellipsis, or lose lines, for want of room.
    pub(super) cut_short: Vec<String>,
    /// Where every click counts.
    pub(super) repeating: Vec<Rectangle>,
}

pub(super) struct Item {
    /// The text, or the control's name.
    words: String,
    pub(super) description: Option<Description>,
    pub(super) bounds: Rectangle,
}

impl Item {
    /// The field, if it is one.
    pub(super) fn field(&self) -> Option<&Description> {
        self.description.as_ref().filter(|it| it.role == Role::TextField)
    }

    /// A field shows what is typed in it, rather than its name.
    pub(super) fn label(&self) -> &str {
        self.field().and_then(|field| field.value.as_deref()).unwrap_or(&self.words)
    }
}

impl Survey {
    /// The index of the item that `label` means. See [`Rig::place`](super::Rig::place).
    pub(super) fn find(&self, label: &str) -> usize {
        let items = || self.items.iter().enumerate();
        let control = items().rfind(|(_, item)| {
            item.description.as_ref().is_some_and(|it| item.words == label || it.id == label)
        });
        let texts = items().filter(|(_, item)| item.label() == label);
        let found = control.or(texts.min_by_key(|(_, item)| item.bounds.center_y() < BAR_HEIGHT));
        let labels = || self.items.iter().map(Item::label).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("{label:?} is not among {:?}", labels())).0
    }

    fn add(&mut self, words: &str, description: Option<Description>, bounds: Rectangle) {
        let words = words.replace(is_direction_control, "");
        self.items.push(Item { words, description, bounds });
    }
}

impl Operation for Survey {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn text(&mut self, _id: Option<&Id>, bounds: Rectangle, text: &str) {
        self.add(text, None, bounds);
        self.drawn.push(text.to_owned());
    }

    fn custom(&mut self, _id: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(description) = state.downcast_ref::<Description>() {
            self.add(&description.name, Some(description.clone()), bounds);
        } else if let Some(WantsDetail(wants)) = state.downcast_mut() {
            *wants = true;
        } else if state.is::<CutShort>() {
            self.cut_short.extend(self.drawn.last().cloned());
        } else if state.is::<Repeats>() {
            self.repeating.push(bounds);
        }
    }

    /// Only text fields have iced's kind of focus, and each has just been described.
    fn focusable(&mut self, _id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        self.repeating.push(bounds);
        if let Some(field) = self.items.last_mut().and_then(|item| item.description.as_mut()) {
            field.state.is_focused = state.is_focused();
        }
    }
}
