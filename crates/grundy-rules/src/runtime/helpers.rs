//! The runtime's functions as compiled code calls them, by name.
//!
//! Each takes the machine and an array of objects, and returns an object, or 0 if it failed.
#![expect(unsafe_code, reason = "compiled code passes its arguments by address")]

pub(crate) use super::numbers::{OPERATORS, gcd, isqrt};
use super::{Machine, Obj};

pub(crate) type Helper = unsafe extern "C" fn(&mut Machine, *const Obj, usize) -> i64;

macro_rules! helper {
    ($($method:tt)*) => {{
        unsafe extern "C" fn call(machine: &mut Machine, first: *const Obj, count: usize) -> i64 {
            // SAFETY: compiled code passes a stack slot in which it has stored `count` objects.
            let arguments = unsafe { std::slice::from_raw_parts(first, count) };
            machine.$($method)*(arguments).map_or(0, Obj::word)
        }
        call as Helper
    }};
}

/// What a helper is known to return.
#[derive(Clone, Copy)]
pub(crate) enum Returns {
    Any,
    Bool,
    Int,
    /// An integer from 0 to 2^31.
    Count,
}

/// A builtin, a method, whose name starts with a dot, or an operation, whose name has a space.
pub(crate) fn find(name: &str) -> Option<(Helper, Returns)> {
    use Returns::*;
    Some(match name {
        "a tuple" => (helper!(make_tuple), Any),
        "a list" => (helper!(make_list), Any),
        "a range" => (helper!(make_range), Any),
        "a split" => (helper!(make_split), Any),
        "an integer" => (helper!(widen), Any),
        "a large integer" => (helper!(join_halves), Any),
        "a loop" => (helper!(iterable), Any),
        "a changing loop" => (helper!(unchanged), Any),
        "an unpacking" => (helper!(unpack), Any),
        "a starred unpacking" => (helper!(unpack_starred), Any),
        "an index" => (helper!(item), Any),
        "a sum" => (helper!(sum), Any),
        "a collection" => (helper!(collection), Any),
        "a collected tuple" => (helper!(seal), Any),
        "a slice" => (helper!(slice), Any),
        "an assignment" => (helper!(set_item), Any),
        "a slice assignment" => (helper!(set_slice), Any),
        "a sort" => (helper!(sort), Any),
        "a condition" => (helper!(truth), Bool),
        "an equality" => (helper!(equal), Bool),
        "a strict comparison" => (helper!(less), Bool),
        "a comparison" => (helper!(at_most), Bool),
        "a membership test" => (helper!(contains), Bool),
        "a type test" => (helper!(is_like), Bool),
        "a move" => (helper!(offer), Any),
        "a move to a sum" => (helper!(offer_parts), Any),
        "a move to a tuple" => (helper!(offer_tuple), Any),
        "a cached call" => (helper!(recall), Any),
        "a cached result" => (helper!(remember), Any),
        "a fresh start" => (helper!(start_afresh), Any),

        "bin" => (helper!(bin), Any),
        "chr" => (helper!(chr), Any),
        "Counter" => (helper!(counter), Any),
        "defaultdict" => (helper!(defaultdict), Any),
        "deque" => (helper!(deque), Any),
        "dict" => (helper!(dict), Any),
        "format" => (helper!(format), Any),
        "frozenset" => (helper!(frozenset), Any),
        "int" => (helper!(int), Int),
        "len" => (helper!(len), Count),
        "list" => (helper!(list), Any),
        "ord" => (helper!(ord), Count),
        "pow" => (helper!(pow), Int),
        "set" => (helper!(set), Any),
        "str" => (helper!(str), Any),
        "tuple" => (helper!(tuple), Any),

        "._keys" => (helper!(keys), Any),
        ".add" => (helper!(add), Any),
        ".append" => (helper!(append), Any),
        ".appendleft" => (helper!(appendleft), Any),
        ".clear" => (helper!(clear), Any),
        ".copy" => (helper!(copy), Any),
        ".count" => (helper!(count), Count),
        ".difference" => (helper!(difference), Any),
        ".discard" => (helper!(discard), Any),
        ".endswith" => (helper!(endswith), Bool),
        "._extend" => (helper!(extend), Any),
        ".find" => (helper!(find), Int),
        ".get" => (helper!(get), Any),
        ".index" => (helper!(index), Count),
        ".insert" => (helper!(insert), Any),
        ".intersection" => (helper!(intersection), Any),
        ".isalpha" => (helper!(is_all::<false>), Bool),
        ".isdigit" => (helper!(is_all::<true>), Bool),
        ".isdisjoint" => (helper!(isdisjoint), Bool),
        ".issubset" => (helper!(issubset), Bool),
        ".issuperset" => (helper!(issuperset), Bool),
        ".join" => (helper!(join), Any),
        ".lower" => (helper!(change_case::<false>), Any),
        ".lstrip" => (helper!(strip::<true, false>), Any),
        "`del`" => (helper!(take_out), Any),
        ".pop" => (helper!(pop), Any),
        ".popleft" => (helper!(popleft), Any),
        ".remove" => (helper!(remove), Any),
        ".replace" => (helper!(replace), Any),
        ".reverse" => (helper!(reverse), Any),
        ".rfind" => (helper!(rfind), Int),
        ".rstrip" => (helper!(strip::<false, true>), Any),
        ".setdefault" => (helper!(setdefault), Any),
        ".split" => (helper!(split), Any),
        ".startswith" => (helper!(startswith), Bool),
        ".strip" => (helper!(strip::<true, true>), Any),
        ".symmetric_difference" => (helper!(symmetric_difference), Any),
        ".union" => (helper!(union), Any),
        "._update" => (helper!(update), Any),
        ".upper" => (helper!(change_case::<true>), Any),
        ".zfill" => (helper!(zfill), Any),
        _ => return None,
    })
}

/// The helpers of [`OPERATORS`], plain and in place.
#[rustfmt::skip]
pub(crate) const ON_OBJECTS: [[Helper; 2]; OPERATORS.len()] = [
    [helper!(binary::<0>), helper!(in_place::<0>)],
    [helper!(binary::<1>), helper!(in_place::<1>)],
    [helper!(binary::<2>), helper!(in_place::<2>)],
    [helper!(binary::<3>), helper!(in_place::<3>)],
    [helper!(binary::<4>), helper!(in_place::<4>)],
    [helper!(binary::<5>), helper!(in_place::<5>)],
];

/// Whether a helper reads all items of its last argument before it does anything else, so that a
/// generator there may be drained into a list first.
pub(crate) fn drains(name: &str) -> bool {
    let builtins = ["Counter", "deque", "dict", "frozenset", "list", "set", "tuple"];
    builtins.contains(&name)
        || [".difference", ".intersection", ".join", ".symmetric_difference", ".union"]
            .contains(&name)
}
