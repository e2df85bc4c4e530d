//! The menu bar.

use crisscross_engine::Snapshot;
use iced::widget::{Column, Row, column, container, mouse_area, opaque, row};
use iced::{Center, Fill, Padding};

use crate::art::Icon;
use crate::component::table::{Action, Capabilities};
use crate::games::Game;
use crate::key::Key;
use crate::palette::{BAR, CLEAR, MUTED, PAPER, PAPER_LIP};
use crate::widget::{Control, Element, Face, Layer, TextStyle, icon, label, surface};
use crate::words;

pub(crate) const BAR_HEIGHT: f32 = 32.0;
const TITLE_WIDTH: f32 = 60.0;
const BUTTON_WIDTH: f32 = 34.0;
const INDENT: f32 = 6.0;
/// The room that the menus and their two buttons take in the bar.
pub(crate) const WIDTH: f32 = 2.0 * INDENT + 3.0 * TITLE_WIDTH + 2.0 * BUTTON_WIDTH;
const MODIFIER: &str = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
/// On macOS, Cmd+Q closes the window instead.
const EXIT_KEY: &str = if cfg!(target_os = "macos") { "" } else { "Q" };

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Menu {
    File,
    Game,
    Help,
}

/// What the menus offer. Most have a key too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Command {
    New,
    Open,
    SaveAs,
    Export,
    /// Asks in the app for the file that the system's dialog was last asked for.
    TypeFileName,
    Options,
    ToggleMute,
    Exit,
    Restart,
    Learn(Game),
    Table(Action),
    Manual,
    SaveManual,
    About,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Opened(Menu),
    Closed,
    Chose(Command),
}

/// The game that the menus act on.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    /// The one in view.
    pub(crate) game: Option<&'a Snapshot>,

    pub(crate) capabilities: Capabilities,
    pub(crate) can_save: bool,
    pub(crate) can_type_file_name: bool,
    pub(crate) is_muted: bool,
}

struct Item {
    words: String,
    key: String,
    command: Option<Command>,
}

impl Command {
    /// The one that `key` is the shortcut of. `game` is the one in view, which `is_local` or not.
    pub(crate) fn of(key: Key, game: Option<&Snapshot>, is_local: bool) -> Option<Self> {
        let local = game.filter(|_| is_local);
        Some(match key {
            Key::F1 => Self::Manual,
            Key::Command('n') => Self::New,
            Key::Command('o') => Self::Open,
            Key::Command('s') => Self::SaveAs,
            Key::Command('m') => Self::ToggleMute,
            Key::Command(',') => Self::Options,
            Key::Command('q') => Self::Exit,
            Key::Command('r') if game?.position.progress() > 0 => Self::Table(Action::Review),
            Key::Command('z') if local.is_some() => Self::Table(Action::Undo),
            Key::Command('y') | Key::ShiftCommand('z') if local.is_some() => {
                Self::Table(Action::Redo)
            }
            Key::Command('p') if Capabilities::LOCAL.can_pause(local?) => {
                Self::Table(Action::SetPaused(!local?.paused))
            }
            _ => return None,
        })
    }
}

impl Menu {
    const ALL: [Self; 3] = [Self::File, Self::Game, Self::Help];

    const fn title(self) -> &'static str {
        match self {
            Self::File => "File",
            Self::Game => "Game",
            Self::Help => "Help",
        }
    }

    fn beside(self, steps: usize) -> Option<Message> {
        Some(Message::Opened(Self::ALL[(self as usize + steps) % Self::ALL.len()]))
    }

    fn items(self, subject: Subject<'_>) -> Vec<Item> {
        let item = |words: &str, key: &str, enabled: bool, command| {
            let key = if key.len() == 1 { format!("{MODIFIER}{key}") } else { key.to_owned() };
            Item { words: words.to_owned(), key, command: enabled.then_some(command) }
        };
        let (shown, capabilities) = (subject.game, subject.capabilities);
        let review = item(
            "Review",
            "R",
            shown.is_some_and(|game| capabilities.can_review(game)),
            Command::Table(Action::Review),
        );
        match self {
            Self::Game if !capabilities.may_control => vec![
                item(
                    "Emote",
                    "",
                    shown.is_some() && capabilities.has_emotes,
                    Command::Table(Action::Emote),
                ),
                review,
                item("Leave the game", "Esc", true, Command::Table(Action::Home)),
            ],
            Self::File => vec![
                item("New", "N", true, Command::New),
                item("Open", "O", true, Command::Open),
                item("Save as", "S", subject.can_save, Command::SaveAs),
                item("Export", "", subject.can_save, Command::Export),
                item("Type a file name", "", subject.can_type_file_name, Command::TypeFileName),
                item("Options", ",", true, Command::Options),
                item(
                    if subject.is_muted { "Unmute" } else { "Mute" },
                    "M",
                    true,
                    Command::ToggleMute,
                ),
                item("Exit", EXIT_KEY, true, Command::Exit),
            ],
            Self::Game => {
                let paused = shown.is_some_and(|game| game.paused);
                let mut items = vec![
                    item(
                        "Undo",
                        "Z",
                        shown.is_some_and(|game| game.can_undo),
                        Command::Table(Action::Undo),
                    ),
                    item(
                        "Redo",
                        "Y",
                        shown.is_some_and(|game| game.can_redo),
                        Command::Table(Action::Redo),
                    ),
                    item(
                        if paused { "Carry on" } else { "Pause" },
                        "P",
                        shown.is_some_and(|game| capabilities.can_pause(game)),
                        Command::Table(Action::SetPaused(!paused)),
                    ),
                    Item {
                        key: "H".to_owned(),
                        ..item(
                            "Hint",
                            "",
                            shown.is_some_and(|game| capabilities.can_hint(game)),
                            Command::Table(Action::Hint(None)),
                        )
                    },
                    review,
                    item("Start over", "", shown.is_some(), Command::Restart),
                ];
                items.extend(shown.iter().flat_map(|game| {
                    game.setup.seats().iter().map(|seat| {
                        let name = words::full_name(&game.setup.player(seat).name);
                        let words = format!("Swap seat {}: {name}", seat.index() + 1);
                        item(&words, "", true, Command::Table(Action::Swap(seat)))
                    })
                }));
                items.push(item("Home", "", true, Command::Table(Action::Home)));
                items
            }
            Self::Help => {
                let lessons = Game::ALL.into_iter().filter_map(|game| {
                    let title = (game.info().lesson.as_ref()?.title)();
                    Some(item(&title.text, "", true, Command::Learn(game)))
                });
                let manual = [
                    item("Manual", "F1", true, Command::Manual),
                    item("Save the manual", "", true, Command::SaveManual),
                ];
                manual
                    .into_iter()
                    .chain(lessons)
                    .chain([item("About", "", true, Command::About)])
                    .collect()
            }
        }
    }
}

pub(crate) fn bar(open: Option<Menu>, is_muted: bool) -> Element<'static, Message> {
    let titles = Menu::ALL.map(|menu| {
        let face = if open == Some(menu) {
            Face { fill: PAPER, ..Face::OPTION }
        } else {
            Face::flat(CLEAR, PAPER, 10.0)
        };
        let title = Control::new(menu.title(), face, label(menu.title(), TextStyle::BADGE))
            .width(TITLE_WIDTH)
            .height(24);
        match open {
            None => title.on_press(Message::Opened(menu)).into(),
            Some(open) => {
                let title = title.mouse_only().on_press(if open == menu {
                    Message::Closed
                } else {
                    Message::Opened(menu)
                });
                mouse_area(title).on_enter(Message::Opened(menu)).into()
            }
        }
    });
    // The keyboard has these two in the File menu.
    let button = |name, symbol, command| {
        let button = Control::new(name, Face::flat(CLEAR, PAPER, 10.0), icon(symbol, 20.0));
        button.mouse_only().width(BUTTON_WIDTH).height(28).on_press(Message::Chose(command))
    };
    surface(
        Face::flat(BAR, PAPER, 0.0),
        Row::with_children(titles)
            .push(button(
                "Speaker",
                if is_muted { Icon::Mute } else { Icon::Speaker },
                Command::ToggleMute,
            ))
            .push(button("Sliders", Icon::Sliders, Command::Options))
            .align_y(Center)
            .width(Fill)
            .height(BAR_HEIGHT)
            .padding([0.0, INDENT]),
    )
}

/// The bar with one menu open.
pub(crate) fn open(menu: Menu, subject: Subject<'_>) -> Layer<'static, Message> {
    let items = menu.items(subject);
    let first = items.iter().find(|item| item.command.is_some()).map(|item| item.words.clone());
    let rows = items.into_iter().map(|Item { words, key, command }| {
        let content = row![
            label(&*words, TextStyle::LABEL).width(Fill),
            label(key, TextStyle::CAPTION).paint(MUTED)
        ]
        .align_y(Center);
        let item =
            Control::new(words, Face::OPTION, content).width(Fill).height(38).padding([0, 12]);
        match command {
            Some(command) => item
                .on_press(Message::Chose(command))
                .on_arrows(menu.beside(2), menu.beside(1))
                .into(),
            None => item.into(),
        }
    });
    let list = surface(
        Face::CARD.radius(14.0).outline(PAPER_LIP, 1.5),
        Column::with_children(rows).width(260).padding(8),
    );
    let below = container(opaque(list))
        .padding(Padding::ZERO.top(2).left(INDENT + TITLE_WIDTH * menu as usize as f32));
    let content = column![
        bar(Some(menu), subject.is_muted),
        mouse_area(below.width(Fill).height(Fill)).on_press(Message::Closed)
    ];
    Layer::new("menu", content).focus_on(first.unwrap_or_default())
}
