//! Two ends of twisted rope.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Rope", size: 1.14, parts: PARTS };

// The twists stay within round ends, and the two ropes mirror each other. Hooked tips that all
// turned one way would make a hateful symbol.
const PARTS: &str = r##"
<ellipse id="twist" rx="2.9" ry="1.5" transform="rotate(52)" fill="currentColor"/>
<g id="rope">
  <path d="M-11 0H11" stroke="currentColor" stroke-width="4.6" stroke-linecap="round" stroke-opacity="0.7"/>
  <circle cx="-11" r="2.3" fill="currentColor"/>
  <circle cx="11" r="2.3" fill="currentColor"/>
  <use href="#twist" x="-6.6"/>
  <use href="#twist" x="-2.2"/>
  <use href="#twist" x="2.2"/>
  <use href="#twist" x="6.6"/>
</g>
<g id="cross">
  <use href="#rope" transform="rotate(45)"/>
  <use href="#rope" transform="scale(-1 1) rotate(45)"/>
</g>"##;
