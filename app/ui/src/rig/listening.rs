//! The rig's screen reader.

use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId, TreeUpdate};
use iced::advanced::widget::operation;

use super::Rig;
use crate::accessibility::{Narrator, Outline};

impl Rig {
    /// The whole tree that a screen reader would find.
    #[doc(hidden)]
    pub fn tree(&mut self) -> TreeUpdate {
        Narrator::default().update(&self.outline()).swap_remove(0)
    }

    /// What a screen reader would have announced since the last call.
    #[doc(hidden)]
    pub fn listen(&mut self) -> String {
        let outline = self.outline();
        self.narrator.news(&outline).unwrap_or_default()
    }

    /// Asks for `action` on a node of the [tree](Self::tree), as a screen reader would.
    #[doc(hidden)]
    pub fn perform(&mut self, node: NodeId, action: Action, data: Option<ActionData>) -> &mut Self {
        let mut narrator = Narrator::default();
        narrator.update(&self.outline());
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node: node, data };
        let mut operation = narrator.perform(request).expect("that node is a control's");
        self.with_interface(|interface, renderer| interface.operate(renderer, &mut operation));
        self.settle().settle()
    }

    fn outline(&mut self) -> Outline {
        let mut outline = Outline::of(&self.app);
        self.with_interface(|interface, renderer| {
            interface.operate(renderer, &mut operation::black_box(&mut outline));
        });
        outline
    }
}
