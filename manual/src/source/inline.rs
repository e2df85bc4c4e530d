//! The markup inside a sentence.

pub(crate) type Text = Vec<Span>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) markup: Markup,
    pub(crate) words: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Markup {
    Plain,
    Strong,
    /// The label of something on the screen.
    Button,
    /// A key, or several joined by `+`.
    Key,
    /// The title of a chapter or section.
    Link,
}

const BRACKETS: [(char, char, Markup); 4] = [
    ('*', '*', Markup::Strong),
    ('[', ']', Markup::Button),
    ('{', '}', Markup::Key),
    ('<', '>', Markup::Link),
];

pub(super) fn parse(line: &str) -> Result<Text, String> {
    let (mut text, mut plain) = (Text::new(), String::new());
    let line = curl_quotes(line);
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match BRACKETS.into_iter().find(|&(open, ..)| open == letter) {
            Some((open, close, markup)) => {
                let (words, rest) = (letters.as_str().split_once(close))
                    .ok_or_else(|| format!("this {open} has no {close}"))?;
                text.push(Span { markup: Markup::Plain, words: std::mem::take(&mut plain) });
                text.push(Span { markup, words: words.to_owned() });
                letters = rest.chars();
            }
            None if letter == '\\' => plain.extend(letters.next()),
            None => plain.push(letter),
        }
    }
    text.push(Span { markup: Markup::Plain, words: plain });
    text.retain(|span| !span.words.is_empty());
    Ok(text)
}

/// Turns a keyboard's straight quotation marks into a printer's.
pub(super) fn curl_quotes(words: &str) -> String {
    let before = std::iter::once(' ').chain(words.chars());
    let curl = |(letter, before): (char, char)| match (letter, matches!(before, ' ' | '(')) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => letter,
    };
    words.chars().zip(before).map(curl).collect()
}
