//! Fae, the blue fairy, who believes in you.

use super::{Personality, Profile, Rgb};
use crate::sound::{Voice, Wave, hz};

pub(super) const PROFILE: Profile = Profile {
    name: "fairy",
    called: "Fae",
    title: "Fae the fairy",
    tint: Rgb([0xDC, 0xEE, 0xFD]),
    sheet: include_str!("../../../art/characters/fae.svg"),
    personality: Personality {
        voice: Voice::new(Wave::Bell, hz("C6"), 72),
        greeting: &["Hello! Let’s play!", "I brought extra sparkle!"],
        thinking: &["Take your time.", "My wand is tingling…", "You’ll think of something!"],
        pleased: &["Ooh, magical!", "That one sparkled!"],
        oops: &["Whoops-a-daisy!", "Even fairies slip."],
        won: &["You did it!", "And no magic needed!"],
        lost: &["Next time, I just know it.", "My wings are drooping…"],
        drew: &["Perfectly balanced!", "Half a wish each!"],
        poked: &[
            "Hee hee, that tickles!",
            "Mind the wings!",
            "One wish at a time!",
            "Now you’re all glittery!",
        ],
    },
};
