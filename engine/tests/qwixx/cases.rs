//! The turns in `cases.txt`.

use std::collections::HashMap;

use crisscross_engine::Seat;
use crisscross_engine::qwixx::{Choice, Colour, Game, Move, Phase, Sheet};

use crate::helpers::{A, B, rolled};

type Case = HashMap<&'static str, &'static str>;

#[test]
fn every_case_ends_as_the_rules_say() {
    let mut cases: Vec<Case> = Vec::new();
    let lines = include_str!("cases.txt").lines().filter(|line| !line.starts_with('#'));
    for (key, value) in lines.filter_map(|line| line.split_once(": ")) {
        if key == "case" {
            cases.push(Case::new());
        }
        cases.last_mut().unwrap().insert(key, value);
    }
    assert_eq!(cases.len(), 38);
    for case in &cases {
        let (game, refused) = play(case);
        let scores = game.seats().iter().map(|seat| game.card(seat).score().to_string());
        let gone = Colour::ALL.into_iter().filter(|&colour| !game.has_die(colour));
        let found = [
            ("refused", refused.join(" ")),
            ("scores", scores.collect::<Vec<_>>().join(" ")),
            ("penalties", game.card(A).penalties().to_string()),
            ("locked", gone.map(|colour| &colour.title()[..1]).collect()),
            ("over", if game.phase() == Phase::Over { "yes" } else { "no" }.to_owned()),
        ];
        for (key, value) in found {
            let value = if value.is_empty() { "-" } else { &value };
            assert_eq!(value, case[key], "{key} in \"{}\"", case["case"]);
        }
    }
}

/// Plays a case in the strict order, and lists the attempts that were refused.
fn play(case: &Case) -> (Game, Vec<String>) {
    let sheet = case.get("sheet").map_or(Sheet::Classic, |name| name.parse().expect("a sheet"));
    let mut game = rolled(sheet, case["cards"], case["dice"]);
    let mut refused = Vec::new();
    let mut attempt = |game: &mut Game, seat: Seat, text: &str, action: fn(_) -> Move| {
        let before = game.clone();
        if game.play(seat, action(Some(sheet.cross(text).expect("a box")))).is_err() {
            assert_eq!(*game, before);
            refused.push(format!("{}:{text}", ["A", "B", "C"][seat.index()]));
        }
    };
    let attempts =
        |text: &'static str| text.split(' ').filter(|word| !["-", "none"].contains(word));

    for (seat, whites) in game.seats().iter().zip(case["white"].split(" | ")) {
        attempts(whites).for_each(|text| attempt(&mut game, seat, text, Move::White));
        if game.phase() == Phase::White && game.waiting().contains(seat) {
            game.play(seat, Move::White(None)).expect("a pass");
        }
    }
    assert!(case["colour"] != "none" || game.phase() == Phase::Over, "{}", case["case"]);
    for text in attempts(case["colour"]) {
        let (seat, text) = text.strip_prefix("B:").map_or((A, text), |text| (B, text));
        attempt(&mut game, seat, text, |colour| Move::Confirm(Choice { white: None, colour }));
    }
    if game.phase() == Phase::Colour {
        game.play(A, Move::Confirm(Choice::default())).expect("a pass");
    }
    (game, refused)
}
