//! A table of Grundy values, stored as narrowly as they fit.

use std::ops::Range;

use crate::Error;
use crate::budget::Meter;

/// The values of the heaps from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    /// All are below 2^8.
    Bytes(Vec<u8>),
    /// All are below 2^16.
    Shorts(Vec<u16>),
    /// Some are larger.
    Words(Vec<u32>),
}

/// A type in which values are stored.
pub(crate) trait Narrow:
    Copy + Ord + Default + Into<u32> + TryFrom<u32> + std::ops::BitXor<Output = Self>
{
}

impl Narrow for u8 {}
impl Narrow for u16 {}
impl Narrow for u32 {}

/// Evaluates `$body` with `$list` bound to the vector inside, whatever its width.
macro_rules! with_list {
    ($values:expr, |$list:ident| $body:expr) => {
        match $values {
            $crate::heap::Values::Bytes($list) => $body,
            $crate::heap::Values::Shorts($list) => $body,
            $crate::heap::Values::Words($list) => $body,
        }
    };
}
pub(crate) use with_list;

#[inline(always)]
pub(crate) fn wide(value: impl Narrow) -> u32 {
    value.into()
}

impl Default for Values {
    fn default() -> Self {
        Self::Bytes(Vec::new())
    }
}

impl Values {
    /// How many heaps it has.
    #[inline]
    pub fn count(&self) -> usize {
        with_list!(self, |list| list.len())
    }

    /// The value of one heap.
    #[inline]
    pub fn get(&self, heap: usize) -> u32 {
        with_list!(self, |list| wide(list[heap]))
    }

    /// Appends the values of `heaps` to `out`.
    pub fn copy_to(&self, heaps: Range<usize>, out: &mut Vec<u32>) {
        with_list!(self, |list| out.extend(list[heaps].iter().map(|&value| wide(value))));
    }

    pub(crate) fn largest(&self) -> u32 {
        with_list!(self, |list| list.iter().copied().max().map_or(0, wide))
    }

    /// Makes room for `count` heaps in all.
    pub(crate) fn reserve(&mut self, count: usize, meter: &mut Meter) -> Result<(), Error> {
        with_list!(self, |list| meter.reserve(list, count))
    }

    /// Appends `new`, after widening the table if one of them needs it.
    #[inline]
    pub(crate) fn extend<T: Narrow>(&mut self, new: &[T], meter: &mut Meter) -> Result<(), Error> {
        fn append<T: Narrow, S: Narrow>(
            list: &mut Vec<S>,
            new: &[T],
            meter: &mut Meter,
        ) -> Result<(), Error> {
            if list.capacity() - list.len() < new.len() {
                meter.reserve(list, list.len() + new.len() + list.len() / 8)?;
            }
            list.extend(new.iter().map(|&value| S::try_from(value.into()).unwrap_or_default()));
            Ok(())
        }
        fn widened<T: Narrow, S: Narrow + From<T>>(
            list: &Vec<T>,
            meter: &mut Meter,
        ) -> Result<Vec<S>, Error> {
            let mut wider = Vec::new();
            meter.reserve(&mut wider, list.capacity())?;
            wider.extend(list.iter().map(|&value| S::from(value)));
            meter.release(list.capacity() * size_of::<T>());
            Ok(wider)
        }

        let largest = new.iter().copied().max().map_or(0, wide);
        if let Self::Bytes(list) = self
            && largest > u8::MAX.into()
        {
            *self = Self::Shorts(widened(list, meter)?);
        }
        if let Self::Shorts(list) = self
            && largest > u16::MAX.into()
        {
            *self = Self::Words(widened(list, meter)?);
        }
        with_list!(self, |list| append(list, new, meter))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn widening_keeps_every_value() {
        let (mut values, mut meter) = (Values::default(), Meter::new(&crate::Budget::default()));
        let all = [0u32, 255, 256, 65_535, 65_536, 7];
        all.chunks(1).for_each(|new| values.extend(new, &mut meter).unwrap());
        assert_eq!(values, Values::Words(all.into()));
    }
}
