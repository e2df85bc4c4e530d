//! Quoting what someone typed.

/// The start of `text`, short and tame enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let tame = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    // A direction control would turn the rest of the message around.
    let mut chars = text.chars().filter(|&c| !crate::name::is_ignorable(c));
    let start: String = chars.by_ref().take(MAX_CHARS).map(tame).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}
