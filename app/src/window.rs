//! Opening the window.

use std::cell::Cell;
use std::net::TcpListener;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::thread;

use crisscross_audio::Speaker;
use crisscross_engine::Table;
use crisscross_ui::art::Art;
use crisscross_ui::{App, Destination, OnlineLaunch, Preferences, ShellText, Start, fonts};
use iced::{Task, window};

use crate::cli::{Cli, Opening};
use crate::data::{Folder, Writer};
use crate::shell::{Message, Shell};
use crate::system::{CurrentSystem, System};
use crate::{files, reader, renderer};

/// Runs the app until its window is closed.
pub(crate) fn run(cli: &Cli, opening: Opening) -> Result<ExitCode, String> {
    let folder = Folder::new(cli.data_folder());
    let mut start = Start::default();
    if let Opening::File(path) = &opening {
        match files::read(path) {
            Ok(table) => start.table = Some(table),
            Err(why) => {
                let message = format!("{} could not be opened. {why}", path.display());
                if !path.is_file() || !CurrentSystem::has_display() {
                    return Err(message);
                }
                eprintln!("crisscross: {message}");
                // Someone who double-clicked a damaged file has no terminal to read this in.
                start.troubles.push(format!("{} {why}", ShellText::FileUnread(path)));
            }
        }
    }
    if let Opening::Online(OnlineLaunch { destination, .. }) = &opening
        && let Destination::CreateHere(_, at) | Destination::CreateAnywhere(_, Some(at)) =
            destination
    {
        // A script that waits for the token has to hear of this by the exit code.
        TcpListener::bind(at).map_err(|error| format!("cannot listen on {at}: {error}"))?;
    }
    if !CurrentSystem::has_display() {
        return Err("there is no screen to open a window on. Start Crisscross from your desktop."
            .to_owned());
    }
    start.intro = true;
    start.asks_who = matches!(opening, Opening::Home);
    let mut writer = Writer::new(folder.clone(), &mut start.troubles);
    start.preferences = writer.preferences();
    cli.relay.iter().for_each(|relay| start.preferences.use_relay(relay.clone()));
    match opening {
        Opening::Home => start.offers = writer.offers(&mut start.troubles),
        Opening::Game(setup) => start.table = Some(Table::new(setup)),
        Opening::Online(launch) => start.outing = Some(launch),
        Opening::File(_) => {}
    }
    let gpu_attempt = renderer::choose(cli.software_rendering, &folder, &mut writer, &mut start);
    let uses_gpu = gpu_attempt.is_some();

    let speaker = (!cli.mute).then(Speaker::default);
    let window = window_settings(&start.preferences);
    match without_panic(|| show(window, || Shell::new(start, folder, writer, gpu_attempt, speaker)))
    {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(_) if let Some(advice) = CurrentSystem::missing_libraries() => Err(advice),
        Err(why) if uses_gpu && !renderer::HAS_DRAWN.load(Ordering::Relaxed) => {
            renderer::start_again_in_software().map_err(|_| why)
        }
        Err(why) => Err(why),
    }
}

/// Where it cannot have a window, iced more often panics than returns an error.
fn without_panic(show: impl FnOnce() -> iced::Result) -> Result<(), String> {
    static CAUSE: OnceLock<String> = OnceLock::new();
    let (window_thread, usual_hook) = (thread::current().id(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == window_thread {
            let place = panic.location().map(ToString::to_string).unwrap_or_default();
            CAUSE.get_or_init(|| {
                format!("{} ({place})", panic.payload_as_str().unwrap_or_default())
            });
        } else {
            usual_hook(panic);
        }
    }));
    let cause = match panic::catch_unwind(AssertUnwindSafe(show)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(error)) => error.to_string(),
        Err(_) => CAUSE.get().cloned().unwrap_or_default(),
    };
    Err(format!(
        "the window could not be shown. Start Crisscross again from your desktop; a game in \
         progress is kept.\n{cause}"
    ))
}

fn show(
    window: window::Settings,
    boot: impl FnOnce() -> (Shell, Task<Message>) + 'static,
) -> iced::Result {
    // iced asks for a function that it could call again, though it never does.
    let boot = Cell::new(Some(boot));
    let boot = move || boot.take().expect("the app is started once")();
    let settings = iced::Settings {
        id: Some("crisscross".to_owned()),
        fonts: fonts::FILES.iter().map(|&font| font.into()).collect(),
        default_font: fonts::DEFAULT,
        ..iced::Settings::default()
    };
    iced::application(boot, Shell::update, Shell::view)
        .settings(settings)
        .window(window)
        .subscription(Shell::subscription)
        .title(|shell: &Shell| shell.app.title())
        .theme(|shell: &Shell| shell.app.look())
        .scale_factor(|shell| shell.app.zoom())
        .run()
}

fn window_settings(preferences: &Preferences) -> window::Settings {
    const ICON_SIDE: u32 = 64;
    let icon = Art::app_icon(ICON_SIDE).render(ICON_SIDE, ICON_SIDE);
    window::Settings {
        // iced multiplies this by the zoom.
        size: preferences.window_size() * (1.0 / preferences.first_zoom()),
        min_size: Some(App::SMALLEST_WINDOW),
        position: window::Position::Centered,
        icon: window::icon::from_rgba(icon, ICON_SIDE, ICON_SIDE).ok(),
        visible: !reader::NEEDS_HIDDEN_WINDOW,
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "crisscross".to_owned(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}
