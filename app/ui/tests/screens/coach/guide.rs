use crate::scenes::SECOND;
use crate::scenes::coach::learning;

#[test]
fn the_guided_game_waits_explains_and_can_be_played_to_its_end_with_enter() {
    let mut rig = learning();
    assert!(rig.wait(20 * SECOND).shows("Welcome to Qwixx!") && rig.game().unwrap().is_assisted);
    assert!(rig.press("Enter").wait(SECOND).shows("Hint: "));
    let mut lessons = vec!["Everybody plays", "Long rows pay", "The padlock", "How it ends"];
    for _ in 0..400 {
        if rig.game().unwrap().winners.is_some() {
            break;
        }
        let labels = rig.labels();
        lessons.retain(|lesson| labels.iter().all(|(words, _)| words != lesson));
        let is_waiting = labels.iter().any(|(words, _)| words == "Please wait");
        rig.press("Enter").wait(if is_waiting { 2 * SECOND } else { SECOND / 100 });
    }
    assert!(lessons.is_empty(), "{lessons:?} never came");
    assert!(rig.wait(9 * SECOND).shows("That was Qwixx!"));
    assert!(!rig.click("Play again").game().unwrap().is_guided);
}

#[test]
fn the_guide_can_be_sent_away() {
    let mut rig = learning();
    rig.click("Roll").click("Stop guiding");
    assert!(!rig.shows("Hint: ") && rig.shows("Everyone may cross the white sum."));
}
