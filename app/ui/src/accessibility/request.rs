//! Handing a screen reader's request to the widgets.

use std::any::Any;
use std::cmp::Ordering;

use accesskit::{Action, ActionData, ActionRequest};
use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};
use iced::keyboard::key::Named;

use crate::widget::{Description, Gesture, Landmark, PendingGesture, Role, WantsDetail};

/// Which control a node stands for.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Target {
    pub(super) layer: &'static str,
    pub(super) id: String,
}

/// The number that a slider's `value` begins with.
pub(super) fn number(value: &str) -> Option<f64> {
    value.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}

/// Finds the target, which may have gone since it was asked for, and tells its stage what to do there.
pub(super) struct Request {
    target: Target,
    action: Action,
    data: Option<ActionData>,
    layer: &'static str,
    found: Option<(Rectangle, Gesture)>,
}

impl Request {
    pub(super) fn new(target: &Target, request: ActionRequest) -> Self {
        let ActionRequest { action, data, .. } = request;
        Self { target: target.clone(), action, data, layer: "", found: None }
    }

    fn gesture(&self, target: &Description) -> Option<Gesture> {
        Some(match (self.action, &self.data, target.value.as_deref()) {
            (Action::Click, ..) => Gesture::Tap,
            (Action::Focus, ..) => Gesture::Focus,
            (Action::Decrement, ..) => Gesture::Key(Named::ArrowLeft),
            (Action::Increment, ..) => Gesture::Key(Named::ArrowRight),
            // Windows and Linux move a slider by naming a value. It takes one step that way.
            (Action::SetValue, Some(ActionData::NumericValue(wanted)), Some(value)) => {
                match wanted.partial_cmp(&number(value).filter(|_| target.role == Role::Slider)?)? {
                    Ordering::Less => Gesture::Key(Named::ArrowLeft),
                    Ordering::Equal => Gesture::Focus,
                    Ordering::Greater => Gesture::Key(Named::ArrowRight),
                }
            }
            (Action::SetValue, Some(ActionData::Value(text)), Some(old))
                if target.role == Role::TextField =>
            {
                Gesture::Retype { erased: old.chars().count(), text: text.to_string() }
            }
            _ => return None,
        })
    }
}

impl Operation for Request {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn custom(&mut self, _id: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(description) = state.downcast_mut::<Description>() {
            if (self.layer, &description.id) == (self.target.layer, &self.target.id) {
                self.found = self.gesture(description).map(|gesture| (bounds, gesture));
                // A board moves its own focus from square to square, and reads this.
                description.state.is_focused |= self.action == Action::Focus;
            }
        } else if let Some(&Landmark::Layer(name, _)) = state.downcast_ref() {
            self.layer = name;
        } else if let Some(WantsDetail(wants)) = state.downcast_mut() {
            *wants = true;
        } else if let Some(PendingGesture(pending)) = state.downcast_mut() {
            *pending = self.found.take().map(|(bounds, gesture)| (bounds.center(), gesture));
        }
    }
}
