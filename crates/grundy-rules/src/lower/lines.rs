//! Loops whose moves run along lines of the table, such as `n - k` or `split(a, n - a)`.
//!
//! They are recognised in the emitted instructions, so it does not matter how the rule spells them.
//! The body must have no branch and no call, and every argument of its moves, like every bound
//! that it checks, must be `a * counter + b`. What holds at both ends of the loop then holds all
//! along it, so the body is run just twice, and the solver gets the two ends.

use std::mem::offset_of;

use cranelift_codegen::entity::EntityRef;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{DataFlowGraph, InstBuilder, Opcode, Value, ValueDef};
use grundy_syntax::tree::Operator;

use super::emit::Body;
use super::flow::Label;
use super::value::{Num, Val};
use super::{Consumer, Key, Lowered, Lowerer};
use crate::runtime::sweep_state::{Line, MOST_LINES, MOST_PARTS, SHORTEST_LINE, SweepState};

const MOST_LINES_IN_A_LOOP: usize = 32;

/// How much had been emitted at some moment.
pub(super) struct Tally {
    branches: usize,
    calls: usize,
    loops: usize,
    guards: usize,
    moves: usize,
}

impl Tally {
    /// Whether the code between the two may take long to run.
    pub(super) fn is_long_before(&self, later: &Self) -> bool {
        (self.calls, self.loops) != (later.calls, later.loops)
    }
}

/// How a word changes from one turn of a loop to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trend {
    Fixed,
    Linear,
    /// A condition that is false all along if it is false at both ends.
    Convex,
    Other,
}

/// The trends of all words from the counter on.
fn trends(graph: &DataFlowGraph, counter: Value) -> impl Fn(Value) -> Trend + use<> {
    use Trend::{Convex, Fixed, Linear, Other};
    let of = move |trends: &[Trend], word: Value| {
        word.index().checked_sub(counter.index()).map_or(Fixed, |at| trends[at])
    };
    let mut trends = vec![Linear];
    for word in (counter.index() + 1..graph.num_values()).map(Value::new) {
        let ValueDef::Result(instruction, nth) = graph.value_def(word) else {
            trends.push(Other);
            continue;
        };
        let data = graph.insts[instruction];
        let operands: Vec<_> =
            graph.inst_args(instruction).iter().map(|&it| of(&trends, it)).collect();
        let worst = operands.iter().copied().max().unwrap_or(Fixed);
        let linear = if nth == 0 { Linear } else { Convex };
        trends.push(match (data.opcode(), worst) {
            (opcode, _) if opcode.can_load() || opcode.is_call() => Other,
            (_, Fixed) => Fixed,
            (Opcode::Iadd | Opcode::Isub | Opcode::SaddOverflow | Opcode::SsubOverflow, Linear) => {
                linear
            }
            (Opcode::Imul | Opcode::SmulOverflow, Linear) if operands.contains(&Fixed) => linear,
            (Opcode::Icmp, Linear) => match data.cond_code() {
                Some(IntCC::SignedLessThan) => Convex,
                // The check of an index, against a length that is not negative.
                Some(IntCC::UnsignedGreaterThanOrEqual) if operands[1] == Fixed => Convex,
                _ => Other,
            },
            _ => Other,
        });
    }
    move |word| of(&trends, word)
}

impl Lowerer<'_> {
    pub(super) fn tally(&self) -> Tally {
        let Body { branches, calls, loops, ref guards, .. } = self.body;
        let moves = self.marker.as_ref().map_or(0, |marker| marker.moves.len());
        Tally { branches, calls, loops, guards: guards.len(), moves }
    }

    /// Notes for the next pass whether the loop that was just emitted runs along lines.
    pub(super) fn look_for_lines(
        &mut self,
        key: Key,
        counter: Value,
        [before, after]: [Tally; 2],
        carried: &[Value],
    ) {
        let Some(marker) = self.marker.as_ref().filter(|marker| marker.layout.finds_lines) else {
            return;
        };
        let moves = &marker.moves[before.moves..after.moves];
        let is_straight = before.branches == after.branches && !before.is_long_before(&after);
        let is_line = is_straight && moves.len() <= MOST_LINES_IN_A_LOOP && {
            let trend = trends(&self.body.function.dfg, counter);
            let marked = self.marked().and_then(|it| it.word);
            let carried = carried.iter().filter(|&&word| Some(word) != marked);
            let guards = &self.body.guards[before.guards..after.guards];
            let words = moves.iter().flatten().flatten();
            moves.iter().all(|parts| (1..=MOST_PARTS).contains(&parts.len()))
                && words.chain(carried).all(|&word| trend(word) <= Trend::Linear)
                && guards.iter().all(|&guard| matches!(trend(guard), Trend::Fixed | Trend::Convex))
        };
        match self.facts.lines.get(&key) {
            None if moves.is_empty() => {}
            Some(&known) if !known || is_line => {}
            known => {
                self.is_stale |= is_line || known.is_some();
                self.facts.lines.insert(key, is_line);
            }
        }
    }

    /// Hands over the lines and jumps to `exit` if the loop is long; else goes on.
    pub(super) fn mark_long_lines(
        &mut self,
        ends: [Num; 3],
        consumer: Consumer,
        exit: Label,
    ) -> Lowered<()> {
        let [long, short] = [self.label(), self.label()];
        let turns = self.len(&Val::Range(ends))?;
        let taken = Num::any(self.read_state(offset_of!(SweepState, line_count)));
        let room = Num::constant((MOST_LINES - MOST_LINES_IN_A_LOOP) as i64);
        let has_room = self.relate(taken, IntCC::SignedLessThan, room);
        let is_long =
            self.relate(turns, IntCC::SignedGreaterThanOrEqual, Num::constant(SHORTEST_LINE));
        let is_worthwhile = self.bitwise(has_room, Operator::BitAnd, is_long);
        self.branch(is_worthwhile, [long, short]);
        let end = self.bind(long).and_then(|_| self.hand_over(ends, turns, taken, consumer));
        self.arrive(exit, end);
        self.bind(short).map(drop)
    }

    fn hand_over(
        &mut self,
        [first, _, step]: [Num; 3],
        turns: Num,
        taken: Num,
        consumer: Consumer,
    ) -> Lowered<()> {
        let steps = self.arithmetic(turns, Operator::Sub, Num::constant(1))?;
        let distance = self.arithmetic(steps, Operator::Mult, step)?;
        let last = self.arithmetic(first, Operator::Add, distance)?;
        let firsts = self.cells_of_turn(first, consumer)?;
        let lasts = self.cells_of_turn(last, consumer)?;
        let sizes = |moves: &[Vec<Value>]| moves.iter().map(Vec::len).collect::<Vec<_>>();
        if sizes(&firsts) != sizes(&lasts) || firsts.len() > MOST_LINES_IN_A_LOOP {
            return Err(self.unsupported("this loop"));
        }
        let (state, taken, turns) = (self.body.parameters[0], self.word(taken), self.word(turns));
        self.marker().has_lines = true;
        let lines = self.element(state, taken, size_of::<Line>());
        for (index, (firsts, lasts)) in firsts.iter().zip(&lasts).enumerate() {
            let line = offset_of!(SweepState, lines) + index * size_of::<Line>();
            let site = self.fresh_key();
            let [site, parts] = [site, firsts.len()].map(|it| self.constant(it as i64));
            self.store(lines, line + offset_of!(Line, site), site);
            self.store(lines, line + offset_of!(Line, parts), parts);
            self.store(lines, line + offset_of!(Line, len), turns);
            for (part, (&first, &last)) in firsts.iter().zip(lasts).take(MOST_PARTS).enumerate() {
                self.store(lines, line + offset_of!(Line, first) + 8 * part, first);
                self.store(lines, line + offset_of!(Line, last) + 8 * part, last);
            }
        }
        let taken = self.ins().iadd_imm_s(taken, firsts.len() as i64);
        self.write_state(offset_of!(SweepState, line_count), taken);
        Ok(())
    }

    /// Runs one turn of the loop, and gives the cells of its moves instead of marking them.
    fn cells_of_turn(&mut self, item: Num, consumer: Consumer) -> Lowered<Vec<Vec<Value>>> {
        let (outer, key) = (self.marker().cells.replace(Vec::new()), self.fresh_key());
        let ended = self.under(key, |this| consumer(this, Val::Int(item)));
        let cells = std::mem::replace(&mut self.marker().cells, outer);
        ended.map(|()| cells.unwrap_or_default())
    }
}
