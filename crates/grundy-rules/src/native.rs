//! The native engine: a program, the code compiled from it, and the machine that runs that.

mod jit;
mod limits;

use std::rc::Rc;

use grundy_core::{Budget, Error};
use grundy_syntax::position::Reader;
use grundy_syntax::tree::{FunctionId, Program, Var};
use grundy_syntax::{Constant, Fault, Module, Position, Signature, Source, Span, TOO_DEEP};
use smallvec::SmallVec;

pub(crate) use self::jit::Code;
use self::jit::Jit;
use self::limits::Limits;
use crate::halt::{Cause, Halt, unsupported};
use crate::lower::{Closure, Emitted, Entry, Unit, Val};
use crate::options::Options;
use crate::runtime::sweep_state::{Layout, SweepState};
use crate::runtime::{Frozen, Heap, Machine, Obj};

pub(crate) struct Native {
    program: Program,
    unit: Unit,
    moves: Closure,
    signature: Signature,
    machine: Box<Machine>,
    jit: Jit,
    /// The code for each choice of which arguments are integers.
    listings: Vec<(SmallVec<[bool; 8]>, Code)>,
    limits: Limits,
}

impl Native {
    /// Runs the module's code, and finds the function of this name.
    pub(crate) fn load(
        source: &Source,
        name: &str,
        budget: &Budget,
    ) -> Result<(Self, Signature), Halt> {
        let start = Span::default();
        let program = Program::parse(source.text()).map_err(|(fault, span)| match fault {
            Fault::Wrong(cause) if cause == TOO_DEEP => {
                Error::Invalid(source.point(&cause, span)).into()
            }
            Fault::Wrong(cause) => Halt::At(span, Cause::Raise(say!("SyntaxError: {cause}"))),
            Fault::Unsupported(what) => unsupported(span, what),
        })?;
        let mut jit = Jit::new().map_err(|what| unsupported(start, &what))?;
        let limits = Limits::new(budget);
        // The module's code runs on the heap of constants, and each call after it on another.
        let constants = Rc::new(Heap::new(budget, 0));
        let mut unit = Unit::new(constants.clone(), jit.convention(), limits.polls());
        let mut machine = Box::new(Machine::new(constants.clone(), &program.records, budget));

        let mut module = unit.emit(&program, &Entry::Module);
        let mut outputs = vec![Obj::NONE.word(); module.outputs()];
        if !module.is_idle() {
            let functions = std::mem::take(&mut module.functions);
            let code = jit.compile(functions).map_err(|what| unsupported(start, &what))?;
            #[expect(unsafe_code, reason = "it runs compiled code")]
            // SAFETY: this code writes one object for each of its outputs.
            if unsafe { code.run(&mut machine, outputs.as_mut_ptr().cast()) } == 0 {
                return Err(halt(&mut machine, &unit, &limits, start));
            }
        }
        machine.heap = Rc::new(Heap::new(budget, 1));
        #[expect(unsafe_code, reason = "compiled code gives objects as words")]
        // SAFETY: the module's code had no other heap to make them in.
        unit.freeze(module, outputs.into_iter().map(|it| unsafe { Frozen::new(it, &constants) }));

        // CPython finds the class of a position among the module's names.
        for record in &program.records {
            if !matches!(unit.global(record.var), Some(Val::Function(it)) if it.function == record.constructor)
            {
                return Err(unsupported(program.functions[record.constructor].span, "this class"));
            }
        }
        let moves = match program.global(name).and_then(|var| unit.global(var)) {
            Some(Val::Function(moves)) => *moves,
            None => return Err(source.lacks_moves().into()),
            Some(_) => return Err(unsupported(start, "a `moves` that is no plain function")),
        };
        let signature = program.signature(moves.function);
        if name == "moves" {
            machine.state.arity = signature.arity();
        }
        let (listings, copy) = (Vec::new(), signature.clone());
        Ok((Self { program, unit, moves, signature, machine, jit, listings, limits }, copy))
    }

    /// Whether its loops count their turns, which only one thread can.
    pub(crate) fn counts_turns(&self) -> bool {
        self.limits.polls().turns_left.is_some()
    }

    pub(crate) fn module(&self) -> &dyn Module {
        self
    }

    /// Where `moves` is defined.
    fn span(&self) -> Span {
        self.program.functions[self.moves.function].span
    }

    fn compile(&mut self, emitted: Emitted) -> Result<Code, Halt> {
        self.jit.compile(emitted.functions).map_err(|what| unsupported(self.span(), &what))
    }

    fn halt(&mut self) -> Halt {
        let span = self.span();
        halt(&mut self.machine, &self.unit, &self.limits, span)
    }

    pub(crate) fn list(&mut self, position: &Position, options: &mut Options) -> Result<(), Halt> {
        let misfit = || Cause::Raise(say!("this position does not fit `{}`", self.signature));
        let (count, mut reader) =
            self.signature.arguments(position).ok_or_else(|| Halt::At(self.span(), misfit()))?;
        self.machine.reset();
        let (mut words, mut integers) = (SmallVec::<[i64; 8]>::new(), SmallVec::<[bool; 8]>::new());
        for _ in 0..count {
            let mut ahead = Reader(reader.0);
            let integer = ahead.int().inspect(|_| reader = ahead);
            let object = || {
                self.machine
                    .runtime()
                    .decode_argument(position.bytes(), &mut reader)
                    .map(Obj::word)
                    .ok()
            };
            words.push(integer.or_else(object).ok_or_else(|| self.halt())?);
            integers.push(integer.is_some());
        }
        let code = match self.listings.iter().find(|(known, _)| *known == integers) {
            Some(&(_, code)) => code,
            None => {
                let emitted =
                    self.unit.emit(&self.program, &Entry::Listing(self.moves, integers.to_vec()));
                let code = self.compile(emitted)?;
                self.listings.push((integers, code));
                code
            }
        };
        std::mem::swap(options, &mut self.machine.state.options);
        #[expect(unsafe_code, reason = "it runs compiled code")]
        // SAFETY: the code was made for just such arguments, and the objects among them are alive.
        let status = unsafe { code.run(&mut self.machine, words.as_mut_ptr().cast()) };
        std::mem::swap(options, &mut self.machine.state.options);
        if status == 0 { Err(self.halt()) } else { Ok(()) }
    }

    /// The sweep of a table. It widens the layout if the rule has lines, which need wide cells.
    pub(crate) fn sweep_for(&mut self, layout: &mut Layout) -> Result<Code, Halt> {
        let wide = Layout { is_wide: true, ..layout.clone() };
        let mut emitted = self.unit.emit(&self.program, &Entry::Sweep(self.moves, wide));
        layout.is_wide |= emitted.has_lines;
        if !layout.is_wide {
            emitted = self.unit.emit(&self.program, &Entry::Sweep(self.moves, layout.clone()));
        }
        self.compile(emitted)
    }

    /// Runs a sweep, and gives its status.
    ///
    /// # Safety
    ///
    /// The code must come from this engine, and the state be set up for its layout.
    #[expect(unsafe_code, reason = "it runs compiled code")]
    #[inline]
    pub(crate) unsafe fn sweep(&mut self, code: Code, state: &mut SweepState) -> Result<i64, Halt> {
        self.machine.reset();
        // SAFETY: the caller vouches for both.
        match unsafe { code.run(&mut self.machine, std::ptr::from_mut(state).cast()) } {
            0 => Err(self.halt()),
            status => Ok(status),
        }
    }
}

impl Module for Native {
    fn program(&self) -> &Program {
        &self.program
    }

    fn moves(&self) -> FunctionId {
        self.moves.function
    }

    fn constant(&self, var: Var, most_items: usize) -> Option<Constant> {
        let integer = |value: &Val| if let Val::Int(_) = value { value.known() } else { None };
        Some(match self.unit.global(var)? {
            Val::Library(name) => Constant::Library(name),
            value if let Some(integer) = integer(value) => Constant::Integer(integer),
            value => Constant::Integers(
                value.items(most_items)?.iter().map(integer).collect::<Option<_>>()?,
            ),
        })
    }
}

#[cold]
fn halt(machine: &mut Machine, unit: &Unit, limits: &Limits, default: Span) -> Halt {
    let site = machine.site.checked_sub(1).map(|site| &unit.sites[site]);
    match (limits.check().and(machine.take_cause()), site) {
        (Err(error), _) => error.into(),
        (Ok(cause), Some(site)) => Halt::At(site.span, cause.unwrap_or(site.cause.clone())),
        (Ok(Some(cause)), None) => Halt::At(default, cause),
        (Ok(None), None) => unsupported(default, "this position"),
    }
}
