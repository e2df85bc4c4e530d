//! Laying the analysis board out.

use std::borrow::Cow;

use crisscross_engine::coach::Standing;
use crisscross_engine::tictactoe::{Candidate, Mode, Value};
use iced::widget::column;

use super::{Message, Screen, best_moves, comment, game, highlights, moves};
use crate::component::prelude::*;
use crate::component::review::{self, controls::graph_name};
use crate::games;
use crate::games::tictactoe::board::{self, BoardView, Notes};
use crate::games::tictactoe::marks;

/// A longer line would bury the game, so it is shown only while its move is pointed at.
const LONGEST_UNASKED_LINE: usize = 7;

impl Screen {
    pub(crate) fn view(&self, Context { fit, .. }: Context) -> Layer<'_, Message> {
        if let Some(editor) = &self.editor {
            return editor.view(fit, Message::Editor, Message::Review(review::Message::Back));
        }
        let middle = match self.is_overview() {
            true => highlights::view(&self.reviewer, fit).map(Message::Review),
            false => best_moves::view(self, fit),
        };
        let side = column![
            container(comment::view(self, fit)).height(fit.pick(200, 166)),
            container(surface(Face::CARD, middle)).height(fit.pick(180, 126)),
            surface(Face::CARD, moves::view(&self.reviewer, fit).map(Message::Review)),
        ];
        let body =
            row![self.board_view(fit), side.spacing(fit.pick(10, 6)).width(fit.pick(552, 460))];
        let body = container(body.spacing(fit.gap())).max_width(1520).max_height(900);
        let focus = if self.awaits_try() { board::name() } else { graph_name() };
        Layer::new("analysis", page(self.top(fit), container(body).center(Fill), fit))
            .focus_on(focus)
            .refocus_if(self.refocus)
    }

    fn top(&self, fit: Fit) -> Element<'_, Message> {
        let reviewer = &self.reviewer;
        let rules = reviewer.game().setup.rules();
        let title = if reviewer.is_scratch() { tr!("tictactoe-analysis") } else { tr!("review") };
        let about = format!("{} · {}", games::title(rules), games::rules(rules).summary());
        let rounds = reviewer.round_list().map(|list| list.map(Message::Review));
        // Beside the list of rounds, a small window has no room for their words.
        let minor = |name, symbol| match fit.compact && rounds.is_some() {
            true => icon_button(name, symbol, Face::GREEN, 48.0),
            false => button(name, symbol, Face::GREEN)
                .height(fit.pick(54, 50))
                .padding([0, fit.pick(18, 10)]),
        };
        let set_up = minor(phrase!("tictactoe-set-up"), Icon::Pencil).on_press(Message::SetUp);
        let export = minor(phrase!("file-export-verb"), Icon::Folder)
            .on_press(Message::Review(review::Message::Export));
        row![
            container(header(title, about, Message::Review(review::Message::Back))).width(Fill),
            rounds,
            set_up,
            export,
            Element::from(reviewer.play_on_button(true, fit)).map(Message::Review),
        ]
        .spacing(fit.pick(12, 8))
        .align_y(Center)
        .into()
    }

    fn board_view(&self, fit: Fit) -> Element<'_, Message> {
        let (reviewer, moment) = (&self.reviewer, self.reviewer.moment());
        let shown = if self.shows_advice { self.best_moves() } else { &[] };
        let is_lost = |it: &Candidate| it.standing == Standing::Proven(Value::Loss);
        let is_advisable = |it: &&Candidate| !is_lost(it) || shown.iter().all(is_lost);
        let win = self.chosen_move().and_then(|it| it.win.as_ref()).filter(|_| self.shows_advice);
        // In Ultimate a line leaps about the whole board.
        let longest = if self.board().rules().is_ultimate() { 1 } else { LONGEST_UNASKED_LINE };
        let win = win.filter(|win| win.line.len() <= longest || self.chosen.is_some());
        let grade = moment
            .checked_sub(1)
            .and_then(|before| reviewer.review().grade(moment, reviewer.review().mover(before)));
        let notes = Notes {
            unnumbered: reviewer.first(),
            line: win.map(|win| win.line.clone()).unwrap_or_default(),
            candidates: shown.iter().take_while(is_advisable).map(|it| it.play.cell).collect(),
            is_mistake: grade.is_some_and(|grade| grade.is_error()),
            placed: Vec::new(),
        };
        let board = BoardView {
            board: Cow::Borrowed(self.board()),
            on_choose: Some(Message::Marked),
            on_click: Some(Message::Clicked),
            has_names: true,
            accepts_moves: true,
            is_swapped: marks::are_swapped(game(&reviewer.position)),
            notes: Some(notes),
            ..BoardView::picture(self.board().clone())
        };
        match self.board().rules().mode() {
            Mode::Gravity => {
                let moves = if self.shows_advice && self.lists_best_moves() {
                    self.candidates.moves()
                } else {
                    &[]
                };
                best_moves::above_columns(board, moves, fit)
            }
            _ => board.into(),
        }
    }
}
