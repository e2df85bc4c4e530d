//! How the [`Stage`](super::Stage) learns that a control was pressed, so that all of them click.

use std::any::Any;

use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};

/// A press that has yet to make its sound. A widget keeps this in its state, and shows it to
/// operations. As an operation it gathers the presses of all widgets.
#[derive(Debug, Default)]
pub(super) struct Press(pub(super) bool);

impl Operation for Press {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _id: Option<&Id>, _bounds: Rectangle, state: &mut dyn Any) {
        if let Some(Self(is_pressed)) = state.downcast_mut() {
            self.0 |= std::mem::take(is_pressed);
        }
    }
}
