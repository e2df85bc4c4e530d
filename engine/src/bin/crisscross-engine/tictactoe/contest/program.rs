//! A five-in-a-row program, run as a child process and spoken to in the Gomocup protocol.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::lines::read_line;

/// How a program let a game down.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("could not be run: {0}")]
    Launch(io::Error),
    #[error("stopped")]
    Gone,
    #[error("did not answer in time")]
    Late,
    #[error("answered \"{0:.80}\"")]
    Answer(String),
}

/// A running program, which ends when this is dropped.
#[derive(Debug)]
pub(super) struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    answered: Instant,
}

impl Program {
    /// The most lines to keep while nobody is listening.
    const BACKLOG: usize = 1024;
    /// How long a program gets to end by itself.
    const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
    /// Some programs miss a command that comes straight after their answer.
    const COMMAND_DELAY: Duration = Duration::from_millis(3);

    /// Runs `command`: the path of a program, or a program and its arguments between spaces.
    pub(super) fn launch(command: &str) -> Result<Self, Fault> {
        let is_path = Path::new(command).is_file();
        let words = if is_path { vec![command] } else { command.split_whitespace().collect() };
        let mut process = Command::new(words.first().unwrap_or(&""));
        process.args(words.iter().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = process.spawn().map_err(Fault::Launch)?;
        let (input, printed) = child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Gone)?;

        let (sender, output) = mpsc::sync_channel(Self::BACKLOG);
        let program = Self { child, input, output, answered: Instant::now() };
        let listen = move || {
            let mut printed = BufReader::new(printed);
            while let Ok(Some(line)) = read_line(&mut printed) {
                if line.is_ok_and(|line| sender.send(line).is_err()) {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(listen).map_err(Fault::Launch)?;
        Ok(program)
    }

    pub(super) fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{lines}\n").as_bytes()).map_err(|_| Fault::Gone)
    }

    /// Waits until the program can be expected to listen again.
    pub(super) fn wait_until_ready(&self) {
        thread::sleep(Self::COMMAND_DELAY.saturating_sub(self.answered.elapsed()));
    }

    /// Sends `lines`, and gives the move that comes back within `timeout`, as it was written.
    pub(super) fn ask_for_move(&mut self, lines: &str, timeout: Duration) -> Result<String, Fault> {
        self.ask(lines, timeout, |line| line.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// Sends `line`, and waits for `OK`.
    pub(super) fn confirm(&mut self, line: &str, timeout: Duration) -> Result<(), Fault> {
        self.wait_until_ready();
        self.ask(line, timeout, |line| line.eq_ignore_ascii_case("OK")).map(drop)
    }

    /// Programs greet and think aloud in many ways, so all but an answer or a refusal is skipped.
    fn ask(
        &mut self,
        lines: &str,
        timeout: Duration,
        is_answer: fn(&str) -> bool,
    ) -> Result<String, Fault> {
        let asked = Instant::now();
        self.send(lines)?;
        loop {
            let left = timeout.checked_sub(asked.elapsed()).ok_or(Fault::Late)?;
            match self.output.recv_timeout(left) {
                Ok(line) if is_answer(&line) => {
                    self.answered = Instant::now();
                    return Ok(line);
                }
                Ok(line) if is_refusal(&line) => return Err(Fault::Answer(line)),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return Err(Fault::Late),
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Gone),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Each of these fails only if the program has ended already.
        let _ = self.ask("END", Self::EXIT_TIMEOUT, |_| false);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn is_refusal(line: &str) -> bool {
    ["ERROR", "UNKNOWN"].iter().any(|word| line.starts_with(word))
}
