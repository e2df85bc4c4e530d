//! Starting on a computer whose graphics card cannot be relied on.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use libtest_mimic::Trial;

use crate::leaving::TWO_PEOPLE;
use crate::support::{
    DESKTOP_TOOLS, Desktop, LAVAPIPE, Process, Window, binary, running_games, wait_until,
};

pub(crate) fn trials() -> Vec<Trial> {
    crate::trials![&[DESKTOP_TOOLS, &[LAVAPIPE]].concat();
        an_emulated_card_is_passed_over_and_no_setting_changes,
        a_right_to_left_name_plays_under_wgpu,
        the_flag_overrules_a_request_for_wgpu,
        a_start_that_died_after_its_first_frame_changes_nothing,
        a_driver_that_hangs_is_given_up_on,
        a_start_that_died_looking_for_a_card_switches_to_software,
        a_display_that_is_not_there_gets_a_message_and_changes_no_setting,
    ]
}

fn has_switched_to_software(data: &Path) -> bool {
    fs::read_to_string(data.join("settings.json"))
        .is_ok_and(|json| json.contains("\"software_rendering\": true"))
}

/// Makes a move, which shows that the window is up and has chosen its renderer.
fn make_a_move(window: &Window<'_>, data: &Path) {
    window.press("5");
    wait_until("the move", || {
        running_games(data).iter().any(|game| game.position().progress() > 0)
    });
}

fn has_loaded(window: &Window<'_>, library: &str) -> bool {
    let maps = fs::read_to_string(format!("/proc/{}/maps", window.process.0.id())).unwrap();
    maps.contains(library)
}

fn draws_with_lavapipe(window: &Window<'_>) -> bool {
    has_loaded(window, "libvulkan_lvp")
}

fn an_emulated_card_is_passed_over_and_no_setting_changes() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.open(data, TWO_PEOPLE);
    make_a_move(&window, data);
    assert!(!has_loaded(&window, "libLLVM"), "the driver's libraries would stay in memory");
    window.close();
    assert!(!has_switched_to_software(data) && !data.join("starting").exists());
}

fn a_right_to_left_name_plays_under_wgpu() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.launch(&mut desktop.app_with_wgpu(data, "play --x human:علي --o easy"));
    wait_until("the first frame", || !data.join("starting").exists());
    make_a_move(&window, data);
    wait_until("the answer", || {
        running_games(data).iter().any(|game| game.position().progress() == 2)
    });
    assert!(draws_with_lavapipe(&window));
    window.close();
    let kept = crisscross_engine::record::open(&data.join("resume.save")).unwrap();
    assert_eq!(kept.setup().players()[0].name.as_str(), "علي");
}

fn the_flag_overrules_a_request_for_wgpu() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window =
        desktop.launch(desktop.app_with_wgpu(data, TWO_PEOPLE).arg("--software-rendering"));
    make_a_move(&window, data);
    assert!(!draws_with_lavapipe(&window));
}

fn a_start_that_died_after_its_first_frame_changes_nothing() {
    let desktop = Desktop::start();
    let data = desktop.home();
    let window = desktop.launch(&mut desktop.app_with_wgpu(data, TWO_PEOPLE));
    wait_until("the first frame", || !data.join("starting").exists());
    window.kill();
    desktop.open(data, "").close();
    assert!(!has_switched_to_software(data));
}

/// Vulkan hangs while it reads this driver's description, which is a pipe that stays empty.
fn app_with_a_hanging_driver(desktop: &Desktop) -> (Command, PathBuf) {
    let driver = desktop.home().join("driver.json");
    assert!(Command::new("mkfifo").arg(&driver).status().unwrap().success());
    let mut app = desktop.app(desktop.home(), TWO_PEOPLE);
    app.env("VK_ICD_FILENAMES", &driver).env_remove("VK_LOADER_DRIVERS_SELECT");
    (app, driver)
}

fn a_driver_that_hangs_is_given_up_on() {
    let desktop = Desktop::start();
    let window = desktop.launch(&mut app_with_a_hanging_driver(&desktop).0);
    make_a_move(&window, desktop.home());
}

fn a_start_that_died_looking_for_a_card_switches_to_software() {
    let desktop = Desktop::start();
    let (data, (mut app, driver)) = (desktop.home(), app_with_a_hanging_driver(&desktop));
    let hanging = Process::spawn(&mut app);
    let writer = thread::spawn(|| File::create(driver).unwrap());
    wait_until("the driver to be opened", || writer.is_finished());
    drop(hanging);

    desktop.launch(&mut app).close();
    assert!(has_switched_to_software(data) && !data.join("starting").exists());
}

fn a_display_that_is_not_there_gets_a_message_and_changes_no_setting() {
    let desktop = Desktop::start();
    let mut app = desktop.command(binary("crisscross"));
    app.env("WAYLAND_DISPLAY", "missing").arg("--data-dir").arg(desktop.home());
    let output = app.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();

    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("the window could not be shown") && !said.contains("panicked"), "{said}");
    assert!(
        !desktop.home().join("starting").exists() && !desktop.home().join("settings.json").exists()
    );
}
