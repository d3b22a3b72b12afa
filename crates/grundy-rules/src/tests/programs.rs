//! Random programs in both engines.

use grundy_syntax::Position;

use super::generator::Generator;
use super::{DENSE, LINES, moves, open, searched, seeds, solver, table};
use crate::Choice;

#[test]
fn the_native_engine_lists_what_cpython_lists() {
    const HEAPS: [i64; 12] = [1, 2, 3, 6, 12, 20, -1, -8, 1 << 31, 1 << 62, i64::MAX, i64::MIN];
    let (mut compared, mut failed, mut overflowed) = (0, 0, 0);
    for seed in seeds(150) {
        let text = Generator::program(seed, false);
        let [native, python] = [Choice::Native, Choice::Python].map(|choice| open(&text, choice));
        for position in HEAPS.map(|heap| Position::from_point(&[heap])) {
            match (moves(&native, &position), moves(&python, &position)) {
                (Ok(native), python) => {
                    assert_eq!(
                        Ok(native),
                        python.map_err(|it| it.to_string()),
                        "seed {seed} at {position}\n{text}"
                    );
                    compared += 1;
                }
                (Err(_), Err(_)) => failed += 1,
                (Err(error), Ok(_)) => {
                    assert!(
                        error.to_string().contains("past 64 bits"),
                        "seed {seed}: {error}\n{text}"
                    );
                    overflowed += 1;
                }
            }
        }
    }
    assert!(
        compared > 2 * failed && failed > 0 && overflowed > 0,
        "{compared} {failed} {overflowed}"
    );
}

/// A sweep knows bounds on its arguments, and so leaves out checks that a listing makes.
#[test]
fn sweeps_give_the_values_that_cpython_gives() {
    let mut swept = 0;
    for seed in seeds(150) {
        let (text, bounds) =
            (Generator::program(seed, true), [(0, [5, 40, 90][seed as usize % 3])]);
        let expected = searched(&open(&text, Choice::Python), &bounds).ok();
        let mut solver =
            solver(&open(&text, Choice::Auto), if seed % 2 == 0 { DENSE } else { LINES });
        assert_eq!(table(&mut solver, &bounds).ok(), expected, "seed {seed}\n{text}");
        swept += usize::from(expected.is_some() && solver.lines_met().is_some());
    }
    assert!(2 * swept > seeds(150).count(), "{swept}");
}
