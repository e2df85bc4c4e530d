use crisscross_ui::{App, Rig};
use iced::{Rectangle, Size};

use crate::scenes;

/// The texts that lose letters or lines. Only the longest names may make one do so.
pub(crate) fn cut_short(rig: &mut Rig) -> impl Iterator<Item = String> {
    rig.texts_cut_short()
        .into_iter()
        .filter(|text| !text.contains("WWWW") && !text.contains("Wolfeschlege"))
}

/// The labels that are outside the `window`, or squeezed to nothing.
pub(crate) fn misplaced(rig: &mut Rig, window: Size) -> Vec<String> {
    let room = Rectangle::with_size(window).expand(1.0);
    let wrong = rig.labels().into_iter().filter(|(label, place)| {
        let is_squeezed_out = !label.is_empty() && (place.width < 2.0 || place.height < 8.0);
        is_squeezed_out || !place.is_within(&room)
    });
    wrong.map(|(label, place)| format!("{label} at {place:?}")).collect()
}

#[test]
fn on_every_screen_every_label_is_whole_and_inside_the_window() {
    let windows = [
        App::SMALLEST_WINDOW,
        Size::new(1088.0, 680.0),
        Size::new(800.0, 1200.0),
        Size::new(3840.0, 2160.0),
    ];
    for (name, stage) in scenes::all() {
        let mut rig = stage();
        for window in windows {
            assert_eq!(misplaced(rig.resize(window, 1.0), window), [""; 0], "{name} at {window:?}");
            assert_eq!(Vec::from_iter(cut_short(&mut rig)), [""; 0], "{name} at {window:?}");
        }
    }
}

#[test]
fn every_screen_can_be_drawn_in_a_window_far_too_small() {
    for (name, stage) in scenes::all() {
        let picture = stage().resize(Size::new(60.0, 20.0), 1.0).screenshot();
        assert_eq!(picture.rgba.len(), 60 * 20 * 4, "{name}");
    }
}
