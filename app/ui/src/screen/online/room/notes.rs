//! The line in the menu bar that tells how the connections stand. It never covers the game.

use std::time::Instant;

use crisscross_engine::Seat;
use crisscross_net::client::{Connection, Request};
use crisscross_net::{Member, Offer, Participation, Presence, Room, Stage};
use iced::Padding;
use iced::widget::{center_y, right, row};

use super::{Message, Screen};
use crate::screen::online::lobby;
use crate::widget::prelude::*;

struct Note {
    words: String,
    is_trouble: bool,
    offers: Vec<(Phrase, Message)>,
}

impl Screen {
    /// What to lay over the menu bar.
    pub(crate) fn note(&self, now: Instant) -> Option<Element<'static, Message>> {
        let room = self.room.as_ref()?;
        let trouble = |words| Note { words, is_trouble: true, offers: Vec::new() };
        let Note { words, is_trouble, offers } = match self.outage() {
            _ if self.is_closed => trouble(tr!("room-closed")),
            Some(words) => trouble(words),
            None => offer_note(room)
                .or_else(|| self.absence(room, now))
                .unwrap_or_else(|| self.usual_note(room)),
        };
        // These count down, so they are announced in words that stay the same.
        let absent = self.others().find(|(_, it)| matches!(it.presence, Presence::Away { .. }));
        let is_news = self.is_closed || self.outage().is_some() || room.offer.is_some();
        let (news, role) = match absent.filter(|_| is_trouble && !is_news) {
            Some((_, member)) => {
                let away = tr!("room-away", name = words::name(&member.player));
                let offers = offers.iter().map(|(offer, _)| offer.text.clone());
                (words::sentences([away].into_iter().chain(offers)), TextRole::Live)
            }
            None => (words.clone(), if is_news { TextRole::Live } else { TextRole::Plain }),
        };
        let (symbol, paint) = if is_trouble { (Icon::Warning, GOLD) } else { (Icon::Wifi, MINT) };
        let offers = offers.into_iter().map(|(words, message)| {
            let text = label(&words.text, TextStyle::BADGE);
            let button = Control::new(words, Face::flat(GOLD, INK, 10.0), text);
            button.on_press(message).height(26).padding([0, 12]).into()
        });
        let words = spoken(label(words, TextStyle::BADGE).paint(paint).whole(), || news, role);
        let words = row![icon(symbol, 18.0).paint(paint), words];
        let content = row![right(words.spacing(8).align_y(Center))].extend(offers).spacing(10);
        let margins = Padding::ZERO.left(8).right(12);
        Some(center_y(content.align_y(Center)).padding(margins).into())
    }

    /// Whether the note tells of trouble, and so needs all the room that the bar has.
    pub(crate) fn is_troubled(&self, now: Instant) -> bool {
        self.room.as_ref().is_some_and(|room| {
            self.is_closed || self.outage().is_some() || self.absence(room, now).is_some()
        })
    }

    /// What the player's own connection is waiting for, if it is broken.
    pub(super) fn outage(&self) -> Option<String> {
        match &self.connection {
            Connection::Reconnecting => Some(tr!("room-reconnecting")),
            Connection::WaitingFor(host) => {
                Some(tr!("room-waiting-for-host", name = words::full_name(host)))
            }
            _ => None,
        }
    }

    fn usual_note(&self, room: &Room) -> Note {
        // A plain client has no word for a lobby, so the room would refuse.
        let may_change = room.is_host()
            && room.stage == Stage::Playing
            && !self.is_in_progress()
            && !room.has_plain_client();
        let (words, offer) = match self.others().next() {
            Some((_, member)) if self.shows_last_round() => {
                (tr!("room-is-waiting", name = words::name(&member.player)), None)
            }
            // Beside the button there is room for the token alone.
            _ if may_change => {
                let change = Message::Requested(Request::BackToLobby);
                (self.token().unwrap_or_default(), Some((phrase!("room-change-game"), change)))
            }
            _ if room.participation == Participation::Watching => (tr!("room-watching"), None),
            _ if self.hosts_family_table() && self.table.is_some() => {
                (self.token().unwrap_or_default(), Some(show_code()))
            }
            _ if room.watchers > 0 => {
                let token = self.token().unwrap_or_default();
                (tr!("room-watched", token, count = room.watchers), None)
            }
            _ => (tr!("room-token", token = self.token().unwrap_or_default()), None),
        };
        let lobby =
            self.shows_last_round().then_some((phrase!("room-to-lobby"), Message::SeeLobby));
        Note { words, is_trouble: false, offers: Vec::from_iter(offer.or(lobby)) }
    }

    fn absence(&self, room: &Room, now: Instant) -> Option<Note> {
        if room.waits_for_absent() {
            return self.sleeper(room);
        }
        let (seat, name, grace) =
            self.others().find_map(|(seat, member)| match member.presence {
                Presence::Away { grace } => Some((seat, words::name(&member.player), grace)),
                _ => None,
            })?;
        let left = grace.saturating_sub(now.saturating_duration_since(self.room_since));
        let left = words::time(left);
        let (words, offer) = match room.settings.rules.has_stand_ins() {
            _ if room.can_claim_win() && self.is_in_progress() => {
                (tr!("room-away", name), Some((phrase!("room-claim"), Request::ClaimWin)))
            }
            true if room.stage != Stage::Lobby => {
                let offer = (phrase!("room-stand-in"), Request::StandIn(seat));
                (tr!("room-away-stand-in", name, left), room.can_stand_in(seat).then_some(offer))
            }
            _ => (tr!("room-away-kept", name, left), None),
        };
        let offer = offer.map(|(words, request)| (words, Message::Requested(request)));
        Some(Note { words, is_trouble: true, offers: Vec::from_iter(offer) })
    }

    /// A phone may sleep for as long as nobody is waiting for it.
    fn sleeper(&self, room: &Room) -> Option<Note> {
        let waiting = self.snapshot()?.waiting();
        let is_missed = |&(seat, member): &(Seat, &Member)| {
            waiting.contains(seat) && matches!(member.presence, Presence::Away { .. })
        };
        let (seat, member) = self.others().find(is_missed)?;
        let name = words::name(&member.player);
        let words =
            if member.is_on_phone { tr!("room-asleep", name) } else { tr!("room-away", name) };
        let stand_in = (phrase!("room-computer-plays"), Message::Requested(Request::StandIn(seat)));
        let give_up = (phrase!("room-stop-waiting"), Message::Lobby(lobby::Message::Remove(seat)));
        let offer =
            room.is_host().then(|| if room.can_stand_in(seat) { stand_in } else { give_up });
        // A page that was closed is found again by the code. Its button keeps its usual place, last.
        let code = (member.is_on_phone && self.hosts_family_table()).then(show_code);
        Some(Note { words, is_trouble: true, offers: offer.into_iter().chain(code).collect() })
    }
}

fn show_code() -> (Phrase, Message) {
    (phrase!("phones-show-code"), Message::Lobby(lobby::Message::ShowCode))
}

fn offer_note(room: &Room) -> Option<Note> {
    let offer = room.offer?;
    if room.yours().contains(offer.by) {
        let withdraw = (phrase!("ask-withdraw"), Message::Requested(Request::Answer(false)));
        return Some(Note { words: tr!("ask-waiting"), is_trouble: false, offers: vec![withdraw] });
    }
    Some(Note { words: offer_words(room, offer)?, is_trouble: false, offers: Vec::new() })
}

/// Who asks for what.
pub(super) fn offer_words(room: &Room, offer: Offer) -> Option<String> {
    let name = words::name(&room.member(offer.by)?.player);
    Some(tr!("ask-title", kind = words::selector(offer.kind), name))
}
