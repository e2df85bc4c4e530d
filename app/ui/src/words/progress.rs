//! Records, numbers and dates in words.

use crisscross_progress::{Date, Record, Title, Variant};

use super::{Phrase, phrase, selector, tr};

pub(crate) fn title(title: Title) -> String {
    tr!("title", title = selector(title))
}

/// A kind of board, or a sheet.
pub(crate) fn variant(variant: Variant) -> Phrase {
    phrase!("variant", variant = selector(variant))
}

/// Wins for each loss: "1.75", "3 : 0" with no losses, and a dash with no wins either.
pub(crate) fn ratio(record: Record) -> String {
    match record.ratio() {
        Some(hundredths) => decimal(hundredths as f64 / 100.0, 2),
        None => record.ratio_in_words(),
    }
}

/// `value` with so many `digits` after the point.
pub(crate) fn decimal(value: f64, digits: usize) -> String {
    let text = format!("{value:.digits$}");
    let Some((whole, fraction)) = text.split_once('.') else { return text };
    tr!("number-decimal", whole, fraction)
}

/// "12,345".
pub(crate) fn number(value: impl Into<u64>) -> String {
    match value.into() {
        small @ ..1000 => small.to_string(),
        large => {
            let (thousands, rest) = (number(large / 1000), format!("{:03}", large % 1000));
            tr!("number-thousands", thousands, rest)
        }
    }
}

/// "14 Mar 2026".
pub(crate) fn date(Date { year, month, day, .. }: Date) -> String {
    tr!("date", day, month = tr!("date-month", month), year)
}
