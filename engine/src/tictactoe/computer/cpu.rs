//! Instructions that not every processor has, chosen at run time, and hints about memory.
//!
//! This is the engine's only `unsafe` code. Rust asks for it wherever such instructions are used,
//! because it cannot see that the processor has been asked first, nor that a hint changes no data.

#![cfg_attr(
    any(target_arch = "x86_64", target_os = "linux"),
    expect(unsafe_code, reason = "see above")
)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;

/// How many bytes [`Cpu::at_least`] compares at once.
pub(super) const BLOCK: usize = 64;

/// What this processor can do.
#[derive(Debug, Clone, Copy)]
pub(super) struct Cpu {
    #[cfg(target_arch = "x86_64")]
    has_avx2: bool,
}

impl Cpu {
    pub(super) fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Runs `work` as compiled for the best instructions at hand. That covers only what is
    /// inlined into it, so the closure and its busy callees are marked `#[inline(always)]`.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `detect` found each of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }

    /// One bit for each of `bytes` that is at least `min`. All of them must be below 128.
    #[inline(always)]
    pub(super) fn at_least(self, bytes: &[u8; BLOCK], min: u8) -> u64 {
        #[cfg(target_arch = "x86_64")]
        if self.has_avx2 {
            // SAFETY: `detect` found AVX2.
            return unsafe { at_least_with_avx2(bytes, min) };
        }
        at_least_in_words(bytes, min)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn at_least_with_avx2(bytes: &[u8; BLOCK], min: u8) -> u64 {
    let below = x86::_mm256_set1_epi8(min as i8 - 1);
    let [low, high]: [x86::__m256i; 2] = bytemuck::cast(*bytes);
    let bits = |half| x86::_mm256_movemask_epi8(x86::_mm256_cmpgt_epi8(half, below)) as u32;
    u64::from(bits(low)) | u64::from(bits(high)) << 32
}

fn at_least_in_words(bytes: &[u8; BLOCK], min: u8) -> u64 {
    const EACH_BYTE: u64 = u64::from_le_bytes([1; 8]);
    /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    bytes.as_chunks().0.iter().rev().fold(0, |bits, &word| {
        let carries = (u64::from_le_bytes(word) + EACH_BYTE * u64::from(128 - min)) >> 7;
        bits << 8 | (carries & EACH_BYTE).wrapping_mul(GATHER) >> 56
    })
}

/// Starts fetching `item` from memory, where the processor has a way to ask for that.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    let address = std::ptr::from_ref(item);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        x86::_mm_prefetch::<{ x86::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// Asks Linux to back `memory` with huge pages, which are quicker to get and to read at random.
pub(super) fn use_huge_pages<T>(memory: &[T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_ptr().cast::<std::ffi::c_void>().cast_mut();
        let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
        let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        let advice = rustix::mm::Advice::LinuxHugepage;
        // SAFETY: the range lies within `memory`, and this advice changes none of its contents.
        // Where it is refused, small pages do as well.
        let _ = unsafe { rustix::mm::madvise(start.wrapping_byte_add(skipped), length, advice) };
    }
    #[cfg(not(target_os = "linux"))]
    let _ = memory;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_comparing_find_the_same_bytes() {
        let bytes: [u8; BLOCK] = std::array::from_fn(|index| (index * 37 % 128) as u8);
        for min in 0..128_u8 {
            let bits = (0..BLOCK).map(|index| u64::from(bytes[index] >= min) << index).sum();
            assert_eq!(at_least_in_words(&bytes, min), bits);
            assert_eq!(Cpu::detect().at_least(&bytes, min), bits);
        }
    }
}
