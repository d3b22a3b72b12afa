//! Test helpers that hold a game's fast paths to a search over its plain rules.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

use crate::{Budget, Every, EverySolver, Flow, Misere, Natural, Search, Solved, Solver};

/// What a listing visits, as a multiset.
pub(crate) fn listed<P: Clone + Eq + Hash>(
    listing: impl FnOnce(&mut dyn FnMut(&[P]) -> Flow) -> Flow,
) -> HashMap<Vec<P>, usize> {
    let mut moves = Vec::new();
    listing(&mut |to| {
        moves.push(to.to_vec());
        Ok(())
    })
    .unwrap();
    counted(moves)
}

fn counted<T: Eq + Hash>(items: Vec<T>) -> HashMap<T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The theorem and the search agree on each value, and on the moves to every value, so also on
/// the winning moves in any sum.
pub(crate) fn values_agree<G>(game: G, positions: impl IntoIterator<Item = G::Position>)
where
    G: Solved<Position: Debug> + Clone,
{
    values_agree_within(&Budget::default(), game, positions);
}

pub(crate) fn on_threads(threads: usize) -> Budget {
    Budget::default().threads(threads.try_into().unwrap())
}

/// The same on one thread and on two, with ample memory and with so little that tables forget.
pub(crate) fn values_agree_on_any_budget<G>(
    game: G,
    positions: impl IntoIterator<Item = G::Position>,
) where
    G: Solved<Position: Debug> + Clone,
{
    let positions: Vec<_> = positions.into_iter().collect();
    for budget in [on_threads(1), on_threads(2)] {
        values_agree_within(&budget, game.clone(), positions.clone());
        values_agree_within(&budget.memory(100_000), game.clone(), positions.clone());
    }
}

fn values_agree_within<G>(
    budget: &Budget,
    game: G,
    positions: impl IntoIterator<Item = G::Position>,
) where
    G: Solved<Position: Debug> + Clone,
{
    let mut fast = game.clone().solver(budget);
    let mut plain = Search::new(&game, &Budget::default());
    let mut checked = 0;
    for from in positions {
        let value = plain.value(&from).unwrap();
        assert_eq!(fast.is_lost(&from).unwrap(), value == 0, "outcome of {from:?}");
        assert_eq!(fast.value(&from).unwrap(), value, "value of {from:?}");

        let mut options: HashMap<Natural, HashMap<_, _>> = HashMap::new();
        for (to, count) in listed(|visit| game.moves(&from, visit)) {
            options
                .entry(plain.verdict(&to).unwrap().value.unwrap())
                .or_default()
                .insert(to, count);
        }
        let highest = options.keys().max().unwrap_or(&value).clone();
        for target in Natural::ZERO.until(highest + 4).chain([Natural::from(2).pow(64)]) {
            let moves = listed(|visit| fast.moves_to(&from, &target, visit));
            let expected = options.remove(&target).unwrap_or_default();
            assert_eq!(moves, expected, "moves from {from:?} to value {target}");
        }
        checked += 1;
    }
    assert!(checked > 0);
}

/// The Every-SG formula and the search agree on each length, and on the moves to every length.
pub(crate) fn lengths_agree<G>(game: G, positions: impl IntoIterator<Item = G::Position>)
where
    G: Solved<Position: Debug> + Clone,
{
    let budget = Budget::default();
    let mut fast = game.clone().every_solver(&budget);
    let mut plain = Every::new(game, &budget);
    for from in positions {
        assert_eq!(fast.length(&from).unwrap(), plain.length(&from).unwrap(), "{from:?}");
        let lengths = plain.option_lengths(&from).unwrap();
        assert_eq!(fast.option_lengths(&from).unwrap(), lengths, "options of {from:?}");
        for length in lengths {
            assert_eq!(
                listed(|visit| fast.moves_of_length(&from, &length, visit)),
                listed(|visit| plain.moves_of_length(&from, &length, visit)),
                "moves from {from:?} to length {length}"
            );
        }
    }
}

/// The misere theorem and the search agree on every position, and on seeded sums of them.
pub(crate) fn misere_agrees<G>(game: G, positions: impl IntoIterator<Item = G::Position>)
where
    G: Solved<Position: Debug> + Clone,
{
    let budget = Budget::default();
    let mut fast = game.clone().solver(&budget);
    let mut plain = Misere::new(game, &budget);
    let positions: Vec<_> = positions.into_iter().collect();
    let mut random = fastrand::Rng::with_seed(2);
    let sums = (0..400).map(|round| {
        let count = round % 4;
        (0..count).map(|_| random.choice(&positions).unwrap().clone()).collect::<Vec<_>>()
    });
    for sum in sums.chain(positions.iter().map(|alone| vec![alone.clone()])) {
        assert_eq!(fast.misere_verdict(&sum).unwrap(), plain.verdict(&sum).ok(), "{sum:?}");
        assert_eq!(
            counted(fast.misere_winning_moves(&sum, usize::MAX).unwrap().unwrap()),
            counted(plain.winning_moves(&sum, usize::MAX).unwrap()),
            "moves in {sum:?}"
        );
    }
}

pub(crate) fn heaps(end: u64) -> impl Iterator<Item = Natural> {
    (0..end).map(Natural::from)
}

pub(crate) fn pairs(end: u64) -> impl Iterator<Item = [Natural; 2]> {
    (0..end).flat_map(move |a| (0..end).map(move |b| [a.into(), b.into()]))
}

/// All lists of `len` numbers below `end`.
pub(crate) fn tuples(len: u32, end: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..end.pow(len)).map(move |code| (0..len).map(|place| code / end.pow(place) % end).collect())
}

pub(crate) fn naturals(numbers: &[u64]) -> Vec<Natural> {
    numbers.iter().copied().map(Natural::from).collect()
}

/// All boards of this shape.
pub(crate) fn boards(rows: usize, columns: usize) -> impl Iterator<Item = crate::Board> {
    (0..1u64 << (rows * columns)).map(move |cells| {
        let mut board = crate::Board::new(rows, columns).unwrap();
        crate::board::ones(cells).for_each(|cell| board.toggle(cell / columns, cell % columns));
        board
    })
}

/// The edges of a tree on `count` vertices with shuffled numbers; small `reach` makes it deep.
pub(crate) fn random_tree(random: &mut fastrand::Rng, count: u32, reach: u32) -> Vec<[u32; 2]> {
    let mut names: Vec<u32> = (0..count).collect();
    random.shuffle(&mut names);
    let edge = |child: u32| [random.u32(child.saturating_sub(reach)..child), child];
    (1..count).map(edge).map(|ends| ends.map(|end| names[end as usize])).collect()
}
