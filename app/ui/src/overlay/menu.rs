//! The menu bar.

use crisscross_engine::Snapshot;
use crisscross_net::OfferKind;
use iced::Padding;
use iced::widget::{column, container, mouse_area, opaque, row};

use crate::component::table::{Action, Capabilities};
use crate::games::Game;
use crate::key::Key;
use crate::widget::prelude::*;
use crate::widget::{LayerRole, Role};

pub(crate) const BAR_HEIGHT: f32 = 32.0;
const TITLE_WIDTH: f32 = 60.0;
const BUTTON_WIDTH: f32 = 34.0;
const INDENT: f32 = 6.0;
/// The room that the menus and their two buttons take in the bar.
pub(crate) const WIDTH: f32 = 2.0 * INDENT + 3.0 * TITLE_WIDTH + 2.0 * BUTTON_WIDTH;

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
    HowToPlay,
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

/// A name, the key that does the same, and the command unless it is disabled.
type Item = (Phrase, String, Option<Command>);

impl Command {
    /// The one that `key` is the shortcut of. `game` is the one in view, which `is_local` or not.
    pub(crate) fn of(key: Key, game: Option<&Snapshot>, is_local: bool) -> Option<Self> {
        let local = game.filter(|_| is_local);
        Some(match key {
            Key::Function(1) => Self::Manual,
            Key::Command('n') => Self::New,
            Key::Command('o') => Self::Open,
            Key::Command('s') => Self::SaveAs,
            Key::Command('m') => Self::ToggleMute,
            Key::Command(',') => Self::Options,
            Key::Command('q') => Self::Exit,
            Key::Command('r') if Capabilities::LOCAL.can_review(game?) => {
                Self::Table(Action::Review)
            }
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

    fn title(self) -> Phrase {
        match self {
            Self::File => phrase!("menu-file"),
            Self::Game => phrase!("menu-game"),
            Self::Help => phrase!("menu-help"),
        }
    }

    fn beside(self, steps: usize) -> Option<Message> {
        Some(Message::Opened(Self::ALL[(self as usize + steps) % Self::ALL.len()]))
    }
}

fn always(name: Phrase, command: Command) -> Item {
    (name, String::new(), Some(command))
}

fn shortcut(key: &str) -> String {
    if cfg!(target_os = "macos") { tr!("key-command", key) } else { tr!("key-control", key) }
}

fn file_items(subject: Subject<'_>) -> Vec<Item> {
    let Subject { can_save, can_type_file_name: can_type, .. } = subject;
    let mute = if subject.is_muted { phrase!("menu-unmute") } else { phrase!("menu-mute") };
    // On macOS, Cmd+Q closes the window instead.
    let exit_key = if cfg!(target_os = "macos") { String::new() } else { shortcut("Q") };
    vec![
        (phrase!("menu-new"), shortcut("N"), Some(Command::New)),
        (phrase!("menu-open"), shortcut("O"), Some(Command::Open)),
        (phrase!("save-as"), shortcut("S"), can_save.then_some(Command::SaveAs)),
        (phrase!("menu-export"), String::new(), can_save.then_some(Command::Export)),
        (phrase!("menu-type-name"), String::new(), can_type.then_some(Command::TypeFileName)),
        (phrase!("options"), shortcut(","), Some(Command::Options)),
        (mute, shortcut("M"), Some(Command::ToggleMute)),
        (phrase!("exit"), exit_key, Some(Command::Exit)),
    ]
}

fn game_items(Subject { game, capabilities: can, .. }: Subject<'_>) -> Vec<Item> {
    let when = |test: &dyn Fn(&Snapshot) -> bool, action| {
        game.is_some_and(test).then_some(Command::Table(action))
    };
    let review = (phrase!("review"), shortcut("R"), when(&|it| can.can_review(it), Action::Review));
    let resign = (phrase!("resign"), String::new(), when(&|it| can.can_resign(it), Action::Resign));
    let home = Command::Table(Action::Home);
    if !can.may_control {
        let emote = (phrase!("emote"), String::new(), when(&|_| can.has_emotes, Action::Emote));
        let offer = |name, kind| {
            (name, String::new(), when(&|it| can.can_offer(it, kind), Action::Offer(kind)))
        };
        let code = can.has_code.then_some(Command::Table(Action::ShowCode));
        return vec![
            emote,
            offer(phrase!("ask-take-back-menu"), OfferKind::TakeBack),
            offer(phrase!("ask-draw"), OfferKind::Draw),
            resign,
            review,
            (phrase!("phones-show-code"), String::new(), code),
            (phrase!("menu-leave"), tr!("key-escape"), Some(home)),
        ];
    }
    let paused = game.is_some_and(|game| game.paused);
    let pause = if paused { phrase!("carry-on") } else { phrase!("pause") };
    let mut items = vec![
        (phrase!("undo"), shortcut("Z"), when(&|it| it.can_undo, Action::Undo)),
        (phrase!("redo"), shortcut("Y"), when(&|it| it.can_redo, Action::Redo)),
        (pause, shortcut("P"), when(&|it| can.can_pause(it), Action::SetPaused(!paused))),
        (phrase!("hint"), tr!("key-hint"), when(&|it| can.can_hint(it), Action::Hint(None))),
        review,
        resign,
        (phrase!("menu-restart"), String::new(), game.map(|_| Command::Restart)),
    ];
    items.extend(game.iter().flat_map(|Snapshot { setup, .. }| {
        setup.seats().iter().map(|seat| {
            let (number, name) = (seat.index() + 1, words::names([setup.player(seat)]));
            let text = tr!("menu-swap", seat = number, name);
            let name = Phrase { id: format!("menu-swap/{number}"), text };
            always(name, Command::Table(Action::Swap(seat)))
        })
    }));
    items.push(always(phrase!("home"), home));
    items
}

fn help_items() -> Vec<Item> {
    let mut items = vec![
        always(phrase!("how-to-play"), Command::HowToPlay),
        (phrase!("menu-manual"), "F1".to_owned(), Some(Command::Manual)),
        always(phrase!("menu-save-manual"), Command::SaveManual),
    ];
    let lesson =
        |game: Game| Some(always((game.info().lesson.as_ref()?.title)(), Command::Learn(game)));
    items.extend(Game::ALL.into_iter().filter_map(lesson));
    items.push(always(phrase!("menu-about"), Command::About));
    items
}

pub(crate) fn bar(open: Option<Menu>, is_muted: bool) -> Element<'static, Message> {
    let flat = Face::flat(CLEAR, PAPER, 10.0);
    let titles = Menu::ALL.map(|menu| {
        let is_open = open == Some(menu);
        let face = if is_open { Face { fill: PAPER, ..Face::OPTION } } else { flat };
        let title = Control::new(menu.title(), face, label(menu.title().text, TextStyle::BADGE));
        let title = title.role(Role::MenuItem).selected(is_open).width(TITLE_WIDTH).height(24);
        let title = title.on_press(if is_open { Message::Closed } else { Message::Opened(menu) });
        match open {
            None => title.into(),
            Some(_) => mouse_area(title.mouse_only()).on_enter(Message::Opened(menu)).into(),
        }
    });
    // The keyboard has these two in the File menu.
    let button = |name, job, symbol, command| {
        let button = Control::new(name, flat, icon(symbol, 20.0)).detail(|| Some(job));
        button.mouse_only().width(BUTTON_WIDTH).height(28).on_press(Message::Chose(command))
    };
    let (job, speaker) =
        if is_muted { (tr!("menu-unmute"), Icon::Mute) } else { (tr!("menu-mute"), Icon::Speaker) };
    let mute = button(phrase!("menu-speaker"), job, speaker, Command::ToggleMute);
    let options = button(phrase!("menu-sliders"), tr!("options"), Icon::Sliders, Command::Options);
    let bar = row(titles).push(mute).push(options).align_y(Center).padding([0.0, INDENT]);
    surface(Face::flat(BAR, PAPER, 0.0), bar.width(Fill).height(BAR_HEIGHT))
}

/// The bar with one menu open.
pub(crate) fn open(menu: Menu, subject: Subject<'_>) -> Layer<'static, Message> {
    let items = match menu {
        Menu::File => file_items(subject),
        Menu::Game => game_items(subject),
        Menu::Help => help_items(),
    };
    let first = items.iter().find(|(.., command)| command.is_some()).map(|item| item.0.clone());
    let rows = items.into_iter().map(|(words, key, command)| {
        let key = label(key, TextStyle::CAPTION).paint(MUTED);
        let content = row![label(&words.text, TextStyle::LABEL).width(Fill), key].align_y(Center);
        let item = Control::new(words, Face::OPTION, content).role(Role::MenuItem);
        let item = item.width(Fill).height(38).padding([0, 12]);
        let Some(command) = command else { return item.into() };
        item.on_press(Message::Chose(command)).on_arrows(menu.beside(2), menu.beside(1)).into()
    });
    let card = Face::CARD.radius(14.0).outline(PAPER_LIP, 1.5);
    let list = surface(card, column(rows).width(260).padding(8));
    let margins = Padding::ZERO.top(2).left(INDENT + TITLE_WIDTH * menu as usize as f32);
    let below = container(opaque(list)).padding(margins).width(Fill).height(Fill);
    let below = mouse_area(below).on_press(Message::Closed);
    let content = column![bar(Some(menu), subject.is_muted), below];
    Layer::new("menu", content).role(LayerRole::Menu).focus_on(first.unwrap_or_default())
}
