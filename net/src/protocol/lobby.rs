//! Settings, players and rooms as fields.

use crisscross_engine::{Player, Role, Seat};

use super::field::{Field, Fields, Marked, Reader, Writer, joined, keywords, words};
use crate::{
    Emote, Invite, Member, Offer, OfferKind, OpenGame, Participation, Presence, Record, Room,
    Settings, Stage,
};

keywords!(Stage { Lobby => "lobby", Playing => "playing", HostChoosing => "choosing" });
keywords!(Emote {
    Hello => "hello",
    Laugh => "laugh",
    Wow => "wow",
    Think => "think",
    Oops => "oops",
    WellPlayed => "well-played",
    Love => "love",
    Cool => "cool",
    Party => "party",
    Sleepy => "sleepy",
});

keywords!(OfferKind { Draw => "draw", TakeBack => "take-back" });
joined!(Offer { kind, by, unanswered } by ",");

impl Fields for Settings {
    fn put(&self, frame: Writer) -> Writer {
        let listed = Marked::new(self.listed).flag("watchers", self.allows_watchers);
        let frame = frame.put(&self.rules).put(&self.seats).put(&self.best_of).put(&self.timer);
        frame.put(&listed.flag("family", self.is_family_table))
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let (rules, seats, best_of) = (frame.take()?, frame.take()?, frame.take()?);
        let (timer, last): (_, Marked<bool>) = (frame.take()?, frame.take()?);
        let (allows_watchers, is_family_table) = (last.has("watchers"), last.has("family"));
        let listed = last.value;
        Some(Self { rules, seats, best_of, timer, listed, allows_watchers, is_family_table })
            .filter(Self::is_valid)
    }
}

/// A name, then a person's portrait or a computer's level: `Ann 3`, `Pip easy`.
impl Field for Player {
    fn write(&self) -> String {
        let role = match self.role {
            Role::Human(portrait) => portrait.write(),
            Role::Computer(level) => level.write(),
        };
        format!("{} {role}", self.name.write())
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = words(text);
        let (name, role) = (Field::read(words.next()?)?, words.next()?);
        let role =
            Field::read(role).map(Role::Human).or_else(|| Field::read(role).map(Role::Computer))?;
        Some(Self { name, role })
    }
}

joined!(Record { wins, losses, draws } by ",");

/// A player, then whichever marks apply. Unknown marks are passed over, so that more can come.
impl Field for Member {
    fn write(&self) -> String {
        let flags = [
            (self.plain, "plain"),
            (self.ready, "ready"),
            (self.voted, "voted"),
            (self.is_on_phone, "phone"),
            (self.has_resigned, "resigned"),
        ];
        let mut words = vec![self.player.write()];
        words.extend(flags.into_iter().filter(|&(set, _)| set).map(|(_, word)| word.to_owned()));
        words.extend(match self.presence {
            Presence::Here => None,
            Presence::Away { grace } => Some(format!("away={}", grace.write())),
            Presence::StoodIn => Some("stood-in".to_owned()),
        });
        words.extend(self.record.map(|record| format!("record={}", record.write())));
        words.extend(self.shares_with.map(|seat| format!("with={}", seat.write())));
        words.join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let mut member = Self::new(Player::read(text)?);
        for word in words(text).skip(2) {
            match word.split_once('=').unwrap_or((word, "")) {
                ("plain", _) => member.plain = true,
                ("ready", _) => member.ready = true,
                ("voted", _) => member.voted = true,
                ("phone", _) => member.is_on_phone = true,
                ("resigned", _) => member.has_resigned = true,
                ("with", seat) => member.shares_with = Some(Seat::read(seat)?),
                ("stood-in", _) => member.presence = Presence::StoodIn,
                ("away", grace) => member.presence = Presence::Away { grace: Field::read(grace)? },
                ("record", record) => member.record = Some(Record::read(record)?),
                _ => {}
            }
        }
        Some(member)
    }
}

impl Fields for Room {
    fn put(&self, frame: Writer) -> Writer {
        let you = Marked::new((self.participation == Participation::Playing).then_some(self.you));
        let you = you.flag("host", self.participation == Participation::Hosting);
        let watchers = Some(self.watchers).filter(|&count| count > 0);
        let embedded =
            Marked::new(self.embedded).with("watchers", watchers).with("offer", self.offer);
        let frame = frame.put(&self.token).put(&you).put(&self.is_host_seated.then_some(self.host));
        frame.put(&self.stage).put(&embedded).put(&self.settings).put_all(&self.seats)
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let (token, you): (_, Marked<Option<Seat>>) = (frame.take()?, frame.take()?);
        let (host, stage): (Option<Seat>, _) = (frame.take()?, frame.take()?);
        let embedded: Marked<bool> = frame.take()?;
        let room = Self {
            token,
            you: you.value.unwrap_or_default(),
            host: host.unwrap_or_default(),
            stage,
            embedded: embedded.value,
            settings: frame.take()?,
            seats: frame.take_all()?,
            participation: match you.value {
                Some(_) => Participation::Playing,
                None if you.has("host") => Participation::Hosting,
                None => Participation::Watching,
            },
            is_host_seated: host.is_some(),
            watchers: embedded.get("watchers").unwrap_or(0),
            offer: embedded.get("offer"),
        };
        let named = [you.value, host, room.offer.map(|offer| offer.by)];
        let is_consistent = room.seats.len() == room.settings.seats
            && named.into_iter().flatten().all(|seat| room.member(seat).is_some())
            && (room.stage == Stage::Lobby || room.is_full());
        is_consistent.then_some(room)
    }
}

impl Fields for OpenGame {
    fn put(&self, frame: Writer) -> Writer {
        frame.put(&self.invite.token).put(&self.host).put(&self.taken).put(&self.settings)
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let invite = Invite::new(frame.take()?, None);
        let game = Self::new(invite, frame.take()?, frame.take()?, frame.take()?);
        (1..game.settings.seats).contains(&game.taken).then_some(game)
    }
}
