//! What is to be played: the host's controls, or a guest's view of them.

use std::time::Duration;

use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Board, Mode, Size};
use crisscross_engine::{BestOf, Rules, Seat};
use crisscross_net::{Room, Settings};
use iced::widget::{Column, center, column, container};
use rand::Rng;

use super::Message;
use crate::Look;
use crate::fit::Fit;
use crate::look::GOLD;
use crate::screen::online::choices::Hosting;
use crate::screen::setup::qwixx::LENGTHS;
use crate::screen::setup::tictactoe::board;
use crate::screen::table::qwixx::Paper;
use crate::screen::table::tictactoe::BoardView;
use crate::screen::words;
use crate::widget::{Element, Face, Type, dropdown, label, paragraph, segments, setting, surface};
use iced::{Center, Fill};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Game { is_qwixx: bool },
    Board(Size, Mode),
    Sheet(Sheet),
    Seats(usize),
    BestOf(BestOf),
    Timer(Option<Duration>),
    Listed(bool),
}

impl Change {
    pub(crate) fn apply(self, settings: &mut Settings, hosting: &Hosting, rng: &mut impl Rng) {
        match self {
            Self::Game { is_qwixx } if is_qwixx == matches!(settings.rules, Rules::Qwixx(_)) => {}
            Self::Game { is_qwixx } => hosting.set_game(settings, is_qwixx, rng),
            Self::Board(size, mode) => {
                settings.rules = Rules::TicTacToe(tictactoe::Rules::drawn(size, mode, rng));
            }
            Self::Sheet(sheet) => settings.rules = Rules::Qwixx(sheet),
            Self::Seats(seats) => settings.seats = seats,
            Self::BestOf(best_of) => settings.best_of = best_of,
            Self::Timer(timer) => settings.timer = timer,
            Self::Listed(is_listed) => settings.listed = is_listed,
        }
    }
}

pub(super) fn view(room: &Room, settings: &Settings, fit: Fit) -> Element<'static, Message> {
    let content = if room.is_host() { controls(settings, fit) } else { facts(settings, fit) };
    surface(Face::CARD, content.spacing(fit.pick(8, 6)).padding(fit.gap()).height(Fill))
        .map(Message::Changed)
}

fn preview(rules: &Rules, fit: Fit) -> Element<'static, Change> {
    match rules {
        Rules::TicTacToe(rules) => board::preview(rules.size(), rules.mode(), fit),
        Rules::Qwixx(sheet) => {
            center(container(Paper::blank(*sheet).view()).max_height(fit.pick(200, 150))).into()
        }
    }
}

fn timer(time: Option<Duration>, rules: &Rules) -> String {
    let Some(seconds) = time.map(|time| time.as_secs()) else { return "No timer".to_owned() };
    let known = LENGTHS.iter().find(|&&(known, _)| known == seconds);
    let time = known.map_or(format!("{seconds} seconds"), |(_, words)| (*words).to_owned());
    match rules {
        Rules::TicTacToe(_) => format!("{time} a move"),
        Rules::Qwixx(_) => format!("{time} a choice"),
    }
}

fn controls(settings: &Settings, fit: Fit) -> Column<'static, Change, Look> {
    let is_qwixx = matches!(settings.rules, Rules::Qwixx(_));
    let games = [(false, "Tic Tac Toe"), (true, "Qwixx")];
    let own = match &settings.rules {
        Rules::TicTacToe(rules) => {
            board::options(rules.size(), rules.mode(), None, fit, Change::Board)
        }
        Rules::Qwixx(sheet) => {
            let sheets = Sheet::ALL.map(|sheet| (sheet, sheet.title()));
            let counts = (2..=Seat::LIMIT).map(|count| (count, count.to_string()));
            column![
                setting("Sheet", dropdown("Sheet", sheets, *sheet, Change::Sheet)),
                setting("Seats", segments("Seats", counts, settings.seats, Change::Seats)),
            ]
            .spacing(fit.pick(8, 6))
            .into()
        }
    };
    let series = BestOf::ALL.map(|best_of| (best_of, best_of.rounds().to_string()));
    let timers = LENGTHS.map(|(seconds, _)| Some(Duration::from_secs(seconds)));
    let timers = [None].into_iter().chain(timers).map(|it| (it, timer(it, &settings.rules)));
    column![
        segments("Game", games, is_qwixx, |is_qwixx| Change::Game { is_qwixx }),
        (is_qwixx || !fit.compact).then(|| preview(&settings.rules, fit)),
        own,
        setting("Best of", segments("Best of", series, settings.best_of, Change::BestOf)),
        setting("Timer", dropdown("Timer", timers, settings.timer, Change::Timer)),
    ]
}

fn facts(settings: &Settings, fit: Fit) -> Column<'static, Change, Look> {
    let fact = |name, words: String| {
        let words = container(label(words, Type::LABEL)).padding([0, 14]).center_y(44);
        setting(name, surface(Face::WELL, words.width(Fill)))
    };
    column![
        label(settings.rules.title(), fit.pick(Type::RESULT, Type::TITLE)),
        match &settings.rules {
            // A guest sees the very board, with its rocks.
            Rules::TicTacToe(rules) => {
                let board = center(BoardView::still(Board::new(rules.clone())));
                let rule = paragraph(words::rule(rules), Type::BADGE, GOLD).center();
                let content = column![board, label(words::board(rules.size()), Type::TITLE), rule];
                surface(Face::BAR.radius(14.0), content.spacing(4).padding(12).align_x(Center))
            }
            qwixx => preview(qwixx, fit),
        },
        match &settings.rules {
            Rules::TicTacToe(rules) => fact("Rule", words::mode(rules.mode()).to_owned()),
            Rules::Qwixx(sheet) => fact("Sheet", sheet.title().to_owned()),
        },
        fact("Length", words::best_of(settings.best_of)),
        fact("Timer", timer(settings.timer, &settings.rules)),
    ]
}
