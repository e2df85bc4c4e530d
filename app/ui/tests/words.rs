//! What the compiler does not check of the Fluent file.
#![allow(clippy::unwrap_used, reason = "a source that cannot be read should fail the test")]

use std::fs;
use std::path::Path;

const ENGLISH: &str = include_str!("../i18n/en/crisscross.ftl");

fn source(folder: &Path) -> String {
    let read =
        |path: &Path| if path.is_dir() { source(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each message's id, and all of its text.
fn messages() -> Vec<(&'static str, String)> {
    let mut messages: Vec<(_, String)> = Vec::new();
    for line in ENGLISH.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once(" ="), messages.last_mut()) {
            (Some((id, text)), _) if !line.starts_with(' ') => messages.push((id, text.into())),
            (_, Some((_, text))) => text.push_str(line),
            _ => {}
        }
    }
    messages
}

#[test]
fn every_message_is_there_once_is_used_and_is_given_its_arguments() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let source: String = source.split_whitespace().collect();
    let messages = messages();
    assert!(messages.len() > 500);
    for (id, text) in &messages {
        assert_eq!(messages.iter().filter(|(other, _)| other == id).count(), 1, "{id}");
        let is_used =
            source.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
        assert!(is_used, "{id} is not used");
        let is_bare = source.contains(&format!("!(\"{id}\")"));
        assert!(!(is_bare && text.contains('$')), "{id} is used without its arguments");
    }
}
