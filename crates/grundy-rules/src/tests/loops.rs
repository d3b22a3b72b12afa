//! Recognised loops and whole rules against the general path.

use fastrand::Rng;

use super::{LINES, budget, methods_agree, open, searched, seeds, solver, table};
use crate::{Choice, RuleSolver};

/// Replaces each `«a|b|...»` by one of its choices.
fn choose(template: &str, random: &mut Rng) -> String {
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.to_owned(),
        _ => random.choice(piece.split('|').collect::<Vec<_>>()).unwrap().to_owned(),
    };
    template.split(['«', '»']).enumerate().map(piece).collect()
}

/// A rule of one to three of these statements.
fn rule(header: &str, statements: &[&str], seed: u64) -> String {
    let mut random = Rng::with_seed(seed);
    let lines = (0..random.usize(1..4)).map(|_| {
        let statement = choose(statements[random.usize(..statements.len())], &mut random);
        format!("    {}\n", statement.replace('\n', "\n    "))
    });
    format!("from math import isqrt\n{header}\n{}", lines.collect::<String>())
}

fn lines_agree(header: &str, statements: &[&str], bounds: &[(i64, i64)], count: u64) {
    let mut with_lines = 0;
    for seed in seeds(count) {
        let text = rule(header, statements, seed);
        methods_agree(&text, bounds);
        let mut solver = solver(&open(&text, Choice::Native), LINES);
        table(&mut solver, bounds).unwrap();
        with_lines += usize::from(solver.lines_met().unwrap() > 0);
    }
    assert!(2 * with_lines > seeds(count).count(), "{with_lines}");
}

#[test]
fn lines_on_one_heap() {
    let statements = [
        "for k in range(«1|2|7», «n + 1|n // 2|min(n, 60) + 1|n - n % 50», «1|1|2|3»): yield n - k",
        "for m in range(n - «1|5», «-1|n // 3|max(n - 99, 0)», «-1|-1|-2|-1 - n % 3»): yield m",
        "for k in range(1, n // 3): yield n - «2|3» * k; yield «k|n - k|0»",
        "for a in range(«0|1|4», n - «1|2|9»): yield split(a, n - «1|2» - a)",
        "for a in range(5, n // «2|3»): b = n - a; yield split(«a, b|b, a|a, a + 1|a, 0|b, b - a|a, b, 1|a, b, a + 1|5, 7 - n % 2»)",
        "yield from range(«0|n // 2|n // 7 * 5», n)",
        "yield from reversed(range(«0|n // 2», n))",
        "for k in range(1, n): yield «k * k % n|min(k, 70)|k // 2|n - k if k % 5 else 0»",
        "m = n\nfor k in range(n // 2): m -= 1; yield «k|m»\nif m < n: yield m",
        "for k in range(n): last = k; yield k\nif n: yield split(last, last // 2)",
        "for s in range(1, «3|10»):\n    for k in range(s, n // 2): yield «n - k|k - s|split(k, n - k - s)»",
        "for k in range(n // 2, n): yield range(n)[«k|k - n|k - n // 2 - 1»]",
        "if n % «2|5» == 1: yield n «- 1|// 2»",
        "m = n\nwhile m «>= 6|> n // 2 + 3|>= 6 and 2 * m > n - 90»:\n    m -= «1|3|1 + n % 3»\n    yield «m|split(m, 2)|m // 2»\nif m < n: yield m",
        "a, b = 1, n - 2\nwhile «0 < a < b|a <= b and b > 9»:\n    yield «split(a, b)|b - a|a»\n    a, b = a + «1|2», b - «1|0|a»",
        "m, by = n - 1, «1|3»\nwhile m >= 0:\n    yield m\n    m -= by\n    by = «2|by + 1|by»",
        "for k in range(1, n): yield «min(n - k, 2 * k)|max(k - 20, 0)|abs(n - 1 - 2 * k) % n|abs(n - 2 * k)|min(k, 50, n - k)|split(*sorted((k, n - k - 1)))»",
        "for k in range(n - 1, 0, «-1|-3»): yield max(min(k, n // 2), «n // 5|n - 1 - k»)",
        "for k in range(1, n + 1):\n    if n - k >= 0: yield n - k",
    ];
    lines_agree("def moves(n):", &statements, &[(0, 330)], 70);
}

#[test]
fn lines_between_conditions() {
    let statements = [
        "for k in range(1, «n + 9|400»):\n    if «k <= n|n - k >= 0|not k > n|3 < k <= n|k < n and 2 * k != n|k == n // 2|k < n and k % 3»: yield n - k",
        "for k in range(n):\n    if k «<|<=|==|!=|>|>=» «n // 3|50|n - 2 * k»: yield «k|k // 2|n - 1 - k»\n    «elif k > 90 or n < 70|elif n % 2|else»: yield «split(k, n - 1 - k)|min(k, 100)|0»",
        "for k in range(1, 999):\n    if k > «n|n // 2|min(n, 77)»: «break|continue»\n    yield n - k\n    if «k == 60|2 * k > n|k < 0»: «break|continue|pass»\n    yield k - 1\nelse:\n    if n: yield n // 3",
        "for k in range(n - 1, -99, «-1|-3»):\n    if k < «0|n // 4»: return\n    yield k",
        "last = 0\nfor k in range(n):\n    if k «>|<|==» n // 2: «last = k|break|yield k»\n    «last = k|pass»\n    yield n - 1 - k\nif n: yield split(last, 1 % n)",
        "yield from (split(a, n - a) for a in range(n) if «0 < a != n - a|a > 0 if a < n - a|a»)",
        "yield from [k if k < «40|n // 2» else n - 1 - k for k in range(n) if k > «3|n // 9»]",
        "for k in range(n):\n    if k >= «1|70»: yield range(n)[k - «1|2»]; assert k < n",
        "k = 0\nwhile k < «n|n + 40»:\n    k += «1|2»\n    if k > «n|n // 2»: «break|continue»\n    yield n - k\nif k < n: yield k",
        "k = 1\nwhile k < 2 * n:\n    if k <= n: yield n - k\n    «k += 1|k += 1 if k < 50 else 2»\n    if n < k < 2 * n: yield k - n",
    ];
    lines_agree("def moves(n):", &statements, &[(0, 260)], 36);
}

#[test]
fn lines_in_a_plane() {
    let statements = [
        "for k in range(1, b + 1): yield a, b - k",
        "for k in range(1, «min(a, b) + 1|min(a, b // 2) + 1»): yield a - k, b - k",
        "for x in range(«0|a // 9», a): yield x, «b|0|a - x»",
        "for y in range(b): yield split((a, y), («a|a // 2», b - 1 - y))",
        "for x in range(a): yield split((x, b), (a - 1 - x, «b|0»))",
        "for k in range(1, min(a, b) + 1): yield a - k, min(a - k, «2 * k|b»)",
        "for i in range(«2|1 + a % 2»):\n    for k in range(1, (a, b)[i] + 1):\n        p = «[a, b]|list((a, b))»\n        p[«i|i - 2»] «-= k|= k - 1»\n        yield «tuple(p)|tuple(sorted(p))|(p[0], p[1])|tuple(p[:])»",
        "for k in range(1, max(a, b) + 1):\n    if k <= a: yield a - k, b\n    «if|elif» k <= b: yield a, b - k\n    if k <= a and k <= b: yield a - k, b - k",
        "for x in range(«a // 2|max(a - 2, 0)», a):\n    for y in range(b): yield split((x, y), (a, y)«|, (x, b)|, (0, y), (x, 0)»)",
        "for x in range(a): yield (a, b)[:0] + (x,) + (a, b)[«1|-1»:]",
        "if a:\n    for y in range(b, «58|70»): yield a - 1, y",
        "for x in range(max(a - 2, 0), a):\n    for y in range(b): yield «x, y|split((x, b), (a, y))»",
    ];
    lines_agree("def moves(a, b):", &statements, &[(0, 54), (0, 58)], 24);
}

/// Most of these are near a take-and-break game, and many are one.
#[test]
fn whole_rules() {
    let statements = [
        "if n «>=|>=|>|==» «2|3»: yield n - 2",
        "if «n|n > 0|n == 1|0 < n < 50»: yield «n - 1|n - 1|0|split()|split(n - 1)»",
        "if n > 0: yield max(0, n - «1|4»)",
        "for k in «(1, 3, 4)|[2, 5]|range(2, 6)|range(9, 0, -3)»:\n    if «k <= n|k < n|n - k >= 0|k <= n != 9»: yield n - k",
        "for k in range(«1|3», min(«5|n|40», n) + «1|1|0»): yield n - k",
        "for m in range(max(0, n - «3|6»), n): yield m",
        "yield from (n - k for k in (2, 3) if k <= n)",
        "k = 1\nwhile k <= n «|and k < 9»:\n    yield n - k\n    k «*= 2|+= 3|= k * k + 1»",
        "for k in range(1, isqrt(n) + 1): yield n - k * k",
        "for k in (3, 7, 20):\n    if k > n: «break|continue|return»\n    yield n - k",
        "for a in range(«0|0|1|2», n - «0|1|2»): yield split(a, n - 1 - a)",
        "for a in range(«0|1», «n // 2|(n - 1) // 2|(n + 1) // 2 - 1|n // 3»): yield split(n - 2 - a, a)",
        "for a in range(1, «n|n // 2 + 1|(n + 1) // 2|n // 2|min(n, 30)»): yield split(a, n - a)",
        "for a in range(1, n):\n    b = n - a\n    if a != «b|b|b + 1»: yield split(a, b)",
        "for t in (1, 2):\n    if n >= «t|t|4»:\n        for a in range(n - t + 1): yield split(a, n - t - a)",
    ];
    let mut recognised = 0;
    for seed in seeds(300) {
        let text = rule("def moves(n):", &statements, seed);
        let rule = open(&text, Choice::Native);
        let mut solver = solver(&rule, super::ALL);
        assert_eq!(
            table(&mut solver, &[(0, 140)]).unwrap(),
            searched(&rule, &[(0, 140)]).unwrap(),
            "{text}"
        );
        recognised += usize::from(rule.as_heap_game().is_some());
    }
    assert!(4 * recognised > seeds(300).count(), "{recognised}");
}

#[test]
fn rules_that_return_their_moves() {
    for (body, is_heap_game) in [
        ("return [n - k for k in (1, 4) if k <= n]", true),
        ("return [n - 1, max(n - 2, 0)] if n else []", false),
        ("if n == 0: return []\n    out = []\n    out.append(n - 1)\n    return out", true),
        ("out = []\n    if n: out.append(n - 1)\n    if n > 5: return [0]\n    return out", false),
        ("out = [n // 2] if n else []\n    out += range(n // 3)\n    return out", false),
        ("out = list(range(n // 2))\n    if n: out.append(len(out) % n)\n    return out", false),
        (
            "out = set()\n    out.update(range(n % 7))\n    if n > 9: out.add(n - 9)\n    return list(out)",
            false,
        ),
        ("out = [n]\n    out = [k for k in range(n) if k % 3]\n    return out", false),
        (
            "out = [n]\n    alias = out\n    alias.pop()\n    out.extend(range(n))\n    return out",
            false,
        ),
        (
            "out = []\n    def add(m):\n        if m >= 0: out.append(m)\n    add(n - 2)\n    add(n - 3)\n    return out",
            false,
        ),
        ("return [n // 2][:n] + [m for m in range(n // 3)] + list(range(n % 4))", false),
        ("return [m for m in range(n // 3)] + sorted(n - k for k in range(1, n % 7))", false),
        ("return sorted({m for m in range(n // 3)} | {n - k for k in (1, 5) if k < n})", false),
        ("return [*range(n // 3), *(n - k for k in (1, 5) if k < n), *[0] * (n > 7)]", false),
        (
            "def some(k):\n        out = [m for m in range(n // k)]\n        if n % k == 1: return [n - 1]\n        return out\n    out = list(some(3))\n    out += some(len(some(2)) + 4)\n    return tuple(out)",
            false,
        ),
        ("p = [n, 1]\n    q = p\n    q[0] //= 2\n    return [p[0]] * (n > 0)", false),
        ("out = [split(a, n - 1 - a) for a in range(n)]\n    return out[::2]", false),
    ] {
        let text = format!("def moves(n):\n    {body}\n");
        methods_agree(&text, &[(0, 130)]);
        assert_eq!(open(&text, Choice::Native).as_heap_game().is_some(), is_heap_game, "{text}");
    }
}

#[test]
fn splits_cannot_be_sorted() {
    for split in ["EMPTY", "split(0, 0)"] {
        let text = format!(
            "EMPTY = split(0, 0)\ndef moves(n):\n    return sorted([{split}, n - 1] if n else [])"
        );
        assert!(
            table(&mut solver(&open(&text, Choice::Auto), LINES), &[(0, 5)]).is_err(),
            "{text}"
        );
    }
}

#[test]
fn threads_fill_the_same_table() {
    let bounds = [(0, 150), (0, 40)];
    for (body, is_shared) in [
        ("yield from ((x, b) for x in range(max(a - 30, 0), a))\n    if b: yield a, b - 1", true),
        ("if a: yield from ((a - 1, y) for y in sorted({40 - b, b // 2, 40}))", true),
        (
            "if a and b: yield split((a - 1, b), (a // 2, b - 1))\n    yield from ((a, y) for y in range(b % 30))",
            true,
        ),
        ("if a > 99 and b < 40: yield a, b + 1\n    if a: yield a - 1, b", false),
        ("if a: yield a - 1, b + (a > 70)", false),
    ] {
        let rule = open(&format!("def moves(a, b):\n    {body}\n"), Choice::Native);
        let mut solver = RuleSolver::new(rule.clone(), &budget().threads(3.try_into().unwrap()));
        assert_eq!(
            table(&mut solver, &bounds).unwrap(),
            searched(&rule, &bounds).unwrap(),
            "{body}"
        );
        assert!(solver.used_threads() || !is_shared, "{body}");
    }
}

#[test]
fn a_sweep_goes_on_when_a_variable_outgrows_32_bits() {
    for sign in ["+", "-"] {
        let text = format!(
            "def moves(n):\n    x = 1\n    for k in range(n):\n        x = 2 * x {sign} k\n        yield x % n"
        );
        methods_agree(&text, &[(0, 55)]);
        let mut solver = solver(&open(&text, Choice::Native), LINES);
        assert!(table(&mut solver, &[(0, 55)]).is_ok() && solver.lines_met().is_some());
    }
}

#[test]
fn tables_grow_to_hold_what_play_reaches() {
    methods_agree("def moves(n):\n    if n > -300: yield from (n - 1, n - 7, n - 9)", &[(-5, 50)]);
    methods_agree("def moves(n):\n    yield from range(n + 1, min(2 * n, 900))", &[(0, 80)]);
    methods_agree(
        "def moves(a, b):\n    if a > 0: yield from [(a - 1, b + 5), (a - 2, -b)]",
        &[(3, 30), (2, 4)],
    );
    methods_agree("def moves(n):\n    if 0 < n < 2**50: yield from (n * 5, n * 7)", &[(0, 9)]);
    methods_agree("def moves(n):\n    if n != 'end': yield n - 1 if n > 4 else 'end'", &[(0, 20)]);
}
