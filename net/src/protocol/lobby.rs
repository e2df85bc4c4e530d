//! Settings, players and rooms as fields.

use crisscross_engine::{Player, Role};

use super::field::{Field, Fields, Reader, Writer, fields, joined, keywords, words};
use crate::{Emote, Invite, Member, OpenGame, Presence, Record, Room, Settings, Stage};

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

fields!(Settings { rules, seats, best_of, timer, listed } if Self::is_valid);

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
        let flags = [(self.plain, "plain"), (self.ready, "ready"), (self.voted, "voted")];
        let mut words = vec![self.player.write()];
        words.extend(flags.into_iter().filter(|&(set, _)| set).map(|(_, word)| word.to_owned()));
        words.extend(match self.presence {
            Presence::Here => None,
            Presence::Away { grace } => Some(format!("away={}", grace.write())),
            Presence::StoodIn => Some("stood-in".to_owned()),
        });
        words.extend(self.record.map(|record| format!("record={}", record.write())));
        words.join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        let mut member = Self::new(Player::read(text)?);
        for word in words(text).skip(2) {
            match word.split_once('=').unwrap_or((word, "")) {
                ("plain", _) => member.plain = true,
                ("ready", _) => member.ready = true,
                ("voted", _) => member.voted = true,
                ("stood-in", _) => member.presence = Presence::StoodIn,
                ("away", grace) => member.presence = Presence::Away { grace: Field::read(grace)? },
                ("record", record) => member.record = Some(Record::read(record)?),
                _ => {}
            }
        }
        Some(member)
    }
}

fields!(Room { token, you, host, stage, embedded, settings; seats } if is_consistent);

fn is_consistent(room: &Room) -> bool {
    room.seats.len() == room.settings.seats
        && room.member(room.you).and(room.member(room.host)).is_some()
        && (room.stage == Stage::Lobby || room.is_full())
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
