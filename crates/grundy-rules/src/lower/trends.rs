//! How the words of a loop's body change from turn to turn, as its instructions show.

use cranelift_codegen::entity::EntityRef;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::{DataFlowGraph, Opcode, Value, ValueDef};

/// How a word changes from one turn of a loop to the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trend {
    Fixed,
    Linear,
    /// A condition that is false all along if it is false at both ends.
    Convex,
    Other,
}

/// The trends of all words from a loop's counter on, if the `stepping` ones are linear too.
/// If they `may_bend`, a `min` or a `max` is taken to stay on one side.
pub(super) fn trends(
    graph: &DataFlowGraph,
    counter: Value,
    stepping: &[Value],
    may_bend: bool,
) -> impl Fn(Value) -> Trend + use<> {
    use Trend::{Convex, Fixed, Linear, Other};
    let of = move |trends: &[Trend], word: Value| {
        word.index().checked_sub(counter.index()).map_or(Fixed, |at| trends[at])
    };
    let mut trends = vec![Linear];
    for word in (counter.index() + 1..graph.num_values()).map(Value::new) {
        let ValueDef::Result(instruction, nth) = graph.value_def(word) else {
            trends.push(if stepping.contains(&word) { Linear } else { Other });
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
            (Opcode::Smin | Opcode::Smax, Linear) if may_bend => Linear,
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

/// Whether `word` is `base` plus or minus words that are fixed.
pub(super) fn is_a_step(
    graph: &DataFlowGraph,
    mut word: Value,
    base: Value,
    trend: impl Fn(Value) -> Trend,
) -> bool {
    while word != base {
        let ValueDef::Result(instruction, 0) = graph.value_def(word) else { return false };
        let is_fixed = |word: Value| trend(word) == Trend::Fixed;
        word = match (graph.insts[instruction].opcode(), graph.inst_args(instruction)) {
            (Opcode::Iadd | Opcode::SaddOverflow, &[step, from]) if is_fixed(step) => from,
            (
                Opcode::Iadd | Opcode::SaddOverflow | Opcode::Isub | Opcode::SsubOverflow,
                &[from, step],
            ) if is_fixed(step) => from,
            _ => return false,
        };
    }
    true
}
