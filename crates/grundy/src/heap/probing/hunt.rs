//! Hunts: the search of one heap's splits for the values that its plans left open.
//!
//! Eight values are hunted at once, in a scan that goes round and round the splits. Each value that
//! is found makes room for the next, and one that lasts a whole lap is missing.

use super::Past;
use super::planes::{Filter, STEP};
use crate::heap::values::{wide, with_list};

/// With several ways to split, the scan takes them in turns of this many steps, since splits with a
/// small heap are the likeliest to hit.
const TURN: usize = 2;

/// The least of the increasing `values` that the heap of `lane` cannot reach within earlier blocks
/// and that `is_filled` does not excuse. `is_filled` is asked about missing values, in order.
#[inline(never)]
pub(super) fn least_missing(
    lane: usize,
    mut values: impl Iterator<Item = usize>,
    past: &Past,
    steps: &mut usize,
    mut is_filled: impl FnMut(usize) -> bool,
) -> Option<usize> {
    let (count, rules) = (past.table.count(), &*past.rules);
    let least = |sum: usize| (sum + 1).saturating_sub(count).max(1);
    let splits = rules.takes[2].len();
    let longest =
        rules.rests(count + lane, 2).map(|sum| rules.half(sum) + 1 - least(sum)).max().unwrap_or(0);
    // Splits past the middle repeat others, so rounding up does no harm, except that the one in the
    // middle is no move in a game of unequal splits. It is worth 0, which is then searched apart.
    let length = longest.min(past.planes.reach()).div_ceil(TURN * STEP) * TURN;
    let is_whole = longest <= past.planes.reach();
    let (turn, lap) = (if splits > 1 { TURN } else { length }, splits * length);

    let mut filter = Filter::default();
    // The value in each slot of the filter, and the time at which it has lasted a lap.
    let mut slots = [(usize::MAX, usize::MAX); 8];
    let (mut time, mut free) = (0, u8::MAX);
    let (mut split, mut turn_start, mut step) = (0, 0, 0);
    loop {
        while free != 0 {
            let slot = free.trailing_zeros() as usize;
            free &= free - 1;
            slots[slot] = match values.next() {
                Some(0) if rules.unequal => (0, time),
                Some(value) => (filter.insert(slot, value), time + lap),
                None => (usize::MAX, usize::MAX),
            };
            *steps += 24;
        }
        // Values enter in order, so the least is the first whose lap ends.
        let (slot, &(value, deadline)) =
            slots.iter().enumerate().min_by_key(|(_, (value, _))| value)?;
        if value == usize::MAX {
            return None;
        }
        if time >= deadline {
            let is_exact = is_whole && !(rules.unequal && value == 0);
            if !is_filled_by_table(lane, value, is_exact, past, steps) && !is_filled(value) {
                return Some(value);
            }
            free = 1 << slot;
        }
        while free == 0 && time < deadline {
            let sum = count + lane - rules.takes[2][split] as usize;
            let most = (turn_start + turn - step).min(deadline - time);
            let (taken, found) =
                past.planes.scan(past.isa, &filter, sum, least(sum) + step * STEP, most);
            (time, step, free) = (time + taken, step + taken, found);
            *steps += 6 * taken;
            if step == turn_start + turn {
                split += 1;
                if split == splits {
                    (split, turn_start) = (0, if step == length { 0 } else { step });
                }
                step = turn_start;
            }
        }
        filter.remove(free);
    }
}

/// Whether the plain rules find an option of this value that a lap could not: one that leaves a
/// single heap or, unless the lap `is_exact`, any split.
#[cold]
fn is_filled_by_table(
    lane: usize,
    value: usize,
    is_exact: bool,
    past: &Past,
    steps: &mut usize,
) -> bool {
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
