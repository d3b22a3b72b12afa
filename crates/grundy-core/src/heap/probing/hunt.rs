//! Hunts: the search of one heap's splits for the values that its plans left open.

use super::Past;
use super::planes::{GROUP, LONGEST_SCAN, LONGEST_STRETCH, STEP, ValueSet};
use crate::board::ones;
use crate::heap::values::{wide, with_list};

/// The members of a set of values, in increasing order.
#[inline(always)]
pub(super) fn members(group: usize, set: ValueSet) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |word| ones(set[word]).map(move |bit| GROUP * group + 64 * word + bit))
}

/// For the lanes from `first`, cuts each set of `open` values of a group down to those that its heap
/// cannot reach within earlier blocks. Neighbours read nearly the same bytes, so hunting several
/// together, a stretch at a time, keeps those in the nearest cache.
#[inline(never)]
pub(super) fn keep_missing(
    first: usize,
    group: usize,
    open: &mut [ValueSet],
    past: &Past,
    steps: &mut u64,
) {
    let (count, rules) = (past.table.count(), &*past.rules);
    let least = |sum: usize| (sum + 1).saturating_sub(count).max(1);
    let splits = |lane| rules.rests(count + lane, 2).map(|sum| rules.half(sum) + 1 - least(sum));
    let longest = (first..first + open.len()).flat_map(splits).max().unwrap_or(0);
    // Splits past the middle repeat others, so rounding up does no harm, except that the one in the
    // middle is no move in a game of unequal splits. It is worth 0, which is then searched apart.
    let length = longest.min(LONGEST_SCAN).next_multiple_of(STEP) + STEP;
    let apart = u64::from(rules.unequal && group == 0);

    // Splits with a small heap are the likeliest to hit, so the ways to split take turns. Stretches
    // start short, because a value goes on matching until its stretch ends.
    let (mut done, mut is_any_open) = (0, true);
    while done < length && std::mem::take(&mut is_any_open) {
        let stretch = done.clamp(4 * STEP, LONGEST_STRETCH).min(length - done);
        for (lane, open) in (first..).zip(&mut *open) {
            if open[0] & !apart | open[1] | open[2] | open[3] == 0 {
                continue;
            }
            let kept = open[0] & apart;
            for sum in rules.rests(count + lane, 2) {
                // Aligning starts a little early, for which `length` has a step to spare.
                let small =
                    if done == 0 { least(sum) } else { past.planes.aligned(least(sum) + done) };
                past.planes.strike(past.isa, group, open, sum, small, stretch);
                *steps += 32 + stretch as u64 / 16;
            }
            (open[0], is_any_open) = (open[0] | kept, true);
        }
        done += stretch;
    }

    for (lane, open) in (first..).zip(open) {
        for value in members(group, *open) {
            let is_exact = longest <= LONGEST_SCAN && !(rules.unequal && value == 0);
            open[value / 64 % 4] ^=
                u64::from(is_in_table(lane, value, is_exact, past, steps)) << (value % 64);
        }
    }
}

/// Whether the plain rules find an option of this value that a scan could not: one that leaves a
/// single heap or, unless the scan `is_exact`, any split.
fn is_in_table(lane: usize, value: usize, is_exact: bool, past: &Past, steps: &mut u64) -> bool {
    let (count, rules) = (past.table.count(), &*past.rules);
    let is_worth_it = |rest| rest < count && past.table.get(rest) as usize == value;
    if rules.rests(count + lane, 1).any(is_worth_it) {
        return true;
    }
    !is_exact
        && rules.rests(count + lane, 2).any(|sum| {
            let least = (sum + 1).saturating_sub(count).max(1);
            let found = with_list!(&past.table, |list| {
                let mut pairs =
                    list[least..=rules.half(sum)].iter().zip(list[..=sum - least].iter().rev());
                pairs.position(|(&small, &large)| wide(small ^ large) as usize == value)
            });
            *steps += found.unwrap_or(sum / 2) as u64;
            found.is_some()
        })
}
