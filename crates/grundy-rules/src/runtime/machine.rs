//! The state that compiled code runs on.

use std::rc::Rc;

use grundy_core::{Budget, Error, Meter};
use grundy_syntax::tree::Record;
use hashbrown::HashMap;

use super::encode::Origin;
use super::records::RecordLayout;
use super::{Failed, Heap, Obj, Outcome};
use crate::halt::Cause;
use crate::options::Options;

pub(crate) struct Machine {
    /// Where compiled code failed, counted from 1; 0 while it has not.
    pub(crate) site: usize,
    /// How many calls that are not inlined are under way.
    pub(crate) depth: usize,
    pub(crate) heap: Rc<Heap>,
    pub(crate) state: State,
}

/// What helpers change beside the heap. It holds no object.
pub(crate) struct State {
    pub(crate) options: Options,
    pub(super) origin: Origin,
    /// How many items a position must have, if it must be a tuple.
    pub(crate) arity: Option<usize>,
    /// The results of cached functions, by their encoded arguments.
    pub(super) cache: HashMap<Vec<u8>, Vec<u8>>,
    /// Counts the keys put into dicts, which keep that order.
    pub(super) clock: usize,
    pub(super) meter: Meter,
    cause: Option<Cause>,
    spent: Option<Error>,
}

/// A machine during one call of a helper. Its methods are Python's operations.
pub(crate) struct Runtime<'h> {
    pub(super) heap: &'h Heap,
    pub(super) state: &'h mut State,
}

impl Machine {
    pub(crate) fn new(heap: Rc<Heap>, records: &[Record], budget: &Budget) -> Self {
        let (options, meter) = (Options::new(budget), Meter::new(budget));
        let (arity, cache, clock, cause, spent) = Default::default();
        let origin = Origin::new(RecordLayout::all(records));
        let state = State { options, origin, arity, cache, clock, meter, cause, spent };
        Self { site: 0, depth: 0, heap, state }
    }

    #[inline]
    pub(crate) fn runtime(&mut self) -> Runtime<'_> {
        Runtime { heap: &self.heap, state: &mut self.state }
    }

    /// Frees all that the last call of `moves` made.
    #[inline]
    pub(crate) fn reset(&mut self) {
        Rc::get_mut(&mut self.heap).expect("only the heap of constants is shared").reset();
    }

    /// Why the last call failed, if the runtime knows; an error if the budget ran out.
    pub(crate) fn take_cause(&mut self) -> Result<Option<Cause>, Error> {
        (self.site, self.depth) = (0, 0);
        let refusal = self.heap.refusal.take().map(|what| Cause::Unsupported(what.into()));
        let cause = self.state.cause.take().or(refusal);
        self.state.spent.take().map_or(Ok(cause), Err)
    }
}

impl Runtime<'_> {
    #[cold]
    pub(super) fn raise(&mut self, exception: &str) -> Failed {
        self.state.cause = Some(Cause::Raise(exception.into()));
        Failed
    }

    #[cold]
    pub(super) fn overflow(&mut self) -> Failed {
        self.state.cause = Some(Cause::Overflow);
        Failed
    }

    /// Passes on a result of the budget.
    #[inline]
    pub(super) fn within<T>(&mut self, result: Result<T, Error>) -> Outcome<T> {
        result.map_err(|error| {
            self.state.spent = Some(error);
            Failed
        })
    }
}

#[inline]
pub(super) fn int(object: Obj) -> Outcome<i64> {
    object.as_int().ok_or(Failed)
}
