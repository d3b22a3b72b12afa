//! Decimal numbers, read eight digits at a time within a machine word.

#[inline]
pub fn is_space(byte: u8) -> bool {
    const SPACES: u64 = 1 << b' ' | 0b11111 << b'\t';
    byte <= b' ' && SPACES >> byte & 1 == 1
}

/// How many digits `word` starts with, and their value.
#[inline(always)]
fn leading_digits(word: [u8; 8]) -> (usize, u64) {
    const EACH: u64 = u64::from_ne_bytes([1; 8]);
    let digits = u64::from_le_bytes(word) ^ (EACH * 0x30);
    // The carries of these sums and products are meant to fall off the top.
    let others = (digits.wrapping_add(EACH * 0x76) | digits) & (EACH * 0x80);
    let count = others.trailing_zeros() / 8;
    let aligned = digits.unbounded_shl(64 - 8 * count);
    let pairs = aligned.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    (count as usize, fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

/// The length and value of a number of 1 to 15 digits at the start of `bytes`, and the white space
/// after it.
#[inline(always)]
pub fn short_number(bytes: &[u8]) -> Option<(usize, u64, u8)> {
    const POWERS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let bytes: &[u8; 16] = bytes.first_chunk()?;
    let (mut length, mut value) = leading_digits(*bytes.first_chunk()?);
    if length == 8 {
        let (more, low) = leading_digits(*bytes.last_chunk()?);
        (length, value) = (8 + more, value * POWERS.get(more)? + low);
    }
    let after = bytes[length % 16];
    (length > 0 && is_space(after)).then_some((length, value, after))
}
