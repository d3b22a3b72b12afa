//! The choice of vector instructions at run time.
//!
//! Kernels are plain Rust over fixed-size arrays, marked `#[inline(always)]`. [`Isa::run`] compiles
//! each one twice, so the portable path and the AVX2 path are the same source. AVX-512 is used only
//! by hand: given it, the compiler turns these loops into gathers that are three times slower.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Portable,
    /// With BMI1 and POPCNT.
    #[cfg(target_arch = "x86_64")]
    Avx2,
    /// With all that, and the byte instructions of Ice Lake and Zen 4.
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// An instruction set that this processor has. Only `Isa::available` makes one, which is what
/// makes [`Isa::run`] sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Isa(Level);

impl Isa {
    /// From the portable one to the fastest.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vectors = {
            let avx2 = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("popcnt");
            let avx512 = avx2
                && is_x86_feature_detected!("avx512bw")
                && is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512vbmi2");
            [avx2.then_some(Level::Avx2), avx512.then_some(Level::Avx512)]
        };
        #[cfg(not(target_arch = "x86_64"))]
        let vectors: [Option<Level>; 0] = [];
        [Level::Portable].into_iter().chain(vectors.into_iter().flatten()).map(Self)
    }

    /// The fastest.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Portable))
    }

    pub(crate) fn level(self) -> Level {
        self.0
    }

    /// Runs `kernel`, which must be an `#[inline(always)]` closure to gain anything.
    #[inline(always)]
    #[allow(unsafe_code, reason = "the compiler cannot see that the processor was asked")]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: an `Isa` has these levels only where those features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 | Level::Avx512 => unsafe { with_avx2(kernel) },
        }
    }
}
