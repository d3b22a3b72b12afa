//! The value of a tree staircase for every root, by rerooting.
//!
//! Each vertex has a row of K words, used twice. Going up, word j holds the XOR of the stones in its
//! subtree whose distance is -(j + 1) mod K. Going down, word j becomes the value that the vertex
//! would have as the root if every distance were j longer.
//!
//! Stepping from a parent to a child lengthens the distances outside the child's subtree by 1 and
//! shortens those inside by 1. So a child's word j is its parent's word j + 1, corrected for the
//! stones inside whose step changes parity over those 2: words j and j + 1 of the way up.

use super::StoneTree;
use crate::budget::Meter;
use crate::{Budget, Error, Natural};

pub(super) fn values(
    position: &StoneTree,
    jump: usize,
    budget: &Budget,
) -> Result<Vec<Natural>, Error> {
    let StoneTree { tree, stones } = position;
    let mut meter = Meter::new(budget);
    let mut values = meter.filled(Natural::ZERO, stones.len())?;
    let depths = tree.depths();
    // No two vertices are further apart than twice the height.
    if jump > 2 * depths.iter().max().map_or(0, |&height| height as usize) {
        return Ok(values);
    }
    let mut rows = meter.filled(0u32, stones.len().saturating_mul(jump))?;
    let row = |vertex: usize| vertex * jump..(vertex + 1) * jump;
    let last = jump - 1;

    // XOR works on each 32-bit digit alone, and most inputs have just one.
    let limbs = stones.iter().map(Natural::bits).max().unwrap_or(0).div_ceil(32) as usize;
    for limb in 0..limbs {
        if limb > 0 {
            rows.fill(0);
        }
        let (mut total, mut value) = (0, 0);
        for (vertex, (count, &depth)) in stones.iter().zip(&depths).enumerate() {
            let count = count.limb(limb);
            rows[vertex * jump + last] = count;
            total ^= count;
            value ^= count * (depth / jump.min(u32::MAX as usize) as u32 % 2);
        }
        for (child, parent) in tree.edges_upwards() {
            meter.work(jump)?;
            let Ok([child, parent]) = rows.get_disjoint_mut([row(child), row(parent)]) else {
                continue;
            };
            parent.iter_mut().zip(&child[1..]).for_each(|(word, below)| *word ^= below);
            parent[last] ^= child[0];
        }

        for word in &mut rows[row(tree.root() as usize)] {
            value ^= std::mem::replace(word, value);
        }
        for (child, parent) in tree.edges_upwards().rev() {
            meter.work(jump)?;
            let Ok([child, parent]) = rows.get_disjoint_mut([row(child), row(parent)]) else {
                continue;
            };
            // Word K would be word 0 with every stone's parity flipped.
            let wrapped = parent[0] ^ total ^ child[0];
            for j in 0..last {
                child[j] ^= child[j + 1] ^ parent[j + 1];
            }
            child[last] ^= wrapped;
        }
        for (value, row) in values.iter_mut().zip(rows.chunks_exact(jump)) {
            *value ^= &Natural::from_limb(row[0], limb);
        }
    }
    Ok(values)
}
