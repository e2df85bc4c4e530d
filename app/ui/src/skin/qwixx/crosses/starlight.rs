//! Four rays of a star, and a twinkle on each side.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Starlight", size: 1.2, parts: PARTS };

const PARTS: &str = r##"
<path id="rays" d="M-10.5-10.5L0-3.8L10.5-10.5L3.8 0L10.5 10.5L0 3.8L-10.5 10.5L-3.8 0Z"/>
<path id="twinkle" d="M0-2.4Q0.3-0.3 2.4 0Q0.3 0.3 0 2.4Q-0.3 0.3-2.4 0Q-0.3-0.3 0-2.4Z"/>
<g id="cross" fill="currentColor">
  <use href="#rays" stroke="currentColor" stroke-width="3.4" stroke-opacity="0.25"/>
  <use href="#twinkle" x="10"/>
  <use href="#twinkle" x="-10"/>
</g>"##;
