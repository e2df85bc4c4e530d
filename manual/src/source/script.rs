//! The indented lines that stage a picture.

use std::time::Duration;

use crate::error::{Location, Result};
use crate::games::{ParseRules, rules_parser};

pub(crate) type Script = Vec<(Location, Command)>;

#[derive(Debug)]
pub(crate) enum Command {
    /// Starts the app afresh.
    Open(Opening),
    /// What the next opening's luck follows from.
    Seed(u64),
    Click(Vec<String>),
    Hover(String),
    Press(String),
    Type(String),
    Wait(Duration),
    /// Fails unless these words are on the screen.
    Expect(String),
    /// Shrinks the window, which makes everything in it larger on the page.
    SmallWindow,
    /// Shows only these labels and their surroundings.
    Crop(Vec<String>),
    Draw(Pointer<Vec<String>>),
}

#[derive(Debug)]
pub(crate) enum Opening {
    Home,
    /// A new game: its rules, then its seats.
    Game(ParseRules, String, Vec<String>),
    /// The game in a text record.
    Record(String),
    /// The question whether to continue the game in a text record.
    Offer(String),
    Scene(String),
}

/// Something drawn over a picture, at `Target`: first some labels, later their place.
#[derive(Debug)]
pub(crate) enum Pointer<Target> {
    Hand(Target),
    Ring(Target),
    /// From the middle of one to the middle of the other.
    Line(Target, Target),
    /// A title bar, with the hand on its X.
    CloseButton,
}

pub(super) fn parse(lines: &[(Location, &str)]) -> Result<Script> {
    use Command::Open;
    use Opening::{Offer, Record};

    let mut script = Script::new();
    for (location, line) in lines {
        match (script.last_mut(), command(line).map_err(|what| location.error(what))?) {
            (Some((_, Open(Record(text)))), Open(Record(line)))
            | (Some((_, Open(Offer(text)))), Open(Offer(line))) => text.extend(["\n", &line]),
            (_, command) => script.push((location.clone(), command)),
        }
    }
    Ok(script)
}

fn command(line: &str) -> Result<Command, String> {
    use Command::*;

    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let rest = rest.trim().to_owned();
    let parts: Vec<_> = rest.split('|').map(|part| part.trim().to_owned()).collect();
    let not_a_number = || format!("{rest:?} is not a number that {verb} can use");
    Ok(match (verb, parts.as_slice()) {
        ("home", _) if rest.is_empty() => Open(Opening::Home),
        ("small-window", _) if rest.is_empty() => SmallWindow,
        ("point-at-close", _) if rest.is_empty() => Draw(Pointer::CloseButton),
        _ if rest.is_empty() => return Err(format!("{line:?} is not a whole command")),
        ("record", _) => Open(Opening::Record(rest)),
        ("offer", _) => Open(Opening::Offer(rest)),
        ("scene", _) => Open(Opening::Scene(rest)),
        ("seed", _) => Seed(rest.parse().map_err(|_| not_a_number())?),
        ("click", _) => Click(parts),
        ("hover", _) => Hover(rest),
        ("press", _) => Press(rest),
        ("type", _) => Type(rest),
        ("wait", _) => {
            let time = rest.parse().ok().and_then(|time| Duration::try_from_secs_f32(time).ok());
            Wait(time.ok_or_else(not_a_number)?)
        }
        ("expect", _) => Expect(super::inline::curl_quotes(&rest)),
        ("crop", _) => Crop(parts),
        ("point", _) => Draw(Pointer::Hand(parts)),
        ("ring", _) => Draw(Pointer::Ring(parts)),
        ("line", [from, to]) => Draw(Pointer::Line(vec![from.clone()], vec![to.clone()])),
        _ => {
            let parse = rules_parser(verb).ok_or_else(|| format!("{line:?} is not a command"))?;
            Open(Opening::Game(parse, parts[0].clone(), parts[1..].to_vec()))
        }
    })
}
