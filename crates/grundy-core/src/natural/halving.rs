//! Reading and square roots of long numbers by halves, in about the time of a multiplication.
//! Those of `num_bigint` take seconds at a million digits.

use num_bigint::BigUint;

/// Up to so many digits or bits, halving gains nothing.
const SHORT: usize = 1 << 10;

/// `None` unless all are decimal digits.
pub(super) fn parse(digits: &[u8]) -> Option<BigUint> {
    if digits.len() <= SHORT {
        return BigUint::parse_bytes(digits, 10);
    }
    // The lowest first, each worth `scale` times the one before.
    let pieces = digits.rchunks(SHORT).map(|piece| BigUint::parse_bytes(piece, 10));
    let mut pieces: Vec<_> = pieces.collect::<Option<_>>()?;
    let mut scale = BigUint::from(10u8).pow(SHORT as u32);
    loop {
        let join =
            |pair: &[BigUint]| pair.iter().rfold(BigUint::ZERO, |high, low| high * &scale + low);
        pieces = pieces.chunks(2).map(join).collect();
        if pieces.len() == 1 {
            return pieces.pop();
        }
        scale = &scale * &scale;
    }
}

/// One step of Newton's method turns the root of the upper half of the bits into that of all.
pub(super) fn sqrt(number: &BigUint) -> BigUint {
    let (mut steps, mut dropped) = (Vec::new(), 0);
    while number.bits() - dropped > SHORT as u64 {
        let step = (number.bits() - dropped) / 4 - 2;
        steps.push(step);
        dropped += 2 * step;
    }
    let mut root = (number >> dropped).sqrt();
    for step in steps.into_iter().rev() {
        dropped -= 2 * step;
        let (square, guess) = (number >> dropped, root << step);
        // The step never ends below the root, and here at most one above it.
        root = (&square / &guess + guess) >> 1;
        while &root * &root > square {
            root -= 1u8;
        }
    }
    root
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_plain_methods() {
        let mut random = fastrand::Rng::with_seed(3);
        for length in [1, 300, 309, 310, 1023, 1024, 1025, 2048, 2049, 3072, 5000, 9000] {
            let digits: String = (0..length).map(|_| random.digit(10)).collect();
            let number = parse(digits.as_bytes()).unwrap();
            assert_eq!(number, digits.parse().unwrap());
            let next = &number + 1u8;
            for square in [&next * &next, &next * &next - 1u8, number] {
                assert_eq!(sqrt(&square), square.sqrt());
            }
        }
    }
}
