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

/// Those of the `open` values of a group that the heap of `lane` cannot reach within earlier blocks.
#[inline(never)]
pub(super) fn missing(
    lane: usize,
    group: usize,
    mut open: ValueSet,
    past: &Past,
    steps: &mut usize,
) -> ValueSet {
    let (count, rules) = (past.table.count(), &*past.rules);
    let sums = rules.rests(count + lane, 2);
    let least = |sum: usize| (sum + 1).saturating_sub(count).max(1);
    let longest = sums.clone().map(|sum| rules.half(sum) + 1 - least(sum)).max().unwrap_or(0);
    // Splits past the middle repeat others, so rounding up does no harm, except that the one in the
    // middle is no move in a game of unequal splits. It is worth 0, which is then searched apart.
    let length = longest.min(LONGEST_SCAN).next_multiple_of(STEP);
    let apart = open[0] & u64::from(rules.unequal && group == 0);
    open[0] ^= apart;

    // Splits with a small heap are the likeliest to hit, so the ways to split take turns. Stretches
    // start short, because a value goes on matching until its stretch ends.
    let mut done = 0;
    while done < length && open != [0; 4] {
        let stretch = done.clamp(2 * STEP, LONGEST_STRETCH).min(length - done);
        for sum in sums.clone() {
            past.planes.strike(past.isa, group, &mut open, sum, least(sum) + done, stretch);
            *steps += 32 + stretch / 16;
        }
        done += stretch;
    }

    open[0] |= apart;
    for value in members(group, open) {
        let is_exact = longest <= LONGEST_SCAN && !(rules.unequal && value == 0);
        open[value / 64 % 4] ^=
            u64::from(is_in_table(lane, value, is_exact, past, steps)) << (value % 64);
    }
    open
}

/// Whether the plain rules find an option of this value that a scan could not: one that leaves a
/// single heap or, unless the scan `is_exact`, any split.
fn is_in_table(lane: usize, value: usize, is_exact: bool, past: &Past, steps: &mut usize) -> bool {
    let (count, rules) = (past.table.count(), &*past.rules);
    if rules
        .rests(count + lane, 1)
        .any(|rest| rest < count && past.table.get(rest) as usize == value)
    {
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
            *steps += found.unwrap_or(sum / 2);
            found.is_some()
        })
}
