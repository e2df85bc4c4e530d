//! What passes between a game's table screen and the app: what the table offers, and what the
//! player asks of it.

use crisscross_engine::Move;
use crisscross_net::OfferKind;

use super::prelude::*;
use super::{resign, tip};
use crate::art::Emote;
use crate::chibi::Actor;
use crate::key::Key;
use crate::sound::Sound;

/// What the player wants of the table, or of the app around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    /// A move by the seat named or, without one, by whichever of the viewer's seats is to act.
    Play(Option<Seat>, Move),
    Undo,
    Redo,
    /// Makes final what the people at an open table have pencilled.
    Settle,
    TakeBackRoll,
    /// For the seat named or, without one, as for a move.
    Hint(Option<Seat>),
    Review,
    /// Has a screen reader say something of the game, as that seat sees it.
    ReadOut(Readout, Seat),
    /// Shows the position after so many moves, which changes nothing at the table.
    LookBack(usize),
    StopGuiding,
    Tip(tip::Reply),
    NextRound,
    /// Opens the question before resigning.
    Resign,
    Offer(OfferKind),
    /// Opens the code for phones.
    ShowCode,
    SetPaused(bool),
    HoldClocks(Seats),
    Swap(Seat),
    Poke(Actor),
    /// Opens the emotes to choose from.
    Emote,
    Sound(Sound),
    HowToPlay,
    Home,
}

/// What a key has a screen reader say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Readout {
    LastMove,
    /// Whose turn it is, with any dice.
    Turn,
    Scores,
    /// One of four parts of the board or the card.
    Part(usize),
}

impl Readout {
    /// These are not letters, since each language has its own jobs for those.
    pub(crate) fn of(key: Key) -> Option<Self> {
        match key {
            Key::Function(2) => Some(Self::LastMove),
            Key::Function(3) => Some(Self::Turn),
            Key::Function(4) => Some(Self::Scores),
            Key::Function(number @ 5..=8) => Some(Self::Part((number - 5).into())),
            _ => None,
        }
    }
}

/// What a table offers, beyond the game that its events describe.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Capabilities {
    /// Whether the viewer may undo, pause, start over and swap players.
    pub(crate) may_control: bool,
    pub(crate) has_emotes: bool,
    /// Whether the table is still there to take a resignation.
    pub(crate) may_resign: bool,
    /// Whether the others could be asked for a draw, or to take a move back.
    pub(crate) may_offer: bool,
    /// Whether there is a page for phones.
    pub(crate) has_code: bool,
    pub(crate) rematch: Rematch,
    pub(crate) seats: [SeatStatus; Seat::LIMIT],
}

/// How the wish for another round stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rematch {
    Open,
    /// The viewer has asked, and waits for this many others.
    Asked(usize),
    /// This many others have asked.
    Offered(usize),
    /// There is nobody left to play with.
    Closed,
    /// The viewer has no say in it.
    Watching,
}

/// What shows of a player besides their game.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SeatStatus {
    /// Why they are not playing just now, in a word or two.
    pub(crate) absence: Option<fn() -> String>,
    pub(crate) emote: Option<Emote>,
}

impl Capabilities {
    /// Those of a table that is the viewer's own.
    pub(crate) const LOCAL: Self = Self {
        may_control: true,
        has_emotes: false,
        may_resign: true,
        may_offer: false,
        has_code: false,
        rematch: Rematch::Open,
        seats: [SeatStatus { absence: None, emote: None }; Seat::LIMIT],
    };

    /// Whether anything at the table happens by itself that the viewer may stop.
    pub(crate) fn can_pause(self, snapshot: &Snapshot) -> bool {
        let runs_by_itself = snapshot.setup.humans().is_empty() || snapshot.setup.timer().is_some();
        self.may_control && snapshot.winners.is_none() && (snapshot.paused || runs_by_itself)
    }

    /// Whether one of the viewer's seats has something to choose, at a table that gives hints.
    pub(crate) fn can_hint(self, snapshot: &Snapshot) -> bool {
        let mut due = snapshot.waiting().and(snapshot.yours).iter();
        self.may_control && !snapshot.paused && due.any(|seat| snapshot.position.has_choice(seat))
    }

    /// Whether there is anything to review. A round that goes on is reviewed only where hints are.
    pub(crate) fn can_review(self, snapshot: &Snapshot) -> bool {
        let has_moves = snapshot.position.progress() > 0;
        (has_moves && (self.may_control || snapshot.winners.is_some()))
            || !snapshot.tally.rounds().is_empty()
    }

    pub(crate) fn can_resign(self, snapshot: &Snapshot) -> bool {
        self.may_resign && !resign::seats(snapshot).is_empty()
    }

    pub(crate) fn can_offer(self, snapshot: &Snapshot, kind: OfferKind) -> bool {
        let Snapshot { setup, position, yours, .. } = snapshot;
        let has_begun = setup.rules().is_simultaneous() || yours.contains(position.starter());
        let fits = match kind {
            OfferKind::Draw => !setup.rules().is_scored() && setup.humans() != *yours,
            _ => position.progress() > usize::from(!has_begun),
        };
        self.may_offer && self.can_resign(snapshot) && fits
    }

    /// The button that opens the emotes. It wears the viewer's own while that is shown.
    pub(crate) fn emote_button(self, snapshot: &Snapshot) -> Option<Control<'static, Action>> {
        let own = snapshot.yours.iter().find_map(|seat| self.seats[seat.index()].emote);
        let face = picture(Art::Emote(own.unwrap_or(Emote::Hello)), 36, 36);
        let content = row![face, label(tr!("emote"), TextStyle::BUTTON)].spacing(8).align_y(Center);
        let button =
            Control::new(phrase!("emote"), Face::GREEN, content).height(50).padding([0, 14]);
        self.has_emotes.then(|| button.on_press(Action::Emote))
    }

    /// The same without its word.
    pub(crate) fn emote_icon(self, snapshot: &Snapshot) -> Option<Control<'static, Action>> {
        let own = snapshot.yours.iter().find_map(|seat| self.seats[seat.index()].emote);
        let face = picture(Art::Emote(own.unwrap_or(Emote::Hello)), 36, 36);
        let button = Control::new(phrase!("emote"), Face::GREEN, face).width(52);
        self.has_emotes.then(|| button.on_press(Action::Emote))
    }

    /// `card` with its player's emote on top, `side` wide.
    pub(crate) fn with_emote<'a, Message: 'a>(
        self,
        card: impl Into<Element<'a, Message>>,
        seat: Seat,
        side: f32,
    ) -> Element<'a, Message> {
        let bubble = self.seats[seat.index()].emote.map(|emote| {
            let face = container(picture(Art::Emote(emote), side, side)).padding(side / 10.0);
            surface(Face::flat(WHITE, INK, side).outline(GOLD, 3.0), face)
        });
        stack![card.into(), bubble.map(center)].into()
    }
}
