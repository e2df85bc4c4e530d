//! Cut stones, with stars for pips.

use super::Dice;

pub(crate) const SKIN: Dice = Dice { name: "Jewels", parts: PARTS };

const PARTS: &str = r##"
<path id="die-side" d="M-19-35.5H19L33-21.5V16.5L19 30.5H-19L-33 16.5V-21.5Z"/>
<g id="die">
  <use href="#die-side" y="5" fill="currentColor"/>
  <use href="#die-side"/>
  <path d="M-33 16.5V-21.5L-19-35.5H19L17-30.5H-17L-28-19.5V14.5Z" fill="#FFFFFF" opacity="0.4"/>
  <path d="M33-21.5V16.5L19 30.5H-19L-17 25.5H17L28 14.5V-19.5Z" fill="currentColor" opacity="0.5"/>
</g>
<path id="pip" d="M0-9.8Q1.6-4.1 7.3-2.5Q1.6-0.9 0 4.8Q-1.6-0.9-7.3-2.5Q-1.6-4.1 0-9.8Z"
      fill="currentColor" stroke="currentColor" stroke-width="1.2"/>
<use id="pips-1" href="#pip" transform="translate(0 1.5) scale(1.6)"/>
<use id="white-die" href="#die" fill="#E9E7FF" color="#8D89C9"/>
<use id="red-die" href="#die" fill="#CC2F4E" color="#6E1230"/>
<use id="yellow-die" href="#die" fill="#F2B632" color="#9A6A08"/>
<use id="green-die" href="#die" fill="#15885F" color="#0A4733"/>
<use id="blue-die" href="#die" fill="#3F66E0" color="#1C2C85"/>"##;
