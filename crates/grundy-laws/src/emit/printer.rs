//! A tree of code, in one language.

use super::Language::{self, Cpp, Python, Rust};
use super::code::{Routine, Statement, Term, assignments};
use crate::formula::Op;

/// How tightly an expression binds. The languages rank bit operations and casts differently, so
/// those and their operands get brackets.
const LOGIC: u8 = 1;
const CONDITION: u8 = 2;
const BITS: u8 = 3;
const CAST: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const ATOM: u8 = 9;

/// A sentence cuts a longer list short.
pub(super) const MOST_SHOWN: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Printer {
    language: Language,
    /// The name of the type of numbers.
    pub(super) int: &'static str,
}

impl Printer {
    pub(super) fn new(language: Language, is_wide: bool) -> Self {
        let types = if language == Cpp { ["long long", "__int128"] } else { ["i64", "i128"] };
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
            Op::Both => (if self.language == Python { "and" } else { "&&" }, LOGIC),
        }
    }

    pub(super) fn term(self, term: &Term) -> String {
        self.operand(term, 0)
    }

    /// A term, in brackets unless it binds at least so tightly.
    fn operand(self, term: &Term, least: u8) -> String {
        let (int, atom) = (self.int, |it| self.operand(it, ATOM));
        let (text, binds) = match (term, self.language) {
            (Term::Int(value), _) => (value.to_string(), ATOM),
            (Term::Truth(truth), Python) => (if *truth { "True" } else { "False" }.into(), ATOM),
            (Term::Truth(truth), _) => (truth.to_string(), ATOM),
            (Term::Name(name), _) => (name.clone(), ATOM),
            (Term::Binary(a, op, b), _) => {
                let (sign, binds) = self.sign(*op);
                let (left, right) = match binds {
                    BITS if matches!(**a, Term::Binary(_, same, _) if same == *op) => (BITS, ATOM),
                    BITS => (ATOM, ATOM),
                    CONDITION => (SUM, SUM),
                    _ => (binds, binds + 1),
                };
                (format!("{} {sign} {}", self.operand(a, left), self.operand(b, right)), binds)
            }
            (Term::Not(it), Python) => (format!("not {}", atom(it)), LOGIC),
            (Term::Not(it), _) => (format!("!{}", atom(it)), LOGIC),
            (Term::Count(it), Rust) => (format!("{int}::from({})", self.term(it)), ATOM),
            (Term::Count(it), _) => (format!("int({})", self.term(it)), ATOM),
            (Term::Widen(it), Rust) => (format!("{}.into()", atom(it)), ATOM),
            (Term::Narrow(it), Rust) => (format!("{} as {int}", atom(it)), CAST),
            (Term::Borrow(it), Rust) => (format!("&{}", atom(it)), CAST),
            (Term::Widen(it) | Term::Narrow(it) | Term::Borrow(it), _) => {
                return self.operand(it, least);
            }
            (Term::Call(name, arguments), _) => {
                let arguments: Vec<_> = arguments.iter().map(|it| self.term(it)).collect();
                (format!("{name}({})", arguments.join(", ")), ATOM)
            }
            (Term::List(items), _) => {
                let shown: Vec<_> = items.iter().take(MOST_SHOWN).map(i64::to_string).collect();
                let more = if items.len() > MOST_SHOWN { ", ..." } else { "" };
                (format!("[{}{more}]", shown.join(", ")), ATOM)
            }
            (Term::Item(list, at), Rust) => {
                (format!("{}[{} as usize]", atom(list), atom(at)), ATOM)
            }
            (Term::Item(list, at), _) => (format!("{}[{}]", atom(list), self.term(at)), ATOM),
            (Term::Len(list), Python) => (format!("len({list})"), ATOM),
            (Term::Len(list), Cpp) => (format!("({int}){list}.size()"), ATOM),
            (Term::Len(list), Rust) => (format!("{list}.len() as {int}"), CAST),
            (Term::Zeros(len), Python) => (format!("[0] * {}", atom(len)), PRODUCT),
            (Term::Zeros(len), Cpp) => (format!("std::vector<{int}>({})", self.term(len)), ATOM),
            (Term::Zeros(len), Rust) => (format!("vec![0; {} as usize]", atom(len)), ATOM),
        };
        if binds < least { format!("({text})") } else { text }
    }

    pub(super) fn routine(self, routine: &Routine) -> String {
        let (int, Routine { name, parameters, is_bool, body }) = (self.int, routine);
        let parameter = |(name, is_list): &(String, bool)| match (self.language, is_list) {
            (Python, _) => name.clone(),
            (Cpp, true) => format!("const std::vector<{int}> &{name}"),
            (Cpp, false) => format!("{int} {name}"),
            (Rust, true) => format!("{name}: &[{int}]"),
            (Rust, false) if assignments(body, name) > 0 => format!("mut {name}: {int}"),
            (Rust, false) => format!("{name}: {int}"),
        };
        let listed = parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let result = if *is_bool { "bool" } else { int };
        let head = match self.language {
            Python => format!("def {name}({listed})"),
            Cpp => format!("{result} {name}({listed})"),
            Rust => format!("fn {name}({listed}) -> {result}"),
        };
        let declared = parameters.iter().map(|(name, _)| name.clone()).collect();
        let mut lines = Lines { printer: self, body, declared, text: String::new() };
        lines.block(0, &head, body);
        lines.text
    }
}

/// The lines of a routine that is being printed.
struct Lines<'a> {
    printer: Printer,
    body: &'a [Statement],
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
            Statement::Return(value) if language == Rust && depth == 1 => {
                return self.line(depth, &term(value));
            }
            Statement::Return(value) => format!("return {}", term(value)),
            Statement::Assign(Term::Name(name), value) if !self.declared.contains(name) => {
                self.declared.push(name.clone());
                let binding = if assignments(self.body, name) > 1 { "let mut" } else { "let" };
                match (language, matches!(value, Term::Zeros(_)), term(value)) {
                    (Python, _, value) => format!("{name} = {value}"),
                    (Cpp, true, value) => format!("auto {name} = {value}"),
                    (Cpp, false, value) => format!("{int} {name} = {value}"),
                    (Rust, true, value) => format!("{binding} {name}: Vec<{int}> = {value}"),
                    (Rust, false, value) => format!("{binding} {name}: {int} = {value}"),
                }
            }
            Statement::Assign(target, value) => format!("{} = {}", term(target), term(value)),
            Statement::Update(target, op, by) => {
                format!("{} {}= {}", term(target), printer.sign(*op).0, term(by))
            }
        };
        self.line(depth, &if language == Python { line } else { line + ";" });
    }
}
