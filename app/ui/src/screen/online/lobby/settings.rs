//! What is to be played: the host's controls, or a guest's view of them.

use std::time::Duration;

use crisscross_engine::{BestOf, Rules};
use crisscross_net::{Room, Settings};
use iced::widget::{Column, column};
use rand::Rng;

use super::Message;
use crate::component::setup::TIMERS;
use crate::games::{self, Game};
use crate::preferences::online::Hosting;
use crate::widget::fact;
use crate::widget::prelude::*;

#[derive(Debug, Clone)]
pub(crate) enum Change {
    Game(Game),
    Rules(Rules),
    Seats(usize),
    BestOf(BestOf),
    Timer(Option<Duration>),
    Listed(bool),
    Watchers(bool),
}

impl Change {
    pub(crate) fn apply(self, settings: &mut Settings, hosting: &Hosting, rng: &mut impl Rng) {
        match self {
            Self::Game(game) if game == Game::of(&settings.rules) => {}
            Self::Game(game) => {
                (settings.rules, settings.seats) = hosting.games.rules_and_seats(game, rng)
            }
            Self::Rules(rules) => settings.rules = rules.redrawn(rng),
            Self::Seats(seats) => settings.seats = seats,
            Self::BestOf(best_of) => settings.best_of = best_of,
            Self::Timer(timer) => settings.timer = timer,
            Self::Listed(is_listed) => settings.listed = is_listed,
            Self::Watchers(are_allowed) => settings.allows_watchers = are_allowed,
        }
        if settings.is_family_table {
            settings.seats = *settings.rules.seat_counts().end();
        }
    }
}

pub(in crate::screen::online) fn view(
    room: &Room,
    settings: &Settings,
    fit: Fit,
) -> Element<'static, Message> {
    let content = if room.is_host() { controls(settings, fit) } else { facts(settings, fit) };
    surface(Face::CARD, content.spacing(fit.pick(8, 6)).padding(fit.gap()).height(Fill))
        .map(Message::Changed)
}

fn timer(time: Option<Duration>, rules: &Rules) -> Phrase {
    let Some(time) = time else { return phrase!("lobby-no-timer") };
    let Phrase { id, text } = words::duration(time.as_secs());
    Phrase { id, text: (Game::of(rules).info().timer)(text) }
}

fn controls(settings: &Settings, fit: Fit) -> Column<'static, Change, Look> {
    let rules = &settings.rules;
    let games = Game::ALL.map(|game| (game, (game.info().title)()));
    let own = games::rules(rules).lobby_controls(fit).into_iter().map(|it| it.map(Change::Rules));
    let most_seats = *rules.seat_counts().end();
    let seats = (most_seats > 2 && !settings.is_family_table).then(|| {
        let counts = (2..=most_seats).map(|count| (count, Phrase::verbatim(count)));
        let counts = segments(phrase!("lobby-seats"), counts, settings.seats, Change::Seats);
        setting(tr!("lobby-seats"), counts)
    });
    let series = BestOf::ALL.map(|best_of| (best_of, Phrase::verbatim(best_of.rounds())));
    let timers = TIMERS.map(|seconds| Some(Duration::from_secs(seconds)));
    let timers = [None].into_iter().chain(timers).map(|it| (it, timer(it, rules)));
    let game = segments(phrase!("lobby-game"), games, Game::of(rules), Change::Game);
    let series = segments(phrase!("best-of"), series, settings.best_of, Change::BestOf);
    let timer = dropdown(phrase!("lobby-timer"), timers, settings.timer, Change::Timer);
    let watchers = [(false, phrase!("lobby-watchers-no")), (true, phrase!("lobby-watchers-yes"))];
    let watchers =
        segments(phrase!("lobby-watchers"), watchers, settings.allows_watchers, Change::Watchers);
    let shared = [
        setting(tr!("best-of"), series),
        setting(tr!("lobby-timer"), timer),
        setting(tr!("lobby-watchers"), watchers),
    ];
    column![game].extend(own.chain(seats).chain(shared))
}

fn facts(settings: &Settings, fit: Fit) -> Column<'static, Change, Look> {
    let rules = &settings.rules;
    let own = games::rules(rules).lobby_facts(fit).into_iter().map(|it| it.map(Change::Rules));
    let title = label(games::title(rules), fit.pick(TextStyle::RESULT, TextStyle::TITLE));
    let length = fact(tr!("lobby-length"), words::best_of(settings.best_of));
    let timer = fact(tr!("lobby-timer"), timer(settings.timer, rules).text);
    column![title].extend(own.chain([length, timer]))
}
