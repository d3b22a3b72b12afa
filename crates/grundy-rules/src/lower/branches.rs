//! Loops that test linear conditions, as in `if k <= a: yield a - k, b`. Such a condition changes at
//! most twice, so `bends.rs` can cut the loop into pieces in which every turn takes the same path.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{Block, InstBuilder, StackSlotData, StackSlotKind, Value};
use grundy_syntax::tree::Operator;

use super::lines::Tally;
use super::trends::Trend;
use super::value::Num;
use super::whiles::LARGEST_COMPARED;
use super::{Lowered, Lowerer};

/// What a word that was noted in a branch is, if the branch was not taken.
const NOT_REACHED: i64 = -1;

/// The blocks that come just before and just after a turn that branches. Both are still open.
#[derive(Clone, Copy)]
pub(super) struct Notes {
    before: Block,
    after: Block,
}

impl Lowerer<'_> {
    /// Takes in a comparison on which the code is about to branch.
    pub(super) fn note_comparison(&mut self, a: Num, relation: IntCC, b: Num) {
        self.body.comparisons.push([a, b]);
        if !matches!(relation, IntCC::SignedLessThanOrEqual | IntCC::SignedGreaterThan) {
            self.note_margin(a, b);
        }
        if !matches!(relation, IntCC::SignedLessThan | IntCC::SignedGreaterThanOrEqual) {
            self.note_margin(b, a);
        }
    }

    /// Notes `a - b`, whose sign decides something, if a piece of a loop is being measured.
    pub(super) fn note_margin(&mut self, a: Num, b: Num) {
        if self.marker.as_ref().is_none_or(|marker| marker.margins.is_none()) {
            return;
        }
        let mut margin = self.checked(a, Operator::Sub, b);
        if self.marker().notes.is_some() {
            let word = self.word(margin);
            let (lo, hi) = (margin.lo.min(NOT_REACHED), margin.hi.max(NOT_REACHED));
            margin = Num::within(self.noted(word), lo, hi);
        }
        self.marker().margins.iter_mut().for_each(|margins| margins.push(margin));
    }

    /// A word as the code after the turn can use it.
    pub(super) fn noted(&mut self, word: Value) -> Value {
        let Some(Notes { before, after }) = self.marker().notes else { return word };
        let slot = StackSlotData::new(StackSlotKind::ExplicitSlot, 8, 3);
        let slot = self.body.function.create_sized_stack_slot(slot);
        let here = std::mem::replace(&mut self.body.block, before);
        let (address, default) = (self.ins().stack_addr(I64, slot, 0), self.constant(NOT_REACHED));
        self.store(address, 0, default);
        self.body.block = after;
        let noted = self.load(address, 0);
        self.body.block = here;
        self.store(address, 0, word);
        noted
    }

    /// Emits a turn that branches, and whose words are [`Lowerer::noted`].
    pub(super) fn with_notes<T>(
        &mut self,
        turn: impl FnOnce(&mut Self) -> Lowered<T>,
    ) -> Lowered<T> {
        let [start, after] = [self.new_block(), self.new_block()];
        let before = std::mem::replace(&mut self.body.block, start);
        self.marker().notes = Some(Notes { before, after });
        let ended = turn(self).inspect(|_| _ = self.go_to(after, &[]));
        self.marker().notes = None;
        self.aside(before, |this| this.go_to(start, &[]));
        self.body.block = after;
        ended.map_err(|_| self.unsupported("this loop"))
    }

    /// Whether the code between two moments branches only on linear terms, and has no call or loop.
    pub(super) fn branches_linearly(
        &self,
        [before, after]: [&Tally; 2],
        trend: impl Fn(Value) -> Trend,
    ) -> bool {
        let comparisons = &self.body.comparisons[before.comparisons..after.comparisons];
        let is_linear = |term: &Num| {
            term.is_within(LARGEST_COMPARED)
                && term.word.is_none_or(|word| trend(word) <= Trend::Linear)
        };
        !before.is_long_before(after)
            && comparisons.len() == after.branches - before.branches
            && comparisons.as_flattened().iter().all(is_linear)
    }
}
