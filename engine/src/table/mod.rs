//! The table: seats, history, undo, series, clocks and events, for every game.

mod assistance;
mod events;
mod house_rules;
mod open;
mod question;
mod replay;
mod setup;
mod tally;
mod timeline;
mod timeouts;
mod timing;
mod undo;

use std::fmt;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc;

pub use events::{Change, Clock, Event, Events, Snapshot, Viewer};
pub use house_rules::HouseRules;
pub use question::{Answer, Question};
pub use setup::{Setup, SetupError};
pub use tally::{BestOf, Tally};

use crate::record::Origin;
use crate::{Certainty, Move, Player, Position, Refusal, Save, Seat, Seats, Step};
use timeline::Timeline;
use timeouts::Timeouts;
use timing::OpenDecision;

/// Tells one table from every other. It is drawn at random, and stays through saving and loading.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{_0:016x}")]
pub struct GameId(pub u64);

/// One thing that happened at a table. The set-up and these entries are the whole game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Entry {
    Step(Step),
    /// Undo or redo, to this many steps from the start of the round.
    Seek(usize),
    TimeOut(Seat),
    Swap(Seat, Player),
    Forfeit(Seat),
    /// The players have agreed on a draw.
    Draw,
    /// With the [`Table::round_id`] of the new round, if it has one of its own.
    NextRound(Option<GameId>),
    /// A hint was asked for, a decision was undone, or the round was looked at in a review or taken
    /// up from one.
    Assist,
    /// The guide began or stopped.
    Guide(bool),
    /// The round is only practice.
    Practice,
}

type SaveListener = Box<dyn FnMut(Save) + Send + Sync>;

/// A game in progress. It checks every move, rolls the dice, and tells its subscribers.
///
/// ```
/// use crisscross_engine::tictactoe::{self, Cell};
/// use crisscross_engine::{Change, Move, Player, Rules, Seat, Setup, Table, Viewer};
///
/// let players = vec![Player::human("Ann", Seat::FIRST), Player::human("Bob", Seat::SECOND)];
/// let mut table = Table::new(Setup::new(Rules::TicTacToe(tictactoe::Rules::default()), players)?);
/// let mut events = table.subscribe(Viewer::Humans);
///
/// table.play(Seat::FIRST, Move::Mark(Cell { x: 1, y: 1 }))?;
///
/// assert_eq!(events.try_recv()?.change, Change::Current);
/// assert_eq!(events.try_recv()?.change, Change::BoardChanged);
/// assert_eq!(events.try_recv()?.change, Change::Turn(Seat::SECOND.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table {
    id: GameId,
    /// The set-up before any swap of a seat: where the log starts from.
    initial_setup: Setup,
    log: Vec<Entry>,

    setup: Setup,
    starter: Seat,
    earlier_rounds: Tally,
    timeline: Timeline,
    forfeited: Option<Seat>,
    is_agreed_draw: bool,
    is_assisted: bool,
    is_guided: bool,
    is_practice: bool,
    origin: Origin,
    timeouts: Timeouts,

    decisions: [Option<OpenDecision>; Seat::LIMIT],
    thinking_time: Duration,
    certainty: [Option<Certainty>; Seat::LIMIT],
    /// Whether [`Table::settle`] is waiting for the computer players.
    is_settling: bool,
    paused: bool,
    held: Seats,
    rng: StdRng,

    revision: u64,
    subscribers: Vec<(Viewer, mpsc::UnboundedSender<Event>)>,
    save_listeners: Vec<SaveListener>,
}

impl Table {
    /// A table whose dice are seeded by the operating system.
    pub fn new(setup: Setup) -> Self {
        Self::with_rng(setup, rand::make_rng())
    }

    /// A table whose id, dice and computer players follow from `seed`: for tests and pictures.
    pub fn seeded(setup: Setup, seed: u64) -> Self {
        Self::with_rng(setup, StdRng::seed_from_u64(seed))
    }

    /// Makes the id, and all luck from here on, follow from `seed`: for pictures of a game that
    /// was read in.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = StdRng::seed_from_u64(seed);
        self.id = GameId(StdRng::seed_from_u64(seed).random());
    }

    fn with_rng(setup: Setup, mut rng: StdRng) -> Self {
        let start = Position::start(setup.rules(), setup.players().len(), setup.starter());
        let mut table = Self {
            id: GameId(rng.random()),
            initial_setup: setup.clone(),
            log: Vec::new(),
            starter: setup.starter(),
            earlier_rounds: Tally::new(setup.best_of()),
            timeline: Timeline::new(start),
            forfeited: None,
            is_agreed_draw: false,
            is_assisted: false,
            is_guided: false,
            is_practice: false,
            origin: Origin::Played,
            timeouts: Timeouts::default(),
            setup,
            decisions: Default::default(),
            thinking_time: Self::THINKING_TIME,
            certainty: [None; Seat::LIMIT],
            is_settling: false,
            paused: false,
            held: Seats::NONE,
            rng,
            revision: 0,
            subscribers: Vec::new(),
            save_listeners: Vec::new(),
        };
        table.renew_decisions(Seats::NONE);
        table
    }

    /// Which table this is.
    pub const fn id(&self) -> GameId {
        self.id
    }

    /// Tells the present round from those that another copy of the same save has gone on to, since
    /// each round draws its own. The first has the table's id.
    pub fn round_id(&self) -> GameId {
        let drawn = self.log.iter().rev().find_map(|entry| match entry {
            Entry::NextRound(id) => *id,
            _ => None,
        });
        drawn.unwrap_or(self.id)
    }

    /// Whether the table was read from a record, and from what kind. A save does not keep this.
    #[doc(hidden)]
    pub const fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn with_origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// The game and its present players.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The present round, hidden choices included.
    pub const fn position(&self) -> &Position {
        self.timeline.position()
    }

    /// Who started the present round.
    pub const fn starter(&self) -> Seat {
        self.starter
    }

    /// Who may act now.
    pub fn waiting(&self) -> Seats {
        if self.is_cut_short() { Seats::NONE } else { self.position().waiting() }
    }

    /// Who won the present round, once it is over: nobody in a draw, several in a tie.
    pub fn winners(&self) -> Option<Seats> {
        let others = self.forfeited.map(|seat| self.setup.seats().without(seat));
        others.or(self.is_agreed_draw.then_some(Seats::NONE)).or_else(|| self.position().winners())
    }

    /// Whether the players have ended the round, and not the rules.
    const fn is_cut_short(&self) -> bool {
        self.forfeited.is_some() || self.is_agreed_draw
    }

    /// Whether the whole series is over, so that there is nothing to come back to.
    pub fn is_finished(&self) -> bool {
        self.tally().series_winners().is_some()
    }

    /// Makes a move for `seat`.
    ///
    /// # Errors
    /// If the move is not allowed now. That seat's subscribers hear the refusal too.
    pub fn play(&mut self, seat: Seat, asked: Move) -> Result<(), Refusal> {
        let result = self.try_play(seat, asked);
        if let Err(refusal) = &result {
            self.publish(&[Change::Refused(refusal.clone())], |yours| yours.contains(seat));
        }
        result
    }

    fn try_play(&mut self, seat: Seat, asked: Move) -> Result<(), Refusal> {
        self.check_in_play(seat)?;
        if self.paused {
            return Err(Refusal::Paused);
        } else if matches!(asked, Move::Rolled(_)) && !self.setup.house_rules().real_dice {
            return Err(Refusal::OutOfPlace);
        }
        let step = self.timeline.position().game().step(seat, asked, &mut self.rng)?;
        // Nobody may undo a roll and try their luck again.
        let undone = self.timeline.undone_rolls().filter(|_| asked == Move::Roll);
        let step = undone.fold(step, Step::repeating);
        let is_correction = matches!(asked, Move::Rolled(_));
        let pencils = if is_correction { self.timeline.undone_pencils() } else { Vec::new() };
        self.take_step(step)?;
        // What the corrected dice do not allow is refused, and so rubbed out.
        pencils.into_iter().for_each(|pencil| _ = self.take_step(pencil));
        Ok(())
    }

    /// Takes a step whose chance is already decided.
    pub(crate) fn take_step(&mut self, step: Step) -> Result<(), Refusal> {
        self.commit(Entry::Step(step))
    }

    /// Starts the next round, with the next seat starting. After a series it begins another.
    ///
    /// # Errors
    /// If the present round is not over.
    pub fn next_round(&mut self) -> Result<(), Refusal> {
        // Not from the table's own luck, so that seeded dice fall the same with or without it.
        self.commit(Entry::NextRound(Some(GameId(rand::random()))))?;
        self.set_paused(false);
        Ok(())
    }

    /// Puts another player in `seat`, who carries on from where the game stands.
    ///
    /// # Errors
    /// If the table has no such seat.
    pub fn swap(&mut self, seat: Seat, player: Player) -> Result<(), Refusal> {
        self.commit(Entry::Swap(seat, player))
    }

    /// Changes the house rules, for this round and those to come.
    pub fn set_house_rules(&mut self, house_rules: HouseRules) {
        for setup in [&mut self.initial_setup, &mut self.setup] {
            *setup = setup.clone().with_house_rules(house_rules);
        }
        self.announce(&[Change::TableChanged]);
    }

    /// Ends the round with `seat` giving it up to the others.
    ///
    /// # Errors
    /// If the round is over, or the table has no such seat.
    pub fn forfeit(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.commit(Entry::Forfeit(seat))
    }

    /// Ends the round in a draw that the players have agreed on.
    ///
    /// # Errors
    /// If the round is over, or its game [is scored](crate::Rules::is_scored) and has no draws.
    pub fn agree_draw(&mut self) -> Result<(), Refusal> {
        self.commit(Entry::Draw)
    }

    fn check_in_play(&self, seat: Seat) -> Result<(), Refusal> {
        if !self.setup.seats().contains(seat) {
            Err(Refusal::NoSuchSeat)
        } else if self.winners().is_some() {
            Err(Refusal::GameOver)
        } else {
            Ok(())
        }
    }

    /// Applies an entry and tells the subscribers what it changed.
    fn commit(&mut self, entry: Entry) -> Result<(), Refusal> {
        let (decision, waiting) = (self.position().decision(), self.waiting());
        self.apply(&entry)?;

        if !matches!(entry, Entry::Step(_) | Entry::Assist) {
            self.certainty = [None; Seat::LIMIT];
        }
        let same_decision = self.position().decision() == decision;
        self.is_settling &= same_decision && matches!(entry, Entry::Step(_) | Entry::Assist);
        self.renew_decisions(match entry {
            Entry::Step(_) | Entry::Seek(_) | Entry::Assist if same_decision => self.setup.seats(),
            Entry::Swap(seat, _) => self.setup.seats().without(seat),
            _ => Seats::NONE,
        });
        let changes = match self.winners() {
            _ if matches!(
                entry,
                Entry::Swap(..) | Entry::Assist | Entry::Guide(_) | Entry::Practice
            ) =>
            {
                vec![Change::TableChanged]
            }
            Some(winners) => vec![Change::BoardChanged, Change::GameOver(winners)],
            None if same_decision && self.waiting() == waiting => vec![Change::BoardChanged],
            None => vec![Change::BoardChanged, Change::Turn(self.waiting())],
        };
        self.log.push(entry);
        self.announce(&changes);
        Ok(())
    }

    /// The one place where a game changes, in play and in loading alike.
    fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        match *entry {
            Entry::Step(_) | Entry::Seek(_) if self.is_cut_short() => {
                return Err(Refusal::GameOver);
            }
            Entry::Step(step) => {
                let decision = self.position().decision();
                self.timeline.push(step)?;
                if let Some(seat) = step.decider() {
                    self.timeouts.on_step(decision, seat);
                }
            }
            Entry::Seek(count) => self.timeline.seek(count)?,
            Entry::Assist => self.is_assisted = true,
            Entry::Practice => self.is_practice = true,
            Entry::Guide(is_guided) => (self.is_assisted, self.is_guided) = (true, is_guided),
            Entry::TimeOut(seat) => {
                self.check_in_play(seat)?;
                self.timeouts.on_timeout(self.position().decision(), seat);
            }
            Entry::Swap(seat, ref player) => {
                *self.setup.player_mut(seat).ok_or(Refusal::NoSuchSeat)? = player.clone();
            }
            Entry::Forfeit(seat) => {
                self.check_in_play(seat)?;
                self.forfeited = Some(seat);
            }
            Entry::Draw if self.setup.rules().is_scored() => return Err(Refusal::OutOfPlace),
            Entry::Draw => {
                self.check_in_play(Seat::FIRST)?;
                self.is_agreed_draw = true;
            }
            Entry::NextRound(_) => {
                let seat_count = self.setup.players().len();
                self.earlier_rounds.record(self.winners().ok_or(Refusal::RoundNotOver)?);
                self.earlier_rounds.begin_round();
                self.starter = self.starter.next(seat_count);
                self.timeline =
                    Timeline::new(Position::start(self.setup.rules(), seat_count, self.starter));
                (self.forfeited, self.is_agreed_draw) = (None, false);
                (self.is_assisted, self.is_guided, self.is_practice) = (false, false, false);
                self.timeouts = Timeouts::default();
            }
        }
        Ok(())
    }

    fn tally(&self) -> Tally {
        let mut tally = self.earlier_rounds.clone();
        if let Some(winners) = self.winners() {
            tally.record(winners);
        }
        tally
    }

    /// All that is needed to carry on later.
    pub fn save(&self) -> Save {
        let time_left = |seat| self.clock(seat).map(|clock| clock.left);
        Save {
            id: self.id,
            setup: self.initial_setup.clone(),
            log: self.log.clone(),
            rolls: self.timeline.rolls.clone(),
            time_left: self.setup.seats().iter().map(time_left).collect(),
            finished: self.is_finished(),
            assisted: self.is_assisted(),
        }
    }

    /// Takes the rolls of the present round from a save, whose log lacks those that were undone.
    pub(crate) fn remember_rolls(&mut self, rolls: Vec<(usize, Step)>) {
        self.timeline.rolls = rolls;
    }

    /// Replays a log through the rules. A timed game comes back paused.
    pub(crate) fn restore(
        id: GameId,
        setup: Setup,
        log: Vec<Entry>,
        time_left: &[Option<Duration>],
    ) -> Result<Self, Refusal> {
        let mut table = Self { id, ..Self::new(setup) };
        log.iter().try_for_each(|entry| table.apply(entry))?;
        table.log = log;
        table.renew_decisions(Seats::NONE);
        for (decision, &saved) in table.decisions.iter_mut().zip(time_left) {
            if let Some(OpenDecision { time_left: Some(full), .. }) = decision {
                *full = saved.map_or(*full, |saved| saved.min(*full));
            }
        }
        table.paused = table.setup.timer().is_some() && table.winners().is_none();
        Ok(table)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, setup, .. } = self;
        f.debug_struct("Table").field("id", id).field("setup", setup).finish_non_exhaustive()
    }
}
