//! The source of a case's choices: chance, which is recorded on a tape, or such a tape.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// Each choice, as its distance from the least that it could be.
pub type Tape = Vec<u64>;

/// How large a generated input is.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// A few cases with small numbers
    Small,
    /// Short cases with numbers up to the judge's limits
    Wide,
    /// As large as the judge allows
    Limit,
}

pub enum Draws<'a> {
    Chance { size: Size, random: Rng, tape: Tape },
    Replay(std::slice::Iter<'a, u64>),
}

impl<'a> Draws<'a> {
    pub fn record(size: Size, random: Rng, case: fn(&mut Draws) -> String) -> Tape {
        let mut draws = Self::Chance { size, random, tape: Vec::new() };
        case(&mut draws);
        if let Self::Chance { tape, .. } = draws { tape } else { Vec::new() }
    }

    pub fn replay(tape: &'a [u64]) -> Self {
        Self::Replay(tape.iter())
    }

    fn draw(
        &mut self,
        range: RangeInclusive<u64>,
        choose: impl FnOnce(Size, &mut Rng) -> u64,
    ) -> u64 {
        let (least, most) = range.into_inner();
        match self {
            Self::Replay(tape) => least + tape.next().map_or(0, |&offset| offset.min(most - least)),
            Self::Chance { size, random, tape } => {
                let number = choose(*size, random).clamp(least, most);
                tape.push(number - least);
                number
            }
        }
    }

    /// Any of the range alike, whatever the size.
    pub fn any(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.draw(range.clone(), |_, random| random.u64(range))
    }

    pub fn index(&mut self, len: usize) -> usize {
        self.any(0..=len as u64 - 1) as usize
    }

    pub fn one_in(&mut self, chances: u64) -> bool {
        self.draw(0..=1, |_, random| u64::from(random.u64(..chances) == 0)) == 1
    }

    /// A number that is often at an end of its range, or beside a power of two.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, most) = (*range.start(), *range.end());
        self.draw(range, |size, random| {
            let bits = random.u32(..=(most | 1).ilog2());
            match (size, random.u8(..8)) {
                (Size::Small, _) | (Size::Wide, 0 | 1) => {
                    random.u64(least..=most.min(least.saturating_add(9)))
                }
                (_, 2) => most.saturating_sub(random.u64(..3)),
                (_, 3) => (1 << bits) - 1 + random.u64(..3),
                (Size::Wide, 4 | 5) => random.u64(..=1 << bits),
                _ => random.u64(least..=most),
            }
        })
    }

    /// How many of something there are, which is few except at the limits.
    pub fn count(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, most) = (*range.start(), *range.end());
        self.draw(range, |size, random| match size {
            Size::Small => random.u64(least..=most.min(least + 4)),
            Size::Wide => {
                let spread = 3 << random.u32(..3);
                random.u64(least..=most.min(least + spread))
            }
            Size::Limit => most,
        })
    }

    /// Items as many as [`Draws::count`] says. Each follows a mark, so any can be cut from a tape.
    pub fn list<T>(
        &mut self,
        lengths: RangeInclusive<u64>,
        mut item: impl FnMut(&mut Self, usize) -> T,
    ) -> Vec<T> {
        let mut wanted = 0;
        if matches!(self, Self::Chance { .. }) {
            wanted = self.count(lengths.clone());
            if let Self::Chance { tape, .. } = self {
                tape.pop();
            }
        }
        let mut items = Vec::new();
        loop {
            let len = items.len() as u64;
            let goes_on = len < *lengths.start()
                || len < *lengths.end() && self.draw(0..=1, |_, _| u64::from(len < wanted)) == 1;
            if !goes_on {
                return items;
            }
            items.push(item(self, items.len()));
        }
    }

    pub fn numbers(
        &mut self,
        lengths: RangeInclusive<u64>,
        range: RangeInclusive<u64>,
    ) -> Vec<u64> {
        self.list(lengths, |draws, _| draws.number(range.clone()))
    }

    /// Puts items in any order, which a shrunk tape leaves as it was.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        if let seed @ 1.. = self.any(0..=1 << 30) {
            Rng::with_seed(seed).shuffle(items);
        }
    }
}
