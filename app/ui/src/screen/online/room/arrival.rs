//! The page that is shown until there is a seat.

use crisscross_net::client::{Connection, Options, Plan};
use iced::Center;
use iced::widget::{Row, center, column, container, row};

use super::{Message, Screen};
use crate::art::{Art, Character, Icon, Mood};
use crate::fit::Fit;
use crate::palette::{BAR, GOLD, INK, MINT, PAPER, WHITE};
use crate::screen::online::helpers;
use crate::widget::{
    Element, Face, Layer, TextStyle, button, icon, label, paragraph, picture, surface,
};

/// What the player has set out to do.
#[derive(Debug)]
pub(super) struct Arrival {
    purpose: String,
    pub(super) is_return: bool,
    /// Whether a host has to let the player in.
    must_knock: bool,
    /// Who else has a part in it, between homes.
    helpers: Option<String>,
}

impl Arrival {
    pub(super) fn new(plan: &Plan, options: &Options) -> Self {
        let chosen = options.relay.as_ref();
        Self {
            purpose: match plan {
                Plan::Join { invite, .. } => format!("Looking for game {}…", invite.token),
                Plan::JoinAnywhere(_) => "Looking for your friend’s game…".to_owned(),
                Plan::Rejoin(_) => "Going back to your game…".to_owned(),
                _ => "Opening your game…".to_owned(),
            },
            is_return: matches!(plan, Plan::Rejoin(_)),
            must_knock: matches!(plan, Plan::JoinAnywhere(_)),
            helpers: match plan {
                Plan::HostAnywhere { .. } | Plan::JoinAnywhere(_) => Some(helpers(chosen)),
                Plan::Rejoin(ticket) => {
                    ticket.anywhere().map(|anywhere| helpers(chosen.or(anywhere.relay.as_ref())))
                }
                _ => None,
            },
        }
    }
}

impl Screen {
    pub(super) fn loading(&self, fit: Fit) -> Layer<'static, Message> {
        let Arrival { purpose, is_return, must_knock, helpers } = &self.arrival;
        let (mood, title, about) = match &self.connection {
            Connection::Knocking(host) => (
                Mood::Wave,
                format!("Waiting for {host} to let you in…"),
                "If nothing happens, ask them to click “Let in” on their screen.",
            ),
            _ if *is_return => (
                Mood::Think,
                self.break_in_words().unwrap_or_else(|| purpose.clone()),
                "Crisscross keeps trying for as long as you wait. If you cancel, it asks again \
                 the next time that it starts.",
            ),
            _ => (Mood::Think, purpose.clone(), "This takes a few seconds at most."),
        };
        let side = fit.pick(260, if helpers.is_some() { 150 } else { 200 });
        let content = column![
            picture(Art::Chibi(Character::Fae, mood), side, side),
            paragraph(title, TextStyle::RESULT, PAPER).center(),
            must_knock.then(|| steps(&self.connection)),
            paragraph(about, TextStyle::BODY, MINT).center().width(520),
            button("Cancel", Icon::Close, Face::GREEN).width(200).on_press(self.cancel()),
            helpers.as_ref().map(|words| label(words, TextStyle::CAPTION).paint(MINT)),
        ];
        let content = content.spacing(fit.pick(16, 12)).padding([0, 20]).align_x(Center);
        Layer::new("connecting", center(content)).focus_on("Cancel")
    }
}

/// How far somebody has got on the way to another home.
fn steps(connection: &Connection) -> Element<'static, Message> {
    let done = match connection {
        Connection::ReachingRelay => 0,
        Connection::Searching => 1,
        Connection::Knocking(_) => 2,
        _ => 3,
    };
    let step = |(index, words): (usize, &str)| {
        let face =
            if index <= done { Face::flat(GOLD, INK, 14.0) } else { Face::flat(BAR, MINT, 14.0) };
        let mark: Element<'_, _> = if index < done {
            icon(Icon::Check, 18.0).into()
        } else {
            label((index + 1).to_string(), TextStyle::BADGE).into()
        };
        let words = label(words, TextStyle::LABEL).paint(if index == done { WHITE } else { MINT });
        row![surface(face, container(mark).center(28)), words].spacing(8).align_y(Center).into()
    };
    let steps = ["Go online", "Find the game", "Knock", "Sit down"];
    Row::with_children(steps.into_iter().enumerate().map(step)).spacing(24).into()
}
