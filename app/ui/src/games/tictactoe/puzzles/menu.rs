//! The page on which a kind of puzzle is chosen.

use crisscross_progress::PuzzleKind;
use iced::widget::column;

use super::{Message, Screen, Track, course, daily, day_number, graded};
use crate::component::prelude::*;
use crate::component::setup;
use crate::games::tictactoe::board::BoardView;
use crate::games::tictactoe::preset::Preset;

pub(super) fn view(screen: &Screen, fit: Fit) -> Layer<'static, Message> {
    let boards = Preset::WITH_PUZZLES.map(|preset| {
        let picture = surface(
            Face::BAR.radius(14.0),
            center(BoardView::picture(preset.emblem())).padding(12),
        );
        let content = column![
            picture,
            label(preset.name().text, TextStyle::TITLE),
            label(standing(screen, preset), TextStyle::LABEL).whole().paint(MUTED),
        ];
        let card = setup::card(preset.name(), content.spacing(4).align_x(Center), false);
        card.padding(12).on_press(Message::Opened(Track::Board(preset))).into()
    });
    let wide = |name: Phrase, about: String, mood, track: Option<Track>| {
        let words = column![
            label(&name.text, TextStyle::TITLE).whole(),
            paragraph(about, TextStyle::BODY, MUTED)
        ];
        let content = row![
            picture(Art::Chibi(Character::Fae, mood), fit.pick(110, 84), Fill),
            words.width(Fill)
        ];
        let card = setup::card(name, content.spacing(14).align_y(Center), false);
        card.padding(12).on_press_maybe(track.map(Message::Opened))
    };
    let today = screen.today.map(|today| {
        let is_solved = screen.progress.solved(PuzzleKind::Daily(day_number(today))) > 0;
        if is_solved {
            tr!("puzzle-daily-solved")
        } else {
            tr!("puzzle-daily-about", game = daily(today).0.name().text)
        }
    });
    let count = screen.mistakes.unsolved(&screen.progress).count();
    let mistakes = match count {
        0 if screen.mistakes.is_searching() => tr!("puzzle-mistakes-searching"),
        _ => tr!("puzzle-mistakes-about", count),
    };
    let others = row![
        wide(phrase!("puzzle-daily"), today.unwrap_or_default(), Mood::Cheer, Some(Track::Daily)),
        // It stays readable while there is nothing behind it.
        wide(phrase!("puzzle-mistakes"), mistakes, Mood::Think, Some(Track::Mistakes)),
    ];
    let gap = fit.pick(24, 16);
    let body = column![row(boards).spacing(gap), others.spacing(gap).height(fit.pick(170, 130))]
        .spacing(gap);
    let top = row![
        container(header(tr!("puzzles"), tr!("puzzles-subtitle"), Message::Back)).width(Fill),
        setup::corner_button(
            phrase!("puzzle-course-again"),
            Icon::Book,
            Message::Opened(Track::Course(0))
        ),
    ];
    let top = top.spacing(12).align_y(Center);
    Layer::new("puzzles", page(top, center(container(body).max_width(1160).max_height(620)), fit))
        .focus_on(Preset::Classic.name())
}

/// How far the player has come on that board.
pub(super) fn standing(screen: &Screen, preset: Preset) -> String {
    let shown = screen.attempt.as_ref().map(|attempt| attempt.kind);
    let next = screen.next_lesson(preset).map(|lesson| PuzzleKind::Lesson(lesson.number));
    let is_meant =
        |lesson: &course::Lesson| Some(PuzzleKind::Lesson(lesson.number)) == shown.or(next);
    match course::lessons(preset).position(is_meant) {
        Some(index) => {
            tr!("puzzle-course", number = index + 1, count = course::lessons(preset).count())
        }
        None => tr!(
            "puzzle-level",
            level = screen.level(preset),
            count = screen.progress.solved(graded(preset))
        ),
    }
}
