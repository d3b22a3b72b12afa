//! The choice of vector instructions at run time.
//!
//! Kernels are plain Rust over fixed-size arrays, marked `#[inline(always)]`. [`Isa::run`] compiles
//! each one twice, so the portable path and the AVX2 path are the same source.

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Isa {
    /// Only [`Isa::best`] sets this, which is what makes [`Isa::run`] sound.
    has_avx2: bool,
}

impl Isa {
    #[cfg(any(test, not(target_arch = "x86_64")))]
    pub(crate) const PORTABLE: Self = Self { has_avx2: false };

    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        return Self {
            has_avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt"),
        };
        #[cfg(not(target_arch = "x86_64"))]
        Self::PORTABLE
    }

    #[cfg(target_arch = "x86_64")]
    pub(crate) fn has_avx2(self) -> bool {
        self.has_avx2
    }

    /// Runs `kernel`, which must be an `#[inline(always)]` closure to gain anything.
    #[inline(always)]
    pub(crate) fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "the compiler cannot see that the processor was asked")]
        if self.has_avx2 {
            #[target_feature(enable = "avx2,bmi1,popcnt")]
            fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            // SAFETY: `has_avx2` is true only where these three features were detected.
            return unsafe { with_avx2(kernel) };
        }
        kernel()
    }
}
