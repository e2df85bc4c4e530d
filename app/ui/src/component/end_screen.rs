//! The end of a round, in any game: who won and why, how it all stood, and what to do next.

use crisscross_engine::BestOf;
use iced::widget::{Row, column};

use super::prelude::*;
use super::table::{Action, Rematch};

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
    snapshot.forfeited.map(|seat| tr!("end-forfeit", name = name(snapshot, seat)))
}

impl<'a, Message: Clone + 'static> EndScreen<'a, Message> {
    pub(crate) fn view(mut self, context: Context) -> Element<'a, Message> {
        let _ = context.honours;
        let (heading, buttons) = (self.heading(context.fit), self.buttons(context));
        let gap = if self.is_narrow { context.fit.pick(14, 10) } else { context.fit.pick(18, 12) };
        column![heading, self.body, buttons].spacing(gap).align_x(Center).into()
    }

    fn heading(&self, fit: Fit) -> Element<'static, Message> {
        let Self { snapshot, winners, .. } = *self;
        let reason = forfeit(snapshot).unwrap_or_else(|| self.reason.clone());
        let (headline, series) = (headline(snapshot, winners), series(snapshot, winners));
        if self.is_narrow {
            let headline = label(headline, fit.pick(TextStyle::RESULT, TextStyle::TITLE));
            let detail = label(series.unwrap_or(reason), TextStyle::LABEL);
            return column![headline.paint(GOLD), detail.paint(MINT)].align_x(Center).into();
        }
        let is_crowded = snapshot.setup.players().len() > 3;
        let side = if is_crowded { fit.pick(130, 76) } else { fit.pick(210, 150) };
        let figures = winners.iter().take(2).map(|seat| {
            let character = Character::of(snapshot.setup.player(seat).role);
            picture(Art::Chibi(character, Mood::Cheer), side, side).into()
        });
        let words = column![
            label(headline, TextStyle::RESULT.sized(fit.pick(44.0, 32.0))).paint(GOLD),
            label(reason, TextStyle::BODY).paint(MINT),
            series.map(|words| label(words, TextStyle::BODY)),
        ];
        Row::with_children(figures).push(words).spacing(12).align_y(Center).into()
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

fn headline(snapshot: &Snapshot, winners: Seats) -> String {
    let (setup, round) = (&snapshot.setup, snapshot.round());
    let (count, names) = (winners.len(), names(snapshot, winners));
    match (snapshot.position.score(Seat::FIRST), snapshot.tally.series_winners()) {
        (Some(score), _) if setup.players().len() == 1 => {
            tr!("end-scores", name = name(snapshot, Seat::FIRST), score = words::points(score))
        }
        _ if setup.best_of() == BestOf::One => tr!("end-wins", count, names),
        (_, None) => tr!("end-wins-round", count, names, round),
        (_, Some(champions)) if champions.len() == 1 => {
            tr!("end-wins-series", name = self::names(snapshot, champions))
        }
        (_, Some(_)) => tr!("end-series-tied"),
    }
}

/// How the series stands, if this round is part of one.
fn series(snapshot: &Snapshot, winners: Seats) -> Option<String> {
    let (tally, seats) = (&snapshot.tally, snapshot.setup.seats());
    let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| tally.series_wins(seat));
    let score = format!("{}–{}", first.max(second), first.min(second));
    Some(match tally.series_winners() {
        _ if snapshot.setup.best_of() == BestOf::One => return None,
        _ if seats.len() != 2 => {
            let wins = seats.iter().map(|seat| (seat, tally.series_wins(seat)));
            let wins = wins.filter(|&(_, wins)| wins > 0);
            let wins = wins.map(|(seat, wins)| format!("{} {wins}", name(snapshot, seat)));
            tr!("end-rounds-won", wins = words::list(wins))
        }
        Some(_) => {
            let (count, names) = (winners.len(), names(snapshot, winners));
            tr!("end-series-ends", count, names, round = snapshot.round(), score)
        }
        None if first == second => tr!("end-series-level", score),
        None => {
            let leader = if first > second { Seat::FIRST } else { Seat::SECOND };
            tr!("end-series-lead", name = name(snapshot, leader), score)
        }
    })
}
