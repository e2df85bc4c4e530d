//! Tic Tac Toe on the wire. Its classic form is all that a plain client knows.

pub(super) mod view;

use crisscross_engine::Rules;
use crisscross_engine::tictactoe::{self, Cell, Mode, NamedMode, Size};

use crate::Settings;
use crate::protocol::field::{Field, Fields, Reader, Writer, joined};

pub(crate) const CLASSIC_ONLY_ADVICE: &str =
    "The other player's program knows only classic Tic Tac Toe without a timer. Choose that.";

joined!(Cell { x, y } by ",");

pub(super) fn write_rules(rules: &tictactoe::Rules) -> String {
    let start = format!("{} {}", rules.size(), rules.named_mode());
    rules.rocks().iter().fold(start, |text, rock| text + " " + &rock.write())
}

pub(super) fn read_rules(words: &[&str]) -> Option<tictactoe::Rules> {
    let [size, mode, rocks @ ..] = words else { return None };
    let rocks: Vec<_> = rocks.iter().copied().map(Cell::read).collect::<Option<_>>()?;
    let (size, mode) = mode.parse::<NamedMode>().ok()?.on(Some(size.parse().ok()?)).ok()?;
    tictactoe::Rules::new(size, mode, &rocks).ok()
}

/// The fields of `msg:start`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Start {
    /// The board.
    pub size: Size,
    /// Whether the frame's receiver moves first, and not its sender.
    pub receiver_first: bool,
}

impl Fields for Start {
    fn put(&self, frame: Writer) -> Writer {
        let Self { size, receiver_first } = self;
        frame.put_all(&[size.width(), size.height(), size.line()]).put(receiver_first)
    }

    fn take(frame: &mut Reader<'_>) -> Option<Self> {
        let size = Size::new(frame.take()?, frame.take()?, frame.take()?).ok()?;
        Some(Self { size, receiver_first: frame.take()? })
    }
}

impl Start {
    /// How a game of `rules` begins for a plain client, if it has a board.
    pub(crate) const fn of(rules: &Rules, receiver_first: bool) -> Option<Self> {
        let Rules::TicTacToe(rules) = rules else { return None };
        Some(Self { size: rules.size(), receiver_first })
    }

    pub(crate) fn rules(self) -> Rules {
        Rules::TicTacToe(tictactoe::Rules::classic(self.size))
    }
}

impl Settings {
    /// Whether a plain client can play this. It knows only the classic rules, and could not be
    /// told of a move that a timer made for it.
    pub fn suits_plain_clients(&self) -> bool {
        matches!(&self.rules, Rules::TicTacToe(rules) if rules.mode() == Mode::Classic)
            && self.timer.is_none()
            && self.suits_version_1()
    }

    /// Whether version 1 of the protocol has a word for the game.
    pub(crate) const fn suits_version_1(&self) -> bool {
        !matches!(&self.rules, Rules::TicTacToe(rules) if rules.is_ultimate())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Rules::TicTacToe(tictactoe::Rules::default()))
    }
}
