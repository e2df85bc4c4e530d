//! Back stories: those of the computer's characters, and some for people to borrow.

use crisscross_engine::Level;

use crate::words::tr;

/// The idea that follows `story`, or else the first.
pub(crate) fn idea_after(story: &str) -> String {
    let ideas = tr!("story-ideas");
    let next = ideas.lines().skip_while(|&idea| idea != story).nth(1);
    next.or_else(|| ideas.lines().next()).unwrap_or_default().to_owned()
}

pub(crate) fn of(level: Level) -> String {
    match level {
        Level::Idiot => tr!("story-idiot"),
        Level::Easy => tr!("story-easy"),
        Level::Medium => tr!("story-medium"),
        Level::Hard => tr!("story-hard"),
        Level::Impossible => tr!("story-impossible"),
        Level::Mastermind => tr!("story-mastermind"),
    }
}
