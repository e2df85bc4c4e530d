//! The windows that open above a room.

use std::time::{Duration, Instant};

use crisscross_engine::{Level, Name, Role};
use crisscross_net::client::{Connection, Failure, Request};
use crisscross_net::{Emote, JoinRequest};
use iced::widget::{Row, column, row};
use iced::{Center, Fill};

use super::emotes::caption;
use super::{AfterLeaving, Message, Parting, Question, Screen};
use crate::art::{Art, Character, Icon};
use crate::palette::{INK, MUTED};
use crate::screen::online::lobby;
use crate::widget::{
    Control, Element, Face, Layer, TextStyle, button, dialog, label, paragraph, picture, switch,
};
use crate::words;

/// Most breaks mend sooner than this, and are not worth a window.
const SHORT_BREAK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub(super) enum Window<'a> {
    Question(&'a Question),
    Parting(&'a Parting),
    Offline,
    /// Somebody in another home asks the host for a seat.
    JoinRequest(&'a JoinRequest),
    /// The opponent's grace has run out.
    Overdue,
}

type Answer = (&'static str, Message);

impl Screen {
    pub(super) fn is_long_break(&self, now: Instant) -> bool {
        self.break_in_words().is_some() && now >= self.connection_since + SHORT_BREAK
    }

    pub(super) fn window(&self, now: Instant) -> Option<Window<'_>> {
        let is_overdue = self.room.as_ref().is_some_and(|room| room.can_claim_win());
        match (&self.question, &self.parting) {
            (Some(question), _) => Some(Window::Question(question)),
            (_, Some(parting)) => Some(Window::Parting(parting)),
            _ if self.is_closed || self.room.is_none() => None,
            _ if self.is_long_break(now) => Some(Window::Offline),
            _ if is_overdue && self.is_in_progress() && !self.waits_on => Some(Window::Overdue),
            _ => self.join_request().map(Window::JoinRequest),
        }
    }

    /// The window that is open, if one is.
    pub(crate) fn cover(
        &self,
        mutes_emotes: bool,
        earned: &[Emote],
        now: Instant,
    ) -> Option<Layer<'static, Message>> {
        Some(match self.window(now)? {
            Window::Question(Question::Leave(then)) => self.leaving(then),
            Window::Question(Question::Close) => {
                let why = self.unkept.as_deref().unwrap_or_default();
                let words = format!("{why} If you close now, you leave this game for good.");
                let answers = [("Close anyway", Message::Accepted), ("Stay", Message::Dismissed)];
                ask("unkept", "This game could not be kept", words, answers)
            }
            Window::Question(Question::Remove(_, name)) => {
                let name = words::full_name(name);
                let words = format!("{name} will not be able to join this game again.");
                let answers = [("Cancel", Message::Dismissed), ("Remove", Message::Accepted)];
                ask("remove", "Remove this player?", words, answers)
            }
            Window::Question(Question::Board) => {
                let change = button("Change the board", None, Face::GOLD.on_paper());
                let buttons = [
                    plain(("Start anyway", Message::Accepted)),
                    change.on_press(Message::Dismissed),
                ];
                let words = say(lobby::RISK.to_owned());
                Layer::new("board", dialog("This board may not work", 620.0, words, buttons))
                    .focus_on("Change the board")
            }
            Window::Question(Question::Computer) => computers(),
            Window::Question(Question::Emote) => {
                emotes(self.emotes.may_send(now), mutes_emotes, earned)
            }
            Window::Parting(Parting::Left(name)) => self.opponent_left(name),
            Window::Parting(Parting::Closed(failure)) => {
                let (title, outcome) = match failure {
                    Failure::HostLeft(_) => ("Opponent left", self.forfeit()),
                    _ => ("This game is closed", ""),
                };
                let answers = [("See the table", Message::Dismissed), ("Leave", Message::Leave)];
                ask("closed", title, format!("{outcome}{failure}"), answers)
            }
            Window::Offline => {
                let words = match self.connection {
                    Connection::WaitingFor(_) => {
                        "The host’s computer cannot be reached. It may be asleep, or your own \
                         connection may be down. The game carries on by itself as soon as you are \
                         both back."
                    }
                    _ => {
                        "The connection has dropped. Check your network. Crisscross keeps trying, \
                          and takes you back to your seat by itself."
                    }
                };
                let title = self.break_in_words().unwrap_or_default();
                let buttons =
                    [("Leave", Message::Leave), ("Keep for later", Message::Later)].map(plain);
                Layer::new("offline", dialog(title, 600.0, say(words.to_owned()), buttons))
                    .focus_on("Leave")
            }
            Window::JoinRequest(join_request) => join_question(join_request),
            Window::Overdue => {
                let name = words::names(self.others().map(|(_, member)| &member.player));
                let words = format!(
                    "{name} has been away for a while. You can take the win now, or wait on and \
                     take it later."
                );
                let claim = ("Claim the win", Message::Requested(Request::ClaimWin));
                let answers = [("Wait on", Message::Dismissed), claim];
                ask("overdue", "Your opponent has not come back", words, answers)
                    .focus_on("Wait on")
            }
        })
    }

    fn leaving(&self, then: &AfterLeaving) -> Layer<'static, Message> {
        let (stay, leave) = (("Stay", Message::Dismissed), ("Leave", Message::Accepted));
        let Some(room) = &self.room else {
            let words = "Your seat is given up for good.".to_owned();
            return ask("leave", "Leave this game?", words, [leave, stay]);
        };
        let has_stand_ins = room.settings.rules.has_stand_ins();
        let cost = match (self.is_in_progress(), has_stand_ins) {
            _ if room.is_host() && (room.embedded || !has_stand_ins) => {
                "You are the host, so the game closes for everybody."
            }
            (true, true) => "A computer plays on in your place, and you cannot come back.",
            (true, false) => "The game is not finished, so your opponent wins.",
            (false, _) => "The others will be told that you have left.",
        };
        if matches!(then, AfterLeaving::Exit) {
            let words = format!("{cost} To come back to it the next time, keep it.");
            let (keep, exit) =
                (("Keep and exit", Message::KeepAndExit), ("Exit", Message::Accepted));
            ask("exit online", "Leave this game for good?", words, [stay, keep, exit])
        } else {
            ask("leave", "Leave this game?", cost.to_owned(), [leave, stay])
        }
    }

    fn opponent_left(&self, name: &Name) -> Layer<'static, Message> {
        let name = words::full_name(name);
        let words = |outlook| format!("{}{name} has left the game. {outlook}", self.forfeit());
        let leave = ("Leave", Message::Leave);
        if self.has_lost_its_table() {
            let words = words("Somebody else can join with the same token.");
            let (table, lobby) =
                (("See the table", Message::SeeTable), ("Back to the lobby", Message::Dismissed));
            ask("left", "Opponent left", words, [leave, table, lobby])
        } else {
            let words = words("A computer plays on for them.");
            ask("left", "Opponent left", words, [leave, ("Carry on", Message::Dismissed)])
        }
    }

    /// A sentence to begin with, if the opponent's leaving has decided the round.
    fn forfeit(&self) -> &'static str {
        let gave_up = self
            .snapshot()
            .and_then(|game| game.forfeited.filter(|&seat| !game.yours.contains(seat)));
        gave_up.map_or("", |_| "You win! ")
    }
}

/// A window whose last answer has the focus, and is the gold one. Accepting costs a seat for good,
/// so that answer is red wherever it stands.
fn ask<const COUNT: usize>(
    name: &'static str,
    title: &str,
    words: String,
    answers: [Answer; COUNT],
) -> Layer<'static, Message> {
    let lead = answers.last().map_or("", |(words, _)| words);
    let buttons = answers.into_iter().map(|(words, message)| {
        let face = match message {
            Message::Accepted => Face::DANGER,
            _ if words == lead => Face::GOLD.on_paper(),
            _ => Face::SAND,
        };
        button(words, None, face).on_press(message)
    });
    Layer::new(name, dialog(title, 620.0, say(words), buttons)).focus_on(lead)
}

fn join_question(JoinRequest { id, player }: &JoinRequest) -> Layer<'static, Message> {
    let words = column![
        paragraph(
            format!("{} wants to join", words::full_name(&player.name)),
            TextStyle::TITLE,
            INK
        ),
        say("They have typed your token. Let them in if you are expecting them.".to_owned()),
    ];
    let portrait = picture(Art::Portrait(Character::of(player.role)), 96, 96);
    let body = row![portrait, words.spacing(4).width(Fill)].spacing(20).align_y(Center);
    let buttons = [
        plain(("Turn away", Message::TurnedAway(*id))),
        button("Let in", None, Face::GOLD.on_paper()).on_press(Message::Admitted(*id)),
    ];
    Layer::new("knock", dialog("Knock, knock!", 620.0, body, buttons)).focus_on("Let in")
}

fn plain((words, message): Answer) -> Control<'static, Message> {
    button(words, None, Face::SAND).on_press(message)
}

fn say(words: String) -> Element<'static, Message> {
    paragraph(words, TextStyle::BODY, INK).into()
}

/// One of a row of pictures to choose from.
fn option(name: &str, art: Art, message: Option<Message>) -> Element<'static, Message> {
    let content =
        column![picture(art, 76, 76), label(name, TextStyle::LABEL)].spacing(4).align_x(Center);
    Control::new(name, Face::SAND, content).on_press_maybe(message).width(Fill).height(128).into()
}

fn computers() -> Layer<'static, Message> {
    let levels = Level::ALL.map(|level| {
        let portrait = Art::Portrait(Character::of(Role::Computer(level)));
        option(level.title(), portrait, Some(Message::ComputerChosen(level)))
    });
    let (levels, cancel) = (Row::with_children(levels).spacing(10), ("Cancel", Message::Dismissed));
    Layer::new("computer", dialog("Who takes the free seat?", 780.0, levels, [plain(cancel)]))
        .focus_on(Level::Medium.title())
}

/// `earned` are those that the player has beyond the basic ones.
fn emotes(may_send: bool, are_muted: bool, earned: &[Emote]) -> Layer<'static, Message> {
    let faces = |emotes: &[Emote]| {
        let face = |&emote| {
            let message = may_send.then_some(Message::EmoteChosen(emote));
            option(caption(emote), Art::Emote(emote), message)
        };
        Row::with_children(emotes.iter().map(face)).spacing(10)
    };
    let hint =
        if may_send { "Or press 1 to 6." } else { "That is a lot of emotes! Wait a moment." };
    let about = "Hides and silences the faces that others send.";
    let body = column![
        faces(&Emote::BASIC),
        (!earned.is_empty()).then(|| faces(earned)),
        label(hint, TextStyle::CAPTION).paint(MUTED),
        switch("Mute emotes", Icon::Mute, about, are_muted, Message::EmotesMuted),
    ];
    let close = plain(("Close", Message::Dismissed));
    Layer::new("emotes", dialog("Send an emote", 780.0, body.spacing(10), [close]))
        .focus_on("Hello")
}
