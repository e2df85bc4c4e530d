//! The shape of the source, which docs/architecture.md describes.
#![allow(clippy::unwrap_used, reason = "a source that cannot be read should fail the test")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

const CRATES: [&str; 7] = ["app", "app/audio", "app/progress", "app/ui", "engine", "manual", "net"];
const GAMES: [&str; 2] = ["qwixx", "tictactoe"];

/// The only files outside a game's own home that may name it: the dispatch, the codecs and
/// the lists of released names.
const NAMING_A_GAME: [&str; 17] = [
    "app/progress/src/games/mod.rs",
    "app/progress/src/history/v1.rs",
    "app/progress/src/trophy/mod.rs",
    "app/src/games.rs",
    "app/src/stats.rs",
    "app/ui/src/art/mod.rs",
    "app/ui/src/games/choices.rs",
    "app/ui/src/games/mod.rs",
    "app/ui/src/skin/mod.rs",
    "engine/src/bin/crisscross-engine/main.rs",
    "engine/src/game/dispatch.rs",
    "engine/src/game/standing.rs",
    "engine/src/lib.rs",
    "engine/src/save/v1.rs",
    "manual/src/games/mod.rs",
    "net/src/games/mod.rs",
    "net/src/protocol/frames.rs",
];

/// The modules of the interface. Each may use only those that come after it.
const LAYERS: [&str; 24] = [
    "compat",
    "rig",
    "accessibility",
    "app",
    "overlay",
    "screen",
    "effect",
    "shell_text",
    "manual_text",
    "preferences",
    "games",
    "component",
    "chibi",
    "widget",
    "skin",
    "palette",
    "art",
    "sound",
    "words",
    "as_text",
    "fit",
    "fonts",
    "key",
    "motion",
];

/// Each source file of `krate`, by its path from the root, without its comments and tests.
fn sources(krate: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let (mut folders, mut found) = (vec![format!("{krate}/src")], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                folders.push(path);
            } else if path.ends_with(".rs") && !is_in(&path, "tests") {
                found.push((path, code(&fs::read_to_string(entry.path()).unwrap())));
            }
        }
    }
    found
}

fn code(source: &str) -> String {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Whether `path` is the module `name`, or lies within it.
fn is_in(path: &str, name: &str) -> bool {
    path.trim_end_matches(".rs").split('/').any(|part| part == name)
}

#[test]
fn only_the_dispatch_and_the_codecs_name_a_game() {
    let names_a_stranger = |(path, code): &(String, String)| {
        let letters = code.to_lowercase().replace([' ', '_', '-'], "");
        !is_in(path, "compat")
            && GAMES.iter().any(|game| letters.contains(game) && !is_in(path, game))
    };
    let naming = CRATES.into_iter().flat_map(sources).filter(names_a_stranger);
    let naming: BTreeSet<_> = naming.map(|(path, _)| path).collect();
    assert_eq!(naming, NAMING_A_GAME.map(String::from).into());
    assert!(naming.len() <= 18);
}

#[test]
fn each_layer_of_the_interface_uses_only_those_below_it() {
    let depth = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for (path, code) in sources("app/ui") {
        let own = path["app/ui/src/".len()..].split(['/', '.']).next().unwrap();
        if own == "lib" {
            continue;
        }
        assert!(depth(own).is_some(), "{own} is in no layer");
        // A path through the crate's root, such as `crate::Look`, would hide its layer.
        for rest in code.split("crate::").skip(1) {
            let names = match rest.strip_prefix('{') {
                Some(group) => group.split('}').next().unwrap().split(',').collect(),
                None => vec![rest],
            };
            for name in names {
                let used = name.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next();
                assert!(used.and_then(depth) >= depth(own), "{path} uses {used:?}");
            }
        }
    }
}

#[test]
fn the_root_of_the_interface_has_at_most_five_impl_blocks() {
    let blocks = sources("app/ui").into_iter().map(|(_, code)| code.matches("impl App {").count());
    assert!((1..=5).contains(&blocks.sum::<usize>()));
}

/// Each package with its features, once for each way that it is built with these dependencies.
fn builds(package: &str, edges: &str) -> BTreeSet<String> {
    let mut tree = Command::new(env!("CARGO"));
    tree.args(["tree", "--offline", "--prefix", "none", "--format", "{p} {f}", "--edges", edges]);
    let output = tree.args(package.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = str::from_utf8(&output.stdout).unwrap().lines().filter(|line| !line.is_empty());
    lines.map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems' libraries ask for other features")]
fn running_and_testing_share_one_build_of_each_crate() {
    let run = builds("--workspace", "normal,build");
    let test = builds("--workspace", "normal,build,dev");
    assert_eq!(Vec::from_iter(run.difference(&test)), [""; 0], "tests change these features");

    for built in [run, builds("--package crisscross", "normal,build")] {
        let packages = Vec::from_iter(built.iter().map(|line| line.rsplit_once(' ').unwrap().0));
        let twice = packages.windows(2).filter(|pair| pair[0] == pair[1]);
        // A macro asks for more of this one, which the interface does not use.
        let twice = Vec::from_iter(twice.filter(|pair| !pair[0].starts_with("phf_shared ")));
        assert!(twice.is_empty(), "the build script and the app differ in features: {twice:?}");
    }
}
