//! The Qwixx table: the dice, one large card to cross on, and everyone else's beside it.

mod covers;
mod holder;
mod large_card;
mod lessons;
mod prompt;
mod recent;
mod results;
mod rivals;
mod seat_view;
mod tray;
mod view;

use std::time::Instant;

use crisscross_engine::qwixx::Move::{Confirm, Pick};
use crisscross_engine::qwixx::{self, Choice, Colour, Cross, Game};
use crisscross_engine::{Change, Move, Seat, Snapshot};

use crate::component::table::Action;
use crate::games;
use crate::key::Key;
use crate::motion::TickRate;
use holder::CardHolder;
use recent::Recent;
use seat_view::{Activity, SeatView};

/// Who holds the card, and what is moving. The game itself is in the snapshot.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    holder: CardHolder,
    recent: Recent,
    /// The lit box under the pointer or the focus ring.
    pointed_at: Option<Cross>,
    /// Whether the cards are shown again after the results.
    shows_cards: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Asked(Action),
    Roll,
    TakeCard,
    Pressed(Cross),
    PointedAt(Cross),
    Left(Cross),
    TakeBack,
    Confirm,
    Pass,
    ShowCards(bool),
}

impl Screen {
    pub(crate) fn on_event(
        &mut self,
        change: &Change,
        before: &Game,
        (snapshot, game): (&Snapshot, &Game),
        now: Instant,
    ) -> Option<Action> {
        self.recent.on_change(change, snapshot, now);
        self.recent.on_position(before, game, now);
        self.holder.on_event(change, snapshot, game);
        self.shows_cards &= snapshot.winners.is_some();
        self.forget_unlit(snapshot, game);
        self.holder.hold_clocks(snapshot)
    }

    /// What `key` means at this moment.
    pub(crate) fn on_key(&self, key: Key, snapshot: &Snapshot, game: &Game) -> Option<Message> {
        let seat_view = SeatView::new(snapshot, game, &self.holder);
        let pick_in = |colour| {
            let has_colour = |cross| game.sheet().colour(cross) == Some(colour);
            seat_view.cheapest(has_colour).map(Message::Pressed)
        };
        match key {
            _ if seat_view.activity == Activity::Countdown => Some(Message::Roll),
            Key::Backspace => Some(Message::TakeBack),
            Key::Letter('c') => Some(Message::Confirm),
            Key::Letter('h') => Some(Message::Asked(Action::Hint(None))),
            Key::Letter('p') => Some(Message::Pass),
            Key::Letter('r') => pick_in(Colour::Red),
            Key::Letter('y') => pick_in(Colour::Yellow),
            Key::Letter('g') => pick_in(Colour::Green),
            Key::Letter('b') => pick_in(Colour::Blue),
            _ => None,
        }
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        snapshot: &Snapshot,
        game: &Game,
        now: Instant,
    ) -> Option<Action> {
        let seat_view = SeatView::new(snapshot, game, &self.holder);
        let SeatView { seat, pick, activity, .. } = seat_view;
        let is_choosing = activity == Activity::Choosing;
        let has_pick = is_choosing && seat_view.has_pick();
        let mut send = |sent| Some(self.send(seat, sent, snapshot, game));
        match message {
            Message::TakeBack | Message::Asked(Action::Undo) if has_pick => {
                return send(Pick(Choice::default()));
            }
            Message::Confirm if has_pick => return send(Confirm(pick)),
            Message::Pass if seat_view.may_choose() && !has_pick => return send(Confirm(pick)),
            Message::Pressed(cross) => match seat_view.toggled(cross)? {
                Ok(choice) => return send(Pick(choice)),
                Err(refusal) => self.recent.warn(games::refusal(&refusal.into()), Some(cross), now),
            },
            // Only whoever holds the card may spend a hint.
            Message::Asked(Action::Hint(_)) => {
                return is_choosing.then_some(Action::Hint(Some(seat)));
            }
            // Back leads from the cards to the results that they were opened from.
            Message::Asked(Action::Home) if self.shows_cards => self.shows_cards = false,
            Message::Asked(action) => return Some(action),
            Message::Roll if seat_view.may_roll() => {
                return Some(Action::Play(Some(game.roller()), Move::Roll));
            }
            Message::TakeCard if activity == Activity::HandOver => {
                self.holder.give_to(seat);
                return self.holder.hold_clocks(snapshot);
            }
            Message::PointedAt(cross) => self.pointed_at = Some(cross),
            Message::Left(cross) => self.pointed_at = self.pointed_at.filter(|&own| own != cross),
            Message::ShowCards(shows_cards) => self.shows_cards = shows_cards,
            _ => {}
        }
        None
    }

    /// Asks the table for `sent`, and shows it before the table answers.
    fn send(&mut self, seat: Seat, sent: qwixx::Move, snapshot: &Snapshot, game: &Game) -> Action {
        self.holder.remember(game, seat, sent);
        self.recent.withdraw_warning();
        self.forget_unlit(snapshot, game);
        Action::Play(Some(seat), Move::Qwixx(sent))
    }

    /// A box that is no longer lit does not say when it is left.
    fn forget_unlit(&mut self, snapshot: &Snapshot, game: &Game) {
        let lit = SeatView::new(snapshot, game, &self.holder).lit;
        self.pointed_at = self.pointed_at.filter(|&cross| lit.contains(cross));
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        self.recent.tick_rate(now)
    }
}
