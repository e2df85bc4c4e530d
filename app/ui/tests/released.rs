//! Settings as version 0.1.0 wrote them, with a choice made everywhere.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use crisscross_ui::Preferences;
use serde_json::Value;

const SETTINGS: &[u8] = include_bytes!("samples/0.1.0/settings.json");

/// Today's settings may have further keys.
fn assert_kept(released: &Value, today: &Value, path: &str) {
    match released {
        Value::Object(keys) => {
            for (key, value) in keys {
                assert_kept(value, &today[key], &format!("{path}.{key}"));
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                assert_kept(item, &today[index], &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(today, released, "{path}"),
    }
}

#[test]
fn every_setting_is_kept() {
    let preferences = Preferences::from_bytes(SETTINGS).unwrap();
    let options = preferences.options();
    assert!(options.is_muted() && options.is_full_screen() && !options.plays_intro());
    assert_eq!((options.music_volume(), options.interface_zoom()), (0.2, 1.2));
    let json = |bytes: &[u8]| serde_json::from_slice(bytes).unwrap();
    assert_kept(&json(SETTINGS), &json(&preferences.to_bytes()), "settings");
}
