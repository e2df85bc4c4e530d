//! Screen readers, through AccessKit. `docs/accessibility.md` has the design.
//!
//! An [`Outline`] is read off the widgets, a [`Narrator`] makes AccessKit's tree of it, and what a
//! screen reader asks for goes back to the widgets as the input that a person would give.

mod outline;
mod request;
mod tree;

use accesskit::{ActionRequest, NodeId, TreeUpdate};
use iced::advanced::widget::Operation;

use crate::widget::LayerRole;
pub use outline::Outline;
use request::Request;
use tree::Tree;

/// Keeps a screen reader up to date with one window.
#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Narrator {
    tree: Option<Tree>,
    /// The live texts that have been announced, and are still on screen.
    live: Vec<String>,
    unsaid: Vec<String>,
    /// The latest announcement, and how many there have been.
    said: Option<(u64, String)>,
}

impl Narrator {
    /// Has `words` announced with the next update.
    pub fn announce(&mut self, words: String) {
        self.unsaid.push(words);
    }

    /// What to tell AccessKit, in order, now that the window has this `outline`.
    pub fn update(&mut self, outline: &Outline) -> Vec<TreeUpdate> {
        let (tree, mut updates) = (Tree::of(outline), Vec::new());
        if self.tree.as_ref() != Some(&tree) {
            updates.push(tree.update(self.said.as_ref()));
        }
        // A move of the focus cuts speech short, so the announcement comes after it, in one piece.
        if let Some(words) = self.news(outline) {
            self.said = Some((self.said.as_ref().map_or(0, |(count, _)| count + 1), words));
            updates.push(tree.update(self.said.as_ref()));
        }
        self.tree = Some(tree);
        updates
    }

    /// The operation on the widgets that carries `request` out, if it can be.
    pub fn perform(&self, request: ActionRequest) -> Option<impl Operation + use<>> {
        Some(Request::new(self.tree.as_ref()?.target(request.target_node)?, request))
    }

    /// What there is to announce, if anything.
    pub(crate) fn news(&mut self, outline: &Outline) -> Option<String> {
        // A screen reader says a dialog's title by itself, but not a page's.
        let title = outline.heading().filter(|_| outline.layer.1 == LayerRole::Page);
        let live = title.map(str::to_owned).into_iter().chain(outline.live.iter().cloned());
        let before = std::mem::replace(&mut self.live, live.collect());
        let new = self.live.iter().filter(|words| !before.contains(words)).cloned();
        let mut sentences = Vec::new();
        for sentence in self.unsaid.drain(..).chain(new).map(with_full_stop) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }
}

/// Without one, a headline would run on into what follows it.
fn with_full_stop(words: String) -> String {
    if words.ends_with(['.', '!', '?', '…']) { words } else { words + "." }
}

/// The id of the window's node.
const ROOT: NodeId = NodeId(0);
