//! Laws in words.

use super::printer::{Frame, Printer};
use super::translate::definitions;
use crate::formula::{Expr, Function};
use crate::law::{About, Law, Period};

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
}
