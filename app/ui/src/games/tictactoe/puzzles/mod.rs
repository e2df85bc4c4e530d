//! Puzzles: choosing a kind, and being given one after another.

mod attempt;
mod course;
mod menu;
mod mistakes;
mod view;

use std::time::Instant;

use crisscross_engine::tictactoe::{Cell, Goal, Outcome, Puzzle};
use crisscross_engine::{Table, Viewer};
use crisscross_progress::{Date, MovesLocation, PuzzleKind, PuzzleProgress, PuzzleResult};
use rand::{Rng, RngExt};

use super::preset::Preset;
use super::{analysis, cell_for, speech};
use crate::component::job::Job;
use crate::component::prelude::*;
use crate::component::review::Reviewer;
use crate::component::table::Readout;
use crate::key::Key;
use crate::motion::TickRate;
use crate::sound::{self, Sound};
use attempt::Attempt;
use mistakes::Mistakes;

/// How many puzzles that are solved alone make the next ones a mark longer.
const PER_LEVEL: u8 = 3;
/// The marks of the shortest puzzle after the course.
const LEAST_MARKS: u8 = 2;

/// Where puzzles come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Track {
    Board(Preset),
    /// Every lesson once more, from the one in this place.
    Course(usize),
    Daily,
    Mistakes,
}

#[derive(Debug)]
pub(crate) struct Screen {
    progress: PuzzleProgress,
    today: Option<Date>,
    mistakes: Mistakes,
    /// The track that is open, or else the menu is in view.
    track: Option<Track>,
    /// There is none for the moment that one takes to make.
    attempt: Option<Attempt>,
    /// The one to come, which had longer to be looked for, with the marks that were asked for.
    prepared: Option<((Track, u8), Puzzle)>,
    is_preparing: bool,
    /// Changes with each puzzle and move, so that what comes back for an earlier one is dropped.
    serial: u64,
    jobs: Vec<Job<Message>>,
}

#[derive(Debug, Clone)]
pub(crate) enum Message {
    Back,
    Pressed(Key),
    Opened(Track),
    Marked(Cell),
    TakenBack,
    HintAsked,
    NextPressed,
    AnalysePressed,
    Made(u64, PuzzleKind, Option<Box<Puzzle>>),
    Prepared((Track, u8), Option<Box<Puzzle>>),
    Checked(u64, Outcome),
    Hinted(u64, Option<Cell>),
    Searched(mistakes::Searched),
}

#[derive(Debug)]
pub(crate) enum Action {
    Back,
    Record(PuzzleKind, PuzzleResult),
    Play(Sound),
    Announce(String),
    Analyse(Box<Reviewer>),
}

fn graded(preset: Preset) -> PuzzleKind {
    PuzzleKind::Graded(preset.size().line())
}

const fn day_number(Date { year, month, day, .. }: Date) -> u32 {
    10_000 * year as u32 + 100 * month as u32 + day as u32
}

/// The board of that day's puzzle, and its marks.
const fn daily(date: Date) -> (Preset, u8) {
    if date.day.is_multiple_of(2) { (Preset::Four, 4) } else { (Preset::Five, 3) }
}

impl Screen {
    pub(crate) fn new(progress: PuzzleProgress) -> Self {
        Self {
            progress,
            today: None,
            mistakes: Mistakes::default(),
            track: None,
            attempt: None,
            prepared: None,
            is_preparing: false,
            // What comes back for a screen that has been closed must not pass for this one's.
            serial: rand::random::<u32>().into(),
            jobs: Vec::new(),
        }
    }

    pub(crate) const fn set_today(&mut self, today: Date) {
        self.today = Some(today);
    }

    /// Takes a past game to look through for the mistakes of `seat`.
    pub(crate) fn add_game(&mut self, moves: MovesLocation, table: &Table, seat: Seat) {
        self.mistakes.add_game(moves, table.snapshot(Viewer::Humans), seat);
    }

    pub(crate) fn take_jobs(&mut self) -> Vec<Job<Message>> {
        self.jobs.extend(self.mistakes.next_job().map(|job| job.map(Message::Searched)));
        std::mem::take(&mut self.jobs)
    }

    pub(crate) fn tick_rate(&self, now: Instant) -> TickRate {
        TickRate::of(self.attempt.iter().flat_map(Attempt::motion), now)
    }

    pub(crate) fn update(
        &mut self,
        message: Message,
        skins: Skins,
        now: Instant,
        rng: &mut impl Rng,
    ) -> Vec<Action> {
        match message {
            Message::Back | Message::Pressed(Key::Escape) if self.track.is_none() => {
                return vec![Action::Back];
            }
            Message::Back | Message::Pressed(Key::Escape) => self.open(None, rng),
            Message::Opened(track) => self.open(Some(track), rng),
            Message::NextPressed => return self.skip(rng),
            Message::Made(serial, kind, puzzle) if serial == self.serial => match puzzle {
                Some(puzzle) => self.set(kind, *puzzle, rng),
                None => self.open(None, rng),
            },
            Message::Prepared(asked, puzzle) => {
                (self.prepared, self.is_preparing) = (puzzle.map(|it| (asked, *it)), false)
            }
            Message::Searched(found) => self.mistakes.accept(found),
            message => return self.update_attempt(message, skins, now).unwrap_or_default(),
        }
        Vec::new()
    }

    fn update_attempt(
        &mut self,
        message: Message,
        skins: Skins,
        now: Instant,
    ) -> Option<Vec<Action>> {
        let attempt = self.attempt.as_mut()?;
        let cell = match message {
            Message::Marked(cell) => cell,
            Message::Pressed(key) if key.is('h', &tr!("key-hint")) => {
                return self.update_attempt(Message::HintAsked, skins, now);
            }
            Message::HintAsked => {
                let (serial, find) = (self.serial, attempt.find_hint()?);
                self.jobs.push(Job::new(move || Message::Hinted(serial, find())));
                return None;
            }
            Message::Pressed(key) if let Some(Readout::Part(index)) = Readout::of(key) => {
                return Some(vec![Action::Announce(speech::part(attempt.board(), index))]);
            }
            Message::Pressed(key) => cell_for(key, attempt.board())?,
            Message::AnalysePressed => {
                let board = attempt.reveal().board().clone();
                let first = board.moves().len();
                return Some(vec![Action::Analyse(Box::new(analysis::scratch(board, first)?))]);
            }
            Message::Checked(serial, outcome) if serial == self.serial => {
                attempt.on_outcome(outcome, now);
                let (kind, result) = (attempt.kind, attempt.result());
                return Some(match outcome {
                    Outcome::Solved => {
                        vec![self.record(kind, result), Action::Play(skins.win.sound)]
                    }
                    Outcome::Wrong { .. } => vec![Action::Play(sound::table::REFUSAL)],
                    Outcome::GoesOn { .. } => Vec::new(),
                });
            }
            Message::Hinted(serial, hint) if serial == self.serial => {
                attempt.hint = hint;
                return None;
            }
            Message::TakenBack => {
                attempt.take_back();
                return None;
            }
            _ => return None,
        };
        // A click after a wrong move only takes that back.
        if attempt.take_back() {
            return None;
        }
        let check = attempt.try_mark(cell)?;
        self.serial += 1;
        let serial = self.serial;
        self.jobs.push(Job::new(move || Message::Checked(serial, check())));
        Some(vec![Action::Play(skins.marks.sound)])
    }

    fn record(&mut self, kind: PuzzleKind, result: PuzzleResult) -> Action {
        self.progress.add(kind, result);
        Action::Record(kind, result)
    }

    /// Goes on to the next puzzle, whether or not this one is solved.
    fn skip(&mut self, rng: &mut impl Rng) -> Vec<Action> {
        let Some(attempt) = &self.attempt else { return Vec::new() };
        let (kind, is_solved) = (attempt.kind, attempt.is_solved());
        let skipped = (!is_solved).then(|| self.record(kind, PuzzleResult::Skipped));
        self.mistakes.put_last(kind);
        let next = match self.track {
            Some(Track::Daily) => None,
            Some(Track::Course(index)) => Some(Track::Course(index + 1)),
            track => track,
        };
        self.open(next, rng);
        skipped.into_iter().collect()
    }

    fn open(&mut self, track: Option<Track>, rng: &mut impl Rng) {
        (self.track, self.attempt, self.serial) = (track, None, self.serial + 1);
        let known = match track {
            None => return,
            Some(Track::Mistakes) => self.mistakes.unsolved(&self.progress).next().cloned(),
            Some(Track::Course(index)) => course::ALL.get(index).and_then(course::Lesson::puzzle),
            Some(Track::Daily) => {
                let Some(today) = self.today else { return self.open(None, rng) };
                let (preset, marks) = daily(today);
                return self.make(
                    PuzzleKind::Daily(day_number(today)),
                    preset,
                    marks,
                    day_number(today).into(),
                );
            }
            Some(track @ Track::Board(preset)) => {
                // It was asked for before the last result, which may have changed the level.
                let asked = (track, self.marks(preset));
                let prepared = self.prepared.take_if(|(own, _)| *own == asked);
                match (self.next_lesson(preset), prepared) {
                    (Some(lesson), _) => lesson.puzzle(),
                    (None, Some((_, puzzle))) => Some((graded(preset), puzzle)),
                    (None, None) => {
                        return self.make(graded(preset), preset, self.marks(preset), rng.random());
                    }
                }
            }
        };
        match known {
            Some((kind, puzzle)) => self.set(kind, puzzle, rng),
            None => self.open(None, rng),
        }
    }

    fn make(&mut self, kind: PuzzleKind, preset: Preset, marks: u8, seed: u64) {
        let serial = self.serial;
        let make = move || Puzzle::quickly(&preset.rules(), Goal::Win, marks, seed).map(Box::new);
        self.jobs.push(Job::new(move || Message::Made(serial, kind, make())));
    }

    /// Shows `puzzle`, and has the next one prepared meanwhile. About one in three is a defence.
    fn set(&mut self, kind: PuzzleKind, puzzle: Puzzle, rng: &mut impl Rng) {
        self.attempt = Some(Attempt::new(kind, puzzle));
        if let (Some(track @ Track::Board(preset)), PuzzleKind::Graded(_)) = (self.track, kind)
            && !std::mem::replace(&mut self.is_preparing, true)
        {
            let (goal, marks, seed) = (
                if rng.random_ratio(1, 3) { Goal::Defend } else { Goal::Win },
                self.marks(preset),
                rng.random(),
            );
            let prepare = move || Puzzle::thoroughly(&preset.rules(), goal, marks, seed);
            self.jobs.push(
                Job::new(move || Message::Prepared((track, marks), prepare().map(Box::new)))
                    .optional_if(true),
            );
        }
    }

    fn next_lesson(&self, preset: Preset) -> Option<&'static course::Lesson> {
        course::lessons(preset)
            .find(|lesson| !self.progress.has_tried(PuzzleKind::Lesson(lesson.number)))
    }

    /// The player's level on that board, from 1.
    fn level(&self, preset: Preset) -> u8 {
        let levels = match preset {
            Preset::Four => 5,
            Preset::Five => 4,
            _ => 2,
        };
        1 + self.progress.rating(graded(preset), levels * PER_LEVEL - 1) / PER_LEVEL
    }

    fn marks(&self, preset: Preset) -> u8 {
        LEAST_MARKS + self.level(preset) - 1
    }
}
