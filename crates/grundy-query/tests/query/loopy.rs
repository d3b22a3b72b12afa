//! Sums in which play can repeat, against retrograde analysis of the whole sum.

use std::collections::{BTreeMap, BTreeSet};

use grundy_query::{Convention, Winner};

/// Two tokens on a graph, and a heap of Nim.
type Sum = [usize; 3];

const VERTICES: usize = 6;

fn options(edges: &[[usize; 2]], sum: Sum) -> Vec<Sum> {
    let [a, b, heap] = sum;
    let from = |vertex| edges.iter().filter(move |edge| edge[0] == vertex).map(|edge| edge[1]);
    let slides = from(a).map(|to| [to, b, heap]).chain(from(b).map(|to| [a, to, heap]));
    slides.chain((0..heap).map(|left| [a, b, left])).collect()
}

/// Who wins each sum that is no draw, if the moves from it are those that `options` gives.
fn retrograde(sums: &[Sum], options: impl Fn(Sum, bool) -> Vec<Sum>) -> BTreeMap<Sum, Winner> {
    let mut winners = BTreeMap::new();
    for &sum in sums.iter().cycle().take(sums.len() * sums.len()) {
        if options(sum, true).iter().any(|to| winners.get(to) == Some(&Winner::Second)) {
            winners.insert(sum, Winner::First);
        } else if options(sum, false).iter().all(|to| winners.get(to) == Some(&Winner::First)) {
            winners.insert(sum, Winner::Second);
        }
    }
    winners
}

#[test]
fn winners_and_moves_are_right_and_the_first_move_makes_progress() {
    let path = format!("{}/loopy.txt", env!("CARGO_TARGET_TMPDIR"));
    let sums: Vec<Sum> = (0..VERTICES * VERTICES * 3)
        .map(|it| [it / 3 / VERTICES, it / 3 % VERTICES, it % 3])
        .collect();
    let (mut random, mut draws, mut wins_without_value) = (fastrand::Rng::with_seed(4), 0, 0);
    for _ in 0..60 {
        let edges: Vec<_> =
            (0..random.usize(4..12)).map(|_| [(); 2].map(|()| random.usize(..VERTICES))).collect();
        let listed = edges.iter().map(|[from, to]| format!("{from} -> {to};"));
        std::fs::write(
            &path,
            format!("digraph {{ 0; 1; 2; 3; 4; 5; {} }}", listed.collect::<String>()),
        )
        .unwrap();
        let winners = retrograde(&sums, |sum, _| options(&edges, sum));
        let mut first_moves = BTreeMap::new();
        for &sum in &sums {
            let words = [
                format!("graph:{path}"),
                sum[0].to_string(),
                sum[1].to_string(),
                "+".into(),
                "nim".into(),
                sum[2].to_string(),
            ];
            let answer = crate::solve(&words, Convention::Normal);
            assert_eq!(
                answer.winner,
                winners.get(&sum).copied().unwrap_or(Winner::Draw),
                "{sum:?} {edges:?}"
            );
            let after = |turn: &Vec<grundy_query::Step>| {
                let mut after = sum;
                after[turn[0].part] = turn[0].to.first().map_or(0, |to| to.parse().unwrap());
                after
            };
            let expected = options(&edges, sum)
                .into_iter()
                .filter(|to| winners.get(to) == Some(&Winner::Second));
            assert_eq!(
                answer.moves.turns.iter().map(after).collect::<BTreeSet<_>>(),
                expected.collect(),
                "{sum:?} {edges:?}"
            );
            first_moves
                .insert(sum, answer.moves.turns.iter().take(1).map(after).collect::<Vec<_>>());
            draws += usize::from(answer.winner == Winner::Draw);
            wins_without_value +=
                usize::from(answer.winner == Winner::First && answer.value.is_none());
        }
        // A winner who always takes the first move still wins, so play never goes round.
        let by_first_moves =
            retrograde(
                &sums,
                |sum, wins| if wins { first_moves[&sum].clone() } else { options(&edges, sum) },
            );
        assert_eq!(by_first_moves, winners, "{edges:?}");
    }
    assert!(draws > 100 && wins_without_value > 100);
}
