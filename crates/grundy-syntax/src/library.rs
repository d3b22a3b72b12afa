//! The names that a rule may use without CPython: builtins, and members of the standard modules.
//!
//! Those that take or make generators are written in Python, in `library.py`. Each engine has its own
//! code for the others.

/// The library's functions that are written in Python, such as those that take or make generators.
pub(crate) const SOURCE: &str = include_str!("library.py");

type Names = &'static [&'static str];

#[rustfmt::skip]
const BUILTINS: Names = &[
    "abs", "all", "any", "bin", "bool", "chr", "dict", "divmod", "enumerate", "filter", "format",
    "frozenset", "int", "isinstance", "iter", "len", "list", "map", "max", "min", "next", "ord",
    "pow", "range", "reversed", "set", "sorted", "split", "str", "sum", "tuple", "zip",
];

#[rustfmt::skip]
const MODULES: &[(&str, Names)] = &[
    ("__future__", &["annotations"]),
    ("bisect", &["bisect", "bisect_left", "bisect_right"]),
    ("collections", &["Counter", "defaultdict", "deque", "namedtuple"]),
    ("dataclasses", &["dataclass", "replace"]),
    ("functools", &["cache", "lru_cache", "reduce"]),
    ("grundy", &["split"]),
    ("itertools", &[
        "accumulate", "chain", "combinations", "combinations_with_replacement", "count",
        "dropwhile", "groupby", "islice", "pairwise", "permutations", "product", "repeat",
        "takewhile",
    ]),
    ("math", &["ceil", "comb", "factorial", "floor", "gcd", "isqrt", "lcm", "prod", "sqrt"]),
    ("operator", &["add", "and_", "mul", "or_", "sub", "xor"]),
    ("sys", &["setrecursionlimit"]),
    ("typing", &[
        "Any", "Dict", "FrozenSet", "Generator", "Iterable", "Iterator", "List", "NamedTuple",
        "Optional", "Set", "Tuple",
    ]),
];

/// What only `library.py` may call.
const INTRINSICS: Names = &["_give_up", "_indexable", "_is_constant", "_is_lazy", "_pool", "_sort"];

fn find(names: Names, name: &str) -> Option<&'static str> {
    names.iter().copied().find(|&known| known == name)
}

pub(crate) fn builtin(name: &str) -> Option<&'static str> {
    find(BUILTINS, name)
}

pub(crate) fn module(name: &str) -> Option<&'static str> {
    MODULES.iter().map(|&(module, _)| module).find(|&module| module == name)
}

/// The known members of a module.
pub fn members(module: &str) -> Option<Names> {
    MODULES.iter().find(|(name, _)| *name == module).map(|&(_, members)| members)
}

/// One of them.
pub fn member(module: &str, name: &str) -> Option<&'static str> {
    match (module, name) {
        ("chain", "from_iterable") => Some("from_iterable"),
        _ => find(members(module)?, name),
    }
}

/// The names that `from MODULE import *` binds: the known members, and those that hide a builtin
/// by something else.
pub(crate) fn opened_by_star(module: &str) -> impl Iterator<Item = &'static str> + use<> {
    let hidden = matches!(module, "math" | "operator").then_some("pow");
    members(module).unwrap_or_default().iter().copied().chain(hidden)
}

/// A name as `library.py` sees it.
pub(crate) fn any(name: &str) -> Option<&'static str> {
    let own = || {
        let rest = SOURCE.split("\ndef ").skip(1);
        rest.filter_map(|rest| Some(rest.split_once('(')?.0)).find(|&own| own == name)
    };
    let lists = [BUILTINS, INTRINSICS].into_iter().chain(MODULES.iter().map(|&(_, names)| names));
    lists.into_iter().find_map(|names| find(names, name)).or_else(own)
}
