//! Operators: on machine words where the result fits one, else on big integers.

use std::ops::{Add, BitAnd, BitXor, BitXorAssign, Div, Mul, Rem, Sub};

use super::{Natural, Repr, from_big, to_big};

macro_rules! operator {
    ($trait:ident, $method:ident, $on_words:expr) => {
        impl $trait<&Natural> for &Natural {
            type Output = Natural;

            #[inline]
            fn $method(self, other: &Natural) -> Natural {
                #[cold]
                fn on_big(a: &Natural, b: &Natural) -> Natural {
                    from_big($trait::$method(&*to_big(a), &*to_big(b)))
                }
                if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
                    && let Some(word) = $on_words(*a, *b)
                {
                    return word.into();
                }
                on_big(self, other)
            }
        }
        operator!(@forward $trait, $method, &Natural, Natural, |a, b| (a, &b));
        operator!(@forward $trait, $method, Natural, &Natural, |a, b| (&a, b));
        operator!(@forward $trait, $method, Natural, Natural, |a, b| (&a, &b));
        operator!(@forward $trait, $method, &Natural, u64, |a, b| (a, &Natural::from(b)));
        operator!(@forward $trait, $method, Natural, u64, |a, b| (&a, &Natural::from(b)));
    };
    (@forward $trait:ident, $method:ident, $left:ty, $right:ty, |$a:ident, $b:ident| ($x:expr, $y:expr)) => {
        impl $trait<$right> for $left {
            type Output = Natural;

            #[inline]
            fn $method(self, $b: $right) -> Natural {
                let $a = self;
                <&Natural as $trait<&Natural>>::$method($x, $y)
            }
        }
    };
}

operator!(Add, add, u64::checked_add);
operator!(Sub, sub, u64::checked_sub);
operator!(Mul, mul, u64::checked_mul);
operator!(Div, div, u64::checked_div);
operator!(Rem, rem, u64::checked_rem);
operator!(BitAnd, bitand, |a: u64, b: u64| Some(a & b));
operator!(BitXor, bitxor, |a: u64, b: u64| Some(a ^ b));

impl BitXorAssign<&Natural> for Natural {
    #[inline]
    fn bitxor_assign(&mut self, other: &Natural) {
        match (&mut self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => *a ^= b,
            _ => *self = &*self ^ other,
        }
    }
}
