//! Two fat strokes of a felt pen.

use super::Crosses;

pub(crate) const SKIN: Crosses = Crosses { name: "Marker", size: 1.0, parts: PARTS };

const PARTS: &str = r##"
<path id="cross" d="M-8-8L8 8M8-8L-8 8" stroke="currentColor" stroke-width="5"/>"##;
