//! The syntax that all frames share: fields between colons, and words between spaces.

use std::time::Duration;

use crisscross_engine::{BestOf, Level, Name, Portrait, Seat, Seats};

use crate::{Secret, Token, limits};

/// A value that is written as one field, and so without a colon.
pub(crate) trait Field: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

/// A value that takes up one or more fields.
pub(crate) trait Fields: Sized {
    fn put(&self, frame: Writer) -> Writer;
    fn take(frame: &mut Reader<'_>) -> Option<Self>;
}

impl<T: Field> Fields for T {
    fn put(&self, mut frame: Writer) -> Writer {
        frame.0.push(':');
        frame.0.push_str(&self.write());
        frame
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        Self::read(frame.text()?)
    }
}

/// A frame being written.
pub(crate) struct Writer(pub(super) String);

impl Writer {
    pub(super) fn new(command: &str) -> Self {
        Self(command.to_owned())
    }

    pub(crate) fn put(self, value: &impl Fields) -> Self {
        value.put(self)
    }

    pub(crate) fn put_all<T: Fields>(self, values: &[T]) -> Self {
        values.iter().fold(self, Self::put)
    }
}

/// The fields of a frame that have not been read yet.
pub(crate) struct Reader<'a>(std::iter::Peekable<std::str::Split<'a, char>>);

impl<'a> Reader<'a> {
    pub(super) fn new(frame: &'a str) -> Self {
        Self(frame.split(':').peekable())
    }

    pub(super) fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    /// All that is left, colons included.
    pub(super) fn rest(&mut self) -> String {
        self.0.by_ref().collect::<Vec<_>>().join(":")
    }

    pub(super) fn is_done(&mut self) -> bool {
        self.0.peek().is_none()
    }

    pub(crate) fn take<T: Fields>(&mut self) -> Option<T> {
        T::take(self)
    }

    /// A field that may be `-`, empty, or left off the end.
    pub(super) fn optional<T: Field>(&mut self) -> Option<Option<T>> {
        self.text().filter(|text| !text.is_empty()).map_or(Some(None), Field::read)
    }

    pub(super) fn take_all<T: Fields>(&mut self) -> Option<Vec<T>> {
        std::iter::from_fn(|| (!self.is_done()).then(|| self.take())).collect()
    }
}

/// A value as protocol text, for files to hold: a published version's text never changes.
pub(crate) fn encode(value: &impl Fields) -> String {
    Writer::new("").put(value).0.split_off(1)
}

/// Reads what [`encode`] wrote.
pub(crate) fn decode<T: Fields>(text: &str) -> Option<T> {
    Reader::new(text).take()
}

/// Two values with `between` between them.
pub(crate) fn pair<A: Field, B: Field>(text: &str, between: char) -> Option<(A, B)> {
    let (first, second) = text.split_once(between)?;
    A::read(first).zip(B::read(second))
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(' ').filter(|word| !word.is_empty())
}

/// A value of one word, and after it marks such as `family` or `watchers=2`. Unknown marks are
/// passed over, so that more can come.
pub(super) struct Marked<T> {
    pub(super) value: T,
    marks: Vec<String>,
}

impl<T> Marked<T> {
    pub(super) const fn new(value: T) -> Self {
        Self { value, marks: Vec::new() }
    }

    pub(super) fn flag(mut self, mark: &str, is_set: bool) -> Self {
        self.marks.extend(is_set.then(|| mark.to_owned()));
        self
    }

    pub(super) fn with(mut self, mark: &str, value: Option<impl Field>) -> Self {
        self.marks.extend(value.map(|value| format!("{mark}={}", value.write())));
        self
    }

    pub(super) fn has(&self, mark: &str) -> bool {
        self.marks.iter().any(|own| own == mark)
    }

    pub(super) fn get<V: Field>(&self, mark: &str) -> Option<V> {
        self.marks.iter().find_map(|own| V::read(own.strip_prefix(mark)?.strip_prefix('=')?))
    }
}

impl<T: Field> Field for Marked<T> {
    fn write(&self) -> String {
        self.marks.iter().fold(self.value.write(), |text, mark| text + " " + mark)
    }

    fn read(text: &str) -> Option<Self> {
        let mut words = words(text);
        Some(Self { value: T::read(words.next()?)?, marks: words.map(str::to_owned).collect() })
    }
}

/// Makes a [`Field`] of an enum whose variants are fixed words, and can declare the enum too.
macro_rules! keywords {
    ($(#[$meta:meta])+ pub enum $name:ident {
        $($(#[$doc:meta])+ $variant:ident => $word:literal,)+
    }) => {
        $(#[$meta])+ pub enum $name { $($(#[$doc])+ $variant,)+ }
        keywords!($name { $($variant => $word),+ });
    };
    ($type:ty { $($variant:ident => $word:literal),+ $(,)? }) => {
        impl $crate::protocol::field::Field for $type {
            fn write(&self) -> String {
                match self { $(Self::$variant => $word),+ }.to_owned()
            }

            fn read(text: &str) -> Option<Self> {
                match text { $($word => Some(Self::$variant),)+ _ => None }
            }
        }
    };
}
pub(super) use keywords;

/// Makes [`Fields`] of a struct: these of its fields in order, then the items of the one after `;`.
macro_rules! fields {
    ($type:ty { $($field:ident),+ $(; $rest:ident)? }) => {
        impl Fields for $type {
            fn put(&self, frame: Writer) -> Writer {
                frame $(.put(&self.$field))+ $(.put_all(&self.$rest))?
            }

            fn take(frame: &mut Reader<'_>) -> Option<Self> {
                Some(Self { $($field: frame.take()?,)+ $($rest: frame.take_all()?)? })
            }
        }
    };
}
pub(super) use fields;

/// Makes a [`Field`] of a struct whose fields stand in one word, with a mark between them.
macro_rules! joined {
    ($type:ty { $($field:ident),+ } by $mark:literal) => {
        impl Field for $type {
            fn write(&self) -> String {
                [$(self.$field.write()),+].join($mark)
            }

            fn read(text: &str) -> Option<Self> {
                let mut parts = text.split($mark);
                let value = Self { $($field: Field::read(parts.next()?)?),+ };
                parts.next().is_none().then_some(value)
            }
        }
    };
}
pub(crate) use joined;

/// Makes a [`Field`] of types that print and parse themselves, if the text passes the check.
macro_rules! as_text {
    ($($type:ty),+; $check:expr) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok().filter(|_| $check(text))
            }
        }
    )+};
}
as_text!(Token, Level; |_| true);
// A number has one spelling, without sign or leading zeros, so that it is passed on unchanged.
as_text!(u8, u32, u64, usize; |text: &str| text == "0" || !text.starts_with(['0', '+']));

/// Makes a [`Field`] of a type that is written as a number, given the conversions.
macro_rules! as_number {
    ($type:ty, $to_number:expr, $from_number:expr) => {
        impl Field for $type {
            fn write(&self) -> String {
                $to_number(*self).write()
            }

            fn read(text: &str) -> Option<Self> {
                Field::read(text).and_then($from_number)
            }
        }
    };
}
as_number!(bool, u8::from, |number: u8| (number < 2).then_some(number == 1));
as_number!(BestOf, BestOf::rounds, BestOf::new);
as_number!(Portrait, |Portrait(number)| number, |number| Some(Portrait(number)));
as_number!(Seat, Seat::index, Seat::new);

impl<T: Field> Field for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map_or_else(|| "-".to_owned(), T::write)
    }

    fn read(text: &str) -> Option<Self> {
        if text == "-" { Some(None) } else { T::read(text).map(Some) }
    }
}

/// A list of values that are one word each.
impl<T: Field> Field for Vec<T> {
    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<_>>().join(" ")
    }

    fn read(text: &str) -> Option<Self> {
        words(text).map(T::read).collect()
    }
}

/// Milliseconds, rounded up so that only what has run out reads as zero.
impl Field for Duration {
    fn write(&self) -> String {
        self.as_nanos().div_ceil(1_000_000).to_string()
    }

    fn read(text: &str) -> Option<Self> {
        u64::read(text).map(Self::from_millis).filter(|&time| time <= limits::LONGEST_WAIT)
    }
}

/// One digit for each seat, or `-` for nobody.
impl Field for Seats {
    fn write(&self) -> String {
        let digits = self.iter().map(|seat| seat.write());
        if self.is_empty() { "-".to_owned() } else { digits.collect() }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "" => None,
            "-" => Some(Self::NONE),
            _ => text.chars().map(|digit| Seat::new(digit.to_digit(10)? as usize)).collect(),
        }
    }
}

impl Field for Secret {
    fn write(&self) -> String {
        format!("{:032x}", self.0)
    }

    fn read(text: &str) -> Option<Self> {
        let is_whole = text.len() == 32 && !text.starts_with('+');
        u128::from_str_radix(text, 16).ok().filter(|_| is_whole).map(Self)
    }
}

/// Percent-encoded, as in a URL. A name that is too long is shortened.
impl Field for Name {
    fn write(&self) -> String {
        match self.as_str() {
            "-" => "%2D".to_owned(),
            name => name.replace('%', "%25").replace(':', "%3A").replace(' ', "%20"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        Some(GivenName::read(text)?.0.unwrap_or_else(|| Self::of_seat(Seat::FIRST)))
    }
}

/// A name as a peer gives it. Version 1 allows one with nothing to see in it, which is none.
pub(super) struct GivenName(pub(super) Option<Name>);

impl Field for GivenName {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('%');
        let mut bytes = parts.next()?.as_bytes().to_vec();
        for part in parts {
            let (code, rest) = part.split_at_checked(2)?;
            bytes.push(u8::from_str_radix(code, 16).ok()?);
            bytes.extend(rest.as_bytes());
        }
        let text = str::from_utf8(&bytes).ok().filter(|text| !text.trim().is_empty())?;
        Some(Self(Name::shortened(text)))
    }
}
