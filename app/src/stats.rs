//! `crisscross stats`.

use std::io::{self, Write};
use std::path::Path;

use crisscross_progress::{History, Person, Record, Statistics, Trophy};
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
    tictactoe: Counts,
    qwixx: Counts,
    online: Counts,
    best_qwixx_score: Option<i32>,
    average_qwixx_score: Option<f64>,
    opponents: Vec<Opponent<'a>>,
    trophies: Vec<&'static str>,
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
    let reading = History::new(data)
        .catch_up(|entry| statistics.add(entry))
        .map_err(|error| format!("the history could not be read. {}", explain(&error)))?;
    for (count, why) in [(reading.damaged, "damaged"), (reading.newer, "from a newer version")] {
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
        tictactoe: career.by_game().tictactoe.into(),
        qwixx: career.by_game().qwixx.into(),
        online: career.online().into(),
        best_qwixx_score: career.scores().best(),
        average_qwixx_score: career.scores().average(),
        opponents: opponents.collect(),
        trophies: career.trophies().map(Trophy::title).collect(),
    }
}

impl From<Record> for Counts {
    fn from(Record { wins, losses, draws }: Record) -> Self {
        Self { wins, losses, draws }
    }
}
