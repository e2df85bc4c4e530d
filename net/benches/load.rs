//! How many players one `crisscross-server` carries. It reads `/proc`, so it needs Linux.
//!
//! Each room has two connections that speak the extensions, and makes one move a second in a 3x3
//! game that ends in a draw and a rematch. A move's time runs from just before it is written until
//! the opponent has read the new state, so it includes this program's own delays.
//!
//! ```text
//! cargo bench -p crisscross-net --bench load -- --connections 10000 --seconds 600
//! ```

use std::cell::RefCell;
use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt, TryStreamExt, stream};
use tokio::net::TcpStream;
use tokio::task::{JoinSet, LocalSet};
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SECOND: Duration = Duration::from_secs(1);
const DRAW: [&str; 9] = ["0,0", "1,0", "2,0", "1,1", "0,1", "2,1", "1,2", "0,2", "2,2"];
const REPORTS: u32 = 10;

#[derive(Parser)]
struct Arguments {
    /// Connections, two to a room
    #[arg(long, default_value_t = 10_000)]
    connections: u32,
    /// How long to measure, once every room is playing
    #[arg(long, default_value_t = 30)]
    seconds: u32,
    /// Run the server with a data folder
    #[arg(long)]
    store: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

struct Server(Child);

impl Server {
    fn resident_kb(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let kibibytes =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        Ok(kibibytes.ok_or("no VmRSS")?.trim().parse::<f64>()? * 1.024)
    }

    /// Linux counts processor time in hundredths of a second.
    fn processor_seconds(&self) -> Result<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let ticks = stat.rsplit(") ").next().unwrap_or_default().split(' ').skip(11).take(2);
        Ok(ticks.map(str::parse::<f64>).sum::<std::result::Result<f64, _>>()? / 100.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Player(WebSocketStream<TcpStream>);

impl Player {
    async fn connect(address: &str) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let mut player = Self(
            client_async_with_config(format!("ws://{address}"), stream, Some(config)).await?.0,
        );
        player.say("hello:1:Somebody").await?;
        Ok(player)
    }

    async fn say(&mut self, frame: &str) -> Result<()> {
        Ok(self.0.send(Message::text(frame)).await?)
    }

    /// What follows `start` in the next frame that begins with it.
    async fn until(&mut self, start: &str) -> Result<String> {
        loop {
            let Message::Text(frame) = self.0.next().await.ok_or("the server hung up")?? else {
                continue;
            };
            if let Some(rest) = frame.strip_prefix(start) {
                return Ok(rest.to_owned());
            } else if frame.starts_with("decline:") {
                return Err(frame.as_str().into());
            }
        }
    }
}

async fn open_room(address: &str) -> Result<[Player; 2]> {
    let (mut host, mut guest) = (Player::connect(address).await?, Player::connect(address).await?);
    host.say("host").await?;
    guest.say(&format!("join:{}", host.until("hosted:").await?)).await?;
    guest.until("room:").await?;
    guest.say("ready:1").await?;
    guest.until("room:").await?;
    host.say("ready:1").await?;
    host.say("start").await?;
    Ok([host, guest])
}

async fn play(
    mut players: [Player; 2],
    mut due: Instant,
    times: Rc<RefCell<Vec<Duration>>>,
) -> Result<()> {
    for round in 1.. {
        for player in &mut players {
            player.until("state:").await?;
        }
        for (turn, cell) in DRAW.into_iter().enumerate() {
            sleep_until(due).await;
            due += SECOND;
            let (mover, sent) = ((round + 1 + turn) % 2, Instant::now());
            players[mover].say(&format!("play:{round}.{turn}:mark {cell}")).await?;
            players[1 - mover].until("state:").await?;
            times.borrow_mut().push(sent.elapsed());
            players[mover].until("state:").await?;
        }
        for player in &mut players {
            player.say("msg:vote_restart").await?;
        }
    }
    Ok(())
}

fn percentiles(times: &mut [Duration]) -> String {
    times.sort_unstable();
    let at = |share: f64| times.get((times.len().saturating_sub(1) as f64 * share) as usize);
    [0.5, 0.99, 0.999, 1.0]
        .map(|share| format!("{:9.2}", at(share).map_or(f64::NAN, |t| t.as_secs_f64() * 1e3)))
        .concat()
}

async fn measure(Arguments { connections, seconds, store, .. }: Arguments) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_crisscross-server"));
    command.args(["--listen", "127.0.0.1:0", "--max-per-address", "0"]);
    if store {
        command.arg("--data-dir").arg(folder.path());
    }
    let mut server = Server(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let greeting = BufReader::new(server.0.stdout.take().ok_or("no output")?).lines().next();
    let address = greeting.ok_or("the server did not start")??.replace("listening on ", "");
    let empty_kb = server.resident_kb()?;

    // The rooms' moves are spread evenly over each second, and their games over nine.
    let (times, epoch, room_count) = (Rc::default(), Instant::now(), connections / 2);
    let mut rooms = JoinSet::new();
    let mut opening = stream::iter(0..room_count).map(|_| open_room(&address)).buffer_unordered(32);
    while let Some(players) = opening.try_next().await? {
        let offset = SECOND * DRAW.len() as u32 * rooms.len() as u32 / room_count;
        let due = epoch
            + offset
            + SECOND * epoch.elapsed().saturating_sub(offset).as_secs_f64().ceil() as u32;
        rooms.spawn_local(play(players, due, Rc::clone(&times)));
    }
    sleep_until(Instant::now().max(epoch + SECOND * DRAW.len() as u32) + SECOND).await;
    times.take();

    println!("{connections} connections; times in ms; the empty server takes {empty_kb:.0} KB");
    println!("  second  moves/s   median      99%    99.9%  slowest       MB  KB/connection");
    let (start, processor_before, mut all) =
        (Instant::now(), server.processor_seconds()?, Vec::new());
    let period = SECOND * seconds / REPORTS;
    for report in 1..=REPORTS {
        tokio::select! {
            () = sleep_until(start + period * report) => {}
            Some(ended) = rooms.join_next() => return ended?,
        }
        let (mut latest, kb) = (times.take(), server.resident_kb()?);
        let (second, rate) =
            (start.elapsed().as_secs_f64(), latest.len() as f64 / period.as_secs_f64());
        let (spread, each) = (percentiles(&mut latest), kb / f64::from(connections));
        println!("{second:8.0} {rate:8.0}{spread} {:8.1} {each:14.1}", kb / 1e3);
        all.push(latest);
    }
    let load = (server.processor_seconds()? - processor_before) / f64::from(seconds);
    let mut all = all.concat();
    println!("     all {:8.0}{}", all.len() as f64 / f64::from(seconds), percentiles(&mut all));
    println!("The server used {:.0}% of one core.", 100.0 * load);
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    LocalSet::new().run_until(measure(Arguments::parse())).await
}
