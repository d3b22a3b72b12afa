//! The functions that Rust calls. Each takes the machine and an address.

use grundy_syntax::tree::Var;

use super::calls::Arguments;
use super::value::{Closure, Num, Val};
use super::{Dead, Emitted, Lowered, Lowerer, Unit};
use crate::runtime::sweep_state::Layout;
use crate::runtime::{Frozen, helpers};

pub(crate) enum Entry {
    /// Runs the module's code, and writes the objects that it leaves to an array.
    Module,
    /// Lists the moves of a function, for an array of arguments. Each is an object or, where the
    /// flag is set, a bare integer.
    Listing(Closure, Vec<bool>),
    /// Fills a table, as told in a state.
    Sweep(Closure, Layout),
}

impl Lowerer<'_> {
    pub(super) fn entry(&mut self, entry: &Entry) -> Lowered<Dead> {
        if let Entry::Listing(moves, _) | Entry::Sweep(moves, _) = entry {
            self.span = self.program.functions[moves.function].span;
        }
        match entry {
            Entry::Module => self.module(),
            Entry::Listing(moves, integers) => self.listing(*moves, integers),
            Entry::Sweep(moves, layout) => self.sweep(*moves, layout),
        }
    }

    fn module(&mut self) -> Lowered<Dead> {
        let (function, variables) = (self.program.module, &self.program.variables);
        let globals = self.program.functions[function].locals.iter();
        self.facts.kept.extend(globals.filter(|&&var| variables[var].is_captured));
        let frame = self.open_frame(Closure::new(function, None), Vec::new());
        self.unit.module = frame;
        self.run(frame, None)?;
        for (slot, value) in self.variables.clone() {
            if value.words() == 0 {
                self.variables.insert(slot, value.erased());
            } else if value.is_data() {
                let object = self.boxed(&value)?;
                self.store(self.body.parameters[0], 8 * self.exported.len(), object);
                self.exported.push(slot);
            } else {
                self.variables.insert(slot, Val::Unusable);
            }
        }
        self.variables.retain(|&(_, var), _| var < variables.len());
        Ok(self.finish(1))
    }

    fn listing(&mut self, moves: Closure, integers: &[bool]) -> Lowered<Dead> {
        let argument = |(index, &is_integer): (usize, &bool)| {
            let word = self.load(self.body.parameters[0], 8 * index);
            if is_integer { Val::Int(Num::any(word)) } else { Val::object(word) }
        };
        let arguments: Vec<_> = integers.iter().enumerate().map(argument).collect();
        let returned = self.call_function(moves, &Arguments::of(&arguments))?;
        self.each(returned, &|this, option| {
            match &option {
                Val::Split(parts) if let Val::Tuple(parts) = &**parts => {
                    this.apply(helpers::OFFER_PARTS, parts)
                }
                Val::Tuple(items) => this.apply(helpers::OFFER_TUPLE, items),
                _ => this.apply(helpers::OFFER, &[option]),
            }
            .map(drop)
        })?;
        Ok(self.finish(1))
    }
}

impl Emitted {
    /// How many objects the module's code writes.
    pub(crate) fn outputs(&self) -> usize {
        self.exported.len()
    }

    /// Whether the module's code has nothing to do, as when it only defines functions and numbers.
    pub(crate) fn is_idle(&self) -> bool {
        let function = &self.functions.all[0];
        self.exported.is_empty() && function.layout.blocks().count() == 1
    }
}

impl Unit {
    /// Makes constants of all that the module's code left.
    pub(crate) fn freeze(&mut self, module: Emitted, outputs: impl Iterator<Item = Frozen>) {
        self.frozen = module.variables;
        self.frozen.extend(module.exported.into_iter().zip(outputs.map(Val::of)));
    }

    /// What the module's code left in one of its variables.
    pub(crate) fn global(&self, var: Var) -> Option<&Val> {
        self.frozen.get(&(self.module, var)).filter(|&value| *value != Val::UNBOUND)
    }
}
