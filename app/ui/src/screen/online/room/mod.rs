//! Being in a room, from asking for a seat to leaving it.
//!
//! Like a table's screen it only follows what it is told, here by the client, and returns what the
//! player wants. It shows the lobby or the table, with a line in the menu bar and at most one dialog.

mod connecting;
mod dialogs;
mod emotes;
mod family;
mod lobby;
mod notes;
mod updates;
mod view;

use std::time::{Duration, Instant};

use crisscross_engine::{Level, Name, Player, Seat, Snapshot, Table};
use crisscross_net::client::{Connection, Failure, Options, Plan, Request};
use crisscross_net::{
    AnywhereStatus, Emote, Invite, JoinRequest, JoinRequestId, Member, Offer, Participation, Room,
    Settings, Stage,
};
use rand::Rng;

use super::phones::Code;
use crate::component::table::Action as TableAction;
use crate::key::Key;
use crate::preferences::online::Hosting;
use crate::screen::table;
use crate::words::tr;
use connecting::Connecting;
use dialogs::RoomDialog;
use emotes::Emotes;

#[derive(Debug)]
pub(crate) struct Screen {
    connecting: Connecting,
    connection: Connection,
    connection_since: Instant,
    invite: Option<Invite>,
    code: Option<Code>,
    anywhere: Option<AnywhereStatus>,
    room: Option<Room>,
    /// The room's grace periods count from here.
    room_since: Instant,
    /// Settings that the room has yet to confirm, for the next change to build on.
    asked: Option<Settings>,
    /// Whether the lobby of a family table shows them in place of its code.
    shows_settings: bool,
    /// The profiles that a family table has been told of.
    offered: Vec<Player>,
    table: Option<table::Screen>,
    /// The round in view at a table of its own, once it has ended.
    finished_round: Option<Box<Table>>,
    /// How the rounds of this series ended that have been shown, and that others have followed.
    earlier_rounds: Vec<Snapshot>,
    /// Whether the last round stays in view, though the room is back in its lobby.
    keeps_table: bool,
    /// Whether the game starts as soon as all are ready.
    starts_itself: bool,
    emotes: Emotes,
    question: Option<Question>,
    interruption: Option<Interruption>,
    /// Whether the player has chosen not to claim the win during this absence.
    declined_claim: bool,
    is_closed: bool,
    /// Why the way back to this seat is not on disk.
    unkept: Option<String>,
}

/// A dialog that the player has called up.
#[derive(Debug)]
enum Question {
    Leave(AfterLeaving),
    /// The app's window was to close, but the seat would be lost.
    Close,
    Remove(Seat, Name),
    Computer,
    Emote,
    Code,
    /// No phone finds the room.
    Trouble,
    /// The host is about to start on a board that a plain guest may get wrong.
    Board,
}

/// A dialog that tells why the game cannot go on as it was.
#[derive(Debug)]
enum Interruption {
    /// The last opponent has left, and the room is still open.
    Left(Name),
    Closed(Failure),
}

/// Where the player goes after leaving.
#[derive(Debug)]
pub(crate) enum AfterLeaving {
    Back,
    New,
    Open(Box<Table>),
    Exit,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Pressed(Key),
    Lobby(super::lobby::Message),
    Table(table::Message),
    Requested(Request),
    Leave,
    /// Steps out, and keeps the seat for the next start.
    Later,
    KeepAndExit,
    /// Says yes to the question in the dialog.
    Accepted,
    Dismissed,
    SeeTable,
    SeeLobby,
    Admitted(JoinRequestId),
    TurnedAway(JoinRequestId),
    ComputerChosen(Level),
    EmoteChosen(Emote),
    EmotesMuted(bool),
}

#[derive(Debug)]
pub(crate) enum Action {
    Request(Request),
    /// The host's choices have changed, and are worth remembering.
    Configure(Settings),
    /// Something that the table's screen wants of the app, and not of the room.
    Table(TableAction),
    /// Asks who else at this computer takes a seat.
    AddPerson,
    Copy {
        text: String,
        notice: String,
    },
    MuteEmotes(bool),
    Tell(String),
    Warn(String),
    Leave(AfterLeaving),
    Later,
    Close,
}

impl Screen {
    pub(crate) fn new(plan: &Plan, options: &Options, now: Instant) -> Self {
        Self {
            connecting: Connecting::new(plan, options),
            connection: match plan {
                Plan::JoinAnywhere(_) => Connection::ReachingRelay,
                _ => Connection::Connecting,
            },
            connection_since: now,
            invite: None,
            code: None,
            anywhere: None,
            room: None,
            room_since: now,
            asked: None,
            shows_settings: false,
            offered: Vec::new(),
            table: None,
            finished_round: None,
            earlier_rounds: Vec::new(),
            keeps_table: false,
            starts_itself: options.ready,
            emotes: Emotes::new(now),
            question: None,
            interruption: None,
            declined_claim: false,
            is_closed: false,
            unkept: None,
        }
    }

    pub(crate) fn snapshot(&self) -> Option<&Snapshot> {
        self.table.as_ref().map(table::Screen::snapshot)
    }

    /// The player, as the room knows them.
    pub(crate) fn you(&self) -> Option<&Player> {
        self.room.as_ref().and_then(|room| Some(&room.own_member()?.player))
    }

    pub(crate) fn earlier_rounds(&self) -> &[Snapshot] {
        &self.earlier_rounds
    }

    /// What there is to save or export.
    pub(crate) fn finished_round(&self) -> Option<&Table> {
        self.table.as_ref().and(self.finished_round.as_deref())
    }

    /// Whether the room's clocks can be taken to be running.
    pub(crate) fn is_live(&self) -> bool {
        self.connection == Connection::Connected && !self.is_closed
    }

    /// The room's time goes on, whatever covers the table.
    pub(crate) fn advance(&mut self, elapsed: Duration) {
        let is_live = self.is_live();
        self.table.iter_mut().filter(|_| is_live).for_each(|table| table.advance(elapsed));
    }

    /// Whether leaving would give up a round or a series.
    fn is_in_progress(&self) -> bool {
        let is_unfinished =
            |game: &Snapshot| game.winners.is_none() || game.tally.series_winners().is_none();
        !self.is_closed && !self.has_lost_its_table() && self.snapshot().is_some_and(is_unfinished)
    }

    /// Whether the table is gone from the room, though it may still be in view.
    fn has_lost_its_table(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.stage == Stage::Lobby)
    }

    /// The token to pass on.
    fn token(&self) -> Option<String> {
        let long = self.anywhere.as_ref().map(|anywhere| anywhere.token.to_string());
        long.or_else(|| Some(self.room.as_ref()?.token.to_string()))
    }

    /// The other people in the room.
    fn others(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.room.iter().flat_map(|room| {
            room.members().filter(|&(seat, member)| {
                !room.yours().contains(seat) && member.player.level().is_none()
            })
        })
    }

    /// Leaves for good, asking first if that ends something.
    pub(crate) fn leave(&mut self, then: AfterLeaving) -> Option<Action> {
        let has_company = !self.is_closed && self.others().next().is_some();
        let is_returning = self.connecting.is_return && self.room.is_none() && !self.is_closed;
        let is_watching =
            self.room.as_ref().is_some_and(|it| it.participation == Participation::Watching);
        match then {
            then if is_watching => return Some(Action::Leave(then)),
            // The game has not even been seen again, so it is not thrown away.
            AfterLeaving::Exit if is_returning => return Some(Action::Close),
            _ if self.is_in_progress() || is_returning => {}
            AfterLeaving::Back | AfterLeaving::New | AfterLeaving::Open(_) if has_company => {}
            then => return Some(Action::Leave(then)),
        }
        self.ask(Question::Leave(then))
    }

    /// Whether the app's window may close. If that would lose the game, it asks once.
    pub(crate) fn may_close(&mut self) -> bool {
        let was_told = matches!(self.question, Some(Question::Close));
        let must_ask = self.unkept.is_some() && self.is_in_progress() && !was_told;
        if must_ask {
            self.question = Some(Question::Close);
        }
        !must_ask
    }

    /// What the room is set to play next.
    pub(crate) fn settings(&self) -> Option<&Settings> {
        self.room.as_ref().map(|room| &room.settings)
    }

    pub(crate) fn set_unkept(&mut self, why: Option<String>) {
        self.unkept = why;
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        hosting: &mut Hosting,
        rng: &mut impl Rng,
        now: Instant,
    ) -> Option<Action> {
        match message {
            Message::Pressed(key) => {
                let message = self.message_for(key, now)?;
                self.update(message, hosting, rng, now)
            }
            Message::Lobby(message) => self.update_lobby(message, hosting, rng),
            // The menu has this in the lobby too.
            Message::Table(table::Message::Asked(action @ TableAction::ShowCode)) => {
                self.act(action)
            }
            Message::Table(message) => {
                let action = self.table.as_mut()?.update(message, now)?;
                self.act(action)
            }
            Message::Requested(request) => Some(Action::Request(request)),
            Message::Leave if self.interruption.is_some() && !self.is_in_progress() => {
                Some(Action::Leave(AfterLeaving::Back))
            }
            Message::Leave => self.leave(AfterLeaving::Back),
            Message::Later => Some(Action::Later),
            Message::KeepAndExit => Some(Action::Close),
            Message::Accepted => match self.question.take()? {
                Question::Leave(then) => Some(Action::Leave(then)),
                Question::Close => Some(Action::Leave(AfterLeaving::Exit)),
                Question::Remove(seat, _) => Some(Action::Request(Request::Remove(seat))),
                Question::Board => Some(Action::Request(Request::Start)),
                Question::Computer | Question::Emote | Question::Code | Question::Trouble => None,
            },
            Message::Dismissed => self.dismiss(),
            Message::SeeTable => {
                (self.interruption, self.keeps_table) = (None, true);
                None
            }
            Message::SeeLobby => self.show_lobby(),
            Message::Admitted(join_request) => Some(self.answer(join_request, Request::Admit)),
            Message::TurnedAway(join_request) => Some(self.answer(join_request, Request::TurnAway)),
            Message::ComputerChosen(level) => {
                self.question = None;
                Some(Action::Request(Request::AddComputer(level)))
            }
            Message::EmoteChosen(emote) => {
                self.emotes.spend(now).then_some(())?;
                self.question = None;
                Some(Action::Request(Request::Emote(emote)))
            }
            Message::EmotesMuted(are_muted) => Some(Action::MuteEmotes(are_muted)),
        }
    }

    /// The offer that is waiting for an answer from this computer.
    fn offer_to_answer(&self) -> Option<Offer> {
        let room = self.room.as_ref()?;
        room.offer.filter(|offer| !offer.unanswered.and(room.yours()).is_empty())
    }

    /// Whoever the host is being asked about.
    fn join_request(&self) -> Option<&JoinRequest> {
        self.anywhere.as_ref()?.callers.first()
    }

    /// Whether somebody now asks to join, where nobody did.
    pub(crate) fn is_new_join_request(&self, anywhere: &AnywhereStatus) -> bool {
        self.join_request().is_none() && !anywhere.callers.is_empty()
    }

    fn answer(&mut self, id: JoinRequestId, answer: fn(JoinRequestId) -> Request) -> Action {
        self.anywhere.iter_mut().for_each(|anywhere| anywhere.callers.retain(|one| one.id != id));
        Action::Request(answer(id))
    }

    /// Closes the dialog on top.
    fn dismiss(&mut self) -> Option<Action> {
        if self.question.take().is_none() {
            match self.interruption.take() {
                Some(Interruption::Left(_)) if self.has_lost_its_table() => {
                    return self.show_lobby();
                }
                Some(_) => {}
                None => self.declined_claim = true,
            }
        }
        None
    }

    fn ask(&mut self, question: Question) -> Option<Action> {
        self.question = Some(question);
        None
    }

    fn show_lobby(&mut self) -> Option<Action> {
        (self.table, self.keeps_table) = (None, false);
        None
    }

    /// Whether the player is looking at the last round, with the lobby waiting behind it.
    fn shows_last_round(&self) -> bool {
        self.table.is_some() && self.has_lost_its_table() && !self.is_closed
    }

    fn message_for(&self, key: Key, now: Instant) -> Option<Message> {
        Some(match (self.dialog(now), key) {
            (Some(RoomDialog::Offline), Key::Escape) => Message::Leave,
            (Some(RoomDialog::JoinRequest(it)), Key::Escape) => Message::TurnedAway(it.id),
            (Some(RoomDialog::Offer(_)), Key::Escape) => Message::Requested(Request::Answer(false)),
            (Some(_), Key::Escape) => Message::Dismissed,
            (Some(RoomDialog::Question(Question::Emote)), Key::Digit(digit) | Key::Pad(digit)) => {
                Message::EmoteChosen(*Emote::BASIC.get(usize::from(digit).checked_sub(1)?)?)
            }
            (Some(_), _) => return None,
            (None, Key::Escape) if self.room.is_none() && !self.is_closed => self.cancel(),
            (None, Key::Escape) if self.shows_last_round() => Message::SeeLobby,
            (None, Key::Escape) => Message::Leave,
            (None, key) if key.is('e', &tr!("key-emote")) => {
                Message::Table(table::Message::Asked(TableAction::Emote))
            }
            (None, key) => Message::Table(table::Message::Pressed(key)),
        })
    }

    /// What Cancel means while there is no seat yet.
    const fn cancel(&self) -> Message {
        if self.connecting.is_return { Message::Later } else { Message::Leave }
    }

    fn act(&mut self, action: TableAction) -> Option<Action> {
        match action {
            TableAction::Home if self.shows_last_round() => self.show_lobby(),
            TableAction::Home => self.leave(AfterLeaving::Back),
            TableAction::HowToPlay
            | TableAction::Poke(_)
            | TableAction::Sound(_)
            | TableAction::Review
            | TableAction::ReadOut(..)
            | TableAction::Tip(_) => Some(Action::Table(action)),
            TableAction::ShowCode => self.ask(Question::Code),
            _ if self.is_closed || self.has_lost_its_table() => None,
            TableAction::Play(Some(seat), asked) if self.snapshot()?.yours.len() > 1 => {
                Some(Action::Request(Request::PlayAs(seat, asked)))
            }
            TableAction::Play(_, asked) => Some(Action::Request(Request::Play(asked))),
            TableAction::Settle => Some(Action::Request(Request::Settle)),
            TableAction::Offer(kind) => Some(Action::Request(Request::Offer(kind))),
            TableAction::Resign => Some(Action::Table(action)),
            TableAction::NextRound => Some(Action::Request(Request::Rematch)),
            TableAction::Emote if self.you().is_some() => self.ask(Question::Emote),
            // The capabilities allow nothing else, but a key can still ask for it.
            _ => None,
        }
    }
}
