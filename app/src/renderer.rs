//! Choosing between the graphics card and software rendering, and recovering from a bad choice.
//!
//! iced would take an emulated card, which is far slower than software rendering, so we look for a
//! real one first. A driver can panic or take the whole process down, so a marker file is in the
//! data folder from before any is loaded until the first frame has been shown.

use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, io};

use crisscross_ui::{ShellText, Start};

use crate::data::{FileLock, Folder, Writer};

const MARKER: &str = "starting";
/// The graphics interfaces to try, best first. OpenGL is left out, since with it shapes from
/// earlier frames stay on screen.
const BACKENDS: &[&str] = if cfg!(windows) {
    &["dx12", "vulkan"]
} else if cfg!(target_os = "macos") {
    &["metal"]
} else {
    &["vulkan"]
};

/// A start with the graphics card that has not shown a frame yet.
#[derive(Debug)]
pub(crate) struct GpuAttempt {
    /// Locked, so that a copy of the app starting at the same moment is not taken for a dead one.
    marker: Option<FileLock>,
}

/// Tells iced what to draw with. Call it before any other thread is started.
pub(crate) fn choose(
    asked_for_software: bool,
    folder: &Folder,
    writer: &mut Writer,
    start: &mut Start,
) -> Option<GpuAttempt> {
    let marker = FileLock::try_acquire(folder.path().join(MARKER));
    if let Some(marker) = marker.as_ref().filter(|marker| marker.path().exists()) {
        start.preferences.switch_to_software_rendering();
        start.troubles.push(ShellText::GraphicsCardFailed.to_string());
        // If the choice cannot be stored, the marker stays, and makes it again at each start.
        let _ = writer.remember(&start.preferences).and_then(|()| marker.delete());
    }
    let asked_for_software =
        asked_for_software || env::var_os("ICED_BACKEND").is_some_and(|it| it == "tiny-skia");
    if !asked_for_software && !start.preferences.options().uses_software_rendering() {
        let marker = marker.filter(|marker| fs::write(marker.path(), []).is_ok());
        let gpu_attempt = GpuAttempt { marker };
        if env::var_os("WGPU_POWER_PREF").is_none() {
            // A board game need not wake a laptop's second card.
            set_variable("WGPU_POWER_PREF", "low");
        }
        if select_backend() || env::var_os("ICED_BACKEND").is_some() {
            return Some(gpu_attempt);
        }
    }
    set_variable("ICED_BACKEND", "tiny-skia");
    None
}

/// Points wgpu at the first interface that has a real card, and says whether there is one.
fn select_backend() -> bool {
    if env::var_os("WGPU_BACKEND").is_some() {
        return has_graphics_card();
    }
    // Given several, wgpu would put Vulkan first.
    let has_card = BACKENDS.iter().any(|backend| {
        set_variable("WGPU_BACKEND", backend);
        has_graphics_card()
    });
    if !has_card {
        // For somebody who insists on wgpu.
        set_variable("WGPU_BACKEND", &BACKENDS.join(","));
    }
    has_card
}

/// Asks another process, since drivers stay in memory once they are loaded: 50 MB for lavapipe.
fn has_graphics_card() -> bool {
    let probe =
        |program| Command::new(program).arg("--probe-graphics").stdout(Stdio::null()).status();
    cfg!(feature = "gpu") && env::current_exe().and_then(probe).is_ok_and(|it| it.success())
}

/// Succeeds if the interfaces in `WGPU_BACKEND` have an adapter that is not emulated.
pub(crate) fn probe() -> ExitCode {
    #[cfg(feature = "gpu")]
    {
        use wgpu::{Backends, DeviceType, Instance, InstanceDescriptor, InstanceFlags};

        /// A driver that takes longer to find its cards is taken to hang.
        const LIMIT: std::time::Duration = std::time::Duration::from_secs(5);
        std::thread::spawn(|| {
            std::thread::sleep(LIMIT);
            // Exiting would wait for the driver too.
            std::process::abort()
        });
        let (backends, flags) = (Backends::all().with_env(), InstanceFlags::empty());
        let instance = Instance::new(&InstanceDescriptor { backends, flags, ..Default::default() });
        let adapters = instance.enumerate_adapters(backends);
        if adapters.iter().any(|adapter| adapter.get_info().device_type != DeviceType::Cpu) {
            return ExitCode::SUCCESS;
        }
    }
    ExitCode::FAILURE
}

#[allow(unsafe_code, reason = "iced takes its choice of renderer only from the environment")]
fn set_variable(name: &str, value: &str) {
    // SAFETY: `choose` runs before the program has started any other thread.
    unsafe { env::set_var(name, value) };
}

/// Whether an attempt has got as far as its first frame, even if the window has gone since.
pub(crate) static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

impl GpuAttempt {
    pub(crate) fn succeed(self) {
        HAS_DRAWN.store(true, Ordering::Relaxed);
    }
}

/// Only a process that dies outright leaves its marker behind.
impl Drop for GpuAttempt {
    fn drop(&mut self) {
        // A marker that cannot be removed costs only the graphics card.
        let _ = self.marker.as_ref().map(FileLock::delete);
    }
}

/// Runs the same call again in software. It takes a new process, as a window system starts once.
pub(crate) fn start_again_in_software() -> io::Result<ExitCode> {
    let mut again = Command::new(env::current_exe()?);
    let status = again.arg("--software-rendering").args(env::args_os().skip(1)).status()?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
