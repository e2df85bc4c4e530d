//! What Fae says about the move in view.

use crisscross_engine::coach::{Grade, Standing};
use crisscross_engine::tictactoe::{Fault, MarkVerdict, Purpose, Value};
use iced::widget::column;

use super::{Message, Screen, game};
use crate::component::prelude::*;
use crate::component::review::comment::{clock_tag, mood, tag, verdict_tags};
use crate::component::review::{self, Reviewer};
use crate::component::tip;
use crate::games::tictactoe::advice::{self, Wording};

#[derive(Default)]
struct Comment {
    title: String,
    /// Who made the move and where, unless the title says that.
    subject: Option<String>,
    sentences: Vec<String>,
    /// The grade, and whether it is proven.
    verdict: Option<(Grade, bool)>,
    is_timed_out: bool,
    /// The better move and what it does, if there is one. It is empty while it is to be found.
    better: Option<String>,
}

pub(super) fn view(screen: &Screen, fit: Fit) -> Element<'static, Message> {
    let Comment { title, subject, mut sentences, verdict, is_timed_out, better } = comment(screen);
    if let Some(refusal) = &screen.refusal {
        sentences = vec![refusal.clone()];
    }
    let side = fit.pick(92, 56);
    let fae =
        picture(Art::Chibi(Character::Fae, mood(verdict.map(|(grade, _)| grade))), side, side);
    let text = |words, paint| {
        paragraph(words, TextStyle::BODY.sized(fit.pick(16.0, 14.0)), paint)
            .line_height(1.15)
            .live()
    };
    let tags = row![
        subject.map(|subject| tag(subject, WHITE, INK)),
        verdict.map(|(grade, is_proven)| verdict_tags(grade, is_proven)),
        is_timed_out.then(clock_tag),
    ];
    let small = |name: Phrase, message| {
        let words = label(&name.text, TextStyle::BADGE).whole();
        Control::new(name, Face::KEY, words)
            .width(fit.pick(96, 88))
            .height(fit.pick(34, 30))
            .padding([0, 4])
            .on_press(message)
    };
    let buttons = better.is_some().then(|| {
        let retry = small(phrase!("review-retry"), Message::Review(review::Message::Retry));
        column![retry, small(phrase!("tictactoe-review-show"), Message::BetterShown)].spacing(4)
    });
    let said = column![
        label(title, TextStyle::TITLE.sized(fit.pick(24.0, 18.0))).live(),
        tags.spacing(6),
        text(sentences.join(" "), INK).height(Length::FillPortion(3)),
        better
            .filter(|words| !words.is_empty())
            .map(|words| text(words, VIOLET).height(Length::FillPortion(2))),
    ];
    let left = column![center(fae), buttons].align_x(Center).width(fit.pick(96, 88));
    surface(
        tip::CARD,
        row![left, said.spacing(fit.pick(4, 2)).width(Fill)]
            .spacing(fit.pick(12, 8))
            .padding(fit.pick(10, 6))
            .height(Fill),
    )
}

fn comment(screen: &Screen) -> Comment {
    let (reviewer, moment) = (&screen.reviewer, screen.reviewer.moment());
    let review = reviewer.review();
    // The list of best moves has had longer to look, and its length stands right below this one.
    let listed = screen.best_moves().first().and_then(|best| best.win.as_ref());
    let listed = listed.map(|win| (game(&reviewer.position).seat(win.winner), win.marks));
    let win = review
        .win_at(moment)
        .map(|own| listed.unwrap_or(own))
        .map(|(seat, marks)| tr!("tictactoe-wins-in", name = reviewer.name(seat), marks));
    if let Some(retry) = screen.retry_at(&reviewer.position) {
        let (name, square) =
            (reviewer.name(review.mover(moment)), retry.from.rules().size().name(retry.played));
        let sentences = vec![tr!("tictactoe-retry-asked", name, square)];
        return Comment { title: tr!("review-retry"), sentences, ..Comment::default() };
    } else if screen.is_overview() {
        return overview(reviewer);
    } else if moment == reviewer.first() {
        let title = win
            .unwrap_or_else(|| tr!("tictactoe-turn", name = reviewer.name(review.mover(moment))));
        return Comment {
            title,
            sentences: vec![tr!("tictactoe-analysis-help")],
            ..Comment::default()
        };
    }
    let comment = on_move(reviewer);
    let subject = Some(comment.title.clone());
    match (screen.is_try_right(), win) {
        (Some(true), _) => {
            Comment { title: tr!("tictactoe-retry-right"), subject, better: None, ..comment }
        }
        (Some(false), _) => Comment {
            title: tr!("tictactoe-retry-wrong"),
            subject,
            better: Some(String::new()),
            ..comment
        },
        (None, Some(title)) => Comment { title, subject, ..comment },
        (None, None) => comment,
    }
}

fn on_move(reviewer: &Reviewer) -> Comment {
    let (review, moment, board) =
        (reviewer.review(), reviewer.moment(), game(&reviewer.position).board());
    let wording = Wording::new(board.rules().size());
    let [mover, other] = [moment - 1, moment].map(|at| reviewer.name(review.mover(at)));
    let square = board.moves().last().map(|&cell| wording.square(cell)).unwrap_or_default();
    let explanation = review.explanation(moment);
    let better = explanation.map(|explanation| wording.remedy(explanation, &other));
    if review.is_timed_out(moment, review.mover(moment - 1)) {
        let sentences = vec![tr!("tictactoe-review-timed-out", mover)];
        return Comment {
            title: tr!("tictactoe-review-clock", square),
            sentences,
            better,
            is_timed_out: true,
            ..Comment::default()
        };
    }
    let title = tr!("tictactoe-review-title", mover = &*mover, square);
    let Some(verdict) = review.mark(moment) else {
        return Comment { title, sentences: vec![tr!("review-pending")], ..Comment::default() };
    };
    let fault = explanation.map(|explanation| explanation.fault);
    let what = fault.map_or_else(
        || tr!("tictactoe-does", does = wording.does(verdict.played)),
        |it| wording.fault(it, &other),
    );
    // After these there is nothing left to weigh up.
    let is_plain =
        matches!(verdict.played.purpose, Purpose::Wins | Purpose::Draws | Purpose::Loses)
            || matches!(fault, Some(Fault::LeavesOpen(_) | Fault::PlaysUnder(_)));
    let sentences = [Some(what), (!is_plain).then(|| judgement(&verdict, mover, other))];
    // A move that loses may be as good as any other, but is nothing to praise.
    let is_hopeless =
        verdict.after == Standing::Proven(Value::Loss) && verdict.grade == Grade::Best;
    let verdict = (!is_hopeless).then(|| (verdict.grade, verdict.is_proven()));
    Comment {
        title,
        sentences: sentences.into_iter().flatten().collect(),
        verdict,
        better,
        ..Comment::default()
    }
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
        (_, Proven(Loss), _) => tr!("tictactoe-verdict-little-hope", mover, other),
        (_, Proven(Draw), Best | Fine) => tr!("tictactoe-verdict-drawn"),
        (Proven(Win), _, Fine | Mistake | Blunder) => tr!("tictactoe-verdict-win-slips"),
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
    let found = match reviewer.review().remaining() {
        0 => tr!("tictactoe-review-found", first, second),
        _ => tr!("tictactoe-review-found-so-far", first, second),
    };
    let sentences = vec![found, tr!("tictactoe-review-help")];
    Comment { title: reviewer.result(), sentences, ..Comment::default() }
}
