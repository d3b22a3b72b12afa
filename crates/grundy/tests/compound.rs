//! Sums, misere play and Every-SG play of seeded random games, against a naive search of the whole
//! compound game that knows no theorem.

use std::collections::HashMap;

use grundy::{Budget, Every, EverySolver, Flow, Game, Misere, Move, Search, Solver};

/// For each position, its moves; each leaves up to two smaller positions.
struct Listed(Vec<Vec<Vec<usize>>>);

impl Game for Listed {
    type Position = usize;

    fn moves(&self, &from: &usize, mut visit: impl FnMut(&[usize]) -> Flow) -> Flow {
        self.0[from].iter().try_for_each(|to| visit(to))
    }
}

type Step = (usize, Vec<usize>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Play {
    Normal,
    Misere,
    Every,
}

struct Whole<'a> {
    game: &'a Listed,
    values: HashMap<(Play, Vec<usize>), u64>,
}

impl Whole<'_> {
    fn turns(&self, play: Play, sum: &[usize]) -> Vec<Vec<Step>> {
        let steps = |part: usize| self.game.0[sum[part]].iter().map(move |to| (part, to.clone()));
        if play != Play::Every {
            return (0..sum.len()).flat_map(steps).map(|step| vec![step]).collect();
        }
        let mut turns = vec![vec![]];
        for part in (0..sum.len()).filter(|&part| steps(part).next().is_some()) {
            let longer =
                |turn: Vec<Step>| steps(part).map(move |step| [turn.clone(), vec![step]].concat());
            turns = turns.into_iter().flat_map(longer).collect();
        }
        turns.retain(|turn| !turn.is_empty());
        turns
    }

    fn value_after(&mut self, play: Play, sum: &[usize], turn: &[Step]) -> u64 {
        let unmoved = (0..sum.len()).filter(|&part| turn.iter().all(|step| step.0 != part));
        let mut after: Vec<_> = unmoved.map(|part| sum[part]).collect();
        after.extend(turn.iter().flat_map(|step| &step.1));
        after.sort_unstable();
        self.value(play, &after)
    }

    fn value(&mut self, play: Play, sum: &[usize]) -> u64 {
        if let Some(&value) = self.values.get(&(play, sum.to_vec())) {
            return value;
        }
        let turns = self.turns(play, sum);
        let options: Vec<_> = turns.iter().map(|turn| self.value_after(play, sum, turn)).collect();
        let mex = (0..).find(|value| !options.contains(value)).unwrap();
        let value = if play == Play::Misere && options.is_empty() { 1 } else { mex };
        self.values.insert((play, sum.to_vec()), value);
        value
    }

    fn winning_turns(&mut self, play: Play, sum: &[usize]) -> Vec<Vec<Step>> {
        let mut turns = self.turns(play, sum);
        turns.retain(|turn| self.value_after(play, sum, turn) == 0);
        turns.sort();
        turns
    }
}

fn sorted(turns: impl IntoIterator<Item = Vec<Move<usize>>>) -> Vec<Vec<Step>> {
    let steps =
        |turn: Vec<Move<usize>>| turn.into_iter().map(|step| (step.part, step.to)).collect();
    let mut turns: Vec<Vec<Step>> = turns.into_iter().map(steps).collect();
    turns.sort();
    turns
}

fn for_random_sums(check: impl Fn(&Listed, &mut Whole, &[usize])) {
    let mut random = fastrand::Rng::with_seed(10);
    for _ in 0..200 {
        let mut game = Listed(vec![vec![]]);
        for from in 1..6 {
            let moves = (0..random.usize(..4)).map(|_| {
                let parts = [0, 1, 1, 1, 1, 1, 2, 2][random.usize(..8)];
                (0..parts).map(|_| random.usize(..from)).collect()
            });
            game.0.push(moves.collect());
        }
        let mut whole = Whole { game: &game, values: HashMap::new() };
        for parts in 0..4 {
            let sum: Vec<_> = (0..parts).map(|_| random.usize(..6)).collect();
            check(&game, &mut whole, &sum);
        }
    }
}

#[test]
fn sums_agree_with_the_whole_game() {
    for_random_sums(|game, whole, sum| {
        let mut search = Search::new(game, &Budget::default());
        assert_eq!(search.verdict(sum).unwrap().value.unwrap(), whole.value(Play::Normal, sum));
        let moves = search.winning_moves(sum, usize::MAX).unwrap();
        assert_eq!(search.winning_moves(sum, 2).unwrap(), moves[..moves.len().min(2)]);
        assert_eq!(
            sorted(moves.into_iter().map(|m| vec![m])),
            whole.winning_turns(Play::Normal, sum)
        );
    });
}

#[test]
fn misere_play_agrees_with_the_whole_game() {
    for_random_sums(|game, whole, sum| {
        let mut misere = Misere::new(game, &Budget::default());
        assert_eq!(misere.verdict(sum).unwrap().value.unwrap(), whole.value(Play::Misere, sum));
        let moves = misere.winning_moves(sum, usize::MAX).unwrap();
        assert_eq!(
            sorted(moves.into_iter().map(|m| vec![m])),
            whole.winning_turns(Play::Misere, sum)
        );
    });
}

#[test]
fn every_sg_play_agrees_with_the_whole_game() {
    for_random_sums(|game, whole, sum| {
        let mut every = Every::new(game, &Budget::default());
        assert_eq!(every.first_wins(sum).unwrap(), whole.value(Play::Every, sum) != 0);
        let expected = whole.winning_turns(Play::Every, sum);
        assert_eq!(sorted(every.winning_turns(sum, usize::MAX).unwrap()), expected);
        let some = sorted(every.winning_turns(sum, 2).unwrap());
        assert_eq!(some.len(), expected.len().min(2));
        assert!(some.iter().all(|turn| expected.contains(turn)));
    });
}
