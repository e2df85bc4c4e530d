//! AccessKit's nodes for an outline.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use accesskit::{
    Action, Affine, Live, Node, NodeId, Rect, Role as NodeRole, TextPosition, TextSelection,
    TreeId, TreeInfo, TreeUpdate,
};
use iced::Rectangle;

use super::outline::{Content, Item, Outline};
use super::request::{Target, number};
use super::{ROOT, with_full_stop};
use crate::widget::{Description, LayerRole, Role, TextRole};
use crate::words::bidi::is_direction_control;
use crate::words::{Language, tr};

#[derive(Debug, PartialEq)]
pub(super) struct Tree {
    layer: (&'static str, LayerRole),
    window: Node,
    nodes: Vec<(NodeId, Node)>,
    /// Every id that is taken, and the control that has it, if any.
    ids: HashMap<NodeId, Option<Target>>,
    focus: NodeId,
}

impl Tree {
    pub(super) fn of(outline: &Outline) -> Self {
        let mut window = Node::new(NodeRole::Window);
        let whole = rect(Rectangle::with_size(outline.size));
        window.set_label(&*outline.title);
        window.set_language(Language::spoken().code());
        window.set_transform(Affine::scale(outline.density.into()));
        window.set_bounds(whole);
        let (layer, ids) = (outline.layer, HashMap::from([(ROOT, None)]));
        let mut tree = Self { layer, window, nodes: Vec::new(), ids, focus: ROOT };

        let mut node = Node::new(match layer.1 {
            // Orca would read out every text of a group each time that the focused control goes.
            LayerRole::Page => NodeRole::GenericContainer,
            LayerRole::Dialog => NodeRole::Dialog,
            LayerRole::Menu => NodeRole::Menu,
            LayerRole::List => NodeRole::ListBox,
        });
        if layer.1 != LayerRole::Page {
            node.set_modal();
            outline.heading().into_iter().for_each(|title| node.set_label(title));
        }
        node.set_bounds(whole);
        let id = tree.new_id("", None);
        node.set_children(tree.add_all(&outline.items, None));
        tree.nodes.push((id, node));
        tree.window.push_child(id);
        tree
    }

    /// All of it, with the latest announcement. Each has a node of its own, so that the same words
    /// can be said twice.
    pub(super) fn update(&self, announcement: Option<&(u64, String)>) -> TreeUpdate {
        let (mut window, mut nodes) = (self.window.clone(), self.nodes.clone());
        if let Some((number, words)) = announcement {
            let (id, mut node) = (NodeId(1 + number), Node::new(NodeRole::Label));
            node.set_value(plain(words));
            node.set_live(Live::Polite);
            window.push_child(id);
            nodes.push((id, node));
        }
        nodes.push((ROOT, window));
        let tree = Some(TreeInfo::new(ROOT));
        TreeUpdate { nodes, tree, tree_id: TreeId::ROOT, focus: self.focus }
    }

    pub(super) fn target(&self, id: NodeId) -> Option<&Target> {
        self.ids.get(&id)?.as_ref()
    }

    /// An id that stays the same for as long as `key` is on this layer.
    fn new_id(&mut self, key: &str, target: Option<Target>) -> NodeId {
        let mut hasher = DefaultHasher::new();
        (self.layer.0, key).hash(&mut hasher);
        // AccessKit panics on a repeated id, and two texts may well be alike.
        while self.ids.contains_key(&NodeId(hasher.finish())) {
            hasher.write_u8(0);
        }
        self.ids.insert(NodeId(hasher.finish()), target);
        NodeId(hasher.finish())
    }

    /// The texts within a control, its `parent`, are part of what that says of itself.
    fn add_all(&mut self, items: &[Item], parent: Option<&Description>) -> Vec<NodeId> {
        let mut ids = Vec::new();
        for item in items {
            match &item.content {
                Content::Control { description, takes_focus } => {
                    ids.push(self.add_control(description, *takes_focus, parent, item));
                }
                Content::Text(words, role) if parent.is_none() && !words.is_empty() => {
                    ids.push(self.add_text(words, *role, item.bounds));
                }
                Content::Text(..) => {}
            }
            if matches!(item.content, Content::Text(_, role) if role != TextRole::Cover) {
                let is_control = |it: &&Item| matches!(it.content, Content::Control { .. });
                let controls: Vec<_> = item.children.iter().filter(is_control).cloned().collect();
                ids.extend(self.add_all(&controls, parent));
            }
        }
        ids
    }

    fn add_text(&mut self, words: &str, role: TextRole, bounds: Rectangle) -> NodeId {
        let mut node = Node::new(NodeRole::Label);
        if role == TextRole::Heading {
            node.set_role(NodeRole::Heading);
            node.set_label(words);
        } else {
            node.set_value(words);
        }
        node.set_bounds(rect(bounds));
        let id = self.new_id(&format!("text/{words}"), None);
        self.nodes.push((id, node));
        id
    }

    fn add_control(
        &mut self,
        control: &Description,
        takes_focus: bool,
        parent: Option<&Description>,
        item: &Item,
    ) -> NodeId {
        let target = Target { layer: self.layer.0, id: control.id.clone() };
        let id = self.new_id(&control.id, Some(target));
        let mut node = control_node(control, &item.children, self.layer.1);
        node.set_bounds(rect(item.bounds));
        // In a group of options the chosen one has the focus, so that the arrow keys are heard.
        let group = parent.filter(|it| it.role == Role::Choice && control.state.is_selected);
        if takes_focus || group.is_some() || parent.is_some_and(|it| it.role == Role::Grid) {
            node.add_action(Action::Focus);
        }
        if group.unwrap_or(control).state.is_focused {
            self.focus = id;
        }
        node.set_children(self.add_all(&item.children, Some(control)));
        if control.role == Role::TextField {
            self.add_text_run(control, &mut node);
        }
        self.nodes.push((id, node));
        id
    }

    /// iced does not tell where the caret is. While somebody types, it is at the end.
    fn add_text_run(&mut self, field: &Description, node: &mut Node) {
        let (text, id) = (field.value.as_deref().unwrap_or_default(), &field.id);
        let (id, mut run) =
            (self.new_id(&format!("{id}/text"), None), Node::new(NodeRole::TextRun));
        run.set_value(text);
        run.set_character_lengths(Vec::from_iter(text.chars().map(|it| it.len_utf8() as u8)));
        let end = TextPosition { node: id, character_index: text.chars().count() };
        node.set_text_selection(TextSelection { anchor: end, focus: end });
        node.push_child(id);
        self.nodes.push((id, run));
    }
}

fn control_node(control: &Description, children: &[Item], layer: LayerRole) -> Node {
    let Description { role, name, value, detail, range, state, .. } = control;
    let (name, value) = (plain(name), value.as_deref().map(plain));
    let mut node = Node::new(match role {
        // Screen readers expect a whole table round a cell, and AccessKit offers none on Linux.
        Role::Button | Role::Cell => NodeRole::Button,
        Role::MenuItem => NodeRole::MenuItem,
        Role::Tab => NodeRole::Tab,
        Role::Switch => NodeRole::Switch,
        Role::Choice => NodeRole::RadioGroup,
        Role::Dropdown => NodeRole::ComboBox,
        Role::Option if layer == LayerRole::List => NodeRole::ListBoxOption,
        Role::Option => NodeRole::RadioButton,
        Role::Slider => NodeRole::Slider,
        Role::TextField => NodeRole::TextInput,
        Role::Grid => NodeRole::Group,
    });
    match node.role() {
        NodeRole::Switch | NodeRole::RadioButton => node.set_toggled(state.is_selected.into()),
        NodeRole::Tab | NodeRole::ListBoxOption => node.set_selected(state.is_selected),
        _ if *role == Role::Button && state.is_selected => node.set_toggled(true.into()),
        _ => {}
    }
    let actions: &[Action] = match role {
        Role::Grid => &[],
        Role::Choice => &[Action::Decrement, Action::Increment],
        Role::Slider => &[Action::Decrement, Action::Increment, Action::SetValue],
        Role::TextField => &[Action::Click, Action::SetValue],
        _ => &[Action::Click],
    };
    // A square that cannot be played answers a press with the reason.
    if state.is_enabled || *role == Role::Cell {
        actions.iter().for_each(|&action| node.add_action(action));
    } else {
        node.set_disabled();
    }

    let is_value_in_name = matches!(role, Role::Cell | Role::Dropdown);
    let label = match value.as_deref().filter(|_| is_value_in_name) {
        Some(value) => tr!("reader-named-value", name, value),
        None => name,
    };
    let mut more = Vec::new();
    match (role, value) {
        (Role::Slider | Role::TextField | Role::Choice | Role::Dropdown, Some(value)) => {
            if let (Some(number), &Some((least, most))) = (number(&value), range) {
                node.set_numeric_value(number);
                node.set_min_numeric_value(least.into());
                node.set_max_numeric_value(most.into());
                node.set_numeric_value_step(1.0);
            }
            node.set_value(value);
        }
        (_, value) => more.extend(texts(children).map(str::to_owned).chain(value)),
    }
    more.extend(detail.as_deref().map(plain));
    let description = more.into_iter().fold(String::new(), |all, part| match &*all {
        // A figure may well be part of another.
        _ if part.contains(char::is_alphabetic)
            && (label.contains(&part) || all.contains(&part)) =>
        {
            all
        }
        _ if part.is_empty() || label.split([' ', ',']).any(|word| word == part) => all,
        "" => part,
        _ => format!("{} {part}", with_full_stop(all)),
    });
    if !description.is_empty() {
        node.set_description(description);
    }
    node.set_label(label);
    node
}

fn texts(items: &[Item]) -> impl Iterator<Item = &str> {
    items.iter().filter_map(|item| match &item.content {
        Content::Text(words, _) => Some(words.as_str()),
        Content::Control { .. } => None,
    })
}

fn plain(words: &str) -> String {
    words.replace(is_direction_control, "")
}

fn rect(Rectangle { x, y, width, height }: Rectangle) -> Rect {
    Rect::new(x.into(), y.into(), (x + width).into(), (y + height).into())
}
