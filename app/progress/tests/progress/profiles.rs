use crisscross_engine::{Portrait, Role};

use super::*;

fn names(statistics: &Statistics) -> Vec<&str> {
    statistics.profiles().map(|person| person.player.name.as_str()).collect()
}

fn win(seats: &str) -> NewEntry {
    local(&duel(seats, FIRST_WINS))
}

#[test]
fn letter_case_and_stray_spaces_make_no_second_profile() {
    let statistics =
        statistics([win("Ann Lee, Straße"), win("  ANN   lee , STRASSE"), win("юля, ЮЛЯ")]);
    assert_eq!(names(&statistics), ["Ann Lee", "Straße", "юля"]);
    assert_eq!(record(&statistics, "ann lee"), [2, 0, 0]);
    assert!(statistics.profile(" ").is_none());
}

#[test]
fn a_person_may_share_a_name_with_a_computer() {
    let statistics = statistics([win("Pip, easy")]);
    assert_eq!(record(&statistics, "Pip"), [1, 0, 0]);
    assert_eq!(statistics.computers().nth(1).unwrap().career.record().losses, 1);
}

#[test]
fn a_renamed_profile_keeps_its_games_and_gets_those_saved_under_the_old_name() {
    let renamed = NewEntry::renamed(&name("ann"), &name("Annie"));
    let statistics = statistics([win("Ann, Bob"), renamed, win("Ann, Bob"), win("Annie, Bob")]);
    assert_eq!(
        (names(&statistics), record(&statistics, "Annie")),
        (vec!["Annie", "Bob"], [3, 0, 0])
    );
}

#[test]
fn a_name_that_was_given_up_can_be_taken_by_somebody_new() {
    let (renamed, taken) = (
        NewEntry::renamed(&name("Ann"), &name("Annie")),
        NewEntry::portrait(&name("Ann"), Portrait(2)),
    );
    let statistics = statistics([win("Ann, Bob"), renamed, taken, win("Bob, Ann")]);
    assert_eq!(["Annie", "Ann"].map(|it| record(&statistics, it)), [[1, 0, 0], [0, 1, 0]]);
}

#[test]
fn renaming_can_change_the_case_but_not_take_another_profiles_name() {
    let renames = ["BOB", "Ann"].map(|to| NewEntry::renamed(&name("ann"), &name(to)));
    assert_eq!(names(&statistics([win("ann, Bob")].into_iter().chain(renames))), ["Ann", "Bob"]);
}

#[test]
fn a_deleted_profile_is_gone_but_its_opponents_keep_their_results() {
    let mut entries = vec![win("Ann, Bob"), NewEntry::deleted(&name("Ann"))];
    let gone = statistics(entries.clone());
    assert_eq!((names(&gone), record(&gone, "Bob")), (vec!["Bob"], [0, 1, 0]));

    entries.extend([entries[0].clone(), win("Bob, Ann")]);
    assert_eq!(record(&statistics(entries), "Ann"), [0, 1, 0], "a new Ann starts from nothing");
}

#[test]
fn a_profile_keeps_its_chibi_and_story_whatever_seat_it_takes() {
    let told = NewEntry::story(&name("Ann"), &format!(" Once\u{7}{}", "!".repeat(999)));
    let statistics =
        statistics([NewEntry::portrait(&name("Ann"), Portrait(9)), told, win("Bob, Ann")]);
    let ann = statistics.profile("Ann").unwrap();
    assert_eq!(ann.player.role, Role::Human(Portrait(9)));
    assert!(ann.story.starts_with("Once!") && ann.story.len() == NewEntry::LONGEST_STORY);
}
