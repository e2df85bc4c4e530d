//! kira's own back end, for Windows and macOS.

use std::iter;

pub(super) use kira::backend::cpal::CpalBackend as SystemDevice;

use super::Device;

/// It moves to another device when one goes away, but stops for good if there is none just then,
/// and does not always report that. A running stream times every buffer that it fills.
impl Device for SystemDevice {
    fn is_playing(&mut self) -> bool {
        iter::from_fn(|| self.pop_cpu_usage()).count() > 0
    }
}
