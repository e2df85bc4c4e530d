//! Reads a file of chapters. Blank lines separate blocks, and a block's first characters say what it is.

use std::fmt::Debug;

use crisscross_ui::art::{Art, Character, DieColour, Mood};

use super::inline::{self, curl_quotes};
use super::{Block, Cell, Chapter, Step, Strip, Text, script};
use crate::error::{Location, Result};

type Line<'a> = (Location, &'a str);

const SHAPES: [(&str, f32); 3] = [("window", 1.6), ("square", 1.0), ("wide", 3.0)];

/// At least one.
pub(super) fn chapters(file: &str, text: &str) -> Result<Vec<Chapter>> {
    let location = |line| Location { file: file.into(), line };
    let lines: Vec<Line<'_>> = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim_start().starts_with("//"))
        .map(|(number, line)| (location(number), line.trim_end()))
        .collect();
    let untitled = || location(1).error("start with \"# Title\" and a blank line");
    let mut chapters = Vec::new();
    for group in lines.split(|(_, line)| line.is_empty()).filter(|group| !group.is_empty()) {
        let location = group[0].0.clone();
        if let [(_, line)] = group
            && let Some(title) = line.strip_prefix("# ")
        {
            chapters.push(Chapter { location, title: curl_quotes(title), blocks: Vec::new() });
        } else {
            chapters.last_mut().ok_or_else(untitled)?.blocks.push((location, block(group)?));
        }
    }
    if chapters.is_empty() { Err(untitled()) } else { Ok(chapters) }
}

fn block(lines: &[Line<'_>]) -> Result<Block> {
    let ((location, first), others) = (&lines[0], &lines[1..]);
    let (sign, rest) = first.split_once(' ').unwrap_or((first, ""));
    Ok(match sign {
        "##" if others.is_empty() => Block::Heading(curl_quotes(rest)),
        "-" => {
            let items = lines.chunk_by(|_, (_, next)| !next.starts_with("- "));
            let item = |item: &[Line<'_>]| text(&item[0].0, &item[0].1[2..], &item[1..]);
            Block::List(items.map(item).collect::<Result<_, _>>()?)
        }
        "|" => Block::Table(table(lines)?),
        "@fae" => Block::Aside(named(&Mood::ALL, rest, location)?, text(location, "", others)?),
        "@small" => Block::SmallPrint(text(location, rest, others)?),
        "@strip" => Block::Strip(strip(rest, location, others)?),
        "@visit" => Block::Visit(script::parse(&unindented(others))?),
        "@sniff" => Block::Sniff(patches(location, others)?),
        _ if step_start(first).is_some() => Block::Strip(strip("", location, lines)?),
        _ if sign.starts_with(['@', '#']) || sign.is_empty() => {
            return Err(
                location.error("this starts no block; is a blank line missing, or one too many?")
            );
        }
        _ => Block::Paragraph(text(location, first, others)?),
    })
}

fn text(location: &Location, first: &str, others: &[Line<'_>]) -> Result<Text> {
    let lines = std::iter::once(first).chain(others.iter().map(|&(_, line)| line));
    let words: Vec<_> = lines.flat_map(str::split_ascii_whitespace).collect();
    inline::parse(&words.join(" ")).map_err(|what| location.error(what))
}

fn unindented<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    lines.iter().map(|(location, line)| (location.clone(), line.trim_start())).collect()
}

fn named<T: Debug + Copy>(all: &[T], name: &str, location: &Location) -> Result<T> {
    let found = all.iter().copied().find(|one| format!("{one:?}").eq_ignore_ascii_case(name));
    found.ok_or_else(|| location.error(format!("{name:?} is not among {all:?}")))
}

fn table(lines: &[Line<'_>]) -> Result<Vec<Vec<Cell>>> {
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for (location, line) in lines {
        let inside = line.strip_prefix('|').and_then(|line| line.strip_suffix('|'));
        let inside = inside.ok_or_else(|| location.error("a row starts and ends with |"))?;
        let cell = |words: &str| match words.trim().strip_prefix('@') {
            Some(name) => art(name, location).map(Cell::Art),
            None => text(location, words, &[]).map(Cell::Text),
        };
        let row: Vec<_> = inside.split('|').map(cell).collect::<Result<_, _>>()?;
        if rows.first().is_some_and(|head| head.len() != row.len()) {
            return Err(location.error("this row has not as many cells as the first"));
        }
        rows.push(row);
    }
    Ok(rows)
}

fn art(name: &str, location: &Location) -> Result<Art> {
    Ok(match name {
        "X" => Art::MarkX,
        "O" => Art::MarkO,
        "Die" => Art::Die(DieColour::White, 5),
        _ => Art::Portrait(named(Character::CAST, name, location)?),
    })
}

fn patches(location: &Location, lines: &[Line<'_>]) -> Result<Vec<(Art, Text)>> {
    let patch = |row: Vec<Cell>| match <[Cell; 2]>::try_from(row) {
        Ok([Cell::Art(art), Cell::Text(text)]) => Ok((art, text)),
        _ => Err(location.error("each patch is a row like \"| @Fae | Its smell |\"")),
    };
    table(lines)?.into_iter().map(patch).collect()
}

/// The number, if any, and the caption of a line like `1. Click it.` or `+ Like this.`
fn step_start(line: &str) -> Option<(Option<usize>, &str)> {
    match line.split_once(' ')? {
        ("+", caption) => Some((None, caption)),
        (number, caption) => Some((Some(number.strip_suffix('.')?.parse().ok()?), caption)),
    }
}

fn strip(options: &str, location: &Location, lines: &[Line<'_>]) -> Result<Strip> {
    let steps = lines.chunk_by(|_, (_, next)| step_start(next).is_none()).map(step);
    let steps: Vec<_> = steps.collect::<Result<_, _>>()?;
    let across = match steps.len() {
        0 => return Err(location.error("this strip has no pictures")),
        1 => 1,
        2 | 4 => 2,
        _ => 3,
    };
    let mut strip = Strip { across, aspect: SHAPES[0].1, steps };
    for option in options.split_whitespace() {
        match (option.parse(), SHAPES.iter().find(|(name, _)| *name == option)) {
            (Ok(across @ 1..=4), _) => strip.across = across,
            (_, Some(&(_, aspect))) => strip.aspect = aspect,
            _ => return Err(location.error(format!("{option:?} is not 1 to 4, square or wide"))),
        }
    }
    Ok(strip)
}

fn step(lines: &[Line<'_>]) -> Result<Step> {
    let ((location, first), others) = (&lines[0], &lines[1..]);
    let (number, caption) = step_start(first)
        .ok_or_else(|| location.error("a picture starts with \"1. \" or \"+ \""))?;
    let more = others.iter().take_while(|(_, line)| !line.starts_with([' ', '\t'])).count();
    Ok(Step {
        location: location.clone(),
        number,
        caption: text(location, caption, &others[..more])?,
        script: script::parse(&unindented(&others[more..]))?,
    })
}
