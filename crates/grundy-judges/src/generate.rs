//! Random valid inputs for judge problems.
//!
//! A case is a function of a tape of draws. Any tape gives a valid case, and a shorter or lower
//! tape a simpler one, which is how an input shrinks.

pub mod boards;
mod draws;
pub mod graphs;
pub mod heaps;
pub mod pairs;
pub mod rows;

use fastrand::Rng;
use grundy_query::Result;
use grundy_query::wording::joined;

use self::draws::Draws;
pub use self::draws::{Size, Tape};

/// How a problem's cases are told apart.
#[derive(Clone, Copy)]
enum Framing {
    Single,
    Counted,
    UntilEnd,
    UntilMark(&'static str),
}

/// How to make the inputs of one problem.
pub struct Generator {
    framing: Framing,
    /// How many cases an input at the limits has.
    most_cases: usize,
    /// Whether each case has one winner, so that lost cases can be picked from a surplus.
    has_one_winner: bool,
    case: fn(&mut Draws) -> String,
}

impl Generator {
    const fn new(framing: Framing, most_cases: usize, case: fn(&mut Draws) -> String) -> Self {
        Self { framing, most_cases, has_one_winner: true, case }
    }

    /// For cases with many answers, which balance those themselves.
    const fn with_many_answers(self) -> Self {
        Self { has_one_winner: false, ..self }
    }

    /// The input whose cases these tapes make.
    pub fn text(&self, cases: &[Tape]) -> String {
        let body: String =
            cases.iter().map(|tape| (self.case)(&mut Draws::replay(tape)) + "\n").collect();
        match self.framing {
            Framing::Single | Framing::UntilEnd => body,
            Framing::Counted => format!("{}\n{body}", cases.len()),
            Framing::UntilMark(mark) => format!("{body}{mark}\n"),
        }
    }

    /// The cases of one input, about as many of them lost as won. `answer` gives the output for an input.
    pub fn cases(
        &self,
        size: Size,
        random: &mut Rng,
        answer: impl FnOnce(&str) -> Result<String>,
    ) -> Result<Vec<Tape>> {
        const CANDIDATES_PER_CASE: usize = 4;
        let wanted = self.most_cases.min(match size {
            Size::Small => 6,
            Size::Wide => 100,
            Size::Limit => usize::MAX,
        });
        let count = if self.has_one_winner { CANDIDATES_PER_CASE * wanted + 8 } else { wanted };
        let tapes: Vec<_> =
            (0..count).map(|_| Draws::record(size, random.fork(), self.case)).collect();
        if !self.has_one_winner {
            return Ok(tapes);
        }
        let output = answer(&self.text(&tapes))?;
        let lines: Vec<&str> = output.lines().collect();
        let winners = || lines.chunks(lines.len() / count).map(|case| case.last().copied());
        // A drawn `usize` would depend on the machine.
        let some_winner = winners().nth(random.u64(..count as u64) as usize);
        let mut sides = [Vec::new(), Vec::new()];
        for (winner, tape) in winners().zip(tapes) {
            sides[usize::from(Some(winner) == some_winner)].push(tape);
        }
        let pick = |_| {
            let side = usize::from(random.bool());
            sides[side].pop().or_else(|| sides[1 - side].pop())
        };
        Ok((0..wanted).filter_map(pick).collect())
    }
}

/// Now and then makes the second half of the parts a copy of the first, so that they cancel.
fn often_double<T: Clone>(draws: &mut Draws, parts: &mut [T]) {
    if draws.one_in(3) {
        let (first, second) = parts.split_at_mut(parts.len() / 2);
        second[..first.len()].clone_from_slice(first);
    }
}

fn row(numbers: impl IntoIterator<Item: ToString>) -> String {
    joined(numbers, " ")
}

/// A count on a line, and then that many numbers on the next.
fn counted_row(numbers: &[u64]) -> String {
    format!("{}\n{}", numbers.len(), row(numbers))
}

/// A count on a line, and then that many items.
fn counted_lines(items: &[String]) -> String {
    items.iter().fold(items.len().to_string(), |text, item| text + "\n" + item)
}
