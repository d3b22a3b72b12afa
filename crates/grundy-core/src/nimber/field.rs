//! The nimbers below 2^64 as a field (Conway, *On Numbers and Games*, chapter 6).
//!
//! Any nimber outside the subfield below 2^32 generates the field, so its powers are a basis in
//! which the product is that of polynomials over GF(2). A product is then a change of basis by byte
//! tables, one carry-less multiply, and a change back whose tables also reduce the high half.

use std::ops::{Div, Mul, MulAssign};
use std::sync::LazyLock;

use super::Nimber;

const GENERATOR: u64 = 1 << 32;

/// The product of nimbers below 2^`bits`, from the two facts that define it: for a Fermat power F
/// and x < F, x * F is the ordinary product, and F * F = F + F / 2.
fn product_by_halves(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a * b;
    }
    let half = bits / 2;
    let split = |number: u64| (number >> half, number & ((1 << half) - 1));
    let ((a_high, a_low), (b_high, b_low)) = (split(a), split(b));
    let lows = product_by_halves(a_low, b_low, half);
    let middle = product_by_halves(a_high ^ a_low, b_high ^ b_low, half) ^ lows;
    let highs = product_by_halves(a_high, b_high, half);
    middle << half ^ lows ^ product_by_halves(highs, 1 << (half - 1), half)
}

/// A linear map, as the image of each value of each byte.
struct ByteTables([[u64; 256]; 8]);

impl ByteTables {
    fn new(images_of_bits: &[u64]) -> Box<Self> {
        let mut tables = Box::new(Self([[0; 256]; 8]));
        for (table, images) in tables.0.iter_mut().zip(images_of_bits.chunks(8)) {
            for byte in 1..256 {
                table[byte] = table[byte & (byte - 1)] ^ images[byte.trailing_zeros() as usize];
            }
        }
        tables
    }

    #[inline(always)]
    fn apply(&self, word: u64) -> u64 {
        let image = |byte: usize| self.0[byte][usize::from((word >> (8 * byte)) as u8)];
        image(0) ^ image(1) ^ image(2) ^ image(3) ^ image(4) ^ image(5) ^ image(6) ^ image(7)
    }
}

struct Bases {
    to_polynomial: Box<ByteTables>,
    from_low_half: Box<ByteTables>,
    from_high_half: Box<ByteTables>,
}

static BASES: LazyLock<Bases> = LazyLock::new(|| {
    let next = |&power: &u64| Some(product_by_halves(power, GENERATOR, 64));
    let powers: Vec<u64> = std::iter::successors(Some(1), next).take(128).collect();
    // Gauss-Jordan elimination on pairs of a nimber and its polynomial, until nimber i is 2^i.
    let mut pairs: Vec<(u64, u64)> = (0..64).map(|degree| (powers[degree], 1 << degree)).collect();
    for bit in 0..64 {
        let pivot =
            (bit..64).find(|&row| pairs[row].0 >> bit & 1 == 1).expect("the powers are a basis");
        pairs.swap(bit, pivot);
        let pivot = pairs[bit];
        for (row, pair) in pairs.iter_mut().enumerate() {
            if row != bit && pair.0 >> bit & 1 == 1 {
                *pair = (pair.0 ^ pivot.0, pair.1 ^ pivot.1);
            }
        }
    }
    let polynomials: Vec<u64> = pairs.iter().map(|pair| pair.1).collect();
    Bases {
        to_polynomial: ByteTables::new(&polynomials),
        from_low_half: ByteTables::new(&powers[..64]),
        from_high_half: ByteTables::new(&powers[64..]),
    }
});

#[inline]
fn carryless_product(a: u64, b: u64) -> u128 {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "the compiler cannot see that the processor was asked")]
    if is_x86_feature_detected!("pclmulqdq") {
        use std::arch::x86_64::*;

        #[target_feature(enable = "pclmulqdq")]
        fn by_instruction(a: u64, b: u64) -> u128 {
            let product =
                _mm_clmulepi64_si128::<0>(_mm_cvtsi64_si128(a as i64), _mm_cvtsi64_si128(b as i64));
            let (low, high) =
                (_mm_cvtsi128_si64(product), _mm_cvtsi128_si64(_mm_srli_si128::<8>(product)));
            u128::from(high as u64) << 64 | u128::from(low as u64)
        }
        // SAFETY: the instruction was detected just above.
        return unsafe { by_instruction(a, b) };
    }
    carryless_product_by_shifts(a, b)
}

fn carryless_product_by_shifts(a: u64, b: u64) -> u128 {
    let mut multiples = [0u128; 16];
    for nibble in 1..16usize {
        multiples[nibble] =
            multiples[nibble & (nibble - 1)] ^ u128::from(a) << nibble.trailing_zeros();
    }
    (0..16).rev().fold(0, |sum, place| sum << 4 ^ multiples[(b >> (4 * place) & 15) as usize])
}

impl Mul for Nimber {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let Bases { to_polynomial, from_low_half, from_high_half } = &*BASES;
        let product = carryless_product(to_polynomial.apply(self.0), to_polynomial.apply(other.0));
        Self(from_low_half.apply(product as u64) ^ from_high_half.apply((product >> 64) as u64))
    }
}

impl MulAssign for Nimber {
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}

/// Panics on division by zero; [`Nimber::inverse`] does not.
impl Div for Nimber {
    type Output = Self;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "it multiplies by the inverse")]
    fn div(self, other: Self) -> Self {
        self * other.inverse().expect("a nimber is divided by zero")
    }
}

impl Nimber {
    /// The nim product of `exponent` copies, in at most 128 products.
    #[must_use]
    pub fn pow(self, exponent: u64) -> Self {
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
        bits.fold(Self(1), |power, bit| {
            if exponent >> bit & 1 == 1 { power * power * self } else { power * power }
        })
    }

    /// The nimber whose product with this one is 1; `None` for zero.
    pub fn inverse(self) -> Option<Self> {
        (self.0 != 0).then(|| self.pow((u64::MAX >> (64 - self.subfield_bits())) - 1))
    }

    /// The one nimber whose square this is.
    #[must_use]
    pub fn sqrt(self) -> Self {
        self.pow(1 << (self.subfield_bits() - 1))
    }

    /// The least k for which the nimbers below 2^k are a field that holds this one.
    fn subfield_bits(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).next_power_of_two()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fast_products_agree_with_plain_ones() {
        let mut random = fastrand::Rng::with_seed(15);
        for round in 0..3000 {
            let [a, b] = [round % 64, round % 7].map(|shift| random.u64(..) >> shift);
            assert_eq!(Nimber(a) * Nimber(b), Nimber(product_by_halves(a, b, 64)));
            assert_eq!(carryless_product(a, b), carryless_product_by_shifts(a, b));
        }
        assert_eq!(Nimber(u64::MAX) * Nimber(u64::MAX), Nimber(11_290_409_524_105_353_207));
    }

    #[test]
    fn inverses_roots_and_powers_undo_products() {
        let mut random = fastrand::Rng::with_seed(16);
        for number in (1..300)
            .chain((0..640).map(|round| (random.u64(..) >> (round % 64)).max(1)))
            .map(Nimber)
        {
            assert_eq!(number * number.inverse().unwrap(), Nimber(1));
            assert_eq!(number.sqrt() * number.sqrt(), number);
            assert_eq!(
                (number.pow(3), number.pow(u64::MAX)),
                (number * number * number, Nimber(1))
            );
        }
        assert_eq!(
            (Nimber(0).inverse(), Nimber(0).sqrt(), Nimber(0).pow(0)),
            (None, Nimber(0), Nimber(1))
        );
    }
}
