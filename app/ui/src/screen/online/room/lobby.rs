//! Doing what is asked for in a lobby.

use crisscross_net::client::Request;
use rand::Rng;

use super::{Action, AfterLeaving, Question, Screen};
use crate::preferences::online::Hosting;
use crate::screen::online::lobby;
use crate::words::tr;

impl Screen {
    pub(super) fn update_lobby(
        &mut self,
        message: lobby::Message,
        hosting: &mut Hosting,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        let room = self.room.as_ref()?;
        let request = match message {
            lobby::Message::Exit => return self.leave(AfterLeaving::Back),
            lobby::Message::CopyToken => {
                let text = self.token()?;
                let notice = tr!("lobby-token-copied", token = &*text);
                return Some(Action::Copy { text, notice });
            }
            lobby::Message::CopyInvite => {
                let text = self.invite.as_ref()?.to_string();
                let notice = tr!("lobby-invite-copied", invite = &*text);
                return Some(Action::Copy { text, notice });
            }
            lobby::Message::CopyLink => {
                let text = self.code.as_ref()?.link.clone();
                let notice = tr!("phones-link-copied", link = &*text);
                return Some(Action::Copy { text, notice });
            }
            lobby::Message::ShowCode => return self.ask(Question::Code),
            lobby::Message::Trouble => return self.ask(Question::Trouble),
            lobby::Message::NextAddress => {
                self.code = Some(self.code.as_ref()?.next()?);
                return None;
            }
            lobby::Message::ShowSettings(are_shown) => {
                self.shows_settings = are_shown;
                return None;
            }
            lobby::Message::AddPerson => return Some(Action::AddPerson),
            lobby::Message::Remove(seat) if room.yours().contains(seat) => Request::Stand(seat),
            lobby::Message::Ready(is_ready) => Request::Ready(is_ready),
            lobby::Message::Start if lobby::is_risky(room) => return self.ask(Question::Board),
            lobby::Message::Start => Request::Start,
            lobby::Message::AddComputer => return self.ask(Question::Computer),
            lobby::Message::Remove(seat) => match &room.member(seat)?.player {
                computer if computer.level().is_some() => Request::Remove(seat),
                person => return self.ask(Question::Remove(seat, person.name.clone())),
            },
            lobby::Message::Changed(change) => {
                let before = self.asked.as_ref().unwrap_or(&room.settings);
                let mut settings = before.clone();
                change.apply(&mut settings, hosting, rng);
                (settings != *before).then_some(())?;
                hosting.remember(&settings);
                self.asked = Some(settings.clone());
                return Some(Action::Configure(settings));
            }
        };
        Some(Action::Request(request))
    }
}
