//! Qwixx in a real window.

use std::path::Path;

use crisscross_engine::qwixx::{Choice, Game};
use crisscross_engine::{Position, Seat, record};
use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, running_games, wait_for, wait_until};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS;
        a_whole_game_is_played_against_a_computer,
        x_and_a_kill_in_the_middle_of_a_turn_keep_the_roll_and_the_pick,
    ]
}

fn running(data: &Path) -> Option<Game> {
    match running_games(data).pop()?.position() {
        Position::Qwixx(game) => Some(game.clone()),
        Position::TicTacToe(_) => None,
    }
}

fn a_whole_game_is_played_against_a_computer() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, "qwixx --seat human:Ann --seat easy");
    let mut game = wait_for("the game", || running(data));

    // Ann crosses red when she can and else passes, until the game ends and its crash copy goes.
    while let Some(turn) = running(data).map(|game| game.turn_number()) {
        wait_until("the next turn", || {
            window.press("r c p");
            let now = running(data).inspect(|now| game = now.clone());
            now.is_none_or(|now| now.turn_number() > turn)
        });
    }

    assert!(game.turn_number() >= 7, "it takes a roller four turns to end a game");
    assert!(!game.card(Seat::SECOND).crosses().is_empty());
    window.end_with("ctrl+q");
}

fn x_and_a_kill_in_the_middle_of_a_turn_keep_the_roll_and_the_pick() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, "qwixx --sheet mixed-numbers --seat human:Ann");
    window.press("space");
    wait_until("the roll", || running(data).is_some_and(|game| game.dice().is_some()));
    let has_pick = |game: &Game| game.pick(Seat::FIRST) != Choice::default();
    wait_until("a pick", || {
        window.press("r y g b");
        running(data).is_some_and(|game| has_pick(&game))
    });
    window.close();
    let left = record::open(&data.join("resume.save")).unwrap();
    let Position::Qwixx(left) = left.position() else { unreachable!() };

    let window = desktop.open(data, "");
    window.press("y");
    assert_eq!(&wait_for("the game", || running(data)), left);
    window.kill();

    let window = desktop.open(data, "");
    window.press("y c");
    let turn = wait_for("the turn's end", || running(data)?.turns().first().copied());
    assert_eq!(
        (Some(turn.dice()), turn.choice(Seat::FIRST)),
        (left.dice(), left.pick(Seat::FIRST))
    );
}
