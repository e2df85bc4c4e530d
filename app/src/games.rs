//! The commands that name a game.

use clap::{Args, Subcommand, ValueEnum};
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, NamedMode, Size};
use crisscross_engine::{HouseRules, ParsePlayerError, Player, Rules, Seat};
use crisscross_net::Settings;

#[derive(Debug, Subcommand)]
pub(crate) enum GameCommand {
    /// Go straight to a game of Tic Tac Toe
    Play {
        #[command(flatten)]
        board: Board,
        /// classic, exact, misere, gravity, vanishing, rocks or ultimate
        #[arg(long, value_name = "M", default_value_t)]
        mode: NamedMode,
        /// Who starts: human:NAME, idiot, easy, medium, hard, impossible or mastermind
        #[arg(long, value_name = "SEAT", value_parser = seat)]
        x: String,
        /// Who plays second
        #[arg(long, value_name = "SEAT", value_parser = seat)]
        o: String,
    },
    /// Go straight to a game of Qwixx
    Qwixx {
        /// classic, mixed-colours, mixed-numbers or bonus
        #[arg(long, value_name = "S", default_value_t)]
        sheet: Sheet,
        /// Roll your own dice, and type or tap what fell
        #[arg(long)]
        real_dice: bool,
        /// human:NAME or a level, once for each of up to five players; the first rolls
        #[arg(long = "seat", value_name = "SEAT", value_parser = seat, required = true)]
        seats: Vec<String>,
    },
}

impl GameCommand {
    pub(crate) fn rules_and_seats(&self) -> Result<(Rules, Vec<String>), String> {
        Ok(match self {
            Self::Play { board, mode, x, o } => (board.rules(*mode)?, vec![x.clone(), o.clone()]),
            Self::Qwixx { sheet, seats, .. } => (Rules::Qwixx(*sheet), seats.clone()),
        })
    }

    /// They are never those of the settings, so that a script gets the same game everywhere.
    pub(crate) fn house_rules(&self) -> HouseRules {
        match self {
            Self::Play { .. } => HouseRules::default(),
            Self::Qwixx { real_dice, .. } => {
                let mut rules = HouseRules::usual();
                rules.real_dice = *real_dice;
                rules
            }
        }
    }
}

/// Checks a seat. It stays text for now, since its default name depends on its place.
fn seat(text: &str) -> Result<String, ParsePlayerError> {
    Player::parse(text, Seat::FIRST).map(|_| text.to_owned())
}

#[derive(Debug, Args)]
pub(crate) struct Board {
    /// WIDTHxHEIGHTxLINE: sides of 3 to 25, and a line that fits [default: 3x3x3]
    #[arg(long, value_name = "B")]
    board: Option<Size>,
}

impl Board {
    fn rules(&self, mode: NamedMode) -> Result<Rules, String> {
        let (size, mode) = mode.on(self.board).map_err(|why| why.to_string())?;
        Ok(Rules::TicTacToe(tictactoe::Rules::drawn(size, mode, &mut rand::rng())))
    }
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum GameName {
    Tictactoe,
    Qwixx,
}

/// What a new room is to play.
#[derive(Debug, Args)]
pub(crate) struct HostedGame {
    /// Which game
    #[arg(long, value_enum, default_value_t = GameName::Tictactoe)]
    game: GameName,
    #[command(flatten)]
    board: Board,
    /// For Tic Tac Toe: classic, exact, misere, gravity, vanishing, rocks or ultimate
    #[arg(long, value_name = "M", default_value_t)]
    mode: NamedMode,
    /// For Qwixx: classic, mixed-colours, mixed-numbers or bonus
    #[arg(long, value_name = "S", default_value_t)]
    sheet: Sheet,
    /// How many may sit down [default: 2, or with --phones and no --ready as many as can play]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
}

impl HostedGame {
    /// Unless the seats are given, there are two or, if it `takes_all`, as many as can play.
    pub(crate) fn settings(&self, takes_all: bool) -> Result<Settings, String> {
        let mut settings = Settings::new(match self.game {
            GameName::Tictactoe => self.board.rules(self.mode)?,
            GameName::Qwixx => Rules::Qwixx(self.sheet),
        });
        let most = *settings.rules.seat_counts().end();
        settings.seats = self.seats.unwrap_or(if takes_all { most } else { settings.seats });
        let why = format!("{} online needs from 2 to {most} seats", settings.rules.title());
        Some(settings).filter(Settings::is_valid).ok_or(why)
    }
}
