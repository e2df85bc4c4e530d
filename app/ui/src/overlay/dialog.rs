//! The app's questions.

use std::path::{Path, PathBuf};

use crisscross_engine::{Player, Seat, Snapshot, Table};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::menu::Command;
use crate::art::{Art, Icon};
use crate::component::seat;
use crate::component::seat_choice::SeatChoice;
use crate::effect::{FilePurpose, Offer, OfferAnswer, Unfinished};
use crate::games::{self, Game};
use crate::key::Key;
use crate::palette::{INK, MUTED};
use crate::screen::online;
use crate::widget::{
    Control, Element, Face, Field, Layer, TextStyle, button, dialog, label, paragraph, picture,
    surface,
};
use crate::words;

const FILE_NAME: &str = "File name";

#[derive(Debug)]
pub(crate) enum Dialog {
    /// Asks about the first of these games.
    Resume(Vec<Offer>),
    /// Asks before this table takes the place of a game in progress.
    Replace(Box<Table>),
    Exit,
    /// The window was to close, but the game could not be kept, for this reason.
    CannotKeep(String),
    About,
    Swap {
        seat: Seat,
        choice: SeatChoice,
        form: seat::Form,
    },
    /// Stands in for the system's file dialog where there is none.
    NameFile {
        purpose: FilePurpose,
        path: String,
        failure: Option<String>,
        may_replace: bool,
    },
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    /// The answer that has the focus.
    Accepted,
    /// The other answer, where there are two besides Cancel.
    Declined,
    Cancelled,
    Seat(seat::Message),
    Typed(String),
}

#[derive(Debug)]
pub(crate) enum Action {
    Answer(Offer, OfferAnswer),
    Open(Box<Table>),
    Exit,
    KeepAndClose,
    /// Close, though the latest moves are not on disk.
    CloseAnyway,
    SaveAs,
    Swap(Seat, Player),
    UseFile {
        purpose: FilePurpose,
        path: PathBuf,
        may_replace: bool,
    },
}

impl Dialog {
    pub(crate) fn name_file(purpose: FilePurpose, suggestion: &Path) -> Self {
        let path = suggestion.to_string_lossy().into_owned();
        Self::NameFile { purpose, path, failure: None, may_replace: false }
    }

    /// Whether a shortcut works during this question, which it does if it discards nothing.
    pub(crate) fn lets_through(&self, command: Command) -> bool {
        matches!(
            (self, command),
            (_, Command::Manual | Command::ToggleMute)
                | (Self::Resume(_) | Self::About, Command::Exit)
        )
    }

    pub(crate) fn message_for(&self, key: Key) -> Option<Message> {
        match (self, key) {
            (_, Key::Escape) => Some(Message::Cancelled),
            (Self::Resume(_), Key::Letter('y')) => Some(Message::Accepted),
            (Self::Resume(_), Key::Letter('n')) => Some(Message::Declined),
            _ => None,
        }
    }

    /// The dialog that stays open, if any, and what the app is to do.
    pub(crate) fn update(self, message: Message) -> (Option<Self>, Option<Action>) {
        let close = |action| (None, Some(action));
        match (self, message) {
            (Self::Resume(mut offers), message) if !offers.is_empty() => {
                let offer = offers.remove(0);
                match message {
                    Message::Accepted => close(Action::Answer(offer, OfferAnswer::Continue)),
                    Message::Declined => (
                        (!offers.is_empty()).then_some(Self::Resume(offers)),
                        Some(Action::Answer(offer, OfferAnswer::Delete)),
                    ),
                    _ => close(Action::Answer(offer, OfferAnswer::Later)),
                }
            }
            (Self::Replace(table), Message::Accepted) => close(Action::Open(table)),
            (Self::Exit, Message::Accepted) => close(Action::Exit),
            (Self::CannotKeep(_), Message::Declined) => close(Action::CloseAnyway),
            (Self::Exit, Message::Declined) => close(Action::KeepAndClose),
            (Self::CannotKeep(_), Message::Accepted) => close(Action::SaveAs),
            (
                Self::Swap { seat, choice, .. },
                Message::Accepted | Message::Seat(seat::Message::Submitted),
            ) => close(Action::Swap(seat, choice.player(seat))),
            (Self::Swap { seat, mut choice, mut form }, Message::Seat(message)) => {
                form.update(&mut choice, message);
                (Some(Self::Swap { seat, choice, form }), None)
            }
            (Self::NameFile { purpose, .. }, Message::Typed(path)) => {
                (Some(Self::NameFile { purpose, path, failure: None, may_replace: false }), None)
            }
            // It stays open until the file has been used, to show what is wrong with the name.
            (Self::NameFile { purpose, path, may_replace, .. }, Message::Accepted) => {
                let action = Action::UseFile { purpose, path: path.trim().into(), may_replace };
                (Some(Self::NameFile { purpose, path, failure: None, may_replace }), Some(action))
            }
            _ => (None, None),
        }
    }

    /// `game` is the game in progress, and `profiles` are offered for a seat.
    pub(crate) fn view(&self, game: Option<&Snapshot>, profiles: &[Player]) -> Layer<'_, Message> {
        let unfinished = game.map(|game| {
            let (title, names) =
                (games::title(game.setup.rules()), words::names(game.setup.players()));
            format!("Your {title} game with {names} is not finished.")
        });
        let unfinished = unfinished.unwrap_or_default();
        let cancel = || plain("Cancel", Message::Cancelled);
        match self {
            Self::Resume(offers) => {
                let body = container(offers.split_first().map(|(it, rest)| offer(it, rest.len())));
                ask(
                    "resume",
                    "Continue your last game?",
                    620.0,
                    body,
                    "Yes",
                    [plain("Later", Message::Cancelled), danger("No", Message::Declined)],
                )
            }
            Self::Replace(_) => {
                let body = say(format!("{unfinished} Starting another throws it away."));
                let buttons =
                    [gold("Cancel", Message::Cancelled), danger("Give it up", Message::Accepted)];
                Layer::new("replace", dialog("Give up the game in progress?", 560.0, body, buttons))
                    .focus_on("Give it up")
            }
            Self::Exit => {
                let body = say(format!(
                    "{unfinished} Exit throws it away. To carry on another time, keep it."
                ));
                let buttons = [
                    cancel(),
                    gold("Keep and exit", Message::Declined),
                    danger("Exit", Message::Accepted),
                ];
                Layer::new("exit", dialog("Exit without saving?", 640.0, body, buttons))
                    .focus_on("Exit")
            }
            Self::CannotKeep(why) => {
                let body = say(format!(
                    "{why} You can put that right and close again, save the game somewhere else, or close and lose the latest moves."
                ));
                ask(
                    "cannot keep",
                    "This game could not be kept",
                    640.0,
                    body,
                    "Save as",
                    [cancel(), danger("Close anyway", Message::Declined)],
                )
            }
            Self::About => ask("about", "About Crisscross", 620.0, about(), "Close", []),
            Self::Swap { seat, choice, form } => {
                let played = game.map(|game| Game::of(game.setup.rules())).unwrap_or_default();
                let form =
                    form.parts(choice, *seat, profiles).stacked(None, played.info().level_title);
                ask(
                    "swap",
                    "Who takes this seat?",
                    440.0,
                    form.map(Message::Seat),
                    "Swap",
                    [cancel()],
                )
            }
            Self::NameFile { purpose, path, failure, may_replace } => {
                let field = Field {
                    name: FILE_NAME.into(),
                    value: path,
                    placeholder: FILE_NAME,
                    failure: failure.clone(),
                };
                let body = column![
                    say("Type the file’s folder and name.".to_owned()),
                    field.view(Message::Typed, Some(Message::Accepted))
                ];
                let verb = if *may_replace { "Replace" } else { purpose.verb() };
                ask("name file", purpose.title(), 720.0, body.spacing(10), verb, [cancel()])
                    .focus_on(FILE_NAME)
            }
        }
    }
}

/// A dialog whose gold button, `accept`, comes last and has the focus.
fn ask<'a>(
    name: &'static str,
    title: &str,
    width: f32,
    body: impl Into<Element<'a, Message>>,
    accept: &str,
    others: impl IntoIterator<Item = Control<'a, Message>>,
) -> Layer<'a, Message> {
    let buttons = others.into_iter().chain([gold(accept, Message::Accepted)]);
    Layer::new(name, dialog(title, width, body, buttons)).focus_on(accept)
}

fn gold<'a>(words: &str, message: Message) -> Control<'a, Message> {
    button(words, None, Face::GOLD.on_paper()).on_press(message)
}

fn danger<'a>(words: &str, message: Message) -> Control<'a, Message> {
    button(words, None, Face::DANGER).on_press(message)
}

fn plain<'a>(words: &str, message: Message) -> Control<'a, Message> {
    button(words, None::<Icon>, Face::SAND).on_press(message)
}

fn say<'a>(words: String) -> Element<'a, Message> {
    paragraph(words, TextStyle::BODY, INK).into()
}

/// `others` is the number of games that wait behind this one.
fn offer<'a>(offer: &Offer, others: usize) -> Element<'a, Message> {
    let (title, names, options, picture) = match &offer.game {
        Unfinished::Table(_, game) => {
            let setup = &game.setup;
            let names = words::names(setup.players());
            let seat = game.yours.iter().next().unwrap_or_default();
            let thumbnail =
                games::position(&game.position).thumbnail(seat).map(|never| match never {});
            (games::title(setup.rules()), names, games::options(setup), thumbnail)
        }
        Unfinished::Seat(ticket) => {
            let names = words::list(ticket.names().map(words::full_name));
            let emblem = picture(Game::of(ticket.rules()).info().emblem, 150, 150).into();
            ("Online game".to_owned(), names, online::summary(&ticket.room().settings), emblem)
        }
    };
    let no = match &offer.game {
        Unfinished::Seat(ticket) if ticket.forfeit().is_some() => {
            "“No” gives this game up, as a loss."
        }
        _ => "“No” deletes this game.",
    };
    let others = match others {
        0 => None,
        1 => Some("One older game is waiting too.".to_owned()),
        _ => Some(format!("{others} older games are waiting too.")),
    };
    let about = column![
        label(title, TextStyle::TITLE),
        paragraph(names, TextStyle::BUTTON.sized(18.0), INK),
        label(options, TextStyle::CAPTION).paint(MUTED),
        label(&offer.date, TextStyle::CAPTION).paint(MUTED),
        paragraph(format!("{no} “Later” keeps it for the next time."), TextStyle::CAPTION, INK),
        others.map(|words| label(words, TextStyle::CAPTION).paint(MUTED)),
    ];
    let thumbnail = surface(Face::BAR, container(picture).center_x(250).center_y(210).padding(12));
    row![thumbnail, about.spacing(6).width(Fill)].spacing(24).align_y(Center).into()
}

fn about<'a>() -> Element<'a, Message> {
    let credits = "Qwixx is a dice game by Steffen Benndorf, published by NSV and Gamewright. This is an unofficial \
        version, with its own art and words.\nCrisscross is free software under the MIT licence. Its letters are \
        Nunito, under the SIL Open Font License.";
    let words = column![
        label("Tic Tac Toe and Qwixx, at one table.", TextStyle::BUTTON),
        label(concat!("Version ", env!("CARGO_PKG_VERSION")), TextStyle::LABEL),
        paragraph(credits, TextStyle::CAPTION, MUTED),
    ];
    row![picture(Art::AppIconNamed, 150, 150), words.spacing(8).width(Fill)]
        .spacing(24)
        .align_y(Center)
        .into()
}
