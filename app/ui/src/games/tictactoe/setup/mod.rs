//! Setting up Tic Tac Toe: a menu, and the three pages that it leads to.

pub(crate) mod board;
mod custom;
mod quick;

use crisscross_engine::tictactoe::{self, Mode, Size};
use crisscross_engine::{BestOf, Level, Player, Rules, Seat, Setup};
use crisscross_net::Settings;
use rand::Rng;

use super::Choices;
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
    forms: [seat::Form; 2],
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Opened(Page),
    Back,
    LevelPicked(Level),
    Seat(Seat, seat::Message),
    BoardChosen(Size, Mode),
    BestOfChosen(BestOf),
    StartPressed,
    PhonesPressed,
}

impl Screen {
    pub(crate) fn is_custom(&self) -> bool {
        self.page == Page::Custom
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
            Message::Opened(page) => *self = Self { page, ..Self::default() },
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
                let rules = tictactoe::Rules::drawn(Size::default(), rule.unwrap_or_default(), rng);
                return Some(Action::WithPhones(Settings::new(Rules::TicTacToe(rules))));
            }
            Message::BoardChosen(size, mode) => (choices.board, choices.mode) = (size, mode),
            Message::BestOfChosen(best_of) => choices.best_of = best_of.rounds(),
        }
        None
    }

    fn start(&self, choices: &Choices, rule: Option<Mode>, rng: &mut impl Rng) -> Option<Action> {
        let person = |seat: Seat| choices.seats[seat.index()].person(seat);
        let plain = (Size::default(), Mode::default(), BestOf::One);
        let (players, (size, mode, best_of)) = match self.page {
            Page::Menu => return None,
            Page::Solo => ([person(Seat::FIRST), Player::computer(choices.solo_level)], plain),
            Page::TwoPlayers => (SEATS.map(person), plain),
            Page::Custom => (
                SEATS.map(|seat| choices.seats[seat.index()].player(seat)),
                (choices.board, choices.mode, BestOf::new(choices.best_of).unwrap_or_default()),
            ),
        };
        let rules = Rules::TicTacToe(tictactoe::Rules::drawn(size, rule.unwrap_or(mode), rng));
        Some(Action::Start(Setup::new(rules, players.into()).ok()?.with_best_of(best_of)))
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        profiles: &[Player],
        Context { fit, skins, .. }: Context,
    ) -> Layer<'static, Message> {
        let seats = SEATS.map(|seat| {
            self.forms[seat.index()].parts(&choices.seats[seat.index()], seat, profiles)
        });
        match self.page {
            Page::Menu => quick::menu(fit),
            Page::Solo => quick::levels(choices.solo_level, fit),
            Page::TwoPlayers => quick::names(seats, choices, fit),
            Page::Custom => custom::view(seats, choices, skins.rule(), fit),
        }
    }
}

/// A line about how a level's character plays this game.
fn story(level: Level) -> String {
    tr!("level-about", level = selector(level))
}
