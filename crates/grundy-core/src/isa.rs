//! The choice of vector instructions at run time.
//!
//! Kernels are plain Rust over fixed-size arrays, marked `#[inline(always)]`. [`Isa::run`] compiles
//! each one twice, so the portable path and the AVX2 path are the same source. AVX-512 is not used:
//! given it, the compiler turns these loops into gathers that are three times slower.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Portable,
    /// With the bit instructions that came with it.
    #[cfg(target_arch = "x86_64")]
    Avx2,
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
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt");
            [avx2.then_some(Level::Avx2)]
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
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: an `Isa` has this level only where those features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { with_avx2(kernel) },
        }
    }
}

/// Starts to load memory that will soon be read.
#[inline(always)]
#[allow(unsafe_code, reason = "the hint is an intrinsic")]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: every x86-64 has SSE, and a prefetch never faults, whatever the address.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    _ = address;
}

/// Asks Linux to back a table that is read at random with large pages, which spares most of its
/// address translations and page faults.
#[allow(unsafe_code, reason = "the hint is a system call")]
pub fn ask_for_large_pages<T>(table: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const PAGE: usize = 2 << 20;
        let start = table.as_mut_ptr().cast::<u8>();
        let skipped = start.addr().wrapping_neg() % PAGE;
        let len = size_of_val(table).saturating_sub(skipped) / PAGE * PAGE;
        if len > 0 {
            // SAFETY: the range lies within `table`, and this advice changes none of its bytes.
            unsafe { libc::madvise(start.wrapping_add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
        }
    }
    _ = table;
}
