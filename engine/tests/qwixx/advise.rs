//! `crisscross-engine qwixx advise`.

use serde_json::{Value, json};

use crate::helpers::converse;

fn answers(options: &[&str], questions: &[Value]) -> Vec<Value> {
    let lines = converse(&[&["advise"], options].concat(), questions);
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn question(card: &str, dice: [u8; 6], action: &str, crossed: bool) -> Value {
    json!({
        "cards": [card, "G12 P1"], "seat": 0, "roller": 0,
        "dice": dice, "action": action, "crossed": crossed,
    })
}

#[test]
fn it_names_a_cross_or_a_pass_for_either_action() {
    let questions = [
        question("R2 3", [2, 2, 6, 6, 1, 1], "white", false),
        question("R2 3 4", [4, 4, 6, 6, 1, 1], "colour", true),
        question("R2 3 4", [3, 3, 6, 6, 6, 1], "colour", false),
    ];
    let crosses = [json!({"cross": "R4"}), json!({"cross": null}), json!({"cross": "G9"})];
    assert_eq!(answers(&[], &questions), crosses);
}

#[test]
fn a_bonus_box_is_named_for_the_crossed_box_beside_it() {
    let questions = [question("R4 Y2", [1, 1, 6, 6, 1, 1], "white", false)];
    assert_eq!(answers(&["--sheet", "bonus"], &questions), [json!({"cross": "Y2+"})]);
}

#[test]
fn a_seed_makes_the_answers_repeat() {
    let questions = vec![question("-", [3, 4, 1, 1, 1, 1], "white", false); 30];
    let with_seed = |seed| answers(&["--level", "idiot", "--seed", seed], &questions);
    assert_eq!(with_seed("1"), with_seed("1"));
    assert_ne!(with_seed("1"), with_seed("2"));
}

#[test]
fn a_bad_question_gets_its_reason_and_the_next_is_answered() {
    let changed = |key: &str, value| {
        let mut question = question("R2", [1, 2, 1, 6, 1, 1], "colour", false);
        question[key] = value;
        question
    };
    let questions = [
        changed("seat", json!(1)),
        changed("roller", json!(7)),
        changed("cards", json!(["R12"])),
        changed("dice", json!([1, 2, null, 4, 5, 6])),
        changed("crossed", json!(false)),
    ];
    let expected = [
        json!({"error": "Only the player who rolled may use the coloured dice"}),
        json!({"error": "Nobody sits in that seat"}),
        json!({"error": "card 0: Red 12 needs five red crosses first"}),
        json!({"error": "The red die is still in the game, so it must be rolled"}),
        json!({"cross": "R3"}),
    ];
    assert_eq!(answers(&[], &questions), expected);
}
