//! Making a failing input smaller: fewer cases, shorter tapes, lower draws.

use grundy_query::Result;

use crate::generate::Tape;

/// Tries simpler and simpler variants of `cases`, and keeps each that `still_fails`.
pub fn shrink(
    mut cases: Vec<Tape>,
    mut still_fails: impl FnMut(&[Tape]) -> Result<bool>,
) -> Result<()> {
    loop {
        let before = cases.clone();
        cut(&mut cases, |fewer| Ok(!fewer.is_empty() && still_fails(fewer)?))?;
        for index in 0..cases.len() {
            let mut tape = cases[index].clone();
            let mut fails_with = |tape: &[u64]| {
                cases[index] = tape.to_vec();
                still_fails(&cases)
            };
            cut(&mut tape, &mut fails_with)?;
            lower(&mut tape, &mut fails_with)?;
            cases[index] = tape;
        }
        if cases == before {
            return Ok(());
        }
    }
}

/// Takes out stretches: long ones side by side, and then short ones at every place.
fn cut<T: Clone>(
    items: &mut Vec<T>,
    mut still_fails: impl FnMut(&[T]) -> Result<bool>,
) -> Result<()> {
    const SHORT: usize = 4;
    let mut len = items.len().div_ceil(2);
    while len > 0 {
        let mut end = items.len();
        while let Some(start) = end.checked_sub(len) {
            let fewer = [&items[..start], &items[end..]].concat();
            if still_fails(&fewer)? {
                (*items, end) = (fewer, start);
            } else {
                end -= if len > SHORT { len } else { 1 };
            }
        }
        len = if len > SHORT { SHORT.max(len / 2) } else { len - 1 };
    }
    Ok(())
}

/// Lowers each draw: to 0 if it can be, and else by bisection.
fn lower(tape: &mut [u64], mut still_fails: impl FnMut(&[u64]) -> Result<bool>) -> Result<()> {
    for index in 0..tape.len() {
        let (mut least, mut failing) = (0, tape[index]);
        while least < failing {
            tape[index] = if least == 0 { 0 } else { least.midpoint(failing) };
            if still_fails(tape)? {
                failing = tape[index];
            } else {
                least = tape[index] + 1;
            }
        }
        tape[index] = failing;
    }
    Ok(())
}
