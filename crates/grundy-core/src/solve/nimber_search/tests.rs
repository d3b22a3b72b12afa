use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::games::Placement;
use crate::{Board, Search, Solved, Stop, twin};

/// A game whose position `n` has arbitrary moves, up to `most`, to sums of smaller ones.
struct Arbitrary {
    seed: u64,
    most: usize,
}

impl Game for Arbitrary {
    type Position = u32;

    fn moves(&self, &from: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        let mut random = fastrand::Rng::with_seed(self.seed << 32 | u64::from(from));
        (0..random.usize(..=self.most).min(from as usize)).try_for_each(|_| {
            let parts: Vec<u32> =
                (0..random.usize(..4)).map(|_| random.u32(from / 2..from)).collect();
            visit(&parts)
        })
    }

    fn size(&self, &position: &u32) -> u32 {
        position % 7
    }
}

#[test]
fn agrees_with_plain_mex_for_low_and_high_values() {
    let mut highest = Natural::ZERO;
    for (seed, most) in (0..).zip([2, 4, 6, 12, 30, 200]) {
        let game = Arbitrary { seed, most };
        let mut plain = Search::new(&game, &Budget::default());
        for budget in [twin::on_threads(1), twin::on_threads(2)] {
            let mut fast = NimberSearch::new(&game, &budget);
            for from in (0..400).rev() {
                let value = plain.value(&from).unwrap();
                assert_eq!(fast.is_lost(&from).unwrap(), value == 0);
                let target = u64::from(from % 20).into();
                assert_eq!(
                    twin::listed(|visit| fast.moves_to(&from, &target, visit)),
                    twin::listed(|visit| plain.moves_to(&from, &target, visit))
                );
                assert_eq!(fast.value(&from).unwrap(), value);
                highest = highest.max(value);
            }
        }
    }
    assert!(highest > 16);
}

#[test]
fn a_table_that_forgets_gives_the_same_value() {
    let (game, board) = (Placement::cram(), Board::new(3, 5).unwrap());
    let value = Search::new(&game, &Budget::default()).value(&board).unwrap();
    for threads in [1, 2] {
        let mut search = NimberSearch::new(&game, &twin::on_threads(threads).memory(80_000));
        assert_eq!(search.value(&board).unwrap(), value);
        let opened: u64 = search.state.workers.iter().map(|worker| worker.opened).sum();
        assert!(opened > search.state.table.slots() as u64, "the table was large enough");
    }
}

#[test]
fn stops_cleanly_at_each_limit_and_stays_usable() {
    let (hard, easy) = (Board::new(9, 9).unwrap(), Board::new(3, 4).unwrap());
    let value = |budget: Budget| Placement::cram().solver(&budget).value(&hard);
    let two = || twin::on_threads(2);
    assert!(matches!(value(two().timeout(Duration::from_millis(50))), Err(Error::OutOfTime)));
    assert!(matches!(value(two().memory(2000)), Err(Error::OutOfMemory)));

    let flag = Arc::new(AtomicBool::new(false));
    let raised = flag.clone();
    let listener = move |_| raised.store(true, std::sync::atomic::Ordering::Relaxed);
    let mut solver = Placement::cram().solver(&two().interrupt(flag.clone()).progress(listener));
    assert!(matches!(solver.value(&hard), Err(Error::Interrupted)));
    flag.store(false, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(solver.value(&easy).unwrap(), 1);
}

/// Counts down to 0, where it goes back up, fails or ends.
struct Countdown(fn() -> Result<Option<u32>, Stop>);

impl Game for Countdown {
    type Position = u32;

    fn moves(&self, &from: &u32, mut visit: impl FnMut(&[u32]) -> Flow) -> Flow {
        let to = if from == 0 { self.0()? } else { Some(from - 1) };
        to.map_or(Ok(()), |to| visit(&[to]))
    }
}

#[test]
fn depth_is_no_limit_and_faults_are_errors() {
    let value = |end| NimberSearch::new(Countdown(end), &Budget::default()).value(&300_001);
    assert_eq!(value(|| Ok(None)).unwrap(), 1);
    assert!(matches!(value(|| Ok(Some(77))), Err(Error::Cycle)));
    assert!(matches!(value(|| Err(Stop::fail("no"))), Err(Error::Rule(_))));
}
