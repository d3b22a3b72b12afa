//! The search of the whole table for one split of one value.

use crate::heap::Values;
use crate::heap::values::{Narrow, with_list};

/// The smaller heap, at most `half`, of a split of `sum` that is worth `value` and whose heaps are
/// both in `values`. Adds its steps to `steps`.
#[inline(always)]
pub(super) fn find_split(
    values: &Values,
    sum: usize,
    half: usize,
    value: u32,
    steps: &mut usize,
) -> Option<usize> {
    with_list!(values, |list| find(list, sum, half, value.try_into().ok()?, steps))
}

#[inline(always)]
fn find<T: Narrow>(
    list: &[T],
    sum: usize,
    half: usize,
    value: T,
    steps: &mut usize,
) -> Option<usize> {
    const STRETCH: usize = 128;

    let least = (sum + 1).saturating_sub(list.len()).max(1);
    let (smalls, larges) = (list.get(least..=half)?, &list[sum - half..=sum - least]);
    let is_it = |(&small, &large): (&T, &T)| small ^ large == value;
    for (index, (smalls, larges)) in smalls.chunks(STRETCH).zip(larges.rchunks(STRETCH)).enumerate()
    {
        *steps += 4 * size_of::<T>();
        let found = match (<&[T; STRETCH]>::try_from(smalls), <&[T; STRETCH]>::try_from(larges)) {
            // With a fixed length and no early exit, this vectorises.
            (Ok(smalls), Ok(larges)) => (0..STRETCH)
                .fold(false, |found, i| found | is_it((&smalls[i], &larges[STRETCH - 1 - i]))),
            _ => true,
        };
        if found && let Some(offset) = smalls.iter().zip(larges.iter().rev()).position(is_it) {
            return Some(least + index * STRETCH + offset);
        }
    }
    None
}
