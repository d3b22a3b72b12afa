//! Telling other threads that one has ended.

use std::sync::atomic::{AtomicBool, Ordering};

/// Raises a flag when it is dropped, so that a panic raises it too.
pub(crate) struct RaiseOnDrop<'a>(pub(crate) &'a AtomicBool);

impl Drop for RaiseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Release);
    }
}
