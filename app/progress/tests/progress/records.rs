use crisscross_progress::{Month, Period, Title, Trophy, Variant};

use super::*;

const PENALTIES: &str = "- - - -";

fn helped(mut game: Snapshot) -> Snapshot {
    game.is_assisted = true;
    game
}

#[test]
fn each_sheet_has_a_best_and_an_average_of_its_own() {
    let bonus = dice_game("Ann", qwixx::Sheet::Bonus, PENALTIES);
    let statistics = after([classic("Ann, Bob", TWO_LOCKS), bonus, classic("Ann", "R2 - - - -")]);
    let ann = career(&statistics, "Ann");
    let figures = Variant::SHEETS.iter().map(|&sheet| ann.scores_on(sheet));
    let figures: Vec<_> = figures.map(|scores| (scores.best(), scores.average())).collect();
    let none = (None, None);
    assert_eq!(figures, [(Some(56), Some(18.5)), none, none, (Some(-20), Some(-20.0))]);
    let classic = ann.totals(Period::AllTime).of(Variant::ClassicSheet);
    assert_eq!((classic.games, classic.record.games(), classic.best), (2, 1, Some(56)));
}

#[test]
fn a_game_with_help_is_a_win_but_moves_neither_the_best_nor_the_average() {
    let statistics = after([classic("Ann", PENALTIES), helped(classic("Ann, Bob", TWO_LOCKS))]);
    let ann = career(&statistics, "Ann");
    let scores = ann.scores_on(Variant::ClassicSheet);
    assert_eq!((scores.best(), scores.average()), (Some(-20), Some(-20.0)));
    let figures = ann.totals(Period::AllTime).of(Variant::ClassicSheet);
    assert_eq!((figures.games, figures.record.wins, figures.best), (2, 1, Some(-20)));
    assert_eq!(ann.scores().best(), Some(56), "the released figure takes in every game");
}

#[test]
fn boards_are_told_apart_by_the_line_that_wins() {
    let statistics = after([
        duel("Ann, Bob", DRAW),
        duel("Ann, Bob", "board: 7x6x4\na1 b1 a2 b2 a3 b3 a4"),
        duel("Bob, Ann", "board: 9x9x5\na1 b1 a2 b2 a3 b3 a4 b4 a5"),
        duel("Ann, Bob", &format!("board: 4x4x3\n{FIRST_WINS}")),
        duel("Ann, Bob", &format!("board: 3x4x3\n{FIRST_WINS}")),
        duel("Bob, Ann", ULTIMATE),
    ]);
    let totals = career(&statistics, "Ann").totals(Period::AllTime);
    let records = Variant::BOARDS.iter().map(|&board| totals.of(board).record);
    let records: Vec<_> = records.map(|it| [it.wins, it.losses, it.draws]).collect();
    assert_eq!(records, [[0, 0, 1], [1, 0, 0], [0, 1, 0], [0, 1, 0], [2, 0, 0]]);
}

#[test]
fn a_month_holds_the_games_dated_in_it_even_if_the_clock_went_back() {
    let date = |year, month| Date { year, month, day: 1, hour: 0, minute: 0 };
    let games = [
        (date(2026, 12), classic("Ann, Bob", TWO_LOCKS)),
        (date(2027, 12), classic("Ann", PENALTIES)),
        (date(2026, 12), duel("Ann, Bob", DRAW)),
    ];
    let statistics: Statistics = games.iter().map(|(on, game)| local(game).entry(*on, 0)).collect();
    let ann = career(&statistics, "Ann");
    let months = ann.months().map(|(month, totals)| {
        let best = totals.of(Variant::ClassicSheet).best;
        (month.to_string(), totals.record().games(), best, totals.trophies())
    });
    assert_eq!(
        months.collect::<Vec<_>>(),
        [("2026-12".into(), 2, Some(56), 3), ("2027-12".into(), 0, Some(-20), 0)]
    );
    assert_eq!(ann.totals(Period::Month(Month::of(date(2027, 1)))), Default::default());
}

#[test]
fn real_dice_count_like_any_others_but_bring_no_trophy_nearer_against_a_computer() {
    let win = || classic("Ann, hard", TWO_LOCKS);
    let statistics = after([with_real_dice(win()), with_real_dice(win())]);
    let ann = career(&statistics, "Ann");
    assert_eq!((ann.record().wins, ann.streak(), ann.experience().0), (2, 2, 70));
    assert_eq!(ann.scores_on(Variant::ClassicSheet).best(), Some(56));
    assert!(Trophy::ALL.iter().all(|&trophy| ann.progress(trophy).done == 0));

    let statistics = after([with_real_dice(win()), with_real_dice(win()), win()]);
    assert_eq!(career(&statistics, "Ann").progress(Trophy::HatTrick).done, 1);
}

#[test]
fn real_dice_among_people_win_trophies() {
    let statistics = after([with_real_dice(classic("Ann, Bob", TWO_LOCKS))]);
    assert!(statistics.games()[0].has_real_dice);
    assert!(career(&statistics, "Ann").has(Trophy::Locksmith));
}

#[test]
fn the_title_suits_the_game_that_is_played_most_alone_or_not() {
    let titles = |games_alone| {
        let duels = [FIRST_WINS, FIRST_WINS, SECOND_WINS].map(|moves| duel("Ann, Bob", moves));
        let alone = (0..games_alone).map(|_| classic("Ann", PENALTIES));
        let statistics = after(duels.into_iter().chain(alone));
        let ann = career(&statistics, "Ann");
        (ann.earned_title(), ann.record().title())
    };
    assert_eq!(titles(3), (Title::LineWizard, "Line Wizard"));
    assert_eq!(titles(4), (Title::LockWizard, "Line Wizard"));
}
