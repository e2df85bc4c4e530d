use super::*;

#[test]
fn people_take_the_card_in_turn_and_the_last_to_choose_keeps_it_for_their_roll() {
    let mut rig = first_roll(TWO_PEOPLE);
    assert!(rig.shows("Over to Ann"));
    rig.click("Take the card").click("Red 9").click("Confirm");
    assert!(rig.shows("Over to Bob"));
    rig.click("Take the card").click("Blue 9").click("Confirm");
    assert_eq!([card(&rig, ANN), card(&rig, BOB)], ["R9", "B9"]);
    assert!(rig.shows("Bob’s roll!"));
    assert!(!rig.click("Roll").shows("Over to"));
}

#[test]
fn the_next_person_sees_nothing_of_what_was_chosen() {
    let seen_after = |choice| {
        let mut rig = first_roll(TWO_PEOPLE);
        rig.click("Take the card").click(choice).click("Confirm").wait(SECOND);
        let handing_over = rig.screenshot();
        (handing_over, rig.click("Take the card").screenshot())
    };
    assert!(seen_after("Red 9") == seen_after("Blue 5"));
}

#[test]
fn keys_do_nothing_for_someone_who_has_not_taken_the_card() {
    let mut rig = first_roll(TWO_PEOPLE);
    rig.press("p r c");
    assert_eq!(game(&rig).waiting().len(), 2);
    assert_eq!(game(&rig).pick(ANN), Default::default());
}

#[test]
fn a_lock_is_announced_and_the_roller_chooses_again() {
    let mut rig = at(about_to_lock(table(Sheet::Classic, TWO_PEOPLE)));
    rig.click("Take the card").click("Green 9").click("Confirm");
    rig.click("Take the card").click("Red 12").click("Confirm");
    assert!(rig.shows("Ann locked a row! The red die leaves."));
    assert!(rig.click("Take the card").shows("A row is locked: choose again."));
    assert_eq!((game(&rig).phase(), game(&rig).card(BOB).penalties()), (Phase::Colour, 0));
}
