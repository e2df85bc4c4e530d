//! Waddles, a penguin in a bobble hat, who keeps cool.

use super::{Definition, Personality, Rgb};
use crate::sound::{Voice, Wave, hz};
use crate::words::{phrase, tr};

pub(super) const DEFINITION: Definition = Definition {
    name: "penguin",
    called: "Waddles",
    title: "Waddles the penguin",
    phrase: || phrase!("companion-penguin"),
    tint: Rgb([0xD5, 0xF1, 0xF7]),
    sheet: SHEET,
    hello: "Ice to see you!",
    personality: Personality {
        voice: Voice::new(Wave::Square, hz("F4"), 84).slide(-5.0).lilt(1.4),
        lines: |occasion| tr!("chibi-penguin", occasion),
    },
};

const SHEET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg">
  <style>
    .sleeve { color: #33456A; stroke-width: 11.5 }
  </style>
  <g id="skull">
    <path d="M-38 0C-38-22-22-32 0-32S38-22 38 0C40 22 22 32 0 32S-40 22-38 0Z" fill="#41567F"/>
    <path d="M0 0C-5-14-31-14-32 9C-32 25-16 31 0 31S32 25 32 9C31-14 5-14 0 0Z" fill="#FFFFFF"/>
  </g>
  <g id="fringe">
    <path d="M-6 12Q0 8 6 12Q3 17.5 0 17.5T-6 12Z" fill="#F7A11F" stroke="#F7A11F" stroke-width="1.5"/>
    <path d="M-33-20C-31-48 31-48 33-20Z" fill="#D13A45"/>
    <path d="M-22-31L-15-35L-7-32L0-36L7-32L15-35L22-31" stroke="#FFF9EC" stroke-width="2"/>
    <path d="M-33-17Q0-28 33-17" stroke="#F4BB2A" stroke-width="9"/>
    <circle cy="-47" r="8" fill="#F4BB2A"/>
  </g>
  <use id="placed-mouth" href="#mouth" y="2"/>
  <g id="body">
    <path d="M-16 27H16C32 48 30 78 0 78S-32 48-16 27Z" fill="#41567F"/>
    <path d="M-10 30H10C22 48 21 74 0 74S-22 48-10 30Z" fill="#FFFFFF"/>
    <path d="M-9 35L9 43V35L-9 43Z" fill="#D13A45" stroke="#D13A45" stroke-width="2.4"/>
  </g>
  <path id="leg" d="M3 83Q2 72 11 72Q20 73 23 83Z" fill="#F7A11F" stroke="#F7A11F" stroke-width="2"/>
  <circle id="hand" r="5.6" fill="#33456A"/>
</svg>"##;
