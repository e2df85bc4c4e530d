//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use crisscross_engine::{Name, NameError, Player, Seat, Setup};
use crisscross_net::{Address, AnyInvite, Invite, Relay};
use crisscross_ui::{Destination, Language, OnlineLaunch};

use crate::games::{GameCommand, HostedGame};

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
    /// The language of the window and the manual, such as de [default: as in Options, or the system's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub(crate) language: Option<Language>,
    /// Draw without the graphics card
    #[arg(long, global = true)]
    pub(crate) software_rendering: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub(crate) mute: bool,
    /// The only relay to use for a game between homes [default: as in Options, or the public ones]
    #[arg(long, global = true, value_name = "URL")]
    pub(crate) relay: Option<Relay>,
    /// Only look for a graphics card. The app calls itself with this.
    #[arg(long, hide = true)]
    probe_graphics: bool,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Game(GameCommand),
    /// Create an online game, and print its token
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
        /// Show a QR code for the family's phones, and print its link
        #[arg(long)]
        phones: bool,
        /// With --phones: only show the table, and take no seat at it
        #[arg(long, requires = "phones")]
        no_seat: bool,
        #[command(flatten)]
        game: HostedGame,
        #[command(flatten)]
        player: OnlinePlayer,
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
        player: OnlinePlayer,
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
struct OnlinePlayer {
    /// What the others call you [default: as in Options]
    #[arg(long, value_parser = name)]
    name: Option<Name>,
    /// Tick the ready box. A host then lets everybody in, and starts as soon as the seats are full and ready
    #[arg(long)]
    ready: bool,
}

impl OnlinePlayer {
    fn going_to(&self, destination: Destination, takes_no_seat: bool) -> Intent {
        let mut launch = OnlineLaunch::new(destination);
        (launch.name, launch.ready) = (self.name.clone(), self.ready);
        launch.takes_no_seat = takes_no_seat;
        Intent::Window(Opening::Online(launch))
    }
}

fn name(text: &str) -> Result<Name, NameError> {
    Name::shortened(text).ok_or(NameError::Empty)
}

fn language(tag: &str) -> Result<Language, String> {
    let codes = || Vec::from_iter(Language::all().map(Language::code)).join(", ");
    Language::of_tag(tag).ok_or_else(|| format!("the languages are {}", codes()))
}

/// What the call asks for.
pub(crate) enum Intent {
    Window(Opening),
    Manual { output: Option<PathBuf> },
    Stats { computers: bool },
    ProbeGraphics,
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
        let command = match (&self.command, &self.file) {
            _ if self.probe_graphics => return Intent::ProbeGraphics,
            (None, file) => {
                return Intent::Window(file.clone().map_or(Opening::Home, Opening::File));
            }
            (Some(_), Some(_)) => usage_error("give either a file or a command, not both"),
            (Some(command), None) => command,
        };
        match command {
            Command::Game(command) => Intent::Window(Opening::Game(setup(command))),
            Command::Host { server, listen, internet, phones, no_seat, game, player } => {
                let mut settings =
                    game.settings(*phones && !player.ready).unwrap_or_else(|why| usage_error(why));
                settings.is_family_table = *phones;
                let destination = match (server, listen) {
                    _ if *internet => Destination::CreateAnywhere(settings, *listen),
                    (Some(server), _) => Destination::CreateOn(settings, server.clone()),
                    (None, Some(listen)) => Destination::CreateHere(settings, *listen),
                    (None, None) => Destination::Create(settings),
                };
                player.going_to(destination, *no_seat)
            }
            Command::Join { invite, server, player } => {
                let invite = match (invite.clone(), server.clone()) {
                    (AnyInvite::Anywhere(_), Some(_)) => {
                        usage_error("a long token needs no server")
                    }
                    (AnyInvite::Room(Invite { token, address: None, .. }), server) => {
                        AnyInvite::Room(Invite::new(token, server))
                    }
                    (complete, _) => complete,
                };
                player.going_to(Destination::Join(invite), false)
            }
            Command::Stats { computers } => Intent::Stats { computers: *computers },
            Command::Manual { output } => Intent::Manual { output: output.clone() },
        }
    }

    pub(crate) fn data_folder(&self) -> PathBuf {
        let system = || dirs::data_dir().unwrap_or_else(std::env::temp_dir).join("crisscross");
        self.data_dir.clone().unwrap_or_else(system)
    }
}

fn setup(command: &GameCommand) -> Setup {
    let (rules, seats) = command.rules_and_seats().unwrap_or_else(|why| usage_error(why));
    let players = seats.iter().enumerate().map(|(index, text)| {
        Player::parse(text, Seat::new(index).unwrap_or_default())
            .unwrap_or_else(|why| usage_error(why))
    });
    let setup = Setup::new(rules, players.collect()).unwrap_or_else(|why| usage_error(why));
    setup.with_house_rules(command.house_rules())
}

fn usage_error(why: impl std::fmt::Display) -> ! {
    Cli::command().error(ErrorKind::ValueValidation, why).exit()
}

#[cfg(test)]
mod tests {
    use crisscross_engine::HouseRules;

    use super::*;

    fn house_rules(call: &str) -> HouseRules {
        match Cli::parse_from(call.split(' ')).intent() {
            Intent::Window(Opening::Game(setup)) => setup.house_rules(),
            _ => panic!("{call} opens no game"),
        }
    }

    #[test]
    fn qwixx_has_the_usual_house_rules_and_real_dice_on_request() {
        let mut expected = HouseRules::usual();
        assert_eq!(house_rules("crisscross qwixx --seat human:Ann"), expected);
        expected.real_dice = true;
        assert_eq!(house_rules("crisscross qwixx --real-dice --seat human:Ann"), expected);
        assert_eq!(house_rules("crisscross play --x easy --o easy"), HouseRules::default());
    }
}
