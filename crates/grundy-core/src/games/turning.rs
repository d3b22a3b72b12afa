//! The mechanism of all coin-turning games.
//!
//! A rule is a game on the place of one head: each of its moves lists the other coins that turn
//! when that head turns to tails. Two heads on one place would cancel as equal parts do, so
//! turning a coin is as good as adding a head, and a position is worth the XOR of its heads alone.

use crate::{Budget, Error, Flow, Game, Natural, Solved, Solver};

/// A coin-turning game under a rule such as a [`CoinRule`](super::CoinRule) or
/// [`Bombs`](super::Bombs).
///
/// Any [`Game`] on places is a rule: a move from a place lists the other coins that turn with it.
/// A position is worth the XOR of its heads alone, so the cost is linear in the heads.
///
/// ```
/// use grundy::games::{CoinRule, Coins, Heads};
/// use grundy::{Budget, Solved, Solver};
///
/// let mut solver = Coins(CoinRule::Turtles).solver(&Budget::default());
/// assert_eq!(solver.value(&Heads::new([1, 3, 4]))?, 6);
/// # Ok::<(), grundy::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Coins<R>(pub R);

/// A position of [`Coins`]: the places that show heads.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heads<P>(Vec<P>);

impl<P: Ord + Clone> Heads<P> {
    /// Heads on these places, given in any order. A repeated place is one head.
    pub fn new(places: impl IntoIterator<Item = P>) -> Self {
        let mut places: Vec<P> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        Self(places)
    }

    /// The places, in increasing order.
    pub fn places(&self) -> &[P] {
        &self.0
    }

    fn turned(&self, head: &P, others: &[P]) -> Self {
        let mut all = [&self.0, others, std::slice::from_ref(head)].concat();
        all.sort();
        let odd_runs = all.chunk_by(P::eq).filter(|run| run.len() % 2 == 1);
        Self(odd_runs.map(|run| run[0].clone()).collect())
    }
}

impl<R: Game<Position: Ord>> Game for Coins<R> {
    type Position = Heads<R::Position>;

    fn moves(
        &self,
        from: &Self::Position,
        mut visit: impl FnMut(&[Self::Position]) -> Flow,
    ) -> Flow {
        from.0
            .iter()
            .try_for_each(|head| self.0.moves(head, |others| visit(&[from.turned(head, others)])))
    }
}

impl<R: Solved<Position: Ord>> Solved for Coins<R> {
    fn solver(self, budget: &Budget) -> impl Solver<Self::Position> + use<R> {
        HeadByHead(self.0.solver(budget))
    }
}

struct HeadByHead<S>(S);

impl<P: Ord + Clone, S: Solver<P>> Solver<Heads<P>> for HeadByHead<S> {
    fn value(&mut self, heads: &Heads<P>) -> Result<Natural, Error> {
        heads.0.iter().try_fold(Natural::ZERO, |sum, head| Ok(sum ^ self.0.value(head)?))
    }

    fn moves_to(
        &mut self,
        from: &Heads<P>,
        value: &Natural,
        mut visit: impl FnMut(&[Heads<P>]) -> Flow,
    ) -> Flow {
        let change = self.value(from)? ^ value;
        from.0.iter().try_for_each(|head| {
            let needed = self.0.value(head)? ^ &change;
            self.0.moves_to(head, &needed, |others| visit(&[from.turned(head, others)]))
        })
    }
}
