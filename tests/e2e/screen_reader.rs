//! Games played through AT-SPI alone: no key is pressed, and no pixel is looked at.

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
    let _window = open(&desktop, &reader, "qwixx --real-dice --seat human:Ann");
    let roll = |faces: [u8; 6]| {
        let dice = ["White die 1", "White die 2", "Red die", "Yellow die", "Green die", "Blue die"];
        for (die, face) in dice.into_iter().zip(faces) {
            reader.click(&format!("{die}: {face}"));
        }
        reader.click("Use dice")
    };

    roll([4, 1, 3, 2, 6, 6]).hear("Ann rolls white 4 and 1, sum 5. Red 3, Yellow 2, Green 6");
    let lit = reader.find("red 5", |it| it.name == "Red 5, Can be crossed with the white sum");
    assert_eq!(lit.description, "Red 5 gives up the 2, 3 and 4.");
    reader.press(&lit);
    reader.click("Green 10, Can be crossed with a colour die").click("Confirm both");
    reader.hear("Ann crosses red 5 and green 10.");

    roll([6, 5, 1, 1, 1, 1]).hear("sum 11").find("the cross", |it| it.name == "Red 5, Crossed");
    reader.click("Pass").hear("Ann takes a penalty.");
}
