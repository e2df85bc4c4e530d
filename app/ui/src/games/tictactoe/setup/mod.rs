//! Setting up Tic Tac Toe: a menu, and the three pages that it leads to.

pub(crate) mod board;
mod custom;
mod menu;
mod names;
mod solo;

use crisscross_engine::tictactoe::{self, Board, Mode, Size};
use crisscross_engine::{BestOf, Level, Player, Rules, Seat, Setup};
use crisscross_net::Settings;
use crisscross_progress::Career;
use rand::Rng;

use super::preset::Preset;
use super::{Choices, analysis, example_rules};
use crate::component::setup::Action;
use crate::component::{Context, seat};
use crate::widget::Layer;
use crate::words::{selector, tr};

const SEATS: [Seat; 2] = [Seat::FIRST, Seat::SECOND];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Page {
    #[default]
    Menu,
    Solo,
    TwoPlayers,
    Custom,
}

#[derive(Debug, Default)]
pub(crate) struct Screen {
    page: Page,
    /// It is not remembered, so that 3 × 3 never takes a click more.
    preset: Preset,
    forms: [seat::Form; 2],
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Opened(Page),
    PresetChosen(Preset),
    Back,
    LevelPicked(Level),
    Seat(Seat, seat::Message),
    BoardChosen(Size, Mode),
    BestOfChosen(BestOf),
    StartPressed,
    PhonesPressed,
    PuzzlesPressed,
    AnalysisPressed,
}

impl Screen {
    /// The board and the mode that the page would start with. The `rule` of the board's skin does
    /// not turn a game that has a name into another.
    pub(crate) fn game(&self, choices: &Choices, rule: Option<Mode>) -> (Size, Mode) {
        match (self.page, self.preset) {
            (Page::Custom, _) => (choices.board, rule.unwrap_or(choices.mode)),
            (_, Preset::Classic) => (Size::default(), rule.unwrap_or_default()),
            (_, preset) => (preset.size(), preset.mode()),
        }
    }

    fn rules(&self, choices: &Choices, rule: Option<Mode>, rng: &mut impl Rng) -> tictactoe::Rules {
        let (size, mode) = self.game(choices, rule);
        tictactoe::Rules::drawn(size, mode, rng)
    }

    /// `rule` is that of the board's skin, if the player has asked to play by it.
    pub(crate) fn update(
        &mut self,
        message: Message,
        choices: &mut Choices,
        rule: Option<Mode>,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        match message {
            Message::Opened(page) => {
                // Five in a row is still that under the exact rule.
                let chosen = example_rules(choices.board, choices.mode);
                let is_chosen = choices.board == self.preset.size()
                    && Preset::named_by(&chosen) == Some(self.preset);
                if page == Page::Custom && self.preset != Preset::Classic && !is_chosen {
                    (choices.board, choices.mode) = (self.preset.size(), self.preset.mode());
                }
                (self.page, self.forms) = (page, Default::default());
            }
            Message::PresetChosen(preset) => self.preset = preset,
            Message::PuzzlesPressed => return Some(Action::Puzzles),
            Message::AnalysisPressed => {
                let reviewer = analysis::scratch(Board::new(self.rules(choices, rule, rng)), 0)?;
                return Some(Action::Review(Box::new(reviewer)));
            }
            Message::Back if self.page == Page::Menu => return Some(Action::Home),
            Message::Back => self.page = Page::Menu,
            Message::LevelPicked(level) => {
                choices.solo_level = level;
                return self.start(choices, rule, rng);
            }
            Message::StartPressed | Message::Seat(_, seat::Message::Submitted) => {
                return self.start(choices, rule, rng);
            }
            Message::Seat(seat, message) => {
                self.forms[seat.index()].update(&mut choices.seats[seat.index()], message)
            }
            Message::PhonesPressed => {
                let rules = self.rules(choices, rule, rng);
                return Some(Action::WithPhones(Settings::new(Rules::TicTacToe(rules))));
            }
            Message::BoardChosen(size, mode) => (choices.board, choices.mode) = (size, mode),
            Message::BestOfChosen(best_of) => choices.best_of = best_of.rounds(),
        }
        None
    }

    fn start(&self, choices: &Choices, rule: Option<Mode>, rng: &mut impl Rng) -> Option<Action> {
        let person = |seat: Seat| choices.seats[seat.index()].person(seat);
        let (players, best_of) = match self.page {
            Page::Menu => return None,
            Page::Solo => {
                ([person(Seat::FIRST), Player::computer(choices.solo_level)], BestOf::One)
            }
            Page::TwoPlayers => (SEATS.map(person), BestOf::One),
            Page::Custom => (
                SEATS.map(|seat| choices.seats[seat.index()].player(seat)),
                BestOf::new(choices.best_of).unwrap_or_default(),
            ),
        };
        let rules = Rules::TicTacToe(self.rules(choices, rule, rng));
        Some(Action::Start(Setup::new(rules, players.into()).ok()?.with_best_of(best_of)))
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        profiles: &[Player],
        career: Option<&Career>,
        Context { fit, skins, .. }: Context,
    ) -> Layer<'static, Message> {
        let seats = SEATS.map(|seat| {
            self.forms[seat.index()].parts(&choices.seats[seat.index()], seat, profiles)
        });
        let ((size, mode), name) = (self.game(choices, skins.rule()), self.preset.name().text);
        match self.page {
            Page::Menu => menu::view(self.preset, fit),
            Page::Solo => solo::view(
                choices.solo_level,
                name,
                crisscross_progress::Game::TicTacToe(size, mode),
                career,
                fit,
            ),
            Page::TwoPlayers => names::view(seats, choices, name, fit),
            Page::Custom => custom::view(seats, choices, skins.rule(), fit),
        }
    }
}

/// A line about how a level's character plays this game.
fn story(level: Level) -> String {
    tr!("level-about", level = selector(level))
}
