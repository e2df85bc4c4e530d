//! The few calls of ALSA that playing needs.
//!
//! The library is loaded while the program runs, so building needs no development package, and a
//! computer without it is merely silent.
#![allow(unsafe_code, reason = "ALSA is a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::ptr;
use std::sync::LazyLock;
use std::time::Duration;

use libloading::Library;

const PLAYBACK: c_int = 0;
const NONBLOCK: c_int = 1;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const STEREO: c_uint = 2;
/// A device that has to be recovered this often in one write is as good as gone.
const MOST_RECOVERIES: u32 = 4;

type Handle = *mut c_void;
type Text = *const c_char;
type ErrorHandler = extern "C" fn(Text, c_int, Text, c_int, Text);

/// There is no sound device, or no longer.
#[derive(Debug)]
pub(super) struct NoDevice;

struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, Text, c_int, c_int) -> c_int,
    nonblock: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    _library: Library,
}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| load().ok());

/// Takes the place of ALSA's complaints on standard error. Arguments after these go unread, which
/// the calling conventions of Linux allow.
extern "C" fn say_nothing(_file: Text, _line: c_int, _function: Text, _code: c_int, _: Text) {}

fn load() -> Result<Alsa, libloading::Error> {
    // SAFETY: the types are those of ALSA's headers, fixed for version 2 of the library. It is
    // kept beside the pointers into it, and never unloaded once it has the handler.
    unsafe {
        let library = Library::new("libasound.so.2")?;
        let set_handler: unsafe extern "C" fn(ErrorHandler) -> c_int =
            *library.get(b"snd_lib_error_set_handler")?;
        let alsa = Alsa {
            open: *library.get(b"snd_pcm_open")?,
            nonblock: *library.get(b"snd_pcm_nonblock")?,
            set_params: *library.get(b"snd_pcm_set_params")?,
            write: *library.get(b"snd_pcm_writei")?,
            recover: *library.get(b"snd_pcm_recover")?,
            close: *library.get(b"snd_pcm_close")?,
            _library: library,
        };
        set_handler(say_nothing);
        Ok(alsa)
    }
}

fn check(code: c_int) -> Result<(), NoDevice> {
    if code < 0 { Err(NoDevice) } else { Ok(()) }
}

/// The default device, open for stereo.
pub(super) struct Pcm {
    alsa: &'static Alsa,
    handle: Handle,
}

// SAFETY: a handle may be used from any one thread at a time, and this is its only owner.
unsafe impl Send for Pcm {}

impl Pcm {
    pub(super) fn open(rate: u32, latency: Duration) -> Result<Self, NoDevice> {
        let (alsa, mut handle) = (ALSA.as_ref().ok_or(NoDevice)?, ptr::null_mut());
        let latency = latency.as_micros() as c_uint;
        // SAFETY: the name ends in a zero, and the handle is used only once `open` has set it.
        unsafe {
            // A blocking open would wait for ever for a device that another program holds.
            check((alsa.open)(&raw mut handle, c"default".as_ptr(), PLAYBACK, NONBLOCK))?;
            let pcm = Self { alsa, handle };
            check((alsa.nonblock)(handle, 0))?;
            check((alsa.set_params)(handle, S16, INTERLEAVED, STEREO, rate, 1, latency))?;
            Ok(pcm)
        }
    }

    /// Waits until the device has taken `samples`, which are left and right in turn.
    pub(super) fn write(&mut self, samples: &[i16]) -> Result<(), NoDevice> {
        let (mut frames, mut recoveries) = (samples.as_chunks::<2>().0, 0);
        while !frames.is_empty() {
            let (first, count) = (frames.as_ptr().cast(), frames.len() as c_ulong);
            // SAFETY: the handle is open, and `count` frames can be read at `first`.
            match unsafe { (self.alsa.write)(self.handle, first, count) } {
                written @ 1.. => frames = frames.get(written as usize..).unwrap_or_default(),
                _ if recoveries == MOST_RECOVERIES => return Err(NoDevice),
                error => {
                    recoveries += 1;
                    // SAFETY: the handle is open.
                    check(unsafe { (self.alsa.recover)(self.handle, error as c_int, 1) })?;
                }
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}
