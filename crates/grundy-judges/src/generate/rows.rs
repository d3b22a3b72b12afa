//! Inputs of the problems on a row of steps, coins or digits.

use super::draws::Draws;
use super::heaps::often_cancel;
use super::{Framing, Generator, counted_row, often_double};

/// Numbers of which every second one, from `first`, often cancels.
fn steps(draws: &mut Draws, most_steps: u64, largest: u64, first: fn(usize) -> usize) -> Vec<u64> {
    let mut steps = draws.numbers(1..=most_steps, 0..=largest);
    let first = first(steps.len());
    let mut counting: Vec<u64> = steps.iter().skip(first).step_by(2).copied().collect();
    often_cancel(draws, &mut counting, 0..=largest);
    steps.iter_mut().skip(first).step_by(2).zip(counting).for_each(|(step, count)| *step = count);
    steps
}

pub const CSES1099: Generator = Generator::new(Framing::Counted, 20, |draws| {
    counted_row(&steps(draws, 10_000, 1_000_000_000, |_| 1))
});

pub const POJ1704: Generator = Generator::new(Framing::Counted, 20, |draws| {
    let mut cells = steps(draws, 1000, 9, |coins| (coins - 1) % 2);
    (0..cells.len()).for_each(|coin| cells[coin] += 1 + cells[..coin].last().unwrap_or(&0));
    if draws.one_in(4) {
        let shift = draws.number(0..=10_000 - cells[cells.len() - 1]);
        cells.iter_mut().for_each(|cell| *cell += shift);
    }
    draws.shuffle(&mut cells);
    counted_row(&cells)
});

pub const HDU3537: Generator = Generator::new(Framing::UntilEnd, 1000, |draws| {
    const LAST: u64 = 99_999_999;
    let largest = [LAST, (1 << LAST.ilog2()) - 1][draws.index(2)];
    let mut heads = draws.numbers(0..=100, 0..=largest);
    if draws.one_in(4) {
        often_double(draws, &mut heads);
    } else {
        // An even number of different places is lost when their XOR is 0.
        heads.sort_unstable();
        heads.dedup();
        heads.truncate(heads.len() & !usize::from(draws.one_in(2)));
        often_cancel(draws, &mut heads, 0..=LAST);
        draws.shuffle(&mut heads);
    }
    counted_row(&heads).trim_end().into()
});

/// Strings of low digits are the likeliest to be lost.
pub const HDU1404: Generator = Generator::new(Framing::UntilEnd, 10_000, |draws| {
    let highest = [9, 3, 2][draws.index(3)];
    let lowest = u64::from(!draws.one_in(3));
    let length = draws.any(1..=6);
    (0..length).map(|_| draws.any(lowest..=highest).to_string()).collect()
});
