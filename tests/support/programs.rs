//! The programs that the tests run: ours, and the system's.

use std::env;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::LazyLock;

use super::wait_for;

/// A program or the full path of a file, and the Debian package that it comes in.
pub(crate) type Tool = (&'static str, &'static str);

/// Where programs are looked for. Debian keeps those for networks off an ordinary user's path.
pub(crate) fn path() -> String {
    env::var("PATH").unwrap_or_default() + ":/usr/sbin:/sbin"
}

/// The packages of those `tools` that are not installed.
pub(crate) fn missing(tools: &[Tool]) -> Vec<&'static str> {
    let path = path();
    let is_installed =
        |program| env::split_paths(&path).any(|folder| folder.join(program).is_file());
    tools
        .iter()
        .filter(|(program, _)| !is_installed(program))
        .map(|&(_, package)| package)
        .collect()
}

/// One of the workspace's binaries, up to date and in the profile of the running test, or else
/// from the folder that `CRISSCROSS_PROGRAMS` names, such as a package's.
pub(crate) fn binary(name: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(folder) = env::var_os("CRISSCROSS_PROGRAMS") {
            return folder.into();
        }
        let folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
        let mut build = Command::new(env!("CARGO"));
        build
            .args(["build", "--quiet", "--workspace", "--bins"])
            .current_dir(env!("CARGO_MANIFEST_DIR"));
        match folder.file_name().and_then(|name| name.to_str()).unwrap() {
            "debug" => &mut build,
            profile => build.args(["--profile", profile]),
        };
        // Some build scripts run again when they see what cargo has told this test about itself.
        for (name, _) in env::vars().filter(|(name, _)| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            build.env_remove(name);
        }
        assert!(build.status().unwrap().success(), "the binaries do not build");
        folder
    });
    FOLDER.join(name)
}

/// A process that does not outlive its test.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{command:?} does not start: {error}")))
    }

    /// Waits for it to end by itself.
    pub(crate) fn ended(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
