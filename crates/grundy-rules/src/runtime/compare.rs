//! Equality, order, truth and hashes.

use std::cmp::Ordering;

use super::machine::int;
use super::{Class, Failed, Made, Obj, Outcome, Row, Runtime, each, sets, table};

/// Objects nested more deeply are left to CPython.
pub(super) const DEEPEST: u32 = 200;

#[inline]
pub(super) fn deeper(depth: u32) -> Outcome<u32> {
    if depth < DEEPEST { Ok(depth + 1) } else { Err(Failed) }
}

#[inline(always)]
pub(super) fn equal<'h>(a: Obj<'h>, b: Obj<'h>, depth: u32) -> Outcome<bool> {
    // Integers and letters have one word each; only `bool` and the heap need a closer look.
    let is_plain = |object: Obj| object.word() & 3 != 0;
    if a == b || is_plain(a) && is_plain(b) { Ok(a == b) } else { equal_within(a, b, depth) }
}

fn equal_within<'h>(a: Obj<'h>, b: Obj<'h>, depth: u32) -> Outcome<bool> {
    use Class::*;
    let depth = deeper(depth)?;
    match (a.class(), b.class()) {
        (Immediate | Big, _) | (_, Immediate | Big) => {
            Ok(a.as_int().is_some() && a.as_int() == b.as_int())
        }
        (Set | FrozenSet, Set | FrozenSet) => {
            Ok(table::len(a) == table::len(b) && sets::is_subset(a, b, depth)?)
        }
        (Dict | Split, _) | (_, Split) => Err(Failed),
        (class, other) if class != other => Ok(false),
        (Instance, _) if a.record() != b.record() => Ok(false),
        (Instance, _) => all_equal(a.fields().ok_or(Failed)?, b.fields().ok_or(Failed)?, depth),
        _ => match (a.row(), b.row()) {
            (Some(a), Some(b)) if a.len() == b.len() => all_equal(a, b, depth),
            _ => Ok(false),
        },
    }
}

#[inline]
fn all_equal<'h>(a: Row<'h>, b: Row<'h>, depth: u32) -> Outcome<bool> {
    for (a, b) in each(a).zip(each(b)) {
        if !equal(a, b, depth)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The order of two numbers, or of two rows of one class.
#[inline]
pub(super) fn order<'h>(a: Obj<'h>, b: Obj<'h>, depth: u32) -> Outcome<Ordering> {
    match (tuple(a), tuple(b)) {
        _ if a.word() & b.word() & 1 == 1 => Ok(a.word().cmp(&b.word())),
        (Some(a), Some(b)) => order_rows(a, b, depth),
        _ => order_within(a, b, depth),
    }
}

fn order_within<'h>(a: Obj<'h>, b: Obj<'h>, depth: u32) -> Outcome<Ordering> {
    match (a.class(), b.class()) {
        (Class::Text, Class::Text) => {
            let (one, other) = ([a.into()], [b.into()]);
            let (a, b) = (a.row().unwrap_or(&one), b.row().unwrap_or(&other));
            Ok(each(a).map(Obj::word).cmp(each(b).map(Obj::word)))
        }
        (Class::Tuple, Class::Tuple) | (Class::List, Class::List) => {
            order_rows(a.row().ok_or(Failed)?, b.row().ok_or(Failed)?, depth)
        }
        (Class::Instance, _) if a.record().is_ordered && a.record() == b.record() => {
            order_rows(a.fields().ok_or(Failed)?, b.fields().ok_or(Failed)?, depth)
        }
        _ => Ok(int(a)?.cmp(&int(b)?)),
    }
}

#[inline(always)]
fn tuple(object: Obj<'_>) -> Option<Row<'_>> {
    object.row().filter(|_| object.class() == Class::Tuple)
}

fn order_rows<'h>(a: Row<'h>, b: Row<'h>, depth: u32) -> Outcome<Ordering> {
    let depth = deeper(depth)?;
    for (a, b) in each(a).zip(each(b)).filter(|(a, b)| a != b) {
        // Two tuples need no test of equality first.
        let ordering = match (tuple(a), tuple(b)) {
            (Some(a), Some(b)) if a.is_empty() || b.is_empty() => a.len().cmp(&b.len()),
            (Some(a), Some(b)) => order_rows(a, b, depth)?,
            _ if equal(a, b, depth)? => continue,
            _ => order(a, b, depth)?,
        };
        if ordering.is_ne() {
            return Ok(ordering);
        }
    }
    Ok(a.len().cmp(&b.len()))
}

/// CPython's hash for numbers and tuples of them, so that sets of those keep CPython's order.
#[inline(always)]
pub(super) fn hash(object: Obj, depth: u32) -> Outcome<u64> {
    const MODULUS: i64 = (1 << 61) - 1;
    match object.as_int() {
        Some(small @ 0..MODULUS) => Ok(small as u64),
        Some(value) => Ok(if value % MODULUS == -1 { -2 } else { value % MODULUS } as u64),
        None => hash_within(object, depth),
    }
}

fn hash_within(object: Obj, depth: u32) -> Outcome<u64> {
    /// The primes of xxHash.
    const PRIMES: [u64; 3] = [11400714785074694791, 14029467366897019727, 2870177450012600261];
    let depth = deeper(depth)?;
    let fields = || object.fields().filter(|_| object.record().is_hashable);
    match (object.class(), object.row().or_else(fields)) {
        (Class::Tuple | Class::Text | Class::Instance, Some(items)) => {
            let mut state = PRIMES[2];
            for item in each(items) {
                state = state.wrapping_add(hash(item, depth)?.wrapping_mul(PRIMES[1]));
                state = state.rotate_left(31).wrapping_mul(PRIMES[0]);
            }
            Ok(state.wrapping_add(items.len() as u64 ^ PRIMES[2] ^ 3527539))
        }
        (Class::FrozenSet, _) => table::keys(object).try_fold(0u64, |sum, key| {
            Ok(sum.wrapping_add(hash(key, depth)?.wrapping_mul(PRIMES[0]).rotate_left(31)))
        }),
        (Class::Immediate | Class::Text, _) => Ok(object.word() as u64 >> 3),
        _ => Err(Failed),
    }
}

pub(super) fn is_true(object: Obj) -> Outcome<bool> {
    match object.node() {
        _ if object.class() == Class::Split => Err(Failed),
        Some(node) => Ok(node.len.get() != 0),
        None => Ok(![Obj::count(0), Obj::FALSE, Obj::NONE].contains(&object)),
    }
}

impl<'h> Runtime<'h> {
    pub(super) fn truth(&mut self, &[object]: &[Obj<'h>; 1]) -> Made<'h> {
        is_true(object).map(Obj::bool)
    }

    pub(super) fn equal(&mut self, &[a, b]: &[Obj<'h>; 2]) -> Made<'h> {
        equal(a, b, 0).map(Obj::bool)
    }

    pub(super) fn less(&mut self, &[a, b]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(match sets::is_set(a) && sets::is_set(b) {
            true => table::len(a) < table::len(b) && sets::is_subset(a, b, 0)?,
            false => order(a, b, 0)?.is_lt(),
        }))
    }

    pub(super) fn at_most(&mut self, &[a, b]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(match sets::is_set(a) && sets::is_set(b) {
            true => sets::is_subset(a, b, 0)?,
            false => order(a, b, 0)?.is_le(),
        }))
    }

    pub(super) fn contains(&mut self, &[container, item]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(match container.class() {
            _ if container.is_table() => table::find(container, item, 0)?.is_some(),
            Class::Text => self.find(&[container, item])? != Obj::small(-1).ok_or(Failed)?,
            _ => position(self.items(container)?, item)?.is_some(),
        }))
    }

    /// Whether an object has the class of another.
    pub(super) fn is_like(&mut self, &[object, model]: &[Obj<'h>; 2]) -> Made<'h> {
        Ok(Obj::bool(match model {
            Obj::FALSE => object == Obj::FALSE || object == Obj::TRUE,
            _ if model.as_small().is_some() => object.as_int().is_some(),
            _ if object.class() == Class::Split => return Err(Failed),
            _ => object.class() == model.class(),
        }))
    }
}

pub(super) fn position<'h>(items: Row<'h>, wanted: Obj<'h>) -> Outcome<Option<usize>> {
    for (index, item) in each(items).enumerate() {
        if equal(item, wanted, 0)? {
            return Ok(Some(index));
        }
    }
    Ok(None)
}
