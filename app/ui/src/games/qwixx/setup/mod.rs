//! Setting up Qwixx: one page with the players and the game, and the pages that it leads to.

mod faces;
mod house_rules;
mod options;
mod players;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::{BestOf, HouseRules, Rules};
use iced::Length::FillPortion;
use iced::widget::column;
use rand::Rng;

pub(super) use options::sheet_setting;

use super::Choices;
use super::choices::Switches;
use crate::component::prelude::*;
use crate::component::seat;
use crate::component::setup::{self, Action};

#[derive(Debug, Default)]
pub(crate) struct Screen {
    forms: [seat::Form; Seat::LIMIT],
    open: Option<Page>,
    /// The page that was open last. The focus goes back to the button that opened it.
    closed: Option<Page>,
}

/// A page that the main one leads to.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Page {
    /// The rivals or the pictures, whichever that seat takes.
    Faces(Seat),
    HouseRules,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Opened(Page),
    Seat(Seat, seat::Message),
    Added,
    Removed(Seat),
    OpenTableChosen(bool),
    SheetChosen(Sheet),
    RealDiceChosen(bool),
    BestOfChosen(BestOf),
    TimedChosen(bool),
    SecondsChosen(u64),
    Switched(Switches),
    StarterChosen(Option<Seat>),
    StartPressed,
    LearnPressed,
    PhonesPressed,
}

impl Screen {
    pub(crate) fn update(
        &mut self,
        message: Message,
        choices: &mut Choices,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        match message {
            Message::Back if self.open.is_none() => return Some(Action::Home),
            Message::Back => self.close(),
            Message::Opened(page) => self.open = Some(page),
            Message::LearnPressed => return Some(Action::Learn),
            Message::PhonesPressed => return Some(Action::WithPhones(choices.room_settings())),
            Message::StartPressed | Message::Seat(_, seat::Message::Submitted) => {
                return choices.setup(rng).map(Action::Start);
            }
            Message::Seat(seat, message) => {
                self.forms[seat.index()].update(&mut choices.seats[seat.index()], message);
                self.close();
            }
            Message::Added => choices.add_seat(),
            Message::Removed(seat) => {
                choices.remove_seat(seat);
                *self = Self::default();
            }
            Message::OpenTableChosen(is_open) => choices.open_table = is_open,
            Message::SheetChosen(sheet) => choices.sheet = sheet,
            Message::RealDiceChosen(are_real) => choices.real_dice = are_real,
            Message::BestOfChosen(best_of) => choices.best_of = best_of.rounds(),
            Message::TimedChosen(is_timed) => choices.is_timed = is_timed,
            Message::SecondsChosen(seconds) => choices.seconds = seconds,
            Message::Switched(switches) => choices.house_rules = switches,
            Message::StarterChosen(starter) => choices.set_starter(starter),
        }
        None
    }

    fn close(&mut self) {
        self.closed = self.open.take().or(self.closed);
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        profiles: &[Player],
        Context { fit, .. }: Context,
    ) -> Layer<'static, Message> {
        match self.open {
            None => self.main_page(choices, profiles, fit),
            Some(Page::Faces(seat)) => faces::view(&choices.seats[seat.index()], seat, fit),
            Some(Page::HouseRules) => house_rules::view(choices, fit),
        }
    }

    fn main_page(
        &self,
        choices: &Choices,
        profiles: &[Player],
        fit: Fit,
    ) -> Layer<'static, Message> {
        let start =
            button(phrase!("start"), Icon::Play, Face::GOLD).on_press(Message::StartPressed);
        let height = fit.pick(68, 52);
        let phones = setup::with_phones(Message::PhonesPressed).width(FillPortion(5));
        let starts = row![phones.height(height), start.width(FillPortion(4)).height(height)];
        let game = column![options::view(choices, fit), starts.spacing(10)];
        let game = game.spacing(fit.gap()).width(fit.pick(416, 320));
        let body = row![players::view(choices, &self.forms, profiles, fit), game];
        let body = center(container(body.spacing(fit.gap())).max_width(1400).max_height(760));
        let title = header(tr!("qwixx"), tr!("qwixx-setup-subtitle"), Message::Back);
        let learn = button(phrase!("qwixx-setup-learn"), Icon::Bulb, Face::GREEN);
        let top = row![
            container(title).width(Fill),
            house_rules::opener(choices).height(50),
            learn.height(50).on_press(Message::LearnPressed),
        ];
        let focus = match self.closed {
            None => phrase!("start"),
            Some(Page::Faces(seat)) => faces::opener_name(&choices.seats[seat.index()], seat),
            Some(Page::HouseRules) => phrase!("qwixx-house-rules"),
        };
        Layer::new("qwixx", page(top.spacing(12), body, fit)).focus_on(focus)
    }
}

pub(super) fn start_lesson(choices: &mut crate::games::Choices) -> Option<Setup> {
    choices.has_learnt_qwixx = true;
    let players = vec![choices.qwixx.seats[0].person(Seat::FIRST), Player::computer(Level::Easy)];
    let setup = Setup::new(Rules::Qwixx(Sheet::Classic), players).ok()?;
    Some(setup.with_house_rules(HouseRules::usual()))
}
