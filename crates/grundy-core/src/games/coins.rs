//! Coin turning in a row: the rightmost coin turned goes from heads to tails.
//!
//! The named rules and their values are from *Winning Ways* by Berlekamp, Conway and Guy.

use crate::budget::Meter;
use crate::{Budget, Error, Flow, Game, Natural, Solved, Solver};

/// The named rules for [`Coins`](super::Coins) in a row, each with a formula for a single head at
/// place n, counted from 1 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CoinRule {
    /// Turn one or two coins. The value is n.
    Turtles,
    /// Turn one to three coins. The value is the n-th number with an odd count of one bits.
    MockTurtles,
    /// Turn exactly two coins. The value is n - 1.
    Twins,
    /// Turn any run of neighbours. The value is the largest power of two that divides n.
    Ruler,
}

impl Game for CoinRule {
    type Position = u64;

    fn moves(&self, &head: &u64, mut visit: impl FnMut(&[u64]) -> Flow) -> Flow {
        if head > 0 && *self != Self::Twins {
            visit(&[])?;
        }
        let mut run = Vec::new();
        for other in (1..head).rev() {
            if *self == Self::Ruler {
                run.push(other);
                visit(&run)?;
            } else {
                visit(&[other])?;
            }
            if *self == Self::MockTurtles {
                (1..other).try_for_each(|third| visit(&[other, third]))?;
            }
        }
        Ok(())
    }
}

impl Solved for CoinRule {
    fn solver(self, budget: &Budget) -> impl Solver<u64> + use<> {
        Formula { rule: self, meter: Meter::new(budget) }
    }
}

struct Formula {
    rule: CoinRule,
    meter: Meter,
}

impl Formula {
    /// A single head as the one other coin: the only place worth `value`, if it is left of `head`.
    fn place_worth(&mut self, value: &Natural, head: u64) -> Result<Option<u64>, Error> {
        let place = match self.rule {
            CoinRule::MockTurtles => value / 2 + 1,
            CoinRule::Twins => value + 1,
            CoinRule::Turtles | CoinRule::Ruler => value.clone(),
        };
        Ok(match place.to_u64().filter(|place| (1..head).contains(place)) {
            Some(place) => (self.value(&place)? == *value).then_some(place),
            None => None,
        })
    }

    /// Where the larger of two mock turtles with XOR `value` can be: its own value has the top bit
    /// of `value`, and all values have an odd count of ones, so `value` has an even count.
    fn larger_of_pairs(value: &Natural, head: u64) -> impl Iterator<Item = u64> + use<> {
        let ones: u32 = (0..3).map(|limb| value.limb(limb).count_ones()).sum();
        let bit = if ones.is_multiple_of(2) {
            (value / 2).to_u64().and_then(u64::checked_ilog2)
        } else {
            None
        };
        let next = move |&index: &u64| Some(index.checked_add(1)? | 1 << bit?);
        let indices = std::iter::successors(bit.map(|bit| 1 << bit), next);
        indices.take_while(move |&index| index < head - 1).map(|index| index + 1)
    }

    /// The ruler values of places 1 to k have the Gray code of k as their XOR, so exactly one run
    /// that ends before `head` has a given value.
    fn run_worth(&self, value: &Natural, head: u64, mut visit: impl FnMut(&[u64]) -> Flow) -> Flow {
        let Some(value) = value.to_u64() else { return Ok(()) };
        let code = (head - 1) ^ (head - 1) >> 1 ^ value;
        let before =
            [1, 2, 4, 8, 16, 32].into_iter().fold(code, |bits, shift| bits ^ bits >> shift);
        if before >= head {
            return Ok(());
        }
        let (mut run, mut meter) = (Vec::new(), Meter::new(self.meter.budget()));
        meter.reserve(&mut run, usize::try_from(head - 1 - before).unwrap_or(usize::MAX))?;
        run.extend((before + 1..head).rev());
        visit(&run)
    }
}

impl Solver<u64> for Formula {
    #[inline]
    fn value(&mut self, &head: &u64) -> Result<Natural, Error> {
        let Some(left) = head.checked_sub(1) else { return Ok(Natural::ZERO) };
        Ok(match self.rule {
            CoinRule::Turtles => head.into(),
            CoinRule::MockTurtles => {
                Natural::from(left) * 2 + u64::from(left.count_ones() % 2 == 0)
            }
            CoinRule::Twins => left.into(),
            CoinRule::Ruler => (1 << head.trailing_zeros()).into(),
        })
    }

    fn moves_to(
        &mut self,
        &head: &u64,
        value: &Natural,
        mut visit: impl FnMut(&[u64]) -> Flow,
    ) -> Flow {
        if head == 0 {
            return Ok(());
        }
        if self.rule == CoinRule::Ruler {
            return self.run_worth(value, head, visit);
        }
        if *value == 0 && self.rule != CoinRule::Twins {
            return visit(&[]);
        }
        if let Some(other) = self.place_worth(value, head)? {
            return visit(&[other]);
        }
        if self.rule == CoinRule::MockTurtles {
            for other in Self::larger_of_pairs(value, head) {
                self.meter.work(1)?;
                let rest = self.value(&other)? ^ value;
                if let Some(third) = self.place_worth(&rest, other)? {
                    visit(&[other, third])?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::ones;
    use crate::games::{Coins, Heads};
    use crate::twin;

    #[test]
    fn formulas_agree_with_the_rules() {
        for rule in [CoinRule::Turtles, CoinRule::MockTurtles, CoinRule::Twins, CoinRule::Ruler] {
            twin::values_agree(rule, 0..70);
            let row = |heads| Heads::new(ones(heads).map(|bit| bit as u64 + 1));
            twin::values_agree(Coins(rule), (0..1 << 8).map(row));
        }
    }

    #[test]
    fn the_last_place_does_not_overflow() {
        let value = CoinRule::MockTurtles.solver(&Budget::default()).value(&u64::MAX).unwrap();
        assert_eq!(value, Natural::from(u64::MAX - 1) * 2);
    }
}
