//! What a screen reader finds, hears and can do.

use accesskit::{Action, ActionData, Node, NodeId, Role, Toggled, TreeUpdate};
use crisscross_ui::Rig;

use crate::scenes::{self, SECOND, board, home, playing, two_people};

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

/// Of the nodes that have an action, the one with the shortest name that begins with `start`.
fn node(rig: &mut Rig, start: &str) -> (NodeId, Node) {
    let nodes = rig.tree().nodes;
    let actions = [Action::Click, Action::Increment];
    let found = nodes.iter().filter(|(_, node)| {
        name(node).starts_with(start) && actions.iter().any(|&it| node.supports_action(it))
    });
    let found = found.min_by_key(|(_, node)| name(node).len());
    let names = || Vec::from_iter(nodes.iter().map(|(_, node)| name(node)));
    found.unwrap_or_else(|| panic!("{start:?} is not among {:?}", names())).clone()
}

fn act<'a>(rig: &'a mut Rig, action: Action, start: &str) -> &'a mut Rig {
    let (id, _) = node(rig, start);
    rig.perform(id, action, None)
}

fn focus(rig: &mut Rig) -> String {
    let TreeUpdate { nodes, focus, .. } = rig.tree();
    name(&nodes.iter().find(|(id, _)| *id == focus).unwrap().1).to_owned()
}

/// What is wrong with the tree of the screen.
pub(crate) fn faults(rig: &mut Rig) -> Vec<String> {
    let (controls, TreeUpdate { nodes, focus, .. }) = (rig.controls(), rig.tree());
    let mut faults = Vec::new();
    let children: Vec<_> = nodes.iter().flat_map(|(_, node)| node.children()).collect();
    for (id, node) in &nodes {
        let parents = children.iter().filter(|&&child| child == id).count();
        if parents != usize::from(node.role() != Role::Window) {
            faults.push(format!("{:?} has {parents} parents", name(node)));
        }
        if node.supports_action(Action::Click) && name(node).trim().is_empty() {
            faults.push(format!("a {:?} has no name", node.role()));
        }
    }
    // These hide other controls from a screen reader, but not from the rig.
    let covers = ["qwixx-entry-submit", "qwixx-take-card", "qwixx-start-now"];
    let is_covered = nodes.iter().any(|(_, node)| node.role() == Role::ListBox)
        || controls.iter().any(|control| covers.contains(&control.id.as_str()));
    for control in controls.iter().filter(|it| !is_covered && !it.id.starts_with("notice/")) {
        let own = control.name.replace(['\u{2068}', '\u{2069}'], "");
        if !nodes.iter().any(|(_, node)| name(node).starts_with(&own)) {
            faults.push(format!("{own:?} has no node"));
        }
    }
    let is_window = nodes.iter().any(|(id, node)| *id == focus && node.role() == Role::Window);
    if is_window && controls.iter().any(|control| control.state.is_focused) {
        faults.push("the focus has no node".into());
    }
    faults
}

#[test]
fn the_focus_follows_the_keys_and_the_screen_readers_requests() {
    let mut rig = two_people();
    assert_eq!(focus(&mut rig), "b2, Empty");
    assert_eq!(focus(rig.press("Right").press("Up")), "c3, Empty");
    assert_eq!(focus(act(&mut rig, Action::Focus, "How to play")), "How to play");
    assert_eq!(focus(act(&mut rig, Action::Focus, "a1")), "a1, Empty");
    assert_eq!(focus(rig.press("Enter")), "a1, X");
}

#[test]
fn a_dialog_is_modal_and_hides_what_it_covers() {
    let mut rig = two_people();
    let nodes = rig.click("b2").press("Ctrl+Q").tree().nodes;
    let (_, dialog) = nodes.iter().find(|(_, node)| node.role() == Role::Dialog).unwrap();
    assert!(dialog.is_modal());
    assert_eq!(name(dialog), "Exit without saving?");
    assert!(nodes.iter().all(|(_, node)| name(node) != "b2, X"));
    node(act(&mut rig, Action::Click, "Cancel"), "b2, X");
}

#[test]
fn switches_sliders_lists_and_fields_show_their_values_and_take_new_ones() {
    let mut rig = home();
    act(act(&mut rig, Action::Click, "Options"), Action::Click, "Marks");
    act(&mut rig, Action::Click, "Counters");
    assert_eq!(node(&mut rig, "Marks").1.value(), Some("Counters"));

    act(act(&mut rig, Action::Click, "Settings"), Action::Click, "Reduced motion");
    assert_eq!(node(&mut rig, "Reduced motion").1.toggled(), Some(Toggled::True));
    let volume = |rig: &mut Rig| node(rig, "Music").1.numeric_value().unwrap();
    let (before, (slider, _)) = (volume(&mut rig), node(&mut rig, "Music"));
    assert_eq!(volume(act(&mut rig, Action::Increment, "Music")), before + 10.0);
    let lower = Some(ActionData::NumericValue(before + 9.0));
    assert_eq!(volume(rig.perform(slider, Action::SetValue, lower)), before);

    rig.press("Esc").click("Tic Tac Toe").click("Two players").type_text("Ann");
    let (field, _) = node(&mut rig, "Player 1 name");
    rig.perform(field, Action::SetValue, Some(ActionData::Value("Юля".into())));
    assert_eq!(node(&mut rig, "Player 1 name").1.value(), Some("Юля"));
}

#[test]
fn moves_refusals_undoing_and_the_result_are_announced_once() {
    let mut rig = two_people();
    assert!(rig.listen().contains("F2 reads the last move"));
    assert_eq!(rig.click("b2").listen(), "Ann: X on b2. Bob’s turn.");
    assert_eq!(rig.wait(SECOND).listen(), "");
    assert!(act(&mut rig, Action::Click, "b2").listen().contains("taken"));
    assert!(rig.click("Undo").listen().starts_with("Undone. Ann’s turn."));
    rig.click("a1").click("b1").click("a2").click("b2").listen();
    assert!(rig.click("a3").wait(SECOND).listen().starts_with("Ann: X on a3. Ann wins!"));
}

#[test]
fn keys_read_out_a_board() {
    let mut rig = two_people();
    rig.click("b2").click("a1").click("c3").listen();
    let heard = ["F2", "F3", "F4", "F5", "F6", "F7", "F8"].map(|key| rig.press(key).listen());
    let expected = [
        "Ann: X on c3.",
        "Bob is to play O. 3 in a row wins.",
        "Ann: 0 wins. Bob: 0 wins.",
        "c3 X. b2 X. a1 O.",
        "X: c3 and b2.",
        "O: a1.",
        "Free: a3, b3, a2, c2, b1 and c1.",
    ];
    assert_eq!(heard, expected);
}

#[test]
fn a_square_says_where_a_mark_would_fall_and_a_vanished_mark_is_announced() {
    let people = ["human:Ann", "human:Bob"];
    let mut rig = playing(board("7x6x4", "gravity", people));
    assert_eq!(node(rig.press("4"), "d6").1.description(), Some("Falls to d2"));

    let mut rig = playing(board("3x3x3", "vanishing", people));
    ["a3", "b2", "c1", "b3", "b1", "a1"].iter().for_each(|square| _ = rig.click(square).listen());
    assert!(rig.click("c3").listen().starts_with("Ann: X on c3. a3 is free again."));
}

#[test]
fn a_qwixx_box_says_whether_it_can_be_crossed_and_what_that_gives_up() {
    let mut rig = scenes::qwixx::own_roll();
    let roll = "Emma rolls white 4 and 5, sum 9. Red 3, Yellow 6, Green 2, Blue 1.";
    assert!(rig.listen().contains(roll));
    assert_eq!(node(&mut rig, "Green 2, Open").1.description(), Some("Cannot be crossed now"));
    let lit = "Green 9, Can be crossed with the white sum";
    let skips = "Green 9 gives up the 12, 11 and 10.";
    assert_eq!(node(&mut rig, lit).1.description(), Some(skips));
    assert_eq!(rig.press("F3").listen(), roll);

    act(act(&mut rig, Action::Click, lit), Action::Click, "Confirm");
    assert!(rig.wait(2 * SECOND).listen().contains("Emma crosses green 9."));
    assert!(rig.press("F2").listen().starts_with("Emma crosses green 9. Pip "));
    assert!(rig.press("F4").listen().starts_with("Emma: 1. Pip: "));
    assert_eq!(rig.press("F7").listen(), "Green row: crossed 9. Open from 8.");
}

#[test]
fn the_boxes_under_the_keys_for_real_dice_cannot_be_pressed() {
    let has_boxes =
        |rig: &mut Rig| rig.tree().nodes.iter().any(|(_, it)| name(it).starts_with("Red 7"));
    let mut rig = home();
    rig.click("Qwixx").click("Real dice").click("Start");
    assert!(!has_boxes(&mut rig));
    "4 1 3 2 6 6 Enter".split(' ').for_each(|key| _ = rig.press(key));
    assert!(has_boxes(&mut rig));
}

#[test]
fn a_puzzles_board_is_read_out_and_each_mark_is_announced() {
    let mut rig = home();
    rig.click("Tic Tac Toe").click("Puzzles").press("Enter").listen();
    let free = rig.press("F8").listen();
    let square = &free.strip_prefix("Free: ").unwrap()[..2];
    rig.click(square).wait(2 * SECOND);
    let heard = rig.listen();
    assert!(heard.contains(", X.") || heard.contains(", O."), "{heard}");
}

#[test]
fn a_new_page_is_announced_by_its_title() {
    let mut rig = home();
    assert!(rig.click("Options").listen().starts_with("Options. Changes work at once"));
}
