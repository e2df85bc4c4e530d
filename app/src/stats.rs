//! `crisscross stats`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::Path;

use crisscross_progress::{Career, History, Period, Person, Record, Statistics, Trophy, Variant};
use crisscross_ui::explain;
use serde::Serialize;

#[derive(Serialize)]
struct Figures<'a> {
    name: &'a str,
    #[serde(flatten)]
    record: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    computer: Option<String>,
    ratio: Option<f64>,
    title: &'static str,
    level: u64,
    experience: u64,
    streak: u32,
    best_streak: u32,
    #[serde(flatten)]
    by_game: GameFigures,
    opponents: Vec<Opponent<'a>>,
    trophies: Vec<&'static str>,
    shown_title: &'static str,
    months: BTreeMap<String, Counts>,
}

#[derive(Serialize)]
struct GameFigures {
    tictactoe: Counts,
    qwixx: Counts,
    online: Counts,
    best_qwixx_score: Option<i32>,
    average_qwixx_score: Option<f64>,
    tictactoe_boards: BTreeMap<&'static str, Counts>,
    qwixx_sheets: BTreeMap<&'static str, SheetFigures>,
}

#[derive(Serialize)]
struct SheetFigures {
    games: u32,
    #[serde(flatten)]
    record: Counts,
    best: Option<i32>,
    average: Option<f64>,
}

#[derive(Serialize)]
struct Counts {
    wins: u32,
    losses: u32,
    draws: u32,
}

#[derive(Serialize)]
struct Opponent<'a> {
    name: &'a str,
    kind: String,
    #[serde(flatten)]
    record: Counts,
}

/// Prints the figures of every profile in the folder `data`, and of the computer's characters too
/// if asked.
pub(crate) fn print(data: &Path, with_computers: bool) -> Result<(), String> {
    let mut statistics = Statistics::default();
    let skipped = History::new(data)
        .catch_up(|entry| statistics.add(entry))
        .map_err(|error| format!("the history could not be read. {}", explain(&error)))?;
    for (count, why) in [(skipped.damaged, "damaged"), (skipped.newer, "from a newer version")] {
        if count > 0 {
            eprintln!("crisscross: entries of the history left out as {why}: {count}");
        }
    }
    let people = statistics.profiles().chain(statistics.computers().filter(|_| with_computers));
    let figures: Vec<_> = people.map(|person| figures(person, &statistics)).collect();
    let json = serde_json::to_string(&figures).map_err(|error| error.to_string())?;
    match writeln!(io::stdout(), "{json}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(explain(&error)),
        _ => Ok(()),
    }
}

fn figures<'a>(
    Person { player, career, .. }: &'a Person,
    statistics: &'a Statistics,
) -> Figures<'a> {
    let record = career.record();
    let opponents = career.rivals().map(|(rival, split)| Opponent {
        name: statistics[rival].player.name.as_str(),
        kind: format!("{:?}", statistics[rival].kind).to_lowercase(),
        record: split.total().into(),
    });
    let months = career.months().map(|(month, totals)| (month.to_string(), totals.record().into()));
    Figures {
        name: player.name.as_str(),
        record: record.into(),
        computer: player.level().map(|level| level.to_string()),
        ratio: record.ratio().map(|hundredths| hundredths as f64 / 100.0),
        title: record.title(),
        level: career.experience().level(),
        experience: career.experience().0,
        streak: career.streak(),
        best_streak: career.best_streak(),
        by_game: GameFigures::of(career),
        opponents: opponents.collect(),
        trophies: career.trophies().map(Trophy::title).collect(),
        shown_title: career.earned_title().name(),
        months: months.collect(),
    }
}

impl GameFigures {
    fn of(career: &Career) -> Self {
        let totals = career.totals(Period::AllTime);
        let board = |&board: &Variant| (board.key(), totals.of(board).record.into());
        let sheet = |&sheet: &Variant| {
            let crisscross_progress::VariantTotals { games, record, best, .. } = totals.of(sheet);
            let average = career.scores_on(sheet).average();
            (sheet.key(), SheetFigures { games, record: record.into(), best, average })
        };
        Self {
            tictactoe: career.by_game().tictactoe.into(),
            qwixx: career.by_game().qwixx.into(),
            online: career.online().into(),
            best_qwixx_score: career.scores().best(),
            average_qwixx_score: career.scores().average(),
            tictactoe_boards: Variant::BOARDS.iter().map(board).collect(),
            qwixx_sheets: Variant::SHEETS.iter().map(sheet).collect(),
        }
    }
}

impl From<Record> for Counts {
    fn from(Record { wins, losses, draws }: Record) -> Self {
        Self { wins, losses, draws }
    }
}
