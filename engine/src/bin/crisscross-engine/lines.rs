//! Answering standard input, a line at a time.

use std::fmt::Display;
use std::io::{self, BufRead, ErrorKind, Read, Write};

use crate::Failure;

/// The most bytes in a question. A full 25x25 board takes under 4,000.
const LONGEST_LINE: usize = 64 * 1024;

/// Gives `answer` each line of standard input, trimmed, and prints its reply at once.
///
/// Every line gets exactly one line back. One that is refused, too long or not UTF-8 gets
/// `{"error":"..."}`, and the next is read as usual. A reader that goes away ends the work quietly.
pub(crate) fn answer_each_line<A: Display, E: Display>(
    answer: impl FnMut(&str) -> Result<A, E>,
) -> Result<(), Failure> {
    ignore_broken_pipe(serve(io::stdin().lock(), io::stdout().lock(), answer))
}

/// The failure to read or write, unless it is only that the reader has gone away.
pub(crate) fn ignore_broken_pipe(outcome: io::Result<()>) -> Result<(), Failure> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}

/// The next line from a source that cannot be trusted, trimmed, or why it was skipped. At the end
/// it gives `None`.
pub(crate) fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, String>>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    Ok(Some(if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        Err(format!("The line is longer than {LONGEST_LINE} bytes"))
    } else if let Ok(text) = str::from_utf8(&line) {
        // Some Windows programs start their output with a byte order mark.
        Ok(text.trim_start_matches('\u{FEFF}').trim().to_owned())
    } else {
        Err("The line is not UTF-8 text".to_owned())
    }))
}

fn serve<A: Display, E: Display>(
    mut input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(&str) -> Result<A, E>,
) -> io::Result<()> {
    while let Some(line) = read_line(&mut input)? {
        match line.and_then(|line| answer(&line).map_err(|why| why.to_string())) {
            Ok(reply) => writeln!(output, "{reply}")?,
            Err(why) => writeln!(output, "{}", serde_json::json!({ "error": why }))?,
        }
        output.flush()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lengths(input: &[u8]) -> Vec<String> {
        let mut output = Vec::new();
        let measure = |line: &str| if line == "no" { Err("say \"yes\"") } else { Ok(line.len()) };
        serve(input, &mut output, measure).unwrap();
        output.lines().map(Result::unwrap).collect()
    }

    #[test]
    fn every_line_gets_one_answer_whatever_its_ending() {
        assert_eq!(lengths("\u{FEFF}a\r\n\n bb \nccc".as_bytes()), ["1", "0", "2", "3"]);
    }

    #[test]
    fn a_refused_or_unreadable_line_does_not_stop_the_next() {
        assert_eq!(
            lengths(b"no\n\xFF\na\n"),
            [r#"{"error":"say \"yes\""}"#, r#"{"error":"The line is not UTF-8 text"}"#, "1"]
        );
    }

    #[test]
    fn a_line_over_the_limit_is_skipped_whole() {
        let longest = "a".repeat(LONGEST_LINE);
        let answers =
            lengths(format!("{longest}\n{longest}a\n{longest}{longest}aa\nb\n").as_bytes());
        let too_long = r#"{"error":"The line is longer than 65536 bytes"}"#;
        assert_eq!(answers, ["65536", too_long, too_long, "1"]);
    }
}
