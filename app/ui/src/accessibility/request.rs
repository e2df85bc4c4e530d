//! Handing a screen reader's request to the widgets.

use std::any::Any;

use accesskit::{Action, ActionData, ActionRequest};
use iced::Rectangle;
use iced::advanced::widget::{Id, Operation};
use iced::keyboard::key::Named;

use crate::widget::{Description, Gesture, Landmark, PendingGesture, WantsDetail};

/// Which control a node stands for.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Target {
    pub(super) layer: &'static str,
    pub(super) id: String,
}

/// Finds the target, which may have gone since it was asked for, and tells its stage what to do there.
pub(super) struct Request {
    target: Target,
    action: Action,
    text: Option<String>,
    layer: &'static str,
    found: Option<(Rectangle, Gesture)>,
}

impl Request {
    pub(super) fn new(target: &Target, request: ActionRequest) -> Self {
        let text = match request.data {
            Some(ActionData::Value(text)) => Some(text.into()),
            _ => None,
        };
        Self { target: target.clone(), action: request.action, text, layer: "", found: None }
    }

    fn gesture(&self, target: &Description) -> Option<Gesture> {
        Some(match self.action {
            Action::Click => Gesture::Tap,
            Action::Focus => Gesture::Focus,
            Action::Decrement => Gesture::Key(Named::ArrowLeft),
            Action::Increment => Gesture::Key(Named::ArrowRight),
            Action::SetValue => {
                let erased = target.value.as_ref()?.chars().count();
                Gesture::Retype { erased, text: self.text.clone()? }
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
