//! Reading off the widgets what a screen reader is to know.

use std::any::Any;

use iced::advanced::widget::Id;
use iced::advanced::widget::operation::{Focusable, Operation, Outcome};
use iced::{Rectangle, Size};

use crate::app::App;
use crate::widget::{Description, Focus, Landmark, LayerRole, TextRole, WantsDetail};
use crate::words::bidi::is_direction_control;

/// The top layer of the window, and the notices above it. It is also the operation that reads them.
#[doc(hidden)]
#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub(super) title: String,
    /// The window's size in units of layout, and the pixels for each.
    pub(super) size: Size,
    pub(super) density: f32,
    pub(super) layer: (&'static str, LayerRole),
    pub(super) items: Vec<Item>,
    /// The texts that are announced when they appear or change.
    pub(super) live: Vec<String>,
    /// The lists of items that will go on once the present one is closed.
    outer: Vec<Vec<Item>>,
    is_focus_offered: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Item {
    pub(super) content: Content,
    pub(super) bounds: Rectangle,
    pub(super) children: Vec<Item>,
}

#[derive(Debug, Clone)]
pub(super) enum Content {
    Control { description: Description, takes_focus: bool },
    Text(String, TextRole),
}

impl Outline {
    /// The operation that gives the outline of the view of `app`.
    pub fn of(app: &App) -> Self {
        crate::widget::narrate();
        let (title, size, density) = (app.title(), app.room(), app.look().density);
        Self { title, size, density, ..Self::default() }
    }

    /// The title of the layer.
    pub(super) fn heading(&self) -> Option<&str> {
        self.items.iter().find_map(|item| match &item.content {
            Content::Text(words, TextRole::Heading) => Some(words.as_str()),
            _ => None,
        })
    }

    fn add(&mut self, content: Content, bounds: Rectangle) {
        self.items.push(Item { content, bounds, children: Vec::new() });
    }

    fn on_landmark(&mut self, landmark: Landmark) {
        match landmark {
            // An open list comes after the layer that it covers.
            Landmark::Layer(name, role) => (self.layer, self.items) = ((name, role), Vec::new()),
            Landmark::Open => self.outer.push(std::mem::take(&mut self.items)),
            Landmark::Close => {
                let outer = self.outer.pop().unwrap_or_default();
                let children = std::mem::replace(&mut self.items, outer);
                if let Some(parent) = self.items.last_mut() {
                    parent.children = children;
                }
            }
            Landmark::Text(role) => {
                let last = self.items.last_mut().map(|item| &mut item.content);
                if let Some(Content::Text(words, own)) = last {
                    *own = role;
                    let is_live = role == TextRole::Live && !words.is_empty();
                    self.live.extend(is_live.then(|| words.clone()));
                }
            }
            Landmark::Instead(words, role) => {
                self.text(None, Rectangle::default(), &words);
                self.on_landmark(Landmark::Text(role));
            }
        }
    }
}

impl Operation<Self> for Outline {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation<Self>)) {
        operate(self);
    }

    fn text(&mut self, _id: Option<&Id>, bounds: Rectangle, text: &str) {
        let words = text.replace(is_direction_control, "").replace('\n', " ");
        self.add(Content::Text(words, TextRole::Plain), bounds);
    }

    fn custom(&mut self, _id: Option<&Id>, bounds: Rectangle, state: &mut dyn Any) {
        if let Some(description) = state.downcast_ref::<Description>() {
            let takes_focus = std::mem::take(&mut self.is_focus_offered);
            self.add(Content::Control { description: description.clone(), takes_focus }, bounds);
        } else if let Some(landmark) = state.downcast_ref::<Landmark>() {
            self.on_landmark(landmark.clone());
            if let (Landmark::Instead(..), Some(item)) = (landmark, self.items.last_mut()) {
                item.bounds = bounds;
            }
        } else if let Some(WantsDetail(wants)) = state.downcast_mut() {
            *wants = true;
        } else if state.is::<Focus>() {
            self.is_focus_offered = true;
        }
    }

    /// Only text fields have iced's kind of focus, and each has just been described.
    fn focusable(&mut self, _id: Option<&Id>, _bounds: Rectangle, state: &mut dyn Focusable) {
        let last = self.items.last_mut().map(|item| &mut item.content);
        if let Some(Content::Control { description, takes_focus }) = last {
            (description.state.is_focused, *takes_focus) = (state.is_focused(), true);
        }
    }

    fn finish(&self) -> Outcome<Self> {
        Outcome::Some(self.clone())
    }
}
