//! Resigning, draws and moves that are taken back.

use super::*;

fn after_two_marks() -> Referee {
    let mut room = Referee::started(Settings::default(), ON_SERVER);
    (0..2).for_each(|id| room.play_last_move(id));
    room
}

#[test]
fn resigning_loses_the_round_and_keeps_the_seat() {
    let mut room = after_two_marks();
    assert_eq!(room.send(0, "resign:1"), Err(Reason::InvalidSeat));
    room.send(0, "resign:0").unwrap();
    assert_eq!(room.table().winners, Some(seat(1).into()));
    (0..2).for_each(|id| room.send(id, "msg:vote_restart").unwrap());
    assert_eq!((room.table().winners, room.table().tally.wins(seat(1))), (None, 1));
}

#[test]
fn a_plain_client_hears_that_it_has_won_and_is_made_no_offer() {
    let mut room =
        Referee::open("ABCDEF".parse().unwrap(), Settings::default(), ON_SERVER, &client(0));
    room.join(&Client { secret: None, ..client(1) }).unwrap();
    room.send(0, "ready:1").and_then(|()| room.send(0, "start")).unwrap();
    assert_eq!(room.send(0, "offer:draw"), Err(Reason::OlderClient));
    room.send(0, "resign:0").unwrap();
    assert_eq!(room.sent_to(1).last().unwrap(), "msg:end:win");
}

#[test]
fn among_three_a_computer_finishes_the_round_for_whoever_resigns() {
    let mut room = Referee::started(qwixx(3, None), ON_SERVER);
    room.send(2, "resign:2").unwrap();
    assert_eq!(room.send(2, "resign:2"), Err(Reason::InvalidSeat));
    while room.table().winners.is_none() {
        assert_eq!(room.table().setup.humans(), Seats::all(2));
        (0..2).for_each(|id| room.play_last_move(id));
        room.wait(2 * SECOND);
    }
    (0..3).for_each(|id| room.send(id, "msg:vote_restart").unwrap());
    assert_eq!(room.table().setup.humans(), Seats::all(3));
}

#[test]
fn a_draw_needs_the_other_side_s_yes_and_a_move_is_a_no() {
    let mut room = after_two_marks();
    room.send(1, "offer:draw").unwrap();
    assert_eq!(room.send(1, "answer:1"), Err(Reason::NotNow));
    room.play_last_move(0);
    assert!(room.sent_to(1).contains(&"decline:offer refused".to_owned()));
    assert_eq!(room.send(0, "answer:1"), Err(Reason::NotNow));

    room.send(1, "offer:draw").unwrap();
    room.play_last_move(1);
    room.send(0, "answer:1").unwrap();
    assert!(room.table().is_agreed_draw());
    let stored = room.to_bytes(SystemTime::UNIX_EPOCH).unwrap();
    assert!(Referee::from_bytes(&stored, ON_SERVER).unwrap().table().is_agreed_draw());
}

#[test]
fn a_move_that_is_taken_back_takes_the_reply_along_and_a_late_copy_of_it_is_stale() {
    let mut room = after_two_marks();
    room.send(0, "offer:take-back").and_then(|()| room.send(1, "answer:1")).unwrap();
    assert!(room.table().position.progress() == 0 && room.table().is_assisted);
    assert_eq!(room.send(0, "play:1.0:mark 2,2"), Err(Reason::StaleMove));
    assert_eq!(room.send(0, "offer:take-back"), Err(Reason::NotNow));
}

#[test]
fn taking_back_in_qwixx_needs_everybody_and_buys_no_new_roll() {
    let mut room = Referee::started(qwixx(3, None), ON_SERVER);
    let dice = |room: &Referee| match room.table().position {
        Position::Qwixx(game) => (game.turn_number(), game.dice()),
        _ => unreachable!(),
    };
    let to_second_roll = |room: &mut Referee| {
        while !matches!(dice(room), (2, Some(_))) || room.table().position.awaits_roll() {
            let due = room.table().waiting().iter().next().unwrap();
            room.play_last_move(due.index() as u64);
        }
        dice(room)
    };
    let second = to_second_roll(&mut room);
    assert_eq!(room.send(2, "offer:draw"), Err(Reason::NotNow));
    room.send(0, "offer:take-back").and_then(|()| room.send(1, "answer:1")).unwrap();
    assert_eq!(dice(&room), second);
    room.send(2, "answer:1").unwrap();
    assert_eq!(dice(&room).0, 1);
    assert_eq!(to_second_roll(&mut room), second);
}

#[test]
fn an_offer_goes_with_whoever_made_it_and_cannot_be_repeated_without_end() {
    let mut room = after_two_marks();
    room.send(0, "offer:draw").unwrap();
    room.disconnect(PeerId(0));
    assert_eq!(room.send(1, "answer:1"), Err(Reason::NotNow));
    let pester =
        |_: &u32| room.send(1, "offer:draw").and_then(|()| room.send(1, "answer:0")).is_ok();
    assert_eq!((0..10).take_while(pester).count(), limits::EMOTES.burst as usize);
}
