//! Two ends of twisted rope.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Rope", size: 1.14, parts: PARTS };

const PARTS: &str = r##"
<ellipse id="twist" rx="3.5" ry="1.55" transform="rotate(52)" fill="currentColor"/>
<g id="rope">
  <path d="M-11.5 0H11.5" stroke="currentColor" stroke-width="4" stroke-opacity="0.55"/>
  <use href="#twist" x="-11.4"/>
  <use href="#twist" x="-6.85"/>
  <use href="#twist" x="-2.3"/>
  <use href="#twist" x="2.3"/>
  <use href="#twist" x="6.85"/>
  <use href="#twist" x="11.4"/>
</g>
<g id="cross">
  <use href="#rope" transform="rotate(45)"/>
  <use href="#rope" transform="rotate(-45)"/>
</g>"##;
