//! Games played through AT-SPI alone: no key is pressed, and no pixel is looked at.

use std::fs;

use libtest_mimic::Trial;

use crate::support::{DESKTOP_TOOLS, Desktop, READER_TOOLS, ScreenReader, Window};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![&[DESKTOP_TOOLS, READER_TOOLS].concat();
        a_game_of_three_by_three_is_set_up_and_won,
        qwixx_turns_are_played_and_announced,
    ]
}

fn open<'a>(desktop: &'a Desktop, reader: &ScreenReader, arguments: &str) -> Window<'a> {
    let mut app = desktop.app(desktop.home(), arguments);
    desktop.launch(app.env("DBUS_SESSION_BUS_ADDRESS", &reader.address))
}

fn a_game_of_three_by_three_is_set_up_and_won() {
    let desktop = Desktop::start();
    let reader = ScreenReader::start(&desktop);
    let _window = open(&desktop, &reader, "");
    reader.click("Not now").click("Tic Tac Toe").click("Two players").click("Start");
    reader.hear("Player 1’s turn");

    reader.click("b2, Empty").hear("Player 1: X on b2.").hear("Player 2’s turn");
    reader.click("b2, X").hear("taken");
    for square in ["a1", "b1", "a2", "b3"] {
        reader.click(&format!("{square}, Empty")).hear(&format!(" on {square}."));
    }
    reader
        .hear("Player 1 wins!")
        .click("Play again")
        .find("a clear board", |it| it.name == "b2, Empty");
}

fn qwixx_turns_are_played_and_announced() {
    let desktop = Desktop::start();
    let reader = ScreenReader::start(&desktop);
    let record = desktop.home().join("alone.txt");
    fs::write(&record, "game: qwixx\nplayers: Ann\n1 1 2 4 5 6 | R2 | -").unwrap();
    let _window = open(&desktop, &reader, &record.to_string_lossy());

    reader.click("Roll").hear("Ann rolls white");
    let open = reader.find("a box to cross", |it| it.name.contains("Can be crossed"));
    assert!(open.description.contains("gives up"), "{open:?}");
    reader.press(&open);
    let name = open.name.split(',').next().unwrap().to_lowercase();
    reader.click("Confirm").hear(&format!("Ann crosses {name}."));

    reader.hear("Ann rolls white").click("Pass").hear("Ann takes a penalty.");
}
