//! A tree of code, in one language.

use super::Language::{self, Cpp, Python, Rust};
use super::code::{Routine, Statement, Term, Type};
use super::idioms::{filled, idiom};
use crate::formula::Op;

/// How tightly an expression binds. The languages rank bit operations and casts differently, so
/// those and their operands get brackets.
const CHOICE: u8 = 0;
const LOGIC: u8 = 1;
const CONDITION: u8 = 2;
const BITS: u8 = 3;
const CAST: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const ATOM: u8 = 9;

#[derive(Clone, Copy)]
pub(super) struct Printer {
    language: Language,
    /// The name of the type of numbers.
    pub(super) int: &'static str,
}

impl Printer {
    pub(super) fn new(language: Language, is_wide: bool) -> Self {
        let types = if language == Cpp { ["long long", "wide"] } else { ["i64", "i128"] };
        Self { language, int: types[usize::from(is_wide)] }
    }

    fn sign(self, op: Op) -> (&'static str, u8) {
        match op {
            Op::Mul => ("*", PRODUCT),
            Op::Div => (if self.language == Python { "//" } else { "/" }, PRODUCT),
            Op::Mod => ("%", PRODUCT),
            Op::Add => ("+", SUM),
            Op::Sub => ("-", SUM),
            Op::And => ("&", BITS),
            Op::Or => ("|", BITS),
            Op::Xor => ("^", BITS),
            Op::Eq => ("==", CONDITION),
            Op::Ne => ("!=", CONDITION),
            Op::Lt => ("<", CONDITION),
            Op::Le => ("<=", CONDITION),
            Op::Gt => (">", CONDITION),
            Op::Ge => (">=", CONDITION),
            Op::Either => (if self.language == Python { "or" } else { "||" }, LOGIC),
            Op::Both => (if self.language == Python { "and" } else { "&&" }, LOGIC),
        }
    }

    pub(super) fn term(self, term: &Term) -> String {
        self.operand(term, 0)
    }

    fn terms(self, terms: &[Term]) -> String {
        Vec::from_iter(terms.iter().map(|it| self.term(it))).join(", ")
    }

    /// A comprehension without its brackets.
    fn generator(self, term: &Term) -> String {
        let term = if let Term::Borrow(list) = term { list } else { term };
        let Term::Comprehension(body, lists) = term else { return self.term(term) };
        let (names, lists) = match &lists[..] {
            [(x, list), (i, Term::Call(name, _))] if name == "indices_of" => {
                (format!("{i}, {x}"), format!("enumerate({})", self.term(list)))
            }
            [(x, list), (y, partner)] => {
                (format!("{x}, {y}"), format!("zip({}, {})", self.term(list), self.term(partner)))
            }
            _ => (lists[0].0.clone(), self.term(&lists[0].1)),
        };
        format!("{} for {names} in {lists}", self.term(body))
    }

    fn symbol(self, symbol: char) -> String {
        let (code, is_plain) =
            (u32::from(symbol), symbol.is_ascii_graphic() && !"\\'\"?".contains(symbol));
        match self.language {
            Python if is_plain || symbol.is_alphanumeric() => format!("\"{symbol}\""),
            Python => format!("\"\\U{code:08x}\""),
            Cpp if is_plain => format!("'{symbol}'"),
            Rust if is_plain => format!("{}::from(b'{symbol}')", self.int),
            _ => code.to_string(),
        }
    }

    /// A term, in brackets unless it binds at least so tightly.
    fn operand(self, term: &Term, least: u8) -> String {
        let (int, atom) = (self.int, |it| self.operand(it, ATOM));
        let (text, binds) = match (term, self.language) {
            (Term::Int(value), _) => (value.to_string(), ATOM),
            (Term::Truth(truth), Python) => (if *truth { "True" } else { "False" }.into(), ATOM),
            (Term::Truth(truth), _) => (truth.to_string(), ATOM),
            (Term::Symbol(symbol), _) => (self.symbol(*symbol), ATOM),
            (Term::Name(name), _) | (Term::Widen(name, ..), Python) => (name.clone(), ATOM),
            (Term::Binary(a, op, b), _) => {
                let (sign, binds) = self.sign(*op);
                let (left, right) = match binds {
                    BITS if matches!(**a, Term::Binary(_, same, _) if same == *op) => (BITS, ATOM),
                    BITS => (ATOM, ATOM),
                    LOGIC if matches!(**a, Term::Binary(_, same, _) if same == *op) => {
                        (LOGIC, CONDITION)
                    }
                    LOGIC => (CONDITION, CONDITION),
                    CONDITION => (SUM, SUM),
                    _ => (binds, binds + 1),
                };
                (format!("{} {sign} {}", self.operand(a, left), self.operand(b, right)), binds)
            }
            (Term::Not(it), Python) => (format!("not {}", atom(it)), LOGIC),
            (Term::Not(it), _) => (format!("!{}", atom(it)), LOGIC),
            (Term::Count(it), Rust) => (format!("{int}::from({})", self.term(it)), ATOM),
            (Term::Count(it), _) => (format!("int({})", self.term(it)), ATOM),
            (Term::Widen(name, Type::Number, _), Cpp) => (name.clone(), ATOM),
            (Term::Widen(name, _, int), Cpp) => {
                (format!("std::vector<{int}>({name}.begin(), {name}.end())"), ATOM)
            }
            (Term::Widen(name, Type::Number, int), Rust) => (format!("{name} as {int}"), CAST),
            (Term::Widen(name, kind, int), Rust) => {
                let items =
                    if *kind == Type::List { "iter().map(|&it|" } else { "chars().map(|it|" };
                (format!("&{name}.{items} it as {int}).collect::<Vec<_>>()"), CAST)
            }
            (Term::Narrow(it), Rust) => (format!("{} as {int}", atom(it)), CAST),
            (Term::Borrow(it), Rust) => (format!("&{}", atom(it)), CAST),
            (Term::Narrow(it) | Term::Borrow(it), _) => {
                return self.operand(it, least);
            }
            (Term::Call(name, arguments), Python) if let Some(template) = idiom(name) => {
                let hole = |hole| match hole {
                    '*' => self.terms(arguments),
                    '.' => atom(&arguments[0]),
                    'g' => self.generator(&arguments[0]),
                    _ => self.term(&arguments[0]),
                };
                (filled(template, hole), ATOM)
            }
            (Term::Call(name, arguments), _) => {
                (format!("{name}({})", self.terms(arguments)), ATOM)
            }
            (Term::List(items), Python) => (format!("[{}]", self.terms(items)), ATOM),
            (Term::List(items), Cpp) => {
                (format!("std::vector<{int}>{{{}}}", self.terms(items)), ATOM)
            }
            (Term::List(items), Rust) => (format!("vec![{}]", self.terms(items)), ATOM),
            (Term::Choice(parts), _) => {
                let ([value, condition], rest) =
                    ([0, 1].map(|it| self.operand(&parts[it], LOGIC)), self.term(&parts[2]));
                (format!("{value} if {condition} else {rest}"), CHOICE)
            }
            (Term::Among(it, all), _) => {
                (format!("{} in ({})", self.operand(it, SUM), self.terms(all)), CONDITION)
            }
            (Term::Comprehension(..), _) => (format!("[{}]", self.generator(term)), ATOM),
            (Term::Lambda([a, b], body), _) => {
                (format!("lambda {a}, {b}: {}", self.term(body)), CHOICE)
            }
            (Term::Item(list, at), Rust) if matches!(**at, Term::Int(_)) => {
                (format!("{}[{}]", atom(list), atom(at)), ATOM)
            }
            (Term::Item(list, at), Rust) => {
                (format!("{}[{} as usize]", atom(list), atom(at)), ATOM)
            }
            (Term::Item(list, at), _) => (format!("{}[{}]", atom(list), self.term(at)), ATOM),
            (Term::Len(list), Python)
                if let Term::Call(name, all) = &**list
                    && name == "distinct_of" =>
            {
                (format!("len(set({}))", self.generator(&all[0])), ATOM)
            }
            (Term::Len(list), Python) => (format!("len({})", self.term(list)), ATOM),
            (Term::Len(list), Cpp) => (format!("({int}){}.size()", atom(list)), ATOM),
            (Term::Len(list), Rust) => (format!("{}.len() as {int}", atom(list)), CAST),
            (Term::Zeros(len), Python) => (format!("[0] * {}", atom(len)), PRODUCT),
            (Term::Zeros(len), Cpp) => (format!("std::vector<{int}>({})", self.term(len)), ATOM),
            (Term::Zeros(len), Rust) if let Term::Len(list) = &**len => {
                (format!("vec![0; {}.len()]", atom(list)), ATOM)
            }
            (Term::Zeros(len), Rust) => (format!("vec![0; {} as usize]", atom(len)), ATOM),
        };
        if binds < least { format!("({text})") } else { text }
    }

    fn type_name(self, kind: Type, is_parameter: bool) -> String {
        let int = self.int;
        match (kind, self.language) {
            (Type::Number, _) => int.into(),
            (Type::Truth, _) => "bool".into(),
            (Type::List, Rust) if is_parameter => format!("&[{int}]"),
            (Type::List, Rust) => format!("Vec<{int}>"),
            (Type::List, _) => format!("std::vector<{int}>"),
            (Type::Text(_), Rust) => "&str".into(),
            (Type::Text(is_ascii), _) => {
                format!("std::{}string", if is_ascii { "" } else { "u32" })
            }
        }
    }

    pub(super) fn routine(self, routine: &Routine) -> String {
        let Routine { name, parameters, result, body } = routine;
        let parameter =
            |(name, kind): &(String, Type)| match (self.language, self.type_name(*kind, true)) {
                (Python, _) => name.clone(),
                (Cpp, int) if *kind == Type::Number => format!("{int} {name}"),
                (Cpp, list) => format!("const {list} &{name}"),
                (Rust, kind) if routine.assignments(name) > 0 => format!("mut {name}: {kind}"),
                (Rust, kind) => format!("{name}: {kind}"),
            };
        let listed = parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let (result, terms) = (self.type_name(*result, false), routine.terms());
        let is_used = |name: &str| {
            terms
                .iter()
                .any(|it| matches!(it, Term::Name(own) | Term::Widen(own, ..) if own == name))
        };
        let is_plain =
            |(name, _): &(String, Type)| is_used(name) && !name.contains(char::is_uppercase);
        let head = match self.language {
            Python => format!("def {name}({listed})"),
            Cpp => format!("{result} {name}({listed})"),
            Rust if parameters.iter().all(is_plain) => format!("fn {name}({listed}) -> {result}"),
            Rust => format!(
                "#[allow(non_snake_case, unused_variables)]\nfn {name}({listed}) -> {result}"
            ),
        };
        let declared = parameters.iter().map(|(name, _)| name.clone()).collect();
        let mut lines = Lines { printer: self, routine, declared, text: String::new() };
        lines.block(0, &head, body);
        lines.text
    }
}

/// The lines of a routine that is being printed.
struct Lines<'a> {
    printer: Printer,
    routine: &'a Routine,
    declared: Vec<String>,
    text: String,
}

impl Lines<'_> {
    fn line(&mut self, depth: usize, line: &str) {
        self.text.extend([&"    ".repeat(depth), line, "\n"]);
    }

    fn block(&mut self, depth: usize, head: &str, block: &[Statement]) {
        let is_python = self.printer.language == Python;
        self.line(depth, &format!("{head}{}", if is_python { ":" } else { " {" }));
        block.iter().for_each(|statement| self.statement(depth + 1, statement));
        if !is_python {
            self.line(depth, "}");
        }
    }

    fn declaration(&mut self, name: &str, kind: Type, value: &Term) -> String {
        self.declared.push(name.into());
        let (kind, is_empty) =
            (self.printer.type_name(kind, false), matches!(value, Term::List(it) if it.is_empty()));
        let binding = if self.routine.assignments(name) > 1 { "let mut" } else { "let" };
        match (self.printer.language, self.printer.term(value)) {
            (Python, value) => format!("{name} = {value}"),
            (Cpp, _) if is_empty => format!("{kind} {name}"),
            (Cpp, value) => format!("{kind} {name} = {value}"),
            (Rust, value) => format!("{binding} {name}: {kind} = {value}"),
        }
    }

    fn statement(&mut self, depth: usize, statement: &Statement) {
        let printer @ Printer { language, int } = self.printer;
        let term = |it| printer.term(it);
        let head = |word: &str, condition| match language {
            Cpp => format!("{word} ({})", term(condition)),
            _ => format!("{word} {}", term(condition)),
        };
        let line = match statement {
            Statement::If(condition, yes, no)
                if let (Cpp, [Statement::Return(value)], []) = (language, &yes[..], &no[..]) =>
            {
                format!("{} return {}", head("if", condition), term(value))
            }
            Statement::If(condition, yes, no) => {
                self.block(depth, &head("if", condition), yes);
                if !no.is_empty() {
                    self.block(depth, "else", no);
                }
                return;
            }
            Statement::While(condition, body) => {
                return self.block(depth, &head("while", condition), body);
            }
            Statement::For(name, ends, body) => {
                let [start, stop] = ends.each_ref().map(term);
                let head = match language {
                    Python => format!("for {name} in range({start}, {stop})"),
                    Cpp => format!("for ({int} {name} = {start}; {name} < {stop}; ++{name})"),
                    Rust => format!("for {name} in {start}..{stop}"),
                };
                return self.block(depth, &head, body);
            }
            Statement::Each(name, list, body) => {
                let head = match language {
                    Python => format!("for {name} in {}", term(list)),
                    Cpp => format!("for ({int} {name} : {})", term(list)),
                    Rust => format!("for &{name} in {}.iter()", term(list)),
                };
                return self.block(depth, &head, body);
            }
            Statement::Return(value) if language == Rust && depth == 1 => {
                return self.line(depth, &term(value));
            }
            Statement::Return(value) => format!("return {}", term(value)),
            Statement::Assign(Term::Name(name), value) if !self.declared.contains(name) => {
                self.declaration(name, Type::Number, value)
            }
            Statement::AssignList(name, list) => self.declaration(name, Type::List, list),
            Statement::Assign(target, value) => format!("{} = {}", term(target), term(value)),
            Statement::Update(target, op, by) => {
                format!("{} {}= {}", term(target), printer.sign(*op).0, term(by))
            }
            Statement::Push(list, entry) => {
                format!(
                    "{list}.{}({})",
                    ["append", "push_back", "push"][language as usize],
                    term(entry)
                )
            }
            Statement::Pop(list) => {
                format!("{list}.{}()", if language == Cpp { "pop_back" } else { "pop" })
            }
            Statement::Sort(list) if language == Cpp => {
                format!("std::sort({list}.begin(), {list}.end())")
            }
            Statement::Sort(list) => format!("{list}.sort()"),
        };
        self.line(depth, &if language == Python { line } else { line + ";" });
    }
}
