//! The Server screen: the open games, and a field for a token.

use crisscross_engine::Player;
use crisscross_net::client::{Connection, Update};
use crisscross_net::{Address, AnyInvite, Invite, InviteError, OpenGame, TokenError};
use iced::widget::{center, column, container, row, space};

use super::{about_relay, appearance, summary};
use crate::component::{Context, seat};
use crate::games::Game;
use crate::preferences::online::Online;
use crate::widget::Field;
use crate::widget::prelude::*;
use crate::words::errors;

const GAMES_ON_A_PAGE: usize = 5;
/// More than the longest invite, and little enough to draw.
pub(super) const MOST_TYPED: usize = 600;

#[derive(Debug, Default)]
pub(crate) struct Screen {
    games: Vec<OpenGame>,
    server_is_down: bool,
    page: usize,
    typed: String,
    failure: Option<InviteError>,
    form: seat::Form,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    You(seat::Message),
    Typed(String),
    Submitted,
    Picked(Invite),
    Turned(usize),
}

#[derive(Debug)]
pub(crate) enum Action {
    Join(AnyInvite),
    Home,
}

impl Screen {
    /// Follows the client that keeps the list.
    pub(crate) fn on_update(&mut self, update: Update) {
        match update {
            Update::Games(games) => self.games = games,
            Update::Connection(state) => self.server_is_down = state == Connection::Reconnecting,
            _ => {}
        }
        self.page = self.page.min(self.last_page());
    }

    fn last_page(&self) -> usize {
        self.games.len().saturating_sub(1) / GAMES_ON_A_PAGE
    }

    pub(crate) fn update(&mut self, message: Message, online: &mut Online) -> Option<Action> {
        match message {
            Message::Back => return Some(Action::Home),
            Message::Picked(invite) => return Some(Action::Join(AnyInvite::Room(invite))),
            Message::Submitted | Message::You(seat::Message::Submitted) => {
                match self.typed.parse() {
                    Ok(invite) => return Some(Action::Join(invite)),
                    Err(failure) => self.failure = Some(failure),
                }
            }
            Message::You(message) => self.form.update(&mut online.you, message),
            Message::Typed(typed) => {
                self.typed = typed.chars().take(MOST_TYPED).collect();
                // Any other mistake may only be a token that is not finished yet.
                let typo = InviteError::from(TokenError::Mistyped);
                self.failure = self.typed.parse::<AnyInvite>().err().filter(|&error| error == typo);
            }
            Message::Turned(page) => self.page = page.min(self.last_page()),
        }
        None
    }

    pub(crate) fn view(
        &self,
        online: &Online,
        profiles: &[Player],
        context: Context,
    ) -> Layer<'static, Message> {
        let fit = context.fit;
        let failure = self.failure.map(errors::invite);
        let (name, placeholder) = (phrase!("join-token"), &tr!("join-token-placeholder"));
        let token = Field { name: name.clone(), value: &self.typed, placeholder, failure };
        let token = token.view(Message::Typed, Some(Message::Submitted));
        let is_for_anywhere = matches!(self.typed.parse(), Ok(AnyInvite::Anywhere(_)));
        let relay = online.relay().ok().filter(|_| is_for_anywhere);
        let form = column![
            appearance(self.form, &online.you, profiles).map(Message::You),
            seat::captioned(tr!("join-caption"), token),
            relay.map(|relay| paragraph(about_relay(relay.as_ref()), TextStyle::CAPTION, BLUE)),
        ];
        let exit = button(phrase!("exit"), Icon::Exit, Face::GREEN).on_press(Message::Back);
        let join = button(phrase!("join"), Icon::Play, Face::GOLD).on_press(Message::Submitted);
        let buttons = [exit, join.width(Fill)].map(|button| button.height(fit.pick(68, 52)).into());
        let form = surface(Face::CARD, form.spacing(10).padding(fit.gap()));
        let side = column![form, row(buttons).spacing(fit.gap())].spacing(fit.gap());
        let server = online.server().ok().flatten();
        let body = row![self.list(server.as_ref(), fit), side.width(fit.pick(400, 330))];
        let body = center(container(body.spacing(fit.gap())).max_width(1400).max_height(760));
        let top = header(tr!("join-title"), tr!("join-subtitle"), Message::Back);
        Layer::new("join game", page(top, body, fit)).focus_on(name)
    }

    fn list(&self, server: Option<&Address>, fit: Fit) -> Element<'static, Message> {
        let source = match server.map(Address::host) {
            None => tr!("join-nearby"),
            Some(host) if self.server_is_down => tr!("join-no-server", host),
            Some(host) => tr!("join-with-server", host),
        };
        let source = label(source, TextStyle::CAPTION).paint(MUTED);
        let title = column![label(tr!("join-open-games"), TextStyle::TITLE), source];
        let top = row![icon(Icon::Wifi, 28.0).paint(BLUE), title.width(Fill), self.pager()];
        let games = self.games.iter().skip(self.page * GAMES_ON_A_PAGE).take(GAMES_ON_A_PAGE);
        let body = if self.games.is_empty() {
            nothing_yet(fit)
        } else {
            column(games.map(|game| line(game, fit))).spacing(fit.pick(12, 8)).into()
        };
        let content = column![top.spacing(12).align_y(Center), body].spacing(fit.gap());
        surface(Face::CARD, content.padding(fit.pick(20, 12)).width(Fill).height(Fill))
    }

    fn pager(&self) -> Element<'static, Message> {
        let (page, last) = (self.page, self.last_page());
        if last == 0 {
            return space().into();
        }
        let turn = |name, symbol, page: Option<usize>| {
            icon_button(name, symbol, Face::SAND, 40.0).on_press_maybe(page.map(Message::Turned))
        };
        let earlier = turn(phrase!("join-earlier"), Icon::Back, page.checked_sub(1));
        let place = label(tr!("join-page", page = page + 1, pages = last + 1), TextStyle::LABEL);
        let more = turn(phrase!("join-more"), Icon::Forward, (page < last).then_some(page + 1));
        row![earlier, place, more].spacing(10).align_y(Center).into()
    }
}

fn nothing_yet(fit: Fit) -> Element<'static, Message> {
    let side = fit.pick(220, 150);
    let advice = tr!("join-none-advice");
    let content = column![
        picture(Art::Chibi(Character::Fae, Mood::Think), side, side),
        label(tr!("join-none"), TextStyle::BUTTON),
        paragraph(advice, TextStyle::CAPTION.sized(16.0), MUTED).center().width(400),
    ];
    center(content.spacing(8).align_x(Center)).into()
}

fn line(game: &OpenGame, fit: Fit) -> Element<'static, Message> {
    let (settings, side) = (&game.settings, fit.pick(68, 52));
    let fact = |symbol, words: String| {
        let symbol = icon(symbol, 18.0).paint(MUTED);
        row![symbol, label(words, TextStyle::BADGE)].spacing(6).align_y(Center)
    };
    let timed = if settings.timer.is_some() { tr!("timed") } else { tr!("join-untimed") };
    let join = button(phrase!("join"), None, Face::KEY)
        .named(phrase!("join-that", token = game.invite.token.as_str()));
    let host = label(game.host.as_str(), fit.pick(TextStyle::TITLE, TextStyle::BUTTON));
    let seats = tr!("join-seats", taken = game.taken, seats = settings.seats);
    let content = row![
        picture(Game::of(&settings.rules).info().emblem, side, side),
        column![host, label(summary(settings), TextStyle::CAPTION).paint(MUTED)].width(Fill),
        column![fact(Icon::People, seats), fact(Icon::Clock, timed)].spacing(4).width(114),
        join.height(48).on_press(Message::Picked(game.invite.clone())),
    ];
    surface(Face::WELL, content.spacing(12).align_y(Center).padding(fit.pick(14, 10)))
}
