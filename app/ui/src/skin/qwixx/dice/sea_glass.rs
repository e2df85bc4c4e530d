//! Glass worn round by the sea, with bubbles for pips.

use super::Dice;

pub(crate) const SKIN: Dice = Dice { name: "Sea glass", parts: PARTS };

const PARTS: &str = r##"
<path id="die-side" d="M0-37C25-37 34.5-27.5 34.5-2.5S25 32 0 32S-34.5 22.5-34.5-2.5S-25-37 0-37Z"/>
<g id="die">
  <use href="#die-side" y="5" fill="currentColor"/>
  <use href="#die-side"/>
  <path d="M-34 6Q-17-3 0 6T34 6C32 24 22 32 0 32S-32 24-34 6Z" fill="currentColor" opacity="0.25"/>
  <path d="M-29.5-13Q-27-30-10-32.5" fill="none" stroke="#FFFFFF" stroke-width="3" opacity="0.7"/>
</g>
<g id="pip">
  <circle cy="-2.5" r="5.8" fill="currentColor"/>
  <circle cx="-2.2" cy="-4.8" r="1.5" fill="#9AD2FF"/>
</g>
<use id="pips-1" href="#pip" transform="translate(0 1.1) scale(1.45)"/>
<use id="white-die" href="#die" fill="#F0FBFF" color="#8FBFD1"/>
<use id="red-die" href="#die" fill="#EE524F" color="#A3262B"/>
<use id="yellow-die" href="#die" fill="#FFCF40" color="#C98A0A"/>
<use id="green-die" href="#die" fill="#14A377" color="#0A6349"/>
<use id="blue-die" href="#die" fill="#2890E8" color="#125499"/>"##;
