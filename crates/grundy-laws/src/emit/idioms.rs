//! The helpers that Python has its own words for.

/// Each helper's name, and how it is written. `{0}` is an argument, `{*}` all of them, `{.}` the
/// first in brackets unless it needs none, and `{g}` the first as a generator if it is a comprehension.
const IDIOMS: [(&str, &str); 24] = [
    ("smaller", "min({*})"),
    ("larger", "max({*})"),
    ("absolute", "abs({0})"),
    ("common_divisor", "gcd({*})"),
    ("square_root", "isqrt({0})"),
    ("bit_count", "bin({0}).count(\"1\")"),
    ("bit_length", "{.}.bit_length()"),
    ("sorted_of", "sorted({g})"),
    ("reversed_of", "{.}[::-1]"),
    ("distinct_of", "sorted(set({g}))"),
    ("even_places_of", "{.}[::2]"),
    ("odd_places_of", "{.}[1::2]"),
    ("rest_of", "{.}[1:]"),
    ("indices_of", "range(len({0}))"),
    ("nonzero_of", "[x for x in {0} if x]"),
    ("numerals_of", "list(map(int, {0}))"),
    ("total", "sum({g})"),
    ("xor_all", "reduce(xor, {0}, 0)"),
    ("gcd_all", "reduce(gcd, {0}, 0)"),
    ("largest", "max({g})"),
    ("smallest", "min({g})"),
    ("all", "all({g})"),
    ("any", "any({g})"),
    ("fold", "reduce({*})"),
];

/// The names that printed Python relies on, so that no parameter may have them.
pub(super) const PYTHON_WORDS: &str = "abs all any bin enumerate gcd int isinstance isqrt len list map max min range reduce set sorted sum xor zip";

pub(super) fn idiom(name: &str) -> Option<&'static str> {
    IDIOMS.iter().find(|it| it.0 == name).map(|it| it.1)
}

/// The lines that import what the idioms for these helpers use.
pub(super) fn imports(names: &[&str]) -> String {
    let sources =
        [("functools", "reduce"), ("math", "gcd"), ("math", "isqrt"), ("operator", "xor")];
    let is_used =
        |word: &str| names.iter().filter_map(|name| idiom(name)).any(|it| it.contains(word));
    let used = sources.into_iter().filter(|it| is_used(it.1));
    used.map(|(module, word)| format!("from {module} import {word}\n")).collect()
}

/// A template with each of its holes filled.
pub(super) fn filled(template: &str, hole: impl Fn(char) -> String) -> String {
    let (mut text, mut rest) = (String::new(), template);
    while let Some((before, after)) = rest.split_once('{') {
        let mut letters = after.chars();
        text += before;
        match (letters.next(), letters.next()) {
            (Some(name), Some('}')) => (text, rest) = (text + &hole(name), letters.as_str()),
            _ => (text, rest) = (text + "{", after),
        }
    }
    text + rest
}
