//! Keeps text in order when a name in it reads from right to left (Unicode's bidirectional
//! algorithm, UAX 9).

use unicode_bidi::format_chars::{FSI, LRM, PDI};
use unicode_bidi::{BidiClass, bidi_class};

fn is_right_to_left(letter: char) -> bool {
    matches!(bidi_class(letter), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

/// Whether `letter` is one of the unseen ones that this module adds.
pub(crate) const fn is_direction_control(letter: char) -> bool {
    matches!(letter, FSI | PDI | LRM)
}

/// `text` as one piece of a sentence, which takes no neighbouring name, number or comma with it.
pub(crate) fn isolated(text: &str) -> String {
    if text.contains(is_right_to_left) { format!("{FSI}{text}{PDI}") } else { text.to_owned() }
}

/// `text` with a space for each paragraph separator. The text shaper panics on one that stands
/// within a line, between two directions.
pub(crate) fn one_paragraph(text: &str) -> String {
    text.replace(|letter| bidi_class(letter) == BidiClass::B, " ")
}

/// `text`, safe to draw. A line with both directions reads from the left, whichever comes first.
pub(crate) fn drawable(text: String) -> String {
    if text.is_ascii() {
        return text;
    }
    let line = |line: &str| {
        let is_mixed = line.contains(is_right_to_left)
            && line.contains(|letter| bidi_class(letter) == BidiClass::L);
        is_mixed.then_some(LRM).into_iter().collect::<String>() + &one_paragraph(line)
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}
