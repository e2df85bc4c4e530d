//! The settings file: JSON in which every key is optional, so adding one needs no migration.

use crisscross_engine::storage::{self, FormatError};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Preferences;
use crate::words::{errors, tr};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    preferences: &'a Preferences,
}

/// What could be used of a settings file.
#[doc(hidden)]
#[derive(Debug)]
#[non_exhaustive]
pub struct Salvaged {
    /// With the default in place of each wrong value.
    pub preferences: Preferences,
    /// The keys of the wrong values, such as `options.mute`.
    pub wrong_keys: Vec<String>,
}

impl Preferences {
    /// The contents of the settings file.
    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(&Versioned { version: VERSION, preferences: self })
            .expect("preferences are plain data")
    }

    /// Reads a settings file of any version so far.
    ///
    /// # Errors
    /// If any of it is damaged, or it comes from a newer release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let json = parse(bytes).map_err(|_| FormatError::Damaged)?;
        let Salvaged { preferences, wrong_keys } = salvage(&json)?;
        wrong_keys.is_empty().then_some(preferences).ok_or(FormatError::Damaged)
    }

    /// Reads as much of a settings file as is right.
    ///
    /// # Errors
    /// A sentence for the player, if it is not JSON or comes from a newer release.
    #[doc(hidden)]
    pub fn salvage(bytes: &[u8]) -> Result<Salvaged, String> {
        let json =
            parse(bytes).map_err(|error| tr!("format-damaged-json", error = error.to_string()))?;
        salvage(&json).map_err(errors::format)
    }

    /// These with whatever changed from `before` to `after`, so that two windows can each change
    /// a setting.
    #[doc(hidden)]
    #[must_use]
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        let [mut merged, old, new] = [self, before, after].map(Self::to_json);
        for pointer in leaves(&new, "") {
            if let (Some(value), Some(place)) =
                (new.pointer(&pointer), merged.pointer_mut(&pointer))
                && old.pointer(&pointer) != Some(value)
            {
                *place = value.clone();
            }
        }
        Self::deserialize(merged).unwrap_or_else(|_| after.clone())
    }

    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("preferences are plain data")
    }
}

fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_str(&storage::text(bytes))
}

fn salvage(json: &Value) -> Result<Salvaged, FormatError> {
    let mut wrong = match json["version"].as_u64() {
        _ if !json.is_object() => return Err(FormatError::Damaged),
        Some(VERSION) => Vec::new(),
        Some(version) if version > VERSION => return Err(FormatError::Newer),
        _ => vec!["/version".to_owned()],
    };
    let mut valid = Preferences::default().to_json();
    copy_valid(json, "", &mut valid, &mut wrong);
    Ok(Salvaged {
        preferences: Preferences::deserialize(valid).map_err(|_| FormatError::Damaged)?,
        wrong_keys: wrong.iter().map(|pointer| pointer[1..].replace('/', ".")).collect(),
    })
}

/// Copies what `file` has at `pointer` into `valid`: whole if that is right, and else part by part.
fn copy_valid(file: &Value, pointer: &str, valid: &mut Value, wrong: &mut Vec<String>) {
    let mut tried = valid.clone();
    let (Some(value), Some(place)) = (file.pointer(pointer), tried.pointer_mut(pointer)) else {
        return;
    };
    let default = std::mem::replace(place, value.clone());
    if let Ok(preferences) = Preferences::deserialize(tried) {
        return *valid = preferences.to_json();
    }
    let wrong_before = wrong.len();
    children(&default, pointer).iter().for_each(|child| copy_valid(file, child, valid, wrong));
    if wrong.len() == wrong_before && !pointer.is_empty() {
        wrong.push(pointer.to_owned());
    }
}

/// The JSON pointers of what `value`, which is at `pointer`, holds.
fn children(value: &Value, pointer: &str) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.keys().map(|key| format!("{pointer}/{key}")).collect(),
        Value::Array(items) => (0..items.len()).map(|index| format!("{pointer}/{index}")).collect(),
        _ => Vec::new(),
    }
}

/// The pointers of the single settings under `pointer`. A list is one: its items belong together.
fn leaves(json: &Value, pointer: &str) -> Vec<String> {
    match json.pointer(pointer) {
        Some(value @ Value::Object(_)) => {
            children(value, pointer).iter().flat_map(|child| leaves(json, child)).collect()
        }
        _ => vec![pointer.to_owned()],
    }
}
