//! A history as version 0.1.0 wrote it.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::path::Path;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::Mode;
use crisscross_engine::{Level, Portrait, Role, Rules, Seat};
use crisscross_progress::{
    Date, Game, History, PastGame, Period, Skipped, Statistics, Trophy, Variant,
};

fn open() -> (History, Statistics) {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0");
    let (mut history, mut statistics) = (History::new(&data), Statistics::default());
    assert_eq!(history.catch_up(|entry| statistics.add(entry)).unwrap(), Skipped::default());
    (history, statistics)
}

#[test]
fn the_profiles_keep_their_names_figures_and_trophies() {
    let (_, statistics) = open();
    let figures = statistics.profiles().map(|person| {
        let record = person.career.record();
        (person.player.name.as_str(), [record.wins, record.losses, record.draws])
    });
    // Zoë was Zoe at first, Cy was deleted, and Юля played from elsewhere.
    assert_eq!(figures.collect::<Vec<_>>(), [("Zoë", [7, 3, 0]), ("Bob", [0, 3, 0])]);
    let zoe = statistics.profile("Zoë").unwrap();
    assert_eq!((zoe.player.role, &*zoe.story), (Role::Human(Portrait(7)), "Once upon a time."));
    assert_eq!((zoe.career.online().wins, zoe.career.scores().best()), (1, Some(65)));
    for trophy in [
        Trophy::OffTheMark,
        Trophy::HatTrick,
        Trophy::PenPal,
        Trophy::Fork,
        Trophy::PhotoFinish,
        Trophy::Collector,
    ] {
        assert!(zoe.career.has(trophy), "{trophy:?}");
    }
}

#[test]
fn its_games_get_figures_for_each_sheet_and_board() {
    let (_, statistics) = open();
    let totals = statistics.profile("Zoë").unwrap().career.totals(Period::AllTime);
    let bests: Vec<_> = Variant::SHEETS.iter().map(|&sheet| totals.of(sheet).best).collect();
    assert_eq!(bests, [4, 7, 24, 65].map(Some));
    assert_eq!(totals.of(Variant::OtherBoard).games, 6);
    assert!(statistics.games().iter().all(|game| !game.has_real_dice));
}

#[test]
fn every_mode_sheet_and_level_is_read_as_it_was_meant() {
    let (history, statistics) = open();
    let duel = |mode| Game::TicTacToe("5x4x3".parse().unwrap(), mode);
    // The game, Zoë's rival, whether she won, the scores, and the steps that it took.
    let expected = [
        (duel(Mode::Classic), Some(Level::Idiot), true, [0, 0], 11),
        (duel(Mode::Exact), Some(Level::Easy), true, [0, 0], 11),
        (duel(Mode::Misere), Some(Level::Medium), false, [0, 0], 11),
        (duel(Mode::Gravity), Some(Level::Hard), true, [0, 0], 9),
        (duel(Mode::Vanishing), Some(Level::Impossible), false, [0, 0], 1),
        (duel(Mode::Rocks), Some(Level::Mastermind), false, [0, 0], 10),
        (Game::Qwixx(Sheet::Classic), None, true, [4, 2], 20),
        (Game::Qwixx(Sheet::MixedColours), None, true, [7, -5], 18),
        (Game::Qwixx(Sheet::MixedNumbers), None, true, [24, -12], 16),
        (Game::Qwixx(Sheet::Bonus), None, true, [65, 35], 26),
    ];
    let read = statistics.games().iter().map(|past| {
        let table = past.moves.open(&history.moves(past.moves).unwrap()).unwrap();
        let saved = match table.setup().rules() {
            Rules::TicTacToe(rules) => Game::TicTacToe(rules.size(), rules.mode()),
            Rules::Qwixx(sheet) => Game::Qwixx(*sheet),
        };
        let [zoe, rival] = past.placings[..] else { panic!("two played") };
        let computer = statistics.computers().find(|person| person.id == rival.person);
        let level = computer.and_then(|person| person.player.level());
        assert_eq!((saved, table.setup().player(Seat::SECOND).level()), (past.game, level));
        (past.game, level, zoe.came_first, [zoe.score, rival.score], table.position().progress())
    });
    assert_eq!(read.collect::<Vec<_>>(), expected);

    let those = |is_so: fn(&PastGame) -> bool| -> Vec<_> {
        (0..expected.len()).filter(|&index| is_so(&statistics.games()[index])).collect()
    };
    assert_eq!(those(|past| past.is_aided), [1]);
    assert_eq!(those(|past| past.is_forfeited), [4]);
    assert_eq!(those(|past| past.is_online), [9]);
    assert_eq!(
        statistics.games()[0].date,
        Date { year: 2026, month: 12, day: 25, hour: 18, minute: 5 }
    );
}
