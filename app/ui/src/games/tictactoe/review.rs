//! The parts of a review that are Tic Tac Toe's own.

use crisscross_engine::coach::{Grade, Standing};
use crisscross_engine::tictactoe::{Game, Mark, MarkVerdict, Purpose, Value};
use iced::widget::{Column, column, responsive};

use super::board::BoardView;
use super::{advice, marks};
use crate::component::prelude::*;
use crate::component::review::comment::{Comment, clock_tag, grade_style, tag};
use crate::component::review::highlight::{self, Highlight, Weight};
use crate::component::review::{Message, Parts, Reviewer};

pub(super) fn parts<'a>(reviewer: &'a Reviewer, game: &'a Game, fit: Fit) -> Parts<'a> {
    let (board, verdict) = (game.board(), reviewer.review.mark(reviewer.moment));
    let better = verdict.and_then(|verdict| verdict.better);
    let advised = better.map(|better| (better.cell, board.turn().other()));
    let picture = BoardView { has_names: true, advised, ..BoardView::picture(board.clone()) };
    let [x, o] = [Mark::X, Mark::O].map(|mark| reviewer.name(game.seat(mark)));
    Parts {
        picture: row![highlights(reviewer, fit), picture].spacing(fit.gap()).into(),
        comment: comment(reviewer, game, verdict).view(fit.pick(262.0, 214.0), fit),
        list: list(reviewer, fit),
        beside_graph: None,
        seat: game.seat(Mark::X),
        caption: tr!("tictactoe-review-graph", x, o),
        unit: "move",
        is_overview: false,
    }
}

fn comment(reviewer: &Reviewer, game: &Game, verdict: Option<MarkVerdict>) -> Comment {
    let (board, size) = (game.board(), game.board().rules().size());
    let Some(&cell) = board.moves().last() else { return overview(reviewer) };
    let [mover, other] =
        [board.turn().other(), board.turn()].map(|it| reviewer.name(game.seat(it)));
    let square = size.name(cell);
    let better = verdict.and_then(|MarkVerdict { better, before, .. }| {
        let (square, does) = (size.name(better?.cell), advice::purpose(better?.purpose, size));
        Some(match before {
            Standing::Proven(_) => tr!("tictactoe-review-better", square, does),
            _ => tr!("tictactoe-review-probably-better", square, does),
        })
    });
    if reviewer.review.is_timed_out(reviewer.moment, game.seat(board.turn().other())) {
        let title = tr!("tictactoe-review-clock", square);
        let sentences = vec![tr!("tictactoe-review-timed-out", mover)];
        return Comment { title, sentences, verdict: None, better, is_timed_out: true };
    }
    let title = tr!("tictactoe-review-title", mover = &*mover, square);
    let Some(verdict) = verdict else { return Comment::pending(title) };
    let purpose = verdict.played.purpose;
    let mut sentences = vec![tr!("tictactoe-does", does = advice::purpose(purpose, size))];
    if !matches!(purpose, Purpose::Wins | Purpose::Draws) {
        sentences.push(judgement(&verdict, mover, other));
    }
    let verdict = Some((verdict.grade, verdict.is_proven()));
    Comment { title, sentences, verdict, better, is_timed_out: false }
}

/// What is proven is said flatly, and what is estimated only ever "looks" or "seems" so.
fn judgement(verdict: &MarkVerdict, mover: String, other: String) -> String {
    use Grade::{Best, Blunder, Fine, Mistake};
    use Standing::Proven;
    use Value::{Draw, Loss, Win};
    match (verdict.before, verdict.after, verdict.grade) {
        (_, Proven(Win), _) => tr!("tictactoe-verdict-winning", mover),
        (Proven(Win), Proven(Draw), _) => tr!("tictactoe-verdict-win-to-draw"),
        (Proven(Win), Proven(Loss), _) => tr!("tictactoe-verdict-win-to-loss", mover, other),
        (Proven(Draw), Proven(Loss), _) => tr!("tictactoe-verdict-draw-to-loss", other),
        (Proven(Loss), ..) => tr!("tictactoe-verdict-already-lost", other),
        (_, Proven(Loss), Mistake | Blunder) => tr!("tictactoe-verdict-losing-move", other),
        (_, Proven(Loss), _) => tr!("tictactoe-verdict-little-hope", other),
        (_, Proven(Draw), Best | Fine) => tr!("tictactoe-verdict-drawn"),
        (Proven(Win), _, Mistake | Blunder) => tr!("tictactoe-verdict-win-slips"),
        (.., Best) => tr!("tictactoe-verdict-best"),
        (.., Fine) => tr!("tictactoe-verdict-fine"),
        (.., Mistake) => tr!("tictactoe-verdict-mistake"),
        (.., Blunder) => tr!("tictactoe-verdict-blunder"),
    }
}

fn overview(reviewer: &Reviewer) -> Comment {
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| {
        let (count, name) = (reviewer.mistakes(seat.into()).count(), reviewer.name(seat));
        tr!("tictactoe-review-mistakes", count, spelt = advice::spelt(count), name)
    });
    let found = match reviewer.review.remaining() {
        0 => tr!("tictactoe-review-found", first, second),
        _ => tr!("tictactoe-review-found-so-far", first, second),
    };
    let sentences = vec![found, tr!("tictactoe-review-help")];
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}

/// The three moves that mattered most, each with a picture of the board after it.
fn highlights(reviewer: &Reviewer, fit: Fit) -> Element<'_, Message> {
    const COUNT: usize = 3;
    let review = &reviewer.review;
    let all = (1..=review.last()).filter_map(|moment| highlight_at(reviewer, moment));
    let all: Vec<_> = all.collect();
    let list = highlight::list(highlight::weightiest(&all, COUNT), |highlight| {
        let (moment, side) = (highlight.moment, fit.pick(96, 66));
        let board = thumbnail(&review.position(moment));
        let number = label(tr!("tictactoe-review-move", moment), TextStyle::BADGE);
        let words = column![
            row![highlight.sign(18.0), number].spacing(5).align_y(Center),
            label(reviewer.name(review.mover(moment - 1)), TextStyle::BADGE),
            paragraph(&highlight.words, TextStyle::CAPTION, MUTED).line_height(1.1),
        ];
        let content = row![container(board).center(side), words.width(Fill)];
        highlight.control(reviewer, content.spacing(8).align_y(Center)).height(Fill)
    });
    let content = column![container(highlight::heading()).padding([0, 6]), list].spacing(4);
    surface(Face::CARD, content.padding([10, 8]).width(fit.pick(270, 216)).height(Fill))
}

fn thumbnail(position: &Position) -> Option<BoardView<'static, Message>> {
    let Position::TicTacToe(game) = position else { return None };
    Some(BoardView::picture(game.board().clone()))
}

fn highlight_at(reviewer: &Reviewer, moment: usize) -> Option<Highlight> {
    let Position::TicTacToe(end) = &reviewer.game.position else { return None };
    let (review, size) = (&reviewer.review, end.board().rules().size());
    let (grade, verdict) = (review.grade(moment, review.mover(moment - 1))?, review.mark(moment)?);
    let does = || advice::purpose(verdict.played.purpose, size);
    let (weight, words) = match verdict.played.purpose {
        _ if grade.is_error() => (Weight::Error(grade), grade_style(grade).0),
        Purpose::Wins | Purpose::Forks => (Weight::Decisive, does()),
        Purpose::Loses => (Weight::Setback, does()),
        Purpose::Draws
        | Purpose::Blocks
        | Purpose::BlocksAndThreatens(_)
        | Purpose::Threatens(_) => (Weight::Good, does()),
        _ => return None,
    };
    Some(Highlight { moment, weight, words })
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
    let square = size.name(end.board().moves()[moment - 1]);
    let caption = |words| label(words, TextStyle::CAPTION).paint(MUTED);
    let note = reviewer.review.mark(moment).map(|verdict| match grade_style(verdict.grade) {
        (name, fill, text) if verdict.grade.is_error() => tag(name, fill, text),
        _ => caption(advice::purpose(verdict.played.purpose, size)).into(),
    });
    let note = reviewer.review.is_timed_out(moment, mover).then(clock_tag).or(note);
    let content = row![
        caption(moment.to_string()).width(28),
        icon(marks::icon(mark), 18.0).paint(marks::paint(mark)),
        label(&square, TextStyle::LABEL).width(36),
        container(note).align_right(Fill),
    ];
    let is_current = moment == reviewer.moment;
    let (name, face) =
        (phrase!("tictactoe-review-move", moment), marks::row_face(moment - 1, is_current));
    let line = Control::new(name, face, content.spacing(6).align_y(Center));
    let line = line.role(Role::Option).selected(is_current).value(square).mouse_only();
    line.on_press(Message::WentTo(moment)).width(Fill).height(height).padding([0, 10]).into()
}
