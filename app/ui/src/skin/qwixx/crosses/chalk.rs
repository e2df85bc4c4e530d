//! Quick strokes of chalk, gone over twice.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Chalk", size: 1.2, parts: PARTS };

const PARTS: &str = r##"
<g id="cross" stroke="currentColor">
  <path d="M-9-8.5Q0-1 8.5 9.5M9-9.5Q-1-1.5-9 9" stroke-width="4.8" stroke-opacity="0.3"/>
  <path d="M-9-8.5Q0-1 8.5 9.5M9-9.5Q-1-1.5-9 9" stroke-width="2.7"/>
  <path d="M-6.5-10Q2-2.5 10.5 6.5M10.8-6.5Q2 0.5-5.5 10.5" stroke-width="1.1"
        stroke-dasharray="6 1.8 2.5 2 9 2"/>
</g>"##;
