//! Calls of functions written in Python, which are inlined unless they recur.

use grundy_syntax::Span;
use grundy_syntax::tree::{Expr, Kind, Var};

use super::flow::IS_FRESH;
use super::marking::Marker;
use super::value::{Closure, Val};
use super::{Consumer, Frame, Key, Lowered, Lowerer, Scope};

pub(super) struct Arguments<'a> {
    pub(super) positional: Val,
    pub(super) keywords: &'a [(&'a str, Val)],
}

impl Arguments<'_> {
    pub(super) fn of(positional: &[Val]) -> Self {
        Self { positional: Val::Tuple(positional.into()), keywords: &[] }
    }
}

/// Whether a builtin only reads the items of a lone argument.
fn only_reads(name: &str) -> bool {
    let reducers = ["all", "any", "len", "max", "min", "prod", "sum"];
    let copiers = ["enumerate", "frozenset", "list", "reversed", "set", "sorted", "tuple"];
    reducers.contains(&name) || copiers.contains(&name)
}

impl Lowerer<'_> {
    pub(super) fn call_expression(
        &mut self,
        scope: Scope,
        span: Span,
        callee: &Expr,
        positional: &[Expr],
        keywords: &[(String, Expr)],
    ) -> Lowered {
        let (callee, method) = match &callee.kind {
            Kind::Attribute(object, name) => match self.expression(scope, object)? {
                module @ Val::Library(_) => {
                    self.at(scope, callee.span);
                    (self.attribute(&module, name)?, None)
                }
                object => (object, Some(name)),
            },
            _ => (self.expression(scope, callee)?, None),
        };
        if let (Val::Library(name), [items], []) = (&callee, positional, keywords)
            && ["len", "max", "min", "sorted", "sum", "tuple"].contains(name)
            && method.is_none()
            && let Some(items) = self.short_list(scope, items)
        {
            self.at(scope, span);
            return self.call_builtin(name, &Arguments::of(&[Val::Tuple(items)]));
        }
        let read_only =
            positional.len() == 1 && matches!(callee, Val::Library(it) if only_reads(it));
        self.at(scope, span);
        let positional = self.display(scope, positional, read_only)?;
        let keywords =
            keywords.iter().map(|(name, it)| Ok((&name[..], self.expression(scope, it)?)));
        let keywords = keywords.collect::<Lowered<Vec<_>>>()?;
        self.at(scope, span);
        let arguments = Arguments { positional, keywords: &keywords };
        match (method, callee) {
            (Some(name), object) => self.call_member(&object, name, &arguments),
            (None, Val::Function(closure)) => self.call_function(closure, &arguments),
            (None, Val::Library(name)) => self.call_builtin(name, &arguments),
            _ => Err(self.unsupported("calling this")),
        }
    }

    /// Calls a function of `library.py`, if there is one of that name.
    pub(super) fn try_library(&mut self, name: &str, arguments: &Arguments) -> Option<Lowered> {
        let closure = Closure::new(*self.program.library.get(name)?, None);
        Some(self.call_function(closure, arguments))
    }

    pub(super) fn call_library(&mut self, name: &str, arguments: &[Val]) -> Lowered {
        let called = self.try_library(name, &Arguments::of(arguments));
        called.expect("the compiler names only functions that the library has")
    }

    pub(super) fn call_function(&mut self, closure: Closure, arguments: &Arguments) -> Lowered {
        /// Each call looks through all its callers.
        const DEEPEST: usize = 900;
        let function = &self.program.functions[closure.function];
        let mut callers = std::iter::successors(self.frame, |frame| self.unit.frames[frame].caller);
        if callers.clone().nth(DEEPEST).is_some() {
            return Err(self.unsupported("so many calls within one another"));
        }
        let is_the_same = |caller| self.unit.frames[&caller].function == closure.function;
        if !function.is_library && callers.any(is_the_same) {
            self.is_stale |= self.facts.recursive.insert(closure.function);
        }
        let arguments = self.assigned(closure, arguments)?;
        if closure.is_cached || self.facts.recursive.contains(&closure.function) {
            return self.call_outlined(closure, &arguments);
        }
        let frame = self.open_frame(closure, arguments);
        if function.is_generator {
            return Ok(Val::Generator(frame));
        }
        self.run(frame, None)
    }

    /// Each parameter with its value.
    fn assigned(&mut self, closure: Closure, arguments: &Arguments) -> Lowered<Vec<(Var, Val)>> {
        const MISMATCH: &str = "TypeError: these arguments do not fit the function";
        let function = &self.program.functions[closure.function];
        let keywords = arguments.keywords;
        let (mut given, rest) = match (arguments.positional.clone(), function.rest) {
            (Val::Tuple(all), _) => {
                let (given, rest) = all.split_at(all.len().min(function.positional));
                (given.to_vec(), Val::Tuple(rest.into()))
            }
            (all, Some(_)) if function.positional == 0 => (Vec::new(), self.tuple(all)?),
            (all, None) => (self.unpack(all, function.positional, None)?, Val::Tuple([].into())),
            (all, Some(_)) => {
                let mut given =
                    self.unpack(all, function.positional + 1, Some(function.positional))?;
                let rest = given.pop().map_or(Ok(Val::NONE), |rest| self.tuple(rest))?;
                (given, rest)
            }
        };
        let mut named = 0;
        for parameter in &function.parameters[given.len()..] {
            let name = &self.program.variables[parameter.var].name;
            let keyword =
                keywords.iter().find(|(keyword, _)| keyword == name && parameter.is_nameable);
            named += usize::from(keyword.is_some());
            given.push(match (keyword, &parameter.default) {
                (Some((_, value)), _) => value.clone(),
                (None, Some(default)) => self.default(closure, default)?,
                (None, None) => return Err(self.raise(MISMATCH)),
            });
        }
        if named < keywords.len() || function.rest.is_none() && rest != Val::Tuple([].into()) {
            return Err(self.raise(MISMATCH));
        }
        let listed = function.parameters.iter().map(|parameter| parameter.var).zip(given);
        Ok(listed.chain(function.rest.map(|var| (var, rest))).collect())
    }

    fn default(&mut self, closure: Closure, default: &Expr) -> Lowered {
        match (&default.kind, closure.outer) {
            (Kind::Int(value), _) => Ok(Val::int(*value)),
            (Kind::Bool(value), _) => Ok(Val::bool(*value)),
            (Kind::Library(name), _) => Ok(Val::Library(name)),
            (Kind::Var(var), Some(frame)) => {
                let scope = self.scope(frame);
                self.read(scope, *var)
            }
            _ => Ok(Val::NONE),
        }
    }

    pub(super) fn scope(&mut self, frame: Key) -> Scope<'static> {
        let returns = self.label();
        Scope { frame, on_yield: None, returns, returns_moves: false, enclosing_loop: None }
    }

    pub(super) fn open_frame(&mut self, closure: Closure, arguments: Vec<(Var, Val)>) -> Key {
        let (key, Closure { function, outer, .. }) = (self.fresh_key(), closure);
        let frame =
            Frame { function, outer, caller: self.frame, span: self.span, body: self.body.id };
        self.unit.frames.insert(key, frame);
        let function = &self.program.functions[function];
        if let Some(&(var, _)) = arguments.iter().find(|&&(var, _)| self.is_short_list(var)) {
            (self.is_stale, _) = (true, self.facts.short_lists.insert(var, false));
        }
        let kept = function.locals.iter().filter(|&var| self.facts.kept.contains(var));
        let all = kept.map(|&var| (var, Val::UNBOUND)).chain(arguments);
        self.variables.extend(all.map(|(var, value)| ((key, var), value)));
        if function.is_generator {
            self.variables.insert((key, IS_FRESH), Val::NONE);
        }
        key
    }

    /// Emits the body of a call, and gives what it returns.
    pub(super) fn run(&mut self, frame: Key, on_yield: Option<Consumer>) -> Lowered {
        let Frame { function, caller, span, .. } = self.unit.frames[&frame];
        let function = &self.program.functions[function];
        // An entry calls no other function of the user's.
        let is_marked = |marker: &Marker| {
            caller.is_none_or(|caller| marker.marked_call == Some((caller, span)))
        };
        let returns_moves = !function.is_library
            && on_yield.is_none()
            && self.marker.as_ref().is_some_and(is_marked);
        let scope = Scope { on_yield, returns_moves, ..self.scope(frame) };
        let end = self.under(frame, |this| {
            function.body.iter().try_for_each(|statement| {
                let started = this.start_of_moves(scope, statement, function.body.last());
                started.unwrap_or_else(|| this.statement(scope, statement))
            })
        });
        self.carry(scope.returns, end.map(|()| Val::NONE));
        let locals =
            function.locals.iter().filter(|&&var| !self.program.variables[var].is_captured);
        locals.for_each(|&var| self.forget(scope.returns, (frame, var)));
        self.bind(scope.returns)
    }

    pub(super) fn run_generator(&mut self, frame: Key, consumer: Consumer) -> Lowered<()> {
        if self.variables.remove(&(frame, IS_FRESH)).is_none() {
            return Err(self.unsupported("taking up an iterator again"));
        }
        self.run(frame, Some(consumer)).map(drop)
    }
}
