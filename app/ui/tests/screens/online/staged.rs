//! Rooms that are staged with what a client would say.

use std::sync::Arc;
use std::time::Duration;

use crisscross_engine::qwixx::{Dice, Sheet};
use crisscross_engine::tictactoe::{self, Cell};
use crisscross_engine::{Change, Event, Move, Player, Rules, Seat, Setup, Table, Viewer, record};
use crisscross_net::client::{Connection, Update};
use crisscross_net::{Member, Room, Settings, Stage};
use crisscross_ui::{App, Rig, Start};

use crate::notices::covered;
use crate::scenes::{SECOND, home};

const MINUTE: Duration = Duration::from_secs(60);

fn players() -> Vec<Player> {
    vec![Player::human("Ann", Seat::FIRST), Player::human("Bob", Seat::SECOND)]
}

/// Ann's room, in which both are ready.
pub(super) fn room(board: &str) -> Room {
    let rules = Rules::TicTacToe(tictactoe::Rules::classic(board.parse().unwrap()));
    let mut room = Room::new("K7MQ3X".parse().unwrap(), Settings::new(rules));
    room.seats = players().into_iter().map(|player| Some(Member::new(player))).collect();
    room.seats.iter_mut().flatten().for_each(|member| member.ready = true);
    room
}

pub(super) fn in_room(room: Room) -> Rig {
    let mut rig = home();
    rig.click("Create game").press("Enter");
    rig.receive(Update::Connection(Connection::Connected)).receive(Update::Room(room));
    rig
}

pub(super) fn table(moves: &str) -> Table {
    record::read(format!("game: tictactoe\nplayers: Ann, Bob\n{moves}").as_bytes()).unwrap()
}

pub(super) fn at_table(mut room: Room, table: &Table, change: Change) -> Rig {
    room.stage = Stage::Playing;
    let snapshot = Arc::new(table.snapshot(Viewer::Seat(Seat::FIRST)));
    let mut rig = in_room(room);
    rig.receive(Update::Game(Event::new(change, snapshot)));
    rig
}

#[test]
fn lost_moves_and_an_unsaved_result_are_told() {
    for (change, words) in [
        (Change::MovesLost, "has lost the last moves"),
        (Change::ResultUnsaved, "could not save the result"),
    ] {
        let mut rig = at_table(room("3x3x3"), &table("b2"), change);
        assert!(rig.resize(App::SMALLEST_WINDOW, 1.0).shows(words));
        assert_eq!(covered(&mut rig), [""; 0]);
    }
}

#[test]
fn the_lobby_says_what_the_time_is_for() {
    for you in [Seat::FIRST, Seat::SECOND] {
        let mut room = room("3x3x3");
        (room.you, room.settings.timer) = (you, Some(MINUTE));
        assert!(in_room(room.clone()).shows("1 minute a move"));
        room.settings.rules = Rules::Qwixx(Sheet::Classic);
        assert!(in_room(room).shows("1 minute a choice"));
    }
}

#[test]
fn the_review_of_an_online_round_marks_the_clocks_move_and_counts_no_mistake() {
    let mut table = table("b2");
    table.time_out(Seat::SECOND).unwrap();
    table.play(Seat::SECOND, Move::Mark(Cell { x: 1, y: 0 })).unwrap();
    table.forfeit(Seat::SECOND).unwrap();
    let mut rig = at_table(room("3x3x3"), &table, Change::Current);
    assert!(rig.click("Review").shows("no mistakes by Bob"));
    assert!(rig.click("Move 2").shows("The clock: b3") && rig.shows("Bob’s time ran out"));
    assert!(rig.shows("Out of time") && !rig.shows("Big mistake"));
}

#[test]
fn the_review_of_a_timed_game_on_this_computer_charges_the_clock() {
    let setup = Setup::new(Rules::Qwixx(Sheet::Classic), players()).unwrap();
    let mut table = Table::seeded(setup.with_timer(Some(15 * SECOND)), 1);
    table.roll(Dice::new([Some(1); 6]).unwrap()).unwrap();
    table.advance(15 * SECOND);
    let mut start = Start::default();
    start.table = Some(table);
    let mut rig = Rig::new(start, App::WINDOW);
    assert!(rig.press("Ctrl+R").shows("no mistakes") && rig.shows("The clock"));
    assert!(rig.press("End").shows("the clock settled this turn") && rig.shows("Out of time"));
}
