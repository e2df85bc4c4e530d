//! Opening the window.

use std::cell::Cell;

use crisscross_engine::Table;
use crisscross_ui::art::Art;
use crisscross_ui::{App, Start, fonts};
use iced::window;

use crate::cli::{Cli, Opening};
use crate::data::{Folder, Games};
use crate::files;
use crate::shell::Shell;

/// Runs the app until its window is closed.
pub(crate) fn run(cli: &Cli, opening: Opening) -> Result<(), String> {
    let folder = Folder::new(cli.data_folder());
    let mut games = Games::new(folder.clone());
    let mut start = Start::default();
    if let Opening::File(path) = &opening {
        match files::read(path) {
            Ok(table) => start.table = Some(table),
            // Someone who double-clicked a damaged file has no terminal to read this in.
            Err(why) if path.is_file() && has_display() => {
                eprintln!("crisscross: {} could not be opened. {why}", path.display());
                start.troubles.push(format!("{} could not be opened. {why}", path.display()));
            }
            Err(why) => return Err(format!("{} could not be opened. {why}", path.display())),
        }
    }
    if !has_display() {
        return Err("there is no screen to open a window on. Start Crisscross from your desktop."
            .to_owned());
    }
    start.preferences = folder.preferences(&mut start.troubles);
    match opening {
        Opening::Home => start.offers = games.offers(&mut start.troubles),
        Opening::Game(setup) => start.table = Some(Table::new(setup)),
        Opening::File(_) => {}
    }
    if cli.software_rendering {
        use_software_rendering();
    }

    // iced asks for a function that it could call again, though it never does.
    let parts = Cell::new(Some((start, games)));
    let boot = move || {
        let (start, games) =
            parts.take().unwrap_or_else(|| (Start::default(), Games::new(folder.clone())));
        Shell::new(start, folder.clone(), games)
    };
    let settings = iced::Settings {
        id: Some("crisscross".to_owned()),
        fonts: fonts::FILES.iter().map(|&font| font.into()).collect(),
        default_font: fonts::DEFAULT,
        ..iced::Settings::default()
    };
    iced::application(boot, Shell::update, Shell::view)
        .settings(settings)
        .window(window_settings())
        .subscription(Shell::subscription)
        .title(|shell: &Shell| shell.app.title())
        .theme(|shell: &Shell| shell.app.look())
        .scale_factor(|shell| shell.app.zoom())
        .run()
        .map_err(|error| format!("the window could not be opened: {error}"))
}

fn window_settings() -> window::Settings {
    const ICON_SIDE: u32 = 64;
    let mut settings = window::Settings {
        size: App::WINDOW,
        min_size: Some(App::SMALLEST_WINDOW),
        position: window::Position::Centered,
        icon: window::icon::from_rgba(
            Art::AppIcon.render(ICON_SIDE, ICON_SIDE),
            ICON_SIDE,
            ICON_SIDE,
        )
        .ok(),
        exit_on_close_request: false,
        ..window::Settings::default()
    };
    #[cfg(target_os = "linux")]
    "crisscross".clone_into(&mut settings.platform_specific.application_id);
    settings
}

/// Without this check, iced panics where there is none.
fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
}

#[allow(unsafe_code, reason = "iced takes its choice of renderer only from the environment")]
fn use_software_rendering() {
    // SAFETY: this runs before the program has started any other thread.
    unsafe { std::env::set_var("ICED_BACKEND", "tiny-skia") };
}
