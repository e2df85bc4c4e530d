//! Profiles, Player stats and progress.

mod counting;
mod honours;
mod naming;
mod records;
mod series;
mod showing;

use crisscross_ui::Rig;

/// Keys for a game on 3 × 3 that whoever starts wins.
const STARTER_WINS: &str = "1 4 2 5 3";

const FAMILY: &[&str] = &["human:Ann", "human:Bob", "human:Emma", "human:Юля", "human:Grandad"];

/// The texts that stand level with `label` or up to `depth` below it, from its left edge on.
pub(crate) fn beside(rig: &mut Rig, label: &str, depth: f32) -> Vec<String> {
    let place = rig.place(label);
    let area = iced::Rectangle { width: f32::MAX, height: place.height + depth, ..place };
    let labels = rig.labels().into_iter().filter(|(_, it)| area.contains(it.center()));
    labels.map(|(words, _)| words).filter(|words| words != label).collect()
}

/// The texts in the menu bar's badge: a name, a ratio and a title.
pub(crate) fn badge(rig: &mut Rig) -> Vec<String> {
    while rig.shows("Notice") {
        rig.click("Notice");
    }
    let (bar, menus) = (rig.place("File"), rig.place("Sliders"));
    let in_bar = |(_, place): &(String, iced::Rectangle)| {
        place.y < bar.y + bar.height && place.x > menus.x + menus.width
    };
    let texts = rig.labels().into_iter().filter(in_bar).map(|(words, _)| words);
    texts.filter(|words| words != "Your stats" && words != "win/loss").take(3).collect()
}

/// How many games there have been, as Player stats says. It goes there and back from the table.
fn games(rig: &mut Rig) -> usize {
    rig.press("Esc").click("Player stats");
    let labels = rig.labels();
    let said = labels.iter().find(|(words, _)| words.ends_with(" so far")).unwrap();
    rig.press("Esc");
    said.0.split(' ').next().unwrap().parse().unwrap()
}
