use crisscross_engine::qwixx::Phase;
use crisscross_engine::{Level, Player, Seat, record};
use crisscross_ui::{App, Rig, Start};

use crate::scenes::coach::learning;
use crate::scenes::qwixx::{game, rolled};
use crate::scenes::{SECOND, at};

/// Words from each thing that there is to know about locks.
const LOCKS: [&str; 4] = [
    "needs five crosses before it",
    "scores as one more cross",
    "Nobody can use that row again, and its die leaves",
    "ends when two rows are locked",
];

fn cross_off_what_is_taught(untaught: &mut Vec<&str>, rig: &mut Rig) {
    let labels = rig.labels();
    untaught.retain(|words| labels.iter().all(|(label, _)| !label.contains(words)));
}

/// What a learner who answers every choice with `keys` has not been told of locks, when the game
/// is over or Fae says that she has finished. Only what is on screen while the table waits for the
/// learner counts.
fn untaught(seed: u64, keys: &str) -> Vec<&'static str> {
    let mut start = Start::default();
    start.seed = Some(seed);
    let mut rig = Rig::new(start, App::WINDOW);
    rig.click("Qwixx").click("Learn with Fae");
    let mut untaught = LOCKS.to_vec();
    for _ in 0..100 {
        let snapshot = rig.wait(SECOND).game().unwrap().clone();
        if snapshot.winners.is_some() || rig.shows("Those are all the rules") {
            return untaught;
        }
        if snapshot.waiting().contains(Seat::FIRST) {
            cross_off_what_is_taught(&mut untaught, &mut rig);
            let is_to_roll = game(&snapshot.position).phase() == Phase::Rolling;
            rig.press(if is_to_roll { "Enter" } else { keys });
        }
    }
    panic!("the course never ends with seed {seed} and {keys:?}");
}

#[test]
fn locks_are_taught_before_the_course_ends_whatever_the_dice_and_the_learner_do() {
    // Following Fae, never crossing, and filling one row as fast as can be.
    let habits = ["Enter", "p", "r r c p"];
    for (seed, keys) in (0..45).zip(habits.into_iter().cycle()) {
        assert_eq!(untaught(seed, keys), [""; 0], "seed {seed}, {keys:?}");
    }
}

#[test]
fn locks_are_taught_even_in_the_shortest_game_that_there_is() {
    const TURNS: [&str; 5] = [
        "1 1 2 1 1 1 | R2 Y2 | R3",
        "2 2 1 3 1 1 | R4 Y4 | Y5",
        "3 3 4 1 1 1 | R6 Y6 | R7",
        "4 4 1 5 1 1 | R8 Y8 | Y9",
        "6 6 1 1 1 1 | R12 Y12 | -",
    ];
    let after = |turns: usize| {
        let text = format!("game: qwixx\nplayers: Ann, Bob\n{}", TURNS[..turns].join("\n"));
        let mut table = record::read(text.as_bytes()).unwrap();
        table.swap(Seat::SECOND, Player::computer(Level::Easy)).unwrap();
        table.set_guided(true);
        table
    };
    assert!(after(TURNS.len()).winners().is_some());

    let mut untaught = LOCKS.to_vec();
    for (done, turn) in TURNS.iter().enumerate() {
        if after(done).waiting().contains(Seat::FIRST) {
            cross_off_what_is_taught(&mut untaught, &mut at(after(done)));
        }
        let faces = std::array::from_fn(|die| turn.as_bytes()[2 * die] - b'0');
        cross_off_what_is_taught(&mut untaught, at(rolled(after(done), faces)).wait(SECOND));
    }
    assert_eq!(untaught, [""; 0]);
}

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
