//! Status 3 when the system has no more memory, wherever that happens.
//!
//! Solvers stop at their budget. Input and answers are not charged to that, and a failed allocation
//! among them would abort the process; the handler here turns that abort into an error.

#![expect(unsafe_code, reason = "an allocator and a signal handler have no safe form")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use signal_hook::consts::SIGABRT;

use crate::status::LIMIT;

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// The system's allocator, which notes a failure. It cannot end the run itself, as the caller may cope.
pub struct NotingAllocator;

#[inline(always)]
fn noted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        HAS_FAILED.store(true, Ordering::Relaxed);
    }
    block
}

// SAFETY: each call and its result are passed on unchanged.
unsafe impl GlobalAlloc for NotingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        noted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        noted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

pub fn install() {
    const MESSAGE: &[u8] = b"error: the system has no more memory for this process\n";
    let on_abort = || {
        // Within Python the allocator is not ours, and the system's last error has to tell.
        let last_error = std::io::Error::last_os_error().kind();
        if HAS_FAILED.load(Ordering::Relaxed) || last_error == std::io::ErrorKind::OutOfMemory {
            // SAFETY: the pointer and the length are those of one constant.
            unsafe { libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len()) };
            signal_hook::low_level::exit(LIMIT.into());
        }
    };
    // SAFETY: the handler makes only calls that are safe within a signal.
    _ = unsafe { signal_hook::low_level::register(SIGABRT, on_abort) };
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if getrlimit(Resource::As).current.is_some() {
        // Each thread would reserve 64 MB of the little address space for an arena of its own.
        // SAFETY: it only sets a number within the allocator.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}

/// Makes allocations fail past `bytes`. A control group or a full machine would kill the process instead.
pub fn cap(bytes: u64) {
    let limit = getrlimit(Resource::Data);
    let current = Some(limit.current.map_or(bytes, |current| current.min(bytes)));
    _ = setrlimit(Resource::Data, Rlimit { current, ..limit });
}
