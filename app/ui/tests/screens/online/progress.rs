//! What online games do for a profile, and what others see of it.

use std::time::Duration;

use super::*;
use crate::profiles::badge;

#[test]
fn both_sides_count_a_game_and_see_each_others_title_back_in_the_lobby() {
    let (mut ann, mut bob) = playing("", "1 4 2 5 3");
    assert_eq!(badge(&mut ann.rig), ["Ann", "1 : 0", "Unbeaten"]);
    assert_eq!(badge(&mut bob.rig), ["Bob", "0.00", "Plucky Underdog"]);

    ann.click("Change the game").sees("Lobby").sees("Plucky Underdog");
    bob.sees("Lobby").sees("Unbeaten").sees("1 : 0");
}

#[test]
fn the_end_screen_names_each_sides_own_trophies() {
    let (mut ann, mut bob) = playing("", "1 4 2 5 3");
    let names = |person: &mut Person| {
        let labels = person.sees("Ann wins!").rig.labels();
        ["Off the mark", "Pen pal"].map(|trophy| labels.iter().any(|(words, _)| words == trophy))
    };
    assert_eq!([names(&mut ann), names(&mut bob)], [[true, true], [false, true]]);
}

#[test]
fn a_record_from_this_computer_is_seen_in_the_lobby() {
    let (mut ann, mut bob) = (Person::new("Ann", ""), Person::new("Bob", ""));
    ann.rig.add_history(&crisscross_progress::sample::history(12)).click("Player stats");
    let [_, ratio, title] = &badge(&mut ann.rig)[..] else { panic!("there is no badge") };
    assert_ne!(title, "Newcomer");
    bob.join(&ann.press("Esc").create()).sees("Lobby").sees(ratio).sees(title);
    ann.sees("Newcomer");
}

#[test]
fn leaving_in_the_middle_is_a_loss_for_one_and_a_win_for_the_other() {
    let (mut ann, mut bob) = playing(&server(Duration::from_secs(60)), "1");
    bob.press("Esc").click("Leave").settle().click("Player stats");
    assert_eq!(badge(&mut bob.rig), ["Bob", "0.00", "Plucky Underdog"]);
    ann.sees("Opponent left").click("Leave").settle().click("Player stats");
    ann.click("Past games");
    assert!(ann.rig.shows("Ann won by walkover") && ann.rig.shows("1 game so far"));
}

#[test]
fn an_emote_that_comes_with_a_trophy_can_be_sent_once_that_is_won() {
    let (mut ann, mut bob) = playing("", "1 4 2 5");
    assert!(!ann.press("e").rig.shows("Love it"));
    ann.press("Esc");
    play([&mut ann, &mut bob], "3");
    bob.rig.take_sounds();
    ann.press("e").click("Love it");
    let love = crisscross_ui::sound::interface::emote(crisscross_net::Emote::Love);
    bob.until("the emote", |bob| bob.rig.take_sounds().contains(&love));
}

#[test]
fn trophies_and_options_open_above_an_online_table_without_leaving_it() {
    let (mut ann, mut bob) = playing("", "1 4 2 5");
    bob.click("Sliders").sees("Skins");
    ann.press("3").until_game(|game| game.winners.is_some());
    bob.until_game(|game| game.winners.is_some()).sees("Skins").press("Esc").sees("Ann wins!");

    badge(&mut ann.rig);
    ann.click("News").sees("Rivals").press("Esc").sees("Leaderboard");
    ann.press("Esc").sees("Ann wins!");
    ann.click("Change the game");
    bob.sees("Lobby");
}

#[test]
fn a_round_that_begins_closes_what_lay_above_the_room() {
    let (mut ann, mut bob) = playing("", "1 4 2 5 3");
    bob.press("Enter").click("Sliders").sees("Skins");
    ann.press("Enter");
    bob.until("the table", |bob| !bob.rig.shows("Skins")).sees("turn");
}

#[test]
fn a_window_in_the_background_asks_for_attention_when_its_turn_comes() {
    let (mut ann, mut bob) = playing("", "");
    let calls = |person: &Person| {
        person
            .effects
            .iter()
            .filter(|it| matches!(it, crisscross_ui::Effect::RequestAttention))
            .count()
    };
    bob.rig.set_focused(false);
    play([&mut ann, &mut bob], "1 4");
    assert_eq!((calls(&ann), calls(&bob)), (0, 1));
}
