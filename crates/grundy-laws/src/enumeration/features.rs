//! The numbers that can be read from lists: an aggregate of a small term of each entry.

use grundy_core::{Error, Meter};
use hashbrown::{HashMap, HashSet};

use super::bank::Term;
use super::sample::Sample;
use super::sequences::Sequence;
use super::{WithSize, bodies};
use crate::formula::{Expr, Op, X, Y};
use crate::lists::Aggregate::{self, *};
use crate::parallel;

/// Each with the size that it adds. The first are those that no term of the entries would change.
const OF_THE_LIST: [(Aggregate, u32); 7] = [
    (Length, 0),
    (Entry(0), 0),
    (Entry(-1), 0),
    (Entry(1), 1),
    (Entry(-2), 1),
    (PlaceOfLargest, 2),
    (PlaceOfSmallest, 2),
];
const OF_TERMS: [(Aggregate, u32); 8] = [
    (Total, 0),
    (XorAll, 0),
    (Largest, 0),
    (Smallest, 0),
    (OrAll, 1),
    (GcdAll, 1),
    (Mex, 1),
    (LeadingCount, 1),
];

/// A sequence with each entry as the number of a case, so that a term is worked out once for each.
struct Cases<'a> {
    sequence: &'a Sequence,
    /// An entry, and the first lane that has it with its constants.
    distinct: Vec<([i32; 2], usize)>,
    lanes: Vec<Vec<u32>>,
}

impl<'a> Cases<'a> {
    /// `alike` has for each lane the first with the same constants.
    fn new(sequence: &'a Sequence, alike: &[usize]) -> Self {
        let (mut numbers, mut distinct) = (HashMap::new(), Vec::new());
        let of_lane = |(lane, entries): (usize, &Vec<[i32; 2]>)| {
            let number = |&entry| {
                *numbers.entry((entry, alike[lane])).or_insert_with(|| {
                    distinct.push((entry, lane));
                    distinct.len() as u32 - 1
                })
            };
            entries.iter().map(number).collect()
        };
        let lanes = sequence.lanes.iter().enumerate().map(of_lane).collect();
        Self { sequence, distinct, lanes }
    }

    fn features(&self, bodies: &[WithSize<Expr>], largest: u32, sample: &Sample) -> Vec<Term> {
        let (mut features, mut seen) = (Vec::new(), HashSet::new());
        for body in bodies {
            let value = |&([x, y], lane): &([i32; 2], usize)| {
                i32::try_from(body.item.bound(
                    [x.into(), y.into(), 0],
                    &sample.numbers[lane],
                    sample.run,
                )?)
                .ok()
            };
            let Some(values) = self.distinct.iter().map(value).collect::<Option<Vec<_>>>() else {
                continue;
            };
            if !seen.insert(values.clone()) {
                continue;
            }
            let list = self.sequence.mapped(body);
            let plain = if body.item == X { &OF_THE_LIST[..] } else { &[] };
            for &(aggregate, added) in plain.iter().chain(&OF_TERMS) {
                // What is read straight from a parameter is as plain as a parameter.
                let size = list.size + added + u32::from(aggregate != Length && list.size > 1);
                let entries =
                    |lane: usize| self.lanes[lane].iter().map(|&it| values[it as usize].into());
                if size <= largest
                    && (self.sequence.symbols.is_none() || body.item != X || aggregate == Length)
                    && let Some(lanes) = sample.lanes(|lane| aggregate.apply(entries(lane)))
                {
                    features.extend(Term::leaf(
                        WithSize { item: list.item.aggregate(aggregate), size },
                        &lanes,
                        sample.inner,
                    ));
                }
            }
        }
        features
    }
}

/// Characters are only compared: with one of the alphabet, or with each other at the ends.
fn of_symbols(sequence: &Sequence, symbols: &[Expr], sample: &Sample) -> Vec<Term> {
    let ends = [0, -1, 1, -2].map(|place| sequence.lists[0].aggregate(Entry(place)));
    let mut features = Vec::new();
    for (nth, end) in ends.iter().enumerate() {
        let size = sequence.size + 2 + nth as u32 / 2;
        let tests = ends[..nth].iter().chain(symbols).map(|other| other.op(Op::Eq, end.clone()));
        features.extend(tests.filter_map(|item| sample.leaf(WithSize { item, size })));
    }
    features
}

/// About `most` features, the smallest that there are.
pub(super) fn all(
    sequences: &[Sequence],
    constants: &[Expr],
    most: usize,
    sample: &Sample,
    meter: &Meter,
) -> Result<Vec<Term>, Error> {
    if sequences.is_empty() {
        return Ok(Vec::new());
    }
    let [single, double] =
        [&[X][..], &[X, Y]].map(|variables| bodies::all(variables, constants, most / 8, meter));
    let (single, double) = (single?, double?);
    let bodies_of = |sequence: &Sequence| match &sequence.symbols {
        Some(symbols) => {
            let marks = if sequence.lists.len() == 1 { &symbols[..] } else { &[Y] };
            let tests = marks.iter().flat_map(|it| [Op::Eq, Op::Ne].map(|op| X.op(op, it.clone())));
            let tests = tests.map(|item| WithSize { item, size: 2 });
            Vec::from_iter([WithSize { item: X, size: 1 }].into_iter().chain(tests)).into()
        }
        None => std::borrow::Cow::Borrowed(if sequence.lists.len() == 1 {
            &single[..]
        } else {
            &double
        }),
    };
    // Each sequence takes as many terms as keep the size of its features within one bound.
    let within = |sequence: &Sequence, largest: u32| {
        bodies_of(sequence).partition_point(|it| sequence.size + it.size < largest)
    };
    let pairs = |largest| sequences.iter().map(|it| within(it, largest)).sum::<usize>();
    let largest = (4..=10).take_while(|&it| pairs(it) <= most / 3).last().unwrap_or(3);
    let of_constants =
        |lane: usize| constants.iter().map(move |it| it.value(&sample.numbers[lane], sample.run));
    let first_alike =
        |lane| (0..lane).find(|&other| of_constants(other).eq(of_constants(lane))).unwrap_or(lane);
    let alike: Vec<_> = (0..sample.rows.len()).map(first_alike).collect();
    let of_sequence = |sequence: &Sequence| {
        let mut claim = Meter::new(meter.budget());
        let bodies = &bodies_of(sequence)[..within(sequence, largest)];
        let mut features = Cases::new(sequence, &alike).features(bodies, largest, sample);
        if let (Some(symbols), ..=1, [_]) = (&sequence.symbols, sequence.size, &sequence.lists[..])
        {
            features.extend(of_symbols(sequence, symbols, sample));
        }
        let mut seen = HashSet::new();
        features.sort_by_key(|it| it.size);
        features.retain(|it| seen.insert(it.hash));
        claim.claim(features.len() * 1200).map(|()| (features, claim))
    };
    let made = parallel::each(sequences, meter, of_sequence)?
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    Ok(made.into_iter().flat_map(|it| it.0).collect())
}
