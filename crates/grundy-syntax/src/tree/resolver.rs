//! Scopes and functions: what each name refers to.

use hashbrown::HashMap;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{self as ast, Parameters};

use super::bindings::Bindings;
use super::{Expr, Function, FunctionId, Kind, Parameter, Program, Stmt, Target, Var, Variable};
use crate::library;
use crate::parse::{Fault, NATIVE, Span, exact_text, parse_text};

struct Scope {
    function: FunctionId,
    names: HashMap<String, Var>,
    /// The names that skip the scopes between this one and the module.
    global: Vec<String>,
}

#[derive(Default)]
pub(super) struct Resolver {
    pub(super) program: Program,
    scopes: Vec<Scope>,
    /// How many loops of the current function enclose the statement at hand.
    pub(super) loops: usize,
    /// Something that CPython must see before any of the program runs, as it may refuse it.
    needs_cpython: Option<Expr>,
    /// Where the program first asks whether two objects are the very same.
    pub(super) asks_identity: Option<Span>,
    pub(super) is_in_class: bool,
    pub(super) is_library: bool,
}

impl Program {
    /// Parses a text as Python 3.11.
    pub fn parse(text: &str) -> Result<Self, (Fault, Span)> {
        parse_text(text, NATIVE, Self::new)
    }

    fn new(module: &[ast::Stmt]) -> Self {
        let mut resolver = Resolver { is_library: true, ..Resolver::default() };
        let added = parse_text(library::SOURCE, NATIVE, |library| {
            for function in library.iter().filter_map(ast::Stmt::as_function_def_stmt) {
                let (span, body) = (function.range.into(), Body::Lines(&function.body));
                if let Kind::Function(id, _) = resolver.function(span, &function.parameters, body) {
                    resolver.program.library.insert(function.name.to_string(), id);
                }
            }
        });
        debug_assert!(added.is_ok());

        resolver.is_library = false;
        resolver.program.module = resolver.program.functions.len();
        resolver.function(Span::default(), &Parameters::default(), Body::Lines(module));
        // A record that reached CPython from the native engine would be a copy.
        if let Some(span) = resolver.asks_identity.filter(|_| !resolver.program.records.is_empty())
        {
            resolver.leave_to_cpython("`is` between these", span);
        }
        let mut program = resolver.program;
        for name in ["moves", crate::source::FORMULA] {
            program.global(name).inspect(|&var| program.variables[var].is_captured = true);
        }
        program.functions[program.module].body.splice(..0, resolver.needs_cpython.map(Stmt::Expr));
        program
    }

    pub fn signature(&self, function: FunctionId) -> crate::Signature {
        let function = &self.functions[function];
        let listed = &function.parameters[..function.positional];
        let name = |var: Var| self.variables[var].name.clone();
        crate::Signature {
            names: listed.iter().map(|parameter| name(parameter.var)).collect(),
            required: listed.iter().filter(|parameter| parameter.default.is_none()).count(),
            rest: function.rest.map(name),
        }
    }

    pub fn is_global(&self, var: Var) -> bool {
        self.variables[var].owner == self.module
    }

    /// A variable of the module.
    pub fn global(&self, name: &str) -> Option<Var> {
        let mut locals = self.functions[self.module].locals.iter().copied();
        locals.find(|&var| self.variables[var].name == name)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Lines(&'a [ast::Stmt]),
    Lambda(&'a ast::Expr),
}

impl Resolver {
    pub(super) fn leave_to_cpython(&mut self, what: &str, span: Span) {
        self.needs_cpython.get_or_insert(Expr { span, kind: Kind::Unsupported(what.into()) });
    }

    pub(super) fn is_at_the_top(&self) -> bool {
        !self.is_library && self.scopes.len() == 1
    }

    /// Notes a change to a list, a set or a dict.
    pub(super) fn mutation(&mut self) {
        self.program.mutates |= !self.is_library && !self.is_at_the_top();
    }

    /// Starts a function, and its scope.
    pub(super) fn open(&mut self, span: Span) -> FunctionId {
        let function = self.program.functions.len();
        let is_library = self.is_library;
        self.program.functions.push(Function { span, is_library, ..Function::default() });
        self.scopes.push(Scope { function, names: HashMap::new(), global: Vec::new() });
        function
    }

    pub(super) fn close(&mut self) {
        self.scopes.pop();
    }

    /// The variable of this name in the current scope, which it makes if there is none.
    pub(super) fn declare(&mut self, name: &str) -> Var {
        let Self { program, scopes, .. } = self;
        let scope = scopes.last_mut().expect("names are declared within a function");
        *scope.names.entry_ref(name).or_insert_with(|| {
            let (var, owner) = (program.variables.len(), scope.function);
            program.variables.push(Variable { name: name.into(), owner, is_captured: false });
            program.functions[owner].locals.push(var);
            var
        })
    }

    pub(super) fn find(&mut self, name: &str) -> Option<Var> {
        for (outwards, scope) in self.scopes.iter().rev().enumerate() {
            let is_global = scope.global.iter().any(|global| global == name);
            if let Some(&var) = if is_global { &self.scopes[0] } else { scope }.names.get(name) {
                self.program.variables[var].is_captured |= outwards > 0 || is_global;
                return Some(var);
            } else if is_global {
                break;
            }
        }
        None
    }

    pub(super) fn name(&mut self, name: &str) -> Kind {
        // Within a class, Python takes such a name for another.
        if self.is_in_class && name.starts_with("__") {
            return Kind::Unsupported(format!("`{name}`"));
        } else if let Some(var) = self.find(name) {
            return Kind::Var(var);
        }
        let known = if self.is_library { library::any(name) } else { library::builtin(name) };
        match known {
            Some(known) => Kind::Library(known),
            None if name == "__name__" => Kind::Text("rule".into()),
            None => Kind::Unsupported(format!("`{name}`")),
        }
    }

    pub(super) fn function(&mut self, span: Span, parameters: &Parameters, body: Body) -> Kind {
        if parameters.kwarg.is_some() {
            return Kind::Unsupported(say!("a `**` parameter"));
        }
        let mut at_def = Vec::new();
        let defaults = parameters.iter_non_variadic_params().map(|it| it.default.as_deref());
        let defaults: Vec<_> =
            defaults.map(|it| Some(self.default_value(it?, &mut at_def))).collect();

        let mut bindings = Bindings::default();
        match body {
            Body::Lines(lines) => bindings.visit_body(lines),
            Body::Lambda(value) => bindings.visit_expr(value),
        }
        let id = self.open(span);
        let listed = parameters.iter_non_variadic_params().zip(defaults).enumerate();
        let listed = listed.map(|(index, (parameter, default))| Parameter {
            var: self.declare(parameter.name()),
            is_nameable: index >= parameters.posonlyargs.len(),
            default,
        });
        let listed: Vec<_> = listed.collect();
        let rest = parameters.vararg.as_ref().map(|rest| self.declare(&rest.name));
        if self.program.functions[id].locals.len() < parameters.len() {
            self.leave_to_cpython("two parameters of one name", parameters.range.into());
        }
        self.declare_all(&bindings, span);

        if let Body::Lines([ast::Stmt::Expr(first), ..]) = body {
            self.program.functions[id].docstring =
                first.value.as_string_literal_expr().and_then(exact_text);
        }
        let loops = std::mem::take(&mut self.loops);
        let body = match body {
            Body::Lines(lines) => self.block(lines),
            Body::Lambda(value) => vec![Stmt::Return(self.expression(value))],
        };
        self.loops = loops;
        self.close();
        let function = &mut self.program.functions[id];
        function.positional = parameters.posonlyargs.len() + parameters.args.len();
        (function.parameters, function.rest) = (listed, rest);
        (function.body, function.is_generator) = (body, bindings.yields);
        Kind::Function(id, at_def)
    }

    fn declare_all(&mut self, bindings: &Bindings, span: Span) {
        if bindings.is_incomplete {
            self.leave_to_cpython("a `match` statement", span);
        }
        if bindings.nonlocal.iter().any(|name| self.is_at_the_top() || self.find(name).is_none()) {
            self.leave_to_cpython("this `nonlocal`", span);
        }
        let opened = bindings.opened.iter().flat_map(|module| library::opened_by_star(module));
        for name in bindings.bound.iter().copied().chain(opened.map(|name| name as &str)) {
            let is_outer = bindings.global.contains(&name) || bindings.nonlocal.contains(&name);
            if !is_outer || self.is_at_the_top() {
                self.declare(name);
            }
        }
        if let Some(scope) = self.scopes.last_mut() {
            scope.global = bindings.global.iter().map(|&name| name.into()).collect();
        }
    }

    /// A default is evaluated once, at `def`.
    pub(super) fn default_value(&mut self, default: &ast::Expr, at_def: &mut Vec<Stmt>) -> Expr {
        let value = self.expression(default);
        if matches!(value.kind, Kind::Int(_) | Kind::Bool(_) | Kind::None | Kind::Library(_)) {
            return value;
        }
        let (span, var) = (value.span, self.declare(&format!("default {}", value.span.start)));
        self.program.variables[var].is_captured = true;
        at_def.push(Stmt::Assign(vec![Target::Var(var)], value));
        Expr { span, kind: Kind::Var(var) }
    }
}
