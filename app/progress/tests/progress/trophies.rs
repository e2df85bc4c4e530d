use crisscross_engine::BestOf;
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Cell};
use crisscross_progress::Trophy;

use super::*;

const FORK: &str = "a1 b1 b2 c3 a3 a2 c1";
const TWO_LINES: &str = "a1 b1 a2 c1 b3 b2 c3 c2 a3";
const SIX_EACH: &str = "R2 R3 R4 R5 R6 R7 Y2 Y3 Y4 Y5 Y6 Y7 G12 G11 G10 G9 G8 G7 B12 B11 B10 B9 B8";
const SHARED_LOCKS: &str = "R2 R3 R4 R5 R6 R12 Y2 Y3 Y4 Y5 Y6 Y12";

/// Games that all but win `trophy` for Ann against `rival`, and one more that does.
fn way_to(trophy: Trophy, rival: &str) -> (Vec<Snapshot>, Snapshot) {
    let seats = &format!("Ann, {rival}");
    let (marks, dice) = (|lines: &str| duel(seats, lines), |turns: &str| classic(seats, turns));
    let several = |count, lines| (0..count).map(|_| marks(lines)).collect::<Vec<_>>();
    let broken = |count| [several(count, FIRST_WINS), several(1, DRAW), several(count, FIRST_WINS)];
    let against = |rival: &str, lines| duel(&format!("Ann, {rival}"), lines);
    let long_line = |board| marks(&format!("board: {board}\na1 a9 b1 b9 c1 c9 d1 d9 e1"));
    let (near, last) = match trophy {
        Trophy::OffTheMark => (vec![marks(DRAW), marks(SECOND_WINS)], marks(FIRST_WINS)),
        Trophy::HatTrick => (broken(2).concat(), marks(FIRST_WINS)),
        Trophy::OnFire => (broken(6).concat(), marks(FIRST_WINS)),
        Trophy::Regular => (several(49, DRAW), marks(SECOND_WINS)),
        Trophy::GoodCompany => (
            ["Bob", "BOB", "Cat", "easy", "Dan"].map(|rival| against(rival, DRAW)).into(),
            classic(&format!("{seats}, Eve"), SHARED_LOCKS),
        ),
        // Whether a game is online is not in its snapshot; see `won`.
        Trophy::PenPal => {
            (vec![marks(FIRST_WINS)], classic(&format!("{seats}, Zoe"), SHARED_LOCKS))
        }
        Trophy::LadderClimber => (
            ["idiot", "easy", "easy", "medium", "hard"].map(|it| against(it, FIRST_WINS)).into(),
            against("impossible", FIRST_WINS),
        ),
        Trophy::Turnaround => {
            (vec![series(seats, [true, false, true])], series(seats, [false, true, true]))
        }
        Trophy::Fork => (vec![marks(FIRST_WINS), marks(TWO_LINES)], marks(FORK)),
        Trophy::TwoBirds => (vec![marks(FORK)], marks(TWO_LINES)),
        Trophy::Goalkeeper => (
            vec![marks("board: 9x9x3\n8,8 0,0 7,8 1,0 2,0 0,1 0,2 4,4 6,8")],
            marks("board: 9x9x3\n8,8 0,0 7,8 1,0 2,0 0,1 0,2 1,1 2,2 4,4 6,8"),
        ),
        Trophy::LastWord => (vec![marks(DRAW), marks(FORK)], marks(TWO_LINES)),
        Trophy::Outsider => (vec![marks(FORK), marks("a1 b1 a2 c1 a3")], marks("a1 b2 a2 c1 a3")),
        Trophy::BigPicture => (vec![long_line("13x12x5")], long_line("13x13x5")),
        Trophy::AllRounder => (
            ["mode: classic", "mode: exact", "mode: gravity", "mode: vanishing", "rocks: 2,2"]
                .map(|rule| marks(&format!("{rule}\n{FIRST_WINS}")))
                .into(),
            marks(&format!("mode: misere\n{SECOND_WINS}")),
        ),
        Trophy::NanasEqual => (
            vec![against("mastermind", SECOND_WINS), against("impossible", DRAW)],
            against("mastermind", DRAW),
        ),
        Trophy::Locksmith => {
            (vec![dice("R2 R3 R4 R5 R6 R12 Y2 Y3 Y4 Y5 Y6 -/Y12")], dice(TWO_LOCKS))
        }
        Trophy::Spotless => {
            (vec![dice(&format!("- {TWO_LOCKS}")), dice(SHARED_LOCKS)], dice(TWO_LOCKS))
        }
        Trophy::Rainbow => {
            (vec![dice(&format!("{SIX_EACH} R12 Y12"))], dice(&format!("{SIX_EACH} B7 R12 Y12")))
        }
        Trophy::Century => (
            vec![dice(&format!("{SIX_EACH} - - - - R12 Y12"))],
            dice(&format!("{SIX_EACH} R12 Y12")),
        ),
        Trophy::PhotoFinish => (
            vec![dice(&format!("G12/- B12 G11/- {SHARED_LOCKS}")), dice(SHARED_LOCKS)],
            dice(&format!("G12/- {SHARED_LOCKS}")),
        ),
        Trophy::DarkHorse => (
            vec![dice(&format!("-/G12 -/G11 -/B12 {TWO_LOCKS}"))],
            dice(&format!("-/G12 -/G11 -/G10 {TWO_LOCKS}")),
        ),
        Trophy::Collector => {
            let mut games =
                [Sheet::Classic, Sheet::MixedColours, Sheet::MixedNumbers, Sheet::Bonus]
                    .map(|sheet| dice_game(seats, sheet, "- - - - - - -"))
                    .to_vec();
            let last = games.pop().unwrap();
            (games, last)
        }
        Trophy::OutKnitted => (
            vec![classic("Ann, mastermind", SHARED_LOCKS), classic("Ann, impossible", TWO_LOCKS)],
            classic("Ann, mastermind", TWO_LOCKS),
        ),
    };
    (near, last)
}

/// The last round of a best of three, in which Ann wins the rounds that are true.
fn series(seats: &str, wins: [bool; 3]) -> Snapshot {
    let setup = Setup::new(Rules::TicTacToe(tictactoe::Rules::default()), players(seats)).unwrap();
    let mut table = Table::new(setup.with_best_of(BestOf::Three));
    for (round, is_won) in wins.into_iter().enumerate() {
        if round > 0 {
            table.next_round().unwrap();
        }
        let starter_wins = is_won == (table.starter() == Seat::FIRST);
        for cell in if starter_wins { FIRST_WINS } else { SECOND_WINS }.split(' ') {
            let cell: Cell = tictactoe::Size::default().parse_cell(cell).unwrap();
            table.play(table.waiting().iter().next().unwrap(), Move::Mark(cell)).unwrap();
        }
    }
    ended(&table)
}

/// Whether Ann has `trophy` without the last game of the way to it, and with.
fn won(trophy: Trophy, rival: &str, is_helped: bool) -> [bool; 2] {
    let (near, mut last) = way_to(trophy, rival);
    last.is_assisted = is_helped;
    let last = if trophy == Trophy::PenPal { online(&last, Seat::FIRST) } else { local(&last) };
    let near: Vec<_> = near.iter().map(local).collect();
    [statistics(near.clone()), statistics(near.into_iter().chain([last]))]
        .map(|statistics| career(&statistics, "Ann").has(trophy))
}

#[test]
fn each_trophy_is_won_by_what_it_asks_and_not_by_a_near_miss() {
    let wrong = Trophy::ALL.map(|trophy| (trophy, won(trophy, "Bob", false)));
    let wrong: Vec<_> = wrong.into_iter().filter(|&(_, won)| won != [false, true]).collect();
    assert_eq!(wrong, []);
}

#[test]
fn no_trophy_is_won_with_help_against_the_computer() {
    for trophy in Trophy::ALL {
        let outcomes = [false, true].map(|is_helped| won(trophy, "medium", is_helped)[1]);
        assert_eq!(outcomes, [true, false], "{trophy:?}");
    }
}

#[test]
fn among_people_a_helped_game_is_marked_but_still_wins_trophies() {
    let mut game = duel("Ann, Bob", FORK);
    game.is_assisted = true;
    let statistics = after([game]);
    assert!(statistics.games()[0].is_aided && career(&statistics, "Ann").has(Trophy::Fork));
}

#[test]
fn progress_is_counted_and_stops_at_the_goal() {
    let statistics = after((0..4).map(|_| duel("Ann, Bob", FIRST_WINS)));
    let progress = [Trophy::HatTrick, Trophy::OnFire, Trophy::Century]
        .map(|trophy| career(&statistics, "Ann").progress(trophy))
        .map(|progress| (progress.done, progress.goal));
    assert_eq!(progress, [(3, 3), (4, 7), (0, 100)]);
}

/// Trophies are worked out afresh at every start, so raising one of these would take one back.
#[test]
fn no_goal_is_other_than_it_was_released() {
    let goals = Trophy::ALL.map(|trophy| (trophy, Career::default().progress(trophy).goal));
    let counted: Vec<_> = goals.into_iter().filter(|&(_, goal)| goal != 1).collect();
    let released = [
        (Trophy::HatTrick, 3),
        (Trophy::OnFire, 7),
        (Trophy::Regular, 50),
        (Trophy::GoodCompany, 4),
        (Trophy::LadderClimber, 5),
        (Trophy::AllRounder, 6),
        (Trophy::Century, 100),
        (Trophy::Collector, 4),
    ];
    assert_eq!(counted, released);
}

#[test]
fn losers_and_computers_get_none_of_the_winners_trophies() {
    let statistics = after([duel("hard, Bob", TWO_LINES)]);
    assert_eq!(
        ["Captain Vera", "Bob"].map(|it| career(&statistics, it).trophies().count()),
        [0, 0]
    );
}
