//! The state that compiled code runs on.

use grundy::internal::Meter;
use grundy::{Budget, Error};
use hashbrown::HashMap;

use super::object::Heap;
use super::{Failed, Obj, Options, Outcome};

/// Why compiled code stopped.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// Python raises this exception.
    Raise(String),
    Overflow,
    /// It met this, which only CPython runs.
    Unsupported(String),
}

pub(crate) struct Machine {
    /// Where compiled code failed, counted from 1; 0 while it has not.
    pub(crate) site: usize,
    /// How many calls that are not inlined are under way.
    pub(crate) depth: usize,
    pub(crate) heap: Heap,
    pub(crate) options: Options,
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

impl Machine {
    pub(crate) fn new(budget: &Budget) -> Self {
        Self {
            site: 0,
            depth: 0,
            heap: Heap::new(budget),
            options: Options::new(budget),
            arity: None,
            cache: HashMap::new(),
            meter: Meter::new(budget),
            clock: 0,
            cause: None,
            spent: None,
        }
    }

    #[cold]
    pub(super) fn raise(&mut self, exception: &str) -> Failed {
        self.cause = Some(Cause::Raise(exception.into()));
        Failed
    }

    #[cold]
    pub(super) fn overflow(&mut self) -> Failed {
        self.cause = Some(Cause::Overflow);
        Failed
    }

    /// Passes on a result of the budget.
    #[inline]
    pub(super) fn within<T>(&mut self, result: Result<T, Error>) -> Outcome<T> {
        result.map_err(|error| {
            self.spent = Some(error);
            Failed
        })
    }

    /// Why the last call failed, if the runtime knows; an error if the budget ran out.
    pub(crate) fn take_cause(&mut self) -> Result<Option<Cause>, Error> {
        (self.site, self.depth) = (0, 0);
        let refusal = self.heap.refusal.take().map(|what| Cause::Unsupported(what.into()));
        let cause = self.cause.take().or(refusal);
        self.spent.take().map_or(Ok(cause), Err)
    }

    /// Frees all that the last call of `moves` made.
    pub(super) fn start_afresh(&mut self, _: &[Obj]) -> Outcome {
        self.heap.reset();
        Ok(Obj::NONE)
    }
}

/// Unpacks a helper's arguments, or fails if there are not so many.
#[inline]
pub(super) fn exactly<const COUNT: usize>(arguments: &[Obj]) -> Outcome<[Obj; COUNT]> {
    arguments.try_into().map_err(|_| Failed)
}

#[inline]
pub(super) fn int(object: Obj) -> Outcome<i64> {
    object.as_int().ok_or(Failed)
}
