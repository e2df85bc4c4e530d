//! Reading and quoting what someone typed.

/// Whether `text` is digits alone, without the sign that `parse` would let through.
pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The number in `text`. One that is too large becomes 255, for the rules to refuse by its limit.
pub(crate) fn number(text: &str) -> Option<u8> {
    is_number(text).then(|| text.parse().unwrap_or(u8::MAX))
}

/// The start of `text`, short and tame enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let tame = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    // A direction control would turn the rest of the message around.
    let mut chars = text.chars().filter(|&c| !crate::name::is_ignorable(c));
    let start: String = chars.by_ref().take(MAX_CHARS).map(tame).collect();
    start + if chars.next().is_some() { "…" } else { "" }
}
