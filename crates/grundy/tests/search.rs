//! The search under strain: depth, budgets, cycles and rules that fail.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use grundy::games::Nim;
use grundy::{Budget, Error, Flow, Game, Misere, Search, Solver, Stop};

/// A game with at most one move, to `next(position)`.
struct Chain(fn(i64) -> Option<i64>);

impl Game for Chain {
    type Position = i64;

    fn moves(&self, &from: &i64, mut visit: impl FnMut(&[i64]) -> Flow) -> Flow {
        if from == -13 {
            return Err(Stop::fail("unlucky"));
        }
        self.0(from).map_or(Ok(()), |to| visit(&[to]))
    }
}

const COUNTDOWN: Chain = Chain(|n| (n != 0).then(|| n - 1));
const ENDLESS: Chain = Chain(|n| (n != 0).then(|| n + 1));

#[test]
fn depth_is_no_limit() {
    assert_eq!(Search::new(COUNTDOWN, &Budget::default()).value(&1_000_001).unwrap(), 1);
    assert!(Misere::new(COUNTDOWN, &Budget::default()).verdict(&[200_000]).unwrap().first_wins);
}

#[test]
fn a_wide_game_needs_memory_for_its_positions_only() {
    let budget = Budget::default().memory(1 << 20);
    assert_eq!(Search::new(Nim, &budget).value(&2000.into()).unwrap(), 2000);
}

#[test]
fn budgets_stop_an_endless_game() {
    let flag = Arc::new(AtomicBool::new(true));
    let stopped = |budget: Budget| Search::new(ENDLESS, &budget).value(&1).unwrap_err();
    assert!(matches!(stopped(Budget::default().memory(1 << 20)), Error::OutOfMemory));
    assert!(matches!(stopped(Budget::default().timeout(Duration::ZERO)), Error::OutOfTime));
    assert!(matches!(stopped(Budget::default().interrupt(flag)), Error::Interrupted));
}

#[test]
fn a_search_goes_on_after_an_interruption() {
    let flag = Arc::new(AtomicBool::new(true));
    let mut search = Search::new(COUNTDOWN, &Budget::default().interrupt(flag.clone()));
    assert!(search.value(&100_001).is_err());
    flag.store(false, Ordering::Relaxed);
    assert_eq!(search.value(&100_000).unwrap(), 0);
}

#[test]
fn a_cycle_is_shown() {
    let mut search = Search::new(Chain(|n| Some(n % 3 + 1)), &Budget::default());
    assert!(matches!(search.value(&0), Err(Error::Cycle)));
    assert_eq!(search.line(), [0, 1, 2, 3, 1]);
}

#[test]
fn a_failing_rule_is_reported_with_its_position() {
    let mut search = Search::new(COUNTDOWN, &Budget::default());
    assert_eq!(search.value(&-11).unwrap_err().to_string(), "unlucky");
    assert_eq!(search.line(), [-11, -12, -13]);
}
