//! The helpers of `helpers.py`, in each language.

use super::Language;

const SOURCE: &str = include_str!("helpers.py");

pub(super) struct Definition {
    pub(super) name: &'static str,
    parameters: Vec<(&'static str, bool)>,
    pub(super) meaning: &'static str,
    pub(super) cost: &'static str,
    body: Vec<&'static str>,
}

/// The helpers of these names and those that they call, each after those.
pub(super) fn definitions(names: &[String]) -> Vec<Definition> {
    let read = |text: &'static str| {
        let mut lines = text.trim_end().lines();
        let (name, parameters) = lines.next()?.split_once('(')?;
        let parameter =
            |text: &'static str| text.split_once(": ").map(|(name, kind)| (name, kind != "int"));
        let parameters = parameters.split_once(')')?.0.split(", ").filter_map(parameter).collect();
        let (meaning, cost) = lines.next()?.trim().trim_matches('"').rsplit_once("; ")?;
        Some(Definition { name, parameters, meaning, cost, body: lines.collect() })
    };
    let mut all: Vec<_> = SOURCE.split("\ndef ").skip(1).filter_map(read).collect();
    let mut wanted: Vec<_> = Vec::new();
    while let Some(last) = all.pop() {
        let calls_it =
            |it: &Definition| it.body.iter().any(|line| line.contains(&format!("{}(", last.name)));
        if names.iter().any(|name| name == last.name) || wanted.iter().any(calls_it) {
            wanted.insert(0, last);
        }
    }
    wanted
}

impl Definition {
    pub(super) fn call(&self) -> String {
        format!(
            "{}({})",
            self.name,
            self.parameters.iter().map(|it| it.0).collect::<Vec<_>>().join(", ")
        )
    }

    /// How many statements assign to a name, or to an item of it.
    fn assignments(&self, name: &str) -> usize {
        let assigns = |line: &&&str| {
            let (target, rest) = line.trim().split_once([' ', '[']).unwrap_or_default();
            target == name && rest.contains("= ")
        };
        self.body.iter().filter(assigns).count()
    }

    pub(super) fn source(&self, language: Language, int: &str) -> String {
        let comment = format!("{} {}: {}\n", language.comment(), self.call(), self.meaning);
        if language == Language::Python {
            return format!("{comment}def {}:\n{}\n", self.call(), self.body.join("\n"));
        }
        let is_rust = language == Language::Rust;
        let parameter = |&(name, is_list): &(&str, bool)| match (is_rust, is_list) {
            (true, true) => format!("{name}: &[{int}]"),
            (true, false) => {
                format!("{}{name}: {int}", if self.assignments(name) > 0 { "mut " } else { "" })
            }
            (false, true) => format!("const std::vector<{int}> &{name}"),
            (false, false) => format!("{int} {name}"),
        };
        let parameters = self.parameters.iter().map(parameter).collect::<Vec<_>>().join(", ");
        let mut text = comment + &language.header(self.name, &parameters, int);
        let (mut declared, mut depth): (Vec<_>, _) =
            (self.parameters.iter().map(|it| it.0).collect(), 1);
        for line in self.body.iter().chain([&""]) {
            let level = (line.len() - line.trim_start().len()) / 4;
            while depth > level {
                depth -= 1;
                text += &format!("{}}}\n", "    ".repeat(depth));
            }
            depth += usize::from(line.ends_with(':'));
            if level > 0 {
                text += &format!(
                    "{}{}\n",
                    "    ".repeat(level),
                    self.statement(line.trim(), is_rust, int, &mut declared)
                );
            }
        }
        text
    }

    fn statement(
        &self,
        line: &'static str,
        is_rust: bool,
        int: &str,
        declared: &mut Vec<&str>,
    ) -> String {
        let expression = |text: &str| {
            let text = text.replace("//", "/").replace(" and ", " && ");
            let text = self.parameters.iter().fold(text, |text, (name, _)| {
                let len = if is_rust {
                    format!("{name}.len() as {int}")
                } else {
                    format!("({int}){name}.size()")
                };
                text.replace(&format!("len({name})"), &len)
            });
            if is_rust { text.replace('[', "[(").replace(']', ") as usize]") } else { text }
        };
        let (word, rest) = line.trim_end_matches(':').split_once(' ').unwrap_or(("else", ""));
        match (word, rest.strip_prefix("= ")) {
            ("else", _) => "else {".into(),
            ("if" | "while", _) if is_rust => format!("{word} {} {{", expression(rest)),
            ("if" | "while", _) => format!("{word} ({}) {{", expression(rest)),
            ("for", _) => {
                let (name, ends) =
                    rest[..rest.len() - 1].split_once(" in range(").unwrap_or_default();
                let (start, stop) =
                    ends.split_once(", ").map(|(a, b)| (a, expression(b))).unwrap_or_default();
                match is_rust {
                    true => format!("for {name} in {start}..{stop} {{"),
                    false => format!("for ({int} {name} = {start}; {name} < {stop}; ++{name}) {{"),
                }
            }
            (name, Some(value)) if !name.contains('[') && !declared.contains(&name) => {
                declared.push(name);
                let binding = if self.assignments(name) > 1 { "let mut" } else { "let" };
                match (is_rust, value.strip_prefix("[0] * ")) {
                    (true, Some(len)) => {
                        format!("{binding} {name}: Vec<{int}> = vec![0; {len} as usize];")
                    }
                    (true, None) => format!("{binding} {name}: {int} = {};", expression(value)),
                    (false, Some(len)) => format!("std::vector<{int}> {name}{len};"),
                    (false, None) => format!("{int} {name} = {};", expression(value)),
                }
            }
            _ if is_rust && line.contains("] -= ") => {
                // Rust will not read from a vector within a change to it.
                let (target, by) = line.split_once(" -= ").unwrap_or_default();
                format!("{0} = {0} - ({1});", expression(target), expression(by))
            }
            _ => format!("{};", expression(line)),
        }
    }
}
