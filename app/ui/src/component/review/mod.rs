//! The review of a game: its rounds, the lines of play in one, and the coach's verdict on each move.

pub(crate) mod comment;
pub(crate) mod controls;
mod graph;
pub(crate) mod highlight;

use crisscross_engine::coach::{Finding, Grade, Review, Study};
use crisscross_engine::record::Origin;
use crisscross_engine::{Table, Viewer};
use rand::{Rng, RngExt};

use crate::component::prelude::*;
use crate::key::Key;

/// Who takes over from a person who is not here when a game is played on.
pub(crate) const STAND_IN: Level = Level::Hard;
/// As many as the longest series has.
const MOST_ROUNDS: usize = 7;
/// One more variation takes the place of the oldest.
const MOST_VARIATIONS: usize = 12;

/// Where the game under review comes from.
#[derive(Debug)]
pub(crate) enum Source {
    /// The table that the review was opened from.
    Table,
    /// The history, or a file.
    Stored(Box<Table>),
    /// Nowhere: its moves are made in the review.
    Scratch,
}

#[derive(Debug)]
pub(crate) struct Reviewer {
    source: Source,
    /// The latest last.
    rounds: Vec<Snapshot>,
    round: usize,
    /// The round as it was played, and then the variations on it.
    lines: Vec<Review>,
    line: usize,
    /// The moments before this one only lead to a position that was set up.
    first: usize,
    moment: usize,
    /// The position at the moment, and the one before it.
    pub(crate) position: Box<Position>,
    pub(crate) earlier: Box<Position>,
    /// Whose card is in view, in a game that is scored.
    pub(crate) seat: Seat,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Message {
    Back,
    Pressed(Key),
    WentTo(usize),
    /// A line, and a moment of it.
    WentInto(usize, usize),
    NextMistake,
    SeatChosen(Seat),
    RoundChosen(usize),
    PlayOn,
    Retry,
    Export,
}

#[derive(Debug)]
pub(crate) enum Action {
    Back,
    Play(Box<Table>),
    Export,
}

impl Reviewer {
    /// Begins with the `latest` round, which the `earlier` ones came before.
    pub(crate) fn new(source: Source, mut earlier: Vec<Snapshot>, latest: Snapshot) -> Self {
        let review = Review::new(&latest);
        let (start, seat) =
            (Box::new(review.position(0)), latest.yours.iter().next().unwrap_or_default());
        let mut rounds = earlier.split_off(earlier.len().saturating_sub(MOST_ROUNDS - 1));
        rounds.push(latest);
        let (round, lines) = (rounds.len() - 1, vec![review]);
        Self {
            source,
            rounds,
            round,
            lines,
            line: 0,
            first: 0,
            moment: 0,
            earlier: start.clone(),
            position: start,
            seat,
        }
    }

    pub(crate) fn of_stored(table: Table) -> Self {
        let game = table.snapshot(Viewer::Humans);
        Self::new(Source::Stored(Box::new(table)), Vec::new(), game)
    }

    /// Begins at the end of `game`, whose `first` moves only set the position up.
    pub(crate) fn of_scratch(game: Snapshot, first: usize) -> Self {
        let mut reviewer = Self { first, ..Self::new(Source::Scratch, Vec::new(), game) };
        reviewer.lines[0].skip_to(first);
        reviewer.go_to(usize::MAX);
        reviewer
    }

    /// The round in view, as it was played.
    pub(crate) fn game(&self) -> &Snapshot {
        &self.rounds[self.round]
    }

    /// The line in view.
    pub(crate) fn review(&self) -> &Review {
        &self.lines[self.line]
    }

    pub(crate) fn lines(&self) -> &[Review] {
        &self.lines
    }

    pub(crate) const fn line(&self) -> usize {
        self.line
    }

    pub(crate) const fn first(&self) -> usize {
        self.first
    }

    pub(crate) const fn moment(&self) -> usize {
        self.moment
    }

    pub(crate) const fn is_scratch(&self) -> bool {
        matches!(self.source, Source::Scratch)
    }

    pub(crate) const fn is_of_the_table(&self) -> bool {
        matches!(self.source, Source::Table)
    }

    /// What `use_table` makes of the line in view. Only a game of this family's own can count for
    /// anybody once it is saved.
    pub(crate) fn with_table<T>(&self, use_table: impl FnOnce(&Table) -> T) -> Option<T> {
        let game = self.game();
        let mut table = match &self.source {
            _ if self.line > 0 || self.is_scratch() => {
                Snapshot::new(game.id, game.setup.clone(), self.review().end().clone())
                    .replayed(game.id.0)
            }
            Source::Stored(table) if table.origin() != Origin::Import => {
                return Some(use_table(table));
            }
            _ => game.replayed(game.id.0),
        }
        .ok()?;
        table.mark_practice();
        Some(use_table(&table))
    }

    /// The analysis to be done next, if none is under way. The line in view goes first.
    pub(crate) fn next_study(&mut self) -> Option<Study> {
        if self.lines.iter().any(Review::is_studying) {
            return None;
        }
        let moment = self.moment;
        self.lines[self.line]
            .next_study(moment)
            .or_else(|| self.lines.iter_mut().find_map(|it| it.next_study(moment)))
    }

    pub(crate) fn accept(&mut self, finding: &Finding) {
        self.lines.iter_mut().for_each(|line| line.accept(finding.clone()));
    }

    /// `you` is whoever plays at this computer.
    pub(crate) fn update(
        &mut self,
        message: Message,
        you: &Player,
        rng: &mut impl Rng,
    ) -> Option<Action> {
        match message {
            Message::Back | Message::Pressed(Key::Escape) => return Some(Action::Back),
            Message::WentTo(moment) => self.go_to(moment),
            Message::WentInto(line, moment) => self.go_into(line, moment),
            Message::Pressed(key) if key.is('m', &tr!("key-next-mistake")) => {
                return self.update(Message::NextMistake, you, rng);
            }
            Message::NextMistake => self.go_to(self.next_mistake()?),
            Message::SeatChosen(seat) => self.seat = seat,
            Message::RoundChosen(round) => {
                (self.lines, self.round) = (vec![Review::new(self.rounds.get(round)?)], round);
                self.go_into(0, 0);
            }
            Message::PlayOn => {
                return self.play(self.review().play_on(
                    self.moment,
                    self.players(you),
                    rng.random(),
                ));
            }
            Message::Retry => {
                return self.play(self.review().retry(
                    self.moment,
                    self.players(you),
                    rng.random(),
                ));
            }
            Message::Export => return Some(Action::Export),
            Message::Pressed(_) => {}
        }
        None
    }

    fn play(&self, table: Option<Table>) -> Option<Action> {
        let mut table = table?;
        table.set_house_rules(self.game().setup.house_rules().or_usual());
        table.mark_practice();
        Some(Action::Play(Box::new(table)))
    }

    pub(crate) fn go_to(&mut self, moment: usize) {
        self.go_into(self.line, moment);
    }

    /// A moment from before a variation began belongs to the game.
    fn go_into(&mut self, line: usize, moment: usize) {
        let Some(review) = self.lines.get(line) else { return };
        self.moment = moment.min(review.last()).max(self.first);
        self.line = if self.moment <= review.last_shared(&self.lines[0]) { 0 } else { line };
        *self.position = review.position(self.moment);
        *self.earlier = review.position(self.moment.saturating_sub(1));
    }

    /// Goes to the end of `tried`, which leaves the line in view with its last move. A line that
    /// has that move already is followed, and a variation that it only adds to grows.
    pub(crate) fn follow(&mut self, tried: Review) {
        let end = tried.last();
        let mut known = [self.line].into_iter().chain(0..self.lines.len());
        if let Some(line) = known.find(|&line| self.lines[line].last_shared(&tried) == end) {
            return self.go_into(line, end);
        }
        if end == self.review().last() + 1 && (self.line > 0 || self.is_scratch()) {
            self.lines[self.line] = tried;
        } else {
            if self.lines.len() > MOST_VARIATIONS {
                self.lines.remove(1);
            }
            self.line = self.lines.len();
            self.lines.push(tried);
        }
        self.go_to(end);
    }

    /// Whose mistakes are marked: those of the card in view, or else everybody's.
    pub(crate) fn watched(&self) -> Seats {
        let setup = &self.game().setup;
        if setup.rules().is_scored() { self.seat.into() } else { setup.seats() }
    }

    /// The moments at which one of `seats` made a mistake or worse.
    pub(crate) fn mistakes(&self, seats: Seats) -> impl Iterator<Item = (usize, Grade)> {
        (1..=self.review().last()).filter_map(move |moment| {
            let worst = seats.iter().filter_map(|seat| self.review().grade(moment, seat)).max();
            Some((moment, worst.filter(|grade| grade.is_error())?))
        })
    }

    /// After the last mistake comes the first.
    pub(crate) fn next_mistake(&self) -> Option<usize> {
        let moments = || self.mistakes(self.watched()).map(|(moment, _)| moment);
        moments().find(|&moment| moment > self.moment).or_else(|| moments().next())
    }

    /// In a game between strangers, `you` take the side that is to move.
    fn players(&self, you: &Player) -> Vec<Player> {
        let Snapshot { setup, yours, .. } = self.game();
        let are_strangers = match &self.source {
            Source::Table => false,
            Source::Stored(table) => table.origin() == Origin::Import,
            Source::Scratch => true,
        };
        let player = |seat| match setup.player(seat) {
            _ if are_strangers && seat == self.position.active_seat() => you.clone(),
            away if are_strangers || (away.level().is_none() && !yours.contains(seat)) => {
                Player::computer(STAND_IN)
            }
            here => here.clone(),
        };
        setup.seats().iter().map(player).collect()
    }

    pub(crate) fn name(&self, seat: Seat) -> String {
        words::name(self.game().setup.player(seat))
    }

    /// How the round ended, as a title.
    pub(crate) fn result(&self) -> String {
        let Some(winners) = self.game().winners else { return tr!("review-unfinished") };
        match winners.iter().next() {
            _ if self.game().setup.players().len() == 1 => tr!("review-solo"),
            None => tr!("review-draw"),
            Some(seat) if winners.len() == 1 => tr!("review-won", name = self.name(seat)),
            Some(_) => tr!("review-shared-win"),
        }
    }
}
