//! Laws in words, and as code to paste.

mod printer;
mod reach;
mod translate;

use crate::formula::{Expr, Function};
use crate::helpers::Helper;
use crate::law::{About, Law, Period};
use printer::{Frame, Printer};
use reach::Reach;
use translate::definitions;

/// A language that code is printed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Python 3.
    Python,
    /// C++11, with `__int128` where products need it.
    Cpp,
    /// Rust.
    Rust,
}

/// Words that a parameter must not be called in some language, besides the helpers' names.
const RESERVED: &str = "auto bool box break case char const continue crate default delete do double dyn enum extern \
    false final float fn friend goto grundy impl inline int law let long loop loses match mod move mut new operator \
    override priv private pub public ref register self short signed sizeof static std struct super switch template \
    this throw trait true type typedef union unsafe unsigned use using virtual void where";

impl Language {
    /// What starts a comment.
    pub fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// The first line of a function.
    fn header(self, name: &str, parameters: &str, result: &str) -> String {
        match self {
            Self::Python => format!("def {name}({parameters}):\n"),
            Self::Cpp => format!("{result} {name}({parameters}) {{\n"),
            Self::Rust => format!("fn {name}({parameters}) -> {result} {{\n"),
        }
    }

    fn function(self, frame: Frame, int: &str, cases: &[(Option<String>, String)]) -> String {
        let parameter = |name: &String| match self {
            Self::Python => name.clone(),
            Self::Cpp => format!("{int} {name}"),
            Self::Rust => format!("{name}: {int}"),
        };
        let parameters = frame.parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let case = |(condition, value): &(Option<String>, String)| match (self, condition) {
            (Self::Python, Some(condition)) => {
                format!("    if {condition}:\n        return {value}\n")
            }
            (Self::Python, None) => format!("    return {value}\n"),
            (Self::Cpp, Some(condition)) => format!("    if ({condition}) return {value};\n"),
            (Self::Cpp, None) => format!("    return {value};\n}}\n"),
            (Self::Rust, Some(condition)) => {
                format!("    if {condition} {{\n        return {value};\n    }}\n")
            }
            (Self::Rust, None) => format!("    {value}\n}}\n"),
        };
        self.header(frame.name, &parameters, if frame.is_bool { "bool" } else { int })
            + &cases.iter().map(case).collect::<String>()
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
    function
        .expressions()
        .any(|it| it.has(&|it| test(it) || matches!(it, Expr::Apply(inner, _) if has(inner, test))))
}

impl Law {
    /// The law in words, with these names for its parameters.
    pub fn text(&self, names: &[String]) -> String {
        let (n, name) = (&names[0], if self.about == About::Values { "g" } else { "loses" });
        match (&self.period, &self.function) {
            (Some(Period { period, start, saltus }), _) => {
                let added = if *saltus > 0 { format!(" + {saltus}") } else { String::new() };
                let law = format!("{name}({n} + {period}) = {name}({n}){added}");
                match self.proof {
                    Some(_) => format!("{law} for all {n} >= {start}"),
                    None => format!(
                        "{law} for {n} >= {start}, as far as {name}({})",
                        self.spans[0].last()
                    ),
                }
            }
            (_, Some(function)) if self.kind == "runs" => self.runs_in_words(function, name, n),
            (_, Some(function)) => {
                let (mut printer, argument) = (Printer::new(None, ""), ["n".to_owned()]);
                let sentence = |printer: &mut Printer, function: &Function, frame: Frame| {
                    let cases = printer.cases(function, frame).into_iter();
                    let cases = cases.map(|(condition, value)| {
                        condition.map_or(value.clone(), |it| format!("{value} if {it}"))
                    });
                    format!(
                        "{}({}) = {}",
                        frame.name,
                        frame.parameters.join(", "),
                        cases.collect::<Vec<_>>().join(", else ")
                    )
                };
                let mut text = sentence(
                    &mut printer,
                    function,
                    Frame { name, parameters: names, is_bool: self.about == About::Losing },
                );
                for (index, part) in (1..).zip(printer.functions.clone()) {
                    let frame = Frame {
                        name: &format!("part_{index}"),
                        parameters: &argument,
                        is_bool: false,
                    };
                    text += &format!("; {}", sentence(&mut printer, &part, frame));
                }
                let obvious = ["smaller", "larger"];
                let explained = definitions(&printer.helpers).into_iter();
                let explained = explained.filter(|it| {
                    !obvious.contains(&it.name)
                        && printer.helpers.iter().any(|name| name == it.name)
                });
                explained.fold(text, |text, it| format!("{text}; {} is {}", it.call(), it.meaning))
            }
            _ => self.kind.into(),
        }
    }

    fn runs_in_words(&self, function: &Function, name: &str, n: &str) -> String {
        let (first, last) = (self.spans[0].first as i64, self.spans[0].last());
        let (values, ends) = match &function.otherwise {
            Expr::Item(values, run) if let Expr::Call(_, Some(ends), _) = &**run => {
                (values.to_vec(), ends.to_vec())
            }
            Expr::Int(value) => (vec![*value as i64], Vec::new()),
            _ => return self.kind.into(),
        };
        let run = |(value, start): (&i64, i64)| match self.about {
            About::Values => format!("{value} from {start}"),
            About::Losing => format!("{} from {start}", *value != 0),
        };
        let runs: Vec<_> = values.iter().zip([first].into_iter().chain(ends)).map(run).collect();
        format!("{name}({n}) is {}; the last run may end anywhere past {last}", runs.join(", "))
    }

    /// A self-contained function `grundy` or `loses` of these parameters; `None` if it would be too
    /// large. Its comment starts with the lines of `title`.
    pub fn code(&self, language: Language, names: &[String], title: &str) -> Option<String> {
        let function = self.function.as_ref()?;
        // Counting primes takes memory for the root of the number.
        let counts_primes = has(function, &|it| matches!(it, Expr::Call(Helper::PrimeCount, ..)));
        let reach = Reach::of(function, if counts_primes { 12 } else { 18 });
        let is_wide = reach.is_wide && language != Language::Python;
        let [narrow, wide] =
            if language == Language::Cpp { ["long long", "__int128"] } else { ["i64", "i128"] };
        let int = if is_wide { wide } else { narrow };

        let is_plain = |name: &String| {
            name.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '_')
                && !["_", "x_", "part_"].iter().any(|start| name.starts_with(start))
                && definitions(std::slice::from_ref(name)).is_empty()
                && !RESERVED.split_whitespace().any(|word| word == name)
        };
        let parameters: Vec<_> = (1..)
            .zip(names)
            .map(|(nth, name)| if is_plain(name) { name.clone() } else { format!("x_{nth}") })
            .collect();
        let name = if self.about == About::Values { "grundy" } else { "loses" };
        let outer = Frame { name, parameters: &parameters, is_bool: self.about == About::Losing };
        let inner = Frame { name: if is_wide { "law" } else { name }, ..outer };

        let mut printer = Printer::new(Some(language), int);
        let mut blocks = vec![language.function(inner, int, &printer.cases(function, inner))];
        if is_wide {
            let widened = parameters.iter().map(|it| {
                if language == Language::Rust { format!("{it}.into()") } else { it.clone() }
            });
            let cast = if language == Language::Rust && !outer.is_bool { " as i64" } else { "" };
            blocks.push(language.function(
                outer,
                narrow,
                &[(None, format!("law({}){cast}", widened.collect::<Vec<_>>().join(", ")))],
            ));
        }
        for (index, part) in (1..).zip(printer.functions.clone()) {
            let frame =
                Frame { name: &format!("part_{index}"), parameters: &["n".into()], is_bool: false };
            blocks.insert(index - 1, language.function(frame, int, &printer.cases(&part, frame)));
        }
        let helpers = definitions(&printer.helpers);
        let lists = (1..).zip(&printer.lists).map(|(nth, (items, for_helper))| {
            language.list(&format!("TABLE_{nth}"), int, items, *for_helper)
        });
        let mut blocks: Vec<_> =
            helpers.iter().map(|it| it.source(language, int)).chain(lists).chain(blocks).collect();
        if blocks.iter().any(|block| block.contains("std::vector")) {
            blocks.insert(0, "#include <vector>\n".into());
        }
        let recurs = has(function, &|it| matches!(it, Expr::Recur(_)));
        let mut costs = ["O(n^(3/4))", "O(sqrt n)", "O(log n)"].into_iter();
        let cost = costs
            .find(|&cost| helpers.iter().any(|it| it.cost == cost) || recurs && cost == "O(log n)");
        let notes = [
            title.into(),
            self.status(&parameters),
            self.range(&parameters, &reach),
            format!("Cost: {}.", cost.unwrap_or("O(1)")),
        ];
        // A backslash at the end of a line would carry a C++ comment on.
        let comment = |line: &str| {
            format!(
                "{} {}\n",
                language.comment(),
                line.replace(char::is_control, " ").trim_end_matches(['\\', ' '])
            )
        };
        blocks.insert(0, notes.iter().flat_map(|note| note.lines()).map(comment).collect());
        Some(blocks.join("\n"))
    }

    fn status(&self, names: &[String]) -> String {
        let span = |(name, span): (&String, &crate::Span)| {
            format!("{name} = {}..{}", span.first, span.last())
        };
        let spans = names.iter().zip(&self.spans).map(span).collect::<Vec<_>>().join(", ");
        match &self.proof {
            Some(proof) => format!("Status: proved by {proof}."),
            None => format!("Status: checked for {spans}, and not proved: it may fail further on."),
        }
    }

    fn range(&self, names: &[String], reach: &Reach) -> String {
        let range = |(axis, (name, span)): (usize, (&String, &crate::Span))| match self
            .closed
            .contains(&axis)
        {
            true => format!("{} <= {name} <= {}", span.first, span.last()),
            false => format!("{} <= {name} <= 10^{}", span.first, reach.digits),
        };
        let ranges = names.iter().zip(&self.spans).enumerate().map(range).collect::<Vec<_>>();
        format!("Range: the code follows the law exactly for {}.", ranges.join(" and "))
    }
}
