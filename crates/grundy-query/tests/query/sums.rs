//! Seeded sums of different games, through their text, against a search of the whole compound game.
//!
//! The search here has its own rules for each game, so it shares nothing with what it checks.

use std::collections::{BTreeSet, HashMap};

use grundy_query::{Convention, Integer};

/// A game's name and one position's numbers.
type Part = (&'static str, Vec<u64>);
type Turn = Vec<(usize, Vec<Part>)>;

fn options((game, numbers): &Part) -> Vec<Vec<Part>> {
    let single: Vec<Vec<u64>> = match (*game, &numbers[..]) {
        ("nim", &[n]) => (0..n).map(|left| vec![left]).collect(),
        ("bash:2", &[n]) => (n.saturating_sub(2)..n).map(|left| vec![left]).collect(),
        ("subtract:2,3", &[n]) => {
            [2, 3].iter().filter_map(|&k| Some(vec![n.checked_sub(k)?])).collect()
        }
        ("fibonacci", &[n, limit]) => (1..=n.min(limit)).map(|k| vec![n - k, 2 * k]).collect(),
        ("boxes", &[size, c]) => (c + 1..=size.min(c + c * c)).map(|c| vec![size, c]).collect(),
        ("wythoff" | "euclid", &[a, b]) => {
            let is_legal = |x: u64, y: u64| match *game {
                "wythoff" => x + y > 0 && (x == 0 || y == 0 || x == y),
                _ => {
                    a * b > 0 && (x == 0) != (y == 0) && x.is_multiple_of(b) && y.is_multiple_of(a)
                }
            };
            let takes = (0..=a).flat_map(|x| (0..=b).map(move |y| (x, y)));
            takes.filter(|&(x, y)| is_legal(x, y)).map(|(x, y)| vec![a - x, b - y]).collect()
        }
        ("staircase", &[a, b]) => {
            (1..=a).map(|k| vec![a - k, b]).chain((1..=b).map(|k| vec![a + k, b - k])).collect()
        }
        ("silver-dollar", &[a, b]) => {
            (1..a).map(|x| vec![x, b]).chain((a + 1..b).map(|y| vec![a, y])).collect()
        }
        _ => unreachable!(),
    };
    single.into_iter().map(|numbers| vec![(*game, numbers)]).collect()
}

fn random_part(random: &mut fastrand::Rng) -> Part {
    let (a, b) = (random.u64(..4), random.u64(..4));
    let parts = [
        ("nim", vec![a]),
        ("bash:2", vec![a + b]),
        ("subtract:2,3", vec![a + b]),
        ("fibonacci", vec![a + 2, b]),
        ("boxes", vec![a + b + 1, b]),
        ("wythoff", vec![a, b]),
        ("euclid", vec![a, 2 * b]),
        ("staircase", vec![a, b / 2]),
        ("silver-dollar", vec![a + 1, a + b + 2]),
    ];
    random.choice(parts).unwrap()
}

fn text((_, numbers): &Part) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

struct Whole {
    play: Convention,
    values: HashMap<Vec<Part>, u64>,
}

impl Whole {
    fn turns(&self, sum: &[Part]) -> Vec<Turn> {
        let steps = |part: usize| options(&sum[part]).into_iter().map(move |to| vec![(part, to)]);
        let live = (0..sum.len()).filter(|&part| steps(part).next().is_some());
        let each = live.map(|part| steps(part).collect::<Vec<Turn>>());
        let combine = |turns: Vec<Turn>, more: Vec<Turn>| match self.play {
            Convention::Every => {
                turns.iter().flat_map(|a| more.iter().map(move |b| [&a[..], b].concat())).collect()
            }
            _ => [turns, more].concat(),
        };
        each.reduce(combine).unwrap_or_default()
    }

    fn value_after(&mut self, sum: &[Part], turn: &Turn) -> u64 {
        let mut after = sum.to_vec();
        for (part, to) in turn.iter().rev() {
            after.splice(part..=part, to.iter().cloned());
        }
        after.sort();
        self.value(&after)
    }

    fn value(&mut self, sum: &[Part]) -> u64 {
        if let Some(&value) = self.values.get(sum) {
            return value;
        }
        let seen: BTreeSet<u64> =
            self.turns(sum).iter().map(|turn| self.value_after(sum, turn)).collect();
        let mex = (0..).find(|value| !seen.contains(value)).unwrap();
        let value = if self.play == Convention::Misere && seen.is_empty() { 1 } else { mex };
        self.values.insert(sum.to_vec(), value);
        value
    }
}

fn agrees_with_the_whole_game(play: Convention) {
    let mut random = fastrand::Rng::with_seed(12);
    let mut whole = Whole { play, values: HashMap::new() };
    for round in 0..600 {
        let sum: Vec<Part> = (0..=round % 3).map(|_| random_part(&mut random)).collect();
        let words = sum
            .iter()
            .map(|part| format!("{} {}", part.0, text(part)))
            .collect::<Vec<_>>()
            .join(" + ");
        let answer = crate::solve(&words.split(' ').collect::<Vec<_>>(), play);

        let value = whole.value(&sum);
        assert_eq!(answer.winner, grundy_query::Winner::of(value != 0), "{words}");
        assert_eq!(
            answer.value,
            (play != Convention::Every).then(|| Integer(value.into())),
            "{words}"
        );

        let mut expected: Vec<Vec<(usize, Vec<String>)>> = Vec::new();
        for turn in whole.turns(&sum) {
            if whole.value_after(&sum, &turn) == 0 {
                expected.push(
                    turn.iter().map(|(part, to)| (*part, to.iter().map(text).collect())).collect(),
                );
            }
        }
        let steps = |turn: Vec<grundy_query::Step>| {
            turn.into_iter().map(|step| (step.part, step.to)).collect()
        };
        let mut found: Vec<Vec<_>> = answer.moves.turns.into_iter().map(steps).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{words}");
    }
}

#[test]
fn normal_play() {
    agrees_with_the_whole_game(Convention::Normal);
}

#[test]
fn misere_play() {
    agrees_with_the_whole_game(Convention::Misere);
}

#[test]
fn every_sg_play() {
    agrees_with_the_whole_game(Convention::Every);
}
