//! Variables, and what becomes of them where paths meet.
//!
//! A jump to a [`Label`] leaves its block open. Once all jumps are known, so is a pattern that fits
//! each variable on all of them, and the blocks are closed with the conversions that it needs.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{Block, InstBuilder, Value};
use grundy_syntax::tree::Var;

use super::value::{Num, Shape, Val};
use super::{Dead, Key, Lowered, Lowerer, Scope, Slot, Variables};
use crate::halt::Cause;
use crate::runtime::Obj;

/// Variables of the compiler's own. This one is what a jump carries.
const CARRIED: Slot = (Key::MAX, Var::MAX);
/// The values that are marked so far, as bits.
pub(super) const MARKED: Slot = (Key::MAX, Var::MAX - 1);
/// A generator has this one until it is used.
pub(super) const IS_FRESH: Var = Var::MAX - 2;
pub(super) const TOTAL: Var = Var::MAX - 3;

#[derive(Clone, Copy)]
pub(super) struct Label(usize);

pub(super) struct Edge {
    block: Block,
    variables: Variables,
}

pub(super) struct Loop {
    key: Key,
    head: Block,
    /// The variables as the head has them, and the patterns of those that change.
    pub(super) variables: Variables,
    carried: Vec<(Slot, Val)>,
    /// Its counter, if it has one. All later words are made within the loop.
    pub(super) counter: Value,
}

impl Lowerer<'_> {
    fn slot(&self, scope: Scope, var: Var) -> Slot {
        let owner = self.program.variables[var].owner;
        let outwards = |frame: &Key| self.unit.frames[frame].outer;
        let mut frames = std::iter::successors(Some(scope.frame), outwards);
        let frame = frames.find(|frame| self.unit.frames[frame].function == owner);
        (frame.unwrap_or(scope.frame), var)
    }

    pub(super) fn read(&mut self, scope: Scope, var: Var) -> Lowered {
        if self.is_short_list(var) {
            return Err(self.build_lists_of(var));
        }
        let (slot, name) = (self.slot(scope, var), &self.program.variables[var].name);
        let unbound = || Cause::Raise(say!("NameError: `{name}` has no value yet"));
        let value = self.variables.get(&slot).or(self.unit.frozen.get(&slot));
        match value.filter(|&value| *value != Val::UNBOUND).cloned() {
            None => {
                self.is_stale |= self.facts.kept.insert(var);
                Err(self.fail(unbound()))
            }
            Some(Val::Object(Some(word), Shape::MaybeUnbound)) => {
                self.fail_when(word, IntCC::Equal, Obj::ABSENT.word(), unbound());
                Ok(Val::object(word))
            }
            Some(Val::Moves { .. }) => Err(self.keep_the_list()),
            Some(value) => Ok(value),
        }
    }

    /// Whether they are a set, if a variable holds [`Val::Moves`].
    pub(super) fn moves_in(&self, scope: Scope, var: Var) -> Option<bool> {
        let value = self.variables.get(&self.slot(scope, var))?;
        if let &Val::Moves { is_set } = value { Some(is_set) } else { None }
    }

    pub(super) fn write(&mut self, scope: Scope, var: Var, value: Val) -> Lowered<()> {
        let slot = self.slot(scope, var);
        if self.is_short_list(var) {
            return Err(self.build_lists_of(var));
        } else if self.unit.frames[&slot.0].body != self.body.id {
            return Err(self.unsupported("assigning to a variable that outlives the call"));
        } else if let Some(Val::Moves { .. }) = self.variables.insert(slot, value) {
            return Err(self.keep_the_list());
        }
        Ok(())
    }

    pub(super) fn label(&mut self) -> Label {
        self.labels.push(Vec::new());
        Label(self.labels.len() - 1)
    }

    pub(super) fn jump(&mut self, label: Label) -> Dead {
        let variables = std::mem::take(&mut self.variables);
        self.labels[label.0].push(Edge { block: self.body.block, variables });
        Dead
    }

    /// Emits code for a trial, in which jumps out of it, such as `break`, do `instead`.
    pub(super) fn without_exits<T>(
        &mut self,
        emit: impl FnOnce(&mut Self) -> T,
        instead: impl Fn(&mut Self) -> Dead,
    ) -> T {
        let (counts, at_start) =
            (Vec::from_iter(self.labels.iter().map(Vec::len)), self.variables.clone());
        let emitted = emit(self);
        let exits =
            self.labels.iter_mut().zip(counts).flat_map(|(edges, count)| edges.split_off(count));
        let (exits, at_end) = (Vec::from_iter(exits), std::mem::take(&mut self.variables));
        for Edge { block, .. } in exits {
            self.variables = at_start.clone();
            self.aside(block, &instead);
        }
        self.variables = at_end;
        emitted
    }

    /// Drops a variable from the jumps to a label.
    pub(super) fn forget(&mut self, label: Label, slot: Slot) {
        self.labels[label.0].iter_mut().for_each(|edge| _ = edge.variables.remove(&slot));
    }

    /// Jumps with a value, unless no run gets here.
    pub(super) fn carry(&mut self, label: Label, value: Lowered) -> Dead {
        value.map_or(Dead, |value| {
            self.variables.insert(CARRIED, value);
            self.jump(label)
        })
    }

    /// Jumps, unless no run gets here.
    pub(super) fn arrive(&mut self, label: Label, reached: Lowered<()>) -> Dead {
        reached.map_or(Dead, |()| self.jump(label))
    }

    /// The same, and goes on where all jumps to `label` lead.
    pub(super) fn merge(&mut self, label: Label, reached: Lowered<()>) -> Lowered<()> {
        self.arrive(label, reached);
        self.bind(label).map(drop)
    }

    pub(super) fn branch(&mut self, condition: Num, labels: [Label; 2]) -> Dead {
        self.branch_and(condition, labels, |_, _| ())
    }

    /// The same, and lets `learn` change the variables on the true side and on the false one.
    pub(super) fn branch_and(
        &mut self,
        condition: Num,
        [yes, no]: [Label; 2],
        learn: impl Fn(&mut Variables, bool),
    ) -> Dead {
        if !condition.admits(0) || condition.known() == Some(0) {
            return self.jump(if condition.admits(0) { no } else { yes });
        }
        let (word, blocks) = (self.word(condition), [self.new_block(), self.new_block()]);
        // Cranelift lays out the second block next, and that should be the body of a loop.
        let is_false = self.is(word, IntCC::Equal, 0);
        self.ins().brif(is_false, blocks[1], &[], blocks[0], &[]);
        self.body.branches += 1;
        let sides =
            [(yes, true, self.variables.clone()), (no, false, std::mem::take(&mut self.variables))];
        for (block, (label, side, mut variables)) in blocks.into_iter().zip(sides) {
            learn(&mut variables, side);
            self.labels[label.0].push(Edge { block, variables });
        }
        Dead
    }

    /// Goes on where the jumps to `label` lead, with the value that they carry.
    pub(super) fn bind(&mut self, label: Label) -> Lowered {
        let mut edges = std::mem::take(&mut self.labels[label.0]);
        if edges.len() <= 1 {
            Edge { block: self.body.block, variables: self.variables } = edges.pop().ok_or(Dead)?;
        } else {
            let mut joined = edges[0].variables.clone();
            for edge in &edges[1..] {
                joined.retain(|slot, value| {
                    let both =
                        edge.variables.get(slot).and_then(|other| self.joined(*slot, value, other));
                    both.map(|both| *value = both).is_some()
                });
            }
            let block = self.new_block();
            for edge in &edges {
                self.body.block = edge.block;
                let mut words = Vec::new();
                for (slot, pattern) in &joined {
                    self.fit(&edge.variables[slot], pattern, &mut words)?;
                }
                self.go_to(block, &words);
            }
            joined.values_mut().for_each(|it| *it = it.filled(|| self.parameter(block)));
            (self.body.block, self.variables) = (block, joined);
        }
        Ok(self.variables.remove(&CARRIED).unwrap_or(Val::NONE))
    }

    /// A pattern for both. A variable that would need a tuple built is dropped instead, in the hope
    /// that it is not read.
    fn joined(&self, (_, var): Slot, a: &Val, b: &Val) -> Option<Val> {
        let is_built = |it: &Val| matches!(it, Val::Tuple(_) | Val::Range(_) | Val::Split(_));
        let may_go = self.program.variables.get(var).is_some_and(|it| !it.is_captured)
            && !self.facts.kept.contains(&var);
        let both = a.join(b);
        let needs_building = matches!(both, Val::Object(..)) && (is_built(a) || is_built(b));
        if may_go && needs_building { None } else { Some(both) }
    }

    /// Appends the words with which `value` fills the holes of `pattern`.
    fn fit(&mut self, value: &Val, pattern: &Val, words: &mut Vec<Value>) -> Lowered<()> {
        let mut fit_nums = |this: &mut Self, nums: &[Num], holes: &[Num]| {
            let pairs = nums.iter().zip(holes).filter(|(_, hole)| hole.is_hole());
            words.extend(pairs.map(|(&num, _)| this.word(num)));
        };
        match (value, pattern) {
            (Val::Int(num), Val::Int(hole))
            | (Val::Bool(num), Val::Bool(hole))
            | (Val::Root(num), Val::Root(hole)) => fit_nums(self, &[*num], &[*hole]),
            (Val::Range(nums), Val::Range(holes)) => fit_nums(self, nums, holes),
            (Val::Split(parts), Val::Split(pattern)) => self.fit(parts, pattern, words)?,
            (Val::Tuple(items), Val::Tuple(patterns)) => {
                for (item, pattern) in items.iter().zip(&patterns[..]) {
                    self.fit(item, pattern, words)?;
                }
            }
            (_, Val::Object(None, _)) => words.push(self.boxed(value)?),
            _ => {}
        }
        Ok(())
    }

    /// Goes on at the head of a loop, whose counter starts at `first`.
    pub(super) fn open_loop(&mut self, key: Key, first: Num) -> Lowered<Loop> {
        let (mut carried, mut words) = (Vec::new(), vec![self.word(first)]);
        for (slot, fact) in self.facts.carried.get(&key).cloned().unwrap_or_default() {
            if let (Some(value), Some(fact)) = (self.variables.remove(&slot), fact) {
                let pattern = value.erased().join(&fact);
                self.fit(&value, &pattern, &mut words)?;
                carried.push((slot, pattern));
            }
        }
        let head = self.new_block();
        self.go_to(head, &words);
        let counter = self.parameter(head);
        for (slot, pattern) in &carried {
            let value = pattern.filled(|| self.parameter(head));
            self.variables.insert(*slot, value);
        }
        self.body.block = head;
        self.body.loops += 1;
        Ok(Loop { key, head, variables: self.variables.clone(), carried, counter })
    }

    /// In a sweep that expects small numbers, stops if a variable passes the 32 bits that it has so far.
    fn keep_small(&mut self, the_loop: &Loop) {
        const SMALL: (i64, i64) = (i32::MIN as i64, i32::MAX as i64);
        if !self.marker.as_ref().is_some_and(|marker| marker.layout.expects_small) {
            return;
        }
        for (slot, pattern) in the_loop.carried.iter().filter(|((_, var), _)| *var < TOTAL) {
            let Val::Int(before) = pattern else { continue };
            let Some(&Val::Int(mut now)) = self.variables.get(slot) else { continue };
            let word = self.word(now);
            if before.hi == SMALL.1 && now.admits(SMALL.1) && now.hi > SMALL.1 {
                self.fail_when(word, IntCC::SignedGreaterThan, SMALL.1, Cause::Overflow);
                now.hi = SMALL.1;
            }
            if before.lo == SMALL.0 && now.admits(SMALL.0) && now.lo < SMALL.0 {
                self.fail_when(word, IntCC::SignedLessThan, SMALL.0, Cause::Overflow);
                now.lo = SMALL.0;
            }
            self.variables.insert(*slot, Val::Int(now));
        }
    }

    /// The words that the variables which change in a loop now have, if they fit its head.
    fn carried_words(&mut self, the_loop: &Loop) -> Lowered<Vec<Value>> {
        self.keep_small(the_loop);
        let mut fits = true;
        for (slot, at_head) in &the_loop.variables {
            let carried = the_loop.carried.iter().find(|(carried, _)| carried == slot);
            let (before, now) = match (carried, self.variables.get(slot)) {
                (Some((_, pattern)), now) => (pattern, now.map(Val::erased)),
                (None, now) => (at_head, now.cloned()),
            };
            let joined = now.and_then(|now| self.joined(*slot, before, &now));
            if joined.as_ref() != Some(before) {
                let fact = joined.map(|joined| joined.widened(before));
                self.facts.carried.entry(the_loop.key).or_default().insert(*slot, fact);
                fits = false;
            }
        }
        self.is_stale |= !fits;
        self.words_for(if fits { &the_loop.carried } else { &[] })
    }

    /// The words with which variables fill the holes of these patterns.
    pub(super) fn words_for(&mut self, patterns: &[(Slot, Val)]) -> Lowered<Vec<Value>> {
        let mut words = Vec::new();
        for (slot, pattern) in patterns {
            self.fit(&self.variables[slot].clone(), pattern, &mut words)?;
        }
        Ok(words)
    }

    /// Goes back to the head of a loop, and returns the words that go along.
    pub(super) fn close_loop(&mut self, the_loop: &Loop, next: Value) -> Lowered<Vec<Value>> {
        let words = [vec![next], self.carried_words(the_loop)?].concat();
        self.go_to(the_loop.head, &words);
        Ok(words)
    }
}
