//! An X server with a window manager, and the app's windows on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{Process, Tool, binary, wait_for, wait_until};

pub(crate) const DESKTOP_TOOLS: &[Tool] =
    &[("Xvfb", "xvfb"), ("openbox", "openbox"), ("wmctrl", "wmctrl"), ("xdotool", "xdotool")];

pub(crate) const LAVAPIPE: Tool =
    ("/usr/share/vulkan/implicit_layer.d/VkLayer_MESA_device_select.json", "mesa-vulkan-drivers");

pub(crate) struct Desktop {
    display: String,
    home: TempDir,
    /// The window manager, then the server, which is the order that they must end in.
    processes: Vec<Process>,
}

impl Desktop {
    pub(crate) fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Process::spawn(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let mut desktop = Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            processes: vec![server],
        };
        let manager =
            Process::spawn(desktop.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()));
        desktop.processes.insert(0, manager);
        wait_until("the window manager", || desktop.run("wmctrl", &["-m"]).is_some());
        desktop
    }

    /// The home folder of everything on this desktop.
    pub(crate) fn home(&self) -> &Path {
        self.home.path()
    }

    /// A command that sees this desktop, and nothing of the one that the tests were started on.
    pub(crate) fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home())
            .env("XDG_RUNTIME_DIR", self.home());
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env("LANG", "C.UTF-8");
        // Hides any real graphics card, so that every machine is alike.
        command.env("VK_LOADER_DRIVERS_SELECT", "lvp*");
        command
    }

    /// What a tool prints, if it succeeds.
    fn run(&self, tool: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(tool).args(arguments).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// The command for a silent app. Arguments are separated by spaces.
    pub(crate) fn app(&self, data: &Path, arguments: &str) -> Command {
        self.app_at(&binary("crisscross"), data, arguments)
    }

    /// As [`Self::app`], for any build of it.
    pub(crate) fn app_at(&self, program: &Path, data: &Path, arguments: &str) -> Command {
        let mut command = self.command(program);
        command.args(arguments.split_whitespace()).args(["--mute", "--data-dir"]).arg(data);
        command
    }

    /// As [`Self::app`], drawing with wgpu even on an emulated card. It needs [`LAVAPIPE`].
    pub(crate) fn app_with_wgpu(&self, data: &Path, arguments: &str) -> Command {
        let mut command = self.app(data, arguments);
        command.env("ICED_BACKEND", "wgpu");
        command
    }

    /// Starts the app, and waits for its window.
    pub(crate) fn open(&self, data: &Path, arguments: &str) -> Window<'_> {
        self.launch(&mut self.app(data, arguments))
    }

    /// Starts any command that becomes the app, and waits for its window.
    pub(crate) fn launch(&self, command: &mut Command) -> Window<'_> {
        let mut process = Process::spawn(command);
        let pid = process.0.id().to_string();
        let id = wait_for("the window", || {
            assert_eq!(process.0.try_wait().unwrap(), None, "the app ended without a window");
            self.find("Crisscross", Some(&pid))
        });
        Window { desktop: self, id, process }
    }

    /// Starts a command that starts the only app on this desktop, as a double click does.
    pub(crate) fn launch_through(&self, starter: &mut Command) -> Window<'_> {
        let process = Process::spawn(starter);
        Window {
            desktop: self,
            id: wait_for("the window", || self.find("Crisscross", None)),
            process,
        }
    }

    /// Replaces the name in the system's file dialog of that title, and presses Enter.
    pub(crate) fn answer_dialog(&self, title: &str, line: &str) {
        let id = wait_for(title, || self.find(title, None));
        self.focus(&id);
        self.run("xdotool", &["key", "Home", "shift+End", "type", line]).unwrap();
        self.run("xdotool", &["key", "Return"]).unwrap();
        wait_until("the dialog to close", || self.find(title, None).is_none());
    }

    /// Under Wine a window takes the keyboard only some time after it has become the active one.
    fn focus(&self, id: &str) {
        let number = u32::from_str_radix(id.trim_start_matches("0x"), 16).unwrap().to_string();
        wait_until("the focus", || {
            let focused = self.run("xdotool", &["windowactivate", id, "getwindowfocus"]);
            focused.is_some_and(|focused| focused.trim() == number)
        });
    }

    /// The id of a window with `title` in its own.
    fn find(&self, title: &str, pid: Option<&str>) -> Option<String> {
        let windows = self.run("wmctrl", &["-lp"])?;
        let line = windows.lines().find(|line| {
            line.contains(title)
                && pid.is_none_or(|pid| line.split_whitespace().nth(2) == Some(pid))
        })?;
        line.split_whitespace().next().map(str::to_owned)
    }
}

/// A running app. Dropping it kills the app.
pub(crate) struct Window<'a> {
    desktop: &'a Desktop,
    id: String,
    pub(crate) process: Process,
}

impl Window<'_> {
    fn xdotool(&self, arguments: &[&str]) -> &Self {
        self.desktop.focus(&self.id);
        self.desktop.run("xdotool", arguments).expect("the window is gone");
        self
    }

    /// Presses keys, named as xdotool names them and separated by spaces.
    pub(crate) fn press(&self, keys: &str) -> &Self {
        self.xdotool(&["key"].into_iter().chain(keys.split_whitespace()).collect::<Vec<_>>())
    }

    pub(crate) fn type_text(&self, text: &str) -> &Self {
        self.xdotool(&["type", text])
    }

    pub(crate) fn click(&self, x: u32, y: u32) -> &Self {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &x.to_string(),
            &y.to_string(),
            "click",
            "1",
        ])
    }

    pub(crate) fn minimise(&self) -> &Self {
        self.xdotool(&["windowminimize", &self.id])
    }

    /// Presses the X button, and waits for the app to end well.
    pub(crate) fn close(mut self) {
        self.desktop.run("wmctrl", &["-ic", &self.id]).expect("the window is gone");
        assert!(self.process.ended().success());
    }

    /// Presses keys that end the app, and waits for it to end well.
    pub(crate) fn end_with(mut self, keys: &str) {
        self.press(keys);
        assert!(self.process.ended().success());
    }

    pub(crate) fn kill(self) {
        drop(self);
    }
}
