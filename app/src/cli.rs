//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use crisscross_engine::qwixx::Sheet;
use crisscross_engine::tictactoe::{self, Mode, Size};
use crisscross_engine::{Name, NameError, ParsePlayerError, Player, Rules, Seat, Setup};
use crisscross_net::{Address, AnyInvite, Invite, Relay, Settings};
use crisscross_ui::{Destination, OnlineLaunch};

/// Tic Tac Toe and Qwixx, at one table.
#[derive(Debug, Parser)]
#[command(name = "crisscross", version)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A saved game, a text record, or a .psq or SGF file to open
    file: Option<PathBuf>,

    /// Where games and settings are kept [default: the system's folder for application data]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Draw without the graphics card
    #[arg(long, global = true)]
    pub(crate) software_rendering: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub(crate) mute: bool,
    /// The only relay to use for a game between homes [default: as in Options, or the public ones]
    #[arg(long, global = true, value_name = "URL")]
    pub(crate) relay: Option<Relay>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Go straight to a game of Tic Tac Toe
    Play {
        /// WIDTHxHEIGHTxLINE: sides of 3 to 25, and a line that fits
        #[arg(long, value_name = "B", default_value_t)]
        board: Size,
        /// classic, exact, misere, gravity, vanishing or rocks
        #[arg(long, value_name = "M", default_value_t)]
        mode: Mode,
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
        /// human:NAME or a level, once for each of up to five players; the first rolls
        #[arg(long = "seat", value_name = "SEAT", value_parser = seat, required = true)]
        seats: Vec<String>,
    },
    /// Create an online game of Tic Tac Toe, and print its token
    Host {
        /// Keep the game on this server: ws://HOST:PORT or wss://... [default: as in Options]
        #[arg(long, value_name = "URL", conflicts_with = "listen")]
        server: Option<Address>,
        /// Keep the game in this app, listening at IP:PORT
        #[arg(long, value_name = "ADDR")]
        listen: Option<SocketAddr>,
        /// Let friends in other homes join too, with the help of relays
        #[arg(long, conflicts_with = "server")]
        internet: bool,
        /// WIDTHxHEIGHTxLINE: sides of 3 to 25, and a line that fits
        #[arg(long, value_name = "B", default_value_t)]
        board: Size,
        #[command(flatten)]
        entrant: Entrant,
    },
    /// Join an online game
    Join {
        /// The game's token, short or long, or an invite: TOKEN@ADDRESS
        #[arg(value_name = "TOKEN")]
        invite: AnyInvite,
        /// The server that has the game [default: this network, and the server in Options]
        #[arg(long, value_name = "URL")]
        server: Option<Address>,
        #[command(flatten)]
        entrant: Entrant,
    },
    /// Open the manual
    Manual {
        /// Write the PDF to this file instead
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Print every profile and its figures as JSON
    Stats {
        /// Print the six computer players too
        #[arg(long)]
        computers: bool,
    },
}

/// Who goes to an online game.
#[derive(Debug, Args)]
struct Entrant {
    /// What the others call you [default: as in Options]
    #[arg(long, value_parser = name)]
    name: Option<Name>,
    /// Tick the ready box. A host then lets everybody in, and starts as soon as the seats are full and ready
    #[arg(long)]
    ready: bool,
}

impl Entrant {
    fn going_to(&self, destination: Destination) -> Opening {
        let mut outing = OnlineLaunch::new(destination);
        (outing.name, outing.ready) = (self.name.clone(), self.ready);
        Opening::Online(outing)
    }
}

fn name(text: &str) -> Result<Name, NameError> {
    Name::shortened(text).ok_or(NameError::Empty)
}

/// Checks a seat. It stays text for now, since its default name depends on its place.
fn seat(text: &str) -> Result<String, ParsePlayerError> {
    Player::parse(text, Seat::FIRST).map(|_| text.to_owned())
}

/// What the call asks for.
pub(crate) enum Intent {
    Window(Opening),
    Manual { output: Option<PathBuf> },
    Stats { computers: bool },
}

/// What the window opens on.
pub(crate) enum Opening {
    Home,
    File(PathBuf),
    Game(Setup),
    Online(OnlineLaunch),
}

impl Cli {
    /// Ends the program, as clap does, if the arguments do not go together.
    pub(crate) fn intent(&self) -> Intent {
        Intent::Window(match (&self.command, &self.file) {
            (None, None) => Opening::Home,
            (None, Some(file)) => Opening::File(file.clone()),
            (Some(_), Some(_)) => wrong_call("give either a file or a command, not both"),
            (Some(Command::Play { board, mode, x, o }), None) => game(
                Rules::TicTacToe(tictactoe::Rules::drawn(*board, *mode, &mut rand::rng())),
                [x, o],
            ),
            (Some(Command::Qwixx { sheet, seats }), None) => game(Rules::Qwixx(*sheet), seats),
            (Some(Command::Host { server, listen, internet, board, entrant }), None) => {
                let rules = tictactoe::Rules::drawn(*board, Mode::Classic, &mut rand::rng());
                let settings = Settings::new(Rules::TicTacToe(rules));
                entrant.going_to(match (server, listen) {
                    _ if *internet => Destination::CreateAnywhere(settings, *listen),
                    (Some(server), _) => Destination::CreateOn(settings, server.clone()),
                    (None, Some(listen)) => Destination::CreateHere(settings, *listen),
                    (None, None) => Destination::Create(settings),
                })
            }
            (Some(Command::Join { invite, server, entrant }), None) => {
                entrant.going_to(Destination::Join(match (invite.clone(), server.clone()) {
                    (AnyInvite::Anywhere(_), Some(_)) => wrong_call("a long token needs no server"),
                    (AnyInvite::Room(Invite { token, address: None, .. }), server) => {
                        AnyInvite::Room(Invite::new(token, server))
                    }
                    (complete, _) => complete,
                }))
            }
            (Some(Command::Stats { computers }), None) => {
                return Intent::Stats { computers: *computers };
            }
            (Some(Command::Manual { output }), None) => {
                return Intent::Manual { output: output.clone() };
            }
        })
    }

    pub(crate) fn data_folder(&self) -> PathBuf {
        let system = || dirs::data_dir().unwrap_or_else(std::env::temp_dir).join("crisscross");
        self.data_dir.clone().unwrap_or_else(system)
    }
}

fn game<'a>(rules: Rules, seats: impl IntoIterator<Item = &'a String>) -> Opening {
    let player = |(index, text): (usize, &String)| {
        Player::parse(text, Seat::new(index).unwrap_or_default())
            .unwrap_or_else(|why| wrong_call(why))
    };
    let setup = Setup::new(rules, seats.into_iter().enumerate().map(player).collect());
    Opening::Game(setup.unwrap_or_else(|why| wrong_call(why)))
}

fn wrong_call(why: impl std::fmt::Display) -> ! {
    Cli::command().error(ErrorKind::ValueValidation, why).exit()
}
