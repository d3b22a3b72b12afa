//! Inputs of the problems on trees and graphs.

use super::draws::Draws;
use super::{Framing, Generator, counted_lines, often_double, row};

/// The edges of a tree with the root 0, from a path to a bush.
fn tree(draws: &mut Draws, least: u64, most: u64) -> Vec<[usize; 2]> {
    let reach = [1, 3, usize::MAX][draws.index(3)];
    draws.list(least - 1..=most - 1, |draws, last| {
        [last - draws.index(reach.min(last + 1)), last + 1]
    })
}

/// Edges in any order and direction, with the root as vertex 1 and the others renamed.
fn written(draws: &mut Draws, vertices: usize, mut edges: Vec<[usize; 2]>) -> String {
    let mut names: Vec<usize> = (1..=vertices).collect();
    draws.shuffle(&mut names[1..]);
    draws.shuffle(&mut edges);
    let turned = draws.index(3);
    let line = |(index, [a, b]): (usize, [usize; 2])| {
        let [from, to] = if index % 2 < turned { [b, a] } else { [a, b] };
        format!("\n{} {}", names[from], names[to])
    };
    edges.into_iter().enumerate().map(line).collect()
}

/// Two copies of a tree on one root cancel.
pub const HDU3094: Generator = Generator::new(Framing::Counted, 6, |draws| {
    let is_doubled = draws.one_in(3);
    let mut edges = tree(draws, 1, if is_doubled { 50_000 } else { 100_000 });
    if is_doubled {
        let copy = |ends: &[usize; 2]| ends.map(|end| if end == 0 { 0 } else { end + edges.len() });
        edges.extend(edges.iter().map(copy).collect::<Vec<_>>());
    }
    let vertices = edges.len() + 1;
    format!("{vertices}{}", written(draws, vertices, edges))
});

pub const CF1498F: Generator = Generator::new(Framing::Single, 1, |draws| {
    let edges = tree(draws, 3, 100_000);
    let (vertices, jump) = (edges.len() + 1, draws.count(1..=20).div_ceil(draws.any(1..=2)));
    // With few different counts, many roots cancel.
    let (count, is_varied) = (draws.number(0..=1_000_000_000), draws.one_in(3));
    let presents = row((0..vertices).map(|_| {
        if is_varied { draws.number(0..=1_000_000_000) } else { count * draws.any(0..=1) }
    }));
    format!("{vertices} {jump}{}\n{presents}", written(draws, vertices, edges))
})
.with_many_answers();

/// Each tree has cycles that share no edge, and that hang from its leaves.
pub const POJ3710: Generator = Generator::new(Framing::UntilEnd, 10, |draws| {
    let mut trees = draws.list(1..=99, |draws, _| {
        let mut edges = tree(draws, 2, 60);
        let mut vertices = edges.len() + 1;
        let leaves: Vec<usize> =
            (1..vertices).filter(|&vertex| edges.iter().all(|edge| edge[0] != vertex)).collect();
        for leaf in leaves {
            let added = draws.index(5).min(100 - vertices);
            let around: Vec<usize> =
                [leaf].into_iter().chain(vertices..vertices + added).chain([leaf]).collect();
            if added > 0 {
                edges.extend(around.array_windows());
            }
            vertices += added;
        }
        format!("{vertices} {}{}", edges.len(), written(draws, vertices, edges))
    });
    often_double(draws, &mut trees);
    counted_lines(&trees)
});

pub const HDU1524: Generator = Generator::new(Framing::UntilEnd, 3, |draws| {
    let vertices = draws.count(1..=1000) as usize;
    let mut names: Vec<usize> = (0..vertices).collect();
    draws.shuffle(&mut names);
    let mut lines = vec![String::new(); vertices];
    for (vertex, &name) in names.iter().enumerate() {
        let successors: Vec<_> = names[..vertex].iter().filter(|_| draws.one_in(2)).collect();
        lines[name] = row([&successors.len()].into_iter().chain(successors));
    }
    let queries = draws.list(1..=1000, |draws, _| {
        let mut tokens = draws.list(1..=10, |draws, _| draws.index(vertices));
        often_double(draws, &mut tokens);
        format!("\n{} {}", tokens.len(), row(tokens))
    });
    format!("{}{}\n0", counted_lines(&lines), queries.concat())
})
.with_many_answers();
