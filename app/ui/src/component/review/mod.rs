//! The review of a round: step through it, with the coach's verdict on each move.

pub(crate) mod comment;
pub(crate) mod highlight;

use crisscross_engine::Table;
use crisscross_engine::coach::{Finding, Grade, Review, Study};
use rand::{Rng, RngExt};

use crate::component::prelude::*;
use crate::key::Key;

/// Who takes over from a person at another computer when a game is played on.
pub(crate) const STAND_IN: Level = Level::Hard;

#[derive(Debug)]
pub(crate) struct Reviewer {
    pub(crate) game: Box<Snapshot>,
    pub(crate) review: Review,
    pub(crate) moment: usize,
    /// The position at the moment, and the one before it.
    pub(crate) position: Box<Position>,
    pub(crate) earlier: Box<Position>,
    /// Whose card is in view, in a game that is scored.
    pub(crate) seat: Seat,
    /// The game, if it is one from the history and not that at the table.
    pub(crate) past_game: Option<Box<Table>>,
}

/// What each game brings to the page.
pub(crate) struct Parts<'a> {
    /// The board or the card.
    pub(crate) picture: Element<'a, Message>,
    pub(crate) comment: Element<'a, Message>,
    pub(crate) list: Element<'a, Message>,
    pub(crate) beside_graph: Option<Element<'a, Message>>,
    /// Whose standing the graph shows, and the words above it.
    pub(crate) seat: Seat,
    pub(crate) caption: String,
    /// What leads from one moment to the next, as a key of the message `review-place`.
    pub(crate) unit: &'static str,
    /// Whether the picture sums the round up, and is no position to play on from.
    pub(crate) is_overview: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Back,
    Pressed(Key),
    WentTo(usize),
    NextMistake,
    SeatChosen(Seat),
    PlayOn,
    Retry,
}

#[derive(Debug)]
pub(crate) enum Action {
    Back,
    Play(Box<Table>),
}

impl Reviewer {
    pub(crate) fn new(game: &Snapshot) -> Self {
        let review = Review::new(game);
        let start = Box::new(review.position(0));
        Self {
            seat: game.yours.iter().next().unwrap_or_default(),
            game: Box::new(game.clone()),
            review,
            moment: 0,
            earlier: start.clone(),
            position: start,
            past_game: None,
        }
    }

    /// The analysis to be done next, if none is under way.
    pub(crate) fn next_study(&mut self) -> Option<Study> {
        self.review.next_study(self.moment)
    }

    pub(crate) fn accept(&mut self, finding: Finding) {
        self.review.accept(finding);
    }

    pub(crate) fn update(&mut self, message: Message, rng: &mut impl Rng) -> Option<Action> {
        match message {
            Message::Back | Message::Pressed(Key::Escape) => return Some(Action::Back),
            Message::WentTo(moment) => self.go_to(moment),
            Message::NextMistake | Message::Pressed(Key::Letter('m')) => {
                self.go_to(self.next_mistake()?);
            }
            Message::SeatChosen(seat) => self.seat = seat,
            Message::PlayOn => {
                let table = self.review.play_on(self.moment, self.players(), rng.random())?;
                return Some(self.play(table));
            }
            Message::Retry => {
                let table = self.review.retry(self.moment, self.players(), rng.random())?;
                return Some(self.play(table));
            }
            Message::Pressed(_) => {}
        }
        None
    }

    fn play(&self, mut table: Table) -> Action {
        table.set_house_rules(self.game.setup.house_rules().or_usual());
        Action::Play(Box::new(table))
    }

    fn go_to(&mut self, moment: usize) {
        self.moment = moment.min(self.review.last());
        *self.position = self.review.position(self.moment);
        *self.earlier = self.review.position(self.moment.saturating_sub(1));
    }

    /// Whose mistakes are marked: those of the card in view, or else everybody's.
    pub(crate) fn watched(&self) -> Seats {
        if self.game.setup.rules().is_scored() { self.seat.into() } else { self.game.setup.seats() }
    }

    /// The moments at which one of `seats` made a mistake or worse.
    pub(crate) fn mistakes(&self, seats: Seats) -> impl Iterator<Item = (usize, Grade)> {
        (1..=self.review.last()).filter_map(move |moment| {
            let worst = seats.iter().filter_map(|seat| self.review.grade(moment, seat)).max();
            Some((moment, worst.filter(|grade| grade.is_error())?))
        })
    }

    /// After the last mistake comes the first.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let moments = || self.mistakes(self.watched()).map(|(moment, _)| moment);
        moments().find(|&moment| moment > self.moment).or_else(|| moments().next())
    }

    fn players(&self) -> Vec<Player> {
        let Snapshot { setup, yours, .. } = &*self.game;
        let player = |seat| match setup.player(seat) {
            away if away.level().is_none() && !yours.contains(seat) => Player::computer(STAND_IN),
            here => here.clone(),
        };
        setup.seats().iter().map(player).collect()
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        words::name(self.game.setup.player(seat))
    }

    /// How the round ended, as a title.
    pub(crate) fn result(&self) -> String {
        let Some(winners) = self.game.winners else { return tr!("review-unfinished") };
        match winners.iter().next() {
            _ if self.game.setup.players().len() == 1 => tr!("review-solo"),
            None => tr!("review-draw"),
            Some(seat) if winners.len() == 1 => tr!("review-won", name = self.name(seat)),
            Some(_) => tr!("review-shared-win"),
        }
    }
}
