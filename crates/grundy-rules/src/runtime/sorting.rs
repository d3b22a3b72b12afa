//! The stable sort of a list.

use super::compare::{self, is_true};
use super::{Class, Failed, Made, Obj, Outcome, Runtime, each};

impl<'h> Runtime<'h> {
    /// Sorts a list, stably, by a list of keys.
    pub(super) fn sort(&mut self, &[list, keys, reverse]: &[Obj<'h>; 3]) -> Made<'h> {
        let (row, reverse) = (self.heap.mutable(list, &[Class::List])?, is_true(reverse)?);
        let (items, ranks) = (self.items(list)?, self.items(keys)?);
        let place = |index: usize| if reverse { items.len() - 1 - index } else { index };
        if list == keys && !reverse && items.len() <= 12 {
            for end in 1..items.len() {
                let (item, mut at) = (items[end].get(), end);
                while at > 0
                    && let before = items[at - 1].get()
                    && compare::order(item, before, 0)?.is_lt()
                {
                    row.store(at, before);
                    at -= 1;
                }
                row.store(at, item);
            }
            return Ok(Obj::NONE);
        } else if list == keys && each(items).all(|item| item.as_small().is_some()) {
            let mut items: Vec<_> = each(items).collect();
            items.sort_unstable_by_key(|item| item.word());
            items.iter().enumerate().for_each(|(index, &item)| row.store(place(index), item));
            return Ok(Obj::NONE);
        }
        let pair =
            |index| Ok((ranks.get(place(index)).ok_or(Failed)?.get(), items[place(index)].get()));
        let sorted = merge_sort((0..items.len()).map(pair).collect::<Outcome<_>>()?)?;
        sorted.iter().enumerate().for_each(|(index, &(_, item))| row.store(place(index), item));
        Ok(Obj::NONE)
    }

    /// `sorted(set(list))`, for a list that no one else has.
    pub(super) fn sort_distinct(&mut self, &[list]: &[Obj<'h>; 1]) -> Made<'h> {
        let (row, items) = (self.heap.mutable(list, &[Class::List])?, self.items(list)?);
        // Small numbers are sorted by taking them for bits.
        let (mut bits, mut all) = ([0u64; 4], 0);
        for item in each(items) {
            let (word, place) = (item.word() as usize, item.word() as usize >> 1);
            (bits[place / 64 % 4], all) =
                (bits[place / 64 % 4] | 1 << (place % 64), all | word ^ 1);
        }
        if all & !(255 << 1) != 0 {
            let set = self.set(&[list])?;
            let list = self.list(&[set])?;
            return self.sort(&[list, list, Obj::FALSE]).map(|_| list);
        }
        row.len.set(0);
        for (word, mut bits) in bits.into_iter().enumerate() {
            while bits != 0 {
                row.store(row.len.get(), Obj::count(64 * word + bits.trailing_zeros() as usize));
                row.len.update(|len| len + 1);
                bits &= bits - 1;
            }
        }
        Ok(list)
    }
}

/// The standard sort cannot stop at two keys that have no order.
fn merge_sort<'h>(mut pairs: Vec<(Obj<'h>, Obj<'h>)>) -> Outcome<Vec<(Obj<'h>, Obj<'h>)>> {
    let (mut merged, mut run) = (Vec::with_capacity(pairs.len()), 1);
    while run < pairs.len() {
        for both in pairs.chunks(2 * run) {
            let (mut left, mut right) = both.split_at(run.min(both.len()));
            while let ([first, ..], [second, ..]) = (left, right) {
                let is_swapped = compare::order(second.0, first.0, 0)?.is_lt();
                merged.extend(if is_swapped { &mut right } else { &mut left }.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        pairs.clear();
        std::mem::swap(&mut pairs, &mut merged);
        run *= 2;
    }
    Ok(pairs)
}
