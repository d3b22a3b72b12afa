//! From a program to Cranelift's instructions.
//!
//! The compiler runs the program in the abstract, and emits code as it goes. A [`Val`] is what it
//! knows about a value: an integer comes with its bounds, a short tuple with its items. Calls are
//! inlined, and the body of a loop over a generator is emitted at each `yield`, so neither needs an
//! object. What is learnt too late, such as that a variable changes in a loop, goes into [`Facts`],
//! and the function is emitted again until a pass learns nothing.
//!
//! Nothing is refused here. What only CPython can do becomes an exit with its [`Site`], so it
//! matters only if play reaches it.

mod bends;
mod branches;
mod builtins;
mod calls;
mod conditions;
mod constants;
mod emit;
mod entries;
mod expressions;
mod flow;
mod integers;
mod joins;
mod lines;
mod lists;
mod loops;
mod marking;
mod objects;
mod outlined;
mod records;
mod relations;
mod returned;
mod short_lists;
mod statements;
mod sweep;
mod trends;
mod value;
mod walks;
mod whiles;

use std::collections::BTreeMap;
use std::rc::Rc;

use cranelift_codegen::isa::CallConv;
use hashbrown::{HashMap, HashSet};

pub(crate) use entries::Entry;
pub(crate) use outlined::{Addresses, Functions};
pub(crate) use value::{Closure, Val};

use crate::halt::Cause;
use crate::runtime::Heap;
use constants::Constants;
use flow::{Edge, Label};
use grundy_syntax::Span;
use grundy_syntax::tree::{FunctionId, Program, Var};

/// No run gets past this point: the code so far ends in a jump or an exit.
pub(crate) struct Dead;

type Lowered<T = Val> = Result<T, Dead>;

/// Names one emitted call or loop, alike in every pass.
type Key = usize;

/// A variable in one inlined call.
type Slot = (Key, Var);

type Variables = BTreeMap<Slot, Val>;

/// Emits what happens to each item of a loop.
type Consumer<'a> = &'a dyn Fn(&mut Lowerer, Val) -> Lowered<()>;

/// A place where compiled code may stop.
pub(crate) struct Site {
    pub(crate) span: Span,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    function: FunctionId,
    /// The call in which the function was defined.
    outer: Option<Key>,
    caller: Option<Key>,
    /// The user's code that called it.
    span: Span,
    /// The emitted function that holds its variables, and alone may assign them.
    body: usize,
}

/// Where the statements at hand yield, return and break to.
#[derive(Clone, Copy)]
struct Scope<'a> {
    frame: Key,
    on_yield: Option<Consumer<'a>>,
    returns: Label,
    /// Whether what it returns are the moves to mark.
    returns_moves: bool,
    /// The targets of `continue` and `break`.
    enclosing_loop: Option<[Label; 2]>,
}

/// What all functions compiled from one program share.
pub(crate) struct Unit {
    /// The variables that the module's code left.
    frozen: Variables,
    /// The module's own frame.
    module: Key,
    pub(crate) sites: Vec<Site>,
    constants: Constants,
    keys: HashMap<(Key, u32, u32), Key>,
    frames: HashMap<Key, Frame>,
    bodies: usize,
    compiled: u32,
    convention: CallConv,
    polls: Polls,
    /// Whether any code so far, the module's too, calls `split`, whose results have no order.
    has_splits: bool,
}

/// The addresses that loops look at, to learn when the budget has run out.
#[derive(Clone, Copy)]
pub(crate) struct Polls {
    pub(crate) must_stop: usize,
    /// A count that each turn lowers, if turns are limited.
    pub(crate) turns_left: Option<usize>,
}

/// What earlier passes learnt. It only grows, so the passes end.
#[derive(Default)]
struct Facts {
    /// The variables that change in each loop, and to what; `None` if one may be gone.
    carried: HashMap<Key, BTreeMap<Slot, Option<Val>>>,
    /// The variables that are read where they may be unbound.
    kept: HashSet<Var>,
    recursive: HashSet<FunctionId>,
    /// How the moves of each loop over a range run.
    lines: HashMap<Key, lines::Course>,
    /// The variables that take a fixed step in each `while` loop; none unless its turns can be counted.
    stepping: HashMap<Key, Vec<Slot>>,
    /// Whether the list that `moves` returns is used in some other way too.
    needs_its_list: bool,
    /// The variables that are given a new list of a few items, and whether it need not be built.
    short_lists: HashMap<Var, bool>,
}

struct Lowerer<'a> {
    program: &'a Program,
    unit: &'a mut Unit,
    facts: &'a mut Facts,
    /// Whether this pass has added to the facts.
    is_stale: bool,
    /// What it has found for [`Facts::stepping`].
    steps_found: Vec<(Key, Vec<Slot>)>,
    body: emit::Body,
    outlined: outlined::Outlined,
    variables: Variables,
    labels: Vec<Vec<Edge>>,
    key: Key,
    /// How many keys each place has taken.
    taken: HashMap<(Key, u32), u32>,
    frame: Option<Key>,
    /// The user's code that is being emitted.
    span: Span,
    /// How many loops enclose it, and how many copies of it unrolling makes.
    loops: usize,
    copies: usize,
    marker: Option<marking::Marker>,
    /// The variables whose values the module's code writes out.
    exported: Vec<Slot>,
}

/// What became of one [`Entry`].
pub(crate) struct Emitted {
    pub(crate) functions: Functions,
    /// Whether it hands over lines.
    pub(crate) has_lines: bool,
    /// For the module: what it leaves, and which of that it writes out.
    variables: Variables,
    exported: Vec<Slot>,
}

impl Unit {
    pub(crate) fn new(heap: Rc<Heap>, convention: CallConv, polls: Polls) -> Self {
        let (frozen, module, sites, keys, frames, bodies, compiled, has_splits) =
            Default::default();
        let constants = Constants::new(heap);
        Self {
            frozen,
            module,
            sites,
            constants,
            keys,
            frames,
            bodies,
            compiled,
            convention,
            polls,
            has_splits,
        }
    }

    pub(crate) fn emit(&mut self, program: &Program, entry: &Entry) -> Emitted {
        /// Facts that grow in turn could keep the compiler busy for too long.
        const MOST_PASSES: usize = 50;
        let (mut facts, sites) = (Facts::default(), self.sites.len());
        self.compiled += 1;
        let key = self.key((Key::MAX, self.compiled, 0));
        let (mut passes, mut kept) = (0, HashSet::new());
        loop {
            passes += 1;
            self.sites.truncate(sites);
            // Variables that were dropped before they were known to be read come back.
            for carried in facts.carried.values_mut() {
                carried.retain(|(_, var), fact| {
                    fact.is_some() || kept.contains(var) || !facts.kept.contains(var)
                });
            }
            kept.clone_from(&facts.kept);
            let mut lowerer = Lowerer::new(program, self, &mut facts, key);
            let Dead = match passes {
                MOST_PASSES => lowerer.unsupported("code as involved as this"),
                _ => lowerer.entry(entry).unwrap_or(Dead),
            };
            lowerer.learn_steps();
            if !lowerer.is_stale {
                let Lowerer { body, outlined, variables, exported, marker, .. } = lowerer;
                let has_lines = marker.is_some_and(|marker| marker.has_lines);
                let functions = outlined.after(body.function);
                return Emitted { functions, has_lines, variables, exported };
            }
        }
    }

    fn key(&mut self, place: (Key, u32, u32)) -> Key {
        let next = self.keys.len();
        *self.keys.entry(place).or_insert(next)
    }
}

impl<'a> Lowerer<'a> {
    fn new(program: &'a Program, unit: &'a mut Unit, facts: &'a mut Facts, key: Key) -> Self {
        Self {
            body: emit::Body::new(unit, 1),
            program,
            unit,
            facts,
            is_stale: false,
            steps_found: Vec::new(),
            outlined: outlined::Outlined::default(),
            variables: Variables::new(),
            labels: Vec::new(),
            key,
            taken: HashMap::new(),
            frame: None,
            span: Span::default(),
            loops: 0,
            copies: 1,
            marker: None,
            exported: Vec::new(),
        }
    }

    fn fresh_key(&mut self) -> Key {
        let taken = self.taken.entry((self.key, self.span.start)).or_default();
        *taken += 1;
        self.unit.key((self.key, self.span.start, *taken))
    }

    /// Emits something whose keys are apart from all others.
    fn under<T>(&mut self, key: Key, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (std::mem::replace(&mut self.key, key), self.frame, self.span);
        // Inlining nests as deeply as the program's calls do.
        let emitted = stacker::maybe_grow(1 << 20, 8 << 20, || emit(self));
        (self.key, self.frame, self.span) = outer;
        emitted
    }

    /// Blames what follows on this code or, within the library, on the call that led there.
    fn at(&mut self, scope: Scope, span: Span) {
        self.frame = Some(scope.frame);
        self.span = if self.is_in_library() { self.unit.frames[&scope.frame].span } else { span };
    }

    /// Whether the code being emitted may change an object. The module's code always may.
    fn may_change(&self) -> bool {
        self.program.mutates || self.unit.frozen.is_empty()
    }

    fn is_in_library(&self) -> bool {
        let function = |frame| &self.program.functions[self.unit.frames[&frame].function];
        self.frame.is_some_and(|frame| function(frame).is_library)
    }
}
