//! Our own client, as the app uses it.

use std::time::Duration;

use crisscross_engine::qwixx::{self, Choice};
use crisscross_engine::tictactoe::{self, Cell};
use crisscross_engine::{
    BestOf, Change, Level, Move, Name, Portrait, Position, Refusal, Role, Seat, Snapshot,
};
use crisscross_net::client::{Connection, Failure, Options, Plan, Request};
use crisscross_net::protocol::Reason;
use crisscross_net::{Emote, Identity, Record, Settings, Stage};

use crate::support::{App, Raw, qwixx, server, server_with};

/// Ann, who hosts by `plan`, and Bob, at the start of their game.
pub(crate) async fn duel(plan: Plan) -> (App, App) {
    let mut ann = App::eager("Ann", plan);
    let mut bob = App::eager("Bob", ann.invitation().await);
    ann.until_table(|_| true).await;
    bob.until_table(|_| true).await;
    (ann, bob)
}

pub(crate) fn qwixx_of(table: &Snapshot) -> &qwixx::Game {
    let Position::Qwixx(game) = &table.position else { panic!("the game is not Qwixx") };
    game
}

#[tokio::test]
async fn an_embedded_room_tells_the_events_of_a_local_table() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    ann.beat(&mut bob).await;
    let turn = |seat: Seat| [Change::BoardChanged, Change::Turn(seat.into())];
    let middle = [Seat::SECOND, Seat::FIRST, Seat::SECOND, Seat::FIRST].map(turn).concat();
    let end = [Change::BoardChanged, Change::GameOver(Seat::FIRST.into())];
    assert_eq!(bob.seen.changes, [&[Change::Current], &middle[..], &end].concat());
    assert_eq!((bob.table().yours, bob.table().can_undo), (Seat::SECOND.into(), false));
    assert_eq!(bob.table().setup.player(Seat::FIRST).name.as_str(), "Ann");
    assert_eq!((ann.seen.notices, bob.seen.notices), (vec![], vec![]));
}

#[tokio::test]
async fn a_series_and_a_rematch_swap_the_starter_and_carry_the_tally() {
    let mut settings = Settings::default();
    settings.best_of = BestOf::Three;
    let (mut ann, mut bob) = duel(App::embedded(settings)).await;
    for round in 0..4 {
        let (starter, other) =
            if round % 2 == 0 { (&mut ann, &mut bob) } else { (&mut bob, &mut ann) };
        starter.beat(other).await;
        assert_eq!(starter.table().round(), round % 3 + 1);
        assert_eq!(
            starter.table().tally.series_winners(),
            (round == 2).then_some(Seat::FIRST.into())
        );
        starter.send(Request::Rematch);
        let voter = starter.room().you;
        other.until_room(|room| room.member(voter).unwrap().voted).await;
        other.send(Request::Rematch);
    }
    bob.until_table(|table| table.winners.is_none()).await;
    assert_eq!([Seat::FIRST, Seat::SECOND].map(|seat| bob.table().tally.wins(seat)), [2, 2]);
}

#[tokio::test]
async fn three_people_play_qwixx_to_the_end_and_again() {
    let server = server().await;
    let mut ann = App::eager("Ann", App::on(server.local_addr(), qwixx(3)));
    let invitation = ann.invitation().await;
    let mut apps = [ann, App::eager("Bob", invitation.clone()), App::eager("Cy", invitation)];
    for starter in [Seat::FIRST, Seat::SECOND] {
        futures_util::future::join_all(
            apps.iter_mut().map(|app| app.play_out(|moves| moves[moves.len() - 1])),
        )
        .await;
        for app in &apps {
            assert_eq!(app.table().position, apps[0].table().position);
            assert_eq!(qwixx_of(app.table()).turns()[0].roller(), starter);
            app.send(Request::Rematch);
        }
    }
}

#[tokio::test]
async fn a_pick_shows_at_once_and_a_wrong_move_is_refused_as_at_a_local_table() {
    let server = server().await;
    let (ann, mut bob) = duel(App::on(server.local_addr(), qwixx(2))).await;
    ann.send(Request::Play(Move::Roll));
    bob.until_table(|table| qwixx_of(table).dice().is_some()).await;
    server.shut_down().await.unwrap();
    bob.until(|seen| seen.connection == Some(Connection::Reconnecting)).await;

    let pick = Choice {
        white: qwixx_of(bob.table()).white_crosses(Seat::SECOND).iter().next(),
        colour: None,
    };
    assert!(pick.white.is_some());
    bob.send(Request::Play(Move::Qwixx(qwixx::Move::Pick(pick))));
    bob.until_table(|table| qwixx_of(table).pick(Seat::SECOND) == pick).await;
    bob.send(Request::Play(Move::Roll));
    bob.until(|seen| seen.changes.last() == Some(&Change::Refused(Refusal::NotYourTurn))).await;
    bob.send(Request::Emote(Emote::Wow));
    assert_eq!(bob.notice().await, Failure::Offline);
}

#[tokio::test]
async fn a_taken_cell_is_refused_with_its_rule() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    ann.mark(1, 1).await;
    bob.until_table(|table| table.position.progress() == 1).await;
    bob.send(Request::Play(Move::Mark(Cell { x: 1, y: 1 })));
    let taken = Change::Refused(tictactoe::Refusal::Taken.into());
    bob.until(|seen| seen.changes.last() == Some(&taken)).await;
    bob.mark(0, 0).await;
}

#[tokio::test]
async fn a_lobby_shows_people_and_computers_and_new_settings_clear_the_ticks() {
    let mut ann = App::patient("Ann", App::embedded(Settings::default()));
    let mut identity = Identity::new("B:o%b\n-");
    (identity.portrait, identity.record) =
        (Some(Portrait(7)), Some(Record { wins: 3, losses: 1, draws: 2 }));
    let mut bob = App::with(ann.invitation().await, Options::new(identity.clone()));
    bob.send(Request::Ready(true));
    ann.until_room(|room| room.member(Seat::SECOND).is_some_and(|bob| bob.ready)).await;
    let seen = ann.room().member(Seat::SECOND).unwrap();
    assert_eq!(
        (seen.player.name.as_str(), seen.player.role),
        ("B:o%b -", Role::Human(Portrait(7)))
    );
    assert_eq!(seen.record, identity.record);

    ann.send(Request::Settings(qwixx(5)));
    ann.send(Request::AddComputer(Level::Easy));
    bob.until_room(|room| room.members().count() == 3).await;
    assert_eq!(
        bob.room().members().map(|(_, member)| member.ready).collect::<Vec<_>>(),
        [false, false, true]
    );
    ann.send(Request::Start);
    assert_eq!(ann.notice().await, Failure::Declined(Reason::NotReady));
    ann.send(Request::Settings(qwixx(6)));
    assert_eq!(ann.notice().await, Failure::InvalidSettings);

    ann.send(Request::Ready(true));
    bob.send(Request::Ready(true));
    ann.until_room(|room| room.can_start()).await;
    ann.send(Request::Start);
    bob.until_table(|table| table.setup.players().len() == 3).await;
    assert_eq!(bob.room().stage, Stage::Playing);
}

#[tokio::test]
async fn a_computer_answers_in_an_online_room() {
    let mut ann = App::eager("Ann", App::embedded(Settings::default()));
    ann.send(Request::AddComputer(Level::Easy));
    ann.mark(1, 1).await;
    ann.until_table(|table| table.position.progress() == 2).await;
}

#[tokio::test]
async fn a_removed_player_is_banned_but_another_at_that_address_is_not() {
    let mut ann = App::patient("Ann", App::embedded(Settings::default()));
    let (invitation, options) = (ann.invitation().await, Options::new(Identity::new("Bob")));
    let mut bob = App::with(invitation.clone(), options.clone());
    ann.until_room(|room| room.is_full()).await;
    ann.send(Request::Remove(Seat::SECOND));
    assert_eq!(bob.end().await, Some(Failure::Removed));
    assert_eq!(bob.seen.kept, None);
    assert_eq!(
        App::with(invitation.clone(), options).end().await,
        Some(Failure::Declined(Reason::Banned))
    );
    App::patient("Bob", invitation).until_room(|room| room.is_full()).await;
}

#[tokio::test]
async fn emotes_reach_everyone_until_there_are_too_many() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    (0..20).for_each(|_| bob.send(Request::Emote(Emote::WellPlayed)));
    assert_eq!(bob.notice().await, Failure::Declined(Reason::TooManyEmotes));
    ann.until(|seen| seen.news.len() == 3).await;
    assert_eq!([&ann.seen.news[..], &bob.seen.news[..3]], [["1 WellPlayed"; 3]; 2]);
}

#[tokio::test]
async fn a_guest_who_leaves_forfeits_and_the_lobby_returns() {
    let (mut ann, mut bob) = duel(App::embedded(Settings::default())).await;
    bob.send(Request::Leave);
    assert_eq!((bob.end().await, &bob.seen.kept), (None, &None));
    ann.until_room(|room| room.stage == Stage::Lobby).await;
    assert_eq!(
        (ann.table().forfeited, &ann.seen.news[..]),
        (Some(Seat::SECOND), &["Bob left".to_owned()][..])
    );
    App::eager("Cy", ann.invitation().await)
        .until_table(|table| table.tally.rounds().is_empty())
        .await;
}

#[tokio::test]
async fn an_embedded_room_ends_with_its_host_and_stops_listening() {
    let (mut ann, mut bob) = duel(App::embedded(qwixx(2))).await;
    let invitation = ann.invitation().await;
    ann.send(Request::Leave);
    assert_eq!((ann.end().await, &ann.seen.kept), (None, &None));
    assert_eq!(bob.end().await, Some(Failure::HostLeft(Name::new("Ann").unwrap())));
    // By now another test may have been given the port.
    let failure = App::eager("Cy", invitation).end().await.unwrap();
    assert!(
        matches!(failure, Failure::Unreachable(_) | Failure::Declined(Reason::InvalidRoom)),
        "{failure:?}"
    );
}

#[tokio::test]
async fn the_win_can_be_claimed_once_the_grace_has_run_out() {
    let server = server_with(|config| config.grace = Duration::from_millis(50)).await;
    let (mut ann, mut bob) = duel(App::on(server.local_addr(), Settings::default())).await;
    ann.send(Request::Ready(false));
    assert_eq!(ann.notice().await, Failure::Declined(Reason::NotNow));
    ann.send(Request::ClaimWin);
    assert_eq!(ann.notice().await, Failure::Declined(Reason::NotNow));
    bob.send(Request::Suspend);
    bob.end().await;
    ann.until_room(|room| room.can_claim_win()).await;
    ann.send(Request::ClaimWin);
    ann.until_table(|table| table.winners == Some(Seat::FIRST.into())).await;

    let mut late = App::patient("", bob.way_back());
    assert_eq!(late.end().await, Some(Failure::Declined(Reason::SeatGone)));
}

#[tokio::test]
async fn our_host_plays_a_plain_guest_and_offers_only_the_classic_game() {
    let mut ann = App::patient("Ann", App::embedded(Settings::default()));
    ann.invitation().await;
    let invite = ann.seen.invite.clone().unwrap();
    let mut guest = Raw::connect(([127, 0, 0, 1], invite.address.unwrap().port()).into()).await;
    assert_eq!(guest.ask("host").await, "decline:server is full");
    guest.join(invite.token.as_str()).await;
    ann.send(Request::Settings(qwixx(2)));
    assert_eq!(ann.notice().await, Failure::Declined(Reason::ClassicOnly));
    ann.send(Request::Emote(Emote::Hello));
    ann.send(Request::Ready(true));
    ann.send(Request::Start);

    assert_eq!(guest.receive().await, "msg:start:3:3:3:0");
    for x in 0..3 {
        ann.mark(x, 0).await;
        assert_eq!(guest.receive().await, format!("msg:turn:{x}:0"));
        guest.say(&format!("msg:turn:{x}:1")).await;
    }
    assert_eq!(
        [guest.receive().await, guest.receive().await],
        ["msg:end:lose", "decline:unexpected turn"]
    );
    ann.send(Request::Rematch);
    assert_eq!(guest.receive().await, "msg:vote_restart");
    assert_eq!(guest.ask("msg:vote_restart").await, "msg:restart");
    assert_eq!(guest.receive().await, "msg:start:3:3:3:1");
    ann.send(Request::Remove(Seat::SECOND));
    assert_eq!(guest.receive().await, "exit");
    assert_eq!(guest.ask(&format!("join:{}", invite.token)).await, "decline:banned");
}

#[tokio::test]
async fn our_guest_plays_a_plain_host_who_chooses_each_board() {
    let server = server().await;
    let mut host = Raw::connect(server.local_addr()).await;
    let mut bob = App::patient("Bob", App::joining(&host.host("host").await, server.local_addr()));
    assert_eq!(host.receive().await, "joined");
    host.say("msg:start:5:4:3:1").await;
    for x in 0..3 {
        bob.mark(x, 3).await;
        assert_eq!(host.receive().await, format!("msg:turn:{x}:3"));
        host.say(&format!("msg:turn:{x}:0")).await;
    }
    assert_eq!(
        [host.receive().await, host.receive().await],
        ["msg:end:lose", "decline:unexpected turn"]
    );
    host.say("msg:vote_restart").await;
    bob.until_room(|room| room.member(room.host).is_some_and(|host| host.voted && host.plain))
        .await;
    bob.send(Request::Rematch);
    assert_eq!([host.receive().await, host.receive().await], ["msg:vote_restart", "msg:restart"]);
    bob.until_room(|room| room.stage == Stage::HostChoosing).await;

    host.say("msg:start:3:3:3:0").await;
    bob.until_table(|table| table.waiting() == Seat::FIRST.into()).await;
    assert_eq!(
        (bob.table().setup.rules(), bob.table().tally.wins(Seat::SECOND)),
        (&Settings::default().rules, 1)
    );
    drop(host);
    assert_eq!(bob.end().await, Some(Failure::HostLeft(Name::of_seat(Seat::FIRST))));
}

#[tokio::test]
async fn the_list_follows_the_listed_rooms_with_a_free_seat() {
    let server = server().await;
    let address = server.local_addr();
    let mut listed = qwixx(2);
    listed.listed = true;
    let mut private = App::patient("Cy", App::on(address, qwixx(2)));
    private.invitation().await;
    let mut browser =
        App::patient("Bob", Plan::Browse { nearby: false, server: Some(address.into()) });
    let _ann = App::patient("Ann", App::on(address, listed.clone()));
    browser.until(|seen| seen.games.as_ref().is_some_and(|games| !games.is_empty())).await;
    let [game] = &browser.seen.games.clone().unwrap()[..] else {
        panic!("a private room is listed")
    };
    assert_eq!((game.host.as_str(), game.taken, &game.settings), ("Ann", 1, &listed));

    let _bob = App::patient("Bob", Plan::Join { invite: game.invite.clone(), server: None });
    browser.until(|seen| seen.games == Some(Vec::new())).await;
    server.shut_down().await.unwrap();
    assert_eq!(browser.notice().await, Failure::Unreachable(address.into()));
    browser.send(Request::Leave);
    assert_eq!(browser.end().await, None);
}

#[tokio::test]
async fn a_failed_start_says_why() {
    let server = server().await;
    let address = server.local_addr();
    let failure = async |plan| App::patient("Ann", plan).end().await.unwrap();
    assert_eq!(
        failure(App::joining("000000", address)).await,
        Failure::Declined(Reason::InvalidRoom)
    );
    let taken = Plan::Host { settings: Settings::default(), listen: Some(address) };
    assert_eq!(failure(taken).await, Failure::CannotListen(address));
    assert_eq!(failure(App::on(address, qwixx(1))).await, Failure::InvalidSettings);
}
