//! Unordered counts in machine words, for a modulus such as a large prime.

use grundy_core::Meter;
use num_bigint::BigInt;

use super::{MOST_UNORDERED, Tuples};
use crate::Result;

/// The inverses of all that a count is divided by.
#[derive(Clone, Copy)]
pub(super) struct Inverses {
    modulus: u128,
    of_factorial: u128,
    pub(super) of_masks: u128,
}

impl Inverses {
    /// `None` unless the sums are unordered, and the modulus is a word in which both exist.
    pub(super) fn new(tuples: &Tuples, masks: usize, meter: &mut Meter) -> Result<Option<Self>> {
        let modulus = tuples.modulus.as_ref().and_then(|it| it.to_u64()).filter(|&it| it > 1);
        let parts = tuples.parts.to_u64().filter(|&it| it <= MOST_UNORDERED && tuples.is_unordered);
        let Some((modulus, parts)) = modulus.map(u128::from).zip(parts) else { return Ok(None) };
        meter.work(parts as usize)?;
        let factorial = (1..=parts.into()).fold(1, |product, k: u128| product * k % modulus);
        let inverse =
            |number: u128| u128::try_from(BigInt::from(number).modinv(&modulus.into())?).ok();
        let both = inverse(factorial).zip(inverse(masks as u128));
        Ok(both.map(|(of_factorial, of_masks)| Self { modulus, of_factorial, of_masks }))
    }

    /// The recurrence of the exact count, with term k multiplied by k! so that nothing is divided.
    pub(super) fn coefficient(
        self,
        sum: &BigInt,
        positions: &BigInt,
        parts: u64,
        meter: &mut Meter,
    ) -> Result<u128> {
        let modulus = self.modulus;
        let reduced = |number: &BigInt| {
            u128::try_from((number % modulus + modulus) % modulus).unwrap_or_default()
        };
        let (sum, below) = (reduced(sum), reduced(&(positions - 1u8)));
        let (mut before, mut now) = (0, 1);
        for k in 0..u128::from(parts) {
            meter.work(4)?;
            let factor = (below + k) * k % modulus;
            (before, now) = (now, (sum * now % modulus + factor * before % modulus) % modulus);
        }
        Ok(now * self.of_factorial % modulus)
    }
}
