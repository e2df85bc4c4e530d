//! The app's questions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crisscross_engine::{Player, Seat, Snapshot};
use iced::widget::{column, container, row};

use super::how_to_play;
use super::menu::Command;
use crate::component::seat_choice::SeatChoice;
use crate::component::{resign, seat};
use crate::effect::{FilePurpose, Offer, OfferAnswer, ShelfKey, Shelved, Unfinished};
use crate::games::{self, Game};
use crate::key::Key;
use crate::screen::shelf::summary::Summary;
use crate::widget::Field;
use crate::widget::dialog::{ask, danger, gold, plain, say};
use crate::widget::prelude::*;

#[derive(Debug)]
pub(crate) enum Dialog {
    /// Asks about the first of these games.
    Resume(Vec<Offer>),
    /// Asks before this game of the shelf is deleted.
    ThrowAway(Arc<Shelved>),
    HowToPlay(how_to_play::Screen),
    Exit,
    /// The window was to close, but the game could not be kept, for this reason.
    CannotKeep(String),
    About,
    /// Asks which format to export in.
    Export,
    Resign {
        game: Box<Snapshot>,
        is_online: bool,
    },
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
    Resigned(Seat),
    Typed(String),
    FormatChosen(FilePurpose),
    CopyChosen,
    HowToPlay(how_to_play::Message),
}

#[derive(Debug)]
pub(crate) enum Action {
    Answer(Offer, OfferAnswer),
    ThrowAway(ShelfKey),
    ShowManual,
    Exit,
    KeepAndClose,
    /// Close, though the latest moves are not on disk.
    CloseAnyway,
    SaveAs,
    ChooseFile(FilePurpose),
    CopyMoves,
    Swap(Seat, Player),
    Resign(Seat),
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
    pub(crate) fn lets_through(&self, command: Option<Command>) -> bool {
        match command {
            Some(Command::Exit) => {
                matches!(self, Self::Resume(_) | Self::About | Self::HowToPlay(_))
            }
            _ => matches!(command, Some(Command::Manual | Command::ToggleMute)),
        }
    }

    pub(crate) fn message_for(&self, key: Key) -> Option<Message> {
        match (self, key) {
            (_, Key::Escape) => Some(Message::Cancelled),
            (Self::Resume(_), _) if key.is('y', &tr!("key-yes")) => Some(Message::Accepted),
            (Self::Resume(_), _) if key.is('n', &tr!("key-no")) => Some(Message::Declined),
            _ => None,
        }
    }

    /// The dialog that stays open, if any, and what the app is to do.
    pub(crate) fn update(self, message: Message) -> (Option<Self>, Option<Action>) {
        let close = |action| (None, Some(action));
        match (self, message) {
            (Self::Resume(mut offers), message) if !offers.is_empty() => {
                let offer = offers.remove(0);
                let answer = match message {
                    Message::Accepted => OfferAnswer::Continue,
                    Message::Declined => OfferAnswer::Delete,
                    _ => OfferAnswer::Later,
                };
                let asks_next = answer == OfferAnswer::Delete && !offers.is_empty();
                (asks_next.then_some(Self::Resume(offers)), Some(Action::Answer(offer, answer)))
            }
            (Self::ThrowAway(game), Message::Accepted) => close(Action::ThrowAway(game.key)),
            (Self::HowToPlay(mut screen), Message::HowToPlay(message)) => {
                match screen.update(message) {
                    Some(how_to_play::Action::Close) => (None, None),
                    Some(how_to_play::Action::ShowManual) => {
                        (Some(Self::HowToPlay(screen)), Some(Action::ShowManual))
                    }
                    None => (Some(Self::HowToPlay(screen)), None),
                }
            }
            (Self::Resign { .. }, Message::Resigned(seat)) => close(Action::Resign(seat)),
            (Self::Export, Message::FormatChosen(purpose)) => close(Action::ChooseFile(purpose)),
            (Self::Export, Message::CopyChosen) => close(Action::CopyMoves),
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
    pub(crate) fn view(
        &self,
        game: Option<&Snapshot>,
        profiles: &[Player],
        fit: Fit,
    ) -> Layer<'_, Message> {
        let cancel = plain(phrase!("cancel"), Message::Cancelled);
        match self {
            Self::Resume(offers) => {
                let body = container(offers.split_first().map(|(it, rest)| offer(it, rest.len())));
                let later = plain(phrase!("offer-later"), Message::Cancelled);
                let no = danger(phrase!("offer-no"), Message::Declined);
                let yes = gold(phrase!("offer-yes"), Message::Accepted);
                ask("resume", tr!("offer-title"), 620.0, body, [later, no, yes])
            }
            Self::ThrowAway(shelved) => {
                let cost = if shelved.game.would_forfeit() {
                    tr!("shelf-throw-away-forfeits")
                } else {
                    tr!("shelf-throw-away-body")
                };
                let body = pictured(&shelved.game, paragraph(cost, TextStyle::CAPTION, INK));
                let throw_away = danger(phrase!("shelf-throw-away"), Message::Accepted);
                let keep = gold(phrase!("shelf-keep"), Message::Cancelled);
                ask("throw away", tr!("shelf-throw-away-title"), 620.0, body, [throw_away, keep])
            }
            Self::HowToPlay(screen) => screen.view(fit).map(Message::HowToPlay),
            Self::Resign { game, is_online } => {
                resign::view(game, *is_online, Message::Resigned, Message::Cancelled)
            }
            Self::Exit => {
                let keep = gold(phrase!("keep-and-exit"), Message::Declined);
                let exit = danger(phrase!("exit"), Message::Accepted);
                let unfinished = game.map(|game| {
                    let names = words::names(game.setup.players());
                    tr!("dialog-unfinished", game = games::title(game.setup.rules()), names)
                });
                let body = say(format!("{} {}", unfinished.unwrap_or_default(), tr!("exit-body")));
                ask("exit", tr!("exit-title"), 640.0, body, [cancel, keep, exit])
            }
            Self::CannotKeep(why) => {
                let close = danger(phrase!("unkept-close"), Message::Declined);
                let save = gold(phrase!("save-as"), Message::Accepted);
                let body = say(tr!("unkept-body", why));
                ask("cannot keep", tr!("unkept-title"), 640.0, body, [cancel, close, save])
            }
            Self::Export => {
                let format = |name, purpose| plain(name, Message::FormatChosen(purpose));
                let sgf = format(phrase!("export-sgf"), FilePurpose::ExportSgf);
                let psq = format(phrase!("export-psq"), FilePurpose::ExportPsq);
                let text = gold(phrase!("export-text"), Message::FormatChosen(FilePurpose::Export));
                ask(
                    "export",
                    tr!("export-title"),
                    820.0,
                    say(tr!("export-body")),
                    [cancel, plain(phrase!("export-copy"), Message::CopyChosen), psq, sgf, text],
                )
            }
            Self::About => {
                let close = gold(phrase!("close"), Message::Accepted);
                ask("about", tr!("about-title"), 620.0, about(), [close])
            }
            Self::Swap { seat, choice, form } => {
                let played = game.map(|game| Game::of(game.setup.rules())).unwrap_or_default();
                let form =
                    form.parts(choice, *seat, profiles).stacked(None, played.info().level_title);
                let swap = gold(phrase!("swap"), Message::Accepted);
                ask("swap", tr!("swap-title"), 440.0, form.map(Message::Seat), [cancel, swap])
            }
            Self::NameFile { purpose, path, failure, may_replace } => {
                let (name, failure) = (phrase!("file-name"), failure.clone());
                let field =
                    Field { name: name.clone(), value: path, placeholder: &name.text, failure };
                let field = field.view(Message::Typed, Some(Message::Accepted));
                let body = column![say(tr!("file-name-body")), field].spacing(10);
                let verb = if *may_replace { phrase!("file-replace") } else { purpose.verb() };
                let buttons = [cancel, gold(verb, Message::Accepted)];
                ask("name file", purpose.heading(), 720.0, body, buttons).focus_on(name)
            }
        }
    }
}

/// `others` is the number of games that wait behind this one.
fn offer<'a>(offer: &Offer, others: usize) -> Element<'a, Message> {
    let answers =
        if offer.game.would_forfeit() { tr!("offer-forfeits") } else { tr!("offer-deletes") };
    let others = (others > 0).then(|| tr!("offer-others", count = others));
    let notes = column![
        label(&offer.date, TextStyle::CAPTION).paint(MUTED),
        paragraph(answers, TextStyle::CAPTION, INK),
        others.map(|words| label(words, TextStyle::CAPTION).paint(MUTED)),
    ];
    pictured(&offer.game, notes.spacing(6))
}

/// A picture of `game` and what it is, above some `notes`.
fn pictured<'a>(game: &Unfinished, notes: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    let Summary { title, names, options, progress, picture } = Summary::of(game);
    let about = column![
        label(title, TextStyle::TITLE),
        paragraph(names, TextStyle::BUTTON.sized(18.0), INK),
        label(options, TextStyle::CAPTION).paint(MUTED),
        label(progress, TextStyle::CAPTION).paint(MUTED).whole(),
        notes.into(),
    ];
    let thumbnail = surface(Face::BAR, container(picture).center_x(250).center_y(210).padding(12));
    row![thumbnail, about.spacing(6).width(Fill)].spacing(24).align_y(Center).into()
}

fn about<'a>() -> Element<'a, Message> {
    let words = column![
        label(tr!("slogan"), TextStyle::BUTTON),
        label(tr!("about-version", version = env!("CARGO_PKG_VERSION")), TextStyle::LABEL),
        paragraph(tr!("about-credits"), TextStyle::CAPTION, MUTED),
    ];
    let logo = picture(Art::AppIconNamed, 150, 150);
    row![logo, words.spacing(8).width(Fill)].spacing(24).align_y(Center).into()
}
