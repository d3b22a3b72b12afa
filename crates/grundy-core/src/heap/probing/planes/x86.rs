//! The scan of [`Planes::strike`](super::Planes::strike) in vector instructions.
#![expect(unsafe_code, reason = "vectors are made from bytes by transmuting")]

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use super::{GROUP, LONGEST_STRETCH, Rows, STEP, ValueSet, strike_marked};
use crate::board::ones;

#[target_feature(enable = "avx2,bmi1")]
pub(super) fn strike_avx2(group: usize, open: &mut ValueSet, rows: Rows) {
    // SAFETY: any 64 bytes are two vectors.
    let vectors = |bytes: &[u8; STEP]| unsafe { transmute::<[u8; STEP], [__m256i; 2]>(*bytes) };
    let [low, high] = [0, 2].map(|word| {
        _mm256_broadcastsi128_si256(_mm_set_epi64x(open[word + 1] as i64, open[word] as i64))
    });
    let single_bits = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64 as i64);
    let [group, past_group, top] =
        [(group << 3) as i8, 0x78, i8::MIN].map(|byte| _mm256_set1_epi8(byte));
    // A shuffle gives zero for an index with its top bit set. That picks the half of the set,
    // and the saturating addition sets it for every value of another group.
    let misses = |byte, bit| {
        let upper = _mm256_shuffle_epi8(high, _mm256_xor_si256(byte, top));
        let bytes = _mm256_or_si256(_mm256_shuffle_epi8(low, byte), upper);
        let bit = _mm256_adds_epu8(_mm256_xor_si256(bit, group), past_group);
        let hits = _mm256_and_si256(bytes, _mm256_shuffle_epi8(single_bits, bit));
        u64::from(_mm256_movemask_epi8(_mm256_cmpeq_epi8(hits, _mm256_setzero_si256())) as u32)
    };

    // Matches are gathered without a branch, and struck afterwards.
    let steps = (rows[0].len() / STEP).min(LONGEST_STRETCH / STEP);
    let row = |row: usize| &rows[row].as_chunks::<STEP>().0[..steps];
    let (a_bytes, a_bits, b_bytes, b_bits) = (row(0), row(1), row(2), row(3));
    let mut matches = [0u64; LONGEST_STRETCH / STEP];
    for step in (0..steps).rev() {
        let (a_bytes, a_bits) = (vectors(&a_bytes[step]), vectors(&a_bits[step]));
        let (b_bytes, b_bits) = (vectors(&b_bytes[step]), vectors(&b_bits[step]));
        let half = |half: usize| {
            let byte = _mm256_xor_si256(a_bytes[half], b_bytes[half]);
            misses(byte, _mm256_xor_si256(a_bits[half], b_bits[half]))
        };
        matches[step] = !(half(0) | half(1) << 32);
    }
    let any = matches.iter().rev().fold(0, |any, &bits| any << 1 | u64::from(bits != 0));
    if any == 0 {
        return;
    }
    let mut seen = [0; GROUP];
    for step in ones(any).filter(|&step| step < steps) {
        // Marking in threes, with repeats to fill up, costs less than mispredicting the count.
        let (mut rest, spare) = (matches[step], 1 << matches[step].ilog2());
        while rest != 0 {
            for _ in 0..3 {
                let index = (rest | spare).trailing_zeros() as usize % STEP;
                seen[usize::from(a_bytes[step][index] ^ b_bytes[step][index])] = u8::MAX;
                rest &= rest.wrapping_sub(1);
            }
        }
    }
    strike_marked(open, &seen);
}

/// The same lookups, 64 at a time. One instruction then packs the matches together.
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,bmi1,popcnt")]
pub(super) fn strike_avx512(group: usize, open: &mut ValueSet, rows: Rows) {
    // SAFETY: any 64 bytes are a vector.
    let vector = |bytes: &[u8; STEP]| unsafe { transmute::<[u8; STEP], __m512i>(*bytes) };
    let half = |word: usize| _mm_set_epi64x(open[word + 1] as i64, open[word] as i64);
    let (low, high) = (_mm512_broadcast_i32x4(half(0)), _mm512_broadcast_i32x4(half(2)));
    let single_bits = _mm512_set1_epi64(0x8040_2010_0804_0201_u64 as i64);
    let (group, past_group) = (_mm512_set1_epi8((group << 3) as i8), _mm512_set1_epi8(0x78));
    let top = _mm512_set1_epi8(i8::MIN);

    let steps = (rows[0].len() / STEP).min(LONGEST_STRETCH / STEP);
    let row = |row: usize| &rows[row].as_chunks::<STEP>().0[..steps];
    let (a_bytes, a_bits, b_bytes, b_bits) = (row(0), row(1), row(2), row(3));
    let mut matches = [0u64; LONGEST_STRETCH / STEP];
    for step in (0..steps).rev() {
        let byte = _mm512_xor_si512(vector(&a_bytes[step]), vector(&b_bytes[step]));
        let bit = _mm512_xor_si512(vector(&a_bits[step]), vector(&b_bits[step]));
        let upper = _mm512_shuffle_epi8(high, _mm512_xor_si512(byte, top));
        let bytes = _mm512_or_si512(_mm512_shuffle_epi8(low, byte), upper);
        let bit = _mm512_adds_epu8(_mm512_xor_si512(bit, group), past_group);
        matches[step] = _mm512_test_epi8_mask(bytes, _mm512_shuffle_epi8(single_bits, bit));
    }
    let any = matches.as_chunks::<8>().0.iter().rev().fold(0, |any, &words| {
        // SAFETY: any eight words are a vector.
        let words = unsafe { transmute::<[u64; 8], __m512i>(words) };
        any << 8 | u64::from(_mm512_test_epi64_mask(words, words))
    });
    if any == 0 {
        return;
    }
    let (mut packed, mut count) = ([MaybeUninit::<u8>::uninit(); LONGEST_STRETCH], 0);
    for step in ones(any).filter(|&step| step < steps) {
        let byte = _mm512_xor_si512(vector(&a_bytes[step]), vector(&b_bytes[step]));
        let found = _mm512_maskz_compress_epi8(matches[step], byte);
        // SAFETY: each earlier step added at most `STEP` bytes, and there is room for `steps` such.
        unsafe { _mm512_storeu_si512(packed.as_mut_ptr().add(count).cast(), found) };
        count += matches[step].count_ones() as usize;
    }
    let mut seen = [0; GROUP];
    // SAFETY: the stores above wrote these bytes.
    for &byte in unsafe { packed[..count].assume_init_ref() } {
        seen[usize::from(byte)] = u8::MAX;
    }
    strike_marked(open, &seen);
}
