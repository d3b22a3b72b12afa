//! The moves that a trace found, and whether they are those of a take-and-break game.

use std::collections::BTreeMap;

use grundy_core::heap::Rules;
use grundy_syntax::tree::Operator;

use super::term::{FAR, Rounding, Term};

/// Past these the one-heap engine has no edge.
const LARGEST_SUBTRACTION: i128 = 10_000_000;
const LARGEST_OCTAL_TAKE: i128 = 256;
/// So many takes in a row, in a set without end, are better served by a window.
const LONG_RUN: usize = 64;

/// The first heap and the last.
type Heaps = (i128, i128);

/// The splits of `n - take` in which one part runs over a range.
pub(super) struct Spread {
    take: i128,
    /// That part, which is the counter or its negative plus something, and the counter's range.
    part: Term,
    range: [Term; 2],
    must_differ: bool,
    heaps: Heaps,
}

impl Spread {
    /// A loop over `split(a, b)`, for those turns in which `guard` is not 0.
    pub(super) fn new(
        [a, b]: [Term; 2],
        guard: Option<Term>,
        range: [Term; 2],
        heaps: Heaps,
    ) -> Option<Self> {
        let sum = a.combined(Operator::Add, b).ok()?;
        let differences = [a.combined(Operator::Sub, b).ok()?, b.combined(Operator::Sub, a).ok()?];
        let is_plain = |end: &Term| {
            matches!(end.rounding, None | Some(Rounding::Quotient(2, _))) && end.counter == 0
        };
        let fits = (sum.heap, sum.counter, a.counter.abs()) == (1, 0, 1)
            && guard.is_none_or(|guard| differences.contains(&guard))
            && range.iter().all(is_plain);
        let must_differ = guard.is_some();
        fits.then_some(Self { take: -sum.fixed, part: a, range, must_differ, heaps })
    }

    /// The least and the greatest of the smaller parts, if there are any. They may be negative.
    fn smaller_parts(&self, heap: i128) -> Option<(i128, i128)> {
        let (first, last, sum) =
            (self.range[0].at(heap), self.range[1].at(heap) - 1, heap - self.take);
        if first > last || !(self.heaps.0..=self.heaps.1).contains(&heap) {
            return None;
        }
        let ends = [first, last].map(|counter| self.part.at(heap) + self.part.counter * counter);
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let half = (sum - i128::from(self.must_differ)).div_euclid(2);
        let (least, most) = (low.min(sum - high), high.min(sum - low).min(half));
        (least <= most).then_some((least, most))
    }

    /// Past this heap each end of its parts is one linear function on the even heaps, and one on the
    /// odd: two of slopes that differ by a half cross before.
    fn settles_by(&self) -> i128 {
        let edge = if self.heaps.1 == FAR { self.heaps.0 } else { self.heaps.1 };
        edge + 8 * (self.take + self.part.size() + self.range[0].size() + self.range[1].size())
    }
}

/// The moves that remove one number of stones.
#[derive(Default)]
struct Take {
    /// The heaps that can be left as one heap, or as none.
    whole: Vec<Heaps>,
    spreads: Vec<Spread>,
}

pub(super) struct Evidence {
    takes: BTreeMap<i128, Take>,
    last: i128,
}

impl Evidence {
    pub(super) fn new(last: i128) -> Self {
        Self { takes: BTreeMap::new(), last }
    }

    /// Notes that each of these heaps can move to `left`.
    pub(super) fn leave(&mut self, left: Term, heaps @ (first, last): Heaps) -> Option<()> {
        match left {
            Term { heap: 1, counter: 0, rounding: None, fixed } => self.note(-fixed, heaps),
            _ if last - first > LARGEST_OCTAL_TAKE || left.counter != 0 => None,
            _ => (first..=last).try_for_each(|heap| self.note(heap - left.at(heap), (heap, heap))),
        }
    }

    fn note(&mut self, take: i128, heaps: Heaps) -> Option<()> {
        if !(1..=LARGEST_SUBTRACTION).contains(&take) || heaps.0 < take {
            return None;
        }
        self.takes.entry(take).or_default().whole.push(heaps);
        let is_a_run = self.last < FAR
            && self.takes.len() == LONG_RUN
            && self.takes.range(take + 1 - LONG_RUN as i128..=take).count() == LONG_RUN;
        if is_a_run { None } else { Some(()) }
    }

    pub(super) fn spread(&mut self, spread: Spread) -> Option<()> {
        let fits = self.last == FAR
            && (0..=LARGEST_OCTAL_TAKE).contains(&spread.take)
            && spread.settles_by() < 1 << 14;
        fits.then(|| self.takes.entry(spread.take).or_default().spreads.push(spread))
    }

    pub(super) fn rules(self) -> Option<Rules> {
        let (mut takes, mut must_differ) = ([(); 3].map(|()| Vec::new()), false);
        let largest = *self.takes.last_key_value()?.0;
        for (take, mut moves) in self.takes {
            let (splits, differ) = moves.splits(take)?;
            must_differ |= differ;
            let [clears, shrinks] = moves.wholes(take, self.last)?;
            if take <= 0 && (clears || shrinks) {
                return None;
            }
            let kinds = takes.iter_mut().zip([clears, shrinks, splits]).filter(|(_, has)| *has);
            kinds.for_each(|(takes, _)| takes.push(take as u64));
        }
        let is_grundys_game = takes == [vec![], vec![], vec![0]];
        let rules = Rules::new(takes, must_differ);
        let is_octal =
            self.last == FAR && largest <= LARGEST_OCTAL_TAKE && (is_grundys_game || !must_differ);
        (is_octal || rules.subtraction_set().is_some()).then_some(rules)
    }
}

/// The end of a range after another is added to it; `None` if that leaves a gap.
fn extended(end: i128, &(first, last): &(i128, i128)) -> Option<i128> {
    (first <= end + 1).then_some(last.max(end))
}

impl Take {
    /// Whether the rest may be split in every way, and whether its parts must then differ. A split
    /// with an empty part is added to the moves that leave it whole.
    fn splits(&mut self, take: i128) -> Option<(bool, bool)> {
        let Some(settled) = self.spreads.iter().map(Spread::settles_by).max() else {
            return Some((false, false));
        };
        let (last, mut fits) = (settled + 8, [true; 2]);
        for heap in 0..=last {
            let mut ranges: Vec<_> =
                self.spreads.iter().filter_map(|it| it.smaller_parts(heap)).collect();
            ranges.sort_unstable();
            match ranges.first() {
                Some((..0, _)) => return None,
                Some((0, _)) => self.whole.push((heap, if heap == last { FAR } else { heap })),
                _ => {}
            }
            let reached = ranges.iter().try_fold(0, extended)?;
            for (must_differ, fits) in (0..).zip(&mut fits) {
                *fits &= reached == (heap - take - must_differ).max(0) / 2;
            }
        }
        fits.iter().position(|&fits| fits).map(|must_differ| (true, must_differ == 1))
    }

    /// Whether the heap of `take` can be cleared, and whether all larger ones can shrink.
    fn wholes(&mut self, take: i128, last: i128) -> Option<[bool; 2]> {
        self.whole.sort_unstable();
        let clears = self.whole.first().is_some_and(|heaps| heaps.0 == take);
        let reached = self.whole.iter().try_fold(take, extended)?;
        (reached == take || reached == last).then_some([clears, reached == last])
    }
}
