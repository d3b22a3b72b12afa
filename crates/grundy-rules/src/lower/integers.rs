//! Python's arithmetic on machine words. A check is left out where the bounds prove it needless.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I32, I64};
use cranelift_codegen::ir::{InstBuilder, Value};
use grundy_syntax::tree::Operator;

use super::value::{Num, Val};
use super::{Lowered, Lowerer};
use crate::halt::Cause;
use crate::runtime::helpers;

/// The bounds of a result that is extreme at the corners of its operands' bounds.
fn corners(a: Num, b: Num, combine: impl Fn(i128, i128) -> i128) -> (i128, i128) {
    let all = [(a.lo, b.lo), (a.lo, b.hi), (a.hi, b.lo), (a.hi, b.hi)];
    let all = all.map(|(a, b)| combine(a.into(), b.into()));
    all.into_iter().fold((i128::MAX, i128::MIN), |(lo, hi), it| (lo.min(it), hi.max(it)))
}

fn fits((lo, hi): (i128, i128)) -> bool {
    i64::try_from(lo).is_ok() && i64::try_from(hi).is_ok()
}

fn bounded(word: Value, (lo, hi): (i128, i128)) -> Num {
    let clamp = |bound: i128| bound.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    Num::within(word, clamp(lo), clamp(hi))
}

fn floor_div(a: i128, b: i128) -> i128 {
    if b > 0 { a.div_euclid(b) } else { (-a).div_euclid(-b) }
}

/// The least 2^k - 1 for which both lie from -2^k to 2^k - 1.
fn all_ones(a: Num, b: Num) -> i64 {
    let widest = [a.lo, a.hi, b.lo, b.hi].into_iter().fold(0, |all, it| all | it ^ it >> 63);
    i64::MAX >> (widest.leading_zeros() - 1)
}

impl Lowerer<'_> {
    /// The result of a comparison as 0 or 1.
    pub(super) fn flag(&mut self, condition: Value) -> Num {
        Num::within(self.ins().uextend(I64, condition), 0, 1)
    }

    pub(super) fn arithmetic(&mut self, a: Num, operator: Operator, b: Num) -> Lowered<Num> {
        Ok(match operator {
            Operator::Add | Operator::Sub | Operator::Mult => self.checked(a, operator, b),
            Operator::BitAnd | Operator::BitOr | Operator::BitXor => self.bitwise(a, operator, b),
            Operator::FloorDiv | Operator::Mod => self.divide(a, operator == Operator::Mod, b)?,
            Operator::LShift | Operator::RShift => {
                self.shift(a, operator == Operator::LShift, b)?
            }
            Operator::Pow => self.power(a, b)?,
            Operator::Div => return Err(self.unsupported("the floating-point division `/`")),
            Operator::MatMult => return Err(self.unsupported("`@`")),
        })
    }

    pub(super) fn checked(&mut self, a: Num, operator: Operator, b: Num) -> Num {
        let mut bounds = match operator {
            Operator::Add => corners(a, b, |a, b| a + b),
            Operator::Sub => corners(a, b, |a, b| a - b),
            _ => corners(a, b, |a, b| a * b),
        };
        if operator == Operator::Mult && a == b {
            bounds.0 = bounds.0.max(0);
        } else if operator == Operator::Sub
            && let Some(exact) = self.body.relations.difference(a, b)
        {
            bounds = (exact, exact);
        } else if operator == Operator::Sub
            && let Some(least) = self.body.relations.least_difference(a, b)
        {
            bounds.0 = least.clamp(bounds.0, bounds.1);
        }
        let (x, y) = (self.word(a), self.word(b));
        let word = match (operator, fits(bounds)) {
            (Operator::Add, true) => self.ins().iadd(x, y),
            (Operator::Sub, true) => self.ins().isub(x, y),
            (_, true) => self.ins().imul(x, y),
            (_, false) => {
                let (word, overflows) = match operator {
                    Operator::Add => self.ins().sadd_overflow(x, y),
                    Operator::Sub => self.ins().ssub_overflow(x, y),
                    _ => self.ins().smul_overflow(x, y),
                };
                self.fail_if(overflows, Cause::Overflow);
                word
            }
        };
        let range = |it: Num| (i128::from(it.lo), i128::from(it.hi));
        match operator {
            Operator::Add if a.known().is_some() => self.body.relations.add(word, b, range(a)),
            Operator::Add => self.body.relations.add(word, a, range(b)),
            Operator::Sub => self.body.relations.add(word, a, (-range(b).1, -range(b).0)),
            _ => {}
        }
        bounded(word, bounds)
    }

    pub(super) fn bitwise(&mut self, a: Num, operator: Operator, b: Num) -> Num {
        if let (Some(a), Some(b)) = (a.known(), b.known()) {
            return Num::constant(match operator {
                Operator::BitAnd => a & b,
                Operator::BitOr => a | b,
                _ => a ^ b,
            });
        }
        let (x, y, ones) = (self.word(a), self.word(b), all_ones(a, b));
        let lo = if a.lo >= 0 && b.lo >= 0 { 0 } else { !ones };
        match operator {
            Operator::BitAnd => {
                let word = self.ins().band(x, y);
                let caps = [a, b].into_iter().filter(|it| it.lo >= 0).map(|it| it.hi);
                caps.min().map_or(Num::within(word, lo, ones), |cap| Num::within(word, 0, cap))
            }
            Operator::BitOr => Num::within(self.ins().bor(x, y), lo, ones),
            _ => Num::within(self.ins().bxor(x, y), lo, ones),
        }
    }

    /// Fails if `num` is below `least`.
    pub(super) fn at_least(&mut self, num: Num, least: i64, cause: Cause) -> Lowered<Num> {
        if num.hi < least {
            return Err(self.fail(cause));
        } else if num.lo < least {
            let word = self.word(num);
            self.fail_when(word, IntCC::SignedLessThan, least, cause);
        }
        Ok(Num { lo: num.lo.max(least), ..num })
    }

    pub(super) fn nonzero(&mut self, num: Num, exception: &str) -> Lowered<Num> {
        if num.known() == Some(0) {
            return Err(self.raise(exception));
        } else if num.admits(0) {
            let word = self.word(num);
            self.fail_when(word, IntCC::Equal, 0, Cause::Raise(exception.into()));
        }
        Ok(Num { lo: num.lo + i64::from(num.lo == 0), hi: num.hi - i64::from(num.hi == 0), ..num })
    }

    fn divide(&mut self, a: Num, wants_remainder: bool, b: Num) -> Lowered<Num> {
        let b = self.nonzero(b, "ZeroDivisionError: integer division or modulo by zero")?;
        let bounds = match (wants_remainder, a.known().zip(b.known())) {
            (true, Some((a, b))) => {
                let remainder = i128::from(a) - i128::from(b) * floor_div(a.into(), b.into());
                (remainder, remainder)
            }
            (true, None) if a.lo >= 0 && b.lo > 0 => (0, a.hi.min(b.hi - 1).into()),
            (true, None) => ((i128::from(b.lo) + 1).min(0), (i128::from(b.hi) - 1).max(0)),
            (false, _) if b.admits(0) => corners(a, Num { lo: -1, hi: 1, ..b }, |a, b| a * b),
            (false, _) => corners(a, b, floor_div),
        };
        let (x, y) = (self.word(a), self.word(b));
        if a.lo == i64::MIN && b.admits(-1) {
            let is_least = self.is(x, IntCC::Equal, a.lo);
            let is_minus_one = self.is(y, IntCC::Equal, -1);
            let overflows = self.ins().band(is_least, is_minus_one);
            self.fail_if(overflows, Cause::Overflow);
        }
        let unsigned = |this: &mut Self, x, y| match wants_remainder {
            true => this.ins().urem(x, y),
            false => this.ins().udiv(x, y),
        };
        let narrow = |this: &mut Self| {
            let (x, y) = (this.ins().ireduce(I32, x), this.ins().ireduce(I32, y));
            let result = unsigned(this, x, y);
            this.ins().uextend(I64, result)
        };
        let wide = |this: &mut Self| match a.lo < 0 || b.lo < 0 {
            true => this.divide_signed(x, wants_remainder, y),
            false => unsigned(this, x, y),
        };
        let word = match b.known().filter(|&b| b > 0 && b & (b - 1) == 0) {
            Some(power) if wants_remainder => self.ins().band_imm_s(x, power - 1),
            Some(power) => self.ins().sshr_imm_s(x, i64::from(power.trailing_zeros())),
            None if a.lo >= 0 && b.lo > 0 && a.hi.max(b.hi) <= u32::MAX.into() => narrow(self),
            None if b.known().is_some() => wide(self),
            // Processors divide 32 bits much faster, and most numbers have no more.
            None => {
                let (both, slow) = (self.ins().bor(x, y), self.cold_block());
                let high = self.ins().ushr_imm_s(both, 32);
                self.leave_if(high, slow);
                let fast = narrow(self);
                self.rejoin(fast, slow, wide)
            }
        };
        if a.lo >= 0 && b.lo > 0 {
            self.body.relations.cap(word, a, 0);
        }
        Ok(bounded(word, bounds))
    }

    /// The quotient and the remainder, by one division.
    pub(super) fn divmod(&mut self, a: Num, b: Num) -> Lowered<[Num; 2]> {
        let quotient = self.divide(a, false, b)?;
        let [x, y, times] = [a, b, quotient].map(|it| self.word(it));
        // The product may wrap, but the remainder fits, and so comes out right.
        let product = self.ins().imul(times, y);
        let bounds = ((i128::from(b.lo) + 1).min(0), (i128::from(b.hi) - 1).max(0));
        Ok([quotient, bounded(self.ins().isub(x, product), bounds)])
    }

    /// The processor rounds towards 0, and Python down.
    fn divide_signed(&mut self, x: Value, wants_remainder: bool, y: Value) -> Value {
        let quotient = self.ins().sdiv(x, y);
        let product = self.ins().imul(quotient, y);
        let remainder = self.ins().isub(x, product);
        let signs = self.ins().bxor(remainder, y);
        let differ = self.ins().sshr_imm_s(signs, 63);
        // All ones if the quotient was rounded up.
        let correction = self.ins().select(remainder, differ, remainder);
        if !wants_remainder {
            return self.ins().iadd(quotient, correction);
        }
        let correction = self.ins().band(correction, y);
        self.ins().iadd(remainder, correction)
    }

    fn shift(&mut self, a: Num, is_left: bool, by: Num) -> Lowered<Num> {
        let by = self.at_least(by, 0, Cause::Raise(say!("ValueError: negative shift count")))?;
        if is_left && by.hi > 63 {
            let room = self.checked(Num::constant(63), Operator::Sub, by);
            self.at_least(room, 0, Cause::Overflow)?;
        }
        let by = self.extreme(by, false, Num::constant(63));
        let (x, y) = (self.word(a), self.word(by));
        if !is_left {
            return Ok(bounded(self.ins().sshr(x, y), corners(a, by, |a, by| a >> by)));
        }
        let (word, bounds) = (self.ins().ishl(x, y), corners(a, by, |a, by| a << by));
        if !fits(bounds) {
            let back = self.ins().sshr(word, y);
            let lost_bits = self.ins().icmp(IntCC::NotEqual, back, x);
            self.fail_if(lost_bits, Cause::Overflow);
        }
        Ok(bounded(word, bounds))
    }

    fn power(&mut self, base: Num, exponent: Num) -> Lowered<Num> {
        let exponent = self.at_least(exponent, 0, Cause::Unsupported(say!("a negative power")))?;
        match (base.known(), exponent.known()) {
            (Some(2), _) => self.shift(Num::constant(1), true, exponent),
            (_, Some(0)) => Ok(Num::constant(1)),
            (_, Some(times @ ..64)) => {
                Ok((1..times).fold(base, |power, _| self.checked(power, Operator::Mult, base)))
            }
            _ => {
                let power = self.apply(helpers::POW, &[Val::Int(base), Val::Int(exponent)])?;
                self.integer(&power)
            }
        }
    }

    /// The larger or the smaller of two.
    pub(super) fn extreme(&mut self, a: Num, is_max: bool, b: Num) -> Num {
        self.note_margin(a, b);
        if a.hi <= b.lo || b.hi <= a.lo {
            return if (a.hi <= b.lo) == is_max { b } else { a };
        }
        let (x, y) = (self.word(a), self.word(b));
        if is_max {
            return bounded(self.ins().smax(x, y), corners(a, b, i128::max));
        }
        let word = self.ins().smin(x, y);
        [a, b].into_iter().for_each(|cap| self.body.relations.cap(word, cap, 0));
        bounded(word, corners(a, b, i128::min))
    }

    pub(super) fn magnitude(&mut self, num: Num) -> Num {
        let negated = self.checked(Num::constant(0), Operator::Sub, num);
        let larger = self.extreme(num, true, negated);
        Num { lo: larger.lo.max(0), ..larger }
    }

    pub(super) fn count_bits(&mut self, num: Num, only_ones: bool) -> Num {
        let size = self.magnitude(num);
        let (word, most) = (self.word(size), 64 - i64::from(size.hi.leading_zeros()));
        if only_ones {
            return Num::within(self.ins().popcnt(word), 0, most);
        }
        let (zeros, width) = (self.ins().clz(word), self.constant(64));
        Num::within(self.ins().isub(width, zeros), 64 - i64::from(size.lo.leading_zeros()), most)
    }

    fn call_pure(&mut self, function: extern "C" fn(i64, i64) -> i64, nums: [Num; 2]) -> Value {
        let address = self.constant(function as usize as i64);
        let words = nums.map(|it| self.word(it));
        self.call_address(address, &words)
    }

    pub(super) fn gcd(&mut self, a: Num, b: Num) -> Num {
        let (a, b) = (self.magnitude(a), self.magnitude(b));
        Num::within(self.call_pure(helpers::gcd, [a, b]), 0, a.hi.max(b.hi))
    }

    pub(super) fn isqrt(&mut self, num: Num) -> Lowered<Num> {
        let num =
            self.at_least(num, 0, Cause::Raise(say!("ValueError: the root of a negative")))?;
        Ok(Num::within(self.call_pure(helpers::isqrt, [num, num]), num.lo.isqrt(), num.hi.isqrt()))
    }
}
