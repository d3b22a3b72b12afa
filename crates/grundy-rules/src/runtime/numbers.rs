//! Operators on objects whose types only the run can tell, and arithmetic too long to inline.

use grundy_syntax::tree::Operator;

use super::machine::int;
use super::sets::is_set;
use super::{Class, Failed, Made, Obj, Runtime, each};

/// The operators that [`Runtime::binary`] takes, by their places here.
pub(crate) const OPERATORS: [Operator; 6] = {
    use Operator::*;
    [Add, Sub, Mult, BitAnd, BitOr, BitXor]
};

impl<'h> Runtime<'h> {
    /// Compiled code does the other operators itself, since they take only integers.
    #[inline]
    pub(super) fn binary<const OPERATOR: usize>(&mut self, &[a, b]: &[Obj<'h>; 2]) -> Made<'h> {
        let operator = OPERATORS[OPERATOR];
        let (Some(x), Some(y)) = (a.as_int(), b.as_int()) else {
            return self.on_collections(a, operator, b);
        };
        let is_bool = |object: Obj| object.word() & 7 == 4;
        let bits = match operator {
            Operator::Add => return self.checked(x.checked_add(y)),
            Operator::Sub => return self.checked(x.checked_sub(y)),
            Operator::Mult => return self.checked(x.checked_mul(y)),
            Operator::BitAnd => x & y,
            Operator::BitOr => x | y,
            _ => x ^ y,
        };
        if is_bool(a) && is_bool(b) { Ok(Obj::bool(bits != 0)) } else { self.heap.int(bits) }
    }

    #[inline]
    fn checked(&mut self, value: Option<i64>) -> Made<'h> {
        let value = value.ok_or_else(|| self.overflow())?;
        self.heap.int(value)
    }

    #[inline]
    fn on_collections(&mut self, a: Obj<'h>, operator: Operator, b: Obj<'h>) -> Made<'h> {
        let is_row = |it: Obj| matches!(it.class(), Class::Tuple | Class::List | Class::Text);
        match operator {
            Operator::Add if is_row(a) && a.class() == b.class() => {
                let (one, other) = ([a.into()], [b.into()]);
                self.heap.joined(a.class(), &[a.row().unwrap_or(&one), b.row().unwrap_or(&other)])
            }
            Operator::Mult if is_row(a) || is_row(b) => {
                let (row, times) = if is_row(a) { (a, b) } else { (b, a) };
                let items = self.items(row)?;
                let len = items.len().saturating_mul(int(times)?.max(0) as usize);
                self.heap.row(row.class(), len, each(items).cycle())
            }
            _ if !is_set(a) || !is_set(b) => Err(Failed),
            Operator::Sub => self.difference(&[a, b]),
            Operator::BitAnd => self.intersection(&[a, b]),
            Operator::BitOr => self.union(&[a, b]),
            Operator::BitXor => self.symmetric_difference(&[a, b]),
            _ => Err(Failed),
        }
    }

    /// `a += b` and its like, which change a list or a set for all who hold it.
    pub(super) fn in_place<const OPERATOR: usize>(&mut self, &[a, b]: &[Obj<'h>; 2]) -> Made<'h> {
        if !matches!(a.class(), Class::List | Class::Deque | Class::Set) {
            return self.binary::<OPERATOR>(&[a, b]);
        }
        self.heap.mutable(a, &[a.class()])?;
        match (is_set(a) && is_set(b), OPERATORS[OPERATOR]) {
            (false, Operator::Add) => self.extend(&[a, b]).map(drop),
            (false, Operator::Mult) => {
                let repeated = self.binary::<OPERATOR>(&[a, b])?;
                self.clear(&[a]).and_then(|_| self.extend(&[a, repeated])).map(drop)
            }
            (true, Operator::BitOr) => self.add_all(a, b),
            (true, Operator::Sub) => self.remove_all(a, b),
            (true, Operator::BitXor) => self.toggle_all(a, b),
            (true, Operator::BitAnd) => {
                let others = self.difference(&[a, b])?;
                self.remove_all(a, others)
            }
            _ => Err(Failed),
        }?;
        Ok(a)
    }

    /// An integer or a `bool` as an object whose 64 bits compiled code can load.
    pub(super) fn widen(&mut self, &[number]: &[Obj<'h>; 1]) -> Made<'h> {
        if number.class() == Class::Big { Ok(number) } else { self.heap.big(int(number)?) }
    }

    /// An integer from its high and its low half.
    pub(super) fn join_halves(&mut self, &[high, low]: &[Obj<'h>; 2]) -> Made<'h> {
        self.heap.int(int(high)? << 32 | int(low)?)
    }

    pub(super) fn pow(&mut self, arguments: &[Obj<'h>]) -> Made<'h> {
        match *arguments {
            [base, exponent] if let exponent @ 0.. = int(exponent)? => {
                let base = int(base)?;
                self.checked(u32::try_from(exponent).ok().and_then(|it| base.checked_pow(it)))
            }
            [base, exponent, modulus] => {
                let (exponent, modulus) = (int(exponent)?, i128::from(int(modulus)?));
                if exponent < 0 || modulus < 1 {
                    return Err(Failed);
                }
                let base = i128::from(int(base)?).rem_euclid(modulus);
                let factor = |bit: u32| if exponent >> bit & 1 == 1 { base } else { 1 };
                let step = |power: i128, bit| power * power % modulus * factor(bit) % modulus;
                self.heap.int((0..63).rev().fold(1, step) as i64)
            }
            _ => Err(Failed),
        }
    }
}

/// Stein's algorithm, for numbers that are not negative.
pub(crate) extern "C" fn gcd(mut a: i64, mut b: i64) -> i64 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), (a - b).abs());
    }
    a << twos
}

pub(crate) extern "C" fn isqrt(number: i64, _: i64) -> i64 {
    number.max(0).isqrt()
}
