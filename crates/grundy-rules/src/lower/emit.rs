//! Instructions, exits and calls of the runtime. Every word has 64 bits.

use std::mem::offset_of;

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::{I8, I64};
use cranelift_codegen::ir::{
    AbiParam, Block, BlockArg, DataFlowGraph, Function, Inst, InstBuilder, InstBuilderBase,
    InstructionData, MemFlagsData, SigRef, Signature, StackSlot, StackSlotData, StackSlotKind,
    Type, UserFuncName, Value,
};
use cranelift_codegen::isa::CallConv;
use hashbrown::HashMap;

use super::relations::Relations;
use super::value::{Num, Val};
use super::{Dead, Lowered, Lowerer, Site, Unit};
use crate::halt::Cause;
use crate::runtime::helpers::{Helper, Returns};
use crate::runtime::{Machine, Obj};

/// One function that is being emitted. It takes the machine and some words, and returns a word,
/// which is 0 if it failed.
pub(super) struct Body {
    pub(super) function: Function,
    pub(super) id: usize,
    pub(super) block: Block,
    pub(super) machine: Value,
    pub(super) parameters: Vec<Value>,
    /// Takes a site, and fails with it.
    exit: Option<Block>,
    /// Holds the arguments of helpers.
    scratch: StackSlot,
    signatures: HashMap<usize, SigRef>,
    pub(super) relations: Relations,
    /// The conditions of the exits so far.
    pub(super) guards: Vec<Value>,
    /// The two terms of each branch on a comparison.
    pub(super) comparisons: Vec<[Num; 2]>,
    /// How many branches that are no exits there are so far, and how many calls and loops.
    pub(super) branches: usize,
    pub(super) calls: usize,
    pub(super) loops: usize,
}

fn signature(convention: CallConv, parameters: usize) -> Signature {
    let word = AbiParam::new(I64);
    Signature { params: vec![word; parameters], returns: vec![word], call_conv: convention }
}

impl Body {
    pub(super) fn new(unit: &mut Unit, words: usize) -> Self {
        let signature = signature(unit.convention, 1 + words);
        let mut function = Function::with_name_signature(UserFuncName::default(), signature);
        let block = function.dfg.make_block();
        function.layout.append_block(block);
        let mut parameter = || function.dfg.append_block_param(block, I64);
        let (machine, parameters) = (parameter(), (0..words).map(|_| parameter()).collect());
        let scratch = StackSlotData::new(StackSlotKind::ExplicitSlot, 0, 3);
        let scratch = function.create_sized_stack_slot(scratch);
        let (exit, signatures, relations, guards, comparisons, branches, calls, loops) =
            Default::default();
        unit.bodies += 1;
        Self {
            id: unit.bodies,
            function,
            block,
            machine,
            parameters,
            exit,
            scratch,
            signatures,
            relations,
            guards,
            comparisons,
            branches,
            calls,
            loops,
        }
    }
}

/// Appends to a block. Unlike Cranelift's own builder, it lets several blocks stay open.
pub(super) struct Append<'f>(&'f mut Function, Block);

impl<'f> InstBuilderBase<'f> for Append<'f> {
    fn data_flow_graph(&self) -> &DataFlowGraph {
        &self.0.dfg
    }

    fn data_flow_graph_mut(&mut self) -> &mut DataFlowGraph {
        &mut self.0.dfg
    }

    fn build(mut self, data: InstructionData, of: Type) -> (Inst, &'f mut DataFlowGraph) {
        (self.build_aux_inst(data, of), &mut self.0.dfg)
    }

    fn build_aux_inst(&mut self, data: InstructionData, of: Type) -> Inst {
        let instruction = self.0.dfg.make_inst(data);
        self.0.dfg.make_inst_results(instruction, of);
        self.0.layout.append_inst(instruction, self.1);
        instruction
    }
}

impl Lowerer<'_> {
    pub(super) fn ins(&mut self) -> Append<'_> {
        Append(&mut self.body.function, self.body.block)
    }

    pub(super) fn new_block(&mut self) -> Block {
        let block = self.body.function.dfg.make_block();
        self.body.function.layout.append_block(block);
        block
    }

    pub(super) fn cold_block(&mut self) -> Block {
        let block = self.new_block();
        self.body.function.layout.set_cold(block);
        block
    }

    pub(super) fn parameter(&mut self, block: Block) -> Value {
        self.body.function.dfg.append_block_param(block, I64)
    }

    pub(super) fn go_to(&mut self, block: Block, words: &[Value]) -> Dead {
        let arguments: Vec<BlockArg> = words.iter().map(|&word| word.into()).collect();
        self.ins().jump(block, &arguments);
        Dead
    }

    /// Goes to `target` if `condition` is not 0, and else on.
    pub(super) fn leave_if(&mut self, condition: Value, target: Block) {
        let next = self.new_block();
        self.ins().brif(condition, target, &[], next, &[]);
        self.body.block = next;
    }

    /// The same, if `word` has this relation to `value`.
    pub(super) fn leave_when(&mut self, word: Value, relation: IntCC, value: i64, target: Block) {
        let holds = self.is(word, relation, value);
        self.leave_if(holds, target);
    }

    /// Fills another block, and comes back.
    pub(super) fn aside(&mut self, block: Block, emit: impl FnOnce(&mut Self) -> Dead) {
        let here = std::mem::replace(&mut self.body.block, block);
        let Dead = emit(self);
        self.body.block = here;
    }

    /// The word `fast`, or for runs that left to the block `slow`, the word made there.
    pub(super) fn rejoin(
        &mut self,
        fast: Value,
        slow: Block,
        emit: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let both = self.new_block();
        self.go_to(both, &[fast]);
        self.body.block = slow;
        let word = emit(self);
        self.go_to(both, &[word]);
        self.body.block = both;
        self.body.branches += 1;
        self.parameter(both)
    }

    pub(super) fn constant(&mut self, value: i64) -> Value {
        self.ins().iconst(I64, value)
    }

    pub(super) fn word(&mut self, num: Num) -> Value {
        match (num.known(), num.word) {
            (None, Some(word)) => word,
            _ => self.constant(num.lo),
        }
    }

    pub(super) fn is(&mut self, word: Value, relation: IntCC, value: i64) -> Value {
        self.ins().icmp_imm_s(relation, word, value)
    }

    pub(super) fn load(&mut self, address: Value, offset: usize) -> Value {
        self.ins().load(I64, MemFlagsData::trusted(), address, offset as i32)
    }

    pub(super) fn store(&mut self, address: Value, offset: usize, word: Value) {
        self.ins().store(MemFlagsData::trusted(), word, address, offset as i32);
    }

    /// The address of item `index` of an array whose items have `size` bytes.
    pub(super) fn element(&mut self, array: Value, index: Value, size: usize) -> Value {
        let offset = self.ins().imul_imm_s(index, size as i64);
        self.ins().iadd(array, offset)
    }

    pub(super) fn finish(&mut self, result: i64) -> Dead {
        let result = self.constant(result);
        self.give(result)
    }

    pub(super) fn give(&mut self, result: Value) -> Dead {
        self.ins().return_(&[result]);
        Dead
    }

    pub(super) fn fail(&mut self, cause: Cause) -> Dead {
        let cause = match cause {
            Cause::Raise(_) if self.is_in_library() => Cause::Unsupported("this call".into()),
            cause => cause,
        };
        self.unit.sites.push(Site { span: self.span, cause });
        let exit = self.body.exit.unwrap_or_else(|| {
            let exit = self.cold_block();
            let site = self.parameter(exit);
            self.aside(exit, |this| {
                this.store(this.body.machine, offset_of!(Machine, site), site);
                this.finish(0)
            });
            exit
        });
        self.body.exit = Some(exit);
        let site = self.constant(self.unit.sites.len() as i64);
        self.go_to(exit, &[site])
    }

    pub(super) fn unsupported(&mut self, what: impl Into<String>) -> Dead {
        self.fail(Cause::Unsupported(what.into()))
    }

    pub(super) fn raise(&mut self, exception: &str) -> Dead {
        self.fail(Cause::Raise(exception.into()))
    }

    pub(super) fn fail_if(&mut self, condition: Value, cause: Cause) {
        let block = self.cold_block();
        self.aside(block, |this| this.fail(cause));
        self.leave_if(condition, block);
        self.body.guards.push(condition);
    }

    pub(super) fn fail_when(&mut self, word: Value, relation: IntCC, value: i64, cause: Cause) {
        let holds = self.is(word, relation, value);
        self.fail_if(holds, cause);
    }

    /// Lowers the count of turns, if they are limited, and gives what is left.
    fn spend_turns(&mut self, turns: i64) -> Option<Value> {
        let address = self.constant(self.unit.polls.turns_left? as i64);
        let left = self.load(address, 0);
        let left = self.ins().iadd_imm_s(left, -turns);
        self.store(address, 0, left);
        Some(left)
    }

    /// A brief loop need not poll, unless its turns are counted.
    pub(super) fn poll_if(&mut self, may_be_long: bool) {
        if may_be_long || self.unit.polls.turns_left.is_some() {
            self.poll();
        }
    }

    /// Stops if the budget has run out.
    pub(super) fn poll(&mut self) {
        let too_long = || Cause::Unsupported("so long a loop".into());
        if let Some(left) = self.spend_turns(1) {
            self.fail_when(left, IntCC::SignedLessThan, 0, too_long());
        }
        let flag = self.constant(self.unit.polls.must_stop as i64);
        // An ordinary load could be merged with the one before it.
        let is_up = self.ins().atomic_load(I8, MemFlagsData::trusted(), flag);
        self.fail_if(is_up, too_long());
    }

    pub(super) fn call_address(&mut self, address: Value, words: &[Value]) -> Value {
        const TURNS_PER_CALL: i64 = 8;
        self.spend_turns(TURNS_PER_CALL);
        let Body { function, signatures, .. } = &mut self.body;
        let import = || function.import_signature(signature(self.unit.convention, words.len()));
        let signature = *signatures.entry(words.len()).or_insert_with(import);
        self.body.calls += 1;
        let call = self.ins().call_indirect(signature, address, words);
        self.body.function.dfg.first_result(call)
    }

    /// Calls a helper with objects.
    pub(super) fn help(&mut self, helper: Helper, objects: &[Value]) -> Value {
        let scratch = self.body.scratch;
        let size = &mut self.body.function.sized_stack_slots[scratch].size;
        *size = (*size).max(8 * objects.len().max(1) as u32);
        let first = self.ins().stack_addr(I64, scratch, 0);
        for (index, &object) in objects.iter().enumerate() {
            self.store(first, 8 * index, object);
        }
        let [address, count] =
            [helper.function as usize, objects.len()].map(|it| self.constant(it as i64));
        let result = self.call_address(address, &[self.body.machine, first, count]);
        let cause = Cause::Unsupported(say!(
            "{} of this kind",
            grundy_core::words::translated(helper.what)
        ));
        self.fail_when(result, IntCC::Equal, 0, cause);
        result
    }

    /// Calls a helper with any values.
    pub(super) fn apply(&mut self, helper: Helper, arguments: &[Val]) -> Lowered {
        let objects = self.all_boxed(arguments)?;
        let result = self.help(helper, &objects);
        Ok(match helper.returns {
            Returns::Any => Val::object(result),
            Returns::Int => Val::Int(self.integer(&Val::object(result))?),
            Returns::Count => Val::Int(self.untagged(result, 0, 1 << 31)),
            Returns::Bool => {
                let is_true = self.is(result, IntCC::Equal, Obj::TRUE.word());
                Val::Bool(self.flag(is_true))
            }
        })
    }
}
