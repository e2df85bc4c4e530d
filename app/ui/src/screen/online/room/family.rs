//! A room's part in the profiles of the computer that shows it.

use crisscross_engine::{Name, Player};
use crisscross_net::client::Request;
use crisscross_net::{Room, Stage};
use crisscross_progress::is_same_name;

use super::Screen;

impl Screen {
    pub(super) fn hosts_family_table(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.is_host() && room.settings.is_family_table)
    }

    pub(crate) fn has_seated(&self, name: &Name) -> bool {
        let mut members = self.room.iter().flat_map(Room::members);
        members.any(|(_, member)| is_same_name(member.player.name.as_str(), name.as_str()))
    }

    /// The family on phones, if the `next` state of the room begins their game. Until then a name may
    /// be a slip, which must not make a profile.
    pub(crate) fn starting_on_phones(&self, next: &Room) -> Vec<Player> {
        let begins = self.has_lost_its_table() && next.stage != Stage::Lobby;
        let phones =
            next.members().filter(|&(seat, it)| it.is_on_phone && next.family().contains(seat));
        phones.filter(|_| begins).map(|(_, member)| member.player.clone()).collect()
    }

    /// The request that tells a family table of `profiles`, unless it knows them.
    pub(crate) fn offer_profiles(&mut self, profiles: &[Player]) -> Option<Request> {
        (self.hosts_family_table() && self.offered != profiles).then(|| {
            self.offered = profiles.to_vec();
            Request::Family(profiles.to_vec())
        })
    }
}
