//! What a control says of itself. The focus, screen readers, the `Rig` and the manual all read this.

use iced::Rectangle;
use iced::advanced::widget::Operation;

use crate::words::Phrase;

/// One control, or one square of a board, as somebody who cannot see it would be told.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Unique on its screen, and the same in every language.
    pub id: String,
    /// What kind of control it is.
    pub role: Role,
    /// What the player knows it by.
    pub name: String,
    /// What it holds, or is set to.
    pub value: Option<String>,
    /// What somebody who can see would tell at a glance, besides.
    pub detail: Option<String>,
    /// The least and the greatest value of a slider.
    pub range: Option<(u8, u8)>,
    /// How it stands just now.
    pub state: ControlState,
}

/// A kind of control.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It does something when it is pressed.
    Button,
    /// An entry of a menu.
    MenuItem,
    /// It shows one page of a screen.
    Tab,
    /// It is on or off.
    Switch,
    /// It offers a few options side by side.
    Choice,
    /// It opens a list of options.
    Dropdown,
    /// One option of a choice or a list.
    Option,
    /// A value along a range.
    Slider,
    /// A line to type.
    TextField,
    /// A board.
    Grid,
    /// A square of a board, or a box of a card.
    Cell,
}

/// How a control stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ControlState {
    /// Whether it can be used.
    pub is_enabled: bool,
    /// Whether the keys go to it.
    pub is_focused: bool,
    /// Whether it is on, or the chosen one.
    pub is_selected: bool,
}

impl Description {
    pub(crate) fn new(role: Role, Phrase { id, text }: Phrase) -> Self {
        let state = ControlState { is_enabled: true, ..ControlState::default() };
        Self { id, role, name: text, value: None, detail: None, range: None, state }
    }

    /// Shows it to `operation`.
    pub(crate) fn offer(&mut self, bounds: Rectangle, operation: &mut dyn Operation) {
        operation.custom(None, bounds, self);
    }
}

/// What widgets tell a screen reader, between their texts and descriptions.
#[derive(Debug, Clone)]
pub(crate) enum Landmark {
    /// The layer with this name begins.
    Layer(&'static str, LayerRole),
    /// What follows, up to the matching `Close`, lies within what came just before.
    Open,
    Close,
    /// The role of the text just before.
    Text(TextRole),
    /// A text that is not drawn. It stands for the texts within it.
    Instead(String, TextRole),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum LayerRole {
    #[default]
    Page,
    Dialog,
    Menu,
    List,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextRole {
    Plain,
    Heading,
    /// It is announced when it appears or changes.
    Live,
    /// It stands for the controls within it too.
    Cover,
}

impl Landmark {
    pub(crate) fn offer(mut self, operation: &mut dyn Operation) {
        operation.custom(None, Rectangle::default(), &mut self);
    }
}

/// What a text offers, just after its words, if not all of them can be seen.
pub(crate) struct CutShort;

/// Asks an operation whether it wants every detail. One that does sets this.
pub(crate) struct WantsDetail(pub(crate) bool);

/// Whether to describe what takes no focus and is costly to put into words, such as 625 squares.
/// Most operations come with every event, and want none of that.
pub(crate) fn is_describing(operation: &mut dyn Operation) -> bool {
    let mut wants = WantsDetail(false);
    operation.custom(None, Rectangle::default(), &mut wants);
    wants.0
}
