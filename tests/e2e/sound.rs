//! What the real app sends to a sound server, recorded from a sink that has no loudspeaker.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use crisscross_audio::{Frame, RATE, music};
use crisscross_ui::sound::interface;
use libtest_mimic::Trial;

use crate::support::{
    DESKTOP_TOOLS, Desktop, Process, Tool, Window, binary, running_games, wait_until,
};

const SOUND_TOOLS: &[Tool] = &[
    ("pulseaudio", "pulseaudio"),
    ("parec", "pulseaudio-utils"),
    ("/usr/share/alsa/alsa.conf.d/50-pulseaudio.conf", "libasound2-plugins"),
];
const SECOND: usize = RATE as usize;

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![&[DESKTOP_TOOLS, SOUND_TOOLS].concat();
        the_home_screen_plays_the_music_and_again_when_a_lost_device_returns,
        a_button_clicks_and_play_goes_on_quietly_when_the_device_has_gone,
    ]
}

/// A sound server of the desktop's own, whose only sink is being recorded.
struct Studio {
    recording: PathBuf,
    _processes: [Process; 2],
}

impl Studio {
    fn start(desktop: &Desktop) -> Self {
        let (socket, recording) = (desktop.home().join("sound"), desktop.home().join("recording"));
        let server = Process::spawn(
            (desktop.command("pulseaudio").stderr(Stdio::null()))
                .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"])
                .args(["-L", "module-null-sink sink_name=nowhere rate=48000 norewinds=1", "-L"])
                .arg(format!(
                    "module-native-protocol-unix auth-anonymous=1 socket={}",
                    socket.display()
                )),
        );
        wait_until("the sound server", || socket.exists());
        let alsa = format!("pcm.!default {{ type pulse server \"unix:{}\" }}", socket.display());
        fs::write(desktop.home().join("alsa.conf"), alsa).unwrap();
        let recorder = Process::spawn(
            (desktop
                .command("parec")
                .stdout(File::create(&recording).unwrap())
                .stderr(Stdio::null()))
            .args(["--device=nowhere.monitor", "--format=float32le", "--channels=1"])
            .args(["--latency-msec=50", &format!("--rate={RATE}")])
            .arg(format!("--server=unix:{}", socket.display())),
        );
        let studio = Self { recording, _processes: [recorder, server] };
        wait_until("the recording", || !studio.samples().is_empty());
        studio
    }

    fn samples(&self) -> Vec<f32> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect()
    }

    /// The recording from its first sound on.
    fn heard(&self) -> Vec<f32> {
        self.samples().into_iter().skip_while(|sample| sample.abs() < 0.002).collect()
    }
}

/// Opens the app with sound, and with its errors going to a file.
fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Window<'a> {
    let home = desktop.home();
    fs::write(home.join("settings.json"), r#"{"version": 1, "options": {"intro": false}}"#)
        .unwrap();
    let mut app = desktop.command(binary("crisscross"));
    app.args(arguments.split_whitespace()).arg("--data-dir").arg(home);
    // This takes the place of the system's set-up, so no real device can be reached.
    app.env("ALSA_CONFIG_PATH", home.join("alsa.conf"));
    // Wine goes straight to the server.
    app.env("PULSE_SERVER", home.join("sound"));
    desktop.launch(app.stderr(File::create(home.join("errors")).unwrap()))
}

fn mono(frames: &[Frame]) -> Vec<f32> {
    frames.iter().map(|[left, right]| left + right).collect()
}

/// How much `part` resembles the likest stretch of `whole`, from 0 to 1, whatever their volumes.
fn likeness(part: &[f32], whole: &[f32]) -> f32 {
    // Every so many samples say enough, and keep an unoptimised test quick.
    let step = part.len() / 200;
    let dot = |a: &[f32], b: &[f32]| (0..200).map(|at| a[at * step] * b[at * step]).sum::<f32>();
    let own = dot(part, part);
    let scores =
        whole.windows(part.len()).map(|at| dot(part, at) / (own * dot(at, at) + 1e-9).sqrt());
    scores.fold(0.0, f32::max)
}

fn the_home_screen_plays_the_music_and_again_when_a_lost_device_returns() {
    let desktop = Desktop::start();
    let studio = Studio::start(&desktop);
    let _window = open(&desktop, "");
    wait_until("three seconds of sound", || studio.heard().len() > 3 * SECOND);

    // A busy machine may leave gaps, so a few short stretches are looked for.
    let (heard, music) = (studio.heard(), mono(&music::render()));
    let mut parts = music[SECOND..2 * SECOND].chunks(SECOND / 8);
    assert!(parts.any(|part| likeness(part, &heard[SECOND / 2..3 * SECOND]) > 0.95));
    let bridge = &music[33 * SECOND..][..SECOND / 8];
    assert!(likeness(bridge, &heard[..3 * SECOND]) < 0.9, "anything would pass for the music");

    drop(studio);
    fs::remove_file(desktop.home().join("sound")).unwrap();
    let studio = Studio::start(&desktop);
    wait_until("the music to come back", || studio.heard().len() > SECOND);
}

fn a_button_clicks_and_play_goes_on_quietly_when_the_device_has_gone() {
    let desktop = Desktop::start();
    let studio = Studio::start(&desktop);
    let window = open(&desktop, "play --x human:Ann --o human:Bob");
    let click = mono(&interface::CLICK.render());
    let mut searched = 0;
    wait_until("a click", || {
        // The File menu opens or closes.
        window.click(36, 16);
        let samples = studio.samples();
        let fresh =
            &samples[std::mem::replace(&mut searched, samples.len().saturating_sub(click.len()))..];
        likeness(&click, fresh) > 0.9
    });

    drop(studio);
    // A click on the bare felt closes the menu, if it was left open.
    window.click(4, 790).press("5 1 9");
    wait_until("the moves", || {
        running_games(desktop.home()).iter().any(|game| game.position().progress() == 3)
    });
    window.close();
    assert_eq!(fs::read_to_string(desktop.home().join("errors")).unwrap(), "");
}
