//! Asks a host where their friends are, and how they want to appear to them.

use crisscross_engine::{Player, Seat};
use iced::widget::{center, column, container, row};

use super::{about_relay, appearance};
use crate::component::{Context, seat};
use crate::preferences::online::Online;
use crate::widget::prelude::*;

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    /// Submitting the form is the same as `Nearby`.
    You(seat::Message),
    /// On this network, or on the server in the options.
    Nearby,
    Anywhere,
}

pub(crate) fn view(
    form: seat::Form,
    online: &Online,
    profiles: &[Player],
    context: Context,
) -> Layer<'static, Message> {
    let fit = context.fit;
    let (nearby, who, about) = match online.server().ok().flatten() {
        Some(server) => {
            let about = tr!("create-server-about", server = server.host());
            (phrase!("create-server"), tr!("create-server-who"), about)
        }
        None => (phrase!("create-nearby"), tr!("create-nearby-who"), tr!("create-nearby-about")),
    };
    let relay = online
        .relay()
        .map_or_else(|_| tr!("create-wrong-relay"), |relay| about_relay(relay.as_ref()));
    let answers = column![
        label(tr!("create-question"), fit.pick(TextStyle::RESULT, TextStyle::TITLE)),
        answer(nearby, Icon::Wifi, who, about, fit).on_press(Message::Nearby),
        answer(phrase!("create-anywhere"), Icon::Globe, tr!("create-anywhere-who"), relay, fit)
            .on_press(Message::Anywhere),
    ];
    let answers = surface(Face::CARD, answers.spacing(fit.gap()).padding(fit.pick(24, 16)));
    let you =
        container(appearance(form, &online.you, profiles).map(Message::You)).padding(fit.gap());
    let body = row![surface(Face::CARD, you.width(fit.pick(400, 330))), answers];
    let body = center(container(body.spacing(fit.gap())).max_width(1080).max_height(520));
    let top = header(tr!("create-title"), tr!("create-subtitle"), Message::Back);
    Layer::new("create game", page(top, body, fit)).focus_on(seat::name_field(Seat::FIRST))
}

fn answer(
    title: Phrase,
    symbol: Icon,
    who: String,
    small_print: String,
    fit: Fit,
) -> Control<'static, Message> {
    let side = fit.pick(96.0, 60.0);
    let symbol = container(icon(symbol, 0.6 * side)).center(side);
    let emblem: Element<'_, _> = surface(Face::flat(BLUE, WHITE, side / 2.0), symbol);
    let words = column![
        label(&title.text, fit.pick(TextStyle::RESULT, TextStyle::TITLE)),
        paragraph(who, fit.pick(TextStyle::BODY, TextStyle::BODY.sized(15.0)), INK),
        paragraph(small_print, TextStyle::CAPTION, MUTED),
    ];
    let content = row![emblem, words.spacing(2).width(Fill)].spacing(fit.gap()).align_y(Center);
    Control::new(title, Face::SAND, content).width(Fill).height(Fill).padding([0, fit.pick(24, 14)])
}
