//! Quoting what someone typed.

/// The start of `text`, short and tame enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let tame = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut chars = text.chars();
    let start: String = chars.by_ref().take(MAX_CHARS).map(tame).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}
