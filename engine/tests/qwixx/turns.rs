//! Picks, plans, the reveal, and what a screen is told.

use crisscross_engine::qwixx::{Choice, Game, Move, Phase, Refusal, Sheet};
use crisscross_engine::{Seat, Seats};

use crate::helpers::{A, B, choice, dice, rolled};

fn classic(cards: &str, roll: &str) -> Game {
    rolled(Sheet::Classic, cards, roll)
}

fn confirm(game: &mut Game, seat: Seat, white: &str, colour: &str) {
    game.play(seat, Move::Confirm(choice(white, colour))).expect("a legal choice");
}

#[test]
fn a_pick_can_be_changed_until_it_is_confirmed() {
    let mut game = classic("- | -", "2 3 1 1 1 1");
    game.play(B, Move::Pick(choice("R5", "-"))).unwrap();
    assert_eq!((game.pick(B), game.waiting()), (choice("R5", "-"), Seats::all(2)));
    confirm(&mut game, B, "Y5", "-");
    assert_eq!((game.pick(B), game.card(B).score()), (choice("Y5", "-"), 0));
    assert_eq!(game.play(B, Move::Pick(Choice::default())), Err(Refusal::AlreadyChosen));
}

#[test]
fn the_rollers_plan_is_played_after_the_reveal() {
    let mut game = classic("- | -", "2 3 4 1 1 1");
    confirm(&mut game, A, "R5", "R6");
    confirm(&mut game, B, "Y5", "-");
    assert_eq!((game.phase(), game.roller(), game.turn_number()), (Phase::Rolling, B, 2));
    assert_eq!(game.card(A).to_string(), "R5 6");
    assert_eq!(game.dice(), Some(dice("2 3 4 1 1 1")));
    assert_eq!(
        [A, B].map(|seat| game.turns()[0].choice(seat)),
        [choice("R5", "R6"), choice("Y5", "-")]
    );
}

#[test]
fn after_a_rivals_lock_the_roller_chooses_again_without_a_silent_penalty() {
    for plan in ["R7", "Y7", "-"] {
        let mut game = classic("- | R2 3 4 5 6", "6 6 1 1 1 1");
        confirm(&mut game, A, "-", plan);
        confirm(&mut game, B, "R12", "-");
        assert_eq!((game.phase(), game.waiting()), (Phase::Colour, A.into()));
        assert_eq!((game.card(A).score(), game.pick(A)), (0, Choice::default()));
        assert!(game.costs_penalty(A, Choice::default()));
    }
}

#[test]
fn the_rollers_own_lock_is_no_surprise() {
    let mut game = classic("R2 3 4 5 6 | R2 3 4 5 6", "6 6 1 1 1 1");
    confirm(&mut game, A, "R12", "Y7");
    confirm(&mut game, B, "R12", "-");
    assert_eq!((game.phase(), game.card(A).score()), (Phase::Rolling, 29));
}

#[test]
fn a_white_move_always_leads_to_the_colour_phase() {
    let mut game = classic("R11 Y11 G3 B3", "3 4 1 1 1 1");
    assert!(game.must_pass(A));
    game.play(A, Move::White(None)).unwrap();
    assert!(game.phase() == Phase::Colour && game.must_pass(A));
    assert_eq!(game.play(A, Move::White(None)), Err(Refusal::WhiteIsOver));
    confirm(&mut game, A, "-", "-");
    assert!(game.turns()[0].penalty() && !game.must_pass(A));
}

#[test]
fn a_roller_with_only_a_colour_cross_need_not_pass() {
    let game = classic("R8 Y11 G3 B3 | R8 Y11 G3 B3", "3 4 6 1 1 1");
    assert_eq!([A, B].map(|seat| game.must_pass(seat)), [false, true]);
}

#[test]
fn others_see_who_has_decided_but_not_on_what() {
    let seen_after = |action| {
        let mut game = classic("- | -", "2 3 4 1 1 1");
        game.play(A, action).unwrap();
        assert_eq!(game.seen_by(A.into()), game);
        game.seen_by(B.into())
    };
    let seen = seen_after(Move::Confirm(choice("R5", "R6")));
    assert_eq!((seen.waiting(), seen.pick(A)), (B.into(), Choice::default()));
    assert_eq!(seen, seen_after(Move::White(None)));
}

#[test]
fn a_tie_is_shared_and_nobody_wins_before_the_end() {
    let mut game = classic("R2 3 4 5 6 | Y2 3 4 5 6", "6 6 1 1 1 1");
    confirm(&mut game, A, "R12", "-");
    assert_eq!(game.winners(), Seats::NONE);
    confirm(&mut game, B, "Y12", "-");
    assert_eq!((game.winners(), game.waiting()), (Seats::all(2), Seats::NONE));
    assert_eq!(game.roll(dice("1 1 - - 1 1")), Err(Refusal::GameOver));
}

#[test]
fn a_refusal_names_the_rule() {
    let game = classic("R2 4 Y2 3 4 5 6 | G12 11 10 9 8 2", "6 6 1 1 - 1");
    let why =
        |seat, white, colour| game.check(seat, choice(white, colour)).unwrap_err().to_string();
    assert_eq!(why(A, "R12", "-"), "Red 12 needs five red crosses first");
    assert_eq!(why(A, "R4", "-"), "Red 4 is already crossed");
    assert_eq!(why(A, "R3", "-"), "Red 3 was skipped, and crosses only go from left to right");
    assert_eq!(why(A, "G12", "-"), "Green 12 is in a locked row");
    assert_eq!(why(A, "R7", "-"), "The white dice make 12, so they cannot cross red 7");
    assert_eq!(why(A, "-", "R8"), "Neither white die makes 8 with the red die");
    assert_eq!(why(B, "-", "R7"), "Only the player who rolled may use the coloured dice");
    assert_eq!(game.check(A, choice("Y12", "R7")), Err(Refusal::EndsFirst));
    assert_eq!(game.check(Seat::new(2).unwrap(), Choice::default()), Err(Refusal::NoSuchSeat));
}

#[test]
fn a_roll_comes_once_a_turn_with_the_dice_that_are_in_the_game() {
    let mut game = Game::new(Sheet::Classic, 9, A);
    assert_eq!(game.seats().len(), 5);
    assert_eq!(game.play(A, Move::White(None)), Err(Refusal::NotRolled));
    let why = game.roll(dice("1 1 - 1 1 1")).unwrap_err().to_string();
    assert_eq!(why, "The red die is still in the game, so it must be rolled");
    game.roll(dice("1 1 1 1 1 1")).unwrap();
    assert_eq!(game.roll(dice("1 1 1 1 1 1")), Err(Refusal::AlreadyRolled));
}

#[test]
fn pointing_at_boxes_builds_changes_and_takes_back_a_pick() {
    let mut game = classic("- | -", "2 3 4 1 1 1");
    for (pointed, white, colour) in [
        ("R6", "-", "R6"),
        ("R5", "R5", "R6"),
        ("R7", "R5", "R7"),
        ("Y5", "Y5", "R7"),
        ("R7", "Y5", "-"),
        ("Y3", "-", "Y3"),
        ("Y5", "Y5", "-"),
        ("Y5", "-", "-"),
    ] {
        let pick = game.toggled(A, Sheet::Classic.cross(pointed).unwrap()).unwrap();
        assert_eq!(pick, choice(white, colour), "after {pointed}");
        game.play(A, Move::Pick(pick)).unwrap();
    }
    let red_6 = Sheet::Classic.cross("R6").unwrap();
    assert!(matches!(game.toggled(B, red_6), Err(Refusal::NotWhiteSum { sum: 5, .. })));
}

#[test]
fn a_bonus_cross_is_named_for_the_box_that_earns_it() {
    let game = rolled(Sheet::Bonus, "R6 Y5 6", "2 3 1 4 1 1");
    let names = game.notation(A, choice("R5+", "R6+"));
    assert_eq!(names.map(Option::unwrap), ["Y5+", "Y6+"]);
}
