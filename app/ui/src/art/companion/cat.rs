//! Miso, a grey cat with a bell, who would rather be asleep.

use super::{Definition, Personality, Rgb};
use crate::sound::{Voice, Wave, hz};
use crate::words::{phrase, tr};

pub(super) const DEFINITION: Definition = Definition {
    name: "cat",
    called: "Miso",
    title: "Miso the cat",
    phrase: || phrase!("companion-cat"),
    tint: Rgb([0xFF, 0xE3, 0xC9]),
    sheet: SHEET,
    hello: "Meow. You may begin.",
    personality: Personality {
        voice: Voice::new(Wave::Saw, hz("D5"), 120).slide(-3.0).lilt(0.6),
        lines: |occasion| tr!("chibi-cat", occasion),
    },
};

const SHEET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg">
  <style>
    .skin { color: #A9B4C6 }
    .shirt { color: #A9B4C6 }
    .sleeve { color: #96A2B7; stroke-width: 10.5 }
    .legs { color: #96A2B7 }
    .shoes { color: #FFFFFF }
  </style>
  <g id="back">
    <path d="M-14 62C-40 78-58 68-55 50C-54 42-60 38-64 41" stroke="#96A2B7" stroke-width="10"/>
    <path d="M-58 42Q-61 39.5-64 41" stroke="#FFFFFF" stroke-width="10"/>
  </g>
  <g id="ear">
    <path d="M10-29Q22-44 35-48Q41-32 36-14Z" fill="#96A2B7" stroke="#96A2B7" stroke-width="5"/>
    <path d="M19-29Q25-38 32-41Q35-32 33-22Z" fill="#FFB3C1" stroke="#FFB3C1" stroke-width="2"/>
  </g>
  <g id="skull">
    <use href="#ear"/>
    <use href="#ear" transform="scale(-1 1)"/>
    <path d="M-39 0C-39-22-22-32 0-32C22-32 39-22 39 0L45 9L39 12L42 19C32 28 18 31 0 31
             C-18 31-32 28-42 19L-39 12L-45 9Z" fill="#A9B4C6" stroke="#A9B4C6" stroke-width="2"/>
    <path d="M0-2C4 10 20 12 20 22C20 29 10 31.5 0 31.5S-20 29-20 22C-20 12-4 10 0-2Z" fill="#FFFFFF"/>
  </g>
  <g id="fringe">
    <path d="M0-30V-18M-10-29L-8-21M10-29L8-21" stroke="#6F7C94" stroke-width="4.2"/>
    <path d="M-2.8 11.5H2.8L0 14.4Z" fill="#F27FA5" stroke="#F27FA5" stroke-width="2"/>
    <path d="M33 11L50 6M34 16L51 17M-33 11L-50 6M-34 16L-51 17" stroke="#566179" stroke-width="1.3"/>
  </g>
  <path id="resting-mouth" class="line" d="M-7 18Q-3.5 23 0 17Q3.5 23 7 18" stroke="#1F2A3C" stroke-width="2"/>
  <g id="outfit">
    <ellipse cy="51" rx="12" ry="13" fill="#FFFFFF"/>
    <path d="M-14 32Q0 39 14 32" stroke="#D13A45" stroke-width="5.5"/>
    <circle cy="41" r="5.2" fill="#FFC83D"/>
    <path d="M0 42V45.5" stroke="#C4870F" stroke-width="1.6"/>
  </g>
  <circle id="hand" r="6.4" fill="#FFFFFF" stroke="#96A2B7"/>
</svg>"##;
