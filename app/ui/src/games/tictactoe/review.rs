//! The parts of a review that are Tic Tac Toe's own.

use crisscross_engine::coach::{Grade, Standing};
use crisscross_engine::tictactoe::Game;
use crisscross_engine::tictactoe::{Mark, MarkVerdict, Purpose, Value};
use crisscross_engine::{Position, Seat};
use iced::widget::{Column, container, responsive, row};
use iced::{Center, Fill};

use super::board::BoardView;
use super::{advice, marks};
use crate::component::review::comment::{Comment, clock_tag, looks, tag};
use crate::component::review::{Message, Parts, Reviewer};
use crate::fit::Fit;
use crate::palette::MUTED;
use crate::widget::{Control, Element, Face, TextStyle, icon, label};
use crate::words::count;

pub(super) fn parts<'a>(reviewer: &'a Reviewer, game: &'a Game, fit: Fit) -> Parts<'a> {
    let (board, verdict) = (game.board(), reviewer.review.mark(reviewer.moment));
    let better = verdict.and_then(|verdict| verdict.better);
    let picture = BoardView::still(board.clone())
        .named_cells(true)
        .advising(better.map(|better| (better.cell, board.turn().other())));
    let [x, o] = [Mark::X, Mark::O].map(|mark| reviewer.name(game.seat(mark)));
    Parts {
        picture: picture.into(),
        comment: comment(reviewer, game, verdict),
        list: list(reviewer, fit),
        seat: game.seat(Mark::X),
        caption: format!("Who is ahead: {x} above the middle, {o} below"),
        unit: "Move",
    }
}

fn comment(reviewer: &Reviewer, game: &Game, verdict: Option<MarkVerdict>) -> Comment {
    let (board, size) = (game.board(), game.board().rules().size());
    let Some(&cell) = board.moves().last() else { return overview(reviewer) };
    let [mover, other] =
        [board.turn().other(), board.turn()].map(|it| reviewer.name(game.seat(it)));
    let better = verdict.and_then(|verdict| {
        let (better, is_sure) = (verdict.better?, matches!(verdict.before, Standing::Proven(_)));
        let lead = if is_sure { "Better" } else { "Probably better" };
        let purpose = advice::purpose(better.purpose, size);
        Some(format!("{lead}: {}. {purpose}.", size.name(better.cell)))
    });
    if reviewer.review.is_timed_out(reviewer.moment, game.seat(board.turn().other())) {
        return Comment {
            title: format!("The clock: {}", size.name(cell)),
            sentences: vec![format!("{mover}’s time ran out, so the clock chose at random.")],
            better,
            is_timed_out: true,
            ..Comment::default()
        };
    }
    let title = format!("{mover}: {}", size.name(cell));
    let Some(verdict) = verdict else { return Comment::pending(title) };
    let is_last = matches!(verdict.played.purpose, Purpose::Wins | Purpose::Draws);
    let sentences = [
        Some(format!("{}.", advice::purpose(verdict.played.purpose, size))),
        (!is_last).then(|| judgement(&verdict, &mover, &other)),
    ];
    Comment {
        title,
        sentences: sentences.into_iter().flatten().collect(),
        verdict: Some((verdict.grade, verdict.is_proven())),
        better,
        is_timed_out: false,
    }
}

/// What is proven is said flatly, and what is estimated only ever "looks" or "seems" so.
fn judgement(verdict: &MarkVerdict, mover: &str, other: &str) -> String {
    use Standing::Proven;
    use Value::{Draw, Loss, Win};
    match (verdict.before, verdict.after, verdict.grade) {
        (_, Proven(Win), _) => format!("{mover} can force a win."),
        (Proven(Win), Proven(Draw), _) => "It gives a certain win away for a draw.".to_owned(),
        (Proven(Win), Proven(Loss), _) => format!("{mover} had a certain win. Now {other} has."),
        (Proven(Draw), Proven(Loss), _) => {
            format!("It throws away a draw: now {other} can force a win.")
        }
        (Proven(Loss), ..) => format!("{other} could already force a win."),
        (_, Proven(Loss), Grade::Mistake | Grade::Blunder) => {
            format!("It looks like the losing move: now {other} can force a win.")
        }
        (_, Proven(Loss), _) => {
            format!("Now {other} can force a win, but there seemed little hope.")
        }
        (_, Proven(Draw), Grade::Best | Grade::Fine) => "With best play it is a draw.".to_owned(),
        (Proven(Win), _, Grade::Mistake | Grade::Blunder) => {
            "There was a certain win, and this seems to let it slip.".to_owned()
        }
        (.., Grade::Best) => "It looks as good as any move.".to_owned(),
        (.., Grade::Fine) => "It looks a little weaker than the best move.".to_owned(),
        (.., Grade::Mistake) => "It looks like a mistake.".to_owned(),
        (.., Grade::Blunder) => "It looks like a serious mistake.".to_owned(),
    }
}

fn overview(reviewer: &Reviewer) -> Comment {
    let is_done = reviewer.review.remaining() == 0;
    let tally = |seat: Seat| {
        let mistakes = count(reviewer.mistakes(seat.into()).count(), "mistake", "mistakes");
        format!("{mistakes} by {}", reviewer.name(seat))
    };
    let tallies: Vec<_> = reviewer.game.setup.seats().iter().map(tally).collect();
    let lead = if is_done { "I found" } else { "So far I have found" };
    let sentences = vec![
        format!("{lead} {}.", tallies.join(", and ")),
        "Step through the game with the arrows, or drag along the graph.".to_owned(),
    ];
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}

/// The page of moves that holds the one in view. Turning by pages keeps a row under the pointer.
fn list(reviewer: &Reviewer, fit: Fit) -> Element<'_, Message> {
    let height = fit.pick(38.0, 30.0);
    let rows = responsive(move |room| {
        let Position::TicTacToe(end) = &reviewer.game.position else { return Column::new().into() };
        let length = ((room.height / height) as usize).max(1);
        let first = reviewer.moment.saturating_sub(1) / length * length + 1;
        let moments = (first..=reviewer.review.last()).take(length);
        Column::with_children(moments.map(|moment| line(reviewer, end, moment, height))).into()
    });
    container(rows).padding(8).into()
}

fn line<'a>(reviewer: &Reviewer, end: &Game, moment: usize, height: f32) -> Element<'a, Message> {
    let mover = reviewer.review.mover(moment - 1);
    let (size, mark) = (end.board().rules().size(), end.mark(mover));
    let note = reviewer.review.mark(moment).map(|verdict| match looks(verdict.grade) {
        (name, fill, text) if verdict.grade.is_error() => tag(name, fill, text),
        _ => label(advice::purpose(verdict.played.purpose, size), TextStyle::CAPTION)
            .paint(MUTED)
            .into(),
    });
    let note = reviewer.review.is_timed_out(moment, mover).then(clock_tag).or(note);
    let content = row![
        label(moment.to_string(), TextStyle::CAPTION).paint(MUTED).width(28),
        icon(marks::icon(mark), 18.0).paint(marks::paint(mark)),
        label(size.name(end.board().moves()[moment - 1]), TextStyle::LABEL).width(36),
        container(note).align_right(Fill),
    ];
    let face = match moment {
        _ if moment == reviewer.moment => Face::CHOSEN_ROW,
        _ if moment.is_multiple_of(2) => Face::OPTION,
        _ => Face::WELL,
    };
    let line = Control::new(format!("Move {moment}"), face, content.spacing(6).align_y(Center));
    line.mouse_only()
        .on_press(Message::WentTo(moment))
        .width(Fill)
        .height(height)
        .padding([0, 10])
        .into()
}
