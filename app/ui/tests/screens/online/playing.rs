use crisscross_net::limits::GRACE;
use crisscross_ui::Effect;
use crisscross_ui::art::Emote;
use crisscross_ui::sound::interface;

use super::*;
use crate::scenes::SECOND;

const ANN_WINS: &str = "1 4 2 5 3";

#[test]
fn a_rematch_needs_both_and_the_other_player_starts_it() {
    let (mut ann, mut bob) = playing("", ANN_WINS);
    ann.sees("Ann wins!").click("Play again").sees("Waiting for opponent");
    bob.sees("Opponent is ready").click("Play again").sees("Bob’s turn");
    assert!(ann.sees("Bob’s turn").rig.shows("1 won"));
}

#[test]
fn opponent_is_ready_is_withdrawn_when_the_opponent_leaves() {
    for guest_leaves in [true, false] {
        let (ann, bob) = playing("", ANN_WINS);
        let (mut leaver, mut stayer) = if guest_leaves { (bob, ann) } else { (ann, bob) };
        leaver.click("Play again");
        stayer.sees("Opponent is ready");
        leaver.press("Esc").click("Leave");
        stayer.sees("Opponent left").press("Esc");
        assert!(!stayer.rig.shows("Opponent is ready"));
        assert!(stayer.rig.shows(if guest_leaves { "Free seat" } else { "The game is closed" }));
    }
}

#[test]
fn the_table_offers_no_undo_swap_or_pause() {
    let (mut ann, mut bob) = playing("", "5");
    assert!(["Undo", "Redo", "Swap", "Pause"].iter().all(|words| !ann.rig.shows(words)));
    ann.press("Ctrl+Z Ctrl+P Ctrl+S").sees("can be saved once it has ended");
    play([&mut bob, &mut ann], "1");
    assert_eq!(ann.rig.game().unwrap().position.progress(), 2);
}

#[test]
fn whatever_would_leave_the_game_asks_first() {
    let (mut ann, mut bob) = playing("", "5");
    for keys in ["Esc", "Ctrl+N", "Ctrl+Q"] {
        assert!(bob.press(keys).rig.shows("your opponent wins"), "{keys}");
        assert!(bob.click("Stay").rig.shows("Bob’s turn"));
    }
    bob.press("Ctrl+Q Enter").settle();
    assert!(bob.ticket.is_none() && matches!(bob.effects.last(), Some(Effect::Close)));
    ann.sees("Opponent left").sees("You win!").click("Back to the lobby").sees("Free seat");
}

#[test]
fn a_game_on_this_computer_waits_through_an_online_one() {
    let mut ann = Person::new("Ann", "");
    ann.click("Tic Tac Toe").click("Two players").click("Start").press("5 Esc").create();
    ann.click("Exit").click("Continue");
    assert_eq!(ann.rig.game().unwrap().position.progress(), 1);
}

#[test]
fn ultimate_is_chosen_in_the_lobby_and_played_by_its_rules() {
    let (mut ann, mut bob) = in_lobby("");
    ann.click("Board").click("Ultimate");
    bob.sees("Win three small boards in a row.");
    start(&mut ann, &mut [&mut bob]);
    ann.sees("Start anywhere").click("f6");
    bob.sees("in the top right board").click("h8");
    ann.sees("in the centre board");
}

#[test]
fn time_goes_on_behind_a_menu() {
    let (mut ann, mut bob) = in_lobby("");
    ann.click("Timer").click("5 minutes a move");
    bob.sees("5 minutes a move");
    start(&mut ann, &mut [&mut bob]);
    assert!(ann.sees("5:00").press("F10").rig.wait(100 * SECOND).press("Esc").shows("3:20"));
}

#[test]
fn emotes_are_limited_and_can_be_muted() {
    let heard = |person: &mut Person| {
        let sounds = person.rig.take_sounds();
        sounds.into_iter().filter(|&sound| sound == interface::emote(Emote::Wow)).count()
    };
    let (mut ann, mut bob) = playing("", "");
    ann.press("e 3 e 3 e 3 e 3").sees("That is a lot of emotes!").press("Esc");
    play([&mut ann, &mut bob], "5");
    assert_eq!(heard(&mut bob), 3);

    ann.press("e").click("Mute emotes").click("Close");
    bob.click("Emote").click("Wow");
    play([&mut bob, &mut ann], "1");
    assert_eq!((heard(&mut ann), heard(&mut bob)), (3, 1));
}

#[test]
fn a_computer_plays_on_for_whoever_leaves_qwixx_and_the_next_seat_hosts() {
    let (mut ann, mut bob) = playing_qwixx(&server(GRACE));
    ann.press("Esc").sees("A computer plays on in your place").click("Leave");
    bob.sees("Opponent left").sees("You are the host now").click("Carry on");
    bob.until_game(|game| game.setup.humans().len() == 1);
}

#[test]
fn the_host_can_change_the_game_after_it_has_ended() {
    let (mut ann, mut bob) = playing("", ANN_WINS);
    assert!(!bob.rig.shows("Change the game"));
    ann.click("Change the game").sees("Lobby");
    bob.sees("Lobby").sees("back to the lobby");
}

#[test]
fn a_finished_game_is_reviewed_and_played_on_against_the_computer_but_gives_no_hints() {
    let (mut ann, mut bob) = playing("", "1 4 2 5");
    assert!(!ann.press("h Ctrl+R").rig.shows("Hint") && ann.rig.shows("Ann’s turn"));
    play([&mut ann, &mut bob], "3");
    assert!(bob.click("Review").click("Next mistake").rig.shows("Big mistake"));
    assert!(
        bob.press("Esc").rig.shows("Play again"),
        "Back leads to the table, not out of the room"
    );
    bob.click("Review")
        .press("m Left")
        .click("Play on from here")
        .click("Leave")
        .sees("Bob’s turn");
    assert!(bob.rig.shows("Captain Vera") && bob.rig.game().unwrap().is_assisted);
}

#[test]
fn the_earlier_rounds_of_an_online_series_can_be_reviewed() {
    let (mut ann, mut bob) = in_lobby("");
    ann.click("Best of: 3");
    bob.sees("Best of 3");
    start(&mut ann, &mut [&mut bob]);
    play([&mut ann, &mut bob], "1 4 2 5 3");
    ann.click("Next round").sees("Waiting for opponent");
    bob.click("Next round").sees("Bob’s turn");
    play([&mut bob, &mut ann], "5");
    assert!(ann.press("Ctrl+R").rig.shows("Ann won"));
    assert!(!ann.rig.shows("Round 2"), "but not the one that goes on");
}

#[test]
fn a_host_whose_guest_has_left_can_see_the_table_and_review_it() {
    let (mut ann, mut bob) = playing("", "5 2");
    bob.press("Esc").click("Leave").settle();
    ann.sees("Back to the lobby").click("See the table").click("Review").click("Next mistake");
    assert!(ann.rig.shows("Bob: b3") && ann.press("Esc").rig.shows("Has left"));

    let mut cat = Person::new("Cat", "");
    cat.join(&ann.clipboard).sees("Lobby");
    assert!(ann.sees("Cat is waiting").rig.shows("Review"));
    ann.click("Review").click("Back to the lobby");
    start(&mut ann, &mut [&mut cat]);
    assert_eq!(ann.rig.game().unwrap().position.progress(), 0);
}

#[test]
fn an_opponents_chibi_says_nothing_unasked() {
    // A bubble lies within the room of its figure.
    let bubbles = |person: &mut Person, figure: &str| {
        let place = person.rig.place(figure);
        let count = |_| {
            let labels = person.rig.wait(SECOND / 2).labels();
            labels.iter().filter(|(_, at)| place.contains(at.center())).count()
        };
        let counts: Vec<_> = (0..12).map(count).collect();
        counts.iter().max().unwrap() - counts.iter().min().unwrap()
    };
    let (mut ann, mut bob) = playing("", "");
    for keys in ["", "1 4", "2 5", "3"] {
        play([&mut ann, &mut bob], keys);
        assert_eq!(
            [bubbles(&mut ann, "Poke Player 2"), bubbles(&mut bob, "Poke Player 1")],
            [0, 0]
        );
    }
    assert_eq!(bubbles(ann.click("Poke Player 2"), "Poke Player 2"), 1);
}
