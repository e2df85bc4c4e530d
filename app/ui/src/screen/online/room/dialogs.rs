//! The dialogs that open above a room.

use std::time::{Duration, Instant};

use crisscross_engine::{Level, Role, Snapshot};
use crisscross_net::client::{Connection, Failure, Request};
use crisscross_net::{Emote, JoinRequest, Offer};
use iced::widget::{column, row};

use super::emotes::caption;
use super::{AfterLeaving, Interruption, Message, Question, Screen, notes};
use crate::screen::online::phones;
use crate::widget::dialog::{ask, danger, gold, plain, say};
use crate::widget::prelude::*;
use crate::words::errors;

/// Most outages end sooner than this, and are not worth a dialog.
const SHORT_OUTAGE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) enum RoomDialog<'a> {
    Question(&'a Question),
    Interruption(&'a Interruption),
    Offline,
    /// Somebody in another home asks the host for a seat.
    JoinRequest(&'a JoinRequest),
    /// The opponent's grace has run out.
    Overdue,
    Offer(Offer),
}

impl Screen {
    pub(super) fn is_long_outage(&self, now: Instant) -> bool {
        self.outage().is_some() && now >= self.connection_since + SHORT_OUTAGE
    }

    pub(super) fn dialog(&self, now: Instant) -> Option<RoomDialog<'_>> {
        let is_overdue = self.room.as_ref().is_some_and(|room| room.can_claim_win());
        match (&self.question, &self.interruption) {
            (Some(question), _) => Some(RoomDialog::Question(question)),
            (_, Some(interruption)) => Some(RoomDialog::Interruption(interruption)),
            _ if self.is_closed || self.room.is_none() => None,
            _ if self.is_long_outage(now) => Some(RoomDialog::Offline),
            _ if is_overdue && self.is_in_progress() && !self.declined_claim => {
                Some(RoomDialog::Overdue)
            }
            _ if let Some(offer) = self.offer_to_answer() => Some(RoomDialog::Offer(offer)),
            _ => self.join_request().map(RoomDialog::JoinRequest),
        }
    }

    /// The dialog that is open, if one is.
    pub(crate) fn dialog_view(
        &self,
        mutes_emotes: bool,
        earned: &[Emote],
        now: Instant,
    ) -> Option<Layer<'static, Message>> {
        let leave = || phrase!("room-leave");
        Some(match self.dialog(now)? {
            RoomDialog::Question(Question::Leave(then)) => self.leaving(then),
            RoomDialog::Question(Question::Close) => {
                let words = tr!("room-unkept", why = self.unkept.as_deref().unwrap_or_default());
                let close = danger(phrase!("unkept-close"), Message::Accepted);
                let stay = gold(phrase!("room-stay"), Message::Dismissed);
                question("unkept", tr!("unkept-title"), words, [close, stay])
            }
            RoomDialog::Question(Question::Remove(seat, name)) => {
                let name = words::full_name(name);
                let words = match self.room.as_ref()?.family().contains(*seat) {
                    _ if self.is_in_progress() => tr!("room-remove-in-game", name),
                    true => tr!("room-remove-phone", name),
                    false => tr!("room-remove-body", name),
                };
                let cancel = plain(phrase!("cancel"), Message::Dismissed);
                let remove = danger(phrase!("remove"), Message::Accepted);
                question("remove", tr!("room-remove-title"), words, [cancel, remove])
            }
            RoomDialog::Question(Question::Board) => {
                let start = plain(phrase!("lobby-start-anyway"), Message::Accepted);
                let change = gold(phrase!("lobby-change-board"), Message::Dismissed);
                question("board", tr!("lobby-risk-title"), tr!("lobby-risk"), [start, change])
            }
            RoomDialog::Question(question @ (Question::Code | Question::Trouble)) => {
                let view = if matches!(question, Question::Code) {
                    phones::code_dialog
                } else {
                    phones::trouble_dialog
                };
                let dialog = view(self.room.as_ref()?, self.code.as_ref()?);
                dialog.map(|message| message.map_or(Message::Dismissed, Message::Lobby))
            }
            RoomDialog::Offer(offer) => {
                let title = notes::offer_words(self.room.as_ref()?, offer)?;
                let answer = |is_yes| Message::Requested(Request::Answer(is_yes));
                let buttons = [
                    plain(phrase!("ask-refuse"), answer(false)),
                    gold(phrase!("ask-accept"), answer(true)),
                ];
                // It comes unasked, so an Enter that was meant for the board must not agree.
                question(
                    "offer",
                    title,
                    tr!("ask-about", kind = words::selector(offer.kind)),
                    buttons,
                )
                .focus_on(phrase!("ask-refuse"))
            }
            RoomDialog::Question(Question::Computer) => computers(),
            RoomDialog::Question(Question::Emote) => {
                emotes(self.emotes.may_send(now), mutes_emotes, earned)
            }
            RoomDialog::Interruption(Interruption::Left(name)) => {
                let (name, title) = (words::full_name(name), tr!("room-left-title"));
                let leave = plain(leave(), Message::Leave);
                if self.has_lost_its_table() {
                    let words = self.after_result(tr!("room-left-open", name));
                    let table = plain(phrase!("room-see-table"), Message::SeeTable);
                    let lobby = gold(phrase!("room-to-lobby"), Message::Dismissed);
                    question("left", title, words, [leave, table, lobby])
                } else {
                    let words = self.after_result(tr!("room-left-plays-on", name));
                    let carry_on = gold(phrase!("carry-on"), Message::Dismissed);
                    question("left", title, words, [leave, carry_on])
                }
            }
            RoomDialog::Interruption(Interruption::Closed(failure)) => {
                let (title, words) = match (failure, errors::failure(failure)) {
                    (Failure::HostLeft(_), why) => (tr!("room-left-title"), self.after_result(why)),
                    (_, why) => (tr!("room-closed"), why),
                };
                let table = plain(phrase!("room-see-table"), Message::Dismissed);
                question("closed", title, words, [table, gold(leave(), Message::Leave)])
            }
            RoomDialog::Offline => {
                let words = match self.connection {
                    Connection::WaitingFor(_) => tr!("room-host-offline"),
                    _ => tr!("room-offline"),
                };
                let title = self.outage().unwrap_or_default();
                let later = plain(phrase!("room-later"), Message::Later);
                let buttons = [plain(leave(), Message::Leave), later];
                ask("offline", title, 600.0, say(words), buttons).focus_on(leave())
            }
            RoomDialog::JoinRequest(request) => join_question(request),
            RoomDialog::Overdue => {
                let name = words::names(self.others().map(|(_, member)| &member.player));
                let wait = plain(phrase!("room-wait-on"), Message::Dismissed);
                let claim = gold(phrase!("room-claim"), Message::Requested(Request::ClaimWin));
                let (title, words) = (tr!("room-overdue-title"), tr!("room-overdue", name));
                question("overdue", title, words, [wait, claim]).focus_on(phrase!("room-wait-on"))
            }
        })
    }

    fn leaving(&self, then: &AfterLeaving) -> Layer<'static, Message> {
        let has_stand_ins = self.room.as_ref().is_some_and(|it| it.settings.rules.has_stand_ins());
        let cost = match &self.room {
            None => tr!("room-leave-seat"),
            Some(room) if room.is_host() && (room.embedded || !has_stand_ins) => {
                tr!("room-leave-host")
            }
            _ if !self.is_in_progress() => tr!("room-leave-over"),
            _ if has_stand_ins => tr!("room-leave-stand-in"),
            _ => tr!("room-leave-loss"),
        };
        if matches!(then, AfterLeaving::Exit) && self.room.is_some() {
            let buttons = [
                plain(phrase!("room-stay"), Message::Dismissed),
                plain(phrase!("keep-and-exit"), Message::KeepAndExit),
                danger(phrase!("exit"), Message::Accepted),
            ];
            question("exit online", tr!("room-exit-title"), tr!("room-exit", cost), buttons)
        } else {
            let leave = danger(phrase!("room-leave"), Message::Accepted);
            let stay = gold(phrase!("room-stay"), Message::Dismissed);
            question("leave", tr!("room-leave-title"), cost, [leave, stay])
        }
    }

    /// `why` the opponent is gone, after the result if that has decided the round.
    fn after_result(&self, why: String) -> String {
        let gave_up = |game: &Snapshot| {
            game.forfeited.is_some_and(|it| !game.yours.is_empty() && !game.yours.contains(it))
        };
        if self.snapshot().is_some_and(gave_up) { tr!("room-you-win", why) } else { why }
    }
}

fn question<const COUNT: usize>(
    name: &'static str,
    title: String,
    words: String,
    buttons: [Control<'static, Message>; COUNT],
) -> Layer<'static, Message> {
    ask(name, title, 620.0, say(words), buttons)
}

fn join_question(JoinRequest { id, player }: &JoinRequest) -> Layer<'static, Message> {
    let who = tr!("knock-who", name = words::full_name(&player.name));
    let words = column![paragraph(who, TextStyle::TITLE, INK), say(tr!("knock-about"))];
    let portrait = picture(Art::Portrait(Character::of(player.role)), 96, 96);
    let body = row![portrait, words.spacing(4).width(Fill)].spacing(20).align_y(Center);
    let refuse = plain(phrase!("knock-turn-away"), Message::TurnedAway(*id));
    let admit = gold(phrase!("knock-let-in"), Message::Admitted(*id));
    ask("knock", tr!("knock-title"), 620.0, body, [refuse, admit])
}

/// One of a row of pictures to choose from.
fn option(name: Phrase, art: Art, message: Option<Message>) -> Element<'static, Message> {
    let content = column![picture(art, 76, 76), label(&name.text, TextStyle::LABEL)];
    let option = Control::new(name, Face::SAND, content.spacing(4).align_x(Center));
    option.on_press_maybe(message).width(Fill).height(128).into()
}

fn computers() -> Layer<'static, Message> {
    let levels = Level::ALL.map(|level| {
        let portrait = Art::Portrait(Character::of(Role::Computer(level)));
        option(words::level(level), portrait, Some(Message::ComputerChosen(level)))
    });
    let cancel = plain(phrase!("cancel"), Message::Dismissed);
    ask("computer", tr!("lobby-computer-title"), 780.0, row(levels).spacing(10), [cancel])
        .focus_on(words::level(Level::Medium))
}

/// `earned` are those that the player has beyond the basic ones.
fn emotes(may_send: bool, are_muted: bool, earned: &[Emote]) -> Layer<'static, Message> {
    let faces = |emotes: &[Emote]| {
        let message = |emote| may_send.then_some(Message::EmoteChosen(emote));
        row(emotes.iter().map(|&it| option(caption(it), Art::Emote(it), message(it)))).spacing(10)
    };
    let hint = if may_send { tr!("emotes-keys") } else { tr!("emotes-too-many") };
    let (mute, about) = (phrase!("emotes-mute"), tr!("emotes-mute-about"));
    let body = column![
        faces(&Emote::BASIC),
        (!earned.is_empty()).then(|| faces(earned)),
        label(hint, TextStyle::CAPTION).paint(MUTED),
        switch(mute, Icon::Mute, about, are_muted, Message::EmotesMuted),
    ];
    let close = plain(phrase!("close"), Message::Dismissed);
    ask("emotes", tr!("emotes-title"), 780.0, body.spacing(10), [close])
        .focus_on(caption(Emote::Hello))
}
