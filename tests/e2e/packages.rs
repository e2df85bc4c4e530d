//! What only a package or Windows has. `.ci/packages` and `.ci/windows` run these.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use libtest_mimic::Trial;

use crate::leaving::{TWO_PEOPLE, wait_for_marks};
use crate::support::{DESKTOP_TOOLS, Desktop, binary, wait_until};

/// Names the folder that the .deb was unpacked into.
const DEB: &str = "CRISSCROSS_DEB";
/// Names the folder that holds `old-setup.exe` and `new-setup.exe`.
const INSTALLERS: &str = "CRISSCROSS_INSTALLERS";
const SAVE: &[u8] = include_bytes!("../../engine/tests/samples/0.1.0/tictactoe.save");

pub(crate) fn trials() -> Vec<Trial> {
    if env::var_os(DEB).is_some() {
        crate::trials![DESKTOP_TOOLS; a_linux_desktop_opens_a_save_with_either_ending]
    } else if env::var_os(INSTALLERS).is_some() {
        crate::trials![DESKTOP_TOOLS;
            the_windows_dialogs_save_and_open_a_game,
            windows_installs_upgrades_opens_a_save_and_uninstalls,
        ]
    } else {
        Vec::new()
    }
}

fn folder(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap().into()
}

/// Writes a saved game, and says how many moves it has.
fn write_save(path: &Path) -> usize {
    fs::write(path, SAVE).unwrap();
    crisscross_engine::record::open(path).unwrap().position().progress()
}

fn a_linux_desktop_opens_a_save_with_either_ending() {
    for name in ["Zoë's game.crisscross", "old.save"] {
        let desktop = Desktop::start();
        let (file, usr) = (desktop.home().join(name), folder(DEB).join("usr"));
        let marks = write_save(&file);
        let mut open = desktop.command("gio");
        open.env("XDG_DATA_DIRS", format!("{}/share:/usr/share", usr.display()));
        open.env("PATH", format!("{}/bin:/usr/bin", usr.display()));
        let window = desktop.launch_through(open.arg("open").arg(file));
        wait_for_marks(&desktop.home().join(".local/share/crisscross"), marks);
        window.close();
    }
}

fn on_drive_z(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

fn the_windows_dialogs_save_and_open_a_game() {
    let desktop = Desktop::start();
    let (data, typed) = (desktop.home(), desktop.home().join("My game"));
    let window = desktop.open(data, TWO_PEOPLE);
    window.press("5 ctrl+s");
    desktop.answer_dialog("Save", &on_drive_z(&typed));
    let file = typed.with_extension("crisscross");
    wait_until("the file", || file.exists());
    window.kill();

    let elsewhere = data.join("elsewhere");
    let window = desktop.open(&elsewhere, TWO_PEOPLE);
    window.press("ctrl+o");
    desktop.answer_dialog("Open", &on_drive_z(&file));
    wait_for_marks(&elsewhere, 1);
}

fn wine(desktop: &Desktop, arguments: &[&str]) -> Command {
    let mut command = desktop.command(binary("wine-run"));
    command.args(arguments);
    command
}

fn windows_installs_upgrades_opens_a_save_and_uninstalls() {
    const SHORTCUT: &str = "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Crisscross.lnk";
    const KEY: &str = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Crisscross";
    let desktop = Desktop::start();
    let run = |arguments: &[&str]| wine(&desktop, arguments).output().unwrap();
    let install = |name| {
        assert!(run(&[&on_drive_z(&folder(INSTALLERS).join(name)), "/S"]).status.success());
    };
    let version = || run(&["reg", "query", KEY, "/v", "DisplayVersion"]).stdout;
    let double_click =
        |file: &str| desktop.launch_through(&mut wine(&desktop, &["start", "/wait", file]));

    install("old-setup.exe");
    // Windows looks for file types among the user's own too, and Wine 8 does not.
    run(&["reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f"]);
    let user = desktop.home().join(".wine/drive_c/users/root");
    let (program, data) =
        (user.join("AppData/Local/Crisscross"), user.join("AppData/Roaming/crisscross"));
    let shortcut = user.join(SHORTCUT);
    let old = fs::read(program.join("crisscross.exe")).unwrap();
    let file = desktop.home().join("Zoë's game.crisscross");
    let marks = write_save(&file);
    let window = double_click(&on_drive_z(&file));
    wait_for_marks(&data, marks);

    // Nobody closes the app first.
    install("new-setup.exe");
    assert!(fs::read(program.join("crisscross.exe")).unwrap() != old);
    assert!(String::from_utf8_lossy(&version()).contains(env!("CARGO_PKG_VERSION")));
    window.close();

    let window = double_click(&format!("C:/users/root/{SHORTCUT}").replace('/', "\\"));
    wait_until("the game to go on", || {
        window.press("y");
        !data.join("resume.save").exists()
    });
    wait_for_marks(&data, marks);
    window.close();
    wait_until("the game to be kept", || data.join("resume.save").exists());

    run(&[&on_drive_z(&program.join("uninstall.exe")), "/S"]);
    wait_until("the app to go", || !program.exists() && !shortcut.exists());
    wait_until("its entry to go", || !run(&["reg", "query", KEY]).status.success());
    assert!(data.join("resume.save").exists());
}
