//! The Qwixx table: the dice, one large card to cross on, and everyone else's beside it.

pub(crate) mod advice;
mod card;
mod covers;
mod hand;
mod inks;
mod lessons;
mod news;
mod paper;
mod prompt;
mod results;
mod rivals;
mod sight;
mod square;
mod tray;
mod view;

use std::time::Instant;

use crisscross_engine::qwixx::{self, Choice, Colour, Cross, Game};
use crisscross_engine::{Change, Move, Seat, Snapshot};

pub(crate) use card::points;
pub(crate) use paper::Paper;

use super::Action;
use crate::key::Key;
use crate::motion::Tempo;
use hand::Hand;
use news::News;
use sight::{Sight, Step};

/// What is in the player's hands and what is moving. The game itself is in the snapshot.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    hand: Hand,
    news: News,
    /// The lit box under the pointer or the focus ring.
    attended: Option<Cross>,
    /// Whether the cards are shown again after the results.
    looks_back: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Asked(Action),
    Roll,
    TakeCard,
    Pressed(Cross),
    Attended(Cross),
    Left(Cross),
    TakeBack,
    Confirm,
    Pass,
    LookBack(bool),
}

impl Screen {
    /// The seat whose card is the large one.
    pub(super) fn seat(&self, snapshot: &Snapshot, game: &Game) -> Seat {
        self.hand.seat(snapshot, game)
    }

    fn sight<'a>(&self, snapshot: &'a Snapshot, game: &Game) -> Sight<'a> {
        Sight::new(snapshot, game, &self.hand)
    }

    pub(super) fn follow(
        &mut self,
        change: &Change,
        before: &Game,
        (snapshot, game): (&Snapshot, &Game),
        now: Instant,
    ) -> Option<Action> {
        self.news.follow(change, before, (snapshot, game), now);
        self.hand.follow(change, snapshot, game);
        self.looks_back &= snapshot.winners.is_some();
        self.forget_unlit(snapshot, game);
        self.hand.hold_clocks(snapshot)
    }

    /// What `key` means at this moment.
    pub(super) fn message_for(
        &self,
        key: Key,
        snapshot: &Snapshot,
        game: &Game,
    ) -> Option<Message> {
        let sight = self.sight(snapshot, game);
        match key {
            _ if sight.step == Step::Countdown => Some(Message::Roll),
            Key::Backspace => Some(Message::TakeBack),
            Key::Letter('c') => Some(Message::Confirm),
            Key::Letter('h') => Some(Message::Asked(Action::Hint(None))),
            Key::Letter('p') => Some(Message::Pass),
            Key::Letter(letter) => {
                let is_meant = |colour: Colour| colour.to_string().starts_with(letter);
                sight
                    .cheapest(|cross| game.sheet().colour(cross).is_some_and(is_meant))
                    .map(Message::Pressed)
            }
            _ => None,
        }
    }

    pub(super) fn update(
        &mut self,
        message: Message,
        snapshot: &Snapshot,
        game: &Game,
        now: Instant,
    ) -> Option<Action> {
        let sight = self.sight(snapshot, game);
        let (seat, pick) = (sight.seat, sight.pick);
        let has_pick = sight.step == Step::Choosing && pick != Choice::default();
        let asked = match message {
            Message::TakeBack | Message::Asked(Action::Undo) if has_pick => {
                qwixx::Move::Pick(Choice::default())
            }
            Message::Confirm if has_pick => qwixx::Move::Confirm(pick),
            Message::Pass if sight.may_choose() && !has_pick => qwixx::Move::Confirm(pick),
            Message::Pressed(cross) => match sight.toggled(cross)? {
                Ok(choice) => qwixx::Move::Pick(choice),
                Err(refusal) => {
                    self.news.warn(format!("{refusal}."), Some(cross), now);
                    return None;
                }
            },
            other => return self.update_view(other, &sight),
        };
        self.hand.note(game, seat, asked);
        self.news.withdraw_warning();
        self.forget_unlit(snapshot, game);
        Some(Action::Play(Some(seat), Move::Qwixx(asked)))
    }

    /// Deals with the messages that pick and confirm nothing.
    fn update_view(&mut self, message: Message, sight: &Sight<'_>) -> Option<Action> {
        match message {
            // Only whoever holds the card may spend a hint.
            Message::Asked(Action::Hint(_)) => {
                return (sight.step == Step::Choosing).then_some(Action::Hint(Some(sight.seat)));
            }
            Message::Asked(action) => return Some(action),
            Message::Roll if sight.may_roll() => {
                return Some(Action::Play(Some(sight.game.roller()), Move::Roll));
            }
            Message::TakeCard if sight.step == Step::HandOver => {
                self.hand.give_to(sight.seat);
                return self.hand.hold_clocks(sight.snapshot);
            }
            Message::Attended(cross) => self.attended = Some(cross),
            Message::Left(cross) => self.attended = self.attended.filter(|&own| own != cross),
            Message::LookBack(looks_back) => self.looks_back = looks_back,
            _ => {}
        }
        None
    }

    /// A box that is no longer lit does not say when it is left.
    fn forget_unlit(&mut self, snapshot: &Snapshot, game: &Game) {
        let lit = self.sight(snapshot, game).lit;
        self.attended = self.attended.filter(|&cross| lit.contains(cross));
    }

    pub(super) fn tempo(&self, now: Instant) -> Tempo {
        self.news.tempo(now)
    }
}
