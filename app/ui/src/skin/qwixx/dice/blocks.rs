//! Square counting blocks, with a line of chalk round the edge.

use super::Dice;

pub(crate) const SKIN: Dice = Dice { name: "Blocks", parts: PARTS };

const PARTS: &str = r##"
<rect id="die-side" x="-29.5" y="-32" width="59" height="59" rx="5"/>
<g id="die">
  <use href="#die-side" y="5" fill="currentColor"/>
  <use href="#die-side"/>
  <rect x="-26" y="-28.5" width="52" height="52" rx="3" fill="none" stroke="currentColor"
        stroke-width="1.6" stroke-dasharray="5 4"/>
</g>
<rect id="pip" x="-5.3" y="-7.8" width="10.6" height="10.6" rx="1.8" fill="currentColor"/>
<rect id="pips-1" x="-8" y="-10.5" width="16" height="16" rx="2.5" fill="currentColor"/>
<use id="white-die" href="#die" fill="#F7F4EC" color="#A9B0A8"/>
<use id="red-die" href="#die" fill="#E2555C" color="#92262E"/>
<use id="yellow-die" href="#die" fill="#FFD84F" color="#B58A12"/>
<use id="green-die" href="#die" fill="#2F9F62" color="#17613A"/>
<use id="blue-die" href="#die" fill="#4585E6" color="#1F4C9A"/>"##;
