//! Laws as code to paste.

mod code;
mod of_formula;
mod of_helpers;
mod printer;
mod reach;
mod words;

use self::code::{Statement, Term};
use self::of_formula::{Frame, Translator};
use self::of_helpers::{Definition, definitions};
use self::printer::{MOST_SHOWN, Printer};
use self::reach::Reach;
use crate::formula::{Expr, Function};
use crate::helpers::Helper;
use crate::law::{About, Law};
use crate::table::Span;

/// A language that code is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Python 3.
    Python,
    /// C++11, with `__int128` where products need it.
    Cpp,
    /// Rust.
    Rust,
}

/// Words that a parameter must not be called in some language, besides the helpers' names.
const RESERVED: &str = "abstract alignas alignof and_eq asm auto become bitand bitor bool box break case catch \
    char char16_t char32_t char8_t co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue crate decltype default delete do double dyn dynamic_cast enum errno explicit export extern \
    false final float fn friend gen goto grundy impl inline int law let linux long loop loses macro match mod move mut \
    mutable namespace new noexcept not_eq nullptr operator or_eq override priv private protected pub public ref \
    register reinterpret_cast requires self short signed sizeof static static_assert static_cast std struct super \
    switch template this thread_local throw trait true type typedef typeid typename typeof union unix unsafe unsigned \
    unsized use using virtual void volatile wchar_t where xor xor_eq";

impl Language {
    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// A line of any text as a comment.
    fn comment_line(self, text: &str) -> String {
        // Rust refuses the marks that turn the direction of text.
        let is_unseen = |c: char| {
            c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        // Python would take `coding:` for the file's encoding.
        let text = text.replace("coding:", "coding :").replace("coding=", "coding =");
        // A backslash at the end, even as a trigraph, would carry a C++ comment on.
        let text = text.replace(is_unseen, " ").replace("??/", "?? /");
        format!("{} {}\n", self.comment(), text.trim_end_matches(['\\', ' ']))
    }

    fn list(self, name: &str, int: &str, items: &[i64], for_helper: bool) -> String {
        let (len, items) = (items.len(), wrapped(items.iter()));
        match self {
            Self::Python => format!("{name} = [{items}]\n"),
            Self::Cpp if for_helper => format!("const std::vector<{int}> {name} = {{{items}}};\n"),
            Self::Cpp => format!("const {int} {name}[] = {{{items}}};\n"),
            Self::Rust => format!("static {name}: [{int}; {len}] = [{items}];\n"),
        }
    }
}

/// Items between commas: on one line if they are few, and else on indented lines of their own.
pub fn wrapped(items: impl Iterator<Item: std::fmt::Display>) -> String {
    const WIDTH: usize = 96;
    let (mut text, mut start) = (String::new(), 0);
    for item in items.map(|item| item.to_string()) {
        if text.len() - start + item.len() > WIDTH {
            text += ",\n    ";
            start = text.len();
        } else if !text.is_empty() {
            text += ", ";
        }
        text += &item;
    }
    if text.len() > WIDTH / 2 { format!("\n    {text},\n") } else { text }
}

/// Whether it, or a function that it applies, has such an expression.
fn has(function: &Function, test: &dyn Fn(&Expr) -> bool) -> bool {
    let is_found = |it: &Expr| test(it) || matches!(it, Expr::Apply(inner, _) if has(inner, test));
    function.expressions().any(|it| it.has(&is_found))
}

/// The name of a parameter in code: its own, if every language allows that.
fn parameter(nth: usize, name: &str) -> String {
    let is_plain = name.chars().all(|it| matches!(it, 'a'..='z' | '0'..='9' | '_'))
        && !["_", "x_", "part_"].iter().any(|start| name.starts_with(start))
        && definitions(&[name.into()]).is_empty()
        && !RESERVED.split_whitespace().any(|word| word == name);
    if is_plain { name.into() } else { format!("x_{nth}") }
}

impl Law {
    /// A self-contained function `grundy` or `loses` of these parameters; `None` if it would be too
    /// large. Its comment starts with the lines of `title`.
    pub fn code(&self, language: Language, names: &[String], title: &str) -> Option<String> {
        let function = self.function.as_ref()?;
        // Counting primes takes memory for the root of the number.
        let counts_primes = has(function, &|it| matches!(it, Expr::Call(Helper::PrimeCount, ..)));
        let Reach { digits, is_wide } = Reach::of(function, if counts_primes { 12 } else { 18 });
        let is_wide = is_wide && language != Language::Python;
        let printer = Printer::new(language, is_wide);

        let parameters: Vec<_> = (1..).zip(names).map(|(nth, it)| parameter(nth, it)).collect();
        let name = if self.about == About::Values { "grundy" } else { "loses" };
        let outer = Frame { name, parameters: &parameters, is_bool: self.about == About::Losing };
        let inner = Frame { name: if is_wide { "law" } else { name }, ..outer };

        let longest_inline = if language == Language::Python { MOST_SHOWN / 2 } else { 0 };
        let (mut routines, translator) = Translator::of(function, inner, longest_inline);
        // C++ needs each function before its use.
        routines.reverse();
        let helpers = definitions(&translator.helpers);
        let helper = |Definition { routine, meaning, .. }: &Definition| {
            language.comment_line(&format!("{}: {meaning}", routine.call()))
                + &printer.routine(routine)
        };
        let lists = (1..).zip(&translator.lists).map(|(nth, (items, for_helper))| {
            language.list(&format!("TABLE_{nth}"), printer.int, items, *for_helper)
        });
        let mut blocks: Vec<_> = helpers.iter().copied().map(helper).chain(lists).collect();
        blocks.extend(routines.iter().map(|routine| printer.routine(routine)));
        if is_wide {
            let widened = parameters.iter().map(|it| Term::Widen(Term::Name(it.clone()).into()));
            let call = Term::Call(inner.name.into(), widened.collect());
            let result = if outer.is_bool { call } else { Term::Narrow(call.into()) };
            let wrapper = outer.routine(vec![Statement::Return(result)]);
            blocks.push(Printer::new(language, false).routine(&wrapper));
        }
        if blocks.iter().any(|block| block.contains("std::vector")) {
            blocks.insert(0, "#include <vector>\n".into());
        }
        let recurs = has(function, &|it| matches!(it, Expr::Recur(_)));
        let occurs = |cost: &&str| helpers.iter().any(|it| it.cost == *cost);
        let cost = ["O(n^(3/4))", "O(sqrt n)", "O(log n)"].into_iter().find(occurs);
        let cost = format!("Cost: {}.", cost.unwrap_or(if recurs { "O(log n)" } else { "O(1)" }));
        let notes = [title, &self.status(&parameters), &self.range(&parameters, digits), &cost];
        let comment = |line| language.comment_line(line);
        blocks.insert(0, notes.iter().flat_map(|note| note.lines()).map(comment).collect());
        Some(blocks.join("\n"))
    }

    fn status(&self, names: &[String]) -> String {
        let span = |(name, it): (&String, &Span)| format!("{name} = {}..{}", it.first, it.last());
        let spans = names.iter().zip(&self.spans).map(span).collect::<Vec<_>>().join(", ");
        match &self.proof {
            Some(proof) => format!("Status: proved by {proof}."),
            None => format!("Status: checked for {spans}, and not proved: it may fail further on."),
        }
    }

    fn range(&self, names: &[String], digits: u32) -> String {
        let range = |(axis, (name, span)): (usize, (&String, &Span))| {
            let is_closed = self.closed.contains(&axis);
            let end = if is_closed { span.last().to_string() } else { format!("10^{digits}") };
            format!("{} <= {name} <= {end}", span.first)
        };
        let ranges = names.iter().zip(&self.spans).enumerate().map(range).collect::<Vec<_>>();
        let only = if self.has_blanks { ", wherever the game has a value" } else { "" };
        format!("Range: the code follows the law exactly for {}{only}.", ranges.join(" and "))
    }
}
