//! How words were made from one another, which proves more than their bounds do: that `n - k` is
//! not negative, or that a `while` loop soon ends.

use cranelift_codegen::ir::Value;
use hashbrown::{HashMap, HashSet};

use super::value::Num;

/// A word plus a constant.
type Offset = (Value, i128);

const MOST_CAPS: usize = 6;

/// What holds of words wherever they exist.
#[derive(Default)]
pub(super) struct Relations {
    equals: HashMap<Value, Offset>,
    /// What each is at most.
    caps: HashMap<Value, Vec<Offset>>,
    /// A word and one that it was made from, by a step that always goes the same way.
    steps: HashSet<(Value, Value)>,
}

impl Relations {
    fn equal(&self, word: Value) -> Offset {
        self.equals.get(&word).copied().unwrap_or((word, 0))
    }

    /// Notes that `word` is at most `cap` plus `more`.
    pub(super) fn cap(&mut self, word: Value, cap: Num, more: i128) {
        let Some(cap) = cap.word else { return };
        let further = self.caps.get(&cap).into_iter().flatten().copied();
        let caps: Vec<_> = [self.equal(cap)].into_iter().chain(further).take(MOST_CAPS).collect();
        let raised = caps.into_iter().map(|(cap, offset)| (cap, offset + more));
        self.caps.entry(word).or_default().extend(raised);
    }

    /// Notes that `word` is `base` plus something from `least` to `most`.
    pub(super) fn add(&mut self, word: Value, base: Num, (least, most): (i128, i128)) {
        self.cap(word, base, most);
        let Some(base) = base.word else { return };
        if least == most {
            let (origin, offset) = self.equal(base);
            self.equals.insert(word, (origin, offset + least));
        }
        if least > 0 || most < 0 {
            self.steps.insert((word, base));
        }
    }

    /// What `a - b` is, if that is known.
    pub(super) fn difference(&self, a: Num, b: Num) -> Option<i128> {
        let ((a, more), (b, less)) = (self.equal(a.word?), self.equal(b.word?));
        (a == b).then_some(more - less)
    }

    /// The least that `a - b` can be, if that is known.
    pub(super) fn least_difference(&self, a: Num, b: Num) -> Option<i128> {
        let (origin, offset) = self.equal(a.word?);
        let caps = self.caps.get(&b.word?)?.iter().filter(|(cap, _)| *cap == origin);
        caps.map(|(_, more)| offset - more).max()
    }

    pub(super) fn is_a_step(&self, from: Num, to: Num) -> bool {
        to.word.zip(from.word).is_some_and(|step| self.steps.contains(&step))
    }
}
