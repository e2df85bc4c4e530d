//! The screens, driven by their labels as a person would.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod chibis;
mod coach;
mod hands;
mod how_to_play;
mod keyboard;
mod languages;
mod layout;
mod leaving;
mod names;
mod notices;
mod online;
mod options;
mod preferences;
mod profiles;
mod qwixx;
mod resigning;
mod scenes;
mod screen_reader;
mod shelf;
mod sound;
mod tictactoe;
mod ultimate;
mod words;
