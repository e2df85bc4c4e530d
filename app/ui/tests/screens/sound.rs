use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::Cell;
use crisscross_engine::{Move, Position, Rules, Table};
use crisscross_ui::sound::{Mix, Sound, interface, library, table};
use crisscross_ui::{App, Rig};

use crate::chibis::with_options;
use crate::scenes::{SECOND, at, board, home, playing, setup, two_people};

/// The names of the sounds since the last call, without voices and transposed sounds.
fn heard(rig: &mut Rig) -> Vec<String> {
    let name = |sound: Sound| library().into_iter().find(|(_, known)| *known == sound);
    rig.take_sounds().into_iter().filter_map(name).map(|(name, _)| name).collect()
}

#[test]
fn every_kind_of_control_clicks_once_by_mouse_or_key() {
    let mut rig = home();
    assert_eq!(rig.hover("Tic Tac Toe").press("Down Up").take_sounds(), []);
    assert_eq!(rig.press("Enter").take_sounds(), [interface::CLICK]);
    for control in ["Custom", "Width: more", "Rule", "Vanishing", "File"] {
        assert_eq!(rig.click(control).take_sounds(), [interface::CLICK], "{control}");
    }
}

#[test]
fn marks_refusals_and_the_win_are_heard() {
    let mut rig = two_people();
    let (x, o) = (rig.click("a1").take_sounds(), rig.click("a2").take_sounds());
    assert_eq!(o, [x[0].transposed(-4)]);
    assert_eq!(rig.press("7").take_sounds(), [table::REFUSAL]);
    assert_eq!(rig.press("Ctrl+Z").take_sounds(), [table::UNDO]);
    let sounds = heard(rig.press("4 8 5 9"));
    assert!(sounds.last().unwrap().starts_with("win-"), "{sounds:?}");
}

#[test]
fn your_turn_is_heard_after_the_computers_move_and_its_win_is_your_defeat() {
    let mut rig = playing(board("3x3x3", "classic", ["human:Ann", "impossible"]));
    assert!(!rig.press("2").take_sounds().contains(&table::YOUR_TURN));
    assert!(rig.wait(SECOND).take_sounds().contains(&table::YOUR_TURN));
    for key in ["8", "4", "6", "1", "3", "7", "9"] {
        rig.press(key).wait(SECOND);
    }
    assert!(rig.take_sounds().contains(&table::DEFEAT));
}

#[test]
fn loading_a_game_repeats_nothing() {
    let mut table = Table::seeded(board("3x3x3", "classic", ["human:Ann", "human:Bob"]), 1);
    for (x, y) in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)] {
        let seat = table.waiting().iter().next().unwrap();
        table.play(seat, Move::Mark(Cell { x, y })).unwrap();
    }
    assert_eq!(at(table).wait(10 * SECOND).take_sounds(), []);
}

#[test]
fn the_clock_ticks_five_times_and_not_behind_a_menu() {
    let timed = board("3x3x3", "classic", ["human:Ann", "human:Bob"]).with_timer(Some(10 * SECOND));
    let mut rig = playing(timed);
    rig.wait(4 * SECOND).press("F10").wait(20 * SECOND).press("Esc").take_sounds();
    let sounds = rig.wait(6 * SECOND + SECOND / 5).take_sounds();
    assert_eq!(sounds[..5], [0, 1, 2, 3, 4].map(|step| table::TICK.transposed(step)));
    assert_eq!(sounds[5], table::TIME_UP);
}

#[test]
fn a_game_of_qwixx_is_heard_roll_by_roll() {
    let mut rig = playing(setup(Rules::Qwixx(Sheet::default()), &["mastermind", "mastermind"]));
    while rig.game().unwrap().winners.is_none() {
        rig.wait(30 * SECOND);
    }
    let sounds = rig.take_sounds();
    let count = |sound| sounds.iter().filter(|&&heard| heard == sound).count();
    let Position::Qwixx(game) = &rig.game().unwrap().position else { unreachable!() };
    assert_eq!(count(table::ROLL), game.turns().len());
    assert_eq!(count(table::PENALTY), game.turns().iter().filter(|turn| turn.penalty()).count());
    assert!(count(table::CROSS) > 10 && count(table::LOCK) > 0);
    assert_eq!((count(table::SCORES), count(table::YOUR_TURN)), (1, 0));
}

#[test]
fn music_plays_everywhere_but_at_the_table() {
    let mut rig = two_people();
    assert!(rig.mix().music() == 0.0 && rig.mix().effects() > 0.0);
    assert!(rig.press("Esc").mix().music() > 0.0);
}

#[test]
fn a_muted_app_asks_for_nothing() {
    let mut rig = Rig::new(with_options(r#""mute": true"#), App::WINDOW);
    assert_eq!((rig.press("Enter").take_sounds(), rig.mix()), (vec![], Mix::SILENT));
}
