//! The operations that terms are built with, each on lanes and as a formula.

use super::bank::Term;
use super::lanes::{Lanes, TOO_LARGE};
use crate::formula::{Expr, Op};
use crate::helpers::{Helper, gcd};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unary {
    Parity,
    Next,
    Previous,
    Half,
    Double,
    Square,
    BitCount,
    BitLength,
    LowBit,
    TopBit,
    Valuation,
    Root,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binary {
    Add,
    Sub,
    Xor,
    Mod,
    Div,
    Mul,
    Min,
    Max,
    Or,
    And,
    Distance,
    Gcd,
    Less,
    Equal,
}

/// Gives `$body` a function `$name` for each variant, so that each gets a loop of its own.
macro_rules! specialised {
    ($operation:expr, $name:ident => $body:expr, $($variant:ident: $function:expr,)*) => {
        match $operation {
            $(Self::$variant => {
                let $name = $function;
                $body
            })*
        }
    };
}

impl Unary {
    /// Each with the size that it adds.
    pub(super) const ALL: [(Self, u32); 12] = {
        use Unary::*;
        [
            (Parity, 1),
            (Next, 1),
            (Previous, 1),
            (Half, 1),
            (Double, 2),
            (Square, 2),
            (BitCount, 2),
            (BitLength, 2),
            (LowBit, 2),
            (TopBit, 2),
            (Valuation, 2),
            (Root, 2),
        ]
    };

    pub(super) fn takes(self, a: &Term) -> bool {
        match self {
            Self::Next | Self::Previous | Self::Double => true,
            Self::Square => a.most < 1 << 15,
            _ => a.least >= 0,
        }
    }

    pub(super) fn apply(self, a: &Lanes) -> Lanes {
        specialised!(self, function => a.map(function),
            Parity: |a| a & 1,
            Next: |a| a + 1,
            Previous: |a| a - 1,
            Half: |a| a >> 1,
            Double: |a| 2 * a,
            Square: |a| a * a,
            BitCount: |a: i32| a.count_ones() as i32,
            BitLength: |a: i32| 32 - a.leading_zeros() as i32,
            LowBit: |a: i32| (a & -a).max(1),
            TopBit: |a: i32| 1 << a.max(1).ilog2(),
            Valuation: |a: i32| (a.trailing_zeros() % 32) as i32,
            Root: |a: i32| a.max(0).isqrt(),
        )
    }

    pub(super) fn expr(self, a: &Expr) -> Expr {
        match self {
            Self::Parity => a.op(Op::Mod, 2),
            Self::Next => a.plus(1),
            Self::Previous => a.plus(-1),
            Self::Half => a.op(Op::Div, 2),
            Self::Double => Expr::Int(2).op(Op::Mul, a.clone()),
            Self::Square => a.op(Op::Mul, a.clone()),
            Self::BitCount => a.call(Helper::DigitSum, &[2]),
            Self::BitLength => a.call(Helper::DigitCount, &[2]),
            Self::LowBit => a.call(Helper::LowPower, &[2]),
            Self::TopBit => a.call(Helper::TopPower, &[2]),
            Self::Valuation => a.call(Helper::Valuation, &[2]),
            Self::Root => a.call(Helper::SquareRoot, &[]),
        }
    }
}

impl Binary {
    /// Each with the size that it adds.
    pub(super) const ALL: [(Self, u32); 14] = {
        use Binary::*;
        [
            (Add, 1),
            (Sub, 1),
            (Xor, 1),
            (Mod, 1),
            (Div, 1),
            (Mul, 1),
            (Min, 1),
            (Max, 1),
            (Or, 1),
            (And, 1),
            (Less, 1),
            (Equal, 1),
            (Distance, 2),
            (Gcd, 2),
        ]
    };

    pub(super) fn commutes(self) -> bool {
        !matches!(self, Self::Sub | Self::Mod | Self::Div | Self::Less)
    }

    #[inline]
    pub(super) fn takes(self, a: &Term, b: &Term) -> bool {
        match self {
            Self::Mul => i64::from(a.most) * i64::from(b.most) < i64::from(TOO_LARGE),
            Self::Mod | Self::Div => a.least >= 0 && b.least > 0,
            Self::Xor | Self::Or | Self::And | Self::Gcd => a.least >= 0 && b.least >= 0,
            _ => true,
        }
    }

    /// On all lanes, or on one.
    #[inline]
    pub(super) fn apply<const LEN: usize>(self, a: &[i32; LEN], b: &[i32; LEN]) -> [i32; LEN] {
        specialised!(self, function => std::array::from_fn(|lane| function(a[lane], b[lane])),
            Add: |a, b| a + b,
            Sub: |a, b| a - b,
            Xor: |a, b| a ^ b,
            Mod: |a: i32, b: i32| (a.unsigned_abs() % b.max(1) as u32) as i32,
            Div: |a: i32, b: i32| (a.unsigned_abs() / b.max(1) as u32) as i32,
            Mul: |a, b| a * b,
            Min: i32::min,
            Max: i32::max,
            Or: |a, b| a | b,
            And: |a, b| a & b,
            Distance: |a: i32, b: i32| (a - b).abs(),
            Gcd: |a: i32, b: i32| gcd(a.unsigned_abs().into(), b.unsigned_abs().into()) as i32,
            Less: |a, b| i32::from(a < b),
            Equal: |a, b| i32::from(a == b),
        )
    }

    pub(super) fn expr(self, a: &Expr, b: &Expr) -> Expr {
        let op = match self {
            Self::Min => return a.with(Helper::Smaller, b),
            Self::Max => return a.with(Helper::Larger, b),
            Self::Distance => return a.with(Helper::Distance, b),
            Self::Gcd => return a.with(Helper::CommonDivisor, b),
            Self::Add => Op::Add,
            Self::Sub => Op::Sub,
            Self::Xor => Op::Xor,
            Self::Mod => Op::Mod,
            Self::Div => Op::Div,
            Self::Mul => Op::Mul,
            Self::Or => Op::Or,
            Self::And => Op::And,
            Self::Less => Op::Lt,
            Self::Equal => Op::Eq,
        };
        a.op(op, b.clone())
    }
}
