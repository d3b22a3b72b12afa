//! What formulas may do with lists. `emit/list_helpers.py` has each operation as it is printed.

use std::cmp::Reverse;
use std::iter::successors;

use crate::domain::{Argument, trees};
use crate::helpers::{Helper, Sieve, snake_case};

/// A list that is made from another, or from a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum View {
    Sorted,
    Reversed,
    Distinct,
    EvenPlaces,
    OddPlaces,
    Rest,
    Indices,
    Counts,
    Steps,
    Runs,
    RisingRuns,
    Records,
    Nonzero,
    Places,
    Pieces,
    PrefixSums,
    Cancelled,
    PairDifferences,
    BitCounts,
    /// Of a string of digits.
    Numerals,
    /// These four are of a number.
    Digits,
    Primes,
    Fibonaccis,
    Quotients,
    /// These two are of a tree, and the rest of its parents.
    Labels,
    Parents,
    Depths,
    Sizes,
    Degrees,
    Heights,
    Paths,
}

/// A number that is made from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aggregate {
    Length,
    /// The entry at a place, which is counted from the end if it is negative.
    Entry(i8),
    Total,
    XorAll,
    OrAll,
    GcdAll,
    Largest,
    Smallest,
    /// The first place, from 0, that has it.
    PlaceOfLargest,
    PlaceOfSmallest,
    Mex,
    LeadingCount,
    /// These two are of truth values, and give one.
    All,
    Any,
}

fn run_lengths(items: &[i128], goes_on: fn(&i128, &i128) -> bool) -> Vec<i128> {
    items.chunk_by(goes_on).map(|run| run.len() as i128).collect()
}

impl View {
    pub(crate) fn name(self) -> String {
        snake_case(self) + "_of"
    }

    pub(crate) fn is_of_number(self) -> bool {
        matches!(self, Self::Digits | Self::Primes | Self::Fibonaccis | Self::Quotients)
    }

    /// Whether its entries are places, or counts of entries.
    pub(crate) fn counts(self) -> bool {
        use View::*;
        matches!(
            self,
            Indices | Counts | Runs | RisingRuns | Places | Pieces | BitCounts | Numerals | Parents
        )
    }

    /// `with` is the entry that is looked for, the base or the divisor.
    pub(crate) fn apply(
        self,
        mut items: Vec<i128>,
        with: i128,
        sieve: &Sieve,
    ) -> Option<Vec<i128>> {
        if matches!(self, Self::Sorted | Self::Distinct | Self::Counts) {
            items.sort_unstable();
        }
        let (entries, places) = (items.iter().copied(), 0..items.len() as i128);
        let running = |step: fn(i128, i128) -> i128| {
            entries.clone().scan(0, move |so_far, it| {
                *so_far = step(*so_far, it);
                Some(*so_far)
            })
        };
        let before = [0].into_iter().chain(entries.clone());
        Some(match self {
            Self::Sorted => items,
            Self::Reversed => entries.rev().collect(),
            Self::Distinct => items.chunk_by(i128::eq).map(|run| run[0]).collect(),
            Self::EvenPlaces => entries.step_by(2).collect(),
            Self::OddPlaces => entries.skip(1).step_by(2).collect(),
            Self::Rest => entries.skip(1).collect(),
            Self::Indices => places.collect(),
            Self::Counts | Self::Runs => run_lengths(&items, i128::eq),
            Self::Steps => entries.zip(before).map(|(it, before)| it - before).collect(),
            Self::RisingRuns => run_lengths(&items, i128::lt),
            Self::Records => entries.fold(Vec::new(), |mut found, it| {
                found.extend((found.last() < Some(&it)).then_some(it));
                found
            }),
            Self::Nonzero => entries.filter(|&it| it != 0).collect(),
            Self::Places => places.filter(|&place| items[place as usize] == with).collect(),
            Self::Pieces => items.split(|&it| it == with).map(|it| it.len() as i128).collect(),
            Self::PrefixSums => running(i128::saturating_add).collect(),
            Self::Cancelled => entries.fold(Vec::new(), |mut found, it| {
                if found.pop_if(|last| *last == it).is_none() {
                    found.push(it);
                }
                found
            }),
            Self::PairDifferences => {
                let earlier = |place: usize| items[..place].iter().map(move |it| (place, it));
                let pairs = (0..items.len()).flat_map(earlier);
                pairs.map(|(place, it)| items[place] - it).collect()
            }
            Self::BitCounts => {
                let bits = 128 - Aggregate::OrAll.apply(entries.clone())?.leading_zeros();
                (0..bits).map(|bit| entries.clone().map(|it| it >> bit & 1).sum()).collect()
            }
            Self::Numerals => entries.map(|it| it - i128::from(b'0')).collect(),
            _ if self.is_of_number() && items[0] < 0 => return None,
            Self::Digits if with < 2 => return None,
            Self::Digits => {
                let quotients = successors(Some(items[0]), |n| Some(n / with));
                quotients.take_while(|&n| n > 0).map(|n| n % with).collect()
            }
            Self::Primes => {
                let (mut rest, mut found) = (items[0], Vec::new());
                while rest > 1 {
                    found.push(Helper::LeastPrime.value(&[], [rest, 0, 0, 0], sieve)?);
                    rest /= found.last()?;
                }
                found
            }
            Self::Fibonaccis => {
                let all =
                    successors(Some((1, 2)), |&(a, b): &(i128, i128)| Some((b, a.checked_add(b)?)));
                let (all, mut rest) =
                    (Vec::from_iter(all.map(|it| it.0).take_while(|&it| it <= items[0])), items[0]);
                let mut takes = |&term: &i128| (term <= rest).then(|| rest -= term).is_some();
                all.into_iter().rev().filter(|term| takes(term)).collect()
            }
            Self::Quotients => {
                let steps =
                    successors(Some((items[0], with)), |&(a, b)| Some((b, a.checked_rem(b)?)));
                steps.take_while(|it| it.1 > 0).map(|(a, b)| a / b).collect()
            }
            Self::Labels => entries.filter(|&it| it != Argument::END.into()).collect(),
            Self::Parents => trees::parents(&items),
            Self::Depths => (1..items.len()).fold(vec![0], |mut depths, vertex| {
                depths.push(depths[items[vertex] as usize] + 1);
                depths
            }),
            Self::Sizes => upwards(&items, 1, |own, child| own + child),
            Self::Degrees => upwards(&items, 0, |own, _| own + 1),
            Self::Heights => upwards(&items, 0, |own, child| own.max(child + 1)),
            Self::Paths => {
                let (mut heights, mut found) = (vec![0; items.len()], vec![0; items.len()]);
                for (vertex, parent) in entries.enumerate().skip(1).rev() {
                    let (parent, down) = (parent as usize, heights[vertex] + 1);
                    found[parent] = i128::max(found[parent], heights[parent] + down);
                    heights[parent] = down.max(heights[parent]);
                }
                found
            }
        })
    }
}

/// For each vertex, a start that the number of each child then changes.
fn upwards(parents: &[i128], start: i128, step: fn(i128, i128) -> i128) -> Vec<i128> {
    let mut found = vec![start; parents.len()];
    for (vertex, &parent) in parents.iter().enumerate().skip(1).rev() {
        found[parent as usize] = step(found[parent as usize], found[vertex]);
    }
    found
}

impl Aggregate {
    pub(crate) fn name(self) -> String {
        snake_case(self)
    }

    /// Its value so far with one more entry, for those that start from 0 and keep nothing else.
    #[inline]
    pub(crate) fn step(self, so_far: i128, entry: i128) -> Option<i128> {
        match self {
            Self::Total => so_far.checked_add(entry),
            _ if entry < 0 => None,
            Self::XorAll => Some(so_far ^ entry),
            Self::GcdAll => {
                Some(crate::helpers::gcd(so_far.try_into().ok()?, entry.try_into().ok()?).into())
            }
            _ => Some(so_far | entry),
        }
    }

    #[inline]
    pub(crate) fn apply(
        self,
        mut entries: impl DoubleEndedIterator<Item = i128> + ExactSizeIterator + Clone,
    ) -> Option<i128> {
        match self {
            Self::Length => Some(entries.len() as i128),
            Self::Entry(place @ 0..) => entries.nth(place as usize),
            Self::Entry(place) => entries.nth_back(!place as usize),
            Self::Largest => entries.max(),
            Self::Smallest => entries.min(),
            Self::PlaceOfLargest => {
                (0..).zip(entries).min_by_key(|it| Reverse(it.1)).map(|it| it.0)
            }
            Self::PlaceOfSmallest => (0..).zip(entries).min_by_key(|it| it.1).map(|it| it.0),
            Self::Mex => (0..).find(|&value| entries.clone().all(|it| it != value)),
            Self::LeadingCount => Some(entries.take_while(|&it| it != 0).count() as i128),
            Self::All => Some(entries.all(|it| it != 0).into()),
            Self::Any => Some(entries.any(|it| it != 0).into()),
            _ => entries.try_fold(0, |so_far, it| self.step(so_far, it)),
        }
    }
}
