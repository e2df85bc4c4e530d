//! The page that is shown until there is a seat.

use crisscross_net::client::{Connection, Options, Plan};
use iced::widget::{center, column, container, row};

use super::{Message, Screen};
use crate::screen::online::about_relay;
use crate::widget::prelude::*;

/// What the player has set out to do.
#[derive(Debug)]
pub(super) struct Connecting {
    purpose: String,
    pub(super) is_return: bool,
    /// Whether a host has to let the player in.
    needs_admission: bool,
    /// Who else has a part in it, between homes.
    about_relay: Option<String>,
}

impl Connecting {
    pub(super) fn new(plan: &Plan, options: &Options) -> Self {
        let chosen = options.relay.as_ref();
        Self {
            purpose: match plan {
                Plan::Join { invite, .. } => tr!("connecting-join", token = invite.token.as_str()),
                Plan::JoinAnywhere(_) => tr!("connecting-anywhere"),
                Plan::Rejoin(_) => tr!("connecting-rejoin"),
                _ => tr!("connecting-host"),
            },
            is_return: matches!(plan, Plan::Rejoin(_)),
            needs_admission: matches!(plan, Plan::JoinAnywhere(_)),
            about_relay: match plan {
                Plan::HostAnywhere { .. } | Plan::JoinAnywhere(_) => Some(about_relay(chosen)),
                Plan::Rejoin(ticket) => ticket
                    .anywhere()
                    .map(|anywhere| about_relay(chosen.or(anywhere.relay.as_ref()))),
                _ => None,
            },
        }
    }
}

impl Screen {
    pub(super) fn loading(&self, fit: Fit) -> Layer<'static, Message> {
        let Connecting { purpose, is_return, needs_admission, about_relay } = &self.connecting;
        let (mood, title, about) = match &self.connection {
            Connection::Knocking(host) => {
                let title = tr!("connecting-knocking", host = words::full_name(host));
                (Mood::Wave, title, tr!("connecting-knocking-about"))
            }
            _ if *is_return => {
                let title = self.outage().unwrap_or_else(|| purpose.clone());
                (Mood::Think, title, tr!("connecting-rejoin-about"))
            }
            _ => (Mood::Think, purpose.clone(), tr!("connecting-about")),
        };
        let side = fit.pick(260, if about_relay.is_some() { 150 } else { 200 });
        let content = column![
            picture(Art::Chibi(Character::Fae, mood), side, side),
            paragraph(title, TextStyle::RESULT, PAPER).center().live(),
            needs_admission.then(|| steps(&self.connection)),
            paragraph(about, TextStyle::BODY, MINT).center().width(520),
            button(phrase!("cancel"), Icon::Close, Face::GREEN).width(200).on_press(self.cancel()),
            about_relay.as_ref().map(|words| label(words, TextStyle::CAPTION).paint(MINT)),
        ];
        let content = content.spacing(fit.pick(16, 12)).padding([0, 20]).align_x(Center);
        Layer::new("connecting", center(content)).focus_on(phrase!("cancel"))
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
    let step = |(index, words): (usize, String)| {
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
    let steps = [
        tr!("connecting-step-online"),
        tr!("connecting-step-find"),
        tr!("connecting-step-knock"),
        tr!("connecting-step-sit"),
    ];
    row(steps.into_iter().enumerate().map(step)).spacing(24).into()
}
