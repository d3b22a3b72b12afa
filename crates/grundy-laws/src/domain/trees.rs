//! Rooted trees, written as [`Argument::Items`] says.

use std::sync::Arc;

use grundy_core::{Error, Meter};

use super::{Argument, Span};

/// How many trees have these sizes, with so many labels to choose from.
pub(super) fn count(sizes: Span, labels: u128) -> Option<u128> {
    // The forests are the multisets of trees, which the Euler transform counts.
    let (mut trees, mut forests, mut weights) = (vec![0], vec![1u128], vec![0]);
    for size in 1..=usize::try_from(sizes.last()).unwrap_or(usize::MAX) {
        trees.push(forests[size - 1].checked_mul(labels)?);
        let mut divisors = (1..=size).filter(|it| size % it == 0);
        let add = |sum: u128, a: u128, b: u128| a.checked_mul(b)?.checked_add(sum);
        weights.push(divisors.try_fold(0, |sum, it| add(sum, it as u128, trees[it]))?);
        let sum = (1..=size).try_fold(0, |sum, it| add(sum, weights[it], forests[size - it]))?;
        forests.push(sum / size as u128);
    }
    trees[sizes.first as usize..].iter().try_fold(0u128, |sum, &it| sum.checked_add(it))
}

fn joined(label: i64, children: &mut [&[i64]]) -> Arc<[i64]> {
    children.sort_unstable();
    let items = children.iter().flat_map(|child| child.iter().copied());
    [label].into_iter().chain(items).chain([Argument::END]).collect()
}

/// All the trees, by size and then in rising order.
pub(super) fn all(
    sizes: Span,
    labels: Option<Span>,
    meter: &mut Meter,
) -> Result<Vec<Arc<[i64]>>, Error> {
    let labels = labels.map_or(0..=0, |span| span.first as i64..=span.last() as i64);
    let (mut trees, mut too_small) = (Vec::<Arc<[i64]>>::new(), 0);
    for size in 1..=sizes.last() as usize {
        if size as u64 == sizes.first {
            too_small = trees.len();
        }
        // The children so far, by falling number, and how many vertices are left for more.
        let (mut forests, mut larger) = (vec![(Vec::new(), size - 1)], Vec::new());
        while let Some((chosen, left)) = forests.pop() {
            let fitting = trees.partition_point(|tree| tree.len() <= 2 * left);
            let end = chosen.last().map_or(fitting, |last| fitting.min(last + 1));
            for (next, child) in trees[..end].iter().enumerate() {
                meter.work(4)?;
                forests.push(([&chosen[..], &[next]].concat(), left - child.len() / 2));
            }
            if left == 0 {
                let mut children: Vec<_> = chosen.iter().map(|&it| &trees[it][..]).collect();
                meter.claim(labels.clone().count().saturating_mul(16 * size + 64))?;
                larger.extend(labels.clone().map(|label| joined(label, &mut children)));
            }
        }
        larger.sort_unstable();
        trees.append(&mut larger);
    }
    Ok(trees.split_off(too_small))
}

/// The tree in which each vertex but the first hangs from an earlier one.
pub(crate) fn of_parents(parents: &[usize], labels: &[i64]) -> Arc<[i64]> {
    let mut children = vec![Vec::<Arc<[i64]>>::new(); parents.len()];
    let mut tree = Arc::default();
    for (vertex, &parent) in parents.iter().enumerate().rev() {
        let own = std::mem::take(&mut children[vertex]);
        tree = joined(labels[vertex], &mut Vec::from_iter(own.iter().map(|it| &it[..])));
        children[parent].push(tree.clone());
    }
    tree
}

/// The parent of each vertex, in the order in which they are written. The root's is 0.
pub(crate) fn parents(tree: &[i128]) -> Vec<i128> {
    let (mut parents, mut here) = (Vec::new(), 0);
    for &item in tree {
        if item == Argument::END.into() {
            here = parents[here as usize];
        } else {
            parents.push(here);
            here = parents.len() as i128 - 1;
        }
    }
    parents
}
