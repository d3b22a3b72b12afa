//! The scan of [`Planes::find`](super::Planes::find) in AVX2.
#![expect(unsafe_code, reason = "vectors are made from bytes by transmuting")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Rows, STEP};

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn find(nibbles: &[[u8; 16]; 3], rows: Rows) -> u8 {
    // SAFETY: any 64 bytes are two vectors.
    let vectors = |bytes: &[u8; STEP]| unsafe { transmute::<[u8; STEP], [__m256i; 2]>(*bytes) };
    // SAFETY: any 16 bytes are half a vector.
    let half = |place: usize| unsafe { transmute::<[u8; 16], __m128i>(nibbles[place]) };
    let table = |place: usize| _mm256_broadcastsi128_si256(half(place));
    let (first, second, third, nibble) = (table(0), table(1), table(2), _mm256_set1_epi8(15));

    let steps = rows[0].len() / STEP;
    let row = |row: usize| &rows[row].as_chunks::<STEP>().0[..steps];
    let (a_lows, a_highs, b_lows, b_highs) = (row(0), row(1), row(2), row(3));
    let mut found = _mm256_setzero_si256();
    for step in (0..steps).rev() {
        for half in 0..2 {
            let low = _mm256_xor_si256(vectors(&a_lows[step])[half], vectors(&b_lows[step])[half]);
            let high =
                _mm256_xor_si256(vectors(&a_highs[step])[half], vectors(&b_highs[step])[half]);
            let first = _mm256_shuffle_epi8(first, _mm256_and_si256(low, nibble));
            let second =
                _mm256_shuffle_epi8(second, _mm256_and_si256(_mm256_srli_epi16(low, 4), nibble));
            let all =
                _mm256_and_si256(_mm256_and_si256(first, second), _mm256_shuffle_epi8(third, high));
            found = _mm256_or_si256(found, all);
        }
    }
    let half = _mm_or_si128(_mm256_castsi256_si128(found), _mm256_extracti128_si256(found, 1));
    let word = _mm_cvtsi128_si64(_mm_or_si128(half, _mm_srli_si128(half, 8)));
    [32, 16, 8].into_iter().fold(word, |word, by| word | word >> by) as u8
}
