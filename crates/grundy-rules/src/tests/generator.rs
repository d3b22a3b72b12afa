//! Random programs in the native subset. Most run without an error, and all end.

use fastrand::Rng;

const INTS: &[&str] = &["n", "a", "b", "c"];
const LISTS: &[&str] = &["p", "q"];
#[rustfmt::skip]
const EDGES: &[&str] = &[
    "2147483647", "4294967296", "-2147483648", "4611686018427387903", "4611686018427387904",
    "-4611686018427387905", "9223372036854775807", "(-9223372036854775807 - 1)", "63", "64",
];

/// In a template, these letters after `$` stand for random expressions of a type.
#[rustfmt::skip]
const INT: &[&str] = &[
    "($i + $i)", "($i - $i)", "($i * $i)", "($i // ($i or 3))", "($i % ($i or -4))", "($i // $d)",
    "($i % $d)", "($i & $i)", "($i | $i)", "($i ^ $i)", "(-$i)", "(~$i)", "($i << $i % 70)",
    "($i >> $i % 70)", "($i << 3)", "($i ** 2)", "(($i % 5) ** ($i % 30))", "abs($i)", "min($i, $i)",
    "max($i, $i, $i)", "($i if $b else $i)", "($b + $b)", "($i and $i)", "($i or $i)", "len($l)",
    "len($r)", "($l + [7])[$i % 2 - 1]", "$l[$i]", "$t[$i % 2 - 1]", "TABLE[$i % 9 - 4]", "sum($l)",
    "sum($i for x in $r if $b)", "max($l, default=$i)", "min($t)", "gcd($i, $i)", "isqrt(abs($i))",
    "($i).bit_length()", "($i).bit_count()", "divmod($i, $i or 5)[$b]", "helper($i, $i)", "helper(v=$i, u=$i)",
    "depth($i % 6)", "$l.count($i)", "len($s)", "ord(($s + 'a')[-1])", "len($e)", "NAMES.get($i, $i)",
    "(lambda z: z + $i)($i)", "($r)[$i]", "next((x for x in $l if $b), $i)", "int($b)", "(b := $i)",
];
#[rustfmt::skip]
const BOOL: &[&str] = &[
    "($i < $i)", "($i <= $i)", "($i == $i)", "($i != $i)", "($i > $i)", "($i >= $i)", "($i < $i <= $i)",
    "(not $i)", "($b and $b)", "($b or $b)", "($b ^ $b)", "($i in $l)", "($i not in $r)", "($i in $t)",
    "($t < $t)", "($l == $l)", "($s <= $s)", "($s in $s)", "($i in $e)", "bool($l)", "($e <= $e)",
    "any($b for x in $r)", "all(x > $i for x in $l)", "($i in NAMES)", "(n > 5)", "(a == 0)", "(a < 0)",
];
#[rustfmt::skip]
const LIST: &[&str] = &[
    "[$i, $i, $i]", "[]", "list($r)", "$l[$k:$k]", "$l[::-1]", "$l[$k::$d]", "($l + $l)[:9]", "sorted($l)",
    "($l[:$k] + [$i] + $l[$k:])", "[$i for x in $r if $b]", "([$i] * ($i % 4))", "sorted($e)", "list($t)",
    "[x + y for x, y in zip($l, $r)]", "[x * i for i, x in enumerate($l)]", "list(reversed($r))",
    "list(pairs($i % 4))", "[*$t, $i]", "sorted($l, key=lambda z: z % 3, reverse=$b)",
];
#[rustfmt::skip]
const TUPLE: &[&str] = &[
    "($i, $i)", "($i, $i, $i)", "($t + ($i,))", "tuple(sorted($t))", "($t if $b else $t)", "($i, *$l, $i)",
    "($t[:1] + ($i,) + $t[2:])", "PAIRS[$i % 3]", "divmod($i, $d)",
];
#[rustfmt::skip]
const TEXT: &[&str] = &[
    "'ab'", "''", "'b'", "str($i)", "($s + $s)[:12]", "$s[$k:$k]", "$s[::-1]", "($s[:$k] + 'é' + $s[$k:])",
    "$s.replace('a', 'bb')", "''.join(sorted($s))", "f'{$i}-{$i % 8:03b}'", "bin($i)",
];
const SET: &[&str] = &[
    "set($l)",
    "{$i, $i}",
    "{x % 5 for x in $r}",
    "($e | $e)",
    "($e - $e)",
    "($e & $e)",
    "($e ^ $e)",
];
#[rustfmt::skip]
const RANGE: &[&str] = &[
    "range($i % 12)", "range($k, $k)", "range($k, $k, $d)", "range($k, $k, $k or 1)", "range(min(n, 11))",
    "range(1, n % 13, 2)", "range(n % 9, -1, -1)", "range(3)",
];
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "$v = $i", "$v = $i", "$v += $i", "$v -= $i", "$v //= $d", "$v ^= $i", "$v, $v = $i, $i", "$w = $l",
    "$w = $w", "$w.append($i)", "$w += [$i]", "if $w: $w[$k % 1 - 1] = $i", "if len($w) > 1: $w[1] -= $i",
    "if $w: $v = $w.pop()", "$w.sort()", "$w[$k:$k] = $t", "$w.insert($k, $i)", "t = $t", "s = $s", "e = $e",
    "e.add($i)", "e.discard($i)", "$v, *$w = $t", "if $b: late = $i", "if n % 7 == 6: $v = late",
];

pub(super) struct Generator {
    random: Rng,
    /// Whether every move leads to a smaller `n` that is not negative.
    is_game: bool,
    text: String,
    /// Whether `x` has a value.
    has_item: bool,
}

impl Generator {
    pub(super) fn program(seed: u64, is_game: bool) -> String {
        let mut this =
            Self { random: Rng::with_seed(seed), is_game, text: String::new(), has_item: false };
        this.text = "\
from math import gcd, isqrt
TABLE = [k * k - 20 for k in range(7)]
PAIRS = [(1, -2), (0, 5), (9, 9)]
NAMES = {0: 4, 3: -1, 8: 2}
def helper(u, v=2):
    while u > 9 or u < -9:
        u //= 4
    return u if u > v else v - u
def depth(k):
    return 1 if k < 2 else depth(k - 1) - 2 * depth(k - 2)
def pairs(k):
    for one in range(k):
        yield from (one, -one)
def moves(n):
    if n == 0: return
    a, b, c, p, q, t, s, e = n - 9, 2, -n, [n, 3], [1, -4, 0], (n, 1), 'ab', {2}
    if n == 1: late = 0
"
        .into();
        this.block(1, false);
        this.line(
            1,
            if is_game {
                "yield (a + b + c + sum(p)) % n"
            } else {
                "yield a, b, c, tuple(p), tuple(q), t, s, tuple(sorted(e))"
            },
        );
        this.text
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn line(&mut self, indent: usize, template: &str) {
        let depth = self.random.u32(1..4);
        let line = self.fill(template, depth);
        self.text += &format!("{}{line}\n", "    ".repeat(indent));
    }

    fn block(&mut self, indent: usize, in_loop: bool) {
        for _ in 0..self.random.usize(1..5) {
            let had_item = self.has_item;
            match self.random.u32(..if indent < 4 { 15 } else { 10 }) {
                0..6 => {
                    let statement = self.pick(STATEMENTS);
                    self.line(indent, statement);
                }
                6 if in_loop => {
                    let jump =
                        self.pick(&["if $b: break", "if $b: continue", "if $b and $b: return"]);
                    self.line(indent, jump);
                }
                6..10 => {
                    let moves = match self.is_game {
                        true => &[
                            "yield $i % n",
                            "yield split($i % n, $i % n)",
                            "yield split(*[x % n for x in $l])",
                        ],
                        false => &["yield $i", "yield $t, $s, $b", "yield split($i, tuple($l))"],
                    };
                    let statement = self.pick(moves);
                    self.line(indent, statement);
                }
                10..12 => self.compound(indent, "if $b:", in_loop, in_loop),
                12 => {
                    self.line(indent, &format!("turn{indent} = 0"));
                    self.line(indent, &format!("while $b and turn{indent} < 4:"));
                    self.compound(indent + 1, &format!("turn{indent} += 1"), true, in_loop);
                }
                _ => {
                    let header = self.pick(&[
                        "for x in $r:",
                        "for x in $r:",
                        "for x in $l[:5]:",
                        "for x in $t:",
                    ]);
                    self.line(indent, header);
                    self.has_item = true;
                    self.block(indent + 1, true);
                    self.has_item = had_item;
                    self.otherwise(indent, in_loop);
                }
            }
        }
    }

    /// A line, and then a block: below it if it is a header, else after it.
    fn compound(&mut self, indent: usize, line: &str, in_loop: bool, else_in_loop: bool) {
        self.line(indent, line);
        let header = indent - usize::from(!line.ends_with(':'));
        self.block(header + 1, in_loop);
        self.otherwise(header, else_in_loop);
    }

    fn otherwise(&mut self, indent: usize, in_loop: bool) {
        if self.random.u32(..3) == 0 {
            self.line(indent, "else:");
            self.block(indent + 1, in_loop);
        }
    }

    fn fill(&mut self, template: &str, depth: u32) -> String {
        let mut pieces = template.split('$');
        let mut text = pieces.next().unwrap().to_owned();
        for piece in pieces {
            text += &self.expression(piece.as_bytes()[0], depth, template.contains(" for "));
            text += &piece[1..];
        }
        text
    }

    fn expression(&mut self, kind: u8, depth: u32, in_comprehension: bool) -> String {
        let (plain, built): (&[&str], _) = match kind {
            b'v' => return self.pick(&INTS[1..]).into(),
            b'w' => return self.pick(LISTS).into(),
            b'd' => return self.pick(&["1", "2", "3", "8", "10", "-1", "-2", "-7"]).into(),
            b'k' => (&["-3", "-1", "0", "1", "2", "7"], &["($i % 11 - 5)"][..]),
            b'i' if self.random.u32(..40) == 0 => return self.pick(EDGES).into(),
            b'i' if self.has_item && self.random.u32(..4) == 0 => return "x".into(),
            b'i' if self.random.u32(..5) == 0 => return format!("({})", self.random.i32(-9..10)),
            b'i' => (INTS, INT),
            b'b' => (&["(a < b)", "(n % 2 == 0)", "True"], BOOL),
            b'l' => (LISTS, LIST),
            b't' => (&["t"], TUPLE),
            b's' => (&["s"], TEXT),
            b'e' => (&["e"], SET),
            _ => (&["range(n % 5)"], RANGE),
        };
        if depth == 0 || self.random.u32(..5) == 0 {
            return self.pick(plain).into();
        }
        let template = self.pick(built);
        let text = self.fill(template, depth - 1);
        let is_refused = in_comprehension && text.contains(":=")
            || template.starts_with("f'") && text.matches('\'').count() > 2;
        if is_refused { self.pick(plain).into() } else { text }
    }
}
