//! Rusty, a fox in a green scarf, who always has a plan.

use super::{Definition, Personality, Rgb};
use crate::sound::{Voice, Wave, hz};
use crate::words::{phrase, tr};

pub(super) const DEFINITION: Definition = Definition {
    name: "fox",
    called: "Rusty",
    title: "Rusty the fox",
    phrase: || phrase!("companion-fox"),
    tint: Rgb([0xDD, 0xF0, 0xCF]),
    sheet: SHEET,
    hello: "Psst! I have a plan.",
    personality: Personality {
        voice: Voice::new(Wave::Square, hz("A4"), 66).slide(2.5),
        lines: |occasion| tr!("chibi-fox", occasion),
    },
};

const SHEET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg">
  <style>
    .skin { color: #F28A3A }
    .shirt { color: #F28A3A }
    .sleeve { color: #DF742A; stroke-width: 10 }
    .legs { color: #DF742A }
    .shoes { color: #5A3524 }
  </style>
  <g id="back">
    <path d="M-12 66C-40 86-76 70-70 22C-48 24-44 50-14 52Z" fill="#DF742A"/>
    <path d="M-70 22C-60 23-54 28-48 35L-56 37L-54 46L-62 43L-67 54C-70 46-72 35-70 22Z" fill="#FFF9EC"/>
  </g>
  <g id="ear">
    <path d="M8-29Q18-50 35-57Q44-36 35-12Z" fill="#DF742A" stroke="#DF742A" stroke-width="3"/>
    <path d="M23-50Q28-55 35-57Q38-50 39-42Z" fill="#5A3524" stroke="#5A3524" stroke-width="3"/>
    <path d="M18-28Q22-38 28-43Q35-36 32-20Z" fill="#FFF0DC"/>
  </g>
  <g id="skull">
    <use href="#ear"/>
    <use href="#ear" transform="scale(-1 1)"/>
    <path d="M-37-4C-36-23-20-32 0-32S36-23 37-4Q41 7 50 12C38 27 18 32 0 32S-38 27-50 12Q-41 7-37-4Z" fill="#F28A3A"/>
    <path d="M-50 12Q-36 10-27 2C-18-6-7 0-4 11H4C7 0 18-6 27 2Q36 10 50 12C38 27 18 32 0 32
             S-38 27-50 12Z" fill="#FFF9EC"/>
  </g>
  <g id="fringe">
    <path d="M-8-30Q-6-39 2-41Q0-36 3-34Q6-38 11-37Q7-34 8-29Z" fill="#F28A3A"/>
    <ellipse cy="12.4" rx="4" ry="2.8" fill="#3A2420"/>
  </g>
  <path id="resting-brows" d="M-16-11H-13M13-11H16" stroke="#FFF0DC" stroke-width="4.4"/>
  <path id="resting-mouth" class="line" d="M-4 19.5Q2 23 7 17.5" stroke="#1F2A3C" stroke-width="2.2"/>
  <g id="outfit">
    <ellipse cy="52" rx="11.5" ry="12.5" fill="#FFF9EC"/>
    <path d="M9 36L14 54" stroke="#1E8049" stroke-width="9" stroke-linecap="butt"/>
    <path d="M9 51.5L17.4 49" stroke="#FFC83D" stroke-width="2" stroke-linecap="butt"/>
    <path d="M-14 32Q0 40 14 32" stroke="#2FA05F" stroke-width="9"/>
  </g>
  <circle id="hand" r="6" fill="#5A3524"/>
</svg>"##;
