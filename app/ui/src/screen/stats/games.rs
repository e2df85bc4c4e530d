//! Past games, newest first. Each opens in review.

use crisscross_progress::{Outcome, PastGame, Person, Placing, Statistics};
use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::Message;
use super::parts::{self, DRAWN, LOST, Pager, WON};
use crate::art::Icon;
use crate::fit::Fit;
use crate::games::{self, Game};
use crate::palette::{BLUE_PALE, GOLD_PALE, INK, MUTED, WHITE};
use crate::widget::{Control, Element, TextStyle, badge, icon, label, picture};
use crate::words;

/// The games of `person`, or else everybody's.
pub(super) fn view(
    statistics: &Statistics,
    person: Option<&Person>,
    page: usize,
    fit: Fit,
) -> Element<'static, Message> {
    let own = person.map(|person| person.career.milestones());
    let length = own.map_or(statistics.games().len(), <[_]>::len);
    let pager = Pager::new(page, fit.pick(10, 7), length);
    if length == 0 {
        let empty = parts::nothing_yet("No games yet. Finish one, and I will keep it here.", fit);
        return parts::sheet(empty, parts::footnote(""), pager, fit);
    }
    let rows = pager.rows(|row| {
        let nth = length - 1 - row;
        let game = &statistics.games()[own.map_or(nth, |own| own[nth].game)];
        let face = parts::stripe(row - pager.shown().start);
        let name = format!("Game {}", nth + 1);
        let control = Control::new(name, face, line(statistics, game, person, fit));
        let control = control.on_press(Message::Reviewed(game.moves));
        control.width(Fill).height(Fill).padding([0, 10]).into()
    });
    parts::sheet(rows, parts::footnote("Choose a game to go through it again."), pager, fit)
}

fn line(
    statistics: &Statistics,
    game: &PastGame,
    person: Option<&Person>,
    fit: Fit,
) -> Element<'static, Message> {
    let rules = games::past_rules(game.game);
    let two_lines = |top: String, bottom: String| {
        column![label(top, TextStyle::LABEL), label(bottom, TextStyle::CAPTION).paint(MUTED)]
            .spacing(-1.0)
    };
    let outcome = person.and_then(|person| game.outcome(person.id)).map(|outcome| match outcome {
        Outcome::Win => badge("Won", WON, WHITE),
        Outcome::Loss => badge("Lost", LOST, WHITE),
        Outcome::Draw => badge("Drawn", DRAWN, INK),
    });
    row![
        picture(Game::of(&rules).info().emblem, 40, 40),
        two_lines(games::title(&rules), games::rules(&rules).summary()).width(fit.pick(200, 150)),
        two_lines(result(statistics, game), players(statistics, game)).width(Fill),
        game.is_aided.then(|| badge("With help", GOLD_PALE, INK)),
        game.is_online.then(|| badge("Online", BLUE_PALE, INK)),
        person.map(|_| container(outcome).center_x(76)),
        two_lines(game.date.to_string(), game.date.time()).width(104),
        icon(Icon::Forward, 18.0).paint(MUTED),
    ]
    .spacing(12)
    .align_y(Center)
    .into()
}

fn result(statistics: &Statistics, game: &PastGame) -> String {
    let name = |seat: &Placing| words::name(&statistics[seat.person].player);
    let winners: Vec<_> = game.placings.iter().filter(|seat| seat.came_first).map(name).collect();
    match (&game.placings[..], &winners[..]) {
        ([alone], _) => format!("{} played alone", name(alone)),
        (_, []) => "A draw".to_owned(),
        (_, [winner]) if game.is_forfeited => format!("{winner} won by walkover"),
        (_, [winner]) => format!("{winner} won"),
        _ => format!("{} tied", words::list(winners)),
    }
}

fn players(statistics: &Statistics, game: &PastGame) -> String {
    let seats =
        game.placings.iter().map(|seat| (words::name(&statistics[seat.person].player), seat));
    match games::past_rules(game.game).is_scored() {
        false => seats.map(|(name, _)| name).collect::<Vec<_>>().join(" against "),
        true => {
            let scores = seats.map(|(name, seat)| format!("{name} {}", seat.score));
            scores.collect::<Vec<_>>().join(" · ")
        }
    }
}
