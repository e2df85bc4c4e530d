//! Names in any script, on every screen.

use crisscross_engine::Name;
use crisscross_ui::{App, Report, Rig};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use unicode_bidi::ParagraphBidiInfo;

use crate::scenes::stats::first_start;
use crate::scenes::{self, ALIASES, PEOPLE, board, playing};

/// None has an ASCII letter, digit or sign, so those on a screen are all the app's own.
const PIECES: &[&str] = &[
    "علي",
    "שרה",
    "می\u{200C}ترا",
    "مُحَمَّد",
    "٣٤",
    "؟",
    "ë",
    "о\u{308}\u{301}\u{323}",
    "👩\u{200D}👧",
    "🇮🇱",
    "❤\u{FE0F}",
    "美咲",
    "नमस्ते",
    " ",
    "\u{202E}",
    "\u{2067}",
    "\u{2069}",
    "\u{200F}",
    "\u{2029}",
];

/// It begins from the right, and differs from those with another `number`.
fn name(number: usize, rng: &mut StdRng) -> String {
    let first = ["א", "ب", "ג", "د", "ה", "و"][number];
    let count = rng.random_range(0..7);
    let pieces = (0..count).map(|_| *PIECES.choose(rng).unwrap());
    Name::shortened(&[first].into_iter().chain(pieces).collect::<String>()).unwrap().to_string()
}

/// The texts on screen in which some of the app's own words or signs run from right to left.
fn reordered(rig: &mut Rig) -> Vec<String> {
    let is_reordered = |text: &String| {
        let levels = ParagraphBidiInfo::new(text, None).levels;
        text.bytes().zip(levels).any(|(byte, level)| byte.is_ascii_graphic() && level.number() > 0)
    };
    rig.drawn_texts().into_iter().filter(is_reordered).collect()
}

#[test]
fn every_screen_is_drawn_with_any_names_and_reads_in_order() {
    let (rng, mut with_names) = (&mut StdRng::seed_from_u64(12), 0);
    for (scene, stage) in scenes::all() {
        let names: Vec<_> = (0..PEOPLE.len()).map(|number| name(number, rng)).collect();
        ALIASES.set(names.clone());
        let mut rig = stage();
        assert_eq!(reordered(&mut rig), [""; 0], "{scene} with {names:?}");
        let size = *[App::SMALLEST_WINDOW, App::WINDOW].choose(rng).unwrap();
        rig.resize(size, 1.0).screenshot();
        with_names += usize::from(names.iter().any(|name| rig.shows(name)));
    }
    assert!(with_names > 80, "only {with_names} screens show one of the names");
}

#[test]
fn a_name_from_the_right_is_drawn_where_its_label_is() {
    let mut rig = playing(board("3x3x3", "classic", ["human:علي", "human:שרה"]));
    for label in ["علي’s turn", "שרה"] {
        let (place, picture) = (rig.place(label), rig.screenshot());
        let row = place.center_y() as usize * picture.width as usize + place.x as usize;
        let pixels = picture.rgba[4 * row..].chunks(4).take(place.width as usize / 3);
        let greens: Vec<_> = pixels.map(|pixel| pixel[1]).collect();
        assert!(greens.iter().max().unwrap() - greens.iter().min().unwrap() > 100, "{label}");
    }
}

#[test]
fn any_text_can_be_typed_or_told() {
    let rng = &mut StdRng::seed_from_u64(12);
    for _ in 0..12 {
        let pieces = PIECES.iter().chain(&["a", "\u{85}", "\u{1C}", "\n"]).collect::<Vec<_>>();
        let text: String = (0..8).map(|_| **pieces.choose(rng).unwrap()).collect();
        let mut rig = first_start();
        rig.resize(App::SMALLEST_WINDOW, 1.0)
            .type_text(&text)
            .report(Report::Trouble(text))
            .screenshot();
    }
    let mut rig = first_start();
    rig.type_text("a\u{2029}ב").report(Report::Trouble("a\u{2029}ב".into())).screenshot();
    assert!(rig.shows("a ב"));
}
