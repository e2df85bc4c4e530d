use crisscross_progress::{PersonKind, sample};

use super::*;

/// Each opponent's name, with the wins, losses and draws against them.
fn rivals(statistics: &Statistics, name: &str) -> Vec<(String, [u32; 3])> {
    let rivals = career(statistics, name).rivals().map(|(rival, split)| (rival, split.total()));
    rivals
        .map(|(id, it)| (statistics[id].player.name.to_string(), [it.wins, it.losses, it.draws]))
        .collect()
}

#[test]
fn results_are_kept_by_game_and_by_opponent_for_people_and_computers() {
    let statistics = after([
        duel("Ann, Bob", FIRST_WINS),
        duel("Ann, easy", SECOND_WINS),
        duel("Bob, Ann", DRAW),
        classic("Ann, easy", TWO_LOCKS),
    ]);
    assert_eq!(
        ["Ann", "Bob", "Pip"].map(|it| record(&statistics, it)),
        [[2, 1, 1], [0, 1, 1], [1, 1, 0]]
    );
    let by_game = career(&statistics, "Ann").by_game();
    assert_eq!((by_game.tictactoe.games(), by_game.qwixx.wins), (3, 1));
    assert_eq!(rivals(&statistics, "Ann"), [("Pip".into(), [1, 1, 0]), ("Bob".into(), [1, 0, 1])]);
}

#[test]
fn a_loss_or_a_draw_ends_a_streak_and_a_game_alone_does_not() {
    let games = [FIRST_WINS, FIRST_WINS, FIRST_WINS, DRAW, FIRST_WINS, SECOND_WINS, FIRST_WINS];
    let games = games.map(|moves| duel("Ann, Bob", moves)).into_iter();
    let statistics = after(games.chain([classic("Ann", "- - - -"), duel("Ann, Bob", FIRST_WINS)]));
    let ann = career(&statistics, "Ann");
    assert_eq!((ann.streak(), ann.best_streak(), record(&statistics, "Ann")), (2, 3, [6, 1, 1]));
}

#[test]
fn qwixx_scores_give_a_best_and_an_average_even_alone() {
    let statistics = after([classic("Ann, Bob", TWO_LOCKS), classic("Ann", "- - - -")]);
    let scores = career(&statistics, "Ann").scores();
    assert_eq!((scores.best(), scores.average()), (Some(56), Some(18.0)));
    assert_eq!((scores.average_of(1..2), scores.average_of(1..3)), (Some(-20.0), None));
}

#[test]
fn a_shared_first_place_is_a_draw_and_head_to_head_follows_the_scores() {
    let turns = "R2 R3 R4 R5 R6 R12 Y2 Y3 Y4 Y5 Y6 Y12/Y12/-";
    let statistics = after([classic("Ann, Bob, Cat", turns)]);
    assert_eq!(
        ["Ann", "Bob", "Cat"].map(|it| record(&statistics, it)),
        [[0, 0, 1], [0, 0, 1], [0, 1, 0]]
    );
    assert_eq!(rivals(&statistics, "Ann"), [("Bob".into(), [0, 0, 1]), ("Cat".into(), [1, 0, 0])]);
}

#[test]
fn whoever_holds_several_seats_counts_once_and_never_beats_themselves() {
    let turns = "R2 R3 R4 R5 R6 R12 Y2 Y3 Y4 Y5 Y6 -/Y12/-";
    let statistics = after([duel("Ann, ANN", FIRST_WINS), classic("easy, easy, Ann", turns)]);
    assert_eq!(["Ann", "Pip"].map(|it| record(&statistics, it)), [[0, 1, 0], [1, 0, 0]]);
    assert_eq!(rivals(&statistics, "Ann"), [("Pip".into(), [0, 1, 0])]);
}

#[test]
fn a_round_that_ends_again_keeps_its_first_result() {
    let (lost, mut won) = (duel("Ann, Bob", SECOND_WINS), duel("Ann, Bob", FIRST_WINS));
    won.id = lost.id;
    let statistics = after([lost.clone(), won, lost]);
    assert_eq!((record(&statistics, "Ann"), statistics.games().len()), ([0, 1, 0], 1));
}

#[test]
fn somebody_met_online_is_an_opponent_but_no_profile() {
    let statistics = statistics([online(&duel("Ann, Bob", FIRST_WINS), Seat::FIRST)]);
    assert_eq!((statistics.profiles().count(), career(&statistics, "Ann").online().wins), (1, 1));
    assert_eq!(statistics[statistics.games()[0].placings[1].person].kind, PersonKind::Guest);
}

#[test]
fn two_copies_that_play_each_other_online_count_one_game_once_for_each() {
    let game = duel("Ann, Bob", FIRST_WINS);
    let sides = [Seat::FIRST, Seat::SECOND, Seat::SECOND, Seat::FIRST];
    let statistics = statistics(sides.map(|seat| online(&game, seat)));
    assert_eq!(["Ann", "Bob"].map(|it| record(&statistics, it)), [[1, 0, 0], [0, 1, 0]]);
    assert_eq!(statistics.games().len(), 1);
}

#[test]
fn stronger_computers_give_more_experience_unless_there_was_help() {
    // The first game's trophies are out of the way before anything is compared.
    let gain = |game: Snapshot| {
        let first = || duel("Ann, Bob", FIRST_WINS);
        let points = |statistics: Statistics| career(&statistics, "Ann").experience().0;
        points(after([first(), game])) - points(after([first()]))
    };
    let mut helped = duel("Ann, hard", FIRST_WINS);
    helped.is_assisted = true;
    let games = [SECOND_WINS, DRAW, FIRST_WINS].map(|moves| duel("Ann, hard", moves));
    assert_eq!((games.map(gain), gain(helped)), ([10, 15, 35], 20));
}

#[test]
fn every_game_is_stored_whole() {
    let mut given_up = duel("Ann, Bob", "b2");
    (given_up.forfeited, given_up.winners) = (Some(Seat::FIRST), Some(Seat::SECOND.into()));
    for game in [duel("Ann, hard", DRAW), classic("Ann, Bob", TWO_LOCKS), given_up] {
        let entry = local(&game);
        let table = statistics([entry.clone()]).games()[0].moves.open(entry.moves()).unwrap();
        assert_eq!((table.position(), table.winners()), (&game.position, game.winners));
        assert_eq!(table.setup().players(), game.setup.players());
    }
}

#[test]
fn the_figures_of_a_long_history_agree_with_each_other() {
    let history = sample::history(200);
    let statistics = statistics(history.iter().chain(&history).map(|(_, entry)| entry.clone()));
    assert_eq!(statistics.games().len(), 200);
    for person in statistics.profiles().chain(statistics.computers()) {
        let sat = statistics
            .games()
            .iter()
            .filter(|it| it.placings.iter().any(|it| it.person == person.id));
        assert_eq!(person.career.record().games(), sat.count() as u64);
        for (rival, ours) in
            person.career.rivals().filter(|(it, _)| statistics[*it].kind != PersonKind::Guest)
        {
            let (_, theirs) =
                statistics[rival].career.rivals().find(|(it, _)| *it == person.id).unwrap();
            let (ours, theirs) = (ours.total(), theirs.total());
            assert_eq!((ours.wins, ours.draws), (theirs.losses, theirs.draws));
        }
    }
}
