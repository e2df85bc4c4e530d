//! Ember, a very small dragon, who is working on a roar.

use super::{Definition, Personality, Rgb};
use crate::sound::{Voice, Wave, hz};
use crate::words::{phrase, tr};

pub(super) const DEFINITION: Definition = Definition {
    name: "dragon",
    called: "Ember",
    title: "Ember the dragon",
    phrase: || phrase!("companion-dragon"),
    tint: Rgb([0xFF, 0xE9, 0xB8]),
    sheet: SHEET,
    hello: "Rawr! That means hello.",
    personality: Personality {
        voice: Voice::new(Wave::Saw, hz("E4"), 92).vibrato(0.07).slide(1.0),
        lines: |occasion| tr!("chibi-dragon", occasion),
    },
};

const SHEET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg">
  <style>
    .skin { color: #5FCB9B }
    .shirt { color: #5FCB9B }
    .sleeve { color: #47B584; stroke-width: 10.5 }
    .legs { color: #47B584; stroke-width: 13 }
    .shoes { color: #47B584 }
  </style>
  <g id="wing">
    <path d="M12 44Q34 14 66 12Q73 28 70 44Q62 37 56 48Q47 40 40 52Q28 44 14 52Z" fill="#C9A6F2"/>
    <path d="M12 44Q34 14 66 12M66 12Q62 30 56 46M66 12Q48 28 40 50" stroke="#8B5FD0" stroke-width="2.6"/>
  </g>
  <g id="back">
    <use href="#wing"/>
    <use href="#wing" transform="scale(-1 1)"/>
    <path d="M-12 54Q-30 72-50 64Q-36 82-8 68Z" fill="#47B584" stroke="#47B584" stroke-width="2"/>
    <path d="M-59 57L-43 60L-51 72Z" fill="#8B5FD0" stroke="#8B5FD0" stroke-width="4"/>
  </g>
  <g id="horn">
    <path d="M14-29Q21-37 22-49Q35-40 29-22Z" fill="#FFD977" stroke="#FFD977" stroke-width="3"/>
    <path d="M33-10L48-15L44-5L50 1L36 8Z" fill="#8B5FD0" stroke="#8B5FD0" stroke-width="3"/>
  </g>
  <g id="skull">
    <use href="#horn"/>
    <use href="#horn" transform="scale(-1 1)"/>
    <path d="M-7-30L0-42L7-30Z" fill="#8B5FD0" stroke="#8B5FD0" stroke-width="4"/>
    <path d="M-37 0C-37-22-21-32 0-32S37-22 37 0C40 22 22 31 0 31S-40 22-37 0Z" fill="#5FCB9B"/>
    <ellipse cy="20.5" rx="17" ry="10.5" fill="#C6F2D5"/>
  </g>
  <g id="fringe">
    <path d="M-3.6 13H-3.5M3.5 13H3.6" stroke="#2A8560" stroke-width="2.4"/>
    <path d="M0-23H0.1M-8-19H-7.9M8-19H8.1" stroke="#47B584" stroke-width="5.4"/>
  </g>
  <g id="resting-mouth">
    <path d="M2 21L4.6 25.4L6.6 19.4Z" fill="#FFFFFF" stroke="#FFFFFF"/>
    <path class="line" d="M-8 18.5Q0 24 8 18.5" stroke="#1F2A3C" stroke-width="2.2"/>
  </g>
  <g id="outfit">
    <path d="M-9 32H9Q15 48 13 63Q0 67-13 63Q-15 48-9 32Z" fill="#FFE7A8"/>
    <path d="M-10 41Q0 44 10 41M-12 49Q0 52 12 49M-12 57Q0 60 12 57" stroke="#E9BE5C" stroke-width="1.5"/>
  </g>
</svg>"##;
