//! Laws in words.

use super::Language;
use super::code::{Routine, Statement};
use super::of_formula::{Frame, Translator};
use super::of_helpers::definitions;
use super::printer::Printer;
use crate::formula::{Expr, Function};
use crate::law::{About, Law, Period};

/// A routine whose statements are its cases, as in `g(n) = 0 if n < 3, else n % 2`.
fn sentence(routine: &Routine) -> String {
    let term = |term| Printer::new(Language::Python, false).term(term);
    let cases = routine.body.iter().filter_map(|statement| match statement {
        Statement::If(condition, yes, _) if let [Statement::Return(value)] = &yes[..] => {
            Some(format!("{} if {}", term(value), term(condition)))
        }
        Statement::Return(value) => Some(term(value)),
        _ => None,
    });
    format!("{} = {}", routine.call(), cases.collect::<Vec<_>>().join(", else "))
}

impl Law {
    /// The law in words, with these names for its parameters.
    pub fn text(&self, names: &[String]) -> String {
        let (n, name) = (&names[0], if self.about == About::Values { "g" } else { "loses" });
        match (&self.period, &self.function) {
            (Some(Period { period, start, saltus }), _) => {
                let added = if *saltus > 0 { format!(" + {saltus}") } else { String::new() };
                let law = format!("{name}({n} + {period}) = {name}({n}){added}");
                let last = self.spans[0].last();
                match self.proof {
                    Some(_) => format!("{law} for all {n} >= {start}"),
                    None => format!("{law} for {n} >= {start}, as far as {name}({last})"),
                }
            }
            (_, Some(function)) if self.kind == "runs" => self.runs_in_words(function, name, n),
            (_, Some(function)) => {
                let frame = Frame { name, parameters: names, is_bool: self.about == About::Losing };
                let (routines, translator) = Translator::of(function, frame, usize::MAX);
                let mut sentences: Vec<_> = routines.iter().map(sentence).collect();
                for helper in definitions(&translator.helpers) {
                    let name = &helper.routine.name;
                    if translator.helpers.contains(name) && name != "smaller" && name != "larger" {
                        sentences.push(format!("{} is {}", helper.routine.call(), helper.meaning));
                    }
                }
                sentences.join("; ")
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
}
