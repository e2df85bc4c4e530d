//! Each game's own interface, in a folder of its name, and the dispatch to it.
//!
//! Everything above asks a game through [`Info`], [`RulesView`] and [`PositionView`], or holds its
//! [`SetupPage`], [`TableScreen`] or [`ReviewScreen`] without looking inside.

mod choices;
mod game;
mod qwixx;
mod tictactoe;

use std::time::{Duration, Instant};

use crisscross_engine::record::Cause;
use crisscross_engine::{BestOf, Change, Refusal, Rules};
use crisscross_progress::Career;
use rand::Rng;

pub(crate) use choices::{Choices, Hosted};
pub(crate) use game::{HelpCard, Info, Lesson, PositionView, RulesView, Topic};
/// Options shows the skins off on this game's card.
pub(crate) use qwixx::preview as card_preview;
/// Options shows the skins off on this game's board.
pub(crate) use tictactoe::preview;
/// Only this game has puzzles, and formats of other programs to export to.
pub(crate) use {
    crisscross_engine::tictactoe::{psq, sgf},
    tictactoe::{move_names, puzzles},
};

use crate::component::job::Job;
use crate::component::prelude::*;
use crate::component::review::{self, Reviewer};
use crate::component::setup;
use crate::component::table::Action;
use crate::key::Key;
use crate::motion::TickRate;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Game {
    #[default]
    TicTacToe,
    Qwixx,
}

impl Game {
    /// In the order of the home screen.
    pub(crate) const ALL: [Self; 2] = [Self::TicTacToe, Self::Qwixx];

    pub(crate) const fn of(rules: &Rules) -> Self {
        match rules {
            Rules::TicTacToe(_) => Self::TicTacToe,
            Rules::Qwixx(_) => Self::Qwixx,
        }
    }

    pub(crate) const fn info(self) -> &'static Info {
        match self {
            Self::TicTacToe => &tictactoe::INFO,
            Self::Qwixx => &qwixx::INFO,
        }
    }
}

pub(crate) const fn rules(rules: &Rules) -> &dyn RulesView {
    match rules {
        Rules::TicTacToe(rules) => rules,
        Rules::Qwixx(sheet) => sheet,
    }
}

pub(crate) const fn position(position: &Position) -> &dyn PositionView {
    match position {
        Position::TicTacToe(duel) => duel,
        Position::Qwixx(game) => game,
    }
}

/// Rules like those that a past game was played by.
pub(crate) fn past_rules(game: crisscross_progress::Game) -> Rules {
    match game {
        crisscross_progress::Game::TicTacToe(size, mode) => {
            Rules::TicTacToe(tictactoe::example_rules(size, mode))
        }
        crisscross_progress::Game::Qwixx(sheet) => Rules::Qwixx(sheet),
    }
}

/// Three to six cards.
pub(crate) fn how_to_play(topic: &Topic) -> Vec<HelpCard> {
    match &topic.rules {
        Rules::TicTacToe(rules) => tictactoe::how_to_play::cards(rules),
        Rules::Qwixx(sheet) => qwixx::how_to_play::cards(*sheet, topic),
    }
}

pub(crate) fn title(played: &Rules) -> String {
    rules(played).own_title().unwrap_or_else(|| (Game::of(played).info().title)().text)
}

/// A game's options in a few words, such as "Classic · 3 × 3 · Best of 3".
pub(crate) fn options(setup: &Setup) -> String {
    options_of(setup.rules(), setup.best_of(), setup.timer().is_some())
}

/// The same, for a game that has no players yet.
pub(crate) fn options_of(played: &Rules, length: BestOf, is_timed: bool) -> String {
    let mut parts = vec![rules(played).summary()];
    parts.extend((length != BestOf::One).then(|| words::best_of(length)));
    parts.extend(is_timed.then(|| tr!("timed")));
    parts.join(" · ")
}

/// Why the table did not do as asked, as a sentence.
#[deny(clippy::wildcard_enum_match_arm)]
pub(crate) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::TicTacToe(refusal) => tictactoe::errors::refusal(*refusal),
        Refusal::Qwixx(refusal) => qwixx::errors::refusal(refusal),
        Refusal::NotYourTurn => tr!("refusal-not-your-turn"),
        Refusal::GameOver => tr!("refusal-game-over"),
        Refusal::RoundNotOver => tr!("refusal-round-not-over"),
        Refusal::Paused => tr!("refusal-paused"),
        Refusal::OutOfPlace => tr!("refusal-out-of-place"),
        Refusal::NoSuchSeat => tr!("refusal-no-such-seat"),
        Refusal::NoSuchMove => tr!("refusal-no-such-move"),
        _ => words::errors::untranslated(refusal),
    }
}

/// What is wrong with a line of a record, as a sentence.
pub(crate) fn record_error(cause: &Cause) -> String {
    match cause {
        Cause::Header(error) => words::errors::header(error, title),
        Cause::TicTacToe(error) => tictactoe::errors::record(error),
        Cause::Qwixx(error) => qwixx::errors::record(error),
    }
}

/// The page on which a game is set up.
#[derive(Debug)]
pub(crate) enum SetupPage {
    TicTacToe(tictactoe::setup::Screen),
    Qwixx(qwixx::setup::Screen),
}

#[derive(Debug, Clone)]
pub(crate) enum SetupMessage {
    Back,
    TicTacToe(tictactoe::setup::Message),
    Qwixx(qwixx::setup::Message),
}

impl SetupPage {
    pub(crate) fn new(game: Game) -> Self {
        match game {
            Game::TicTacToe => Self::TicTacToe(Default::default()),
            Game::Qwixx => Self::Qwixx(Default::default()),
        }
    }

    pub(crate) const fn game(&self) -> Game {
        match self {
            Self::TicTacToe(_) => Game::TicTacToe,
            Self::Qwixx(_) => Game::Qwixx,
        }
    }

    /// The game that the page would start as it stands.
    pub(crate) fn topic(&self, choices: &Choices, skins: Skins) -> Topic {
        match self {
            Self::TicTacToe(page) => tictactoe::how_to_play::topic(page, &choices.tictactoe, skins),
            Self::Qwixx(_) => qwixx::how_to_play::topic(&choices.qwixx),
        }
    }

    pub(crate) fn update(
        &mut self,
        message: SetupMessage,
        choices: &mut Choices,
        skins: Skins,
        rng: &mut impl Rng,
    ) -> Option<setup::Action> {
        match self {
            Self::TicTacToe(page) => {
                let message = match message {
                    SetupMessage::Back => tictactoe::setup::Message::Back,
                    SetupMessage::TicTacToe(message) => message,
                    _ => return None,
                };
                page.update(message, &mut choices.tictactoe, skins.rule(), rng)
            }
            Self::Qwixx(page) => match message {
                SetupMessage::Back => {
                    page.update(qwixx::setup::Message::Back, &mut choices.qwixx, rng)
                }
                SetupMessage::Qwixx(message) => page.update(message, &mut choices.qwixx, rng),
                _ => None,
            },
        }
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        profiles: &[Player],
        career: Option<&Career>,
        context: Context,
    ) -> Layer<'static, SetupMessage> {
        match self {
            Self::TicTacToe(page) => page
                .view(&choices.tictactoe, profiles, career, context)
                .map(SetupMessage::TicTacToe),
            Self::Qwixx(page) => {
                page.view(&choices.qwixx, profiles, context).map(SetupMessage::Qwixx)
            }
        }
    }
}

/// What a table's screen keeps besides its snapshot: what is pencilled in, and what is moving.
#[derive(Debug)]
pub(crate) enum TableScreen {
    TicTacToe(Box<tictactoe::table::Screen>),
    Qwixx(Box<qwixx::table::Screen>),
}

#[derive(Debug, Clone)]
pub(crate) enum TableMessage {
    /// A control that means just this.
    Asked(Action),
    Pressed(Key),
    Qwixx(qwixx::table::Message),
}

impl TableScreen {
    pub(crate) fn new(position: &Position) -> Self {
        match position {
            Position::TicTacToe(_) => Self::TicTacToe(Default::default()),
            Position::Qwixx(_) => Self::Qwixx(Box::default()),
        }
    }

    pub(crate) fn on_event(
        &mut self,
        change: &Change,
        before: &Position,
        snapshot: &Snapshot,
        now: Instant,
    ) -> Option<Action> {
        match (self, before, &snapshot.position) {
            (Self::TicTacToe(screen), Position::TicTacToe(before), Position::TicTacToe(after)) => {
                screen.on_event(change, before, after, now);
            }
            (Self::Qwixx(screen), Position::Qwixx(before), Position::Qwixx(after)) => {
                return screen.on_event(change, before, (snapshot, after), now);
            }
            (screen, _, other) => *screen = Self::new(other),
        }
        None
    }

    pub(crate) fn update(
        &mut self,
        message: TableMessage,
        snapshot: &Snapshot,
        now: Instant,
    ) -> Option<Action> {
        match (self, &snapshot.position) {
            (Self::TicTacToe(screen), Position::TicTacToe(duel)) => match message {
                TableMessage::Asked(action) => screen.update(action, duel.board()),
                TableMessage::Pressed(key) => {
                    screen.update(tictactoe::table::action_for(key, duel.board())?, duel.board())
                }
                _ => None,
            },
            (Self::Qwixx(screen), Position::Qwixx(game)) => {
                let message = match message {
                    TableMessage::Asked(action) => qwixx::table::Message::Asked(action),
                    TableMessage::Pressed(key) => screen.on_key(key, snapshot, game)?,
                    TableMessage::Qwixx(message) => message,
                };
                screen.update(message, snapshot, game, now)
            }
            _ => None,
        }
    }

    /// The seat that the keys go to.
    pub(crate) fn seat(&self, snapshot: &Snapshot) -> Seat {
        match (self, &snapshot.position) {
            (Self::Qwixx(screen), Position::Qwixx(game)) => screen.seat(snapshot, game),
            (_, position) => position.active_seat(),
        }
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        match self {
            Self::TicTacToe(screen) => screen.tick_rate(now),
            Self::Qwixx(screen) => screen.tick_rate(now),
        }
    }

    /// `age` is the time that has passed at the table since the snapshot.
    pub(crate) fn view<'a>(
        &self,
        snapshot: &'a Snapshot,
        age: Duration,
        context: Context,
    ) -> Layer<'a, TableMessage> {
        match (self, &snapshot.position) {
            (Self::TicTacToe(screen), Position::TicTacToe(duel)) => {
                screen.view(snapshot, duel, age, context).map(TableMessage::Asked)
            }
            (Self::Qwixx(screen), Position::Qwixx(game)) => {
                screen.view(snapshot, game, age, context).map(TableMessage::Qwixx)
            }
            // `on_event` keeps the two alike.
            _ => Layer::new("table", space()),
        }
    }
}

/// The screen on which a game is reviewed.
#[derive(Debug)]
pub(crate) enum ReviewScreen {
    TicTacToe(Box<tictactoe::analysis::Screen>),
    Qwixx(Box<Reviewer>),
}

#[derive(Debug, Clone)]
pub(crate) enum ReviewMessage {
    /// One that means the same in every game.
    Asked(review::Message),
    TicTacToe(tictactoe::analysis::Message),
}

impl ReviewScreen {
    pub(crate) fn new(reviewer: Reviewer) -> Self {
        match Game::of(reviewer.game().setup.rules()) {
            Game::TicTacToe => {
                Self::TicTacToe(Box::new(tictactoe::analysis::Screen::new(reviewer)))
            }
            Game::Qwixx => Self::Qwixx(Box::new(reviewer)),
        }
    }

    pub(crate) fn reviewer(&self) -> &Reviewer {
        match self {
            Self::TicTacToe(screen) => &screen.reviewer,
            Self::Qwixx(reviewer) => reviewer,
        }
    }

    pub(crate) fn reviewer_mut(&mut self) -> &mut Reviewer {
        match self {
            Self::TicTacToe(screen) => &mut screen.reviewer,
            Self::Qwixx(reviewer) => reviewer,
        }
    }

    /// `you` is whoever plays at this computer.
    pub(crate) fn update(
        &mut self,
        message: ReviewMessage,
        you: &Player,
        rng: &mut impl Rng,
    ) -> Option<review::Action> {
        match (self, message) {
            (Self::TicTacToe(screen), ReviewMessage::Asked(message)) => {
                screen.update(tictactoe::analysis::Message::Review(message), you, rng)
            }
            (Self::TicTacToe(screen), ReviewMessage::TicTacToe(message)) => {
                screen.update(message, you, rng)
            }
            (Self::Qwixx(reviewer), ReviewMessage::Asked(message)) => {
                reviewer.update(message, you, rng)
            }
            (Self::Qwixx(_), _) => None,
        }
    }

    /// What it wants thought about, besides the reviewer's studies.
    pub(crate) fn next_job(&mut self) -> Option<Job<ReviewMessage>> {
        match self {
            Self::TicTacToe(screen) => Some(screen.next_job()?.map(ReviewMessage::TicTacToe)),
            Self::Qwixx(_) => None,
        }
    }

    pub(crate) fn view(&self, context: Context) -> Layer<'_, ReviewMessage> {
        match self {
            Self::TicTacToe(screen) => screen.view(context).map(ReviewMessage::TicTacToe),
            Self::Qwixx(reviewer) => {
                qwixx::review::view(reviewer, context.fit).map(ReviewMessage::Asked)
            }
        }
    }
}
