//! The moves of a take-and-break game, as the kernels want them.

use crate::{Flow, Natural};

/// For each number of heaps that a move may leave, the numbers of stones that it may remove.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// `takes[k]` lists, in increasing order, the removals that may leave k non-empty heaps.
    pub(crate) takes: [Vec<u64>; 4],
    /// Whether two heaps that are left must differ in size.
    pub(crate) unequal: bool,
}

impl Rules {
    /// The game with these increasing removals for leaving no heap, one and two.
    pub fn new([none, one, two]: [Vec<u64>; 3], unequal: bool) -> Self {
        Self { takes: [none, one, two, Vec::new()], unequal }
    }

    /// The game whose code has these digits, from the one before the point. Bit k of digit t says
    /// that removing t stones may leave k heaps.
    pub(crate) fn from_code(digits: &[u8]) -> Self {
        let with_bit = |bit: u8| {
            let having = (0..).zip(digits).filter(|&(_, digit)| digit >> bit & 1 == 1);
            having.map(|(take, _)| take).collect()
        };
        Self { takes: [0, 1, 2, 3].map(with_bit), unequal: false }
    }

    /// The subtraction game with this increasing set.
    pub(crate) fn subtraction(set: Vec<u64>) -> Self {
        Self { takes: [set.clone(), set, Vec::new(), Vec::new()], unequal: false }
    }

    /// For each number of heaps that a move may leave, its removals; and whether two must differ.
    #[doc(hidden)]
    pub fn takes(&self) -> (&[Vec<u64>], bool) {
        (&self.takes, self.unequal)
    }

    /// The set, if this is a subtraction game.
    pub fn subtraction_set(&self) -> Option<&[u64]> {
        let [all, one, two, three] = &self.takes;
        (all == one && two.is_empty() && three.is_empty()).then_some(one)
    }

    /// The most that a move removes.
    pub(crate) fn largest_take(&self) -> u64 {
        self.takes.iter().filter_map(|takes| takes.last().copied()).max().unwrap_or(0)
    }

    /// What remains of `heap` after each removal that may leave `parts` heaps and leaves enough.
    #[inline]
    pub(crate) fn rests(&self, heap: usize, parts: usize) -> impl Iterator<Item = usize> + Clone {
        let rest = move |&take: &u64| {
            heap.checked_sub(take.try_into().ok()?).filter(|&rest| rest >= parts)
        };
        self.takes[parts].iter().map_while(rest)
    }

    /// The largest that the smaller of two heaps with this sum may be.
    #[inline]
    pub(crate) fn half(&self, sum: usize) -> usize {
        (sum - usize::from(self.unequal)) / 2
    }

    /// Whether `heap` may be removed whole.
    pub(crate) fn clears(&self, heap: u64) -> bool {
        self.takes[0].binary_search(&heap).is_ok()
    }

    /// The plain rules: every move from `heap`, with the heaps that it leaves in increasing order.
    pub(crate) fn moves(&self, heap: &Natural, mut visit: impl FnMut(&[Natural]) -> Flow) -> Flow {
        if heap.to_u64().is_some_and(|heap| self.clears(heap)) {
            visit(&[])?;
        }
        let rests = |parts: usize| {
            self.takes[parts].iter().take_while(|&take| heap > take).map(|&take| heap - take)
        };
        rests(1).try_for_each(|rest| visit(&[rest]))?;
        for rest in rests(2) {
            for small in Natural::from(1).until((&rest - u64::from(self.unequal)) / 2 + 1) {
                visit(&[small.clone(), &rest - small])?;
            }
        }
        for rest in rests(3) {
            for small in Natural::from(1).until(&rest / 3 + 1) {
                for middle in small.clone().until((&rest - &small) / 2 + 1) {
                    visit(&[small.clone(), middle.clone(), &rest - &small - middle])?;
                }
            }
        }
        Ok(())
    }
}

/// A text that is the same exactly for the same rules, however the game was named. Checkpoints
/// store it, so it must not change.
impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (parts, takes) in self.takes.iter().enumerate() {
            write!(f, "{parts}:")?;
            takes.iter().try_for_each(|take| write!(f, "{take},"))?;
            f.write_str(";")?;
        }
        f.write_str(if self.unequal { "unequal" } else { "" })
    }
}
