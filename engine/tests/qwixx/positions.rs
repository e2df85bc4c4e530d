//! A position from outside is checked.

use crisscross_engine::qwixx::{
    Card, Choice, Colour, Game, Phase, Position, PositionError, Refusal, Sheet,
};
use crisscross_engine::{Seat, Seats};

use crate::helpers::{A, dice, position};

fn changed(change: impl FnOnce(&mut Position)) -> Result<Game, PositionError> {
    let mut position = position(Sheet::Classic, "R2 | G12 11 10 9 8 2", "1 2 3 4 - 6");
    change(&mut position);
    Game::from_position(&position)
}

#[test]
fn a_position_that_contradicts_itself_is_refused() {
    let refused = |refusal: Refusal| Err(refusal.into());
    let absent = Seat::new(2).unwrap();
    assert_eq!(changed(|p| p.cards.clear()), Err(PositionError::CardCount));
    assert_eq!(changed(|p| p.cards = p.cards.repeat(3)), Err(PositionError::CardCount));
    assert_eq!(changed(|p| p.cards[0] = Card::new(Sheet::Bonus)), Err(PositionError::MixedSheets));
    assert_eq!(changed(|p| p.turn_number = 0), Err(PositionError::TurnNumber(0)));
    assert_eq!(changed(|p| p.turn_number = usize::MAX), Err(PositionError::TurnNumber(usize::MAX)));
    assert_eq!(changed(|p| p.phase = Phase::Over), Err(PositionError::NotOver));
    assert_eq!(changed(|p| p.decided = Seats::all(2)), Err(PositionError::AllDecided));
    assert_eq!(changed(|p| p.decided = absent.into()), refused(Refusal::NoSuchSeat));
    assert_eq!(changed(|p| p.roller = absent), refused(Refusal::NoSuchSeat));
    assert_eq!(changed(|p| p.dice = None), refused(Refusal::NotRolled));
    let all_dice = Some(dice("1 2 3 4 5 6"));
    assert_eq!(changed(|p| p.dice = all_dice), refused(Refusal::DieGone(Colour::Green)));
    let ended = Card::parse(Sheet::Classic, "P4").unwrap();
    assert_eq!(changed(|p| p.cards[0] = ended), refused(Refusal::GameOver));
}

#[test]
fn in_the_colour_phase_the_die_of_a_row_just_locked_may_still_show() {
    for (roll, crossed) in [("1 2 3 4 5 6", true), ("1 2 3 4 - 6", false)] {
        let game =
            changed(|p| (p.phase, p.dice, p.crossed) = (Phase::Colour, Some(dice(roll)), crossed));
        let game = game.unwrap();
        assert_eq!(game.colour_crosses(A, None).iter().count(), 6);
        assert_eq!(game.costs_penalty(A, Choice::default()), !crossed);
    }
}
