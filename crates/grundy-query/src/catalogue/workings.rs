//! How the theorems of the games on numbers apply to one position, line by line.

use grundy_core::Natural;
use grundy_core::games::{LimitedHeap, StoneBox, Strip};

use crate::Result;
use crate::wording::{MOST_SHOWN, binary_columns, brief, first_few, xor_of};

/// Steps on longer numbers take long to repeat, and are too many to show.
const MOST_BITS: u64 = 4096;

pub(super) fn bash(heap: &Natural, period: &Natural) -> Vec<String> {
    let [heap, period, times, rest] = [heap, period, &(heap / period), &(heap % period)].map(brief);
    vec![format!("{heap} = {times} * {period} + {rest}")]
}

pub(super) fn wythoff(heaps: &[Natural; 2]) -> Vec<String> {
    let (small, large) = ((&heaps[0]).min(&heaps[1]), (&heaps[0]).max(&heaps[1]));
    let difference = large - small;
    let lost = (&difference + (&difference * &difference * 5).isqrt()) / 2;
    let verdict = if lost == *small {
        "is the smaller heap, so the pair is lost"
    } else {
        "is not the smaller heap, so the pair is won"
    };
    vec![
        format!("d = {} - {} = {}", brief(large), brief(small), brief(&difference)),
        format!("floor(d * phi) = {} {verdict}.", brief(&lost)),
    ]
}

pub(super) fn euclid(heaps: &[Natural; 2]) -> Vec<String> {
    let mut heaps = heaps.clone();
    heaps.sort();
    let [mut small, mut large] = heaps;
    let mut steps = Vec::new();
    while small > 0 && large.bits() <= MOST_BITS {
        steps.push((brief(&large), brief(&small), &large / &small));
        (large, small) = (small.clone(), large % &small);
    }
    let mut value = Natural::ZERO;
    let line = |(large, small, quotient): &(String, String, Natural)| {
        value = if *quotient <= value { quotient - 1 } else { quotient.clone() };
        format!("q = {large} div {small} = {} makes g = {}", brief(quotient), brief(&value))
    };
    first_few(steps.iter().rev().map(line))
}

pub(super) fn boxes(position: &StoneBox) -> Vec<String> {
    let (mut size, stones) = (position.size().clone(), position.stones());
    if *stones == 0 {
        return vec!["An empty box has no move.".into()];
    }
    let mut lines = Vec::new();
    loop {
        let root = size.isqrt();
        let threshold = if &root + &root * &root < size { root } else { root - 1 };
        let [s, t, c] = [&size, &threshold, stones].map(brief);
        if *stones > threshold {
            let value = brief(&(&size - stones));
            lines.push(format!(
                "Size {s}: t = {t}, and {c} > t, so it is worth {s} - {c} = {value}."
            ));
            return lines;
        }
        lines.push(format!("Size {s}: t = {t}, and {c} <= t, so it plays as a box of size {t}."));
        size = threshold;
    }
}

pub(super) fn fibonacci(LimitedHeap { stones, limit }: &LimitedHeap) -> Vec<String> {
    if *stones == 0 || stones.bits() > MOST_BITS {
        return Vec::new();
    }
    let all = std::iter::successors(Some((Natural::from(1), Natural::from(2))), |(a, b)| {
        Some((b.clone(), a + b))
    });
    let numbers: Vec<Natural> =
        all.map(|(number, _)| number).take_while(|number| number <= stones).collect();
    let (mut rest, mut terms) = (stones.clone(), Vec::new());
    for number in numbers.iter().rev() {
        if let Some(left) = rest.checked_sub(number) {
            rest = left;
            terms.push(number);
        }
    }
    let smallest = terms[terms.len() - 1];
    let mut written: Vec<String> = terms.iter().copied().map(brief).collect();
    if written.len() > MOST_SHOWN {
        written.splice(MOST_SHOWN - 2..terms.len() - 1, ["...".into()]);
    }
    let verdict = if smallest <= limit {
        "may be taken, which wins"
    } else {
        "may not be taken, so the heap is lost"
    };
    let [stones, limit, smallest] = [stones, limit, smallest].map(brief);
    vec![
        format!("The Zeckendorf sum is {stones} = {}.", written.join(" + ")),
        format!("With a limit of {limit}, its smallest term {smallest} {verdict}."),
    ]
}

pub(super) fn staircase(steps: &[Natural]) -> Vec<String> {
    let odd = (1..).zip(steps).step_by(2).map(|(step, stones)| (format!("step {step}"), stones));
    [vec!["Only the odd steps count:".into()], xor_of(odd)].concat()
}

pub(super) fn silver_dollar(strip: &Strip) -> Vec<String> {
    let gap = |pair: &[Natural]| match pair {
        [left, right] => {
            (format!("between {} and {}", brief(left), brief(right)), right - left - 1)
        }
        _ => (format!("left of {}", brief(&pair[0])), &pair[0] - 1),
    };
    let gaps: Vec<_> = strip.cells().rchunks(2).map(gap).collect();
    let lines = xor_of(gaps.iter().map(|(label, gap)| (label.clone(), gap)));
    [vec!["The free cells in every second gap, from the right:".into()], lines].concat()
}

pub(super) fn moore(heaps: &[Natural]) -> Vec<String> {
    let mut lines =
        binary_columns((1..).zip(heaps).map(|(nth, heap)| (format!("heap {nth}"), heap)));
    if let Some(words) = heaps.iter().map(Natural::to_u64).collect::<Option<Vec<_>>>() {
        let bits = heaps.iter().map(Natural::bits).fold(1, u64::max);
        let ones = (0..bits)
            .rev()
            .map(|bit| words.iter().filter(|&&word| word >> bit & 1 == 1).count().to_string());
        lines.push(format!("The ones in each column: {}.", ones.collect::<Vec<_>>().join(", ")));
    }
    lines
}

/// The XOR of some things that are each valued alone, such as the heads in a row of coins.
pub(super) fn each_alone(
    values: impl Iterator<Item = Result<(String, Natural)>>,
) -> Result<Option<Vec<String>>> {
    let (labels, values): (Vec<_>, Vec<_>) = values.collect::<Result<_>>()?;
    Ok(Some(if values.is_empty() { Vec::new() } else { xor_of(labels.into_iter().zip(&values)) }))
}
