//! A law of one term that the target depends on alone, such as the XOR or the sum of the heaps.

use grundy_core::Error;
use hashbrown::HashMap;

use super::bank::{Bank, Term};
use super::problem::Problem;
use super::sample::Sample;
use super::{Enumeration, WithSize};
use crate::evidence::information;
use crate::formula::{Expr, Function, Op};
use crate::helpers::Helper;

const LARGEST_KEY: usize = 1 << 12;
const LARGEST_MODULUS: i64 = 36;
const MOST_TRIED: usize = 3;

/// How many values a term takes, if lanes with one value have one target, and many such do.
fn classes(term: &Term, sample: &Sample, targets: &mut [i32]) -> Option<usize> {
    let (mut classes, mut met) = (0, 0);
    for (&key, &target) in term.lanes.iter().zip(&sample.target).take(sample.inner) {
        let known = &mut targets[key as usize];
        if *known >= 0 && *known != target {
            break;
        }
        (classes, met, *known) = (classes + usize::from(*known < 0), met + 1, target);
    }
    term.lanes[..met].iter().for_each(|&key| targets[key as usize] = -1);
    (met == sample.inner && classes > 2 && 4 * classes <= 3 * met).then_some(classes)
}

/// The values by a key's remainder, if a small modulus tells them.
fn by_remainder(values: &HashMap<i64, i64>, key: &WithSize<Expr>) -> Option<WithSize<Expr>> {
    (2..=LARGEST_MODULUS.min(values.len() as i64 / 3)).find_map(|modulus| {
        let mut items = vec![None; modulus as usize];
        let agrees = |(key, &value): (&i64, _)| {
            *items[(key % modulus) as usize].get_or_insert(value) == value
        };
        values.iter().all(agrees).then(|| items.into_iter().collect::<Option<Vec<_>>>())?.map(
            |items| {
                let size = key.size + 3 + (modulus as u64 + information(&items)) as u32 / 4;
                WithSize { item: key.item.op(Op::Mod, i128::from(modulus)).index(&items), size }
            },
        )
    })
}

impl Enumeration<'_> {
    pub(super) fn by_keys(
        &mut self,
        problem: &Problem,
        sample: &Sample,
        bank: &Bank,
    ) -> Result<Vec<WithSize<Function>>, Error> {
        let (mut targets, mut keys) = (vec![-1; LARGEST_KEY], Vec::<(usize, usize)>::new());
        for (index, term) in bank.terms.iter().enumerate() {
            if term.least >= 0
                && (term.most as usize) < LARGEST_KEY
                && let Some(classes) = classes(term, sample, &mut targets)
                && keys.iter().all(|it| it.1 > classes)
                && !bank
                    .expr(index)
                    .has(&|it| matches!(it, Expr::Recur(_) | Expr::Call(Helper::NimProduct, ..)))
            {
                keys.push((index, classes));
            }
        }
        let mut found = Vec::new();
        'keys: for key in keys.into_iter().take(MOST_TRIED).map(|it| bank.with_size(it.0)) {
            let (function, mut values) = (Function::from(key.item.clone()), HashMap::new());
            for row in problem.all_rows().filter(|row| !problem.is_early(row)) {
                let key = function
                    .value_at(&row.position, &self.sieve)
                    .and_then(|it| i64::try_from(it).ok());
                let target = problem.target(&row);
                if key.is_none_or(|key| key < 0 || *values.entry(key).or_insert(target) != target) {
                    continue 'keys;
                }
            }
            found.extend(by_remainder(&values, &key).map(|it| it.map(Function::from)));
            let law =
                self.of_derived(values.into_iter().map(|(key, value)| (vec![key], value)), 0)?;
            found.extend(law.map(|law| WithSize {
                item: law.item.at(&[key.item]).into(),
                size: law.size + key.size,
            }));
        }
        Ok(found)
    }
}
