//! Setting up Qwixx: the seats, the sheet and the timer.

use std::time::Duration;

use crisscross_engine::Rules;
use crisscross_engine::qwixx::Sheet;
use iced::widget::{Row, column};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::card::CardPicture;
use super::{Choices, terms};
use crate::component::prelude::*;
use crate::component::seat::{self, Parts};
use crate::component::setup::{Action, TIMERS};
use crate::widget;
use crate::words::duration;

type Element = widget::Element<'static, Message>;

#[derive(Debug, Default)]
pub(crate) struct Screen {
    forms: [seat::Form; Seat::LIMIT],
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Seat(Seat, seat::Message),
    Added,
    Removed(Seat),
    SheetChosen(Sheet),
    TimedChosen(bool),
    SecondsChosen(u64),
    StartPressed,
    LearnPressed,
}

/// The seats in use, whatever number the settings file gives.
fn seats(choices: &Choices) -> Seats {
    Seats::all(choices.seat_count.max(1))
}

impl Screen {
    pub(crate) fn update(
        &mut self,
        message: Message,
        choices: &mut Choices,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        let count = seats(choices).len();
        match message {
            Message::Back => return Some(Action::Home),
            Message::LearnPressed => return Some(Action::Learn),
            Message::StartPressed | Message::Seat(_, seat::Message::Submitted) => {
                return start(choices, rng);
            }
            Message::Seat(seat, message) => {
                self.forms[seat.index()].update(&mut choices.seats[seat.index()], message);
            }
            Message::Added => choices.seat_count = Seat::LIMIT.min(count + 1),
            Message::Removed(seat) if seat.index() < count && count > 1 => {
                // The player goes just beyond the table, where Add finds them again.
                choices.seats[seat.index()..count].rotate_left(1);
                choices.seat_count = count - 1;
                *self = Self::default();
            }
            Message::Removed(_) => {}
            Message::SheetChosen(sheet) => choices.sheet = sheet,
            Message::TimedChosen(is_timed) => choices.is_timed = is_timed,
            Message::SecondsChosen(seconds) => choices.seconds = seconds,
        }
        None
    }

    pub(crate) fn view(
        &self,
        choices: &Choices,
        profiles: &[Player],
        Context { fit, .. }: Context,
    ) -> Layer<'static, Message> {
        let start =
            button(phrase!("start"), Icon::Play, Face::GOLD).on_press(Message::StartPressed);
        let game = column![options(choices, fit), start.width(Fill).height(fit.pick(68, 52))];
        let lines = seats(choices).iter().map(|seat| {
            let parts =
                self.forms[seat.index()].parts(&choices.seats[seat.index()], seat, profiles);
            seat_row(choices, seat, parts, fit)
        });
        let game = game.spacing(fit.gap()).width(fit.pick(416, 320));
        let body = row![players(choices, lines.collect(), fit), game];
        let body = center(container(body.spacing(fit.gap())).max_width(1400).max_height(760));
        let top = header(tr!("qwixx"), tr!("qwixx-setup-subtitle"), Message::Back);
        let learn = button(phrase!("qwixx-setup-learn"), Icon::Bulb, Face::GREEN).height(50);
        let top = row![container(top).width(Fill), learn.on_press(Message::LearnPressed)];
        Layer::new("qwixx", page(top, body, fit)).focus_on(phrase!("start"))
    }
}

fn players(choices: &Choices, lines: Vec<Element>, fit: Fit) -> Element {
    let seats = seats(choices);
    let figures = seats.iter().map(|seat| {
        seat::figure(&choices.seats[seat.index()].player(seat), Mood::Wave, Length::Fill)
    });
    let add = button(phrase!("qwixx-setup-add"), Icon::Plus, Face::SAND).height(48);
    let last = row![
        label(tr!("qwixx-setup-starter"), TextStyle::CAPTION).paint(MUTED).width(Fill),
        add.on_press_if(seats.len() < Seat::LIMIT, Message::Added),
    ];
    let content = column![
        Row::with_children(figures).spacing(8).height(Fill),
        column(lines).spacing(fit.pick(10, 6)),
        last.align_y(Center),
    ];
    surface(Face::CARD, content.spacing(fit.pick(16, 10)).padding(fit.gap()).width(Fill))
}

fn seat_row(choices: &Choices, seat: Seat, parts: Parts<'_>, fit: Fit) -> Element {
    let choice = &choices.seats[seat.index()];
    let number = seat.index() + 1;
    let picker = match (choice.is_computer, fit.compact) {
        (true, _) => parts.level_list(super::INFO.level_title),
        (false, false) => parts.portraits(36.0),
        (false, true) => {
            let words = label(tr!("qwixx-setup-change"), TextStyle::LABEL);
            let content = row![portrait(&choice.player(seat), 40.0), words].spacing(8);
            let name = phrase!("qwixx-setup-picture", seat = number);
            let face = Face::flat(CLEAR, INK, 12.0).on_paper();
            // The pictures' names count from 1, so this one's name is the next one's index.
            let next = choice.outfit().figure + 1;
            let change = Control::new(name, face, content.align_y(Center)).value(next.to_string());
            change.on_press(seat::Message::PortraitChosen(next)).width(Fill).height(44).into()
        }
    };
    let form = row![
        container(parts.kind()).width(fit.pick(200, 180)),
        container(parts.name()).width(Fill),
        container(picker).width(fit.pick(224, 146)),
    ];
    let remove = icon_button(phrase!("remove-seat", seat = number), Icon::Close, Face::KEY, 40.0);
    let form = widget::Element::from(form.spacing(8).align_y(Center));
    let remove = remove.on_press_if(seats(choices).len() > 1, Message::Removed(seat));
    row![form.map(move |it| Message::Seat(seat, it)), remove].spacing(8).align_y(Center).into()
}

fn start(choices: &Choices, rng: &mut impl Rng) -> Option<Action> {
    let players = seats(choices).iter().map(|seat| choices.seats[seat.index()].player(seat));
    let setup = Setup::new(Rules::Qwixx(choices.sheet), players.collect()).ok()?;
    let timer = choices.is_timed.then(|| Duration::from_secs(choices.seconds));
    Some(Action::Start(setup.with_timer(timer).with_starter(seats(choices).iter().choose(rng)?)))
}

pub(super) fn start_lesson(choices: &mut crate::games::Choices) -> Option<Setup> {
    choices.has_learnt_qwixx = true;
    let players = vec![choices.qwixx.seats[0].person(Seat::FIRST), Player::computer(Level::Easy)];
    Setup::new(Rules::Qwixx(Sheet::Classic), players).ok()
}

fn options(choices: &Choices, fit: Fit) -> Element {
    let about = |words| paragraph(words, TextStyle::CAPTION, MUTED);
    let kinds = [(false, phrase!("qwixx-setup-normal")), (true, phrase!("timed"))];
    let kind = segments(phrase!("qwixx-setup-game"), kinds, choices.is_timed, Message::TimedChosen);
    let length = if choices.is_timed {
        let (name, timers) = (phrase!("qwixx-setup-time"), TIMERS.map(|it| (it, duration(it))));
        let timers = dropdown(name, timers, choices.seconds, Message::SecondsChosen);
        setting(tr!("qwixx-setup-per-choice"), timers)
    } else {
        container(about(tr!("qwixx-setup-untimed"))).center_y(44).into()
    };
    let content = column![
        CardPicture::preview(choices.sheet, fit),
        sheet_setting(choices.sheet, Message::SheetChosen),
        about(tr!("qwixx-sheet-about", sheet = words::selector(choices.sheet))).height(40),
        setting(tr!("qwixx-setup-game"), kind),
        length,
        paragraph(tr!("qwixx-setup-credit"), TextStyle::CAPTION.sized(13.0), MUTED),
    ];
    surface(Face::CARD, content.spacing(fit.pick(12, 6)).padding(fit.gap()))
}

pub(super) fn sheet_setting<Message: Clone + 'static>(
    chosen: Sheet,
    on_choose: fn(Sheet) -> Message,
) -> widget::Element<'static, Message> {
    let sheets = Sheet::ALL.map(|sheet| (sheet, terms::sheet(sheet)));
    setting(tr!("qwixx-sheet"), dropdown(phrase!("qwixx-sheet"), sheets, chosen, on_choose))
}
