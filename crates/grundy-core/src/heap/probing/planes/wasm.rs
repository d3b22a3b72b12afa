//! The scan of [`Planes::find`](super::Planes::find) in the vectors of WebAssembly.

#![expect(unsafe_code, reason = "vectors are made from bytes by transmuting")]

use std::arch::wasm32::*;

use super::Rows;

pub(super) fn find(nibbles: &[[u8; 16]; 3], rows: Rows) -> u8 {
    // SAFETY: any 16 bytes are a vector.
    let vector = |bytes: &[u8; 16]| unsafe { std::mem::transmute::<[u8; 16], v128>(*bytes) };
    let [first, second, third] = nibbles.each_ref().map(vector);
    let [a_lows, a_highs, b_lows, b_highs] =
        rows.map(|row| row.as_chunks::<16>().0.iter().map(vector));
    let mut found = u8x16_splat(0);
    for ((a_low, a_high), (b_low, b_high)) in a_lows.zip(a_highs).zip(b_lows.zip(b_highs)) {
        let (low, high) = (v128_xor(a_low, b_low), v128_xor(a_high, b_high));
        let first = u8x16_swizzle(first, v128_and(low, u8x16_splat(15)));
        let second = u8x16_swizzle(second, u8x16_shr(low, 4));
        found = v128_or(found, v128_and(v128_and(first, second), u8x16_swizzle(third, high)));
    }
    let word = u64x2_extract_lane::<0>(found) | u64x2_extract_lane::<1>(found);
    [32, 16, 8].into_iter().fold(word, |word, by| word | word >> by) as u8
}
