//! The page on which a puzzle is solved.

use crisscross_engine::tictactoe::{Goal, Value};
use crisscross_progress::PuzzleKind;
use iced::widget::column;

use super::attempt::{Attempt, Stage};
use super::{Message, Screen, Track, course, menu};
use crate::component::prelude::*;
use crate::component::tip;
use crate::games::tictactoe::board::{self, BoardView};
use crate::games::tictactoe::{marks, speech, terms};

impl Screen {
    pub(crate) fn view(&self, context @ Context { fit, .. }: Context) -> Layer<'_, Message> {
        let Some(track) = self.track else { return menu::view(self, fit) };
        let (title, about) = match track {
            Track::Board(preset) => (preset.name().text, menu::standing(self, preset)),
            Track::Course(index) => {
                let preset = course::ALL[index].preset;
                (preset.name().text, menu::standing(self, preset))
            }
            Track::Daily => {
                (tr!("puzzle-daily"), self.today.map(words::progress::date).unwrap_or_default())
            }
            Track::Mistakes => (
                tr!("puzzle-mistakes"),
                tr!(
                    "puzzle-mistakes-about",
                    count = self.mistakes.unsolved(&self.progress).count()
                ),
            ),
        };
        let top = header(title, about, Message::Back);
        let Some(attempt) = &self.attempt else {
            return Layer::new("puzzle", page(top, space(), fit))
                .focus_on(board::name())
                .pending_if(true);
        };
        let (shown, animation) = attempt.picture(context.now, context.reduced_motion);
        let board = BoardView {
            on_choose: Some(Message::Marked),
            has_names: true,
            accepts_moves: attempt.awaits_move(),
            animation,
            celebration_room: attempt.is_solved().then_some(fit.size.height),
            advised: attempt.hint.map(|cell| (cell, shown.turn())),
            ..BoardView::picture(shown.clone())
        };
        let board = spoken(board, || speech::last_mark(shown), TextRole::Live);
        let (buttons, lead) = buttons(attempt, track, fit);
        let side =
            column![task(attempt, fit), buttons].spacing(fit.gap()).width(fit.pick(420, 360));
        let body =
            container(row![board, side].spacing(fit.pick(24, 16))).max_width(1300).max_height(860);
        Layer::new("puzzle", page(top, center(body), fit))
            .focus_on(lead)
            .pending_if(attempt.stage == Stage::Checking)
    }
}

/// Fae's card: what is asked, and what she makes of the last move.
fn task(attempt: &Attempt, fit: Fit) -> Element<'static, Message> {
    let (puzzle, marks) = (&attempt.puzzle, attempt.marks);
    let (mark, size) = (puzzle.board().turn(), puzzle.board().rules().size());
    let lesson = course::ALL.iter().find(|it| PuzzleKind::Lesson(it.number) == attempt.kind);
    let (own, other) = (mark.to_string(), mark.other().to_string());
    let title = match puzzle.goal() {
        _ if attempt.is_solved() => tr!("puzzle-solved"),
        Goal::Win => tr!("puzzle-win", marks),
        Goal::Defend => tr!("puzzle-defend"),
    };
    let (mood, words) = match (attempt.stage, puzzle.goal()) {
        (Stage::Asking | Stage::Checking, _) if let Some(lesson) = lesson => {
            (Mood::Wave, (lesson.words)())
        }
        (Stage::Asking | Stage::Checking, Goal::Win) => {
            (Mood::Wave, tr!("puzzle-win-about", marks, other))
        }
        (Stage::Asking | Stage::Checking, Goal::Defend) => {
            (Mood::Wave, tr!("puzzle-defend-about", marks, other))
        }
        (Stage::GoingOn { is_slower: false }, _) => (Mood::Cheer, tr!("puzzle-right")),
        (Stage::GoingOn { is_slower: true }, _) => (Mood::Idle, tr!("puzzle-slower")),
        (Stage::Solved, Goal::Win) => (Mood::Cheer, tr!("puzzle-won")),
        (Stage::Solved, Goal::Defend) => (Mood::Cheer, tr!("puzzle-defended")),
        (Stage::Wrong { reply: None, .. }, _) => (Mood::Surprised, tr!("puzzle-wrong-over")),
        (Stage::Wrong { reply: Some(reply), value }, _) => {
            let square = size.name(reply);
            let words = match value {
                Some(Value::Loss) if attempt.is_over() => tr!("puzzle-wrong-lost", other, square),
                Some(Value::Loss) => tr!("puzzle-wrong-loses", other, square),
                Some(_) => tr!("puzzle-wrong-draws", other, square),
                None => tr!("puzzle-wrong-unclear", other, square),
            };
            (Mood::Think, words)
        }
    };
    let side = row![
        marks::symbol(mark, false, 36.0),
        label(tr!("puzzle-side", mark = own), TextStyle::BUTTON)
    ];
    let content = column![
        picture(Art::Chibi(Character::Fae, mood), Fill, Fill),
        label(title, TextStyle::RESULT.sized(fit.pick(32.0, 26.0))).whole().live(),
        side.spacing(10).align_y(Center),
        label(terms::rule(puzzle.board().rules()), TextStyle::CAPTION).whole().paint(MUTED),
        paragraph(words, TextStyle::BODY.sized(fit.pick(19.0, 16.0)), INK)
            .center()
            .live()
            .height(fit.pick(150, 112)),
    ];
    surface(
        tip::CARD,
        content.spacing(fit.pick(8, 4)).padding(fit.pick(18, 12)).align_x(Center).width(Fill),
    )
}

/// The buttons, and the name of the control that leads on.
fn buttons(attempt: &Attempt, track: Track, fit: Fit) -> (Element<'static, Message>, Phrase) {
    let sized = |control: Control<'static, Message>| {
        control.width(Fill).height(fit.pick(56, 48)).padding([0, 8])
    };
    let (retry, next) = match track {
        Track::Daily => (phrase!("review-retry"), phrase!("puzzle-more")),
        _ => (phrase!("review-retry"), phrase!("puzzle-next")),
    };
    let (main, lead) = match attempt.stage {
        Stage::Solved => {
            (button(&next, Icon::Forward, Face::GOLD).on_press(Message::NextPressed), next)
        }
        Stage::Wrong { .. } => {
            (button(&retry, Icon::Undo, Face::GOLD).on_press(Message::TakenBack), retry)
        }
        _ => (
            button(phrase!("puzzle-skip"), Icon::Forward, Face::GREEN)
                .on_press(Message::NextPressed),
            board::name(),
        ),
    };
    let minor = row![
        sized(
            button(phrase!("hint"), Icon::Bulb, Face::GREEN)
                .on_press_if(!attempt.is_solved(), Message::HintAsked)
        ),
        sized(
            button(phrase!("tictactoe-set-up-done"), Icon::Lens, Face::GREEN)
                .on_press(Message::AnalysePressed)
        ),
    ];
    (column![minor.spacing(12), sized(main)].spacing(10).into(), lead)
}
