//! Two cuts of a chisel, each with a lit side and a shaded one.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Carved", size: 1.14, parts: PARTS };

const PARTS: &str = r##"
<g id="cut" fill="currentColor">
  <path d="M-16 0L-10.5-3.1H10.5L16 0L10.5 3.1H-10.5Z" fill-opacity="0.6"/>
  <path d="M-16 0H16L10.5 3.1H-10.5Z"/>
</g>
<g id="cross">
  <use href="#cut" transform="rotate(45)"/>
  <use href="#cut" transform="rotate(-45)"/>
</g>"##;
