//! The Qwixx table: the dice, and either one large card to cross on with everyone else's beside it,
//! or the [`open`] table.

mod boxes;
mod covers;
mod dice_entry;
mod holder;
mod large_card;
mod lessons;
mod open;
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
use crisscross_engine::{Change, Move, Seat, Snapshot, Step};

use crate::component::table::Action;
use crate::key::Key;
use crate::motion::TickRate;
use crate::words::tr;
use dice_entry::DiceEntry;
use holder::{CardHolder, decision};
use recent::Recent;
use seat_view::{Activity, SeatView};

/// Who holds the card, and what is moving. The game itself is in the snapshot.
#[derive(Debug, Default)]
pub(crate) struct Screen {
    holder: CardHolder,
    recent: Recent,
    /// The lit box under the pointer or the focus ring.
    pointed_at: Option<(Seat, Cross)>,
    entry: DiceEntry,
    /// Whether one card of an open table fills it.
    is_enlarged: bool,
    /// Whether the cards are shown again after the results.
    shows_cards: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Asked(Action),
    Roll,
    TakeCard,
    Entry(dice_entry::Message),
    Pressed(Seat, Cross),
    PointedAt(Seat, Cross),
    Left(Seat, Cross),
    TakeBack,
    Confirm,
    Pass,
    NextRoll,
    /// The keys are to go to this card of an open table.
    Chose(Seat),
    Enlarged(Seat),
    Shrunk,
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
        if snapshot.setup.house_rules().real_dice {
            self.recent.skip_tumble();
        }
        if *change == Change::Current || decision(before) != decision(game) {
            self.entry = DiceEntry::new(snapshot.undone_roll, game);
            if open::is_open(snapshot) {
                self.holder.release();
                self.is_enlarged = false;
            }
        }
        self.holder.on_event(change, snapshot, game);
        self.shows_cards &= snapshot.winners.is_some();
        self.forget_unlit(snapshot, game);
        self.holder.hold_clocks(snapshot)
    }

    /// Whose card the keys go to.
    pub(crate) fn seat(&self, snapshot: &Snapshot, game: &Game) -> Seat {
        self.holder.seat(snapshot, game)
    }

    /// What `key` means at this moment.
    pub(crate) fn on_key(&self, key: Key, snapshot: &Snapshot, game: &Game) -> Option<Message> {
        let seat_view = SeatView::new(snapshot, game, &self.holder);
        let pick_in = |colour| {
            let has_colour = |cross| game.sheet().colour(cross) == Some(colour);
            let cheapest = seat_view.cheapest(has_colour).filter(|_| !seat_view.hides_moves());
            cheapest.map(|cross| Message::Pressed(seat_view.seat, cross))
        };
        let is_open = open::is_open(snapshot);
        match key {
            _ if seat_view.activity == Activity::Countdown => Some(Message::Roll),
            _ if seat_view.activity == Activity::Entering => {
                dice_entry::Message::of(key).map(Message::Entry)
            }
            Key::Digit(digit) | Key::Pad(digit) if is_open => {
                let index = usize::from(digit).checked_sub(1)?;
                game.seats().iter().nth(index).map(Message::Chose)
            }
            Key::Backspace => Some(Message::TakeBack),
            _ if key.is('e', &tr!("key-enlarge")) => match self.is_enlarged {
                true => Some(Message::Shrunk),
                false => is_open.then_some(Message::Enlarged(seat_view.seat)),
            },
            _ if key.is('n', &tr!("key-next-roll")) => Some(if is_open && seat_view.may_roll() {
                Message::Roll
            } else {
                Message::NextRoll
            }),
            _ if key.is('c', &tr!("key-confirm")) => (!is_open).then_some(Message::Confirm),
            _ if key.is('p', &tr!("key-pass")) => (!is_open).then_some(Message::Pass),
            _ if key.is('h', &tr!("key-hint")) => Some(Message::Asked(Action::Hint(None))),
            _ if key.is('r', &tr!("key-red")) => pick_in(Colour::Red),
            _ if key.is('y', &tr!("key-yellow")) => pick_in(Colour::Yellow),
            _ if key.is('g', &tr!("key-green")) => pick_in(Colour::Green),
            _ if key.is('b', &tr!("key-blue")) => pick_in(Colour::Blue),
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
        let is_open = open::is_open(snapshot);
        if let Message::Pressed(seat, _) | Message::Chose(seat) | Message::Enlarged(seat) = message
            && is_open
        {
            self.holder.give_to(seat);
        }
        let seat_view = SeatView::new(snapshot, game, &self.holder);
        let SeatView { seat, pick, activity, .. } = seat_view;
        let is_choosing = activity == Activity::Choosing;
        let has_pick = is_choosing && seat_view.has_pick();
        let mut send = |sent| Some(self.send(seat, sent, snapshot, game));
        match message {
            Message::TakeBack if has_pick => return send(Pick(Choice::default())),
            // An open table undoes its pencilled crosses itself, whoever made them.
            Message::Asked(Action::Undo) if has_pick && !is_open => {
                return send(Pick(Choice::default()));
            }
            Message::Confirm if has_pick => return send(Confirm(pick)),
            Message::Pass if seat_view.may_choose() && !has_pick => return send(Confirm(pick)),
            Message::Pressed(_, cross) => match seat_view.toggled(cross)? {
                Ok(choice) if seat_view.is_final(choice) => return send(Confirm(choice)),
                Ok(choice) => {
                    let action = send(Pick(choice));
                    if let Some(why) = seat_view.why_displaced(cross, choice) {
                        self.recent.warn(why, None, now);
                    }
                    return action;
                }
                Err(refusal) => self.recent.warn(seat_view.why(refusal), Some((seat, cross)), now),
            },
            Message::NextRoll if seat_view.may_settle() => return Some(Action::Settle),
            Message::Entry(message) if activity == Activity::Entering => {
                match self.entry.update(message, game) {
                    Ok(dice) => {
                        self.recent.withdraw_warning();
                        return dice
                            .map(|dice| Action::Play(Some(game.roller()), Move::Rolled(dice)));
                    }
                    Err(why) => self.recent.warn(why, None, now),
                }
            }
            Message::Enlarged(_) => (self.is_enlarged, self.pointed_at) = (true, None),
            Message::Shrunk | Message::Asked(Action::Home) if self.is_enlarged => {
                self.is_enlarged = false
            }
            // Back from correcting the dice leaves them as they were.
            Message::Asked(Action::Home) if let Some(Step::Roll(dice)) = snapshot.undone_roll => {
                return Some(Action::Play(Some(game.roller()), Move::Rolled(dice)));
            }
            // Only whoever holds the card may spend a hint.
            Message::Asked(Action::Hint(_)) => {
                return is_choosing.then_some(Action::Hint(Some(seat)));
            }
            // Back leads from the cards to the results that they were opened from.
            Message::Asked(Action::Home) if self.shows_cards => self.shows_cards = false,
            Message::Asked(Action::Undo) => {
                self.holder.forget_sent();
                return Some(Action::Undo);
            }
            Message::Asked(action) => return Some(action),
            Message::Roll if seat_view.may_roll() => {
                return Some(Action::Play(Some(game.roller()), Move::Roll));
            }
            Message::TakeCard if activity == Activity::HandOver => {
                self.holder.give_to(seat);
                return self.holder.hold_clocks(snapshot);
            }
            Message::PointedAt(seat, cross) => self.pointed_at = Some((seat, cross)),
            Message::Left(seat, cross) => _ = self.pointed_at.take_if(|own| *own == (seat, cross)),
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
        self.pointed_at = self.pointed_at.filter(|&(seat, cross)| {
            let (raised, alternatives) =
                SeatView::at(seat, snapshot, game, &self.holder).shown_moves();
            raised.contains(cross) || alternatives.contains(cross)
        });
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        self.recent.tick_rate(now)
    }
}
