use crisscross_engine::qwixx::{Cross, Row};
use crisscross_engine::record;

use super::*;

/// Takes one `step` after another until the game is over, and then waits for the results.
fn play_out(rig: &mut Rig, mut step: impl FnMut(&mut Rig)) {
    for _ in 0..1000 {
        if game(rig).phase() == Phase::Over {
            return assert!(rig.wait(3 * SECOND).shows("Play again"));
        }
        step(rig);
    }
    panic!("the game does not end");
}

fn box_name(sheet: Sheet, cross: Cross) -> String {
    match Row::BONUS.iter().position(|&row| row == Row::of(cross)) {
        Some(row) => format!("{} {}", ["Upper", "Lower"][row], sheet.label(cross)),
        None => sheet.label(cross).title(),
    }
}

#[test]
fn every_sheet_is_played_to_its_end_by_mouse() {
    for sheet in Sheet::ALL {
        let (mut rig, mut clicked) = (at(table(sheet, AGAINST_PIP)), Vec::new());
        play_out(&mut rig, |rig| {
            let game = game(rig);
            let crosses =
                game.white_crosses(ANN).iter().chain(game.colour_crosses(ANN, None).iter());
            match crosses.min_by_key(|&cross| game.card(ANN).given_up_by(cross).iter().count()) {
                Some(cross) => {
                    clicked.push(cross);
                    rig.click(&box_name(sheet, cross)).click("Confirm")
                }
                None => rig.wait(SECOND),
            };
        });
        assert!(clicked.len() > 5);
        assert_eq!(game(&rig).card(ANN).crosses(), clicked.into_iter().collect(), "{sheet}");
    }
}

#[test]
fn enter_alone_plays_a_game_for_two_people_and_never_passes_by_choice() {
    let mut rig = at(table(Sheet::Classic, &["human:Ann", "human:Bob", "medium"]));
    play_out(&mut rig, |rig| {
        rig.press("Enter").wait(SECOND / 2);
    });

    let mut replay = Game::new(Sheet::Classic, 3, ANN);
    for turn in game(&rig).turns() {
        replay.roll(turn.dice()).unwrap();
        for seat in [ANN, BOB] {
            assert_eq!(turn.choice(seat) == Default::default(), replay.must_pass(seat));
        }
        for seat in replay.seats().iter() {
            replay.play(seat, crisscross_engine::qwixx::Move::Confirm(turn.choice(seat))).unwrap();
        }
    }
    assert_eq!(replay.phase(), Phase::Over);

    let players = rig.game().unwrap().setup.players().to_vec();
    assert!(rig.press("Enter").shows("rolls first"));
    assert_eq!(rig.game().unwrap().setup.players(), players);
}

#[test]
fn passing_every_time_ends_in_four_penalties() {
    let mut rig = at(table(Sheet::Classic, AGAINST_PIP));
    play_out(&mut rig, |rig| {
        rig.press("p").wait(SECOND);
    });
    assert!(rig.shows("Pip wins!") && rig.shows("Ann took a fourth penalty.") && rig.shows("−20"));
    assert!(rig.place("Pip").y < rig.place("Ann").y);
    assert!(rig.click("See the cards").shows("Red 2"));
    assert!(rig.click("Back").click("See the cards").press("Esc").shows("Pip wins!"));
    assert!(rig.click("See the cards").click("Results").click("Home").shows("For one to five"));

    rig.click("Player stats").click("Player: Ann");
    assert!(rig.shows("0 won · 0 drawn · 1 lost") && rig.shows("-20.0"), "the game is counted");
}

#[test]
fn computers_play_by_themselves_until_paused() {
    let mut rig = at(table(Sheet::Classic, &["easy", "hard"]));
    let turn = game(rig.wait(20 * SECOND).click("Pause")).turn_number();
    assert_eq!(game(rig.wait(20 * SECOND)).turn_number(), turn);
    play_out(rig.click("Carry on"), |rig| {
        rig.wait(10 * SECOND);
    });
}

#[test]
fn a_tie_is_shared() {
    let mut text = "game: qwixx\nplayers: Ann, Bob\n".to_owned();
    for (dice, cross) in [("1 1", "R2"), ("1 2", "R3"), ("2 2", "R4"), ("2 3", "R5"), ("3 3", "R6")]
    {
        let other = cross.replace('R', "Y");
        text += &format!("{dice} 1 1 1 1 | {cross} {other} | -\n");
    }
    text += "6 6 1 1 1 1 | R12 Y12 | -";
    let mut rig = at(record::read(text.as_bytes()).unwrap());
    assert!(rig.shows("Ann and Bob share the win!") && rig.shows("A second row was locked."));
}
