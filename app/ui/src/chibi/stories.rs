//! Back stories: those of the computer's characters, and some for people to borrow.

use crisscross_engine::Level;

pub(crate) const IDEAS: [&str; 8] = [
    "Raised by a family of dice, and still rolls out of bed.",
    "Once drew a perfect circle. Has been trying to do it again ever since.",
    "Came for the biscuits, and stayed for the rematch.",
    "A retired dragon tamer, looking for something a little more dangerous.",
    "Practises on steamed-up windows, waffles and other people’s chequered shirts.",
    "Was told to think outside the box. Prefers to cross it.",
    "A secret agent. This is all a cover, so please act naturally.",
    "Undefeated champion of the back seat, on every long drive since records began.",
];

pub(crate) const fn of(level: Level) -> &'static str {
    match level {
        Level::Idiot => {
            "Bo came in to borrow a saucepan, put it on to keep his hands free, and sat down at \
             the wrong table. He is still waiting for the soup."
        }
        Level::Easy => {
            "Pip planted an X in a flowerpot to see what would grow. Something came up in her \
             hair instead. She is nearly five, and gets better every day."
        }
        Level::Medium => {
            "Marlo has piped crosses on buns and holes in doughnuts for thirty years. One slow \
             morning he set them out in rows, and burnt the bread."
        }
        Level::Hard => {
            "Captain Vera dug up every X on every map of the seven seas. When there were none \
             left, she came ashore to make some of her own."
        }
        Level::Impossible => {
            "Bolt was built to sort buttons, and finished in an afternoon. He has studied games \
             ever since, and would be perfect but for one loose screw."
        }
        Level::Mastermind => {
            "Nana Max broke codes for a living, though she says it was only knitting patterns. \
             She taught all the others, but not everything she knows."
        }
    }
}
