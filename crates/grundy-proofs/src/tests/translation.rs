//! The formulas of a rule have just the moves and the exceptions that its engine finds.

use std::collections::BTreeSet;

use grundy_core::{Budget, Game as _, Meter, Stop};
use grundy_syntax::Position;
use grundy_syntax::tree::Program;

use super::{claim, opened};
use crate::automata::{Decider, Effort};
use crate::game::{Game, LAW};
use crate::logic::{Logic, Sum};

fn with_game(body: &str, test: impl FnOnce(&Logic, Option<Game>, &crate::Claim)) {
    let claim = claim(&format!("def moves(n):\n {}\n", body.replace('\n', "\n ")), "0");
    let source = claim.source.with_expression(&format!("def {LAW}(n): return "), "", "0").unwrap();
    let logic = &Logic::new();
    test(
        logic,
        Game::new(logic, &claim, &source, &Program::parse(source.text()).ok().unwrap(), 4).ok(),
        &claim,
    );
}

#[test]
fn what_is_understood_is_exact() {
    let bodies = [
        "for k in range(n - 1, -1, -3):\n if k % 2:\n  continue\n yield k",
        "for k in range(1, n):\n if k * 3 > n:\n  break\n yield n - k",
        "for k in range(n, 0, -2):\n yield k - 1\n if k % 5 == 0:\n  break",
        "k = 3\nwhile k <= n:\n yield n - k\n k *= 2",
        "k = n - 1\nwhile k >= 0 and k % 7 != 3:\n yield k\n k -= 2",
        "k = 1\nwhile True:\n if k > n:\n  break\n yield n - k\n k <<= 1",
        "found = []\nfor k in (1, 4):\n if k > n:\n  return found\n found.append(n - k)\nfound += [n // 2]\nreturn found",
        "return {n - k for k in range(2, 30) if n - k in range(0, n, 3)}",
        "def half(m, by=2):\n return m // by if m > 3 else 0\nyield from (half(k) for k in range(n) if k & 4)",
        "yield [3, 1, 4][n % 5 - 2] and n % -3 + 2 or -n // 4 + 9",
        "yield [3, 1, 4][n % 4]",
        "quotient = 12 // (n % 6) if n % 7 < 3 else 1\nyield 1",
        "assert n != 17\nyield sorted((n, 9, 20 - n))[1]",
        "yield from (n ^ (1 << k) for k in range(n.bit_length()) if n & 1 << k)",
        "yield (n & -n) + bin(n).count('1') % 3 + (n.bit_count() == 2)",
        "if any(n - k == 2 * k for k in range(n)) or all(n % k for k in (2, 3)):\n yield 1",
        "p = list((n, 5))\ni = n % 2\np[i] -= 1\na, b = p\nyield max(a - b, 0) + sum(x > 4 for x in p)",
        "for a in range(n):\n for b in range(a):\n  if a + b == 9:\n   break\n  yield a - b if b == 3 else 0",
    ];
    for body in bodies {
        with_game(body, |logic, game, claim| {
            let game = game.unwrap_or_else(|| panic!("{body}"));
            let (rule, target) = (opened(claim), logic.variable("target"));
            let mut decider = Decider::new(
                logic,
                Effort { left: 1 << 40, meter: Meter::new(&Budget::default()) },
            );
            let leads = game.any_move(logic, |it| logic.equal(&it.parts[0][0], &target.into()));
            let mut is_true = |formula, n: i64, to: i64| {
                let there = [(game.parameters[0], n), (target, to)]
                    .map(|(it, value)| logic.equal(&it.into(), &Sum::of(value)));
                decider
                    .is_satisfiable(
                        &[game.parameters[0], target],
                        logic.and([formula, there[0], there[1]]),
                    )
                    .unwrap_or_else(|_| panic!("{body}"))
            };
            for n in 0..26 {
                let mut options = BTreeSet::new();
                let listed = rule.moves(&Position::from_point(&[n]), |parts| {
                    options.insert(parts[0].to_string());
                    Ok(())
                });
                let fails = listed.or_else(Stop::finish).is_err();
                assert_eq!(is_true(game.rule_fails, n, 0), fails, "{body} at {n}");
                let found = (-3..40).filter(|&to| is_true(leads, n, to)).map(|it| it.to_string());
                assert!(fails || found.collect::<BTreeSet<_>>() == options, "{body} at {n}");
            }
        });
    }
}

#[test]
fn what_depends_on_an_earlier_turn_is_not_understood() {
    let bodies = [
        "total = 0\nfor k in range(n):\n total += k\n yield total",
        "for k in range(n):\n last = k\nyield last",
        "seen = []\nfor k in range(n):\n if k - 2 not in seen:\n  seen.append(k)\nreturn seen",
        "seen = []\nfor k in range(n):\n seen.append(k)\n yield from (x // 2 for x in seen)",
        "for k in range(n):\n if k == 7:\n  return\n yield k",
        "some = (k for k in range(n))\nfor a in range(n):\n yield from some",
        "some = (k for k in (1, 2))\nyield from some\nyield from some",
        "by = 1\nfor k in (n - by for _ in (0, 1)):\n by = 2\n yield k",
        "p = list((n, 1))\nq = p\nq[0] = 0\nyield p[0]",
        "def add(by):\n return lambda k: k + by\na, b = add(1), add(2)\nyield a(n)",
        "seen = []\ndef some():\n for k in (1, 2):\n  seen.append(k)\n  yield k\nfor k in some():\n yield len(seen)",
        "k = 1\nwhile k < n:\n yield k\n k *= 3",
        "yield n / 2",
        "f = None\nfor k in (1, 2):\n g, f = f, lambda by=k: by\nyield g()",
    ];
    for body in bodies {
        with_game(body, |_, game, _| assert!(game.is_none(), "{body}"));
    }
}

#[test]
fn the_items_of_a_set_are_neither_counted_nor_placed() {
    let bodies = [
        "yield sum(1 for k in {n, 9})",
        "yield len([k for k in {n, 9}])",
        "yield [k for k in {9, n}][0]",
        "seen = []\nfor k in sorted({n, 9}):\n seen.append(k)\nyield sum(seen)",
    ];
    for body in bodies {
        with_game(body, |_, game, _| assert!(game.is_none(), "{body}"));
    }
}
