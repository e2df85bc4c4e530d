//! Qwixx's open table in a real window, played with the mouse.

use std::path::Path;
use std::time::Duration;

use crisscross_engine::qwixx::{self, Choice, Cross, Game, Phase};
use crisscross_engine::{Budget, Level, Position, Seat, Table, record};
use crisscross_ui::{App, Rig, Start};
use libtest_mimic::Trial;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::stats::profiles;
use crate::support::{DESKTOP_TOOLS, Desktop, running_games, wait_for, wait_until};

const NAMES: [&str; 5] = ["Ann", "Bob", "Cat", "Dan", "Eve"];

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![DESKTOP_TOOLS;
        two_people_play_a_game_with_one_click_for_each_cross_and_roll,
        three_people_play_a_game_with_one_click_for_each_cross_and_roll,
        five_people_play_a_game_with_one_click_for_each_cross_and_roll,
        x_and_a_kill_in_mid_turn_keep_real_dice_and_all_that_is_pencilled,
    ]
}

fn game(table: &Table) -> Game {
    let Position::Qwixx(game) = table.position() else { panic!("this is not Qwixx") };
    game.clone()
}

fn running(data: &Path) -> Option<Game> {
    running_games(data).pop().as_ref().map(game)
}

fn crosses(choice: Choice) -> impl Iterator<Item = Cross> {
    [choice.white, choice.colour].into_iter().flatten()
}

fn play_whole_game(people: usize) {
    let desktop = Desktop::start();
    let data = desktop.home();
    let seats = NAMES[..people].iter().map(|name| format!(" --seat human:{name}"));
    let window = desktop.open(data, &format!("qwixx{}", seats.collect::<String>()));
    let is_rolled = |table: &Table| game(table).phase() == Phase::White;
    let mut start = Start::default();
    start.table = Some(wait_for("the first roll", || running_games(data).pop().filter(is_rolled)));
    // A pretend window of the same size tells where the real one has its controls.
    let mut map = Rig::new(start, App::WINDOW);
    let mut click = |name: &str| {
        let centre = map.place(name).center();
        window.click(centre.x as u32, centre.y as u32);
    };

    let (mut rng, budget) = (StdRng::seed_from_u64(1), Budget::new(Duration::ZERO));
    let mut now = running(data).unwrap();
    while now.phase() != Phase::Over {
        for seat in now.waiting().iter().rev() {
            let white = qwixx::choose(&now, seat, Level::Hard, &budget, &mut rng).choice().white;
            let is_cheap = |&cross: &Cross| now.card(seat).given_up_by(cross).iter().count() < 2;
            let colour = now.colour_crosses(seat, white).iter().find(is_cheap);
            let choice = Choice { white, colour };
            for cross in crosses(choice) {
                let label = now.sheet().label(cross).title();
                click(&format!("{}: {label}", NAMES[seat.index()]));
            }
            let is_pencilled = |game: &Game| crosses(game.pick(seat)).eq(crosses(choice));
            now = wait_for("the crosses", || running(data).filter(is_pencilled));
        }
        if now.waiting().iter().any(|seat| now.pick(seat) != Choice::default()) {
            click("Next roll");
        } else {
            // Without a cross nothing tells that the window shows this roll, and a click that comes
            // too soon is dropped on purpose. A key waits.
            window.press("n");
        }
        let settled = now.settled();
        let has_gone_on = |game: &Game| {
            *game != now && game.turns() == settled.turns() && game.phase() != Phase::Rolling
        };
        now = match settled.phase() {
            Phase::Over => settled,
            _ => wait_for("the next roll", || running(data).filter(has_gone_on)),
        };
    }
    wait_until("the end", || running(data).is_none());
    window.end_with("ctrl+q");

    let profiles = profiles(data);
    for (seat, name) in now.seats().iter().zip(NAMES) {
        let profile = profiles.iter().find(|profile| profile["name"] == name).unwrap();
        assert_eq!(profile["best_qwixx_score"], now.card(seat).score(), "{name}");
    }
}

fn two_people_play_a_game_with_one_click_for_each_cross_and_roll() {
    play_whole_game(2);
}

fn three_people_play_a_game_with_one_click_for_each_cross_and_roll() {
    play_whole_game(3);
}

fn five_people_play_a_game_with_one_click_for_each_cross_and_roll() {
    play_whole_game(5);
}

fn x_and_a_kill_in_mid_turn_keep_real_dice_and_all_that_is_pencilled() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, "qwixx --real-dice --seat human:Ann --seat human:Bob");
    window.press("4 5 3 6 2 1 Return 1 g b 2 r");
    let has_pencilled = |game: &Game| game.pick(Seat::SECOND) != Choice::default();
    wait_until("the crosses", || running(data).as_ref().is_some_and(has_pencilled));
    window.close();
    let left = game(&record::open(&data.join("resume.save")).unwrap());

    let window = desktop.open(data, "");
    window.press("y");
    assert_eq!(wait_for("the game", || running(data)), left);
    window.kill();

    let window = desktop.open(data, "");
    window.press("y n 1 2 3 4 5 6 Return");
    let is_next = |game: &Game| game.turn_number() == 2 && game.phase() == Phase::White;
    let next = wait_for("the next roll", || running(data).filter(is_next));
    let cards = [Seat::FIRST, Seat::SECOND].map(|seat| next.card(seat).to_string());
    assert_eq!((cards, next.dice().unwrap().white_sum()), (["G9 B6", "R9"].map(String::from), 3));
}
