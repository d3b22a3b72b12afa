//! The runtime's functions as compiled code calls them.
#![expect(unsafe_code, reason = "compiled code passes its arguments by address")]

pub(crate) use super::numbers::{OPERATORS, gcd, isqrt};
use super::{Machine, Obj};

/// What a helper is known to return.
#[derive(Clone, Copy)]
pub(crate) enum Returns {
    Any,
    Bool,
    Int,
    /// An integer from 0 to 2^31.
    Count,
}

#[derive(Clone, Copy)]
pub(crate) struct Helper {
    /// Takes the machine and an array of objects, and returns an object, or 0 if it failed.
    pub(crate) function: unsafe extern "C" fn(&mut Machine, *const i64, usize) -> i64,
    pub(crate) returns: Returns,
    /// What a note calls it, if it fails.
    pub(crate) what: &'static str,
}

macro_rules! helper {
    ($method:ident $(::<$($constant:literal),+>)? -> $returns:ident, $what:expr) => {{
        unsafe extern "C" fn function(machine: &mut Machine, first: *const i64, count: usize) -> i64 {
            // SAFETY: compiled code passes a stack slot in which it has stored `count` objects. It
            // keeps none past a reset but constants. Those point at no later object, as
            // `Heap::mutable` lets no helper change them.
            let arguments = unsafe { std::slice::from_raw_parts(first.cast::<Obj>(), count) };
            // A method that takes an array fails on any other count of arguments. It borrows the
            // array, as a copy would read two fresh stores at once, which stalls the processor.
            let Some(arguments) = arguments.try_into().ok() else { return 0 };
            machine.runtime().$method$(::<$($constant),+>)?(arguments).map_or(0, Obj::word)
        }
        Helper { function, returns: Returns::$returns, what: $what }
    }};
}

macro_rules! constants {
    ($($name:ident = $method:ident -> $returns:ident, $what:literal;)*) => {
        $(pub(crate) const $name: Helper = helper!($method -> $returns, $what);)*
    };
}

// The helpers that the compiler calls of its own accord.
constants! {
    NEW_TUPLE = make_tuple -> Any, "a tuple";
    NEW_LIST = make_list -> Any, "a list";
    NEW_RECORD = make_record -> Any, "a tuple";
    NEW_RANGE = make_range -> Any, "a range";
    NEW_SPLIT = make_split -> Any, "a split";
    WIDEN = widen -> Any, "an integer";
    JOIN_HALVES = join_halves -> Any, "a large integer";
    ITERABLE = as_row -> Any, "a loop";
    UNCHANGED = unchanged -> Any, "a changing loop";
    UNPACK = unpack -> Any, "an unpacking";
    UNPACK_STARRED = unpack_starred -> Any, "a starred unpacking";
    ITEM = item -> Any, "an index";
    SUM = sum -> Any, "a sum";
    SPREAD = spread -> Any, "a tuple";
    COLLECTION = collection -> Any, "a collection";
    LIST_INTO_TUPLE = list_into_tuple -> Any, "a collected tuple";
    SLICE = slice -> Any, "a slice";
    SET_ITEM = set_item -> Any, "an assignment";
    SET_SLICE = set_slice -> Any, "a slice assignment";
    SORT = sort -> Any, "a sort";
    SORT_DISTINCT = sort_distinct -> Any, "a sort";
    TRUTH = truth -> Bool, "a condition";
    EQUAL = equal -> Bool, "an equality";
    LESS = less -> Bool, "a strict comparison";
    AT_MOST = at_most -> Bool, "a comparison";
    CONTAINS = contains -> Bool, "a membership test";
    IS_LIKE = is_like -> Bool, "a type test";
    OFFER = offer -> Any, "a move";
    OFFER_PARTS = offer_parts -> Any, "a move to a sum";
    OFFER_TUPLE = offer_tuple -> Any, "a move to a tuple";
    RECALL = recall -> Any, "a cached call";
    REMEMBER = remember -> Any, "a cached result";
    DELETE = take_out -> Any, "`del`";
}

/// Frees all that the last call of `moves` made.
pub(crate) const RESET: Helper = {
    extern "C" fn function(machine: &mut Machine, _: *const i64, _: usize) -> i64 {
        machine.reset();
        Obj::NONE.word()
    }
    Helper { function, returns: Returns::Any, what: "a fresh start" }
};

macro_rules! by_name {
    ($($name:literal $(as $alias:ident)? => $method:ident $(::<$($constant:literal),+>)? -> $returns:ident,)*) => {
        $($(pub(crate) const $alias: Helper = helper!($method -> $returns, concat!("a call of `", $name, "`"));)?)*

        /// The helper for what a rule calls by name: a builtin or, after a dot, a method.
        pub(crate) fn called(name: &str) -> Option<Helper> {
            match name {
                $($name => Some(helper!($method $(::<$($constant),+>)? -> $returns, concat!("a call of `", $name, "`"))),)*
                _ => None,
            }
        }
    };
}

// The compiler calls those with an `as` of its own accord too.
by_name! {
    "bin" => bin -> Any,
    "chr" as CHR => chr -> Any,
    "Counter" => counter -> Any,
    "defaultdict" as DEFAULTDICT => defaultdict -> Any,
    "deque" => deque -> Any,
    "dict" => dict -> Any,
    "format" => format -> Any,
    "frozenset" => frozenset -> Any,
    "int" => int -> Int,
    "len" as LEN => len -> Count,
    "list" as LIST => list -> Any,
    "ord" => ord -> Count,
    "pow" as POW => pow -> Int,
    "set" as SET => set -> Any,
    "str" => str -> Any,
    "tuple" as TUPLE => tuple -> Any,
    "._keys" => keys -> Any,
    ".add" as ADD => add -> Any,
    ".append" as APPEND => append -> Any,
    ".appendleft" => appendleft -> Any,
    ".clear" => clear -> Any,
    ".copy" => copy -> Any,
    ".count" => count -> Count,
    ".difference" => difference -> Any,
    ".discard" => discard -> Any,
    ".endswith" => endswith -> Bool,
    "._extend" => extend -> Any,
    ".find" => find -> Int,
    ".get" => get -> Any,
    ".index" => index -> Count,
    ".insert" => insert -> Any,
    ".intersection" => intersection -> Any,
    ".isalpha" => is_all::<false> -> Bool,
    ".isdigit" => is_all::<true> -> Bool,
    ".isdisjoint" => isdisjoint -> Bool,
    ".issubset" => issubset -> Bool,
    ".issuperset" => issuperset -> Bool,
    ".join" => join -> Any,
    ".lower" => change_case::<false> -> Any,
    ".lstrip" => strip::<true, false> -> Any,
    ".pop" => pop -> Any,
    ".popleft" => popleft -> Any,
    ".remove" => remove -> Any,
    ".replace" => replace -> Any,
    ".reverse" => reverse -> Any,
    ".rfind" => rfind -> Int,
    ".rstrip" => strip::<false, true> -> Any,
    ".setdefault" => setdefault -> Any,
    ".split" => split -> Any,
    ".startswith" => startswith -> Bool,
    ".strip" => strip::<true, true> -> Any,
    ".symmetric_difference" => symmetric_difference -> Any,
    ".union" => union -> Any,
    "._update" => update -> Any,
    ".upper" => change_case::<true> -> Any,
    ".zfill" => zfill -> Any,
}

/// The helpers of [`OPERATORS`], plain and in place.
pub(crate) const ON_OBJECTS: [[Helper; 2]; OPERATORS.len()] = {
    macro_rules! each_operator {
        ($($at:literal)*) => {
            [$([helper!(binary::<$at> -> Any, "an operation"), helper!(in_place::<$at> -> Any, "an operation")]),*]
        };
    }
    each_operator!(0 1 2 3 4 5)
};

/// Whether a helper reads all items of its last argument before it does anything else, so that a
/// generator there may be drained into a list first.
pub(crate) fn drains(name: &str) -> bool {
    let builtins = ["Counter", "deque", "dict", "frozenset", "list", "set", "tuple"];
    let methods = [".difference", ".intersection", ".join", ".symmetric_difference", ".union"];
    builtins.contains(&name) || methods.contains(&name)
}
