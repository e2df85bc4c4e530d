//! The end of a round, in any game: who won and why, how it all stood, and what to do next.

use crisscross_engine::BestOf;
use iced::widget::{Row, column};

use super::honours::champions;
use super::prelude::*;
use super::table::{Action, Rematch};
use crate::art::personality::Occasion;
use crate::chibi;

/// What a game brings to the end screen.
pub(crate) struct EndScreen<'a, Message> {
    pub(crate) snapshot: &'a Snapshot,
    pub(crate) winners: Seats,
    /// Why the rules ended the round, as a sentence.
    pub(crate) reason: String,
    /// The board, or the scores.
    pub(crate) body: Element<'a, Message>,
    /// A button of the game's own.
    pub(crate) extra: Option<Control<'a, Message>>,
    /// Whether it stands between the players' cards, which then show the winner cheering.
    pub(crate) is_narrow: bool,
    pub(crate) on_action: fn(Action) -> Message,
}

/// The name of the button that leads on, which has the focus.
pub(crate) fn lead(snapshot: &Snapshot) -> Phrase {
    match snapshot.tally.series_winners() {
        Some(_) => phrase!("end-play-again"),
        None => phrase!("end-next-round"),
    }
}

/// Why the round ended, unless that was by the rules.
pub(crate) fn forfeit(snapshot: &Snapshot) -> Option<String> {
    let forfeit = snapshot.forfeited.map(|seat| tr!("end-forfeit", name = name(snapshot, seat)));
    forfeit.or_else(|| snapshot.is_agreed_draw().then(|| tr!("end-agreed-draw")))
}

/// One pip for each round of the series, with a star for those that `seat` won.
pub(crate) fn pips<'a, Message: 'a>(
    snapshot: &Snapshot,
    seat: Seat,
    colour: Paint,
    side: f32,
) -> Element<'a, Message> {
    let pips = (0..snapshot.setup.best_of().rounds()).map(|round| {
        let (face, symbol) = match snapshot.tally.series().get(round) {
            Some(winners) if winners.contains(seat) => {
                (Face::flat(colour, WHITE, side), Some(Icon::Star))
            }
            Some(&Seats::NONE) => (Face::flat(PAPER_LIP, INK, side), Some(Icon::Dash)),
            Some(_) => (Face::flat(PAPER_LIP, INK, side), Some(Icon::Close)),
            None => (Face::flat(CLEAR, INK, side).outline(PAPER_LIP, 2.0), None),
        };
        surface(face, container(symbol.map(|symbol| icon(symbol, side * 0.62))).center(side))
    });
    row(pips).spacing((side / 5.0).round()).into()
}

impl<'a, Message: Clone + 'static> EndScreen<'a, Message> {
    pub(crate) fn view(mut self, context: Context) -> Element<'a, Message> {
        let (heading, buttons) = (self.heading(context), self.buttons(context));
        let gap = context.fit.pick(14, if self.is_narrow { 10 } else { 8 });
        column![heading, self.body, buttons].spacing(gap).align_x(Center).into()
    }

    fn heading(&self, Context { fit, is_practice, .. }: Context) -> Element<'static, Message> {
        let Self { snapshot, winners, .. } = *self;
        let practice = is_practice.then(|| tr!("end-practice"));
        let reason = practice.or_else(|| forfeit(snapshot)).unwrap_or_else(|| self.reason.clone());
        let (headline, series) = (headline(snapshot, winners), series(snapshot, winners));
        if self.is_narrow {
            let headline = label(headline, fit.pick(TextStyle::RESULT, TextStyle::TITLE));
            let detail = label(series.unwrap_or(reason), TextStyle::LABEL);
            return column![headline.paint(GOLD).live(), detail.paint(MINT).live()]
                .align_x(Center)
                .into();
        }
        let players = snapshot.setup.players().len();
        let side = match players {
            1 => fit.pick(170, 124),
            2 | 3 => fit.pick(130, 88),
            _ => fit.pick(100, 64),
        };
        let mood = chibi::result(snapshot, winners, winners).mood();
        let figures = named(snapshot, winners).iter().take(3).map(|seat| {
            let character = Character::of(snapshot.setup.player(seat).role);
            picture(Art::Chibi(character, mood), side, side).into()
        });
        let reason = label(reason, TextStyle::BODY).paint(MINT).live();
        let standing =
            series.or_else(|| running_tally(snapshot)).map(|it| label(it, TextStyle::BODY));
        let details: Element<'_, _> = match players {
            ..=3 => column![reason, standing].into(),
            _ => row![reason, standing].spacing(8).into(),
        };
        let headline =
            label(headline, TextStyle::RESULT.sized(fit.pick(44.0, 32.0))).paint(GOLD).live();
        Row::with_children(figures)
            .push(column![headline, details])
            .spacing(12)
            .align_y(Center)
            .into()
    }

    fn buttons(&mut self, Context { fit, capabilities, .. }: Context) -> Element<'a, Message> {
        let Self { snapshot, is_narrow, on_action, .. } = *self;
        let height = fit.pick(60.0, 48.0);
        let minor = |name, symbol| icon_button(name, symbol, Face::GREEN, height);
        let undo = minor(phrase!("undo"), Icon::Undo).repeating();
        let undo = undo.on_press_if(snapshot.can_undo, on_action(Action::Undo));
        let review = button(phrase!("review"), Icon::Lens, Face::GREEN)
            .on_press_if(capabilities.can_review(snapshot), on_action(Action::Review));
        let again = rematch(lead(snapshot), capabilities.rematch, on_action(Action::NextRound));
        let widened =
            |button: Control<'a, Message>| if is_narrow { button } else { button.width(Fill) };
        // Between the cards there is no room for both, and Back does the same.
        let has_home = !is_narrow || self.extra.is_none();
        let buttons = [
            has_home.then(|| minor(phrase!("home"), Icon::Home).on_press(on_action(Action::Home))),
            capabilities.may_control.then_some(undo),
            self.extra.take().map(widened),
            Some(widened(review)),
            Some(widened(again.width(fit.pick(200, 180)))),
        ];
        let buttons = buttons.into_iter().flatten().map(|button| button.height(height).into());
        row(buttons).spacing(fit.pick(14, 10)).into()
    }
}

/// The button that asks for another round. It is called `name`, whatever it says.
fn rematch<Message: Clone + 'static>(
    name: Phrase,
    rematch: Rematch,
    on_press: Message,
) -> Control<'static, Message> {
    // It keeps the focus, so that a second Enter presses nothing else.
    let resting = |words: String| {
        let face = Face::flat(BAR, MINT, 14.0);
        let control = Control::new(&name, face, label(&words, TextStyle::LABEL).whole().center());
        control.value(words).on_arrows(None, None)
    };
    let note = match rematch {
        Rematch::Closed => return resting(tr!("end-rematch-closed")),
        Rematch::Watching => return resting(tr!("end-watching")),
        Rematch::Asked(count) => return resting(tr!("end-rematch-asked", count = count.max(1))),
        Rematch::Offered(count) => Some(tr!("end-rematch-offered", count)),
        Rematch::Open => None,
    };
    let first = row![icon(Icon::Again, 24.0), label(&name.text, TextStyle::BUTTON).whole()];
    let note = note.map(|note| label(note, TextStyle::BADGE));
    let content = column![first.spacing(10).align_y(Center), note];
    Control::new(name, Face::GOLD, content.spacing(-4.0).align_x(Center)).on_press(on_press)
}

fn name(snapshot: &Snapshot, seat: Seat) -> String {
    words::name(snapshot.setup.player(seat))
}

fn names(snapshot: &Snapshot, seats: Seats) -> String {
    words::list(seats.iter().map(|seat| name(snapshot, seat)))
}

/// The seats with the most `wins`, and how many those are.
fn leaders(snapshot: &Snapshot, wins: impl Fn(Seat) -> usize) -> (Seats, usize) {
    let seats = snapshot.setup.seats();
    let most = seats.iter().map(&wins).max().unwrap_or(0);
    (seats.iter().filter(|&seat| wins(seat) == most).collect(), most)
}

/// Whom the headline is about. The last round's winner may well have lost the series.
fn named(snapshot: &Snapshot, winners: Seats) -> Seats {
    match snapshot.tally.series_winners() {
        Some(_) if snapshot.setup.best_of() != BestOf::One => {
            leaders(snapshot, |seat| snapshot.tally.series_wins(seat)).0
        }
        _ => winners,
    }
}

fn headline(snapshot: &Snapshot, winners: Seats) -> String {
    let (setup, round, named) = (&snapshot.setup, snapshot.round(), named(snapshot, winners));
    let (count, names) = (named.len(), names(snapshot, named));
    match (snapshot.position.score(Seat::FIRST), snapshot.tally.series_winners()) {
        (Some(score), _) if setup.players().len() == 1 => {
            let (name, score) = (names, words::points(score));
            match chibi::result(snapshot, winners, winners) {
                Occasion::Won => tr!("end-scores", name, score),
                _ => tr!("end-scores-nothing", name, score),
            }
        }
        _ if setup.best_of() == BestOf::One => tr!("end-wins", count, names),
        (_, None) => tr!("end-wins-round", count, names, round),
        _ if !champions(snapshot).is_empty() => tr!("end-wins-series", name = names),
        _ if named == setup.seats() => tr!("end-series-tied"),
        _ => tr!("end-series-shared", count, names),
    }
}

/// "2–1", the leader's wins first.
fn score_of_two(wins: impl Fn(Seat) -> usize) -> String {
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(wins);
    format!("{}–{}", first.max(second), first.min(second))
}

/// How the series stands, if this round is part of one. Nobody wins a series alone.
fn series(snapshot: &Snapshot, winners: Seats) -> Option<String> {
    let (tally, players, round) =
        (&snapshot.tally, snapshot.setup.players().len(), snapshot.round());
    if snapshot.setup.best_of() == BestOf::One || players == 1 {
        return None;
    }
    let series_wins = |seat| tally.series_wins(seat);
    let (score, (leaders, wins)) = (score_of_two(series_wins), leaders(snapshot, series_wins));
    let is_over = tally.series_winners().is_some();
    let subject = if is_over { winners } else { leaders };
    let (count, names) = (subject.len(), names(snapshot, subject));
    Some(match (is_over, players) {
        (true, 2) => tr!("end-series-ends", count, names, round, score),
        (true, _) => tr!("end-last-round", count, names),
        (false, 2) if count == 2 => tr!("end-series-level", score),
        (false, 2) => tr!("end-series-lead", name = names, score),
        (false, _) => tr!("end-series-leaders", count, names, wins),
    })
}

/// How the games at this table stand, from the second on.
fn running_tally(snapshot: &Snapshot) -> Option<String> {
    let (games, wins) = (snapshot.tally.rounds().len(), |seat| snapshot.tally.wins(seat));
    let (score, (leaders, _)) = (score_of_two(wins), leaders(snapshot, wins));
    let (count, names) = (leaders.len(), names(snapshot, leaders));
    (games > 1).then(|| match snapshot.setup.players().len() {
        1 => tr!("end-games-alone", games),
        2 => tr!("end-games-of-two", count, name = names, score, games),
        _ => tr!("end-games-leaders", count, names, games),
    })
}
