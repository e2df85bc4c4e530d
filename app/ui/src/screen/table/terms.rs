//! What a table has on offer, beyond the game that its events describe.

use crisscross_engine::qwixx::Phase;
use crisscross_engine::{Position, Seat, Snapshot};
use iced::Center;
use iced::widget::{center, column, container, row, stack};

use super::Action;
use crate::art::{Art, Emote, Icon};
use crate::look::{BAR, GOLD, INK, MINT, WHITE};
use crate::widget::{Control, Element, Face, Type, icon, label, picture, surface};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Terms {
    /// Whether the viewer may undo, pause, start over and swap players.
    pub(crate) may_steer: bool,
    pub(crate) has_emotes: bool,
    pub(crate) rematch: Rematch,
    pub(crate) manners: [Manner; Seat::LIMIT],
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
}

/// What shows of a player besides their game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Manner {
    /// Why they are not playing just now, in a word or two.
    pub(crate) absence: Option<&'static str>,
    pub(crate) emote: Option<Emote>,
}

impl Terms {
    /// Those of a table that is the viewer's own.
    pub(crate) const OWN: Self = Self {
        may_steer: true,
        has_emotes: false,
        rematch: Rematch::Open,
        manners: [Manner { absence: None, emote: None }; Seat::LIMIT],
    };

    /// Whether anything at the table happens by itself that the viewer may stop.
    pub(crate) fn can_pause(self, snapshot: &Snapshot) -> bool {
        self.may_steer
            && snapshot.winners.is_none()
            && (snapshot.paused
                || snapshot.setup.humans().is_empty()
                || snapshot.setup.timer().is_some())
    }

    /// Whether one of the viewer's seats has something to choose, at a table that gives hints.
    pub(crate) fn can_hint(self, snapshot: &Snapshot) -> bool {
        let has_choice = |seat| match &snapshot.position {
            Position::TicTacToe(_) => true,
            Position::Qwixx(game) => game.phase() != Phase::Rolling && !game.must_pass(seat),
        };
        self.may_steer
            && !snapshot.paused
            && snapshot.waiting().and(snapshot.yours).iter().any(has_choice)
    }

    /// Whether there is anything to review. A round that goes on is reviewed only where hints are.
    pub(crate) fn can_review(self, snapshot: &Snapshot) -> bool {
        (self.may_steer || snapshot.winners.is_some()) && snapshot.position.progress() > 0
    }

    /// The button that asks for another round. It is called `name`, whatever it says.
    pub(super) fn rematch_button<Message: Clone + 'static>(
        self,
        name: &str,
        symbol: Icon,
        on_press: Message,
    ) -> Control<'static, Message> {
        // It keeps the focus, so that a second Enter presses nothing else.
        let resting = |words: &str| {
            let face = Face::flat(BAR, MINT, 14.0);
            Control::new(name, face, label(words, Type::LABEL)).on_arrows(None, None)
        };
        let note = match self.rematch {
            Rematch::Closed => return resting("The game is closed"),
            Rematch::Asked(..=1) => return resting("Waiting for opponent"),
            Rematch::Asked(count) => return resting(&format!("Waiting for {count} players")),
            Rematch::Open => None,
            Rematch::Offered(1) => Some("Opponent is ready".to_owned()),
            Rematch::Offered(count) => Some(format!("{count} players are ready")),
        };
        let first = row![icon(symbol, 24.0), label(name, Type::BUTTON)].spacing(10).align_y(Center);
        let content = column![first, note.map(|note| label(note, Type::BADGE))];
        Control::new(name, Face::GOLD, content.spacing(-4.0).align_x(Center)).on_press(on_press)
    }

    /// The button that opens the emotes. It wears the viewer's own while that is shown.
    pub(super) fn emote_button(self, snapshot: &Snapshot) -> Option<Control<'static, Action>> {
        let own = snapshot.yours.iter().find_map(|seat| self.manners[seat.index()].emote);
        let face = picture(Art::Emote(own.unwrap_or(Emote::Hello)), 36, 36);
        let content = row![face, label("Emote", Type::BUTTON)].spacing(8).align_y(Center);
        let button = Control::new("Emote", Face::GREEN, content).height(50).padding([0, 14]);
        self.has_emotes.then(|| button.on_press(Action::Emote))
    }

    /// `card` with its player's emote on top, `side` wide.
    pub(super) fn dress<'a, Message: 'a>(
        self,
        card: impl Into<Element<'a, Message>>,
        seat: Seat,
        side: f32,
    ) -> Element<'a, Message> {
        let bubble = self.manners[seat.index()].emote.map(|emote| {
            let face = container(picture(Art::Emote(emote), side, side)).padding(side / 10.0);
            surface(Face::flat(WHITE, INK, side).outline(GOLD, 3.0), face)
        });
        stack![card.into(), bubble.map(center)].into()
    }
}
