use crisscross_engine::qwixx::Sheet;

use crate::scenes::qwixx::{game, rolled, table};
use crate::scenes::{at, two_people};

#[test]
fn a_hint_gives_the_move_and_the_reason_and_goes_once_a_move_is_made() {
    let mut rig = two_people();
    assert!(!rig.press("1 5 2").game().unwrap().is_assisted);
    assert!(
        rig.click("Hint").shows("Hint: the top right")
            && rig.shows("Blocks, and makes a threat at the bottom left.")
    );
    assert!(rig.game().unwrap().is_assisted);
    assert!(rig.press("3").shows("Ann’s turn") && !rig.shows("Hint: "));
    assert!(rig.press("F10 Right").click("Hint").shows("Hint: the bottom left"));
}

#[test]
fn a_qwixx_hint_is_followed_with_enter_alone() {
    let mut rig = at(rolled(table(Sheet::Classic, &["human:Ann"]), [1, 1, 2, 6, 1, 1]));
    assert!(rig.press("h").shows("Hint: "));
    assert!(rig.shows("Red 2 and red 3 give up nothing."));
    rig.press("Enter").press("Enter").press("Enter");
    let card = game(&rig.game().unwrap().position).card(Default::default());
    assert_eq!(card.to_string(), "R2 3");
}

#[test]
fn at_a_shared_computer_a_hint_is_for_whoever_holds_the_card() {
    let mut rig =
        at(rolled(table(Sheet::Classic, &["human:Ann", "human:Bob"]), [3, 4, 1, 6, 1, 1]));
    assert!(!rig.press("h").game().unwrap().is_assisted, "nobody has taken the card");
    assert!(rig.click("Take the card").press("h").shows("Red 4 gives up just two boxes."));
    rig.click("Red 4").click("Confirm");
    assert!(!rig.click("Take the card").shows("Hint: "));
    assert!(rig.press("h").shows("Hint: pass") && rig.shows("gives up five boxes"));
}
